/* Opponents of several strengths, and matches between them. yut.h states the conventions for errors
 * and threads. */
#ifndef YUT_PLAYERS_H
#define YUT_PLAYERS_H

#include <yut/game.h>
#include <yut/odds.h>

/* A player's move. It depends only on the arguments, so games repeat, and an undo changes nothing.
 * `random` and `capture` need no chances, and for them `odds` may be NULL.
 * Errors: YUT_ERROR_ARGUMENT for a human or an unknown player; YUT_ERROR_ILLEGAL if no move is due;
 * as yut_odds_rank. */
YUT_API yut_status yut_choose(const yut_odds *odds, const yut_position *position, yut_player player,
                              uint64_t seed, yut_move *move);

/* Plays games on from a position, each move any of the legal ones with equal chance, and counts
 * each team's wins, by yut_team. It uses one thread. Errors: YUT_ERROR_ARGUMENT,
 * YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_playouts(const yut_position *position, double flat, uint64_t games,
                                uint64_t seed, const yut_options *options,
                                uint64_t wins[YUT_MAX_TEAMS]);

/* Sets `choice` to an index into `moves`, which are two or more and in no order of merit. False
 * stops the match. */
typedef bool (*yut_bot_fn)(void *context, const yut_position *position, const yut_move *moves,
                           size_t count, size_t *choice);

/* Called in the order of the games, from 0. Players take the seats in turn: in game 0 the first is
 * A, in game 1 the second, and so on. False stops the match. */
typedef bool (*yut_game_over_fn)(void *context, uint64_t number, const yut_game *game);

/* Both functions may be NULL, and run on the calling thread. */
typedef struct yut_match_setup {
    yut_player players[YUT_MAX_TEAMS];
    uint64_t games, seed;
    yut_bot_fn bot; /* moves for YUT_PLAYER_HUMAN */
    yut_game_over_fn game_over;
    void *context;
    int teams; /* how many of the players there are; 0 for two */
} yut_match_setup;

typedef struct yut_costly_move {
    const yut_position *position;
    yut_choice played, best;
} yut_costly_move;

enum { YUT_WORST_MOVES = 3 };

/* How one player did. A match owns this, so the struct may grow. */
typedef struct yut_standing {
    uint64_t wins, decisions;
    double given_away; /* in all its decisions */
    /* Its share of the games with the luck of the throws taken out, which is unbiased even where
     * the chances are estimates, and half of that share's 95% interval. */
    double adjusted, margin;
    size_t worst_count;
    yut_costly_move worst[YUT_WORST_MOVES]; /* the worst first */
} yut_standing;

typedef struct yut_match yut_match;

/* Plays the games of `odds`, which also rates the moves. The result does not depend on threads.
 * Errors: YUT_ERROR_ARGUMENT for no games, an unknown player, a human with no `bot`, or a table
 * with more than two teams;
 * YUT_ERROR_ILLEGAL for a choice out of range; YUT_ERROR_CANCELLED; as yut_odds_rank. */
YUT_API yut_status yut_play_match(const yut_odds *odds, const yut_match_setup *setup,
                                  const yut_options *options, yut_match **match);

/* Frees a match, and its standings. */
YUT_API void yut_match_free(yut_match *match);

/* How a player did, by its index in the setup; NULL for any other. */
YUT_API const yut_standing *yut_match_standing(const yut_match *match, int player);

#endif
