"""Tables of an experiment's trials, which mislead a reader of word lists.

Their words stand under headings such as "stimulus", and beside labels such as "word" and "nonword", so that
a row of data can look more like a header than the header does.
"""

from dataclasses import replace
from itertools import islice, takewhile

from solver.wordlists import ReadOptions
from solver.wordlists.evidence import is_wordlike, share
from solver.wordlists.headers import Row, cell, plain_name
from solver.wordlists.model import Reading, Unreadable
from solver.wordlists.numbers import is_number
from solver.wordlists.tables import Table, read_table
from solver.words import counted, quoted

_HEADINGS = (  # the likeliest first
    *("stimulus", "stimuli", "stim", "letterstring", "word", "target", "string", "item"),
    *("nonword", "pseudoword", "prime"),
)
_LABELS = ("word", "nonword", "pseudoword")


def is_heading(text: str) -> bool:
    return _name(text) in _HEADINGS


def read_trials(table: Table, options: ReadOptions) -> Reading | None:
    """None if the table has neither an experiment's headings nor its labels."""
    titles = _titles(table.sample)
    first, *rest = table.sample[titles:] or [[]]
    if not rest and len(first) < 2:
        return None
    labels = [column for column in range(len(first)) if share(_cells(rest, column), _is_label) > 0.5]
    named = _named_columns(first, rest, labels)
    if not labels and not named:
        return None
    if not named and options.column is None and not _has_words(rest, len(first), labels):
        raise Unreadable("has labels such as 'nonword', but no column of words. Name one with --column.")
    is_data = any(map(is_number, first)) or any(_is_label(first[column]) for column in labels)
    header = [] if is_data else first
    start = titles + bool(header)
    chooses = bool(header and named) and options.column is None
    body = replace(table, header=header, sample=table.sample[start:], rows=islice(table.rows, start, None))
    reading = read_table(body, replace(options, column=named[0] + 1) if chooses else options)
    if chooses and len(named) > 1:
        taken, other = (quoted(first[column]) for column in named[:2])
        reading.notes.append(f"Column {taken} was measured, and not {other}. Give --column to choose.")
    if titles:
        return replace(reading, layout=f"{reading.layout}; {counted(titles, 'title row')} left out")
    return reading


def _titles(rows: list[Row]) -> int:
    """How many rows stand above a "stimulus" heading, or else are too short or wordy to be the table's."""
    for index, row in enumerate(takewhile(lambda row: not any(map(is_number, row)), rows[:3])):
        if len(row) > 1 and "stimulus" in map(_name, row) and not any(map(_is_label, row)):
            return index
    width = max((sum(map(bool, row)) for row in rows), default=0)
    for index, row in enumerate(rows):
        filled = [text for text in row if text]
        is_title = len(filled) <= min(2, width / 2) or (len(filled) == 1 and " " in filled[0])
        if not is_title or any(map(is_heading, filled)) or (len(filled) == 1 and is_wordlike(filled[0])):
            return index
    return 0


def _named_columns(header: Row, rows: list[Row], labels: list[int]) -> list[int]:
    """The columns of words that have one of the headings, the likeliest first."""
    named = [column for column, text in enumerate(header) if is_heading(text) and column not in labels]
    wordy = [column for column in named if share(_cells(rows, column), is_number) < 0.5]
    return sorted(wordy, key=lambda column: _HEADINGS.index(_name(header[column])))


def _has_words(rows: list[Row], width: int, labels: list[int]) -> bool:
    return any(share(_cells(rows, column), is_wordlike) for column in range(width) if column not in labels)


def _cells(rows: list[Row], column: int) -> list[str]:
    return [cell(row, column) for row in rows]


def _is_label(text: str) -> bool:
    return _name(text) in _LABELS


def _name(text: str) -> str:
    name = plain_name(text).replace(" ", "")
    return name if name == "stimulus" else name.removesuffix("s")
