/* A table's header, its checksums, and the order of its cells. */
#include "odds/table/format.h"

#include "base/memory.h"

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
    memcpy(bytes, YUT_TABLE_SIGNATURE, SIGNATURE_SIZE);
    yut_put_number(bytes + AT_VERSION, 4, FORMAT_VERSION);
    yut_put_number(bytes + AT_RULES, 4, yut_rules_id(header->rules));
    yut_put_number(bytes + AT_PIECES, 4, (uint64_t)header->pieces);
    yut_put_number(bytes + AT_CELL_BYTES, 4, yut_cell_bytes(header->pieces));
    yut_put_number(bytes + AT_FLAT, 8, (double_bits){header->flat}.bits);
    yut_put_number(bytes + AT_CELLS, 8, yut_live_positions(header->pieces));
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

static uint64_t choose(int from, int chosen) {
    return chosen > from ? 0 : yut_arrangements(from - chosen + 1, chosen);
}

/* The unfinished formations that keep off `squares` squares. */
static uint32_t row_length(int pieces, int squares) {
    return yut_arrangements(BARE_PLACES - squares, pieces) - 1;
}

uint64_t yut_live_positions(int pieces) {
    uint64_t total = 0;
    for (int squares = 0; squares <= pieces; squares++) {
        /* One piece on each square, and the rest on those, waiting or finished. */
        uint64_t formations =
            choose(YUT_SQUARES, squares) * yut_arrangements(squares + 2, pieces - squares);
        total += (formations - !squares) * row_length(pieces, squares);
    }
    return total;
}

uint64_t yut_block_count(int pieces) {
    return (yut_live_positions(pieces) * yut_cell_bytes(pieces) + BLOCK_DATA - 1) / BLOCK_DATA;
}

uint64_t yut_table_size(const yut_rules *rules, int pieces) {
    (void)rules;
    return yut_is_game(pieces, YUT_DEFAULT_FLAT)
               ? HEADER_BYTES + yut_block_count(pieces) * BLOCK_BYTES
               : 0;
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

/* A bit for each square's rank. */
static uint32_t squares_among(const yut_ranking *ranking, yut_side side) {
    uint32_t held = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++) held |= 1U << ranking->rank_of[side.at[i]];
    return held & ~(1U << ranking->rank_of[YUT_FINISHED] | 1U << ranking->rank_of[YUT_WAITING]);
}

bool yut_cell_index_init(yut_cell_index *index, yut_work *work, int pieces) {
    uint32_t formations = yut_arrangements(BARE_PLACES, pieces), lengths[YUT_MAX_PIECES + 1];
    *index = (yut_cell_index){yut_ranking_of(yut_rules_standard()), pieces,
                              yut_work_alloc(work, formations + 1, sizeof(uint32_t))};
    for (int squares = 0; squares <= pieces; squares++)
        lengths[squares] = row_length(pieces, squares);
    yut_side side = yut_side_of(NULL, 0);
    for (uint32_t formation = 1; index->row_starts && formation < formations; formation++) {
        side = yut_next_side(&index->ranking, side, pieces);
        index->row_starts[formation + 1] =
            index->row_starts[formation] +
            lengths[__builtin_popcount(squares_among(&index->ranking, side))];
    }
    return index->row_starts != NULL;
}

uint32_t yut_cell_of(const yut_cell_index *index, yut_side mover, yut_side other) {
    uint32_t taken = squares_among(&index->ranking, other), ranks[YUT_MAX_PIECES];
    for (int i = 0; i < YUT_MAX_PIECES; i++) {
        uint32_t rank = index->ranking.rank_of[mover.at[i]];
        ranks[i] = rank - (uint32_t)__builtin_popcount(taken & ((1U << rank) - 1));
    }
    return index->row_starts[yut_formation_of(&index->ranking, other, index->pieces)] +
           yut_rank_arrangement(ranks, index->pieces) - 1;
}
