"""What a teacher says at each step of a chain: "change sh to ch"."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from solver.alphabets import SOUNDS, Alphabet, Segments
from solver.graphemes import AS_IN
from solver.sounds import slashed
from solver.words import Words, compare


def prompts(cuts: Sequence[Segments], alphabet: Alphabet, say: Mapping[str, str]) -> Words:
    """`say` has the phrases, from a sheet's own text. It says where only if the pupil could not tell."""

    def old(segment: str) -> str:
        return slashed([segment]) if alphabet.name == SOUNDS else alphabet.shown(segment)

    def new(segment: str) -> str:
        example = segment.removeprefix(old(segment) + AS_IN)
        return old(segment) if example == segment else say["as_in"].format(old(segment), example)

    def where(word: Segments, place: int) -> str:
        if 0 < place < len(word) - 1:
            return say["after"].format(old(word[place - 1]))
        return say["end" if place else "start"]

    def prompt(before: Segments, word: Segments) -> str:
        step = compare(before, word)
        if step.move in (None, "anagram"):
            return say["anagram"] if step.move else ""
        if step.move == "add":
            return f"{say['add'].format(new(word[step.place]))} {where(word, step.place)}"
        gone = old(before[step.place])
        what = (
            say["drop"].format(gone)
            if step.move == "drop"
            else say["change"].format(gone, new(word[step.place]))
        )
        return f"{what} {where(before, step.place)}" if [*map(old, before)].count(gone) > 1 else what

    return tuple(prompt(*step) for step in pairwise(cuts))
