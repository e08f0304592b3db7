"""Every feature counts the letters of the dictionary's alphabet."""

import re

import networkx as nx
import pytest

from solver import BadInput, Chain, NoLadder, NoPuzzle
from solver.cli import dialogue, output
from solver.languages.tiles import usual_values
from solver.lookup.racks import with_blanks_shown

WELSH = {
    "llaw": 9,
    "naw": 8,
    "law": 7,
    "llan": 6,
    "llon": 5,
    "ffon": 4,
    "ffordd": 3,
    "ffrâm": 2,
    "wal": 1,
    "wall": 1,
}


@pytest.fixture(scope="module")
def welsh(make):
    return make(WELSH, language="cy")


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("llaw naw", {"language": "cy"}),
        ("ljut žut", {"language": "hr"}),
        ("szál tál", {"language": "hu"}),
        ("படம் பாடம்", {}),
        ("मेला काला", {}),
        ("사람 사랑", {"alphabet": "jamo"}),
    ],
)
def test_what_a_speaker_calls_one_change_is_one(make, words, options):
    assert make(words.split(), **options).solve(*words.split(), classic=True).steps == 1


def test_korean_syllables_are_neighbours_only_by_their_jamo(make):
    assert make(["간", "감", "물", "가"], alphabet="jamo").neighbours("간") == (
        ("감", "change"),
        ("가", "drop"),
    )


def test_a_drop_never_makes_a_digraph(make, sql):
    dictionary = make(["sh", "ah"], alphabet="sh")
    for _ in ("as an outsider", "when stored"):
        assert dictionary.neighbours("sah") == (("ah", "drop"),)
        assert sql("SELECT * FROM ladder.neighbours('sah', %s)", dictionary.name) == [("ah", "drop")]
        dictionary.add("sah")


def test_lengths(welsh, make, tmp_path):
    assert [word for word, _ in welsh.export(length=4)] == ["ffordd", "ffrâm"]
    assert welsh.stats(length=3).words == 8
    assert len(make(WELSH, language="cy", min_length=4, max_length=4)) == 2
    with pytest.raises(NoLadder, match="differ in length"):
        welsh.solve("llaw", "nawr", classic=True)
    with pytest.raises(BadInput, match="'llaw' has 3 letters, not 4"):
        welsh.graph("llaw", length=4)
    welsh.graph("llaw", output=tmp_path / "near.graphml")
    assert set(nx.get_node_attributes(nx.read_graphml(tmp_path / "near.graphml"), "length").values()) == {3}


def test_of_equally_common_words_the_one_of_fewer_letters_comes_first(make):
    dictionary = make(dict.fromkeys(["abc", "llall", "ll"], 1), alphabet="ll")
    assert [word for word, _ in dictionary.export(top=1)] == ["ll"]


def test_hunspells_forms_are_as_long_as_their_letters(db, save):
    save("SET UTF-8\nSFX A Y 2\nSFX A 0 z .\nSFX A 0 zok .\n", "hu.aff")
    db.ingest(save("2\nkos/A\ngyors/A\n", "hu.dic"), language="hu", max_length=4)
    assert [word for word, _ in db.dictionary().export()] == ["gyors", "gyorsz", "kos", "kosz"]


@pytest.mark.parametrize(
    ("ladder", "reason"),
    [
        (
            "llaw ffon",
            "ffon changes 3 letters of llaw, and a move changes only one. Their letters are ff·o·n and ll·a·w.",
        ),
        (
            "llaw wall",
            "wall is an anagram of llaw, and these rules allow no anagrams. Their letters are w·a·ll and ll·a·w.",
        ),
        ("law wal", "wal is an anagram of law, and these rules allow no anagrams."),
    ],
)
def test_the_sentences_of_check(welsh, ladder, reason):
    assert welsh.check(ladder).problem.reason == reason


@pytest.mark.parametrize(("typed", "meant"), [("dgo", "dog"), ("wrom", "worm"), ("teh", "the")])
def test_exchanged_letters_are_suggested_first(english, typed, meant):
    assert english.outsider(typed).suggestions[0] == meant
    assert english.check([meant + "s", typed], start=meant + "s").problem.reason.endswith(
        f"Did you mean {meant}?"
    )


def test_a_word_that_was_played_is_not_suggested(english):
    assert english.check("cat cta").problem.reason.endswith("these rules allow no anagrams.")


def test_loose_jamo_are_the_letters_of_their_syllable(make):
    korean = make(["간", "가"], alphabet="jamo")
    assert korean.check("가 ㄱㅏㄴ").problem.reason.endswith("Did you mean 간?")
    assert "has the very letters of 간" in korean.check("간 ㄱㅏㄴ").problem.reason
    assert (korean.outsider("ㄱㅏㄴ").suggestions, korean.match("ㄱㅏㄴ")) == (("간", "가"), (("간",),))


def test_a_whole_letter_or_a_key_may_be_exchanged(welsh, make):
    assert welsh.outsider("allw").suggestions[0] == welsh.outsider("lalw").suggestions[0] == "llaw"
    assert make(["काला", "लाल"]).outsider("लाका").suggestions[0] == "काला"
    assert make(["산", "낫", "갖나", "간다"], alphabet="jamo").outsider("간자").suggestions == (
        "갖나",
        "간다",
    )


def test_hints_puzzles_and_chains(welsh):
    assert welsh.hint("naw", "ffon").move == "change"
    (puzzle,) = welsh.puzzle(start="naw", goal="ffon", length=3)
    assert (puzzle.par, puzzle.difficulty) == (
        4,
        4 + 2 + 1,
    )  # only ff and o must come, and llon is only familiar
    assert welsh.chain("naw", letters="n,a,w,ll", steps=2)[0].words == ("naw", "llaw", "llan")
    with pytest.raises(NoPuzzle, match="llaw needs ll"):
        welsh.chain("llaw", letters="l,l,a,w")


def test_a_duel_scores_the_swap_of_whole_letters(welsh):
    duel = welsh.duel(["llon", "ffon"], kind="points")
    assert (duel.length, duel.problem, duel.turns[0].points) == (3, None, 2)  # l and ll swap twice
    assert ("ff", "ll") in [swap.letters for swap in welsh.swaps(length=3)]


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("_aw", "law llaw naw"),
        ("l*", "law"),
        ("ll__", "llan llaw llon"),
        ("*l", "wal"),
        ("____", "ffordd ffrâm"),
    ],
)
def test_patterns(welsh, pattern, words):
    assert [match.word for match in welsh.match(pattern)] == words.split()


def test_patterns_with_accents_marks_and_jamo(welsh, make):
    assert welsh.match("_ra_", any_accent=True) == (("ffrâm",),)
    assert make(["džep", "odziv"], language="hr").match("*dz_*", any_accent=True) == (("džep",), ("odziv",))
    hindi = make(["काला", "मेला", "कल", "विद्या"])
    assert [[word for (word,) in hindi.match(pattern)] for pattern in ("_ला", "क_", "_ा_")] == [
        ["काला", "मेला"],
        ["कल"],
        ["काला"],
    ]
    assert make(["간", "감", "가"], alphabet="jamo").match("가_") == (("간",), ("감",))


def test_a_tile_is_a_whole_letter(welsh, make):
    assert welsh.rack("wall") == (("llaw", 7, ""), ("wall", 7, ""))
    assert [row.word for row in welsh.rack("w,a,l,l")] == ["law", "wal"]
    assert make(["काला", "मेला", "कल"]).rack("ला?") == (("काला", 1, "का"), ("मेला", 1, "मे"))
    assert make(["sha", "has"], alphabet="sh").rack("ash") == (("sha", 6, ""),)


def test_blanks_that_would_read_as_a_digraph_stay_apart(make):
    dictionary = make(["cah", "cha"], alphabet="ch")
    values = usual_values(dictionary.show().spelling, None)
    assert [(row.blanks, with_blanks_shown(row, values)) for row in dictionary.rack("a??")] == [
        ("c,h", "[c]a[h]"),
        ("ch", "[ch]a"),
    ]


def test_a_digraph_that_its_scrabble_lacks_is_played_with_two_tiles(make):
    czech = make(["chata", "tah"], language="cs")
    assert [(row.word, row.blanks) for row in czech.rack("taha?")] == [("chata", "c"), ("tah", "")]
    assert czech.solve("chata", "chata", by="tiles").cost == czech.rack("chata")[0].score


def boxes(page):
    rows = re.findall(r'<span class="boxes".*?</span>', page)
    return [" ".join(letter or "_" for letter in re.findall(r"<b[^>]*>(.*?)</b>", row)) for row in rows]


def test_a_sheet_has_a_box_for_each_letter(welsh, make):
    assert boxes(welsh.worksheet([Chain(("ffordd", "ffon", "llon"))], given=1)) == [
        "FF O R DD",
        "FF _ _",
        "LL _ _",
    ]
    for alphabet, drawn in (("clusters", "का म"), ("characters", "क ◌ा म")):
        assert boxes(make(["काम"], alphabet=alphabet).worksheet([Chain(("काम",))])) == [drawn]


def test_a_terminal_marks_whole_letters(welsh, make, monkeypatch):
    for module in (output, dialogue):
        monkeypatch.setattr(module, "coloured", lambda _: True)
    monkeypatch.setattr(
        output.typer, "style", lambda text, *_, underline, **__: f"[{text}]" if underline else text
    )
    assert list(output.with_new_letters_marked(["naw", "llaw"], welsh)) == ["naw", "[ll]aw"]
    assert dialogue.tiles(welsh, "llaw", "naw").split() == ["[", "LL", "]", "A", "W"]
    korean = make(["간", "감"], alphabet="jamo")
    assert list(output.with_new_letters_marked(["간", "감"], korean)) == ["간 (ㄱㅏㄴ)", "감 (ㄱㅏ[ㅁ])"]


def test_the_command_names_the_alphabet_and_exports_the_letters(ladder, welsh, save):
    assert "Alphabet: ch,dd,ff,ll,ng,ph,rh,th." in ladder("dict", "show", welsh.name).stdout
    exported = ladder("dict", "export", "-d", welsh.name, "--json").stdout
    assert '{"word": "ffon", "frequency": 4, "segments": ["ff", "o", "n"]}' in exported
    copy = f"{welsh.name} again"
    assert (
        ladder.json("ingest", save(exported, "words.json"), "-d", copy, "--alphabet", "ll,dd")["alphabet"]
        == "dd,ll"
    )
    assert {row["word"]: row["frequency"] for row in ladder.json("dict", "export", "-d", copy)} == WELSH
