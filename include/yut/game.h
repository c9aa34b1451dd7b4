/* Seeded throws, and a game that is reviewed move by move as it goes. yut.h states the conventions
 * for errors and threads.
 */
#ifndef YUT_GAME_H
#define YUT_GAME_H

#include <yut/odds.h>

/* Throw number `index` of the sticks for a seed: the same on every system, so that an undo changes
 * no luck. `flat_sides`, which may be NULL, gets a bit for each stick that fell flat side up.
 * Cannot fail. */
YUT_API yut_throw yut_toss(const yut_rules *rules, double flat, uint64_t seed, uint64_t index,
                           unsigned *flat_sides);

/* One move, with the throws since the last. Each chance is that of the team that moved. */
typedef struct yut_turn {
    double before; /* the throw */
    yut_choice played, best;
} yut_turn;

enum { YUT_REVIEWED_TURNS = 3 };

/* One team's view: start + luck - given_away + received = end. */
typedef struct yut_review {
    double start, end; /* its chances */
    double luck;       /* what both teams' throws did for it */
    double given_away; /* by its own moves */
    double received;   /* from the other team's moves */
    size_t costly_count;
    size_t costly[YUT_REVIEWED_TURNS]; /* indexes of its costliest turns, the worst first */
} yut_review;

typedef struct yut_game yut_game;

/* A game with the rules and pieces of `odds`, which must outlive it. Errors: YUT_ERROR_MEMORY. */
YUT_API yut_status yut_game_new(const yut_odds *odds, yut_game **game);
YUT_API void yut_game_free(yut_game *game);

/* These three cannot fail, and their results last until the game next changes. */
YUT_API const yut_position *yut_game_position(const yut_game *game);
YUT_API const yut_turn *yut_game_turns(const yut_game *game, size_t *count);

/* The position before a turn's throw; NULL if there is no such turn. */
YUT_API const yut_position *yut_game_position_before(const yut_game *game, size_t turn);

/* Errors: as yut_position_throw. */
YUT_API yut_status yut_game_throw(yut_game *game, yut_throw thrown);

/* Errors: as yut_position_play and yut_odds_rank; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_game_play(yut_game *game, const yut_move *move);

/* Keeps the first `turns` turns, and no throw after them.
 * Errors: YUT_ERROR_ARGUMENT if fewer have been played. */
YUT_API yut_status yut_game_rewind(yut_game *game, size_t turns);

/* Sums up the turns so far. Errors: YUT_ERROR_ARGUMENT for an unknown team; as yut_odds_win. */
YUT_API yut_status yut_game_review(const yut_game *game, yut_team team, yut_review *review);

#endif
