"""`chain`: spelling practice, a move at a time. It need not be a shortest ladder, so it has no par."""

from collections import Counter, deque
from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from solver.alphabets import Segments
from solver.db.reader import RevisionReader
from solver.errors import GaveUp, LadderError, NoPuzzle
from solver.messages import Remedy, phrase
from solver.options.shared import SomeWords, word_list
from solver.puzzles.chance import stable_random
from solver.puzzles.options import ChainOptions
from solver.puzzles.pool import Subgraph, WordPool, from_pool
from solver.puzzles.steady import SteadyReader
from solver.results import Omissible
from solver.search.familiarity import HALVING
from solver.search.frontier import levels
from solver.sounds import Sounds
from solver.words import Words, compare, counted

# Effort is counted in words tried, so that a seed gives the same chains on every machine.
_TRIES_IN_A_TURN = 500
_TRIES_WITHOUT_A_FIND = 50_000


@dataclass(frozen=True)
class Chain:
    words: Words
    clues: Omissible[Words | None] = None
    """With `clues`, one for each word."""


def make_chains(reader: RevisionReader, options: ChainOptions) -> tuple[Chain, ...]:
    def make(pool: WordPool, steady: SteadyReader) -> tuple[Chain, ...]:
        start = None if options.start is None else steady.spelling.word(options.start)
        steady.require_stored([start] if start else [])
        letters = None if options.letters is None else _taught(options.letters, steady)
        return _Chainer(pool.allowing([start] if start else []), start, letters, options).chains()

    return from_pool(reader, options, make)


def _taught(letters: SomeWords, steady: SteadyReader) -> set[str]:
    """A comma or a space keeps two letters from being read as a digraph."""
    if isinstance(alphabet := steady.alphabet, Sounds):
        return set(alphabet.typed(" ".join(word_list(letters))))
    return {letter for part in word_list(letters) for letter in alphabet.cut(steady.spelling.normal(part))}


def place_changed(before: Segments, word: Segments) -> str:
    """The first sound, the last, or one between, as phonics counts them."""
    place = compare(before, word).place
    return "last" if place == max(len(before), len(word)) - 1 else str(place)


class _Attempt(NamedTuple):
    graph: Subgraph
    is_varied: bool
    """No position changes twice running."""


class _Chainer:
    def __init__(
        self, pool: WordPool, start: str | None, letters: Set[str] | None, options: ChainOptions
    ) -> None:
        self._pool, self._start, self._letters, self._options = pool, start, letters, options
        self._found: dict[Words, None] = {}
        self._uses: Counter[str] = Counter()
        self._longest = 0

    def chains(self) -> tuple[Chain, ...]:
        if self._start and (fault := self._fault(self._start)):
            raise NoPuzzle(phrase("There is no such chain: {} {}.", self._start, fault))
        for attempt in self._attempts():
            proved = self._search(attempt)
            if len(self._found) == self._options.number:
                return tuple(Chain(words, self._pool.clues_of(words)) for words in self._found)
        raise self._shortfall(proved)

    def _attempts(self) -> Iterator[_Attempt]:
        """A teacher's own list is known to the class, however rare its words."""
        pool = self._pool
        if pool.listed is None:
            yield _Attempt(self._subgraph(pool.among(pool.vocabulary.everyday), shortest=3), True)
        known = self._subgraph(pool.among(pool.vocabulary.familiar) if pool.listed is None else pool.words)
        yield from (_Attempt(known, True), _Attempt(known, False))
        if pool.listed is None:
            yield _Attempt(self._subgraph(pool.words), False)

    def _subgraph(self, words: Set[str], shortest: int = 1) -> Subgraph:
        fitting = {
            word for word in words if self._pool.alphabet.length(word) >= shortest and not self._fault(word)
        }
        return Subgraph(fitting | {self._start} if self._start else fitting, self._pool)

    def _fault(self, word: str) -> str | None:
        letters = self._pool.alphabet.cut(word)
        if self._options.length not in (None, len(letters)):
            return f"does not have {counted(self._options.length or 0, self._pool.alphabet.unit)}"
        if self._letters is not None and not set(letters) <= self._letters:
            return phrase("needs {}, which is not in {letters}", min(set(letters) - self._letters))
        return None if word in self._pool else self._pool.why_not(word)

    def _search(self, attempt: _Attempt) -> bool:
        """Add chains, with a turn for each start. Return whether it is proved that there are no more."""
        options, pool = self._options, self._pool

        def order(word: str) -> tuple[int, ...]:
            return pool.alphabet.length(word) not in (3, 4), pool.is_dull(word), self._lot(word)

        starts = [self._start] if self._start else sorted(attempt.graph.words, key=order)
        turns = deque(self._walks([start], attempt) for start in starts)
        tries = 0
        while turns and len(self._found) < options.number:
            if tries > _TRIES_WITHOUT_A_FIND:
                return self._is_too_small(attempt.graph, starts)
            walks = turns.popleft()
            for tried, words in enumerate(walks, 1):
                tries += 1
                if words:
                    self._found[words], tries = None, 0
                    self._uses.update(words)
                    turns.append(self._walks([words[0]], attempt))  # afresh, or the next would begin alike
                elif tried == _TRIES_IN_A_TURN:
                    turns.append(walks)
                if words or tried == _TRIES_IN_A_TURN:
                    break
        return True

    def _walks(self, walk: list[str], attempt: _Attempt) -> Iterator[Words | None]:
        """Each new chain that begins so, and None for every other word that is tried on the way."""
        self._longest = max(self._longest, len(walk) - 1)
        if len(walk) > self._options.steps:
            yield None if tuple(walk) in self._found else tuple(walk)
            return
        cut = self._pool.alphabet.cut
        places = [place_changed(*move) for move in pairwise(map(cut, walk[-5:]))]
        (near,), used = attempt.graph.expand(walk[-1:]), set(map(cut, walk))  # a homophone would be a repeat
        moves = {word: place_changed(cut(walk[-1]), cut(word)) for word in near if cut(word) not in used}

        def order(word: str) -> tuple[int, ...]:
            again, lately = [moves[word]] == places[-1:], places.count(moves[word])
            return again, self._uses[word], self._pool.is_dull(word), lately, self._lot(word, *walk)

        for word in sorted(moves, key=order):
            if not (attempt.is_varied and [moves[word]] == places[-1:]):
                yield None
                yield from self._walks([*walk, word], attempt)

    def _lot(self, word: str, *walk: str) -> int:
        """Chance, tilted towards common words: it can outweigh eight halvings of frequency."""
        return self._pool.vocabulary.rarity(word) + stable_random(self._options.chosen_seed, *walk, word) % (
            8 * HALVING
        )

    def _is_too_small(self, graph: Subgraph, starts: list[str]) -> bool:
        """Whether no group of linked words has enough for one chain."""
        seen: set[str] = set()
        for start in starts:
            if start not in seen:
                group = set().union(*levels(start, graph.expand))
                if len(group) > self._options.steps:
                    return False
                seen |= group
        return True

    def _shortfall(self, proved: bool) -> LadderError:
        options, found = self._options, len(self._found)
        words = self._pool.described(options.length) + (" of those letters" if self._letters else "")
        among = "" if words == "words" else f" among {words}"
        tally = f"only {counted(found, 'chain')}" if found else "no chain"
        start = f" from {self._start}" if self._start else ""
        lead = "This dictionary has" if proved else "The search gave up, having found"
        if found:
            hint: str = phrase("Ask for {}.", Remedy("number", found))
        elif self._longest:
            hint = phrase("{} is possible.", Remedy("steps", self._longest))
        else:
            hint = "Not even one move can be made."
        return (NoPuzzle if proved else GaveUp)(
            f"{lead} {tally} of {counted(options.steps, 'step')}{start}{among}.", hint
        )
