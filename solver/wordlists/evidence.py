"""Small measures of a sample, on which the guesses about a layout rest."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from solver.words import is_word

Item = TypeVar("Item")

_JOINERS = str.maketrans("", "", "'’-\u200c")


def share(items: Sequence[Item], test: Callable[[Item], object]) -> float:
    """The fraction of the items that pass the test."""
    return sum(1 for item in items if test(item)) / len(items) if items else 0


def variety(texts: Sequence[str]) -> float:
    """The fraction of the texts that repeat no earlier one."""
    return len(set(texts)) / len(texts) if texts else 0


def is_wordlike(text: str) -> bool:
    """Whether a list might offer this as a word: "don't" and "x-ray" show a layout as well as "cat" does."""
    return is_word(text) or is_word(text.translate(_JOINERS))


def is_alphabetical(texts: Sequence[str]) -> bool:
    """Whether there are enough texts, nearly enough in order, to rule out chance."""
    keys = [unicodedata.normalize("NFD", text.lower()) for text in texts]
    return len(keys) >= 6 and share(list(pairwise(keys)), lambda pair: pair[0] <= pair[1]) >= 0.85


def case_of(text: str) -> str:
    if text.isupper():
        return "upper"
    return "title" if text[:1].isupper() else "lower"
