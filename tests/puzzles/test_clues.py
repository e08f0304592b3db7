import io
import os
import re

import openpyxl
import pytest

from solver import BadWordList
from solver.languages.packs import ENGLISH
from solver.options.reading import FileOptions
from solver.puzzles.clue_file import read_clues
from solver.words import Spelling

BUNDLED = dict(ENGLISH.table("clues"))
CLUES = {"cat": "A small, furry pet", "cot": 'A "baby" bed; 1,000 naps: zzz'}


def test_the_bundled_clues_are_short_fit_and_give_nothing_away():
    unfit = {*ENGLISH.listed("family"), *ENGLISH.listed("classroom")}
    assert len(BUNDLED) == len(ENGLISH.table("clues")) == len(set(BUNDLED.values())) >= 5000
    assert {"bridge", "fudge", "gnat", "because", "friend", "people", "winter"} <= BUNDLED.keys()
    for word, clue in BUNDLED.items():
        assert word in ENGLISH.words
        assert len(clue) <= 55
        assert word not in clue.lower()
        parts = re.findall("[a-z]+", clue.lower())
        assert not any(word.startswith(part) for part in parts if len(part) > 2), word
        assert unfit.isdisjoint([word, *parts]), word


@pytest.mark.parametrize(
    "text",
    [
        "cat\t{cat}\ncot\t{cot}\n",
        "CAT, {cat}\n\nCot, {cot}\n",
        "cat;{cat}\r\ncot;{cot}\r\n",
        "Week 3 clues\n\n1. cat - {cat}\n2. cot - {cot}\n",
        "# mine\ncat: {cat}\nice cream: Cold\ncot: {cot}\ndog:\n",
        "| word | clue |\n|---|---|\n| cat | {cat} |\n| cot | {cot} |\n",
        'Spring, week 3\nNo,Clue,Word\n1,"{cat}",cat\n,,\n2,"A ""baby"" bed; 1,000\nnaps: zzz",cot\n',
        '[{{"id": 1, "hint": "{cat}", "word": "cat"}}, {{"word": "cot", "hint": "A \\"baby\\" bed; 1,000 naps: zzz"}}]',
        "cat\t{cat}\t1\ncot\t{cot}\t2\n",
        "cat,{cat},,\ncot,{cot},,\n",
        '{{"cat": "{cat}", "cot": "A \\"baby\\" bed; 1,000 naps: zzz"}}',
    ],
)
def test_a_clue_file_as_people_save_it(save, text):
    assert read_clues(save(text.format(**CLUES)), Spelling()) == CLUES


def test_a_workbook_of_clues(save):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [("Our clues",), ("Word", "Definition"), *CLUES.items()]:
        book.active.append(row)
    book.save(data)
    assert read_clues(save(data.getvalue(), "clues.xlsx"), Spelling()) == CLUES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cat\ncot\n", "has no clues"),
        ("cat: A pet\ncot A small bed\n", "nothing between a word and its clue at line 2"),
        ("cat: A pet\nCat: A jazz fan\n", "'cat' a second clue at line 2"),
        ("cat: " + "long " * 50, "over 200 characters at line 1"),
        ('[{"word": "cat"}]', "has no clues"),
    ],
)
def test_a_bad_clue_file_names_the_cause(save, text, message):
    with pytest.raises(BadWordList, match=message):
        read_clues(save(text), Spelling())


def test_a_file_overrides_the_bundled_clues_or_supplies_another_language(english, make, save):
    (puzzle,) = english.puzzle(start="cat", goal="cot", clue_file=save("cat: Our class pet"))
    assert puzzle.clues == ("Our class pet", BUNDLED["cot"])
    russian = make(["кот", "кит", "кол", "ком"], fold="ё=е")
    file = save("Кот\tМурлычет дома\nКит\tЖивёт в море\n".encode("utf-16"))
    assert russian.puzzle(start="кот", steps=1, clue_file=file)[0].clues == ("Мурлычет дома", "Живёт в море")


def test_play_shows_each_next_clue_of_the_same_puzzle(ladder):
    (puzzle,) = ladder.json("puzzle", "--clues", "--theme", "food", "--seed", 4)
    assert puzzle["clues"] == [BUNDLED[word] for word in puzzle["solution"]]
    game = ladder("play", "--clues", "--theme", "food", "--seed", 4, stdin="\n".join(puzzle["solution"][1:]))
    assert re.findall(r"Clue: (.*) \(\d letters\)", game.stdout) == puzzle["clues"][1:]
    assert "Perfect!" in game.stdout


def test_clues_follow_a_player_who_goes_another_way(ladder):
    game = ladder("play", "cold", "warm", "--clues", stdin="bold\n/hint\n").stdout
    hinted = re.search(r"Try (\w+)", game)[1]
    assert re.findall("Clue: (.*) \\(", game) == [BUNDLED["cord"], BUNDLED[hinted]]
    assert ladder("hint", "cold", "warm", "--clues").stdout == f"{BUNDLED['cord']} (4 letters)\n"
    assert "clue" not in ladder.json("hint", "cold", "warm")


def test_a_game_reads_a_pipe_of_clues_once(ladder):
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe:
        pipe.write("cord, A thin rope\nword, It has letters\n")
        pipe.close()
        played = ladder("play", "cold", "warm", "--clue-file", f"/dev/fd/{reading}", stdin="cord\n")
    assert "It has letters" in played.stdout


def test_a_clue_among_further_columns_is_a_question(save):
    file = save("cat\tnoun\tA pet\nrun\tverb\tGo fast\n")
    with pytest.raises(BadWordList) as caught:
        read_clues(file, Spelling())
    assert caught.value.choices[1].options == {"column": "1,3"}
    assert read_clues(file, Spelling(), FileOptions(column="1,3")) == {"cat": "A pet", "run": "Go fast"}


@pytest.mark.parametrize(
    "text",
    [
        "cold,Not warm\nword,meaning\nclue,A hint\n",
        '{"cold": "Not warm", "word": "A term", "clue": "A hint"}',
    ],
)
def test_word_and_clue_may_have_clues_of_their_own(save, text):
    assert list(read_clues(save(text), Spelling())) == ["cold", "word", "clue"]
