"""The words that puzzles and chains are made of: those that the options allow, in one revision."""

import os
import warnings
from collections.abc import Callable, Collection, Hashable, Mapping, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Self, TypeVar

from solver.alphabets import Alphabet
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.errors import LadderWarning
from solver.forks import cached_property, importing
from solver.languages import phonics
from solver.messages import TurnedOff, hint_to_drop, phrase
from solver.options.reading import ReadOptions
from solver.options.shared import word_set
from solver.puzzles.clues import clues_for, own_clues
from solver.puzzles.options import PoolOptions, WordsOrFile
from solver.puzzles.steady import NeighbourReader, SteadyReader, on_one_revision
from solver.puzzles.vocabulary import IsDull, Vocabulary, dull_end_rule, vocabulary_of
from solver.search.frontier import Expand
from solver.solving.blocklists import blocklist, heteronyms, is_family_game, unfit_for_class
from solver.words import Spelling, Words

T = TypeVar("T")

_NO_CLUE, _UNFIT = "has no clue", "is unfit for a classroom"
HOW_TO_ALLOW = {_NO_CLUE: hint_to_drop("clues"), _UNFIT: phrase("{} allows it.", TurnedOff("family", False))}
"""For some of the reasons that `why_not` gives."""


@dataclass(frozen=True)
class WordPool:
    """The words that may be used, within the whole dictionary that decides par."""

    expand: Expand
    alphabet: Alphabet
    vocabulary: Vocabulary
    all_words: Callable[[], Set[str]]
    is_dull: IsDull
    blocked: Set[str] = frozenset()
    listed: Set[str] | None = None
    """The stored words of `words`."""
    clues: Mapping[str, str] | None = None
    """The stored words that have a clue, if each must."""
    heteronyms: Set[str] = frozenset()
    avoided: Set[str] = frozenset()
    """These two are among the `blocked`."""
    readable: Set[str] | None = None
    """For beginners, the stored words that they can read."""
    for_children: Set[str] | None = None
    """The words that a young child knows, where the language has such a list."""
    unknown: Set[str] = frozenset()
    """The words of the user's list that are not stored."""

    def __contains__(self, word: object) -> bool:
        return word not in self.blocked and (self._only is None or word in self._only)

    def among(self, words: Set[str]) -> Set[str]:
        return (words if self._only is None else words & self._only) - self.blocked

    @cached_property
    def words(self) -> Set[str]:
        return self.among(self.all_words() if self._only is None else self._only)

    @cached_property
    def graph(self) -> "Subgraph":
        return Subgraph(self.words, self)

    @property
    def is_narrowed(self) -> bool:
        return self._only is not None

    def allowing(self, named: Collection[str]) -> Self:
        """A word that the user names is never blocked."""
        pool = replace(self, blocked=self.blocked - set(named))
        return pool if self.readable is None else pool.for_beginners({*self.readable, *named})

    def for_beginners(self, readable: Set[str]) -> Self:
        return replace(self, readable=readable, vocabulary=self.vocabulary.knowing(readable))

    def why_not(self, word: str) -> str:
        """Why a stored word may not be used."""
        if word in self.heteronyms and word in self.blocked:
            return "can be said in two ways"
        if word in self.blocked:
            return "is one of the words to avoid" if word in self.avoided else _UNFIT
        if self.listed is not None and word not in self.listed:
            return phrase("is not in {words}")
        return _NO_CLUE if self.readable is None or word in self.readable else "is too hard for a beginner"

    def described(self, length: int | None) -> str:
        """Such as "listed 4-letter words with clues"."""
        listed, size = (
            "" if self.listed is None else "listed ",
            f"{length}-{self.alphabet.unit} " if length else "",
        )
        return f"{listed}{size}words{'' if self.clues is None else ' with clues'}"

    def heard(self, word: str) -> Hashable:
        """What a word shares with those that a listener could not tell from it, as far as the dictionary knows."""
        cut = self.alphabet.cut(word)
        return phonics.heard(cut) if self.alphabet.is_phonics else cut

    @property
    def may_step(self) -> Callable[[str, str], bool] | None:
        """None where a puzzle may make any move."""
        has_rules = self.readable is not None or self.alphabet.is_phonics
        return (lambda word, other: not self.why_not_step(word, other)) if has_rules else None

    def why_not_step(self, word: str, other: str) -> str:
        if self.readable is not None and self.alphabet.length(word) != self.alphabet.length(other):
            return "an add or a drop, which is too hard for a beginner"
        return f"{word} beside {other}, which sounds the same" * (self.heard(word) == self.heard(other))

    def clues_of(self, words: Words) -> Words | None:
        return None if self.clues is None else tuple(self.clues[word] for word in words)

    @cached_property
    def _only(self) -> Set[str] | None:
        limits = [each for each in (self.listed, self.readable, self.clues) if each is not None]
        return set(limits[0]).intersection(*limits[1:]) if limits else None


class Subgraph:
    """Some of a pool's words, as a graph of their own."""

    def __init__(self, words: Set[str], pool: WordPool) -> None:
        self.words, self._pool = words, pool
        self._near: dict[str, Words] = {}
        self.farthest: dict[str, tuple[int, int]] = {}
        """For some words, a number of steps beyond which nothing lies, and the edges of their component."""

    def expand(self, words: Collection[str]) -> list[Words]:
        if missing := [word for word in words if word not in self._near]:
            kept = (tuple(filter(self.words.__contains__, near)) for near in self._pool.expand(missing))
            self._near.update(zip(missing, kept, strict=True))
        return list(map(self._near.__getitem__, words))


def from_pool(reader: RevisionReader, options: PoolOptions, make: Callable[[WordPool, SteadyReader], T]) -> T:
    """What `make` makes of the pool. It reads neighbours as it needs them, and starts again after an edit."""
    listed, clues = own_lists(options, reader.spelling())
    return on_one_revision(reader, lambda steady: make(_pool(steady, options, listed, clues), steady))


def own_lists(options: PoolOptions, spelling: Spelling) -> tuple[Set[str] | None, Mapping[str, str] | None]:
    """The user's words and clues, which may stand in their files' place, since a pipe can be read only once."""
    listed = None if options.words is None else words_of(options.words, spelling, options)
    return listed, None if options.clue_file is None else own_clues(options.clue_file, spelling, options)


def words_of(source: WordsOrFile, spelling: Spelling, options: PoolOptions) -> frozenset[str]:
    if not isinstance(source, str | os.PathLike):
        return frozenset(map(spelling.word, source))
    with importing:
        from solver.wordlists.read import read_list
    found = read_list(source, spelling, ReadOptions.for_words_alone(options))
    if found.report.skipped:
        left_out = "; ".join(map(str, found.report.skipped))
        warnings.warn(LadderWarning(f"Left out of {found.report.name}: {left_out}."), stacklevel=1)
    return frozenset(found.frequencies)


def _pool(
    steady: SteadyReader, options: PoolOptions, listed: Set[str] | None, clues: Mapping[str, str] | None
) -> WordPool:
    spelling, family = steady.spelling, steady.read(partial(is_family_game, family=options.family))
    if clues:
        steady.stored_of_list(clues.keys(), "clue_file")  # for its warning, which shows up a typing mistake
    vocabulary, two_ways = steady.read(vocabulary_of), steady.read(heteronyms)
    avoided = frozenset(map(spelling.word, word_set(options.avoid)))
    stored = None if listed is None else steady.stored_of_list(listed, "words")
    return WordPool(
        NeighbourReader(steady, options.rules, vocabulary.familiar).expand,
        steady.alphabet,
        vocabulary,
        all_words=lambda: steady.read(Snapshot.frequencies).keys(),
        is_dull=dull_end_rule(spelling),
        blocked=steady.read(partial(blocklist, family=family)).union(
            steady.read(partial(unfit_for_class, family=family)),
            avoided,
            two_ways,
        ),
        listed=stored,
        unknown=listed - stored if listed and stored is not None else frozenset(),
        clues=steady.read(partial(clues_for, own=clues)) if options.clues else None,
        heteronyms=two_ways,
        avoided=avoided,
    )
