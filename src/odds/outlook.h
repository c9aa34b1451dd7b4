/* A guess at who is ahead, from what each team could do alone and how exposed it is to captures. */
#ifndef YUT_ODDS_OUTLOOK_H
#define YUT_ODDS_OUTLOOK_H

#include "rules/formations.h"

typedef struct {
    float safe_turns;             /* to finish, on average, if nothing were ever captured */
    float risky_turns;            /* the same if stacks were captured at random */
    float menace;                 /* how much of that risk this team brings upon the other */
    float stakes[YUT_MAX_PIECES]; /* the turns that a capture of each piece's stack would cost */
    uint8_t threats[PLACES];      /* its chance of landing on each square with one throw, of 255 */
} yut_outlook;

/* One for each team; NULL if the work failed. `chances` are the throws'. */
yut_outlook *yut_outlooks_new(yut_work *work, const yut_formations *formations,
                              const float *chances);

/* The mover's chance of winning. */
float yut_outlook_guess(const yut_formations *formations, const yut_outlook *outlooks,
                        uint32_t mover, uint32_t other);

#endif
