"""Sorted-letter keys as arrays, for racks so rich that a good part of the dictionary is an answer."""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import itemgetter

import numpy as np

from solver.games.racks import MAX_BLANKS, Rack, RackWord
from solver.tiles import Points

_rack_word = partial(tuple.__new__, RackWord)  # as RackWord._make, at half the cost of each of many thousands


class Shelf:
    """The words of one length. Each letter of a key is stored as the tile it needs, such as "a second e"."""

    def __init__(self, length: int, text: str) -> None:
        """`text` is each word followed by its key, with nothing between."""
        self.length = length
        cells = np.frombuffer(text.encode("utf-32-le"), f"<U{length}")
        self._words = cells[::2].copy()
        keys = cells.view("<u4").reshape(-1, 2 * length)[:, length:].T
        alphabet = np.flatnonzero(np.bincount(keys.ravel()))
        self._tiles = [chr(code) * copy for code in alphabet.tolist() for copy in range(1, length + 1)]
        needs = np.searchsorted(alphabet, keys) * length
        for place in range(1, length):
            repeats = keys[place] == keys[place - 1]
            needs[place, repeats] = needs[place - 1, repeats] + 1
        self._needs = needs.astype(np.min_scalar_type(len(self._tiles)), order="C")

    def made_from(self, rack: Rack, points: Points) -> Iterator[RackWord]:
        lacking = np.array([tile not in rack.letters for tile in self._tiles])
        chosen = np.flatnonzero(lacking.take(self._needs).sum(axis=0, dtype=np.uint8) <= rack.blanks)
        chosen = chosen[self._words[chosen].argsort(kind="stable")]
        needs = self._needs[:, chosen]
        values = np.array([points[tile[0]] if tile in rack.letters else 0 for tile in self._tiles])
        codes = np.array([ord(tile[0]) for tile in self._tiles], "<u4")

        blank = lacking.take(needs)
        rows, places = np.nonzero(blank.T)
        blanks = np.zeros((len(chosen), MAX_BLANKS), "<u4")
        blanks[rows, blank.cumsum(axis=0, dtype=np.uint8)[places, rows] - 1] = codes[needs[places, rows]]
        columns = self._words[chosen], values.take(needs).sum(axis=0), blanks.view(f"<U{MAX_BLANKS}").ravel()
        return map(_rack_word, zip(*(column.tolist() for column in columns), strict=True))


def made_from(shelves: Iterable[Shelf], rack: Rack, points: Points, shortest: int) -> list[RackWord]:
    """As `racks.scored`, from shelves in order of falling length."""
    found: list[RackWord] = []
    for shelf in shelves:
        if shortest <= shelf.length <= rack.size:
            found += shelf.made_from(rack, points)
    return sorted(found, key=itemgetter(1), reverse=True)
