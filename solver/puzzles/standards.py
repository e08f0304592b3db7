"""What the setter will settle for, best first: from lively ends and everyday words down to any in the pool."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import filterfalse

from solver.forks import cached_property
from solver.puzzles.ends import Ends
from solver.puzzles.options import BEGINNERS_PARS, PuzzleOptions
from solver.puzzles.pool import Subgraph, WordPool
from solver.puzzles.puzzle import ANY_NUMBER

USUAL_LENGTHS = {"letter": (4, 5), "sound": (3, 4), "grapheme": (3, 4)}
USUAL_PARS = range(4, 7)
LEAST_PAR = 2
"""Unless a par is asked for, since one step leaves no word to find."""


@dataclass(frozen=True, eq=False)
class Standard:
    graph: Subgraph
    ends: Set[str]
    pars: Sequence[range]
    """Each has an equal chance."""
    obscurity: int = 2
    """How far the search counts on each rung's obscurity to make a puzzle hard."""
    is_choosy: bool = False
    """It refuses ends that look related, and rungs that another puzzle of the set has."""
    is_last: bool = False
    """It is searched to the end. Any other soon makes way for the next."""


class Standards:
    def __init__(self, pool: WordPool, ends: Ends, options: PuzzleOptions) -> None:
        self._pool, self._ends, self._length, self._steps = pool, ends, options.length, options.steps
        self._is_for_beginners = pool.readable is not None
        self.usual_pars = BEGINNERS_PARS if self._is_for_beginners else USUAL_PARS

    def __iter__(self) -> Iterator[Standard]:
        """The last ones are made only when needed, since they read the whole dictionary."""
        yield from self.high
        yield from self.last

    @cached_property
    def high(self) -> list[Standard]:
        pool, asked = self._pool, self._ends
        named = pool.among(asked.theme or set(asked.named))  # the user's players know these
        everyday = pool.among(pool.vocabulary.everyday) | named
        familiar = pool.among(pool.vocabulary.familiar) | named
        usual = self._pars if self._steps or asked.related else _each(self.usual_pars)
        standards = []
        for obscurity, circle in enumerate((everyday, familiar)):
            # Whoever asks for a length expects to keep to it, even where the rules allow adds and drops.
            words = self._of_length(circle)
            is_usual = asked.are_free and not (self._length or self._is_for_beginners)
            ends = self._with_lengths(words, USUAL_LENGTHS[pool.alphabet.unit]) if is_usual else words
            standards.append(
                Standard(Subgraph(words, pool), self._lively(ends), usual, obscurity, is_choosy=True)
            )
        any_length = Subgraph(familiar, pool)
        return [
            *standards,
            Standard(any_length, self._lively(familiar), self._pars, obscurity=1, is_choosy=True),
            Standard(
                any_length,
                self._ends_among(familiar),
                self._pars,
                max([1, *map(pool.vocabulary.obscurity, named)]),
            ),
        ]

    @cached_property
    def last(self) -> list[Standard]:
        may_fall = self._ends.are_free and not self._steps
        lower = [_each([par]) for par in range(self.usual_pars.start - 1, LEAST_PAR - 1, -1) if may_fall]
        graph, ends = self._pool.graph, self._ends_among(self._pool.words)
        return [Standard(graph, ends, pars, is_last=True) for pars in (self._pars, *lower)]

    @property
    def _pars(self) -> Sequence[range]:
        if self._steps:
            return _each([self._steps])
        return _each(self.usual_pars) if self._ends.are_free or self._is_for_beginners else [ANY_NUMBER]

    def _lively(self, words: Set[str]) -> Set[str]:
        ends = self._ends_among(words)
        if self._ends.theme or self._ends.related:
            return ends
        return set(filterfalse(self._pool.is_dull, ends - self._with_lengths(ends, (1, 2)))) or ends

    def _ends_among(self, words: Set[str]) -> Set[str]:
        return self._of_length(words if self._ends.theme is None else words & self._ends.theme)

    def _of_length(self, words: Set[str]) -> Set[str]:
        return self._with_lengths(words, [self._length]) if self._length else words

    def _with_lengths(self, words: Set[str], lengths: Sequence[int]) -> Set[str]:
        cuts = self._pool.alphabet.cuts(words)
        return {word for word in words if len(cuts.get(word, word)) in lengths}


def _each(pars: Iterable[int]) -> list[range]:
    return [range(par, par + 1) for par in pars]
