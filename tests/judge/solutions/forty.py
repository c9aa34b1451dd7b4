"""Dice Yut by brute force, in a learner's style. It lets two pieces stand on 40."""
GOAL = 21
NEXT = [*range(1, 22), 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]
SCORE = [*range(0, 41, 2), 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
SHORTCUT = {5: 22, 10: 25, 15: 27}
rolls = list(map(int, input().split()))
at = [0] * 4


def best(turn):
    most = 0
    for i in range(4 if turn < 10 else 0):
        start = at[i]
        to = SHORTCUT.get(start, NEXT[start])
        for _ in range(rolls[turn] - 1):
            to = NEXT[to]
        if start == GOAL or (to not in (20, GOAL) and to in at):
            continue
        at[i] = to
        most = max(most, SCORE[to] + best(turn + 1))
        at[i] = start
    return most


print(best(0))
