/* One move, read and written: "w-4", "28→home/Gae". */
#include "base/macros.h"
#include "text/record/parts.h"
#include "text/write.h"

#include <string.h>

/* A dash as keyboards, editors and the page make it. "->" comes before "-", which starts it. */
static const char *const DASHES[] = {"->",     "-",      ">",      "~",      "\u2013", "\u2014",
                                     "\u2212", "\u2192", "\uff0d", "\uff5e", "\u223c", "\u301c"};
static const char *const SLASHES[] = {"/", "\uff0f"};

/* The first of the signs in a word; empty, at the word's end, if there is none. */
static yut_word find_sign(yut_word word, const char *const *signs, size_t count) {
    for (size_t at = 0; at < word.size; at++) {
        for (size_t i = 0; i < count; i++) {
            size_t size = strlen(signs[i]);
            if (size <= word.size - at && memcmp(word.text + at, signs[i], size) == 0)
                return (yut_word){word.text + at, size};
        }
    }
    return (yut_word){word.text + word.size, 0};
}

bool yut_has_dash(yut_word word) {
    return find_sign(word, DASHES, COUNT_OF(DASHES)).size > 0;
}

static bool take_sign(yut_reader *reader, const char *const *signs, size_t count) {
    const char *cursor = reader->cursor;
    yut_word word = yut_next_value(reader), sign = find_sign(word, signs, count);
    bool comes_next = sign.size && sign.text == word.text;
    reader->cursor = comes_next ? sign.text + sign.size : cursor;
    return comes_next;
}

/* Signs need no spaces around them, so a word ends at the first. */
static yut_word take_name(yut_reader *reader) {
    yut_word word = yut_next_value(reader);
    word = yut_word_before(word, find_sign(word, DASHES, COUNT_OF(DASHES)));
    word = yut_word_before(word, find_sign(word, SLASHES, COUNT_OF(SLASHES)));
    reader->cursor = word.text + word.size;
    return word;
}

/* Two of the page's names for a place have a space in them, and so has "4번 칸". */
static yut_word take_place(yut_reader *reader) {
    static const char WAITING[] = "w", FINISHED[] = "f";
    if (yut_take(reader, "새 말")) return (yut_word){WAITING, 1};
    if (yut_take(reader, "난 말")) return (yut_word){FINISHED, 1};
    yut_word name = take_name(reader);
    yut_take(reader, "칸");
    return yut_word_without_ending(yut_word_without_ending(name, "칸"), "번");
}

/* What follows a dash: the place, and any throw after a slash. */
static bool take_destination(yut_reader *reader, const yut_rules *rules, yut_typed_move *typed) {
    static const char *const REMARKS[] = {"captures", "stacks", "잡기", "업기"};
    typed->move.thrown = YUT_NAK;
    if (!yut_word_place(reader, take_place(reader), &typed->move.to)) return false;
    if (take_sign(reader, SLASHES, COUNT_OF(SLASHES))) {
        const char *start = reader->cursor;
        yut_word name = yut_next_value(reader);
        /* Only "back-do" has a dash of its own. */
        if (!yut_word_is_throw(name)) reader->cursor = start, name = take_name(reader);
        if (!yut_word_throw(reader, name, rules, &typed->move.thrown)) return false;
    }
    typed->word.size = (size_t)(reader->cursor - typed->word.text);
    yut_skip_word(reader, REMARKS, COUNT_OF(REMARKS));
    return true;
}

bool yut_take_move(yut_reader *reader, yut_word word, const yut_rules *rules,
                   yut_typed_move *typed) {
    static const char *const LOST[] = {"pass", "넘기기"};
    *typed = (yut_typed_move){{.thrown = YUT_BACKDO, YUT_WAITING, YUT_WAITING}, word};
    if (yut_word_among(word, LOST, COUNT_OF(LOST)) >= 0) return true;
    reader->cursor = word.text;
    yut_word from = take_place(reader);
    if (!from.size || !take_sign(reader, DASHES, COUNT_OF(DASHES)))
        return yut_fail_at(reader, word, "record.word", 0, 0);
    return yut_word_place(reader, from, &typed->move.from) &&
           take_destination(reader, rules, typed);
}

bool yut_take_onward_move(yut_reader *reader, const yut_rules *rules, yut_typed_move *typed) {
    typed->move.from = typed->move.to;
    return take_sign(reader, DASHES, COUNT_OF(DASHES)) && take_destination(reader, rules, typed);
}

bool yut_fail_with_moves(yut_reader *reader, yut_word word, const char *id,
                         const yut_position *position) {
    yut_move moves[MAX_MOVES];
    yut_text text = yut_text_start(reader->detail, sizeof reader->detail, YUT_ENGLISH);
    for (size_t i = 0, count = yut_position_moves(position, moves, MAX_MOVES); i < count; i++) {
        yut_text_string(&text, i ? " " : "");
        yut_text_move(&text, position, &moves[i]);
    }
    return yut_fail_at(reader, word, id, 0, 0);
}

static const char *why_illegal(const yut_position *position, const yut_move *move) {
    if (yut_is_over(position)) return "record.over";
    if (yut_position_throw_due(position))
        return yut_hand_bank(position->hand) ? "record.throw-first" : "record.no-throw";
    if (!yut_position_count(position, position->turn, move->from) || move->from == YUT_FINISHED)
        return "record.no-piece";
    return "record.unreached";
}

bool yut_match_move(yut_reader *reader, const yut_typed_move *typed, const yut_position *position,
                    yut_move *move) {
    yut_move legal[MAX_MOVES];
    size_t count = yut_position_moves(position, legal, MAX_MOVES), matches = 0;
    for (size_t i = 0; i < count; i++) {
        if (legal[i].from != typed->move.from || legal[i].to != typed->move.to) continue;
        if (typed->move.thrown != YUT_NAK && typed->move.thrown != legal[i].thrown) continue;
        *move = legal[i];
        matches++;
    }
    if (matches == 1) return true;
    const char *id = matches ? "record.ambiguous" : why_illegal(position, &typed->move);
    return yut_fail_with_moves(reader, typed->word, id, position);
}

yut_status yut_read_move(yut_reader *reader, const yut_position *position, yut_move *move) {
    yut_word word = {reader->cursor, 0};
    yut_typed_move typed;
    yut_next_word(reader, &word);
    if (yut_take_move(reader, word, position->rules, &typed) &&
        yut_match_move(reader, &typed, position, move) && yut_next_word(reader, &word))
        yut_fail_at(reader, word, "record.after-move", 0, 0);
    return reader->status;
}

void yut_text_move(yut_text *text, const yut_position *position, const yut_move *move) {
    yut_step steps[MAX_MOVES];
    int alike = 0;
    for (int i = yut_legal_steps(position, steps); i--;)
        alike +=
            yut_square_of[steps[i].from] == move->from && yut_square_of[steps[i].to] == move->to;
    yut_text_place(text, move->from);
    yut_text_string(text, "-");
    yut_text_place(text, move->to);
    if (alike > 1 && yut_sticks_show(position->rules, move->thrown))
        ADD_MESSAGE(text, "/{0}", yut_throw_name(YUT_ENGLISH, move->thrown));
}

size_t yut_write_move(char *out, size_t room, const yut_position *position, const yut_move *move) {
    yut_text text = yut_text_start(out, room, YUT_ENGLISH);
    yut_text_move(&text, position, move);
    return text.length;
}
