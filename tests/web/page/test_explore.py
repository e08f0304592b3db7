"""The Explore view, in a real browser."""

from playwright.sync_api import expect

from tests.web.page.visitor import control, follow, go, press, settle, visit

FRENCH = ["été", "ôte", "élève", "élevé", "pré", "pro", "prê"]


def test_each_lookup(page):
    visit(page, "explore?word=cold")
    follow(page, "scold (add)")
    expect(page.locator("h1")).to_contain_text("scold has")
    for tab, label, text, found in [
        ("Rack", "Tiles", "zoq", "No words"),
        ("Pattern", "Pattern", "c_ld", "1 word"),
    ]:
        follow(page, tab)
        control(page, label).fill(text)
        press(page, "Find words")
        expect(page.locator("h1")).to_have_text(found)
    follow(page, "Rack")
    expect(control(page, "Tiles")).to_have_value("zoq")


def test_a_long_list_has_its_total_and_goes_on(page, english):
    for place, found in [
        ("rack&letters=retain%3F", english.rack("retain?")),
        ("pattern&pattern=t*", english.match("t*")),
    ]:
        visit(page, f"explore?tab={place}")
        expect(page.locator("h1")).to_have_text(f"{len(found):,} words")
        follow(page, "Next")
        expect(page.locator("#next")).to_be_focused()
        expect(page.locator("ul.chips a").first).to_contain_text(found[200].word)
        follow(page, "Previous")
        expect(page.locator("ul.chips a").first).to_contain_text(found[0].word)


def test_back_restores_the_scroll(page):
    visit(page, "explore?tab=pattern&pattern=s*")
    page.set_viewport_size({"width": 400, "height": 500})
    page.locator("ul.chips a").nth(150).scroll_into_view_if_needed()
    scroll = page.evaluate("scrollY")
    page.locator("ul.chips a").nth(150).click()
    expect(page.locator("h1")).to_contain_text("neighbour")
    assert page.evaluate("scrollY") == 0 < scroll
    page.go_back()
    expect(page.locator("ul.chips a")).to_have_count(200)
    assert page.evaluate("scrollY") == scroll
    page.reload()
    settle(page)
    assert page.evaluate("scrollY") == scroll


def test_accented_words_are_found_from_a_plain_keyboard(page, make):
    visit(page, f"explore?dictionary={make(FRENCH).name}&word=ete")
    follow(page, "été")
    expect(page.locator("h1")).to_contain_text("été has")
    follow(page, "Pattern")
    control(page, "Pattern").fill("ele*")
    page.keyboard.press("Enter")
    expect(page.locator("ul.chips a")).to_have_text(["élevé", "élève"])
    control(page, "Exact accents").check()
    expect(page.locator("h1")).to_have_text("No words")
    follow(page, "Rack")
    control(page, "Tiles").fill("pr")
    press(page, "é")
    page.keyboard.press("Enter")
    expect(page.locator("ul.chips bdi")).to_have_text(["pré"])


def test_family_holds_in_every_tab_and_on_a_later_visit(page, make):
    name = make(["shit", "shin", "shot", "suit", "spit", "slit", "thin"], language="en").name
    tabs = ["word=shin", "tab=rack&letters=hits", "tab=pattern&pattern=sh*", "tab=records", "tab=figures"]
    for tab in tabs:
        go(page, f"explore?dictionary={name}&{tab}")
        expect(page.locator("#output")).to_contain_text("shit")
    control(page, "Family").check()
    for tab in ("Neighbours", "Rack", "Pattern", "Records", "Solve"):
        follow(page, tab)
        expect(control(page, "Family")).to_be_checked()
    for tab in tabs:
        visit(page, f"explore?dictionary={name}&{tab}")
        expect(page.locator("#output")).not_to_contain_text("shit")
    control(page, "Family").uncheck()
    expect(page.locator("#output")).to_contain_text("shit")


def test_records_are_of_one_length(page, english):
    visit(page, "explore?tab=records")
    control(page, "Words of").select_option("3")
    expect(page.locator("h1")).to_have_text("Records among words of 3 letters")
    farthest, widest = english.farthest(length=3), english.widest(length=3)
    expect(page.locator(".records")).to_contain_text(f"{farthest.steps} steps apart")
    expect(page.locator(".records")).to_contain_text(f"with {widest.count} shortest ladders")
    follow(page, " ↔ ".join(farthest.pairs[0]))
    expect(page.locator("h1")).to_contain_text(f"in {farthest.steps} steps")


def test_figures_say_which_words_they_are_of(page, english):
    visit(page, "explore?tab=figures")
    control(page, "Words of").select_option("3")
    expect(page.locator("h1")).to_have_text("The words of 3 letters in english")
    settle(page)
    expect(page.locator(".headlines li").first).to_have_text(
        f"{english.stats(length=3).words:,}words of 3 letters"
    )
    expect(page.locator("h2")).to_have_text(
        [
            "All its words, by length",
            "Best connected words of 3 letters",
            "Letters swapped in words of 3 letters",
        ]
    )
    page.get_by_role("cell", name="a ↔ e:").hover()
    expect(page.locator(".heat figcaption")).to_contain_text("a ↔ e:")


def test_the_heat_map_has_every_letter_or_says_that_it_has_not(page, english, make):
    visit(page, "explore?tab=figures")
    letters = {letter for swap in english.swaps() for letter in swap.letters}
    assert set(page.locator(".heat th[scope=col]").all_inner_texts()) == letters
    visit(page, f"explore?tab=figures&dictionary={make([chr(0x4E00 + code) for code in range(120)]).name}")
    expect(page.locator(".heat")).to_contain_text("The 100 busiest of 120 letters")


def test_family_is_stated_in_the_address_and_no_game_turns_it_back_on(page):
    visit(page, "solve")
    control(page, "Family").check()
    later = page.context.new_page()
    visit(later, "solve?start=where&goal=whole")
    assert "family=1" in later.url
    for tab in ("Play", "Solve"):
        follow(page, tab)
    control(page, "Family").uncheck()
    for tab in ("Play", "Solve", "Duel", "Explore"):
        follow(page, tab)
    expect(control(page, "Family")).not_to_be_checked()


def test_turning_family_on_reaches_a_game_that_was_without_it(page):
    visit(page, "play?start=where&goal=whole&family=0")
    follow(page, "Explore")
    control(page, "Family").check()
    follow(page, "Play")
    expect(page.locator(".lead")).to_contain_text("Family words only.")


def test_minimal_pairs_name_a_typo_and_offer_no_letter_twice(page):
    visit(page, "explore?tab=pairs&a=b&b=p&avoid=baat")
    expect(page.locator("#output")).to_contain_text("baat is not in the dictionary")
    expect(control(page, "Second letter").locator(":disabled")).to_have_attribute("value", "b")


def test_text_with_nothing_to_measure_is_an_error(page):
    visit(page, "explore?tab=measure&text=123")
    expect(page.get_by_role("alert")).to_contain_text("Nothing could be measured")
