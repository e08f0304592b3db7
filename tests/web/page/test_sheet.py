"""The Worksheet view, in a real browser."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.page.visitor import control, follow, press, settle, visit


def sheet(page):
    return page.frame_locator("iframe")


def answers(page, number):
    expect(sheet(page).locator(".key li")).to_have_count(number)
    return [item.locator("bdi").all_inner_texts() for item in sheet(page).locator(".key li").all()]


def pages(page):
    return [printed.extract_text() for printed in PdfReader(io.BytesIO(page.pdf())).pages]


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
    page.evaluate("() => { window.printed = 0; window.print = () => (printed += 1) }")
    press(page, "Print")
    assert page.evaluate("printed") == 1
    page.emulate_media(color_scheme="dark")
    from_the_page = pages(page)
    page.goto(page.get_by_role("link", name="Open by itself").get_attribute("href"))
    assert from_the_page == pages(page)
    assert from_the_page[-1].startswith("Answers")


def test_pasted_pairs_keep_their_order_and_can_be_played(page):
    visit(page, "sheet")
    control(page, "Made from").select_option(label="My own pairs")
    control(page, "Pairs, one to a line").fill("1. Cold → warm\n\n2. head, tail\nmoon")
    press(page, "Make the sheet")
    expect(page.locator("#output")).to_contain_text("Left out: moon (not a pair).")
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
    control(page, "Your words").fill("Spelling words: Cat, cot, cog, dog, dot, hot, hat, zzq")
    control(page, "How many").select_option("2")
    press(page, "Make the sheet")
    assert {word for words in answers(page, 2) for word in words} <= week
    expect(page.locator("#output")).to_contain_text("Not in the dictionary: zzq.")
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


@pytest.mark.parametrize(
    ("text", "answer", "left_out"),
    [
        ("Spelling words: cat, cot, dot, because", None, ""),
        ("Week 3 Spellings\ncat\tcot\ndot\tbecause", "Column 1,2: cat, cot, dot, because (4 in all)", ""),
        ("Words\tBonus\ncat\tcot\ndot\tbecause", "Column Words,Bonus: cat, cot, dot, because (4 in all)", ""),
        ("Week 3\ncat\ncot\ndot\nbecause", None, ""),
        ("Word\nCat\nCot\nDot\nBecause", "Column Word: cat, cot, dot, because (4 in all)", ""),
        ("Words\tBonus\ncat\tcot\ndot\nbecause", "Column Words,Bonus: cat, cot, dot, because (4 in all)", ""),
        ("No.\tWord\tMeaning\n1.\tcat\tpet\n2.\tcot\tbed\n3.\tdot\tspot\n4.\tbecause\tsince", None, ""),
        ("i.\tcat\nii.\tcot\niii.\tdot\niv.\tbecause", None, ""),
        ("cat, cot, dot and because.", None, ""),
        ("1. cat    3. cot\n2. dot    4. because", None, ""),
        ("a) cat\nb) cot\n\nc) dot\nd) because", None, ""),
        ("1.\tcat\n2.\tcot\n3.\tdot\nbecause", None, ""),
        (
            "Week 12 Spelling Words\n1. cat\n2. cot\n3 dot\n4) because\n5. don’t",
            None,
            "don’t (has an apostrophe)",
        ),
        ("Word\tSentence\ncat\tI like it.\ncot\tGo to bed.\ndot\tA spot\nbecause\tJust so", None, ""),
    ],
)
def test_pasted_text_is_read_by_the_server_which_asks_if_in_doubt(page, text, answer, left_out):
    visit(page, "sheet")
    control(page, "Made from").select_option(label="Spelling chains")
    control(page, "Your words").fill(text)
    press(page, "Make the sheet")
    if answer:
        press(page, answer)
    expect(page.locator(".taken")).to_have_text("Read 4 words: cat, cot, dot, because")
    expect(page.locator("#output")).to_contain_text(f"Left out: {left_out}." * bool(left_out))
    control(page, "Marks").check()
    expect(sheet(page).locator(".new").first).to_be_visible()
    expect(page.locator(".notice").last).to_have_text("Not on this sheet: because.")


@pytest.mark.parametrize(
    ("source", "text", "cause"),
    [
        ("My own words", "123 456", "has no words"),
        ("Spelling chains", "?!", "has no words"),
        ("My own pairs", "moon", "has no pairs"),
        ("My own words", "cat " * 1300, "the limit is 5,000"),
    ],
    ids=lambda value: value[:15],
)
def test_text_with_no_words_or_too_many_is_an_error(page, source, text, cause):
    visit(page, "sheet?seed=1")
    control(page, "Made from").select_option(label=source)
    page.locator("textarea:visible").fill(text)
    press(page, "Make the sheet")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.locator("iframe")).to_have_count(0)


@pytest.mark.parametrize(
    ("first", "title"),
    [
        ("Opposites for Year 3", "Opposites for Year 3"),
        ("Week 3", "Week 3"),
        ("Week 3/4", "Week 3/4"),
        ("Friday Ladders", "Friday Ladders"),
        ("", "Word ladders"),
        ("c0ld warm", "Word ladders"),
    ],
)
def test_a_title_above_pairs_becomes_the_sheets_and_a_pair_in_capitals_is_none(page, first, title):
    visit(page, "sheet")
    control(page, "Made from").select_option(label="My own pairs")
    control(page, "Pairs, one to a line").fill(f"{first}\n\nCold Warm\nhead/tail")
    press(page, "Make the sheet")
    expect(sheet(page).locator("header h1")).to_have_text(title)
    assert [words[0] for words in answers(page, 2)] == ["cold", "head"]


def test_what_is_printed_is_what_the_form_says(page):
    visit(page, "sheet?pairs=cat-dog")
    control(page, "Large print").check()
    expect(sheet(page).locator("header p").first).to_have_css("font-size", re.compile("21.3"))
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
    page.evaluate(
        "() => { window.print = () => (window.printed = document.querySelector('iframe').contentDocument.title) }"
    )
    control(page, "Title").fill("Friday")
    press(page, "Print")
    page.wait_for_function("() => window.printed")
    assert page.evaluate("printed") == "Friday"
    page.evaluate("printed = null")
    page.get_by_role("button", name="Print", exact=True).evaluate(
        """(print) => {
            document.querySelector("[name=title]").value = "Monday";
            document.querySelector("[name=mark]").click();
            print.click();
        }"""
    )
    page.wait_for_function("() => window.printed")
    assert page.evaluate("printed") == "Monday"


def test_a_choice_that_no_longer_fits_leaves_the_form_and_is_named(page, make):
    name = make(["kot", "rot", "rok"], language="pl").name
    visit(page, "sheet?length=6&number=1")
    control(page, "Made from").select_option(label="Phonics chains")
    expect(page.locator("#output")).to_contain_text("“Sounds” cannot be 6, so it is now Any.")
    expect(control(page, "Sounds").locator(":enabled")).to_have_text(["Any", "3", "4"])
    page.locator("[name=stage]").select_option("3")
    control(page, "Sounds").select_option("5")
    expect(sheet(page).locator(".key")).to_be_visible()
    expect(page).to_have_url(re.compile("length=5"))
    control(page, "Dictionary").select_option(name)
    expect(page.locator("#output")).to_contain_text("Phonics chains need the bundled English")
    expect(control(page, "Made from")).to_have_value("")


def test_phonics_chains_by_stage_and_by_ticks(page, english):
    visit(page, "sheet?seed=1&number=2")
    control(page, "Made from").select_option(label="Phonics chains")
    control(page, "Taught").select_option("6")
    control(page, "Practise").select_option(label="sh as in ship")
    first = english.chain(stage=6, focus="sh", number=2, seed=1)[0]
    expect(sheet(page).locator(".key li").first.locator("dd")).to_have_text(["", *first.prompts])
    control(page, "Taught").select_option("1")
    page.get_by_text("Tick the graphemes").click()
    page.get_by_role("checkbox", name="ck sock").check()
    expect(control(page, "Taught")).to_have_value("")
    ticked = english.chain(letters="s,a,t,p,i,n,ck", number=2, seed=1)[0]
    expect(sheet(page).locator(".key li").first.locator("dt")).to_have_text(ticked.words)
    page.reload()
    expect(page.locator(".ticks :checked")).to_have_count(7)


def test_a_beginners_full_page(page):
    visit(page, "sheet?seed=1")
    control(page, "Grade").select_option("beginner")
    control(page, "How many").select_option(label="To fill 1 page")
    expect(page.locator("h1")).to_contain_text("1 page of puzzles")
    expect(sheet(page).locator(".page .puzzle small").first).to_contain_text("beginner")
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
    assert len(pages(page)) == 2


def test_a_pair_that_cannot_be_set_offers_a_way_on(page):
    visit(page, "sheet?pairs=black-white&clues&language=es")
    press(page, "Go without “Clues”")
    expect(sheet(page).locator(".key h1")).not_to_have_text("Answers")
    press(page, "Make the sheet")
    assert "language=es" in page.url
    visit(page, "sheet?pairs=word-pairs")
    press(page, "Allow words unfit for a classroom")
    expect(page.locator("#output")).to_contain_text("Words unfit for a classroom may appear.")


def test_a_remedy_is_a_button(page):
    visit(page, "sheet?pairs=cat-dog&steps=5")
    expect(page.get_by_role("alert")).to_have_text("No puzzle from cat to dog: its par is 3, not 5.")
    press(page, "Go without steps")
    assert [ladder[-1] for ladder in answers(page, 1)] == ["dog"]


def test_the_pairs_that_work_are_set_and_the_other_is_named(page):
    visit(page, "sheet?pairs=cat-dog,cold-wram,head-tail")
    assert [ladder[0] for ladder in answers(page, 2)] == ["cat", "head"]
    expect(page.locator("#output")).to_contain_text("'wram' is not in the dictionary")


def test_a_list_that_gives_nothing_to_fill_in_is_told_why(page):
    visit(page, "sheet?words=cat,bat,hat,because")
    expect(page.get_by_role("alert")).to_contain_text("With no neighbour in the list: because.")


def test_pasted_text_waits_while_another_source_is_tried(page):
    visit(page, "sheet?text=cat,cot,dot,dog&number=1")
    control(page, "Made from").select_option(label="Familiar words")
    settle(page)
    control(page, "Made from").select_option(label="My own pairs")
    control(page, "Pairs, one to a line").fill("cold warm")
    press(page, "Make the sheet")
    control(page, "Made from").select_option(label="My own words")
    expect(page.locator(".taken")).to_have_text("Read 4 words: cat, cot, dot, dog")
    control(page, "Made from").select_option(label="My own pairs")
    expect(page.locator(".taken")).to_have_text("Read 1 pair: cold → warm")


def test_a_stage_that_is_not_yet_sent_outlasts_another_view(page):
    visit(page, "sheet")
    control(page, "Made from").select_option(label="Phonics chains")
    page.locator("[name=stage]").select_option("6")
    page.locator("[name=focus]").select_option("sh")
    follow(page, "Solve")
    follow(page, "Worksheet")
    press(page, "Make the sheet")
    expect(page).to_have_url(re.compile("stage=6&focus=sh"))


def test_the_link_that_is_copied_has_what_was_just_typed(page):
    visit(page, "sheet?pairs=cat-dog")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    control(page, "Title").fill("Friday")
    press(page, "Copy link")
    page.wait_for_function("async () => (await navigator.clipboard.readText()).startsWith('http')")
    assert "title=Friday" in page.evaluate("navigator.clipboard.readText()")


def test_a_group_is_explained_beside_a_pair_with_no_ladder(page):
    visit(page, "sheet?pairs=cat-dog,school-pencil")
    expect(page.locator("#output")).to_contain_text("A group is all the words")
