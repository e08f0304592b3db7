"""Read a Python collection: words, (word, frequency) pairs, or the lines of a text."""

import hashlib
import io
import math
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from solver.wordlists import limits
from solver.wordlists.decoding import tidy
from solver.wordlists.formats import read_text
from solver.wordlists.lines import Lines
from solver.wordlists.model import Batch, Reading, ReadOptions, Unreadable
from solver.wordlists.report import Origin
from solver.words import quoted


def open_iterable(items: Iterable[Any], name: str, options: ReadOptions) -> tuple[Origin, Reading]:
    """Start reading. The checksum is that of the entries as lines of UTF-8."""
    entries = _gathered(items)
    if _are_lines(entries, options):
        text = tidy("\n".join(line.removesuffix("\n") for line in entries))
        reading = read_text(Lines(text), options)
    else:
        pairs = [pair for pair in map(_pair, entries) if pair[0]]
        text = "\n".join(word if number is None else f"{word}\t{number}" for word, number in pairs)
        batch = Batch([word for word, _ in pairs], [number for _, number in pairs])
        reading = Reading("lines", "a collection of words", [batch], [])
    return Origin(name, hashlib.sha256(text.encode(errors="replace")).hexdigest()), reading


def _gathered(items: Iterable[Any]) -> list[Any]:
    if isinstance(items, str):
        return items.splitlines(keepends=True)
    if isinstance(items, bytes | io.RawIOBase | io.BufferedIOBase) or not isinstance(items, Iterable):
        raise Unreadable(f"is of type {type(items).__name__}. Give words, or (word, frequency) pairs.")
    try:
        entries = list(islice(items.items() if isinstance(items, Mapping) else items, limits.MAX_LINES + 1))
    except UnicodeError:
        raise Unreadable("is a file that was opened in the wrong encoding. Give its path instead.") from None
    limits.check_lines(len(entries))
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


def _pair(entry: Any) -> tuple[str, float | None]:
    match entry:
        case str():
            return entry.strip(), None
        case (str(word), None):
            return word.strip(), None
        case (str(word), number):
            return word.strip(), _frequency(word, number)
    raise Unreadable(
        f"holds {quoted(str(entry))}, which is not text. Give words, or (word, frequency) pairs."
    )


def _frequency(word: str, number: Any) -> float | None:
    try:
        frequency = float(number)
    except (TypeError, ValueError, OverflowError):
        frequency = math.inf
    if frequency < 0 or math.isinf(frequency):
        raise Unreadable(
            f"has a bad frequency for {quoted(word)}. Give a finite number of 0 or more, or None."
        )
    return None if math.isnan(frequency) else frequency + 0.0
