"""Read a word list."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import BinaryIO

from solver.errors import BadWordList
from solver.progress import Progress, silent
from solver.wordlists.model import ReadOptions, Skipped, SourceReport, WordList
from solver.words import Frequencies, Spelling, is_word

_DEFAULTS = ReadOptions()


def read_list(
    source: str | os.PathLike[str] | BinaryIO,
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
    progress: Progress = silent,
) -> WordList:
    """The words of a file or a binary stream."""
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else "standard input"
    try:
        data = Path(source).read_bytes() if isinstance(source, str | os.PathLike) else source.read()
        return _read(name, data.decode("utf-8-sig").splitlines(), spelling)
    except (OSError, UnicodeError) as error:
        raise BadWordList(f"Cannot read {name}: {error}. Check the file.") from None


def read_words(
    items: Iterable[str | tuple[str, float | None]] | Mapping[str, float | None],
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
) -> WordList:
    """The words of a Python collection."""
    return _read("the words given", items.items() if isinstance(items, Mapping) else items, spelling)


def _read(name: str, items: Iterable[str | tuple[str, float | None]], spelling: Spelling) -> WordList:
    words: Frequencies = {}
    bad, entries = [], 0
    for item in items:
        if isinstance(item, str):
            text, _, number = item.strip().partition("\t")
            item = text, float(number) if number else None
        if not (word := spelling.normal(item[0])):
            continue
        entries += 1
        if is_word(word):
            words[word] = item[1]
        else:
            bad.append(item[0])
    if not words:
        raise BadWordList(f"{name} has no words. Give a list with a word on each line.")
    report = SourceReport(
        name, hashlib.sha256(repr(words).encode()).hexdigest(), None, None, "utf-8", "lines", "a word a line",
        entries, len(words), entries - len(words) - len(bad), sum(f is not None for f in words.values()),
        (Skipped("not a word", len(bad), tuple(bad[:3])),) if bad else (), (), tuple(words.items())[:8],
    )  # fmt: skip
    return WordList(words, report)
