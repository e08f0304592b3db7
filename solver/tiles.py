"""Letter values, as in Scrabble."""

import os
from collections.abc import Mapping

from solver.errors import BadInput, LetterWithoutValue
from solver.options import FilePath
from solver.words import Spelling

Points = Mapping[str, int]

_ENGLISH = {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
ENGLISH_POINTS: Points = {letter: value for letters, value in _ENGLISH.items() for letter in letters}


def letter_values(points: Points | FilePath | None, spelling: Spelling) -> Points:
    """English Scrabble's values, or a caller's table or file with its letters in the dictionary's spelling."""
    if points is None:
        return ENGLISH_POINTS
    if isinstance(points, str | os.PathLike):
        from solver.wordlists.points import read_points

        return read_points(points, spelling)
    for letter, value in points.items():
        if len(spelling.word(letter)) != 1 or not isinstance(value, int) or value < 0:
            raise BadInput(f"{letter!r} cannot be worth {value!r}. Give each letter a whole number from 0.")
    return {spelling.word(letter): value for letter, value in points.items()}


def score(word: str, points: Points) -> int:
    try:
        return sum(map(points.__getitem__, word))
    except KeyError as missing:
        raise LetterWithoutValue(
            f"The letter {missing} in {word!r} has no value. Give every letter one with --points FILE."
        ) from None
