/* The table of moves for the solvers of two teams. A formation is a side as a number, and a
 * position is a pair of them with a hand. With no memories there are 31, 496, 5,456 or 46,376
 * formations.
 *
 * Places are ranked from finished back to waiting, and formations by their rearmost piece, then the
 * one ahead of it, and so on. So every move but a Backdo lowers the number, and the formations with
 * the most waiting pieces come last. */
#ifndef YUT_RULES_FORMATIONS_H
#define YUT_RULES_FORMATIONS_H

#include "base/work.h"
#include "rules/hand.h"
#include "rules/side.h"

/* A rule set's places: the bare ones, and those with a memory that it can give. */
typedef struct {
    int count;
    uint8_t rank_of[ALL_PLACES], place_at[ALL_PLACES];
} yut_ranking;

yut_ranking yut_ranking_of(const yut_rules *rules);

/* Four pieces with every memory have 101,270 formations. */
enum { FORMATION_BITS = 18, PLACE_BITS = 7 };
_Static_assert(ALL_PLACES *(ALL_PLACES + 1) * (ALL_PLACES + 2) * (ALL_PLACES + 3) / 24 <
                   1 << FORMATION_BITS,
               "every formation has a number");

typedef struct {
    unsigned formation : FORMATION_BITS; /* at the far end of the move */
    unsigned from : PLACE_BITS, to : PLACE_BITS;
} yut_formation_move;

typedef uint32_t yut_formation_by_piece[YUT_MAX_PIECES];

/* The moves of formation f are moves[first[f]] up to moves[first[f + 1]]. */
typedef struct {
    uint32_t *first;
    yut_formation_move *moves;
} yut_move_lists;

typedef struct {
    const yut_rules *rules;
    yut_ranking ranking;
    int pieces;
    uint32_t count;
    uint32_t start, done; /* all waiting; all finished */
    yut_side *sides;
    uint32_t *occupied; /* a bit for each square */
    /* After the capture of each piece's stack; `start` for a piece that is off the board. */
    yut_formation_by_piece *sent_back;
    yut_move_lists forward[THROW_KINDS]; /* for the kinds that the rules have */
} yut_formations;

/* How many ways `pieces` like pieces can stand on `places` places. */
uint32_t yut_arrangements(int places, int pieces);

/* The combinatorial number system, given the ranks of a side's places in its own order. */
static inline uint32_t yut_rank_arrangement(const uint32_t *ranks, int pieces) {
    uint32_t number = ranks[pieces - 1], rank;
    if (pieces > 1) rank = ranks[pieces - 2], number += rank * (rank + 1) / 2;
    if (pieces > 2) rank = ranks[pieces - 3], number += rank * (rank + 1) * (rank + 2) / 6;
    if (pieces > 3) rank = ranks[0], number += rank * (rank + 1) * (rank + 2) * (rank + 3) / 24;
    return number;
}

static inline uint32_t yut_formation_of(const yut_ranking *ranking, yut_side side, int pieces) {
    uint32_t ranks[YUT_MAX_PIECES];
    for (int i = 0; i < YUT_MAX_PIECES; i++) ranks[i] = ranking->rank_of[side.at[i]];
    return yut_rank_arrangement(ranks, pieces);
}

/* The side of the next formation. The first is the side that is home. */
yut_side yut_next_side(const yut_ranking *ranking, yut_side side, int pieces);

/* The first formation with at least so many waiting pieces; the count if there is none. */
uint32_t yut_first_with_waiting(const yut_ranking *ranking, int pieces, int waiting);

/* False if the work failed. Free the formations either way. */
bool yut_formations_init(yut_formations *formations, yut_work *work, const yut_rules *rules,
                         int pieces);
void yut_formations_free(yut_formations *formations, yut_work *work);

/* For each formation, the moves that lead to it. */
bool yut_formations_reverse(const yut_formations *formations, yut_work *work, yut_throw thrown,
                            yut_move_lists *backward);
void yut_move_lists_free(yut_move_lists *lists, yut_work *work);

static inline int yut_formation_count(const yut_formations *formations, uint32_t formation,
                                      int place) {
    return yut_side_count(&formations->sides[formation], formations->pieces, place);
}

/* Where one of a throw's moves leads. Past the last it is the first again, so that loops over
 * padded lists need no count. */
static inline uint32_t yut_formation_after(const yut_formations *formations, uint32_t formation,
                                           int kind, uint32_t index) {
    const yut_move_lists *lists = &formations->forward[kind];
    uint32_t first = lists->first[formation];
    return lists->moves[first + index < lists->first[formation + 1] ? first + index : first]
        .formation;
}

/* Waiting and finished are never occupied. */
static inline bool yut_formation_occupies(const yut_formations *formations, uint32_t formation,
                                          int place) {
    return formations->occupied[formation] >> yut_square_of[place] & 1;
}

/* The formation must occupy the place's square. */
static inline uint32_t yut_formation_captured(const yut_formations *formations, uint32_t formation,
                                              int place) {
    int slot = 0;
    while (yut_square_of[formations->sides[formation].at[slot]] != yut_square_of[place]) slot++;
    return formations->sent_back[formation][slot];
}

#endif
