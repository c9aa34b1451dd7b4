#include "base/work.h"
#include "rules/position.h"

#include <stdlib.h>
#include <yut/game.h>

/* Below this, two moves differ only by a table's rounding. */
static const double NEGLIGIBLE_COST = 5e-5;

struct yut_game {
    yut_work work;
    const yut_odds *odds;
    yut_position now;
    size_t count;
    yut_turn *turns;
    yut_position *before; /* each turn's throw */
};

yut_status yut_game_new(const yut_odds *odds, yut_game **game) {
    *game = malloc(sizeof **game);
    if (!*game) return YUT_ERROR_MEMORY;
    **game = (yut_game){.odds = odds,
                        .now = yut_position_start(yut_odds_rules(odds), yut_odds_pieces(odds))};
    return yut_work_init(&(*game)->work, NULL, UINT64_MAX);
}

void yut_game_free(yut_game *game) {
    if (!game) return;
    yut_work_free(&game->work, game->turns);
    yut_work_free(&game->work, game->before);
    free(game);
}

const yut_position *yut_game_position(const yut_game *game) {
    return &game->now;
}

const yut_turn *yut_game_turns(const yut_game *game, size_t *count) {
    *count = game->count;
    return game->turns;
}

const yut_position *yut_game_position_before(const yut_game *game, size_t turn) {
    return turn < game->count ? &game->before[turn] : NULL;
}

yut_status yut_game_throw(yut_game *game, yut_throw thrown) {
    return yut_position_throw(&game->now, thrown);
}

static yut_position before_throw(yut_position position) {
    position.move_due = false;
    return position;
}

/* The move must be legal. */
static yut_status assess(const yut_game *game, const yut_move *move, yut_turn *turn) {
    yut_choice choices[MAX_MOVES];
    size_t count = 0;
    yut_position before = before_throw(game->now);
    yut_status status = yut_odds_rank(game->odds, &game->now, choices, MAX_MOVES, &count);
    if (status != YUT_OK) return status;
    turn->best = choices[0];
    for (size_t i = 0; i < count; i++)
        if (choices[i].move.from == move->from && choices[i].move.to == move->to)
            turn->played = choices[i];
    return yut_odds_win(game->odds, &before, &turn->before);
}

yut_status yut_game_play(yut_game *game, const yut_move *move) {
    yut_position after = game->now;
    yut_turn turn = {0};
    yut_status status = yut_position_play(&after, move);
    if (status == YUT_OK) status = assess(game, move, &turn);
    if (status != YUT_OK) return status;
    game->work.status = YUT_OK;
    if (!yut_work_reserve(&game->work, &game->turns, game->count + 1, sizeof *game->turns) ||
        !yut_work_reserve(&game->work, &game->before, game->count + 1, sizeof *game->before))
        return YUT_ERROR_MEMORY;
    game->turns[game->count] = turn;
    game->before[game->count++] = before_throw(game->now);
    game->now = after;
    return YUT_OK;
}

yut_status yut_game_rewind(yut_game *game, size_t turns) {
    if (turns > game->count) return YUT_ERROR_ARGUMENT;
    game->now = turns < game->count ? game->before[turns] : before_throw(game->now);
    game->count = turns;
    return YUT_OK;
}

static double cost_of(const yut_turn *turn) {
    return turn->best.win - turn->played.win;
}

static void note_if_costly(const yut_game *game, size_t turn, yut_review *review) {
    double cost = cost_of(&game->turns[turn]);
    size_t at = review->costly_count;
    if (cost < NEGLIGIBLE_COST) return;
    for (; at && cost > cost_of(&game->turns[review->costly[at - 1]]); at--)
        if (at < YUT_REVIEWED_TURNS) review->costly[at] = review->costly[at - 1];
    if (at < YUT_REVIEWED_TURNS) review->costly[at] = turn;
    review->costly_count = MIN(review->costly_count + 1, YUT_REVIEWED_TURNS);
}

yut_status yut_game_review(const yut_game *game, yut_team team, yut_review *review) {
    if ((unsigned)team > YUT_TEAM_B) return YUT_ERROR_ARGUMENT;
    yut_position start = yut_position_start(game->now.rules, game->now.pieces);
    double first_team;
    yut_status status = yut_odds_win(game->odds, &start, &first_team);
    if (status != YUT_OK) return status;
    *review = (yut_review){.start = team == start.turn ? first_team : 1 - first_team};
    review->end = review->start;
    for (size_t i = 0; i < game->count; i++) {
        const yut_turn *turn = &game->turns[i];
        bool own = turn->played.move.team == team;
        *(own ? &review->given_away : &review->received) += cost_of(turn);
        review->luck += (own ? turn->best.win : 1 - turn->best.win) - review->end;
        review->end = own ? turn->played.win : 1 - turn->played.win;
        if (own) note_if_costly(game, i, review);
    }
    return YUT_OK;
}
