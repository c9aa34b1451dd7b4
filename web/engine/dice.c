/* The dice puzzle: the best plan, or the user's own. */
#include "values.h"

static void put_dice_move(const yut_dice_move *move) {
    open_object(NULL);
    put_number("piece", move->piece);
    put_number("roll", move->roll);
    put_number("from", move->from);
    put_number("to", move->to);
    put_number("points", move->points);
    open_list("route");
    for (int steps = 1, at = move->from; steps <= move->roll && at != move->to; steps++) {
        at = yut_dice_destination(move->from, steps);
        put_number(NULL, at);
    }
    close_value();
    PUT_SENTENCE("sentence", yut_describe_dice_move, move);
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

EXPORT(dice_best)(int pieces, const bytes *rolled, double max_memory) {
    int rolls[YUT_DICE_MAX_ROLLS];
    if (!take_numbers(rolled, rolls, YUT_DICE_MAX_ROLLS)) return YUT_ERROR_ARGUMENT;
    yut_dice_play best;
    yut_options options = page_options(max_memory);
    yut_status status = yut_dice_solve(pieces, rolls, rolled->size, &options, &best);
    if (!status) put_play(&best);
    return status;
}

EXPORT(dice_follow)(int pieces, const bytes *rolled, const bytes *planned) {
    int rolls[YUT_DICE_MAX_ROLLS], plan[YUT_DICE_MAX_ROLLS];
    if (!take_numbers(rolled, rolls, YUT_DICE_MAX_ROLLS) ||
        !take_numbers(planned, plan, YUT_DICE_MAX_ROLLS))
        return YUT_ERROR_ARGUMENT;
    yut_dice_play play;
    yut_status status = yut_dice_follow(pieces, rolls, rolled->size, plan, planned->size, &play);
    if (!status) put_play(&play);
    return status;
}
