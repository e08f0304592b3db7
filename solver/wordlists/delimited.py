"""Split lines into cells, and find the separator that makes a table of them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from solver.wordlists import headers
from solver.wordlists.evidence import is_wordlike, share, variety
from solver.wordlists.headers import Row
from solver.wordlists.lines import Lines
from solver.wordlists.marks import Marks, without_bullet
from solver.wordlists.numbers import is_number
from solver.wordlists.tables import Table

_NAMES = {
    "\t": "tabs",
    ";": "semicolons",
    ",": "commas",
    "|": "bars",
    ":": "colons",
    "=": "equals signs",
    "\\": "backslashes",
}
_DECLARED = re.compile(r'"?sep=(.)"?', re.IGNORECASE)
_INNER_TAB = re.compile(r"\t(?<=[^\n\t]\t)\t*[^\n\t]")
_ITEM_NUMBER = re.compile(r"^[(\[#]?(\d+)(?:[.):\]]+(?=\s|[^\W\d])| [-–](?= ))\s*")
_COUNT = re.compile(r"(?<=\s)(?:[-–—] (?=[\d.,]+$)|[(\[]([\d.,]+)[)\]]$)")
_WIDE_GAP = re.compile(r" {2,}")
_GAP = re.compile(r"[ \t]+")
_GAP_AFTER_TEXT = re.compile(r"(?<![\d \t])[ \t]+")
_GROUPED_COUNT = re.compile(r"\D+ (\d{1,3}(?: \d{3})*)")
_LONGEST_CELL = 50
"""The most lines that one quoted cell may span."""


@dataclass(frozen=True, slots=True)
class Separated:
    """Cells between separators, quoted as in CSV. A stray quote stays in its cell, and swallows nothing."""

    separator: str

    def rows(self, lines: Iterable[str]) -> Iterator[Row]:
        source = iter(lines)
        ahead: deque[str] = deque()
        while line := (ahead.popleft() if ahead else next(source, "")):
            cells = self._quoted(line, ahead, source) if '"' in line else line.split(self.separator)
            if any(row := [text.strip() for text in cells]):
                yield row

    def _quoted(self, line: str, ahead: deque[str], source: Iterator[str]) -> Row:
        """The cells of the record that starts here, taking further lines from `ahead` if it spans them."""
        if cells := self._parse(line):
            return cells
        cells = line.split(self.separator)
        if line.count('"') % 2 and not is_number(cells[-1].strip()) and not line.startswith('"'):
            ahead.extend(islice(source, _LONGEST_CELL - len(ahead)))
            end = next((count for count, later in enumerate(ahead, 1) if later.count('"') % 2), 0)
            if end and (joined := self._parse("\n".join([line, *islice(ahead, end)]))):
                for _ in range(end):
                    ahead.popleft()
                return joined
        return cells

    def _parse(self, record: str) -> Row:
        try:
            return next(csv.reader([record], delimiter=self.separator, skipinitialspace=True, strict=True))
        except csv.Error:
            return []


@dataclass(frozen=True, slots=True)
class Spaced:
    """Cells between spaces. Words beyond the usual `width` are a phrase, and stay together in one cell."""

    gap: re.Pattern[str]
    width: int = 0
    text_column: int = 0

    def rows(self, lines: Iterable[str]) -> Iterator[Row]:
        for line in lines:
            line = line.strip()
            if not line[0].isalpha():
                line = _ITEM_NUMBER.sub(r"\1  ", without_bullet(line)).strip() or line
            if line[-1] in ")]" or " -" in line or " –" in line:
                line = _COUNT.sub(r"\1", line)
            row = self.gap.split(line)
            end = self.text_column + 1 + len(row) - self.width
            if self.width and len(row) > self.width and not is_number(row[self.text_column + 1]):
                row[self.text_column : end] = [" ".join(row[self.text_column : end])]
            yield [""] * self.text_column + row if len(row) == 1 and self.width else row


def separated_table(lines: Lines, forced: bool, is_spreadsheet: bool, only: str = "") -> Table | None:
    """The table that a separator makes of most lines. Where `forced`, the best that any makes."""
    if lines.sample and (declared := _DECLARED.fullmatch(lines.sample[0].rstrip(",;"))):
        lines, only = lines.after(1), declared[1]
    merits = {separator: _merit(lines.sample, separator) for separator in only or _NAMES}
    separator = max(merits, key=merits.__getitem__)
    if not merits[separator] and not forced and not only:
        return None
    if not merits[separator] and not only:
        separator = max("\t;,", key=lambda mark: sum(mark in line for line in lines.sample))
    return _separated(lines, separator, lines.sample, is_spreadsheet)


def sparse_table(lines: Lines) -> Table | None:
    """A word a line, where only some lines go on to a number, or to anything after a tab."""
    if tabbed := [line for line in lines.containing(_INNER_TAB, 200) if "\t" in line.strip()]:
        unseen = [line for line in tabbed if line not in lines.sample]
        sample = list(Separated("\t").rows(line.strip() for line in [*lines.sample, *unseen]))
        return Table("tsv", "separated by tabs", sample, Separated("\t").rows(line.strip() for line in lines))
    for separator in ";,":
        tails = [line.partition(separator)[2].strip() for line in lines.sample if separator in line]
        if share(tails, is_number) > 0.8:
            return _separated(lines, separator, lines.sample, is_spreadsheet=False)
    return None


def spaced_table(lines: Lines, forced: bool) -> Table | None:
    """The table that spaces make, if it has a column of numbers or is `forced`."""
    aligned = share(lines.sample, _WIDE_GAP.search) > 0.95 and _is_regular(Spaced(_WIDE_GAP), lines.sample)
    gap = _WIDE_GAP if aligned else _GAP_AFTER_TEXT if _spaces_group_thousands(lines.sample) else _GAP
    rows = list(Spaced(gap).rows(lines.sample))
    wide = [row for row in rows if len(row) > 1]
    width, usual = Counter(map(len, wide)).most_common(1)[0] if wide else (1, 0)
    numeric = [
        column
        for column in headers.numeric_columns(wide)
        if share(wide, lambda row: is_number(headers.cell(row, column))) >= 0.5  # noqa: B023
    ]
    some_counted = numeric == [1] and width == 2 and usual >= max(0.9 * len(wide), len(rows) / 10)
    has_numbers = some_counted or (bool(numeric) and numeric[0] <= 3 and len(wide) >= len(rows) / 2)
    if not (has_numbers or forced or (usual > 0.9 * len(rows) and _has_header(rows, width, usual))):
        return None
    text_column = next(column for column in range(width + 1) if column not in numeric)
    joins_phrases = has_numbers and usual >= 0.6 * len(wide) and text_column < width
    spaced = Spaced(gap, width if joins_phrases else 0, text_column)
    return Table("lines", "separated by spaces", list(spaced.rows(lines.sample)), spaced.rows(lines))


def _separated(lines: Lines, separator: str, sample: list[str], is_spreadsheet: bool) -> Table:
    cells = Separated(separator)
    if separator == ":" and sample and sample[0].endswith(":"):  # the key above a YAML mapping
        lines, sample = lines.after(1), sample[1:]
    rows = list(cells.rows(sample))
    wide = any(len(row) > 1 for row in rows)
    shape = f"separated by {_NAMES.get(separator, repr(separator))}" if wide else "one column"
    name = "tsv" if separator == "\t" and wide else "csv"
    return Table(name, shape, rows, cells.rows(lines), is_spreadsheet=is_spreadsheet)


def _merit(sample: list[str], separator: str) -> float:
    """How well the separator makes a table with a column of words; 0 if it makes none."""
    if not any(separator in line for line in sample):
        return 0
    rows = list(Separated(separator).rows(sample))
    wide = [row for row in rows if len(row) > 1]
    if len(wide) < len(rows) / 2 or not any(sum(map(bool, row)) > 1 for row in wide):
        return 0
    width, usual = Counter(map(len, wide)).most_common(1)[0]
    regular = usual / len(wide)
    if _has_header(rows, width, usual):
        return 2 + regular
    columns = [
        [text for row in wide if (text := headers.cell(row, column))] for column in range(min(width, 30))
    ]
    wordy = [_holds_words(cells, len(wide)) for cells in columns]
    most_phrases = 0.75 if wordy[0] and usual > 0.9 * len(rows) else 0.5
    # Commas inside definitions also make columns, but leave the headword in a cell with more text.
    clean_start = share(columns[0], lambda text: len(text.split()) > 1) < most_phrases
    if any(wordy) and (clean_start or (regular > 0.95 and separator == "\t")):
        return 1 + regular / 10 + (separator == "\t") / 2
    return 0.5 if separator == "\t" and regular > 0.95 else 0


def _holds_words(cells: list[str], rows: int) -> bool:
    words = [text for text in Marks.of(cells).removed(cells) if is_wordlike(text)]
    return len(words) >= rows / 4 and (variety(words) > 0.02 or len(set(words)) > 5)


def _has_header(rows: list[Row], width: int, usual: int) -> bool:
    """Whether a row of names that include the words' own stands above rows of its width."""
    index = headers.find_header(rows) if usual >= 0.6 * len(rows) else None
    return index is not None and len(rows[index]) == width and bool(headers.word_columns(rows[index]))


def _spaces_group_thousands(sample: list[str]) -> bool:
    """Whether lines such as "cat 12 345" end in one number: as columns, all would have as many."""
    counts = [found[1] for line in sample if (found := _GROUPED_COUNT.fullmatch(line))]
    return len(counts) > 0.9 * len(sample) and len({count.count(" ") for count in counts}) > 1


def _is_regular(spaced: Spaced, sample: list[str]) -> bool:
    """Whether the gaps make rows of one width, and no cell holds both a number and more."""
    rows = list(spaced.rows(sample))
    mixed = share(rows, lambda row: any(" " in text and any(map(is_number, text.split())) for text in row))
    return mixed < 0.2 and Counter(map(len, rows)).most_common(1)[0][1] > 0.9 * len(rows)
