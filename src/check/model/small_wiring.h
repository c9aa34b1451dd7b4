/* The wiring of a game that fits one tile. */
#ifndef YUT_CHECK_MODEL_SMALL_WIRING_H
#define YUT_CHECK_MODEL_SMALL_WIRING_H

#include "check/model/tables.h"

/* NULL if the game does not fit, or the work failed. Free it with yut_work_free. */
yut_small_game *yut_wire_small_game(const yut_check_tables *tables, yut_work *work);

#endif
