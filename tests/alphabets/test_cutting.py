"""What a letter is, in Python and in SQL, and how a dictionary comes by its alphabet."""

import unicodedata
from random import Random

import pytest
import regex

from solver import BadInput
from solver.alphabets import DIGRAPHS, Alphabet, shown_alone, tile_face
from solver.words import Spelling, letter_ranges, standard_language
from tests.support import CHECKOUT

KINDS_OF_CHARACTER = [
    *(f"GCB={kind}" for kind in ("Extend", "SpacingMark", "Prepend", "L", "V", "T", "LV", "LVT", "Other")),
    *(f"InCB={kind}" for kind in ("Linker", "Consonant", "Extend")),
]


@pytest.fixture(scope="module")
def awkward():
    """Words in which every kind of character meets every other."""
    letters, random = "".join(chr(code) for codes in letter_ranges() for code in codes), Random(1)
    kinds = [regex.findall(rf"\p{{{kind}}}", letters) for kind in KINDS_OF_CHARACTER] + ["chs", "e\u0301"]
    return [
        "".join(random.choice(random.choice(kinds)) for _ in range(random.randint(1, 6))) for _ in range(4000)
    ]


@pytest.mark.parametrize(
    ("options", "letters"),
    [
        ({}, "l l a w"),
        ({}, "वि द्या"),
        ({}, "பா ட ம்"),
        ({}, "한 글"),
        ({"language": "cy"}, "ll a n f a i r p w ll"),
        ({"language": "hun"}, "a s sz o ny"),
        ({"language": "hu"}, "dzs u n g e l"),
        ({"language": "hr"}, "lj u t"),
        ({"language": "bs", "fold": "accents"}, "dz e p"),
        ({"language": "cnr"}, "k o nj"),
        ({"language": "cs"}, "ch a t a"),
        ({"language": "sk"}, "m e dz a"),
        ({"language": "sq"}, "sh q i p"),
        ({"language": "mt"}, "għ a l ie x"),
        ({"language": "es"}, "c h i l l a"),
        ({"language": "cy", "alphabet": "none"}, "l l a w"),
        ({"language": "cy", "alphabet": "A, B, CH; dd"}, "l l a dd"),
        ({"alphabet": "ab,ba,aab"}, "aab ab a"),
        ({"alphabet": "ch"}, "ch\u0303 a"),
        ({"alphabet": "Characters"}, "क ा म"),
    ],
)
def test_words_are_cut_as_their_speakers_cut_them(options, letters):
    assert Spelling.parse(**options).alphabet.cut(letters.replace(" ", "")) == tuple(letters.split())


def test_jamo_are_as_people_write_them():
    assert Alphabet("jamo").cut("닭과é") == ("ㄷ", "ㅏ", "ㄺ", "ㄱ", "ㅘ", "é")


def test_each_languages_digraphs_are_in_canonical_form():
    assert {code: Spelling.parse(code).alphabet.name for code in DIGRAPHS} == DIGRAPHS


def test_the_manual_lists_each_languages_digraphs():
    page = (CHECKOUT / "docs" / "languages.md").read_text(encoding="utf-8")
    rows = regex.findall(r"(?m)^\| (\w[^|]* `\w+`) \| ([\w ]+) \|$", page)
    listed = {standard_language(code): letters for names, letters in rows for code in names.split("`")[1::2]}
    assert listed == {code: letters.replace(",", " ") for code, letters in DIGRAPHS.items()}


def test_clusters_are_the_librarys(awkward):
    assert [list(Alphabet().cut(word)) for word in awkward] == [
        regex.findall(r"\X", word) for word in awkward
    ]


@pytest.mark.parametrize("name", ["clusters", "characters", "jamo", "ch,chs,sch,कष"])
def test_sql_cuts_as_python_does(sql, make, awkward, name):
    dictionary = make(["a"], alphabet=name)
    known = [word for word in awkward if "Cn" not in map(unicodedata.ucd_3_2_0.category, word)]
    syllables = ["".join(map(chr, range(first, first + 28))) for first in range(0xAC00, 0xD7A4, 28)]
    words = list(map(Spelling().normal, [*(known if name == "jamo" else awkward), *syllables]))
    query = """SELECT word, ladder._cut(word, alphabet, letter_pattern)
               FROM ladder._dictionary, unnest(%s::text[]) AS word WHERE name = %s"""
    assert {word: tuple(cut) for word, cut in sql(query, words, dictionary.name)} == dictionary.segments(
        words
    )


@pytest.mark.parametrize("name", ["clusters", "characters", "jamo", DIGRAPHS["hu"], "sdz"])
def test_an_affix_adds_no_fewer_letters_than_is_allowed_for(name):
    alphabet, random = Alphabet(name), Random(1)
    for _ in range(2000):
        first, second = ("".join(random.choices("adszकष्ाกำ각", k=random.randint(1, 3))) for _ in range(2))
        whole = alphabet.length(first + second)
        assert alphabet.length(first) + alphabet.least_added(second, is_suffix=True) <= whole
        assert alphabet.least_added(first, is_suffix=False) + alphabet.length(second) <= whole


@pytest.mark.parametrize("alphabet", ["welsh", "character", "ll,c'h", "l1", "jamo,ll", "none,", "(a|b)"])
def test_an_alphabet_with_no_meaning_is_refused(alphabet):
    with pytest.raises(BadInput, match="cannot be a letter of an alphabet"):
        Spelling.parse(alphabet=alphabet)


def test_a_languages_code_is_not_taken_for_a_digraph(db):
    with pytest.raises(BadInput, match="language='cy'"):
        db.ingest(["cyw"], alphabet="CY")
    assert db.ingest(["cyw"], alphabet="cy,").alphabet == db.ingest(["cyn"]).alphabet == "cy"


def test_a_code_of_no_language_is_refused(db):
    with pytest.raises(BadInput, match="No language has the code 'cz'"):
        db.ingest(["chata"], language="cz")


def test_the_face_of_a_tile():
    assert [shown_alone(tile_face(letter)) for letter in ("ll", "dž", "ß", "ा", "का")] == [
        "LL",
        "DŽ",
        "ß",
        "◌ा",
        "का",
    ]


def test_the_alphabet_stays_unless_it_came_with_the_language(db):
    def after(**options):
        assert db.ingest(["llaw"], **options).alphabet == db.dictionary().show().alphabet
        return db.dictionary().show().alphabet

    assert after(language="cy") == after() == after(replace=True) == DIGRAPHS["cy"]
    assert after(language="cs", replace=True) == "ch"
    assert (
        after(alphabet="LL", replace=True)
        == after(alphabet="ll")
        == after(language="cy", replace=True)
        == "ll"
    )
    with pytest.raises(BadInput, match=r"made with .*alphabet='ll'"):
        after(alphabet="dd")
    db.drop("default")
    assert db.undo(dictionary="default").words == 1
    assert db.dictionary().segments("Llaw") == {"Llaw": ("ll", "a", "w")}


def test_borrowing_recuts_no_stored_word(make):
    assert make(["szál"], borrow="hu").show().alphabet == DIGRAPHS["hu"]
    later = make(["szál", "tál"])
    assert "read szál as sz á l" in later.borrow("hu").notes[0]
    assert (later.show().alphabet, later.neighbours("tál")) == ("clusters", ())


def test_a_dictionary_keeps_the_clusters_that_it_was_made_with(db, own_sql):
    db.ingest(["कम"])
    own_sql.execute(r"UPDATE ladder._dictionary SET letter_pattern = '.[\u093e-\u094d]*'")  # before conjuncts
    db.ingest(["क्षम", "षम"], replace=True)
    db.dictionary().add("क्षा")
    assert db.dictionary().segments("क्षम") == {"क्षम": ("क्", "ष", "म")}
    assert db.dictionary().neighbours("क्षम") == (("षम", "drop"),)
    assert own_sql("SELECT * FROM ladder.neighbours('क्षी')") == [("क्षा", "change")]


def test_an_ingest_says_where_speakers_would_count_otherwise(db):
    def notes(words, name, **options):
        return " ".join(db.ingest(dict.fromkeys(words, 1), dictionary=name, **options).notes)

    assert "alphabet='jamo'" in notes(["사람", "사랑"], "korean")
    assert notes(["사람"], "korean", alphabet="jamo", replace=True) == notes(["사랑"], "korean") == ""
    assert notes(["llaw"], "old", alphabet="characters") == notes(["naw"], "old") == ""
    assert "read llaw as ll a w" in notes(["llaw"], "old", language="cy", replace=True)
