"""A file's entries in their own order, repeats and faults included, where a word list would make a set."""

import io
from dataclasses import replace
from typing import NamedTuple

from solver.progress import silent
from solver.wordlists import ReadOptions
from solver.wordlists.containers import Payload, unpack
from solver.wordlists.decoding import decode
from solver.wordlists.formats import open_file
from solver.wordlists.headers import plain_name
from solver.wordlists.lines import is_remark
from solver.wordlists.model import Unreadable
from solver.wordlists.sources import Source, blaming, name_of, opened, read_bounded
from solver.words import counted, quoted

_HEADINGS = {
    *("word", "words", "item", "items", "target", "targets", "prime", "primes", "string", "strings"),
    *("stimulus", "stimuli", "stim", "nonword", "nonwords", "pseudoword", "pseudowords", "letterstring"),
}
_SPREADSHEETS = (".csv", ".tsv")


class Entries(NamedTuple):
    texts: list[str]
    layout: str
    notes: list[str]


def read_entries(source: Source, options: ReadOptions) -> Entries:
    """Raises `BadWordList`."""
    name = name_of(source)
    with blaming(name):
        with opened(source) as stream:
            data = read_bounded(stream)
        entries = _entries(data, name, replace(options, frequency_column="none"))
        if not entries.texts:
            raise Unreadable("has no entries. Give a word on each line, or a table with a column of them.")
        return entries


def _entries(data: bytes, name: str, options: ReadOptions) -> Entries:
    origin, reading = open_file(io.BytesIO(data), name, options, silent)
    texts = [text for batch in reading.batches for text in batch.texts]
    notes = list(reading.notes)
    if len(texts) > 1 and _may_be_heading(texts[0], reading.layout, options):
        if reading.format != "lines" or name.lower().endswith(_SPREADSHEETS):
            return _entries(data, name, replace(options, column=texts[0]))
        notes.append(
            f"The first line, {quoted(texts[0])}, was measured. If it is a heading, name it with --column."
        )
    if origin.encoding and reading.format in ("lines", "csv", "tsv"):
        notes += _gaps(decode(unpack(Payload(name, data), options.member).data, origin.encoding).text)
    return Entries(texts, reading.layout, notes)


def _may_be_heading(first: str, layout: str, options: ReadOptions) -> bool:
    """Experiments name their columns in ways that word lists don't, so the reader took this one for a word."""
    has_heading = options.column is not None or "column '" in layout or "heading" in layout
    return not has_heading and plain_name(first).replace(" ", "") in _HEADINGS


def _gaps(text: str) -> list[str]:
    """A note if lines that hold no entry come below one that does, since rows pasted beside them would slip."""
    lines = [line.strip(' \t,;"') for line in text.split("\n")]
    filled = [number for number, line in enumerate(lines, 1) if line]
    held = {number for number in filled if not is_remark(lines[number - 1])}
    if not held or not (gaps := [n for n in range(min(held), filled[-1] + 1) if n not in held]):
        return []
    lost = counted(len(gaps), "blank or comment line has", "blank or comment lines have")
    return [f"{lost} no row, starting at line {gaps[0]}. Match the rows to the file by word."]
