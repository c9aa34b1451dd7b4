/* The throws and moves of one team, as on a line of a record: "Yut Gae w-4 28-f/Gae". */
#include "text/record/parts.h"

typedef struct {
    yut_reader *reader;
    yut_team team;
    yut_game *game;
    yut_added_fn added;
    void *context;
} turn_line;

static bool has_room(const turn_line *line, yut_word word) {
    return !yut_game_is_full(line->game) ||
           yut_fail_at(line->reader, word, "record.long", YUT_MAX_EVENTS, 0);
}

/* A move that was the only legal one may be left out before a throw, or before another team. */
static bool play_forced_moves(const turn_line *line, yut_word word) {
    yut_move move;
    while (line->reader->status == YUT_OK &&
           yut_position_moves(yut_game_position(line->game), &move, 1) == 1 && has_room(line, word))
        line->reader->status = yut_game_play(line->game, &move);
    return line->reader->status == YUT_OK;
}

static const char *why_out_of_turn(const turn_line *line) {
    const yut_position *position = yut_game_position(line->game);
    const yut_event *last = yut_game_event(line->game, line->game->length - 1);
    if (!yut_position_throw_due(position)) return "record.other-must-move";
    if (last && last->move.team == line->team) return "record.turn-over";
    if (last && last->move.team == position->turn) return "record.other-must-throw";
    return "record.other-turn";
}

static bool may_act(const turn_line *line, yut_word word) {
    const yut_position *position = yut_game_position(line->game);
    if (yut_is_over(position)) return yut_fail_at(line->reader, word, "record.over", 0, 0);
    if (position->turn == line->team) return has_room(line, word);
    if (!yut_position_throw_due(position))
        return yut_fail_with_moves(line->reader, word, why_out_of_turn(line), position);
    const char *name = yut_team_name(line->game->name_list, position->turn);
    return yut_fail_among(line->reader, word, why_out_of_turn(line), &name, 1);
}

static bool note_event(const turn_line *line, yut_status status) {
    line->reader->status = status;
    if (status == YUT_OK && line->added) line->added(line->context);
    return line->reader->status == YUT_OK;
}

static bool make_throw(const turn_line *line, yut_word word) {
    yut_throw thrown;
    if (!play_forced_moves(line, word) || !may_act(line, word)) return false;
    const yut_position *position = yut_game_position(line->game);
    if (!yut_word_throw(line->reader, word, position->rules, &thrown)) return false;
    if (!yut_position_throw_due(position))
        return yut_fail_with_moves(line->reader, word, "record.move-due", position);
    yut_status status = yut_game_throw(line->game, thrown);
    if (status == YUT_ERROR_ILLEGAL)
        return yut_fail_at(line->reader, word, "input.many-throws", YUT_MAX_BANK, 0);
    return note_event(line, status);
}

/* One move, or several of one piece. */
static bool play_moves(const turn_line *line, yut_word word) {
    const yut_rules *rules = yut_game_position(line->game)->rules;
    yut_typed_move typed;
    yut_move move;
    if (yut_game_position(line->game)->turn != line->team) play_forced_moves(line, word);
    bool has_move = yut_take_move(line->reader, word, rules, &typed);
    while (has_move && may_act(line, typed.word) &&
           yut_match_move(line->reader, &typed, yut_game_position(line->game), &move) &&
           note_event(line, yut_game_play(line->game, &move)))
        has_move = yut_take_onward_move(line->reader, rules, &typed);
    return line->reader->status == YUT_OK;
}

/* Some squares have names such as 모도, so a word with a dash is never cut into throws. */
static bool take_event(const turn_line *line, yut_word word) {
    if (!yut_has_dash(word)) word = yut_first_throw(line->reader, word);
    return yut_word_is_throw(word) ? make_throw(line, word) : play_moves(line, word);
}

bool yut_take_events(yut_reader *reader, yut_team team, yut_game *game, yut_added_fn added,
                     void *context) {
    turn_line line = {reader, team, game, added, context};
    yut_word word;
    while (yut_next_word_on_line(reader, &word) && take_event(&line, word)) continue;
    return reader->status == YUT_OK;
}

/* It works on a copy, since rewinding would not bring back typed lines that had been undone. */
yut_status yut_read_events(yut_reader *reader, yut_game *game) {
    turn_line line = {reader, yut_game_position(game)->turn};
    yut_word word;
    if (reader->status == YUT_OK) reader->status = yut_game_copy(game, &line.game);
    if (!line.game) return reader->status;
    while (yut_next_word(reader, &word) && take_event(&line, word)) continue;
    if (reader->status == YUT_OK) {
        yut_game before = *game;
        *game = *line.game;
        *line.game = before;
        yut_game_set_names(game, &before.names);
    }
    yut_game_free(line.game);
    return reader->status;
}
