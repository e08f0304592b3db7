import pytest

from tests.support import needed_program
from tests.web.serving import serving

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


@pytest.fixture(scope="session")
def client(shared_url):
    with serving(shared_url) as client:
        yield client


# Not for the session: while Playwright runs, its event loop forbids any other in this thread.
@pytest.fixture(scope="module")
def browser():
    program = needed_program(*BROWSERS, package="chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET.split())
        yield browser
        browser.close()


@pytest.fixture
def page(browser, client):
    """A fresh visitor, who must meet no script error and no breach of the content security policy."""
    faults = []
    with browser.new_context(base_url=str(client.base_url), reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        yield page
    assert faults == []
