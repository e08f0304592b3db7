"""Read rows and columns, whether they come from text, a workbook, Markdown or JSON."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from solver.forks import cached_property
from solver.messages import counted, phrase, quoted
from solver.options.reading import ReadOptions
from solver.wordlists import headers, numbers
from solver.wordlists.columns import Columns, Familiarity
from solver.wordlists.evidence import head, is_wordlike, most, nearly_all
from solver.wordlists.headers import cell
from solver.wordlists.marks import Marks
from solver.wordlists.model import Chunk, EmptyCell, HiddenRow, NoWords, Reading, Row

_SAMPLE_CELLS, _BATCH_CELLS = 5000, 50_000
_RUN_OF_WORDS = re.compile(r"[^\s\d,;]+(?:[,;] [^\s\d,;-][^\s\d,;]*){2,}")
_VALID = r"(is )?(valid|real|allowed|accepted|enabled|active|legal|included?|keep|approved|playable|usable)( word)?"
_YES, _NO = ("true", "yes", "y", "1", "x"), ("false", "no", "n", "0")
_UNNAMED = re.compile(r"Unnamed: \d+")  # as pandas writes no header
_VARIANT = re.compile(r"(?<=\S)\(\d+\)$")  # as CMUdict numbers a word's pronunciations
_TOTAL = re.compile(r"Totals?|TOTALS?|Sum|SUM|Summe|Gesamt|Итого|Всего")


@dataclass(frozen=True)
class Table:
    """`rows` gives, each time that it is called, all the rows that are not blank, as trimmed cells.

    The `header` is given where the format itself names the columns; otherwise it is searched for.
    """

    format: str
    shape: str
    rows: Callable[[], Iterable[Row]]
    header: Row | None = None
    is_sheet: bool = False

    @cached_property
    def sample(self) -> list[Row]:
        return head(self.rows(), _SAMPLE_CELLS)


def read_table(table: Table, options: ReadOptions) -> Reading:
    """The words of the table's word column, with their frequencies."""
    header, start = (table.header, 0) if table.header is not None else _header_and_start(table, options)

    def rows() -> Iterator[Row]:
        return (row for row in islice(table.rows(), start, None) if row != header or table.header is not None)

    if options.column is None and (stacked := _stacked(replace(table, header=header, rows=rows))):
        return read_table(stacked, options)
    columns = Columns(header, table.sample[start:], has_title=start > 0)
    sounds = columns.of_sounds(options)
    words = columns.of_words(options, None if options.has_nonwords else sounds)
    if options.sounds and (words[1:] or sounds in words):
        raise NoWords(
            "needs one column of words, and another of sounds.",
            phrase("Name them with {column} and {sounds_column}."),
        )
    runs = [column for column in words if most(columns.cells(column), _RUN_OF_WORDS.fullmatch)]
    layout = f"{table.shape}; words in {columns.label(*words)}"
    marks = Marks.of([text for column in words for text in columns.cells(column)])
    if (words[1:] or runs) and options.number_column is not None:
        raise NoWords(
            "has several words in a row, which cannot share a number.", phrase("Give one {column}.")
        )
    familiarity = None if words[1:] or runs else columns.of_familiarity(options, words[0])
    if familiarity:
        kind = "frequencies" if familiarity.first_rank is None else "ranks"
        layout += f", {kind} in {columns.label(familiarity.column)}"
    if options.sounds and sounds is not None:
        layout += f", sounds in {columns.label(sounds)}"
    if start > bool(header):
        layout += f"; {counted(start - bool(header), 'title row')} left out"
    entries = _Entries(
        words,
        bool(words[1:] or runs),
        marks,
        familiarity,
        None if words[1:] or runs or sounds in words else sounds,
        sounds in headers.named(header, ["segments"]),
        columns.notes,
    )
    chunks = entries.chunks(rows(), (lambda row: "") if options.all_rows else _disowning(columns, words))
    above = (
        []
        if table.header is not None or headers.are_all_names(header) or columns.numeric
        else table.sample[:start]
    )
    headings = [text for row in above for text in row if text.lower() in ("word", "words")]
    return Reading(table.format, f"{layout}{marks}", chunks, columns.notes, header=header, headings=headings)


def _disowning(columns: Columns, words: list[int]) -> Callable[[Row], str]:
    """Why the file itself leaves a row out, if it does."""
    marks: dict[int, tuple[str, ...]] = {}
    for column in set(range(columns.width)).difference(words):
        name, cells = cell(columns.header, column), [text.lower() for text in columns.cells(column)]
        is_verdict = not name and columns.width == 2 and "true" in cells  # as in {"cold": true}
        if nearly_all(cells, (*_YES, *_NO).__contains__):
            is_valid = is_verdict or headers.is_named(name, f"{_VALID}|is word|in dictionary")
            marks[column] = _NO if is_valid else _YES if headers.is_unwanted(name) else ()

    def reason(row: Row) -> str:
        if marks and any(cell(row, column).lower() in bad for column, bad in marks.items()):
            return "marked as no word"
        return "in a hidden row" if isinstance(row, HiddenRow) else ""

    return reason


def _stacked(table: Table) -> Table | None:
    """Tables that stand side by side, with the same heading for their words, as one."""
    header = table.header or []
    name = next((header[column] for column in headers.word_columns(header)), None)
    places = [column for column, other in enumerate(header) if other == name]
    if len(places) < 2:
        return None
    width, margin = places[1] - places[0], next(column for column, other in enumerate(header) if other)

    def rows() -> Iterator[Row]:
        blocks = (
            type(row)(row[left : left + width])
            for row in table.rows()
            for left in range(margin, len(row), width)
        )
        return filter(any, blocks)

    fits = places[0] - margin < width and all((place - places[0]) % width == 0 for place in places)
    return (
        Table(table.format, f"{table.shape}, side by side", rows, header[margin:][:width]) if fits else None
    )


def _header_and_start(table: Table, options: ReadOptions) -> tuple[Row, int]:
    """The header, if there is one, and the index of the first row of data."""
    unnamed = int(any(all(map(_UNNAMED.fullmatch, row)) for row in table.sample[:1]))
    rows = table.sample[unnamed:]
    numeric = headers.numeric_columns(rows)
    asked = headers.row_with_names(rows, options.column, options.number_column, options.sounds_column)
    found = (asked, _lone_heading(rows, table.is_sheet), headers.find_header(rows))
    index = next((index for index in found if index is not None), None)
    if index is None:
        return [], unnamed + _title_rows(rows, numeric)
    has_units = any(headers.is_labels(row, numeric) for row in rows[index + 1 : index + 2])
    return rows[index], unnamed + index + 1 + has_units


def _lone_heading(rows: list[Row], is_sheet: bool) -> int | None:
    """The index of the heading of a table with one column."""
    if not rows or any(sum(map(bool, row)) > 1 for row in rows):
        return None
    texts = ["".join(row) for row in rows]
    index = next((index for index, text in enumerate(texts) if is_wordlike(text)), 0)
    return index if headers.is_heading(texts[index], texts[index + 1 :], is_sheet) else None


def _title_rows(rows: list[Row], numeric: list[int]) -> int:
    """How many rows at the top are a lone cell of prose or above a grid, or have text where the rest are numbered."""
    filled = [[text for text in row if text] for row in rows]
    least = 2 if filled and filled[0][0].istitle() and not any(row[0].istitle() for row in filled[1:]) else 3
    is_grid = most(filled, lambda row: len(row) >= least and all(map(is_wordlike, row)))
    for index, row in enumerate(rows[: headers.TITLE_ROWS]):
        is_text = row[0][:1].isalpha() and not numbers.is_blank(row[0])
        if 0 in numeric and (is_text or (index == 0 and not row[0])):  # R gives its row numbers no heading
            continue
        if len(filled[index]) > 1:
            return index
        if not (is_grid or " " in filled[index][0] or (headers.named(row, ["words?"]) and not numeric)):
            return 0
    return 0


@dataclass(frozen=True)
class _Entries:
    """Where a table's entries are. Its rows `are_split` if each may have many."""

    columns: list[int]
    are_split: bool
    marks: Marks
    familiarity: Familiarity | None
    sounds: int | None
    is_cut: bool
    notes: list[str]

    def chunks(self, rows: Iterator[Row], disowning: Callable[[Row], str]) -> Iterator[Chunk]:
        faults: list[str] = []
        total = 0.0
        for batch in iter(lambda: head(rows, _BATCH_CELLS), []):
            disowned = [
                (why, text) for row in batch if (why := disowning(row)) for text in self._texts([row])
            ]
            batch = [row for row in batch if not disowning(row)] if disowned else batch
            texts = self._texts(batch)
            said = None if self.sounds is None else [cell(row, self.sounds) for row in batch]
            if self.familiarity is None or not batch:
                yield Chunk(texts, None, None if self.are_split else batch, disowned, said, self.is_cut)
                continue
            cells = [cell(row, self.familiarity.column) for row in batch]
            frequencies = list(map(self.familiarity.of, cells))
            faults += [
                text
                for text, frequency in zip(cells, frequencies, strict=True)
                if frequency is None and text and not numbers.is_blank(text)
            ]
            total += sum(filter(None, frequencies))
            if _TOTAL.fullmatch(texts[-1]) and math.isclose(total, 2 * (frequencies[-1] or 0), rel_tol=1e-3):
                self.notes.append(
                    f"The row {quoted(texts.pop())} is the sum of those above it, and was left out."
                )
                frequencies.pop()
            yield Chunk(texts, frequencies, None, disowned, said and said[: len(texts)], self.is_cut)
        if faults:
            self.notes.append(
                f"Could not read {counted(len(faults), 'frequency', 'frequencies')}, "
                f"such as {quoted(faults[0])}, as a number of 0 or more. The words were kept without."
            )

    def _texts(self, rows: list[Row]) -> list[str]:
        if self.are_split:
            parts = (
                part
                for row in rows
                for column in self.columns
                for part in re.split("[,;]", cell(row, column))
            )
            return self.marks.removed([word for part in parts if (word := part.strip())])
        # A row with nothing in the word column is still an entry, so that it is counted as skipped.
        words = self.marks.removed([cell(row, self.columns[0]) for row in rows])
        words = words if self.sounds is None else [_VARIANT.sub("", word) for word in words]
        return [word or EmptyCell(f"{','.join(row)},") for word, row in zip(words, rows, strict=True)]
