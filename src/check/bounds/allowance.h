/* The relaxation's early plies, in which each formation carries an allowance for the other team. */
#ifndef YUT_CHECK_BOUNDS_ALLOWANCE_H
#define YUT_CHECK_BOUNDS_ALLOWANCE_H

#include "check/bounds/relaxation.h"

/* Takes a row's kept formations along a link to an early node, and raises the allowances there. */
void yut_spread_allowances(const yut_search *search, const yut_link *link, uint32_t team,
                           bool to_move);

/* Keeps each formation of an early row that has an allowance. */
void yut_keep_allowed(const yut_relaxation *relaxation, size_t row);

#endif
