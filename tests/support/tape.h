/* Bytes in memory for a solver to write and read. Reads are short, as a pipe's may be. */
#ifndef YUT_TESTS_TAPE_H
#define YUT_TESTS_TAPE_H

#include "base/macros.h"

#include <string.h>

typedef struct {
    uint8_t *bytes;
    size_t at, size;
} tape;

static inline bool write_tape(void *context, const void *bytes, size_t size) {
    tape *stream = context;
    if (size > stream->size - stream->at) return false;
    memcpy(stream->bytes + stream->at, bytes, size);
    stream->at += size;
    return true;
}

static inline ptrdiff_t read_tape(void *context, void *buffer, size_t room) {
    tape *stream = context;
    size_t size = MIN(MIN(room, 1000), stream->size - stream->at);
    memcpy(buffer, stream->bytes + stream->at, size);
    stream->at += size;
    return (ptrdiff_t)size;
}

#endif
