/* The spellings of throws, places, numbers and keys, as people type them. */
#include "text/words.h"

#include "base/macros.h"
#include "text/write.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOLDED_ROOM = 32, MOST_SPELLINGS = 10 };

/* Hangul is listed twice: composed, then decomposed as macOS may store it. */
static const char *const THROW_SPELLINGS[][MOST_SPELLINGS] = {
    [YUT_DO] = {"do", "도", "\u1103\u1169"},
    [YUT_GAE] = {"gae", "개", "\u1100\u1162"},
    [YUT_GUL] = {"gul", "걸", "\u1100\u1165\u11af", "geol"},
    [YUT_YUT] = {"yut", "윷", "\u110b\u1172\u11be", "yoot", "yout"},
    [YUT_MO] = {"mo", "모", "\u1106\u1169"},
    [YUT_BACKDO] = {"backdo", "빽도", "\u1108\u1162\u11a8\u1103\u1169", "백도",
                    "\u1107\u1162\u11a8\u1103\u1169", "뒷도", "\u1103\u1171\u11ba\u1103\u1169",
                    "back-do", "baekdo", "ppaekdo"},
    [YUT_NAK] = {"nak", "낙", "\u1102\u1161\u11a8"},
};

/* Takes one byte, or one full-width form (U+FF01 to U+FF5E) as the ASCII that it stands for. */
static int take_folded(const char **at, const char *end) {
    const unsigned char *bytes = (const unsigned char *)*at;
    if (bytes[0] == 0xef && end - *at >= 3) {
        int code = 0xf000 | (bytes[1] & 0x3f) << 6 | (bytes[2] & 0x3f);
        if (code >= 0xff01 && code <= 0xff5e) return *at += 3, code - 0xff01 + '!';
    }
    ++*at;
    return bytes[0];
}

yut_word yut_word_find(yut_word word, char character) {
    for (const char *at = word.text, *end = at + word.size; at < end;) {
        const char *start = at;
        if (take_folded(&at, end) == character) return (yut_word){start, (size_t)(at - start)};
    }
    return (yut_word){word.text, 0};
}

static int take_lower_case(const char **at, const char *end) {
    int byte = take_folded(at, end);
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool yut_take(yut_reader *reader, const char *phrase) {
    const char *at = reader->cursor, *phrase_end = phrase + strlen(phrase);
    for (bool may_space = true; phrase < phrase_end; may_space = phrase[-1] == ' ') {
        while (may_space && yut_separator_at(reader, at)) at += yut_separator_at(reader, at);
        int wanted = take_lower_case(&phrase, phrase_end);
        if (wanted == ' ') continue;
        if (at == reader->line_end || take_lower_case(&at, reader->line_end) != wanted)
            return false;
    }
    reader->cursor = at;
    return true;
}

/* In lower case. A word too long to be any name comes back cut, and so matches none. */
static const char *fold_word(yut_word word, char folded[FOLDED_ROOM]) {
    size_t size = 0;
    for (const char *at = word.text, *end = at + word.size; at < end && size + 1 < FOLDED_ROOM;)
        folded[size++] = (char)take_lower_case(&at, end);
    folded[size] = '\0';
    return folded;
}

static bool is_one_of(const char *name, const char *const *spellings, size_t count) {
    for (size_t i = 0; i < count && spellings[i]; i++)
        if (name[0] == spellings[i][0] && strcmp(name, spellings[i]) == 0) return true;
    return false;
}

bool yut_word_number(yut_reader *reader, yut_word word, yut_range range, uint64_t *value) {
    bool valid = word.size > 0;
    *value = 0;
    for (const char *at = word.text, *end = at + word.size; valid && at < end;) {
        unsigned digit = (unsigned)(take_folded(&at, end) - '0');
        valid = digit <= 9 && *value <= (UINT64_MAX - digit) / 10;
        *value = *value * 10 + digit;
    }
    if (valid && *value >= range.least && *value <= range.most) return true;
    return yut_fail_at(reader, word, range.error_id, range.least, range.most);
}

/* strtod's point depends on the locale, so it is given an exponent instead. */
bool yut_word_fraction(yut_reader *reader, yut_word word, double *value) {
    enum { MOST_PLACES = 400, EXPONENT_ROOM = 16 };
    char digits[MOST_PLACES + EXPONENT_ROOM];
    const char *at = word.text, *end = at + word.size;
    int places = 0, first = at < end ? take_folded(&at, end) : 0;
    bool valid = (first == '0' && at < end ? take_folded(&at, end) : first) == '.';
    for (; valid && at < end; places++) {
        digits[places] = (char)take_folded(&at, end);
        valid = digits[places] >= '0' && digits[places] <= '9' && places < MOST_PLACES;
    }
    snprintf(digits + places, EXPONENT_ROOM - 1, "e-%d", places);
    *value = valid ? strtod(digits, NULL) : 0;
    return (*value > 0 && *value < 1) || yut_fail_at(reader, word, "record.flat", 0, 0);
}

int yut_word_among(yut_word word, const char *const *names, size_t count) {
    char room[FOLDED_ROOM];
    const char *name = fold_word(word, room);
    for (size_t i = 0; i < count && names[i]; i++)
        if (strcmp(name, names[i]) == 0) return (int)i;
    return -1;
}

bool yut_fail_among(yut_reader *reader, yut_word word, const char *id, const char *const *names,
                    size_t count) {
    yut_text list = yut_text_start(reader->detail, sizeof reader->detail, YUT_ENGLISH);
    for (size_t i = 0; i < count && names[i]; i++)
        ADD_MESSAGE(&list, i ? ", {0}" : "{0}", names[i]);
    return yut_fail_at(reader, word, id, 0, 0);
}

yut_word yut_word_without_ending(yut_word word, const char *ending) {
    size_t size = strlen(ending);
    if (word.size > size && memcmp(word.text + word.size - size, ending, size) == 0)
        word.size -= size;
    return word;
}

bool yut_skip_word(yut_reader *reader, const char *const *names, size_t count) {
    const char *cursor = reader->cursor;
    if (yut_word_among(yut_next_value(reader), names, count) >= 0) return true;
    reader->cursor = cursor;
    return false;
}

int yut_word_key(yut_reader *reader, yut_word word, const char *const *keys, size_t count,
                 char sign) {
    yut_word found = yut_word_find(word, sign), next;
    int key = yut_word_among(found.size ? yut_word_before(word, found) : word, keys, count);
    if (key < 0) return key;
    if (!found.size && yut_next_word_on_line(reader, &next)) {
        found = yut_word_find(next, sign);
        if (found.text != next.text) found = (yut_word){next.text, 0};
    } else if (!found.size) {
        return key;
    }
    reader->cursor = found.text + found.size;
    return key;
}

const char *yut_throw_word(yut_throw thrown) {
    return THROW_SPELLINGS[thrown][0];
}

static const char *throw_error(const yut_rules *rules, yut_throw thrown) {
    if (thrown == YUT_BACKDO)
        return rules == yut_rules_standard() ? "input.back-do" : "input.back-do-off";
    if (thrown == YUT_NAK) return "input.nak";
    return yut_rules_allow(rules, YUT_BACKDO) ? "input.family-throw" : "input.throw";
}

/* Past the last throw if it names none. */
static yut_throw throw_named(yut_word word) {
    char room[FOLDED_ROOM];
    const char *name = fold_word(word, room);
    size_t kind = 0;
    while (kind < COUNT_OF(THROW_SPELLINGS) &&
           !is_one_of(name, THROW_SPELLINGS[kind], COUNT_OF(THROW_SPELLINGS[kind])))
        kind++;
    return (yut_throw)kind;
}

/* The size of a throw in Hangul, or of a question mark, that the text starts with; else 0. */
static size_t joinable_size(const char *at, const char *end) {
    if (at == end || (signed char)*at > 0) return at < end && *at == '?';
    for (size_t kind = 0; kind < COUNT_OF(THROW_SPELLINGS); kind++) {
        for (const char *const *name = THROW_SPELLINGS[kind];
             name < THROW_SPELLINGS[kind] + MOST_SPELLINGS && *name; name++) {
            size_t size = strlen(*name);
            if (size <= (size_t)(end - at) && memcmp(at, *name, size) == 0) return size;
        }
    }
    return 0;
}

yut_word yut_first_throw(yut_reader *reader, yut_word word) {
    size_t size = joinable_size(word.text, word.text + word.size);
    yut_word next = {word.text + size,
                     size ? joinable_size(word.text + size, reader->line_end) : 0};
    if (!next.size) return word;
    reader->joined = next;
    reader->cursor = next.text;
    return (yut_word){word.text, size};
}

bool yut_word_is_throw(yut_word word) {
    return throw_named(word) <= YUT_NAK;
}

bool yut_word_throw(yut_reader *reader, yut_word word, const yut_rules *rules, yut_throw *thrown) {
    word = yut_first_throw(reader, word);
    *thrown = throw_named(word);
    return yut_rules_allow(rules, *thrown) ||
           yut_fail_at(reader, word, throw_error(rules, *thrown), 0, 0);
}

/* By the names that the program and the page print; -1 for any other word. */
static int place_named(yut_word word) {
    static const char *const WAITING[] = {
        "w", "waiting", "new", "start", "대기", "\u1103\u1162\u1100\u1175", "출발", "새말"};
    static const char *const FINISHED[] = {
        "f", "finished", "home", "완주", "\u110b\u116a\u11ab\u110c\u116e", "나기", "난말"};
    char room[FOLDED_ROOM];
    const char *name = fold_word(word, room);
    if (*name >= '0' && *name <= '9') return -1;
    if (is_one_of(name, WAITING, COUNT_OF(WAITING))) return YUT_WAITING;
    if (is_one_of(name, FINISHED, COUNT_OF(FINISHED))) return YUT_FINISHED;
    for (int square = 0; square < YUT_SQUARES; square++)
        if (strcmp(name, yut_square_name(YUT_ENGLISH, square)) == 0 ||
            strcmp(name, yut_square_name(YUT_KOREAN, square)) == 0)
            return square;
    return -1;
}

bool yut_word_place(yut_reader *reader, yut_word word, int *place) {
    uint64_t square;
    *place = place_named(word);
    if (*place >= 0) return true;
    if (!yut_word_number(reader, word, (yut_range){0, YUT_SQUARES - 1, "input.place"}, &square))
        return false;
    *place = (int)square;
    return true;
}
