"""The page on a phone, to a checker of accessibility, and in another browser."""

import base64
import io
import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import needed_program
from tests.web.page.visitor import enter, go, press, settle, visit

LONG = "pneumonoultramicroscopicsilicovolcanoconiosis"
PLACES = [
    "solve",
    "solve?start=planets&goal=cat&avoid=plants&all",
    "solve?start=cold&goal=warmer&classic&by=tiles",
    f"solve?start={LONG}&goal={LONG}s",
    f"solve?start={LONG}&goal=cat",
    "play?seed=1&clues",
    f"play?start={LONG}&goal={LONG}s",
    "play?start=cold&goal=warm&words=cord,card,ward,warm",
    "play?start=planets&goal=cat&resigned",
    "play?length=60",
    "duel?kind=points&words=scammer,scamper,scalper",
    "sheet",
    "sheet?pairs=planets-cat&bank",
    "sheet?source=phonics&stage=10",
    "sheet?text=Red%09Blue%0Acat%09dog%0Abat%09hog",
    "games",
    "explore?tab=pairs&a=a&b=o",
    "explore?tab=measure&text=cold%0Ac0ld",
    "explore?word=cold",
    f"explore?word={LONG}",
    "explore?tab=rack&letters=retain%3F",
    "explore?tab=pattern&pattern=*ization*",
    "explore?tab=records&length=3",
    "explore?tab=figures",
]
TOO_WIDE = """() => [...document.querySelectorAll("body *:not(.heat *, .measures *, .unseen, option, optgroup)")]
    .filter(part => {
        const { left, right } = part.getBoundingClientRect();
        return part.checkVisibility() && (left < -1 || right > innerWidth + 1);
    })
    .map(part => part.outerHTML.slice(0, 80))"""
IS_UNCOVERED = """part => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const whole = part.closest(".rung, .key");
    return [y + 2, y + height - 2].every(at => whole.contains(document.elementFromPoint(x + width / 2, at)));
}"""


def open_drawers(page):
    page.evaluate("document.querySelectorAll('details').forEach(drawer => drawer.open = true)")


@pytest.mark.parametrize("place", PLACES)
def test_a_view_fits_a_phone_and_passes_axe_in_both_colours(page, place):
    page.set_viewport_size({"width": 320, "height": 600})
    visit(page, place)
    open_drawers(page)
    assert page.evaluate(TOO_WIDE) == []
    for scheme, width in [("light", 360), ("dark", 1000)]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 2000})
        found = Axe().run(page, options={"resultTypes": ["violations"], "iframes": False})
        assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize("place", ["play?start=cat&goal=dog", "explore?tab=rack", "games"])
def test_the_tabs_fit_a_phone_with_large_text(page, place):
    page.set_viewport_size({"width": 320, "height": 600})
    visit(page, "play?start=cold&goal=warm")
    enter(page, "cord")
    go(page, place)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for tab in page.locator("nav a").all():
        box = tab.bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= 320
        assert tab.evaluate("tab => parseFloat(getComputedStyle(tab).fontSize)") > 26


def test_the_question_before_giving_up_and_the_sheet_pass_axe(page):
    visit(page, "play")
    press(page, "Give up")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert Axe().run(page).violations_count == 0
    page.goto("/api/worksheet?seed=1&number=2&clues&bank&mark")
    assert (found := Axe().run(page)).violations_count == 0, found.generate_report()


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360), (740, 320)])
@pytest.mark.parametrize(
    ("place", "moves"),
    [
        ("play?start=cold&goal=warm&clues", "bold bolt boat coat cost cast cart"),
        ("duel?kind=points&words=scammer&seed=1", "scamper"),
    ],
)
def test_the_word_its_labels_and_the_keys_stay_on_screen(page, width, height, place, moves):
    page.set_viewport_size({"width": width, "height": height})
    visit(page, place)
    for move in ["", *moves.split()]:
        enter(page, move)
        current = page.locator(".rung:not(.entry, .goal)").last
        for part in (current.locator(".word"), page.locator(".entry label"), page.locator(".key.wide").first):
            assert part.evaluate(IS_UNCOVERED), move
    for label in current.locator(".aside").all():
        assert label.evaluate(
            "label => label.textContent && label.clientWidth >= label.scrollWidth && label.clientWidth > 0"
        )
        assert label.evaluate(IS_UNCOVERED)


def test_every_switch_is_explained_without_hovering(page):
    """The duel's "Speak moves" explains itself."""
    for place in (
        "solve",
        "play",
        "sheet",
        *(f"explore?tab={tab}" for tab in ("", "rack", "pattern", "measure")),
    ):
        go(page, place)
        open_drawers(page)
        switches = page.get_by_role("checkbox").all()
        assert switches
        for switch in switches:
            expect(page.locator(f"#{switch.get_attribute('aria-describedby')}")).to_be_visible()


def test_nothing_passes_for_a_letter_that_it_is_not(page):
    visit(page, "solve?start=fins&goal=fit&all")
    expect(page.locator(".gap")).to_have_css("clip-path", "polygon(50% 0px, 100% 100%, 0px 100%)")
    joined = """[...document.querySelectorAll("body, body *")]
        .filter(part => getComputedStyle(part).fontVariantLigatures != "no-common-ligatures").length"""
    assert page.evaluate(joined) == 0
    page.goto("/api/worksheet?pairs=fins-fit")
    assert page.evaluate(joined) == 0


def test_the_page_works_where_storage_is_blocked(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    visit(page, "play?start=cold&goal=warm")
    enter(page, "cord", "card", "ward", "warm")
    settle(page)
    expect(page.locator(".result")).to_contain_text("Perfect!")
    expect(page.locator("#output")).to_contain_text("This game could not be saved.")


def test_every_view_works_in_firefox(client, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    from_conda = {"package": "-c conda-forge firefox geckodriver", "installer": "micromamba"}
    options, service = FirefoxOptions(), FirefoxService(needed_program("geckodriver", **from_conda))
    options.binary_location = os.path.realpath(needed_program("firefox", **from_conda))
    options.add_argument("--headless")
    with Firefox(options, service) as firefox:

        def wait_for(selector, text):
            script = "return document.querySelector(arguments[0])?.textContent ?? ''"
            WebDriverWait(firefox, 60).until(lambda _: text in firefox.execute_script(script, selector), text)

        def open_and_wait(place, selector, text):
            firefox.get(str(client.base_url.join(f"#{place}")))
            wait_for(f"main:not([aria-busy]) {selector}", text)

        open_and_wait("solve?start=cold", "h1", "One letter at a time")
        firefox.find_element("name", "goal").send_keys("warm", Keys.ENTER)
        wait_for(".branches", "All 4 shortest ladders")
        open_and_wait("play?start=cold&goal=warm", ".badge", "Par 4")
        firefox.find_element("css selector", ".entry input").send_keys(
            "cord card ward warm ".replace(" ", Keys.ENTER)
        )
        wait_for(".result", "Perfect!")
        firefox.back()
        wait_for("h1", "cold to warm in 4 steps")
        open_and_wait("duel?words=cold", ".feedback", "moves from cold")
        open_and_wait("explore?word=cold", ".constellation", "scold")
        open_and_wait("sheet?pairs=head-tail", "h1", "1 puzzle")
        firefox.switch_to.frame(0)
        wait_for(".key", "head → ")
        firefox.switch_to.default_content()
        open_and_wait("sheet?source=phonics&stage=10&pages=2", "h1", "2 pages")
        wait_for(".actions .primary:enabled:not([type=submit])", "Print")
        printed = PdfReader(io.BytesIO(base64.b64decode(firefox.print_page()))).pages
        assert [each.extract_text().split()[0] for each in printed][::2] == ["Word", "Answers"]
        open_and_wait("games", ".saved", "Solved in 4 steps")
