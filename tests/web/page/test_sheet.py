"""The Worksheet view, in a real browser."""

import re

from playwright.sync_api import expect

from tests.web.page.visitor import control, follow, press, settle, visit


def sheet(page):
    return page.frame_locator("iframe")


def answers(page, number):
    expect(sheet(page).locator(".key li")).to_have_count(number)
    return [item.locator("bdi").all_inner_texts() for item in sheet(page).locator(".key li").all()]


def test_a_theme_a_grade_and_clues_are_seen_and_printed(page, english):
    visit(page, "sheet")
    control(page, "Theme").select_option("animals")
    control(page, "Grade").select_option("easy")
    control(page, "Clues").check()
    press(page, "Make the sheet")
    seed = int(re.search(r"seed=(\d+)", (answers(page, 6) and page.url))[1])
    puzzles = english.puzzle(theme="animals", grade="easy", clues=True, number=6, seed=seed)
    control(page, "Title").fill("Week 3")
    page.keyboard.press("Enter")
    expect(sheet(page).locator("header h1")).to_have_text("Week 3")
    assert answers(page, 6) == [list(puzzle.solution) for puzzle in puzzles]
    expect(sheet(page).locator(".boxes b").first).to_have_css("border-top-style", "solid")
    page.frames[1].evaluate("() => { window.printed = 0; window.print = () => (printed += 1) }")
    press(page, "Print")
    page.keyboard.press("Control+p")
    assert page.frames[1].evaluate("printed") == 2


def test_pasted_pairs_keep_their_order_and_can_be_played(page):
    visit(page, "sheet")
    control(page, "Made from").select_option(label="My own pairs")
    control(page, "Pairs, one to a line").fill("1. Cold → warm\n\n2. head, tail\nmoon")
    press(page, "Make the sheet")
    expect(page.get_by_role("alert")).to_contain_text("Line 4 of the pairs: 'moon' is not a pair.")
    control(page, "Pairs, one to a line").fill("1. Cold → warm\n\n2. head, tail")
    press(page, "Make the sheet")
    assert [(words[0], words[-1]) for words in answers(page, 2)] == [("cold", "warm"), ("head", "tail")]
    page.reload()
    expect(control(page, "Pairs, one to a line")).to_have_value("1. Cold → warm\n\n2. head, tail")
    page.get_by_text("Links to play them on screen").click()
    follow(page, "head → tail")
    expect(page.locator(".badge")).to_have_text("Par 5")


def test_the_weeks_words(page):
    week = {"cat", "cot", "cog", "dog", "dot", "hot", "hat"}
    visit(page, "sheet")
    control(page, "Made from").select_option(label="My own words")
    control(page, "Your words").fill("1. Cat\n2. cot; “cog”, dog.\n• dot\thot hat zzq")
    control(page, "How many").select_option("2")
    press(page, "Make the sheet")
    assert {word for words in answers(page, 2) for word in words} <= week
    expect(page.locator("#output")).to_contain_text("lacks 1 word of “Your words”, so left out: zzq.")
    control(page, "Made from").select_option(label="Spelling chains")
    control(page, "Steps").select_option("5")
    control(page, "How many").select_option("1")
    press(page, "Make the sheet")
    (chain,) = answers(page, 1)
    assert len(week.intersection(chain)) == 6


def test_words_that_do_not_link_can_be_the_ends(page):
    visit(page, "sheet?words=cold,warm,head,tail&number=2")
    press(page, "Let other words come between")
    settle(page)
    assert {words[end] for words in answers(page, 2) for end in (0, -1)} <= {"cold", "warm", "head", "tail"}
    expect(control(page, "Other words between")).to_be_checked()
