/* Where a piece can be. A place is a square, waiting, finished, or a square with a memory of the
 * square that the piece came from. Moves go from place to place, while captures, stacks and
 * drawings go by square. */
#ifndef YUT_RULES_PLACES_H
#define YUT_RULES_PLACES_H

#include <yut/rules.h>

/* The bare places, which have no memory, keep their public numbers. The rest follow them. */
enum {
    BARE_PLACES = YUT_FINISHED + 1,
    ON_15_FROM_14 = BARE_PLACES,
    ON_15_FROM_24,
    ON_22_FROM_21,
    ON_22_FROM_26,
    ON_0_FROM_19,
    ON_0_FROM_28,
    ON_0_FROM_1,
    ALL_PLACES
};

/* A place leads at most two ways. No way from waiting to finished has more than LONGEST_WAY steps.
 */
enum { MAX_WAYS = 2, LONGEST_WAY = 21 };

typedef struct {
    /* Each lists the place's square, then those ahead, and ends in a run of YUT_FINISHED. The
     * second goes straight on where the first is a shortcut, and is NULL elsewhere. */
    const uint8_t *ahead[MAX_WAYS];
    uint8_t behind_count, behind[MAX_WAYS]; /* squares; a memory is the only one */
} yut_place;
extern const yut_place yut_places[ALL_PLACES];

/* Each place without its memory. */
extern const uint8_t yut_square_of[ALL_PLACES];

/* Every forward move leads to a later place in this order. Tables of chances are stored by it. */
extern const uint8_t yut_in_travel_order[ALL_PLACES], yut_travel_index[ALL_PLACES];

/* The square that a place remembers, or YUT_NO_MEMORY. */
static inline int yut_memory_of(int place) {
    return place < BARE_PLACES ? YUT_NO_MEMORY : yut_places[place].behind[0];
}

/* The place on a square with that memory, or the bare square if there is no such place. */
int yut_place_at(int square, int came_from);

#endif
