#include "fuzzing.h"

static void expect_round_trip(const yut_position *position) {
    char written[1024] = "", again[1024];
    yut_position *copy;
    yut_reader *reader = reader_of((const uint8_t *)written,
                                   yut_write_full_position(written, sizeof written, position));
    expect(yut_read_position(reader, yut_position_rules(position), &copy) == YUT_OK);
    yut_write_full_position(again, sizeof again, copy);
    expect(strcmp(written, again) == 0 && !yut_position_over(copy, NULL));
    yut_position_free(copy);
    yut_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const yut_rules *rules = yut_rules_at(size * 37 % 1184);
    yut_reader *reader = reader_of(data, size);
    yut_position *position;
    yut_status status;
    while ((status = yut_read_position(reader, rules, &position)) == YUT_OK) {
        expect_round_trip(position);
        yut_position_free(position);
    }
    expect_clean_end(reader, status);
    expect(yut_position_new(rules, 2, &position) == YUT_OK);
    reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_throws_into(reader, position));
    expect_round_trip(position);
    yut_position_free(position);
    reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_rules(reader, &rules));
    return 0;
}
