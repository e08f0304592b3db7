from contextlib import contextmanager

import pytest

from tests.support import needed_program
from tests.web.serving import serving

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


@pytest.fixture(scope="session")
def client(shared_url, phonics):
    with serving(shared_url) as client:
        yield client


# Not for the session: while Playwright runs, its event loop forbids any other in this thread.
@pytest.fixture(scope="module")
def browser():
    program = needed_program(*BROWSERS, package="chromium-headless-shell")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET.split())
        yield browser
        browser.close()


@contextmanager
def window(browser, client):
    """Its first tab keeps it open, and can reach the site's storage."""
    with browser.new_context(base_url=str(client.base_url), reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        context.new_page().goto("/api/ping")
        yield context


@contextmanager
def visitor(context):
    first, faults = context.pages[0], []
    page = context.new_page()
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    yield page
    for tab in context.pages[1:]:
        tab.close()
    first.evaluate("localStorage.clear()")
    context.clear_permissions()
    assert faults == []


@pytest.fixture(scope="module")
def shared_window(browser, client):
    """To open a window takes Chromium longer than most tests take."""
    with window(browser, client) as context:
        yield context


@pytest.fixture
def page(shared_window):
    """A fresh visitor, who must meet no script error and no breach of the content security policy."""
    with visitor(shared_window) as page:
        yield page


@pytest.fixture
def lone_page(browser, client):
    """As `page`, for a test that changes the whole window for good, as by setting its clock."""
    with window(browser, client) as context, visitor(context) as page:
        yield page
