#include "explain.h"

#include "draw.h"

static void replay_game(const yut_case *question, const yut_verdict *verdict) {
    size_t count;
    const yut_move *moves = yut_verdict_moves(verdict, &count);
    yut_position *position;
    require_ok(yut_position_new(yut_rules_standard(), question->pieces, &position));
    SAY(count ? "board.key" : "check.no-throws");
    if (!count) draw_position(position, NULL);
    for (size_t i = 0; i < count; i++) {
        require_ok(yut_position_throw(position, moves[i].thrown));
        require_ok(yut_position_play(position, &moves[i]));
        printf("\n%zu. %s.\n", i + 1, MOVE_TEXT(yut_rules_standard(), &moves[i]));
        draw_position(position, &moves[i]);
    }
    yut_position_free(position);
}

static void show_nearest(const yut_case *question, const yut_verdict *verdict) {
    size_t count;
    const yut_board *nearest = yut_verdict_nearest(verdict, &count);
    printf("\n%s\n", TEXT("check.given"));
    draw_board(&question->board);
    if (count) printf("\n%s\n", TEXT("check.nearest"));
    for (size_t i = 0; i < count; i++) {
        char line[LINE_ROOM];
        yut_describe_difference(line, sizeof line, language, yut_rules_standard(), &question->board,
                                &nearest[i]);
        printf("\n%zu. %s.\n", i + 1, line);
        draw_board(&nearest[i]);
    }
    if (!yut_verdict_nearest_exact(verdict)) printf("\n%s\n", TEXT("check.nearest-inexact"));
    printf("\n%s\n", TEXT("check.rules"));
}

void explain_verdict(const yut_case *question, const yut_verdict *verdict) {
    char line[LINE_ROOM];
    yut_reason reason = yut_verdict_reason(verdict);
    yut_describe_reason(line, sizeof line, language, question, reason);
    puts(line);
    if (reason == YUT_REASON_NONE)
        replay_game(question, verdict);
    else
        show_nearest(question, verdict);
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
