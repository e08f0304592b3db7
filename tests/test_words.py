import pytest
from hypothesis import given, strategies as st

from solver import BadInput, NotAWord
from solver.words import Rules, Spelling, compare
from tests import support


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (" Cold\t", "cold"),
        ("МУХА", "муха"),
        ("Maße", "maße"),
        ("İstanbul", "istanbul"),
        ("I\u0307stanbul", "istanbul"),
        ("a\u0301baco", "ábaco"),
        ("ΟΔΟΣ", "οδος"),
        ("नहीं", "नहीं"),
        ("น้ำ", "น้ำ"),
        ("a" * 64, "a" * 64),
    ],
)
def test_text_becomes_a_word(text, word):
    assert Spelling().word(text) == word


@pytest.mark.parametrize(
    "text", ["", " ", "mr.", "AA's", "two words", "c0ld", "a_b", "a" * 65, "a\0", "\udcff"]
)
def test_text_that_is_no_word(text):
    with pytest.raises(NotAWord):
        Spelling().word(text)


@pytest.mark.parametrize(
    ("language", "fold", "text", "word"),
    [
        ("tr", None, "IŞIK", "ışık"),
        ("tr-TR", None, "İKİ", "iki"),
        (None, "accents", "Łódź", "lodz"),
        (None, "accents", "ёлочный", "елочный"),
        (None, "accents", "за́мок", "замок"),
        (None, "accents", "नहीं", "नहीं"),
        (None, "accents, ñ=ñ", "Añejó", "añejo"),
        ("ca", "·=", "Col·legi", "collegi"),
        (None, "U+200C=", "می\u200cروم", "میروم"),
        (None, "'=ʼ,’=ʼ", "м’яч", "мʼяч"),
        (None, "-=", "x-ray", "xray"),
        (None, "Ё=Е,ß=ss", "ёß", "еss"),
    ],
)
def test_language_and_fold(language, fold, text, word):
    assert Spelling.parse(language, fold).word(text) == word


@pytest.mark.parametrize(
    "fold", ["accent", "ab=c", "a", "?=", "·=-", "a=1", "a=b,b=c", "a=b,a=c", "accents,x=é"]
)
def test_a_fold_with_no_meaning_is_refused(fold):
    with pytest.raises(BadInput, match="Cannot fold"):
        Spelling.parse(fold=fold)


@given(
    st.text(st.characters(categories=["L", "M"], max_codepoint=0x2000)),
    st.sampled_from(["", "accents", "ß=ss"]),
)
def test_spelling_twice_changes_nothing(text, fold):
    spelling = Spelling.parse(fold=fold)
    assert spelling.normal(spelling.normal(text)) == spelling.normal(text)


@given(support.words, support.words, support.rules)
def test_moves_agree_with_edit_distance(a, b, rules):
    assert bool(Rules(**rules).move(tuple(a), tuple(b))) == support.adjacent(a, b, **rules)


@pytest.mark.parametrize(
    ("before", "word", "places"),
    [
        ("cold", "cord", [2]),
        ("cat", "cart", [2]),
        ("cat", "cats", [3]),
        ("hop", "hoop", [2]),
        ("cart", "cat", []),
        ("tap", "pat", [0, 2]),
    ],
)
def test_the_new_letters_of_a_move(before, word, places):
    assert compare(tuple(before), tuple(word)).new_places == places
