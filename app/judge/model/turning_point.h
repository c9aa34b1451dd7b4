/* The move at which a mistake first changes a game. */
#ifndef YUT_JUDGE_MODEL_TURNING_POINT_H
#define YUT_JUDGE_MODEL_TURNING_POINT_H

#include "judge/model/model.h"

/* A line of play whose last move is the one that matters. It is the right play's start if the
 * mistake loses that play, and otherwise the start of a play that only the mistake allows. */
typedef struct {
    int length; /* 0 if no single move is to blame, as with a wrong comparison or memo */
    bool is_right_play;
    int pieces[LONGEST_LOG]; /* which one makes each move, from 0 */
    int starts[LONGEST_LOG]; /* the place that it starts from */
} turning_point;

/* Where a model that answers the case wrongly first parts from the rules. */
turning_point find_turning_point(const model *wrong, const puzzle_case *one);

/* For a log that no game lasts through: the first throw after some game's end. */
turning_point first_throw_too_many(const puzzle_case *one);

/* Whether this mistake alone would change that move. */
bool causes_turn(test_set set, const mistake *suspect, const puzzle_case *one,
                 const turning_point *point);

#endif
