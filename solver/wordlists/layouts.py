"""Work out how a plain text lays out its words, and read it that way."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from solver.wordlists import delimited, headers
from solver.wordlists.evidence import case_of, is_alphabetical, is_wordlike, share, variety
from solver.wordlists.lines import Lines, is_remark
from solver.wordlists.marks import Marks, without_bullet
from solver.wordlists.model import Batch, Reading, ReadOptions, Unreadable
from solver.wordlists.tables import read_table
from solver.words import counted, quoted

_SEPARATOR = re.compile(r"[\s,;|、，،]+")
_GLOSS = re.compile(
    r"\s[-–—=:→>]+\s|\s*[—\t]|:\s|\s+[(\[{/<]|\s{2,}"
    r"|,?\s(?:n|v|vt|vi|a|adj|adv|prep|conj|pron|det|exclam|interj)\.(?!\w)"
)
_BRACKETED = re.compile(r"\s*+\[([^\[\]]*+)\]\s*+")
_COMMENT = re.compile(r"\s+(?:#|//)\s.*")
_SENTENCE_END = re.compile(r"\w\w[.?!。？！][\"”’']?$")
_TWO_A_LINE = (
    "has two words on most lines, such as {}, which may be phrases. "
    "Give --format words to read both, or --column 1 for the first."
)
_PROSE = "looks like running text, not a list. Give --format text to take its words and count them."


def read_layout(lines: Lines, options: ReadOptions, is_spreadsheet: bool = False) -> Reading:
    """The words of a text that is a table, or some kind of list."""
    if bracketed := _BRACKETED.fullmatch(lines.text):
        lines = replace(lines, text=bracketed[1])
    forced = options.format in ("csv", "tsv")
    if options.format is None or forced:
        only = "\t" if options.format == "tsv" else ""
        table = delimited.separated_table(lines, forced, is_spreadsheet, only)
        if table and (forced or options.names_columns or not _is_run_of_words(lines.sample)):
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
    layout = options.format or _guess(lines.sample)
    if layout == "words":
        return _read_run_of_words(lines)
    if layout == "definitions":
        return _read_definitions(lines)
    if table := delimited.sparse_table(lines):
        return read_table(table, options)
    if options.format and (table := delimited.spaced_table(lines, forced=False)):
        return read_table(table, options)
    return _read_word_a_line(lines, is_spreadsheet, may_have_heading=options.format is None)


def _guess(sample: list[str]) -> str:
    """Whether lines with several words are phrases, more words, or a word and its definition."""
    sample = [_COMMENT.sub("", without_bullet(line.strip())) for line in sample]
    rows = [_tokens(line) for line in sample]
    long = [row for row in rows if len(row) > 1]
    if _is_run_of_words(sample):
        return "words"
    if share(sample, _glossed) >= 0.5 and variety([row[0] for row in rows if row]) > 0.3:
        return "definitions"
    if len(rows) - len(long) >= 0.15 * len(rows) and not (len(long) > 2 and _is_prose(long, 0.8 * len(rows))):
        return "lines"
    if _has_headwords(long):
        return "definitions"
    if _is_prose(long, 0):
        raise Unreadable(_PROSE)
    tokens = [token for row in long for token in row]
    if share(tokens, is_wordlike) < 0.7:
        return "lines"
    if share(long, lambda row: len(row) == 2) > 0.7 and len(rows) > 1:
        raise Unreadable(_TWO_A_LINE.format(quoted(" ".join(long[0]))))
    if variety(tokens) < 0.7 and len(rows) > 1:
        raise Unreadable(_PROSE)
    return "words"


def _tokens(line: str) -> list[str]:
    return [token for token in _SEPARATOR.split(line) if token]


def _is_run_of_words(sample: list[str]) -> bool:
    """Whether the text is nothing but different words, many to a line."""
    rows = [_tokens(line) for line in sample]
    tokens = [token for row in rows for token in row]
    tokens = Marks.of(tokens).removed(tokens)
    if len(tokens) < 1.5 * len(rows) or share(tokens, is_wordlike) < 0.9 or variety(tokens) < 0.8:
        return False
    if len(rows) == 1:
        return not any(map(_SENTENCE_END.search, tokens[-1:])) and not _is_lone_header(rows[0])
    if headers.word_columns(rows[0]) and headers.find_header(rows) == 0:
        return False
    gaps = {gap.strip(" ") for line in sample for gap in _SEPARATOR.findall(line)}
    many = sum(len(row) for row in rows if len(row) > 2) > 0.8 * len(tokens) >= 40
    return is_alphabetical(tokens) or (many and len(gaps) == 1 and variety(tokens) > 0.97)


def _is_lone_header(row: list[str]) -> bool:
    return len(row) < 8 and headers.find_header([row]) == 0 and bool(headers.frequency_columns(row))


def _glossed(line: str) -> bool:
    head, *gloss = _GLOSS.split(line, 1)
    return bool(gloss) and is_wordlike(head)


def _has_headwords(rows: list[list[str]]) -> bool:
    """Whether the first word of each line is of another kind than those after it."""
    heads = [row[0] for row in rows]
    if share(heads, is_wordlike) < 0.6 or variety(heads) < 0.5:
        return False
    if share(rows, lambda row: row[0].isupper() and len(row[0]) > 1 and not "".join(row).isupper()) > 0.7:
        return True
    if share(rows, _changes_alphabet) > 0.9:
        return True
    rest = [token.lower() for row in rows for token in row[1:]]
    mostly_pairs = share(rows, lambda row: len(row) == 2) > 0.7
    if mostly_pairs:
        return variety(heads) > 0.9 and (variety(rest) < 0.3 or share(rest, is_wordlike) < 0.3)
    if is_alphabetical(heads):
        return variety(rest) < 0.95 or share(rest, is_wordlike) < 0.9
    common = {token for token, count in Counter(rest).items() if count > 1}
    rare_heads = share(heads, lambda head: head.lower() in common) < share(rest, common.__contains__) / 3
    alike = len(set(map(case_of, heads if len(rows) < 30 else heads[5:30]))) == 1
    return len(rows) > 2 and rare_heads and alike and variety(heads) > 0.9


def _changes_alphabet(row: list[str]) -> bool:
    """Whether a translation or a phonetic spelling follows the first word."""
    return row[0].isascii() != row[1].isascii() or (row[0].islower() and row[1].isupper())


def _is_prose(rows: list[list[str]], fewest_rows: float) -> bool:
    tokens = [token for row in rows for token in row]
    enough = len(rows) >= fewest_rows and len(tokens) >= 4 * len(rows)
    return enough and share(tokens, _SENTENCE_END.search) > 0.02 and share(tokens, is_wordlike) > 0.5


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
    return [_COMMENT.sub("", line).strip() if " " in line else line.strip() for line in lines]


def _read_definitions(lines: Lines) -> Reading:
    sample = [without_bullet(line.strip()) for line in lines.sample]
    by_gloss = share(sample, _glossed) >= 0.5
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
    head = _GLOSS.split(line, 1)[0] if by_gloss else line.split(None, 1)[0] if line else ""
    return head.strip().rstrip(":,;") or line or "-"


def _unlike_headwords(lines: list[str], heads: list[str]) -> list[str]:
    """The lines at the top that start as a sentence does, where no headword does."""
    count = next((index for index, head in enumerate(heads) if case_of(head) != "title"), 0)
    alone = count <= 5 and len(heads) > 2 * count + 2 and "title" not in map(case_of, heads[count:])
    return lines[:count] if alone else []


def _read_run_of_words(lines: Lines) -> Reading:
    # Where commas separate the entries, a space inside one makes it a phrase.
    gaps = [gap for line in lines.sample for gap in _SEPARATOR.findall(line)]
    by_commas = share(gaps, str.strip) > 0.5
    separator = re.compile(r"[\n\t,;|、，،]+") if by_commas else _SEPARATOR

    def tokens(piece: str) -> list[str]:
        kept = "\n".join(line for line in piece.splitlines() if not is_remark(line))
        return [token for text in separator.split(kept) if (token := text.strip())]

    marks = Marks.of(tokens("\n".join(lines.sample)))
    layout = f"words separated by {'punctuation' if by_commas else 'spaces'}{marks}"
    batches = (Batch(marks.removed(tokens(piece))) for piece in lines.pieces(separator))
    return Reading("words", layout, batches, [])


def _batches(
    batches: Iterable[list[str]], entries: Callable[[list[str]], list[str]], marks: Marks
) -> Iterable[Batch]:
    return (Batch(marks.removed(entries(batch))) for batch in batches)


def _without(title: list[str], reading: Reading) -> Reading:
    if not title:
        return reading
    return replace(reading, layout=f"{reading.layout}; {counted(len(title), 'title line')} left out")
