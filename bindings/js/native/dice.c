/* The dice puzzle: the best plan, or the caller's own. */
#include "values.h"

static void put_dice_move(const yut_dice_move *move) {
    open_object(NULL);
    put_number("piece", move->piece);
    put_number("roll", move->roll);
    put_name("origin", yut_dice_square_name(move->from));
    put_name("destination", yut_dice_square_name(move->to));
    put_number("points", move->points);
    open_list("route");
    for (int steps = 1, at = move->from; steps <= move->roll && at != move->to; steps++) {
        at = yut_dice_destination(move->from, steps);
        put_name(NULL, yut_dice_square_name(at));
    }
    close_value();
    PUT_SENTENCE("description", yut_describe_dice_move, move);
    close_value();
}

/* "moves" holds the legal ones alone. */
static void put_play(const yut_dice_play *play) {
    bool illegal = play->fault != YUT_DICE_LEGAL && play->fault != YUT_DICE_INCOMPLETE;
    put_number("score", play->score);
    put_flag("complete", play->fault == YUT_DICE_LEGAL);
    if (illegal) PUT_SENTENCE("fault", yut_describe_dice_fault, play);
    open_list("moves");
    for (size_t i = 0; i + illegal < play->move_count; i++) put_dice_move(&play->moves[i]);
    close_value();
}

EXPORT(dice_best)(int pieces, const numbers *rolls, double max_memory) {
    yut_dice_play best;
    yut_options options = options_with(max_memory);
    yut_status status = yut_dice_solve(pieces, rolls->at, rolls->size, &options, &best);
    if (!status) put_play(&best);
    return status;
}

EXPORT(dice_follow)(int pieces, const numbers *rolls, const numbers *plan) {
    yut_dice_play play;
    yut_status status =
        yut_dice_follow(pieces, rolls->at, rolls->size, plan->at, plan->size, &play);
    if (!status) put_play(&play);
    return status;
}
