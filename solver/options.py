"""What the features' options share: how a face hands them over, and the forms and checks that recur."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, ClassVar, Self

from solver.errors import BadInput
from solver.words import MAX_LETTERS, split_words

FilePath = str | os.PathLike[str]

PAIRS_LISTED_BY_DEFAULT = 100_000  # by farthest and widest
CHAIN_STEPS = 8


class Options:
    """The base of a frozen dataclass of options, which checks and normalises its fields in `__post_init__`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @classmethod
    def picked_from(cls, arguments: Mapping[str, Any]) -> Self:
        """Give it `locals()`, and a method or a command need name each option only in its signature."""
        # A frozen class's own __init__ sets each field by a call, which shows in the time of a warm solve.
        options = object.__new__(cls)
        vars(options).update({name: arguments[name] for name in cls.__dataclass_fields__})
        options.__post_init__()
        return options

    def __post_init__(self) -> None:
        """Raises `BadInput`."""

    def _set_fields(self, **values: Any) -> None:
        vars(self).update(values)  # plain assignment is refused once the class is frozen


def word_list(words: str | Iterable[str] | None) -> list[str]:
    """A lone string is one word or several, never its letters."""
    return split_words(words) if isinstance(words, str) else [] if words is None else list(words)


def word_set(words: str | Iterable[str] | None) -> frozenset[str]:
    return words if isinstance(words, frozenset) else frozenset(word_list(words))


def check_count(option: str, value: int | None, least: int = 0, advice: str = "") -> None:
    if value is not None and not (isinstance(value, Integral) and value >= least):
        raise BadInput(f"{option} cannot be {value!r}. Give a whole number from {least}{advice}.")


def check_limit(limit: int | None) -> None:
    check_count("--limit", limit, advice=", where 0 means no limit")


def check_length(length: int | None) -> None:
    if length is not None and length not in range(1, MAX_LETTERS + 1):
        raise BadInput(f"No word has {length!r} letters. Give a --length from 1 to {MAX_LETTERS}.")
