"""Open a file, and choose the reader for its content."""

import hashlib
import os
from dataclasses import replace
from pathlib import Path

from solver.progress import Progress
from solver.wordlists import hunspell, limits, literals
from solver.wordlists.containers import Payload, unpack
from solver.wordlists.decoding import decode, tidy
from solver.wordlists.graphbase import is_graphbase, read_graphbase
from solver.wordlists.layouts import read_layout
from solver.wordlists.lines import Lines
from solver.wordlists.model import Reading, ReadOptions, Unreadable
from solver.wordlists.prose import is_markup, read_prose
from solver.wordlists.records import read_records
from solver.wordlists.report import Origin
from solver.wordlists.sources import Source, opened, read_bounded
from solver.wordlists.workbooks import read_workbook
from solver.words import quoted

_WITHOUT_COLUMNS = ("words", "definitions", "hunspell", "graphbase", "text")


def open_file(source: Source, name: str, options: ReadOptions, progress: Progress) -> tuple[Origin, Reading]:
    """Start reading. The bytes are freed on return, before the words take up their own memory."""
    with opened(source) as stream:
        data = read_bounded(stream)
    payload = unpack(Payload(name, data, affixes=_affixes_beside(source)), options.member)
    reading, encoding = _read_payload(payload, options, progress)
    reading.notes[:0] = payload.notes
    container = ", ".join(payload.containers) or None
    member = payload.member or reading.member
    return Origin(name, hashlib.sha256(data).hexdigest(), container, member, encoding), reading


def _affixes_beside(source: Source) -> bytes | None:
    if isinstance(source, str | os.PathLike) and Path(source).suffix.lower() == ".dic":
        for path in (Path(source).with_suffix(".aff"), Path(source).with_suffix(".AFF")):
            if path.is_file():
                with opened(path) as stream:
                    return read_bounded(stream)
    return None


def _read_payload(payload: Payload, options: ReadOptions, progress: Progress) -> tuple[Reading, str | None]:
    """The reading of an unpacked file, and its encoding if it is text."""
    if payload.member:
        options = replace(options, member=None)
    if payload.is_workbook:
        if options.format not in (None, "xlsx"):
            raise Unreadable(f"is a workbook, which cannot be read as {options.format}. Leave out --format.")
        return read_workbook(payload, options), None
    affixes = payload.affixes if options.format in (None, "hunspell") else None
    decoded = decode(payload.data, options.encoding or hunspell.declared_encoding(affixes or b""))
    lines = Lines(decoded.text, progress)
    if affixes is None:
        reading = read_text(lines, options, payload.suffix)
    else:
        _check_options("hunspell", options)
        reading = hunspell.read_forms(lines, tidy(affixes.decode(decoded.encoding, "surrogateescape")))
    reading.notes[:0] = decoded.notes
    return reading, decoded.encoding


def read_text(lines: Lines, options: ReadOptions, suffix: str = "") -> Reading:
    """The reading of a text, in the format asked for or else the one that it shows."""
    limits.check_lines(lines.text.count("\n"))
    name = options.format or _recognise(lines, suffix)
    _check_options(name, options)
    match name:
        case "json":
            return read_records(literals.parse(lines.text), options)
        case "graphbase":
            return read_graphbase(lines)
        case "hunspell":
            return hunspell.read_stems(lines)
        case "text":
            return read_prose(lines)
        case "xlsx":
            raise Unreadable("is not a workbook. Leave out --format.")
    return read_layout(lines, options, is_spreadsheet=suffix == ".csv")


def _recognise(lines: Lines, suffix: str) -> str | None:
    """The format, where the text is more than a plain list or table."""
    if is_graphbase(lines.text):
        return "graphbase"
    if is_markup(lines.text):
        raise Unreadable(
            "is a web page or XML, not a list. Download the raw file, "
            "or give --format text to take all its words."
        )
    if literals.looks_like_data(lines.text):
        return "json"
    return "hunspell" if hunspell.is_hunspell(lines.sample, suffix) else None


def _check_options(name: str | None, options: ReadOptions) -> None:
    """Refuse an option that would have no effect, since the user expects one."""
    if options.member and name != "json":
        raise Unreadable(f"is one list, with no {quoted(options.member)} inside it. Leave out --member.")
    if options.names_columns and name in _WITHOUT_COLUMNS:
        raise Unreadable(f"has no columns when read as {name}. Leave out --column and --frequency-column.")
