"""A dictionary of sounds, in a real browser."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.web.page.visitor import enter, visit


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
