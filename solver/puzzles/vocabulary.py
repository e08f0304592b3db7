"""Which words people know, and which make dull ends for a puzzle."""

import re
from collections.abc import Callable, Mapping, Set
from functools import cache, lru_cache
from itertools import filterfalse
from typing import NamedTuple

from solver.alphabets import Segments
from solver.db.snapshot import Snapshot
from solver.languages.frequencies import UNLISTED, Weighing, of_pack
from solver.languages.packs import BY_LANGUAGE, ENGLISH, ENGLISH_PHONICS
from solver.languages.phonics import taught_by
from solver.search.familiarity import UNKNOWN
from solver.solving.blocklists import is_english
from solver.words import Spelling, spelled_words

IsDull = Callable[[str], bool]

_EVERYDAY, _FAMILIAR = 10_000, 30_000
_WORDS_WEIGHED = 100_000
_SHORT, _STAGE_AT_SIX = (3, 4), 10


class Vocabulary(NamedTuple):
    """Two circles of words, the first inside the second."""

    everyday: frozenset[str]
    familiar: frozenset[str]
    rarities: Mapping[str, int]

    @classmethod
    def of(cls, rarities: Mapping[str, int]) -> "Vocabulary":
        """The commonest third and two thirds, within limits, with ties kept. With no frequencies, all words."""
        ranked = sorted(rarity for rarity in rarities.values() if rarity < UNKNOWN)

        def commonest(number: int) -> frozenset[str]:
            rarest = ranked[min(number, len(ranked) - 1)] if ranked else UNKNOWN
            return frozenset(word for word, rarity in rarities.items() if rarity <= rarest)

        third = len(rarities) // 3
        return cls(commonest(min(third, _EVERYDAY)), commonest(min(2 * third, _FAMILIAR)), rarities)

    def among(self, words: Set[str]) -> "Vocabulary":
        return Vocabulary(self.everyday.intersection(words), self.familiar.intersection(words), self.rarities)

    def knowing(self, words: Set[str]) -> "Vocabulary":
        return Vocabulary(self.everyday.union(words), self.familiar.union(words), self.rarities)

    def obscurity(self, word: str) -> int:
        """0 for an everyday word, 1 for one that is only familiar, and 2 for any other."""
        return (word not in self.everyday) + (word not in self.familiar)

    def rarity(self, word: str) -> int:
        return self.rarities.get(word, UNKNOWN)


def vocabulary_of(snapshot: Snapshot) -> Vocabulary:
    """By the dictionary's frequencies. An English list that has none goes by those of the bundled one.

    Every word of the phonics pack was chosen as one that a child knows.
    """

    def weigh() -> Vocabulary:
        words = snapshot.commonest(_WORDS_WEIGHED)
        if snapshot.pack() is ENGLISH_PHONICS:
            return Vocabulary(frozenset(words), frozenset(words), words)
        if min(words.values(), default=UNKNOWN) == UNKNOWN and is_english(snapshot):
            return _english().among(words.keys())
        return Vocabulary.of(words)

    return snapshot.cached_until_edit("vocabulary", weigh)


def for_beginners(snapshot: Snapshot) -> frozenset[str]:
    """Short words that a six-year-old reads: in English those that the usual graphemes spell, elsewhere common ones."""
    if not is_english(snapshot):
        return frozenset(
            word for word in vocabulary_of(snapshot).everyday if snapshot.alphabet.length(word) in _SHORT
        )
    taught = {each.grapheme for each in taught_by(_STAGE_AT_SIX)}
    cuts = ENGLISH_PHONICS.pronunciations
    readable = [word for word in cuts if len(word) in _SHORT and taught.issuperset(cuts[word].split())]
    return frozenset(snapshot.frequencies_of(readable))


@cache
def _english() -> Vocabulary:
    rarity = Weighing(ENGLISH.spelling, ENGLISH.language, UNLISTED).rarity_rule()
    return Vocabulary.of({word: rarity(word, count) for word, count in of_pack(ENGLISH).items()})


@lru_cache(8)
def dull_end_rule(spelling: Spelling) -> IsDull:
    """Inflections and little words make dull ends. The language's pack marks its own, and others go by their ending.

    A language that has no pack goes by English endings, since many make plurals with s.
    """
    pack = BY_LANGUAGE.get(spelling.language, ENGLISH)
    known = spelled_words(pack.words, spelling)
    lively = spelled_words(filterfalse(pack.words.get, pack.words), spelling)
    inflected = re.compile(f"(?:{pack.inflection})$").search
    return lambda word: word not in lively if word in known else inflected(word) is not None


def look_related(word: Segments, other: Segments) -> bool:
    """Whether one holds the other or they share a stem, as do walk and walked, or рука and руки."""
    shorter, longer = sorted(map("".join, (word, other)), key=len)
    return shorter in longer or word[:3] == other[:3]
