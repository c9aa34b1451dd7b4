/* A record as it was typed, so that saving changes only what has changed. Each part that means
 * something is a span. What lies between spans, such as spaces and comments, is always kept. */
#ifndef YUT_TEXT_RECORD_TYPED_H
#define YUT_TEXT_RECORD_TYPED_H

#include "game/game.h"

#include <yut/record.h>

/* The header's lines, in the order that they are written, and then the parts of a turn's line. */
typedef enum {
    VERSION_LINE,
    DATE_LINE,
    RULES_LINE,
    TEAMS_LINE,
    PIECES_LINE,
    FLAT_LINE,
    SEED_LINE,
    PLAYERS_LINE,
    NAMES_LINE,
    POSITION_LINE,
    HEADER_LINES,
    LINE_NUMBER = HEADER_LINES, /* what comes before the label, which may be nothing */
    TEAM_LABEL,
    EVENT
} yut_span_kind;

typedef struct {
    uint32_t start, end; /* offsets in the text */
    uint32_t events;     /* a part of a turn's line stands only while so many events do */
    uint8_t kind, team;
} yut_span;

/* The spans are in order, and the text follows them. */
struct yut_typed {
    yut_game_header header;
    yut_names names;
    size_t size, span_count;
    yut_span spans[];
};

static inline const char *yut_typed_text(const yut_typed *typed) {
    return (const char *)(typed->spans + typed->span_count);
}

/* Each header line's key in English, then each in Korean. */
extern const char *const yut_header_keys[2 * HEADER_LINES];

#endif
