/* Turns the options of `yut play` into a game with its players. */
#include "cli/games/setup.h"

#include "cli/games/records.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"

static const char *const SEAT_OPTIONS[YUT_MAX_TEAMS] = {"--a", "--b", "--c", "--d"};

/* Without --teams, as many as have a player or a name. */
static int teams_asked_for(const play_options *typed) {
    if (typed->teams) return teams_option(typed->teams);
    int teams = 1;
    for (const char *at = typed->names; at && *at; at++) teams += *at == ',';
    for (int team = teams; team < YUT_MAX_TEAMS; team++)
        if (typed->players[team]) teams = team + 1;
    if (teams > YUT_MAX_TEAMS) return YUT_MAX_TEAMS;
    return teams < 2 ? 2 : teams;
}

static yut_position *start_of(const play_options *typed, const odds_request *request) {
    yut_position *start = NULL;
    if (typed->position) {
        input in = typed_input("--position", typed->position);
        finish_input(&in, yut_read_position(in.reader, request->rules, &start));
        if (!start) FAIL_USAGE("usage.needs-value", "--position");
    } else {
        require_ok(yut_position_new_teams(request->rules, teams_asked_for(typed),
                                          pieces_option(typed->pieces, request), &start));
    }
    return start;
}

static yut_game *new_game(const play_options *typed, const odds_request *request) {
    yut_game *game;
    yut_position *start = start_of(typed, request);
    require_ok(yut_game_new(start, &(yut_game_header){request->flat}, &game));
    yut_position_free(start);
    return game;
}

/* A record or a position says what the game is, so an option may only agree with it. */
static void require_agreement(const yut_game *game, const play_options *typed,
                              const odds_request *request) {
    const char *source = typed->load ? typed->load : "--position";
    const yut_position *now = yut_game_position(game);
    const yut_rules *rules = yut_position_rules(now);
    double flat = yut_game_get_header(game)->flat;
    int pieces = yut_position_pieces(now), teams = yut_position_teams(now);
    if (typed->odds.rules && request->rules != rules)
        FAIL_USAGE("play.other-game", source, "--rules", YUT_RULES_NAME(rules));
    if (typed->odds.flat && request->flat != flat)
        FAIL_USAGE("play.other-game", source, "--flat", EXACT(flat));
    if (typed->pieces && pieces_option(typed->pieces, request) != pieces)
        FAIL_USAGE("play.other-game", source, "--pieces", NUMBER(pieces));
    if (typed->teams && teams_option(typed->teams) != teams)
        FAIL_USAGE("play.other-game", source, "--teams", NUMBER(teams));
    for (int team = teams; team < YUT_MAX_TEAMS; team++)
        if (typed->players[team]) FAIL_USAGE("play.no-seat", SEAT_OPTIONS[team], NUMBER(teams));
}

yut_game *start_game(const play_options *typed, const odds_request *request) {
    refuse_together(typed->load && typed->position, "--load", "--position");
    yut_game *game = typed->load ? load_record(typed->load) : new_game(typed, request);
    require_agreement(game, typed, request);
    return game;
}

static void seat_named_players(yut_player *players, const play_options *typed) {
    for (int team = 0; team < YUT_MAX_TEAMS; team++)
        if (typed->players[team])
            players[team] =
                player_option(SEAT_OPTIONS[team], typed->players[team], YUT_PLAYER_HUMAN);
}

/* A person takes B, and the opponent A, whichever of --a and --b named its level. */
static void let_the_engine_start(yut_player *players, const play_options *typed) {
    bool a_is_person = players[YUT_TEAM_A] == YUT_PLAYER_HUMAN;
    bool b_is_person = players[YUT_TEAM_B] == YUT_PLAYER_HUMAN;
    if (!a_is_person && !b_is_person && typed->players[YUT_TEAM_A] && typed->players[YUT_TEAM_B])
        FAIL_USAGE("play.nobody-second");
    if (a_is_person && b_is_person && !typed->players[YUT_TEAM_A])
        players[YUT_TEAM_A] = YUT_PLAYER_BEST;
    else if (!b_is_person && (a_is_person || typed->players[YUT_TEAM_B]))
        players[YUT_TEAM_A] = players[YUT_TEAM_B];
    players[YUT_TEAM_B] = YUT_PLAYER_HUMAN;
}

bool seat_players(yut_game *game, const play_options *typed) {
    yut_game_header header = *yut_game_get_header(game);
    /* A game with real sticks is saved with its players and no seed, and goes on in the same way.
     */
    bool is_seeded = header.has_seed || typed->seed;
    bool real_sticks = typed->real_sticks || (header.has_players && !is_seeded);
    if (typed->seed || !header.has_seed) header.seed = seed_option(typed->seed);
    header.has_seed = is_seeded || !real_sticks;

    int teams = yut_position_teams(yut_game_position(game));
    for (int team = 0; team < teams && !header.has_players; team++)
        header.players[team] = team == YUT_TEAM_A ? YUT_PLAYER_HUMAN : YUT_PLAYER_BEST;
    header.has_players = true;
    seat_named_players(header.players, typed);
    if (typed->second) let_the_engine_start(header.players, typed);
    require_ok(yut_game_set_header(game, &header));

    if (typed->names) {
        input in = typed_input("--names", typed->names);
        finish_input(&in, yut_read_names(in.reader, game));
    }
    return real_sticks;
}
