/* The mix of games that the network is trained on. */
#ifndef YUT_TRAIN_SETTINGS_H
#define YUT_TRAIN_SETTINGS_H

#include <yut/rules.h>

typedef struct {
    const yut_rules *rules;
    int teams;
    double flat;
} game_settings;

/* For a round of training. Any rule set may be drawn, but the named ones and their neighbours come
 * most often. */
game_settings draw_settings(long round, uint64_t *seed);

/* The pieces for one game. */
int draw_pieces(const game_settings *settings, uint64_t *seed);

#endif
