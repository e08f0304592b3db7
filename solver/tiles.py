"""Letter values, as in Scrabble."""

from collections.abc import Mapping

from solver.errors import BadInput, LetterWithoutValue
from solver.words import Spelling

Points = Mapping[str, int]

_ENGLISH = {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
ENGLISH_POINTS: Points = {letter: value for letters, value in _ENGLISH.items() for letter in letters}


def score(word: str, points: Points) -> int:
    try:
        return sum(map(points.__getitem__, word))
    except KeyError as missing:
        raise LetterWithoutValue(
            f"The letter {missing} in {word!r} has no value. Give every letter one with --points FILE."
        ) from None


def checked_points(points: Points, spelling: Spelling) -> Points:
    """A caller's table, with its letters spelled as the dictionary spells them."""
    for letter, value in points.items():
        if len(spelling.word(letter)) != 1 or not isinstance(value, int) or value < 0:
            raise BadInput(f"{letter!r} cannot be worth {value!r}. Give each letter a whole number from 0.")
    return {spelling.word(letter): value for letter, value in points.items()}
