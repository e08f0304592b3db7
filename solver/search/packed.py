"""The search of `shortest.py` again, for components that are all in memory: a level is one array of numbers.

Sets of words spend their time fetching scattered objects. A busy client switches to this, and a test holds
the two to the same ladders.
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import count, filterfalse, repeat
from typing import Any
from weakref import ref

import numpy as np
from numpy.typing import NDArray

from solver.search.frontier import UNRANKED, Allowed, Exhausted
from solver.search.ladders import LadderGraph
from solver.search.shortest import Way, joined
from solver.words import Words

# A word's mark is 0 until it is reached, and then its side plus its depth modulo 3, which is enough to tell a
# neighbour's depth from its own. A word that is not allowed looks as if it had been reached, by neither side: it
# has the mark 1.
_START, _GOAL = 2, 5
_NUMBER = np.dtype(np.int64)
_KEPT_FILTERS = 8


class PackedGraph:
    """Whole components, with their words numbered. It never changes, so threads may share it."""

    def __init__(self, neighbours: Mapping[str, Words], base: "PackedGraph | None" = None) -> None:
        """The base with these words' neighbours in place of any that it has. Each must be in one or the other."""
        self._words: list[str] = base._words if base else []
        self.numbers: dict[str, int] = base.numbers if base else {}
        if new := list(filterfalse(self.numbers.__contains__, neighbours)):
            self.numbers = self.numbers | dict(zip(new, count(len(self._words))))
            self._words = self._words + new
        self._places = lru_cache(_KEPT_FILTERS)(partial(_places, self.numbers))
        self._rows: NDArray[np.object_] = np.empty(len(self._words), object)
        self.edges: int = base.edges if base else 0
        if base:
            self._rows[: len(base._rows)] = base._rows
        numbered = self.numbers.__getitem__
        for word, near in neighbours.items():
            self.edges += len(near) - len(self._rows[number := numbered(word)] or ())
            self._rows[number] = array("q", map(numbered, near))

    def shortest(self, start: str, goal: str, allowed: Allowed | None = None) -> LadderGraph:
        """Every shortest ladder between two different words of the graph. Raises `Exhausted`."""
        marked, rows = bytearray(len(self._words)), self._rows
        marks, last_place = np.frombuffer(marked, np.uint8), np.empty(len(marked), _NUMBER)
        if allowed:
            if allowed.among:
                marks |= self._places(ref(allowed.among)) >= allowed.top
            for unwanted in allowed.without:
                marks |= self._places(ref(unwanted)) != UNRANKED
        from_start: list[Any] = [[self.numbers[start]]]
        from_goal: list[Any] = [[self.numbers[goal]]]
        marked[from_start[0][0]], marked[from_goal[0][0]] = _START, _GOAL
        while True:
            if len(from_start[-1]) <= len(from_goal[-1]):
                side, mark, sought = from_start, _START, _GOAL + (len(from_goal) - 1) % 3
            else:
                side, mark, sought = from_goal, _GOAL, _START + (len(from_start) - 1) % 3
            reached = np.frombuffer(b"".join(rows.take(side[-1]).tolist()), _NUMBER)
            found = marks[reached]
            if sought in found.tobytes():
                break
            reached = reached[np.logical_not(found)]
            if not len(reached):
                group = [self._words[number] for number in np.concatenate(side).tolist()]
                raise Exhausted(group[0], group)
            marks[reached] = mark + len(side) % 3
            # Of a word that was reached several times, just one place is left standing.
            places = last_place[reached] = np.arange(len(reached))
            side.append(reached[last_place[reached] == places])

        side.append(middle := set(reached[found == sought].tolist()))
        to_start = self._way_back(middle, marked, _START, len(from_start) - 1)
        return joined(to_start, self._way_back(middle, marked, _GOAL, len(from_goal) - 1), goal)

    def _way_back(self, rung: set[int], marked: Sequence[int], side: int, depth: int) -> Way:
        way: Way = []
        words, rows = self._words, self._rows
        for nearer_depth in reversed(range(depth)):
            mark, earlier = side + nearer_depth % 3, set()
            for number in rung:
                nearer = set()
                for other in rows[number]:
                    if marked[other] == mark:
                        nearer.add(words[other])
                        earlier.add(other)
                way.append((words[number], nearer))
            rung = earlier
        return way


def _places(numbers: Mapping[str, int], words: ref[Iterable[str]]) -> NDArray[np.int32]:
    """Each numbered word's place among these. Keeping the result must not keep them alive."""
    numbered = np.fromiter(map(numbers.get, words() or (), repeat(-1)), _NUMBER)
    places = np.full(len(numbers) + 1, UNRANKED, np.int32)  # the last is for words with no number
    places[numbered] = np.arange(len(numbered))
    return places[:-1]
