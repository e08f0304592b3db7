"""Adds and removes a few words in place, touching only them and their neighbours."""

from collections import defaultdict
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from solver.db import schema
from solver.db.neighbours import frequencies_of, words_with_keys
from solver.db.writes import components
from solver.db.writes.draft import Draft
from solver.familiarity import rarity
from solver.words import Frequencies, Rules, anagram_key, deletions, gaps, wildcards

_table = schema.word
_KINDS = (Rules(), Rules(classic=True))


def add(draft: Draft, new: Frequencies) -> None:
    """Add words that the dictionary lacks."""
    if not new:
        return
    draft.copy(schema.key, [(f"{draft.id}\t{key}\t{word}\n" for word in new for key in wildcards(word))])
    rows = [
        {
            "dictionary_id": draft.id,
            "word": word,
            "letters": anagram_key(word),
            "frequency": frequency,
            "rarity": rarity(frequency),
            "component": draft.new_component(),
            "classic_component": draft.new_component(),
            **_by_move(word, ()),
        }
        for word, frequency in new.items()
    ]
    draft.connection.execute(sa.insert(_table), rows)
    draft.words += len(new)

    near = _neighbours_by_keys(draft, new)
    hosts = set().union(*near.values()) - new.keys()
    near |= dict(zip(hosts, map(set, draft.graph(Rules()).expand(hosts)), strict=True))
    for word in new:
        for host in near[word]:
            near[host].add(word)
    _store_neighbours(draft, near)
    for rules in _KINDS:
        components.join(draft, rules, new)


def remove(draft: Draft, words: Collection[str]) -> None:
    """Remove words that the dictionary has."""
    if not words:
        return
    gone = set(words)
    before = {rules: draft.graph(rules) for rules in _KINDS}
    for graph in before.values():
        graph.expand(gone)
    graph = before[Rules()]
    hosts = set().union(*graph.expand(gone)) - gone
    _store_neighbours(
        draft, {host: set(near) - gone for host, near in zip(hosts, graph.expand(hosts), strict=True)}
    )

    key = schema.key
    draft.connection.execute(
        sa.delete(key).where(
            draft.owns(key), key.c.wildcard == sa.bindparam("k"), key.c.word == sa.bindparam("w")
        ),
        [{"k": wildcard, "w": word} for word in gone for wildcard in wildcards(word)],
    )
    draft.connection.execute(
        sa.delete(_table).where(draft.owns(_table), _table.c.word == sa.bindparam("w")),
        [{"w": word} for word in gone],
    )
    draft.words -= len(gone)
    for rules in _KINDS:
        components.split(draft, rules, before[rules], gone)


def recount(draft: Draft, frequencies: Mapping[str, float]) -> None:
    """Give stored words new frequencies."""
    draft.update_words(
        {word: {"frequency": count, "rarity": rarity(count)} for word, count in frequencies.items()}
    )


def _neighbours_by_keys(draft: Draft, words: Collection[str]) -> dict[str, set[str]]:
    keys = {word: wildcards(word) + gaps(word) for word in words}
    holders = defaultdict(list)
    for key, holder in words_with_keys(set().union(*keys.values()), draft.query):
        holders[key].append(holder)
    shorter = frequencies_of({deletion for word in words for deletion in deletions(word)} - {""}, draft.query)
    return {
        word: (shorter.keys() & deletions(word)).union(*(holders[key] for key in keys[word])) - {word}
        for word in words
    }


def _store_neighbours(draft: Draft, neighbours: Mapping[str, Collection[str]]) -> None:
    draft.update_words({word: _by_move(word, near) for word, near in neighbours.items()})


def _by_move(word: str, neighbours: Collection[str]) -> dict[str, list[str]]:
    growth = {"changes": 0, "adds": 1, "drops": -1}
    return {
        move: sorted(n for n in neighbours if len(n) == len(word) + more) for move, more in growth.items()
    }
