"""Printing: results on standard output, plain when piped; notes on standard error."""

import json
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, islice, pairwise
from typing import Any, TextIO

import typer

from solver.alphabets import SOUNDS, Alphabet, Segments
from solver.cli.progress import display, write_to_stderr
from solver.cli.wording import worded
from solver.dictionary import Dictionary
from solver.errors import BadInput, LadderWarning
from solver.graphemes import Graphemes, spoken_alphabet
from solver.results import json_data, keys_of
from solver.solving.neighbours import Outsider, other_language_note, outsider_note
from solver.sounds import slashed
from solver.spreadsheets import cell_text, tabbed_line, write_csv
from solver.words import compare, is_slashed

_MOST_ROWS_DRAWN = 5000  # Rich takes about a second for these, and shows nothing until it is done


class Styled(str):
    """A cell of our own making, whose colours a table keeps."""


def say(text: str = "", end: str = "\n") -> None:
    if sys.stdout.isatty():
        display.clear()
    sys.stdout.write(worded(text) + end)


def note(text: str, *, problem: bool = False) -> None:
    display.clear()
    text = worded(text)
    write_to_stderr(typer.style(text, fg="red" if problem else "yellow") if coloured(sys.stderr) else text)


def note_outsiders(*outsiders: Outsider | None, other_languages: bool = True) -> None:
    for outsider in filter(None, outsiders):
        note(outsider_note(outsider))
    if other_languages and (text := other_language_note(*outsiders)):
        note(text)


@contextmanager
def warnings_as_notes() -> Iterator[None]:
    """Each is shown once, and without the line of code that gave it."""
    note_once = cache(note)
    with warnings.catch_warnings(action="always", category=LadderWarning):
        warnings.showwarning = lambda message, *_: note_once(
            message.message if isinstance(message, LadderWarning) else str(message)
        )
        yield


def coloured(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say_json(value: Any) -> None:
    say(json.dumps(json_data(value, worded), ensure_ascii=False))


def say_json_or_text(value: Any, text: str, as_json: bool) -> None:
    if as_json:
        say_json(value)
    else:
        say(text)


def ladder_line(
    words: Sequence[str], dictionary: Dictionary, graphemes: Sequence[Segments] | None = None
) -> str:
    """Words with spaces between; on a terminal, arrows, and each word's new letters marked."""
    if not sys.stdout.isatty():
        return " ".join(words)
    if graphemes:
        return " → ".join(_marked_words(words, dict(zip(words, graphemes, strict=True)), Graphemes()))
    return " → ".join(with_new_letters_marked(words, dictionary))


def with_new_letters_marked(words: Sequence[str], dictionary: Dictionary) -> Iterator[str]:
    """Each word, with the letters that it gained from the one before in colour, if there is colour."""
    return _marked_words(words, dictionary.segments(words), alphabet_of(dictionary))


def _marked_words(
    words: Sequence[str], segments: Mapping[str, Segments], alphabet: Alphabet
) -> Iterator[str]:
    for before, word in pairwise([*words[:1], *words]):
        if alphabet.name == SOUNDS:
            yield with_sounds(word, segments[word], segments[before])
            continue
        new = compare(segments[before], segments[word]).new_places if coloured(sys.stdout) else ()
        runs = list(alphabet.as_written(segments[word]))
        marked = "".join(_marked(run) if place in new else run for run, place in runs)
        yield marked if "".join(run for run, _ in runs) == word else f"{word} ({marked})"


def with_sounds(word: str, sounds: Segments, before: Segments) -> Styled:
    """Such as `called /k [ɔ] l d/`. Linguists write ∅ where a sound has gone."""
    step, shown = compare(before, sounds), list(sounds)
    for place in step.new_places:
        shown[place] = _marked(shown[place])
    if step.move == "drop":
        shown.insert(step.place, _marked("∅"))
    return Styled(slashed(shown) if is_slashed(word) else f"{word} {slashed(shown)}")


def alphabet_of(dictionary: Dictionary) -> Alphabet:
    """For drawing segments. It has no stored ones to cut words by."""
    alphabet = dictionary.show().spelling.alphabet
    return spoken_alphabet(alphabet.name, {}) if alphabet.is_spoken else alphabet


def shows_sounds(dictionary: Dictionary, as_json: bool, as_csv: bool) -> bool:
    """A table on a terminal has them beside its words."""
    return sys.stdout.isatty() and not (as_json or as_csv) and alphabet_of(dictionary).is_spoken


def _marked(segment: str) -> str:
    return (
        typer.style(segment, fg="green", bold=True, underline=True)
        if coloured(sys.stdout)
        else f"[{segment}]"
    )


def report(
    value: Any, columns: Sequence[str], rows: Iterable[Sequence[Any]], as_json: bool, as_csv: bool
) -> None:
    """The value as JSON, or its rows as CSV, as a table on a terminal, or with tabs when piped."""
    if as_json and as_csv:
        raise BadInput("--json and --csv are two forms of the same output. Choose one.")
    if as_json:
        say_json(value)
    elif as_csv:
        say_csv(columns, rows)
    else:
        say_table(columns, rows)


def require_one_form(as_html: bool, as_json: bool, as_csv: bool) -> None:
    if as_json + as_csv + as_html > 1:
        raise BadInput("--json, --csv and --html are forms of the same output. Choose one.")


def table_of(kind: type, results: Iterable[Any]) -> tuple[list[str], Iterator[list[Any]]]:
    """A column for each field."""
    columns = [key.name for key in keys_of(kind)]
    return columns, ([getattr(result, column) for column in columns] for result in results)


def say_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    display.clear()
    write_csv(sys.stdout, columns, rows, worded)


def say_table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    display.clear()
    rows = iter(rows)
    cells = list(islice(rows, _MOST_ROWS_DRAWN + 1))
    if len(cells) > _MOST_ROWS_DRAWN or not sys.stdout.isatty():
        sys.stdout.writelines(tabbed_line(row, worded) for row in chain(cells, rows))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for place, column in enumerate(columns):
        numeric = any(isinstance(row[place], int | float) for row in cells)
        table.add_column(
            Text(column.replace("_", " ")), justify="right" if numeric else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(
            *(Text.from_ansi(cell) if isinstance(cell, Styled) else Text(_pretty(cell)) for cell in row)
        )
    if cells:
        Console().print(table)


def _pretty(cell: Any) -> str:
    if isinstance(cell, bool) or not isinstance(cell, int | float):
        return cell_text(cell, worded)
    return f"{cell:,}" if isinstance(cell, int) else f"{cell:,.2f}"
