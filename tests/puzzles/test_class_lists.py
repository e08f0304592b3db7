"""Sheets from a week's words, for beginners, and from pairs of which some are faulty."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from solver import BadInput, LadderWarning, NoPuzzle, UnknownWordsWarning
from solver.languages.packs import ENGLISH_PHONICS
from tests.support import adjacent

SPLIT = re.findall(
    r"\w+",
    "make lake like line nose rose cute cube cake take bake bike hike mine nine fine five dive home hope rope note "
    "tube tune rule came game name time ride",
)
DGE = re.findall(r"\w+", "badge edge bridge dodge fudge hedge ledge wedge ridge lodge judge")
HOMOPHONES = re.findall(
    r"\w+", "there their here hear quite quiet see sea bare bear one won sun son to too two be bee"
)


def rungs_of(puzzles):
    return Counter(word for puzzle in puzzles for word in puzzle.solution[1:-1])


@pytest.mark.parametrize("seed", range(4))
def test_a_set_spreads_over_its_list(english, seed):
    puzzles = english.puzzle(words=SPLIT, number=10, seed=seed)
    assert max(rungs_of(puzzles).values()) == 1
    assert len({word for puzzle in puzzles for word in puzzle.solution}) >= 22
    assert len({frozenset(puzzle.ends) for puzzle in puzzles}) == 10
    assert all(english.check(puzzle.solution).par == puzzle.par > 1 for puzzle in puzzles)


def test_a_long_list_still_gives_puzzles_of_the_usual_length(english):
    puzzles = english.puzzle(
        words=[word for word in ENGLISH_PHONICS.words if len(word) == 3], number=12, seed=1
    )
    assert (max(rungs_of(puzzles).values()), {puzzle.par for puzzle in puzzles} <= {4, 5, 6}) == (1, True)


def test_a_theme_repeats_no_rung_and_a_ramp_keeps_its_grades(english):
    puzzles = english.puzzle(theme="animals", number=12, ramp=True, seed=1)
    assert max(rungs_of(puzzles).values()) == 1
    assert [puzzle.grade for puzzle in puzzles] == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 4


@pytest.mark.parametrize("source", ["words", "theme"])
@pytest.mark.parametrize("date", [None, "2030-01-01"])
def test_only_those_who_ask_get_puzzles_of_one_step(english, source, date):
    with pytest.raises(NoPuzzle) as caught:
        english.puzzle(**{source: HOMOPHONES[:10]}, number=99, date=date)
    assert min((puzzle.par for puzzle in caught.value.found), default=2) > 1
    assert {
        puzzle.par for puzzle in english.puzzle(**{source: HOMOPHONES}, steps=1, number=5, date=date)
    } == {1}


def test_a_list_that_falls_short_is_told_why_and_what_would_work(english):
    words = [*DGE, "brigde", "kedge", "sedge", "gun"]
    with pytest.warns(UnknownWordsWarning), pytest.raises(NoPuzzle) as caught:
        english.puzzle(words=words, number=10, clues=True)
    assert str(caught.value).splitlines() == [
        "Your list gives only 7 puzzles of 2 to 6 steps between listed words with clues.",
        "Not in the dictionary: brigde, kedge.",
        "Unfit for a classroom: gun.",
        "With no clue: sedge.",
        "With no neighbour in the list: badge.",
        "With `theme` and without `clues` it gives all 10 puzzles.",
        "With `theme` for the list, so that other words may come between, it gives 9 puzzles.",
        "Without `clues` it gives 9 puzzles.",
        "Ask for `number=7`, or list more words.",
    ]
    assert len(english.puzzle(theme=[*DGE, "sedge"], number=10)) == 10


def test_advice_says_if_its_puzzles_are_long(english):
    words = ["table", "apple", "bottle", "little", "middle", "camel", "tunnel", "travel", "towel"]
    with pytest.raises(NoPuzzle, match="it gives all 10 puzzles, but some of more than 6 steps"):
        english.puzzle(words=words, number=10)
    pars = [puzzle.par for puzzle in english.puzzle(theme=words, number=10, seed=1)]
    assert min(pars) <= 6 < max(pars)


@pytest.mark.parametrize("option", ["words", "theme"])
def test_entries_that_are_no_words_are_named(english, save, option):
    with pytest.warns(LadderWarning, match=r"Left out of .*: don't \(has an apostrophe\); log\* "):
        english.puzzle(**{option: save("cat\ncot\ndot\ndog\ndon't\nlog*\n")})


def test_a_class_gets_words_that_it_knows_between_its_own_or_is_told(english, ladder, save):
    assert rungs_of(english.puzzle(theme=SPLIT, number=10, seed=1)).keys() <= {*ENGLISH_PHONICS.words, *SPLIT}
    assert "a child may not know: balk." in ladder("puzzle", "--theme", save("back\nbell\n")).stderr


def test_full_pages_have_one_note_and_it_is_about_their_own_words(ladder, save):
    week = save("table apple bottle little middle camel tunnel travel towel")
    printed = ladder("puzzle", "--theme", week, "--pages", "1", "--seed", "1", "--html")
    (named,) = re.findall(r"may not know: (.*?)(?: and \d+ more)?\.", printed.stderr)
    assert all(f">{word}<" in printed.stdout for word in named.split(", "))


def test_a_beginner_is_offered_nothing_harder_than_easy(english):
    with pytest.raises(NoPuzzle, match="With `theme` and `grade='easy'` it gives") as caught:
        english.puzzle(words=["jumped", "hunted", "hopped", "popped", "tapped"], grade="beginner", number=3)
    assert "medium" not in str(caught.value)


def test_rhymes_alone_are_offered_one_step_as_a_last_resort(make):
    with pytest.raises(NoPuzzle, match="With `steps=1`, which leaves nothing to fill in, it gives 3 puzzles"):
        make(["cat", "bat", "hat"]).puzzle(words=["cat", "bat", "hat"], number=4, family=False)


@pytest.mark.parametrize(
    "options",
    [{}, {"classic": True}, {"length": 4}, {"clues": True}, {"date": "2030-01-01"}, {"start": "cat"}],
    ids=str,
)
def test_a_beginner_gets_a_few_changes_among_words_that_a_child_reads(english, options):
    for puzzle in english.puzzle(grade="beginner", number=20, seed=1, **options):
        assert (puzzle.grade, puzzle.par in (2, 3), puzzle.familiar) == ("beginner", True, True)
        assert all(adjacent(*move, classic=True) for move in pairwise(puzzle.solution))
        assert all(len(word) in (3, 4) and word in ENGLISH_PHONICS.words for word in puzzle.solution)
        assert english.solve(*puzzle.ends, classic="classic" in options).steps == puzzle.par


def test_a_beginners_sheet_has_boxes_and_small_letters(english):
    page = english.worksheet(english.puzzle(grade="beginner", pairs=[("cat", "dot")]))
    assert all(
        text in page for text in ("<b>c</b><b>a</b><b>t</b>", "<b></b>" * 3, "Change one letter at a time.")
    )
    for options in ({"steps": 4}, {"anagrams": True}):
        with pytest.raises(BadInput, match="2 or 3 steps"):
            english.puzzle(grade="beginner", **options)
    for goal, why in (
        ("card", "needs an add or a drop"),
        ("hat", "par is 1, and a beg"),
        ("warms", "par is 4, and a beg"),
    ):
        with pytest.raises(NoPuzzle, match=why):
            english.puzzle(grade="beginner", start="cat", goal=goal)


def test_the_pairs_that_work_are_set_and_each_other_gets_its_reason(ladder, save, english):
    pairs = save(
        "cold warm\ncat dgo\nhead tail\nc4t dog\ncat coat\nsugar candy\nbum gun\nhit hot x\ncat dog\n"
    )
    command = "puzzle", "--pairs", pairs, "--classic"
    done = ladder(*command, "--csv", status=1)
    assert [line.split(",")[0] for line in done.stdout.splitlines()] == [
        "start",
        "cold",
        "head",
        "bum",
        "cat",
    ]
    for reason in (
        "5 of the 9 pairs cannot be set.",
        "line 4: 'c4t' is not a word",
        "line 8: 'hit hot x' is not a pair",
        "'dgo' is not in the dictionary 'english' (near words: dog",
        "Without --classic there is one of 1 step.",
        "sugar has no neighbours",
    ):
        assert reason in done.stderr
    assert ladder(*command, "--html", status=1).stdout.count("<article") == 4
    assert (
        "unfit for a classroom. --no-family allows it."
        in ladder("puzzle", "--pairs", save("ship suit"), status=1).stderr
    )
    with pytest.raises(NoPuzzle, match="needs cot, which is one of the words to avoid") as caught:
        english.puzzle(pairs=[("cat", "cog"), ("cold", "warm")], avoid="cot")
    assert [puzzle.ends for puzzle in caught.value.found] == [("cold", "warm")]
