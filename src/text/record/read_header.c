/* The values of a record's header lines, such as "pieces: 2". */
#include "base/macros.h"
#include "text/read.h"
#include "text/record/header.h"
#include "text/record/parts.h"

const char *const yut_header_keys[2 * HEADER_LINES] = {
    "version", "date", "rules", "teams", "pieces", "flat", "seed", "players", "names", "position",
    "버전",    "날짜", "규칙",  "팀",    "말",     "확률", "시드", "선수",    "이름",  "국면"};

/* What the program and the page call the players, besides yut_player_name. */
static const struct {
    const char *phrase;
    yut_player player;
} PLAYER_PHRASES[] = {
    {"a person", YUT_PLAYER_HUMAN},
    {"person", YUT_PLAYER_HUMAN},
    {"사람", YUT_PLAYER_HUMAN},
    {"아무렇게나", YUT_PLAYER_RANDOM},
    {"captures first", YUT_PLAYER_CAPTURE},
    {"잡기 우선", YUT_PLAYER_CAPTURE},
    {"초보", YUT_PLAYER_EASY},
    {"중수", YUT_PLAYER_MEDIUM},
    {"고수", YUT_PLAYER_HARD},
    {"최고수", YUT_PLAYER_BEST},
};

yut_heading yut_empty_heading(void) {
    return (yut_heading){{YUT_DEFAULT_FLAT}, .rules = yut_rules_standard()};
}

/* Four lines can each tell how many teams there are. */
static bool agree_on_teams(yut_reader *reader, yut_word word, yut_heading *heading, int teams) {
    if (teams < 2) return yut_fail_at(reader, word, "record.one-team", 0, 0);
    if (!heading->teams) heading->teams = teams;
    return teams == heading->teams || yut_fail_at(reader, word, "record.other-teams",
                                                  (uint64_t)teams, (uint64_t)heading->teams);
}

static bool take_player(yut_reader *reader, yut_word word, yut_player *player) {
    const char *name;
    for (*player = YUT_PLAYER_HUMAN; (name = yut_player_name(*player)); ++*player)
        if (yut_word_among(word, &name, 1) == 0) return true;
    for (size_t i = 0; i < COUNT_OF(PLAYER_PHRASES); i++) {
        reader->cursor = word.text;
        *player = PLAYER_PHRASES[i].player;
        if (yut_take(reader, PLAYER_PHRASES[i].phrase) && yut_at_word_end(reader)) return true;
    }
    return yut_fail_at(reader, word, "record.player", 0, 0);
}

static bool take_players(yut_reader *reader, yut_word first, yut_heading *heading) {
    yut_word word = first;
    int count = 0;
    do {
        if (count == YUT_MAX_TEAMS)
            return yut_fail_at(reader, word, "record.many-teams", YUT_MAX_TEAMS, 0);
        if (!take_player(reader, word, &heading->header.players[count++])) return false;
    } while (yut_next_word_on_line(reader, &word));
    heading->header.has_players = true;
    return agree_on_teams(reader, first, heading, count);
}

/* A number with a Korean counter, or none: "2", "2개" or "2 개". */
static int take_count(yut_reader *reader, yut_word word, yut_range range) {
    static const char *const COUNTERS[] = {"개", "팀", "동"};
    uint64_t count = 0;
    for (size_t i = 0; i < COUNT_OF(COUNTERS); i++)
        word = yut_word_without_ending(word, COUNTERS[i]);
    yut_skip_word(reader, COUNTERS, COUNT_OF(COUNTERS));
    return yut_word_number(reader, word, range, &count) ? (int)count : 0;
}

static bool skip_line(yut_reader *reader) {
    for (yut_word word; yut_next_word_on_line(reader, &word);) continue;
    return true;
}

static bool take_value(yut_reader *reader, yut_span_kind line, yut_word word,
                       yut_heading *heading) {
    yut_game_header *header = &heading->header;
    switch (line) {
    case VERSION_LINE:
        return yut_word_number(reader, word, (yut_range){1, 1, "record.version"}, &(uint64_t){0});
    case RULES_LINE:
        return yut_rules_on_line(reader, word, &heading->rules);
    case TEAMS_LINE:
        return agree_on_teams(
            reader, word, heading,
            take_count(reader, word, (yut_range){2, YUT_MAX_TEAMS, "record.teams"}));
    case PIECES_LINE:
        heading->pieces = take_count(reader, word, (yut_range){1, YUT_MAX_PIECES, "record.pieces"});
        return heading->pieces > 0;
    case FLAT_LINE:
        return yut_word_fraction(reader, word, &header->flat);
    case SEED_LINE:
        header->has_seed = true;
        return yut_word_number(reader, word, (yut_range){0, UINT64_MAX, "record.seed"},
                               &header->seed);
    case PLAYERS_LINE:
        return take_players(reader, word, heading);
    case NAMES_LINE:
        reader->cursor = word.text;
        return yut_take_names(reader, &heading->names) &&
               agree_on_teams(reader, word, heading, heading->names.count);
    default:
        return skip_line(reader);
    }
}

bool yut_take_header_value(yut_reader *reader, yut_span_kind line, yut_heading *heading) {
    if (line == POSITION_LINE) heading->at_position = *reader;
    heading->seen |= 1U << line;
    return take_value(reader, line, yut_next_value(reader), heading) &&
           yut_expect_line_end(reader, "record.after-value", 0, 0);
}

static bool take_start(yut_reader *reader, yut_heading *heading, yut_position *start) {
    yut_word word = yut_next_value(reader);
    if (!yut_position_on_line(reader, word, heading->rules, start)) return false;
    if (heading->pieces && heading->pieces != start->pieces)
        return yut_fail_at(reader, word, "record.other-pieces", (uint64_t)heading->pieces,
                           start->pieces);
    return agree_on_teams(reader, word, heading, start->teams);
}

bool yut_heading_start(yut_reader *reader, yut_heading *heading, yut_position *start) {
    if (!yut_heading_has(heading, POSITION_LINE)) {
        *start = yut_position_start(heading->rules, heading->teams ? heading->teams : 2,
                                    heading->pieces ? heading->pieces : YUT_MAX_PIECES);
        return true;
    }
    yut_reader resume = *reader;
    *reader = heading->at_position;
    if (!take_start(reader, heading, start)) return false;
    *reader = resume;
    return true;
}
