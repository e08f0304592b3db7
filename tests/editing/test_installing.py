"""`dict available`, `dict install`, and what a bundled language brings with it."""

import psycopg
import pytest
import wordfreq

import solver
from solver.languages.packs import ENGLISH, PACKS
from tests.support import Command


@pytest.fixture(scope="module")
def languages(migrated_database):
    with migrated_database() as url, solver.connect(url) as db:
        for name in ("russian", "ES"):
            db.install(name)
        yield db


def test_the_embedded_server_installs_just_what_is_read(home):
    ladder = Command()
    words = ladder("solve", "муха", "слон", "--classic", "-d", "russian").stdout.split()
    assert (words[0], words[-1], {len(word) for word in words}) == ("муха", "слон", {4})
    assert [row["name"] for row in ladder.json("dict", "available") if row["installed"]] == ["russian"]

    added = ladder("ingest", "-", "-d", "russian", stdin="зюзюка\n")
    assert "added to the bundled Russian" in added.stderr
    assert "borrow" not in added.stderr
    assert ladder.json("dict", "show", "russian")["words"] == PACKS["russian"].size + 1
    assert ladder.json("ingest", "-", "-d", "french", stdin="chat\nchar\n")["words"] == 2
    assert ladder.json("dict", "show", "french")["words"] == 2

    with psycopg.connect(ladder("db", "url").stdout.strip()) as connection:
        assert connection.execute("SELECT ladder.distance('cold', 'warm')").fetchone() == (4,)


def test_english_can_be_the_first_thing_installed(home):
    report = Command().json("dict", "install", "english")
    assert (report["created"], report["words"], report["language"]) == (True, ENGLISH.size, "en")


def test_words_can_be_added_to_an_english_that_is_yet_to_be_installed(home):
    assert Command().json("ingest", "-", "-d", "english", stdin="zzyzx\n")["words"] == ENGLISH.size + 1
    assert Command().json("ingest", "-", "-d", "english", "--language", "none", stdin="zzyzy\n")["added"] == 1


def test_a_shared_server_installs_only_when_asked(empty_url):
    ladder = Command(empty_url)
    assert [row["installed"] for row in ladder.json("dict", "available")] == [False] * 9
    ladder("ingest", "-", "-d", "russian", stdin="кот\nкит\n")
    for name in ("italian", "Italian", "it"):
        assert "`ladder dict install italian`" in ladder("puzzle", "-d", name, status=2).stderr
    assert "english, russian, spanish" in ladder("dict", "install", "klingon", status=2).stderr

    assert "give --replace" in ladder("dict", "install", "russian", status=2).stderr
    assert ladder.json("dict", "available")[1] == {
        "name": "russian", "language": "ru", "words": PACKS["russian"].size,
        "installed": False, "newer": False, "name_taken": True, "dropped": False,
    }  # fmt: skip
    assert ladder.json("rack", "кот", "-d", "russian") == [{"word": "кот", "score": 3, "blanks": ""}]

    assert ladder.json("dict", "install", "russian", "--replace")["words"] == PACKS["russian"].size
    assert ladder.json("rack", "кот", "-d", "russian")[0]["score"] == 4
    ladder("dict", "undo", "-d", "russian")
    assert ladder("rack", "кот", "-d", "russian").stdout == "кот\t3\t\n"


def test_an_older_english_is_named_and_left_alone(db, url, short_packs):
    db.ingest({"cold": 256, "cord": 8}, dictionary="english")
    with psycopg.connect(url) as connection:
        connection.execute("UPDATE ladder._source SET kind = 'bundled', language = 'en'")
    ladder = Command(url)
    assert "ladder dict install english --replace" in ladder("dict", "available").stderr
    assert (db.available()[0].installed, db.available()[0].newer, len(db.dictionary())) == (True, True, 2)
    db.ingest(bundled=True, max_length=2)
    assert db.available()[0].newer  # the old edition's words are still there
    ladder("dict", "install", "english", "--replace")
    assert (db.available()[0].newer, ladder("dict", "available").stderr) == (False, "")


def test_tiles_follow_the_language(languages):
    spanish = languages.dictionary("spanish")
    assert spanish.rack("niño", limit=1)[0] == ("niño", 11, "")
    assert ("perro", 12, "o") in spanish.rack("perr?", exact=True)
    assert spanish.rack("pe,r,ro", longest=True, limit=1)[0].word != "perro"
    assert spanish.solve("año", "caña", by="tiles").cost == 10 + 3 + 3 + 6 + 13  # by aso, asa and casa
    languages.ingest(["niño"], dictionary="own", language="es")
    assert languages.dictionary("own").rack("niño")[0].score == 11


def test_accents_do_not_stop_the_cheapest_english_ladder(english):
    assert english.solve("cafe", "café", by="tiles").cost == 18


def test_a_family_ladder_in_russian_is_clean(languages):
    russian, blocked = languages.dictionary("russian"), set(PACKS["russian"].listed("family"))
    assert blocked & {near.word for near in russian.neighbours("сук")}
    assert not blocked & {near.word for near in russian.neighbours("сук", family=True)}
    assert blocked.isdisjoint(russian.solve("муха", "слон", family=True).words)


@pytest.mark.parametrize("name", ["russian", "spanish"])
def test_puzzles_have_lively_ends_and_classroom_words(languages, name):
    pack = PACKS[name]
    puzzles = languages.dictionary(name).puzzle(number=50, seed=3)
    assert not any(pack.words[end] for puzzle in puzzles for end in puzzle.ends)
    unwanted = {*pack.listed("family"), *pack.listed("classroom"), *pack.listed("capped")}
    assert unwanted.isdisjoint(word for puzzle in puzzles for word in puzzle.solution)


def test_a_year_of_english_puzzles_seldom_has_a_word_that_few_know(english):
    solutions = [puzzle.solution for puzzle in english.puzzle(date="2030-01-01", number=365)]
    words = set().union(*solutions)
    rare = {word for word in words if wordfreq.zipf_frequency(word, "en") < 3.3}
    assert sum(not rare.isdisjoint(solution) for solution in solutions) <= 7
    assert words.isdisjoint(ENGLISH.listed("classroom"))


def test_russian_is_played_with_nouns_and_one_letter_for_e_and_yo(languages):
    russian = languages.dictionary("russian")
    assert russian.check("свет счет").valid
    assert russian.check("свет счёт").words == ("свет", "счет")
    assert russian.check("муха мухи").problem.reason.endswith("Only nouns in their dictionary form count.")
    for ask in (lambda: russian.solve("мухи", "муха", strict=True), lambda: russian.duel("мухи")):
        with pytest.raises(solver.UnknownWord, match="Only nouns"):
            ask()


def test_family_ladders_go_round_the_language_s_own_obscenities(languages):
    assert "фак" not in languages.dictionary("russian").solve("факт", "рак", family=True).words
    assert "pene" not in languages.dictionary("spanish").solve("pena", "pone", family=True).words
