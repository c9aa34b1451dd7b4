/* Writes a record: first what was typed and still stands, then the events since. A game that was
 * never read is the case with no typed text. */
#include "base/macros.h"
#include "text/record/header.h"
#include "text/write.h"

#include <string.h>

enum { LINE_ROOM = 512 };

typedef struct {
    yut_text text;
    const yut_game *game;
    const yut_typed *typed;
    const char *source, *line_break;
    size_t copied; /* the offset in the source up to which it has been written or dropped */
    size_t kept;   /* the events whose typed text stands */
    bool in_line;  /* the last line written has no ending yet */
    bool has_turn; /* a turn's line has been written */
    unsigned header_written; /* a bit for each line */
} writer;

static bool is_line_break(char byte) {
    return byte == '\n' || byte == '\r';
}

static void copy_up_to(writer *out, size_t end) {
    if (end <= out->copied) return;
    yut_text_add(&out->text, out->source + out->copied, end - out->copied);
    out->in_line = !is_line_break(out->source[end - 1]);
    out->copied = end;
}

static void end_line(writer *out) {
    if (out->in_line) yut_text_string(&out->text, out->line_break);
    out->in_line = false;
}

/* After all that a line meant has been dropped, drops the rest too, but for a comment. */
static void drop_rest_of_line(writer *out) {
    const char *at = out->source + out->copied, *end = out->source + out->typed->size;
    while (at < end && *at != '#' && !is_line_break(*at)) at++;
    if (at < end && *at == '\r') at++;
    if (at < end && *at == '\n') at++;
    out->copied = (size_t)(at - out->source);
}

static void add_header_line(writer *out, yut_span_kind line) {
    const yut_game *game = out->game;
    size_t before = out->text.length;
    yut_text_header_line(&out->text, line, &game->header, &game->names, &game->moments->position);
    out->in_line |= out->text.length > before;
}

/* The lines that tell a game's start cannot change. */
static bool has_changed(const yut_game *game, const yut_game_header *header, const yut_names *names,
                        yut_span_kind line) {
    char was[LINE_ROOM], now[LINE_ROOM];
    yut_text was_text = yut_text_start(was, sizeof was, YUT_ENGLISH);
    yut_text now_text = yut_text_start(now, sizeof now, YUT_ENGLISH);
    yut_text_header_line(&was_text, line, header, names, &game->moments->position);
    yut_text_header_line(&now_text, line, &game->header, &game->names, &game->moments->position);
    return strcmp(was, now) != 0;
}

static bool differs_from_typed(const writer *out, yut_span_kind line) {
    return !out->game->typed ||
           has_changed(out->game, &out->typed->header, &out->typed->names, line);
}

/* Adds the lines that were not typed and are now needed. */
static void finish_header(writer *out) {
    for (yut_span_kind line = VERSION_LINE; line < HEADER_LINES; line++) {
        if (out->header_written >> line & 1 || !differs_from_typed(out, line)) continue;
        end_line(out);
        add_header_line(out, line);
        end_line(out);
    }
    out->header_written = ~0U;
}

static void add_label(writer *out, yut_team team) {
    ADD_MESSAGE(&out->text, "{0}:", yut_team_name(NULL, team));
    out->in_line = out->has_turn = true;
}

static void add_header_span(writer *out, const yut_span *span) {
    out->header_written |= 1U << span->kind;
    if (!differs_from_typed(out, span->kind)) return;
    add_header_line(out, span->kind);
    out->copied = span->end;
    if (!out->in_line) drop_rest_of_line(out);
}

static void add_turn_span(writer *out, const yut_span *span, bool ends_line) {
    finish_header(out);
    if (span->events > out->kept) {
        out->copied = span->end;
        if (ends_line && !out->in_line) drop_rest_of_line(out);
    } else if (span->kind == TEAM_LABEL && out->typed->names.count &&
               differs_from_typed(out, NAMES_LINE)) {
        add_label(out, span->team);
        out->copied = span->end;
    } else {
        out->has_turn = true;
    }
}

static void add_typed(writer *out) {
    const yut_span *end = out->typed->spans + out->typed->span_count;
    for (const yut_span *span = out->typed->spans; span < end; span++) {
        copy_up_to(out, span->start);
        if (span->kind < HEADER_LINES)
            add_header_span(out, span);
        else
            add_turn_span(out, span, span + 1 == end || span[1].kind == LINE_NUMBER);
    }
    copy_up_to(out, out->typed->size);
}

static void add_new_events(writer *out) {
    const yut_game *game = out->game;
    for (size_t i = out->kept; i < game->length; i++) {
        const yut_event *event = yut_game_event(game, i);
        if (i == out->kept || event->move.team != yut_game_event(game, i - 1)->move.team) {
            end_line(out);
            add_label(out, event->move.team);
        }
        yut_text_string(&out->text, " ");
        if (event->is_move)
            yut_text_move(&out->text, yut_game_position_after(game, i), &event->move);
        else
            yut_text_string(&out->text, yut_throw_name(YUT_ENGLISH, event->move.thrown));
    }
    yut_team first = game->moments->position.turn;
    if (!out->has_turn && first != YUT_TEAM_A) {
        end_line(out);
        add_label(out, first);
    }
}

/* A move that was left out has no text, so it stands only with a typed event after it. */
static size_t count_kept(const yut_game *game, const yut_typed *typed) {
    size_t kept = 0, standing = MIN(game->length, game->typed_events);
    for (size_t i = 0; i < typed->span_count && typed->spans[i].events <= standing; i++)
        kept = typed->spans[i].events;
    return kept;
}

size_t yut_write_record(char *out, size_t room, const yut_game *game) {
    static const yut_typed NOTHING;
    const yut_typed *typed = game->typed ? game->typed : &NOTHING;
    const char *source = yut_typed_text(typed);
    writer all = {yut_text_start(out, room, YUT_ENGLISH),
                  game,
                  typed,
                  source,
                  memchr(source, '\r', typed->size) ? "\r\n" : "\n",
                  .kept = count_kept(game, typed)};
    add_typed(&all);
    finish_header(&all);
    add_new_events(&all);
    end_line(&all);
    return all.text.length;
}

/* Whether a game's record has what only its typed text can keep. */
static bool has_remarks(const yut_typed *typed) {
    for (size_t i = 0; typed && i < typed->span_count; i++)
        if (typed->spans[i].kind == DATE_LINE) return true;
    return typed && memchr(yut_typed_text(typed), '#', typed->size);
}

static bool starts_with_text(const yut_typed *later, const yut_typed *earlier) {
    return later && later->size >= earlier->size &&
           memcmp(yut_typed_text(later), yut_typed_text(earlier), earlier->size) == 0;
}

bool yut_game_continues(const yut_game *later, const yut_game *earlier) {
    const yut_game_header *header = &earlier->header;
    if (!yut_position_equal(&later->moments->position, &earlier->moments->position) ||
        later->length < earlier->length || later->header.flat != header->flat)
        return false;
    if (header->has_seed && has_changed(later, header, &earlier->names, SEED_LINE)) return false;
    if (earlier->names.count && has_changed(later, header, &earlier->names, NAMES_LINE))
        return false;
    for (size_t i = 0; i < earlier->length; i++)
        if (!yut_is_same_event(yut_game_event(later, i), yut_game_event(earlier, i))) return false;
    return !has_remarks(earlier->typed) || starts_with_text(later->typed, earlier->typed);
}
