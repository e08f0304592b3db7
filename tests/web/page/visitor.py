"""What a visitor does and sees."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect


def settle(page):
    expect(page.locator("main:not([aria-busy]) h1")).to_be_visible()
    expect(page.locator(".board.waiting")).to_have_count(0)


def go(page, place):
    """As by the address bar. A page that is open is not loaded again, which is the slow part of a visit."""
    page.goto(f"/#{place}")
    settle(page)


def visit(page, place):
    """As from another site, so that only the browser's storage is left of earlier visits."""
    page.goto("about:blank")
    go(page, place)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    settle(page)


def control(page, label):
    return page.get_by_label(label, exact=True)


def enter(page, *words):
    for word in words:
        control(page, "Your next word").fill(word)
        page.keyboard.press("Enter")
        settle(page)


def give_up(page):
    press(page, "Give up")
    press(page, "Show the answer")
    settle(page)


def try_again(page):
    press(page, "Try again")
    press(page, "Begin again")
    settle(page)


def my_games(page):
    """Each one's title and state, the latest first."""
    visit(page, "games")
    return [re.split("\n| · english", text)[:2] for text in page.locator(".saved a").all_inner_texts()]


def storage(page):
    return page.evaluate("JSON.stringify(Object.entries(localStorage).sort())")


def expect_ladder(page, words, within="main"):
    rows = page.locator(f"{within} .rung:not(.entry, .goal) .word")
    expect(rows).to_have_text([word.upper() for word in words.split()])


def copied(page, label):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, label)
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


@contextmanager
def answers_held(page):
    """The server's answers are kept back until the block ends."""
    held = []
    page.route("**/api/**", lambda route: held.append(route) if held is not None else route.continue_())
    yield
    page.wait_for_timeout(50)  # lets Playwright deliver the requests that were made
    waiting, held = held, None
    assert waiting
    for route in waiting:
        route.continue_()
    settle(page)
