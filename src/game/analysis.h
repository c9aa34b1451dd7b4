/* What reviews and matches share in judging a move. */
#ifndef YUT_GAME_ANALYSIS_H
#define YUT_GAME_ANALYSIS_H

#include <yut/analysis.h>

yut_grade yut_grade_of(const yut_odds *odds, double cost);

/* The entry of a legal move in the ranking of them all. */
const yut_choice *yut_choice_of(const yut_choice *ranked, const yut_move *move);

#endif
