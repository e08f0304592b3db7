"""Which words people know, and which make dull ends for a puzzle."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from solver.data import ENGLISH
from solver.db.snapshot import Snapshot
from solver.familiarity import rarity

_EVERYDAY, _FAMILIAR = 10_000, 30_000
_WORDS_WEIGHED = 100_000


class Vocabulary(NamedTuple):
    """Two circles of words, the first inside the second."""

    everyday: frozenset[str]
    familiar: frozenset[str]
    frequency: Mapping[str, float | None]

    @classmethod
    def of(cls, frequency: Mapping[str, float | None]) -> "Vocabulary":
        """The commonest third and two thirds, within limits, with ties kept. With no frequencies, all words."""
        ranked = sorted(filter(None, frequency.values()), reverse=True)

        def commonest(number: int) -> frozenset[str]:
            least = ranked[min(number, len(ranked) - 1)] if ranked else 0
            return frozenset(word for word, count in frequency.items() if (count or 0) >= least)

        third = len(frequency) // 3
        return cls(commonest(min(third, _EVERYDAY)), commonest(min(2 * third, _FAMILIAR)), frequency)

    def among(self, words: Set[str]) -> "Vocabulary":
        return Vocabulary(
            self.everyday.intersection(words), self.familiar.intersection(words), self.frequency
        )

    def obscurity(self, word: str) -> int:
        """0 for an everyday word, 1 for one that is only familiar, and 2 for any other."""
        return (word not in self.everyday) + (word not in self.familiar)

    def rarity(self, word: str) -> int:
        return rarity(self.frequency.get(word))


def vocabulary_of(snapshot: Snapshot) -> Vocabulary:
    """By the dictionary's frequencies. An English list that has none borrows those of the bundled one."""

    def weigh() -> Vocabulary:
        words = snapshot.commonest(_WORDS_WEIGHED)
        if not any(words.values()):
            # Our own file needs none of the list reader's care, which is slower.
            cells = ENGLISH.read_text(encoding="utf-8").split()
            english = dict(zip(cells[::2], map(float, cells[1::2]), strict=True))
            if 2 * len(words.keys() & english) > min(len(words), len(english)):
                return Vocabulary.of(english).among(words.keys())
        return Vocabulary.of(words)

    return snapshot.remember("vocabulary", weigh)


def looks_inflected(word: str) -> bool:
    """Whether it ends as plurals and English participles do. The stem may not be in a list of one length."""
    if word.endswith("s"):
        return len(word) > 3 and not word.endswith(("ss", "us", "is"))
    if word.endswith("ed"):
        return len(word) > 3 and not word.endswith("eed")
    return len(word) > 5 and word.endswith("ing")


def look_related(word: str, other: str) -> bool:
    """Whether one holds the other or they share a stem, as do walk and walked, or рука and руки."""
    return word in other or other in word or word[:3] == other[:3]
