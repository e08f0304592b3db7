"""What a chain is to practise: the letters taught so far, and those that should come often."""

from collections.abc import Set
from typing import NamedTuple

from solver.alphabets import Alphabet, Segments
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.graphemes import Graphemes
from solver.languages import phonics
from solver.languages.packs import ENGLISH, ENGLISH_PHONICS
from solver.messages import OtherDictionary, hint_to_drop, phrase
from solver.options.shared import word_list
from solver.puzzles.options import ChainOptions
from solver.sounds import Sounds
from solver.words import Spelling

_LAST_EARLY_STAGE = 8


class Lesson(NamedTuple):
    taught: Set[str] | None
    """None for all."""
    focus: Set[Segments]
    """Each is a letter, or a run of them."""

    @property
    def focus_in_words(self) -> str:
        return " or ".join(sorted(map("·".join, self.focus)))

    def has_focus(self, word: Segments) -> bool:
        return any(word[place : place + len(run)] == run for run in self.focus for place in range(len(word)))

    @property
    def is_early(self) -> bool:
        """Whether the class has yet to meet adjacent consonants, as in stop."""
        early = {each.grapheme for each in phonics.taught_by(_LAST_EARLY_STAGE)}
        return self.taught is not None and self.taught <= early


def lesson_of(options: ChainOptions, alphabet: Alphabet, spelling: Spelling) -> Lesson:
    """A focus counts as taught. Alone it brings its stage, and a stage alone has its new graphemes as the focus."""
    has_stages = alphabet.is_phonics and spelling.language == ENGLISH.language
    if options.stage and not has_stages:
        raise BadInput(
            phrase("{stage} counts English graphemes, which this dictionary does not have."),
            phrase("Give {}.", OtherDictionary("dictionary", ENGLISH_PHONICS.name)),
            hint_to_drop("stage"),
        )

    def named(option: str) -> set[Segments]:
        if (given := getattr(options, option)) is None:
            return set()
        if isinstance(alphabet, Graphemes):
            text = given if isinstance(given, str) else ",".join([*given, ""])
            return phonics.parse_graphemes(
                text, option, alphabet.inventory, may_run_together=option == "letters"
            )
        if isinstance(alphabet, Sounds):
            return set(zip(alphabet.typed(" ".join(word_list(given)))))
        return {alphabet.cut(spelling.normal(part)) for part in word_list(given)}

    focus, stage = named("focus"), options.stage
    letters, practised = set[str]().union(*named("letters")), set[str]().union(*focus)
    is_alone = not (letters or stage or options.words or options.start)
    if has_stages and is_alone and practised <= phonics.chart().keys():
        blends = [_LAST_EARLY_STAGE for run in focus if run[1:]]
        stage = max([*(phonics.chart()[name].stage for name in practised), *blends], default=None)
    if not stage:
        return Lesson(letters | practised if letters else None, focus)
    staged = {each.grapheme: each.stage for each in phonics.taught_by(stage)}
    newest = letters - staged.keys() or {name for name in staged if staged[name] == stage}
    return Lesson(letters | practised | staged.keys(), focus or set(zip(newest)))


def hands_over(snapshot: Snapshot) -> bool:
    """Whether it is the bundled English, which leaves phonics to its other pack."""
    return snapshot.pack() is ENGLISH and not snapshot.spelling.alphabet.digraphs


def removed_from_english(snapshot: Snapshot) -> Set[str]:
    """Whoever took a word out of it wants that in no phonics chain either."""
    words = ENGLISH_PHONICS.pronunciations.keys()
    return snapshot.cached_until_edit("removed", lambda: words - snapshot.frequencies_of(words).keys())
