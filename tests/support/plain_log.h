/* The board check under any rule set, in the plainest way. It asks the library only which value
 * each key of a rule set has. */
#ifndef YUT_TESTS_PLAIN_LOG_H
#define YUT_TESTS_PLAIN_LOG_H

#include "support/plain_yut.h"

enum { LOG_KINDS = YUT_BACKDO + 1, LOG_MOVES = 2 * LOG_KINDS * YUT_MAX_PIECES };

/* A game in mid-turn. It has no padding, so equal ones have equal bytes. */
typedef struct {
    plain_game game;
    uint16_t bank[LOG_KINDS], owed;
} log_state;

typedef struct {
    yut_move move; /* without joined, flags and victim */
    log_state after;
} log_move;

log_state log_start(int pieces);
bool log_is_over(const log_state *state);
bool log_throw_due(const yut_rules *rules, const log_state *state);
log_state log_after_throw(const yut_rules *rules, log_state state, yut_throw thrown);

/* Stores the legal moves and returns how many; one may be listed more than once. */
int log_moves(const yut_rules *rules, const log_state *state, log_move moves[LOG_MOVES]);

/* Every game that the case's log can end on. */
plain_games log_endings(const yut_rules *rules, const yut_case *question);
bool log_check(const yut_rules *rules, const yut_case *question);

/* Whether the throws fill in the case's log, and with the moves are a legal game to its board. */
bool log_replays(const yut_rules *rules, const yut_case *question, const yut_throw *throws,
                 const yut_move *moves, size_t move_count);

#endif
