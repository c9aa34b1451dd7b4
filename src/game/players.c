/* The built-in players. A level adds a seeded error to each move's chance, and takes the best. */
#include "game/players.h"

#include "base/macros.h"
#include "base/random.h"
#include "rules/position.h"

#include <math.h>

/* `blur` is the most by which a level misjudges a move in an even game. It was set by matches
 * against best play, as docs/play.md tells. */
static const struct {
    const char *name;
    double blur;
} PLAYERS[] = {
    [YUT_PLAYER_HUMAN] = {"human"},          [YUT_PLAYER_RANDOM] = {"random"},
    [YUT_PLAYER_CAPTURE] = {"capture"},      [YUT_PLAYER_EASY] = {"easy", 0.25},
    [YUT_PLAYER_MEDIUM] = {"medium", 0.104}, [YUT_PLAYER_HARD] = {"hard", 0.048},
    [YUT_PLAYER_BEST] = {"best", 0},
};

const char *yut_player_name(yut_player player) {
    return (size_t)player < COUNT_OF(PLAYERS) ? PLAYERS[player].name : NULL;
}

static uint64_t places_of_pair(const yut_side pair[2]) {
    uint64_t places = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        places = places << 16 | (unsigned)pair[0].at[i] << 8 | pair[1].at[i];
    return places;
}

/* From 0 to 1. The same move in the same position always gets the same. */
static double whim(const yut_position *position, const yut_move *move, uint64_t seed) {
    for (int team = 0; team < position->teams; team += 2)
        seed = yut_random_next(&seed) ^ places_of_pair(&position->sides[team]);
    seed = yut_random_next(&seed) ^ position->hand;
    seed = yut_random_next(&seed) ^
           (uint64_t)((move->from * BARE_PLACES + move->to) * THROW_KINDS + (int)move->thrown);
    return yut_random_fraction(&seed);
}

/* The blur narrows as the game is decided, where a small difference is plain to anyone. */
static double appeal(yut_player player, const yut_choice *choice, double best, double whim) {
    if (player == YUT_PLAYER_RANDOM) return whim;
    if (player == YUT_PLAYER_CAPTURE) return whim + (choice->move.captured > 0);
    return choice->win + PLAYERS[player].blur * (2 * whim - 1) * 2 * sqrt(best * (1 - best));
}

const yut_choice *yut_pick(yut_player player, const yut_position *position, uint64_t seed,
                           const yut_choice *ranked, size_t count) {
    const yut_choice *picked = ranked;
    double most = -INFINITY;
    for (const yut_choice *choice = ranked; choice < ranked + count; choice++) {
        double liking = appeal(player, choice, ranked->win, whim(position, &choice->move, seed));
        if (liking <= most) continue;
        most = liking;
        picked = choice;
    }
    return picked;
}

/* The legal moves, with no chances. */
static size_t list_unranked(const yut_position *position, yut_choice choices[MAX_MOVES]) {
    yut_step steps[MAX_MOVES];
    int count = yut_legal_steps(position, steps);
    for (int i = 0; i < count; i++) choices[i] = (yut_choice){yut_move_of(position, steps[i])};
    return (size_t)count;
}

yut_status yut_choose(const yut_odds *odds, const yut_position *position, yut_player player,
                      uint64_t seed, yut_move *move) {
    yut_choice ranked[MAX_MOVES];
    size_t count = list_unranked(position, ranked);
    if (player == YUT_PLAYER_HUMAN || !yut_player_name(player)) return YUT_ERROR_ARGUMENT;
    if (!count) return YUT_ERROR_ILLEGAL;
    bool needs_chances = player >= YUT_PLAYER_EASY;
    yut_status status =
        needs_chances ? yut_odds_rank(odds, position, ranked, MAX_MOVES, &count) : YUT_OK;
    if (status == YUT_OK) *move = yut_pick(player, position, seed, ranked, count)->move;
    return status;
}
