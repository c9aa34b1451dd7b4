/* Positions and moves as numbers, for training agents. docs/training.md gives the layouts. */
#ifndef YUTNORI_ENCODING_H
#define YUTNORI_ENCODING_H

#include <yut/rules.h>

enum { THROWS = YUT_NAK, ORIGINS = YUT_WAITING + 1, WAYS = 2, ACTIONS = THROWS * ORIGINS * WAYS };

/* What arrays hold in place of an action, and of a team. */
enum { NO_ACTION = -1, NOBODY = -1 };

/* The shape of one game's observations. */
typedef struct {
    int teams;
    size_t size, memory_count;
    yut_memory memories[YUT_MAX_MEMORIES];
} layout;

/* For the game that a position is of. */
layout layout_for(const yut_position *position);

/* Stores the layout's `size` numbers, which show the position from `team`'s side. */
void write_observation(const layout *own, const yut_position *at, yut_team team, float *out);

/* The action that stands for a move. */
int action_for(const yut_rules *rules, const yut_move *move);

/* The thrown, from and to of a legal action. */
yut_move move_for(const yut_position *at, int action);

#endif
