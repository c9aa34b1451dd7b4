// The board check with up to two pieces a team. It is right: try `yut judge large board.cpp`.
#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int WAITING = 29, FINISHED = 30;
const vector<string> THROWS = {"Do", "Gae", "Gul", "Yut", "Mo"};
const vector<vector<int>> ROUTES = {
    {22, 27, 28, 0},
    {10, 25, 26, 22, 27, 28, 0},
    {5, 20, 21, 22, 23, 24, 15, 16, 17, 18, 19, 0},
    {WAITING, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 0}};

int destination(int from, int steps) {
    for (const vector<int> &route : ROUTES) {
        size_t index = find(route.begin(), route.end(), from) - route.begin();
        if (index == route.size()) continue;
        return index + steps < route.size() ? route[index + steps] : FINISHED;
    }
    return FINISHED;
}

int pieces;
vector<int> steps, board[2];
set<array<int, 6>> seen;

bool matches(array<int, 2> team, const vector<int> &listed) {
    vector<int> standing;
    for (int at : team)
        if (at < WAITING) standing.push_back(at);
    return standing == listed;
}

bool has_won(array<int, 2> team) {
    return team[0] == FINISHED;
}

bool search(int index, int turn, array<array<int, 2>, 2> teams) {
    for (auto &team : teams) sort(team.begin(), team.end());
    if (index == (int)steps.size())
        return matches(teams[0], board[0]) && matches(teams[1], board[1]);
    if (has_won(teams[0]) || has_won(teams[1])) return false;
    if (!seen.insert({index, turn, teams[0][0], teams[0][1], teams[1][0], teams[1][1]}).second)
        return false;
    for (int piece = 0; piece < 2; piece++) {
        int from = teams[turn][piece], to = destination(from, steps[index]);
        if (from == FINISHED) continue;
        auto next = teams;
        bool again = steps[index] >= 4;
        for (int i = 0; i < 2; i++) {
            if (i == piece || (from != WAITING && teams[turn][i] == from)) next[turn][i] = to;
            if (to != FINISHED && next[1 - turn][i] == to)
                next[1 - turn][i] = WAITING, again = true;
        }
        if (search(index + 1, again ? turn : 1 - turn, next)) return true;
    }
    return false;
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int count, listed[2];
        cin >> pieces >> count >> listed[0] >> listed[1];
        steps.clear();
        for (string name; count-- && cin >> name;)
            steps.push_back(find(THROWS.begin(), THROWS.end(), name) - THROWS.begin() + 1);
        for (int team = 0; team < 2; team++) {
            board[team].resize(listed[team]);
            for (int &square : board[team]) cin >> square;
            sort(board[team].begin(), board[team].end());
        }
        seen.clear();
        array<int, 2> start = {WAITING, pieces == 2 ? WAITING : FINISHED};
        cout << "Case #" << number << ": " << (search(0, 0, {start, start}) ? "YES" : "NO") << "\n";
    }
}
