#include "support/cases.h"

#include "base/random.h"

enum { TRIES = 200 };

static yut_throw toss_sticks(uint64_t *seed) {
    int flat_sides = 0;
    for (int stick = 0; stick < 4; stick++) flat_sides += yut_random_fraction(seed) < 0.6;
    return flat_sides ? (yut_throw)(flat_sides - 1) : YUT_MO;
}

static yut_throw any_throw(uint64_t *seed) {
    return (yut_throw)yut_random_below(seed, 5);
}

static plain_game after_random_move(uint64_t *seed, plain_game game, yut_throw thrown) {
    while (!plain_move(&game, yut_random_below(seed, game.pieces), plain_steps(thrown))) continue;
    return game;
}

static int progress_of(const plain_game *game) {
    int progress = 0;
    for (int team = 0; team < 2; team++) {
        for (int i = 0; i < game->pieces; i++) {
            int place = game->at[team][i];
            progress += place == YUT_WAITING ? 0 : place == YUT_FINISHED ? 100 : place ? place : 30;
        }
    }
    return progress;
}

/* The least advanced of a few tries, and of more when the pieces have gone far. */
static plain_game after_slow_move(uint64_t *seed, const plain_game *game, yut_throw *thrown) {
    plain_game best = after_random_move(seed, *game, *thrown);
    for (int tries = progress_of(game) / 4; tries > 0; tries--) {
        yut_throw other = any_throw(seed);
        plain_game next = after_random_move(seed, *game, other);
        if (progress_of(&next) < progress_of(&best)) best = next, *thrown = other;
    }
    return best;
}

static bool is_over(const plain_game *game) {
    return plain_has_won(game, 0) || plain_has_won(game, 1);
}

static yut_case play_game(uint64_t *seed, bool lasting, int pieces, size_t length,
                          yut_throw *throws, plain_game *game) {
    plain_game now = plain_start(pieces);
    size_t moment = 0;
    for (; moment < length && !is_over(&now); moment++) {
        if (game) game[moment] = now;
        throws[moment] = toss_sticks(seed);
        now = lasting ? after_slow_move(seed, &now, &throws[moment])
                      : after_random_move(seed, now, throws[moment]);
    }
    if (game) game[moment] = now;
    return (yut_case){pieces, moment, throws, plain_board(&now)};
}

static void misplace_piece(uint64_t *seed, yut_board *board) {
    int team = yut_random_below(seed, 2);
    if (!board->count[team]) team = !team;
    if (!board->count[team]) board->squares[team][board->count[team]++] = 0;
    int *square = &board->squares[team][yut_random_below(seed, board->count[team])];
    *square =
        (*square + YUT_SQUARES + (int[]){-2, -1, 1, 2}[yut_random_below(seed, 4)]) % YUT_SQUARES;
}

static yut_board crowded_board(uint64_t *seed, int pieces) {
    yut_board board = {0};
    int owner[YUT_SQUARES] = {0};
    for (int team = 0; team < 2; team++) {
        for (int wanted = pieces - yut_random_below(seed, (pieces + 3) / 2);
             board.count[team] < wanted;) {
            int square = yut_random_below(seed, YUT_SQUARES);
            if (owner[square] && owner[square] != team + 1) continue;
            owner[square] = team + 1;
            board.squares[team][board.count[team]++] = square;
        }
    }
    return board;
}

yut_case make_case(uint64_t *seed, case_kind kind, int pieces, size_t length, yut_throw *throws,
                   plain_game *game) {
    yut_case made;
    int tries = 0;
    do made = play_game(seed, kind == LASTING_GAME, pieces, length, throws, game);
    while (made.throw_count < length && ++tries < TRIES);
    if (kind == NEAR_MISS) misplace_piece(seed, &made.board);
    if (kind == CROWDED) made.board = crowded_board(seed, pieces);
    for (size_t i = 0; kind == ANY_THROWS && i < made.throw_count; i++) throws[i] = any_throw(seed);
    return made;
}
