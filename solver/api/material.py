"""What the games share: a way to read, and a dictionary's familiar words."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from solver.api.base import DATA
from solver.db.reads import leading_words
from solver.db.snapshot import Snapshot
from solver.games.vocabulary import Vocabulary

T = TypeVar("T")

_WORDS_WEIGHED = 100_000


class Read(Protocol):
    """`Questions._read`, for work that must go on outside the transaction."""

    def __call__(self, question: Callable[[Snapshot], T], /) -> T: ...


def vocabulary(snapshot: Snapshot) -> Vocabulary:
    """By the dictionary's frequencies. An English list that has none borrows those of the bundled one."""

    def weigh() -> Vocabulary:
        words = leading_words(snapshot, _WORDS_WEIGHED)
        if not any(words.values()):
            english = _english()
            if 2 * len(words.keys() & english) > min(len(words), len(english)):
                return Vocabulary.of(english).among(words.keys())
        return Vocabulary.of(words)

    return snapshot.remember("vocabulary", weigh)


def _english() -> dict[str, float]:
    cells = (DATA / "english.tsv").read_text(encoding="utf-8").split()
    return dict(zip(cells[::2], map(float, cells[1::2]), strict=True))
