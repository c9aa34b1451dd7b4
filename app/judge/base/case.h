/* One case of either puzzle, and the limits of the three test sets. */
#ifndef YUT_JUDGE_BASE_CASE_H
#define YUT_JUDGE_BASE_CASE_H

#include "system/list.h"

#include <yut/yut.h>

typedef enum { SET_SMALL, SET_LARGE, SET_DICE, SET_COUNT } test_set;

enum { MOST_CASES = 50, MOST_PIECES = 2, LONGEST_LOG = 50, MOST_STEPS = 5 };

typedef struct {
    int cases, pieces, throws; /* the most in a file, a team and a case */
} set_limits;
extern const set_limits SET_LIMITS[SET_COUNT];

/* "small", "large", "dice", then NULL. */
extern const char *const SET_NAMES[SET_COUNT + 1];

/* An answer is an int: a dice score, or 1 for YES and 0 for NO. */
typedef struct {
    char log[LONGEST_LOG + 1]; /* the steps of each throw or roll, as the digits '1' to '5' */
    int pieces;                /* a team; 0 in a dice case, which has no board either */
    yut_board board;
} puzzle_case;

typedef LIST_OF(puzzle_case) case_list;

static inline bool is_dice_case(const puzzle_case *one) {
    return one->pieces == 0;
}

static inline int steps_at(const puzzle_case *one, int index) {
    return one->log[index] - '0';
}

int log_length(const puzzle_case *one);
void remove_from_log(puzzle_case *one, int index, int count);
void insert_in_log(puzzle_case *one, int index, int steps);

/* Steps to the next log of the same length in dictionary order. False, and all 1s, after the last.
 */
bool next_log(puzzle_case *one);

/* A case whose log is `length` 1s. */
puzzle_case first_log(int pieces, int length);

/* Orders two puzzle_cases, the simpler first: by throws, pieces, then the values themselves. */
int compare_cases(const void *first, const void *second);

/* Sorts by compare_cases and drops repeats. */
void sort_cases(case_list *cases);

/* The positions that models have searched, the slower kinds counting for more. It bounds thinking
 * by a count, so that results repeat on any machine. */
extern _Thread_local uint64_t effort_spent;
enum { HASHING_EFFORT = 4, SETUP_EFFORT = 200 };

/* The library's forms. The question points into `throws`. */
yut_throw throw_of(int steps);
int steps_of(yut_throw thrown);
yut_case library_case(const puzzle_case *one, yut_throw throws[LONGEST_LOG]);
void library_rolls(const puzzle_case *one, int rolls[YUT_DICE_CONTEST_ROLLS]);

/* The best play that the library shows. `options` may be NULL. */
yut_dice_play best_dice_play(const puzzle_case *one, const yut_options *options);

/* The library's verdict on a board, with its game or its reason. The caller frees it. */
yut_verdict *explain_board(const yut_case *question);

/* The judge's cases are valid, so the library can only run out of memory. That ends the program. */
void require_library(yut_status status);

#endif
