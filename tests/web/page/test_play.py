"""The Play view, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.web.page.visitor import (
    answers_held,
    control,
    copied,
    enter,
    expect_ladder,
    follow,
    give_up,
    press,
    settle,
    try_again,
    visit,
)

COLD = "play?start=cold&goal=warm"


def test_todays_puzzle_is_played_to_the_end_and_copied(lone_page, english):
    page = lone_page
    page.clock.set_fixed_time("2030-01-31T12:00:00")
    (puzzle,) = english.puzzle(date="2030-01-31")
    visit(page, "play")
    enter(page, puzzle.solution[1])
    address = copied(page, "Copy link")
    assert address.endswith("/#play?dictionary=english&date=2030-01-31")
    enter(page, *puzzle.solution[2:])
    expect(page.locator(".result")).to_contain_text(f"Perfect!{puzzle.par} steps, on par.")
    expect(page.locator(".result")).to_be_focused()
    lines = copied(page, "Copy result").splitlines()
    assert (lines[0], lines[-1]) == (f"Ladder · 2030-01-31 · {puzzle.start} → {puzzle.goal}", address)


def test_a_wrong_word_a_hint_undo_and_a_reload(page):
    visit(page, COLD)
    enter(page, "colx")
    expect(page.locator(".feedback")).to_have_text("colx is not in the dictionary.")
    expect(control(page, "Your next word")).to_have_value("colx")
    press(page, "Hint")
    expect(control(page, "Your next word")).to_have_value("cord")
    page.keyboard.press("Enter")
    expect_ladder(page, "cold cord")
    enter(page, "core")
    press(page, "Undo")
    expect_ladder(page, "cold cord")
    page.reload()
    expect_ladder(page, "cold cord")
    visit(page, COLD)
    enter(page, "word", "ward", "warm")
    expect(page.locator(".result")).to_contain_text("You got there!4 steps, on par, with 1 hint.")


def test_a_challenge_keeps_the_rules_that_it_was_solved_under(page, english):
    rude = english.solve("where", "whole").words[1]
    avoided = english.solve("where", "whole", family=True).words[1]
    par = english.solve("where", "whole", family=True, avoid=[avoided]).steps
    visit(page, f"solve?start=where&goal=whole&family=1&avoid={avoided.upper()}")
    follow(page, "Set it as a puzzle")
    expect(page.locator(".badge")).to_have_text(f"Par {par}")
    for word, reason in [
        (rude, "That word is left out of family games."),
        (avoided, "one of the words to avoid"),
    ]:
        enter(page, word)
        expect(page.locator(".feedback")).to_contain_text(reason)
    give_up(page)
    shown = page.locator(".result .word").evaluate_all("words => words.map(word => word.ariaLabel)")
    assert (len(shown), {rude, avoided} & set(shown)) == (par + 1, set())
    try_again(page)
    for _ in range(par):
        press(page, "Hint")
        settle(page)
        page.keyboard.press("Enter")
    expect(page.locator(".result")).to_contain_text("on par")
    follow(page, "See the best ladders")
    expect(page.locator("h1")).to_have_text(f"where to whole in {par} steps")


def test_a_challenge_is_for_a_family_unless_it_says_otherwise(page, english):
    visit(page, "play?start=where&goal=whole")
    expect(page.locator(".badge")).to_have_text(f"Par {english.solve('where', 'whole', family=True).steps}")
    visit(page, "solve?start=where&goal=whole")
    follow(page, "Set it as a puzzle")
    expect(page.locator(".badge")).to_have_text("Par 2")


def test_giving_up_asks_first_and_is_not_forgotten(page):
    visit(page, COLD)
    press(page, "Give up")
    page.keyboard.press("Escape")
    settle(page)
    expect(page.locator(".result")).to_have_count(0)
    give_up(page)
    expect_ladder(page, "cold cord word ward warm", within=".result")
    try_again(page)
    expect(control(page, "Your next word")).to_be_focused()
    page.reload()
    enter(page, "cord", "word", "ward", "warm")
    expect(page.locator(".result")).to_contain_text(
        "You got there!4 steps, on par, after the answer was shown."
    )
    assert "after the answer was shown" in copied(page, "Copy result")


def test_a_look_at_the_best_ladders_spoils_only_a_later_try(page):
    visit(page, COLD)
    enter(page, "cord", "word", "ward", "warm")
    follow(page, "See the best ladders")
    page.go_back()
    expect(page.locator(".result")).to_contain_text("Perfect!")
    try_again(page)
    enter(page, "cord", "card", "ward", "warm")
    expect(page.locator(".result")).to_contain_text("after the answer was shown")


@pytest.mark.parametrize("place", [COLD, "duel?words=cold&seed=1"])
@pytest.mark.parametrize("first", ["cord", "colx"])
def test_typing_goes_on_while_a_move_is_checked(page, place, first):
    visit(page, place)
    with answers_held(page):
        page.keyboard.type(f"{first}\nwo")
    page.keyboard.type("r")
    expect(control(page, "Your next word")).to_have_value("wor")
    expect(control(page, "Your next word")).to_be_focused()


def test_moves_typed_ahead_are_played_in_order(page):
    visit(page, COLD)
    with answers_held(page):
        page.keyboard.type("cord\ncard\nward\n")
    expect_ladder(page, "cold cord card ward")


def test_clues_and_related_pairs(page, english):
    visit(page, "play")
    page.get_by_text("Another puzzle").click()
    control(page, "Theme").select_option("animals")
    control(page, "Related").check()
    control(page, "Clues").check()
    press(page, "New puzzle")
    expect(page.locator("h1")).to_have_text("A new puzzle")
    seed = int(page.url.partition("seed=")[2].partition("&")[0])
    (puzzle,) = english.puzzle(related=True, clues=True, seed=seed)
    expect(page.locator(".badges")).to_contain_text(puzzle.relation)
    for word, clue in zip(puzzle.solution[1:], puzzle.clues[1:], strict=True):
        expect(page.locator(".clue")).to_contain_text(clue)
        enter(page, word)
    expect(page.locator(".result")).to_contain_text("on par, with clues.")


def test_a_clue_leads_on_from_any_word(page, english):
    visit(page, f"{COLD}&clues=1")
    enter(page, "bold")
    hint = english.hint("bold", "warm", used="cold", clues=True, family=True)
    expect(page.locator(".clue")).to_contain_text(hint.clue)


def test_the_keyboard_is_in_the_dictionarys_alphabet(page, make):
    visit(page, f"play?dictionary={make(['кит', 'кот', 'рот']).name}&start=кит&goal=рот")
    for key in ("к", "ф", "Delete", "о", "т", "Enter"):
        press(page, key)
    expect_ladder(page, "кит кот")


def test_a_saved_game_that_cannot_be_checked_is_not_offered_as_empty(page):
    visit(page, COLD)
    enter(page, "cord")
    page.route("**/api/check?*", lambda route: route.abort())
    visit(page, COLD)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(control(page, "Your next word")).to_have_count(0)
    page.unroute("**/api/check?*")
    press(page, "Try again")
    expect_ladder(page, "cold cord")


@pytest.mark.parametrize("route", ["hint", "segments"])
def test_giving_up_with_no_network_ends_nothing(page, route):
    visit(page, COLD)
    page.route(f"**/api/{route}?*", lambda route: route.abort())
    give_up(page)
    expect(page.locator(".feedback")).to_contain_text("cannot be reached")
    page.unroute(f"**/api/{route}?*")
    enter(page, "cord", "card", "ward", "warm")
    expect(page.locator(".result")).to_contain_text("Perfect!")


def test_a_tab_that_is_left_overnight_knows_it(lone_page):
    page = lone_page
    page.clock.set_fixed_time("2030-01-31T23:00:00")
    visit(page, "play")
    expect(page.locator("h1")).to_have_text("Today’s puzzle")
    page.clock.set_fixed_time("2030-02-01T08:00:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("h1")).to_have_text("The puzzle of 2030-01-31")
    follow(page, "Today’s")
    assert "date=2030-02-01" in page.url


def test_only_choices_that_give_a_puzzle_are_offered(page):
    visit(page, "play")
    page.get_by_text("Another puzzle").click()
    control(page, "Letters").select_option("7")
    expect(control(page, "Grade").locator("[value=beginner]")).to_be_disabled()
    control(page, "Related").check()
    expect(control(page, "Letters").locator(":disabled")).to_have_text(["6", "7"])
    press(page, "New puzzle")
    expect(page.locator("#output")).to_contain_text("“Letters” cannot be 7, so it is now Any.")
    expect(page.locator(".badges")).to_contain_text("Related")


def test_the_next_puzzle_is_never_one_that_was_played(page, make):
    name = make(["cat", "cot", "cog", "dog"], language="en").name
    visit(page, f"play?dictionary={name}&seed=1")
    seen = []
    for _ in range(3):
        seen.append(frozenset(page.locator(".rung:not(.entry) .word").all_inner_texts()))
        page.reload()
        settle(page)
        assert frozenset(page.locator(".rung:not(.entry) .word").all_inner_texts()) == seen[-1]
        give_up(page)
        press(page, "Next puzzle")
        expect(page.locator(".result")).to_have_count(0)
        settle(page)
    assert len(set(seen)) == 3
    expect(page.get_by_role("alert")).to_contain_text("You have played every puzzle")


@pytest.mark.parametrize(("language", "top"), [("fr", "AZERTY"), ("de", "QWERTZ"), ("pl", "QWERTY")])
def test_the_keyboard_is_laid_out_as_its_languages_is(page, make, language, top):
    visit(page, f"play?dictionary={make(['rat', 'rot'], language=language).name}&start=rat&goal=rot")
    expect(page.locator(".keyboard")).to_contain_text(top)


def test_clues_count_even_if_the_game_ends_without_them(page):
    visit(page, f"{COLD}&clues=1")
    enter(page, "cord", "card", "ward")
    visit(page, COLD)
    enter(page, "warm")
    expect(page.locator(".result")).to_contain_text("with clues")


def test_a_set_puzzle_refuses_the_words_that_it_says_to_avoid(page, english):
    (puzzle,) = english.puzzle(seed=1)
    near = next(word for word, _ in english.neighbours(puzzle.start) if word not in puzzle.solution)
    assert english.puzzle(seed=1, avoid=[near])[0].start == puzzle.start
    visit(page, f"play?seed=1&avoid={near}")
    enter(page, near)
    expect(page.locator(".feedback")).to_contain_text("one of the words to avoid")


def test_letters_go_to_the_game_and_arrows_to_the_keys(page):
    visit(page, COLD)
    control(page, "Dictionary").focus()
    page.keyboard.type("sc")
    expect(control(page, "Your next word")).to_have_value("sc")
    expect(control(page, "Dictionary")).to_have_value("english")
    page.get_by_role("button", name="Give up").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(control(page, "Your next word")).to_have_value("sce")


@pytest.mark.parametrize("place", ["play?fresh=1&length=6&clues", "sheet?length=6&clues"])
def test_a_slow_answer_does_not_pull_a_visitor_out_of_another_view(page, place):
    visit(page, "solve")
    with answers_held(page):
        page.goto(f"/#{place}")
        page.get_by_role("link", name="My games").first.click()
    page.wait_for_load_state("networkidle")
    assert (page.locator("h1").inner_text(), "#games" in page.url) == ("My games", True)
