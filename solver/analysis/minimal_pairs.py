"""`minimal-pairs`: the words that differ only in having one sound, or one letter, for another."""

import re

from solver.analysis.options import PairOptions
from solver.analysis.results import MinimalPair
from solver.analysis.statistics import chart
from solver.db.snapshot import Snapshot
from solver.errors import BadInput
from solver.languages.packs import ENGLISH_SOUNDS
from solver.messages import OtherDictionary, phrase, quoted, some_of
from solver.options.shared import word_set
from solver.solving.blocklists import is_english
from solver.solving.filters import allowed_words
from solver.transcriptions import typed_parts

NOTHING = "∅"
"""In place of a segment, it pairs words such as stop and top."""

_MOST_LISTED = 80


def minimal_pairs(snapshot: Snapshot, a: str, b: str, options: PairOptions) -> tuple[MinimalPair, ...]:
    """The most familiar first: by the rarer word of each pair, and then by the other."""
    first, second = contrast(snapshot, a, b)
    allowed = allowed_words(
        snapshot, avoid=word_set(options.avoid), top=options.top, family=bool(options.family)
    )
    if second == NOTHING:
        rows = snapshot.query("pairs_by_dropping", a=first, length=options.length)
    elif first == NOTHING:
        dropping = snapshot.query("pairs_by_dropping", a=second, length=options.length)
        rows = [(shorter, longer, *place) for longer, shorter, *place in dropping]
    else:
        rows = snapshot.query("minimal_pairs", a=first, b=second, length=options.length)
    pairs = [
        MinimalPair(word, other, position)
        for word, other, position, length in rows
        if _is_at(options.at, position, length) and (not allowed or (allowed(word) and allowed(other)))
    ]
    return tuple(pairs[: options.limit or None])


def contrast(snapshot: Snapshot, a: str, b: str) -> tuple[str, str]:
    """The two segments, as the dictionary writes them."""
    first, second = _segment(snapshot, str(a)), _segment(snapshot, str(b))
    if first == second:
        unit = snapshot.alphabet.unit
        raise BadInput(f"In this dictionary {quoted(a)} and {quoted(b)} are one {unit}.", "Give two.")
    return first, second


def _is_at(place: str | None, position: int, length: int) -> bool:
    places = {None: True, "start": position == 1, "middle": 1 < position < length, "end": position == length}
    return places[place]


def _segment(snapshot: Snapshot, text: str) -> str:
    if text.lower() in (NOTHING, "none"):
        return NOTHING
    if snapshot.is_spoken:
        bare = re.sub(r"^[/\[](.+)[/\]]$", r"\1", text.strip())
        if found := snapshot.sounds.own_form(" ".join(typed_parts(bare))):
            return found
    elif (letter := snapshot.spelling.normal(text)) in snapshot.letter_counts():
        return letter
    raise _unknown(snapshot, text)


def _unknown(snapshot: Snapshot, text: str) -> BadInput:
    unit = snapshot.alphabet.unit
    unknown = f"No word of the dictionary {snapshot.revision.name!r} has the {unit} {quoted(text)}."
    if snapshot.is_spoken and snapshot.sounds.is_american:
        return BadInput(unknown, snapshot.sounds.listing())
    examples = [f"{segment} ({word})" for segment, word in chart(snapshot)]
    hints = [f"Its {unit}s are {some_of(examples, _MOST_LISTED)}."]
    if is_english(snapshot) and not snapshot.is_spoken:
        hints.append(phrase("For sounds, give {}.", OtherDictionary("dictionary", ENGLISH_SOUNDS.name)))
    return BadInput(unknown, *hints)
