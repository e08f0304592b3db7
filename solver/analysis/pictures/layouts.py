"""Where each word goes: in rows for ladders, and in rings for a neighbourhood."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple, get_args

from solver.analysis.pictures import fonts
from solver.analysis.results import Edge, WordGraph
from solver.words import Move, compare

TEXT_SIZE, PILL_HEIGHT, GAP = 11, 19, 9

_SWEEPS = 8
_MOST_UPRIGHT = 40


class Place(NamedTuple):
    """A word's centre. Its `angle`, in radians, turns it to lie along a spoke."""

    x: float
    y: float
    angle: float = 0


Places = dict[str, Place]


def pill_width(word: str) -> float:
    return max(fonts.width(word, TEXT_SIZE) + 14, PILL_HEIGHT)


def by_level(graph: WordGraph) -> list[list[str]]:
    levels: dict[int | None, list[str]] = {}
    for node in graph.nodes:
        levels.setdefault(node.level, []).append(node.word)
    return list(levels.values())


def rows(graph: WordGraph) -> Places:
    """A row for each step. Sweeps move each word beneath, then above, its neighbours, which uncrosses edges."""
    levels = by_level(graph)
    above: dict[str, list[str]] = {}
    below: dict[str, list[str]] = {}
    for source, target, _ in graph.edges:
        above.setdefault(target, []).append(source)
        below.setdefault(source, []).append(target)
    pitch = max(pill_width(node.word) for node in graph.nodes) + 2 * GAP
    x = {word: at for level in levels for word, at in _centred(level, pitch)}
    for _ in range(_SWEEPS):
        for near, sweep in ((below, levels[-2::-1]), (above, levels[1:])):
            for level in sweep:
                pull = {word: fmean(x[other] for other in near[word]) for word in level}
                level.sort(key=pull.__getitem__)
                x.update(_centred(level, pitch))
    heights = [0.0]
    for upper in levels[:-1]:
        span = max(abs(x[word] - x[other]) for word in upper for other in below[word])
        heights.append(heights[-1] + min(44 + span / 5, 150))
    return {word: Place(x[word], y) for level, y in zip(levels, heights, strict=True) for word in level}


def spokes(graph: WordGraph) -> dict[str, Edge]:
    """For each word but the centre, an edge that reaches it from the ring inside. They spread evenly."""
    level = {node.word: node.level for node in graph.nodes}
    inward: dict[str, list[Edge]] = {}
    for edge in graph.edges:
        if level[edge.source] != level[edge.target]:
            inward.setdefault(edge.target, []).append(edge)
    chosen, children = {}, Counter[str]()
    for word in sorted(inward, key=lambda word: len(inward[word])):
        chosen[word] = min(inward[word], key=lambda edge: children[edge.source])
        children[chosen[word].source] += 1
    return chosen


def rings(graph: WordGraph) -> Places:
    """A ring for each step. Each word sits in the middle of the wedge of the words that it leads to."""
    children: dict[str, list[str]] = {node.word: [] for node in graph.nodes}
    for edge in sorted(spokes(graph).values(), key=lambda edge: _by_move_and_position(edge, graph)):
        children[edge.source].append(edge.target)
    (centre,), *levels = by_level(graph)
    angles = _wedges(centre, children)
    upright = len(graph.nodes) <= _MOST_UPRIGHT
    places, radius, inner = {centre: Place(0, 0)}, 0.0, pill_width(centre)
    for level in levels:
        outer = max(map(pill_width, level))
        radius += (inner + outer) / 2 + 42
        while _crowded(ring := _ring(level, angles, radius, upright), upright):
            radius *= 1.04
        places |= ring
        inner = outer
    return places


def _centred(words: Sequence[str], pitch: float) -> Iterator[tuple[str, float]]:
    return ((word, (place - (len(words) - 1) / 2) * pitch) for place, word in enumerate(words))


def _by_move_and_position(edge: Edge, graph: WordGraph) -> tuple[int, int, str]:
    place = compare(graph.segments[edge.source], graph.segments[edge.target]).place
    return get_args(Move).index(edge.move), place, edge.target


def _wedges(centre: str, children: Mapping[str, Sequence[str]]) -> dict[str, float]:
    """Clockwise from the top. A word next to the centre gets room for two, since its ring is the shortest."""
    room: dict[str, float] = {}
    for word in reversed(list(children)):
        room[word] = max(sum(room[child] for child in children[word]), 2 if word in children[centre] else 1)
    begins, angles = {centre: 0.0}, {}
    for word, following in children.items():
        middle = begins[word] + room[word] / 2
        angles[word] = math.tau * (middle / room[centre] - 0.25)
        begin = middle - sum(room[child] for child in following) / 2
        for child in following:
            begins[child], begin = begin, begin + room[child]
    return angles


def _ring(words: Sequence[str], angles: Mapping[str, float], radius: float, upright: bool) -> Places:
    def place(angle: float) -> Place:
        readable = angle if math.cos(angle) >= 0 else angle + math.pi
        return Place(radius * math.cos(angle), radius * math.sin(angle), 0 if upright else readable)

    return {word: place(angles[word]) for word in words}


def _crowded(ring: Places, upright: bool) -> bool:
    widths = {word: pill_width(word) for word in ring}

    def touch(a: str, b: str) -> bool:
        dx, dy, reach = abs(ring[a].x - ring[b].x), abs(ring[a].y - ring[b].y), (widths[a] + widths[b]) / 2
        if upright:
            return dx < reach + GAP / 2 and dy < PILL_HEIGHT + GAP / 2
        # Along spokes, two words are closest at their inner ends.
        return math.hypot(dx, dy) * (1 - reach / 2 / math.hypot(*ring[a][:2])) < PILL_HEIGHT + 1

    return any(touch(a, b) for a, b in combinations(ring, 2))
