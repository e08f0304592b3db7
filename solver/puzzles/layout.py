"""How the cards of a worksheet fit on paper, in millimetres. `sheet/sheet.css` takes its sizes from here.

Widths of text are estimates, since the font is the reader's. They decide only how many cards a page gets: the
browser then sizes the boxes to the room that is really left.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

from solver.forks import cached_property

WIDTH, HEIGHT = 182, 250
"""What A4 and Letter both have inside the margins."""
_GAP, _BELOW = 6, 4
_POINT, _CHARACTER, _LINE = 0.353, 0.58, 1.3
_LEAST_COLUMN_IN_EMS = 7
_LEAST_SCALE = 0.9


class Extent(NamedTuple):
    """Of one card."""

    across: float
    down: float
    """These two are in boxes."""
    texts: Sequence[str]
    """Each takes a line or more."""


class Page(NamedTuple):
    cards: range
    boxes: float
    text: float
    """From top to bottom: so many boxes, and so many millimetres of all else."""


@dataclass(frozen=True)
class Layout:
    points: int
    box: int
    title: str
    task: str
    cards: Sequence[Extent]

    def column(self, scale: float = 1) -> float:
        """The least width."""
        widest = max(card.across for card in self.cards) * self.box * scale
        return min(WIDTH, max(widest, _LEAST_COLUMN_IN_EMS * self._em))

    @cached_property
    def columns(self) -> int:
        """On full pages."""
        return int((WIDTH + _GAP) // (self.column(_LEAST_SCALE) + _GAP))

    def pages(self) -> list[Page]:
        return list(self._pages(self.cards))

    def capacity(self, pages: int) -> int:
        """How many cards like these would fill so many pages."""
        return next(islice(self._pages(cycle(self.cards)), pages - 1, None)).cards.stop

    def _pages(self, cards: Iterable[Extent]) -> Iterator[Page]:
        """Each has as many rows as fit, and at least one."""
        header = (
            1.7 * self._height(self.title, WIDTH / 1.7)
            + self._height(self.task, WIDTH)
            + _LINE * self._em
            + 9
        )
        page, room, left = Page(range(0), 0, 0), HEIGHT - header, iter(cards)
        width = (WIDTH + _GAP) / self.columns - _GAP
        while row := list(islice(left, self.columns)):
            boxes = max(card.down for card in row)
            text = _BELOW + max(sum(self._height(text, width) + 1 for text in card.texts) for card in row)
            if page.cards and (page.boxes + boxes) * self.box * _LEAST_SCALE + page.text + text > room:
                yield page
                page, room = Page(range(page.cards.stop, page.cards.stop), 0, 0), HEIGHT
            page = Page(
                range(page.cards.start, page.cards.stop + len(row)), page.boxes + boxes, page.text + text
            )
        yield page

    def _height(self, text: str, width: float) -> float:
        return ceil(len(text) * _CHARACTER * self._em / width) * _LINE * self._em

    @property
    def _em(self) -> float:
        return self.points * _POINT
