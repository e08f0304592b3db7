"""Read a plain text: as a table if it makes one, or else as the kind of list that it looks like."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from solver.wordlists import delimited, headers
from solver.wordlists.evidence import case_of, is_alphabetical, share
from solver.wordlists.lines import Lines, is_remark
from solver.wordlists.marks import Marks, without_bullet
from solver.wordlists.model import Batch, Reading, ReadOptions
from solver.wordlists.shapes import COMMENT, GLOSS, SEPARATOR, guess_format, is_glossed, is_run_of_words
from solver.wordlists.tables import read_table
from solver.words import counted, quoted

_ALL_WORDS = "Every word of each line was read. If only the first is wanted, give --format definitions."
_LABEL = re.compile(r"^[^:,;]{1,40}:(?!\S)")
_BRACKETED = re.compile(r"\s*+\[([^\[\]]*+)\]\s*+")


def read_layout(lines: Lines, options: ReadOptions, is_spreadsheet: bool = False) -> Reading:
    """The words of a text that is a table, or some kind of list."""
    if bracketed := _BRACKETED.fullmatch(lines.text):
        lines = replace(lines, text=bracketed[1])
    forced = options.format in ("csv", "tsv")
    if options.format is None or forced:
        only = "\t" if options.format == "tsv" else ""
        table = delimited.separated_table(lines, forced, is_spreadsheet, only)
        if table and (forced or options.names_columns or not is_run_of_words(lines.sample)):
            return read_table(table, options)
    title = lines.title()
    reading = _read_list(lines.after(len(title)) if title else lines, options, is_spreadsheet)
    return _without(title, reading)


def _read_list(lines: Lines, options: ReadOptions, is_spreadsheet: bool) -> Reading:
    if options.format is None and (table := delimited.spaced_table(lines, forced=False)):
        return read_table(table, options)
    if options.names_columns and (
        table := delimited.sparse_table(lines) or delimited.spaced_table(lines, True)
    ):
        return read_table(table, options)
    layout = options.format or guess_format(lines.sample)
    if layout == "words":
        return _read_run_of_words(lines, guessed=options.format is None)
    if layout == "definitions":
        return _read_definitions(lines)
    if table := delimited.sparse_table(lines):
        return read_table(table, options)
    if options.format and (table := delimited.spaced_table(lines, forced=False)):
        return read_table(table, options)
    return _read_word_a_line(lines, is_spreadsheet, may_have_heading=options.format is None)


def _read_word_a_line(lines: Lines, is_spreadsheet: bool, may_have_heading: bool) -> Reading:
    sample = _entries(lines.sample)
    marks = Marks.of(sample)
    first, *rest = marks.removed(sample) or [""]
    layout, notes = f"a word a line{marks}", []
    named = first.lower() in ("word", "words") and bool(rest)
    if may_have_heading and ((named and is_spreadsheet) or headers.is_heading(first, rest)):
        lines, layout = lines.after(1), f"{layout}; the heading {quoted(first)} left out"
    elif named and is_alphabetical(rest) and rest[0].lower() < first.lower():
        notes.append(f"The first line, {quoted(first)}, was kept as a word. If it is a heading, delete it.")
    return Reading("lines", layout, _batches(lines.batches(), _entries, marks), notes)


def _entries(lines: list[str]) -> list[str]:
    joined = "".join(lines)
    if joined.split(None, 1) == [joined]:
        return lines
    return [COMMENT.sub("", line).strip() if " " in line else line.strip() for line in lines]


def _read_definitions(lines: Lines) -> Reading:
    sample = [without_bullet(line.strip()) for line in lines.sample]
    by_gloss = share(sample, is_glossed) >= 0.5
    wraps = 0 < share(lines.text[lines.start : lines.start + 20_000].split("\n"), _is_indented) < 0.9

    def heads(batch: list[str]) -> list[str]:
        return [_headword(without_bullet(line.strip()), by_gloss) for line in batch]

    title = _unlike_headwords(lines.sample, heads(lines.sample))
    lines = lines.after(len(title))
    if wraps:
        lines = replace(lines, text=re.sub(r"\n[ \t]+.*", "", lines.text[lines.start :]), start=0)
    marks = Marks.of(heads(lines.sample))
    layout = f"a word and then its definition on each line{marks}"
    return _without(title, Reading("definitions", layout, _batches(lines.batches(), heads, marks), []))


def _is_indented(line: str) -> bool:
    return line[:1] in (" ", "\t") and not line.isspace()


def _headword(line: str, by_gloss: bool) -> str:
    """The text before the mark that opens a definition, or else before the first space."""
    head = GLOSS.split(line, 1)[0] if by_gloss else line.split(None, 1)[0] if line else ""
    return head.strip().rstrip(":,;") or line or "-"


def _unlike_headwords(lines: list[str], heads: list[str]) -> list[str]:
    """The lines at the top that start as a sentence does, where the headwords are in capitals."""
    count = next((index for index, head in enumerate(heads) if case_of(head) != "title"), 0)
    return lines[:count] if count <= 10 and share(heads[count:], str.isupper) > 0.95 else []


def _read_run_of_words(lines: Lines, guessed: bool) -> Reading:
    """Many words a line, after any label such as "Five letters:". Between commas, a space makes a phrase."""
    gaps = [gap for line in lines.sample for gap in SEPARATOR.findall(line)]
    by_commas = share(gaps, str.strip) > 0.5
    separator = re.compile(r"[\n\t,;|、，،]+") if by_commas else SEPARATOR

    def tokens(piece: str) -> list[str]:
        kept = "\n".join(_LABEL.sub("", line) for line in piece.splitlines() if not is_remark(line))
        return [token for text in separator.split(kept) if (token := text.strip())]

    marks = Marks.of(tokens("\n".join(lines.sample)))
    layout = f"words separated by {'punctuation' if by_commas else 'spaces'}{marks}"
    batches = (Batch(marks.removed(tokens(piece))) for piece in lines.pieces(separator))
    doubtful = not by_commas and len(lines.sample) > 1 and not is_run_of_words(lines.sample)
    return Reading("words", layout, batches, [_ALL_WORDS] if doubtful and guessed else [])


def _batches(
    batches: Iterable[list[str]], entries: Callable[[list[str]], list[str]], marks: Marks
) -> Iterable[Batch]:
    return (Batch(marks.removed(entries(batch))) for batch in batches)


def _without(title: list[str], reading: Reading) -> Reading:
    if not title:
        return reading
    return replace(reading, layout=f"{reading.layout}; {counted(len(title), 'title line')} left out")
