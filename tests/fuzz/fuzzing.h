/* What every reader must do with any bytes at all. */
#ifndef YUT_TESTS_FUZZING_H
#define YUT_TESTS_FUZZING_H

#include <stdlib.h>
#include <string.h>
#include <yut/yut.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void expect(bool holds) {
    if (!holds) abort();
}

static inline yut_reader *reader_of(const uint8_t *data, size_t size) {
    yut_reader *reader;
    expect(yut_reader_from_text((const char *)data, size, NULL, &reader) == YUT_OK);
    return reader;
}

/* Reading ends well, or with an error that has a place and a message. Frees the reader. */
static inline void expect_clean_end(yut_reader *reader, yut_status status) {
    const yut_error *error = yut_reader_error(reader);
    char message[1024];
    expect(error ? status == YUT_ERROR_INPUT : status == YUT_END || status == YUT_OK);
    if (error) {
        expect(error->line >= 1 && error->column >= 1 &&
               strcmp(yut_message(YUT_ENGLISH, error->id), error->id) != 0);
        expect(yut_describe_error(message, sizeof message, YUT_KOREAN, error) < sizeof message);
    }
    yut_reader_free(reader);
}

#endif
