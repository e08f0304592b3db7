import csv
import itertools
import json
import pickle
from dataclasses import asdict, astuple, replace

import networkx as nx
import pytest
from hypothesis import assume, given, settings, strategies as st

import solver
from solver.alphabets import Alphabet
from solver.errors import BadInput, GaveUp, NoPuzzle
from solver.messages import silent
from solver.puzzles import setter
from solver.puzzles.ends import Ends
from solver.puzzles.options import PuzzleOptions
from solver.puzzles.pool import WordPool
from solver.puzzles.puzzle import GRADES, difficulty
from solver.puzzles.series import puzzles_from
from solver.puzzles.vocabulary import Vocabulary, dull_end_rule, look_related
from solver.words import Spelling
from tests.support import expander, network, rules


@st.composite
def requests(draw):
    """A small dictionary, and any combination of the options that steer a puzzle."""
    words = sorted(draw(st.sets(st.text("abé", min_size=1, max_size=4), min_size=8, max_size=40)))
    word, most = st.sampled_from(words), st.sets(st.sampled_from(words)).map(lambda few: set(words) - few)
    pairs = st.lists(st.tuples(word, word).filter(lambda pair: pair[0] < pair[1]), min_size=1, unique=True)
    ends = draw(
        st.just(Ends())
        | word.map(lambda fixed: Ends(fixed=fixed))
        | most.filter(bool).map(lambda theme: Ends(theme=theme))
        | pairs.map(lambda pairs: Ends(related=dict.fromkeys(pairs, "phrase")))
    )
    options = draw(rules) | draw(
        st.sampled_from([{}, {"ramp": True}, *({"grade": grade} for grade in GRADES)])
    )
    options |= draw(
        st.fixed_dictionaries(
            {"seed": st.integers(0, 9)},
            optional={
                "length": st.integers(2, 4),
                "steps": st.integers(1, 5),
                "unique": st.booleans(),
                "date": st.just("2030-01-01"),
                "goal": st.just(ends.fixed),
            },
        )
    )
    pool = WordPool(
        expander(network(words, **{rule: options[rule] for rule in ("classic", "anagrams")})),
        Alphabet(),
        Vocabulary.of({word: place for place, word in enumerate(words)}),
        lambda: set(words),
        is_dull=lambda word: "é" in word,
        blocked=set(words[3::7]),
        listed=draw(st.none() | most),
        clues=draw(st.none() | most.map(lambda clued: {word: word.upper() for word in clued})),
    )
    assume(not ends.fixed or options.get("length") in (None, len(ends.fixed)))
    return pool, ends, options


def every_puzzle(graph, usable, ends, options):
    """Each pair that could be set at some grade, with all its shortest ladders."""
    pars = [options.steps] if options.steps else range(2, 7 if ends.are_free else 99)
    for a, b in itertools.combinations(sorted(ends.theme or graph), 2):
        is_asked = ends.fixed in (None, a, b) and (not ends.related or (a, b) in ends.related)
        if is_asked and options.length in (None, len(a)) and options.length in (None, len(b)):
            ladders = list(nx.all_shortest_paths(graph, a, b)) if nx.has_path(graph, a, b) else []
            is_reached = any(len(ladder) - 1 in pars and usable.issuperset(ladder) for ladder in ladders)
            if is_reached and (len(ladders) == 1 or not options.unique):
                yield frozenset((a, b)), ladders


@settings(max_examples=200)
@given(requests())
def test_any_options_give_a_true_par_a_valid_solution_and_a_proved_no(request):
    pool, ends, asked = request
    options = PuzzleOptions(**asked)
    graph = network(pool.all_words(), classic=options.classic, anagrams=options.anagrams)
    usable = set(graph) - (pool.blocked - {ends.fixed})
    usable = usable.intersection(*(only for only in (pool.listed, pool.clues) if only is not None))
    expected = dict(every_puzzle(graph, usable, ends, options))

    def puzzles(number):
        return puzzles_from(pool, ends, replace(options, number=number), silent)

    with pytest.raises(NoPuzzle) as refusal:
        puzzles(len(expected) + 60)
    offer = [remedy.value for remedy in refusal.value.remedies if remedy.option == "number"]
    found = puzzles(*offer) if offer else ()
    pairs = {frozenset(puzzle.ends) for puzzle in found}
    assert len(pairs) == len(found)
    if not (options.grade or (options.ramp and options.date)):
        assert pairs == expected.keys()
    for puzzle in found:
        ladders = expected[frozenset(puzzle.ends)]
        assert list(puzzle.solution) in ladders or list(reversed(puzzle.solution)) in ladders
        assert (puzzle.solution[0], puzzle.solution[-1], len(puzzle.solution) - 1) == (
            *puzzle.ends,
            puzzle.par,
        )
        assert (usable.issuperset(puzzle.solution), puzzle.ladders) == (True, len(ladders))
        assert ends.fixed in (None, puzzle.goal if options.goal else puzzle.start)
        assert puzzle.relation == (ends.related and ends.related[puzzle.ends])
        assert puzzle.clues == (pool.clues and tuple(map(str.upper, puzzle.solution)))
        assert options.grade in (None, puzzle.grade)
    if options.ramp and not options.date:
        assert [puzzle.difficulty for puzzle in found] == sorted(puzzle.difficulty for puzzle in found)


def test_par_counts_a_short_cut_through_a_rare_word(make):
    common = dict.fromkeys(["aaaa", "aaab", "aacb", "aacc", "aadc", "aadd"], 9)
    dictionary = make(common | {"aaad": 1, "zzzz": 1, "yyyy": 1})
    assert dictionary.solve("aaaa", "aadd", top=6).steps == 5
    with pytest.raises(NoPuzzle, match=r"No two words are 5 steps apart.* at 3\. Ask for `steps=3` or fewer"):
        dictionary.puzzle(steps=5)


def test_a_batch_is_varied_familiar_and_true(english):
    puzzles = english.puzzle(number=40, length=5, steps=4, unique=True, seed=2)
    assert len({frozenset(puzzle.ends) for puzzle in puzzles}) == 40
    for start, goal, par, solution, *_ in map(astuple, puzzles):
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


def test_an_english_list_without_frequencies_borrows_them(make):
    dictionary = make(
        ["cold", "cord", "card", "ward", "warm", "wold", "wald", "walm", "warp", "lion", "bear"]
    )
    found = dictionary.puzzle(steps=4, classic=True, seed=0)[0]
    assert {"wold", "wald", "walm"}.isdisjoint(found.solution)


def test_tiny_and_russian_dictionaries(make):
    (puzzle,) = make(["кот", "кит"]).puzzle(steps=1)
    assert (sorted(puzzle.solution), puzzle.par, puzzle.familiar) == (["кит", "кот"], 1, True)
    with pytest.raises(NoPuzzle, match=r"only 1 puzzle .* Ask for `number=1`"):
        make(["кот", "кит"]).puzzle(steps=1, number=2)
    with pytest.raises(NoPuzzle, match="No ladder joins any two words"):
        make(["муха", "слон"]).puzzle()


def test_a_no_says_what_is_possible(make):
    with pytest.raises(NoPuzzle, match=r"single shortest ladder\. `steps=1` is possible"):
        make(["aa", "ab", "ba", "bb"]).puzzle(steps=2, unique=True)


def test_puzzles_are_family_safe_unless_told_otherwise(make):
    dictionary = make(["ship", "shit", "suit"])
    with pytest.raises(NoPuzzle, match="permitted words"):
        dictionary.puzzle(steps=2)
    assert dictionary.puzzle(steps=2, family=False)[0].solution[1] == "shit"


def test_running_out_of_patience_is_not_a_no(english, monkeypatch):
    monkeypatch.setattr(setter, "MAX_EFFORT", 1000)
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
    [
        *({"steps": 0}, {"length": 65}, {"number": 0}, {"date": "soon"}, {"date": "9999-12-31", "number": 2}),
        *({"grade": "tough"}, {"grade": "easy", "ramp": True}, {"related": True, "theme": "food"}),
        *(
            {"goal": "cat", "pairs": [("a", "b")]},
            {"start": "cat", "goal": "Cat"},
            {"start": "cat", "length": 4},
        ),
        *({"start": "cat", "goal": "dog", "number": 2}, {"pairs": []}, {"pairs": ["at"]}, {"theme": ""}),
    ],
)
def test_bad_options(english, options):
    with pytest.raises(BadInput):
        english.puzzle(**options)


def test_difficulty_counts_detours_obscurity_and_other_ladders():
    vocabulary = Vocabulary(frozenset(["cord"]), frozenset(["cord", "card"]), {})
    words = WordPool(expander(network([])), Alphabet(), vocabulary, set, bool)
    assert difficulty(("cold", "cord", "card", "ward", "warm"), 1, words) == 4 + 0 + 3
    assert difficulty(("cold", "cord", "card", "ward", "word"), 16, words) == 4 + 2 + 3 - 2


def test_the_forms_of_output_agree(ladder):
    command = "puzzle", "--number", 3, "--seed", 7
    puzzles = json.loads(ladder(*command, "--json").stdout)
    rows = list(csv.DictReader(ladder(*command, "--csv").stdout.splitlines()))
    assert [row["solution"].split() for row in rows] == [puzzle["solution"] for puzzle in puzzles]
    assert list(rows[0]) == ["start", "goal", "par", "difficulty", "grade", "solution"]
    assert {"clues", "relation"}.isdisjoint(puzzles[0])
    (row,) = csv.DictReader(ladder("puzzle", "--related", "--clues", "--csv").stdout.splitlines())
    assert list(row)[-3:] == ["solution", "relation", "clues"]
    assert len(row["clues"].split(" | ")) == len(row["solution"].split())
    ladder(*command, "--html", "--csv", status=2)
    ladder("puzzle", "--length", 30, status=1)


def test_a_puzzles_clues_and_relation_are_part_of_its_value(english):
    (puzzle,) = english.puzzle(related=True, clues=True, date="2030-01-01")
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert puzzle not in (replace(puzzle, clues=None), replace(puzzle, relation=None))
    assert asdict(puzzle)["clues"] == puzzle.clues
