#include "fuzzing.h"

static void expect_round_trip(const yut_position *position) {
    char written[64] = "", again[64];
    yut_position *copy;
    yut_reader *reader =
        reader_of((const uint8_t *)written, yut_write_position(written, sizeof written, position));
    expect(yut_read_position(reader, yut_rules_standard(), &copy) == YUT_OK);
    yut_write_position(again, sizeof again, copy);
    expect(strcmp(written, again) == 0 && !yut_position_over(copy, NULL));
    yut_position_free(copy);
    yut_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    yut_reader *reader = reader_of(data, size);
    yut_position *position;
    yut_status status;
    while ((status = yut_read_position(reader, yut_rules_standard(), &position)) == YUT_OK) {
        expect_round_trip(position);
        yut_position_free(position);
    }
    expect_clean_end(reader, status);
    return 0;
}
