"""The two ways in: a file or stream, and a Python collection."""

import hashlib
import io
import math
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from solver.progress import Progress, silent
from solver.wordlists import limits
from solver.wordlists.containers import Payload, unpack
from solver.wordlists.decoding import tidy
from solver.wordlists.formats import read_payload, read_text
from solver.wordlists.lines import Lines
from solver.wordlists.model import Batch, Reading, ReadOptions, SourceReport, Unreadable, WordList
from solver.wordlists.sources import Source, blaming, name_of, opened, read_bounded
from solver.wordlists.tally import CAPITALIZED, Tally
from solver.words import Spelling, counted, quoted

_DEFAULTS = ReadOptions()
_COLLECTION = "the list given"
_SAMPLE = 8


@dataclass(frozen=True, slots=True)
class _Origin:
    """What a report says of where the entries came from."""

    name: str
    sha256: str
    container: str | None = None
    member: str | None = None
    encoding: str | None = None


def read_list(
    source: str | os.PathLike[str] | BinaryIO,
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
    progress: Progress = silent,
) -> WordList:
    """The words of a file, or of a binary stream such as standard input. Raises `BadWordList`."""
    name = name_of(source)
    with blaming(name):
        progress("Reading", 0, None)
        return _word_list(*_open(source, name, options, progress), spelling, options)


def read_words(
    items: Iterable[str | tuple[str, float | None]] | Mapping[str, float | None],
    spelling: Spelling,
    options: ReadOptions = _DEFAULTS,
) -> WordList:
    """The words of a collection of words or (word, frequency) pairs, or of a text's lines."""
    with blaming(_COLLECTION):
        entries = _gathered(items)
        if _are_lines(entries, options):
            text = tidy("\n".join(line.removesuffix("\n") for line in entries))
            reading = read_text(Lines(text), options)
        else:
            pairs = [pair for pair in map(_pair, entries) if pair[0]]
            text = "\n".join(word if number is None else f"{word}\t{number}" for word, number in pairs)
            batch = Batch([word for word, _ in pairs], [number for _, number in pairs])
            reading = Reading("lines", "a collection of words", [batch], [])
        checksum = hashlib.sha256(text.encode(errors="replace")).hexdigest()
        return _word_list(_Origin(_COLLECTION, checksum), reading, spelling, options)


def _open(source: Source, name: str, options: ReadOptions, progress: Progress) -> tuple[_Origin, Reading]:
    """Start reading. The bytes are freed on return, before the words take up their own memory."""
    with opened(source) as stream:
        data = read_bounded(stream)
    payload = unpack(Payload(name, data, affixes=_affixes_beside(source)), options.member)
    reading, encoding = read_payload(payload, options, progress)
    reading.notes[:0] = payload.notes
    container = ", ".join(payload.containers) or None
    member = payload.member or reading.member
    return _Origin(name, hashlib.sha256(data).hexdigest(), container, member, encoding), reading


def _affixes_beside(source: Source) -> bytes | None:
    if isinstance(source, str | os.PathLike) and Path(source).suffix.lower() == ".dic":
        for path in (Path(source).with_suffix(".aff"), Path(source).with_suffix(".AFF")):
            if path.is_file():
                with opened(path) as stream:
                    return read_bounded(stream)
    return None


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
    if options.format or options.names_columns or any("\t" in entry or "\n" in entry for entry in entries):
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


def _word_list(origin: _Origin, reading: Reading, spelling: Spelling, options: ReadOptions) -> WordList:
    tally = Tally(spelling, options.skip_capitalized, summing=reading.format == "text")
    for batch in reading.batches:
        tally.add(Batch(batch.texts) if options.ignores_numbers else batch)
    frequencies, skipped = tally.frequencies, tally.skipped()
    report = SourceReport(
        origin.name,
        origin.sha256,
        origin.container,
        origin.member,
        origin.encoding,
        reading.format,
        reading.layout,
        entries=tally.entries,
        words=len(frequencies),
        duplicates=tally.entries - len(frequencies) - sum(skip.count for skip in skipped),
        with_frequency=sum(frequency is not None for frequency in frequencies.values()),
        skipped=skipped,
        notes=(*reading.notes, *tally.advice()),
        sample=tuple(islice(frequencies.items(), _SAMPLE)),
    )
    return WordList(frequencies, _checked(report, options))


def _checked(report: SourceReport, options: ReadOptions) -> SourceReport:
    """The report, unless so little of the source was words that it must have been misread."""
    faults = [skip for skip in report.skipped if skip.reason != CAPITALIZED]
    faulty = sum(skip.count for skip in faults)
    if not report.words and report.entries > faulty:
        raise Unreadable("has only capitalised words. Leave out --skip-capitalized.")
    if not report.entries:
        raise Unreadable("has no words. Give a list with a word on each line.")
    if faulty <= report.entries / 2:
        return report
    finding = f"{counted(faulty, 'entry', 'entries')} such as {quoted(faults[0].examples[0])}"
    remedy = "A word is letters only. If the file was misread, give --format, --column or --encoding."
    if not report.words:
        raise Unreadable(f"has no words, only {finding}. {remedy}")
    if faulty > max(0.95 * report.entries, 50) and not options.format and options.column is None:
        raise Unreadable(f"has only {counted(report.words, 'word')} among {finding}. {remedy}")
    return replace(report, notes=(*report.notes, f"Most of the list was skipped: {finding}. {remedy}"))
