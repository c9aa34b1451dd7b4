"""The board as text and as SVG, from the library's points and lines."""

from collections.abc import Sequence

from . import _core
from ._values import Place

ROWS, LAST_COLUMN, MARGIN = 7, 40, 5
PAPER, INK = "#faf4e6", "#4a4036"
COLOURS = {"A": "#b8372b", "B": "#1f5f9e"}


def _label(square: int, a: Sequence[Place], b: Sequence[Place]) -> str:
    """Such as "A", or "B2" for a stack. A board to be checked may have both teams there."""
    counts = {"A": a.count(square), "B": b.count(square)}
    return "".join(f"{team}{n if n > 1 else ''}" for team, n in counts.items() if n)


def text(a: Sequence[Place], b: Sequence[Place], notes: Sequence[str] = ()) -> str:
    rows = [""] * ROWS
    for square, (x, y) in sorted(enumerate(_core.POINTS), key=lambda item: item[1]):
        pieces = _label(square, a, b)
        label = f"[{pieces}]" if pieces else str(square)
        row, column = round(y * (ROWS - 1) / _core.GRID), round(x * LAST_COLUMN / _core.GRID)
        rows[row] = rows[row].ljust(MARGIN + column - len(label) // 2) + label
    return "\n".join([*rows, *notes])


def _svg_square(square: int, pieces: str, is_junction: bool) -> str:
    x, y = _core.POINTS[square]
    fill = COLOURS.get(pieces[:1], PAPER)
    style = 'fill="#fff" font-size="7" font-weight="bold"' if pieces else 'font-size="5.5"'
    radius = 8 if is_junction else 7 if pieces else 5.5
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{INK}" stroke-width=".6"/>'
        f'<text x="{x}" y="{y}" dy=".35em" text-anchor="middle" {style}>{pieces or square}</text>'
    )


def svg(rules: str, a: Sequence[Place], b: Sequence[Place], notes: Sequence[str] = ()) -> str:
    lines = _core.board_lines(rules)
    ends = [square for line in lines for square in line]
    path = "".join("M{} {}L{} {}".format(*_core.POINTS[i], *_core.POINTS[j]) for i, j in lines)
    width = _core.GRID + 24
    height = width + 9 * len(notes)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 {width} {height}" '
        f'width="{2 * width}" height="{2 * height}" font-family="sans-serif" fill="{INK}">',
        f'<rect x="-12" y="-12" width="{width}" height="{height}" rx="4" fill="{PAPER}"/>',
        f'<path d="{path}" stroke="{INK}" stroke-width=".6"/>',
        *(_svg_square(i, _label(i, a, b), ends.count(i) > 2) for i in range(len(_core.POINTS))),
        *(
            f'<text x="-8" y="{_core.GRID + 18 + 9 * i}" font-size="6.5">{note}</text>'
            for i, note in enumerate(notes)
        ),
    ]
    return "".join(parts) + "</svg>"
