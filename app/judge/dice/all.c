/* A position's row holds its best score for every way that the rolls left can fall. The rows for
 * the last five rolls are shared by all inputs, and each answer is the best of a few rows. */
#include "judge/dice/all.h"

#include "judge/base/key_set.h"

enum { HALF = DICE_ROLLS / 2, DEAD_END = -10000 };
static const size_t ROW_LENGTHS[HALF + 1] = {1, 5, 25, 125, 625, 3125};

typedef struct {
    const dice_rules *rules;
    bool keeps_order;
    key_set known[HALF + 1]; /* by the number of rolls left */
    LIST_OF(int16_t *) rows[HALF + 1];
} tables;

static void raise_row(int16_t *restrict best, const int16_t *restrict row, size_t length,
                      int points) {
    for (size_t i = 0; i < length; i++) {
        int16_t score = (int16_t)(row[i] + points);
        best[i] = (int16_t)MAX(best[i], score);
    }
}

static const int16_t *row_of(tables *t, dice_state state, int left) {
    size_t number =
        key_set_number(&t->known[left], t->keeps_order ? ordered_key(&state) : sorted_key(&state));
    if (number < t->rows[left].count) return t->rows[left].items[number];
    int16_t *row = allocate(ROW_LENGTHS[left], sizeof *row);
    APPEND(&t->rows[left], row);
    for (size_t i = 0; left && i < ROW_LENGTHS[left]; i++) row[i] = DEAD_END;
    for (int roll = 1; left && roll <= MOST_STEPS; roll++) {
        dice_choice choices[YUT_DICE_CONTEST_PIECES];
        size_t length = ROW_LENGTHS[left - 1];
        for (int i = 0, count = dice_choices(t->rules, &state, roll, false, choices); i < count;
             i++)
            raise_row(row + (size_t)(roll - 1) * length, row_of(t, choices[i].next, left - 1),
                      length, choices[i].points);
    }
    return row;
}

/* Plays every line of the first five rolls. `prefix` numbers the rolls so far. */
static void play_first_half(tables *t, int16_t *answers, dice_state state, int turn, size_t prefix,
                            int score) {
    size_t length = ROW_LENGTHS[HALF];
    if (turn == HALF) raise_row(answers + prefix * length, row_of(t, state, HALF), length, score);
    for (int roll = 1; turn < HALF && roll <= MOST_STEPS; roll++) {
        dice_choice choices[YUT_DICE_CONTEST_PIECES];
        for (int i = 0, count = dice_choices(t->rules, &state, roll, !turn, choices); i < count;
             i++)
            play_first_half(t, answers, choices[i].next, turn + 1,
                            prefix * MOST_STEPS + (size_t)(roll - 1), score + choices[i].points);
    }
}

bool dice_can_sweep(const dice_rules *rules) {
    return rules->rolls == DICE_ROLLS && !(rules->details & COUNTS_DEAD_ENDS) &&
           !dice_search_remembers(rules);
}

int16_t *dice_all_answers(const dice_rules *rules) {
    tables t = {rules, dice_order_matters(rules)};
    int16_t *answers = allocate(YUT_DICE_ALL_COUNT, sizeof *answers);
    play_first_half(&t, answers, (dice_state){0}, 0, 0, 0);
    for (int left = 0; left <= HALF; left++) {
        for (size_t i = 0; i < t.rows[left].count; i++) free(t.rows[left].items[i]);
        free(t.rows[left].items);
        key_set_free(&t.known[left]);
    }
    return answers;
}

puzzle_case dice_case_at(size_t index) {
    puzzle_case one = {0};
    for (int i = 0; i < DICE_ROLLS; i++, index /= MOST_STEPS)
        insert_in_log(&one, 0, 1 + (int)(index % MOST_STEPS));
    return one;
}
