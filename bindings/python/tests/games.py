"""Random games for the tests."""

import random

from yutnori import Game, Position


def random_game(seed: int, rules: str = "family", pieces: int = 2, naks: float = 0) -> Game:
    game, whim = Game(rules, pieces, seed=seed), random.Random(seed)
    while not game.position.winner:
        if game.position.throw_due:
            game.throw("Nak" if whim.random() < naks else None)
        else:
            game.play(whim.choice(game.position.moves()))
    return game


def positions_of(game: Game) -> list[Position]:
    """All but the last, where the game is over."""
    return [event.before for event in game.events]
