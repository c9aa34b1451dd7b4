/* The best ways to spend a bank: a depth-first search that keeps a sorted shortlist. */
#include "base/macros.h"
#include "odds/query.h"

#include <string.h>

typedef struct {
    yut_query query;
    yut_memo seen;
    yut_plan plan; /* the moves so far */
    yut_rated_plan *best;
    size_t count, room;
} shortlist;

/* Nothing can beat a sure win, and a large bank has a great many. */
static bool has_place_for(const shortlist *list, double win) {
    if (list->count && list->best[0].win == 1 && win == 1) return false;
    return list->count < list->room || (list->count && win > list->best[list->count - 1].win);
}

static void enter(shortlist *list, const yut_choice *last) {
    list->count = MIN(list->count + 1, list->room);
    size_t at = list->count - 1;
    for (; at && last->win > list->best[at - 1].win; at--) list->best[at] = list->best[at - 1];
    list->best[at] = (yut_rated_plan){list->plan, last->win};
    memcpy(list->best[at].wins, last->wins, sizeof last->wins);
}

/* A move is worth what the best move after it is. Where the search has not followed a large bank to
 * its end, their chances can differ, and then the earlier one stands. */
static void agree_with(const yut_choice *previous, yut_choice *choices, size_t count) {
    for (size_t i = 0; i < count && (i == 0 || choices[i].win > previous->win); i++) {
        choices[i].win = previous->win;
        memcpy(choices[i].wins, previous->wins, sizeof previous->wins);
    }
}

/* `previous` is the move that led to the position, or NULL at first. */
static void extend(shortlist *list, const yut_position *position, const yut_choice *previous) {
    yut_choice choices[MAX_MOVES];
    size_t count = yut_query_rank(&list->query, position, choices);
    if (previous) agree_with(previous, choices, count);
    for (const yut_choice *choice = choices; choice < choices + count; choice++) {
        yut_position next = yut_after_move(position, &choice->move);
        if (!has_place_for(list, choice->win) || !yut_memo_is_new(&list->seen, &next)) continue;
        list->plan.moves[list->plan.move_count++] = choice->move;
        if (choice->move.flags & YUT_MOVE_MOVES_AGAIN)
            extend(list, &next, choice);
        else
            enter(list, choice);
        list->plan.move_count--;
    }
}

yut_status yut_odds_plans(const yut_odds *odds, const yut_position *position, yut_rated_plan *plans,
                          size_t room, size_t *count) {
    shortlist list = {.seen = {&list.query.work}, .best = plans, .room = room};
    yut_status status = yut_query_start(&list.query, odds, position, true);
    if (status != YUT_OK) return status;
    extend(&list, position, NULL);
    yut_memo_free(&list.seen);
    status = yut_query_end(&list.query);
    if (status == YUT_OK) *count = list.count;
    return status;
}
