"""The page, in a real browser."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.filterwarnings("default:No Chromium")


def expect_ladder(page, words):
    rows = page.locator(".rung:not(.entry, .goal) .word")
    expect(rows).to_have_text([word.upper() for word in words.split()])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def enter(page, word):
    expect(page.locator(".board:not(.waiting)")).to_be_visible()
    page.get_by_label("Your next word").fill(word)
    page.keyboard.press("Enter")


def test_solve_avoid_a_word_and_go_back(page):
    page.goto("/")
    page.get_by_label("From", exact=True).fill("Cold")
    page.get_by_label("To", exact=True).fill("warm")
    page.keyboard.press("Enter")
    expect_ladder(page, "cold cord word ward warm")
    expect(page.locator(".marked")).to_have_text(["R", "W", "A", "M"])
    expect(page.locator(".branches")).to_contain_text("All 4 shortest ladders")
    page.get_by_role("link", name="Avoid word").first.click()
    expect_ladder(page, "cold cord card ward warm")
    assert page.url.endswith("#solve?start=Cold&goal=warm&avoid=word")
    page.go_back()
    expect_ladder(page, "cold cord word ward warm")


def test_no_ladder_says_why(page):
    page.goto("/#solve?start=cold&goal=warmer&classic=1")
    expect(page.get_by_role("alert")).to_contain_text("the words differ in length")


def test_todays_puzzle_is_played_to_the_end_and_copied(page, english):
    page.clock.set_fixed_time("2030-01-31T12:00:00")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    (puzzle,) = english.puzzle(date="2030-01-31")
    page.goto("/#play")
    for word in puzzle.solution[1:]:
        enter(page, word)
    expect(page.locator(".result")).to_contain_text(f"Perfect!{puzzle.par} steps, on par.")
    press(page, "Copy result")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied[0] == f"Ladder · 2030-01-31 · {puzzle.start} → {puzzle.goal}"
    assert copied[-1].endswith("/#play?dictionary=english&date=2030-01-31")


def test_a_wrong_word_a_hint_undo_and_a_reload(page):
    page.goto("/#play?start=cold&goal=warm")
    enter(page, "colx")
    expect(page.locator(".feedback")).to_have_text("colx is not in the dictionary.")
    press(page, "Hint")
    expect(page.get_by_label("Your next word")).to_have_value("cord")
    page.keyboard.press("Enter")
    expect_ladder(page, "cold cord")
    enter(page, "core")
    expect_ladder(page, "cold cord core")
    press(page, "Undo")
    page.reload()
    expect_ladder(page, "cold cord")
    page.goto("about:blank")
    page.goto("/#play?start=cold&goal=warm")
    expect_ladder(page, "cold cord")
    press(page, "Give up")
    expect(page.locator(".result .word")).to_have_count(5)


def test_the_keyboard_is_in_the_dictionarys_alphabet(page, make):
    page.goto(f"/#play?dictionary={make(['кит', 'кот', 'рот']).name}&start=кит&goal=рот")
    for key in ("к", "ф", "Delete", "о", "т", "Enter"):
        press(page, key)
    expect_ladder(page, "кит кот")


def test_a_combining_mark_stays_with_its_letter(page, make):
    page.goto(f"/#solve?dictionary={make(['दिल', 'दाल', 'दल']).name}&start=दिल&goal=दाल")
    expect(page.locator(".tile")).to_have_text(["दि", "ल", "दा", "ल"])
    expect(page.locator(".marked")).to_have_text(["दा"])


def test_a_duel_is_spoken_reloaded_and_won(page, make):
    page.goto(f"/#duel?dictionary={make(['cat', 'cot', 'dot', 'dog']).name}&level=perfect&words=cat")
    page.evaluate("() => { window.said = []; speechSynthesis.speak = ({ text }) => said.push(text) }")
    page.get_by_label("Speak moves").check()
    enter(page, "cot")
    expect_ladder(page, "cat cot dot")
    assert page.evaluate("said") == ["cot", "dot"]
    page.reload()
    enter(page, "cot")
    expect(page.locator(".feedback")).to_have_text("cot has been used already.")
    enter(page, "dog")
    expect(page.locator(".result")).to_contain_text("You win!")


def test_a_points_duel_keeps_the_score(page, english):
    page.goto("/#duel")
    page.get_by_text("Another duel").click()
    page.get_by_label("Win by").select_option("points")
    press(page, "New duel")
    expect(page.locator("progress")).to_have_count(2)
    opening = page.locator(".word").first.get_attribute("aria-label")
    move = english.duel_hint([opening], kind="points")
    enter(page, move)
    scores = english.duel([opening, move], kind="points").scores
    expect(page.locator(".score.player strong")).to_have_text(str(scores.player))


def test_explore(page):
    page.goto("/#explore?word=cold")
    page.get_by_role("link", name="scold (add)").click()
    expect(page.locator("h1")).to_contain_text("scold has")
    for tab, label, text, first in [
        ("Rack", "Tiles", "zoq", "No words"),
        ("Pattern", "Pattern", "c_ld", "1 word"),
    ]:
        page.get_by_role("link", name=tab).click()
        page.get_by_label(label, exact=True).fill(text)
        press(page, "Find words")
        expect(page.locator("h1")).to_have_text(first)
    page.get_by_role("link", name="Figures").click()
    page.get_by_role("cell", name="a ↔ e:").hover()
    expect(page.locator(".heat figcaption")).to_contain_text("a ↔ e:")


def test_markup_stays_text(page, shared_db):
    markup = "<img src=x><b>bold</b>"
    shared_db.ingest(["cat", "cot"], dictionary=markup)
    page.goto(f"/#explore?tab=figures&dictionary={quote(markup)}")
    expect(page.locator("h1")).to_have_text(f"The shape of {markup}")
    expect(page.get_by_label("Dictionary")).to_have_value(markup)
    page.goto(f"/#solve?start={quote(markup)}&goal=cat&avoid={quote(markup)}")
    expect(page.get_by_role("alert")).to_contain_text("is not a word")
    expect(page.locator(".chip s")).to_have_text(markup)
    expect(page.locator("b, main img")).to_have_count(0)


def test_no_view_is_wider_than_a_small_phone(page):
    page.set_viewport_size({"width": 320, "height": 600})
    for place in (
        "solve?start=planets&goal=cat",
        "play?seed=1",
        "duel?length=7",
        "explore",
        "explore?tab=figures",
    ):
        page.goto("about:blank")
        page.goto(f"/#{place}")
        expect(page.locator("main:not([aria-busy]) h1")).not_to_have_text("That did not work")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, place


def test_family_says_when_it_has_no_blocklist(page, make):
    page.goto(f"/#solve?start=kot&goal=kat&family=1&dictionary={make(['kot', 'kat'], language='pl').name}")
    expect(page.locator("#note")).to_have_text(
        "The family blocklist covers only English here: the language pl has none."
    )
    page.get_by_text("Family", exact=True).click()
    expect(page.locator("#note")).to_be_empty()
