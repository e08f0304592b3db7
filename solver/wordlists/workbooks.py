"""Read the sheet of an Excel or OpenDocument workbook that holds the words."""

import io
import re
import zipfile
import zlib
from dataclasses import replace

from solver.wordlists import limits
from solver.wordlists.containers import Payload, listed
from solver.wordlists.evidence import is_wordlike
from solver.wordlists.headers import Row
from solver.wordlists.model import Reading, ReadOptions, Unreadable
from solver.wordlists.tables import Table, as_cell, read_table, spread
from solver.words import quoted

_LAST_CELL = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')
_RIVAL = 0.25
"""A sheet with this share of the fullest one's words might as well be the list."""


def read_workbook(payload: Payload, options: ReadOptions) -> Reading:
    """The words of the sheet that `member` names, or else of the one sheet that is a list."""
    sheets = _sheets(payload)
    name = _chosen_sheet(sheets, options.member)
    rows = sheets[name]
    reading = read_table(Table("xlsx", "a sheet", spread(rows), rows, is_spreadsheet=True), options)
    if not options.member and (others := [other for other in sheets if other != name and sheets[other]]):
        reading.notes.append(f"Only the sheet {quoted(name)} was read. Use --member for {listed(others)}.")
    return replace(reading, member=name)


def sheet_rows(payload: Payload, member: str | None = None) -> list[Row]:
    sheets = _sheets(payload)
    return sheets[_chosen_sheet(sheets, member)]


def _chosen_sheet(sheets: dict[str, list[Row]], member: str | None) -> str:
    return _named_sheet(sheets, member) if member else _fullest_sheet(sheets)


def _sheets(payload: Payload) -> dict[str, list[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if payload.containers[-1] == "xlsx":
            _check_extents(payload.data)
        with CalamineWorkbook.from_filelike(io.BytesIO(payload.data)) as book:
            sheets = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):
        sheets = {}
    if not sheets:
        raise Unreadable("is damaged, has a password or is not a workbook. Save it again as xlsx or CSV.")
    return {
        name: [cells for row in rows if any(cells := list(map(as_cell, row)))]
        for name, rows in sheets.items()
    }


def _check_extents(data: bytes) -> None:
    """A sheet is loaded as a full rectangle, so one stray cell far away could fill memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            with archive.open(name) as part:
                if last := _LAST_CELL.search(part.read(4096)):
                    columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last[1])))
                    limits.check_cells(columns * int(last[2]))


def _named_sheet(sheets: dict[str, list[Row]], member: str) -> str:
    for name in sheets:
        if name.strip().lower() == member.strip().lower():
            return name
    if member in map(str, range(1, len(sheets) + 1)):
        return list(sheets)[int(member) - 1]
    raise Unreadable(f"has no sheet called {quoted(member)}. Give --member one of {listed(sheets)}.")


def _fullest_sheet(sheets: dict[str, list[Row]]) -> str:
    words = {
        name: len({text for row in rows for text in row if is_wordlike(text)})
        for name, rows in sheets.items()
    }
    fullest = max(words, key=words.__getitem__)
    rivals = [
        name for name in sheets if words[name] >= max(_RIVAL * words[fullest], min(words[fullest], 5), 1)
    ]
    if len(rivals) > 1:
        raise Unreadable(f"has words on several sheets: {listed(rivals)}. Choose one with --member.")
    return fullest
