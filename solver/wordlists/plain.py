"""Plain lists: a word a line, a word and its definition, or many words a line."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import filterfalse

from solver.messages import counted, quoted
from solver.options.reading import ReadOptions
from solver.wordlists import headers, numbers
from solver.wordlists.evidence import (
    A_FEW,
    MOST,
    NEARLY_ALL,
    case_of,
    is_alphabetical,
    is_wordlike,
    most,
    nearly_all,
    share,
    variety,
)
from solver.wordlists.marks import Marks, before_gloss, unmarked, without_bullet
from solver.wordlists.model import Ambiguous, Answer, Chunk, Reading, Row
from solver.wordlists.text import Text, is_remark
from solver.words import SLASHED

_SEPARATOR = re.compile(r"[\s,;|、，،]+")
_PUNCTUATION = re.compile(r"[\n\t,;|、，،]+")
_LABEL = re.compile(r"^[^:,;]{1,40}:(?!\S)")
_SURE_LABEL = re.compile(r"^(?![a-z])[^:,; ]+ [^:,;]{1,30}:(?!\S)")
"""Unlike "Week 1:", a label of one word may be the word that its line defines."""
_ITEM_NUMBER = re.compile(r"(?<!\S)\d+[.)]\s+")
_COMMENT = re.compile(r"\s(?:#|//)\s.*")
_AFTER_WORD = re.compile(r"\t|[;,](?= *\d[\d.,]*$)")
_WRAPPED = re.compile(r"\n(?:  |\t)[ \t]*\S.*")
_NO_MARKS = Marks()
_SENTENCE_END = re.compile(r"\w\w[.?!。？！][\"”’']?$")


def is_run_of_words(text: Text) -> bool:
    """Whether it is nothing but different words, many to a line or else all in order."""
    if not _SEPARATOR.search("".join(filterfalse(SLASHED.fullmatch, text.body.sample))):
        return False
    labelled = set(filter(_SURE_LABEL.match, text.body.sample))
    sample = [_unlabelled(line, _SURE_LABEL).strip() for line in text.body.sample]
    sample = [line for line in sample if _tokens(line)]
    rows = list(map(_tokens, sample))
    tokens = unmarked([token for row in rows for token in row])
    if len(tokens) < 1.5 * len(rows) or not nearly_all(tokens, is_wordlike):
        return False
    if variety(tokens) < NEARLY_ALL and (len(rows) > 1 or _is_spaced(sample)):
        return False
    if len(rows) == 1:
        is_header = headers.find_header([_PUNCTUATION.split(sample[0])]) == 0
        return not (is_header or _SENTENCE_END.search(tokens[-1]) or _is_one_entry(sample[0]))
    if (header := headers.find_header(rows)) is not None and len(rows[header]) >= len(rows[-2]):
        return False
    gaps = {gap.strip(" ") for line in sample for gap in _SEPARATOR.findall(line)}
    least = 3 if gaps == {""} else 5  # fewer cells may be a glossary's
    are_many = len(gaps) == 1 and most(rows, lambda row: len(row) >= least and not _is_set_off(row))
    return are_many or is_alphabetical(tokens) or most(text.body.sample, labelled.__contains__)


def read_run_of_words(text: Text, options: ReadOptions) -> Reading:
    """Many words a line, after any label such as "Five letters:". Between commas, a space makes a phrase."""
    separator = _SEPARATOR if _is_spaced(text.body.sample) else _PUNCTUATION
    first, *rest = text.body.sample or [""]
    is_named = first.lower() in ("word", "words")
    stands_out = is_named or not any(case_of(line) == case_of(first) for line in rest)
    heading = [first] if rest[1:] and stands_out and len(_tokens(first)) < len(_tokens(rest[0])) else []
    title, body = text.title + heading, text.body.after(heading)

    def tokens(piece: str) -> list[str]:
        kept = "\n".join(_unlabelled(line, _LABEL) for line in piece.splitlines() if not is_remark(line))
        return [token for part in separator.split(kept) if (token := part.strip())]

    marks = Marks.of(tokens("\n".join(body.sample)))
    layout = f"words separated by {'spaces' if separator is _SEPARATOR else 'punctuation'}{marks}"
    chunks = (Chunk(marks.removed(tokens(piece))) for piece in body.pieces(separator))
    return Reading("words", layout + _left_out(title), chunks, headings=heading * is_named)


def read_unknown(text: Text, options: ReadOptions) -> Reading:
    """A text that has no format's signature. Lines of several words are definitions, or else entries to ask about."""
    first, *rest = text.body.sample or [""]
    may_be_heading = not options.trusts_headings and rest and first.lower() in ("word", "words")
    if may_be_heading and not headers.is_heading(first, rest, is_sheet=False):
        answers: list[Answer] = [{"column": first}, {"format": "lines"}]
        raise Ambiguous(f"begins with {quoted(first)}.", "Is that its heading, or one of the words?", answers)
    entries = [entry for entry in _entries(text.body.sample) if " " in entry or is_wordlike(entry)]
    several = [row for entry in entries if " " in entry and len(row := _tokens(entry)) > 1]
    is_marked = most(text.body.sample, _is_marked)
    has_spellings = (
        is_marked
        and len(several) >= NEARLY_ALL * len(entries)
        and variety([row[0] for row in several]) >= NEARLY_ALL
    )
    return _read_heads(text, first_word=has_spellings or _are_definitions(several, len(entries)))


def read_definitions(text: Text, options: ReadOptions) -> Reading:
    """Where marks open the definitions, "ice cream - a dessert" defines no "ice"."""
    entries = _entries(text.body.sample)
    several = [row for entry in entries if len(row := _tokens(entry)) > 1]
    are_marked = most(text.body.sample, _is_marked) and not _are_definitions(several, len(entries))
    return _read_heads(text, first_word=not are_marked, may_ask=False)


def read_lines(text: Text, options: ReadOptions) -> Reading:
    """Each line as it stands."""
    marks = Marks.of([line.strip() for line in text.body.sample])
    chunks = (_batch(lines, lambda line: _COMMENT.sub("", line), marks) for lines in text.body.chunks())
    return Reading("lines", f"a word a line{marks}{_left_out(text.title)}", chunks)


def _read_heads(text: Text, first_word: bool, may_ask: bool = True) -> Reading:
    """What begins each line: up to the mark that opens a definition, or only its first word."""
    left_out, text = _left_out(text.title), text.body
    are_defined = first_word or most(text.sample, _is_marked)
    if are_defined and 0 < len(_WRAPPED.findall(text.head)) < NEARLY_ALL * text.head.strip().count("\n"):
        text = replace(text, whole=_WRAPPED.sub("", text.whole))
        left_out += "; indented lines left out"
    has_bullets = share(text.sample, lambda line: without_bullet(line.strip()) != line.strip()) > A_FEW
    in_capitals = most(text.sample, lambda line: line.split()[0].isupper())

    def head(line: str) -> str:
        entry = before_gloss(without_bullet(line) if has_bullets else line)
        first = next(iter(_tokens(entry)), entry).rstrip(":") if " " in entry else entry
        if in_capitals:  # where "CAT a pet" shows itself, however few such lines there are
            return first if first.isupper() and (first_word or not entry.isupper()) else entry
        return first if first_word else entry

    marks = Marks.of(_batch(text.sample, head).texts)
    layout = f"{'a word and then its definition on each line' if are_defined else 'a word a line'}{marks}"
    first, *rest = _batch(text.sample, head, marks).texts or [""]
    if may_ask and most(text.sample, lambda line: " " in line) and variety([first, *rest]) < 0.2:
        answers: list[Answer] = [
            {"column": 2},
            *({"format": name} for name in ("words", "definitions", "text")),
        ]
        cause = f"has lines that begin alike, such as {quoted(text.sample[-1])}."
        raise Ambiguous(cause, "Which of their words are wanted?", answers, insists=True)
    headings = []
    if " " not in "".join(text.sample[:1]).strip() and headers.is_heading(
        first, rest, is_sheet=text.suffix == ".csv"
    ):
        text, left_out = text.after(text.sample[:1]), f"{left_out}; the heading {quoted(first)} left out"
        headings = [first]
    chunks = (_batch(lines, head, marks) for lines in text.chunks())
    return Reading("definitions" if are_defined else "lines", layout + left_out, chunks, headings=headings)


def _batch(lines: list[str], head: Callable[[str], str], marks: Marks = _NO_MARKS) -> Chunk:
    """However few lines go on to a number, after a tab or a comma, it is their word's frequency."""
    joined = "".join(lines)
    if joined.split(None, 1) == [joined] and ";" not in joined and "," not in joined:
        return Chunk(marks.removed(lines))
    rows = [[part.strip() for part in _AFTER_WORD.split(line.strip(), 1)] for line in lines]
    texts = [head(row[0]) or row[0] or row[-1] for row in rows]
    counts = [
        numbers.parse(row[-1].split("\t")[-1]) if row[1:] and " " not in row[0] else None for row in rows
    ]
    return Chunk(marks.removed(texts), [None if count is None or count < 0 else count for count in counts])


def _entries(lines: list[str]) -> list[str]:
    return [before_gloss(without_bullet(line.strip())) if " " in line else line for line in lines]


def _are_definitions(several: list[Row], entries: int) -> bool:
    """Whether lines of several words are each a word and what it means, and not phrases, prose or more words."""
    if len(several) <= A_FEW * entries or not most(several, lambda row: is_wordlike(row[0])):
        return False
    heads, rest = [row[0].lower() for row in several], [token.lower() for row in several for token in row[1:]]
    are_all = len(several) >= NEARLY_ALL * entries
    if (
        are_all
        and most(several, lambda row: row[0].isupper() and len(row[0]) > 1)
        and any(row[2:] for row in several)
    ):
        return share(several, _is_set_off) > A_FEW  # and the rest, such as "CATS CAT", refer to those
    if most(several, lambda row: len(row) == 2):  # "cat noun", but not "spoon lepel" or "der Igel"
        return (
            are_all and variety(heads) >= NEARLY_ALL and (variety(rest) < MOST or not most(rest, is_wordlike))
        )
    if len(several) > MOST * entries and most(several, _is_set_off):
        return True
    if len(several) < 2 or not (are_all or most(several, lambda row: len(row) > 3)):
        return False
    if is_alphabetical(heads) and variety(heads) > MOST:
        return True
    # The words of definitions recur, as "a" and "of" do; headwords seldom. In prose, sentences cross lines.
    common = {token for token, count in Counter(heads + rest).items() if count > 1}
    inner_stops = sum(bool(_SENTENCE_END.search(token)) for row in several for token in row[:-1])
    are_sentences = inner_stops > sum(bool(_SENTENCE_END.search(row[-1])) for row in several)
    return not are_sentences and share(heads, common.__contains__) < share(rest, common.__contains__) * MOST


def _is_set_off(row: Row) -> bool:
    """Whether capitals or another alphabet set the first word off: "CAT a pet", "cat K AE1 T", "cat кошка"."""
    if len(row) < 2:
        return False
    first, rest = row[0], "".join(row[1:])
    shouted = first.isupper() and len(first) > 1 and not rest.isupper()
    return shouted or (first.islower() and rest.isupper()) or (first[0] < "\u0250") != (row[1][0] < "\u0250")


def _is_one_entry(line: str) -> bool:
    """Whether a lone line is a word and its definition."""
    is_tabbed = line.count("\t") == 1 and " " in line
    return is_tabbed or _is_set_off(_tokens(line)) or (_is_marked(line) and not re.search(r"\t|  ", line))


def _unlabelled(line: str, label: re.Pattern[str]) -> str:
    """Without the label, and without the numbers of words that stand in numbered columns."""
    bare, count = _ITEM_NUMBER.subn("", line) if "." in line or ")" in line else (line, 0)
    return label.sub("", bare if count > 1 else line)


def _is_spaced(lines: list[str]) -> bool:
    return not most([gap for line in lines for gap in _SEPARATOR.findall(line)], str.strip)


def _is_marked(line: str) -> bool:
    return " " in line and before_gloss(entry := _COMMENT.sub("", without_bullet(line.strip()))) != entry


def _tokens(line: str) -> Row:
    return [line] if SLASHED.fullmatch(line) else [token for token in _SEPARATOR.split(line) if token]


def _left_out(title: list[str]) -> str:
    return f"; {counted(len(title), 'title line')} left out" if title else ""
