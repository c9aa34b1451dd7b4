/* The sentences that the program and the page share. */
#include "check/difference.h"
#include "rules/position.h"
#include "text/catalogue.h"

#include <string.h>

static const char *team_name(yut_team team) {
    return team == YUT_TEAM_A ? "A" : "B";
}

static const char *travel_key(const yut_move *move) {
    if (move->from == YUT_WAITING) return "move.enters";
    if (move->to == YUT_FINISHED) return move->carried > 1 ? "move.stack-home" : "move.piece-home";
    return move->carried > 1 ? "move.stack" : "move.piece";
}

size_t yut_describe_move(char *out, size_t room, yut_language language, const yut_move *move) {
    yut_text text = yut_text_start(out, room, language);
    const char *team = team_name(move->team), *other = team_name(yut_other_team(move->team));
    const char *thrown = yut_throw_name(language, move->thrown);
    ADD_MESSAGE(&text, "move.throws", team, thrown ? thrown : "?");
    ADD_MESSAGE(&text, travel_key(move), NUMBER(move->from), NUMBER(move->to),
                NUMBER(move->carried));
    if (move->joined) ADD_MESSAGE(&text, "move.joins", NUMBER(move->joined + move->carried));
    if (move->captured)
        ADD_MESSAGE(&text, move->captured > 1 ? "move.captures-stack" : "move.captures", other,
                    NUMBER(move->captured));
    if (move->flags & YUT_MOVE_THROWS_AGAIN) ADD_MESSAGE(&text, "move.again", team);
    if (move->flags & YUT_MOVE_WINS) ADD_MESSAGE(&text, "move.wins", team);
    return text.length;
}

enum { DICE_NAME_ROOM = 48 };

/* "west:13" becomes the message "lane.west" with 13 filled in. */
static const char *dice_square_text(char *room, yut_language language, int square) {
    const char *name = yut_dice_square_name(square);
    if (!name) return "?";
    char key[DICE_NAME_ROOM] = "lane.";
    strncat(key, name, strcspn(name, ":"));
    yut_text text = yut_text_start(room, DICE_NAME_ROOM, language);
    ADD_MESSAGE(&text, key, NUMBER(yut_dice_square_points(square)));
    return room;
}

static void add_dice_move(yut_text *text, const char *key, const yut_dice_move *move, size_t turn) {
    char from[DICE_NAME_ROOM], to[DICE_NAME_ROOM];
    ADD_MESSAGE(text, key, NUMBER(move->roll), NUMBER(move->piece),
                dice_square_text(from, text->language, move->from),
                dice_square_text(to, text->language, move->to), NUMBER(move->points), NUMBER(turn));
}

size_t yut_describe_dice_move(char *out, size_t room, yut_language language,
                              const yut_dice_move *move) {
    yut_text text = yut_text_start(out, room, language);
    add_dice_move(&text, "dice.move", move, 0);
    return text.length;
}

size_t yut_describe_dice_fault(char *out, size_t room, yut_language language,
                               const yut_dice_play *play) {
    yut_text text = yut_text_start(out, room, language);
    if (play->fault == YUT_DICE_INCOMPLETE)
        ADD_MESSAGE(&text, "dice.incomplete", NUMBER(play->move_count + 1));
    else if (play->fault && play->move_count)
        add_dice_move(&text, play->fault == YUT_DICE_OCCUPIED ? "dice.occupied" : "dice.at-goal",
                      &play->moves[play->move_count - 1], play->move_count);
    return text.length;
}

size_t yut_describe_reason(char *out, size_t room, yut_language language, const yut_case *question,
                           yut_reason reason) {
    yut_text text = yut_text_start(out, room, language);
    if (reason == YUT_REASON_NONE) ADD_MESSAGE(&text, "reason.none");
    if (reason == YUT_REASON_SHARED_SQUARE)
        ADD_MESSAGE(&text, "reason.shared-square", NUMBER(yut_shared_square(&question->board)));
    if (reason == YUT_REASON_GAME_OVER) ADD_MESSAGE(&text, "reason.game-over");
    if (reason == YUT_REASON_UNREACHABLE) ADD_MESSAGE(&text, "reason.unreachable");
    return text.length;
}

static const char *change_key(const yut_change *change) {
    if (change->given == YUT_WAITING) return "change.added";
    return change->actual == YUT_WAITING ? "change.removed" : "change.moved";
}

size_t yut_describe_difference(char *out, size_t room, yut_language language,
                               const yut_rules *rules, const yut_board *given,
                               const yut_board *actual) {
    yut_text text = yut_text_start(out, room, language);
    if (!yut_board_is_valid(given, YUT_MAX_PIECES) || !yut_board_is_valid(actual, YUT_MAX_PIECES))
        return 0;
    yut_distances distances;
    yut_measure_distances(rules, &distances);
    for (int team = 0; team < 2; team++) {
        yut_difference difference = yut_team_difference(&distances, given, actual, team);
        for (int i = 0; i < difference.count; i++) {
            const yut_change *change = &difference.changes[i];
            if (text.length) yut_text_add(&text, "; ", 2);
            ADD_MESSAGE(&text, change_key(change), team_name((yut_team)team),
                        NUMBER(change->actual), NUMBER(change->given));
        }
    }
    return text.length;
}

size_t yut_write_position(char *out, size_t room, const yut_position *position) {
    yut_text text = yut_text_start(out, room, YUT_ENGLISH);
    for (int side = 0; side < 2; side++) {
        yut_team team = side ? yut_other_team(position->turn) : position->turn;
        const char *separator = side ? "/" : "";
        for (int place = 0; place < PLACES; place++) {
            const char *number = NUMBER(place);
            const char *name = place == YUT_WAITING ? "w" : place == YUT_FINISHED ? "f" : number;
            for (int n = yut_position_count(position, team, place); n > 0; n--, separator = ",") {
                yut_text_add(&text, separator, strlen(separator));
                yut_text_add(&text, name, strlen(name));
            }
        }
    }
    return text.length;
}

size_t yut_describe_error(char *out, size_t room, yut_language language, const yut_error *error) {
    yut_text text = yut_text_start(out, room, language);
    ADD_MESSAGE(&text, error->id, error->found, NUMBER(error->numbers[0]),
                NUMBER(error->numbers[1]));
    return text.length;
}
