"""Count the words of running text or of a saved web page."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from html.parser import HTMLParser

from solver.wordlists import limits
from solver.wordlists.lines import Lines
from solver.wordlists.model import Batch, Reading
from solver.words import is_letter

_MARKUP = re.compile(r"\s*<(?:!doctype|\?xml|!--|[a-z][\w:-]*(?:\s[^<>]*)?>)", re.IGNORECASE)
_ADDRESS = re.compile(r"://|www\.|\w@\w")
_SPACE = re.compile(r"\s")
_JOINERS = "'’-\u200c\ufffd"
_HIDDEN = frozenset(("script", "style", "template", "noscript", "svg", "title"))
_INLINE = frozenset(("a", "b", "i", "u", "em", "strong", "span", "font", "mark", "small", "big", "wbr"))


def is_markup(text: str) -> bool:
    """Whether the text is HTML or XML. A list that only begins with a token such as <unk> is not."""
    head = text[:100_000]
    closed = re.search(r"(?i)<!doctype html|<html|<br ?/?>|/>|</(?!s>)[a-z]", head)
    return bool(_MARKUP.match(head) and closed)


def read_prose(lines: Lines) -> Reading:
    """Every spelling in the text, with how often it occurs."""
    layout = "running text"
    if is_markup(lines.text):
        lines, layout = replace(lines, text=_visible_text(lines.text)), "the visible text of a page"
    return Reading("text", f"{layout}; a word's frequency is how often it occurs", _counts(lines), [])


def _counts(lines: Lines) -> Iterator[Batch]:
    runs: Counter[str] = Counter()
    for piece in lines.pieces(_SPACE):
        runs.update(piece.replace("\xad", "").split())
        limits.check_words(len(runs))
    counts: Counter[str] = Counter()
    for run, count in runs.items():
        for token in _tokens(run):
            counts[token] += count
    yield Batch(list(counts), list(map(float, counts.values())))


def _tokens(run: str) -> list[str]:
    """The words in a run without spaces. "don't" stays whole, and so gives no "don" and "t"."""
    if run.isalpha() or _ADDRESS.search(run):
        return [run]
    spaced = "".join(
        c if is_letter(c) or c.isdigit() or c in _JOINERS else " " for c in run.replace("--", " ")
    )
    return [token for part in spaced.split() if (token := part.strip("'’-"))]


class _Page(HTMLParser):
    """Collects the text that a browser would show."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden_by: str | None = None
        self._just_closed = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # Markup inside a word does not split it, but links or spans set side by side are separate words.
        if tag not in _INLINE or (self._just_closed and tag in ("a", "span")):
            self.parts.append(" ")
        if tag in _HIDDEN and not self._hidden_by:
            self._hidden_by = tag

    def handle_endtag(self, tag: str) -> None:
        self._just_closed = True
        if tag not in _INLINE:
            self.parts.append(" ")
        if tag == self._hidden_by:
            self._hidden_by = None

    def handle_data(self, data: str) -> None:
        self._just_closed = False
        if not self._hidden_by:
            self.parts.append(data)


def _visible_text(markup: str) -> str:
    page = _Page()
    page.feed(re.sub(r"<!\[(?:CDATA\[)?|\]\]>", " ", markup))
    page.close()
    return "".join(page.parts)
