/* Reads the library's values from the numbers and the text that JavaScript passes. */
#ifndef YUT_JS_TAKE_H
#define YUT_JS_TAKE_H

#include "host.h"

/* The next number; past the end, 0. */
int take(numbers *in);

/* Only its thrown, from and to are set. */
yut_move take_move(numbers *in);

/* A counted list, in place. */
const int *take_list(numbers *in, size_t *count);

/* Reads what src/setup.ts writes. The caller frees it, also after an error. For parts that the
 * rules forbid, it adds their "fault". */
yut_status take_position(numbers *in, yut_position **position);

/* Names that each end with a NUL. Those of the other teams become NULL. */
void take_names(const text *in, const char *names[YUT_MAX_TEAMS]);

/* JavaScript encodes the text, so it is always valid UTF-8. */
yut_status start_reading(const text *in, yut_reader **reader);

/* Frees a reader whose last status was `status`. Bad input adds "error", and is no failure. */
yut_status finish_reading(yut_reader *reader, yut_status status);

#endif
