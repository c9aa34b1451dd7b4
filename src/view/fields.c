/* The small fields and names that the descriptions and drawings share. */
#include "view/fields.h"

const yut_throw yut_bank_order[BANK_KINDS] = {YUT_YUT, YUT_MO,  YUT_DO,
                                              YUT_GAE, YUT_GUL, YUT_BACKDO};

const char *yut_team_key(yut_team team) {
    static const char *const KEYS[] = {"a", "b", "c", "d"};
    return KEYS[team];
}

void yut_put_allocated(yut_sink *sink, const char *key, char *text) {
    if (yut_sink_require(sink, text ? YUT_OK : YUT_ERROR_MEMORY)) sink->text(sink, key, text);
    free(text);
}

void yut_put_rules(yut_sink *sink, const char *key, const yut_rules *rules) {
    sink->text(sink, key, YUT_RULES_NAME(rules));
}

void yut_put_throw(yut_sink *sink, const char *key, yut_throw thrown) {
    sink->name(sink, key, yut_throw_name(YUT_ENGLISH, thrown));
}

void yut_put_throws(yut_sink *sink, const char *key, const yut_throw *throws, size_t count) {
    sink->open(sink, key, NULL);
    for (size_t i = 0; i < count; i++) yut_put_throw(sink, NULL, throws[i]);
    sink->close(sink);
}

void yut_put_team(yut_sink *sink, const char *key, yut_team team) {
    sink->name(sink, key, yut_team_name(NULL, team));
}

void yut_put_memory(yut_sink *sink, yut_memory memory) {
    sink->open(sink, NULL, "memory");
    sink->whole(sink, "square", (uint64_t)memory.square);
    sink->whole(sink, "came_from", (uint64_t)memory.came_from);
    sink->close(sink);
}

void yut_put_numbers(yut_sink *sink, const char *key, const int *numbers, size_t count) {
    sink->open(sink, key, NULL);
    for (size_t i = 0; i < count; i++) sink->whole(sink, NULL, (uint64_t)numbers[i]);
    sink->close(sink);
}

void yut_view_place(yut_sink *sink, const char *key, int place) {
    if (place < YUT_SQUARES)
        sink->whole(sink, key, (uint64_t)place);
    else
        sink->name(sink, key, place == YUT_WAITING ? "w" : "f");
}

void yut_view_error(yut_sink *sink, const char *key, const yut_error *error) {
    sink->open(sink, key, "error");
    sink->text(sink, "id", error->id);
    sink->whole(sink, "line", error->line);
    sink->whole(sink, "column", error->column);
    sink->text(sink, "found", error->found);
    PUT_DESCRIPTION(sink, yut_describe_error, error);
    sink->close(sink);
}
