/* Dice Yut with a branch for each shortcut, and a loop over the pieces to find a collision. Squares
 * are numbered 0-20 round the outside, then 21-23 west, 24-25 south, 26-28 east and 29-31 home. */
#include <stdio.h>

enum { GOAL = 32 };
static const int SCORE[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                              34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
static int rolls[10], at[4];

static int home(int steps) {
    if (steps <= 2) return 29 + steps;
    return steps == 3 ? 20 : GOAL;
}

static int move(int from, int roll) {
    if (from == 5) return roll <= 3 ? 20 + roll : home(roll - 4);
    if (from == 10) return roll <= 2 ? 23 + roll : home(roll - 3);
    if (from == 15) return roll <= 3 ? 25 + roll : home(roll - 4);
    if (from <= 20) return from + roll > 20 ? GOAL : from + roll;
    if (from <= 23) return from + roll <= 23 ? from + roll : home(from + roll - 24);
    if (from <= 25) return from + roll <= 25 ? from + roll : home(from + roll - 26);
    if (from <= 28) return from + roll <= 28 ? from + roll : home(from + roll - 29);
    return home(from + roll - 29);
}

static int is_taken(int to) {
    for (int j = 0; j < 4; j++)
        if (at[j] == to) return 1;
    return 0;
}

static int best(int turn) {
    int top = 0;
    for (int i = 0; turn < 10 && i < 4; i++) {
        int from = at[i];
        if (from == GOAL) continue;
        int to = move(from, rolls[turn]);
        if (to != GOAL && is_taken(to)) continue;
        at[i] = to;
        int score = SCORE[to] + best(turn + 1);
        at[i] = from;
        if (score > top) top = score;
        if (from == 0) break;
    }
    return top;
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &rolls[i]);
    printf("%d\n", best(0));
    return 0;
}
