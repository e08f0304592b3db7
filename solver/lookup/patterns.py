"""Crossword patterns: letters, `_` or `?` for one unknown letter, and `*` for any run of them."""

import re
from collections.abc import Iterable
from itertools import filterfalse, pairwise
from typing import NamedTuple

from solver.alphabets import JAMO, MASK
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.lookup.options import MatchOptions
from solver.messages import quoted
from solver.solving.filters import allowed_words
from solver.sounds import BLANK
from solver.words import MAX_LETTERS, Spelling, accented_forms, is_letter, is_slashed, unaccented

RUN = "*"


class Match(NamedTuple):
    word: str


def match(snapshot: Snapshot, text: str, options: MatchOptions) -> tuple[Match, ...]:
    if snapshot.is_spoken and isinstance(text, str) and is_slashed(text.strip()):
        fitting = _sounding(snapshot, text.strip()[1:-1])
    else:
        fitting = _matching(snapshot, _parse_pattern(text, snapshot.spelling), options)
    allowed = sorted(filter(allowed_words(snapshot, family=options.family), fitting))
    return tuple(map(Match, allowed[: options.limit or None]))


def _sounding(snapshot: Snapshot, pattern: str) -> Iterable[str]:
    spaced = "".join(
        {RUN: "(.* )?", BLANK: "[^ ]+ "}.get(part, f"{re.escape(part)} ")
        for part in snapshot.sounds.typed_among(re.sub(r"\*[\s*]*", RUN, pattern), RUN)
    )
    words: str = snapshot.query("cut_words_fitting", regex=f"^{spaced}$")[0][0]
    return words.split()


def _matching(snapshot: Snapshot, pattern: str, options: MatchOptions) -> Iterable[str]:
    """By spelling. A dictionary of sounds has neither keys nor letters for that, and goes by characters."""
    letters, forms = snapshot.spelling.alphabet.cut(pattern), accented_forms if options.any_accent else str
    # Jamo may be typed loose, and are then not the characters of the word.
    if RUN not in pattern and MASK not in pattern and snapshot.spelling.alphabet.name != JAMO:
        rows = snapshot.query(
            "words_with_characters_from", places=" ".join(map(forms, pattern)), length=len(pattern)
        )
        return [word for (word,) in rows]
    is_key = RUN not in pattern and pattern.count(MASK) == letters.count(MASK) == 1
    if is_key and not (options.any_accent or snapshot.is_spoken):
        return [word for _, word in snapshot.query("words_with_keys", keys="".join(letters))]

    def regex(text: str, one: str) -> str:
        return "".join({RUN: ".*", MASK: one}.get(character, f"[{forms(character)}]") for character in text)

    # A mark after a wildcard is part of its letter, so _ा is any letter that ends so. With any accent, d z may be dž.
    joinable = set(map(unaccented, snapshot.spelling.alphabet.digraphs)) if options.any_accent else set()
    spaced = "".join(
        "(.* )?"
        if letter == RUN
        else regex(letter, "[^ ]+") + (" ?" if following and letter + following in joinable else " ")
        for letter, following in pairwise([*letters, ""])
    )
    if options.any_accent:
        ((text,),) = snapshot.query("words_fitting", regex=f"^{regex(pattern, '.')}$")
    else:
        ((text,),) = snapshot.query("words_like", like=pattern.replace(RUN, "%"))
    by_characters: list[str] = text.split()
    if snapshot.is_spoken:
        return by_characters
    ((cut,),) = snapshot.query("cut_words_fitting", regex=f"^{spaced}$")
    return [
        *cut.split(),
        *filterfalse(snapshot.spelling.alphabet.cuts(by_characters).__contains__, by_characters),
    ]


def _parse_pattern(text: str, spelling: Spelling) -> str:
    """The pattern in letters, `MASK` and `RUN` alone."""
    pattern = re.sub(r"\*+", RUN, spelling.normal(text).replace("?", MASK))
    if is_slashed(pattern):
        spelling.word(text)  # which says that it needs a dictionary of sounds
    advice = "Use letters, _ or ? for one unknown letter, and * for any run of them."
    if not pattern:
        raise BadInput(f"The pattern is empty. {advice}")
    if len(pattern.replace(RUN, "")) > MAX_LETTERS:
        raise BadInput(
            f"{quoted(text)} is longer than a word can be.", f"Give at most {MAX_LETTERS} letters."
        )
    for character in pattern:
        if character not in (MASK, RUN) and not is_letter(character):
            raise BadInput(f"{quoted(character)} cannot be in a pattern. {advice}")
    return pattern
