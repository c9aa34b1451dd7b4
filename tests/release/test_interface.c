/* The numbers that release 0.1 compiled into its callers, and the throws behind its links. */
#include "support/testing.h"

#include <stdlib.h>

#define VALUES(...) (const long[]){__VA_ARGS__}, sizeof((const long[]){__VA_ARGS__}) / sizeof(long)

static void assert_counts_from_zero(const long *values, size_t count) {
    for (size_t i = 0; i < count; i++) assert_int_equal(values[i], i);
}

TEST(enums_keep_their_values) {
    assert_counts_from_zero(VALUES(YUT_OK, YUT_END, YUT_ERROR_ARGUMENT, YUT_ERROR_INPUT,
                                   YUT_ERROR_ILLEGAL, YUT_ERROR_MEMORY, YUT_ERROR_CANCELLED,
                                   YUT_ERROR_IO, YUT_ERROR_TABLE, YUT_ERROR_VERSION));
    assert_counts_from_zero(
        VALUES(YUT_VECTORS_BEST, YUT_VECTORS_PORTABLE, YUT_VECTORS_AVX2, YUT_VECTORS_AVX512));
    assert_counts_from_zero(VALUES(YUT_TEAM_A, YUT_TEAM_B));
    assert_counts_from_zero(VALUES(YUT_DO, YUT_GAE, YUT_GUL, YUT_YUT, YUT_MO));
    assert_counts_from_zero(VALUES(0, YUT_MOVE_THROWS_AGAIN, YUT_MOVE_WINS));
    assert_counts_from_zero(VALUES(YUT_REASON_NONE, YUT_REASON_SHARED_SQUARE, YUT_REASON_GAME_OVER,
                                   YUT_REASON_UNREACHABLE));
    assert_counts_from_zero(
        VALUES(YUT_DICE_LEGAL, YUT_DICE_OCCUPIED, YUT_DICE_AT_GOAL, YUT_DICE_INCOMPLETE));
    assert_counts_from_zero(VALUES(YUT_ENGLISH, YUT_KOREAN));
}

TEST(constants_keep_their_values) {
    static const long PAIRS[][2] = {{YUT_SQUARES, 29},
                                    {YUT_WAITING, 29},
                                    {YUT_FINISHED, 30},
                                    {YUT_MAX_PIECES, 4},
                                    {YUT_GRID, 120},
                                    {YUT_STICKS, 4},
                                    {YUT_MAX_THROWS, 10000},
                                    {YUT_REVIEWED_TURNS, 3},
                                    {YUT_DICE_START, 0},
                                    {YUT_DICE_GOAL, 32},
                                    {YUT_DICE_FACES, 5},
                                    {YUT_DICE_MAX_PIECES, 6},
                                    {YUT_DICE_MAX_ROLLS, 200},
                                    {YUT_DICE_CONTEST_PIECES, 4},
                                    {YUT_DICE_CONTEST_ROLLS, 10},
                                    {YUT_DICE_ALL_COUNT, 9765625}};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++)
        assert_int_equal(PAIRS[i][0], PAIRS[i][1]);
    assert_true(YUT_DEFAULT_FLAT == 0.6);
}

/* The structs as released, so that the compiler lays both out by the same rules on any system. */
/* clang-format off */
typedef struct { int team, thrown, from, to, carried, joined, captured; unsigned flags; } old_move;
typedef struct { int x, y; } old_point;
typedef struct { int count[2], squares[2][4]; } old_board;
typedef struct { int pieces; size_t throw_count; void *throws; old_board board; } old_case;
typedef struct { old_move move; double win; } old_choice;
typedef struct { double before; old_choice played, best; } old_turn;
typedef struct { double start, end, luck, given_away, received; size_t costly_count, costly[3]; } old_review;
typedef struct { int piece, roll, from, to, points; } old_dice_move;
typedef struct { int score, fault; size_t move_count; old_dice_move moves[200]; } old_dice_play;
typedef struct { void *id; uint64_t line, column; void *found; uint64_t numbers[2]; } old_error;
typedef struct { size_t size; int threads, vectors; uint64_t max_memory; void *progress, *context; } old_options;

#define FIELD(type, field) \
    (offsetof(yut_##type, field) == offsetof(old_##type, field) && \
     sizeof(((yut_##type *)0)->field) == sizeof(((old_##type *)0)->field))
#define SIZE(type) (sizeof(yut_##type) == sizeof(old_##type))

/* NOLINTBEGIN(bugprone-sizeof-expression): some fields are pointers */
TEST(structs_keep_their_layouts) {
    assert_true(SIZE(move) && FIELD(move, team) && FIELD(move, thrown) && FIELD(move, from) && FIELD(move, to));
    assert_true(FIELD(move, carried) && FIELD(move, joined) && FIELD(move, captured) && FIELD(move, flags));
    assert_true(SIZE(point) && FIELD(point, x) && FIELD(point, y));
    assert_true(SIZE(board) && FIELD(board, count) && FIELD(board, squares));
    assert_true(SIZE(case) && FIELD(case, pieces) && FIELD(case, throw_count) && FIELD(case, throws) && FIELD(case, board));
    assert_true(SIZE(choice) && FIELD(choice, move) && FIELD(choice, win));
    assert_true(SIZE(turn) && FIELD(turn, before) && FIELD(turn, played) && FIELD(turn, best));
    assert_true(SIZE(review) && FIELD(review, start) && FIELD(review, end) && FIELD(review, luck) && FIELD(review, given_away));
    assert_true(FIELD(review, received) && FIELD(review, costly_count) && FIELD(review, costly));
    assert_true(SIZE(dice_move) && FIELD(dice_move, piece) && FIELD(dice_move, roll) && FIELD(dice_move, from));
    assert_true(FIELD(dice_move, to) && FIELD(dice_move, points));
    assert_true(SIZE(dice_play) && FIELD(dice_play, score) && FIELD(dice_play, fault));
    assert_true(FIELD(dice_play, move_count) && FIELD(dice_play, moves));
    /* These two may grow at the end. */
    assert_true(FIELD(error, id) && FIELD(error, line) && FIELD(error, column) && FIELD(error, found) && FIELD(error, numbers));
    assert_true(FIELD(options, size) && FIELD(options, threads) && FIELD(options, vectors));
    assert_true(FIELD(options, max_memory) && FIELD(options, progress) && FIELD(options, context));
}
/* NOLINTEND(bugprone-sizeof-expression) */
/* clang-format on */

/* The block is no longer than its stated size, so a sanitizer sees any read past that. */
static yut_status solve_dice_with(size_t size, int threads) {
    yut_options *options = calloc(1, size > sizeof size ? size : sizeof size);
    yut_dice_play play;
    assert_non_null(options);
    options->size = size;
    if (threads) options->threads = threads;
    yut_status status = yut_dice_solve(4, (const int[]){5, 1}, 2, options, &play);
    free(options);
    return status;
}

TEST(options_may_be_shorter_than_the_library_knows_but_not_longer) {
    assert_ok(solve_dice_with(sizeof(old_options), 1));
    assert_ok(solve_dice_with(offsetof(yut_options, max_memory), 1));
    assert_int_equal(solve_dice_with(offsetof(yut_options, max_memory), -1), YUT_ERROR_ARGUMENT);
    assert_int_equal(solve_dice_with(0, 0), YUT_ERROR_ARGUMENT);
    assert_int_equal(solve_dice_with(sizeof(yut_options) - 1, 0), YUT_ERROR_ARGUMENT);
    assert_int_equal(solve_dice_with(sizeof(yut_options) + 8, 0), YUT_ERROR_ARGUMENT);
}

TEST(a_seed_gives_the_same_throws_and_sticks) {
    static const struct {
        uint64_t seed;
        double flat;
        const char *steps, *sticks;
    } GAMES[] = {{0, 0.6, "224323243234335332124312", "53fbadafdadfbd0bd51afb45"},
                 {3, 0.6, "332212323344521243343432", "bb9913d3dbff038af77fbfd9"},
                 {7, 0.5, "251312332212124352521313", "a01e16be931a4afe0a032b1d"},
                 {UINT64_MAX, 0.6, "333422234212442312233432", "e77f569bfc2cffc7463edfd9"}};
    for (size_t game = 0; game < sizeof GAMES / sizeof *GAMES; game++) {
        for (uint64_t i = 0; GAMES[game].steps[i]; i++) {
            unsigned sticks;
            yut_throw thrown =
                yut_toss(yut_rules_standard(), GAMES[game].flat, GAMES[game].seed, i, &sticks);
            assert_int_equal('1' + thrown, GAMES[game].steps[i]);
            assert_int_equal("0123456789abcdef"[sticks], GAMES[game].sticks[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enums_keep_their_values),
        cmocka_unit_test(constants_keep_their_values),
        cmocka_unit_test(structs_keep_their_layouts),
        cmocka_unit_test(options_may_be_shorter_than_the_library_knows_but_not_longer),
        cmocka_unit_test(a_seed_gives_the_same_throws_and_sticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
