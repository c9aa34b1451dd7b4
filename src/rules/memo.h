/* Numbers the positions of one game as a search meets them, and keeps a note on each. Which team is
 * to move makes no difference. */
#ifndef YUT_RULES_MEMO_H
#define YUT_RULES_MEMO_H

#include "base/work.h"
#include "rules/position.h"

/* What a search knows of the mover's chance. A fresh note is all zeros. */
typedef struct {
    double chance;
    float budget; /* how thoroughly it was searched */
    bool is_upper_bound;
} yut_note;

typedef struct {
    uint64_t sides[2]; /* from the mover on */
    yut_hand hand;
    yut_note note;
} yut_memo_entry;

/* Starts as {work}. */
typedef struct {
    yut_work *work;
    yut_memo_entry *entries; /* by number; they move as the memo grows */
    uint32_t *slots;
    uint32_t count, room;
} yut_memo;

/* The position's number, which is `count` before the call if the position is new. It means nothing
 * once the work has failed. */
uint32_t yut_memo_number(yut_memo *memo, const yut_position *position);

/* Starts to fetch what yut_memo_number will read, for a search that has other work meanwhile. */
void yut_memo_prefetch(const yut_memo *memo, const yut_position *position);

/* Notes the position. False if it had been noted before, or the work has failed. */
bool yut_memo_is_new(yut_memo *memo, const yut_position *position);

/* Forgets every position, and keeps the memory. */
void yut_memo_clear(yut_memo *memo);

/* Frees the memory, and leaves the memo as it started. */
void yut_memo_free(yut_memo *memo);

#endif
