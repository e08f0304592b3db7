"""Every query in the SQL pages runs, and the cookbook shows what each returns."""

import re

import pytest

from tests.support import CHECKOUT

DOCS = CHECKOUT / "docs"
COOKBOOK = (DOCS / "sql-cookbook.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", COOKBOOK, re.MULTILINE | re.DOTALL))


def queries(text):
    return re.findall(r"```sql\n(.*?)```", text, re.DOTALL)


def table(cursor):
    """The last statement's result, in Markdown."""
    while cursor.nextset():
        pass
    return markdown([column.name for column in cursor.description], cursor)


def markdown(names, found):
    rows = [["" if value is None else str(value) for value in row] for row in found]
    header, *lines = [f"| {' | '.join(row)} |" for row in (names, *rows)]
    return [header, "|---" * len(names) + "|", *lines]


@pytest.mark.usefixtures("sounds")
@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_gives_what_the_page_shows(session, shared_url, ladder, monkeypatch, title):
    recipe = RECIPES[title]
    for words, name in re.findall(r"\$ printf '%s\\n' (.*) \| ladder ingest - -d (\w+)", recipe):
        ladder("ingest", "-", "-d", name, stdin=words.replace(" ", "\n"))
    shown = re.findall(r"^\|.*", recipe, re.MULTILINE)
    if program := re.search(r"```python\n(.*?)```", recipe, re.DOTALL):
        monkeypatch.setenv("LADDER_DB", shared_url)
        exec(program[1], names := {})
        assert markdown(names["load"].columns, names["load"].fetchall()) == shown
    else:
        (query,) = queries(recipe)
        with session(shared_url) as sql:
            assert table(sql.execute(query)) == shown


def test_the_examples_of_the_reference_run(sql):
    ladder, distance = map(sql, queries((DOCS / "sql.md").read_text(encoding="utf-8")))
    assert (ladder[0], ladder[-1], distance) == ((0, "cold"), (4, "warm"), [(5,)])
