/* What can be said of wrong answers that no model explains and no move is to blame for. */
#include "judge/place/bracket.h"

/* Fewer wrong answers than this have things in common by chance. */
enum { FEWEST_FOR_A_PATTERN = 5 };

static bool outlasts_its_game(const model *right, const puzzle_case *one) {
    board_endings endings = find_endings(&right->board, one);
    free(endings.items);
    return !endings.count;
}

/* Programs play on after a win in too many ways to model. All of them accept some boards after a
 * log that no game lasts through, and with one piece go wrong on no other log. */
void find_play_after_win(const inquiry *q, diagnosis *made) {
    model right = right_model(q->set);
    size_t overrun = 0, lasting = 0;
    if (q->set == SET_DICE || !outlasts_its_game(&right, &q->shrunk.question)) return;
    for (size_t i = 0; i < q->known->all.count; i++) {
        const observation *seen = &q->known->all.items[i];
        if (seen->question.pieces > 1) continue;
        if (is_wrong(seen) && !outlasts_its_game(&right, &seen->question)) return;
        overrun += is_wrong(seen);
        lasting += seen->right;
    }
    if (overrun < 3 || lasting < 50) return;
    APPEND(&made->findings, (finding){{PLAYS_ON_AFTER_WIN, NO_SQUARE},
                                      .turn = first_throw_too_many(&q->shrunk.question)});
}

void find_signs(const inquiry *q, diagnosis *made) {
    const observation_list *all = &q->known->all;
    bool is_dice = q->set == SET_DICE, is_one_answer = true, is_one_gap = true,
         needs_choices = true;
    size_t low = 0, high = 0;
    made->gap = q->shrunk.given - q->shrunk.right;
    for (const observation *seen = all->items; seen < END_OF(all); seen++) {
        is_one_answer &= seen->given == q->shrunk.given;
        if (!is_wrong(seen)) continue;
        low += seen->given < seen->right;
        high += seen->given > seen->right;
        is_one_gap &= seen->given - seen->right == made->gap;
        needs_choices &= seen->question.pieces != 1;
        made->shows[ZERO_SCORE] |= is_dice && !seen->given;
    }
    bool is_pattern = low + high >= FEWEST_FOR_A_PATTERN;
    made->shows[SAME_ANSWER] = is_pattern && is_one_answer;
    if (made->shows[SAME_ANSWER]) return;
    made->shows[SAME_GAP] = is_pattern && is_dice && is_one_gap;
    made->shows[TOO_LOW] = !high;
    made->shows[TOO_HIGH] = !low;
    made->shows[LOW_AND_HIGH] = low && high;
    made->shows[NO_ONE_MOVE] =
        is_pattern && !high && needs_choices && !made->shows[SAME_GAP] && !blames_a_move(q);
}
