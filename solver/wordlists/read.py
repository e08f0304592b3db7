"""The ways in: a file or stream, and a Python collection.

The readers are imported on first use, so that a command that reads no list starts without them.
"""

import hashlib
import io
import math
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice, repeat
from typing import Any, BinaryIO

from solver.forks import importing
from solver.messages import Progress, quoted, silent
from solver.options.reading import ReadOptions
from solver.wordlists import limits
from solver.wordlists.model import Chunk, Origin, Reading, Unreadable, WordList
from solver.wordlists.questions import settled
from solver.words import Spelling

_DEFAULTS = ReadOptions()


def read_list(
    source: str | os.PathLike[str] | BinaryIO,
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
    progress: Progress = silent,
) -> WordList:
    """The words of a file, or of a binary stream such as standard input. Raises `BadWordList`."""
    with importing:
        from solver.wordlists.files import blaming, load
        from solver.wordlists.formats import read_file
    with blaming(source) as name:
        progress("Reading", 0, None)
        file = load(source)
        return _word_list(name, lambda asked: read_file(file, asked, spelling, progress), spelling, options)


def read_words(
    items: Iterable[Any],
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
) -> WordList:
    """The words of a collection of words, or of each with its frequency, its sounds or both, or of a text's lines."""
    with importing:
        from solver.wordlists.files import blaming, tidy
        from solver.wordlists.formats import read_text
        from solver.wordlists.text import Text
    with blaming("the list given") as name:
        entries = _gathered(items)
        if _are_lines(entries, options):
            text = Text(tidy("\n".join(line.removesuffix("\n") for line in entries)))
            origin = _origin(name, text.whole)
            return _word_list(name, lambda asked: (read_text(text, asked), origin), spelling, options)
        rows = [row for row in map(_row, entries, repeat(options.sounds)) if row[0]]
        words, numbers, said = ([row[column] for row in rows] for column in range(3))
        lines = ("\t".join(str(cell) for cell in row if cell is not None) for row in rows)
        origin = _origin(name, "\n".join(lines))
        chunk = Chunk(words, numbers)
        if any(said):
            is_cut = not any(isinstance(entry, str) or isinstance(entry[-1], str) for entry in entries)
            chunk = chunk._replace(sounds=[one or "" for one in said], is_cut=is_cut)
        reading = Reading("lines", "a collection of words", [chunk])
        return _word_list(
            name, lambda _: (reading, origin), spelling, replace(options, take=options.take or "none")
        )


def _origin(name: str, text: str) -> Origin:
    return Origin(name, hashlib.sha256(text.encode(errors="replace")).hexdigest())


def _word_list(
    name: str, read: Callable[[ReadOptions], tuple[Reading, Origin]], spelling: Spelling, options: ReadOptions
) -> WordList:
    with importing:
        from solver.wordlists.tally import Tally

    def whole(asked: ReadOptions) -> WordList:
        reading, origin = read(asked)
        return Tally(reading, spelling, asked).word_list(origin)

    return settled(name, whole, lambda asked: Tally(read(asked)[0], spelling, asked).glimpse(), options)


def _gathered(items: Iterable[Any]) -> list[Any]:
    if isinstance(items, str):
        return items.splitlines(keepends=True)
    if isinstance(items, bytes | io.RawIOBase | io.BufferedIOBase) or not isinstance(items, Iterable):
        raise Unreadable(f"is of type {type(items).__name__}.", "Give words, or (word, frequency) pairs.")
    try:
        entries = list(
            islice(items.items() if isinstance(items, Mapping) else items, limits.ENTRIES.most + 1)
        )
    except UnicodeError:
        raise Unreadable(
            "is a file that was opened in the wrong encoding.", "Give its path instead."
        ) from None
    limits.ENTRIES.check(len(entries))
    return entries


def _are_lines(entries: list[Any], options: ReadOptions) -> bool:
    """Whether the strings are lines of a file, with a layout to work out, rather than a word each."""
    if not entries or not all(isinstance(entry, str) for entry in entries):
        return False
    if (
        options.format
        or options.names_columns
        or any("\t" in entry.strip() or "\n" in entry for entry in entries)
    ):
        return True
    return sum(entry[-1:].isdigit() and not entry.isalnum() for entry in entries) > len(entries) / 2


def _row(entry: Any, has_sounds: bool) -> tuple[Any, ...]:
    """The word, its frequency and its pronunciation."""
    match entry:
        case str():
            return entry.strip(), None, None
        case (str(word), None):
            return word.strip(), None, None
        case (str(word), str() | [*_] as sounds) if has_sounds:
            return word.strip(), None, _written(sounds)
        case (str(word), number):
            return word.strip(), _frequency(word, number), None
        case (str(word), number, str() | [*_] as sounds):
            return word.strip(), None if number is None else _frequency(word, number), _written(sounds)
    raise Unreadable(
        f"holds {quoted(str(entry))}, which is not text.", "Give words, or (word, frequency) pairs."
    )


def _written(sounds: str | Sequence[object]) -> str:
    return sounds.strip() if isinstance(sounds, str) else " ".join(map(str, sounds))


def _frequency(word: str, number: Any) -> float | None:
    try:
        frequency = float(number)
    except (TypeError, ValueError, OverflowError):
        frequency = math.inf
    if frequency < 0 or math.isinf(frequency):
        raise Unreadable(
            f"has a bad frequency for {quoted(word)}.", "Give a finite number of 0 or more, or None."
        )
    return None if math.isnan(frequency) else frequency + 0.0
