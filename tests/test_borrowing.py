"""`ingest --borrow` and `dict borrow`."""

import pytest
import wordfreq

from solver import BadInput
from solver.frequencies import CAP
from tests.support import Command


def per_million(word, language):
    return pytest.approx(wordfreq.word_frequency(word, language) * 1e6, rel=0.01)


def test_a_list_without_frequencies_is_told_how_to_borrow_and_does(url):
    ladder, club = Command(url), ("-d", "my club")
    advice = "`ladder dict borrow CODE -d 'my club'`"
    stored = ladder("ingest", "-", *club, stdin="cold\ncord\ncorm\nword\nworm\nLee\nxqzx\n")
    assert advice in stored.stderr
    for option in (("--top", 3), ("--by", "familiar")):
        assert advice in ladder("solve", "cold", "worm", *option, *club, status=2).stderr
    assert ladder("solve", "cold", "worm", *club).stdout == "cold cord corm worm\n"

    assert "Borrowed frequencies for 6 of 7 words." in ladder("dict", "borrow", "EN-gb", *club).stdout
    assert ladder("solve", "cold", "worm", *club).stdout == "cold cord word worm\n"
    found = {row["word"]: row["frequency"] for row in ladder.json("dict", "export", *club)}
    assert (found["cold"], found["lee"], found["xqzx"]) == (per_million("cold", "en"), CAP, None)
    assert "borrowed from wordfreq (en)" in ladder("dict", "show", *club).stdout
    assert ladder.json("dict", "history", *club)[0]["action"] == "borrow"
    assert "`ladder dict borrow en -d 'my club'`" in ladder("ingest", "-", *club, stdin="warm\n").stderr

    ladder("dict", "restore", 1, *club)
    shown = ladder.json("dict", "show", *club)
    assert (shown["borrowed"], shown["language"]) == (None, "")


def test_borrowing_from_another_language_says_whose_blocklist_applies(make):
    dictionary = make(["gato", "pato", "rata"], borrow="English")
    (note,) = dictionary.borrow("es").notes
    assert "is still en" in note
    assert "--replace --language es" in note


@pytest.mark.parametrize(
    ("code", "word", "language"),
    [
        ("pl", "żółty", "pl"),
        ("de", "straße", "de"),
        ("el", "κόσμος", "el"),
        ("sr", "вода", "sr"),
        ("ar", "كِتَاب", "ar"),
        ("hi", "पानी", "hi"),
        ("ro", "şi", "ro"),
        ("tr", "ışık", ""),  # which would lower-case I otherwise
    ],
)
def test_a_word_is_looked_up_as_wordfreq_spells_it(make, code, word, language):
    dictionary = make([word], borrow=code)
    assert dictionary.export() == ((word, per_million(word, code)),)
    assert (dictionary.show().language, dictionary.show().borrowed) == (language, code)


def test_spellings_that_are_one_word_share_their_counts(make):
    def both(language, *words):
        return pytest.approx(sum(wordfreq.word_frequency(word, language) for word in words) * 1e6, rel=0.01)

    assert (
        make(["más"], fold="accents", borrow="es").export()[0].frequency >= per_million("más", "es").expected
    )
    assert make(["cœur"], fold="œ=oe", borrow="fr").export() == (("coeur", both("fr", "coeur", "cœur")),)
    found = dict(make(["лёд", "берёт"], borrow="ru").export())
    assert found == {"лёд": both("ru", "лёд", "лед"), "берёт": both("ru", "берёт")}


def test_stored_words_borrow_too_and_a_wrong_language_can_be_put_right(db):
    db.ingest(["gato", "niño"], language="gl")
    assert db.ingest(["perro"], borrow="pt", dry_run=True).with_borrowed == 3
    assert db.dictionary().show().revision == 1
    db.ingest(["perro"], borrow="pt")
    report = db.dictionary().borrow("es")
    assert (report.words, report.added, report.with_borrowed, report.language) == (3, 0, 3, "gl")
    assert dict(db.dictionary().export()) == {
        word: per_million(word, "es") for word in ("gato", "niño", "perro")
    }


@pytest.mark.parametrize("dry_run", [False, True])
def test_frequencies_of_their_own_are_never_overwritten(db, dry_run):
    with pytest.raises(BadInput, match="--frequency-column none"):
        db.ingest({"cat": 5, "dog": None}, borrow="en", dry_run=dry_run)
    db.ingest({"cat": 5, "dog": None}, borrow="en", frequency_column="none")
    db.dictionary().add("dog", frequency=7)
    with pytest.raises(BadInput, match="has frequencies of its own"):
        db.ingest(["cot"], borrow="en", dry_run=dry_run)
    with pytest.raises(BadInput, match="has frequencies of its own"):
        db.dictionary().borrow("en")
    assert dict(db.dictionary().export())["dog"] == 7
    assert db.ingest(["cot"]).notes != db.ingest({"cog": 1}).notes == ()
    assert db.ingest(["cot"], borrow="en", replace=True, dry_run=dry_run).with_borrowed == 1


@pytest.mark.parametrize(
    ("code", "why"),
    [("zh", "needs an extra package"), ("cy", "Give one of ar, bg"), ("klingon", "en, es"), ("", "Cannot"),
     ("hi", "none of these words")],
)  # fmt: skip
def test_a_language_that_cannot_lend_is_refused(db, code, why):
    with pytest.raises(BadInput, match=why):
        db.ingest(["слон"], borrow=code)
    assert db.dictionaries() == ()


def test_the_command_shows_its_notes(ladder, make):
    german = make(["hand", "band", "land"], language="de")
    assert "language is still de" in ladder("dict", "borrow", "en", "-d", german.name).stderr
