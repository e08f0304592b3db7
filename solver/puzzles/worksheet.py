"""Puzzles or chains as one self-contained page of HTML to print. `sheet/` has its markup and its own text."""

import unicodedata
import warnings
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from solver.alphabets import SOUNDS, Alphabet, Segments, shown_alone, tile_face
from solver.errors import BadInput, LadderWarning, NoPuzzle
from solver.forks import cached_property
from solver.graphemes import Graphemes
from solver.languages.packs import ENGLISH
from solver.messages import counted, hint_to_drop
from solver.puzzles import sheet
from solver.puzzles.chains import Chain
from solver.puzzles.chance import stable_random
from solver.puzzles.layout import Extent, Layout
from solver.puzzles.options import SheetOptions
from solver.puzzles.prompts import prompts
from solver.puzzles.puzzle import Puzzle
from solver.puzzles.shortfall import hard_for_children
from solver.words import Spelling, Words, compare

Exercise = Puzzle | Chain
Exercises = Iterable[Exercise] | Callable[[int], Sequence[Exercise]]
"""Some, or a function that sets as many as it is asked for."""

# In boxes: the room for a clue, a line to write a word on, and the e of a split grapheme with its arc.
_CLUE, _LINE, _TAIL, _ARC = 5, 4, 0.65, 0.18
_LINE_OF_CLUE, _IN_A_LINE = 0.45, 21


class _Box(NamedTuple):
    letter: str
    """Empty if the pupil is to write it."""
    is_marked: bool
    is_tail: bool
    """It is the end of a split grapheme, which began two boxes before."""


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
    level: str
    """Under a puzzle's heading: its date, steps and grade."""
    prompts: Words
    across: float
    """The width of its longest rung, without any clue, in boxes."""

    @property
    def direction(self) -> str:
        """Empty boxes have no letters to show it."""
        return "rtl" if unicodedata.bidirectional(self.words[0][0]) in ("R", "AL") else "ltr"


def worksheet(exercises: Exercises, options: SheetOptions, spelling: Spelling, alphabet: Alphabet) -> str:
    def sheet_of(some: Iterable[Exercise]) -> _Sheet:
        return _Sheet(list(some), options, spelling, alphabet)

    if callable(exercises):
        return _filling(exercises, sheet_of, options.pages or 1).html()
    laid = sheet_of(exercises)
    if options.pages and len(laid.layout.pages()) > options.pages:
        held = counted(laid.layout.capacity(options.pages), "puzzle" if laid.cards[0].puzzle else "chain")
        raise BadInput(
            f"There is room for only {held} on {counted(options.pages, 'page')}.", hint_to_drop("pages")
        )
    return laid.html()


def _filling(
    make: Callable[[int], Sequence[Exercise]], sheet_of: Callable[[Sequence[Exercise]], "_Sheet"], pages: int
) -> "_Sheet":
    """Set some, count how many like them would fit, and set that many, until a number repeats. The fullest wins."""
    tried: dict[int, _Sheet] = {}
    number, shortage = 1, None
    while number not in tried:
        try:
            tried[number] = sheet_of(make(number))
        except NoPuzzle as error:
            if not error.found:
                raise
            tried[number], shortage = sheet_of(error.found), error
        number = tried[number].layout.capacity(pages)
    trimmed = [sheet_of(one.exercises[: one.layout.capacity(pages)]) for one in tried.values()]
    best = max((one for one in trimmed if len(one.layout.pages()) <= pages), key=lambda one: len(one.cards))
    if shortage and len(best.cards) == len(shortage.found) < best.layout.capacity(pages):
        warnings.warn(
            LadderWarning(shortage.cause.splitlines()[0], "So the pages are not full."), stacklevel=1
        )
    for warning in hard_for_children(card.puzzle for card in best.cards if card.puzzle):
        warnings.warn(warning, stacklevel=1)
    return best


class _Sheet:
    def __init__(
        self, exercises: list[Exercise], options: SheetOptions, spelling: Spelling, alphabet: Alphabet
    ) -> None:
        if not exercises:
            raise BadInput("A worksheet needs at least one puzzle or chain.")
        self.exercises, self.options = exercises, options
        self._alphabet = _alphabet_of(exercises, alphabet)
        self.language = options.language or (
            spelling.language if spelling.language in sheet.texts() else ENGLISH.language
        )
        self.words_language = spelling.language or self.language
        self.text = sheet.text_in(self.language, self._alphabet.unit)
        self.has_lines, self.is_clued = self._alphabet.name == SOUNDS, any(each.clues for each in exercises)
        self._is_for_beginners = all(
            isinstance(each, Puzzle) and each.grade == "beginner" for each in exercises
        )
        self._asked = {word for exercise in exercises for word in _hidden(exercise)}
        letters = {
            letter for each in exercises for word in _words(each) for letter in self._alphabet.cut(word)
        }
        self.wide = max(
            _box_width(run) for letter in letters for run, _ in self._alphabet.as_written([letter])
        )
        self.cards = list(map(self._card, exercises))
        self.pitch = 1 + _ARC * any(
            box.is_tail for card in self.cards for rung in card.rungs for box in rung.boxes
        )
        self.beside = _CLUE * self.is_clued + _LINE * self.has_lines
        self.title = options.title or self.text["ladders" if self.cards[0].puzzle else "chains"]

    def html(self) -> str:
        return sheet.template("sheet.html").render(sheet=self, layout=self.layout, text=self.text)

    @cached_property
    def layout(self) -> Layout:
        def extent(card: _Card) -> Extent:
            heading = " → ".join(card.puzzle.ends) if card.puzzle else ""
            level = card.level[: len(card.level) * 4 // 5]  # it is in smaller print
            texts = [
                f"10. {heading} {level * self.is_clued}",
                level * (not self.is_clued),
                "  ".join(card.bank),
            ]
            down = sum(
                max(self.pitch, ceil(len(rung.clue) / _IN_A_LINE) * _LINE_OF_CLUE) for rung in card.rungs
            )
            return Extent(card.across + self.beside, down, list(filter(None, texts)))

        usual = 10 if self._is_for_beginners else 9 if self._alphabet.is_phonics else 8
        points, box = (16, 12) if self.options.large_print else (11, usual)
        return Layout(points, box, self.title, self.task, list(map(extent, self.cards)))

    @property
    def task(self) -> str:
        options, is_puzzle = self.options, bool(self.cards[0].puzzle)
        parts = {
            "ladder_task" if is_puzzle else "chain_task": True,
            "change" if options.classic or self._is_for_beginners else "change_add_drop": True,
            "anagram": options.anagrams,
            "real_words": True,
            "clues": self.is_clued,
            "dictation": not (is_puzzle or self.is_clued or options.bank),
            "mark": options.mark,
            "bank": options.bank,
        }
        return " ".join(self.text[name] for name in parts if parts[name])

    def _card(self, exercise: Exercise) -> _Card:
        """A given word has no clue beside it if that is asked elsewhere on the sheet, since it would answer it."""
        options, text, words, hidden = self.options, self.text, _words(exercise), _hidden(exercise)
        puzzle = exercise if isinstance(exercise, Puzzle) else None
        cuts = list(map(self._alphabet.cut, words))
        # Boxes give away each add and drop, so a puzzle that has any gets them only with some other help.
        is_boxed = (
            len(set(map(len, cuts))) == 1 or not puzzle or exercise.clues or options.given or options.mark
        )
        rungs = []
        for place, word in enumerate(words):
            is_given = word not in hidden
            boxes = (
                self._boxes(cuts[max(place - 1, 0)], cuts[place], is_given) if is_boxed or is_given else []
            )
            clue = exercise.clues[place] if exercise.clues and not (is_given and word in self._asked) else ""
            rungs.append(_Rung(boxes, is_given, clue, word if is_given and self.has_lines else ""))
        bank = self._bank(words, hidden) if options.bank else []
        across = max(
            sum(_TAIL if box.is_tail else self.wide for box in rung.boxes) or _LINE for rung in rungs
        )
        if not puzzle:
            return _Card(None, words, rungs, bank, "", prompts(cuts, self._alphabet, text["say"]), across)
        steps = text["step"] if puzzle.par == 1 else text["steps"].format(puzzle.par)
        level = " · ".join(map(str, filter(None, [puzzle.date, steps, text[puzzle.grade]])))
        return _Card(puzzle, words, rungs, bank, level, (), across)

    def _bank(self, words: Words, hidden: Words) -> list[str]:
        """A lone word would be the answer, so it stands among two from elsewhere on the sheet."""
        if len(hidden) != 1:
            return sorted(hidden, reverse=list(hidden) == sorted(hidden))
        others = sorted(self._asked.difference(words), key=lambda word: stable_random(*words, word))
        return sorted([*hidden, *others[:2]])

    def _boxes(self, before: Segments, word: Segments, is_given: bool) -> list[_Box]:
        shown = len(word) if is_given else min(self.options.given, len(word) - 1)
        marked = compare(before, word).new_places if self.options.mark else ()
        is_small = self.options.lower_case or self._alphabet.is_spoken or self._is_for_beginners
        runs = list(self._alphabet.as_written(word))
        return [
            _Box(
                shown_alone(run if is_small else tile_face(run)) if place < shown else "",
                place in marked,
                any(place == earlier for _, earlier in runs[:index]),
            )
            for index, (run, place) in enumerate(runs)
        ]


def _alphabet_of(exercises: Sequence[Exercise], own: Alphabet) -> Alphabet:
    """Phonics chains bring their graphemes, since English hands them over to another dictionary."""
    chains = [each for each in exercises if isinstance(each, Chain) and each.segments]
    if len(chains) < len(exercises):
        return own
    cuts = (zip(chain.words, map(" ".join, chain.segments or ()), strict=True) for chain in chains)
    return Graphemes(pronunciations={word: cut for pairs in cuts for word, cut in pairs})


def _box_width(letter: str) -> float:
    """As a multiple of its height. Every box of a sheet is as wide, so that none gives its letter away."""
    side_by_side = sum(unicodedata.category(character) != "Mn" for character in letter)
    return 1 if side_by_side < 2 else 1.4 if side_by_side <= 3 and letter.isalpha() else 1.9


def _words(exercise: Exercise) -> Words:
    return exercise.solution if isinstance(exercise, Puzzle) else exercise.words


def _hidden(exercise: Exercise) -> Words:
    return exercise.solution[1:-1] if isinstance(exercise, Puzzle) else exercise.words[1:]
