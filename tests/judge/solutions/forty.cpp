// Dice Yut by brute force, in a learner's style. It lets two pieces stand on 40.
#include <bits/stdc++.h>
using namespace std;

const int GOAL = 21;
const int NEXT[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                      18, 19, 20, 21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
const int SCORE[33] = {0,  2,  4,  6,  8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                       34, 36, 38, 40, 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
vector<int> rolls(10), at(4);

int best(int turn) {
    int most = 0;
    for (int i = 0; turn < 10 && i < 4; i++) {
        int from = at[i], to = from == 5 ? 22 : from == 10 ? 25 : from == 15 ? 27 : NEXT[from];
        for (int step = 1; step < rolls[turn]; step++) to = NEXT[to];
        if (from == GOAL || (to != GOAL && to != 20 && count(at.begin(), at.end(), to))) continue;
        at[i] = to;
        most = max(most, SCORE[to] + best(turn + 1));
        at[i] = from;
    }
    return most;
}

int main() {
    for (int &roll : rolls) cin >> roll;
    cout << best(0) << endl;
}
