/* Random rolls and games, and small random changes to them. */
#include "judge/model/random_cases.h"

#include "judge/board/rules.h"

typedef struct {
    int weights[MOST_STEPS], total;
} step_odds;

static step_odds random_odds(uint64_t *random) {
    step_odds odds = {0};
    bool even = random_below(random, 2);
    for (int i = 0; i < MOST_STEPS; i++) {
        odds.weights[i] = even ? 1 : 1 << random_below(random, 5);
        odds.total += odds.weights[i];
    }
    return odds;
}

static int random_steps(const step_odds *odds, uint64_t *random) {
    int drawn = random_below(random, odds->total), steps = 1;
    while (steps < MOST_STEPS && (drawn -= odds->weights[steps - 1]) >= 0) steps++;
    return steps;
}

puzzle_case random_rolls(uint64_t *random) {
    puzzle_case one = {0};
    step_odds odds = random_odds(random);
    for (int i = 0; i < YUT_DICE_CONTEST_ROLLS; i++)
        insert_in_log(&one, i, random_steps(&odds, random));
    return one;
}

static bool play_game(const board_rules *right, puzzle_case *one, int length, int tries,
                      uint64_t *random) {
    step_odds odds = random_odds(random);
    board_state state = board_start(one->pieces);
    bool lasted = true;
    one->log[0] = '\0';
    for (int i = 0; i < length; i++) {
        board_state next = state;
        int steps = 1;
        lasted = !board_game_over(right, &state);
        for (int left = tries; left > 0; left--) {
            int slot = random_below(random, one->pieces);
            if (state.at[state.turn][slot] == YUT_FINISHED) slot = one->pieces - 1 - slot;
            next = state;
            steps = random_steps(&odds, random);
            board_move(right, &next, slot, steps);
            if (!board_game_over(right, &next)) break;
        }
        state = next;
        insert_in_log(one, i, steps);
    }
    one->board = board_of(&state);
    return lasted;
}

puzzle_case random_game(int pieces, int length, bool lasting, uint64_t *random) {
    enum { TRIES_A_THROW = 4, TRIES_A_GAME = 200 };
    board_rules right = make_board_rules(NULL, 0);
    puzzle_case one = {.pieces = pieces};
    for (int games = lasting ? TRIES_A_GAME : 1; games > 0; games--)
        if (play_game(&right, &one, length, lasting ? TRIES_A_THROW : 1, random)) break;
    return one;
}

static void swap_teams(yut_board *board) {
    yut_board old = *board;
    for (int team = 0; team < 2; team++) {
        board->count[team] = old.count[!team];
        for (int i = 0; i < MOST_PIECES; i++) board->squares[team][i] = old.squares[!team][i];
    }
}

void disturb_board(puzzle_case *one, uint64_t *random) {
    enum { SWAP, REMOVE, ADD, STACK, NUDGE, MOVE, CHANGES };
    int team = random_below(random, 2), change = random_below(random, CHANGES);
    int *count = &one->board.count[team], *squares = one->board.squares[team];
    int anywhere = random_below(random, YUT_SQUARES);
    int chosen = random_below(random, MAX(*count, 1));
    if (change == SWAP)
        swap_teams(&one->board);
    else if (!*count || (change == ADD && *count < one->pieces))
        squares[(*count)++] = anywhere;
    else if (change == REMOVE)
        squares[chosen] = squares[--*count];
    else if (change == STACK && one->pieces == 2)
        squares[!chosen] = squares[chosen], *count = 2;
    else if (change == NUDGE)
        squares[chosen] = (squares[chosen] + (anywhere % 2 ? 1 : YUT_SQUARES - 1)) % YUT_SQUARES;
    else
        squares[chosen] = anywhere;
}

void disturb_log(puzzle_case *one, int longest, uint64_t *random) {
    enum { CHANGE, MOVE, ADD, REMOVE, CHANGES };
    int change = random_below(random, is_dice_case(one) ? ADD : CHANGES);
    int length = log_length(one), index = random_below(random, length);
    int steps = 1 + random_below(random, MOST_STEPS);
    if (change != ADD || length >= longest) remove_from_log(one, index, 1);
    if (change != CHANGE) index = random_below(random, log_length(one) + 1);
    if (change != REMOVE || length == 1) insert_in_log(one, index, steps);
}

void play_at_random(puzzle_case *one, uint64_t *random) {
    board_rules right = make_board_rules(NULL, 0);
    board_state state = board_start(one->pieces);
    for (int i = 0; one->log[i]; i++) {
        int slot = random_below(random, one->pieces), steps = steps_at(one, i);
        if (!board_move(&right, &state, slot, steps))
            board_move(&right, &state, one->pieces - 1 - slot, steps);
    }
    one->board = board_of(&state);
}

puzzle_case plain_random_case(test_set set, uint64_t *random) {
    set_limits most = SET_LIMITS[set];
    puzzle_case one = {.pieces = set == SET_DICE ? 0 : 1 + random_below(random, most.pieces)};
    int length = set == SET_DICE ? most.throws : 1 + random_below(random, 20);
    for (int i = 0; i < length; i++) insert_in_log(&one, i, 1 + random_below(random, MOST_STEPS));
    if (set == SET_DICE) return one;
    play_at_random(&one, random);
    if (random_below(random, 2)) disturb_board(&one, random);
    return one;
}
