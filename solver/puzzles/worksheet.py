"""Puzzles or chains as one self-contained page of HTML to print. `sheet/` has its markup and its own text."""

import unicodedata
from collections.abc import Sequence, Set
from typing import NamedTuple

from solver.alphabets import Alphabet, Segments, shown_alone, tile_face
from solver.errors import BadInput
from solver.languages.packs import ENGLISH
from solver.puzzles import sheet
from solver.puzzles.chains import Chain
from solver.puzzles.options import SheetOptions
from solver.puzzles.puzzle import Puzzle
from solver.words import Spelling, Words, compare


class _Box(NamedTuple):
    letter: str
    """Empty if the pupil is to write it."""
    is_marked: bool


class _Rung(NamedTuple):
    boxes: list[_Box]
    """With none, the rung is a plain line."""
    is_given: bool
    clue: str
    spelled: str
    """The word, if it is given and its boxes hold sounds."""


class _Card(NamedTuple):
    puzzle: Puzzle | None
    words: Words
    rungs: list[_Rung]
    bank: list[str]
    letters: int
    """Of its longest word."""

    @property
    def direction(self) -> str:
        """Empty boxes have no letters to show it."""
        return "rtl" if unicodedata.bidirectional(self.words[0][0]) in ("R", "AL") else "ltr"


def worksheet(
    exercises: Sequence[Puzzle | Chain], options: SheetOptions, spelling: Spelling, alphabet: Alphabet
) -> str:
    if not exercises:
        raise BadInput("A worksheet needs at least one puzzle or chain.")
    language = options.language or (
        spelling.language if spelling.language in sheet.texts() else ENGLISH.language
    )
    asked = {word for exercise in exercises for word in _hidden(exercise)}
    cards = [_card(exercise, options, asked, alphabet) for exercise in exercises]
    return sheet.template("sheet.html").render(
        cards=cards,
        wide=max(
            _box_width(letter) for card in cards for word in card.words for letter in alphabet.cut(word)
        ),
        clued=any(exercise.clues for exercise in exercises),
        options=options,
        language=language,
        words_language=spelling.language or language,
        text=sheet.text_in(language, alphabet.is_spoken),
        is_spoken=alphabet.is_spoken,
    )


def _box_width(letter: str) -> float:
    """As a multiple of its height. Every box of a sheet is as wide, so that none gives its letter away."""
    side_by_side = sum(unicodedata.category(character) != "Mn" for character in letter)
    return 1 if side_by_side < 2 else 1.4 if side_by_side == 2 and letter.isalpha() else 1.9


def _hidden(exercise: Puzzle | Chain) -> Words:
    return exercise.solution[1:-1] if isinstance(exercise, Puzzle) else exercise.words[1:]


def _card(exercise: Puzzle | Chain, options: SheetOptions, asked: Set[str], alphabet: Alphabet) -> _Card:
    """A given word has no clue beside it if that is `asked` elsewhere on the sheet, since it would answer it."""
    puzzle, words = (exercise, exercise.solution) if isinstance(exercise, Puzzle) else (None, exercise.words)
    hidden = _hidden(exercise)
    cuts = list(map(alphabet.cut, words))
    lengths = set(map(len, cuts))
    # Boxes give away each add and drop, so a puzzle that has any gets them only with some other help.
    is_boxed = len(lengths) == 1 or not puzzle or exercise.clues or options.given or options.mark
    rungs = []
    for place, word in enumerate(words):
        is_given = word not in hidden
        boxes = (
            _boxes(cuts[max(place - 1, 0)], cuts[place], not is_given, options, alphabet.is_spoken)
            if is_boxed or is_given
            else []
        )
        has_clue = not (is_given and word in asked)
        clue = exercise.clues[place] if exercise.clues and has_clue else ""
        rungs.append(_Rung(boxes, is_given, clue, word if is_given and alphabet.is_spoken else ""))
    bank = sorted(hidden, reverse=list(hidden) == sorted(hidden)) if options.bank else []
    return _Card(puzzle, words, rungs, bank, max(lengths))


def _boxes(
    before: Segments, word: Segments, is_hidden: bool, options: SheetOptions, is_spoken: bool
) -> list[_Box]:
    shown = min(options.given, len(word) - 1) if is_hidden else len(word)
    marked = compare(before, word).new_places if options.mark else ()
    faces = map(shown_alone, word if options.lower_case or is_spoken else map(tile_face, word))
    return [_Box(face if place < shown else "", place in marked) for place, face in enumerate(faces)]
