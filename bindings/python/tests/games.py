"""Random games for the tests."""

import random

from yutnori import Game, Position, Rules

# Each value of each key, and some of their mixes.
ONE_KEY_AWAY = [rules for rules in Rules.all() if rules.count("=") < 2]
SOME_RULES = ONE_KEY_AWAY + random.Random(1).sample(Rules.all(), 10)


def random_game(
    seed: int, rules: str = "family", pieces: int = 2, naks: float = 0, teams: int = 2
) -> Game:
    game, whim = (
        Game(rules, pieces, teams=teams, seed=seed),
        random.Random(seed),
    )
    while not game.position.winner:
        if game.position.throw_due:
            game.throw("Nak" if whim.random() < naks else None)
        else:
            game.play(whim.choice(game.position.moves()))
    return game


def positions_of(game: Game) -> list[Position]:
    """All but the last, where the game is over."""
    return [event.before for event in game.events]
