/* A judgement as one JSON object. */
#include "cli/io/output.h"
#include "cli/judge/report.h"
#include "judge/report/describe.h"

#include <math.h>
#include <string.h>

enum { LONGEST_TEXT = 8192 };

/* JSON must be UTF-8, so any other byte becomes U+FFFD. */
static json_t *bytes_json(const char *bytes, size_t size) {
    text valid = {0};
    for (size_t at = 0; at < size && at < LONGEST_TEXT;) {
        int32_t code;
        ptrdiff_t length = next_character(bytes + at, size - at, &code);
        if (length > 0)
            add_bytes(&valid, bytes + at, (size_t)length);
        else
            add_format(&valid, "\xef\xbf\xbd");
        at += length > 0 ? (size_t)length : 1;
    }
    json_t *string = json_stringn(text_bytes(&valid), valid.count);
    free(valid.items);
    return string;
}

static json_t *output_json(const text *output) {
    return bytes_json(text_bytes(output), output->count);
}

/* For text that the judge wrote, which is never cut. Frees it. */
static json_t *own_text_json(text content) {
    json_t *string = json_stringn(content.items, content.count);
    free(content.items);
    return string;
}

static json_t *mistakes_json(test_set set, const diagnosis *found) {
    json_t *list = json_array();
    for (size_t i = 0; i < found->findings.count; i++) {
        char id[MISTAKE_ID_ROOM];
        const finding *one = &found->findings.items[i];
        if (has_name(one)) append_json(list, json_string(mistake_id(id, set, &one->what)));
    }
    return list;
}

static json_t *square_json(test_set set, int square) {
    if (set == SET_DICE) return json_string(yut_dice_square_name(square));
    if (square < YUT_SQUARES) return json_integer(square);
    return json_string(square == YUT_WAITING ? "w" : "f");
}

static json_t *where_json(test_set set, const slip_place *place) {
    json_t *squares = json_array(), *steps = json_null();
    for (int i = 0; i < place->count; i++)
        append_json(squares, square_json(set, place->squares[i]));
    if (place->steps)
        steps = set == SET_DICE ? json_integer(place->steps)
                                : json_string(yut_throw_name(YUT_ENGLISH, throw_of(place->steps)));
    return json_pack("{so so ss}", "squares", squares, set == SET_DICE ? "roll" : "throw", steps,
                     "effect", effect_name(place->effect));
}

static json_t *signs_json(const diagnosis *found) {
    json_t *list = json_array();
    for (sign which = 0; which < SIGNS; which++)
        if (found->shows[which]) append_json(list, json_string(sign_name(which)));
    return list;
}

static json_t *warnings_json(const submission *one) {
    json_t *list = json_array();
    for (int i = 0; i < WARNINGS; i++)
        if (one->warns[i]) append_json(list, json_string(WARNING_NAMES[i]));
    return list;
}

/* A field that does not apply is null, and its value is never made. */
#define PUT(key, applies, value) put(object, key, (applies) ? (value) : json_null())
static void put(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) require_ok(YUT_ERROR_MEMORY);
}

void print_report_json(const examination *plan, const submission *one) {
    const judgement *result = &one->result;
    const trial *failure = &result->failure;
    const outcome *ending = &failure->result;
    bool is_judged = !one->stopped_by.kind;
    bool has_input = has_failed(one) && ending->verdict != VERDICT_CE;
    const finding *placed = placed_finding(&result->mistakes);
    json_t *object = json_object();
    PUT("verdict", is_judged, json_string(verdict_code(one)));
    put(object, "runs", json_integer((json_int_t)result->runs));
    PUT("input", has_input, own_text_json(input_text(&failure->file)));
    PUT("expected", has_input, own_text_json(answers_text(&failure->file, failure->right)));
    PUT("actual", has_input, output_json(&ending->output));
    put(object, "likely_mistakes", mistakes_json(plan->set, &result->mistakes));
    put(object, "source", bytes_json(one->name, strlen(one->name)));
    put(object, "unstable", json_boolean(result->is_unstable));
    PUT("other_actual", result->is_unstable, output_json(&result->other.output));
    PUT("errors", has_failed(one), output_json(&ending->errors));
    PUT("where", placed, where_json(plan->set, &placed->where));
    put(object, "signs", signs_json(&result->mistakes));
    put(object, "unexplained", json_integer((json_int_t)result->mistakes.unexplained));
    put(object, "cut_short", json_boolean(result->mistakes.was_cut_short));
    put(object, "ruled_out", json_array());
    put(object, "rare", json_boolean(result->mistakes.rare_tries > 0));
    PUT("seconds", result->runs, json_real(round(result->slowest * 1000) / 1000));
    PUT("memory_mib", result->runs, json_integer(mebibytes(result->largest)));
    put(object, "memory_is_bound", json_boolean(result->largest.is_bound));
    put(object, "warnings", warnings_json(one));
    PUT("not_judged", !is_judged, json_string(obstacle_name(one)));
    print_json(object);
}
