/* How the library's own players choose. */
#ifndef YUT_GAME_PLAYERS_H
#define YUT_GAME_PLAYERS_H

#include <yut/players.h>

/* Its choice among the legal moves, which are ranked best first. */
const yut_choice *yut_pick(yut_player player, const yut_position *position, uint64_t seed,
                           const yut_choice *ranked, size_t count);

#endif
