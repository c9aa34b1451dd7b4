/* Chances from a table, which holds only the starts of turns. A position in mid-turn is valued by
 * searching the rest of the turn. */
#ifndef YUT_ODDS_LOOK_UP_H
#define YUT_ODDS_LOOK_UP_H

#include "odds/source.h"
#include "odds/sure_win.h"

typedef struct {
    const yut_odds *odds;
    yut_work *work;
    float budget; /* see look_up.c */
    yut_memo memo;
    yut_prover prover;
    uint8_t *checked; /* see yut_table_look_up */
} yut_look_up;

/* A thorough look-up is within the table's stated error, and any other is only close. A failure,
 * here or later, is left in the work's status. */
void yut_look_up_start(yut_look_up *look, const yut_odds *odds, bool is_thorough, yut_work *work);

/* Frees its memory. */
void yut_look_up_end(yut_look_up *look);

/* Stores both teams' chances in a position of the table's game. */
void yut_look_up_wins(yut_look_up *look, const yut_position *position, double wins[YUT_MAX_TEAMS]);

#endif
