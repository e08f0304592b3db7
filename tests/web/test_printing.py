"""Worksheets, printed to PDF by a browser."""

import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("puzzles", "sheet", "most_pages"),
    [
        ({"number": 14}, {"mark": True}, 2),
        ({"number": 6}, {"large_print": True, "bank": True}, 4),
        ({"number": 2, "steps": 12}, {"large_print": True, "bank": True}, 2),
    ],
)
def test_pages_fill_up_and_no_puzzle_breaks(page, english, paper, puzzles, sheet, most_pages):
    numbered = [
        replace(puzzle, clues=tuple(f"Clue#{number} says a few more words" for _ in puzzle.solution))
        for number, puzzle in enumerate(english.puzzle(seed=1, **puzzles), 1)
    ]
    page.set_content(english.worksheet(numbered, **sheet))
    *questions, answers = (
        printed.extract_text() for printed in PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    )
    on_page = [set(map(int, re.findall(r"Clue#(\d+)", text))) for text in questions]
    assert sorted(number for numbers in on_page for number in numbers) == list(range(1, len(numbered) + 1))
    assert all(on_page)
    assert len(questions) <= most_pages
    assert answers.startswith("Answers")


@pytest.mark.parametrize(
    ("method", "asked", "sheet"),
    [
        ("puzzle", {}, {"pages": 2, "large_print": True}),
        ("puzzle", {"clues": True, "ramp": True}, {"pages": 1, "bank": True, "title": "A long title, " * 6}),
        ("puzzle", {"grade": "beginner"}, {"pages": 2, "language": "de"}),
        ("puzzle", {"length": 3, "date": "2030-01-01"}, {"pages": 1, "large_print": True, "bank": True}),
        ("chain", {"stage": 10}, {"pages": 2, "mark": True}),
    ],
)
@pytest.mark.usefixtures("phonics")
def test_full_pages_are_full_and_no_more(page, english, method, asked, sheet):
    page.set_content(
        english.worksheet(lambda n: getattr(english, method)(number=n, seed=1, **asked), **sheet)
    )
    for paper in ("A4", "Letter"):
        printed = [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
        assert printed[sheet["pages"]].startswith(("Answers", "Lösungen"))
    page.emulate_media(media="print")
    filled = page.locator(".page").evaluate_all(
        """(pages) => pages.map((page) => (page.querySelector(".puzzle:last-child").getBoundingClientRect().bottom
            - page.getBoundingClientRect().top) / page.offsetHeight)"""
    )
    assert all(0.75 < share < 1.001 for share in filled), filled


def test_there_are_as_many_columns_as_fit(page, english):
    page.set_content(
        english.worksheet(english.puzzle(length=3, steps=4, classic=True, number=8), large_print=True)
    )
    assert len(set(page.locator(".puzzle").evaluate_all("(all) => all.map((one) => one.offsetLeft)"))) == 4
    assert len(PdfReader(io.BytesIO(page.pdf(format="A4"))).pages) == 2
