/* A judgement as one JSON object. */
#include "cli/io/output.h"
#include "cli/judge/report.h"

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

void print_report_json(const examination *plan, const submission *one) {
    const judgement *result = &one->result;
    const trial *failure = &result->failure;
    const outcome *ending = &failure->result;
    bool has_input = ending->verdict != VERDICT_AC && ending->verdict != VERDICT_CE;
    print_json(json_pack(
        "{ss sI so? so? so? so so sb so? so? so sb}", "verdict", verdict_code(ending->verdict),
        "runs", (json_int_t)result->runs, "input",
        has_input ? own_text_json(input_text(&failure->file)) : NULL, "expected",
        has_input ? own_text_json(answers_text(&failure->file, failure->right)) : NULL, "actual",
        has_input ? output_json(&ending->output) : NULL, "likely_mistakes",
        mistakes_json(plan->set, &result->mistakes), "source",
        bytes_json(one->name, strlen(one->name)), "unstable", result->is_unstable, "other_actual",
        result->is_unstable ? output_json(&result->other.output) : NULL, "errors",
        ending->verdict != VERDICT_AC ? output_json(&ending->errors) : NULL, "ruled_out",
        ruled_out_json(&result->mistakes), "rare", result->mistakes.rare_tries > 0));
}
