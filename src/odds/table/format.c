/* A table's header, its size and its checksums. */
#include "odds/table/format.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>
#if XXH_VERSION_NUMBER < 800
#error "xxHash 0.8 or later is needed: earlier versions give other checksums"
#endif

enum { SIGNATURE_SIZE = sizeof YUT_TABLE_SIGNATURE - 1 };
enum { FORMAT_VERSION = 1 };

/* Where the header's fields start. */
enum {
    AT_VERSION = 8,
    AT_RULES = 12,
    AT_PIECES = 16,
    AT_CELL_BYTES = 20,
    AT_FLAT = 24,
    AT_CELLS = 32,
    AT_BLOCK_BYTES = 40,
    AT_SOLVED = 44,
    AT_SWEEPS = 48,
    AT_LAST_CHANGE = 52,
    AT_CHECKSUM = 56
};

typedef union {
    double real;
    uint64_t bits;
} double_bits;

typedef union {
    float real;
    uint32_t bits;
} float_bits;

void yut_header_encode(yut_header *header, uint8_t bytes[HEADER_BYTES]) {
    header->cells = yut_cell_count(header->rules, header->pieces);
    memcpy(bytes, YUT_TABLE_SIGNATURE, SIGNATURE_SIZE);
    yut_put_number(bytes + AT_VERSION, 4, FORMAT_VERSION);
    yut_put_number(bytes + AT_RULES, 4, yut_rules_id(header->rules));
    yut_put_number(bytes + AT_PIECES, 4, (uint64_t)header->pieces);
    yut_put_number(bytes + AT_CELL_BYTES, 4, yut_cell_bytes(header->pieces));
    yut_put_number(bytes + AT_FLAT, 8, (double_bits){header->flat}.bits);
    yut_put_number(bytes + AT_CELLS, 8, header->cells);
    yut_put_number(bytes + AT_BLOCK_BYTES, 4, BLOCK_BYTES);
    yut_put_number(bytes + AT_SOLVED, 4, header->solved);
    yut_put_number(bytes + AT_SWEEPS, 4, header->sweeps);
    yut_put_number(bytes + AT_LAST_CHANGE, 4, (float_bits){header->last_change}.bits);
    header->checksum = XXH3_64bits(bytes, AT_CHECKSUM);
    yut_put_number(bytes + AT_CHECKSUM, 8, header->checksum);
}

yut_status yut_header_decode(const uint8_t *bytes, size_t size, yut_header *header) {
    if (size < HEADER_BYTES) return YUT_ERROR_TABLE;
    const yut_rules *rules = yut_rules_from_id((uint32_t)yut_get_number(bytes + AT_RULES, 4));
    if (memcmp(bytes, YUT_TABLE_SIGNATURE, SIGNATURE_SIZE) != 0 ||
        XXH3_64bits(bytes, AT_CHECKSUM) != yut_get_number(bytes + AT_CHECKSUM, 8))
        return YUT_ERROR_TABLE;
    if (yut_get_number(bytes + AT_VERSION, 4) != FORMAT_VERSION || !rules) return YUT_ERROR_VERSION;
    *header = (yut_header){
        .rules = rules,
        .pieces = bytes[AT_PIECES],
        .flat = (double_bits){.bits = yut_get_number(bytes + AT_FLAT, 8)}.real,
        .solved = bytes[AT_SOLVED],
        .sweeps = (uint32_t)yut_get_number(bytes + AT_SWEEPS, 4),
        .last_change =
            (float_bits){.bits = (uint32_t)yut_get_number(bytes + AT_LAST_CHANGE, 4)}.real,
    };
    if (!yut_is_game(header->pieces, header->flat)) return YUT_ERROR_TABLE;
    if (yut_has_too_many_formations(rules, header->pieces)) return YUT_ERROR_VERSION;
    /* The other fields follow from these, so writing the header again checks them all. */
    uint8_t expected[HEADER_BYTES];
    yut_header_encode(header, expected);
    return memcmp(bytes, expected, HEADER_BYTES) == 0 ? YUT_OK : YUT_ERROR_TABLE;
}

yut_status yut_table_read_info(const void *start, size_t size, yut_table_info *info) {
    yut_header header;
    yut_status status = yut_header_decode(start, size, &header);
    if (status == YUT_OK)
        *info = (yut_table_info){header.rules, header.pieces, header.flat, header.solved};
    return status;
}

uint64_t yut_block_count(const yut_header *header) {
    return (header->cells * yut_cell_bytes(header->pieces) + BLOCK_DATA - 1) / BLOCK_DATA;
}

uint64_t yut_stored_size(const yut_header *header) {
    return HEADER_BYTES + yut_block_count(header) * BLOCK_BYTES;
}

uint64_t yut_table_size(const yut_rules *rules, int pieces) {
    if (!yut_is_game(pieces, YUT_DEFAULT_FLAT) || yut_has_too_many_formations(rules, pieces))
        return 0;
    return yut_stored_size(&(yut_header){rules, pieces, .cells = yut_cell_count(rules, pieces)});
}

static uint64_t block_checksum(const yut_header *header, uint64_t index, const uint8_t *block) {
    return XXH3_64bits_withSeed(block, BLOCK_DATA, header->checksum + index);
}

void yut_block_seal(const yut_header *header, uint64_t index, uint8_t *block) {
    yut_put_number(block + BLOCK_DATA, 8, block_checksum(header, index, block));
}

bool yut_block_is_sound(const yut_header *header, uint64_t index, const uint8_t *block) {
    return yut_get_number(block + BLOCK_DATA, 8) == block_checksum(header, index, block);
}
