"""The page draws a tile for each letter, as the server cuts the words."""

from playwright.sync_api import expect

from tests.web.page.visitor import control, copied, enter, expect_ladder, go, visit

WELSH = ["llaw", "naw", "llan", "llon", "ffon"]


def test_a_ladder_marks_the_whole_letter_that_changed(page, make):
    visit(page, f"solve?start=naw&goal=llan&dictionary={make(WELSH, language='cy').name}")
    expect(page.locator(".solution .tile")).to_have_text(["N", "A", "W", "LL", "A", "W", "LL", "A", "N"])
    expect(page.locator(".solution .tile.marked")).to_have_text(["LL", "N"])
    expect(page.locator(".solution .rung").nth(1)).to_contain_text("n → ll")


def test_a_game_is_typed_by_keys_and_shown_in_letters(page, make):
    visit(page, f"play?start=naw&goal=llan&dictionary={make(WELSH, language='cy').name}")
    control(page, "Your next word").press_sequentially("lla")
    expect(page.locator(".entry .tile")).to_have_text(["LL", "A", ""])
    expect(page.get_by_role("button", name="ll", exact=True)).to_have_count(0)
    enter(page, "llaw", "llan")
    assert "🟩⬜⬜\n⬜⬜🟩" in copied(page, "Copy result")


def test_a_word_is_written_under_tiles_that_do_not_spell_it(page, make):
    visit(page, f"duel?words=간,감&dictionary={make(['간', '감', '밤'], alphabet='jamo').name}")
    expect(page.locator(".rung:not(.entry) .word")).to_have_text(["ㄱㅏㄴ간", "ㄱㅏㅁ감", "ㅂㅏㅁ밤"])


def test_neighbours_and_blanks_are_whole_letters(page, make):
    name = make(["काला", "मेला"]).name
    visit(page, f"explore?word=काला&dictionary={name}")
    expect(page.locator(".constellation .marked")).to_have_text(["मे"])
    visit(page, f"explore?tab=rack&letters=ला?&dictionary={name}")
    expect(page.locator(".chips u")).to_have_text(["का", "मे"])


def test_a_move_whose_letters_do_not_come_can_be_made_again(page):
    visit(page, "play?start=cold&goal=warm")
    page.route("**/api/segments?*", lambda route: route.abort())
    enter(page, "cord")
    expect(page.locator(".feedback")).to_contain_text("cannot be reached")
    page.unroute("**/api/segments?*")
    enter(page, "cord")
    expect_ladder(page, "cold cord")


def test_an_open_page_follows_a_change_of_alphabet(page, make, shared_db):
    name = make(WELSH).name
    visit(page, f"solve?start=naw&goal=llaw&dictionary={name}")
    shared_db.ingest(WELSH, dictionary=name, alphabet="ll", replace=True)
    go(page, f"solve?start=llaw&goal=naw&dictionary={name}")
    expect(page.locator(".solution .tile")).to_have_text(["LL", "A", "W", "N", "A", "W"])


def test_hundreds_of_syllables_are_left_to_the_devices_keyboard(page, make):
    name = make(map(chr, range(0xAC00, 0xAD00)), alphabet="jamo").name
    visit(page, f"play?start=가&goal=객&dictionary={name}")
    expect(control(page, "Your next word")).to_have_attribute("inputmode", "text")
    expect(page.locator(".key")).to_have_count(0)
