"""The search of `shortest.py` again, for a component that is all in memory: a level is one array of numbers.

Sets of words spend their time fetching scattered objects. A busy client switches to this, and a test holds
the two to the same ladders.
"""

from collections.abc import Mapping

import numpy as np

from solver.search.ladders import LadderGraph
from solver.search.shortest import Way, joined
from solver.words import Words

# A word's mark is 0 until it is reached, and then its side plus its depth modulo 3, which is enough to tell a
# neighbour's depth from its own.
_START, _GOAL = 1, 4
_NUMBER = np.dtype(np.int64)


class PackedGraph:
    """A connected graph with its words numbered. It never changes, so threads may share it."""

    def __init__(self, neighbours: Mapping[str, Words]) -> None:
        self._words = sorted(neighbours, key=len)  # neighbours are alike in length, and so end up close
        self._numbers = {word: number for number, word in enumerate(self._words)}
        numbered = self._numbers.__getitem__
        self._rows = [np.array([*map(numbered, neighbours[word])], _NUMBER).tobytes() for word in self._words]
        self._row_array = np.array(self._rows, object)
        self._places = np.arange(sum(map(len, neighbours.values())), dtype=np.int32)

    def shortest(self, start: str, goal: str) -> LadderGraph:
        """Every shortest ladder between two different words of the graph."""
        marked = bytearray(len(self._words))
        marks = np.frombuffer(marked, np.uint8)
        last_place = np.empty(len(marked), np.int32)
        near, near_side, near_depth = np.array([self._numbers[start]]), _START, 0
        far, far_side, far_depth = np.array([self._numbers[goal]]), _GOAL, 0
        marked[near[0]], marked[far[0]] = _START, _GOAL
        while True:
            if len(near) > len(far):
                near, near_side, near_depth, far, far_side, far_depth = (
                    far, far_side, far_depth, near, near_side, near_depth,
                )  # fmt: skip
            reached = np.frombuffer(b"".join(self._row_array.take(near).tolist()), _NUMBER)
            found, far_mark = marks.take(reached), far_side + far_depth % 3
            near_depth += 1
            if far_mark in found.tobytes():
                break
            reached = reached.compress(np.logical_not(found))
            marks[reached] = near_side + near_depth % 3
            # Of a word that was reached several times, just one place is left standing.
            places = last_place[reached] = self._places[: len(reached)]
            near = reached.compress(last_place.take(reached) == places)

        middle = set(reached.compress(found == far_mark).tolist())
        ways = {
            side: self._way_back(middle, marked, side, depth)
            for side, depth in ((near_side, near_depth), (far_side, far_depth))
        }
        return joined(ways[_START], ways[_GOAL], goal)

    def _way_back(self, rung: set[int], marked: bytearray, side: int, depth: int) -> Way:
        way: Way = []
        words, rows = self._words, self._rows
        for nearer_depth in reversed(range(depth)):
            mark, earlier = side + nearer_depth % 3, set()
            for number in rung:
                nearer = set()
                for other in memoryview(rows[number]).cast("q"):
                    if marked[other] == mark:
                        nearer.add(words[other])
                        earlier.add(other)
                way.append((words[number], nearer))
            rung = earlier
        return way
