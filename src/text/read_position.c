/* A position on one line: "3,3,w,f/5,w,w,w". */
#include "text/words.h"

typedef struct {
    int places[2][YUT_MAX_PIECES];
    int count[2];
    int side; /* 1 after the slash */
} listing;

static bool add_place(yut_reader *reader, listing *list, yut_word word) {
    int place;
    if (!word.size) return true;
    if (!yut_word_place(reader, word, &place)) return false;
    if (list->count[list->side] == YUT_MAX_PIECES)
        return yut_fail_at(reader, word, "input.many-squares", YUT_MAX_PIECES, 0);
    for (int i = 0; list->side && place < YUT_SQUARES && i < list->count[0]; i++)
        if (list->places[0][i] == place) return yut_fail_at(reader, word, "input.shared", 0, 0);
    list->places[list->side][list->count[list->side]++] = place;
    return true;
}

/* The slash needs no space around it, so one word may hold a place from each team. */
static bool add_word(yut_reader *reader, listing *list, yut_word word) {
    yut_word slash = yut_word_find(word, '/');
    if (!slash.size) return add_place(reader, list, word);
    size_t before = (size_t)(slash.text - word.text);
    if (!add_place(reader, list, (yut_word){word.text, before})) return false;
    if (list->side) return yut_fail_at(reader, slash, "input.second-slash", 0, 0);
    list->side = 1;
    return add_word(reader, list,
                    (yut_word){slash.text + slash.size, word.size - before - slash.size});
}

static bool all_finished(const listing *list, int side) {
    for (int i = 0; i < list->count[side]; i++)
        if (list->places[side][i] != YUT_FINISHED) return false;
    return true;
}

static bool check_teams(yut_reader *reader, const listing *list, yut_word whole) {
    if (!list->side || !list->count[0]) return yut_fail_at(reader, whole, "input.position", 0, 0);
    if (list->count[0] != list->count[1])
        return yut_fail_at(reader, whole, "input.unequal", (uint64_t)list->count[0],
                           (uint64_t)list->count[1]);
    if (all_finished(list, 0) || all_finished(list, 1))
        return yut_fail_at(reader, whole, "input.finished", 0, 0);
    return true;
}

yut_status yut_read_position(yut_reader *reader, const yut_rules *rules, yut_position **position) {
    listing list = {0};
    yut_word word;
    *position = NULL;
    if (!yut_next_word(reader, &word)) return reader->status == YUT_OK ? YUT_END : reader->status;
    const char *first = word.text;
    while (add_word(reader, &list, word) && yut_next_word_on_line(reader, &word)) continue;
    yut_word whole = {first, (size_t)(reader->cursor - first)};
    if (reader->status != YUT_OK || !check_teams(reader, &list, whole)) return reader->status;
    reader->status = yut_position_new(rules, list.count[0], position);
    if (reader->status == YUT_OK)
        reader->status = yut_position_set(*position, list.places[0], list.places[1], YUT_TEAM_A);
    return reader->status;
}
