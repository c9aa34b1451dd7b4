/* Solving the board check under rules with mistakes in them. */
#ifndef YUT_JUDGE_BOARD_SEARCH_H
#define YUT_JUDGE_BOARD_SEARCH_H

#include "judge/board/rules.h"

/* The answer. For a YES, `line`, which may be NULL, gets the slot that moved at each throw. */
bool board_answer(const board_rules *rules, const puzzle_case *one, int *line);

typedef struct {
    uint32_t key; /* the board as these rules compare it */
    yut_board board;
} board_ending;

/* Where a case's log can end, whatever its board. The caller frees the items. */
typedef LIST_OF(board_ending) board_endings;
board_endings find_endings(const board_rules *rules, const puzzle_case *one);

/* The answer for that log and any board. */
bool endings_accept(const board_rules *rules, const board_endings *endings, const yut_board *board);

/* The moves of every line of play through the log, whatever its board. The caller frees the items.
 */
move_list playable_board_moves(const board_rules *rules, const puzzle_case *one);

/* Whether it tells apart any two boards that differ, and no others. */
bool compares_exactly(const board_rules *rules);

/* The positions that a memoised search of the whole log visits. */
size_t count_positions(const puzzle_case *one);

#endif
