/* Reads the library's values from the numbers that src/codes.ts writes. */
#include "take.h"

_Static_assert(sizeof(yut_throw) == sizeof(int), "lists of throws are read in place");

int take(numbers *in) {
    return in->taken < in->size ? in->at[in->taken++] : 0;
}

yut_move take_move(numbers *in) {
    yut_move move = {.thrown = (yut_throw)take(in)};
    move.from = take(in);
    move.to = take(in);
    return move;
}

const int *take_list(numbers *in, size_t *count) {
    size_t stated = (size_t)take(in), left = in->size - in->taken;
    *count = stated < left ? stated : left;
    in->taken += *count;
    return in->at + in->taken - *count;
}

yut_status take_position(numbers *in, yut_position **position) {
    const yut_rules *rules = yut_rules_at((size_t)take(in));
    yut_team turn = (yut_team)take(in);
    int owed = take(in);
    size_t pieces, others, held;
    const int *a = take_list(in, &pieces), *b = take_list(in, &others);
    const yut_throw *bank = (const yut_throw *)take_list(in, &held);
    *position = NULL;
    if (!rules || pieces != others) return YUT_ERROR_ARGUMENT;
    yut_status status = yut_position_new(rules, (int)pieces, position);
    if (!status) status = yut_position_set(*position, a, b, turn);
    if (status || (!held && yut_position_over(*position, NULL))) return status;
    return yut_position_set_bank(*position, bank, held, owed);
}

yut_status take_history(numbers *in, yut_history **history) {
    yut_position *start;
    yut_status status = take_position(in, &start);
    *history = NULL;
    if (!status) status = yut_history_new(start, history);
    yut_position_free(start);
    while (!status && in->taken < in->size) {
        bool is_move = take(in);
        yut_move move = is_move ? take_move(in) : (yut_move){.thrown = (yut_throw)take(in)};
        status =
            is_move ? yut_history_play(*history, &move) : yut_history_throw(*history, move.thrown);
    }
    return status;
}
