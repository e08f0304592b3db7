"""The bundled English dictionary and the list behind --family."""

import unicodedata
from importlib.resources import files

import pytest


def read(name):
    return (files("solver") / "data" / name).read_text(encoding="utf-8")


ROWS = [line.split("\t") for line in read("english.tsv").splitlines()]
ENGLISH = {word: int(frequency) for word, frequency in ROWS}
BLOCKED = [line for line in read("family-blocklist.txt").splitlines() if line and not line.startswith("#")]


def is_normal_word(text):
    return text.isalpha() and text == unicodedata.normalize("NFC", text.lower())


def test_english_is_a_sorted_list_of_distinct_words():
    assert [word for word, _ in ROWS] == sorted(ENGLISH)
    assert len(ENGLISH) == 63_929
    assert all(map(is_normal_word, ENGLISH))


def test_frequencies_follow_scowl_s_levels():
    assert set(ENGLISH.values()) == {256, 64, 8, 4, 1}
    assert ENGLISH["cold"] == 256
    assert ENGLISH["abaft"] == 1


def test_english_has_short_words_and_both_spellings():
    words = "a i as is us ox mix civil color colour organize organise ax axe café"
    assert set(words.split()) - ENGLISH.keys() == set()


def test_english_has_no_stray_letters_numerals_abbreviations_or_names():
    assert {word for word in ENGLISH if len(word) == 1} == {"a", "i"}
    assert {word for word in ENGLISH if word[1:] == "s"} == {"as", "is", "us"}
    strays = "ii iv xi xiv etc mr lb kw khz ph ok london dont hoc"
    assert set(strays.split()) & ENGLISH.keys() == set()


def test_scowl_s_copyright_ships_with_it():
    notice = read("english.COPYRIGHT")
    assert "Kevin Atkinson" in notice
    assert "Permission to use, copy, modify, distribute and sell" in notice


def test_the_blocklist_is_distinct_words_and_says_who_chose_them():
    assert len(BLOCKED) == len(set(BLOCKED))
    assert all(map(is_normal_word, BLOCKED))
    assert "model-labelled" in read("family-blocklist.txt").partition("\n\n")[0]


@pytest.mark.parametrize(
    "forms",
    ["shit shits shat shitty", "crap craps crapped crappiest", "tit tits titties", "wank wanked wankers"],
)
def test_inflections_are_blocked_in_any_dictionary(forms):
    assert set(forms.split()) <= set(BLOCKED)


@pytest.mark.parametrize("root", ["fuck", "shit", "cunt", "bitch", "whore", "slut", "piss", "porn"])
def test_no_english_word_with_an_unmistakable_root_is_missed(root):
    assert {word for word in ENGLISH if root in word} <= set(BLOCKED)


def test_innocent_words_are_not_blocked():
    innocent = (
        "spices spicy cocktail assess class title grape hello shell dicker cocky titter gay hoes niggle"
    )
    assert set(innocent.split()) <= ENGLISH.keys() - set(BLOCKED)
