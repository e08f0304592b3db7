"""Which words are one move apart, found by sorting their masked keys, and the components that follow."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from solver.alphabets import MASK
from solver.errors import BadWordList
from solver.messages import phrase

Numbers = NDArray[np.int32]
Pairs = tuple[Numbers, Numbers, int]
"""Words, their neighbours, and the position from 1 at which all of them differ."""


@dataclass(frozen=True)
class Links:
    """A list's graph. Words are numbered in order, and a matrix holds the position at which two differ."""

    changes: csr_array
    adds: csr_array
    drops: csr_array
    component: Numbers
    classic_component: Numbers
    """Numbered after the other components, so that one number never names two."""
    sizes: NDArray[np.intp]
    """The words in each component of either kind."""

    def most_neighbours(self) -> int:
        """Of any one word, and at least 1."""
        return int(np.diff(self.changes.indptr + self.adds.indptr).max(initial=1))


def link(words: list[str], most_changes: int) -> Links:
    """The graph of words that have one character for each letter. Two that are alike are no neighbours."""
    lengths = np.fromiter(map(len, words), np.int32, len(words))
    changes: list[Pairs] = []
    drops: list[Pairs] = []
    shorter, shorter_numbers = np.array([], "U1"), np.array([], np.int32)
    room = most_changes
    for length in range(1, lengths.max(initial=0) + 1):
        numbers = np.flatnonzero(lengths == length).astype(np.int32)
        group = np.array([words[number] for number in numbers.tolist()], f"U{length}")
        order = group.argsort(kind="stable")
        numbers, group = numbers[order], group[order]
        letters = group.view("U1").reshape(-1, length)
        for position in range(length):
            for a, b in _sharing_a_key(letters, position):
                changes.append((numbers[a], numbers[b], position + 1))
                room -= len(a)
                if room < 0:
                    raise BadWordList(
                        f"More than {most_changes:,} pairs of these words are one change apart, which is past the "
                        "limit.",
                        phrase("Leave out the shortest words, with {min_length}."),
                    )
            for a, b in _dropping_to(shorter, letters, position) if len(shorter) else ():
                drops.append((numbers[a], shorter_numbers[b], position + 1))
        shorter, shorter_numbers = group, numbers

    change, drop = _matrix(changes, len(words)), _matrix(drops, len(words))
    components, component = connected_components(change + drop, directed=False)
    classic_component = connected_components(change, directed=False)[1] + components
    sizes = np.bincount(np.concatenate([component, classic_component]))
    return Links(change + change.T, drop.T.tocsr(), drop, component, classic_component, sizes)


def _sharing_a_key(letters: NDArray[np.str_], position: int) -> Iterator[tuple[NDArray[np.intp], ...]]:
    """The pairs of rows that differ only at the position."""
    masked = letters.copy()
    masked[:, position] = MASK
    keys = _joined(masked)
    order = np.argsort(keys, kind="stable")
    keys, hidden = keys[order], letters[order, position].view(np.uint32)
    same_as_next = np.append(keys[1:] == keys[:-1], False)
    firsts, gap = np.flatnonzero(same_as_next), 1
    while len(firsts):
        differing = firsts[hidden[firsts] != hidden[firsts + gap]]
        yield order[differing], order[differing + gap]
        firsts, gap = firsts[same_as_next[firsts + gap]], gap + 1


def _dropping_to(
    shorter: NDArray[np.str_], letters: NDArray[np.str_], position: int
) -> Iterator[tuple[NDArray[np.intp], ...]]:
    """The rows that become a shorter word without the letter at the position, and those words' places."""
    deletions = _joined(np.delete(letters, position, axis=1))
    places = np.searchsorted(shorter, deletions)
    # A doubled letter counts once, at its first place.
    rows = np.flatnonzero(letters[:, position] != (letters[:, position - 1] if position else ""))
    while len(rows := rows[places[rows] < len(shorter)]):  # again for each further word with the same letters
        rows = rows[shorter[places[rows]] == deletions[rows]]
        yield rows, places[rows]
        places += 1


def _joined(letters: NDArray[np.str_]) -> NDArray[np.str_]:
    return np.ascontiguousarray(letters).view(f"U{letters.shape[1]}").ravel()


def _matrix(pairs: list[Pairs], size: int) -> csr_array:
    none = np.array([], np.int32)
    rows, columns = (np.concatenate([none, *(pair[end] for pair in pairs)]) for end in (0, 1))
    positions = np.array([position for *_, position in pairs], np.uint8).repeat([len(a) for a, *_ in pairs])
    return csr_array((positions, (rows, columns)), shape=(size, size))
