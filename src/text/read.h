/* Readers of what fills the rest of a line, from its first word on. Each records an error and
 * returns false if the line means nothing. */
#ifndef YUT_TEXT_READ_H
#define YUT_TEXT_READ_H

#include "rules/position.h"
#include "text/words.h"

bool yut_rules_on_line(yut_reader *reader, yut_word word, const yut_rules **rules);
bool yut_position_on_line(yut_reader *reader, yut_word word, const yut_rules *rules,
                          yut_position *position);

#endif
