"""A genetic search, for teaching and comparison: its ladder may not be shortest, and it may find none.

An individual is the beginning of a ladder, and a mutation is one more move. In each generation the
fittest breed: those whose last word looks most like the goal. The others wait, while there is room.
"""

import math
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from time import monotonic
from typing import NamedTuple

from solver.alphabets import Alphabet
from solver.errors import LadderNotFound
from solver.messages import counted, phrase
from solver.search.frontier import Expand, OnLevel
from solver.words import Words

POPULATION = 1_000
PARENTS = 40
GENERATIONS = 250

_VOWELS = frozenset("aeiouyæøœıə" + "αεηιουω" + "аеиоуыэюяієәөүұ")
# What a letter in the right place is worth beside the goal's own letter, which is worth 1 to 2.
_VOWEL_FOR_VOWEL = 0.4
_WRONG_LENGTH = -0.5


class _Individual(NamedTuple):
    """Sorts with the fittest last; luck settles ties."""

    fitness: float
    luck: float
    ladder: Words


def evolve(
    start: str,
    goal: str,
    expand: Expand,
    fitness: Callable[[str], float],
    random: Random,
    seconds: float,
    on_level: OnLevel | None = None,
) -> Words:
    """Some ladder from start to goal. Raises `LadderNotFound`, which never means that there is none."""
    if start == goal:
        return (start,)
    deadline = monotonic() + seconds
    population = [_Individual(fitness(start), 0, (start,))]
    born = {start}
    for generation in range(1, GENERATIONS + 1):
        parents = [individual.ladder for individual in population[-PARENTS:]]
        children = _mutations(parents, expand, born)
        if on_level and children:
            on_level(start, generation, children.keys())
        if goal in children:
            return children[goal]
        born.update(children)
        young = [_Individual(fitness(word), random.random(), ladder) for word, ladder in children.items()]
        population = sorted(population[:-PARENTS] + young)[-POPULATION:]
        if not population:
            raise _gave_up(start, goal, "its population died out", generation)
        if monotonic() > deadline:
            raise _gave_up(start, goal, "its time ran out", generation)
    raise _gave_up(start, goal, "it reached its limit", GENERATIONS)


def likeness(goal: str, letter_counts: Mapping[str, int], alphabet: Alphabet) -> Callable[[str], float]:
    """How much a word looks like the goal: its matching letters, and its vowels in vowels' places.

    A match counts for more the rarer the letter is, since few moves can bring that letter in.
    """
    wanted_letters = alphabet.cut(goal)
    commonest = max(letter_counts.values(), default=0) or 1
    worth = {letter: 2 - math.sqrt(letter_counts.get(letter, 0) / commonest) for letter in wanted_letters}

    def score(letter: str, wanted: str) -> float:
        if letter == wanted:
            return worth[wanted]
        return _VOWEL_FOR_VOWEL if is_vowel(letter) and is_vowel(wanted) else 0

    def fitness(word: str) -> float:
        # Words of different lengths are slid along each other to where they agree best.
        letters = alphabet.cut(word)
        spare = abs(len(letters) - len(wanted_letters))
        pairs = (
            (letters[shift:], wanted_letters)
            if len(letters) > len(wanted_letters)
            else (letters, wanted_letters[shift:])
            for shift in range(spare + 1)
        )
        return max(math.fsum(map(score, *pair)) for pair in pairs) + spare * _WRONG_LENGTH

    return fitness


@cache
def is_vowel(letter: str) -> bool:
    """In Latin, Greek or Cyrillic, with any accent. The consonant й only looks like an accented и."""
    return letter not in "йў" and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def _mutations(parents: list[Words], expand: Expand, born: set[str]) -> dict[str, Words]:
    """Each new word one move from a parent, with the shortest of the ladders that it would continue."""
    parents = sorted(parents, key=len)
    children: dict[str, Words] = {}
    for ladder, near in zip(parents, expand([ladder[-1] for ladder in parents]), strict=True):
        for word in sorted(set(near) - born):
            children.setdefault(word, (*ladder, word))
    return children


def _gave_up(start: str, goal: str, cause: str, generations: int) -> LadderNotFound:
    return LadderNotFound(
        start,
        goal,
        phrase(
            "The genetic search gave up after {}, when {}. A ladder may still exist: try another {seed}, or "
            "{method=bfs} for a sure answer.",
            counted(generations, "generation"),
            cause,
        ),
    )
