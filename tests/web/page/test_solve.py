"""The Solve view, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.page.visitor import answers_held, control, expect_ladder, follow, go, press, settle, visit


def test_solve_avoid_a_word_and_go_back(page):
    visit(page, "")
    control(page, "From").fill("Cold")
    control(page, "To").fill("warm")
    page.keyboard.press("Enter")
    expect_ladder(page, "cold cord word ward warm")
    expect(page.locator(".marked")).to_have_text(["R", "W", "A", "M"])
    expect(page.locator(".branches")).to_contain_text("All 4 shortest ladders. The most familiar is marked.")
    follow(page, "Avoid word")
    expect_ladder(page, "cold cord card ward warm")
    assert page.url.endswith("#solve?dictionary=english&start=Cold&goal=warm&family=0&avoid=word")
    page.go_back()
    expect_ladder(page, "cold cord word ward warm")
    expect(control(page, "Avoid")).to_have_value("")


@pytest.mark.parametrize(("by", "label"), [("tiles", "Cheapest tiles"), ("familiar", "Most familiar words")])
def test_other_measures_by_link_and_by_choice(page, english, by, label):
    best = english.solve("flour", "bread", by=by)
    assert best.words != english.solve("flour", "bread").words
    visit(page, f"solve?start=flour&goal=bread&by={by}")
    expect_ladder(page, " ".join(best.words))
    control(page, "Find").select_option(label="Fewest steps")
    expect(page.locator(".lead")).to_contain_text("shortest ladder")
    control(page, "Find").select_option(label=label)
    expect_ladder(page, " ".join(best.words))


def test_all_the_shortest_are_listed(page, english):
    visit(page, "solve?start=head&goal=tail")
    page.get_by_text("List all 16 shortest ladders").click()
    ladders = english.solve("head", "tail", all=True).ladders
    expect(page.locator(".listing li")).to_have_text([" – ".join(words) for words in ladders])


def test_words_to_avoid_and_to_pass_through_outlast_a_swap(page, english):
    visit(page, "solve?start=cold&goal=warm")
    page.get_by_text("More choices").click()
    control(page, "Avoid").fill("ward, word")
    control(page, "Pass through").fill("core care")
    page.keyboard.press("Enter")
    expect_ladder(page, " ".join(english.solve("cold", "warm", avoid="ward word", via="core care").words))
    press(page, "Swap the words")
    expect_ladder(page, " ".join(english.solve("warm", "cold", avoid="ward word", via="care core").words))
    expect(page.locator(".chip s")).to_have_text(["ward", "word"])


def test_advice_is_a_button(page):
    visit(page, "solve?start=cold&goal=warmer&classic=1")
    expect(page.get_by_role("alert")).to_contain_text("the words differ in length")
    press(page, "Turn Classic off: 7 steps")
    expect(page.locator("h1")).to_have_text("cold to warmer in 7 steps")
    expect(page.locator("h1")).to_be_focused()
    expect(control(page, "Classic")).not_to_be_checked()


def test_a_link_is_read_as_the_api_reads_it(page, client):
    for options in [
        *(
            f"classic{value}"
            for value in ("", "=", "=true", "=Yes", "=on", "=1", "=false", "=0", "=No", "=perhaps")
        ),
        *(
            "avoid=had&avoid=held+heal",
            "top=3000",
            "steps=7",
            "by=steps",
            "random&seed=3",
            "top=1&top=2",
        ),
    ]:
        answer = client.get(f"/api/solve?start=head&goal=tail&{options}").json()
        go(page, f"solve?start=head&goal=tail&{options}")
        if "error" in answer:
            expect(page.locator("h1")).to_have_text("That did not work")
        else:
            expect_ladder(page, " ".join(answer["ladders"][0]))


@pytest.mark.parametrize(
    ("place", "label"),
    [("solve?start=cold", "To"), ("explore", "Word"), ("explore?tab=rack", "Tiles"), ("sheet", "Title")],
)
def test_typing_goes_on_after_enter(page, place, label):
    visit(page, place)
    control(page, label).fill("")
    with answers_held(page):
        page.keyboard.type("war\nm")
    page.keyboard.type("er")
    expect(control(page, label)).to_have_value("warmer")


def test_the_focus_outlasts_every_action(page):
    visit(page, "solve?start=cold&goal=warm")
    for role, name, key in [
        ("checkbox", "Classic", "Space"),
        ("button", "Swap the words", "Enter"),
        ("button", "Solve", "Enter"),
        ("button", "Surprise me", "Enter"),
        ("link", "Play", "Enter"),
    ]:
        page.get_by_role(role, name=name, exact=True).press(key)
        page.wait_for_load_state("networkidle")
        settle(page)
        expect(page.get_by_role(role, name=name, exact=True)).to_be_focused()


def test_a_combining_mark_stays_with_its_letter(page, make):
    visit(page, f"solve?dictionary={make(['दिल', 'दाल', 'दल']).name}&start=दिल&goal=दाल")
    expect(page.locator(".tile")).to_have_text(["दि", "ल", "दा", "ल"])
    expect(page.locator(".marked")).to_have_text(["दा"])


def test_pass_through_and_the_other_measures_exclude_each_other_and_say_why(page, english):
    visit(page, "solve?start=cold&goal=warm&via=Card&by=tiles")
    expect_ladder(page, " ".join(english.solve("cold", "warm", via="card").words))
    expect(control(page, "Find")).to_be_disabled()
    expect(page.locator("form")).to_contain_text("go only with Fewest steps, and give one ladder")
    expect(page.get_by_role("link", name="Avoid cord")).to_be_visible()
    expect(page.get_by_role("link", name="Avoid card")).to_have_count(0)
    control(page, "Pass through").fill("")
    control(page, "Find").select_option("tiles")
    expect(control(page, "Pass through")).to_be_disabled()
    expect(page.locator(".lead")).to_contain_text("cheapest ladder")


def test_the_answer_is_always_of_the_form(page, make):
    name = make(["kot", "rot", "rok"]).name
    visit(page, "solve?start=cold&goal=warm")
    page.get_by_text("More choices").click()
    control(page, "Pass through").fill("card")
    press(page, "Surprise me")
    expect(control(page, "Pass through")).to_have_value("")
    control(page, "From").fill("kot")
    control(page, "To").fill("rok")
    control(page, "Dictionary").select_option(name)
    expect_ladder(page, "kot rot rok")


def test_a_link_gives_its_reader_what_its_sender_saw(page):
    visit(page, "solve?start=where&goal=whole")
    page.get_by_text("More choices").click()
    sent = page.url.partition("#")[2]
    control(page, "Family").check()
    later = page.context.new_page()
    visit(later, sent)
    expect(later.locator("h1")).to_have_text("where to whole in 2 steps")
    visit(page, "solve?start=head&goal=tail")
    page.get_by_text("List all").click()
    expect(page).to_have_url(re.compile("all=1"))
    page.reload()
    expect(page.locator(".listing li").first).to_be_visible()


def test_a_typo_in_avoid_is_named_and_can_be_mended(page):
    visit(page, "solve?start=cold&goal=warm&avoid=Card,wrod")
    expect(page.locator("#output")).to_contain_text("wrod is not in the dictionary")
    follow(page, "word")
    expect(page.locator(".chip s")).to_have_text(["card", "word"])


def test_a_group_is_explained(page):
    for place in ("solve?start=cat&goal=zebra", "play?start=cat&goal=zebra", "explore?tab=figures"):
        go(page, place)
        expect(page.locator("#output")).to_contain_text("A group is all the words")


@pytest.mark.parametrize(
    "place",
    [
        "explore?tab=records&length=abc",
        "explore?tab=figures&length=-1",
        "play?length=1.5",
        "duel?length=99",
        "play?length=60&clues",
        "play?start=ship&goal=zzz",
        "solve?start=cold&goal=warm&seed=1",
        "solve?start=cold&goal=warm&limit=3&via=card",
        "sheet?pairs=ship-suit",
        "sheet?pairs=cat-dgo",
        "sheet?text=123",
        "sheet?text=cat,dog&clues&grade=hard",
        "sheet?source=chains&letters=s,xyz",
        "explore?tab=pairs&a=zz&b=q",
        "explore?tab=pairs&a=z&b=q&limit=5",
    ],
)
def test_a_refusal_is_a_sentence_that_names_only_what_the_screen_has(page, place):
    visit(page, place)
    text = page.locator("#output [role=alert]").first.inner_text()
    assert re.fullmatch(r"(?s)[^`]+[.?]", text)
    assert not re.search(r"--|ladder \w+ -|BigInt|\w_\w\w", text)
    labels = page.locator("main label > span").all_text_contents()
    assert set(re.findall(r"“([A-Z][\w ]+)”", text)) <= set(labels)
