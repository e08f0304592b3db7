"""Rows as CSV or with tabs between, in which a user's text stays text when a spreadsheet opens them."""

import csv
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TextIO

from solver.messages import Message
from solver.results import json_data

Wording = Callable[[Message], str]

_SIGN = re.compile("[-=+@－＝＋＠]")
# A spreadsheet that expects another separator cuts a cell there, and takes no notice of our quotes.
_PARTS_OF_CSV, _PARTS_OF_TABBED = re.compile(r"[^;\t\r\n]+"), re.compile("[^;,]+")
_NUMBER = re.compile(r"[-+]\d*[.,]?\d+([eE][-+]?\d+)?")


def write_csv(
    file: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]], worded: Wording = str
) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_guarded(column, _PARTS_OF_CSV) for column in columns)
    writer.writerows([_guarded(cell_text(cell, worded), _PARTS_OF_CSV) for cell in row] for row in rows)


def tabbed_line(row: Sequence[Any], worded: Wording) -> str:
    cells = (re.sub(r"[\t\r\n]", " ", cell_text(cell, worded)) for cell in row)
    return "\t".join(_guarded(cell, _PARTS_OF_TABBED) for cell in cells) + "\n"


def cell_text(cell: Any, worded: Wording) -> str:
    if type(cell) is int:  # as most cells of a large table are
        return str(cell)
    value = json_data(cell, worded)
    return "" if value is None else " ".join(map(str, value)) if isinstance(value, list) else str(value)


def beside_kept(kept: Mapping[str, str], ours: Mapping[str, Any]) -> dict[str, Any]:
    """A file's cells keep their headings, so a column of ours that has the same name takes a prefix."""
    row: dict[str, Any] = dict(kept)
    for name, value in ours.items():
        while name in row:
            name = f"ladder_{name}"
        row[name] = value
    return row


def _guarded(text: str, parts: re.Pattern[str]) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if not _SIGN.search(text):
        return text
    return parts.sub(lambda part: f"'{part[0]}" if _is_formula(part[0].lstrip(' "')) else part[0], text)


def _is_formula(text: str) -> bool:
    return bool(_SIGN.match(text) and text[1:].strip() and not _NUMBER.fullmatch(text))
