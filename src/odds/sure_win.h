/* Proves that the mover wins in this turn, whatever the sticks show. */
#ifndef YUT_ODDS_SURE_WIN_H
#define YUT_ODDS_SURE_WIN_H

#include "rules/memo.h"

typedef struct {
    yut_memo verdicts;
    uint8_t steps_home[ALL_PLACES]; /* by the shortest way forwards, once they are needed */
    uint64_t allowance;             /* how many more positions may be searched */
} yut_prover;

/* Starts with no limit to its allowance. A failure is left in the work's status. */
void yut_prover_init(yut_prover *prover, yut_work *work);

/* Frees its memory. */
void yut_prover_free(yut_prover *prover);

/* For a live position, always of the same game. Once the allowance is spent, it knows only what has
 * been proved before. */
bool yut_wins_for_sure(yut_prover *prover, const yut_position *position);

/* Whether the bank would win on an otherwise empty board, which is far quicker to find out. If so
 * it wins here too, since the throws still to come can be left unspent. */
bool yut_bank_wins_alone(yut_prover *prover, const yut_position *position);

#endif
