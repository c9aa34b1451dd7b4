/* Cases with the most lines of play. They should stop a search with no memo and no other, so the
 * two-piece ones have few positions for their lines: 50 Dos have 5e11 lines through 2e5 positions,
 * where a mixed log can have 4e6 positions. */
#include "choose.h"
#include "judge/model/random_cases.h"

#include <string.h>

enum { DICE_TRIES = 300, MOST_POSITIONS = 200000 };

static double count_plans(const dice_rules *right, const puzzle_case *one, dice_state state,
                          int turn) {
    double plans = turn == DICE_ROLLS;
    for (int piece = 0; turn < DICE_ROLLS && piece < right->pieces; piece++) {
        dice_state next = state;
        if (dice_move(right, &next, piece, steps_at(one, turn)) != ILLEGAL_MOVE)
            plans += count_plans(right, one, next, turn + 1);
    }
    return plans;
}

static puzzle_case most_plans(uint64_t *random) {
    dice_rules right = make_dice_rules(NULL, 0);
    puzzle_case best = random_rolls(random);
    double most = 0;
    for (int i = 0; i < DICE_TRIES; i++) {
        puzzle_case one = best;
        disturb_log(&one, DICE_ROLLS, random);
        double plans = count_plans(&right, &one, (dice_state){0}, 0);
        if (plans > most) best = one, most = plans;
    }
    return best;
}

/* A mixed log that some game lasts through. */
static puzzle_case light_game(uint64_t *random) {
    model right = right_model(SET_LARGE);
    for (;;) {
        puzzle_case one = random_game(MOST_PIECES, LONGEST_LOG, true, random);
        if (model_answer(&right, &one) && count_positions(&one) <= MOST_POSITIONS) return one;
    }
}

/* A NO makes a search try everything, and one next to a YES is hard to rule out early. */
static puzzle_case near_miss(int steps, uint64_t *random) {
    puzzle_case game = {.pieces = MOST_PIECES};
    memset(game.log, '0' + steps, LONGEST_LOG);
    model right = right_model(SET_LARGE);
    board_endings endings = find_endings(&right.board, &game);
    puzzle_case one;
    for (bool usable = false; !usable;) {
        one = game;
        one.board = endings.items[random_below(random, (int)endings.count)].board;
        disturb_board(&one, random);
        usable = one.board.count[0] && one.board.count[1] &&
                 !endings_accept(&right.board, &endings, &one.board);
        for (int a = 0; a < one.board.count[0]; a++)
            for (int b = 0; b < one.board.count[1]; b++)
                usable &= one.board.squares[0][a] != one.board.squares[1][b];
    }
    free(endings.items);
    return one;
}

case_list choose_largest_cases(test_set set) {
    uint64_t random = 0;
    case_list chosen = {0};
    if (set == SET_DICE) APPEND(&chosen, most_plans(&random));
    if (set == SET_LARGE) {
        APPEND(&chosen, near_miss(1, &random));
        APPEND(&chosen, near_miss(2, &random));
        APPEND(&chosen, light_game(&random));
    }
    while (set != SET_DICE && chosen.count < MOST_CASES) {
        puzzle_case one = random_game(1, SET_LIMITS[set].throws, true, &random);
        if (chosen.count % 2) disturb_board(&one, &random);
        APPEND(&chosen, one);
    }
    return chosen;
}
