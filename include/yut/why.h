/* Why the best move is better than another, as figures that yut_describe_why puts in words. yut.h
 * states the conventions for errors and threads. */
#ifndef YUT_WHY_H
#define YUT_WHY_H

#include <yut/odds.h>

/* What stands out between the two moves. */
typedef enum yut_why_kind {
    YUT_WHY_NOTHING = 0, /* or they are equal within yut_odds_error */
    YUT_WHY_WINS = 1,    /* the best move is sure to win */
    YUT_WHY_DANGER = 2,  /* the next team's capturing throws make most of the difference */
    YUT_WHY_CAPTURE = 3, /* it sets another team further back */
    YUT_WHY_STEPS = 4,   /* it leaves fewer steps to go */
    YUT_WHY_THROW = 5    /* its capture earns a throw, where the other move passes the turn */
} yut_why_kind;

/* What a move leads to. Steps are those of a piece that stops on no more corners, and a stack's
 * count once. */
typedef struct yut_outlook {
    yut_plan plan;      /* the move, then the best use of the rest of the bank */
    int steps_left;     /* for the mover's pieces, after that */
    int steps_taken;    /* from the pieces that it captures */
    size_t reply_count; /* 0 unless the turn then passes */
    yut_reply replies[YUT_MAX_REPLIES];
} yut_outlook;

typedef struct yut_why {
    yut_why_kind kind;
    yut_team next; /* the team that replies */
    yut_outlook best, other;
} yut_why;

/* Compares the best move with `other`, or with the best move that ends differently if that is NULL.
 * With no choice to make, the kind is YUT_WHY_NOTHING.
 * Errors: YUT_ERROR_ILLEGAL if `other` is not legal; as yut_odds_rank. */
YUT_API yut_status yut_odds_why(const yut_odds *odds, const yut_position *position,
                                const yut_move *other, yut_why *why);

#endif
