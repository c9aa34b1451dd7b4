"""Trains a small network to play Yut Nori, with NumPy alone, and rates it with the engine.

Two pieces are solved exactly, so the environment knows what each action gives away. The network
plays many games at once, and each step of Adam lowers the loss that it expects of its own choices.

Usage: python train.py [STEPS_OF_TRAINING [GAMES_OF_RATING]]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import yutnori
from yutnori.envs import ACTIONS, YutVectorEnv, action_of, observe

Floats = NDArray[np.float32]

GAMES, UNITS, RATE = 256, 128, 0.004
EXPLORATION = 0.003  # The weight of the choices' entropy, which keeps them from settling too soon.


class Network:
    """One hidden layer. The 1 that marks the agent's own turn serves as its bias."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        shapes = (inputs, UNITS), (UNITS, ACTIONS)
        self.layers = [0.1 * random.standard_normal(shape, np.float32) for shape in shapes]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]

    def scores(self, seen: Floats) -> tuple[Floats, Floats]:
        """The hidden units, and a score for each action."""
        hidden = np.maximum(seen @ self.layers[0], 0)
        return hidden, hidden @ self.layers[1]

    def learn(self, seen: Floats, losses: Floats, rate: float) -> Floats:
        """Takes one step of Adam, and returns the chance that it gave each action."""
        legal = np.isfinite(losses)
        hidden, scores = self.scores(seen)
        scores = np.where(legal, scores, -1e9)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)

        costs = np.where(legal, losses + EXPLORATION * scores, 0)
        slopes = chances * (costs - (chances * costs).sum(axis=1, keepdims=True))
        gradients = seen.T @ (slopes @ self.layers[1].T * (hidden > 0)), hidden.T @ slopes
        for i, gradient in enumerate(gradients):
            self.means[i] += 0.1 * (gradient - self.means[i])
            self.squares[i] += 0.01 * (gradient**2 - self.squares[i])
            self.layers[i] -= rate * self.means[i] / (np.sqrt(self.squares[i]) + 1e-8)
        return np.asarray(chances)

    def __call__(self, position: yutnori.Position) -> yutnori.Move:
        """Its move, so that it can play in a match."""
        _, scores = self.scores(observe(position, position.turn))
        return max(position.moves(), key=lambda move: scores[action_of(move, position.rules)])


def train(engine: yutnori.Engine, steps: int) -> Network:
    random = np.random.default_rng(1)
    envs = YutVectorEnv(GAMES, engine, opponent="capture", skip_forced=True)
    seen, _ = envs.reset(seed=1)
    network = Network(seen.shape[1], random)
    for step in range(steps):
        chances = network.learn(seen, envs.losses().astype(np.float32), RATE * (1 - step / steps))
        totals = chances.cumsum(axis=1)
        actions = (totals > random.random((GAMES, 1)) * totals[:, -1:]).argmax(axis=1)
        seen, *_ = envs.step(actions)
    return network


def main(steps: int = 4000, games: int = 2000) -> None:
    engine = yutnori.Engine("common", pieces=2)
    players: dict[str, yutnori.Level | Network] = {"random": "random", "hard": "hard"}
    players["the network"] = train(engine, steps)
    for name, player in players.items():
        own = engine.match(player, "best", games=games, seed=1).players[0]
        print(
            f"{name}: gives away {100 * own.per_decision:.2f} points a decision, and would win "
            f"{own.adjusted:.1%} ± {100 * own.margin:.1f} against best play"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
