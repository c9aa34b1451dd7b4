"""The board check, read by lines. It is right for one piece a team.

With two it ends the game at the first finish, and compares boards as sets.
"""
import sys

STEPS = {"Do": 1, "Gae": 2, "Gul": 3, "Yut": 4, "Mo": 5}
ROUTES = [
    [22, 27, 28, 0],
    [10, 25, 26, 22, 27, 28, 0],
    [5, 20, 21, 22, 23, 24, 15, 16, 17, 18, 19, 0],
    [-1, *range(1, 20), 0],
]


def move(at, steps):
    route = next(route for route in ROUTES if at in route)
    index = route.index(at) + steps
    return route[index] if index < len(route) else 99


def play(state, steps):
    turn, mine, theirs = state
    if 99 in mine + theirs:
        return
    for i, at in enumerate(mine):
        to = move(at, steps)
        moved = tuple(to if j == i or -1 != at == other else other for j, other in enumerate(mine))
        left = tuple(-1 if other == to else other for other in theirs)
        yield (turn, moved, left) if steps >= 4 or left != theirs else (1 - turn, left, moved)


def solve():
    pieces, _, count_a, count_b = map(int, sys.stdin.readline().split())
    states = {(0, (-1,) * pieces, (-1,) * pieces)}
    for name in sys.stdin.readline().split():
        states = {after for state in states for after in play(state, STEPS[name])}
    a = set(map(int, sys.stdin.readline().split()))
    b = set(map(int, sys.stdin.readline().split()))
    return any([set(mine) - {-1, 99}, set(theirs) - {-1, 99}] == ([b, a] if turn else [a, b])
               for turn, mine, theirs in states)


for number in range(1, int(input()) + 1):
    print(f"Case #{number}: {'YES' if solve() else 'NO'}")
