/* Plays the games of a match, and takes the luck out of each result.
 *
 * A throw's luck is the chance after it, less the mean of that chance over all throws. Its own mean
 * is zero however wrong the chances are, so a result less its luck is an unbiased share. */
#include "base/macros.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"
#include "game/analysis.h"
#include "game/players.h"
#include "game/tally.h"
#include "odds/query.h"

#include <stdlib.h>

enum { GAMES_A_THREAD = 8 };

struct yut_match {
    int players;
    yut_tally tallies[YUT_MAX_TEAMS];
};

/* One game of the match. Its tallies are by team. */
typedef struct {
    uint64_t number, seed;
    yut_game *game;
    yut_tally tallies[YUT_MAX_TEAMS];
    yut_status status;
} table;

typedef struct {
    const yut_odds *odds;
    const yut_match_setup *setup;
    yut_position start;
    double start_wins[YUT_MAX_TEAMS];
    table *tables;
} batch;

static size_t player_at(const batch *all, const table *one, int team) {
    return (size_t)((one->number + (uint64_t)team) % all->start.teams);
}

static yut_status ask_bot(const yut_match_setup *setup, const yut_position *position,
                          yut_move *move) {
    yut_move moves[MAX_MOVES];
    size_t count = yut_position_moves(position, moves, MAX_MOVES), index = count;
    if (!setup->bot(setup->context, position, moves, count, &index)) return YUT_ERROR_CANCELLED;
    if (index >= count) return YUT_ERROR_ILLEGAL;
    *move = moves[index];
    return YUT_OK;
}

static void rate(const batch *all, table *one, yut_costly_move move) {
    yut_tally *tally = &one->tallies[move.position->turn];
    double cost = move.best.win - move.played.win;
    tally->standing.decisions++;
    tally->standing.given_away += cost;
    if (yut_grade_of(all->odds, cost) != YUT_GRADE_BEST) yut_tally_costly_move(tally, move);
    /* With exact chances, all that is not luck is what the moves did. */
    for (int team = 0; team < all->start.teams && yut_odds_exact(all->odds); team++)
        one->tallies[team].shares += move.played.wins[team] - move.best.wins[team];
}

static yut_status decide(const batch *all, table *one, yut_move *move) {
    const yut_position *position = yut_game_position(one->game);
    yut_player player = yut_game_get_header(one->game)->players[position->turn];
    yut_choice ranked[MAX_MOVES];
    size_t count = 0;
    yut_status status = yut_odds_rank(all->odds, position, ranked, MAX_MOVES, &count);
    if (status != YUT_OK) return status;
    if (player == YUT_PLAYER_HUMAN)
        status = ask_bot(all->setup, position, move);
    else
        *move = yut_pick(player, position, one->seed, ranked, count)->move;
    if (status == YUT_OK)
        rate(all, one, (yut_costly_move){position, *yut_choice_of(ranked, move), *ranked});
    return status;
}

static yut_status take_luck_out(const batch *all, table *one, const yut_position *before,
                                yut_throw thrown) {
    double wins[THROW_KINDS][YUT_MAX_TEAMS];
    yut_status status = yut_wins_after_throws(all->odds, before, wins);
    for (yut_throw kind = YUT_DO; yut_sticks_show(before->rules, kind) && status == YUT_OK;
         kind++) {
        double surprise =
            (kind == thrown) - yut_throw_chance(before->rules, kind, yut_odds_flat(all->odds));
        for (int team = 0; team < before->teams; team++)
            one->tallies[team].shares -= surprise * wins[kind][team];
    }
    return status;
}

static yut_status take_step(const batch *all, table *one) {
    yut_position position = *yut_game_position(one->game);
    yut_move move;
    size_t count = yut_position_moves(&position, &move, 1);
    if (count) {
        yut_status status = count > 1 ? decide(all, one, &move) : YUT_OK;
        return status == YUT_OK ? yut_game_play(one->game, &move) : status;
    }
    yut_status status = yut_game_toss(one->game, &move.thrown, NULL);
    if (status != YUT_OK || yut_odds_exact(all->odds)) return status;
    return take_luck_out(all, one, &position, move.thrown);
}

/* Each team starts from an even share, so that the luck of its seat is taken out too. */
static void score(const batch *all, table *one, yut_team winner) {
    one->tallies[winner].standing.wins = 1;
    for (int team = 0; team < all->start.teams; team++) {
        one->tallies[team].shares += 1.0 / all->start.teams;
        if (!yut_odds_exact(all->odds))
            one->tallies[team].shares += (team == (int)winner) - all->start_wins[team];
    }
}

static void play_game(void *context, size_t task, int worker) {
    const batch *all = context;
    table *one = &all->tables[task];
    yut_game_header header = {yut_odds_flat(all->odds), true, true, one->seed};
    yut_team winner = YUT_TEAM_A;
    for (int team = 0; team < all->start.teams; team++)
        header.players[team] = all->setup->players[player_at(all, one, team)];
    one->status = yut_game_new(&all->start, &header, &one->game);
    while (one->status == YUT_OK && !yut_position_over(yut_game_position(one->game), &winner))
        one->status = take_step(all, one);
    score(all, one, winner);
    (void)worker;
}

static yut_status add_game(yut_match *match, const batch *all, const table *one) {
    const yut_match_setup *setup = all->setup;
    if (one->status != YUT_OK) return one->status;
    for (int team = 0; team < match->players; team++)
        yut_tally_add(&match->tallies[player_at(all, one, team)], &one->tallies[team]);
    bool goes_on = !setup->game_over || setup->game_over(setup->context, one->number, one->game);
    return goes_on ? YUT_OK : YUT_ERROR_CANCELLED;
}

/* Games are played `at_once` at a time, and added up in order, so that threads change nothing. */
static void play_games(yut_match *match, batch *all, yut_work *work, size_t at_once) {
    uint64_t total = all->setup->games, seeds = all->setup->seed;
    all->tables = yut_work_alloc(work, at_once, sizeof *all->tables);
    for (uint64_t done = 0; done < total; done += at_once) {
        if (!yut_work_continues(work, "stage.match", (double)done / (double)total)) break;
        size_t count = (size_t)MIN(total - done, at_once);
        /* 53 bits, so that any language's numbers hold a game's seed. */
        for (size_t i = 0; i < count; i++)
            all->tables[i] = (table){done + i, yut_random_next(&seeds) >> 11};
        yut_parallel(work, count, play_game, all);
        for (size_t i = 0; i < count; i++) {
            if (work->status == YUT_OK) work->status = add_game(match, all, &all->tables[i]);
            yut_game_free(all->tables[i].game);
        }
    }
    yut_work_free(work, all->tables);
    for (int player = 0; player < match->players; player++)
        yut_tally_finish(&match->tallies[player], total);
}

static bool has_player(const yut_match_setup *setup, int players, yut_player wanted) {
    for (int i = 0; i < players; i++)
        if (setup->players[i] == wanted) return true;
    return false;
}

static bool is_valid(const yut_match_setup *setup, int players) {
    if (!setup->games || players < 2 || players > YUT_MAX_TEAMS) return false;
    for (int i = 0; i < players; i++)
        if (!yut_player_name(setup->players[i])) return false;
    return setup->bot || !has_player(setup, players, YUT_PLAYER_HUMAN);
}

yut_status yut_play_match(const yut_odds *odds, const yut_match_setup *setup,
                          const yut_options *options, yut_match **match) {
    yut_work work;
    int players = setup->teams ? setup->teams : 2;
    *match = NULL;
    if (!is_valid(setup, players) || yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    yut_match *made = calloc(1, sizeof *made);
    if (!made) return YUT_ERROR_MEMORY;
    made->players = players;
    batch all = {odds, setup,
                 yut_position_start(yut_odds_rules(odds), players, yut_odds_pieces(odds))};
    work.status = yut_odds_wins(odds, &all.start, all.start_wins);
    bool has_bot = has_player(setup, players, YUT_PLAYER_HUMAN);
    play_games(made, &all, &work, has_bot ? 1 : (size_t)work.options.threads * GAMES_A_THREAD);
    if (work.status == YUT_OK)
        *match = made;
    else
        free(made);
    return work.status;
}

void yut_match_free(yut_match *match) {
    free(match);
}

const yut_standing *yut_match_standing(const yut_match *match, int player) {
    return player >= 0 && player < match->players ? &match->tallies[player].standing : NULL;
}
