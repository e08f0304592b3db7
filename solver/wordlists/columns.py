"""Choose a table's column of words, and its column of frequencies or ranks."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from solver.wordlists import headers, numbers
from solver.wordlists.containers import listed
from solver.wordlists.evidence import is_alphabetical, is_wordlike, share, variety
from solver.wordlists.headers import Row, cell
from solver.wordlists.marks import Marks
from solver.wordlists.model import ReadOptions, Unreadable
from solver.words import counted, quoted

_TOP_RANK = 1_000_000.0
"""By Zipf's law, frequency falls as 1 / rank."""
_NEGATIVE = "A column with negative numbers was not used, since a frequency is 0 or more."
_TREND_ROWS = 20
"""Fewer rows than this can rise or fall by chance."""


@dataclass(frozen=True, slots=True)
class Familiarity:
    """The column that says how familiar each word is, and how to read it."""

    column: int
    decimal: str
    first_rank: int | None = None

    def of(self, text: str) -> float | None:
        number = numbers.parse(text, self.decimal)
        if number is None or number < 0:
            return None
        return number if self.first_rank is None else _TOP_RANK / max(number + 1 - self.first_rank, 1)


class Columns:
    """A sample of a table's data, by column. Choices that the user might overrule leave `notes`."""

    def __init__(self, header: Row, rows: list[Row]) -> None:
        self.header, self.rows = header, rows
        self.width = max(map(len, [header, *rows]))
        self.numeric = headers.numeric_columns(rows)
        self.notes: list[str] = []

    def cells(self, column: int) -> list[str]:
        """The column's cells that are not empty."""
        return [row[column] for row in self.rows if cell(row, column)]

    def label(self, column: int) -> str:
        name = cell(self.header, column)
        return f"column {quoted(name) if name else column + 1}"

    def of_words(self, options: ReadOptions, may_be_grid: bool) -> list[int]:
        """The column of words, or every column of a grid of them."""
        if options.column is not None:
            return [self._asked(options.column, "--column")]
        scores = [self._wordiness(column) for column in range(self.width)]
        best = max(scores, default=0)
        for column in headers.word_columns(self.header):
            if scores[column] >= best / 5 or headers.plain_name(self.header[column]) == "word":
                return [column]
        likely = [column for column, score in enumerate(scores) if score >= best / 2] or [0]
        if may_be_grid and self._is_grid():
            self.notes.append("Every column holds words, and all were read. Give --column to read only one.")
            return list(range(self.width))
        if self._holds_tags(likely[0]):
            raise Unreadable(
                f"has no column of words: {self.label(likely[0])} only repeats a few. Give --column."
            )
        if len(likely) > 1 and best:
            self.notes.append(
                f"The words were taken from {self.label(likely[0])}, but {self.label(likely[1])} "
                "also holds words. Give --column to choose."
            )
        return likely[:1]

    def of_familiarity(self, options: ReadOptions, word_column: int) -> Familiarity | None:
        """The column of frequencies, or failing that of ranks."""
        if options.ignores_numbers:
            return None
        if options.frequency_column is not None:
            column = self._asked(options.frequency_column, "--frequency-column")
            if column not in self.numeric and self.cells(column):
                raise Unreadable(f"has no numbers in {self.label(column)}. Give another --frequency-column.")
            return self._reading(column, is_rank=headers.is_rank_name(cell(self.header, column)))
        for column in headers.frequency_columns(self.header):
            if (column in self.numeric or not self.cells(column)) and self._is_positive(column):
                return self._reading(column, is_rank=False)
        return self._guess_familiarity(word_column)

    def _guess_familiarity(self, word_column: int) -> Familiarity | None:
        usable = [column for column in self.numeric if column != word_column and self._is_positive(column)]
        ranks = [column for column in usable if self._is_rank(column, word_column)]
        others = [c for c in usable if c not in ranks and not self._is_length(c, word_column)]
        if counts := [column for column in others if self._may_be_count(column, word_column)]:
            best = max(counts, key=lambda column: (self._falls(column), max(self._values(column))))
            if len(counts) > 1 or (len(usable) > 1 and not self._falls(best)):
                self.notes.append(
                    f"Several columns hold numbers, and {self.label(best)} was taken for the frequency. "
                    "Give --frequency-column to choose."
                )
            return self._reading(best, is_rank=False)
        if ranks:
            return self._reading(ranks[0], is_rank=True)
        if unused := [column for column in others if not headers.is_other_name(cell(self.header, column))]:
            self.notes.append(
                f"The numbers in {self.label(unused[0])} were not used. "
                "If they are frequencies, name it with --frequency-column."
            )
        return None

    def _asked(self, wanted: str | int, option: str) -> int:
        name = str(wanted).strip()
        if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= self.width:
            return int(name) - 1
        for same in (str, headers.plain_name):
            names = [same(text) for text in self.header]
            if same(name) and same(name) in names:
                return names.index(same(name))
        choices = f", or one of {listed([name for name in self.header if name])}" if self.header else ""
        raise Unreadable(
            f"has {counted(self.width, 'column')}, and none is {quoted(name)}. "
            f"Give {option} a number from 1{choices}."
        )

    def _wordiness(self, column: int) -> int:
        """How many different words the column holds; tags such as "n" and "v" repeat, and are short."""
        cells = self.cells(column)
        if column in self.numeric:
            return 0
        return sum(min(len(word), 3) for word in set(Marks.of(cells).removed(cells)) if is_wordlike(word))

    def _holds_tags(self, column: int) -> bool:
        cells = self.cells(column)
        return headers.is_other_name(cell(self.header, column) or "word") and 0 < variety(cells) < 0.1

    def _is_grid(self) -> bool:
        """Whether the table is one list, folded into columns."""
        filled = [cells for cells in map(self.cells, range(self.width)) if cells]
        if len(filled) < 2 or any(share(cells[1:] or cells, is_wordlike) < 0.8 for cells in filled):
            return False
        by_row = [text for row in self.rows for text in row if text]
        if is_alphabetical(by_row) or len(self.rows) == 1:
            return True
        return not self.header and len(filled) > 2 and min(map(variety, filled)) > 0.8

    def _reading(self, column: int, is_rank: bool) -> Familiarity:
        decimal = numbers.decimal_mark(self.cells(column))
        if doubt := numbers.doubt(self.cells(column), decimal):
            self.notes.append(doubt)
        if not is_rank:
            return Familiarity(column, decimal)
        self.notes.append(
            f"The ranks in {self.label(column)} give the order of familiarity: a word's frequency is "
            f"{_TOP_RANK:,.0f} divided by its rank. Give --frequency-column none to ignore them."
        )
        return Familiarity(column, decimal, first_rank=0 if 0 in self._values(column) else 1)

    def _values(self, column: int) -> list[float]:
        cells = self.cells(column)
        decimal = numbers.decimal_mark(cells)
        return [value for text in cells if (value := numbers.parse(text, decimal)) is not None]

    def _steps(self, column: int) -> list[float]:
        return [b - a for a, b in pairwise(self._values(column))]

    def _is_positive(self, column: int) -> bool:
        values = self._values(column)
        if sum(value < 0 for value in values) <= max(1, len(values) / 5):
            return bool(values) or column not in self.numeric
        if _NEGATIVE not in self.notes:
            self.notes.append(_NEGATIVE)
        return False

    def _falls(self, column: int) -> bool:
        steps = self._steps(column)
        return bool(steps) and sum(steps) < 0 and share(steps, lambda step: step <= 0) > 0.95

    def _counts_rows(self, column: int, word_column: int) -> bool:
        """Whether the column numbers the rows. After the words, where counts are usual, it needs more."""
        values, steps = self._values(column), self._steps(column)
        if not steps or not all(value.is_integer() for value in values):
            return False
        if share(steps, lambda step: step == 1) >= 0.8:
            return column < word_column or (len(values) >= _TREND_ROWS and values[0] <= 1)
        rising = share(steps, lambda step: step > 0) > 0.8 and min(steps) >= 0 and median(steps) <= 10
        return rising and column < word_column and len(values) >= _TREND_ROWS

    def _is_rank(self, column: int, word_column: int) -> bool:
        """Row numbers are ranks, unless they only number an alphabetical list."""
        name = cell(self.header, column)
        if headers.is_rank_name(name):
            return True
        unnamed = headers.plain_name(name) in ("", "no", "nr") and (bool(name) or not self.header)
        in_order = is_alphabetical(self.cells(word_column))
        return unnamed and self._counts_rows(column, word_column) and not in_order

    def _is_length(self, column: int, word_column: int) -> bool:
        """Whether the column gives each word's length."""
        lengths = share(self.rows, lambda row: cell(row, column) == str(len(cell(row, word_column))))
        return lengths > 0.9 and len(self.numeric) > 1

    def _may_be_count(self, column: int, word_column: int) -> bool:
        """Under a name that says nothing, only numbers that the table is sorted by are trusted."""
        if name := cell(self.header, column):
            return not headers.is_other_name(name) and self._falls(column)
        numbers_rows = self._counts_rows(column, word_column)
        return not numbers_rows or (column > word_column and len(self.numeric) == 1)
