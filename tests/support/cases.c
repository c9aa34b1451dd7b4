/* Makes board-check cases by playing seeded games under the plain rules. */
#include "support/cases.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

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

static yut_throw toss_weighted(uint64_t *seed, const log_recipe *recipe) {
    static const int NONE[YUT_NAK + 1], STICKS[] = {115, 346, 346, 130, 26, 38, 20};
    const int *weights = memcmp(recipe->weights, NONE, sizeof NONE) != 0 ? recipe->weights : STICKS;
    yut_throw chosen = YUT_DO;
    int total = 0;
    for (yut_throw thrown = YUT_DO; thrown <= YUT_NAK; thrown++) {
        if (!yut_rules_allow(recipe->rules, thrown)) continue;
        total += weights[thrown];
        if (yut_random_below(seed, total) < weights[thrown]) chosen = thrown;
    }
    return chosen;
}

static log_state after_moves(uint64_t *seed, const log_recipe *recipe, log_state state) {
    log_move moves[LOG_MOVES];
    for (int count; (count = log_moves(recipe->rules, &state, moves));) {
        state = moves[yut_random_below(seed, count)].after;
        for (int tries = recipe->kind == LASTING_GAME ? count : 0; tries > 0; tries--) {
            const log_state *other = &moves[yut_random_below(seed, count)].after;
            if (progress_of(&other->game) < progress_of(&state.game)) state = *other;
        }
    }
    return state;
}

static bool has_finisher(const plain_game *game) {
    return memchr(game->at, YUT_FINISHED, sizeof game->at) != NULL;
}

/* A lasting game takes back throws whenever a piece finishes, until its patience runs out. */
static yut_case play_log(uint64_t *seed, const log_recipe *recipe, yut_throw *throws) {
    log_state *states = calloc(recipe->length + 1, sizeof *states);
    size_t made = 0, patience = recipe->kind == LASTING_GAME ? TRIES * recipe->length : 0;
    if (!states) abort();
    states[0] = log_start(recipe->pieces);
    while (made < recipe->length && !log_is_over(&states[made])) {
        throws[made] = toss_weighted(seed, recipe);
        states[made + 1] =
            after_moves(seed, recipe, log_after_throw(recipe->rules, states[made], throws[made]));
        if (!has_finisher(&states[++made].game) || !patience) continue;
        size_t taken_back = (size_t)(1 / (yut_random_fraction(seed) + 0.01)) + 1;
        made -= taken_back < made ? taken_back : made;
        patience--;
    }
    yut_case played = {recipe->pieces, made, throws, plain_board(&states[made].game)};
    free(states);
    return played;
}

yut_case make_log_case(uint64_t *seed, const log_recipe *recipe, yut_throw *throws) {
    yut_case made = play_log(seed, recipe, throws);
    if (recipe->kind == NEAR_MISS) misplace_piece(seed, &made.board);
    if (recipe->kind == CROWDED) made.board = crowded_board(seed, recipe->pieces);
    if (recipe->kind == CROWDED || recipe->kind == ANY_THROWS)
        for (made.throw_count = 0; made.throw_count < recipe->length;)
            throws[made.throw_count++] = toss_weighted(seed, recipe);
    for (int i = 0; i < recipe->forgotten && made.throw_count; i++) {
        yut_throw *lost = &throws[yut_random_below(seed, (int)made.throw_count)];
        if (*lost != YUT_NAK) *lost = YUT_FORGOTTEN;
    }
    return made;
}

void choose_lopsided_weights(uint64_t *seed, log_recipe *recipe) {
    static const int WEIGHTS[] = {0, 0, 1, 3, 30, 100};
    for (yut_throw thrown = YUT_DO; thrown <= YUT_NAK; thrown++)
        recipe->weights[thrown] = WEIGHTS[yut_random_below(seed, thrown == YUT_NAK ? 4 : 6)];
    recipe->weights[any_throw(seed)] = 100;
}

void choose_backdo_weights(log_recipe *recipe) {
    static const int WEIGHTS[] = {4, 1, 3, 1, 4, 6, 1};
    memcpy(recipe->weights, WEIGHTS, sizeof WEIGHTS);
}
