#include "odds/estimator.h"
#include "odds/table.h"
#include "odds/values.h"
#include "rules/position.h"

#include <stdlib.h>
#include <yut/odds.h>

struct yut_odds {
    yut_work work;
    const yut_rules *rules;
    int pieces;
    double flat;
    bool exact;
    union {
        yut_table table;
        yut_estimator estimator;
    };
};

static yut_odds *new_odds(bool exact) {
    yut_odds *odds = calloc(1, sizeof *odds);
    if (!odds) return NULL;
    yut_work_init(&odds->work, NULL, UINT64_MAX);
    odds->exact = exact;
    return odds;
}

static yut_status hand_over(yut_odds *made, yut_status status, yut_odds **odds) {
    *odds = status == YUT_OK ? made : NULL;
    if (status != YUT_OK) yut_odds_free(made);
    return status;
}

yut_status yut_odds_from_table(const void *table, size_t size, yut_odds **odds) {
    yut_odds *made = new_odds(true);
    if (!made) return hand_over(NULL, YUT_ERROR_MEMORY, odds);
    yut_status status = yut_table_open(&made->table, &made->work, table, size);
    made->rules = made->table.header.rules;
    made->pieces = made->table.header.pieces;
    made->flat = made->table.header.flat;
    return hand_over(made, status, odds);
}

yut_status yut_odds_estimator(const yut_rules *rules, int pieces, double flat, yut_odds **odds) {
    if (!yut_is_game(pieces, flat)) return hand_over(NULL, YUT_ERROR_ARGUMENT, odds);
    yut_odds *made = new_odds(false);
    if (!made) return hand_over(NULL, YUT_ERROR_MEMORY, odds);
    made->rules = rules;
    made->pieces = pieces;
    made->flat = flat;
    yut_estimator_init(&made->estimator, &made->work, rules, pieces, flat);
    return hand_over(made, made->work.status, odds);
}

void yut_odds_free(yut_odds *odds) {
    if (odds && odds->exact) yut_table_free(&odds->table, &odds->work);
    if (odds && !odds->exact) yut_estimator_free(&odds->estimator, &odds->work);
    free(odds);
}

const yut_rules *yut_odds_rules(const yut_odds *odds) {
    return odds->rules;
}

int yut_odds_pieces(const yut_odds *odds) {
    return odds->pieces;
}

double yut_odds_flat(const yut_odds *odds) {
    return odds->flat;
}

bool yut_odds_exact(const yut_odds *odds) {
    return odds->exact;
}

static bool covers(const yut_odds *odds, const yut_position *position) {
    return position->rules == odds->rules && position->pieces == odds->pieces;
}

static yut_status chance_before_throw(const yut_odds *odds, const yut_position *position,
                                      double *win) {
    const yut_side *mover = &position->sides[position->turn],
                   *other = &position->sides[yut_other_team(position->turn)];
    yut_team winner;
    if (yut_position_over(position, &winner))
        *win = winner == position->turn;
    else if (!odds->exact)
        *win = yut_estimate(&odds->estimator, mover, other);
    else
        return yut_table_look_up(&odds->table, mover, other, win);
    return YUT_OK;
}

yut_status yut_odds_rank(const yut_odds *odds, const yut_position *position, yut_choice *choices,
                         size_t room, size_t *count) {
    if (!covers(odds, position)) return YUT_ERROR_ARGUMENT;
    yut_move moves[MAX_MOVES];
    yut_choice ranked[MAX_MOVES];
    size_t total = yut_position_moves(position, moves, MAX_MOVES);
    for (size_t i = 0; i < total; i++) {
        yut_position after = yut_position_after(position, &moves[i]);
        yut_choice choice = {moves[i], 0};
        yut_status status = chance_before_throw(odds, &after, &choice.win);
        if (status != YUT_OK) return status;
        if (after.turn != position->turn) choice.win = 1 - choice.win;
        size_t at = i;
        for (; at && choice.win > ranked[at - 1].win; at--) ranked[at] = ranked[at - 1];
        ranked[at] = choice;
    }
    for (size_t i = 0; i < total && i < room; i++) choices[i] = ranked[i];
    *count = total;
    return YUT_OK;
}

yut_status yut_odds_win(const yut_odds *odds, const yut_position *position, double *win) {
    if (!covers(odds, position)) return YUT_ERROR_ARGUMENT;
    if (!position->move_due) return chance_before_throw(odds, position, win);
    yut_choice best = {0};
    size_t count;
    yut_status status = yut_odds_rank(odds, position, &best, 1, &count);
    if (status == YUT_OK) *win = best.win;
    return status;
}

yut_status yut_odds_verify(const yut_odds *odds, const yut_options *options, double *residual) {
    yut_work work;
    if (!odds->exact || yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    return yut_table_verify(&odds->table, &work, residual);
}
