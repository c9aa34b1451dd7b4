/* Could this board follow from these throws? yut.h states the conventions for errors and threads.
 */
#ifndef YUT_CHECK_H
#define YUT_CHECK_H

#include <yut/rules.h>

enum { YUT_MAX_THROWS = 10000 };

/* The pieces that stand on squares, by team and in any order. A stack of two is listed twice.
 * A board does not show what they remember. */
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

/* Why a board is impossible. If several hold, it is the first of them. */
typedef enum yut_reason {
    YUT_REASON_NONE = 0,          /* the board is possible */
    YUT_REASON_SHARED_SQUARE = 1, /* both teams stand on one square */
    YUT_REASON_GAME_OVER = 2,     /* every line of play ends before the throws do */
    YUT_REASON_UNREACHABLE = 3    /* some game lasts, but none ends on this board */
} yut_reason;

/* Keeps move tables from one case to the next. Use one for each thread. Once a case has proved hard
 * enough that it may take minutes, its progress is reported under the stage "stage.slow". */
typedef struct yut_checker yut_checker;

/* An answer with its explanation. */
typedef struct yut_verdict yut_verdict;

/* Makes a checker for one rule set. max_memory defaults to 2 GB. It is 4 GB under rules with a
 * bank or memories, and for replaying a game that only the sweep could find.
 * Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_checker_new(const yut_rules *rules, const yut_options *options,
                                   yut_checker **checker);

/* Frees a checker, which may be NULL. Its verdicts stay valid. */
YUT_API void yut_checker_free(yut_checker *checker);

/* Decides a case exactly. The checker stays usable after an error.
 * Errors: YUT_ERROR_ARGUMENT for pieces, throws or squares out of range; YUT_ERROR_MEMORY;
 * YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_check(yut_checker *checker, const yut_case *question, bool *possible);

/* Decides `count` cases as yut_check does, and stores each one's answer in `possible`. It is faster
 * for many small cases, which it shares among the threads unless max_memory is set. `answered` gets
 * the number of cases before the first that failed, or `count`. Errors: as yut_check. */
YUT_API yut_status yut_check_many(yut_checker *checker, const yut_case *questions, size_t count,
                                  bool *possible, size_t *answered);

/* Decides a case and explains the answer: with a game for a YES, and with a reason, the nearest
 * boards and other rules for a NO. Errors: as yut_check. */
YUT_API yut_status yut_check_explain(yut_checker *checker, const yut_case *question,
                                     yut_verdict **verdict);

/* Frees a verdict, which may be NULL, and with it the arrays that the functions below return. */
YUT_API void yut_verdict_free(yut_verdict *verdict);

/* The rules that the case was checked under. Cannot fail. */
YUT_API const yut_rules *yut_verdict_rules(const yut_verdict *verdict);

/* Why the board is impossible, or YUT_REASON_NONE for a YES. Cannot fail. */
YUT_API yut_reason yut_verdict_reason(const yut_verdict *verdict);

/* The throws of one game that ends on the board: the log, with each YUT_FORGOTTEN filled in. There
 * are none for a NO. Cannot fail. */
YUT_API const yut_throw *yut_verdict_throws(const yut_verdict *verdict, size_t *count);

/* The moves of that game, in the order played. To replay it, make the next throw whenever
 * yut_position_throw_due, and otherwise play the next move. Cannot fail. */
YUT_API const yut_move *yut_verdict_moves(const yut_verdict *verdict, size_t *count);

/* A few boards that the throws can reach, closest first; none for a YES. Cannot fail. */
YUT_API const yut_board *yut_verdict_nearest(const yut_verdict *verdict, size_t *count);

/* False when a nearer board than one of yut_verdict_nearest's may exist. Cannot fail. */
YUT_API bool yut_verdict_nearest_exact(const yut_verdict *verdict);

/* Rule sets, one key away from the checker's, under which a game was found; none for a YES. The
 * effort is bounded, so one that is not listed may allow the board too. Cannot fail. */
YUT_API const yut_rules *const *yut_verdict_other_rules(const yut_verdict *verdict, size_t *count);

#endif
