import csv
import itertools
import json
from datetime import date, timedelta

import networkx as nx
import pytest
from hypothesis import given, settings, strategies as st

import solver
from solver.errors import BadInput, GaveUp, NoPuzzle
from solver.games import setter
from solver.games.puzzles import PuzzleOptions, difficulty
from solver.games.setter import PuzzleWords, Setter
from solver.games.vocabulary import Vocabulary, dull_end_rule, look_related
from solver.progress import silent
from solver.words import Spelling
from tests.support import Command, expander, network, rules, vocabularies


@settings(max_examples=120)
@given(vocabularies, rules, st.sampled_from([None, 2, 3]), st.integers(1, 4), st.booleans(), st.booleans())
def test_every_puzzle_is_found_and_one_more_is_a_proved_no(words, rules, length, steps, unique, dated):
    graph = network(words, **rules)
    blocked = set(sorted(words)[3::7])
    ends = sorted(word for word in words - blocked if length in (None, len(word)))
    expected = {}
    for a, b in itertools.combinations(ends, 2):
        ladders = list(nx.all_shortest_paths(graph, a, b)) if nx.has_path(graph, a, b) else []
        if any(len(ladder) == steps + 1 and blocked.isdisjoint(ladder) for ladder in ladders):
            expected[a, b] = len(ladders)
    expected = {pair: count for pair, count in expected.items() if count == 1 or not unique}
    vocabulary = Vocabulary.of({word: place for place, word in enumerate(sorted(words))})
    puzzle_words = PuzzleWords(
        expander(graph), vocabulary, lambda: words, blocked, is_dull=lambda word: "é" in word
    )
    day = date(2030, 1, 1) if dated and len(expected) < 20 else None

    def puzzles(number):
        return Setter(puzzle_words, PuzzleOptions(length, steps, number, unique, 0, day), silent).puzzles()

    found = puzzles(len(expected)) if expected else ()
    assert {tuple(sorted(puzzle[:2])): puzzle.ladders for puzzle in found} == expected
    for puzzle in found:
        assert nx.is_path(graph, puzzle.solution)
        assert blocked.isdisjoint(puzzle.solution)
        assert (puzzle.solution[0], puzzle.solution[-1], len(puzzle.solution) - 1) == (*puzzle[:2], steps)
    with pytest.raises(NoPuzzle):
        puzzles(len(expected) + 1)


def test_par_counts_a_short_cut_through_a_rare_word(make):
    common = dict.fromkeys(["aaaa", "aaab", "aacb", "aacc", "aadc", "aadd"], 9)
    dictionary = make(common | {"aaad": 1, "zzzz": 1, "yyyy": 1})
    assert dictionary.solve("aaaa", "aadd", top=6).steps == 5
    with pytest.raises(NoPuzzle, match=r"No two words are 5 steps apart.* at 3\. Ask for --steps 3 or fewer"):
        dictionary.puzzle(steps=5)


def test_a_batch_is_varied_familiar_and_true(english):
    puzzles = english.puzzle(number=40, length=5, steps=4, unique=True, seed=2)
    assert len({frozenset(puzzle[:2]) for puzzle in puzzles}) == 40
    for start, goal, par, solution, *_ in puzzles:
        best = english.solve(start, goal, count=True)
        assert (best.words, best.count, par) == (solution, 1, 4)
        assert {len(word) for word in solution} == {5}
        assert english.solve(start, goal, top=13_000).words == solution
        assert not any([*map(dull_end_rule(Spelling("en")), (start, goal)), look_related(start, goal)])


@pytest.mark.parametrize("moves", [{"classic": True}, {"anagrams": True}])
def test_par_follows_the_rules(english, moves):
    for puzzle in english.puzzle(number=8, seed=1, **moves):
        verdict = english.check(puzzle.solution, **moves)
        assert (verdict.valid, verdict.par) == (True, puzzle.par)


def test_a_dated_run_has_no_repeats_and_agrees_with_each_day(english):
    run = english.puzzle(date="2031-12-01", number=60, steps=3)
    assert [puzzle.date for puzzle in run] == [date(2031, 12, 1) + timedelta(days) for days in range(60)]
    assert len({frozenset(puzzle[:2]) for puzzle in run}) == 60
    assert all(english.puzzle(date=puzzle.date, steps=3) == (puzzle,) for puzzle in run[::4])
    assert english.puzzle(date="2031-12-01", steps=3, seed=1) != run[:1]
    assert english.puzzle(date="today") == english.puzzle(date=date.today())


def test_the_daily_puzzle_ignores_the_hash_seed(shared_url, ladder):
    command, other = ("puzzle", "--date", "2030-01-31", "--number", 5, "--json"), Command(shared_url)
    for seed in "12":
        other.env["PYTHONHASHSEED"] = seed
        assert other.spawn(*command).communicate()[0] == ladder(*command).stdout


def test_an_english_list_without_frequencies_borrows_them(make):
    dictionary = make(
        ["cold", "cord", "card", "ward", "warm", "wold", "wald", "walm", "warp", "lion", "bear"]
    )
    found = dictionary.puzzle(steps=4, classic=True, seed=0)[0]
    assert {"wold", "wald", "walm"}.isdisjoint(found.solution)


def test_tiny_and_russian_dictionaries(make):
    (puzzle,) = make(["кот", "кит"]).puzzle()
    assert (sorted(puzzle.solution), puzzle.par, puzzle.familiar) == (["кит", "кот"], 1, True)
    with pytest.raises(NoPuzzle, match=r"only 1 puzzle .* Ask for --number 1"):
        make(["кот", "кит"]).puzzle(number=2)
    with pytest.raises(NoPuzzle, match="No ladder joins any two words"):
        make(["муха", "слон"]).puzzle()


def test_a_no_says_what_is_possible(make):
    with pytest.raises(NoPuzzle, match=r"single shortest ladder\. --steps 1 is possible"):
        make(["aa", "ab", "ba", "bb"]).puzzle(steps=2, unique=True)


def test_puzzles_are_family_safe_unless_told_otherwise(make):
    dictionary = make(["ship", "shit", "suit"])
    with pytest.raises(NoPuzzle, match="permitted words"):
        dictionary.puzzle(steps=2)
    assert dictionary.puzzle(steps=2, family=False)[0].solution[1] == "shit"


def test_running_out_of_patience_is_not_a_no(english, monkeypatch):
    monkeypatch.setattr(setter, "MAX_VISITS", 1000)
    with pytest.raises(GaveUp, match="gave up"):
        english.puzzle(steps=19, unique=True, seed=0)


def test_an_edit_during_the_search_starts_it_again(url, db):
    db.ingest(["aaa", "aab", "abb", "bbb"], dictionary="club")
    edits = [["aba"]]

    def edit(stage, done, total):
        while edits:
            db.dictionary("club").add(edits.pop())

    with solver.connect(url, progress=edit) as other:
        assert len(other.dictionary("club").puzzle(steps=1, number=5)) == 5


@pytest.mark.parametrize(
    "options",
    [{"steps": 0}, {"length": 65}, {"number": 0}, {"date": "soon"}, {"date": "9999-12-31", "number": 2}],
)
def test_bad_options(english, options):
    with pytest.raises(BadInput):
        english.puzzle(**options)


def test_difficulty_counts_detours_obscurity_and_other_ladders():
    words = Vocabulary(frozenset(["cord"]), frozenset(["cord", "card"]), {})
    assert difficulty(("cold", "cord", "card", "ward", "warm"), 1, words) == 4 + 0 + 3
    assert difficulty(("cold", "cord", "card", "ward", "word"), 16, words) == 4 + 2 + 3 - 2


def test_the_forms_of_output_agree(ladder):
    command = "puzzle", "--number", 3, "--seed", 7
    puzzles = json.loads(ladder(*command, "--json").stdout)
    rows = list(csv.DictReader(ladder(*command, "--csv").stdout.splitlines()))
    assert [row["solution"].split() for row in rows] == [puzzle["solution"] for puzzle in puzzles]
    page = ladder(*command, "--html", "--title", "<Class 4> & co").stdout
    questions, answers = page.split('<section class="key">')
    assert "<h1>&lt;Class 4&gt; &amp; co</h1>" in questions
    assert questions.count('class="rung') == sum(puzzle["par"] + 2 for puzzle in puzzles)
    assert all(f"<bdi>{word}</bdi>" in answers for puzzle in puzzles for word in puzzle["solution"])
    assert "//" not in page
    ladder(*command, "--html", "--csv", status=2)
    ladder("puzzle", "--length", 30, status=1)
