"""The swaps of each letter with each other one, as a grid."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence

from matplotlib import colormaps
from matplotlib.collections import PolyCollection

from solver.alphabets import shown_alone
from solver.analysis.pictures import fonts
from solver.analysis.pictures.canvas import FAINT, INK, PAPER, Canvas
from solver.analysis.results import Swap
from solver.errors import BadInput
from solver.messages import counted, phrase

MOST_LETTERS = 64

_NUMBER_SIZE, _LETTER_SIZE = 7.5, 12
_EMPTY = "#f5f7fa"
_KEY_CELLS = 24


def draw_heat_map(swaps: Sequence[Swap], title: str, format: str) -> bytes:
    """`swaps` come commonest first."""
    if not swaps:
        raise BadInput(
            "No two of these words are a change apart, so there is no map.", phrase("Try another {length}.")
        )
    uses = Counter[str]()
    for swap in swaps:
        uses.update(dict.fromkeys(swap.letters, swap.edges))
    letters = sorted(dict(uses.most_common(MOST_LETTERS)), key=_alphabetical)
    (first, second), most, _ = swaps[0]
    cell = max(
        fonts.width(str(most), _NUMBER_SIZE) + 7,
        22,
        *(fonts.width(letter, _LETTER_SIZE) for letter in letters),
    )
    edges = counted(sum(swap.edges for swap in swaps), "change")
    subtitle = f"{edges}  ·  the commonest is between {first} and {second}"
    if len(letters) < len(uses):
        subtitle += f"  ·  the busiest {len(letters)} of {len(uses):,} letters"
    canvas = Canvas((cell * (len(letters) + 1),) * 2, title, subtitle, [*letters, first, second], format)
    at = {letter: cell * (place + 1.5) for place, letter in enumerate(letters)}
    for letter, centre in at.items():
        label = shown_alone(letter)
        canvas.text(centre, cell / 2, label, _LETTER_SIZE)
        canvas.text(cell / 2, centre, label, _LETTER_SIZE)
    counts = {pair: swap.edges for swap in swaps for pair in (swap.letters, swap.letters[::-1])}
    cells = {(at[a], at[b]): counts.get((a, b), 0) for a in letters for b in letters if a != b}
    _draw_cells(canvas, cells, cell - 1, most)
    for (x, y), count in cells.items():
        if count:
            canvas.text(x, y, str(count), _NUMBER_SIZE, color=PAPER if _heat(count, most) > 0.55 else INK)
    _draw_key(canvas, most)
    return canvas.bytes()


def _alphabetical(letter: str) -> str:
    """Puts é after e and ё after е, where code points would put them last."""
    return unicodedata.normalize("NFD", letter)


def _heat(count: float, most: int) -> float:
    """A square root, or one common pair would wash out all the rest."""
    return math.sqrt(count / most)


def _draw_cells(canvas: Canvas, cells: dict[tuple[float, float], int], side: float, most: int) -> None:
    corners = [(side * dx / 2, side * dy / 2) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    squares = [[(x + dx, y + dy) for dx, dy in corners] for x, y in cells]
    colours = [colormaps["YlGnBu"](_heat(count, most)) if count else _EMPTY for count in cells.values()]
    canvas.axes.add_collection(PolyCollection(squares, facecolors=colours, edgecolors="none"))


def _draw_key(canvas: Canvas, most: int) -> None:
    left = canvas.left + 16
    counts = [math.ceil(most * ((place + 1) / _KEY_CELLS) ** 2) for place in range(_KEY_CELLS)]
    _draw_cells(canvas, {(left + 7 * place, canvas.foot): n for place, n in enumerate(counts)}, 8, most)
    canvas.text(canvas.left, canvas.foot, "1", 10, color=FAINT, ha="left")
    canvas.text(left + 7 * _KEY_CELLS + 3, canvas.foot, counted(most, "change"), 10, color=FAINT, ha="left")
