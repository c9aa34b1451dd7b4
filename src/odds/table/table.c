/* Opening a table, and looking chances up in it. */
#include "odds/table/table.h"

enum { BLOCKS_A_REPORT = 4096 };

yut_status yut_table_open(yut_table *table, yut_work *work, const uint8_t *bytes, size_t size) {
    yut_header *header = &table->header;
    *table = (yut_table){0};
    yut_status status = yut_header_decode(bytes, size, header);
    if (status != YUT_OK) return status;
    if (!header->solved || size != yut_stored_size(header)) return YUT_ERROR_TABLE;
    table->blocks = bytes + HEADER_BYTES;
    yut_cell_index_init(&table->index, work, header->rules, header->pieces);
    return work->status;
}

void yut_table_free(yut_table *table, yut_work *work) {
    yut_cell_index_free(&table->index, work);
}

static uint64_t offset_of(const yut_table *table, yut_side mover, yut_side other) {
    return (uint64_t)yut_cell_of(&table->index, mover, other) *
           yut_cell_bytes(table->header.pieces);
}

static double chance_at(const yut_table *table, uint64_t offset) {
    const uint8_t *cell = table->blocks + offset / BLOCK_DATA * BLOCK_BYTES + offset % BLOCK_DATA;
    return (double)yut_get_number(cell, yut_cell_bytes(table->header.pieces)) /
           yut_cell_scale(table->header.pieces);
}

double yut_table_look_up(const yut_table *table, uint8_t *checked, yut_work *work, yut_side mover,
                         yut_side other) {
    uint64_t offset = offset_of(table, mover, other), block = offset / BLOCK_DATA;
    bool is_checked = checked && checked[block / 8] >> block % 8 & 1;
    if (!is_checked &&
        !yut_block_is_sound(&table->header, block, table->blocks + block * BLOCK_BYTES))
        work->status = YUT_ERROR_TABLE;
    if (checked) checked[block / 8] |= (uint8_t)(1 << block % 8);
    return chance_at(table, offset);
}

void yut_table_check_sums(const yut_table *table, yut_work *work) {
    uint64_t count = yut_block_count(&table->header);
    for (uint64_t i = 0; i < count && work->status == YUT_OK; i++) {
        if (!yut_block_is_sound(&table->header, i, table->blocks + i * BLOCK_BYTES))
            work->status = YUT_ERROR_TABLE;
        if (i % BLOCKS_A_REPORT == 0)
            yut_work_continues(work, "stage.checksums", (double)i / (double)count);
    }
}
