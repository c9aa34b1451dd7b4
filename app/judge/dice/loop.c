/* The loop over the pieces, with the faults that learners give it. */
#include "judge/dice/rules.h"

/* Added to the place of a finished piece that still blocks it. */
enum { GHOST = 64 };

static bool has_finished(int place) {
    return place == GOAL || place >= GHOST;
}

static bool is_tried(const dice_rules *rules, const dice_state *state, int piece,
                     bool is_first_roll) {
    if (rules->details & FIRST_IS_FIXED && is_first_roll) return !piece;
    return rules->details & ANY_ENTERS || !piece || state->at[piece] != YUT_DICE_START ||
           state->at[piece - 1] != YUT_DICE_START;
}

/* The pieces as the check for a collision sees them. Those that it misses stand with the mover. */
static dice_state seen_by(const dice_rules *rules, const dice_state *state, int piece) {
    dice_state seen;
    int own = has_finished(state->at[piece]) ? GOAL : state->at[piece];
    bool has_stopped = false;
    for (int i = 0; i < YUT_DICE_CONTEST_PIECES; i++) {
        bool is_missed = has_stopped || i == piece || i + 1 == rules->unseen_piece;
        seen.at[i] = (uint8_t)(is_missed ? own : state->at[i] % GHOST);
        has_stopped |= i == piece ? rules->has[LATER_PIECES_UNSEEN]
                                  : rules->has[UNSEEN_AFTER_FINISHED] && has_finished(state->at[i]);
    }
    return seen;
}

static bool stops_at(const dice_rules *rules, int place) {
    return rules->has[STOPS_AT_UNMOVABLE_PIECE] ||
           rules->has[has_finished(place) ? STOPS_AT_FINISHED_PIECE : STOPS_AT_BLOCKED_PIECE];
}

int dice_choices(const dice_rules *rules, const dice_state *state, int roll, bool is_first_roll,
                 dice_choice choices[YUT_DICE_CONTEST_PIECES]) {
    int count = 0;
    for (int piece = 0; piece < rules->pieces; piece++) {
        if (!is_tried(rules, state, piece, is_first_roll)) continue;
        dice_state seen = seen_by(rules, state, piece);
        int from = state->at[piece], points = dice_move(rules, &seen, piece, roll),
            to = seen.at[piece];
        if (points == ILLEGAL_MOVE && stops_at(rules, from)) break;
        if (points == ILLEGAL_MOVE) continue;
        choices[count] = (dice_choice){*state, piece, points};
        choices[count++].next.at[piece] =
            (uint8_t)(to == GOAL && rules->has[FINISHED_PIECE_BLOCKS] ? from | GHOST : to);
        if (to == GOAL && rules->has[STOPS_AFTER_FINISHING]) break;
    }
    return count;
}

bool dice_order_matters(const dice_rules *rules) {
    for (mistake_kind kind = STOPS_AT_BLOCKED_PIECE; kind <= PIECE_UNSEEN; kind++)
        if (rules->has[kind]) return true;
    return false;
}
