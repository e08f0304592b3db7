"""A text as lines: a sample from all through it, and then all of it a piece at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from solver.progress import Progress, silent
from solver.wordlists import limits

_PIECE = 1 << 18
_HEAD, _WINDOW, _WINDOWS = 16_000, 800, 40
_NEWLINE = re.compile("\n")
_REMARK = re.compile(
    r"(?:#(?![\w/]+[!?]?[\t,;]\S)|//|;;|; |% |-- )(?![\t,;]|\s*\d+$)|#$|```|[-=*_~|:+\s]{3,}$"
)
_REMARK_STARTS = frozenset("#/;%-`=*_~|+")
_PADDING = (*_REMARK_STARTS, *" \t\x1f\xa0\u1680\u202f\u205f\u3000", *map(chr, range(0x2000, 0x200B)))
"""A text with none of these is bare entries, and can be split fast."""
_RULE = re.compile(r"[-=*_~]{3,}")


@dataclass(frozen=True)
class Lines:
    """The text from `start` on. Lines are trimmed of spaces; blank lines and remarks are left out."""

    text: str
    progress: Progress = silent
    start: int = 0

    @cached_property
    def sample(self) -> list[str]:
        """The first lines, then runs of lines from all through the text, since a head can mislead."""
        text, rest = self.text, self.start + _HEAD
        if len(text) <= rest + _WINDOW * _WINDOWS:
            return _content(text[self.start :])
        stride = (len(text) - rest) // _WINDOWS
        windows = [text[end - _WINDOW : end] for end in range(rest + stride, len(text) + 1, stride)]
        head = text[self.start : rest]
        whole_lines = [window.partition("\n")[2].rpartition("\n")[0] for window in windows]
        if len(head.rpartition("\n")[2]) < _HEAD / 2:
            head = head.rpartition("\n")[0]
        return _content("\n".join([head, *whole_lines]))

    def containing(self, pattern: re.Pattern[str], most: int) -> list[str]:
        """The first lines in which the pattern is found, wherever they are."""
        lines: list[str] = []
        position = self.start
        for _ in range(most):
            if not (found := pattern.search(self.text, position)):
                break
            position = self.text.find("\n", found.end()) + 1 or len(self.text)
            lines += _content(self.text[self.text.rfind("\n", 0, found.start()) + 1 : position][:_WINDOW])
        return lines

    def pieces(self, boundary: re.Pattern[str] = _NEWLINE) -> Iterator[str]:
        """The text in pieces that end at a boundary, small enough to split without much memory."""
        text, position = self.text, self.start
        while position < len(text):
            found = boundary.search(text, position + _PIECE)
            end = found.end() if found else len(text)
            if end - position > limits.MAX_LINE_LENGTH:
                limits.check_line_length(max(map(len, boundary.split(text[position:end]))))
            yield text[position:end]
            position = end
            self.progress("Reading", position, len(text))

    def batches(self) -> Iterator[list[str]]:
        return map(_content, self.pieces())

    def __iter__(self) -> Iterator[str]:
        for batch in self.batches():
            yield from batch

    def after(self, count: int) -> "Lines":
        """The lines that follow the first `count`."""
        position = self.start
        while count and position < len(self.text):
            end = self.text.find("\n", position) + 1 or len(self.text)
            count -= bool(_content(self.text[position:end]))
            position = end
        return Lines(self.text, self.progress, position)

    def title(self) -> list[str]:
        """The lines of a title or preface: prose that one blank line or a rule sets off from the list."""
        top = [line.strip() for line in self.text[self.start : self.start + _HEAD].lstrip().split("\n")[:200]]
        breaks = [index for index, line in enumerate(top[:-1]) if not line or _RULE.fullmatch(line)]
        rules = [index for index in breaks if top[index]]
        for end in [*rules[:2][::-1], *breaks[:1]]:
            title, body = _content("\n".join(top[:end])), "\n".join(top[end + 1 :]).strip().split("\n")
            set_off = len(title) < len(self.sample) / 2 or (
                len(title) == 1 and (len(body) > 1 or " " not in body[0])
            )
            if title and set_off and all(body[:10]) and _is_prose(title, underlined=end in rules):
                return title
        return []


def is_remark(line: str) -> bool:
    """Whether the line is a comment, a rule or a code fence."""
    return _REMARK.match(line) is not None


def _content(text: str) -> list[str]:
    if not any(character in text for character in _PADDING):
        return text.split()
    # Tabs stay, since one at the start of a line marks an empty cell.
    lines = [line.strip(" ") for line in text.splitlines() if line and not line.isspace()]
    return [line for line in lines if line[0] not in _REMARK_STARTS or not is_remark(line)]


def _is_prose(lines: list[str], underlined: bool) -> bool:
    if underlined and len(lines) == 1:
        return lines[0][0].isupper()
    return lines[0][0].isupper() and sum(" " in line or line[-1] == ":" for line in lines) > 0.7 * len(lines)
