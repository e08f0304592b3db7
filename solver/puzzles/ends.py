"""Where a puzzle's ends come from: any words, given ones, related pairs or a theme."""

import os
from collections.abc import Iterable, Mapping, Set
from functools import partial
from pathlib import Path
from typing import NamedTuple

from solver.alphabets import Alphabet
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, BadWordList
from solver.forks import importing
from solver.languages.packs import ENGLISH
from solver.messages import counted, hint_to_drop, phrase, quoted
from solver.options.shared import FilePath, two_words
from solver.puzzles.options import MAX_NUMBER, PuzzleOptions, WordsOrFile
from solver.puzzles.pool import words_of
from solver.puzzles.steady import SteadyReader
from solver.solving.blocklists import require_english
from solver.words import Spelling, Words, is_word

EndPair = tuple[str, str]


class Theme(NamedTuple):
    name: str
    words: Words


class Ends(NamedTuple):
    """They come from at most one source. With none, the ends are free."""

    given: tuple[EndPair, ...] = ()
    """A puzzle is set for each of these, with no search."""
    unreadable: tuple[str, ...] = ()
    """Beside those, what is wrong with each entry that is no pair."""
    fixed: str | None = None
    """One end of every puzzle."""
    related: Mapping[EndPair, str] | None = None
    """Each pair with its relation."""
    theme: Set[str] | None = None

    @property
    def are_free(self) -> bool:
        return self == Ends()

    @property
    def named(self) -> list[str]:
        """The words that the user gave as ends."""
        return [self.fixed] if self.fixed else [word for pair in self.given for word in pair]


def themes(snapshot: Snapshot | None = None) -> tuple[Theme, ...]:
    """The bundled themes, or as much of each as a dictionary has."""
    bundled = tuple(Theme(name, tuple(words.split())) for name, words in ENGLISH.table("themes"))
    if snapshot is None:
        return bundled
    require_english(snapshot, "themes", phrase("Give {theme} a list of your own words."))
    return tuple(
        Theme(name, tuple(sorted(snapshot.frequencies_of(list(map(snapshot.spelling.normal, words))))))
        for name, words in bundled
    )


def ends_asked_for(options: PuzzleOptions, spelling: Spelling) -> Ends:
    """Those that the user supplies. It reads their files, so it comes before any search that may start again."""
    if options.pairs is not None:
        return _given(options.pairs, spelling, options)
    if options.start is not None and options.goal is not None:
        return Ends(given=(_pair(options.start, options.goal, spelling),))
    if (fixed := options.goal if options.start is None else options.start) is not None:
        return Ends(fixed=spelling.word(fixed))
    if options.theme is not None and not _bundled_name(options.theme):
        return Ends(theme=words_of(options.theme, spelling, options))
    return Ends()


def stored_ends(asked: Ends, options: PuzzleOptions, steady: SteadyReader) -> Ends:
    """Raises `BadInput` for a named end that cannot be one. Any other that is not stored is left out."""
    if options.pairs is None:  # each of those is judged alone
        steady.require_stored(asked.named)
        if fault := wrong_length(asked.named, options.length, steady.alphabet):
            raise BadInput(*fault)
    if asked.theme is not None:
        return Ends(theme=steady.stored_of_list(asked.theme, "theme"))
    if options.theme is not None:
        return Ends(theme=frozenset(dict(steady.read(themes))[_bundled_name(options.theme)]))
    if options.related:
        steady.read(
            partial(require_english, what="related pairs", instead=phrase("Give your own with {pairs}."))
        )
        spelled = steady.spelling.normal
        pairs = {(spelled(start), spelled(goal)): how for start, goal, how in ENGLISH.table("related")}
        stored = steady.stored({word for pair in pairs for word in pair})
        return Ends(related={pair: how for pair, how in pairs.items() if stored >= set(pair)})
    return asked


def wrong_length(words: Iterable[str], length: int | None, alphabet: Alphabet) -> list[str]:
    """A reason and a hint, if any word has another length than was asked for."""
    for word in words if length else ():
        if (own := alphabet.length(word)) != length:
            return [f"{word} has {counted(own, alphabet.unit)}, not {length}.", hint_to_drop("length")]
    return []


def _bundled_name(theme: WordsOrFile) -> str:
    """Empty for a user's own theme. A bundled name comes before a file of that name."""
    if not isinstance(theme, str):
        return ""
    names = [name for name, _ in themes()]
    if (name := theme.strip().lower()) in names:
        return name
    if not name or (is_word(name) and not Path(theme).exists()):
        raise BadInput(
            f"There is no theme or file {quoted(theme)}.", f"Give a file, or one of {', '.join(names)}."
        )
    return ""


def _given(source: FilePath | Iterable[tuple[str, str]], spelling: Spelling, options: PuzzleOptions) -> Ends:
    """Raises `BadInput` if there is not one pair."""
    with importing:
        from solver.solving.pairs import PairLine, read_pairs
    lines = (
        read_pairs(source, options)
        if isinstance(source, str | os.PathLike)
        else (PairLine(0, *two_words(pair)) for pair in source)
    )
    pairs: list[EndPair] = []
    faults: list[BadInput] = []
    for given in lines:
        place = f"{source}, line {given.line}: " if given.line else ""
        try:
            if given.error:
                raise BadWordList(given.error)
            pairs.append(_pair(given.start, given.goal, spelling))
        except BadInput as error:
            faults.append(type(error)(place + error.cause, *error.hints))
        if len(pairs) + len(faults) > MAX_NUMBER:
            raise BadInput(f"There are more than {MAX_NUMBER:,} pairs.", "Give fewer.")
    if not pairs:
        raise (
            faults[0]
            if faults
            else BadInput("There are no pairs.", "Give two words for each puzzle, such as: cold warm")
        )
    return Ends(given=tuple(pairs), unreadable=tuple(fault.message for fault in faults))


def _pair(first: str, last: str, spelling: Spelling) -> EndPair:
    start, goal = spelling.word(first), spelling.word(last)
    if start == goal:
        raise BadInput(f"{start} is both the start and the goal.", "Give two different words.")
    return start, goal
