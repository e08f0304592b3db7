"""The dictionary of graphemes, under the commands that are not only for phonics."""

import re

import psycopg
import pytest

import solver
from solver.languages.packs import ENGLISH, ENGLISH_PHONICS
from solver.languages.phonics import chart

PHONICS = ("-d", "english-phonics")

pytestmark = pytest.mark.usefixtures("phonics")


def test_words_are_cut_as_schools_cut_them(phonics):
    cuts = phonics.segments("ship night cake cakes book moon pint think have bridge baked rolled said")
    assert ["·".join(cut) for cut in cuts.values()] == [
        *(
            "sh·i·p",
            "n·igh·t",
            "c·a_e·k",
            "c·a_e·k·s",
            "b·oo:book·k",
            "m·oo·n",
            "p·i:find·n·t",
            "th·i·n:ink·k",
        ),
        *("h·a·ve", "b·r·i·dge", "b·a:baby·k·ed:asked", "r·o:go·ll·ed", ""),
    ]
    assert {letter for letter, _ in phonics.alphabet()} == chart().keys()
    assert all(name in phonics.segments(word)[word] for name in chart() for word in chart()[name].examples)
    assert ENGLISH_PHONICS.words.keys().isdisjoint([*ENGLISH.listed("family"), *ENGLISH.listed("classroom")])


def test_check_and_play_go_by_graphemes(ladder):
    assert ladder("check", "ship", "chip", "chick", *PHONICS).stdout == "Valid: 2 steps, on par.\n"
    assert "p·i:find·n·t and p·i·n" in ladder("check", "pin", "pint", *PHONICS, status=1).stdout
    assert "changes 2 graphemes" in ladder("check", "good", "food", *PHONICS, status=1).stdout
    game = ladder("play", "cap", "cake", *PHONICS, stdin="cak\ncape\ncake\n").stdout
    assert all(text in game for text in ("one grapheme at a time", "a young child knows", "Perfect!"))


def test_puzzles_have_their_true_par_and_no_silent_step(phonics, sounds):
    for puzzle in phonics.puzzle(number=150, seed=1):
        assert (phonics.check(puzzle.solution).par, puzzle.familiar) == (puzzle.par, True)
        assert len(set(sounds.segments(puzzle.solution).values())) == len(puzzle.solution)


def test_nor_has_a_pair_of_ones_own(phonics):
    with pytest.raises(solver.NoPuzzle, match="needs see beside sea, which sounds the same"):
        phonics.puzzle(start="bee", goal="sea")


def test_sql_and_the_lookups_agree(phonics, shared_url):
    with psycopg.connect(shared_url) as sql:
        found = sql.execute("SELECT word FROM ladder.solve('ship', 'cake', 'english-phonics')").fetchall()
        keys = sql.execute(
            "SELECT wildcard FROM ladder.patterns WHERE dictionary = 'english-phonics' AND word = 'cake' "
            "ORDER BY position"
        ).fetchall()
    assert (
        [word for (word,) in found]
        == [*phonics.solve("ship", "cake").words]
        == ["ship", "shape", "shake", "cake"]
    )
    assert keys == [("_.a_e.k",), ("c._.k",), ("c.a_e._",)]
    assert [match.word for match in phonics.match("/sh a-e _/")] == [
        "shade",
        "shake",
        "shame",
        "shape",
        "shave",
    ]
    assert ("cap", "cape", 2) in phonics.minimal_pairs("a", "a_e")
    assert "shape" in [found.word for found in phonics.rack("/p a_e sh/")]


@pytest.mark.parametrize("form", [(), ("--csv",), ("--json",)], ids=str)
def test_an_export_reads_back(ladder, save, phonics, shared_db, form):
    name = f"graphemes{len(str(form))}"
    file = save(ladder("dict", "export", "--top", 400, *PHONICS, *form).stdout)
    ladder("ingest", file, "--alphabet", "graphemes", "-d", name)
    assert [(entry.word, entry.segments) for entry in shared_db.dictionary(name).export()] == [
        (entry.word, entry.segments) for entry in phonics.export(top=400)
    ]


def test_graphemes_of_ones_own_must_spell_their_words(make):
    own = make({"schaf": "sch a f", "schuf": "sch u f"}, alphabet="graphemes", language="de")
    own.add("ruf", "/r u f/")
    assert own.chain("schaf", letters="sch,a,u,f,r", steps=2)[0].prompts == (
        "change a to u",
        "change sch to r",
    )
    with pytest.raises(solver.BadInput, match="spell 'ruf', not 'huf'"):
        own.add("huf", "/r u f/")
    with pytest.raises(solver.BadInput, match="spell 'kat', not 'cat'"):
        make({"cat": "k a t"}, alphabet="graphemes")


def test_a_sheet_has_a_box_for_each_grapheme_and_the_key_says_each_step(english):
    chains = english.chain("ship", stage=10, words=["ship", "shape", "shake"], steps=2)
    questions, key = english.worksheet(chains, given=2, mark=True).split('<section class="key"')
    assert re.findall(r'<span class="boxes".*?>(.*)</span>', questions) == [
        "<b>sh</b><b>i</b><b>p</b>",
        '<b>sh</b><b class="new">a</b><b></b><i class="new">e</i>',
        '<b>sh</b><b>a</b><b class="new"></b><i>e</i>',
    ]
    assert re.findall("<dd>(.+?)</dd>", key) == ["change i to a_e", "change p to k"]
    assert "cambia p por k" in english.worksheet(chains, language="es")
