"""Crossword patterns: letters, `_` or `?` for one unknown letter, and `*` for any run of them."""

import re
from typing import NamedTuple

from solver.errors import BadInput
from solver.words import MASK, MAX_LETTERS, Spelling, is_letter, quoted

RUN = "*"


class Match(NamedTuple):
    word: str


def parse_pattern(text: str, spelling: Spelling) -> str:
    """The pattern in letters, `MASK` and `RUN` alone."""
    pattern = re.sub(r"\*+", RUN, spelling.normal(text).replace("?", MASK))
    advice = "Use letters, _ or ? for one unknown letter, and * for any run of them."
    if not pattern:
        raise BadInput(f"The pattern is empty. {advice}")
    if len(pattern.replace(RUN, "")) > MAX_LETTERS:
        raise BadInput(f"{quoted(text)} is longer than a word can be. Give at most {MAX_LETTERS} letters.")
    for character in pattern:
        if character not in (MASK, RUN) and not is_letter(character):
            raise BadInput(f"{quoted(character)} cannot be in a pattern. {advice}")
    return pattern
