/* A record's header, and its lines of turns. */
#include "text/read.h"

#include <yut/record.h>

enum { VERSION, RULES, PIECES, FLAT, SEED, PLAYERS, POSITION, TEAM_A, TEAM_B, KEY_COUNT };
static const char *const KEYS[2 * KEY_COUNT] = {
    "version", "rules", "pieces", "flat", "seed", "players", "position", "a",   "b",
    "버전",    "규칙",  "말",     "확률", "시드", "선수",    "국면",     "a팀", "b팀"};

typedef struct {
    yut_record_header header;
    yut_position start;
    unsigned seen;        /* a bit for each key */
    yut_history *history; /* from the first turn on */
} record;

static bool has(const record *game, int key) {
    return game->seen >> key & 1;
}

static bool read_players(yut_reader *reader, yut_word word, yut_player players[2]) {
    const char *names[YUT_PLAYER_BEST + 1];
    for (int i = 0; i <= YUT_PLAYER_BEST; i++) names[i] = yut_player_name((yut_player)i);
    for (int team = 0; team < 2; team++, word = team < 2 ? yut_next_value(reader) : word) {
        int player = yut_word_among(word, names, YUT_PLAYER_BEST + 1);
        if (player < 0) return yut_fail_at(reader, word, "record.player", 0, 0);
        players[team] = (yut_player)player;
    }
    return true;
}

static bool read_pieces(yut_reader *reader, yut_word word, record *game) {
    uint64_t pieces;
    if (!yut_word_number(reader, word, (yut_range){1, YUT_MAX_PIECES, "record.pieces"}, &pieces))
        return false;
    if (!has(game, POSITION)) game->start = yut_position_start(game->start.rules, 2, (int)pieces);
    return (int)pieces == game->start.pieces ||
           yut_fail_at(reader, word, "record.other-pieces", pieces, (uint64_t)game->start.pieces);
}

static bool read_start(yut_reader *reader, yut_word word, record *game) {
    int pieces = game->start.pieces;
    if (!yut_position_on_line(reader, word, game->start.rules, &game->start)) return false;
    return !has(game, PIECES) || pieces == game->start.pieces ||
           yut_fail_at(reader, word, "record.other-pieces", (uint64_t)pieces,
                       (uint64_t)game->start.pieces);
}

/* A position with a bank means nothing until the rules are known. */
static bool read_rules(yut_reader *reader, yut_word word, record *game) {
    return yut_rules_on_line(reader, word, &game->start.rules) &&
           (game->start.hand == NEW_TURN || yut_fail_at(reader, word, "record.late-rules", 0, 0));
}

static bool read_value(yut_reader *reader, int key, record *game) {
    yut_word word = yut_next_value(reader);
    uint64_t version;
    if (key == VERSION)
        return yut_word_number(reader, word, (yut_range){1, 1, "record.version"}, &version);
    if (key == RULES) return read_rules(reader, word, game);
    if (key == PIECES) return read_pieces(reader, word, game);
    if (key == FLAT) return yut_word_fraction(reader, word, &game->header.flat);
    if (key == SEED)
        return yut_word_number(reader, word, (yut_range){0, UINT64_MAX, "record.seed"},
                               &game->header.seed);
    return key == PLAYERS ? read_players(reader, word, game->header.players)
                          : read_start(reader, word, game);
}

static void read_header_line(yut_reader *reader, yut_word word, int key, record *game) {
    if (game->history || has(game, key))
        yut_fail_at(reader, word, game->history ? "record.late-header" : "record.twice", 0, 0);
    if (reader->status == YUT_OK && read_value(reader, key, game))
        yut_expect_line_end(reader, "record.after-value", 0, 0);
    game->seen |= 1U << key;
}

/* The first turn's line says which team starts. */
static bool begin(yut_reader *reader, record *game, yut_team first) {
    yut_position start = game->start;
    start.sides[first] = yut_mover(&game->start);
    start.sides[yut_other_team(first)] = yut_opponent(&game->start);
    start.turn = first;
    if (!game->history && reader->status == YUT_OK)
        reader->status = yut_history_new(&start, &game->history);
    return reader->status == YUT_OK;
}

static void read_line(yut_reader *reader, yut_word word, record *game) {
    int key = yut_word_key(reader, word, KEYS, 2 * KEY_COUNT, ':');
    if (key < 0) {
        yut_fail_at(reader, word, "record.line", 0, 0);
    } else if (key % KEY_COUNT < TEAM_A) {
        read_header_line(reader, word, key % KEY_COUNT, game);
    } else {
        yut_team team = key % KEY_COUNT == TEAM_A ? YUT_TEAM_A : YUT_TEAM_B;
        if (begin(reader, game, team)) yut_events_on_line(reader, team, game->history);
    }
}

yut_status yut_read_record(yut_reader *reader, yut_record_header *header, yut_history **history) {
    record game = {{YUT_DEFAULT_FLAT}, yut_position_start(yut_rules_standard(), 2, YUT_MAX_PIECES)};
    for (yut_word word; yut_next_word(reader, &word);) read_line(reader, word, &game);
    *history = begin(reader, &game, YUT_TEAM_A) ? game.history : NULL;
    if (!*history) yut_history_free(game.history);
    *header = game.header;
    header->has_seed = has(&game, SEED);
    header->has_players = has(&game, PLAYERS);
    return reader->status;
}
