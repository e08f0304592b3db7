import pytest

from tests.support import Command


@pytest.fixture
def ladder(url):
    return Command(url)


def test_ingest_reports_what_it_read_and_skipped(ladder):
    result = ladder("ingest", "-", stdin="\ufeffCat\r\n\r\ncat\r\ncot\r\nmr.\r\n")
    assert "4 entries, 2 words, 1 duplicate" in result.stdout
    assert "'mr.'" in result.stdout
    assert "has 2 words (2 added, 1 skipped)" in result.stdout
    assert "takes the place of 'english'" in result.stderr
    assert ladder.json("ingest", "-", stdin="dog\n").items() >= {"words": 3, "added": 1, "skipped": 0}.items()


def test_a_dry_run_shows_the_first_words(ladder):
    assert "begins: cat (9), cot (2.5)" in ladder("ingest", "-", "--dry-run", stdin="cat 9\ncot 2.5\n").stdout
    assert ladder.json("dict", "list") == []


@pytest.mark.parametrize("form", ["--frequencies", "--csv", "--json"])
def test_an_export_loads_as_it_was(ladder, db, form):
    words = {"word": 23135851162, "null": None, "nan": 0, "муха": 1e-07, "true": 2.5}
    db.ingest(words)
    ladder("ingest", "-", "-d", "copy", stdin=ladder("dict", "export", form).stdout)
    assert dict(db.dictionary("copy").export()) == words


def test_edits_never_create_a_dictionary(ladder):
    assert "no dictionary named 'club'" in ladder("dict", "add", "cat", "-d", "club", status=2).stderr
    ladder("ingest", "-", "-d", "club", stdin="cat\n")
    assert ladder.json("dict", "add", "cot", "cat", "-d", "club")["unchanged"] == ["cat"]
    assert "Not there: dog" in ladder("dict", "remove", "cat", "dog", "-d", "club").stderr
    assert ladder("dict", "export", "-d", "club").stdout == "cot\n"
    assert ladder.json("dict", "show", "-d", "club")["revision"] == 3


def test_drop_needs_a_yes(ladder, db):
    db.ingest(["cat"], dictionary="club")
    assert "--yes" in ladder("dict", "drop", "club", status=2).stderr
    assert ladder.json("dict", "drop", "club", "--yes")["removed"] == 1
    ladder("dict", "drop", "club", "--yes", status=2)


def test_a_csv_cell_is_never_a_formula(ladder, db):
    db.ingest(["cat"], dictionary="=1+1")
    assert ladder("dict", "list", "--csv").stdout == "name,words,revision\n'=1+1,1,1\n"
