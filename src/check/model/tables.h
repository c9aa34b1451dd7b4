/* What the board check knows about formations of one size, whatever the case. */
#ifndef YUT_CHECK_MODEL_TABLES_H
#define YUT_CHECK_MODEL_TABLES_H

#include "rules/formations.h"

typedef struct {
    uint8_t finished;
    uint8_t need;       /* the least worth of throws with which a team alone can get here */
    uint8_t progress;   /* how much of its way to the finish it has used up */
    uint8_t board_need; /* the need of its pieces on the board alone */
} yut_formation_facts;

typedef struct {
    yut_formations formations;
    yut_move_lists backward[THROW_KINDS];
    yut_formation_facts *facts;
    uint8_t square_need[YUT_SQUARES];  /* for one piece */
    uint32_t first_waiting;            /* this formation and all later ones have a waiting piece */
    uint16_t (*put_back)[YUT_SQUARES]; /* for those: a waiting piece back on a square */
} yut_check_tables;

/* False if the work failed. Free the tables either way. */
bool yut_check_tables_init(yut_check_tables *tables, yut_work *work, const yut_rules *rules,
                           int pieces);
void yut_check_tables_free(yut_check_tables *tables, yut_work *work);

#endif
