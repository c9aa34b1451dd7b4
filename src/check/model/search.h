/* One question for the stages of the board check, and what they have learnt about it so far.
 * Ply 0 of the timeline is the start, and `length` is the end. */
#ifndef YUT_CHECK_MODEL_SEARCH_H
#define YUT_CHECK_MODEL_SEARCH_H

#include "base/macros.h"
#include "check/model/layer.h"
#include "check/model/tables.h"

typedef enum { ANSWER_UNKNOWN, ANSWER_YES, ANSWER_NO } yut_answer;

typedef struct yut_relaxation yut_relaxation;

typedef struct {
    yut_work *work;
    const yut_check_tables *tables;
    const yut_timeline *timeline;
    size_t length;
    const yut_board *board; /* NULL asks whether any game lasts to the end */
    yut_state *game;        /* if set, a YES stores the state at each ply here */
    const char *stage;      /* if set, progress is reported under this name alone */

    int most_finished[2];               /* by team, on the way to the board */
    yut_relaxation *relaxation;         /* NULL until that bound has been begun */
    bool is_relaxed, has_shared_throws; /* which bounds are complete */
    size_t lasting_width; /* the narrowest beam search that has reached the end; or 0 */
    size_t hardest_ply;   /* where the last beam search died out, or the end if it did not */
    yut_layer_builder builder;
    uint64_t effort; /* states produced so far: a clock that every machine agrees on */
} yut_search;

/* The board must have no shared square. */
yut_search yut_search_start(yut_work *work, const yut_check_tables *tables,
                            const yut_timeline *timeline, const yut_board *board);
void yut_search_free(yut_search *search);

/* Reports progress. False once the work has failed or been cancelled. */
static inline bool yut_search_continues(const yut_search *search, const char *stage, size_t ply) {
    double done = (double)ply / (double)MAX(search->length, 1);
    return yut_work_continues(search->work, search->stage ? search->stage : stage, done);
}

/* Stores the reachable formations that show the board's `team`, and returns how many. They differ
 * in what the pieces remember, and in how many of those off the board have finished. */
enum { MOST_GOALS = (YUT_MAX_PIECES + 1) << YUT_MAX_MEMORIES };
size_t yut_goal_formations(const yut_search *search, uint32_t team, uint32_t goals[MOST_GOALS]);

/* False for a move that the link bars, or that leaves `team` with too many finished pieces for the
 * board. */
static inline bool yut_may_play(const yut_search *search, const yut_link *link, uint32_t team,
                                yut_formation_move move) {
    return move.from != link->barred &&
           (move.to != YUT_FINISHED ||
            search->tables->facts[move.formation].finished <= search->most_finished[team]);
}

/* Where a move of a link leads, or NO_STATE if that is on no game to the board. */
static inline yut_state yut_state_after(const yut_search *search, yut_state state,
                                        const yut_link *link, yut_formation_move move) {
    const yut_formations *formations = &search->tables->formations;
    uint32_t turn = yut_state_turn(state), other = yut_state_other(state);
    yut_target target = link->to[move.formation == formations->done ? OUTCOME_WIN : OUTCOME_PLAIN];
    if (yut_formation_occupies(formations, other, move.to)) {
        target = link->to[OUTCOME_CAPTURE];
        other = yut_formation_captured(formations, other, move.to);
    }
    if (target == NO_TARGET || !yut_may_play(search, link, turn, move)) return NO_STATE;
    return yut_state_at(target, turn, move.formation, other);
}

#endif
