/* A position's chance, its moves in order of merit, and its best plans. */
#include "base/macros.h"
#include "odds/lookahead.h"

#include <string.h>

yut_status yut_odds_rank(const yut_odds *odds, const yut_position *position, yut_choice *choices,
                         size_t room, size_t *count) {
    yut_lookahead look;
    yut_choice ranked[MAX_MOVES];
    yut_lookahead_start(&look, odds, position);
    size_t total = yut_lookahead_rank(&look, position, ranked);
    if (yut_lookahead_end(&look) != YUT_OK) return look.work.status;
    for (size_t i = 0; i < total && i < room; i++) choices[i] = ranked[i];
    *count = total;
    return YUT_OK;
}

yut_status yut_odds_wins(const yut_odds *odds, const yut_position *position,
                         double wins[YUT_MAX_TEAMS]) {
    yut_lookahead look;
    yut_choice ranked[MAX_MOVES];
    yut_lookahead_start(&look, odds, position);
    double chance = yut_lookahead_rank(&look, position, ranked)
                        ? ranked[0].win
                        : yut_lookahead_chance(&look, position);
    if (yut_lookahead_end(&look) == YUT_OK) yut_share_out(position, chance, wins);
    return look.work.status;
}

yut_status yut_odds_win(const yut_odds *odds, const yut_position *position, double *win) {
    double wins[YUT_MAX_TEAMS];
    yut_status status = yut_odds_wins(odds, position, wins);
    if (status == YUT_OK) *win = wins[position->turn];
    return status;
}

typedef struct {
    yut_lookahead look;
    yut_memo seen;
    yut_plan plan;
    yut_rated_plan *best;
    size_t count, room;
} shortlist;

/* Nothing can beat a sure win, and a large bank has a great many. */
static bool has_place_for(const shortlist *list, double win) {
    if (list->count && list->best[0].win == 1 && win == 1) return false;
    return list->count < list->room || (list->count && win > list->best[list->count - 1].win);
}

static void enter(shortlist *list, const yut_choice *last) {
    double win = last->win;
    list->count = MIN(list->count + 1, list->room);
    size_t at = list->count - 1;
    for (; at && win > list->best[at - 1].win; at--) list->best[at] = list->best[at - 1];
    list->best[at] = (yut_rated_plan){list->plan, win};
    memcpy(list->best[at].wins, last->wins, sizeof last->wins);
}

static void extend(shortlist *list, const yut_position *position) {
    yut_choice choices[MAX_MOVES];
    size_t count = yut_lookahead_rank(&list->look, position, choices);
    for (const yut_choice *choice = choices; choice < choices + count; choice++) {
        yut_position next = yut_after_move(position, &choice->move);
        if (!has_place_for(list, choice->win) || !yut_memo_is_new(&list->seen, &next)) continue;
        list->plan.moves[list->plan.move_count++] = choice->move;
        if (choice->move.flags & YUT_MOVE_MOVES_AGAIN)
            extend(list, &next);
        else
            enter(list, choice);
        list->plan.move_count--;
    }
}

yut_status yut_odds_plans(const yut_odds *odds, const yut_position *position, yut_rated_plan *plans,
                          size_t room, size_t *count) {
    shortlist list = {.seen = {&list.look.work}, .best = plans, .room = room};
    yut_lookahead_start(&list.look, odds, position);
    extend(&list, position);
    yut_memo_free(&list.seen);
    if (yut_lookahead_end(&list.look) == YUT_OK) *count = list.count;
    return list.look.work.status;
}
