/* Dice Yut with tables and an occupancy array. It is right; the tests edit mistakes into it. */
#include <stdio.h>

static const int NEXT[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                             18, 19, 20, 21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
static const int SCORE[33] = {0,  2,  4,  6,  8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                              34, 36, 38, 40, 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
static int rolls[10], at[4], taken[33], best;

static int walk(int from, int roll) {
    int to = from == 5 ? 22 : from == 10 ? 25 : from == 15 ? 27 : NEXT[from];
    while (--roll) to = NEXT[to];
    return to;
}

static void search(int turn, int score) {
    if (turn == 10) {
        if (score > best) best = score;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int from = at[i], to = walk(from, rolls[turn]);
        if (from == 21) continue;
        if (to != 21 && taken[to]) continue;
        taken[from] = 0, taken[to] = 1, at[i] = to;
        search(turn + 1, score + SCORE[to]);
        taken[to] = 0, taken[from] = 1, at[i] = from;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &rolls[i]);
    search(0, 0);
    printf("%d\n", best);
    return 0;
}
