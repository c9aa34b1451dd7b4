/* The contest's rules, one step at a time, and a search of every line of play. */
#include "support/plain_yut.h"

#include <stdlib.h>
#include <string.h>

/* `previous` is the square stepped from, or -1 for a move's first step. */
static int one_step(int at, int previous) {
    if (at == YUT_WAITING) return 1;
    if (at == 0 || at == YUT_FINISHED) return YUT_FINISHED;
    if (at == 5 && previous < 0) return 20;
    if (at == 10 && previous < 0) return 25;
    if (at == 22) return previous == 21 ? 23 : 27;
    if (at == 24) return 15;
    if (at == 26) return 22;
    return at == 19 || at == 28 ? 0 : at + 1;
}

int plain_destination(int from, int steps) {
    for (int previous = -1; steps > 0; steps--) {
        int next = one_step(from, previous);
        previous = from;
        from = next;
    }
    return from;
}

plain_game plain_start(int pieces) {
    plain_game game = {.pieces = (uint8_t)pieces};
    for (int team = 0; team < 2; team++) memset(game.at[team], YUT_WAITING, (size_t)pieces);
    return game;
}

static int count_on(const plain_game *game, int team, int place) {
    int count = 0;
    for (int i = 0; i < game->pieces; i++) count += game->at[team][i] == place;
    return count;
}

bool plain_has_won(const plain_game *game, int team) {
    return count_on(game, team, YUT_FINISHED) == game->pieces;
}

static int memory_slot(int place) {
    return place == 0 ? 1 : place == 15 ? 2 : place == 22 ? 3 : 0;
}

int plain_came_from(const plain_game *game, int place) {
    return game->came_from[memory_slot(place)];
}

void plain_remember(plain_game *game, int place, int came_from) {
    if (memory_slot(place)) game->came_from[memory_slot(place)] = (uint8_t)came_from;
}

static int compare_places(const void *first, const void *second) {
    return memcmp(first, second, 1);
}

bool plain_move(plain_game *game, int slot, int steps) {
    uint8_t *own = game->at[game->turn], *other = game->at[!game->turn];
    int from = own[slot], to = plain_destination(from, steps);
    bool again = steps >= 4;
    if (from == YUT_FINISHED || plain_has_won(game, !game->turn)) return false;
    for (int i = 0; i < game->pieces; i++) {
        if (i == slot || (own[i] == from && from != YUT_WAITING)) own[i] = (uint8_t)to;
        if (other[i] == to && to != YUT_FINISHED) other[i] = YUT_WAITING, again = true;
    }
    qsort(own, game->pieces, 1, compare_places);
    qsort(other, game->pieces, 1, compare_places);
    if (!again) game->turn = !game->turn;
    return true;
}

yut_board plain_board(const plain_game *game) {
    yut_board board = {0};
    for (int team = 0; team < 2; team++)
        for (int i = 0; i < game->pieces; i++)
            if (game->at[team][i] < YUT_SQUARES)
                board.squares[team][board.count[team]++] = game->at[team][i];
    return board;
}

bool plain_same_board(yut_board first, yut_board second) {
    int surplus[2][YUT_SQUARES] = {{0}}, none[2][YUT_SQUARES] = {{0}};
    for (int team = 0; team < 2; team++) {
        for (int i = 0; i < first.count[team]; i++) surplus[team][first.squares[team][i]]++;
        for (int i = 0; i < second.count[team]; i++) surplus[team][second.squares[team][i]]--;
    }
    return memcmp(surplus, none, sizeof none) == 0;
}

int plain_compare(const void *first, const void *second) {
    return memcmp(first, second, sizeof(plain_game));
}

static plain_games play_every_way(plain_games before, int pieces, int steps) {
    plain_games after = {malloc((before.count * (size_t)pieces + 1) * sizeof(plain_game)), 0};
    size_t moved = 0;
    if (!after.games) abort();
    for (size_t i = 0; i < before.count; i++) {
        for (int slot = 0; slot < pieces; slot++) {
            after.games[moved] = before.games[i];
            moved += plain_move(&after.games[moved], slot, steps);
        }
    }
    qsort(after.games, moved, sizeof(plain_game), plain_compare);
    for (size_t i = 0; i < moved; i++)
        if (!i || plain_compare(&after.games[i], &after.games[after.count - 1]) != 0)
            after.games[after.count++] = after.games[i];
    free(before.games);
    return after;
}

plain_games plain_endings(int pieces, const yut_throw *throws, size_t count) {
    plain_games now = {malloc(sizeof(plain_game)), 1};
    if (!now.games) abort();
    now.games[0] = plain_start(pieces);
    for (size_t i = 0; i < count; i++) now = play_every_way(now, pieces, plain_steps(throws[i]));
    return now;
}

bool plain_ends_on(const plain_games *endings, const yut_board *board) {
    for (size_t i = 0; i < endings->count; i++)
        if (plain_same_board(plain_board(&endings->games[i]), *board)) return true;
    return false;
}

bool plain_check(const yut_case *question) {
    plain_games endings = plain_endings(question->pieces, question->throws, question->throw_count);
    bool possible = plain_ends_on(&endings, &question->board);
    free(endings.games);
    return possible;
}

static bool replay_move(plain_game *game, const yut_move *move) {
    int team = game->turn, slot = 0, steps = plain_steps(move->thrown);
    while (slot < game->pieces && game->at[team][slot] != move->from) slot++;
    int carried = move->from == YUT_WAITING ? 1 : count_on(game, team, move->from);
    int captured = move->to == YUT_FINISHED ? 0 : count_on(game, !team, move->to);
    return slot < game->pieces && (int)move->team == team &&
           move->to == plain_destination(move->from, steps) && move->carried == carried &&
           move->captured == captured && plain_move(game, slot, steps);
}

bool plain_replays(const yut_case *question, const yut_move *moves, size_t count) {
    plain_game game = plain_start(question->pieces);
    if (count != question->throw_count) return false;
    for (size_t i = 0; i < count; i++)
        if (moves[i].thrown != question->throws[i] || !replay_move(&game, &moves[i])) return false;
    return plain_same_board(plain_board(&game), question->board);
}
