/* A plain search of a whole turn. */
#include "support/plain_turn.h"

#include "support/plain_odds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* So many Yuts and Mos take a piece home from anywhere, with one to spare. */
enum { FREE_THROWS_A_PIECE = 7 };

/* A state's value is kept until another needs its slot. */
typedef struct {
    log_state state;
    double win;
} note;

typedef struct {
    const yut_odds *odds;
    note *notes;
    size_t count;
    int winning_bank; /* so many Yuts and Mos count as a win */
} search;

static double value_of(const search *turn, log_state state);

static double after_throws(const search *turn, log_state state) {
    const yut_rules *rules = yut_odds_rules(turn->odds);
    double p = yut_odds_flat(turn->odds), q = 1 - p, win = 0;
    double marked = yut_rules_has(rules, YUT_RULE_BACKDO) * p * q * q * q;
    double chances[LOG_KINDS] = {4 * p * q * q * q - marked,
                                 6 * p * p * q * q,
                                 4 * p * p * p * q,
                                 p * p * p * p,
                                 q * q * q * q,
                                 marked};
    for (int kind = 0; kind < LOG_KINDS; kind++)
        if (chances[kind] > 0)
            win += chances[kind] * value_of(turn, log_after_throw(rules, state, (yut_throw)kind));
    return win;
}

static double searched(const search *turn, log_state state) {
    const yut_rules *rules = yut_odds_rules(turn->odds);
    log_move moves[LOG_MOVES];
    double best = 0;
    if (log_is_over(&state)) return 1;
    if (state.game.turn) return 1 - stored_chance(turn->odds, state.game);
    if (state.bank[YUT_YUT] + state.bank[YUT_MO] >= turn->winning_bank) return 1;
    if (log_throw_due(rules, &state)) return after_throws(turn, state);
    for (int i = log_moves(rules, &state, moves); i-- && best < 1;)
        best = fmax(best, value_of(turn, moves[i].after));
    return best;
}

static double value_of(const search *turn, log_state state) {
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof state; i++) hash = hash * 1000003 + ((uint8_t *)&state)[i];
    note *slot = &turn->notes[(hash ^ hash >> 15) % turn->count];
    if (memcmp(&slot->state, &state, sizeof state) != 0)
        *slot = (note){state, searched(turn, state)};
    return slot->win;
}

/* A bank that wins for sure, or one too rare to matter. */
static int winning_bank(const yut_odds *odds) {
    double flat = yut_odds_flat(odds), again = pow(flat, 4) + pow(1 - flat, 4);
    return (int)fmin(FREE_THROWS_A_PIECE * yut_odds_pieces(odds), ceil(log(1e-7) / log(again)));
}

double plain_turn(const yut_odds *odds, plain_game game) {
    size_t count = (size_t)1 << (6 + 5 * game.pieces);
    search turn = {odds, calloc(count, sizeof(note)), count, winning_bank(odds)};
    if (!turn.notes) abort();
    double win = value_of(&turn, (log_state){game, .owed = 1});
    free(turn.notes);
    return win;
}
