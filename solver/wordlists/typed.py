"""What people type in a short list, and a reader would take for a table or a gloss, made plain."""

import re
from dataclasses import replace

from solver.wordlists.evidence import most
from solver.wordlists.headers import is_unwanted
from solver.wordlists.text import Text

_WORD = r"[^\W\d_]++(?:['’-][^\W\d_]++)*+"
_NUMBERED_LINE = re.compile(r"(?m)^ *\d+[.)][ \t]+(.*)")
_NEXT_NUMBER = re.compile(r"(?<! )(?: *+\t|  ++)(?=\d+[.)]\s+[^\W\d])")
# With one comma it may be a word and its gloss, unless it ends the text.
_SENTENCE = re.compile(
    rf"(?m)^((?:[^:,\n]{{1,40}}: )?{_WORD}(?:(?:, {_WORD}){{2,}}?|, {_WORD}(?=,? \S+ \S+\s*\Z)))"
    rf"(?:,? (?:and|&)( {_WORD})\.?|\.)$"
)
_MORE_WORDS = re.compile(
    rf"(?im)^((?:\w+ )?(?:words|spellings)|\w+ word|challenge|bonus): +({_WORD}(?:, *{_WORD})*+)$"
)


def made_plain(text: Text) -> Text:
    if len(text.whole) > len(text.head):
        return text  # nobody typed that
    whole = _SENTENCE.sub(lambda line: ",".join(filter(None, line.groups())), one_item_a_line(text.whole))
    if most(text.sample, str.isalpha):
        whole = _MORE_WORDS.sub(_as_lines, whole)
    return text if whole == text.whole else replace(text, whole=whole)


def one_item_a_line(text: str) -> str:
    """A numbered list may stand in columns. Its numbers then go, since out of order they would pass for counts."""
    split = _NUMBERED_LINE.sub(lambda line: _NEXT_NUMBER.sub("\n", line[0]), text)
    return text if split == text else _NUMBERED_LINE.sub(r"\1", split)


def _as_lines(line: re.Match[str]) -> str:
    """Such as "Challenge words: log, leg" below a word a line."""
    return line[0] if is_unwanted(line[1]) else re.sub(", *", "\n", line[2])
