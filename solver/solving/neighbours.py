"""The words near one word: its neighbours, and for a word outside the dictionary, what may have been meant."""

from collections.abc import Container
from typing import NamedTuple, get_args

from solver.alphabets import in_jamo
from solver.db.snapshot import Snapshot
from solver.forks import importing
from solver.languages.packs import BY_LANGUAGE
from solver.messages import Message, OtherDictionary, joined, phrase
from solver.search.frontier import Allowed
from solver.solving.filters import allowed_words
from solver.solving.options import NeighbourOptions
from solver.words import (
    Move,
    Rules,
    Words,
    accented_forms,
    anagram_key,
    deletions,
    is_slashed,
    is_word,
    transpositions,
    unaccented,
)

_SUGGESTIONS = 3
_SPELLED_OUT = {"ss": "ß", "ae": "ä", "oe": "ö", "ue": "ü"}


class Neighbour(NamedTuple):
    word: str
    move: Move


class Outsider(NamedTuple):
    """An end that is not in the dictionary, with some words near it that are."""

    word: str
    suggestions: Words
    dictionary: str


def neighbours(snapshot: Snapshot, text: str, options: NeighbourOptions) -> tuple[Neighbour, ...]:
    word, rules, allowed = snapshot.word(text), options.rules, allowed_words(snapshot, family=options.family)
    require_pronounced(snapshot, word, allowed)
    near = sorted(filter(allowed, snapshot.graph(rules).neighbours_of(word, snapshot.alphabet)))
    cut = snapshot.alphabet.cut
    letters = cut(word)
    found = [Neighbour(other, move) for other in near if (move := rules.move(letters, cut(other)))]
    return tuple(sorted(found, key=lambda neighbour: get_args(Move).index(neighbour.move)))


def is_stored(snapshot: Snapshot, text: str) -> bool:
    word = snapshot.spelling.normal(text)
    return is_word(word) and not snapshot.graph(Rules()).not_stored([word])


def outsider_if_not_stored(snapshot: Snapshot, text: str, family: bool) -> Outsider | None:
    word = snapshot.word(text)
    if not snapshot.graph(Rules()).not_stored([word]):
        return None
    return with_suggestions(snapshot, word, allowed_words(snapshot, family=family))


def require_pronounced(snapshot: Snapshot, word: str, allowed: Allowed | None) -> None:
    if not snapshot.alphabet.knows(word):
        raise snapshot.sounds.no_pronunciation(word, with_suggestions(snapshot, word, allowed).suggestions)


def with_suggestions(snapshot: Snapshot, word: str, allowed: Allowed | None) -> Outsider:
    """Suggests the word with other accents or two letters exchanged, then the commonest a slip away, or else two."""
    graph, plain = snapshot.graph(Rules()), unaccented(word)
    near = (_near_in_sounds if snapshot.is_spoken else _near_in_letters)(snapshot, word)
    graph.expand(near)  # which loads their rarities

    def order(other: str) -> tuple[bool, bool, int, str]:
        is_same = unaccented(other) == plain or snapshot.alphabet.sound_alike(word, other)
        return not is_same, not _is_jumble(word, other), graph.rarity(other), other

    return Outsider(
        word, tuple(sorted(filter(allowed, near), key=order)[:_SUGGESTIONS]), snapshot.revision.name
    )


def _near_in_sounds(snapshot: Snapshot, word: str) -> set[str]:
    """A slip in typing a word is one of spelling, for which such a dictionary has no keys."""
    if is_slashed(word):
        return snapshot.graph(Rules()).stored_near({snapshot.sounds.cut(word)}, snapshot.sounds)
    with importing:
        from rapidfuzz import distance, process
    words = list(snapshot.sounds.pronunciations)
    found = process.extract(word, words, scorer=distance.OSA.distance, score_cutoff=1, limit=None)
    return {other for other, *_ in found}


def _near_in_letters(snapshot: Snapshot, word: str) -> set[str]:
    graph, plain, alphabet = snapshot.graph(Rules()), unaccented(word), snapshot.alphabet
    cut = alphabet.cut
    slips = transpositions(word)  # of keys, as in lalw for llaw
    slips.update(
        word[:i] + letter + word[i + 2 :]
        for i in range(len(word))
        if (letter := _SPELLED_OUT.get(word[i : i + 2]))
    )
    letters = cut(word)
    orders = {letters, *transpositions(letters)}
    anagrams = snapshot.query("words_with_letters", letters=anagram_key(letters))
    exchanged = {other for (other,) in anagrams if cut(other) in orders}
    near = slips.difference(graph.not_stored(slips)).union(exchanged, graph.neighbours_of(word, alphabet))
    places = " ".join(map(accented_forms, plain))
    near.update(
        other for (other,) in snapshot.query("words_with_characters_from", places=places, length=len(plain))
    )
    return near or graph.stored_near(set(deletions(letters)) - {()}, alphabet)


def did_you_mean(outsider: Outsider | None, played: Container[str] = ()) -> str:
    """A question to follow a sentence, if only accents or order are wrong. Any other would be a free hint."""
    if not outsider:
        return ""
    meant = _with_other_accents(outsider) or [
        word for word in outsider.suggestions if _is_jumble(outsider.word, word)
    ]
    meant = [word for word in meant if word not in played]
    return f" Did you mean {' or '.join(meant)}?" if meant else ""


def outsider_note(outsider: Outsider) -> str:
    note = f"{outsider.word!r} is not in the dictionary {outsider.dictionary!r}"
    return f"{note} (near words: {', '.join(outsider.suggestions)})." if outsider.suggestions else f"{note}."


def what_counts(snapshot: Snapshot) -> str:
    """To follow a sentence that refuses a word, where the dictionary leaves out whole kinds."""
    pack = snapshot.pack()
    return f" {pack.what_counts}" if pack and pack.what_counts else ""


def why_refused(snapshot: Snapshot, outsider: Outsider) -> str:
    return outsider_note(outsider) + what_counts(snapshot)


def other_languages(*outsiders: Outsider | None) -> tuple[list[str], list[str]]:
    """The bundled languages that have the most of these words, and which. A word that lacks only accents is no sign."""
    strangers = [end for end in outsiders if end and not (is_slashed(end.word) or _with_other_accents(end))]
    known = {
        pack.name: [end.word for end in strangers if pack.name != end.dictionary and end.word in pack]
        for pack in BY_LANGUAGE.values()
    }
    most = max(known.values(), key=len)
    return [name for name in known if most and known[name] == most], most


def other_language_note(*outsiders: Outsider | None) -> str:
    names, words = other_languages(*outsiders)
    if not names:
        return ""
    return phrase(
        "{} {} in a bundled language. To use it, give {}.",
        " and ".join(map(repr, words)),
        "are" if words[1:] else "is",
        joined((Message(OtherDictionary("dictionary", name)) for name in names), " or "),
    )


def _with_other_accents(outsider: Outsider) -> list[str]:
    return [word for word in outsider.suggestions if unaccented(word) == unaccented(outsider.word)]


def _is_jumble(word: str, other: str) -> bool:
    return sorted(in_jamo(word)) == sorted(in_jamo(other))
