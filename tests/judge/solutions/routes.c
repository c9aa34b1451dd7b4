/* The board check for one piece a team, with a piece as a route and an index along it. */
#include <stdio.h>
#include <string.h>

enum { WAITING = -1, FINISHED = 99 };

static const int ROUTES[4][22] = {
    {WAITING, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 0},
    {WAITING, 1, 2, 3, 4, 5, 20, 21, 22, 23, 24, 15, 16, 17, 18, 19, 0},
    {WAITING, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 26, 22, 27, 28, 0},
    {WAITING, 1, 2, 3, 4, 5, 20, 21, 22, 27, 28, 0}};
static const int LAST[4] = {20, 16, 16, 11};

typedef struct {
    int route, index;
} piece;

static int square(piece one) {
    return one.index > LAST[one.route] ? FINISHED : ROUTES[one.route][one.index];
}

static void advance(piece *one, int steps) {
    one->index += steps;
    if (one->route == 0 && one->index == 5) one->route = 1;
    if (one->route == 0 && one->index == 10) one->route = 2;
    if (one->route == 1 && one->index == 8) one->route = 3;
}

static int read_steps(void) {
    static const char *const NAMES[] = {"Do", "Gae", "Gul", "Yut", "Mo"};
    char name[8] = "";
    int steps = 1;
    if (scanf("%7s", name) != 1) return 0;
    while (steps < 5 && strcmp(name, NAMES[steps - 1]) != 0) steps++;
    return steps;
}

static int read_number(void) {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

static int solve(void) {
    piece teams[2] = {{0, 0}, {0, 0}};
    int header[4], turn = 0, fits = 1;
    for (int i = 0; i < 4; i++) header[i] = read_number();
    for (int i = 0; i < header[1]; i++) {
        piece *mine = &teams[turn], *theirs = &teams[!turn];
        int steps = read_steps();
        if (square(*mine) == FINISHED || square(*theirs) == FINISHED) fits = 0;
        advance(mine, steps);
        if (square(*mine) == square(*theirs))
            theirs->route = theirs->index = 0;
        else if (steps < 4)
            turn = !turn;
    }
    for (int team = 0; team < 2; team++) {
        int at = square(teams[team]);
        if (header[2 + team] ? read_number() != at : at != WAITING && at != FINISHED) fits = 0;
    }
    return fits;
}

int main(void) {
    for (int number = 1, count = read_number(); number <= count; number++)
        printf("Case #%d: %s\n", number, solve() ? "YES" : "NO");
    return 0;
}
