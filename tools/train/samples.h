/* Self-play, which makes the positions that the network learns from, each with a target. */
#ifndef YUT_TRAIN_SAMPLES_H
#define YUT_TRAIN_SAMPLES_H

#include "odds/estimate/network.h"

typedef struct {
    yut_position position;
    float wins[YUT_MAX_TEAMS]; /* the target, by seat */
    float residual;            /* how far the guess was from a search of one step */
    float expected_residual;   /* what the network had expected that to be */
} sample;

enum { SAMPLES_A_SET = 1024 };

/* Samples in random order, from games that have the same settings. */
typedef struct {
    int16_t settings[SETTING_INPUTS];
    sample samples[SAMPLES_A_SET];
} sample_set;

/* Draws rules, sticks and a number of teams, and plays games until the set is full. False if memory
 * is short. */
bool play_set(const yut_weights *weights, long round, uint64_t seed, sample_set *set);

#endif
