/* The moves of one throw, grouped by the tile of formations that they lead into. */
#ifndef YUT_CHECK_ARRIVALS_H
#define YUT_CHECK_ARRIVALS_H

#include "check/tile.h"

enum { MOST_TILES = (UINT16_MAX + 1) / TILE };

typedef struct {
    const yut_arrival *list;             /* by how many pieces have finished afterwards */
    uint32_t within[YUT_MAX_PIECES + 1]; /* how many of the moves leave at most so many */
    bool is_source[MOST_TILES];
} yut_tile_moves;

typedef struct {
    yut_arrival *moves;
    yut_tile_moves *tiles;
} yut_tiled_moves;

/* False if the work failed. Free them either way. */
bool yut_tiled_moves_init(yut_tiled_moves *tiled, yut_work *work, const yut_formations *formations,
                          const yut_move_lists *backward);
void yut_tiled_moves_free(yut_tiled_moves *tiled, yut_work *work);

#endif
