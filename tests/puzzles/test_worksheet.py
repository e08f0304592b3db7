"""What the sheet says. tests/web/test_printing.py prints it."""

import re
import tomllib
from dataclasses import replace

import pytest

from solver import BadInput, Chain, Puzzle
from solver.languages.packs import BY_LANGUAGE
from tests.support import CHECKOUT

CAT_TO_COLD = Puzzle("cat", "cold", 3, ("cat", "cot", "colt", "cold"), 2, 3, True, "easy")


def rungs(page):
    """Each rung's boxes: a letter or _, and * after a marked one."""
    return [
        "".join(
            (letter or "_") + "*" * bool(marked)
            for marked, letter in re.findall(r"<b( class=.new.)?>(.*?)</b>", boxes)
        )
        for boxes in re.findall(r'<span class="boxes".*?</span>', page)
    ]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["CAT", "", "", "COLD"]),
        ({"given": 1, "lower_case": True}, ["cat", "c__", "c___", "cold"]),
        ({"given": 9}, ["CAT", "CO_", "COL_", "COLD"]),
        ({"mark": True}, ["CAT", "__*_", "___*_", "COLD*"]),
    ],
)
def test_the_help_on_each_rung(english, options, expected):
    assert rungs(english.worksheet([CAT_TO_COLD], **options)) == expected


def test_a_chain_gives_only_its_first_word(english):
    page = english.worksheet([Chain(("कि", "की", "कीट"))], mark=True)
    assert rungs(page) == ["कि", "_*", "__*"]
    assert "Word chains" in page
    assert "Listen as each word is read out" in page


def test_a_given_word_does_not_answer_another_puzzles_clue(english):
    page = english.worksheet(english.puzzle(pairs=[("cat", "dot"), ("cot", "dog")], clues=True))
    clues = re.findall(r'<span class="clue".*?>(.*?)<', page)
    assert len(clues) == len(set(clues)) >= 4


def test_a_bank_is_never_in_the_order_of_the_answer(english):
    for words, bank in [
        (("cat", "cot", "dot", "dog"), ["dot", "cot"]),
        (("cat", "cot", "cog", "dog"), ["cog", "cot"]),
    ]:
        page = english.worksheet([replace(CAT_TO_COLD, solution=words)], bank=True)
        assert re.findall(r'<li dir="auto">(\w+)', page) == bank


def test_a_bank_of_one_word_is_not_the_answer(english):
    solutions = [("cat", "cot", "dot"), ("pin", "pen", "hen"), ("bug", "bun", "sun"), ("map", "mop", "top")]
    page = english.worksheet([replace(CAT_TO_COLD, solution=words) for words in solutions], bank=True)
    banks = [re.findall(r'"auto">(\w+)', bank) for bank in re.findall('<ul class="bank".*', page)]
    assert [(len(bank), words[1] in bank) for bank, words in zip(banks, solutions, strict=True)] == 4 * [
        (3, True)
    ]


def test_the_questions_hide_the_answers_and_a_users_text_stays_text(ladder, save):
    clues = save("cot: <script>{{ 7 * 7 }}</script>")
    command = "puzzle", "--start", "cat", "--goal", "dot", "--clue-file", clues
    page = ladder(*command, "--html", "--title", "<Class 4> & co").stdout
    questions, answers = page.split('<section class="key"')
    assert "<h1>&lt;Class 4&gt; &amp; co</h1>" in questions
    assert "&lt;script&gt;{{ 7 * 7 }}" in questions
    assert ("cot" in questions, '<bdi lang="en">cot</bdi>' in answers, "//" in page) == (False, True, False)
    assert page.startswith("<!doctype html>")
    assert (
        "--large-print is for the worksheet. Add --html."
        in ladder(*command, "--large-print", status=2).stderr
    )


def test_the_sheet_speaks_each_bundled_language(make):
    texts = tomllib.loads((CHECKOUT / "solver/puzzles/sheet/text.toml").read_text(encoding="utf-8"))
    assert texts.keys() == BY_LANGUAGE.keys()
    assert all(text.keys() == texts["en"].keys() for text in texts.values())
    russian, polish = make(["кот", "кит"], language="ru"), make(["kot", "kit"], language="pl")
    page = russian.worksheet(russian.puzzle(steps=1), classic=True)
    assert '<html lang="ru">' in page
    assert all(texts["ru"][key] in page for key in ("name", "date", "answers", "change", "step"))
    assert "Answers" in polish.worksheet(polish.puzzle(steps=1))
    assert "Lösungen" in polish.worksheet(polish.puzzle(steps=1), language="DE")
    with pytest.raises(BadInput, match="no sheet in the language 'pl'"):
        polish.worksheet(polish.puzzle(steps=1), language="pl")


def test_pages_take_the_place_of_a_number(ladder, english, save):
    command = "puzzle", "--html", "--pages", 1, "--words", save("cat cot cog dog dot")
    short = ladder(*command)
    assert (short.stdout.count("<article"), "So the pages are not full." in short.stderr) == (5, True)
    assert "--pages and --number both say how many" in ladder(*command, "-n", 3, status=2).stderr
    with pytest.raises(BadInput, match=r"room for only \d+ puzzles on 1 page"):
        english.worksheet([CAT_TO_COLD] * 99, pages=1)
