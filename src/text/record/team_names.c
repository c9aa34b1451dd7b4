/* The teams' names in a record: the list that gives them, and the label that starts a line. */
#include "base/macros.h"
#include "text/record/parts.h"
#include "text/record/typed.h"

#include <string.h>

static bool take_label_of(yut_reader *reader, const char *name) {
    if (!yut_take(reader, name)) return false;
    yut_take(reader, "팀");
    return yut_take(reader, ":") || yut_at_word_end(reader);
}

/* One name may start another, so the longest label wins. */
int yut_take_label(yut_reader *reader, const yut_names *names) {
    const char *start = reader->cursor, *end = start;
    int found = -1;
    for (int i = 0; i < YUT_MAX_TEAMS + names->count; i++) {
        int team = i % YUT_MAX_TEAMS;
        bool is_letter = i < YUT_MAX_TEAMS;
        reader->cursor = start;
        if (is_letter) yut_take(reader, "team");
        const char *name = is_letter ? yut_team_name(NULL, (yut_team)team) : names->of[team];
        if (take_label_of(reader, name) && reader->cursor > end) found = team, end = reader->cursor;
    }
    reader->cursor = end;
    return found;
}

/* A name must not pass for a key or for another team, nor steer a terminal. */
static bool is_usable(const yut_names *earlier, yut_word name) {
    for (size_t i = 0; i < name.size; i++) {
        unsigned char byte = (unsigned char)name.text[i];
        bool is_c1 = byte == 0xc2 && i + 1 < name.size && (unsigned char)name.text[i + 1] < 0xa0;
        if (byte < ' ' || byte == 0x7f || is_c1) return false;
    }
    if (yut_word_find(name, ':').size) return false;
    if (yut_word_among(name, yut_header_keys, COUNT_OF(yut_header_keys)) >= 0) return false;
    yut_reader label = yut_reader_of(name.text, name.size);
    label.line_end = name.text + name.size;
    int team = yut_take_label(&label, earlier);
    return team < 0 || team == earlier->count || label.cursor < label.line_end;
}

static bool add_name(yut_reader *reader, yut_names *names, yut_word name) {
    if (names->count == YUT_MAX_TEAMS)
        return yut_fail_at(reader, name, "record.many-teams", YUT_MAX_TEAMS, 0);
    if (name.size > YUT_MAX_NAME)
        return yut_fail_at(reader, name, "record.long-name", YUT_MAX_NAME, 0);
    if (!is_usable(names, name)) return yut_fail_at(reader, name, "record.name", 0, 0);
    memcpy(names->of[names->count++], name.text, name.size);
    return true;
}

/* The words up to the next comma, or up to any other separator but a space. */
static yut_word take_phrase(yut_reader *reader) {
    yut_word phrase = yut_next_value(reader), word;
    while (yut_next_word_on_line(reader, &word)) {
        const char *gap = phrase.text + phrase.size;
        while (*gap == ' ') gap++;
        if (gap != word.text) break;
        phrase.size = (size_t)(word.text + word.size - phrase.text);
    }
    reader->cursor = phrase.text + phrase.size;
    return phrase;
}

/* Names may hold spaces where commas part them. With no comma, each word is a name. */
bool yut_take_names(yut_reader *reader, yut_names *names) {
    const char *start = reader->cursor;
    take_phrase(reader);
    yut_word (*take_name)(yut_reader *) =
        yut_next_value(reader).size ? take_phrase : yut_next_value;
    reader->cursor = start;
    *names = (yut_names){0};
    for (yut_word name; (name = take_name(reader)).size && add_name(reader, names, name);) continue;
    return reader->status == YUT_OK;
}

yut_status yut_read_names(yut_reader *reader, yut_game *game) {
    yut_names names = {0};
    yut_word word;
    int teams = yut_game_position(game)->teams;
    if (yut_next_word(reader, &word)) {
        yut_word line = {word.text, (size_t)(reader->line_end - word.text)};
        reader->cursor = word.text;
        /* In a record it would start a comment. */
        if (memchr(line.text, '#', line.size)) yut_fail_at(reader, line, "record.name", 0, 0);
        if (yut_take_names(reader, &names) && names.count != teams)
            yut_fail_at(reader, line, "record.other-teams", (uint64_t)names.count, (uint64_t)teams);
        if (yut_next_word(reader, &word)) yut_fail_at(reader, word, "record.name", 0, 0);
    }
    if (reader->status == YUT_OK) yut_game_set_names(game, &names);
    return reader->status;
}
