"""Dictionaries of sounds against brute force: small ones through every kind of write, and the whole pack."""

import itertools
from collections import Counter, defaultdict
from random import Random
from statistics import mean

import networkx as nx
import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from solver import NoLadder
from tests.support import adjacent

# Joined, some read as others. The rest are special to the keys, to COPY, to arrays or to patterns.
INVENTORIES = (["t", "ʃ", "tʃ", "a"], ["_", "{", "r\\", "a"], ["(", ")", "$", "A"])
SPELLINGS = ["".join(letters) for size in (1, 2, 3) for letters in itertools.product("atn", repeat=size)]


def network(said, **rules):
    graph = nx.Graph()
    graph.add_nodes_from(said)
    graph.add_edges_from(
        (a, b) for a, b in itertools.combinations(said, 2) if adjacent(said[a], said[b], **rules)
    )
    return graph


def assert_stored(sql, dictionary, said):
    def rows(columns, view):
        return sql(f"SELECT {columns} FROM ladder.{view} WHERE dictionary = %s", dictionary.name)

    graph = network(said)
    assert {entry.word: entry.segments for entry in dictionary.export()} == said
    edges = rows("word, neighbour, position, old_letter, new_letter", "edges")
    assert sorted(edge[:2] for edge in edges) == sorted(graph.to_directed().edges)
    for word, near, position, old, new in edges:
        before, after = said[word][: position - 1], said[word][position - (old is None) :]
        assert (*before, *filter(None, [new]), *after) == said[near]
        assert old in (None, *said[word][position - 1 : position])
    keys = defaultdict(set)
    for word, position, wildcard, deletion in (
        patterns := rows("word, position, wildcard, deletion", "patterns")
    ):
        keys[wildcard].add((position, rest := said[word][: position - 1] + said[word][position:]))
        assert deletion == f"/{' '.join(rest)}/"
    assert len(patterns) == sum(map(len, said.values()))
    assert len(set().union(*keys.values())) == len(keys) == sum(map(len, keys.values()))
    assert dictionary.stats().components == nx.number_connected_components(graph)


def assert_answers(sql, dictionary, said, random):
    rules = {"classic": random.random() < 0.3, "anagrams": random.random() < 0.4}
    used = sorted({*itertools.chain(*said.values())})
    sounds = tuple(random.choices(used, k=random.randint(1, 3)))
    outsider = f"/{' '.join(sounds)}/"
    start, goal = random.sample([outsider, *random.sample(sorted(said), 2)], 2)
    ends = said | ({outsider: sounds} if outsider in (start, goal) else {})
    graph, in_sql = network(ends, **rules), (dictionary.name, rules["classic"], rules["anagrams"])
    near = dictionary.neighbours(start, **rules)
    assert sorted(word for word, _ in near) == sorted(said.keys() & graph[start])
    assert sql("SELECT * FROM ladder.neighbours(%s, %s, %s, %s)", start, *in_sql) == list(near)
    assert sql.column("SELECT word FROM ladder.within(%s, 1, %s, %s, %s)", start, *in_sql) == [
        start,
        *sorted(word for word, _ in near),
    ]
    found = tuple(sql.column("SELECT word FROM ladder.solve(%s, %s, %s, %s, %s)", start, goal, *in_sql))
    outcomes = list(dictionary.solve_batch([(start, goal)] * 25, **rules))
    if ends[start] == ends[goal] or not nx.has_path(graph, start, goal):
        assert (found, {*map(type, outcomes)}) == ((), {NoLadder})
        assert ("sound alike" in outcomes[-1].reason) == (ends[start] == ends[goal])
    else:
        assert {found, *(ladder.words for ladder in outcomes)} == {
            min(map(tuple, nx.all_shortest_paths(graph, start, goal)))
        }
        assert dictionary.check(found, start=start, goal=goal, **rules).finished

    for merged in (False, True):
        firsts = {sounds: word for word, sounds in sorted(said.items(), reverse=True)}.values()
        counted = {word: said[word] for word in (firsts if merged else said)}
        (row,) = dictionary.measure(start, merge_homophones=merged, **rules)
        around = network(counted | {"centre": ends[start]}, **rules)
        distances = sorted(
            filter(None, (Levenshtein.distance(ends[start], other) for other in counted.values()))
        )
        assert (sorted(row.neighbours), row.old20) == (
            sorted(around["centre"]),
            pytest.approx(mean(distances[:20])),
        )
        assert row.clustering == (
            pytest.approx(nx.clustering(around, "centre")) if row.neighbours[1:] else None
        )
        assert row.homophones == sum(other == ends[start] for word, other in said.items() if word != start)

    a, b = random.sample(used, 2)
    assert sorted(dictionary.minimal_pairs(a, b)) == sorted(
        (word, other, i + 1)
        for word, other in itertools.permutations(said, 2)
        for i, sound in enumerate(said[word])
        if sound == a and said[other] == (*said[word][:i], b, *said[word][i + 1 :])
    )
    assert sorted(pair[:2] for pair in dictionary.minimal_pairs("none", a)) == sorted(
        (other, word)
        for word, other in itertools.permutations(said, 2)
        if any(said[word] == (*said[other][:i], a, *said[other][i:]) for i in range(len(said[word])))
    )
    fitting = [word for word in sorted(said) if said[word][0] == a and len(said[word]) > 1]
    assert [match.word for match in dictionary.match(f"/{a} ? */")] == fitting
    made = [word for word in sorted(said) if (Counter(said[word]) - Counter([a, b])).total() <= 1]
    assert sorted(row.word for row in dictionary.rack(f"/{a} {b} ?/")) == made


@pytest.mark.filterwarnings("ignore:No word of the dictionary")
@pytest.mark.parametrize("seed", range(6))
def test_random_lexicons_through_every_kind_of_write(sql, make, shared_db, seed):
    random, inventory = Random(seed), INVENTORIES[seed % 3]

    def some(number):
        return {
            word: tuple(random.choices(inventory, k=random.randint(1, 3)))
            for word in random.sample(SPELLINGS, number)
        }

    def entries(said):
        return [(word, None, sounds) for word, sounds in said.items()]

    states = [some(25)]
    dictionary = make(entries(states[0]), sounds=True)
    for write in ("add", "remove", "merge", "undo", "replace", "add", "letters", "drop", "restore"):
        said = states[-1]
        if write == "add":
            new = some(6)
            dictionary.add(f"{word} /{' '.join(sounds)}/" for word, sounds in new.items())
            said = said | new
        elif write == "remove":
            dictionary.remove(gone := random.sample(sorted(said), 4))
            said = {word: sounds for word, sounds in said.items() if word not in gone}
        elif write in ("merge", "replace"):
            shared_db.ingest(entries(new := some(30)), dictionary=dictionary.name, replace=write == "replace")
            said = said | new if write == "merge" else new
        elif write == "letters":
            shared_db.ingest(SPELLINGS[5:], dictionary=dictionary.name, replace=True, alphabet="clusters")
            assert dictionary.neighbours("at")[0] == ("an", "change")
            dictionary.undo()
            states.append(None)
        elif write == "drop":
            dictionary.drop()
            dictionary.undo()
            states.append(None)
        else:
            said = states[(dictionary.undo() if write == "undo" else dictionary.restore(2)).restored - 1]
        states.append(said)
        assert dictionary.show().revision == len(states)
        changed = sorted(word for word in said.keys() & states[0] if said[word] != states[0][word])
        assert list(dictionary.diff(1).repronounced) == changed
        assert_stored(sql, dictionary, said)
        for _ in range(3):
            assert_answers(sql, dictionary, said, random)


def test_the_whole_pack(sounds, sql):
    entries, codes = sounds.export(), {}
    words, frequencies = [entry.word for entry in entries], [entry.frequency for entry in entries]
    forms = ["".join(codes.setdefault(s, chr(65 + len(codes))) for s in entry.segments) for entry in entries]
    graph, rows, pairs = nx.empty_graph(len(words)), sounds.measure(all=True), defaultdict(list)
    for first in range(0, len(words), 2000):
        table = cdist(
            forms[first : first + 2000], forms, scorer=Levenshtein.distance, dtype=np.uint8, workers=-1
        )
        graph.add_edges_from((np.argwhere(table == 1) + np.array([first, 0])).tolist())
        for row, distances in zip(rows[first : first + 2000], table, strict=True):
            alike = np.count_nonzero(distances == 0)
            nearest = np.sort(distances, kind="stable")[alike : alike + 20]
            assert (row.homophones, round(row.old20 * 20)) == (alike - 1, nearest.sum())

    clustering = nx.clustering(graph)
    for number, row in enumerate(rows):
        near, own = graph[number], entries[number].segments
        gains = Counter(len(forms[other]) - len(own) for other in near)
        assert (row.word, row.changes, row.adds, row.drops) == (words[number], gains[0], gains[1], gains[-1])
        assert row.density == len(near)
        assert sorted(row.neighbours) == sorted(words[other] for other in near)
        assert row.clustering == (clustering[number] if len(near) > 1 else None)
        assert abs((row.summed_frequency or 0) - sum(frequencies[other] or 0 for other in near)) < 1e-6
        for other in near if gains[0] else ():
            if len(theirs := entries[other].segments) == len(own):
                (i,) = (i for i in range(len(own)) if own[i] != theirs[i])
                pairs[own[i], theirs[i]].append((row.word, words[other], i + 1))

    stored = sql("SELECT word, neighbour FROM ladder.edges WHERE dictionary = 'english-sounds'")
    assert sorted(stored) == sorted((words[a], words[b]) for a, b in graph.to_directed().edges)
    assert {swap.letters: swap.edges for swap in sounds.swaps()} == {
        (a, b): len(found) for (a, b), found in pairs.items() if a < b
    }
    for a, b in Random(1).sample(sorted(pairs), 40):
        assert sorted(sounds.minimal_pairs(a, b)) == sorted(pairs[a, b])
