"""The environments' render modes. NumPy paints "rgb_array", so that it needs no other package."""

from collections import Counter
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import TEAMS, Position, _core

Image: TypeAlias = NDArray[np.uint8]
Colour: TypeAlias = tuple[int, int, int]

RENDER_MODES = ["ansi", "human", "rgb_array"]

# Lengths are in the units of the library's grid. Below the board, each team has a row with its
# waiting pieces on the left and its finished ones on the right.
PIXELS_A_UNIT, MARGIN, ROW = 2, 12, 8
PAPER, INK, WHITE = (250, 244, 230), (74, 64, 54), (255, 255, 255)
COLOURS = [(184, 55, 43), (31, 95, 158), (44, 112, 64), (122, 63, 148)]
LINES = _core.board_lines()
POINTS = {square: np.array(point, float) for line in LINES for square, point in line.items()}


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"{mode!r} is no render mode; expected one of {', '.join(RENDER_MODES)}")
    return mode


def rendered(position: Position, mode: str | None) -> str | Image | None:
    if mode == "rgb_array":
        return _picture(position)
    if mode == "human":
        print(position.draw())
    return position.draw() if mode == "ansi" else None


def _picture(position: Position) -> Image:
    image = _empty_board(position.teams).copy()
    for seat, team in enumerate(TEAMS[: position.teams]):
        for place, count in Counter(position.places(team)).items():
            if isinstance(place, str):
                y = _core.GRID + MARGIN + ROW * (seat + 0.5)
                for x in range(0, ROW * count, ROW):
                    _disc(image, x if place == "w" else _core.GRID - x, y, 3, COLOURS[seat])
            else:
                _stack(image, place, count, position.memories.get(place), COLOURS[seat])
    return image


def _stack(image: Image, square: int, count: int, came_from: int | None, colour: Colour) -> None:
    """A disc with a pip for each piece, and a tail towards the square that it remembers."""
    point = POINTS[square]
    if came_from is not None:
        _line(image, point, point + (POINTS[came_from] - point) * 0.6, 2, colour)
    _disc(image, point[0], point[1], 7.5, colour)
    for pip in range(count):
        _disc(image, point[0] + 3.4 * (pip - (count - 1) / 2), point[1], 1.2, WHITE)


@cache
def _empty_board(teams: int) -> Image:
    width = _core.GRID + 2 * MARGIN
    shape = (width + ROW * teams) * PIXELS_A_UNIT, width * PIXELS_A_UNIT, 3
    image = np.full(shape, PAPER, np.uint8)
    for first, second in LINES:
        _line(image, POINTS[first], POINTS[second], 0.5, INK)
    for x, y in POINTS.values():
        _disc(image, x, y, 5, INK)
        _disc(image, x, y, 4.2, PAPER)
    return image


def _line(
    image: Image,
    start: NDArray[np.float64],
    end: NDArray[np.float64],
    radius: float,
    colour: Colour,
) -> None:
    for x, y in np.linspace(start, end, _core.GRID // 2):
        _disc(image, x, y, radius, colour)


def _disc(image: Image, x: float, y: float, radius: float, colour: Colour) -> None:
    reach = round(radius * PIXELS_A_UNIT)
    offsets = np.arange(-reach, reach + 1)
    rows, columns = np.nonzero(np.hypot.outer(offsets, offsets) <= reach)
    top, left = (round((MARGIN + at) * PIXELS_A_UNIT) - reach for at in (y, x))
    image[top + rows, left + columns] = colour
