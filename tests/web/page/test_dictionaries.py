"""Choosing a dictionary, and what the page says of it."""

import re
from itertools import pairwise
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from solver.languages.packs import PACKS, listed_for
from solver.web.app import STATIC
from solver.words import compare
from tests.web.page.visitor import control, enter, expect_ladder, follow, press, settle, visit
from tests.web.serving import serving

POLISH = ["kot", "kat", "rat", "rot", "rok"]


def test_the_choice_is_kept_and_named_and_wipes_nothing(page, make):
    name = make(POLISH).name
    visit(page, "solve")
    control(page, "From").fill("kot")
    control(page, "Classic").check()
    control(page, "To").fill("rok")
    control(page, "Dictionary").focus()
    control(page, "Dictionary").select_option(name)
    settle(page)
    expect(control(page, "Dictionary")).to_be_focused()
    expect(control(page, "Classic")).to_be_checked()
    control(page, "To").press("Enter")
    expect_ladder(page, "kot rot rok")
    for tab in ("Ladder", "Play", "Worksheet", "Explore"):
        follow(page, tab)
        assert f"dictionary={name}" in page.url
    visit(page, "")
    expect(control(page, "Dictionary")).to_have_value(name)
    visit(page, "solve?start=cold&goal=warm")  # someone's link, which the API would read as the default's
    assert "dictionary=english" in page.url


def test_a_choice_that_has_gone_gives_way_to_the_default(page, make):
    dictionary = make(POLISH)
    visit(page, "")
    control(page, "Dictionary").select_option(dictionary.name)
    settle(page)
    name = dictionary.drop().dictionary
    visit(page, "")
    expect(control(page, "Dictionary")).to_have_value("english")
    visit(page, f"solve?dictionary={name}")
    expect(page.get_by_role("alert")).to_contain_text("has no dictionary named")


def test_nothing_is_claimed_that_the_dictionary_lacks(page, make):
    name = make(POLISH, language="csb").name
    visit(page, f"solve?dictionary={name}&start=kot&goal=rat&by=familiar")
    expect(page.locator("#output")).to_contain_text("does not say which words are familiar")
    expect(page.locator(".branches")).not_to_contain_text("familiar")
    expect(page.locator("option[value=familiar]")).to_be_disabled()
    expect(control(page, "Family")).to_have_accessible_description("No blocklist covers this dictionary")
    expect(page.locator("#note")).to_be_empty()
    expect(control(page, "Family")).to_be_disabled()
    for place in ("play?clues=1&theme=animals", "sheet?number=1&clues=1"):
        visit(page, f"{place}&dictionary={name}")
        for truth in (
            "no blocklist",
            "in English only, so there are none",
            "does not say which words are common",
        ):
            expect(page.locator("main")).to_contain_text(truth)
        expect(control(page, "Clues")).to_be_disabled()


def test_with_no_blocklist_every_view_goes_on_and_no_game_is_called_a_family_one(page, make):
    name = make(POLISH, language="csb").name
    for place in (
        "solve?start=kot&goal=rok&family=1",
        "explore?family=1",
        "duel?length=3",
        "play?start=kot&goal=rok",
    ):
        visit(page, f"{place}&dictionary={name}")
        expect(page.locator("#note")).to_contain_text("any word may come up")
        expect(page.get_by_role("alert").filter(has_text="family")).to_have_count(0)
    expect(page.locator("#output")).not_to_contain_text("Family")
    enter(page, "rot", "rok")
    expect(page.locator("#score")).to_contain_text("on par")


def test_a_rack_has_buttons_only_for_letters_that_are_tiles(page, make):
    name = make(["árbol", "año"], language="es").name
    visit(page, f"explore?tab=rack&letters=rbol?&dictionary={name}")
    expect(page.locator(".chip u")).to_have_text("á")
    expect(page.get_by_role("button", name="ñ", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="á", exact=True)).to_have_count(0)


def test_a_puzzle_with_rare_words_says_so(page, make):
    name = make({"cat": 1, "cot": 2, "dot": 3, "dog": 4, "zebra": 9, "emu": 8, "yak": 7}, language="en").name
    for place in ("play?steps=3", "sheet?steps=3&number=1"):
        visit(page, f"{place}&dictionary={name}")
        expect(page.locator("#output")).to_contain_text("Familiar words were not enough")


def test_a_bundled_language_is_installed_from_the_picker(page, home):
    with serving(None) as client:
        page.goto(str(client.base_url.join("#play?start=cold&goal=warm")))
        enter(page, "cord")
        expect(page.locator("optgroup option")).to_have_count(8)
        control(page, "Dictionary").select_option("russian")
        expect(page.locator("h1")).to_have_text("russian is not installed yet")
        assert [pack["name"] for pack in client.get("/api/available").json() if pack["installed"]] == [
            "english"
        ]
        press(page, "Install russian")
        expect(page.locator("#note")).to_contain_text("Installing russian")
        expect(page.get_by_role("button", name="ж", exact=True)).to_be_visible()
        expect(page.locator("optgroup option")).to_have_count(7)
        expect(control(page, "Dictionary")).to_have_value("russian")
        expect(page.locator(".lead")).to_contain_text("Only nouns in their dictionary form count.")
        follow(page, "Solve")
        expect_ladder(page, "коза кола пола полк волк")
        control(page, "Dictionary").select_option("english")
        control(page, "From").fill("день")
        control(page, "To").fill("ночь")
        page.keyboard.press("Enter")
        press(page, "Switch to russian")
        expect(page.locator("h1")).to_contain_text("день to ночь in")
        page.goto(str(client.base_url.join("#sheet?dictionary=english&text=коза,кола,пола&number=1")))
        press(page, "Switch to russian")
        expect(page.locator("h1")).to_contain_text("1 puzzle")


def test_markup_stays_text(page, shared_db):
    markup = "<img src=x><b>bold</b>"
    shared_db.ingest(["cat", "cot"], dictionary=markup)
    visit(page, f"explore?tab=figures&dictionary={quote(markup)}")
    expect(page.locator("h1")).to_have_text(f"The shape of {markup}")
    expect(control(page, "Dictionary")).to_have_value(markup)
    visit(page, f"solve?start={quote(markup)}&goal=cat&avoid={quote(markup.replace(' ', '/'))}")
    expect(page.get_by_role("alert")).to_contain_text("is not a word")
    expect(page.locator(".chip s")).to_have_text(markup.replace(" ", "/"))
    expect(page.locator("b, main img")).to_have_count(0)


def test_a_question_outlasts_a_change_of_dictionary_in_another_view(page, make):
    name = make(POLISH).name
    visit(page, "solve?start=kot&goal=rok")
    follow(page, "Explore")
    control(page, "Dictionary").select_option(name)
    settle(page)
    follow(page, "Solve")
    expect_ladder(page, "kot rot rok")


def test_a_list_of_ones_own_is_welcomed_in_its_own_words(page, make):
    visit(page, f"solve?dictionary={make(['kot', 'rot', 'rok']).name}")
    expect(page.locator(".rung").nth(1)).to_contain_text("ROT")
    expect(page.locator("#output")).not_to_contain_text("Carroll")
    visit(page, "explore?tab=rack&letters=retains&dictionary=english")
    expect(page.locator(".lead")).to_contain_text("no tournament’s list")


@pytest.mark.parametrize("pack", PACKS.values(), ids=lambda pack: pack.name)
def test_each_pack_has_a_welcome_of_its_own_words(pack):
    examples = dict(
        re.findall(r'(\w+): "(.*)",', (STATIC / "js/views/welcome.js").read_text(encoding="utf-8"))
    )
    words = examples.get(pack.spelling.alphabet.unit, examples[pack.language]).split()
    cuts = [tuple(pack.pronunciations.get(word, " ".join(word)).split()) for word in words]
    assert set(words) <= pack.words.keys() - set(listed_for(pack.language, "classroom"))
    assert all(compare(*step).move for step in pairwise(cuts))
