/* Streaming the values to and from a table's blocks. */
#include "odds/solve/store.h"

#include "base/macros.h"
#include "base/memory.h"

#include <string.h>

enum { BLOCKS_A_CALL = 256 };

/* Cells on their way between the rows of the values and the blocks of a stream. */
typedef struct {
    yut_work *work;
    const yut_header *header;
    uint64_t next_block, block_count;
    uint8_t *blocks; /* for one call of the stream's function */
    uint8_t *cells;  /* bytes that are not yet in a block, or not yet in a row */
    size_t pending;
} transfer;

static transfer start_transfer(const yut_values *values, yut_work *work, const yut_header *header) {
    size_t row_bytes = values->span * yut_cell_bytes(header->pieces);
    transfer job = {work, header, 0, yut_block_count(header)};
    job.blocks = yut_work_alloc(work, BLOCKS_A_CALL, BLOCK_BYTES);
    job.cells = yut_work_alloc(work, BLOCKS_A_CALL * BLOCK_BYTES + row_bytes, 1);
    return job;
}

static void end_transfer(transfer *job) {
    yut_work_free(job->work, job->blocks);
    yut_work_free(job->work, job->cells);
}

static size_t blocks_in_next_call(const transfer *job) {
    return (size_t)MIN(job->block_count - job->next_block, BLOCKS_A_CALL);
}

static bool continues(const transfer *job, const char *stage) {
    return yut_work_continues(job->work, stage, (double)job->next_block / (double)job->block_count);
}

/* For sides that are not home. */
static inline bool has_cell(const yut_values *values, uint32_t mover, uint32_t other) {
    return !(values->formations.occupied[mover] & values->formations.occupied[other]);
}

/* Each value is written whether it has a cell or not, which is quicker than a branch. */
static inline size_t pack_row(const yut_values *values, uint32_t other, size_t size, uint8_t *out) {
    double scale = yut_cell_scale(values->formations.pieces);
    size_t used = 0;
    for (uint32_t mover = 1, count = values->formations.count; mover < count; mover++) {
        int64_t cell = (int64_t)((*yut_value_of(values, mover, other) + 0.5) * scale + 0.5);
        yut_put_number(out + used, size, (uint64_t)MAX(MIN(cell, (int64_t)scale), 0));
        used += has_cell(values, mover, other) ? size : 0;
    }
    return used;
}

static void write_blocks(transfer *job, yut_write_fn write, void *context) {
    size_t count = blocks_in_next_call(job), bytes = count * BLOCK_DATA;
    if (job->pending < bytes) memset(job->cells + job->pending, 0, bytes - job->pending);
    for (size_t i = 0; i < count; i++) {
        memcpy(job->blocks + i * BLOCK_BYTES, job->cells + i * BLOCK_DATA, BLOCK_DATA);
        yut_block_seal(job->header, job->next_block++, job->blocks + i * BLOCK_BYTES);
    }
    job->pending -= MIN(job->pending, bytes);
    memmove(job->cells, job->cells + bytes, job->pending);
    if (!write(context, job->blocks, count * BLOCK_BYTES)) job->work->status = YUT_ERROR_IO;
}

void yut_values_write(const yut_values *values, yut_work *work, yut_header header,
                      yut_write_fn write, void *context) {
    uint8_t bytes[HEADER_BYTES];
    yut_header_encode(&header, bytes);
    transfer job = start_transfer(values, work, &header);
    if (work->status == YUT_OK && !write(context, bytes, sizeof bytes)) work->status = YUT_ERROR_IO;
    for (uint32_t other = 1; job.next_block < job.block_count && continues(&job, "stage.write");) {
        for (; other < values->formations.count && job.pending < BLOCKS_A_CALL * BLOCK_DATA;
             other++) {
            uint8_t *out = job.cells + job.pending;
            job.pending += yut_cell_bytes(header.pieces) == 2 ? pack_row(values, other, 2, out)
                                                              : pack_row(values, other, 4, out);
        }
        write_blocks(&job, write, context);
    }
    end_transfer(&job);
}

void yut_read_exactly(yut_work *work, yut_read_fn read, void *context, uint8_t *bytes,
                      size_t size) {
    for (size_t filled = 0; filled < size && work->status == YUT_OK;) {
        ptrdiff_t got = read(context, bytes + filled, size - filled);
        if (got <= 0) work->status = got ? YUT_ERROR_IO : YUT_ERROR_TABLE;
        filled += (size_t)got;
    }
}

static void read_blocks(transfer *job, yut_read_fn read, void *context) {
    size_t count = blocks_in_next_call(job);
    yut_read_exactly(job->work, read, context, job->blocks, count * BLOCK_BYTES);
    for (size_t i = 0; i < count && job->work->status == YUT_OK; i++) {
        const uint8_t *block = job->blocks + i * BLOCK_BYTES;
        if (!yut_block_is_sound(job->header, job->next_block++, block))
            job->work->status = YUT_ERROR_TABLE;
        memcpy(job->cells + job->pending, block, BLOCK_DATA);
        job->pending += BLOCK_DATA;
    }
}

static inline size_t unpack_row(yut_values *values, uint32_t other, size_t size,
                                const uint8_t *in) {
    double step = 1 / yut_cell_scale(values->formations.pieces);
    size_t used = 0;
    for (uint32_t mover = 1, count = values->formations.count; mover < count; mover++) {
        float value = (float)((double)yut_get_number(in + used, size) * step - 0.5);
        *yut_value_of(values, mover, other) = yut_is_live(values, mover, other) ? value : 0;
        used += has_cell(values, mover, other) ? size : 0;
    }
    return used;
}

void yut_values_read(yut_values *values, yut_work *work, const yut_header *header, yut_read_fn read,
                     void *context) {
    transfer job = start_transfer(values, work, header);
    size_t cell_bytes = yut_cell_bytes(header->pieces),
           longest_row = values->formations.count * cell_bytes;
    for (uint32_t other = 1; other < values->formations.count && continues(&job, "stage.read");) {
        read_blocks(&job, read, context);
        bool has_rest = job.next_block == job.block_count;
        size_t used = 0;
        for (; work->status == YUT_OK && other < values->formations.count &&
               (has_rest || job.pending - used >= longest_row);
             other++)
            used += cell_bytes == 2 ? unpack_row(values, other, 2, job.cells + used)
                                    : unpack_row(values, other, 4, job.cells + used);
        job.pending -= used;
        memmove(job.cells, job.cells + used, job.pending);
    }
    end_transfer(&job);
}
