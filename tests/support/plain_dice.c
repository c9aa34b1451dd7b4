#include "support/plain_dice.h"

#include <stdio.h>
#include <string.h>

/* A square is its lane plus its score. */
enum { START = 0, WEST = 100, SOUTH = 200, EAST = 300, HOME = 400, GOAL = 500, LANE = 100 };

static int one_step(int at, bool first) {
    if (first && at == 10) return WEST + 13;
    if (first && at == 20) return SOUTH + 22;
    if (first && at == 30) return EAST + 28;
    if (at == WEST + 19 || at == SOUTH + 24 || at == EAST + 26) return HOME + 25;
    if (at == HOME + 35) return 40;
    if (at == 40 || at == GOAL) return GOAL;
    if (at > HOME) return at + 5;
    if (at > EAST) return at - 1;
    return at > WEST && at < SOUTH ? at + 3 : at + 2;
}

/* Where the piece would stop, or -1 if it cannot move. */
static int stop_of(const int *at, int pieces, int piece, int roll) {
    int to = at[piece];
    if (to == GOAL) return -1;
    for (int step = 0; step < roll; step++) to = one_step(to, step == 0);
    for (int i = 0; i < pieces; i++)
        if (at[i] == to && to != GOAL) return -1;
    return to;
}

static int best_from(int *at, int pieces, const int *rolls, size_t count) {
    int best = 0;
    for (int piece = 0; count && piece < pieces; piece++) {
        int from = at[piece], to = stop_of(at, pieces, piece, rolls[0]);
        if (to < 0) continue;
        at[piece] = to;
        int score = to % LANE + best_from(at, pieces, rolls + 1, count - 1);
        at[piece] = from;
        if (score > best) best = score;
        if (from == START) break; /* the pieces after it are on Start too */
    }
    return best;
}

int plain_dice_best(int pieces, const int *rolls, size_t count) {
    int at[YUT_DICE_MAX_PIECES] = {START};
    return best_from(at, pieces, rolls, count);
}

static bool is_named(int square, int library_square) {
    static const char *const LANES[] = {"outer", "west", "south", "east", "home"};
    char name[32];
    if (square == START || square == GOAL)
        snprintf(name, sizeof name, "%s", square == START ? "start" : "goal");
    else
        snprintf(name, sizeof name, "%s:%d", LANES[square / LANE], square % LANE);
    return strcmp(name, yut_dice_square_name(library_square)) == 0;
}

bool plain_dice_replays(int pieces, const int *rolls, size_t count, const yut_dice_play *play) {
    int at[YUT_DICE_MAX_PIECES] = {START}, score = 0, finished = 0;
    for (size_t i = 0; i < play->move_count; i++) {
        const yut_dice_move *move = &play->moves[i];
        int piece = move->piece - 1, to = stop_of(at, pieces, piece, rolls[i]);
        if (to < 0 || move->roll != rolls[i] || move->points != to % LANE) return false;
        if (!is_named(at[piece], move->from) || !is_named(to, move->to)) return false;
        at[piece] = to;
        score += move->points;
        finished += to == GOAL;
    }
    return score == play->score && (play->move_count == count || finished == pieces);
}
