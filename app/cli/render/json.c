/* Output for programs: lines of JSON, and the adapter for the library's descriptions. */
#include "cli/render/json.h"

#include "cli/io/output.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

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

json_t *chance_json(double chance) {
    return json_real(strtod(DECIMAL(chance, 6), NULL));
}

json_t *position_json(const yut_position *position) {
    char *text = position_text(position);
    json_t *string = json_string(text);
    free(text);
    return string;
}

static json_t *innermost(const yut_sink *sink) {
    const json_sink *adapter = (const json_sink *)sink;
    return adapter->open[adapter->depth - 1];
}

static void put(yut_sink *sink, const char *key, json_t *value) {
    if (!key)
        append_json(innermost(sink), value);
    else if (json_object_set_new_nocheck(innermost(sink), key, value) != 0)
        require_ok(YUT_ERROR_MEMORY);
}

static void put_whole(yut_sink *sink, const char *key, uint64_t value) {
    put(sink, key, json_integer((json_int_t)value));
}

static void put_chance(yut_sink *sink, const char *key, double value) {
    put(sink, key, chance_json(value));
}

static void put_flag(yut_sink *sink, const char *key, bool value) {
    put(sink, key, json_boolean(value));
}

static void put_text(yut_sink *sink, const char *key, const char *text) {
    put(sink, key, json_string(text));
}

static void put_position(yut_sink *sink, const char *key, const yut_position *position) {
    put(sink, key, position_json(position));
}

/* A choice is flat in JSON: its move's fields stand beside its chance. */
static void open_value(yut_sink *sink, const char *key, const char *kind) {
    json_sink *adapter = (json_sink *)sink;
    json_t *value = innermost(sink);
    bool shares_parent = json_is_object(value) && (!key || strcmp(key, "move") == 0);
    if (!shares_parent) {
        value = kind ? json_object() : json_array();
        put(sink, key, value);
    }
    adapter->open[adapter->depth++] = value;
}

static void close_value(yut_sink *sink) {
    ((json_sink *)sink)->depth--;
}

json_sink sink_into(json_t *container) {
    const yut_sink calls = {.whole = put_whole,
                            .chance = put_chance,
                            .flag = put_flag,
                            .name = put_text,
                            .text = put_text,
                            .open = open_value,
                            .close = close_value,
                            .position = put_position,
                            .parts = YUT_VIEW_AFTER | YUT_VIEW_MOVER_FIRST};
    return (json_sink){calls, {require_memory(container)}, 1};
}
