"""Any sequence of writes leaves what a fresh ingest would, and what the definitions say."""

import tracemalloc
from collections import defaultdict

import networkx as nx
import psycopg
import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import solver
from solver.db.writes import edit
from tests import support

some_words = st.sets(support.words | st.just("null"), min_size=1, max_size=4)
many_words = st.sets(support.words, min_size=1, max_size=60)


def stored(connection, name):
    """Everything in the private tables, with components as sets of words."""

    def rows(columns, table):
        owner = "(SELECT id FROM ladder._dictionary WHERE name = %s)"
        return connection.execute(
            f"SELECT {columns} FROM ladder.{table} WHERE dictionary_id = {owner}", [name]
        )

    sizes, members = dict(rows("id, words", "_component").fetchall()), defaultdict(set)
    for word, *numbers in rows("word, component, classic_component", "_word"):
        for kind in enumerate(numbers):
            members[kind].add(word)
    assert sizes == {number: len(words) for (_, number), words in members.items() if len(words) > 1}
    return {
        "words": sorted(rows("word, frequency, rarity, letters, positions, changes, adds, drops", "_word")),
        "keys": sorted(rows("wildcard, word", "_key")),
        "components": sorted((classic, sorted(words)) for (classic, _), words in members.items()),
    }


@pytest.mark.parametrize("most_edges", [edit._MOST_EDGES, 40], ids=["in place", "often given up midway"])
def test_any_sequence_of_edits_equals_a_fresh_ingest(db, url, most_edges, monkeypatch):
    monkeypatch.setattr(edit, "_MOST_EDGES", most_edges)

    class Edits(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.words = {"a": None}
            db.ingest(self.words, dictionary="edited", replace=True)
            self.dictionary = db.dictionary("edited")

        @rule(words=some_words | many_words, frequency=st.sampled_from([None, 0.5, 7]))
        def add(self, words, frequency):
            report = self.dictionary.add(words, frequency=frequency)
            assert report.added == len(words - self.words.keys())
            self.words |= {word: frequency or self.words.get(word) for word in words}

        @rule(data=st.data(), most=st.sampled_from([1, 4, 40]))
        def remove(self, data, most):
            words = data.draw(
                st.sets(st.sampled_from(["zz", *sorted(self.words)]), min_size=1, max_size=most)
            )
            assert self.dictionary.remove(words).removed == len(words & self.words.keys())
            self.words = {word: count for word, count in self.words.items() if word not in words}

        @rule(words=many_words)
        def replace(self, words):
            db.ingest(words, dictionary="edited", replace=True)
            self.words = dict.fromkeys(words)

        @invariant()
        def equals_a_fresh_ingest(self):
            assert dict(self.dictionary.export()) == self.words
            assert len(self.dictionary) == len(self.words)
            if self.words:
                db.ingest(self.words, dictionary="fresh", replace=True)
                assert stored(connection, "edited") == stored(connection, "fresh")
            else:
                assert not any(stored(connection, "edited").values())

    with psycopg.connect(url, autocommit=True) as connection:
        run_state_machine_as_test(Edits, settings=settings(max_examples=8, stateful_step_count=12))


def test_a_fresh_ingest_stores_the_graph_of_the_definitions(db, url):
    vocabulary = {
        "a",
        "i",
        "at",
        "cat",
        "cart",
        "caat",
        "nul",
        "null",
        "dull",
        "муха",
        "мука",
        "नहीं",
        "नही",
        "𐐨",
    }
    db.ingest(vocabulary, alphabet="characters")
    with psycopg.connect(url) as connection:
        found = stored(connection, "default")
    graphs = [support.network(vocabulary, classic=classic) for classic in (False, True)]
    near = {word: sorted(changes + adds + drops) for word, *_, changes, adds, drops in found["words"]}
    assert near == {word: sorted(graphs[0][word]) for word in vocabulary}
    assert found["components"] == sorted(
        (i, sorted(c)) for i in (0, 1) for c in nx.connected_components(graphs[i])
    )
    assert found["keys"] == sorted((f"{w[:i]}_{w[i + 1 :]}", w) for w in vocabulary for i in range(len(w)))


def test_a_small_edit_rewrites_only_nearby_rows(db, url):
    db.ingest(["cat", "cot", "dog", "mouse", "house"])
    with psycopg.connect(url, autocommit=True) as connection:
        query = "SELECT word, xmin::text FROM ladder._word"
        before = set(connection.execute(query))
        db.dictionary().add("cog")
        assert {word for word, _ in before & set(connection.execute(query))} == {"cat", "mouse", "house"}


def test_an_edit_among_dense_words_is_a_rebuild_that_takes_no_more_memory_than_an_ingest(db):
    def peak(write, *words):
        tracemalloc.start()
        try:
            write(*words)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    characters = [chr(0x4E00 + number) for number in range(700)]
    db.ingest(characters)
    words = db.dictionary()
    ingesting = peak(lambda: db.ingest(characters, replace=True))
    assert peak(words.remove, characters[0]) < 1.5 * ingesting
    assert peak(words.add, characters[0]) < 1.5 * ingesting
    assert len(words.neighbours(characters[1])) == 699


def test_an_edit_that_changes_nothing_makes_no_revision(db):
    db.ingest({"cat": 5})
    report = db.dictionary().add("CAT")
    assert (report.revision, report.unchanged, db.dictionary().export()) == (1, ("cat",), (("cat", 5),))


def test_one_bad_word_refuses_the_whole_edit(db):
    db.ingest(["cat"])
    with pytest.raises(solver.NotAWord):
        db.dictionary().add("cot", "d0g")
    with pytest.raises(solver.BadInput, match="frequency"):
        db.dictionary().add("cot", frequency=-1)
    assert len(db.dictionary()) == 1
