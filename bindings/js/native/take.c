/* Reads the library's values from the numbers and the text that JavaScript passes. */
#include "take.h"

#include <string.h>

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

static yut_status blame(yut_status status, const char *fault) {
    if (status == YUT_ERROR_ILLEGAL) put_name("fault", fault);
    return status;
}

yut_status take_position(numbers *in, yut_position **position) {
    const yut_rules *rules = yut_rules_from_id((uint32_t)take(in));
    int teams = take(in);
    yut_team turn = (yut_team)take(in);
    int owed = take(in);
    size_t place_count, memory_count, held;
    const int *places = take_list(in, &place_count), *memories = take_list(in, &memory_count);
    const yut_throw *bank = (const yut_throw *)take_list(in, &held);
    *position = NULL;
    if (!rules || teams < 1) return YUT_ERROR_ARGUMENT;
    int pieces = (int)place_count / teams;
    yut_status status = yut_position_new_teams(rules, teams, pieces, position);
    if (!status)
        status = blame(yut_position_set(*position, places, places + pieces, turn),
                       "teams share a square, two have finished, or a piece is on 0 under "
                       "finish=reach");
    for (size_t i = 0; i + 1 < memory_count && !status; i += 2)
        status = blame(yut_position_remember(*position, memories[i], memories[i + 1]),
                       "a memory has no piece on its square, or the rules cannot give it");
    if (status || (!held && yut_position_over(*position, NULL))) return status;
    return blame(yut_position_set_bank(*position, bank, held, owed),
                 "no turn holds that bank with so many throws owed");
}

void take_names(const text *in, const char *names[YUT_MAX_TEAMS]) {
    size_t used = 0;
    for (int team = 0; team < YUT_MAX_TEAMS; team++) {
        names[team] = used < in->size ? in->at + used : NULL;
        if (names[team]) used += strlen(names[team]) + 1;
    }
}

yut_status start_reading(const text *in, yut_reader **reader) {
    return yut_reader_from_text(in->at, in->size, NULL, reader);
}

yut_status finish_reading(yut_reader *reader, yut_status status) {
    yut_status outcome = status == YUT_ERROR_INPUT || status == YUT_END ? YUT_OK : status;
    if (status == YUT_ERROR_INPUT)
        PUT_VIEW(outcome, "error", yut_view_error, yut_reader_error(reader));
    yut_reader_free(reader);
    return outcome;
}
