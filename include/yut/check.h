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

typedef struct yut_case {
    int pieces; /* a team */
    size_t throw_count;
    const yut_throw *throws; /* may be NULL if there are none */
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

/* max_memory defaults to 2 GB, and to 4 GB for replaying a game that only the sweep could find.
 * Errors: YUT_ERROR_ARGUMENT, YUT_ERROR_MEMORY. */
YUT_API yut_status yut_checker_new(const yut_rules *rules, const yut_options *options,
                                   yut_checker **checker);
YUT_API void yut_checker_free(yut_checker *checker);

/* Decides a case exactly. The checker stays usable after an error.
 * Errors: YUT_ERROR_ARGUMENT for pieces, throws or squares out of range; YUT_ERROR_MEMORY;
 * YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_check(yut_checker *checker, const yut_case *question, bool *possible);

/* The same, with a game for a YES and a reason and nearest boards for a NO. Errors: as yut_check.
 */
YUT_API yut_status yut_check_explain(yut_checker *checker, const yut_case *question,
                                     yut_verdict **verdict);
YUT_API void yut_verdict_free(yut_verdict *verdict);

/* The rest cannot fail, and their arrays last as long as the verdict. */
YUT_API yut_reason yut_verdict_reason(const yut_verdict *verdict);

/* One possible game; none for a NO. */
YUT_API const yut_move *yut_verdict_moves(const yut_verdict *verdict, size_t *count);

/* A few boards that the throws can reach, closest first; none for a YES. */
YUT_API const yut_board *yut_verdict_nearest(const yut_verdict *verdict, size_t *count);

/* False when a nearer board than one of those may exist. */
YUT_API bool yut_verdict_nearest_exact(const yut_verdict *verdict);

#endif
