import json
import signal
import sys
from dataclasses import astuple

import pytest

from solver.errors import BadInput, NoLadder, NotAWord, UnknownWord


@pytest.fixture(scope="module")
def pets(make):
    return make({"cat": 9, "cot": 9, "cog": 9, "dot": 1, "dog": 9, "coat": 1, "act": 1, "emu": 1})


def test_any_ladder_is_valid_and_measured_against_par(pets):
    assert astuple(pets.check("cat cot dot dog"))[:3] == (True, 3, 3)
    assert astuple(pets.check(["CAT", "coat", "cot", "cog", "dog"]))[:3] == (True, 4, 3)
    assert astuple(pets.check("act cat", anagrams=True))[:3] == (True, 1, 1)
    assert astuple(pets.check("cat"))[:3] == (True, 0, 0)


@pytest.mark.parametrize(
    ("words", "options", "index", "reason"),
    [
        ("cat cot dog", {}, 2, "dog changes 2 letters of cot"),
        ("cat cut cot", {}, 1, "cut is not in the dictionary"),
        ("cat cot cat", {}, 2, "cat has been used"),
        ("cat cut cot cut", {}, 1, "cut is not in the dictionary"),
        ("cat coat", {"classic": True}, 1, "coat is longer than cat"),
        ("coat dog", {}, 1, "dog is more than one move from coat"),
        ("cat act", {}, 1, "act is an anagram"),
        ("cat cut", {"goal": "dog"}, 1, "cut is not in the dictionary"),
    ],
)
def test_the_first_bad_word_is_named(pets, words, options, index, reason):
    verdict = pets.check(words, **options)
    assert (verdict.valid, verdict.finished, verdict.problem.index) == (False, False, index)
    assert verdict.problem.reason.startswith(reason)


def test_a_ladder_on_its_way(pets):
    verdict = pets.check("cat cot", goal="dog")
    assert (verdict.valid, verdict.finished, verdict.par) == (True, False, 3)
    assert pets.check("cat cot cog dog", goal="Dog").finished


@pytest.mark.parametrize(
    ("words", "ends", "index"),
    [
        ("cat cot cog fog", {}, 3),
        ("bat cat cot", {}, 0),
        ("bat", {}, 0),
        ("bat cat cot cog fog", {"start": "bat"}, 4),
        ("bat cat cot cog fog", {"goal": "fog"}, 0),
        ("cot cog fog dog", {"goal": "fog"}, 2),
        ("cot cog dog", {"start": "cat"}, 0),
    ],
)
def test_every_word_must_be_stored_and_the_ladder_begin_at_its_start(pets, words, ends, index):
    verdict = pets.check(words, **ends)
    assert (verdict.valid, verdict.finished, verdict.problem.index) == (False, False, index)


def test_named_ends_may_be_outside_the_dictionary(pets):
    verdict = pets.check("bat cat cot cog fog", start="BAT", goal="fog")
    assert (verdict.valid, verdict.par, [end.word for end in verdict.outside]) == (True, 4, ["bat", "fog"])
    assert astuple(pets.hint("bat", "fog"))[:2] == ("cat", 3)
    with pytest.raises(UnknownWord):
        pets.check("bat cat", strict=True)


def test_what_is_not_a_word_is_bad_input(pets):
    with pytest.raises(NotAWord, match="c4t"):
        pets.check("cat c4t cot")
    with pytest.raises(BadInput):
        pets.check([])


def test_a_hint_prefers_familiar_words_and_avoids_those_used(pets):
    assert astuple(pets.hint("cot", "dog"))[:2] == ("cog", 1)
    assert astuple(pets.hint("cot", "dog", used=["cog", "cot"]))[:2] == ("dot", 1)
    assert astuple(pets.hint("cog", "dog"))[:2] == ("dog", 0)
    with pytest.raises(NoLadder):
        pets.hint("cot", "dog", used=["cog", "dot"])
    with pytest.raises(BadInput, match="goal already"):
        pets.hint("dog", "dog")


def test_the_commands(ladder, pets):
    using = "-d", pets.name
    assert ladder("check", "-", *using, stdin="cat coat cot\n").stdout == "Valid: 2 steps, 1 over par.\n"
    invalid = ladder.json("check", "cat", "emu", *using, status=1)
    assert (invalid["valid"], invalid["par"], invalid["problem"]["index"]) == (False, None, 1)
    assert ladder("hint", "cot", "dog", "--used", "cat,cog", *using).stdout == "dot\n"
    assert ladder.json("hint", "cat", "emu", *using, status=1)["word"] is None


def test_playing_with_mistakes_hints_and_undo(ladder, pets):
    typed = "undo\nemu\ncoat\n/u\nhint\n/hint\ncot\nrestart\ncoat\ncot\ndot\ndog\n"
    assert ladder("play", "cat", "dog", "-d", pets.name, stdin=typed).stdout.splitlines()[4:] == [
        "  0  cat",
        "     There is nothing to undo.",
        "     emu changes 3 letters of cat, and a move changes only one.",
        "  1  coat",
        "     Took back coat.",
        "  0  cat",
        "     Try cot. Then 2 more steps.",
        "     Try cot. Then 2 more steps.",
        "  1  cot",
        "     Back to the start.",
        "  0  cat",
        "  1  coat",
        "  2  cot",
        "  3  dot",
        "  4  dog",
        "",
        "Solved! 4 steps, 1 over par, with 1 hint.",
        "In 3 steps: cat cot cog dog",
    ]


def test_playing_the_daily_puzzle_and_giving_up(ladder, english):
    (puzzle,) = english.puzzle(date="2030-01-31")
    result = ladder.json("play", "--date", "2030-01-31", stdin="\n".join(puzzle.solution[1:]))
    assert (result["solved"], result["steps"], result["hints"]) == (True, puzzle.par, 0)
    assert ladder("play", "cold", "warm", stdin="give up\n").stdout.endswith("cold cord word ward warm\n")


def test_a_command_that_is_a_legal_move_is_played(ladder):
    assert json.loads(ladder("play", "hunt", "mind", "--json", stdin="hint\n").stdout)["words"] == [
        "hunt",
        "hint",
    ]


def test_a_game_that_cannot_be_played_is_refused(ladder, pets):
    ladder("play", "cat", "emu", "-d", pets.name, status=1)
    for arguments in (["cat"], ["cat", "cat"], ["cat", "dog", "--steps", 3]):
        ladder("play", *arguments, status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("game", [("play", "cold", "warm"), ("duel", "cold")])
def test_ctrl_c_leaves_politely(ladder, game):
    with ladder.spawn(*game) as process:
        next(line for line in process.stdout if line.endswith("  cold\n"))
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().startswith("Goodbye.\n")
        assert (process.wait(), process.stderr.read()) == (0, "")


def test_the_command_fails_a_ladder_that_ends_at_the_wrong_word(ladder):
    assert ladder("check", "cold cord card ward warm", "--goal", "Warm").stdout == "Valid: 4 steps, on par.\n"
    unfinished = "check", "cold cord card ward", "--goal", "warm"
    assert "ends at ward, not warm. Par is 4." in ladder(*unfinished, status=1).stdout
    verdict = ladder.json(*unfinished, status=1)
    assert (verdict["valid"], verdict["finished"], verdict["par"]) == (True, False, 4)
    assert "No ladder leads there" in ladder("check", "cold cord", "--goal", "zebra", status=1).stdout


def test_play_says_when_par_needs_a_blocked_word(ladder, make):
    name = make(["ship", "shit", "suit", "slip", "slit"]).name
    game = ladder("play", "ship", "suit", "-d", name, stdin="slip\nslit\nsuit\n").stdout
    assert game.endswith("1 over par.\nPar takes a word that family games leave out.\n")
