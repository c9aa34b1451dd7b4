/* The throws and moves of one line of a record: "Yut Gae w-4 28-f/Gae". */
#include "base/macros.h"
#include "text/read.h"
#include "text/write.h"

#include <string.h>
#include <yut/record.h>

/* The last two are a slash, and the others a dash as keyboards and editors make it. */
static const char *const SIGNS[] = {"->",     "-",      ">",      "\u2013", "\u2014",
                                    "\u2212", "\u2192", "\uff0d", "/",      "\uff0f"};
typedef enum { NAME, DASH, SLASH } part_kind;

/* Signs need no spaces and may have them, so a word is cut at the first. */
static part_kind next_part(yut_reader *reader, yut_word *part) {
    *part = yut_next_value(reader);
    for (size_t at = 0; at < part->size; at++) {
        for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
            size_t size = strlen(SIGNS[i]);
            if (size > part->size - at || memcmp(part->text + at, SIGNS[i], size) != 0) continue;
            part->size = at ? at : size;
            reader->cursor = part->text + part->size;
            return at ? NAME : i + 2 < COUNT_OF(SIGNS) ? DASH : SLASH;
        }
    }
    return NAME;
}

/* The throw is left as Nak if none is named. */
static bool read_move(yut_reader *reader, yut_word word, const yut_rules *rules, yut_move *move) {
    yut_word from, part;
    reader->cursor = word.text;
    if (next_part(reader, &from) != NAME || next_part(reader, &part) != DASH)
        return yut_fail_at(reader, word, "record.word", 0, 0);
    next_part(reader, &part);
    if (!yut_word_place(reader, from, &move->from) || !yut_word_place(reader, part, &move->to))
        return false;
    const char *end = reader->cursor;
    move->thrown = YUT_NAK;
    if (next_part(reader, &part) == SLASH)
        return yut_word_throw(reader, yut_next_value(reader), rules, &move->thrown);
    reader->cursor = end;
    return true;
}

static bool fail_with_moves(yut_reader *reader, yut_word word, const char *id,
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
    if (!yut_position_count(position, position->turn, move->from) || move->from == YUT_FINISHED)
        return "record.no-piece";
    return "record.unreached";
}

static bool play_move(yut_reader *reader, yut_word word, yut_history *history) {
    const yut_position *position = yut_history_now(history);
    yut_move typed = {0}, moves[MAX_MOVES], *found = NULL;
    if (!read_move(reader, word, position->rules, &typed)) return false;
    word.size = (size_t)(reader->cursor - word.text);
    size_t count = yut_position_moves(position, moves, MAX_MOVES), matches = 0;
    if (!count)
        return yut_fail_at(reader, word,
                           yut_hand_bank(position->hand) ? "record.throw-first" : "record.no-throw",
                           0, 0);
    for (yut_move *move = moves; move < moves + count; move++)
        if (move->from == typed.from && move->to == typed.to &&
            (typed.thrown == YUT_NAK || typed.thrown == move->thrown))
            found = move, matches++;
    if (matches != 1)
        return fail_with_moves(
            reader, word, matches ? "record.ambiguous" : why_illegal(position, &typed), position);
    reader->status = yut_history_play(history, found);
    return reader->status == YUT_OK;
}

static bool make_throw(yut_reader *reader, yut_word word, yut_history *history) {
    const yut_position *position = yut_history_now(history);
    yut_throw thrown;
    if (!yut_word_throw(reader, word, position->rules, &thrown)) return false;
    if (!yut_position_throw_due(position))
        return fail_with_moves(reader, word,
                               position->rules == yut_rules_standard() ? "record.contest-move-due"
                                                                       : "record.move-due",
                               position);
    yut_status status = yut_history_throw(history, thrown);
    if (status == YUT_ERROR_ILLEGAL)
        return yut_fail_at(reader, word, "input.many-throws", YUT_MAX_BANK, 0);
    reader->status = status;
    return status == YUT_OK;
}

static bool may_act(yut_reader *reader, yut_word word, yut_team team, const yut_history *history) {
    const yut_position *position = yut_history_now(history);
    size_t length = yut_history_length(history);
    if (length == YUT_MAX_EVENTS)
        return yut_fail_at(reader, word, "record.long", YUT_MAX_EVENTS, 0);
    if (yut_is_over(position)) return yut_fail_at(reader, word, "record.over", 0, 0);
    if (position->turn == team) return true;
    if (!yut_position_throw_due(position))
        return fail_with_moves(reader, word, "record.other-must-move", position);
    bool had_begun = !length || yut_history_event(history, length - 1)->move.team != team;
    return yut_fail_at(reader, word, had_begun ? "record.other-must-throw" : "record.turn-over", 0,
                       0);
}

/* Some squares have names such as 모도, so a word with a dash is never cut into throws. */
static bool take_event(yut_reader *reader, yut_word word, yut_history *history) {
    if (!yut_word_find(word, '-').size) word = yut_first_throw(reader, word);
    return (yut_word_is_throw(word) ? make_throw : play_move)(reader, word, history);
}

void yut_events_on_line(yut_reader *reader, yut_team team, yut_history *history) {
    yut_word word;
    while (yut_next_word_on_line(reader, &word) && may_act(reader, word, team, history) &&
           take_event(reader, word, history))
        continue;
}
