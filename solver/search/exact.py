"""A ladder of exactly so many steps."""

from random import Random
from time import monotonic

from solver.errors import GaveUp
from solver.search.frontier import Cost, Expand, Words, levels


def exactly(
    known: Words, steps: int, expand: Expand, rarity: Cost, random: Random | None, seconds: float
) -> Words | None:
    """A ladder of that many steps between the ends of `known`, or None where there is proved to be none."""
    deadline, goal = monotonic() + seconds, known[-1]
    away = {word: distance for distance, level in enumerate(levels(goal, expand)) for word in level}
    stack: list[Words] = [known[:1]]
    while stack:
        if monotonic() > deadline:
            raise GaveUp(f"No ladder of {steps} steps was found in time. Allow longer with --seconds.")
        ladder = stack.pop()
        if ladder[-1] == goal:
            if len(ladder) == steps + 1:
                return ladder
            continue
        near = sorted(expand(ladder[-1:])[0], key=lambda word: (away[word], -rarity(word), word))
        stack += [
            (*ladder, word) for word in near if word not in ladder and len(ladder) + away[word] <= steps
        ]
    return None
