/* Greedy, a few times over. The smallest set still open gives the input that meets most weight.
 * Sets that end up with an input nearly to themselves weigh more in the next round. */
#include "cover.h"

#include <yut/dice.h>

enum { ROUNDS = 12, REWARD = 840 };

typedef struct {
    const input_set *sets;
    size_t count;
    int *weights;
    bool *is_open;
    int *gains; /* by input: the weight of the open sets that hold it */
} covering;

static void set_open(covering *c, size_t set, bool is_open) {
    c->is_open[set] = is_open;
    for (size_t i = 0; i < c->sets[set].count; i++)
        c->gains[c->sets[set].items[i]] += is_open ? c->weights[set] : -c->weights[set];
}

static int compare_inputs(const void *first, const void *second) {
    return (int)*(const uint32_t *)first - (int)*(const uint32_t *)second;
}

static bool is_met(const covering *c, size_t set, uint32_t input) {
    return c->is_open[set] &&
           bsearch(&input, c->sets[set].items, c->sets[set].count, sizeof input, compare_inputs);
}

static void take(covering *c, uint32_t input) {
    int met = 0;
    for (size_t set = 0; set < c->count; set++) met += is_met(c, set, input);
    for (size_t set = 0; set < c->count; set++) {
        if (!is_met(c, set, input)) continue;
        set_open(c, set, false);
        c->weights[set] += REWARD / MAX(met * met, 1);
    }
}

static const input_set *smallest_open(const covering *c) {
    const input_set *smallest = NULL;
    for (size_t set = 0; set < c->count; set++)
        if (c->is_open[set] && (!smallest || c->sets[set].count < smallest->count))
            smallest = &c->sets[set];
    return smallest;
}

static input_set cover_once(covering *c) {
    input_set chosen = {0};
    for (size_t set = 0; set < c->count; set++) set_open(c, set, c->sets[set].count);
    for (const input_set *next; (next = smallest_open(c));) {
        uint32_t best = next->items[0];
        for (size_t i = 1; i < next->count; i++)
            if (c->gains[next->items[i]] > c->gains[best]) best = next->items[i];
        APPEND(&chosen, best);
        take(c, best);
    }
    return chosen;
}

input_set cover_sets(const input_set *sets, size_t count) {
    covering c = {sets, count, allocate(count, sizeof *c.weights),
                  allocate(count, sizeof *c.is_open),
                  allocate(YUT_DICE_ALL_COUNT, sizeof *c.gains)};
    input_set best = cover_once(&c);
    for (int round = 1; round < ROUNDS; round++) {
        input_set other = cover_once(&c);
        free(other.count < best.count ? best.items : other.items);
        if (other.count < best.count) best = other;
    }
    free(c.weights);
    free(c.is_open);
    free(c.gains);
    return best;
}
