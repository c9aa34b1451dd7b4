"""A bot for `yut match`. It needs no rules: each question lists the legal moves.

    yut match --rules family best -- python3 examples/bots/bot.py
"""
import json
import sys
from typing import Any


def liking(move: dict[str, Any]) -> tuple[bool, int, bool, bool]:
    """Win, or else capture, or else finish a piece, or else stop where a shortcut starts."""
    return move["next"] == "won", move["captured"], move["to"] == "f", move["to"] in (5, 10, 22)


for line in sys.stdin:
    moves = json.loads(line)["moves"]
    print(moves.index(max(moves, key=liking)), flush=True)
