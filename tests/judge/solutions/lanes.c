/* Dice Yut with an array for each lane. It is right; the tests edit mistakes into it. */
#include <stdio.h>

static const int LANE[4][26] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}};
static const int LENGTH[4] = {21, 8, 7, 8};

typedef struct {
    int lane, index;
} piece;
static piece pieces[4];
static int rolls[10], best;

static int label(piece p) {
    return LANE[p.lane][p.index];
}

static int left(piece p) {
    return LENGTH[p.lane] - p.index;
}

static int meets(piece a, piece b) {
    int shared = a.lane && b.lane ? 4 : 1;
    if (a.lane == b.lane) return a.index == b.index;
    return left(a) == left(b) && left(a) <= shared;
}

static void search(int turn, int score) {
    if (turn == 10 && score > best) best = score;
    for (int i = 0; turn < 10 && i < 4; i++) {
        piece from = pieces[i], to = {from.lane, from.index + rolls[turn]};
        if (left(from) <= 0) continue;
        if (i && !pieces[i - 1].lane && !pieces[i - 1].index) break;
        if (!to.lane && to.index < 20 && to.index % 5 == 0) to = (piece){to.index / 5, 0};
        int blocked = 0;
        for (int j = 0; j < 4; j++) blocked |= j != i && left(to) > 0 && meets(to, pieces[j]);
        if (blocked) continue;
        pieces[i] = to;
        search(turn + 1, score + label(to));
        pieces[i] = from;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &rolls[i]);
    search(0, 0);
    printf("%d\n", best);
    return 0;
}
