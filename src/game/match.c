#include "base/macros.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/random.h"
#include "game/analysis.h"
#include "game/players.h"
#include "rules/position.h"

#include <math.h>
#include <stdlib.h>
#include <yut/game.h>

enum { GAMES_A_THREAD = 8 };

/* A standing with room for the positions that it points to. */
typedef struct {
    yut_standing standing;
    yut_position positions[YUT_WORST_MOVES];
} account;

struct yut_match {
    account accounts[2];
    double lead, squared_leads; /* what the second player gave away, less the first, over games */
};

typedef struct {
    account accounts[2];
    uint64_t number, seed;
    yut_history *history;
    yut_status status;
} game;

typedef struct {
    const yut_odds *odds;
    const yut_match_setup *setup;
    game *games;
} batch;

static double cost_of(const yut_costly_move *move) {
    return move->best.win - move->played.win;
}

static void note_if_worst(account *own, yut_costly_move move) {
    yut_standing *standing = &own->standing;
    size_t at = standing->worst_count;
    if (yut_grade_of(cost_of(&move)) == YUT_GRADE_BEST) return;
    for (size_t i = 0; i < at; i++)
        if (yut_position_equal(&own->positions[i], move.position)) return;
    for (; at && cost_of(&move) > cost_of(&standing->worst[at - 1]); at--) {
        if (at == YUT_WORST_MOVES) continue;
        standing->worst[at] = standing->worst[at - 1];
        own->positions[at] = own->positions[at - 1];
    }
    if (at == YUT_WORST_MOVES) return;
    standing->worst[at] = move;
    own->positions[at] = *move.position;
    standing->worst_count = MIN(standing->worst_count + 1, YUT_WORST_MOVES);
    for (size_t i = 0; i < standing->worst_count; i++)
        standing->worst[i].position = &own->positions[i];
}

static yut_status ask_bot(const yut_match_setup *setup, const yut_position *position,
                          const yut_choice *ranked, const yut_choice **played) {
    yut_move moves[MAX_MOVES];
    size_t count = yut_position_moves(position, moves, MAX_MOVES), index = count;
    if (!setup->bot(setup->context, position, moves, count, &index)) return YUT_ERROR_CANCELLED;
    if (index >= count) return YUT_ERROR_ILLEGAL;
    for (*played = ranked; !yut_is_same_move(&(*played)->move, &moves[index]);) ++*played;
    return YUT_OK;
}

static yut_status decide(const batch *all, game *one, const yut_position *position,
                         yut_move *move) {
    yut_choice ranked[MAX_MOVES];
    const yut_choice *played = ranked;
    size_t count = 0, player = (position->turn + one->number) % 2;
    yut_player kind = all->setup->players[player];
    yut_status status = yut_odds_rank(all->odds, position, ranked, MAX_MOVES, &count);
    if (status == YUT_OK && kind == YUT_PLAYER_HUMAN)
        status = ask_bot(all->setup, position, ranked, &played);
    if (status != YUT_OK) return status;
    if (kind != YUT_PLAYER_HUMAN) played = yut_pick(kind, position, one->seed, ranked, count);
    one->accounts[player].standing.decisions++;
    one->accounts[player].standing.given_away += ranked->win - played->win;
    note_if_worst(&one->accounts[player], (yut_costly_move){position, *played, *ranked});
    *move = played->move;
    return YUT_OK;
}

static yut_status take_step(const batch *all, game *one) {
    const yut_position *position = yut_history_now(one->history);
    yut_move move;
    size_t count = yut_position_moves(position, &move, 1);
    if (!count)
        return yut_history_throw(one->history,
                                 yut_toss(position->rules, yut_odds_flat(all->odds), one->seed,
                                          yut_history_tosses(one->history), NULL));
    yut_status status = count > 1 ? decide(all, one, position, &move) : YUT_OK;
    return status == YUT_OK ? yut_history_play(one->history, &move) : status;
}

static void play_game(void *context, size_t task, int worker) {
    const batch *all = context;
    game *one = &all->games[task];
    yut_position start =
        yut_position_start(yut_odds_rules(all->odds), 2, yut_odds_pieces(all->odds));
    yut_team winner = YUT_TEAM_A;
    one->status = yut_history_new(&start, &one->history);
    while (one->status == YUT_OK && !yut_position_over(yut_history_now(one->history), &winner))
        one->status = take_step(all, one);
    one->accounts[(winner + one->number) % 2].standing.wins = 1;
    (void)worker;
}

static yut_status add_game(yut_match *match, const yut_match_setup *setup, const game *one) {
    if (one->status != YUT_OK) return one->status;
    for (int player = 0; player < 2; player++) {
        const yut_standing *part = &one->accounts[player].standing;
        yut_standing *whole = &match->accounts[player].standing;
        whole->wins += part->wins;
        whole->decisions += part->decisions;
        whole->given_away += part->given_away;
        for (size_t i = 0; i < part->worst_count; i++)
            note_if_worst(&match->accounts[player], part->worst[i]);
    }
    double lead = one->accounts[1].standing.given_away - one->accounts[0].standing.given_away;
    match->lead += lead;
    match->squared_leads += lead * lead;
    bool goes_on =
        !setup->game_over || setup->game_over(setup->context, one->number, one->seed, one->history);
    return goes_on ? YUT_OK : YUT_ERROR_CANCELLED;
}

static void play_games(yut_match *match, batch *all, yut_work *work, size_t at_once) {
    uint64_t total = all->setup->games, seeds = all->setup->seed;
    for (uint64_t done = 0;
         done < total && yut_work_continues(work, "stage.match", (double)done / (double)total);
         done += at_once) {
        size_t count = (size_t)MIN(total - done, at_once);
        for (size_t i = 0; i < count; i++)
            all->games[i] = (game){.number = done + i, .seed = yut_random_next(&seeds) >> 11};
        yut_parallel(work, count, play_game, all);
        for (size_t i = 0; i < count; i++) {
            if (work->status == YUT_OK) work->status = add_game(match, all->setup, &all->games[i]);
            yut_history_free(all->games[i].history);
        }
    }
}

static void take_luck_out(yut_match *match, double games) {
    double mean = match->lead / games, spread = MAX(match->squared_leads - mean * match->lead, 0);
    for (int player = 0; player < 2; player++) {
        yut_standing *standing = &match->accounts[player].standing;
        standing->adjusted = 0.5 + (player ? -mean : mean);
        standing->margin = games > 1 ? 1.96 * sqrt(spread / (games - 1) / games) : 1;
    }
}

yut_status yut_play_match(const yut_odds *odds, const yut_match_setup *setup,
                          const yut_options *options, yut_match **match) {
    yut_work work;
    bool has_bot = setup->players[0] == YUT_PLAYER_HUMAN || setup->players[1] == YUT_PLAYER_HUMAN;
    *match = NULL;
    if (!setup->games || !yut_player_name(setup->players[0]) ||
        !yut_player_name(setup->players[1]) || (has_bot && !setup->bot) ||
        yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    size_t at_once = has_bot ? 1 : (size_t)work.options.threads * GAMES_A_THREAD;
    batch all = {odds, setup, yut_work_alloc(&work, at_once, sizeof(game))};
    yut_match *made = calloc(1, sizeof *made);
    if (!made) work.status = YUT_ERROR_MEMORY;
    if (made && all.games) play_games(made, &all, &work, at_once);
    yut_work_free(&work, all.games);
    if (made) take_luck_out(made, (double)setup->games);
    *match = work.status == YUT_OK ? made : NULL;
    if (!*match) free(made);
    return work.status;
}

void yut_match_free(yut_match *match) {
    free(match);
}

const yut_standing *yut_match_standing(const yut_match *match, int player) {
    return player == 0 || player == 1 ? &match->accounts[player].standing : NULL;
}
