"""Orthographic neighbourhood measures, as reading researchers use them."""

from collections.abc import Callable, Collection, Mapping
from statistics import mean
from typing import NamedTuple

from solver.analysis.nearest import ByLength, Near, by_length, nearest
from solver.analysis.results import Measures
from solver.progress import Progress
from solver.words import Rules, anagram_key


class Lexicon(NamedTuple):
    frequencies: Mapping[str, float | None]
    words: ByLength

    @classmethod
    def of(cls, frequencies: Mapping[str, float | None]) -> "Lexicon":
        return cls(frequencies, by_length(frequencies))


def measure(
    words: Collection[str],
    lexicon: Lexicon,
    rules: Rules,
    shown: Callable[[str], bool] | None,
    progress: Progress,
) -> dict[str, Measures]:
    """The rules choose the neighbours that are listed and averaged. `shown` only shortens the list."""
    near = nearest(words, lexicon.words, progress)
    anagrams = _anagrams(near, lexicon.words) if rules.anagrams else {}
    rows = (_measures(word, near[word], anagrams.get(word), lexicon, rules) for word in near)
    return {row.word: row._replace(neighbours=tuple(filter(shown, row.neighbours))) for row in rows}


def _measures(word: str, near: Near, anagrams: list[str] | None, lexicon: Lexicon, rules: Rules) -> Measures:
    adjacent = by_length(sorted(near.adjacent))
    changes, adds, drops = (adjacent.get(len(word) + gain, ()) for gain in (0, 1, -1))
    neighbours = (*changes, *(() if rules.classic else (*adds, *drops)), *(anagrams or ()))
    own = lexicon.frequencies.get(word)
    known = [frequency for other in neighbours if (frequency := lexicon.frequencies[other]) is not None]
    return Measures(
        word,
        length=len(word),
        in_dictionary=word in lexicon.frequencies,
        frequency=own,
        changes=len(changes),
        adds=len(adds),
        drops=len(drops),
        anagrams=None if anagrams is None else len(anagrams),
        old20=near.old20,
        mean_frequency=mean(known) if known else None,
        more_frequent=None if own is None else sum(frequency > own for frequency in known),
        neighbours=neighbours,
    )


def _anagrams(strings: Collection[str], words: ByLength) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {anagram_key(string): [] for string in strings}
    for length in set(map(len, strings)):
        for word in words.get(length, ()):
            groups.get(anagram_key(word), []).append(word)
    return {string: [word for word in groups[anagram_key(string)] if word != string] for string in strings}
