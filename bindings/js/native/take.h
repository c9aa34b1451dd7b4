/* Reads the library's values from the numbers that src/codes.ts writes. */
#ifndef YUT_JS_TAKE_H
#define YUT_JS_TAKE_H

#include "host.h"

/* Past the end, this gives 0. */
int take(numbers *in);
yut_move take_move(numbers *in);

/* A counted list, in place. */
const int *take_list(numbers *in, size_t *count);

/* The caller frees these, also after an error. */
yut_status take_position(numbers *in, yut_position **position);
yut_status take_history(numbers *in, yut_history **history);

#endif
