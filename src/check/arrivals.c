#include "check/arrivals.h"

static void list_tile(yut_tile_moves *tile, yut_arrival *out, const yut_formations *formations,
                      const yut_move_lists *backward, uint32_t first) {
    uint32_t rows = MIN(formations->count - first, TILE), count = 0;
    uint8_t finished[TILE];
    for (uint32_t row = 0; row < rows; row++)
        finished[row] = (uint8_t)yut_formation_count(formations, first + row, YUT_FINISHED);
    for (int most = 0; most <= formations->pieces; most++) {
        for (uint32_t row = 0; row < rows; row++) {
            if (finished[row] != most) continue;
            for (uint32_t i = backward->first[first + row]; i < backward->first[first + row + 1];
                 i++) {
                out[count++] = (yut_arrival){backward->moves[i].formation, (uint16_t)row};
                tile->is_source[backward->moves[i].formation / TILE] = true;
            }
        }
        tile->within[most] = count;
    }
    tile->list = out;
}

bool yut_tiled_moves_init(yut_tiled_moves *tiled, yut_work *work, const yut_formations *formations,
                          const yut_move_lists *backward) {
    tiled->moves = yut_work_alloc(work, backward->first[formations->count], sizeof *tiled->moves);
    tiled->tiles =
        yut_work_alloc(work, (formations->count + TILE - 1) / TILE, sizeof *tiled->tiles);
    for (uint32_t first = 0; tiled->tiles && first < formations->count; first += TILE)
        list_tile(&tiled->tiles[first / TILE], tiled->moves + backward->first[first], formations,
                  backward, first);
    return tiled->tiles != NULL;
}

void yut_tiled_moves_free(yut_tiled_moves *tiled, yut_work *work) {
    yut_work_free(work, tiled->moves);
    yut_work_free(work, tiled->tiles);
}
