/* A history and its analysis in one handle, counted in moves. */
#include "base/macros.h"
#include "base/memory.h"
#include "game/analysis.h"
#include "rules/position.h"

#include <stdlib.h>
#include <yut/game.h>

struct yut_game {
    yut_work work;
    const yut_odds *odds;
    yut_history *history;
    size_t count;
    yut_turn *turns;
    yut_assessment *assessments; /* of each turn's move */
    size_t *ends;                /* the history's length after each turn */
};

yut_status yut_game_new(const yut_odds *odds, yut_game **game) {
    yut_position start = yut_position_start(yut_odds_rules(odds), 2, yut_odds_pieces(odds));
    yut_game *made = calloc(1, sizeof *made);
    *game = made && yut_history_new(&start, &made->history) == YUT_OK ? made : NULL;
    if (!*game) {
        free(made);
        return YUT_ERROR_MEMORY;
    }
    made->odds = odds;
    return yut_work_init(&made->work, NULL, UINT64_MAX);
}

void yut_game_free(yut_game *game) {
    if (!game) return;
    yut_history_free(game->history);
    yut_work_free(&game->work, game->turns);
    yut_work_free(&game->work, game->assessments);
    yut_work_free(&game->work, game->ends);
    free(game);
}

static size_t events_before(const yut_game *game, size_t turn) {
    return turn ? game->ends[turn - 1] : 0;
}

const yut_position *yut_game_position(const yut_game *game) {
    return yut_history_now(game->history);
}

const yut_turn *yut_game_turns(const yut_game *game, size_t *count) {
    *count = game->count;
    return game->turns;
}

const yut_position *yut_game_position_before(const yut_game *game, size_t turn) {
    return turn < game->count ? yut_history_position(game->history, events_before(game, turn))
                              : NULL;
}

yut_status yut_game_throw(yut_game *game, yut_throw thrown) {
    return yut_history_throw(game->history, thrown);
}

/* Fills in the turn after the last. */
static yut_status assess(yut_game *game, const yut_move *move) {
    const yut_position *before =
        yut_history_position(game->history, events_before(game, game->count));
    yut_assessment *found = &game->assessments[game->count];
    double chance = 0;
    yut_status status = yut_assess_move(game->odds, yut_game_position(game), move, found);
    if (status == YUT_OK) status = yut_odds_win(game->odds, before, &chance);
    game->turns[game->count] = (yut_turn){before->turn == move->team ? chance : 1 - chance,
                                          {*move, found->after},
                                          {found->best, found->after + found->cost}};
    return status;
}

static bool has_room(yut_game *game) {
    yut_work *work = &game->work;
    work->status = YUT_OK;
    return yut_work_reserve(work, &game->turns, game->count + 1, sizeof *game->turns) &&
           yut_work_reserve(work, &game->assessments, game->count + 1, sizeof *game->assessments) &&
           yut_work_reserve(work, &game->ends, game->count + 1, sizeof *game->ends);
}

yut_status yut_game_play(yut_game *game, const yut_move *move) {
    yut_move legal;
    if (!yut_find_move(yut_game_position(game), move, &legal)) return YUT_ERROR_ILLEGAL;
    yut_status status = has_room(game) ? assess(game, &legal) : YUT_ERROR_MEMORY;
    if (status == YUT_OK) status = yut_history_play(game->history, &legal);
    if (status == YUT_OK) game->ends[game->count++] = yut_history_length(game->history);
    return status;
}

yut_status yut_game_rewind(yut_game *game, size_t turns) {
    if (turns > game->count) return YUT_ERROR_ARGUMENT;
    game->count = turns;
    return yut_history_rewind(game->history, events_before(game, turns));
}

yut_status yut_game_review(const yut_game *game, yut_team team, yut_review *review) {
    if ((unsigned)team > YUT_TEAM_B) return YUT_ERROR_ARGUMENT;
    yut_analysis moves = {.count = game->count, .events = game->assessments};
    yut_status status = yut_sum_up(game->odds, yut_history_position(game->history, 0), &moves);
    if (status != YUT_OK) return status;
    const yut_summary *sum = &moves.summaries[team];
    *review = (yut_review){sum->start, sum->end, sum->luck, sum->given_away, sum->received};
    size_t costly = yut_analysis_costly(&moves, team, review->costly, YUT_REVIEWED_TURNS);
    review->costly_count = MIN(costly, YUT_REVIEWED_TURNS);
    return YUT_OK;
}
