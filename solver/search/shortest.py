"""Bidirectional breadth-first search: every shortest ladder between two words."""

from solver.search.frontier import Exhausted, Expand, OnLevel
from solver.search.ladders import LadderGraph

Levels = list[set[str]]
"""The words at each distance from one end, the end itself first."""

Way = list[tuple[str, set[str]]]
"""From the middle back to one end: each word on the way, with its neighbours a step nearer that end."""


def shortest(start: str, goal: str, expand: Expand, on_level: OnLevel | None = None) -> LadderGraph:
    """Every shortest ladder. Raises `Exhausted` where there is none."""
    from_start, from_goal, middle = meet(start, goal, expand, on_level)
    return _joined(_way_back(middle, from_start, expand), _way_back(middle, from_goal, expand), goal)


def meet(
    start: str, goal: str, expand: Expand, on_level: OnLevel | None = None
) -> tuple[Levels, Levels, set[str]]:
    """Grow levels from both ends, the smaller frontier first. Return both, and the words where they meet."""
    from_start, from_goal = [{start}], [{goal}]
    while not (middle := from_start[-1] & from_goal[-1]):
        end, side = (start, from_start) if len(from_start[-1]) <= len(from_goal[-1]) else (goal, from_goal)
        level: set[str] = set().union(*expand(side[-1]))
        # Moves are reversible, so a neighbour that is not new lies in one of the last two levels.
        level.difference_update(*side[-2:])
        if not level:
            raise Exhausted(end, set().union(*side))
        side.append(level)
        if on_level:
            on_level(end, len(side) - 1, level)
    return from_start, from_goal, middle


def _way_back(rung: set[str], side: Levels, expand: Expand) -> Way:
    way: Way = []
    for level in reversed(side[:-1]):
        nearer = list(map(level.intersection, expand(rung)))
        way += zip(rung, nearer, strict=True)
        rung = set().union(*nearer)
    return way


def _joined(to_start: Way, to_goal: Way, goal: str) -> LadderGraph:
    """The two ways from the middle as one graph, every move facing the goal."""
    onward: LadderGraph = {goal: set()}
    onward.update(reversed(to_goal))
    for word, earlier in to_start:
        for before in earlier:
            onward.setdefault(before, set()).add(word)
    return onward
