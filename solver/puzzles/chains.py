"""`chain`: spelling practice, a move at a time. It need not be a shortest ladder, so it has no par."""

import warnings
from collections import Counter, deque
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache, partial
from itertools import filterfalse, pairwise
from math import ceil
from typing import NamedTuple

from solver.alphabets import Segments
from solver.db.reader import RevisionReader
from solver.errors import GaveUp, LadderError, LadderWarning, NoPuzzle
from solver.forks import cached_property
from solver.languages.packs import ENGLISH
from solver.messages import Remedy, counted, hint_to_drop, joined, phrase
from solver.puzzles import sheet
from solver.puzzles.chance import stable_random
from solver.puzzles.lessons import Lesson, lesson_of
from solver.puzzles.options import ChainOptions
from solver.puzzles.pool import Subgraph, WordPool, from_pool
from solver.puzzles.prompts import prompts
from solver.puzzles.steady import SteadyReader
from solver.results import Omissible
from solver.search.familiarity import HALVING
from solver.search.frontier import levels
from solver.words import Words, compare

# Effort is counted in words tried, so that a seed gives the same chains on every machine.
_TRIES_IN_A_TURN = 500
_TRIES_WITHOUT_A_FIND = 50_000
_TRIES_FOR_A_SHARE = 3_000
"""For an attempt that wants the focus in several words. Many more follow it, so it is brief."""
_SHARES = 1 / 2, 2 / 5, 1 / 3, 1 / 5
_USUAL_STEPS = 8


@dataclass(frozen=True)
class Chain:
    words: Words
    clues: Omissible[Words | None] = None
    """With `clues`, one for each word."""
    segments: Omissible[tuple[Segments, ...] | None] = None
    """In phonics, each word's graphemes."""
    prompts: Omissible[Words | None] = None
    """In phonics, what to say at each step."""


def make_chains(reader: RevisionReader, options: ChainOptions) -> tuple[Chain, ...]:
    def make(pool: WordPool, steady: SteadyReader) -> tuple[Chain, ...]:
        start = None if options.start is None else steady.spelling.word(options.start)
        steady.require_stored([start] if start else [])
        lesson = lesson_of(options, steady.alphabet, steady.spelling)
        chainer = partial(_Chainer, pool.allowing([start] if start else []), start, lesson, options)
        usual = chainer(options.steps or _USUAL_STEPS)
        try:
            return usual.chains()
        except (NoPuzzle, GaveUp):  # the first week's letters make few words
            if options.steps or not (usual.is_phonics and 0 < usual.longest < _USUAL_STEPS):
                raise
            return chainer(usual.longest).chains()

    return from_pool(reader, options, make)


def place_changed(before: Segments, word: Segments) -> str:
    """The first sound, the last, or one between, as phonics counts them."""
    place = compare(before, word).place
    return "last" if place == max(len(before), len(word)) - 1 else str(place)


class _Attempt(NamedTuple):
    graph: Subgraph
    is_varied: bool
    """No position changes twice running."""
    in_focus: int
    """At least so many of a chain's words have the focus."""
    is_fresh: bool = False
    """Half its steps are in no chain so far."""


class _Chainer:
    def __init__(
        self, pool: WordPool, start: str | None, lesson: Lesson, options: ChainOptions, steps: int
    ) -> None:
        self._pool, self._lesson, self._options = pool, lesson, options
        self._start, self._steps = start, steps
        self.is_phonics = pool.alphabet.is_phonics
        self.longest = 0
        """The most steps that any walk has taken."""
        self._found: dict[Words, None] = {}
        self._uses: Counter[str] = Counter()
        self._moves_used: set[tuple[str, str]] = set()
        self._cut, self._heard = cache(pool.alphabet.cut), cache(pool.heard)
        self._place = cache(lambda before, word: place_changed(self._cut(before), self._cut(word)))
        self._graph, self._is_too_small = cache(self._subgraph), cache(self._has_no_large_group)
        self._lacks_focus = cache(lambda word: bool(lesson.focus) and not lesson.has_focus(self._cut(word)))

    def chains(self) -> tuple[Chain, ...]:
        if self._start and (fault := self._fault(self._start)):
            raise NoPuzzle(phrase("There is no such chain: {} {}.", self._start, fault))
        for attempt in self._attempts():
            proved = self._search(attempt)
            if len(self._found) == self._options.number:
                if self._options.focus and 3 * attempt.in_focus < self._steps:
                    few = f"Few linked words have {self._lesson.focus_in_words}, so it comes seldom."
                    warnings.warn(LadderWarning(few, phrase("Ask for fewer {steps}.")), stacklevel=1)
                return tuple(map(self._chain, self._found))
        raise self._shortfall(proved)

    def _chain(self, words: Words) -> Chain:
        if not self.is_phonics:
            return Chain(words, self._pool.clues_of(words))
        cuts, say = tuple(map(self._cut, words)), sheet.texts()[ENGLISH.language]["say"]
        return Chain(words, self._pool.clues_of(words), cuts, prompts(cuts, self._pool.alphabet, say))

    def _attempts(self) -> Iterator[_Attempt]:
        """The focus is in half the words if it can be, but a third is better than the same chain over again."""
        size = self._steps + 1
        quotas = dict.fromkeys(ceil(share * size) for share in _SHARES if self._lesson.focus)
        for in_focus in quotas:
            if 3 * in_focus >= size:
                yield from (attempt._replace(is_fresh=True) for attempt in self._by_familiarity(in_focus))
        for in_focus in (*quotas, 1 if self._options.focus else 0):
            yield from self._by_familiarity(in_focus)

    def _by_familiarity(self, in_focus: int) -> Iterator[_Attempt]:
        """A teacher's own list is known to the class, however rare its words, and so is the phonics pack."""
        pool, known, graph = self._pool, self._pool.vocabulary, self._graph
        if pool.listed is None and not self.is_phonics:
            yield _Attempt(graph(known.everyday, shortest=3), True, in_focus)
            yield from (_Attempt(graph(known.familiar), is_varied, in_focus) for is_varied in (True, False))
            if in_focus < 2:
                yield _Attempt(graph(None), False, in_focus)
            return
        for circle in (*self._simple_words, None):
            yield _Attempt(graph(circle), True, in_focus)
        yield _Attempt(graph(None), False, in_focus)

    @cached_property
    def _simple_words(self) -> list[frozenset[str]]:
        """In phonics: at first those of up to three sounds, and then any others that are no inflections."""
        if self._pool.listed is not None:
            return []
        short = frozenset(word for word in self._pool.words if len(self._cut(word)) <= 3)
        plain = short.union(filterfalse(self._pool.is_dull, self._pool.words))
        return [short, plain] if self._lesson.is_early else [plain]

    def _subgraph(self, circle: Set[str] | None, shortest: int = 1) -> Subgraph:
        words = self._pool.words if circle is None else self._pool.among(circle)
        fitting = {word for word in words if len(self._cut(word)) >= shortest and not self._fault(word)}
        return Subgraph(fitting | {self._start} if self._start else fitting, self._pool)

    def _fault(self, word: str) -> str | None:
        letters, taught = self._cut(word), self._lesson.taught
        if self._options.length not in (None, len(letters)):
            return f"does not have {counted(self._options.length or 0, self._pool.alphabet.unit)}"
        if taught is not None and (new := set(letters) - taught):
            where = phrase("in {letters}") if self._options.letters else "taught by that stage"
            return phrase("needs {}, which is not {}", min(new), where)
        return None if word in self._pool else self._pool.why_not(word)

    def _search(self, attempt: _Attempt) -> bool:
        """Add chains, with a turn for each start. Return whether it is proved that there are no more."""
        options, pool = self._options, self._pool

        def order(word: str) -> tuple[int, ...]:
            is_odd = len(self._cut(word)) not in (3, 4)
            return self._lacks_focus(word), is_odd, pool.is_dull(word), self._lot(word)

        starts = [self._start] if self._start else sorted(attempt.graph.words, key=order)
        if attempt.in_focus > sum(not self._lacks_focus(word) for word in attempt.graph.words):
            return True
        turns = deque(self._walks([start], attempt) for start in starts)
        tries, patience = 0, _TRIES_FOR_A_SHARE if attempt.in_focus > 1 else _TRIES_WITHOUT_A_FIND
        while turns and len(self._found) < options.number:
            if tries > _TRIES_FOR_A_SHARE and self._is_too_small(attempt.graph, attempt.in_focus > 0):
                return True
            if tries > patience:
                return False
            walks = turns.popleft()
            for tried, words in enumerate(walks, 1):
                tries += 1
                if words:
                    self._found[words], tries = None, 0
                    self._uses.update(words)
                    self._moves_used.update(pairwise(words), pairwise(reversed(words)))
                    turns.append(self._walks([words[0]], attempt))  # afresh, or the next would begin alike
                elif tried == _TRIES_IN_A_TURN:
                    turns.append(walks)
                if words or tried == _TRIES_IN_A_TURN:
                    break
        return True

    def _walks(self, walk: list[str], attempt: _Attempt) -> Iterator[Words | None]:
        """Each new chain that begins so, and None for every other word that is tried on the way."""
        lacking = sum(map(self._lacks_focus, walk))
        size = self._steps + 1
        gap = ceil(size / (attempt.in_focus or 1))  # the most words running that may lack the focus
        if size - lacking < attempt.in_focus or sum(map(self._lacks_focus, walk[-gap - 1 :])) > gap:
            return
        if attempt.is_fresh and 2 * len(self._moves_used.intersection(pairwise(walk))) > self._steps:
            return
        if lacking < len(walk) or not attempt.in_focus:
            self.longest = max(self.longest, len(walk) - 1)
        if len(walk) == size:
            yield None if tuple(walk) in self._found else tuple(walk)
            return
        is_behind = 3 * (lacking + 1) > len(walk) + 1
        places = [self._place(*move) for move in pairwise(walk[-5:])]
        (near,) = attempt.graph.expand(walk[-1:])
        used = set(map(self._heard, walk))  # a homophone is a repeat
        moves = {word: self._place(walk[-1], word) for word in near if self._heard(word) not in used}

        def order(word: str) -> tuple[int, ...]:
            again, lately = [moves[word]] == places[-1:], places.count(moves[word])
            is_astray = is_behind and self._lacks_focus(word)
            return (
                is_astray,
                again,
                self._uses[word],
                self._pool.is_dull(word),
                lately,
                self._lot(word, *walk),
            )

        for word in sorted(moves, key=order):
            if not (attempt.is_varied and [moves[word]] == places[-1:]):
                yield None
                yield from self._walks([*walk, word], attempt)

    def _lot(self, word: str, *walk: str) -> int:
        """Chance, tilted towards common words, or in phonics short ones. It can outweigh eight halvings."""
        chance = stable_random(self._options.chosen_seed, *walk, word) % (8 * HALVING)
        if self.is_phonics:
            return chance + 4 * HALVING * abs(len(self._cut(word)) - 3)
        return chance + self._pool.vocabulary.rarity(word)

    def _has_no_large_group(self, graph: Subgraph, needs_focus: bool) -> bool:
        """Whether no group of linked words has enough for one chain."""
        seen: set[str] = set()
        starts = filterfalse(self._lacks_focus, graph.words) if needs_focus else graph.words
        for start in [self._start] if self._start else starts:
            if start not in seen:
                group = set().union(*levels(start, graph.expand))
                if len(group) > self._steps:
                    return False
                seen |= group
        return True

    def _shortfall(self, proved: bool) -> LadderError:
        options, found = self._options, len(self._found)
        taught = f" of those {self._pool.alphabet.unit}s" * (self._lesson.taught is not None)
        words = self._pool.described(options.length) + taught
        among = "" if words == "words" else f" among {words}"
        tally = f"only {counted(found, 'chain')}" if found else "no chain"
        start = f" from {self._start}" if self._start else ""
        focus = f" with {self._lesson.focus_in_words}" if options.focus else ""
        lead = "This dictionary has" if proved else "The search gave up, having found"
        if found:
            hint: str = phrase("Ask for {}.", Remedy("number", found))
        elif self.longest:
            hint = phrase("{} is possible.", Remedy("steps", self.longest))
        elif options.focus and all(map(self._lacks_focus, self._graph(None).words)):
            hint = f"None of them has {self._lesson.focus_in_words}."
        else:
            hint = "Not even one move can be made."
            if self._lesson.taught is not None and not options.letters:
                hint += phrase(" A later {stage} has more words.")
        steps = f" of {counted(self._steps, 'step')}" * bool(options.steps or self.longest)
        cause = f"{lead} {tally}{steps}{start}{focus}{among}."
        hint = joined([hint, hint_to_drop("length") if options.length and not found else ""])
        return NoPuzzle(cause, hint).having(map(self._chain, self._found)) if proved else GaveUp(cause, hint)
