"""Questions about a few words read a few rows, even when the planner's statistics are out of date."""

import itertools

import pytest

import solver

WORDS = ["".join(letters) for letters in itertools.product("abcdefghijkl", repeat=4)][::2]
ROWS_READ = """SELECT sum(seq_tup_read) + sum(pg_stat_get_xact_tuples_returned(indexrelid))
           FROM pg_stat_xact_user_tables JOIN pg_index ON indrelid = relid
           WHERE relname IN ('_word', '_key', '_component')"""


@pytest.fixture(scope="module", params=["fresh", "stale", "absent"])
def planned(request, migrated_database, session):
    """A session on the dictionary "big", whose statistics are of this age."""
    with migrated_database() as url, solver.connect(url) as db, session(url) as sql, session(url) as blocker:
        if request.param != "absent":
            db.ingest(["cat", "cot", "dot", "dog"], dictionary="small")
            sql("SELECT ladder.solve('cat', 'dogs', 'small', anagrams => true)")  # caches the plans
        with blocker.transaction():
            if request.param != "fresh":
                # ANALYZE needs this lock, and both an ingest and autovacuum go without rather than wait.
                blocker.execute(
                    "LOCK ladder._word, ladder._key, ladder._component IN SHARE UPDATE EXCLUSIVE MODE"
                )
            db.ingest(WORDS, dictionary="big")
            counted = sql.value("SELECT reltuples FROM pg_class WHERE oid = 'ladder._word'::regclass")
            assert (counted > 1000) == (request.param == "fresh")
            yield sql


def rows_read(sql, query):
    with sql.transaction():
        before = sql.value(ROWS_READ)
        assert sql(query)
        return sql.value(ROWS_READ) - before


@pytest.mark.parametrize("view", ["words", "patterns", "edges", "degrees", "components"])
def test_a_filter_on_dictionary_and_word_uses_an_index(planned, view):
    assert rows_read(planned, f"SELECT * FROM ladder.{view} WHERE dictionary = 'big' AND word = 'face'") < 100


def test_a_filter_on_a_wildcard_uses_an_index(planned):
    query = "SELECT * FROM ladder.patterns WHERE dictionary = 'big' AND wildcard = 'f_ce'"
    assert rows_read(planned, query) < 100


def test_a_words_patterns_join_to_others_by_index(planned):
    query = """SELECT b.word FROM ladder.patterns a JOIN ladder.patterns b USING (dictionary, wildcard)
               WHERE dictionary = 'big' AND a.word = 'face'"""
    assert rows_read(planned, query) < 300


@pytest.mark.parametrize(
    "call", ["solve('face', 'lake'", "solve('faces', 'lakes'", "neighbours('faces'", "within('face', 2"]
)
@pytest.mark.parametrize("anagrams", [False, True])
def test_the_functions_use_indexes(planned, call, anagrams):
    assert rows_read(planned, f"SELECT ladder.{call}, 'big', anagrams => {anagrams})") < 2000


def test_different_components_need_no_search(sql, make):
    halves = ["".join(word) for letters in ("abc", "xyz") for word in itertools.product(letters, repeat=5)]
    for start in ("aaaaa", "aaaaaq"):
        assert rows_read(sql, f"SELECT ladder.distance('{start}', 'xxxxx', '{make(halves).name}')") < 30


def test_the_patterns_of_a_small_dictionary_cost_nothing_of_a_large_ones_keys(sql, make):
    query = f"SELECT * FROM ladder.patterns WHERE dictionary = '{make(['cold', 'cord']).name}'"
    assert rows_read(sql, query) < 200_000  # English has over 500,000


def test_the_planner_expects_about_as_many_patterns_as_there_are(db, own_sql):
    db.ingest(WORDS)
    (plan,) = own_sql.value("EXPLAIN (FORMAT JSON) SELECT * FROM ladder.patterns")
    assert 0.1 < plan["Plan"]["Plan Rows"] / (4 * len(WORDS)) < 10
