/* The board check for up to two pieces a team: a depth-first search with a visited set. */
#include <stdio.h>

enum { WAITING = 29, FINISHED = 30 };
static int pieces, length, steps[50], count[2], listed[2][2], stamp;
static int seen[51][2][1024][1024 / 32], seen_at[51][2][1024];

static int step(int at, int came) {
    if (at == WAITING) return 1;
    if (at == 0 || at == FINISHED) return FINISHED;
    if (at == 19 || at == 28) return 0;
    if (at == 24) return 15;
    if (at == 26) return 22;
    if (at == 22 && came == 26) return 27;
    return at + 1;
}

static int move(int from, int n) {
    int came = from, at = from == 5 ? 20 : from == 10 ? 25 : from == 22 ? 27 : step(from, -1);
    while (--n) {
        int next = step(at, came);
        came = at;
        at = next;
    }
    return at;
}

static int matches(const int *at, int team) {
    int left[31] = {0};
    for (int i = 0; i < pieces; i++) left[at[i]]++;
    for (int i = 0; i < count[team]; i++) left[listed[team][i]]--;
    for (int square = 0; square < WAITING; square++)
        if (left[square]) return 0;
    return 1;
}

static int was_seen(int index, int turn, int a, int b) {
    int *row = seen[index][turn][a];
    for (int i = 0; seen_at[index][turn][a] != stamp && i < 32; i++) row[i] = 0;
    seen_at[index][turn][a] = stamp;
    int before = row[b / 32] >> b % 32 & 1;
    row[b / 32] |= 1u << b % 32;
    return before;
}

static int search(int index, int turn, int at[2][2]) {
    if (index == length) return matches(at[0], 0) && matches(at[1], 1);
    for (int team = 0; team < 2; team++)
        if (at[team][0] == FINISHED && at[team][pieces - 1] == FINISHED) return 0;
    if (was_seen(index, turn, at[0][0] * 32 + at[0][1], at[1][0] * 32 + at[1][1])) return 0;
    for (int i = 0; i < pieces; i++) {
        int from = at[turn][i], n = steps[index], again = n >= 4;
        if (from == FINISHED) continue;
        int to = move(from, n), next[2][2] = {{at[0][0], at[0][1]}, {at[1][0], at[1][1]}};
        for (int j = 0; j < pieces; j++) {
            if (j == i || (from != WAITING && at[turn][j] == from)) next[turn][j] = to;
            if (to != FINISHED && at[!turn][j] == to) next[!turn][j] = WAITING, again = 1;
        }
        if (search(index + 1, again ? turn : !turn, next)) return 1;
    }
    return 0;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (stamp = 1; stamp <= cases; stamp++) {
        scanf("%d %d %d %d", &pieces, &length, &count[0], &count[1]);
        for (int i = 0; i < length; i++) {
            char name[8];
            scanf("%7s", name);
            steps[i] = *name == 'D'     ? 1
                       : *name == 'Y'   ? 4
                       : *name == 'M'   ? 5
                       : name[1] == 'a' ? 2
                                        : 3;
        }
        for (int team = 0; team < 2; team++)
            for (int i = 0; i < count[team]; i++) scanf("%d", &listed[team][i]);
        int start[2][2] = {{WAITING, WAITING}, {WAITING, WAITING}};
        printf("Case #%d: %s\n", stamp, search(0, 0, start) ? "YES" : "NO");
    }
    return 0;
}
