"""The words near one word: its neighbours, and for a word outside the dictionary, what may have been meant."""

from typing import NamedTuple, get_args

from solver.db.snapshot import Snapshot
from solver.filters import allowed_words
from solver.search.frontier import Allowed
from solver.words import Move, Rules, Words, deletions, is_word

_SUGGESTIONS = 3


class Neighbour(NamedTuple):
    word: str
    move: Move


class Outsider(NamedTuple):
    """An end that is not in the dictionary, with some words near it that are."""

    word: str
    suggestions: Words
    dictionary: str


def neighbours(snapshot: Snapshot, text: str, rules: Rules, family: bool) -> tuple[Neighbour, ...]:
    word = snapshot.spelling.word(text)
    near = sorted(filter(allowed_words(snapshot, family=family), snapshot.graph(rules).neighbours_of(word)))
    found = [Neighbour(other, move) for other in near if (move := rules.move(word, other))]
    return tuple(sorted(found, key=lambda neighbour: get_args(Move).index(neighbour.move)))


def is_stored(snapshot: Snapshot, text: str) -> bool:
    word = snapshot.spelling.normal(text)
    return is_word(word) and not snapshot.graph(Rules()).not_stored([word])


def outsider_if_not_stored(snapshot: Snapshot, text: str, family: bool) -> Outsider | None:
    word = snapshot.spelling.word(text)
    if not snapshot.graph(Rules()).not_stored([word]):
        return None
    return with_suggestions(snapshot, word, allowed_words(snapshot, family=family))


def with_suggestions(snapshot: Snapshot, word: str, allowed: Allowed | None) -> Outsider:
    """Suggests the most familiar words that are a slip of the fingers away, or failing that two."""
    graph = snapshot.graph(Rules())
    swapped = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
    near = swapped.difference(graph.not_stored(swapped)).union(graph.neighbours_of(word))
    if not near:
        near = graph.stored_near(set(deletions(word)) - {""})
    graph.expand(near)  # which loads their rarities
    familiar_first = sorted(filter(allowed, near), key=lambda other: (graph.rarity(other), other))
    return Outsider(word, tuple(familiar_first[:_SUGGESTIONS]), snapshot.revision.name)


def outsider_note(outsider: Outsider) -> str:
    note = f"{outsider.word!r} is not in the dictionary {outsider.dictionary!r}"
    return f"{note} (near words: {', '.join(outsider.suggestions)})." if outsider.suggestions else f"{note}."
