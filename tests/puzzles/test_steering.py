"""Given ends, related pairs, themes and a class's words, on real dictionaries."""

import re
from collections import Counter
from dataclasses import astuple

import pytest

from solver import BadInput, BadWordList, NoPuzzle, UnknownWord, UnknownWordsWarning
from solver.languages.packs import ENGLISH

WEEK = re.findall(r"\w+", "cat cot cut hat hot hut bat bit sit sat dog dig log leg pig peg pen pin tin ten")


def test_given_ends_lift_the_usual_length_and_par(english, make):
    assert astuple(english.puzzle(start="Cat", goal="cot")[0])[:4] == ("cat", "cot", 1, ("cat", "cot"))
    assert english.puzzle(start="zebra", steps=1)[0].solution == ("zebra", "zebras")
    assert {puzzle.goal for puzzle in english.puzzle(goal="on", number=5)} == {"on"}
    far = make(["aaaa", "aaab", "aabb", "abbb", "bbbb", "bbbc", "bbcc", "bccc", "cccc"])
    assert max(puzzle.par for puzzle in far.puzzle(start="aaaa", number=7, classic=True)) == 8


def test_a_named_end_is_never_blocked_but_must_be_stored(english):
    assert english.puzzle(start="gun", goal="fun")[0].par == 1
    with pytest.raises(UnknownWord, match=r"'wrm' is not in the dictionary 'english' \(near words: .*warm"):
        english.puzzle(start="cold", goal="wrm")


def test_pairs_come_in_order_from_a_file_as_people_save_it(ladder, save):
    file = save("Week 3\n\nStart;Goal\nHEAD;tail\n\ncat;dog\nhead;tail\n", "pairs.csv")
    puzzles = ladder.json("puzzle", "--pairs", file, "--date", "2030-01-31")
    assert [(puzzle["start"], puzzle["par"], puzzle["date"]) for puzzle in puzzles] == [
        ("head", 5, "2030-01-31"), ("cat", 3, "2030-02-01"), ("head", 5, "2030-02-02"),
    ]  # fmt: skip
    assert ladder.json("puzzle", "--pairs", file, "--ramp")[0]["start"] == "cat"
    assert "line 2: " in ladder("puzzle", "--pairs", save("cat dog\ncat\n"), status=1).stderr
    assert "line 1: " in ladder("puzzle", "--pairs", save("cat cat\n"), status=2).stderr


def test_every_pair_that_cannot_be_set_is_named_with_its_cause(english):
    pairs = [("cat", "dog"), ("cat", "zebra"), ("ship", "suit"), ("cold", "warm")]
    with pytest.raises(NoPuzzle) as refusal:
        english.puzzle(pairs=pairs, steps=3)
    lead, zebra, suit, warm = str(refusal.value).splitlines()
    assert lead.startswith("3 of the 4 pairs")
    assert "and zebra in one of 2" in zebra
    assert "needs shit, which is unfit for a classroom. `family=False` allows it." in suit
    assert "its par is 4, not 3" in warm


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "cat", "goal": "dog", "unique": True}, "shortest ladders. Drop `unique`"),
        ({"start": "cat", "goal": "dog", "grade": "hard"}, "it is easy, not hard"),
        (
            {"start": "cat", "goal": "dog", "words": WEEK},
            "its par is 3, but .* (cog|dot), which is not in `words`",
        ),
        ({"start": "zebras", "clues": True}, "zebras has no clue"),
        ({"start": "zebra", "steps": 4}, "no puzzle of 4 steps from zebra .* `steps=1` is possible"),
        ({"start": "zebra", "steps": 10**30}, "`steps=1` is possible"),
        (
            {"words": WEEK, "grade": "hard"},
            "no hard puzzle .* listed words. With `grade='easy'` it gives 1 puzzle",
        ),
        ({"words": ["cat", "dog"]}, "With `theme` for the list"),
        ({"words": ["cat", "zebra"]}, "List more words"),
        ({"theme": ["cat", "dog", "pig"], "number": 4}, "only 3 puzzles with ends from the theme"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(english, options, message):
    with pytest.raises(NoPuzzle, match=message):
        english.puzzle(**options)


def test_a_class_gets_its_own_words_and_the_true_par(english, ladder, save):
    with pytest.warns(UnknownWordsWarning, match="lacks 1 word of `words`, so left out: xyzzy"):
        puzzles = english.puzzle(words=[*WEEK, "xyzzy"], number=40, seed=1)
    for puzzle in puzzles:
        assert set(puzzle.solution) <= set(WEEK)
        assert english.solve(puzzle.start, puzzle.goal).steps == puzzle.par
    shown = ladder("puzzle", "--words", save(", ".join([*WEEK, "xyzzy"]).upper()), "-n", 40, "--seed", 1)
    assert [line.split("\t")[0] for line in shown.stdout.splitlines()] == [puzzle.start for puzzle in puzzles]
    assert "xyzzy" in shown.stderr
    with pytest.raises(BadWordList, match="does not exist"):
        english.puzzle(words="no such list.txt")


def test_every_related_pair_is_a_puzzle_of_familiar_words(english):
    pairs = {(start, goal): relation for start, goal, relation in ENGLISH.table("related")}
    puzzles = english.puzzle(related=True, number=len(pairs))
    assert {puzzle.ends: puzzle.relation for puzzle in puzzles if puzzle.familiar} == pairs
    assert len(pairs) >= 400
    assert set(pairs.values()) == {"opposites", "becomes", "phrase", "goes with"}


def test_every_theme_gives_a_sheet_of_varied_puzzles(english, ladder, shared_db):
    themes = ladder.json("themes")
    assert len(themes) >= 12
    assert themes == ladder.json("themes", "-d", "english")
    assert shared_db.themes() == english.themes()
    for theme in themes:
        puzzles = english.puzzle(theme=theme["name"].title(), number=8, seed=1)
        ends = {end for puzzle in puzzles for end in puzzle.ends}
        assert ends <= set(theme["words"])
        assert len(ends) == 16
        assert all(puzzle.familiar for puzzle in puzzles)


def test_a_theme_is_a_bundled_name_or_a_file(english, save):
    (puzzle,) = english.puzzle(theme=str(save("Cat\nDog\n")))
    assert sorted(puzzle.ends) == ["cat", "dog"]
    with pytest.raises(BadInput, match=r"no theme or file 'pets'.* animals, body"):
        english.puzzle(theme="pets")


@pytest.mark.parametrize("options", [{"related": True}, {"theme": "food"}, {"clues": True}], ids=str)
def test_english_data_is_never_lent_to_another_language(make, options):
    with pytest.raises(BadInput, match="are English, and the dictionary"):
        make(["pan", "pin", "sin", "son"], language="es").puzzle(**options)


def test_grades_and_a_ramp(english):
    for grade in ("easy", "medium", "hard"):
        puzzles = english.puzzle(grade=grade, number=10, seed=1)
        assert {(puzzle.grade, puzzle.familiar, 4 <= puzzle.par <= 6) for puzzle in puzzles} == {
            (grade, True, True)
        }
    ramp = [puzzle.grade for puzzle in english.puzzle(ramp=True, number=9, seed=1)]
    assert ramp == ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 3
    assert Counter(puzzle.grade for puzzle in english.puzzle(ramp=True, number=2)) == {"easy": 1, "hard": 1}


def test_a_teacher_is_told_when_the_list_falls_short(ladder, save):
    flat = ladder("puzzle", "--words", save("\n".join(WEEK)), "-n", 4, "--ramp", "--seed", 1)
    assert "No medium or hard puzzles were found" in flat.stderr
    assert len({frozenset(line.split()[6:-1]) for line in flat.stdout.splitlines()}) == 4
    assert "--clue-file, so left out: bgi" in ladder("puzzle", "--clue-file", save("bgi, Not small")).stderr
