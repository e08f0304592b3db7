"""Minimal pairs as one page of HTML, to print and cut into cards. `sheet/` has its markup."""

from dataclasses import replace
from typing import NamedTuple

from solver.alphabets import Alphabet, Segments
from solver.analysis.minimal_pairs import NOTHING, contrast, minimal_pairs
from solver.analysis.options import PairOptions
from solver.analysis.results import MinimalPair
from solver.db.snapshot import Snapshot
from solver.errors import NoPuzzle
from solver.languages.packs import ENGLISH_SOUNDS
from solver.messages import Remedy, phrase
from solver.puzzles import sheet
from solver.puzzles.clues import clues_for
from solver.puzzles.vocabulary import dull_end_rule, vocabulary_of
from solver.solving.blocklists import heteronyms, is_family_game, unfit_for_class


class _Card(NamedTuple):
    word: str
    segments: Segments
    position: int | None
    """Of the segment to mark, if this word has it."""


def cards(snapshot: Snapshot, a: str, b: str, options: PairOptions) -> str:
    first, second = contrast(snapshot, a, b)
    pairs, cut = _fit_for_cards(snapshot, a, b, options), snapshot.alphabet.cut
    if not pairs:
        every_word = replace(options, top=snapshot.revision.words)
        has_rarer = snapshot.has_frequencies() and _fit_for_cards(snapshot, a, b, every_word)
        raise NoPuzzle(
            f"There is no such pair for {first} and {second} among the words that are fit for cards.",
            phrase("For rarer words too, give {}.", Remedy("top", every_word.top)) if has_rarer else "",
        )

    def card(word: str, segment: str, position: int) -> _Card:
        return _Card(word, cut(word), None if segment == NOTHING else position)

    return sheet.template("cards.html").render(
        pairs=[[card(pair.a, first, pair.position), card(pair.b, second, pair.position)] for pair in pairs],
        contrast=(first, second),
        is_spoken=snapshot.is_spoken,
        language=snapshot.spelling.language,
    )


def _fit_for_cards(snapshot: Snapshot, a: str, b: str, options: PairOptions) -> list[MinimalPair]:
    """Words that have clues are those that a child can picture. Of pairs that sound alike only the first stays."""
    family, is_dull = is_family_game(snapshot, options.family), dull_end_rule(snapshot.spelling)
    unfit = unfit_for_class(snapshot, family) | heteronyms(snapshot)
    known = None if options.top else vocabulary_of(snapshot).familiar
    clues = clues_for(snapshot, {})
    pairs = [
        pair
        for pair in minimal_pairs(snapshot, a, b, replace(options, family=family, limit=None))
        if unfit.isdisjoint(pair[:2]) and (known is None or known.issuperset(pair[:2]))
        if not _differs_in_stress(pair, snapshot.alphabet)
    ]
    by_sound: dict[tuple[Segments, int], MinimalPair] = {}
    for pair in sorted(
        pairs, key=lambda pair: (all(map(is_dull, pair[:2])), not clues.keys() >= {*pair[:2]})
    ):
        by_sound.setdefault((snapshot.alphabet.cut(pair.a), pair.position), pair)
    return list(by_sound.values())[: options.limit or None]


def _differs_in_stress(pair: MinimalPair, alphabet: Alphabet) -> bool:
    """Only the bundled pronunciations have a known stress."""
    cuts = {word: alphabet.cut(word) for word in pair[:2]}
    if not alphabet.is_spoken or any(ENGLISH_SOUNDS.pronunciations.get(w) != " ".join(cuts[w]) for w in cuts):
        return False
    shorter, longer = sorted(cuts, key=alphabet.length)
    place = ENGLISH_SOUNDS.stressed(shorter)
    is_shifted = len(cuts[longer]) > len(cuts[shorter]) and place >= pair.position
    return place + is_shifted != ENGLISH_SOUNDS.stressed(longer)
