/* yut play: sets up a game from the options or a record, has it played, and reviews it. */
#include "cli/commands/commands.h"
#include "cli/games/sitting.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/render/critique.h"
#include "cli/render/draw.h"
#include "cli/render/rules.h"

typedef struct {
    odds_options odds;
    const char *pieces, *seed, *players[2], *position, *save, *load;
    bool second, real_sticks;
} play_options;

static yut_position *start_of(const play_options *typed, const odds_request *request) {
    yut_position *start = NULL;
    int pieces = pieces_option(typed->pieces, request);
    if (!typed->position) {
        require_ok(yut_position_new(request->rules, pieces, &start));
        return start;
    }
    input in = typed_input("--position", typed->position);
    finish_input(&in, yut_read_position(in.reader, request->rules, &start));
    if (!start) FAIL_USAGE("usage.needs-value", "--position");
    if (typed->pieces && pieces != yut_position_pieces(start))
        FAIL_USAGE("play.other-pieces", NUMBER(pieces), NUMBER(yut_position_pieces(start)));
    return start;
}

static record new_game(const play_options *typed, const odds_request *request) {
    record game = {{request->flat}};
    yut_position *start = start_of(typed, request);
    require_ok(yut_game_new(start, NULL, &game.history));
    yut_position_free(start);
    return game;
}

/* A record says what the game is, so an option may only agree with it. */
static record loaded_game(const play_options *typed, const odds_request *request) {
    refuse_together(typed->position, "--load", "--position");
    record game = load_record(typed->load);
    const yut_position *start = yut_game_position_after(game.history, 0);
    const yut_rules *rules = yut_position_rules(start);
    if (typed->odds.rules && request->rules != rules)
        FAIL_USAGE("play.other-game", typed->load, "--rules", YUT_RULES_NAME(rules));
    if (typed->odds.flat && request->flat != game.header.flat)
        FAIL_USAGE("play.other-game", typed->load, "--flat", EXACT(game.header.flat));
    if (typed->pieces && pieces_option(typed->pieces, request) != yut_position_pieces(start))
        FAIL_USAGE("play.other-game", typed->load, "--pieces", NUMBER(yut_position_pieces(start)));
    return game;
}

/* A game with real sticks is saved with its players and no seed, and goes on in the same way. */
static void seat_players(sitting *play, const play_options *typed) {
    yut_game_header *header = &play->game.header;
    bool is_seeded = header->has_seed || typed->seed;
    play->real_sticks = typed->real_sticks || (header->has_players && !is_seeded);
    if (typed->seed || !header->has_seed) header->seed = seed_option(typed->seed);
    header->has_seed = is_seeded || !play->real_sticks;
    if (!header->has_players || typed->second) {
        header->players[typed->second] = YUT_PLAYER_HUMAN;
        header->players[!typed->second] = YUT_PLAYER_BEST;
    }
    header->has_players = true;
    for (int team = 0; team < 2; team++)
        if (typed->players[team])
            header->players[team] =
                player_option(team ? "--b" : "--a", typed->players[team], YUT_PLAYER_HUMAN);
}

static const char *player_text(yut_player player) {
    return player == YUT_PLAYER_HUMAN ? message("play.person") : yut_player_name(player);
}

static void welcome(const sitting *play, const play_options *typed) {
    const yut_game_header *header = &play->game.header;
    const yut_rules *rules = yut_odds_rules(play->source.odds);
    SAY("play.welcome", player_text(header->players[0]), player_text(header->players[1]),
        NUMBER(yut_odds_pieces(play->source.odds)));
    say_rules(rules);
    show_rule_meanings(rules);
    if (!play->real_sticks) SAY("play.seed", NUMBER(header->seed));
    if (typed->load && !typed->save) SAY("play.unsaved");
    if (play->file.held_a_game && !typed->load) SAY("play.replaces", typed->save);
    SAY("play.commands");
    SAY("board.key");
}

static void close_with_review(const sitting *play) {
    enum { FEW = 3 };
    const yut_player *players = play->game.header.players;
    if (!moves_among(play->game.history, yut_game_length(play->game.history))) return;
    critique review = start_critique(&play->source, play->game.history);
    putchar('\n');
    show_course(&review);
    for (int team = 0; team < 2; team++)
        if (players[team] == YUT_PLAYER_HUMAN || players[!team] != YUT_PLAYER_HUMAN)
            show_team(&review, (yut_team)team, FEW);
    end_critique(&review);
}

int play_command(int argc, char **argv) {
    play_options typed = {0};
    const option_spec specs[] = {ODDS_OPTION_SPECS(typed.odds),
                                 {"pieces", .value = &typed.pieces},
                                 {"seed", .value = &typed.seed},
                                 {"a", .value = &typed.players[YUT_TEAM_A]},
                                 {"b", .value = &typed.players[YUT_TEAM_B]},
                                 {"position", .value = &typed.position},
                                 {"save", .value = &typed.save},
                                 {"load", .value = &typed.load},
                                 {"second", .flag = &typed.second},
                                 {"real-sticks", .flag = &typed.real_sticks},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    limit_operands(&given, 0);
    odds_request request = read_odds_options(typed.odds, yut_rules_common(), given.options);
    sitting play = {(typed.load ? loaded_game : new_game)(&typed, &request)};
    seat_players(&play, &typed);
    require_ok(yut_game_set_header(play.game.history, &play.game.header));
    if (typed.save) play.file = claim_record_file(typed.save);
    if (typed.save && !play.file.held_a_game) save_record(&play.file, play.game.history);
    play.source = open_odds_for(&play.game, request);
    welcome(&play, &typed);
    play_out(&play);
    close_with_review(&play);
    release_record_file(&play.file);
    yut_game_free(play.game.history);
    close_odds(&play.source);
    return EXIT_ANSWERED;
}
