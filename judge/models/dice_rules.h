/* The dice puzzle's rules with mistakes in them. */
#ifndef YUT_MODELS_DICE_RULES_H
#define YUT_MODELS_DICE_RULES_H

#include "judge/models/mistake.h"

/* A place is a square, or one inner lane's own copy of a square that the lanes share. */
enum {
    DICE_SQUARES = YUT_DICE_GOAL + 1,
    INNER_LANES = 3,
    SHARED_SQUARES = 4,
    DICE_PLACES = DICE_SQUARES + INNER_LANES * SHARED_SQUARES,
    DICE_ROLLS = YUT_DICE_CONTEST_ROLLS,
    NEVER_TAKEN = DICE_PLACES,
    ILLEGAL_MOVE = -1
};

typedef struct {
    uint8_t to[DICE_PLACES][MOST_STEPS];
    uint8_t square[DICE_PLACES], points[DICE_PLACES];
    uint8_t cell[DICE_PLACES]; /* pieces collide when this is equal, unless it is NEVER_TAKEN */
    uint64_t kinds;            /* a bit for each mistake_kind present */
    int pieces, most_points;
    uint64_t blocks_itself; /* a bit for each cell where a piece that comes round to it does */
    unrestored occupancy;
    pruning prunes;
} dice_rules;

typedef struct {
    uint8_t at[YUT_DICE_CONTEST_PIECES];
} dice_state;

static inline bool dice_has(const dice_rules *rules, mistake_kind kind) {
    return rules->kinds & bit(kind);
}

mistake_list list_dice_mistakes(void);

/* With no mistakes, these are the right rules. */
dice_rules make_dice_rules(const mistake *mistakes, int count);

/* Plays a roll with a piece, and returns its points or ILLEGAL_MOVE. */
static inline int dice_move(const dice_rules *rules, dice_state *state, int piece, int roll) {
    int from = state->at[piece], to = rules->to[from][roll - 1], cell = rules->cell[to];
    if (from == YUT_DICE_GOAL) return dice_has(rules, FINISHED_PIECE_PASSES) ? 0 : ILLEGAL_MOVE;
    int standing = rules->blocks_itself & bit(cell) ? 0 : -(rules->cell[from] == cell);
    for (int i = 0; i < YUT_DICE_CONTEST_PIECES; i++) standing += rules->cell[state->at[i]] == cell;
    if (standing && cell != NEVER_TAKEN)
        return dice_has(rules, BLOCKED_MOVE_PASSES) ? 0 : ILLEGAL_MOVE;
    state->at[piece] = (uint8_t)to;
    return rules->points[to];
}

/* The best score. `plan`, which may be NULL, gets the piece, from 0, that moved at each roll. */
int dice_answer(const dice_rules *rules, const puzzle_case *one, int *plan);

/* Whether the answer depends on the order of the search, and not on the rules alone. */
bool dice_search_is_faulty(const dice_rules *rules);

#endif
