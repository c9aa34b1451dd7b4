/* Writers of what the readers read. */
#ifndef YUT_TEXT_WRITE_H
#define YUT_TEXT_WRITE_H

#include "text/catalogue.h"

void yut_text_string(yut_text *text, const char *string);
void yut_text_place(yut_text *text, int place);
void yut_text_move(yut_text *text, const yut_position *position, const yut_move *move);
void yut_text_position(yut_text *text, const yut_position *position);

#endif
