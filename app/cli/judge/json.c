/* A judgement as one JSON object. */
#include "cli/io/output.h"
#include "cli/judge/report.h"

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
        append_json(list, json_string(mistake_id(id, set, &found->findings.items[i].what)));
    }
    return list;
}

static json_t *ruled_out_json(const diagnosis *found) {
    json_t *list = json_array();
    for (mistake_family family = 0; family < FAMILIES && !found->findings.count; family++)
        if (found->ruled_out & bit(family)) append_json(list, json_string(family_name(family)));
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
    put(object, "ruled_out", ruled_out_json(&result->mistakes));
    put(object, "rare", json_boolean(result->mistakes.rare_tries > 0));
    PUT("seconds", result->runs, json_real(round(result->slowest * 1000) / 1000));
    PUT("memory_mib", result->runs, json_integer(mebibytes(result->largest)));
    put(object, "memory_is_bound", json_boolean(result->largest.is_bound));
    put(object, "warnings", warnings_json(one));
    PUT("not_judged", !is_judged, json_string(obstacle_name(one)));
    print_json(object);
}
