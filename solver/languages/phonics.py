"""English graphemes as schools teach them: the sound of each, the order, and how a teacher names them."""

import re
from collections.abc import Iterable, Set
from functools import cache
from typing import NamedTuple

from solver.errors import BadInput
from solver.graphemes import AS_IN, SPLIT, letters_of
from solver.languages.packs import ENGLISH_PHONICS
from solver.messages import Call, Mention, phrase
from solver.words import Words, quoted

LAST_STAGE = 12
_LONGEST = 4

_OTHER_NAMES = {"q": "qu", "nk": "n:ink"}
_EXAMPLE = re.compile(r"\s*(?:\((?:as in )?\s*(\w+)\s*\)|(?::| as in )\s*(\w+))")
_SPLIT = re.compile(r"\b([aeiou])[-–—_.]+e\b")


class Grapheme(NamedTuple):
    grapheme: str
    """Its letters, and for a later sound of them a word that has it, as in oo:book."""
    stage: int
    sound: str
    """In IPA, with spaces between."""
    examples: Words


@cache
def chart() -> dict[str, Grapheme]:
    return {
        name: Grapheme(name, int(stage), sound, tuple(examples.split()))
        for name, stage, sound, examples in ENGLISH_PHONICS.table("graphemes")
    }


def taught_by(stage: int | None) -> tuple[Grapheme, ...]:
    """All of them, with no stage."""
    return tuple(each for each in chart().values() if each.stage <= (stage or LAST_STAGE))


def heard(graphemes: Iterable[str]) -> str:
    """What homophones share. Many Americans say cot and caught alike."""
    sounds = " ".join(chart()[name].sound if name in chart() else name for name in graphemes)
    return re.sub("ɔ(?!ɪ| ɹ)", "ɑ", sounds)


def named(text: str, option: str, stored: Set[str], may_run_together: bool) -> set[str]:
    """The graphemes that a teacher typed, of the chart or `stored`. satpin may be six, and so may sh be two."""
    tidied = _EXAMPLE.sub(rf"{AS_IN}\1\2", _SPLIT.sub(rf"\1{SPLIT}e", text.lower()))
    parts = re.findall(rf"[\w{AS_IN}]+", tidied)
    has_commas = bool(re.search("[,;]", text))

    def runs_together(part: str) -> bool:
        if not part.isalpha() or (parts[1:] and _known(part, stored)):
            return False
        return not has_commas or len(part) > _LONGEST

    if may_run_together:
        parts = [each for part in parts for each in (part if runs_together(part) else [part])]
    return {_known(part, stored) or _refuse(part, option) for part in parts}


def _known(name: str, stored: Set[str]) -> str | None:
    """Any word of the pack may name a sound, so oo:look is oo:book, and oo:moon is oo."""
    if (name := _OTHER_NAMES.get(name, name)) in chart() or name in stored:
        return name
    letters, _, word = name.partition(AS_IN)
    cut = ENGLISH_PHONICS.pronunciations.get(word, "").split()
    return next((grapheme for grapheme in cut if letters_of(grapheme) == letters), None)


def _refuse(name: str, option: str) -> str:
    ways = [
        f"{each} ({chart()[each].examples[0]})" for each in chart() if letters_of(each) == letters_of(name)
    ]
    raise BadInput(
        phrase("{} in {} is no grapheme that Ladder knows.", quoted(name), Mention(option)),
        f"Give {' or '.join(ways)}." if ways else "Put a comma after each, as in s,t,sh,a_e,oo:book.",
        phrase("{} lists them all.", Call("graphemes")),
    )
