/* The sentences that the program and the page share. */
#include "check/explain/difference.h"
#include "rules/position.h"
#include "text/write.h"

#include <string.h>

static const char *travel_key(const yut_move *move) {
    bool is_stack = move->carried > 1;
    if (move->from == YUT_WAITING && move->to == YUT_WAITING) return "move.lost";
    if (move->from == YUT_WAITING)
        return move->to == YUT_FINISHED ? "move.enters-home" : "move.enters";
    if (move->to == YUT_FINISHED) return is_stack ? "move.stack-home" : "move.piece-home";
    if (move->to == YUT_WAITING) return is_stack ? "move.stack-out" : "move.piece-out";
    if (move->thrown == YUT_BACKDO) return is_stack ? "move.stack-back" : "move.piece-back";
    return is_stack ? "move.stack" : "move.piece";
}

size_t yut_describe_game_move(char *out, size_t room, yut_language language, const yut_rules *rules,
                              const char *const *names, const yut_move *move) {
    yut_text text = yut_text_start(out, room, language);
    const char *team = yut_team_name(names, move->team);
    const char *thrown = yut_throw_name(language, move->thrown);
    ADD_MESSAGE(&text, yut_has(rules, YUT_RULE_BANK) ? "move.plays" : "move.throws", team,
                thrown ? thrown : "?");
    ADD_MESSAGE(&text, travel_key(move), NUMBER(move->from), NUMBER(move->to),
                NUMBER(move->carried));
    if (move->came_from != YUT_NO_MEMORY)
        ADD_MESSAGE(&text, "move.remembers", NUMBER(move->came_from));
    if (move->joined) ADD_MESSAGE(&text, "move.joins", NUMBER(move->joined + move->carried));
    if (move->captured)
        ADD_MESSAGE(&text, move->captured > 1 ? "move.captures-stack" : "move.captures",
                    yut_team_name(names, move->victim), NUMBER(move->captured));
    if (move->flags & YUT_MOVE_THROWS_AGAIN) ADD_MESSAGE(&text, "move.again", team);
    if (move->flags & YUT_MOVE_WINS) ADD_MESSAGE(&text, "move.wins", team);
    return text.length;
}

size_t yut_describe_move(char *out, size_t room, yut_language language, const yut_move *move) {
    return yut_describe_game_move(out, room, language, yut_rules_standard(), NULL, move);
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

size_t yut_describe_other_rules(char *out, size_t room, yut_language language,
                                const yut_rules *rules, const yut_rules *other) {
    yut_text text = yut_text_start(out, room, language);
    for (yut_rule key = 0; (int)key < RULE_KEYS; key++)
        if (yut_rules_use(other, key) && yut_chosen(rules, key) != yut_chosen(other, key))
            ADD_MESSAGE(&text, text.length ? "reason.and-if" : "reason.possible-if",
                        yut_rule_meaning(language, key, yut_value_index(other, key)));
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
    yut_measure_distances(&distances);
    (void)rules; /* every rule set so far has the same board */
    for (int team = 0; team < 2; team++) {
        yut_difference difference = yut_team_difference(&distances, given, actual, team);
        for (int i = 0; i < difference.count; i++) {
            const yut_change *change = &difference.changes[i];
            if (text.length) ADD_MESSAGE(&text, "change.and");
            ADD_MESSAGE(&text, change_key(change), yut_team_name(NULL, (yut_team)team),
                        NUMBER(change->actual), NUMBER(change->given));
        }
    }
    return text.length;
}

size_t yut_describe_error(char *out, size_t room, yut_language language, const yut_error *error) {
    yut_text text = yut_text_start(out, room, language);
    ADD_MESSAGE(&text, error->id, error->found, NUMBER(error->numbers[0]),
                NUMBER(error->numbers[1]),
                strstr(yut_message(language, error->id), "{3}") ? error->detail : "");
    if (error->shifted_case) ADD_MESSAGE(&text, "input.lost-line", NUMBER(error->shifted_case));
    if (error->hint) yut_text_string(&text, yut_message(language, error->hint));
    return text.length;
}
