"""What is stored and what is answered, against brute force on sequences of letters, through edits and restores."""

import itertools
import unicodedata
from collections import Counter
from random import Random
from statistics import mean

import networkx as nx
import pytest
import regex
from rapidfuzz.distance import Levenshtein

from solver import NoLadder
from tests.support import adjacent

OVERLAPPING = ["aa", "ab", "ba", "cc", "aab", "abc", "bca", "cab"]
SYLLABLES = {"가": "ㄱㅏ", "각": "ㄱㅏㄱ", "간": "ㄱㅏㄴ", "나": "ㄴㅏ", "낙": "ㄴㅏㄱ"}
# With loose jamo among the syllables, different words have the same letters.
SCRIPTS = {"latin": "abc", "devanagari": "कषअ्ा", "hangul": [*SYLLABLES, "ㄱ", "ㅏ"]}


def cut(word, alphabet):
    if alphabet == "characters":
        return tuple(word)
    if alphabet == "jamo":
        return tuple("".join(SYLLABLES.get(character, character) for character in word))
    rest, letters = regex.findall(r"\X", word), []
    while rest:
        size = next((n for n in (3, 2) if "".join(rest[:n]) in alphabet.split(",")), 1)
        letters.append("".join(rest[:size]))
        del rest[:size]
    return tuple(letters)


class Model:
    """A dictionary's words and alphabet, with every answer found the slow way."""

    def __init__(self, words, alphabet):
        self.words, self.alphabet = sorted(words), alphabet

    def cut(self, word):
        return cut(word, self.alphabet)

    def network(self, *outsiders, **rules):
        graph = nx.Graph()
        graph.add_nodes_from([*self.words, *outsiders])
        cuts = {word: self.cut(word) for word in graph}
        graph.add_edges_from(
            (a, b) for a, b in itertools.combinations(graph, 2) if adjacent(cuts[a], cuts[b], **rules)
        )
        return graph

    def edge(self, word, neighbour):
        old, new = self.cut(word), self.cut(neighbour)
        if len(old) == len(new):
            (i,) = (i for i in range(len(old)) if old[i] != new[i])
            return "change", i + 1, old[i], new[i]
        shorter, longer = sorted((old, new), key=len)
        i = next(i for i in range(len(longer)) if longer[:i] + longer[i + 1 :] == shorter)
        return ("add", i + 1, None, new[i]) if old == shorter else ("drop", i + 1, old[i], None)

    def pattern(self, word, i):
        letters = self.cut(word)
        rest = letters[:i] + letters[i + 1 :]
        wildcard = "".join([*letters[:i], "_", *letters[i + 1 :]])
        return word, i + 1, wildcard, "".join(rest) if self.cut("".join(rest)) == rest else None


def assert_stored(sql, name, model):
    def rows(columns, view):
        return Counter(sql(f"SELECT {columns} FROM ladder.{view} WHERE dictionary = %s", name))

    graph, words = model.network(), model.words
    assert sql.value("SELECT alphabet FROM ladder.dictionaries WHERE name = %s", name) == model.alphabet
    assert rows("word, length, array_to_string(segments, ' ')", "words") == Counter(
        (word, len(model.cut(word)), " ".join(model.cut(word))) for word in words
    )
    for (a, key), (b, other) in itertools.combinations(rows("word, letters", "words"), 2):
        assert (key == other) == (sorted(model.cut(a)) == sorted(model.cut(b)))
    edges = [(word, near, *model.edge(word, near)) for word in graph for near in graph[word]]
    assert rows("word, neighbour, move, position, old_letter, new_letter", "edges") == Counter(edges)
    assert rows("word, position, wildcard, deletion", "patterns") == Counter(
        model.pattern(word, i) for word in words for i in range(len(model.cut(word)))
    )
    swaps = Counter((len(model.cut(w)), a, b) for w, _, move, _, a, b in edges if move == "change" and a < b)
    assert rows("length, letter_a, letter_b, edges", "swaps") == Counter((*k, n) for k, n in swaps.items())
    for column, classic in (("component", False), ("classic_component", True)):
        query = f"SELECT array_agg(word ORDER BY word) FROM ladder.components WHERE dictionary = %s GROUP BY {column}"
        expected = nx.connected_components(model.network(classic=classic))
        assert sorted(sql.column(query, name)) == sorted(map(sorted, expected))


def assert_searches(sql, dictionary, model, start, goal, rules):
    graph, in_sql = (
        model.network(start, goal, **rules),
        (dictionary.name, rules["classic"], rules["anagrams"]),
    )
    near = dictionary.neighbours(start, **rules)
    assert sorted(word for word, _ in near) == sorted(model.network(start, **rules)[start])
    assert sql("SELECT * FROM ladder.neighbours(%s, %s, %s, %s)", start, *in_sql) == list(near)
    found = tuple(sql.column("SELECT word FROM ladder.solve(%s, %s, %s, %s, %s)", start, goal, *in_sql))
    if not nx.has_path(graph, start, goal):
        assert not found
        with pytest.raises(NoLadder):
            dictionary.solve(start, goal, **rules)
        return
    shortest = sorted(map(tuple, nx.all_shortest_paths(graph, start, goal)))
    assert found == dictionary.solve(start, goal, **rules).words == shortest[0]
    assert list(dictionary.solve(start, goal, all=True, **rules).ladders) == shortest
    assert {ladder.words for ladder in dictionary.solve_batch([(start, goal)] * 25, **rules)} == {found}
    assert dictionary.solve(start, goal, steps=len(found) - 1, seed=1, **rules).words in shortest
    for kind in ({"method": "genetic"}, {"longest": True, "seconds": 0.02}):
        assert nx.is_simple_path(graph, dictionary.solve(start, goal, **kind, **rules).words)
    points = {letter: 1 + len(letter) for word in graph for letter in model.cut(word)}
    cost = {word: sum(map(points.get, model.cut(word))) for word in graph}
    least = cost[start] + nx.dijkstra_path_length(graph, start, goal, lambda _, word, __: cost[word])
    assert dictionary.solve(start, goal, by="tiles", points=points, **rules).cost == least
    assert dictionary.check(found, start=start, goal=goal, **rules).finished
    assert dictionary.check([start, goal], start=start, goal=goal, **rules).valid == graph.has_edge(
        start, goal
    )


def assert_lookups(dictionary, model, word, rules, random):
    letters, cuts = model.cut(word), {other: model.cut(other) for other in model.words}
    graph, stats = model.network(**rules), dictionary.stats(**rules)
    assert (stats.edges, stats.components) == (len(graph.edges), nx.number_connected_components(graph))
    assert {at.length: at.words for at in stats.lengths} == Counter(map(len, cuts.values()))
    assert dict(dictionary.alphabet()) == Counter(itertools.chain(*cuts.values()))

    (row,) = dictionary.measure(word, **rules)
    distances = sorted(filter(None, (Levenshtein.distance(letters, other) for other in cuts.values())))
    assert (row.length, row.segments, row.old20) == (
        len(letters),
        letters,
        pytest.approx(mean(distances[:20])),
    )
    assert sorted(row.neighbours) == sorted(model.network(word, **rules)[word])

    pattern = [
        random.choice([letter, letter, "_", "*"]) if letter[0].isalpha() else "_" for letter in letters
    ]
    if {"_", "*"} & set(pattern):
        wanted = "".join({"_": r"\S+ ", "*": r"(\S+ )*"}.get(letter, f"{letter} ") for letter in pattern)
        fitting = [other for other, its in cuts.items() if regex.fullmatch(wanted, " ".join(its) + " ")]
        assert [match.word for match in dictionary.match("".join(pattern))] == fitting

    tiles, blanks = letters + random.choice(list(cuts.values())), random.randint(0, 2)
    made = {other for other, its in cuts.items() if (Counter(its) - Counter(tiles)).total() <= blanks}
    assert sorted(row.word for row in dictionary.rack(",".join([*tiles, *"?" * blanks]))) == sorted(made)


@pytest.mark.parametrize("seed", range(15))
def test_random_alphabets_through_edits_and_restores(sql, make, shared_db, seed):
    random, script = Random(seed), ["latin", "latin", "latin", "devanagari", "hangul"][seed % 5]

    def some_words(number):
        longest = 2 if script == "hangul" else 5
        texts = (
            "".join(random.choices(SCRIPTS[script], k=random.randint(1, longest))) for _ in range(number)
        )
        return sorted({unicodedata.normalize("NFC", text) for text in texts})

    def some_alphabet():
        digraphs = ",".join(sorted(random.sample(OVERLAPPING, random.randint(1, 4))))
        return {"latin": digraphs, "devanagari": "clusters", "hangul": "jamo"}[script]

    models = [Model(some_words(40), some_alphabet())]
    dictionary = make(models[0].words, alphabet=models[0].alphabet)
    for write in (
        "nothing",
        "add",
        "remove",
        "merge",
        "replace",
        "undo",
        "add",
        "recut",
        "remove",
        "restore",
    ):
        last = models[-1]
        words, alphabet = set(last.words), last.alphabet
        if write == "add":
            dictionary.add(new := some_words(8))
            words.update(new)
        elif write == "remove":
            dictionary.remove(gone := random.sample(last.words, 5))
            words.difference_update(gone)
        elif write == "merge":
            shared_db.ingest(new := some_words(50), dictionary=dictionary.name)
            words.update(new)
        elif write in ("replace", "recut"):
            words, alphabet = (
                (some_words(40), some_alphabet()) if write == "replace" else (words, "characters")
            )
            shared_db.ingest(words, dictionary=dictionary.name, alphabet=alphabet, replace=True)
        elif write != "nothing":
            restored = (dictionary.undo() if write == "undo" else dictionary.restore(2)).restored
            words, alphabet = models[restored - 1].words, models[restored - 1].alphabet
        if dictionary.show().revision > len(models):
            models.append(Model(words, alphabet))

        model = models[-1]
        assert_stored(sql, dictionary.name, model)
        for _ in range(3):
            rules = {"classic": random.random() < 0.3, "anagrams": random.random() < 0.4}
            start, goal = random.sample(sorted({*random.sample(model.words, 3), *some_words(3)}), 2)
            assert_searches(sql, dictionary, model, start, goal, rules)
        assert_lookups(dictionary, model, start, rules, random)
