/* The dice puzzle's rules with mistakes in them. */
#ifndef YUT_JUDGE_DICE_RULES_H
#define YUT_JUDGE_DICE_RULES_H

#include "judge/dice/layout.h"
#include "judge/mistakes/slip.h"

/* A place is a square, or one inner lane's own copy of a square that the lanes share. LINGERING
 * is Goal for a piece that has not been marked as finished. */
enum {
    LINGERING = DICE_SQUARES + INNER_LANES * SHARED_SQUARES,
    DICE_PLACES,
    DICE_ROLLS = YUT_DICE_CONTEST_ROLLS,
    NEVER_TAKEN = DICE_PLACES,
    ILLEGAL_MOVE = -1
};

typedef struct {
    uint8_t to[DICE_PLACES][MOST_STEPS];
    uint8_t gain[DICE_PLACES][MOST_STEPS];      /* what that move scores */
    uint64_t blockers[DICE_PLACES][MOST_STEPS]; /* a piece on these places stops that move */
    uint8_t square[DICE_PLACES], lane[DICE_PLACES], points[DICE_PLACES];
    uint8_t cell[DICE_PLACES]; /* the mark that a piece there sets, unless it is NEVER_TAKEN */
    bool has[MISTAKE_KINDS];
    int details; /* of all its mistakes */
    int pieces, rolls, most_points;
    int unseen_piece;    /* from 1, or 0 for none */
    int blocked_by_mark; /* for OCCUPANCY_BY_LABEL */
    unrestored occupancy;
    pruning prunes;
} dice_rules;

typedef struct {
    uint8_t at[YUT_DICE_CONTEST_PIECES];
} dice_state;

mistake_list list_dice_mistakes(void);

/* With no mistakes, these are the right rules. */
dice_rules make_dice_rules(const mistake *mistakes, int count);

/* A move from a place, as a slip sees it. */
seen_move see_dice_move(const dice_rules *rules, int from, int roll);

static inline uint64_t places_taken(const dice_state *state) {
    return bit(state->at[0]) | bit(state->at[1]) | bit(state->at[2]) | bit(state->at[3]);
}

/* Plays a roll with a piece, and returns its points or ILLEGAL_MOVE. */
static inline int dice_move(const dice_rules *rules, dice_state *state, int piece, int roll) {
    int from = state->at[piece], to = rules->to[from][roll - 1];
    if (from == GOAL) return rules->has[FINISHED_PIECE_PASSES] ? 0 : ILLEGAL_MOVE;
    if (rules->blockers[from][roll - 1] & places_taken(state))
        return rules->has[BLOCKED_MOVE_PASSES] ? 0 : ILLEGAL_MOVE;
    state->at[piece] = (uint8_t)to;
    return rules->gain[from][roll - 1];
}

typedef struct {
    dice_state next;
    int piece, points;
} dice_choice;

/* The moves that a loop over the pieces tries, in its order. Returns how many. */
int dice_choices(const dice_rules *rules, const dice_state *state, int roll, bool is_first_roll,
                 dice_choice choices[YUT_DICE_CONTEST_PIECES]);

/* Whether it matters which piece is which. */
bool dice_order_matters(const dice_rules *rules);

uint32_t ordered_key(const dice_state *state);

/* The same for every order of the pieces. */
uint32_t sorted_key(const dice_state *state);

/* The best score. `plan`, which may be NULL, gets the piece, from 0, that moved at each roll. */
int dice_answer(const dice_rules *rules, const puzzle_case *one, int *plan);

/* Whether that is the best score. It is quicker than finding the score. */
bool dice_answers(const dice_rules *rules, const puzzle_case *one, int score);

/* How many of a plan's moves the search ever tries. */
int dice_moves_tried(const dice_rules *rules, const puzzle_case *one, const int *plan);

/* Whether the moves that the search tries depend on more than where the pieces stand. */
bool dice_search_remembers(const dice_rules *rules);

#endif
