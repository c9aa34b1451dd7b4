/* Could this board follow from these throws? yut.h states the conventions for errors and threads.
 */
#ifndef YUT_CHECK_H
#define YUT_CHECK_H

#include <yut/rules.h>

enum { YUT_MAX_THROWS = 10000 };

/* The pieces that stand on squares, by team and in any order. A stack of two is listed twice. */
typedef struct yut_board {
    int count[2];
    int squares[2][YUT_MAX_PIECES];
} yut_board;

/* The board is the one at the end of the log, when the next throw is due or the game is over. The
 * log may hold what yut_rules_allow, and YUT_FORGOTTEN for any throw that the sticks can show. */
typedef struct yut_case {
    int pieces; /* a team */
    size_t throw_count;
    const yut_throw *throws; /* in the order thrown; may be NULL if there are none */
    yut_board board;
} yut_case;

typedef enum yut_reason {
    YUT_REASON_NONE = 0, /* the board is possible */
    YUT_REASON_SHARED_SQUARE = 1,
    YUT_REASON_GAME_OVER = 2, /* every line of play ends before the throws do */
    YUT_REASON_UNREACHABLE = 3
} yut_reason;

/* Keeps move tables from one case to the next. Use one for each thread. */
typedef struct yut_checker yut_checker;
typedef struct yut_verdict yut_verdict;

/* max_memory defaults to 2 GB. It is 4 GB under rules with a bank, and for replaying a game that
 * only the sweep could find. Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_checker_new(const yut_rules *rules, const yut_options *options,
                                   yut_checker **checker);
YUT_API void yut_checker_free(yut_checker *checker);

/* Decides a case exactly. The checker stays usable after an error.
 * Errors: YUT_ERROR_ARGUMENT for pieces, throws or squares out of range; YUT_ERROR_MEMORY;
 * YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_check(yut_checker *checker, const yut_case *question, bool *possible);

/* The same, with a game for a YES, and a reason, nearest boards and other rules for a NO.
 * Errors: as yut_check. */
YUT_API yut_status yut_check_explain(yut_checker *checker, const yut_case *question,
                                     yut_verdict **verdict);
YUT_API void yut_verdict_free(yut_verdict *verdict);

/* The rest cannot fail, and their arrays last as long as the verdict. */
YUT_API const yut_rules *yut_verdict_rules(const yut_verdict *verdict);
YUT_API yut_reason yut_verdict_reason(const yut_verdict *verdict);

/* One possible game; none for a NO. Its throws are the log with each YUT_FORGOTTEN filled in, and
 * its moves are in the order played. To replay it, make the next throw whenever
 * yut_position_throw_due, and otherwise play the next move. */
YUT_API const yut_throw *yut_verdict_throws(const yut_verdict *verdict, size_t *count);
YUT_API const yut_move *yut_verdict_moves(const yut_verdict *verdict, size_t *count);

/* A few boards that the throws can reach, closest first; none for a YES. */
YUT_API const yut_board *yut_verdict_nearest(const yut_verdict *verdict, size_t *count);

/* False when a nearer board than one of those may exist. */
YUT_API bool yut_verdict_nearest_exact(const yut_verdict *verdict);

/* Rule sets, one choice away from the checker's, under which a game was found; none for a YES. The
 * effort is bounded, so one that is not listed may allow the board too. */
YUT_API const yut_rules *const *yut_verdict_other_rules(const yut_verdict *verdict, size_t *count);

#endif
