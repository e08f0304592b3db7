"""docs/http.md tells the truth."""

import json
import re

import pytest

from solver.web import limits
from solver.web.routes import ROUTES
from tests.support import CHECKOUT

MANUAL = (CHECKOUT / "docs" / "http.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("path", "shown"), re.findall(r"\$ curl 'localhost:8000(.*)'\n(.*)", MANUAL))
def test_an_example_gives_what_is_shown(client, path, shown):
    assert client.get(path).json() == json.loads(shown)


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.path)
def test_a_route_is_listed_with_the_options_that_it_needs(route):
    (row,) = re.findall(rf"^\| `{route.path}` \|(.*?)\|", MANUAL, re.MULTILINE)
    needed = {name for name, field in route.options.model_fields.items() if field.is_required()}
    assert set(re.findall(r"`(\w+)`", row)) == needed


def test_the_limits_are_stated():
    quick, costly = limits.QUICK, limits.COSTLY
    for phrase in (
        f"{limits.REQUEST_BYTES:,} bytes, arriving within {limits.REQUEST_SECONDS} seconds",
        f"{limits.QUERY_BYTES:,} bytes",
        f"{limits.TEXT_LENGTH} characters",
        f"{limits.PASTED_LENGTH:,} characters",
        f"`pages` | {limits.PAGES}",
        f"{limits.LISTED_WORDS:,} words",
        f"1 to {limits.RESULTS:,}",
        f"{limits.PUZZLES} puzzles",
        f"{limits.GRAPH_WORDS} words",
        f"`seconds` | {limits.SEARCH_SECONDS}",
        f"| {quick.workers} (`--workers`) | {quick.seconds} s | {quick.queue}, for {quick.queue_seconds} s |",
        f"| {costly.workers} | {costly.seconds} s (`--seconds`) | {costly.queue}, for {costly.queue_seconds} s |",
    ):
        assert phrase in MANUAL
