"""What a sample shows, and the three shares that most judgements of a layout use."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence, Sized
from itertools import pairwise
from typing import TypeVar

from solver.wordlists.model import Item
from solver.words import INNER_MARKS, SLASHED, is_word

A_FEW, MOST, NEARLY_ALL = 0.03, 0.5, 0.9

Part = TypeVar("Part", bound=Sized)

_ARTICLE = re.compile(
    r"(?i)^(?:(?:the|d(?:er|ie|as|e|et|en)|eine?|sich|het|een|l[aeo]s?|une?|un[ao]|se|el|il|gli|i|os?|as|uma?"
    r"|e[nit]|e[it]t|els|te|na|att?|å|að|az|yr?|ο|η|το)\s+(?=\S)|l['’])"
)
_OPENS_A_DEFINITION = re.compile(r"(?i)^(?:an?|to)\s+")
_AFTER_HEAD = re.compile(r"\s*[,;/(\[].*|\s\w{1,4}\.$", re.DOTALL)
_WITHOUT_MARKS = str.maketrans("", "", INNER_MARKS)


def head(parts: Iterable[Part], size: int) -> list[Part]:
    """The first lines or rows, up to about so many characters or cells."""
    taken = []
    for part in parts:
        taken.append(part)
        if (size := size - len(part)) < 0:
            break
    return taken


def share(items: Collection[Item], test: Callable[[Item], object]) -> float:
    return sum(1 for item in items if test(item)) / len(items) if items else 0


def most(items: Collection[Item], test: Callable[[Item], object]) -> bool:
    return share(items, test) > MOST


def nearly_all(items: Collection[Item], test: Callable[[Item], object]) -> bool:
    return share(items, test) >= NEARLY_ALL


def variety(texts: Sequence[str]) -> float:
    """The share of the texts that repeat no earlier one."""
    return len(set(texts)) / len(texts) if texts else 0


def is_wordlike(text: str) -> bool:
    """Whether a list might offer this as a word: "don't", "x-ray" and "/k æ θ/" show a layout as "cat" does."""
    return is_word(text) or is_word(text.translate(_WITHOUT_MARKS)) or bool(SLASHED.fullmatch(text))


def headword(text: str) -> str:
    """The word of an entry such as "cat", "der Igel, -" or "big; large". Of "a pet" or a sentence, nothing."""
    word = text if text.isalpha() or SLASHED.fullmatch(text) else _AFTER_HEAD.sub("", _ARTICLE.sub("", text))
    return word if is_wordlike(word) else ""


def after_article(text: str) -> str:
    """The word of an entry such as "der Igel" or "to run", if it is one."""
    return (
        headword(_OPENS_A_DEFINITION.sub("", text))
        if _ARTICLE.match(text) or _OPENS_A_DEFINITION.match(text)
        else ""
    )


def first_headword(text: str) -> str:
    """At the start of a row, "a pet" is no definition."""
    return headword(text) or after_article(text)


def is_alphabetical(texts: Sequence[str]) -> bool:
    """Five texts or fewer may well be in order by chance."""
    keys = [unicodedata.normalize("NFD", text.lower()) for text in texts]
    return len(keys) > 5 and nearly_all(list(pairwise(keys)), lambda pair: pair[0] <= pair[1])


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"
