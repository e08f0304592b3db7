"""Writes a whole list by COPY: its masked keys, then its words with their neighbour sets and components."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, groupby, pairwise
from operator import itemgetter
from typing import TYPE_CHECKING

import sqlalchemy as sa

from solver.alphabets import MASK, Alphabet, Codes, Cuts, Segments
from solver.db import schema
from solver.db.history import Change
from solver.db.writes.draft import NULL, Draft
from solver.forks import importing
from solver.messages import Progress
from solver.sounds import Sounds
from solver.words import MAX_SEGMENTS, Frequencies, anagram_key

if TYPE_CHECKING:
    from scipy.sparse import csr_array

    from solver.db.writes.links import Links

MAX_CHANGES = 50_000_000

_BATCH = 1000
_EDGES_IN_A_BATCH = 100_000
_SMALL_GROUP = 500
_POSITIONS = list(map(str, range(MAX_SEGMENTS + 1)))


def stored_words(draft: Draft) -> Frequencies:
    """Read in batches, since millions of driver rows at once would double the client's memory."""
    table = schema.word
    rows = sa.select(table.c.word, table.c.frequency).where(draft.owns(table))
    with draft.connection.execute(rows, execution_options={"yield_per": 50_000}) as result:
        return {word: frequency for word, frequency in result}  # noqa: C416 (dict() takes it for a mapping)


def rebuild(draft: Draft, frequencies: Frequencies, change: Change) -> None:
    """Make the dictionary hold exactly these words, which is this change."""
    words, progress, new = sorted(frequencies), draft.progress, change.added
    cuts = draft.alphabet.cuts(words)
    # A word's keys depend on no other word, so they can stay unless some word is leaving.
    keys_stay = len(words) - len(new) == draft.words and not (draft.cuts_anew or change.repronounced)
    unkeyed = sorted(new) if keys_stay and draft.words else words
    # The server is the slower end of the COPY, which leaves time to link the words meanwhile.
    worker = ThreadPoolExecutor(1)
    linking = worker.submit(_link, words, cuts)
    worker.shutdown(wait=False)

    if draft.words:
        progress("Preparing to rebuild", 0, None)
        draft.clear(schema.word, schema.component, *([] if keys_stay else [schema.key]))
    total = sum(map(len, map(cuts.get, unkeyed, unkeyed)))
    batches = (_sound_key_lines if draft.alphabet.is_spoken else key_lines)(unkeyed, cuts, f"{draft.id}\t")
    keys = _reporting(batches, "Storing keys", total, progress)
    draft.copy(schema.key, (lines for lines in keys if not (linking.done() and linking.exception())))
    progress("Linking words", 0, None)
    links = linking.result()
    lines = _word_lines(draft, words, frequencies, cuts, links)
    draft.copy(schema.word, _reporting(lines, "Storing neighbour sets", len(words), progress))
    sizes = enumerate(links.sizes.tolist())
    draft.copy(schema.component, [(f"{draft.id}\t{size}\t{number}\n" for number, size in sizes if size > 1)])
    draft.words, draft.next_component = len(words), len(links.sizes)
    draft.rewritten = True


def check_density(words: list[str], alphabet: Alphabet) -> None:
    """Refuse the words that `rebuild` would. Most lists are too small to be dense, and need no linking."""
    cuts = alphabet.cuts(words)
    letters = "".join(_coded(words, cuts))
    if len(letters) * (len(set(letters)) - 1) / 2 > MAX_CHANGES:
        _link(words, cuts)


def key_lines(words: list[str], cuts: Cuts, prefix: str, depth: int = 0) -> Iterator[list[str]]:
    """Batches of `prefix + wildcard + TAB + word + NEWLINE`, in order, or nearly so where words are cut.

    An index takes sorted rows much faster than scattered ones. To sort in little memory, the words (sorted,
    and alike in their first `depth` characters) are split by their next one. The mask sorts before any
    lower-case letter, so the keys masked at `depth` come first.
    """
    if len(words) <= _SMALL_GROUP:
        plain = (
            f"{prefix}{w[:i]}{MASK}{w[i + 1 :]}\t{w}\n"
            for w in words
            if w not in cuts
            for i in range(depth, len(w))
        )
        yield sorted(
            chain(plain, *(_cut_lines(w, cuts[w], prefix, depth, len(w)) for w in words if w in cuts))
        )
        return
    longer = words[1:] if len(words[0]) == depth else words
    by_ending = sorted(longer, key=itemgetter(slice(depth + 1, None)))
    for first in range(0, len(by_ending), 10 * _SMALL_GROUP):
        yield [
            "".join(_cut_lines(w, cuts[w], prefix, depth, depth + 1))
            if w in cuts
            else f"{prefix}{w[:depth]}{MASK}{w[depth + 1 :]}\t{w}\n"
            for w in by_ending[first : first + 10 * _SMALL_GROUP]
        ]
    for _, group in groupby(longer, itemgetter(depth)):
        yield from key_lines(list(group), cuts, prefix, depth + 1)


def _sound_key_lines(words: list[str], cuts: Cuts, prefix: str) -> Iterator[list[str]]:
    """As `key_lines`. A word's spelling says nothing of its keys, so they are sorted only within a batch."""
    wildcards, in_order = Sounds().wildcards, sorted(words, key=cuts.__getitem__)
    for first in range(0, len(words), 10 * _BATCH):
        batch = in_order[first : first + 10 * _BATCH]
        yield sorted(f"{prefix}{key}\t{word}\n" for word in batch for key in wildcards(cuts[word]))


def _cut_lines(word: str, cut: Segments, prefix: str, first: int, stop: int) -> list[str]:
    """For the letters that begin in this part of the word. Jamo run on past its end, and go with its last character."""
    lines, spelled, begin = [], "".join(cut), 0
    for letter in cut:
        if first < len(word) and first <= begin and (begin < stop or stop == len(word)):
            lines.append(f"{prefix}{spelled[:begin]}{MASK}{spelled[begin + len(letter) :]}\t{word}\n")
        begin += len(letter)
    return lines


def _coded(words: list[str], cuts: Cuts) -> list[str]:
    coded = Codes().coded
    return [coded(cuts[word]) if word in cuts else word for word in words] if cuts else words


def _link(words: list[str], cuts: Cuts) -> "Links":
    with importing:
        from solver.db.writes.links import link  # here, so that even SciPy's import overlaps with the COPY
    return link(_coded(words, cuts), MAX_CHANGES)


def _word_lines(
    draft: Draft, words: list[str], frequencies: Frequencies, cuts: Cuts, links: "Links"
) -> Iterator[list[str]]:
    with importing:
        from scipy.sparse import hstack
    owner, rarity = draft.id, draft.weighing.rarity_rule()
    segments = list(map(cuts.get, words))
    size = max(1, min(_BATCH, _EDGES_IN_A_BATCH // links.most_neighbours()))
    for first in range(0, len(words), size):
        batch = slice(first, first + size)
        moves = [matrix[batch] for matrix in (links.changes, links.adds, links.drops)]
        every_move = hstack(moves, "csr")
        rows = zip(
            words[batch],
            segments[batch],
            map(frequencies.__getitem__, words[batch]),
            links.component[batch].tolist(),
            links.classic_component[batch].tolist(),
            *(_arrays(matrix, words, matrix.indices.tolist()) for matrix in moves),
            _arrays(every_move, _POSITIONS, every_move.data.tolist()),
            _new_letters(hstack(moves[:2], "csr"), segments) if cuts else [""] * len(words[batch]),
            strict=True,
        )
        yield [
            f"{owner}\t{rarity(word, frequency)}\t{component}\t{classic}\t"
            f"{NULL if frequency is None else frequency}\t{word}\t{anagram_key(cut or word)}\t"
            f"{changes}\t{adds}\t{drops}\t{positions}\t{' '.join(cut) if cut else ''}\t{new_letters}\n"
            for word, cut, frequency, component, classic, changes, adds, drops, positions, new_letters in rows
        ]


def _arrays(matrix: "csr_array", names: list[str], numbers: list[int]) -> list[str]:
    """Each row's numbers by name, as an array. Elements are quoted, or the word "null" would be no word at all."""
    named = list(map(names.__getitem__, numbers))
    return [
        '{"' + '","'.join(named[a:b]) + '"}' if a < b else "{}" for a, b in pairwise(matrix.indptr.tolist())
    ]


def _new_letters(moves: "csr_array", segments: list[Segments | None]) -> list[str]:
    """For each row of changes and adds, the letters that they bring."""
    neighbours = map(segments.__getitem__, (moves.indices % len(segments)).tolist())
    letters = [
        cut[position - 1] if cut else ""
        for cut, position in zip(neighbours, moves.data.tolist(), strict=True)
    ]
    return [" ".join(letters[a:b]).rstrip() for a, b in pairwise(moves.indptr.tolist())]


def _reporting(
    batches: Iterable[list[str]], stage: str, total: int, progress: Progress
) -> Iterator[list[str]]:
    done = 0
    for lines in batches:
        yield lines
        done += len(lines)
        progress(stage, min(done, total), total)
