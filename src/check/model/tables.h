/* What the board check knows about formations of one size, whatever the case. */
#ifndef YUT_CHECK_MODEL_TABLES_H
#define YUT_CHECK_MODEL_TABLES_H

#include "check/model/tile.h"

/* The need of a formation that no game reaches, such as a stack with two memories. */
enum { UNREACHABLE = UINT8_MAX };

typedef struct {
    uint8_t finished;
    uint8_t need;       /* the least worth of throws with which a team alone can get here */
    uint8_t moves;      /* the fewest moves in which it can */
    uint8_t progress;   /* how much of its way to the finish it has used up */
    uint8_t board_need; /* the need of its pieces on the board alone */
} yut_formation_facts;

/* The places of one square that a piece can reach: the bare one, those with a memory, or none. */
typedef struct {
    uint8_t count, places[1 + YUT_MAX_MEMORIES];
} yut_square_places;

/* The wiring of a small game, and room to sweep it. */
typedef struct {
    yut_small_wiring wiring;
    yut_tile tiles[3];
} yut_small_game;

typedef struct {
    yut_formations formations; /* in which an unreachable formation has no moves */
    yut_move_lists backward[THROW_KINDS];
    yut_formation_facts *facts;
    yut_square_places on_square[YUT_SQUARES];
    uint8_t square_need[YUT_SQUARES]; /* the least of any formation with a piece there */
    uint32_t first_waiting;           /* this formation and all later ones have a waiting piece */
    uint32_t (*put_back)[ALL_PLACES]; /* for those: a waiting piece back on a reachable place */
    yut_small_game *small;            /* NULL unless the formations fit one tile */
} yut_check_tables;

/* Whether a move to a place could capture: it ends on a square that its own team did not hold. */
static inline bool yut_could_capture(const yut_check_tables *tables, uint32_t before, int place) {
    return yut_square_of[place] < YUT_SQUARES &&
           !yut_formation_occupies(&tables->formations, before, place);
}

/* False if the work failed. Free the tables either way. */
bool yut_check_tables_init(yut_check_tables *tables, yut_work *work, const yut_rules *rules,
                           int pieces);
void yut_check_tables_free(yut_check_tables *tables, yut_work *work);

#endif
