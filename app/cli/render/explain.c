/* Narrates the answers to the two puzzles, move by move on the board. */
#include "cli/render/explain.h"

#include "cli/render/draw.h"
#include "cli/render/rules.h"

static void tell_forgotten(const yut_case *question, const yut_throw *throws) {
    for (size_t i = 0; i < question->throw_count; i++)
        if (question->throws[i] == YUT_FORGOTTEN)
            SAY("check.forgotten", NUMBER(i + 1), yut_throw_name(language, throws[i]));
}

/* Tells a throw, unless the line of the move that spends it will. True if it did. */
static bool tell_throw(const yut_rules *rules, const yut_move *event, bool opens_paragraph) {
    if (!yut_rules_has(rules, YUT_RULE_BANK) && event->thrown != YUT_NAK) return false;
    if (opens_paragraph) putchar('\n');
    SAY(event->thrown == YUT_NAK ? "check.void" : "check.throws", team_name(event->team),
        yut_throw_name(language, event->thrown));
    return true;
}

static void tell_game(const yut_rules *rules, const yut_game *game) {
    size_t moves = 0;
    bool told_throws = false; /* since the last move */
    for (size_t i = 0; i < yut_game_length(game); i++) {
        const yut_event *event = yut_game_event(game, i);
        if (!event->is_move) {
            told_throws |= tell_throw(rules, &event->move, !told_throws);
            continue;
        }
        printf("%s%zu. %s.\n", told_throws ? "" : "\n", ++moves, MOVE_TEXT(rules, &event->move));
        draw_position(yut_game_position_after(game, i + 1), &event->move);
        told_throws = false;
    }
    if (told_throws || !moves) draw_position(yut_game_position(game), NULL);
}

static void replay_game(const yut_rules *rules, const yut_case *question,
                        const yut_verdict *verdict) {
    size_t throw_count, move_count;
    yut_game *game;
    require_ok(yut_verdict_replay(question, verdict, &game));
    tell_forgotten(question, yut_verdict_throws(verdict, &throw_count));
    yut_verdict_moves(verdict, &move_count);
    if (move_count) SAY("board.key");
    if (!throw_count) SAY("check.no-throws");
    tell_game(rules, game);
    yut_game_free(game);
}

static void tell_other_rules(const yut_rules *rules, const yut_verdict *verdict) {
    size_t count;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    for (size_t i = 0; i < count; i++) {
        char line[LINE_ROOM];
        yut_describe_other_rules(line, sizeof line, language, rules, others[i]);
        printf("%s (--rules %s).\n", line, YUT_RULES_NAME(others[i]));
    }
}

static void tell_assumed_rules(const yut_rules *rules) {
    printf("\n%s\n- %s\n", TEXT("check.rules", YUT_RULES_NAME(rules)), TEXT("check.a-first"));
    show_rule_meanings(rules);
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
        say_rules(rules);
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
