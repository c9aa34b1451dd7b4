/* The table of hands, in the shape that the full sweep wants.
 *
 * A hand is split in two. Its Yuts and Mos choose a lane of a vector: the lane is Mos * yut_lanes +
 * Yuts, so spending one of them shifts the vector. The rest is its core. A throw that has no lane
 * is played at once. That is the rule itself under bank=off, and a cap on the bank under bank=on.
 */
#ifndef YUT_ODDS_SOLVE_HANDS_H
#define YUT_ODDS_SOLVE_HANDS_H

#include "base/work.h"
#include "rules/position.h"

/* Lanes come in groups. The cores are at most the multisets of five things up to MOST_CREDIT. */
enum { LANE_GROUP = 16, MOST_CORES = 252, FREE_KINDS = 2 };

/* How many counts of Yut, and of Mo, have lanes. */
typedef struct {
    int yut_lanes, mo_lanes;
    int lanes; /* in all: a whole number of groups */
} yut_bank_cap;

/* The smallest that keeps the tables' stated error. */
yut_bank_cap yut_cap_for(const yut_rules *rules, int pieces, double flat);

/* A core's level is its credit: the throws that it owes, and those that it holds. Cores are
 * numbered within their level. */
typedef struct {
    uint8_t level, index;
} yut_core_number;

typedef struct {
    yut_hand hand;
    bool throws;
    /* If it throws, the core of the same level that each throw leads to. If not, the core of the
     * level below that spending each of its throws leads to. Yut and Mo are not listed. */
    int way_count;
    struct {
        uint8_t kind, index;
    } ways[THROW_KINDS - FREE_KINDS];
    /* The core in its place if the move that led here captured: with Yut or Mo, or with another. */
    yut_core_number after_free_capture, after_capture;
} yut_core;

typedef struct {
    yut_bank_cap cap;
    float chances[THROW_KINDS];
    int first_core[MOST_CREDIT + 2]; /* by level */
    int levels[YUT_MAX_PIECES + 1];  /* that can occur, by the other team's waiting pieces */
    yut_core cores[MOST_CORES];      /* each after those that its throws lead to */

    /* Lanes for Yut, then for Mo. */
    int16_t *ceilings; /* the highest value where one is held, and else the lowest */
    float *spills;     /* the throw's chance where one more has no lane, and else 0 */
    float *runs;       /* [to][from]: the chance that Yuts and Mos lead from one lane to another */

    /* [core][lane]: the highest value where a team with no piece on the board may spend a Backdo,
     * and else the lowest. */
    int16_t *backdo_ceilings;
} yut_hands;

static inline int yut_level_size(const yut_hands *hands, int level) {
    return hands->first_core[level + 1] - hands->first_core[level];
}

/* All but the lanes' arrays. */
void yut_hands_list(yut_hands *hands, const yut_rules *rules, int pieces, double flat);

/* False if the work failed. Free them either way. */
bool yut_hands_fill_lanes(yut_hands *hands, yut_work *work, const yut_rules *rules);
void yut_hands_free(yut_hands *hands, yut_work *work);

#endif
