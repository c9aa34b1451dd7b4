/* Every arrangement of one team's pieces as a number, with its moves and captures in tables.
 * There are 31, 496, 5,456 or 46,376 of them, and a position is a pair.
 *
 * Places are ordered from finished back to waiting, and teams by their last piece in that order,
 * then the one before it, and so on. So every move lowers a team's number, and the teams with a
 * waiting piece come last. */
#ifndef YUT_RULES_TEAMS_H
#define YUT_RULES_TEAMS_H

#include "base/work.h"
#include "rules/board.h"

typedef struct {
    uint16_t team; /* the team on the far side of the move */
    uint8_t from, to;
} yut_team_move;

typedef uint16_t yut_team_by_piece[YUT_MAX_PIECES];

/* The moves of team t are moves[first[t]] up to moves[first[t + 1]]. */
typedef struct {
    uint32_t *first;
    yut_team_move *moves;
} yut_move_lists;

typedef struct {
    const yut_rules *rules;
    int pieces;
    uint32_t count;
    uint16_t start, done; /* all waiting; all finished */
    uint8_t order_of[PLACES];
    yut_side *sides;
    uint32_t *occupied; /* a bit for each square */
    /* After the capture of each piece's stack; `start` for a piece that is off the board. */
    yut_team_by_piece *sent_back;
    yut_move_lists forward[THROW_KINDS];
} yut_teams;

/* How many ways `pieces` like pieces can stand on `places` places. */
uint32_t yut_arrangements(int places, int pieces);

/* The number of an arrangement, given each piece's index in the order of places. */
uint32_t yut_rank_arrangement(yut_side indexes, int pieces);

/* Steps to the next arrangement in that numbering. The indexes are ascending. */
void yut_next_arrangement(yut_side *indexes, int pieces);

/* False if the work failed. Free the teams either way. */
bool yut_teams_init(yut_teams *teams, yut_work *work, const yut_rules *rules, int pieces);
void yut_teams_free(yut_teams *teams, yut_work *work);

uint16_t yut_team_number(const yut_teams *teams, const yut_side *side);

/* For each team, the moves that lead to it. */
bool yut_teams_reverse(const yut_teams *teams, yut_work *work, yut_throw thrown,
                       yut_move_lists *backward);
void yut_move_lists_free(yut_move_lists *lists, yut_work *work);

static inline int yut_team_count(const yut_teams *teams, uint32_t team, int place) {
    return yut_side_count(&teams->sides[team], teams->pieces, place);
}

/* Waiting and finished are never occupied. */
static inline bool yut_team_occupies(const yut_teams *teams, uint32_t team, int place) {
    return teams->occupied[team] >> place & 1;
}

/* The team must occupy the square. */
static inline uint16_t yut_team_captured(const yut_teams *teams, uint32_t team, int square) {
    int slot = 0;
    while (teams->sides[team].at[slot] != square) slot++;
    return teams->sent_back[team][slot];
}

#endif
