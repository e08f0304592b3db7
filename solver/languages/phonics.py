"""English graphemes as schools teach them: the sound of each, the order, and how a teacher names them."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple, NoReturn

from solver.alphabets import Segments
from solver.errors import BadInput
from solver.graphemes import AS_IN, SPLIT, letters_of
from solver.languages.packs import ENGLISH_PHONICS
from solver.messages import Call, Mention, phrase, quoted
from solver.words import Words

LAST_STAGE = 12
_LONGEST = 4

_LONG_VOWELS = {"ā": "ai", "ē": "ee", "ī": "igh", "ō": "oa", "ū": "u_e"}
_BLEND_OR_RIME = re.compile("[aeiou]?[^aeiouy]{2,3}")
# Such as oo (book), oo as in book, and ow /oa/ unless all are between slashes.
_EXAMPLE = re.compile(
    r"(?<=\w)(?:\s*\((?:as in )?\s*/?(\w+)/?\s*\)|\s*(?::| as in )\s*(\w+)|(?:[ =]| as )+/(\w+)/)"
)
_AND = re.compile(r"\sand\s+(?=[^\s,;])")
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


def parse_graphemes(text: str, option: str, stored: Set[str], may_run_together: bool) -> set[Segments]:
    """What a teacher typed: graphemes of the chart or `stored`, and runs of them such as st or ank.

    Where they `may_run_together`, satpin is six, and with no comma or space sh is two.
    """
    tidied = _EXAMPLE.sub(rf"{AS_IN}\1\2\3", _SPLIT.sub(rf"\1{SPLIT}e", text.lower()))
    parts, has_commas = re.findall(rf"[\w{AS_IN}]+", _AND.sub(" ", tidied)), bool(re.search("[,;]", text))
    parts += [_second_sound(part) for part, again in pairwise(parts) if part == again and part[1:]]

    def runs_together(part: str) -> bool:
        if not part.isalpha() or (parts[1:] and _known(part, stored)):
            return False
        return not has_commas or len(part) > _LONGEST

    if may_run_together:
        parts = [each for part in parts for each in (part if runs_together(part) else [part])]
    return {_known(part, stored) or _refuse(part, option) for part in parts}


def _second_sound(letters: str) -> str:
    """Some programmes list oo, oo and th, th."""
    return next((name for name in chart() if name.startswith(letters + AS_IN)), letters)


def _known(name: str, stored: Set[str]) -> Segments:
    """A later sound may be named by any word that has it, as in oo:look, or by its first grapheme, as in ow:oa."""
    if (name := "qu" if name == "q" else name) in chart() or name in stored:
        return (name,)
    letters, _, like = name.partition(AS_IN)
    if not like:
        return _usual_run(name)
    sound = chart()[first].sound if (first := _LONG_VOWELS.get(like, like)) in chart() else like
    alike = [each for each in chart() if chart()[each].sound == sound]
    found = (*ENGLISH_PHONICS.pronunciations.get(like, "").split(), *alike)
    return tuple(each for each in found if letters_of(each) == letters)[:1]


def _usual_run(letters: str) -> Segments:
    """The graphemes that most often spell a blend or a rime, such as st or all."""
    cuts = [cut.split() for word, cut in ENGLISH_PHONICS.pronunciations.items() if letters in word]
    runs = Counter(
        run
        for cut in (cuts if _BLEND_OR_RIME.fullmatch(letters) else ())
        for first, last in combinations(range(len(cut) + 1), 2)
        if "".join(map(letters_of, run := tuple(cut[first:last]))) == letters
    )
    return max(runs, key=runs.__getitem__, default=())


def _refuse(name: str, option: str) -> NoReturn:
    ways = [
        f"{each} ({chart()[each].examples[0]})" for each in chart() if letters_of(each) == letters_of(name)
    ]
    raise BadInput(
        phrase("{} in {} is no grapheme that Ladder knows.", quoted(name), Mention(option)),
        f"Give {' or '.join(ways)}." if ways else "Put a comma after each, as in s,t,sh,a_e,oo:book.",
        phrase("{} lists them all.", Call("graphemes")),
    )
