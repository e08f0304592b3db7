"""A file's entries in their own order, repeats and faults included, where a word list would make a set."""

import io
from dataclasses import replace
from typing import NamedTuple

from solver.progress import silent
from solver.wordlists import ReadOptions
from solver.wordlists.containers import Payload, unpack
from solver.wordlists.decoding import decode
from solver.wordlists.delimited import separated_table
from solver.wordlists.formats import open_file
from solver.wordlists.lines import Lines, is_remark
from solver.wordlists.model import EmptyCell, Reading, Unreadable
from solver.wordlists.sources import Source, blaming, name_of, opened, read_bounded
from solver.wordlists.tables import Table, spread
from solver.wordlists.trials import is_heading, read_trials
from solver.wordlists.workbooks import sheet_rows
from solver.words import counted, quoted

_BY_LINE = ("lines", "csv", "tsv")


class Entries(NamedTuple):
    texts: list[str]
    layout: str
    notes: list[str]


def read_entries(source: Source, options: ReadOptions) -> Entries:
    """Raises `BadWordList`."""
    name = name_of(source)
    with blaming(name):
        with opened(source) as stream:
            file = Payload(name, read_bounded(stream))
        reading, text = _reading(file, replace(options, frequency_column="none"))
        texts = [
            "" if isinstance(entry, EmptyCell) else entry
            for batch in reading.batches
            for entry in batch.texts
        ]
        if not texts:
            raise Unreadable("has no entries. Give a word on each line, or a table with a column of them.")
    notes = [*reading.notes, *(_gaps(text) if reading.format in _BY_LINE else ())]
    if reading.format == "lines" and options.column is None and is_heading(texts[0]):
        notes.append(
            f"The first line, {quoted(texts[0])}, was measured. If it is a heading, name it with --column."
        )
    return Entries(texts, reading.layout, notes)


def _reading(file: Payload, options: ReadOptions) -> tuple[Reading, str]:
    """The file as a table of trials if it is one, or else as any word list; and its text."""
    payload = unpack(file, options.member)
    text = "" if payload.is_workbook else decode(payload.data, options.encoding).text
    table = _table(payload, text, options)
    trials = table and read_trials(table, options)
    return trials or open_file(io.BytesIO(file.data), file.name, options, silent)[1], text


def _table(payload: Payload, text: str, options: ReadOptions) -> Table | None:
    if options.format not in (None, "csv", "tsv", "xlsx"):
        return None
    member = None if payload.member else options.member
    if payload.is_workbook:
        rows = sheet_rows(payload, member)
        return Table("xlsx", "a sheet", spread(rows), rows)
    if member or text.lstrip().startswith(("[", "{")):
        return None
    forced = payload.suffix in (".csv", ".tsv") or options.format in ("csv", "tsv")
    return separated_table(Lines(text), forced, False, "\t" if options.format == "tsv" else "")


def _gaps(text: str) -> list[str]:
    """A note if lines that hold no entry come below one that does, since rows pasted beside them would slip."""
    lines = [line.strip(' \t,;"') for line in text.split("\n")]
    filled = [number for number, line in enumerate(lines, 1) if line]
    held = {number for number in filled if not is_remark(lines[number - 1])}
    if not held or not (gaps := [n for n in range(min(held), filled[-1] + 1) if n not in held]):
        return []
    lost = counted(len(gaps), "blank or comment line has", "blank or comment lines have")
    return [f"{lost} no row, starting at line {gaps[0]}. Match the rows to the file by word."]
