"""Lengthening a ladder by Pósa's rotations, which rearrange it until an unused word fits.

Tie the ladder's two ends together with a knot, and cut the ring that this makes anywhere else. The result
is an open path: its tail stays put, and its head can move to any neighbour in one of three ways.

    grow     a b c d e  ->  a b c d e f    the neighbour f is unused
    rotate   a b c d e  ->  a b e d c      the neighbour b is in the body; c becomes the head
    shrink   a b c d e  ->  a b c d        the neighbour d is the neck

Whenever the head is next to the tail the ring can be closed, and untying the knot gives a ladder again.
Words are numbered here, so that NumPy can turn a long body round.
"""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from solver.search.timed.blocks import Adjacency
from solver.words import Words

Numbers = NDArray[np.intp]

_KNOT = 0
_UNUSED = -1

# Tuned on Knuth's list and ENABLE. Many short outings beat a few long ones, which get lost.
_ROAMING_MOVES = 40
_HOMING_MOVES = 300
_WORDS_NEAR_HOME = 200
_GROWING_COST = -1.5
_SHRINKING_COST = 1.5


class ClosedLadder:
    """The longest ladder found so far across a block, with its ends tied."""

    def __init__(self, ladder: Words, graph: Adjacency, random: Random) -> None:
        self._words = ["", *graph]
        number = {word: index for index, word in enumerate(self._words)}
        self._neighbours = [[], *([number[word] for word in near] for near in graph.values())]
        self._order = np.array([_KNOT, *(number[word] for word in ladder)], np.intp)
        self._place = _places(self._order, len(self._words))
        self._entry = number[ladder[0]]
        self._random = random
        self._paths = self._cuts()

    @property
    def steps(self) -> int:
        return len(self._order) - 2

    def ladder(self) -> Words:
        untied = np.roll(self._order, -self._place[_KNOT])[1:].tolist()
        return tuple(self._words[word] for word in (untied if untied[0] == self._entry else untied[::-1]))

    def stretch(self) -> None:
        """Cut the ring, move the head about, and keep the ring that it closes unless that is shorter.

        Some word of the block must still be unused.
        """
        path = next(self._paths)
        worn: dict[int, int] = {}
        for _ in range(self._random.randrange(_ROAMING_MOVES)):
            path.move(worn, 0, self._random)
        way_home = self._distances(path.tail)
        far = max(way_home.values()) + 1
        home = set(self._neighbours[path.tail])
        moves = 0
        # Growth earns more moves, or a long run of words with no fork could never be crossed.
        while moves < _HOMING_MOVES + max(path.length - len(self._order), 0):
            if path.head in home and path.length >= len(self._order):
                self._order, self._place = path.body[: path.length], path.place
                return
            path.move(way_home, far, self._random)
            moves += 1

    def _cuts(self) -> Iterator["_OpenPath"]:
        """Paths cut from the ring beside each unused word in turn, with that word as the head."""
        while True:
            unused = np.flatnonzero(self._place == _UNUSED).tolist()
            self._random.shuffle(unused)
            for word in unused:
                cut = self._place[self._random.choice(self._neighbours[word])]
                if self._place[word] != _UNUSED or cut == _UNUSED:
                    continue
                onward = np.roll(self._order, -cut)
                ways = [np.roll(onward, -1), onward[::-1]]
                body = self._random.choice([body for body in ways if body[0] != _KNOT])
                yield _OpenPath(np.append(body, word), self._neighbours)

    def _distances(self, home: int) -> dict[int, int]:
        """How far the nearest few words are from home."""
        distance, queue = {home: 0}, [home]
        for word in queue:
            for near in self._neighbours[word]:
                if near not in distance:
                    distance[near] = distance[word] + 1
                    queue.append(near)
            if len(distance) >= _WORDS_NEAR_HOME:
                break
        return distance


class _OpenPath:
    """A cut ring: `body` lists its words from the tail, and `place` says where each word is in it."""

    def __init__(self, body: Numbers, neighbours: list[list[int]]) -> None:
        self.tail, self.head, self.length = int(body[0]), int(body[-1]), len(body)
        self.body = np.resize(body, len(neighbours))
        self.place = _places(body, len(neighbours))
        self._neighbours = neighbours
        # A memoryview reads single numbers several times faster than its array does.
        self._body, self._place = self.body.data, self.place.data

    def move(self, cost: dict[int, int], default: int, random: Random) -> None:
        """Make the move whose new head costs least, give or take some luck.

        Each visit raises a word's cost, so that the head cannot be trapped for long.
        """
        cost[self.head] = cost.get(self.head, default) + 1
        neck = self.length - 2
        least, chosen = math.inf, self.head
        for near in self._neighbours[self.head]:
            place = self._place[near]
            if place == _UNUSED:
                head, extra = near, _GROWING_COST
            elif place == neck:
                head, extra = near, _SHRINKING_COST
            else:
                head, extra = self._body[place + 1], 0
            if head != _KNOT and (price := cost.get(head, default) + extra + random.random()) < least:
                least, chosen = price, near
        if chosen != self.head:
            self._join(chosen)

    def _join(self, near: int) -> None:
        place = self._place[near]
        if place == _UNUSED:
            self._body[self.length], self._place[near] = near, self.length
            self.length += 1
        elif place == self.length - 2:
            self._place[self.head] = _UNUSED
            self.length -= 1
        else:
            turned = self.body[place + 1 : self.length][::-1].copy()
            self.body[place + 1 : self.length] = turned
            self.place[turned] = np.arange(place + 1, self.length)
        self.head = self._body[self.length - 1]


def _places(order: Numbers, size: int) -> Numbers:
    place = np.full(size, _UNUSED, np.intp)
    place[order] = np.arange(len(order))
    return place
