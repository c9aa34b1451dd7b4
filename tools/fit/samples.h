/* Starts of turns with their exact chances, as a search in a real game would meet them. */
#ifndef YUT_FIT_SAMPLES_H
#define YUT_FIT_SAMPLES_H

#include "odds/source.h"

typedef struct {
    yut_side mover, other;
    float chance;
} sample;

/* Games put new samples in random places of the pool, so those of one game are drawn far apart. */
typedef struct {
    const yut_odds *table;
    uint64_t seed;
    sample *pool;
    size_t size, fresh; /* the samples that have been put in and not yet paid for by draws */
} sampler;

/* False if memory is short. The caller frees the pool. */
bool sampler_init(sampler *samples, const yut_odds *table, uint64_t seed, size_t size);
void draw_samples(sampler *samples, sample *batch, size_t count);

#endif
