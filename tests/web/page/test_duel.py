"""The Duel view, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.web.page.visitor import control, enter, expect_ladder, follow, press, visit

STAND_IN = "window.said = []; speechSynthesis.speak = ({ text, lang }) => said.push([text, lang])"


def test_a_duel_outlasts_a_reload_and_every_tab_and_is_won(page, make):
    visit(page, f"duel?dictionary={make(['cat', 'cot', 'dot', 'dog']).name}&level=perfect&words=cat")
    expect(page.locator(".lead")).to_contain_text("Whoever cannot move loses.")
    enter(page, "cot")
    page.reload()
    for tab in ("Duel", "Solve", "Duel"):
        follow(page, tab)
    expect_ladder(page, "cat cot dot")
    enter(page, "cot")
    expect(page.locator(".feedback")).to_have_text("cot has been used already.")
    enter(page, "dog")
    expect(page.locator(".result")).to_contain_text("You win!There is no move left from dog. You moved last.")
    expect(page.locator(".score")).to_have_count(0)


def test_a_points_duel_states_its_rules_and_keeps_the_score(page, english):
    visit(page, "duel")
    page.get_by_text("Another duel").click()
    control(page, "Win by").select_option("points")
    press(page, "New duel")
    expect(page.locator(".lead")).to_contain_text(
        "At 5,000 points, or when no move is left, the higher score wins."
    )
    opening = page.locator(".word").first.get_attribute("aria-label")
    move = english.duel_hint([opening], kind="points")
    enter(page, move)
    scores = english.duel([opening, move], kind="points").scores
    expect(page.locator(".score.player strong")).to_have_text(str(scores.player))


@pytest.mark.parametrize(
    ("words", "language", "voice"),
    [("cat cot dot dog", "en", "en"), ("кит кот рот ром", None, "ru")],
)
def test_moves_are_spoken_only_when_asked_and_in_their_language(page, make, words, language, voice):
    words = words.split()
    place = f"duel?dictionary={make(words, language=language).name}&words={words[0]}"
    page.add_init_script(STAND_IN)
    visit(page, place)
    enter(page, words[1])
    assert page.evaluate("said") == []
    control(page, "Speak moves").check()
    visit(page, place)
    enter(page, words[3], words[1])  # the first is refused
    assert page.evaluate("said") == [[words[1], voice], [words[2], voice]]


def test_a_browser_that_cannot_speak_has_no_switch(page):
    page.add_init_script("delete window.speechSynthesis")
    visit(page, "duel?words=cold")
    expect(control(page, "Speak moves")).to_have_count(0)


def test_the_latest_duel_is_a_link_away_from_back_and_opens_on_a_later_visit(page, english):
    visit(page, "duel?words=cold&seed=1&level=random")
    words = english.duel(["cold", "cord"], seed=1, level="random").words
    enter(page, "cord")
    follow(page, "Explore")
    follow(page, "Duel")
    enter(page, move := english.duel_hint(words))
    words = " ".join(english.duel([*words, move], seed=1, level="random").words)
    page.go_back()
    page.go_back()
    follow(page, "Open your saved game")
    expect_ladder(page, words)
    later = page.context.new_page()
    visit(later, "duel")
    expect_ladder(later, words)


def test_a_win_with_hints_says_so(page, make):
    visit(page, f"duel?dictionary={make(['cat', 'cot']).name}&words=cat")
    press(page, "Hint")
    expect(control(page, "Your next word")).to_have_value("cot")
    page.keyboard.press("Enter")
    expect(page.locator(".result")).to_contain_text("You had 1 hint.")


def test_a_duel_that_cannot_open_offers_its_choices_or_another_try(page, make):
    visit(page, f"duel?dictionary={make(['cat', 'cot']).name}&length=7")
    control(page, "Letters").select_option("3")
    page.route("**/api/duel?*", lambda route: route.abort())
    press(page, "New duel")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/duel?*")
    press(page, "Try again")
    expect(control(page, "Your next word")).to_be_visible()


def test_only_lengths_that_have_a_duel_are_offered(page, make):
    name = make(["cat", "cot", "dot", "cold", "stone", "store"]).name
    visit(page, f"duel?dictionary={name}&length=3")
    page.get_by_text("Another duel").click()
    expect(control(page, "Letters").locator(":enabled")).to_have_text(["3", "5"])
