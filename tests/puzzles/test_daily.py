from collections import Counter
from datetime import date, timedelta
from itertools import groupby, product

import pytest

from solver import NoPuzzle
from tests.support import Command


def test_a_dated_run_has_no_repeats_and_agrees_with_each_day(english):
    run = english.puzzle(date="2031-12-01", number=60, steps=3)
    assert [puzzle.date for puzzle in run] == [date(2031, 12, 1) + timedelta(days) for days in range(60)]
    assert len({frozenset(puzzle.ends) for puzzle in run}) == 60
    assert all(english.puzzle(date=puzzle.date, steps=3) == (puzzle,) for puzzle in run[::9])
    assert english.puzzle(date="2031-12-01", steps=3, seed=1) != run[:1]
    assert english.puzzle(date="today") == english.puzzle(date=date.today())


def test_the_daily_puzzle_ignores_the_hash_seed(shared_url, ladder):
    command, other = ("puzzle", "--date", "2030-01-31", "--number", 5, "--json"), Command(shared_url)
    for seed in "12":
        other.env["PYTHONHASHSEED"] = seed
        assert other.spawn(*command).communicate()[0] == ladder(*command).stdout


@pytest.mark.parametrize(
    "options", [{}, {"ramp": True, "clues": True}, {"length": 3, "classic": True}], ids=str
)
def test_an_end_waits_fifteen_days_and_a_day_alone_still_agrees(english, options):
    run = english.puzzle(date="2030-03-06", number=120, **options)
    for day, puzzle in enumerate(run):
        assert {*puzzle.ends}.isdisjoint(end for later in run[day + 1 : day + 15] for end in later.ends)
    assert all(english.puzzle(date=puzzle.date, **options) == (puzzle,) for puzzle in run[::18])


@pytest.mark.parametrize(
    "options", [{"related": True, "ramp": True}, {"theme": "animals", "ramp": True}, {"goal": "cat"}], ids=str
)
def test_a_steered_day_agrees_with_a_run(english, options):
    run = english.puzzle(date="2030-03-06", number=365, **options)
    assert all(english.puzzle(date=puzzle.date, **options) == (puzzle,) for puzzle in run[3::180])


def test_a_week_rises_from_an_easy_monday_to_a_hard_sunday(english):
    run = english.puzzle(date="2030-01-07", number=28, ramp=True)
    assert [puzzle.grade for puzzle in run] == [*["easy"] * 2, *["medium"] * 3, *["hard"] * 2] * 4
    for _, week in groupby(run, lambda puzzle: puzzle.date.isocalendar().week):
        difficulties = [puzzle.difficulty for puzzle in week]
        assert difficulties == sorted(difficulties)


def test_scarce_puzzles_are_borrowed_from_other_days(make):
    dictionary = make(["кот", "кит", "кол", "вол"])
    assert len({frozenset(puzzle.ends) for puzzle in dictionary.puzzle(date="2030-01-01", number=3)}) == 3
    with pytest.raises(NoPuzzle, match="only 3 puzzles"):
        dictionary.puzzle(date="2030-01-01", number=365)
    assert dictionary.puzzle(date="0001-01-01")[0].date == date.min
    assert dictionary.puzzle(date="9999-12-31")[0].date == date.max


@pytest.fixture(scope="module")
def editable(shared_db):
    shared_db.ingest(bundled=True, dictionary="editable", max_length=7)
    return shared_db.dictionary("editable")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"theme": "animals"},
        {"theme": "food", "ramp": True},
        {"related": True},
        {"start": "cold"},
        {"goal": "cat"},
    ],
    ids=str,
)
def test_an_edit_changes_about_as_many_days_as_it_breaks(editable, options):
    def year():
        return [puzzle.solution for puzzle in editable.puzzle(date="2030-01-07", number=365, **options)]

    before = year()
    uses = Counter(word for solution in before for word in solution)
    word = min(uses, key=lambda word: (abs(uses[word] - 7), word))
    editable.remove(word)
    changed = sum(old != new for old, new in zip(before, year(), strict=True))
    editable.undo()
    assert uses[word] <= changed <= 3 * uses[word]


def test_a_short_deck_repeats_no_sooner_than_its_longest_whole_cycle(make):
    words = ["".join(letters) for letters in product("бвгде", "аоу")]
    dictionary = make(words)
    assert (
        len(dictionary.puzzle(theme=words, number=60)) == 60
    )  # every pair with a rung, so the cycle is 49 days
    days = [dictionary.puzzle(theme=words, date=date(2030, 1, 1) + timedelta(day))[0] for day in range(49)]
    assert len({frozenset(puzzle.ends) for puzzle in days}) == 49
