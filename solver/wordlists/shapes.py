"""Judge what the lines of a list are when they hold several words: phrases, more words, definitions or prose."""

import re
from collections import Counter

from solver.wordlists import headers
from solver.wordlists.evidence import case_of, is_alphabetical, is_wordlike, share, variety
from solver.wordlists.marks import Marks, without_bullet
from solver.wordlists.model import Unreadable
from solver.words import quoted

SEPARATOR = re.compile(r"[\s,;|、，،]+")
GLOSS = re.compile(
    r"\s[-–—=:→>]+\s|\s*[—\t]|:\s|\s+[(\[{/<]|\s{2,}"
    r"|,?\s(?:n|v|vt|vi|a|adj|adv|prep|conj|pron|det|exclam|interj)\.(?!\w)"
)
COMMENT = re.compile(r"\s(?:#|//)\s.*")
_SENTENCE_END = re.compile(r"\w\w[.?!。？！][\"”’']?$")
_TWO_A_LINE = (
    "has two words on most lines, such as {}, which may be phrases. "
    "Give --format words to read both, or --column 1 for the first."
)
_PROSE = (
    "looks like running text, not a list. Give --format text to count all its words, "
    "or --format definitions to take the first of each line."
)


def guess_format(sample: list[str]) -> str:
    """Whether lines with several words are phrases, more words, or a word and its definition."""
    sample = [COMMENT.sub("", without_bullet(line.strip())).strip() for line in sample]
    rows = [_tokens(line) for line in sample]
    long = [row for row in rows if len(row) > 1]
    if is_run_of_words(sample):
        return "words"
    if share(sample, is_glossed) >= 0.5 and variety([row[0] for row in rows if row]) > 0.3:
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
    return [token for token in SEPARATOR.split(line) if token]


def is_run_of_words(sample: list[str]) -> bool:
    """Whether the text is nothing but different words, many to a line."""
    rows = [_tokens(line) for line in sample]
    tokens = [token for row in rows for token in row]
    tokens = Marks.of(tokens).removed(tokens)
    if len(tokens) < 1.5 * len(rows) or share(tokens, is_wordlike) < 0.9 or variety(tokens) < 0.8:
        return False
    if len(rows) == 1:
        is_header = any(map(headers.are_all_names, (rows[0], re.split(r"[\t,;|]", sample[0]))))
        return not (_SENTENCE_END.search(tokens[-1]) or is_header or _is_one_entry(sample[0]))
    if headers.word_columns(rows[0]) and headers.find_header(rows) == 0:
        return False
    gaps = {gap.strip(" ") for line in sample for gap in SEPARATOR.findall(line)}
    many = sum(len(row) for row in rows if len(row) > 2) > 0.8 * len(tokens) >= 40
    return is_alphabetical(tokens) or (many and len(gaps) == 1 and variety(tokens) > 0.97)


def _is_one_entry(line: str) -> bool:
    """Whether a line's first word is set off from the rest, as by a tab, a dash or its capitals."""
    first, *rest = _tokens(line)
    gaps = SEPARATOR.findall(line.strip())
    spaced = len(gaps) > 1 and gaps[0] != " " and gaps.count(" ") >= len(gaps) / 2 and "," not in gaps[0][:-1]
    shouted = first.isupper() and len(first) > 1 and "".join(rest[:3]).islower()
    return len(rest) < 40 and (spaced or shouted or (is_glossed(line) and not re.search(r"\t|  ", line)))


def is_glossed(line: str) -> bool:
    head, *gloss = GLOSS.split(line, 1)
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
    alike = len(rows) >= 30 or len(set(map(case_of, heads))) == 1
    return len(rows) > 2 and rare_heads and alike and variety(heads) > 0.9


def _changes_alphabet(row: list[str]) -> bool:
    """Whether a translation or a phonetic spelling follows the first word."""
    return row[0].isascii() != row[1].isascii() or (row[0].islower() and row[1].isupper())


def _is_prose(rows: list[list[str]], fewest_rows: float) -> bool:
    tokens = [token for row in rows for token in row]
    enough = len(rows) >= fewest_rows and len(tokens) >= 4 * len(rows)
    return enough and share(tokens, _SENTENCE_END.search) > 0.02 and share(tokens, is_wordlike) > 0.5
