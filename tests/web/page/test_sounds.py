"""A dictionary of sounds, in a real browser."""

import io
from urllib.parse import quote

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.page.visitor import control, enter, go, press, visit


def test_a_homophone_of_the_goal_finishes_the_game(sounds, page):
    visit(page, "play?dictionary=english-sounds&start=meat&goal=see")
    expect(page.locator(".lead")).to_contain_text("one sound at a time")
    enter(page, "me", "sea")
    expect(page.locator(".result")).to_contain_text("2 steps")


def test_the_ladders_from_a_non_word_are_drawn(sounds, page):
    count = sounds.solve("/k æ θ/", "dog", count=True).count
    visit(page, f"solve?dictionary=english-sounds&start={quote('/k æ θ/')}&goal=dog")
    expect(page.locator(".branches")).to_contain_text(f"All {count} shortest ladders")
    expect(page.locator(".branches svg")).to_contain_text("/k æ θ/")


def test_no_label_speaks_of_letters_and_words_show_their_sounds(sounds, page):
    for place, shown in [
        ("solve?", "caught"),
        ("duel?words=cold", "cold"),
        ("explore?word=ship", "chip /tʃ ɪ p/"),
        ("explore?tab=figures", "Sounds swapped"),
        ("explore?tab=records&length=2", "2 sounds"),
        ("explore?tab=pattern&by_sound&pattern=k _ t", "cat/k æ t/"),
        ("sheet?pairs=cat-dog", "1 puzzle"),
    ]:
        go(page, f"{place}&dictionary=english-sounds")
        expect(page.locator("#output")).to_contain_text(shown)
        page.evaluate("document.querySelectorAll('details').forEach(drawer => drawer.open = true)")
        assert "letter" not in page.locator("main").inner_text().lower(), place


def test_a_rack_of_sounds_is_laid_from_the_chart(sounds, page):
    visit(page, "explore?tab=rack&dictionary=english-sounds")
    for key in ("ʃ shoe", "ɪ ship", "p pen", "Find words"):
        press(page, key)
    expect(page.locator("ul.chips bdi").first).to_have_text("ship")


def test_minimal_pairs_from_the_chart_to_printed_cards(sounds, page):
    visit(page, "explore?tab=pairs")
    press(page, "Go by sound")
    press(page, "θ thin")
    expect(page.locator("h1")).to_have_text("Now choose the sound to set against θ")
    press(page, "f fan")
    control(page, "Where").select_option("start")
    expect(page.locator("h1")).to_have_text(f"{len(sounds.minimal_pairs('θ', 'f', at='start'))} pairs")
    expect(page.locator(".pair").first).to_have_text("three /θ ɹ i/free /f ɹ i/")
    expect(page.locator(".pair").first.locator("mark")).to_have_text(["θ", "f"])
    control(page, "Leave out these words").fill("thought")
    page.keyboard.press("Enter")
    expect(page.locator("#output")).not_to_contain_text("fought")
    press(page, "Make cards to print")
    expect(page.frame_locator("iframe").locator("td").first).to_have_css("border-top-style", "dashed")
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
    printed = PdfReader(io.BytesIO(page.pdf())).pages[0].extract_text()
    assert ("three" in printed, "Explore" in printed) == (True, False)


def test_pasted_words_are_measured_and_downloaded(sounds, page, ladder, save):
    text = "trial,stimulus\n=1+1,sheep\n2,/b l ɪ k/\n3,blick"
    visit(page, "explore?tab=measure&dictionary=english-sounds")
    control(page, "Words or non-words").fill(text)
    press(page, "Measure")
    expect(page.locator("h1")).to_have_text("2 words measured")
    expect(page.locator(".measures tr").nth(1).locator("td").nth(3)).to_have_text(
        str(sounds.measure("sheep")[0].density)
    )
    expect(page.locator(".measures .problem")).to_contain_text("no known pronunciation")
    command = "measure", "--file", save(text), "--keep", "--csv", "-d", "english-sounds"
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert download.value.path().read_text(encoding="utf-8-sig") == ladder(*command, status=2).stdout


def test_a_grapheme_is_one_tile(page):
    visit(page, "play?dictionary=english-phonics&start=book&goal=cake")
    expect(page.locator(".rung:not(.entry) .tile")).to_have_text(["b", "oo", "k", "c", "a_e", "k"])
    enter(page, "bake", "cake")
    expect(page.locator(".result")).to_contain_text("Perfect!")
