/* The plain solver of the contest's game. */
#include "support/plain_odds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 5, WON = INT32_MAX };

static bool is_live(const plain_game *game) {
    for (int i = 0; i < game->pieces; i++)
        if (game->at[0][i] < YUT_SQUARES && memchr(game->at[1], game->at[0][i], game->pieces))
            return false;
    return !plain_has_won(game, 0) && !plain_has_won(game, 1);
}

/* Fills the slots from `slot` on in every sorted way, which lists the games in sorted order. */
static void list_games(plain_game game, int slot, plain_games *list) {
    if (slot == 2 * game.pieces) {
        if (is_live(&game) && list->games) list->games[list->count] = game;
        list->count += is_live(&game);
        return;
    }
    uint8_t *place = &game.at[slot / game.pieces][slot % game.pieces];
    for (*place = slot % game.pieces ? place[-1] : 0; *place <= YUT_FINISHED; ++*place)
        list_games(game, slot + 1, list);
}

static int32_t index_of(const plain_odds *odds, plain_game game) {
    plain_game turned = {.pieces = game.pieces};
    memcpy(turned.at[0], game.at[game.turn], sizeof turned.at[0]);
    memcpy(turned.at[1], game.at[!game.turn], sizeof turned.at[1]);
    const plain_game *found =
        bsearch(&turned, odds->live.games, odds->live.count, sizeof turned, plain_compare);
    return (int32_t)(found - odds->live.games);
}

double plain_win(const plain_odds *odds, plain_game game) {
    return odds->wins[index_of(odds, game)];
}

/* The game after a move: its index, that index's complement if the turn has passed, or WON. A piece
 * that cannot move gives way to the team's first, which can. */
static int32_t link_to(const plain_odds *odds, plain_game game, int slot, int steps) {
    if (!plain_move(&game, slot, steps)) plain_move(&game, 0, steps);
    if (plain_has_won(&game, 0)) return WON;
    return game.turn ? ~index_of(odds, game) : index_of(odds, game);
}

static double sweep(plain_odds *odds, const int32_t *link, int pieces, const double *chances) {
    double change = 0;
    for (size_t i = 0; i < odds->live.count; i++) {
        double win = 0;
        for (int steps = 0; steps < STEPS; steps++) {
            double best = 0;
            for (int slot = 0; slot < pieces; slot++, link++)
                best = fmax(best, *link == WON ? 1
                                  : *link < 0  ? 1 - odds->wins[~*link]
                                               : odds->wins[*link]);
            win += chances[steps] * best;
        }
        change = fmax(change, fabs(win - odds->wins[i]));
        odds->wins[i] = win;
    }
    return change;
}

plain_odds plain_solve(int pieces, double flat, double tolerance) {
    plain_odds odds = {0};
    list_games(plain_start(pieces), 0, &odds.live);
    size_t count = odds.live.count, links_a_game = (size_t)STEPS * (size_t)pieces;
    if (!count) abort();
    odds = (plain_odds){{malloc(count * sizeof(plain_game)), 0}, calloc(count, sizeof(double))};
    int32_t *links = calloc(count * links_a_game, sizeof *links);
    if (!odds.live.games || !odds.wins || !links) abort();
    list_games(plain_start(pieces), 0, &odds.live);
    for (size_t i = 0; i < count * links_a_game; i++)
        links[i] = link_to(&odds, odds.live.games[i / links_a_game], (int)(i % pieces),
                           (int)(i % links_a_game / pieces) + 1);
    double p = flat, q = 1 - flat;
    double chances[STEPS] = {4 * p * q * q * q, 6 * p * p * q * q, 4 * p * p * p * q, p * p * p * p,
                             q * q * q * q};
    while (sweep(&odds, links, pieces, chances) > tolerance) continue;
    free(links);
    return odds;
}

void plain_odds_free(plain_odds *odds) {
    free(odds->live.games);
    free(odds->wins);
}

yut_position *position_of(const yut_rules *rules, const plain_game *game) {
    int places[2][YUT_MAX_PIECES];
    yut_position *position;
    for (int i = 0; i < 2 * YUT_MAX_PIECES; i++) places[i % 2][i / 2] = game->at[i % 2][i / 2];
    if (yut_position_new(rules, game->pieces, &position) != YUT_OK ||
        yut_position_set(position, places[0], places[1], (yut_team)game->turn) != YUT_OK)
        abort();
    for (int square = 0; square < YUT_SQUARES; square++) {
        int came_from = plain_came_from(game, square);
        if (came_from != YUT_NO_MEMORY &&
            yut_position_remember(position, square, came_from) != YUT_OK)
            abort();
    }
    return position;
}

double stored_chance(const yut_odds *odds, plain_game game) {
    yut_position *position = position_of(yut_odds_rules(odds), &game);
    double win;
    if (yut_odds_win(odds, position, &win) != YUT_OK) abort();
    yut_position_free(position);
    return win;
}
