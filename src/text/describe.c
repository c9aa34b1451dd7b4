/* The sentences that the program and the page share. */
#include "check/explain/difference.h"
#include "rules/position.h"
#include "text/catalogue.h"

#include <string.h>

static const char *team_name(yut_team team) {
    return team == YUT_TEAM_A ? "A" : "B";
}

static const char *travel_key(const yut_move *move) {
    if (move->thrown == YUT_BACKDO && move->from == YUT_WAITING) return "move.lost";
    if (move->thrown == YUT_BACKDO)
        return move->carried > 1 ? "move.stack-back" : "move.piece-back";
    if (move->from == YUT_WAITING) return "move.enters";
    if (move->to == YUT_FINISHED) return move->carried > 1 ? "move.stack-home" : "move.piece-home";
    return move->carried > 1 ? "move.stack" : "move.piece";
}

static size_t describe_move(yut_text text, const char *opening_key, const yut_move *move) {
    const char *team = team_name(move->team), *other = team_name(yut_other_team(move->team));
    const char *thrown = yut_throw_name(text.language, move->thrown);
    ADD_MESSAGE(&text, opening_key, team, thrown ? thrown : "?");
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

size_t yut_describe_move(char *out, size_t room, yut_language language, const yut_move *move) {
    return describe_move(yut_text_start(out, room, language), "move.throws", move);
}

size_t yut_describe_banked_move(char *out, size_t room, yut_language language,
                                const yut_move *move) {
    return describe_move(yut_text_start(out, room, language), "move.plays", move);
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

static const char *rule_key(const yut_rules *rules, yut_rule choice) {
    static const char *const KEYS[RULE_CHOICES][2] = {
        [YUT_RULE_BACKDO] = {"rule.no-backdo", "rule.backdo"},
        [YUT_RULE_BANK] = {"rule.no-bank", "rule.bank"},
        [YUT_RULE_FREE_SHORTCUTS] = {"rule.forced-shortcuts", "rule.free-shortcuts"},
        [YUT_RULE_BONUS_TWICE] = {"rule.bonus-once", "rule.bonus-twice"}};
    return KEYS[choice][yut_has(rules, choice)];
}

size_t yut_describe_rule(char *out, size_t room, yut_language language, const yut_rules *rules,
                         yut_rule choice) {
    yut_text text = yut_text_start(out, room, language);
    if ((unsigned)choice < RULE_CHOICES) ADD_MESSAGE(&text, rule_key(rules, choice));
    return text.length;
}

size_t yut_describe_other_rules(char *out, size_t room, yut_language language,
                                const yut_rules *rules, const yut_rules *other) {
    yut_text text = yut_text_start(out, room, language);
    for (yut_rule choice = 0; (int)choice < RULE_CHOICES; choice++)
        if (yut_has(rules, choice) != yut_has(other, choice))
            ADD_MESSAGE(&text, text.length ? "reason.and-if" : "reason.possible-if",
                        yut_message(language, rule_key(other, choice)));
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
            ADD_MESSAGE(&text, change_key(change), team_name((yut_team)team),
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
    return text.length;
}
