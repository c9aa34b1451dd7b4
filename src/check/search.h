/* One question for the stages of the board check, and the steps that they all take.
 * A moment counts the throws played so far: 0 is the start and `length` is the end. */
#ifndef YUT_CHECK_SEARCH_H
#define YUT_CHECK_SEARCH_H

#include "check/layer.h"
#include "check/tables.h"

#include <yut/check.h>

typedef enum { ANSWER_UNKNOWN, ANSWER_YES, ANSWER_NO } yut_answer;

typedef struct yut_relaxation yut_relaxation;

typedef struct {
    yut_work *work;
    const yut_check_tables *tables;
    const yut_throw *throws;
    size_t length;
    const yut_board *board; /* NULL asks whether any game lasts to the end */
    yut_state *game;        /* if set, a YES stores the position at each moment here */
    const char *stage;      /* if set, progress is reported under this name alone */

    int most_finished[2];       /* by team, on the way to the board */
    uint32_t *steps_thrown;     /* by moment */
    yut_relaxation *relaxation; /* NULL until that bound has been built */
    size_t lasting_width;       /* the narrowest guided search that has reached the end; or 0 */
    yut_layer_builder builder;
    uint64_t effort; /* states produced so far: a clock that every machine agrees on */
} yut_search;

/* The board must have no shared square. False if the work failed; free the search either way. */
bool yut_search_init(yut_search *search, yut_work *work, const yut_check_tables *tables,
                     const yut_case *question, const yut_board *board);
void yut_search_free(yut_search *search);

/* Reports progress. False once the work has failed or been cancelled. */
static inline bool yut_search_continues(const yut_search *search, const char *stage,
                                        size_t moment) {
    double done = (double)moment / (double)MAX(search->length, 1);
    return yut_work_continues(search->work, search->stage ? search->stage : stage, done);
}

/* The most finished pieces that a team can have at a moment. */
static inline int yut_finish_limit(const yut_search *search, uint32_t team, size_t moment) {
    int playing = search->tables->formations.pieces - (moment < search->length);
    return MIN(search->most_finished[team], playing);
}

/* False only if no legal game has this position at this moment. */
bool yut_could_be_reached(const yut_search *search, yut_state state, size_t moment);

/* These four fill the builder's draft, without repeats. `from` is the layer at `moment`. */
void yut_draft_start(yut_search *search);
void yut_draft_goal(yut_search *search);
void yut_draft_next(yut_search *search, const yut_layer *from, size_t moment);
void yut_draft_previous(yut_search *search, const yut_layer *from, size_t moment);

#endif
