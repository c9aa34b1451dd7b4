/* What a search has noted about positions of one game. Which team is to move makes no difference.
 */
#ifndef YUT_RULES_MEMO_H
#define YUT_RULES_MEMO_H

#include "base/work.h"
#include "rules/position.h"

typedef struct {
    double value;
    float reach; /* how thoroughly it was searched; 0 in a fresh note */
    uint32_t number; /* for a search that keeps more of its own; 0 in a fresh note */
} yut_note;

typedef struct {
    uint64_t sides[2]; /* from the mover on */
    yut_hand hand;     /* TURN_OVER in an empty slot */
    yut_note note;
} yut_memo_entry;

/* Starts as {work}. */
typedef struct {
    yut_work *work;
    yut_memo_entry *slots;
    size_t count, mask;
} yut_memo;

/* The position's note, which lasts until the next call; NULL if the work has failed. */
yut_note *yut_memo_note(yut_memo *memo, const yut_position *position);

/* Notes the position. False if it had been noted before, or the work has failed. */
bool yut_memo_is_new(yut_memo *memo, const yut_position *position);

/* Forgets every position, and keeps the memory. */
void yut_memo_clear(yut_memo *memo);

void yut_memo_free(yut_memo *memo);

#endif
