"""Times the environments beside PettingZoo's Connect Four, which needs `pip install pygame-ce`.

Every agent plays the first legal action. Yut has four pieces, the family rules and a random
opponent. A step that only deals a new game is not counted.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
import pettingzoo

from yutnori.envs import YutAECEnv

ROUNDS = 5


def in_turns(env: pettingzoo.AECEnv[str, Any, Any], games: int) -> int:
    steps = 0
    for game in range(games):
        env.reset(seed=game)
        for _ in env.agent_iter():
            seen, _, ended, _, _ = env.last()
            env.step(seen["action_mask"].argmax() if seen and not ended else None)
            steps += not ended
    return steps


def alone(env: gymnasium.Env[Any, Any], steps: int) -> int:
    _, info = env.reset(seed=1)
    for _ in range(steps):
        _, _, ended, _, info = env.step(info["action_mask"].argmax())
        if ended:
            _, info = env.reset()
    return steps


def in_a_vector(envs: gymnasium.vector.VectorEnv[Any, Any, Any], calls: int) -> int:
    _, info = envs.reset(seed=1)
    steps = envs.num_envs * calls
    for _ in range(calls):
        _, _, ended, _, info = envs.step(info["action_mask"].argmax(axis=1))
        steps -= int(np.count_nonzero(ended))
    return steps


def steps_a_second(play: Callable[[], int]) -> float:
    began = time.process_time()
    return play() / (time.process_time() - began)


def main() -> None:
    single = gymnasium.make("yutnori/Yut-v0", opponent="random")
    vector = partial(gymnasium.make_vec, "yutnori/Yut-v0", num_envs=1024, opponent="random")
    ways = {
        "Connect Four": partial(in_turns, pettingzoo.make("aec", "classic/connect_four-v3"), 200),
        "YutAECEnv": partial(in_turns, YutAECEnv(), 100),
        "make": partial(alone, single, 5000),
        "make_vec, 1,024 games": partial(in_a_vector, vector(), 200),
        "the same with copy=False": partial(in_a_vector, vector(copy=False), 200),
    }
    rounds = [[steps_a_second(play) for play in ways.values()] for _ in range(ROUNDS)]
    speeds = [max(column) for column in zip(*rounds, strict=True)]
    for name, speed in zip(ways, speeds, strict=True):
        print(f"{name:30}{speed:8.0f} steps a second{speed / speeds[0]:7.1f} times")


if __name__ == "__main__":
    main()
