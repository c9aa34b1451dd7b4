#include "cli/render/explain.h"

#include "cli/render/draw.h"

static void tell_forgotten(const yut_case *question, const yut_throw *throws) {
    for (size_t i = 0; i < question->throw_count; i++)
        if (question->throws[i] == YUT_FORGOTTEN)
            SAY("check.forgotten", NUMBER(i + 1), yut_throw_name(language, throws[i]));
}

/* Makes the throws that are due, and tells those that no move's line will. True if it told any. */
static bool make_throws(yut_position *position, const yut_throw **next, const yut_throw *end) {
    bool banks = yut_rules_has(yut_position_rules(position), YUT_RULE_BANK), told = false;
    while (*next < end && yut_position_throw_due(position)) {
        yut_throw thrown = *(*next)++;
        const char *team = team_name(yut_position_turn(position));
        require_ok(yut_position_throw(position, thrown));
        if (!banks && thrown != YUT_NAK) continue;
        if (!told) putchar('\n');
        SAY(thrown == YUT_NAK ? "check.void" : "check.throws", team,
            yut_throw_name(language, thrown));
        told = true;
    }
    return told;
}

static void replay_game(const yut_rules *rules, const yut_case *question,
                        const yut_verdict *verdict) {
    size_t throw_count, move_count;
    const yut_throw *throws = yut_verdict_throws(verdict, &throw_count), *next = throws;
    const yut_move *moves = yut_verdict_moves(verdict, &move_count);
    yut_position *position;
    require_ok(yut_position_new(rules, question->pieces, &position));
    tell_forgotten(question, throws);
    if (move_count) SAY("board.key");
    if (!throw_count) SAY("check.no-throws");
    for (size_t i = 0; i < move_count; i++) {
        if (!make_throws(position, &next, throws + throw_count)) putchar('\n');
        require_ok(yut_position_play(position, &moves[i]));
        printf("%zu. %s.\n", i + 1, MOVE_TEXT(rules, &moves[i]));
        draw_position(position, &moves[i]);
    }
    if (make_throws(position, &next, throws + throw_count) || !move_count)
        draw_position(position, NULL);
    yut_position_free(position);
}

static void tell_other_rules(const yut_rules *rules, const yut_verdict *verdict) {
    size_t count;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    for (size_t i = 0; i < count; i++) {
        char line[LINE_ROOM];
        yut_describe_other_rules(line, sizeof line, language, rules, others[i]);
        printf("%s (--rules %s).\n", line, yut_rules_name(others[i]));
    }
}

static void tell_assumed_rules(const yut_rules *rules) {
    char line[LINE_ROOM];
    printf("\n%s\n- %s\n", TEXT("check.rules", yut_rules_name(rules)), TEXT("check.a-first"));
    for (yut_rule choice = 0; yut_describe_rule(line, sizeof line, language, rules, choice);
         choice++)
        printf("- %s\n", line);
}

static void show_nearest(const yut_rules *rules, const yut_case *question,
                         const yut_verdict *verdict) {
    size_t count;
    const yut_board *nearest = yut_verdict_nearest(verdict, &count);
    printf("\n%s\n", TEXT("check.given"));
    draw_board(&question->board);
    if (count) printf("\n%s\n", TEXT("check.nearest"));
    for (size_t i = 0; i < count; i++) {
        char line[LINE_ROOM];
        yut_describe_difference(line, sizeof line, language, rules, &question->board, &nearest[i]);
        printf("\n%zu. %s.\n", i + 1, line);
        draw_board(&nearest[i]);
    }
    if (!yut_verdict_nearest_exact(verdict)) printf("\n%s\n", TEXT("check.nearest-inexact"));
}

void explain_verdict(const yut_case *question, const yut_verdict *verdict) {
    const yut_rules *rules = yut_verdict_rules(verdict);
    char line[LINE_ROOM];
    yut_reason reason = yut_verdict_reason(verdict);
    yut_describe_reason(line, sizeof line, language, question, reason);
    puts(line);
    if (reason == YUT_REASON_NONE) {
        replay_game(rules, question, verdict);
    } else {
        tell_other_rules(rules, verdict);
        show_nearest(rules, question, verdict);
        tell_assumed_rules(rules);
    }
}

void explain_dice_play(int pieces, size_t roll_count, const yut_dice_play *play) {
    bool last_is_illegal = play->fault != YUT_DICE_LEGAL && play->fault != YUT_DICE_INCOMPLETE;
    int total = 0;
    SAY("dice.key");
    for (size_t i = 0; i + last_is_illegal < play->move_count; i++) {
        char line[LINE_ROOM];
        total += play->moves[i].points;
        yut_describe_dice_move(line, sizeof line, language, &play->moves[i]);
        printf("\n%zu. %s (%s)\n", i + 1, line, TEXT("dice.total", NUMBER(total)));
        draw_dice(pieces, play, i + 1);
    }
    if (play->fault == YUT_DICE_LEGAL && play->move_count < roll_count)
        printf("\n%s\n", TEXT("dice.unused", NUMBER(roll_count - play->move_count)));
}
