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
 * library's. It stands for the tables that users hold, so what it writes must never change. */
enum { W = 29, F = 30, MOST_PLACES = 38, MOST_TEAMS = 9880 };

/* Each place's square, and the square that it remembers or 0. */
static const yut_memory PLACE_ORDER[MOST_PLACES] = {
    {F},  {0},  {0, 28},  {0, 19},  {0, 1}, {19}, {28}, {18},     {27},     {17},
    {16}, {15}, {15, 24}, {15, 14}, {24},   {23}, {22}, {22, 26}, {22, 21}, {14},
    {26}, {21}, {13},     {25},     {20},   {12}, {11}, {10},     {9},      {8},
    {7},  {6},  {5},      {4},      {3},    {2},  {1},  {W}};

typedef struct {
    const char *rules;
    uint32_t stored_rules;
    int pieces;
    uint64_t lacking; /* a bit for each entry of PLACE_ORDER that is no place of these rules */
} stored_game;

/* Each piece is an index of PLACE_ORDER. */
typedef struct {
    uint8_t at[YUT_MAX_PIECES];
    uint32_t squares;
} team;

static void put(uint8_t *bytes, int size, uint64_t value) {
    for (int i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> 8 * i);
}

/* Lists the teams in order. The last slot changes slowest. */
static size_t list_teams(stored_game game, team part, int slot, int highest, team *list) {
    size_t count = 0;
    if (slot < 0) return *list = part, 1;
    for (int i = 0; i <= highest; i++) {
        if (game.lacking >> i & 1) continue;
        team more = part;
        more.at[slot] = (uint8_t)i;
        if (PLACE_ORDER[i].square < W) more.squares |= 1U << PLACE_ORDER[i].square;
        count += list_teams(game, more, slot - 1, i, list + count);
    }
    return count;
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

static solved write_version_1(stored_game game, const team *teams, size_t count) {
    int cell_bytes = game.pieces <= 2 ? 4 : 2;
    uint64_t cells = 0;
    solved table = {calloc(64 + count * count * cell_bytes + 8192, 1)};
    assert_non_null(table.bytes);
    for (size_t other = 1; other < count; other++) {
        for (size_t mover = 1; mover < count; mover++) {
            if (teams[mover].squares & teams[other].squares) continue;
            uint64_t offset = cells++ * cell_bytes;
            put(table.bytes + 64 + offset / 4088 * 4096 + offset % 4088, cell_bytes,
                made_up_cell(mover, other, cell_bytes));
        }
    }
    const uint64_t fields[][3] = {{0, 8, 0x454c424154545559},
                                  {8, 4, 1},
                                  {12, 4, game.stored_rules},
                                  {16, 4, game.pieces},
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

/* False if no game comes to it: a square is shared, a stack's memories differ, or a piece stands on
 * 0 under finish=reach. */
static bool set_up(const yut_rules *rules, const team both[2], plain_game *game) {
    for (int i = 0; i < 2 * game->pieces; i++) {
        yut_memory place = PLACE_ORDER[both[i % 2].at[i / 2]];
        game->at[i % 2][i / 2] = (uint8_t)place.square;
        plain_remember(game, place.square, place.came_from);
    }
    for (int i = 0; i < 2 * game->pieces; i++) {
        yut_memory place = PLACE_ORDER[both[i % 2].at[i / 2]];
        if (plain_came_from(game, place.square) != place.came_from) return false;
        if (place.square == 0 && yut_rules_has(rules, YUT_RULE_FINISH)) return false;
    }
    return !(both[0].squares & both[1].squares);
}

static void assert_version_1_is_read(stored_game stored) {
    static team teams[MOST_TEAMS];
    const yut_rules *rules = yut_rules_named(stored.rules);
    size_t count = list_teams(stored, (team){0}, stored.pieces - 1, MOST_PLACES - 1, teams);
    solved table = write_version_1(stored, teams, count);
    int cell_bytes = stored.pieces <= 2 ? 4 : 2;
    double scale = stored.pieces <= 2 ? UINT32_MAX : UINT16_MAX;
    assert_ok(yut_odds_from_table(table.bytes, table.size, &table.odds));
    assert_ptr_equal(yut_odds_rules(table.odds), rules);
    assert_true(yut_odds_flat(table.odds) == 0.5);
    for (size_t pair = count; pair < count * count; pair += 1 + count * count / 5000) {
        size_t mover = pair % count, other = pair / count;
        plain_game game = {.pieces = (uint8_t)stored.pieces};
        if (!mover || !set_up(rules, (team[]){teams[mover], teams[other]}, &game)) continue;
        assert_int_equal(llround(stored_chance(table.odds, game) * scale),
                         made_up_cell(mover, other, cell_bytes));
    }
    free_table(&table);
}

TEST(tables_of_format_version_1_are_read) {
    enum { FROM_1 = 1 << 4, ON_0 = 7 << 2, EVERY_MEMORY = ON_0 | 3 << 12 | 3 << 17 };
    static const stored_game GAMES[] = {
        {"contest", 1, 1, EVERY_MEMORY},
        {"contest", 1, 2, EVERY_MEMORY},
        {"contest", 1, 3, EVERY_MEMORY},
        {"family,bonus=twice", 16, 2, EVERY_MEMORY},
        {"common", 1048, 1, FROM_1},
        {"common", 1048, 3, FROM_1},
        {"common,one=returns", 1176, 2, 0},
        {"family,one=returns,empty=enters", 3208, 2, EVERY_MEMORY & ~FROM_1},
        {"family,way=remembered,finish=reach", 8216, 2, ON_0},
        {"family,way=fixed,one=waiting,empty=do,nak=empties", 67880, 2, EVERY_MEMORY},
    };
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) assert_version_1_is_read(GAMES[i]);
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

TEST(a_header_tells_its_game_without_the_blocks) {
    solved table = solve_rules(yut_rules_common(), 1, 0.5, NULL);
    yut_table_info info;
    assert_int_equal(yut_table_read_info(table.bytes, YUT_TABLE_HEADER_SIZE - 1, &info),
                     YUT_ERROR_TABLE);
    assert_ok(yut_table_read_info(table.bytes, YUT_TABLE_HEADER_SIZE, &info));
    assert_true(info.rules == yut_rules_common() && info.pieces == 1 && info.flat == 0.5 &&
                info.solved);
    table.bytes[16] = 4; /* pieces: only a later release could have solved so many */
    seal_header(table.bytes);
    assert_int_equal(yut_table_read_info(table.bytes, table.size, &info), YUT_ERROR_VERSION);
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
        cmocka_unit_test(a_header_tells_its_game_without_the_blocks),
        cmocka_unit_test(a_checkpoint_saves_the_work_done_and_is_no_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
