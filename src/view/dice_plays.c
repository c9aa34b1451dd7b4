/* A play of the dice puzzle as data. */
#include "view/fields.h"

static void put_route(yut_sink *sink, const yut_dice_move *move) {
    sink->open(sink, "route", NULL);
    for (int steps = 1, at = move->from; steps <= move->roll && at != move->to; steps++) {
        at = yut_dice_destination(move->from, steps);
        sink->name(sink, NULL, yut_dice_square_name(at));
    }
    sink->close(sink);
}

static void put_move(yut_sink *sink, const yut_dice_move *move) {
    sink->open(sink, NULL, "dice_move");
    sink->whole(sink, "piece", (uint64_t)move->piece);
    sink->whole(sink, "roll", (uint64_t)move->roll);
    sink->name(sink, "from", yut_dice_square_name(move->from));
    sink->name(sink, "to", yut_dice_square_name(move->to));
    sink->whole(sink, "points", (uint64_t)move->points);
    if (sink->parts & YUT_VIEW_ROUTES) put_route(sink, move);
    PUT_DESCRIPTION(sink, yut_describe_dice_move, move);
    sink->close(sink);
}

void yut_view_dice_play(yut_sink *sink, const char *key, const int *rolls, size_t count,
                        const yut_dice_play *play) {
    static const char *const FAULTS[] = {[YUT_DICE_OCCUPIED] = "occupied",
                                         [YUT_DICE_AT_GOAL] = "at-goal",
                                         [YUT_DICE_INCOMPLETE] = "incomplete"};
    bool last_is_illegal = play->fault != YUT_DICE_LEGAL && play->fault != YUT_DICE_INCOMPLETE;
    sink->open(sink, key, "dice_play");
    yut_put_numbers(sink, "rolls", rolls, count);
    sink->whole(sink, "score", (uint64_t)play->score);
    sink->open(sink, "moves", NULL);
    for (size_t i = 0; i < play->move_count - last_is_illegal; i++) put_move(sink, &play->moves[i]);
    sink->close(sink);
    if (play->fault != YUT_DICE_LEGAL) {
        sink->name(sink, "fault", FAULTS[play->fault]);
        PUT_DESCRIPTION(sink, yut_describe_dice_fault, play);
    }
    sink->close(sink);
}
