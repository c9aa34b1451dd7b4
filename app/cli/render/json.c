#include "cli/render/json.h"

#include "cli/output.h"

#include <float.h>
#include <stdlib.h>

/* All in ASCII, so that no text of a user's can act on a terminal. */
void print_json_to_digits(json_t *object, int digits) {
    size_t precision = (size_t)JSON_REAL_PRECISION(digits < DBL_DIG ? DBL_DIG : digits);
    char *line = json_dumps(require_memory(object), JSON_COMPACT | JSON_ENSURE_ASCII | precision);
    puts(require_memory(line));
    free(line);
    json_decref(object);
}

void print_json(json_t *object) {
    print_json_to_digits(object, DBL_DIG);
}

void append_json(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) require_ok(YUT_ERROR_MEMORY);
}

json_t *integers_json(const int *values, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) append_json(list, json_integer(values[i]));
    return list;
}

json_t *place_json(int place) {
    if (place < YUT_SQUARES) return json_integer(place);
    return json_string(place == YUT_WAITING ? "w" : "f");
}

json_t *chance_json(double chance) {
    return json_real(strtod(DECIMAL(chance, 6), NULL));
}

json_t *position_json(const yut_position *position) {
    char *text = position_text(position);
    json_t *string = json_string(text);
    free(text);
    return string;
}

json_t *choice_json(const yut_position *position, const yut_move *move) {
    const char *next = move->flags & YUT_MOVE_WINS           ? "won"
                       : move->flags & YUT_MOVE_MOVES_AGAIN  ? "move"
                       : move->flags & YUT_MOVE_THROWS_AGAIN ? "throw"
                                                             : "other";
    yut_position *after;
    require_ok(yut_position_copy(position, &after));
    require_ok(yut_position_play(after, move));
    json_t *object = json_pack(
        "{ss so so si si ss so}", "throw", yut_throw_name(YUT_ENGLISH, move->thrown), "from",
        place_json(move->from), "to", place_json(move->to), "carried", move->carried, "captured",
        move->captured, "next", next, "after", position_json(after));
    yut_position_free(after);
    return require_memory(object);
}

json_t *costly_move_json(const yut_position *position, const yut_move *played, const yut_move *best,
                         double cost) {
    return require_memory(json_pack("{so so so so}", "position", position_json(position), "played",
                                    choice_json(position, played), "best",
                                    choice_json(position, best), "cost", chance_json(cost)));
}
