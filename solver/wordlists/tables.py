"""Read rows and columns, whether they come from text, a workbook or JSON."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from solver.wordlists import headers, numbers
from solver.wordlists.columns import Columns, Familiarity
from solver.wordlists.evidence import is_wordlike
from solver.wordlists.headers import Row, cell
from solver.wordlists.marks import Marks
from solver.wordlists.model import Batch, EmptyCell, Reading, ReadOptions
from solver.words import counted, quoted

_TOTAL = re.compile(r"Totals?|TOTALS?|Sum|SUM|Summe|Gesamt|Итого|Всего")
_BATCH = 20_000
_SAMPLE_RUNS, _SAMPLE_RUN = 20, 100


@dataclass(frozen=True, slots=True)
class Table:
    """Rows of trimmed cells, none of them blank. The sample begins as the rows do, then spreads out.

    The `header` is given where the format itself names the columns; otherwise it is searched for.
    """

    format: str
    shape: str
    sample: list[Row]
    rows: Iterable[Row]
    header: Row | None = None
    is_spreadsheet: bool = False


def spread(rows: Sequence[Row]) -> list[Row]:
    """Runs of rows from the first to the last."""
    stride = max(len(rows) // _SAMPLE_RUNS, _SAMPLE_RUN)
    return [row for start in range(0, len(rows), stride) for row in rows[start : start + _SAMPLE_RUN]]


def as_cell(value: object) -> str:
    """A workbook's or JSON's value as text, which keeps every digit of a number."""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None or isinstance(value, list | dict) else str(value).strip()


def read_table(table: Table, options: ReadOptions) -> Reading:
    """The words of the table's word column, with their frequencies."""
    header, start = (table.header, 0) if table.header is not None else _header_and_start(table, options)
    columns = Columns(header, table.sample[start:])
    if header and table.header is None and options.column is None and not headers.word_columns(header):
        columns.notes.append(
            f"The row {quoted(', '.join(header))} was taken for a header. If it is data, put a header above it."
        )
    words = columns.of_words(options, may_be_grid=not columns.numeric)
    rows = (row for row in islice(table.rows, start, None) if row != header or table.header is not None)
    if len(words) > 1:
        grid = (Batch([text for row in batch for text in row if text]) for batch in _batched(rows))
        return Reading(table.format, f"{table.shape}; words in every column", grid, columns.notes)
    familiarity = columns.of_familiarity(options, words[0])
    marks = Marks.of(columns.cells(words[0]))
    layout = f"{table.shape}; words in {columns.label(words[0])}"
    if familiarity:
        kind = "frequencies" if familiarity.first_rank is None else "ranks"
        layout += f", {kind} in {columns.label(familiarity.column)}"
    if start > bool(header):
        layout += f"; {counted(start - bool(header), 'title row')} left out"
    batches = _batches(rows, words[0], marks, familiarity, columns.notes)
    return Reading(table.format, f"{layout}{marks}", batches, columns.notes)


def _header_and_start(table: Table, options: ReadOptions) -> tuple[Row, int]:
    """The header, if there is one, and the index of the first row of data."""
    rows = table.sample
    asked = [options.column, None if options.ignores_numbers else options.frequency_column]
    index = headers.find_header(
        rows, [name for name in asked if isinstance(name, str) and not name.isdecimal()]
    )
    if index is None:
        index = _lone_heading(table)
    if index is None:
        return [], _title_rows(rows)
    below = rows[index + 1 : index + 2]
    has_units = any(headers.is_labels(row, headers.numeric_columns(rows)) for row in below)
    return rows[index], index + 1 + has_units


def _lone_heading(table: Table) -> int | None:
    """The index of the heading of a table with one column."""
    if any(sum(map(bool, row)) > 1 for row in table.sample):
        return None
    texts = ["".join(row) for row in table.sample]
    index = next((index for index, text in enumerate(texts) if is_wordlike(text)), 0)
    if len(texts) < index + 2:
        return None
    named = table.is_spreadsheet and texts[index].lower() in ("word", "words")
    return index if named or headers.is_heading(texts[index], texts[index + 1 :]) else None


def _title_rows(rows: list[Row]) -> int:
    """How many rows at the top are a lone cell of prose, or start with text where the rest start with a number."""
    numbered = 0 in headers.numeric_columns(rows)
    for index, row in enumerate(rows[:40]):
        if numbered and row[0][:1].isalpha() and not numbers.is_blank(row[0]):
            continue
        if sum(map(bool, row)) > 1 or " " not in "".join(row):
            return index if sum(map(bool, row)) > 1 else 0
    return 0


def _batched(rows: Iterator[Row]) -> Iterator[list[Row]]:
    while batch := list(islice(rows, _BATCH)):
        yield batch


def _batches(
    rows: Iterator[Row], column: int, marks: Marks, familiarity: Familiarity | None, notes: list[str]
) -> Iterator[Batch]:
    faults: list[str] = []
    total = 0.0
    for batch in _batched(rows):
        # A row with nothing in the word column is still an entry, so that it is counted as skipped.
        words = marks.removed([cell(row, column) for row in batch])
        texts = [word or EmptyCell(f"{','.join(row)},") for word, row in zip(words, batch, strict=True)]
        if familiarity is None:
            yield Batch(texts)
            continue
        cells = [cell(row, familiarity.column) for row in batch]
        frequencies = list(map(familiarity.of, cells))
        faults += [
            text
            for text, frequency in zip(cells, frequencies, strict=True)
            if frequency is None and text and not numbers.is_blank(text)
        ]
        total += sum(filter(None, frequencies))
        if _TOTAL.fullmatch(texts[-1]) and math.isclose(total, 2 * (frequencies[-1] or 0), rel_tol=1e-3):
            notes.append(f"The row {quoted(texts.pop())} is the sum of those above it, and was left out.")
            frequencies.pop()
        yield Batch(texts, frequencies)
    if faults:
        notes.append(
            f"Could not read {counted(len(faults), 'frequency', 'frequencies')}, "
            f"such as {quoted(faults[0])}, as a number of 0 or more. The words were kept without."
        )
