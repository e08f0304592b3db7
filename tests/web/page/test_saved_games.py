"""No saved game is ever overwritten, and "My games" leads back to each."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.page.visitor import (
    control,
    enter,
    expect_ladder,
    follow,
    go,
    my_games,
    press,
    settle,
    storage,
    try_again,
    visit,
)

COLD = "play?start=cold&goal=warm"
WON = ["cold → warm", "Solved in 4 steps"]


def test_a_move_after_going_back_begins_another_attempt(page):
    visit(page, COLD)
    enter(page, "cord")
    follow(page, "Explore")
    follow(page, "Play")
    enter(page, "word", "ward", "warm")
    page.go_back()
    page.go_back()
    expect(page.locator("#output")).to_contain_text("not the latest position")
    enter(page, "card")
    expect(page.locator(".notice:not(:empty)")).to_have_count(0)
    assert my_games(page) == [["cold → warm", "2 steps so far"], WON]
    page.get_by_text("Solved in 4 steps").click()
    expect(page.locator(".result")).to_contain_text("Perfect!")


def test_a_reload_does_not_split_a_game_whose_puzzle_was_the_next_unplayed(page):
    def move():
        settle(page)
        press(page, "Hint")
        settle(page)
        page.keyboard.press("Enter")
        settle(page)

    for _ in range(2):
        visit(page, "play?fresh=1&seed=5&length=4")
        move()
    page.reload()
    move()
    assert [state[:7] for _, state in my_games(page)] == ["2 steps", "1 step "]


def test_no_address_changes_what_is_saved(page):
    visit(page, COLD)
    enter(page, "cord", "word")
    saved = storage(page)
    for ending in (
        "words=bold,bolt",
        "resigned=1",
        "words=c0ld",
        "words=cord",
        "game=new",
        "game=nobodys&words=cord",
    ):
        go(page, f"{COLD}&{ending}")
        page.reload()
        settle(page)
        assert storage(page) == saved, ending
    follow(page, "Open your saved game")
    expect_ladder(page, "cold cord word")


@pytest.mark.parametrize("place", [COLD, "duel?words=cold&seed=1"])
def test_a_stale_tab_takes_nothing_from_another(page, place):
    visit(page, place)
    enter(page, "cord")
    other = page.context.new_page()
    visit(other, page.url.partition("#")[2])
    for tab in (other, page):
        press(tab, "Hint")
        settle(tab)
        tab.keyboard.press("Enter")
        settle(tab)
        expect(page.get_by_text("not the latest position")).to_have_count(int(tab is other))
    assert len(my_games(page)) == 2


def test_each_attempt_has_its_own_hints_and_try_again_asks_first(page):
    visit(page, COLD)
    press(page, "Hint")
    settle(page)
    enter(page, "cord", "word", "ward", "warm")
    press(page, "Try again")
    press(page, "Keep it here")
    expect(page.locator(".result")).to_contain_text("with 1 hint")
    try_again(page)
    enter(page, "cord", "card", "ward", "warm")
    expect(page.locator(".result")).to_contain_text("Perfect!")
    assert my_games(page) == [WON, ["cold → warm", "Solved in 4 steps · 1 hint"]]
    page.get_by_role("button", name="Forget cold → warm").last.click()
    press(page, "Forget it")
    expect(page.locator(".saved li")).to_have_count(1)


@pytest.mark.parametrize(
    ("ending", "verdict"), [("resigned=1", "They gave up"), ("words=cord,word,ward,warm", "Their result")]
)
def test_a_friends_finished_game_is_theirs(page, ending, verdict):
    visit(page, COLD)
    enter(page, "bold")
    visit(page, f"{COLD}&game=theirs&{ending}")
    expect(page.locator("#verdict")).to_have_text(verdict)
    expect(page.get_by_role("button", name="Copy result")).to_have_count(0)
    press(page, "Play it yourself")
    expect_ladder(page, "cold")
    enter(page, "cord", "card", "ward", "warm")
    expect(page.locator(".result")).to_contain_text("after the answer was shown")
    assert my_games(page) == [WON, ["cold → warm", "1 step so far"]]


def test_a_friends_hint_before_any_move_is_not_ones_own(page):
    visit(page, f"{COLD}&game=theirs&hinted=cord")
    enter(page, "cord", "card", "ward", "warm")
    assert my_games(page) == [WON]


def test_moves_that_other_rules_bar_are_hidden_but_kept(page):
    visit(page, "play?start=where&goal=whole&family=0")
    press(page, "Hint")
    settle(page)
    page.keyboard.press("Enter")
    settle(page)
    visit(page, "play?start=where&goal=whole")
    expect(page.locator("#output")).to_contain_text("left out of family games")
    enter(page, "there")
    assert len(my_games(page)) == 2


def test_a_duel_outlasts_a_friends_link_another_dictionary_and_a_new_duel(page, english, make):
    visit(page, "duel?words=cold&seed=1")
    enter(page, "cord")
    name = make(["cat", "cot", "dot", "dog"]).name
    visit(page, f"duel?dictionary={name}&seed=2&words=cat,cot,dot,dog")
    expect(page.locator(".result")).to_contain_text(
        "Their duelThere is no move left from dog. They moved last."
    )
    control(page, "Dictionary").select_option("english")
    expect(page.get_by_text("Their duel")).to_have_count(0)
    go(page, "duel?dictionary=english&words=bold&seed=3")
    enter(page, "bolt")
    assert [title for title, _ in my_games(page)] == ["Duel from bold", "Duel from cold"]
    page.get_by_text("Duel from cold").click()
    expect_ladder(page, " ".join(english.duel(["cold", "cord"], seed=1).words))


def test_a_game_opens_though_its_seed_now_gives_another_puzzle(page, make):
    dictionary = make(["cat", "cot", "cog", "dog"], language="en")
    (puzzle,) = dictionary.puzzle(seed=1, steps=3)
    visit(page, f"play?dictionary={dictionary.name}&seed=1&steps=3")
    enter(page, puzzle.solution[1])
    dictionary.add("cag", "dag", "dat")
    dictionary.add("dot", "cut", "hut", "hug", "dug")
    dictionary.add("tag", "bag", "big", "bit", "bat", "hat", "hot")
    assert dictionary.puzzle(seed=1, steps=3)[0].ends != puzzle.ends
    visit(page, "games")
    page.locator(".saved a").click()
    expect_ladder(page, " ".join(puzzle.solution[:2]))


def test_the_games_of_released_pages_open_whole(page, english):
    def key(start, goal, *avoid):
        return ["english", start, goal, {"classic": False, "anagrams": False}, *avoid]

    duel = english.duel(["cold", "cord"], seed=1, level="random").words
    old = [
        (key("cold", "warm"), {"words": "cord,card", "hinted": "", "resigned": False}),
        (key("cat", "dog", "cog"), {"words": "cot,dot,dog", "hinted": "dot", "clued": True, "seen": True}),
        (key("head", "tail"), {"words": "", "hinted": "", "resigned": True}),
        (
            ["duel", "english"],
            {"options": {"kind": "last-move", "level": "random", "seed": 1, "words": duel}},
        ),
    ]
    visit(page, "solve")
    page.evaluate(
        "(old) => old.forEach(([key, game]) => localStorage.setItem(`ladder ${key}`, JSON.stringify(game)))",
        [(json.dumps(key, separators=(",", ":")), game) for key, game in old],
    )
    assert sorted(my_games(page)) == [
        ["Duel from cold", "2 moves so far · random bot"],
        ["cat → dog", "Solved in 3 steps · 1 hint"],
        ["cold → warm", "2 steps so far"],
        ["head → tail", "Given up"],
    ]
    page.get_by_text("cat → dog").click()
    expect(page.locator("#score")).to_have_text("3 steps, on par, with clues, with 1 hint.")
    try_again(page)
    enter(page, "cot", "dot", "dog")
    expect(page.locator("#score")).to_contain_text("after the answer was shown")
    visit(page, COLD)
    expect_ladder(page, "cold cord card")
    visit(page, "duel")
    expect_ladder(page, " ".join(duel))


def test_a_link_with_other_rules_leaves_a_record_as_it_was(page):
    visit(page, COLD)
    enter(page, "cord")
    saved = json.loads(storage(page))
    visit(page, f"{COLD}&family=0")
    enter(page, "card")
    assert all(entry in json.loads(storage(page)) for entry in saved)


def test_a_win_that_could_not_be_saved_is_still_ones_own(page):
    visit(page, COLD)
    enter(page, "cord")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    enter(page, "card", "ward", "warm")
    page.reload()
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    press(page, "Try again")
    expect(page.get_by_role("dialog")).to_contain_text("This result is not saved.")


def test_a_duels_id_means_nothing_to_a_puzzle(page):
    visit(page, "duel?words=cold&seed=1")
    enter(page, "cord")
    go(page, f"play?seed=1&{re.search('game=[^&]+', page.url)[0]}")
    expect(page.locator("h1")).to_have_text("A new puzzle")
