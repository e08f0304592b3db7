"""Text that a visitor has pasted, read as a file would be. Nothing of it is stored."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from solver.analysis.results import Measures, Stimuli, measures_table
from solver.dictionary import Dictionary
from solver.errors import BadInput, BadWordList
from solver.options.reading import FileOptions, ListOptions, ReadOptions
from solver.results import keys_of
from solver.solving.pairs import PairLine, read_pairs
from solver.spreadsheets import write_csv
from solver.web import limits
from solver.web.replies import UnreadableText
from solver.web.results import Taken
from solver.wordlists.read import read_list
from solver.wordlists.typed import one_item_a_line
from solver.words import Spelling, is_word

# A word processor puts these before the items that it numbers, but not before those that are typed afterwards.
_LIST_LABEL = re.compile(r"(?im)^ *(?:(?:\d+[.)]|•)\t|(?:[a-z]|[ivx]+)[.)][ \t])")
# A title that would pass for a pair, as Word Ladders does, or that has one after its colon.
_HEADING = re.compile(
    r"\s*(?=[A-Z])((?:\w{1,20} )?(?i:ladders|pairs|puzzles|words))(?: *[\r\n]|: +(?=[a-z]+[ -]+[a-z]))"
)


class _ClassListOptions(ReadOptions):
    """A lexicon's other columns are about its words. A teacher's may be more words: Words, Tricky words, Bonus."""

    trusts_headings = False


def words_in(text: str, spelling: Spelling, options: dict[str, Any]) -> Taken:
    with _as_a_file(text) as file:
        how = _ClassListOptions.for_words_alone(ListOptions(encoding="utf-8", **options))
        found = read_list(file, spelling, how)
    left_out = map(str, found.report.skipped)
    return Taken(
        words=tuple(found.frequencies), layout=f"Taken as {found.report.layout}.", left_out=tuple(left_out)
    )


def pairs_in(text: str, spelling: Spelling, options: dict[str, Any]) -> Taken:
    heading = _HEADING.match(text := one_item_a_line(text))
    text = text[heading.end() :] if heading else text
    lines = _pair_lines(text, FileOptions(column=options.get("column"), member=options.get("member")))
    good = [
        line for line in lines if is_word(spelling.normal(line.start)) and is_word(spelling.normal(line.goal))
    ]
    if not good:
        raise BadInput("The text has no pairs.", "Give two words on each line, such as: cold warm")
    typed = re.split(r"\r\n?|\n", text)
    faulty = [
        typed[line.line - 1].strip() if line.line else f"{line.start} {line.goal}"
        for line in lines
        if line not in good
    ]
    title = heading[1] if heading else None
    if not title and lines[0] not in good and faulty[0][:1].isupper():
        title = faulty.pop(0)[: limits.TEXT_LENGTH]
    pairs = tuple((line.start, line.goal) for line in good)
    return Taken(pairs=pairs, title=title, left_out=tuple(f"{line} (not a pair)" for line in faulty))


def every_pair(text: str) -> list[tuple[str, str]]:
    """Raises `BadInput` for a line that is none."""
    lines = _pair_lines(text, FileOptions())
    for line in lines:
        if line.error:
            raise BadInput(f"Line {line.line} of the pairs: {line.error}.")
    if len(lines) > limits.LISTED_WORDS:
        raise BadInput(f"There are more than {limits.LISTED_WORDS:,} pairs.", "Give fewer.")
    return [(line.start, line.goal) for line in lines]


def _pair_lines(text: str, options: FileOptions) -> list[PairLine]:
    """Such as cold-warm,head-tail, or else the text of a file of pairs."""
    inline = [entry.partition("-")[::2] for entry in re.findall(r"[^\s,;]+", text)]
    if all(start and goal[:1].isalpha() for start, goal in inline):
        return [PairLine(0, *pair) for pair in inline]
    with _as_a_file(re.sub(r"(?<=[^\s-])[-/](?=[^\s>-])", " - ", text)) as file:
        return list(read_pairs(file, replace(options, encoding="utf-8")))


def measured(dictionary: Dictionary, text: str, options: dict[str, Any]) -> Stimuli:
    with _as_a_file(text) as file:
        return dictionary.measure_file(file, encoding="utf-8", **options)


def as_csv(rows: tuple[Measures, ...], anagrams: bool) -> str:
    """As `measure --csv`, with the visitor's own columns first if they gave a table."""
    columns = [key.name for key in keys_of(Measures) if anagrams or key.name != "anagrams"]
    rows = tuple(row if len(row.kept or ()) > 1 else replace(row, kept=None) for row in rows)
    write_csv(file := io.StringIO(), *measures_table(rows, columns))
    return file.getvalue()


@contextmanager
def _as_a_file(text: str) -> Iterator[io.BytesIO]:
    unlabelled = _LIST_LABEL.sub("", text)
    file = io.BytesIO((text if "\t" in unlabelled else unlabelled).encode())  # in a table, they are a column
    file.name = "The text"
    try:
        yield file
    except BadWordList as error:
        raise UnreadableText(error) from None
