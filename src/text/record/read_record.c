/* Reads a record line by line, and notes where each part of it was typed. */
#include "base/macros.h"
#include "base/memory.h"
#include "text/record/header.h"
#include "text/record/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    yut_reader *reader;
    yut_word text; /* all of it */
    yut_heading heading;
    yut_game *game; /* from the first turn on */
    yut_work work;
    yut_span *spans;
    size_t span_count;
} record;

/* The span ends at the reader's cursor. */
static void add_span(record *all, yut_span_kind kind, const char *start, int team) {
    if (!yut_work_reserve(&all->work, &all->spans, all->span_count + 1, sizeof *all->spans)) {
        all->reader->status = YUT_ERROR_MEMORY;
        return;
    }
    all->spans[all->span_count++] = (yut_span){
        (uint32_t)(start - all->text.text), (uint32_t)(all->reader->cursor - all->text.text),
        all->game ? (uint32_t)all->game->length : 0, (uint8_t)kind, (uint8_t)team};
}

/* An event's span takes in the space before it. A line's label stands or falls with its first. */
static void add_event_span(void *context) {
    record *all = context;
    yut_span *last = &all->spans[all->span_count - 1];
    if (last->kind == TEAM_LABEL) last[0].events = last[-1].events = (uint32_t)all->game->length;
    add_span(all, EVENT, all->text.text + last->end, last->team);
}

/* The first turn's line says which team starts, and the position is written from that team on. */
static bool begin(record *all, yut_team first) {
    yut_reader *reader = all->reader;
    yut_position written;
    if (all->game || reader->status != YUT_OK) return reader->status == YUT_OK;
    if (!yut_heading_start(reader, &all->heading, &written)) return false;
    yut_position start = written;
    start.turn = first < start.teams ? first : YUT_TEAM_A;
    for (int turns = 0; turns < start.teams; turns++)
        start.sides[yut_team_after(&start, turns)] = written.sides[turns];
    reader->status = yut_game_new(&start, &all->heading.header, &all->game);
    if (all->game) yut_game_set_names(all->game, &all->heading.names);
    return reader->status == YUT_OK;
}

static void read_turn(record *all, yut_word label, yut_team team) {
    yut_reader *reader = all->reader;
    if (!begin(all, team)) return;
    if (team >= yut_game_position(all->game)->teams) {
        yut_fail_at(reader, label, "record.no-team", yut_game_position(all->game)->teams, team + 1);
        return;
    }
    reader->cursor = label.text;
    add_span(all, LINE_NUMBER, reader->line, (int)team);
    reader->cursor += label.size;
    add_span(all, TEAM_LABEL, label.text, (int)team);
    yut_take_events(reader, team, all->game, add_event_span, all);
}

static void read_header_line(record *all, yut_word word) {
    yut_reader *reader = all->reader;
    int key = yut_word_key(reader, word, yut_header_keys, COUNT_OF(yut_header_keys), ':');
    yut_span_kind line = (yut_span_kind)(key % HEADER_LINES);
    if (key < 0)
        yut_fail_among(reader, word, "record.line", yut_header_keys, HEADER_LINES);
    else if (all->game || yut_heading_has(&all->heading, line))
        yut_fail_at(reader, word, all->game ? "record.late-header" : "record.twice", 0, 0);
    else if (yut_take_header_value(reader, line, &all->heading))
        add_span(all, line, word.text, 0);
}

/* Passes over "12." or "12)". */
static void skip_line_number(yut_reader *reader) {
    const char *start = reader->cursor;
    while (reader->cursor < reader->line_end && *reader->cursor >= '0' && *reader->cursor <= '9')
        reader->cursor++;
    if (reader->cursor == start || !(yut_take(reader, ".") || yut_take(reader, ")")))
        reader->cursor = start;
}

static void read_line(record *all, yut_word word) {
    yut_reader *reader = all->reader;
    reader->cursor = word.text;
    skip_line_number(reader);
    if (!yut_next_word_on_line(reader, &word)) return;
    reader->cursor = word.text;
    int team = yut_take_label(reader, &all->heading.names);
    if (team >= 0) {
        read_turn(all, (yut_word){word.text, (size_t)(reader->cursor - word.text)}, (yut_team)team);
    } else {
        reader->cursor = word.text + word.size;
        read_header_line(all, word);
    }
}

static yut_status keep_typed(const record *all) {
    yut_game *game = all->game;
    size_t span_bytes = all->span_count * sizeof *all->spans;
    game->typed_bytes = sizeof *game->typed + span_bytes + all->text.size;
    game->typed = malloc(game->typed_bytes);
    if (!game->typed) return YUT_ERROR_MEMORY;
    *game->typed = (yut_typed){game->header, game->names, all->text.size, all->span_count};
    if (span_bytes) memcpy(game->typed->spans, all->spans, span_bytes);
    memcpy(game->typed->spans + all->span_count, all->text.text, all->text.size);
    game->typed_events = game->length;
    return YUT_OK;
}

/* Most errors in a family's record with no rules come from the contest's being assumed. */
static void hint_at_rules(const record *all) {
    bool has_begun = all->game || yut_heading_has(&all->heading, POSITION_LINE);
    if (has_begun && !yut_heading_has(&all->heading, RULES_LINE))
        all->reader->error.hint = "record.no-rules";
}

yut_status yut_read_record(yut_reader *reader, yut_game **game) {
    record all = {reader, yut_take_all(reader, YUT_MAX_RECORD), yut_empty_heading()};
    yut_work_init(&all.work, NULL, UINT64_MAX);
    for (yut_word word; yut_next_word(reader, &word);) read_line(&all, word);
    if (begin(&all, YUT_TEAM_A)) reader->status = keep_typed(&all);
    if (reader->status == YUT_ERROR_INPUT) hint_at_rules(&all);
    yut_work_free(&all.work, all.spans);
    *game = reader->status == YUT_OK ? all.game : NULL;
    if (!*game) yut_game_free(all.game);
    return reader->status;
}
