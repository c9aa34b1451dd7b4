/* Whatever is read as a record is written back to the same game, also after an undo. */
#include "fuzzing.h"

static void expect_round_trip(const yut_game *game) {
    static char written[1 << 16];
    yut_game *copy;
    size_t size = yut_write_record(written, sizeof written, game);
    if (size >= sizeof written) return;
    yut_reader *reader = reader_of((const uint8_t *)written, size);
    expect(yut_read_record(reader, &copy) == YUT_OK);
    expect(yut_game_length(copy) == yut_game_length(game) &&
           yut_position_equal(yut_game_position(game), yut_game_position(copy)));
    yut_reader_free(reader);
    yut_game_free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    yut_game *game;
    yut_reader *reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_record(reader, &game));
    if (!game) return 0;
    expect_round_trip(game);
    yut_game_rewind(game, size % (yut_game_length(game) + 1));
    yut_game_set_header(game, &(yut_game_header){0.5, .has_seed = size % 2});
    expect_round_trip(game);
    yut_game_free(game);
    return 0;
}
