/* The stored format, its faults, and checkpoints. */
#include "base/macros.h"
#include "odds/table/format.h"
#include "support/plain_odds.h"
#include "support/tables.h"
#include "support/tape.h"

#include <math.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Everything from here to the first test follows docs/table-format.md and uses nothing of the
 * library's. It stands for the tables that users hold, so it must never change. */
static const uint8_t PLACE_ORDER[] = {30, 0,  19, 28, 18, 27, 17, 16, 15, 24, 23,
                                      22, 14, 26, 21, 13, 25, 20, 12, 11, 10, 9,
                                      8,  7,  6,  5,  4,  3,  2,  1,  29};

static void put(uint8_t *bytes, int size, uint64_t value) {
    for (int i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> 8 * i);
}

/* Lists the teams in order. The last slot changes slowest. */
static size_t list_teams(yut_side team, int slot, int highest, yut_side *list) {
    size_t count = 0;
    if (slot < 0) return *list = team, 1;
    for (int i = 0; i <= highest; i++) {
        team.at[slot] = PLACE_ORDER[i];
        count += list_teams(team, slot - 1, i, list + count);
    }
    return count;
}

static uint32_t squares_of(const yut_side *team, int pieces) {
    uint32_t squares = 0;
    for (int i = 0; i < pieces; i++) squares |= team->at[i] < 29 ? 1U << team->at[i] : 0;
    return squares;
}

static uint64_t seal_header(uint8_t *bytes) {
    uint64_t checksum = XXH3_64bits(bytes, 56);
    put(bytes + 56, 8, checksum);
    return checksum;
}

static void seal(uint8_t *bytes, size_t size) {
    uint64_t seed = seal_header(bytes);
    for (uint8_t *block = bytes + 64; block < bytes + size; block += 4096)
        put(block + 4088, 8, XXH3_64bits_withSeed(block, 4088, seed++));
}

static uint32_t made_up_cell(size_t mover, size_t other, int cell_bytes) {
    return (uint32_t)(mover * 2654435761U + other * 40503U) >> (32 - 8 * cell_bytes);
}

static solved write_version_1(int pieces, const yut_side *teams, size_t count) {
    int cell_bytes = pieces <= 2 ? 4 : 2;
    uint64_t cells = 0;
    solved table = {calloc(64 + count * count * cell_bytes + 8192, 1)};
    assert_non_null(table.bytes);
    for (size_t other = 1; other < count; other++) {
        uint32_t taken = squares_of(&teams[other], pieces);
        for (size_t mover = 1; mover < count; mover++) {
            if (squares_of(&teams[mover], pieces) & taken) continue;
            uint64_t offset = cells++ * cell_bytes;
            put(table.bytes + 64 + offset / 4088 * 4096 + offset % 4088, cell_bytes,
                made_up_cell(mover, other, cell_bytes));
        }
    }
    const uint64_t fields[][3] = {{0, 8, 0x454c424154545559},
                                  {8, 4, 1},
                                  {12, 4, 1},
                                  {16, 4, pieces},
                                  {20, 4, cell_bytes},
                                  {24, 8, 0x3fe0000000000000},
                                  {32, 8, cells},
                                  {40, 4, 4096},
                                  {44, 4, 1}};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        put(table.bytes + fields[i][0], (int)fields[i][1], fields[i][2]);
    table.size = 64 + (cells * cell_bytes + 4087) / 4088 * 4096;
    seal(table.bytes, table.size);
    return table;
}

static yut_status look_up(const yut_odds *odds, const yut_side *mover, const yut_side *other,
                          double *win) {
    plain_game game = {.pieces = (uint8_t)yut_odds_pieces(odds)};
    memcpy(game.at[0], mover, sizeof *mover);
    memcpy(game.at[1], other, sizeof *other);
    yut_position *position = position_of(yut_rules_standard(), &game);
    yut_status status = yut_odds_win(odds, position, win);
    yut_position_free(position);
    return status;
}

TEST(tables_of_format_version_1_are_read) {
    static yut_side teams[5456];
    for (int pieces = 1; pieces <= 3; pieces++) {
        size_t count = list_teams((yut_side){{0}}, pieces - 1, 30, teams);
        solved table = write_version_1(pieces, teams, count);
        assert_ok(yut_odds_from_table(table.bytes, table.size, &table.odds));
        assert_true(yut_odds_flat(table.odds) == 0.5);
        for (size_t pair = count * count - 1; pair > 5 * count; pair -= 1 + count * count / 5000) {
            size_t mover = pair % count, other = pair / count;
            double win, scale = pieces <= 2 ? UINT32_MAX : UINT16_MAX;
            if (!mover || squares_of(&teams[mover], pieces) & squares_of(&teams[other], pieces))
                continue;
            assert_ok(look_up(table.odds, &teams[mover], &teams[other], &win));
            assert_int_equal(llround(win * scale), made_up_cell(mover, other, pieces <= 2 ? 4 : 2));
        }
        free_table(&table);
    }
    assert_int_equal(yut_cell_count(yut_rules_standard(), 4), 1383765234);
    assert_int_equal(yut_table_size(yut_rules_standard(), 4),
                     64 + (2 * (uint64_t)1383765234 + 4087) / 4088 * 4096);
}

static yut_status open_and_verify(const uint8_t *bytes, size_t size) {
    yut_odds *odds;
    double residual;
    yut_status status = yut_odds_from_table(bytes, size, &odds);
    if (status == YUT_OK) status = yut_odds_verify(odds, NULL, &residual);
    yut_odds_free(odds);
    return status;
}

TEST(any_altered_byte_or_cut_is_noticed) {
    solved table = solve_table(1, 0.6, NULL);
    yut_side waiting = {{YUT_WAITING}};
    double win;
    assert_ok(open_and_verify(table.bytes, table.size));
    for (size_t i = 0; i < table.size; i++) {
        table.bytes[i] ^= (uint8_t)(1 << i % 8);
        assert_int_equal(open_and_verify(table.bytes, table.size), YUT_ERROR_TABLE);
        if (i >= HEADER_BYTES)
            assert_int_equal(look_up(table.odds, &waiting, &waiting, &win), YUT_ERROR_TABLE);
        table.bytes[i] ^= (uint8_t)(1 << i % 8);
        assert_int_equal(open_and_verify(table.bytes, i), YUT_ERROR_TABLE);
    }
    free_table(&table);
}

TEST(a_block_is_good_only_in_its_own_place_and_table) {
    solved table = solve_table(2, 0.6, NULL), other = solve_table(2, 0.5, NULL);
    yut_side first = {{YUT_FINISHED, 19}}, second = {{YUT_FINISHED, 0}};
    const uint8_t *strangers[] = {other.bytes + HEADER_BYTES,
                                  table.bytes + HEADER_BYTES + BLOCK_BYTES};
    double win;
    assert_ok(look_up(table.odds, &first, &second, &win));
    for (size_t i = 0; i < COUNT_OF(strangers); i++) {
        memcpy(table.bytes + HEADER_BYTES, strangers[i], BLOCK_BYTES);
        assert_int_equal(look_up(table.odds, &first, &second, &win), YUT_ERROR_TABLE);
    }
    free_table(&table);
    free_table(&other);
}

TEST(a_wrong_value_under_a_good_checksum_fails_verification) {
    solved table = solve_table(2, 0.6, NULL);
    table.bytes[HEADER_BYTES + 100 * BLOCK_BYTES + 2] ^= 2;
    seal(table.bytes, table.size);
    assert_int_equal(open_and_verify(table.bytes, table.size), YUT_ERROR_TABLE);
    free_table(&table);
}

TEST(later_versions_and_other_rules_are_told_from_damage) {
    solved table = solve_table(1, 0.6, NULL);
    for (int field = 8; field <= 12; field += 4) {
        table.bytes[field] += 100;
        seal_header(table.bytes);
        assert_int_equal(open_and_verify(table.bytes, table.size), YUT_ERROR_VERSION);
        table.bytes[field] -= 100;
    }
    free_table(&table);
}

/* Returns the steps that the solve took, and leaves its table in `out`. */
static int finish_from(tape checkpoint, double flat, yut_status expected, tape out) {
    yut_solver *solver;
    int steps = 1;
    assert_ok(yut_solver_new(yut_rules_standard(), 2, flat, NULL, &solver));
    assert_int_equal(yut_solver_resume(solver, read_tape, &checkpoint), expected);
    while (yut_solver_step(solver) == YUT_OK) steps++;
    assert_ok(yut_solver_write(solver, write_tape, &out));
    assert_ok(open_and_verify(out.bytes, out.size));
    yut_solver_free(solver);
    return steps;
}

TEST(a_checkpoint_saves_the_work_done_and_is_no_table) {
    enum { STEPS = 10 };
    size_t size = (size_t)yut_table_size(yut_rules_standard(), 2);
    tape checkpoint = {malloc(size), 0, size}, out = {malloc(size), 0, size};
    yut_solver *solver;
    int reports_left = 1;
    yut_options cancelling = {sizeof cancelling, .progress = count_down, .context = &reports_left};
    assert_ok(yut_solver_new(yut_rules_standard(), 2, 0.6, &cancelling, &solver));
    assert_int_equal(yut_solver_step(solver), YUT_ERROR_CANCELLED);
    reports_left = INT32_MAX;
    for (int i = 0; i < STEPS; i++) assert_ok(yut_solver_step(solver));
    assert_int_equal(yut_solver_write(solver, write_tape, &(tape){out.bytes, 0, size - 1}),
                     YUT_ERROR_IO);
    assert_ok(yut_solver_write(solver, write_tape, &checkpoint));
    yut_solver_free(solver);
    assert_int_equal(open_and_verify(checkpoint.bytes, size), YUT_ERROR_TABLE);
    checkpoint.at = 0;
    int afresh = finish_from((tape){checkpoint.bytes, 0, size - 1}, 0.6, YUT_ERROR_TABLE, out);
    assert_in_range(afresh - finish_from(checkpoint, 0.6, YUT_OK, out), STEPS - 1, STEPS + 2);
    finish_from(checkpoint, 0.5, YUT_ERROR_TABLE, out);
    free(checkpoint.bytes);
    free(out.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_of_format_version_1_are_read),
        cmocka_unit_test(any_altered_byte_or_cut_is_noticed),
        cmocka_unit_test(a_block_is_good_only_in_its_own_place_and_table),
        cmocka_unit_test(a_wrong_value_under_a_good_checksum_fails_verification),
        cmocka_unit_test(later_versions_and_other_rules_are_told_from_damage),
        cmocka_unit_test(a_checkpoint_saves_the_work_done_and_is_no_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
