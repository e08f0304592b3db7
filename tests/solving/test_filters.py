"""The family and classroom lists in each language, and cutting a list with `dict export`."""

import warnings

import pytest

import solver


def near(dictionary, word):
    return {neighbour.word for neighbour in dictionary.neighbours(word, family=True)}


def test_a_language_uses_its_own_blocklist_alone(make):
    words = ["ruta", "puta", "rota", "negro", "negra"]
    for code in ("es", "spa"):
        spanish = make(words, language=code)
        assert (near(spanish, "ruta"), near(spanish, "negra")) == ({"rota"}, {"negro"})
    assert near(make(["hell", "dick", "heil", "fick"], language="de"), "dell") == {"hell"}
    assert near(make(["cabrón", "cabron", "cabros", "cabras"], language="es", fold="accents"), "cabros") == {
        "cabras"
    }
    assert near(make(["shit", "suit", "shut"]), "shut") == set()  # found to be English


def test_a_language_with_no_pack_may_have_a_blocklist(make):
    polish = make(["dupa", "dupy", "lupa", "lupy", "zupa"], language="pl")
    assert {word for puzzle in polish.puzzle(number=2, steps=1) for word in puzzle.solution} == {
        "lupa",
        "lupy",
        "zupa",
    }
    assert polish.duel(["lupa", "dupa"]).problem


@pytest.mark.parametrize(
    ("words", "language", "cause"),
    [
        ("cath bath", "cy", "the language cy"),
        ("коты киты", None, "names no language"),
        ("gato pato pata lata gata", None, "names no language"),
        ("gato pato", "es", None),
        ("cats cots zarf", None, None),
    ],
)
def test_with_no_blocklist_family_is_refused_and_games_go_on(make, ladder, words, language, cause):
    dictionary, (word, other, *_) = make(words.split(), language=language), words.split()
    with warnings.catch_warnings(record=True, action="always") as caught:
        dictionary.puzzle(steps=1, family=False)
        dictionary.puzzle(steps=1)
    assert [(each.category, cause in str(each.message)) for each in caught] == (
        [(solver.NoBlocklistWarning, True)] if cause else []
    )
    assert all(issubclass(each.category, solver.LadderWarning) for each in caught)
    games = [("puzzle", "--steps", 1), ("chain", "--steps", 1), ("play", word, other), ("duel", word)]
    for command in games:
        printed = ladder(*command, "-d", dictionary.name, stdin="/hint\n")
        assert (printed.stderr.count("Any word may come up"), "family" in printed.output) == (
            bool(cause),
            False,
        )
    others = [
        ("solve", word, other), ("hint", word, other), ("check", word, other), ("neighbours", word), ("rack", word),
        ("match", word), ("stats",), ("farthest",), ("widest",), ("measure", word), ("graph", word),
        ("dict", "export"),
    ]  # fmt: skip
    for command in games + others:
        said = ladder(*command, "--family", "-d", dictionary.name, status=2 if cause else 0).stderr
        assert not cause or ("--family needs a blocklist" in said and cause in said), command


def test_a_blocklist_of_one_s_own_will_do(make, save, monkeypatch):
    monkeypatch.setenv("LADDER_BLOCKLIST", str(save("bath\n")))
    with warnings.catch_warnings(action="error"):
        assert near(make(["cath", "bath", "math"], language="cy"), "cath") == {"math"}


def test_puzzles_keep_off_classroom_words_though_par_counts_them(make):
    dictionary = make(["shave", "slave", "slate", "state", "stave"])
    assert {puzzle.solution for puzzle in dictionary.puzzle(steps=2, seed=1)} <= {
        ("shave", "stave", "state"), ("state", "stave", "shave"), ("slate", "state", "stave"),
        ("stave", "state", "slate"),
    }  # fmt: skip
    with pytest.raises(
        solver.NoPuzzle, match="only 2 puzzles"
    ):  # shave to slate has par 2 only through slave
        dictionary.puzzle(steps=2, number=3)
    with pytest.raises(solver.NoPuzzle):
        dictionary.puzzle(steps=3)
    assert len(dictionary.puzzle(steps=2, number=4, family=False)) == 4
    assert dictionary.check("shave slave slate", family=True).par == 2
    assert dictionary.solve("shave", "slate", family=True).steps == 2


def test_a_family_hint_goes_round_wherever_that_is_as_short(make, ladder):
    dictionary = make(
        {"hail": 9, "heil": 9, "hell": 1, "hall": 1, "veil": 9, "vail": 1, "vein": 9, "vain": 9}
    )
    assert dictionary.hint("hail", "veil").word == "heil"
    assert dictionary.hint("hail", "veil", family=True).word == "vail"
    assert dictionary.hint("hail", "veil", family=True, avoid="vail").word == "heil"
    assert ladder("play", "hail", "veil", "-d", dictionary.name, stdin="/giveup\n").stdout.endswith(
        "hail vail veil\n"
    )


def test_a_family_hint_looks_ahead(make):
    dictionary = make({"fan": 1, "fun": 99, "gun": 99, "fat": 1, "gat": 1, "gut": 1})
    assert dictionary.hint("fan", "gut", classic=True).word == "fun"
    assert dictionary.hint("fan", "gut", classic=True, family=True).word == "fat"


def test_the_bot_never_opens_with_a_classroom_word_but_a_player_may_use_one(make):
    dictionary = make(["gun", "fun", "sun"])
    assert {dictionary.duel(length=3, seed=seed).words[0] for seed in range(20)} == {"fun", "sun"}
    assert "gun" in {dictionary.duel(length=3, seed=seed, family=False).words[0] for seed in range(20)}
    assert dictionary.duel(["fun", "gun"]).words == ("fun", "gun", "sun")
    for level in ("random", "greedy", "perfect"):
        assert make(["gun", "fun", "sun", "run"]).duel(["fun", "sun"], level=level).reply == "run"


def test_the_english_classroom_list_is_for_english_alone(make):
    for language in ("de", "nl"):
        assert make(["war", "wer"], language=language).puzzle(steps=1)[0].par == 1
    with pytest.raises(solver.NoPuzzle):
        make(["war", "wer"], language="en").puzzle(steps=1)


def test_export_cuts_a_list(make, ladder):
    dictionary = make({"the": 99, "shit": 50, "cold": 9, "warm": 9, "worm": 5, "corm": None})

    def words(*options):
        return ladder("dict", "export", *options, "-d", dictionary.name).stdout.split()

    assert words("--length", 3) == ["the"]
    assert words("--top", 3) == ["cold", "shit", "the"]
    assert words("--family") == ["cold", "corm", "the", "warm", "worm"]
    assert words("--length", 4, "--top", 3, "--family") == ["cold", "warm", "worm"]
    assert dictionary.export(top=99) == dictionary.export()
    for options in ({"top": 0}, {"length": 0}):
        with pytest.raises(solver.BadInput):
            dictionary.export(**options)
    with pytest.raises(solver.BadInput, match="`top` needs frequencies"):
        make(["cat"]).export(top=1)
