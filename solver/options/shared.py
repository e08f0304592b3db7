"""The options that several features have, so that each means the same everywhere."""

import os
from collections.abc import Iterable, Mapping
from typing import Annotated

from solver.errors import NotAWord
from solver.messages import quoted
from solver.options.declaring import About, Options
from solver.words import MAX_LETTERS, Rules, Words, split_words

FilePath = str | os.PathLike[str]
SomeWords = str | Iterable[str]
"""A lone string is one word or several, never its letters."""

RULES, WORDS = "Rules", "Which words"


def word_list(words: SomeWords | None) -> list[str]:
    return split_words(words) if isinstance(words, str) else [] if words is None else list(words)


def two_words(pair: Iterable[str]) -> Words:
    if isinstance(pair, str) or len(words := tuple(pair)) != 2:
        raise NotAWord(f"{quoted(str(pair))} is not a pair.", "Give two words, such as ('cold', 'warm').")
    return words


def word_set(words: SomeWords | None) -> frozenset[str]:
    return words if isinstance(words, frozenset) else frozenset(word_list(words))


Start = Annotated[str, About("The first word.", "START", example="cold")]
Goal = Annotated[str, About("The last word.", "GOAL", example="warm")]
Anagrams = Annotated[bool, About("Rearranging the letters is a move too.", group=RULES)]
Strict = Annotated[bool, About("Refuse ends that are not in the dictionary.", group=RULES)]
Avoid = Annotated[SomeWords, About("Leave out these words.", "WORD", RULES, example=("cord",))]
Top = Annotated[int | None, About("Use only the N commonest words.", group=RULES, least=1)]
Family = Annotated[bool, About("Leave out profanity and slurs.", group=RULES)]
FamilyGame = Annotated[
    bool | None,
    About("Keep to words fit for a classroom. It is on wherever there is a blocklist.", group=RULES),
]
Length = Annotated[int | None, About("Use only words of N letters.", least=1, most=MAX_LETTERS)]
FirstFew = Annotated[int | None, About("List only the first N; 0 for all.", least=0)]
Seed = Annotated[int | None, About("Make the same random choices again.")]
PointsFile = Annotated[
    FilePath | Mapping[str, int] | None, About("Letter values, instead of Scrabble's.", "FILE")
]
ClueFile = Annotated[
    FilePath | Mapping[str, str] | None,
    About("Your own clues: a word and its clue on each line.", "FILE", WORDS),
]


class RuleOptions(Options):
    classic: Annotated[bool, About("Only change letters; never add or drop.", group=RULES)] = False
    anagrams: Anagrams = False

    @property
    def rules(self) -> Rules:
        return Rules(self.classic, self.anagrams)
