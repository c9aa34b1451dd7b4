#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char written[1 << 14], again[1 << 14];
    yut_record_header header;
    yut_history *history, *copy;
    yut_reader *reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_record(reader, &header, &history));
    if (!history) return 0;
    reader = reader_of((const uint8_t *)written,
                       yut_write_record(written, sizeof written, &header, history));
    expect(yut_read_record(reader, &header, &copy) == YUT_OK);
    yut_write_record(again, sizeof again, &header, copy);
    expect(strcmp(written, again) == 0 &&
           yut_position_equal(yut_history_now(history), yut_history_now(copy)));
    yut_reader_free(reader);
    yut_history_free(history);
    yut_history_free(copy);
    return 0;
}
