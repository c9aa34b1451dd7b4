/* The lines at the head of a record, read and written. */
#ifndef YUT_TEXT_RECORD_HEADER_H
#define YUT_TEXT_RECORD_HEADER_H

#include "text/catalogue.h"
#include "text/record/typed.h"
#include "text/words.h"

/* What the lines have said so far. Start from yut_empty_heading. */
typedef struct {
    yut_game_header header;
    yut_names names;
    const yut_rules *rules;
    int teams, pieces; /* 0 until a line says */
    unsigned seen;     /* a bit for each line */
    /* A position means nothing until the rules are known, so it is read last, by this copy. */
    yut_reader at_position;
} yut_heading;

yut_heading yut_empty_heading(void);

static inline bool yut_heading_has(const yut_heading *heading, yut_span_kind line) {
    return heading->seen >> line & 1;
}

/* Reads the value of a line whose key has just been read. */
bool yut_take_header_value(yut_reader *reader, yut_span_kind line, yut_heading *heading);

/* The position that the game starts from, as if A played first. */
bool yut_heading_start(yut_reader *reader, yut_heading *heading, yut_position *start);

/* Adds one line, without its ending, or nothing if the game needs no such line. */
void yut_text_header_line(yut_text *text, yut_span_kind line, const yut_game_header *header,
                          const yut_names *names, const yut_position *start);

#endif
