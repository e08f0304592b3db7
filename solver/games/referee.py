"""What is wrong with a player's ladder, in words that help."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from solver.words import Rules, counted


class Problem(NamedTuple):
    """The first bad word: its place, from 0, and a sentence that says what is wrong with it."""

    index: int  # type: ignore[assignment]  # the name is public, and hides only tuple.index
    word: str
    reason: str


def first_problem(words: Sequence[str], unknown: Container[str], rules: Rules) -> Problem | None:
    """The first word that is no move from the one before, is a repeat, or is among the `unknown`."""
    used = set(words[:1])
    for index, word in enumerate(words[1:], 1):
        if word in used:
            return Problem(index, word, f"{word} has been used already.")
        if not rules.move(words[index - 1], word):
            return Problem(index, word, why_no_move(words[index - 1], word, rules))
        if word in unknown:
            return Problem(index, word, f"{word} is not in the dictionary.")
        used.add(word)
    return None


def why_no_move(before: str, word: str, rules: Rules) -> str:
    if len(word) == len(before):
        if sorted(word) == sorted(before):
            return f"{word} is an anagram of {before}, and these rules allow no anagrams."
        changes = sum(old != new for old, new in zip(before, word, strict=True))
        return f"{word} changes {changes} letters of {before}, and a move changes only one."
    if rules.classic:
        size = "longer" if len(word) > len(before) else "shorter"
        return f"{word} is {size} than {before}, and these rules never add or drop a letter."
    return f"{word} is more than one move from {before}: change, add or drop just one letter."


def rules_in_words(rules: Rules) -> str:
    move = "Change one letter" if rules.classic else "Change, add or drop one letter"
    return (
        f"{move} at a time{', or rearrange them all' if rules.anagrams else ''}. Every step must be a word."
    )


def against_par(steps: int, par: int) -> str:
    """Such as "5 steps, 1 over par"."""
    return f"{counted(steps, 'step')}, {'on' if steps == par else f'{steps - par:,} over'} par"
