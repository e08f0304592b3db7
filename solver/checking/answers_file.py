"""Read a file of answers to check: a ladder on each line, JSON Lines, or a table."""

import json
import re
from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from solver.messages import phrase, quoted
from solver.options.reading import FileOptions
from solver.wordlists.archives import File, unpack
from solver.wordlists.delimited import split_rows
from solver.wordlists.evidence import most, nearly_all
from solver.wordlists.files import PathOrStream, blaming, load, text_of
from solver.wordlists.headers import TITLE_ROWS, cell, named, plain_name
from solver.wordlists.model import Ambiguous, NoWords, Row, Unreadable, listed
from solver.wordlists.questions import Glimpse, settled
from solver.wordlists.workbooks import chosen_sheets

Headings = Mapping[str, list[str]]
"""For each field, the patterns of its heading, the likeliest first."""

_HEADINGS: Headings = {
    "start": ["start( ?word)?", "from"],
    "goal": ["goal( ?word)?", "(target|end)( ?word)?", "to"],
    "answer": ["answers?", r"(\w+ )*answers?", "responses?"],
}


class AnswerLine(NamedTuple):
    """An answer with the ends that were set for it, or else what is wrong with its line."""

    line: int
    answer: Any = None
    start: str | None = None
    goal: str | None = None
    others: Mapping[str, str] = {}
    """Its further cells, such as the pupil's name, by their headings."""
    error: str | None = None


def read_answers(source: PathOrStream, options: FileOptions) -> list[AnswerLine]:
    """The `column` is the heading of the answers. Raises `BadWordList` only if the whole source cannot be read."""

    def glimpse(asked: FileOptions) -> Glimpse:
        answers = dict.fromkeys(str(line.answer) for line in _answers(file, asked) if line.answer)
        if not any(character.isalpha() for answer in answers for character in answer):
            raise NoWords("has no answers.")
        return Glimpse(answers)

    with blaming(source) as name:
        file = load(source)
        return settled(name, partial(_answers, file), glimpse, options)


def _answers(file: File, options: FileOptions) -> list[AnswerLine]:
    column = "" if options.column is None else str(options.column)
    headings = {**_HEADINGS, "answer": [re.escape(plain_name(column))]} if column else _HEADINGS
    file, member = unpack(file, options.member)
    if file.is_workbook:
        tables = [[row for sheet in chosen_sheets(file, member) for row in sheet.rows()]]
        lines = [" ".join(row) for row in tables[0]]
    else:
        lines = list(text_of(file, options.encoding)[0].every_line())
        if records := _json_records(lines):
            return _of_records(records, headings)
        tables = [list(split_rows(lines, separator)) for separator in "\t;,"]
    for rows in tables:
        if (top := _header_row(rows, headings)) is not None:
            return _of_table(rows, top, headings)
    if column:
        raise NoWords(f"has no column {quoted(column)}.", phrase("Give {column} the heading of the answers."))
    return [AnswerLine(number, line) for number, line in enumerate(lines, 1) if _has_content(line)]


def _has_content(line: str) -> bool:
    return bool(line.strip(" \t,;")) and not re.match(r"\s*(#\s|//|```)", line)


def _columns(names: Row, headings: Headings) -> dict[str, int]:
    return {field: found[0] for field, patterns in headings.items() if (found := named(names, patterns))}


def _no_answers_among(names: Row, headings: Headings) -> Exception:
    """The last column is the likeliest."""
    others = [name for name in names if plain_name(name) and not _columns([name], headings)]
    cause = f"has no heading for its answers, among {listed([name for name in names if name])}."
    if headings is not _HEADINGS or not others:
        return NoWords(cause, phrase("Give {column} the heading of the answers."))
    answers = [{"column": name} for name in reversed(others)]
    return Ambiguous(cause, "Which column has them?", answers, insists=True)


def _header_row(rows: list[Row], headings: Headings) -> int | None:
    """None if the rows are ladders. Headings are words too, so one alone does not make a header of any row."""
    filled = [(index, row) for index, row in enumerate(rows) if any(row)]
    for above, (index, row) in enumerate(filled[:TITLE_ROWS]):
        columns, names = _columns(row, headings), list(map(plain_name, row))
        is_exact = bool(named(row, headings["answer"][:1])) and (sum(map(bool, row)) > 1 or not above)
        if is_exact or ("answer" in columns and len(columns) > 1) or ("start", "goal") in pairwise(names):
            return index
    return filled[0][0] if _look_like_a_table([row for _, row in filled]) else None


def _look_like_a_table(rows: list[Row]) -> bool:
    """Ladders with a word in each cell may be as even, but have no phrases."""

    def has_phrase(row: Row) -> bool:
        return any(" " in text for text in row)

    if len(rows) < 3 or sum(map(bool, rows[0])) < 2:
        return False
    return nearly_all(rows, lambda row: len(row) == len(rows[0])) and (
        has_phrase(rows[0]) or most(rows, has_phrase)
    )


def _of_table(rows: list[Row], top: int, headings: Headings) -> list[AnswerLine]:
    header = rows[top]
    if "answer" not in (columns := _columns(header, headings)):
        raise _no_answers_among(header, headings)
    others = {name: column for column, name in enumerate(header) if name and column not in columns.values()}
    last = max(column for column, name in enumerate(header) if name)

    def answer_in(number: int, row: Row) -> AnswerLine:
        # In the last column it may run on, with a word in each cell.
        answer = " ".join(row[last:]) if columns["answer"] == last else cell(row, columns["answer"])
        start, goal = (cell(row, columns[end]) if end in columns else None for end in ("start", "goal"))
        return AnswerLine(number, answer, start, goal, {name: cell(row, at) for name, at in others.items()})

    return [answer_in(number, row) for number, row in enumerate(rows, 1) if number > top + 1 and any(row)]


def _json_records(lines: list[str]) -> dict[int, Any]:
    """By their line, or their place in an array; none if the text is not JSON. A bad line has its error."""

    def parsed(text: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, RecursionError) as error:
            return error

    content = {number: line for number, line in enumerate(lines, 1) if _has_content(line)}
    whole = "\n".join(content.values())
    if re.match(r'\s*\[\s*\{\s*"', whole):
        if isinstance(array := parsed(whole), Exception):
            raise Unreadable(f"begins as JSON, but is not: {array}.")
        return dict(enumerate(array, 1))
    return {number: parsed(line) for number, line in content.items()} if re.match(r'\s*\{\s*"', whole) else {}


def _of_records(records: dict[int, Any], headings: Headings) -> list[AnswerLine]:
    names = list(
        dict.fromkeys(name for record in records.values() if isinstance(record, dict) for name in record)
    )
    keys = {field: names[column] for field, column in _columns(names, headings).items()}
    if "answer" not in keys and len(names) > len(keys):
        raise _no_answers_among(names, headings)

    def answer_in(number: int, record: Any) -> AnswerLine:
        if isinstance(record, Exception):
            return AnswerLine(number, error=f"That is not JSON: {getattr(record, 'msg', record)}.")
        if not isinstance(record, dict):
            return AnswerLine(number, error='Give an object with "start", "goal" and "answer".')
        others = {
            name: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            for name, value in record.items()
            if name not in keys.values()
        }
        return AnswerLine(number, **{field: record.get(key) for field, key in keys.items()}, others=others)

    return [answer_in(number, record) for number, record in records.items()]
