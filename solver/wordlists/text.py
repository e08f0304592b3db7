"""A text as lines: a sample to judge it by, and then all of it a piece at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from solver.forks import cached_property
from solver.messages import Progress, silent
from solver.wordlists import limits
from solver.wordlists.evidence import case_of, is_wordlike, most

_HEAD, _WINDOWS, _PIECE = 1 << 16, 16, 1 << 18
_NEWLINE = re.compile("\n")
_REMARK = re.compile(
    r"(?:#(?![\w/]+[!?]?[\t,;]\S)|//|;;|; |% |-- )(?![\t,;]|\s*\d+$)|#$|```|[-=*_~|:+\s]{3,}$"
)
_REMARK_STARTS = frozenset("#/;%-`=*_~|+")
_PADDING = (*_REMARK_STARTS, *" \t\x1f\xa0\u1680\u202f\u205f\u3000", *map(chr, range(0x2000, 0x200B)))
"""A text with none of these is bare entries, and can be split fast."""
_LABEL = re.compile(r"\w+(?: \d\d?|:? *_{3}.*)")
"""Such as "Week 3" or "Name: ____". Above bare words, it is no word with its count or its gloss."""
_TITLES = (  # above a rule, or else above a blank line; the ten lines after it have no such break
    re.compile(r"\s*+((?:.*\n){1,200}?)[-=*_~]{3,} *\n\s*+(?=(?:.+\n){10}|(?:.+\n?)++\s*\Z)"),
    re.compile(r"\s*+((?:[^\S\n]*+\S.*+\n){1,200}+)\s*\n\s*+(?=(?:.+\n){10}|(?:.+\n?)++\s*\Z)"),
)


@dataclass(frozen=True)
class Text:
    """Lines end in a bare newline. `suffix` is that of the file's name, if it has one."""

    whole: str
    suffix: str = ""
    progress: Progress = silent

    @cached_property
    def head(self) -> str:
        return self.whole[:_HEAD]

    @cached_property
    def sample(self) -> list[str]:
        """The first lines, and then some from all through the rest, since a list may change as it goes."""
        if len(self.whole) <= _HEAD:
            return _content(self.whole)
        starts = range(_HEAD // 2, len(self.whole), len(self.whole) // _WINDOWS)
        windows = (self.whole[start : start + _HEAD // 2 // _WINDOWS].partition("\n")[2] for start in starts)
        first, _, unfinished = self.head[: _HEAD // 2].rpartition("\n")
        first = f"{first}\n{unfinished}" if len(unfinished) > len(first) else first
        return _content("\n".join([first, *(window.rpartition("\n")[0] for window in windows)]))

    def pieces(self, boundary: re.Pattern[str] = _NEWLINE) -> Iterator[str]:
        """The text in pieces that end at a boundary, small enough to split without much memory."""
        text, position = self.whole, 0
        while position < len(text):
            found = boundary.search(text, position + _PIECE)
            end = found.end() if found else len(text)
            if end - position > limits.LINE_LENGTH.most:
                limits.LINE_LENGTH.check(max(map(len, boundary.split(text[position:end]))))
            yield text[position:end]
            position = end
            self.progress("Reading", position, len(text))

    def chunks(self) -> Iterator[list[str]]:
        """The lines, trimmed of spaces, less those that are blank or remarks."""
        return map(_content, self.pieces())

    def lines(self) -> Iterator[str]:
        return chain.from_iterable(self.chunks())

    def every_line(self) -> Iterator[str]:
        return chain.from_iterable(piece.removesuffix("\n").split("\n") for piece in self.pieces())

    def after(self, lines: list[str]) -> "Text":
        """What follows these first lines of the sample."""
        position = 0
        for line in lines:
            found = re.compile(rf"(?m)^[^\S\n]*+{re.escape(line.strip())}.*").search(self.whole, position)
            position = found.end() if found else position
        return replace(self, whole=self.whole[position:]) if position else self

    @cached_property
    def title(self) -> list[str]:
        """The lines of a title: a label, or prose that a rule or one blank line sets off from a longer list."""
        for pattern in _TITLES:
            lines = _content(found[1]) if (found := pattern.match(self.head)) else []
            if lines and lines[0][0].isupper() and len(lines) <= len(self.sample) / 2:
                is_underlined = pattern is _TITLES[0] and len(lines) == 1
                below = set(map(_shape, self.sample[len(lines) :][:10]))
                is_prose = most(lines, lambda line: " " in line or line.endswith(":"))
                is_data = len(lines) > 1 and below.issuperset(map(_shape, lines))
                if is_underlined or (is_prose and not is_data):
                    return lines
        first, *rest = self.sample or [""]
        is_label = rest and _LABEL.fullmatch(first) and first[0].isupper() and all(map(is_wordlike, rest))
        return [first] if is_label else []

    @cached_property
    def body(self) -> "Text":
        return self.after(self.title)


def is_remark(line: str) -> bool:
    """Whether the line is a comment, a rule or a code fence."""
    return line[:1] in _REMARK_STARTS and _REMARK.match(line) is not None


def _shape(line: str) -> tuple[str, bool, bool]:
    return case_of(line.split()[0]), " " in line, line[-1].isdigit()


def _content(text: str) -> list[str]:
    if not any(character in text for character in _PADDING):
        return text.split()
    # Tabs stay, since one at the start of a line marks an empty cell.
    lines = (line.strip(" ") for line in text.splitlines() if line and not line.isspace())
    return [line for line in lines if not is_remark(line)]
