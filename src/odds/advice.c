/* A position's chances, its moves in order of merit, and the next team's replies to a move. */
#include "base/macros.h"
#include "odds/query.h"

#include <string.h>

yut_status yut_odds_rank(const yut_odds *odds, const yut_position *position, yut_choice *choices,
                         size_t room, size_t *count) {
    yut_query query;
    yut_choice ranked[MAX_MOVES];
    yut_status status = yut_query_start(&query, odds, position, true);
    if (status != YUT_OK) return status;
    size_t total = yut_query_rank(&query, position, ranked);
    status = yut_query_end(&query);
    if (status != YUT_OK) return status;
    for (size_t i = 0; i < total && i < room; i++) choices[i] = ranked[i];
    *count = total;
    return YUT_OK;
}

/* Where a move is due they are the best move's, so that they agree with yut_odds_rank exactly. */
yut_status yut_odds_wins(const yut_odds *odds, const yut_position *position,
                         double wins[YUT_MAX_TEAMS]) {
    yut_query query;
    yut_choice ranked[MAX_MOVES];
    yut_status status = yut_query_start(&query, odds, position, true);
    if (status != YUT_OK) return status;
    if (!yut_query_rank(&query, position, ranked)) yut_query_wins(&query, position, ranked[0].wins);
    status = yut_query_end(&query);
    if (status == YUT_OK) memcpy(wins, ranked[0].wins, sizeof ranked[0].wins);
    return status;
}

yut_status yut_odds_win(const yut_odds *odds, const yut_position *position, double *win) {
    double wins[YUT_MAX_TEAMS];
    yut_status status = yut_odds_wins(odds, position, wins);
    if (status == YUT_OK) *win = wins[position->turn];
    return status;
}

/* The most of a team's pieces that the mover could capture with one throw, played alone. */
static int most_captured(const yut_position *position, yut_throw kind, yut_team team) {
    yut_step steps[MAX_STEPS];
    int most = 0;
    for (int i = yut_side_steps(position->rules, yut_mover(position), kind, steps); i-- > 0;) {
        int square = yut_square_of[steps[i].to];
        if (square < YUT_SQUARES) most = MAX(most, yut_position_count(position, team, square));
    }
    return most;
}

/* It searches the position before the move, as yut_odds_rank does, so that the two agree. */
yut_status yut_odds_replies(const yut_odds *odds, const yut_position *position,
                            const yut_move *move, yut_reply *replies, size_t room, size_t *count) {
    yut_query query;
    yut_move legal;
    if (!yut_find_move(position, move, &legal)) return YUT_ERROR_ILLEGAL;
    yut_status status = yut_query_start(&query, odds, position, true);
    if (status != YUT_OK) return status;
    yut_position passed = yut_after_move(position, &legal);
    size_t total = legal.flags ? 0 : (size_t)yut_kind_count(position->rules);
    for (yut_throw kind = YUT_DO; kind < MIN(total, room); kind++) {
        double wins[YUT_MAX_TEAMS];
        yut_position thrown = yut_after_throw(&passed, kind);
        yut_query_wins(&query, &thrown, wins);
        replies[kind] = (yut_reply){kind, most_captured(&passed, kind, position->turn),
                                    odds->chances[kind], wins[position->turn]};
    }
    status = yut_query_end(&query);
    if (status == YUT_OK) *count = total;
    return status;
}
