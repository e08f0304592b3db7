"""Each feature on the bundled sounds, and the care of a lexicon of one's own."""

import re
import sys
import xml.etree.ElementTree as ET

import psycopg
import pytest

import solver
from solver.cli import output
from solver.languages.packs import ENGLISH, ENGLISH_SOUNDS
from solver.transcriptions import AMERICAN
from tests.support import Command
from tests.web.serving import serving

SOUNDS = ("-d", "english-sounds")
TWO_WAYS = set(ENGLISH_SOUNDS.listed("heteronyms"))


@pytest.fixture(autouse=True)
def _installed(sounds):
    """For the command."""


def on_cards(html):
    return re.findall(r'dir="auto">(.*)</span>', re.sub("</?mark>", "", html))


def test_the_pack_has_the_usual_pronunciations_in_39_phonemes(sounds, english):
    said = {
        word: " ".join(segments)
        for word, segments in sounds.segments("and live wind wound caught here").items()
    }
    assert list(said.values()) == ["æ n d", "l ɪ v", "w ɪ n d", "w u n d", "k ɔ t", "h ɪ ɹ"]
    assert {letter for letter, _ in sounds.alphabet()} == {phoneme.ipa for phoneme in AMERICAN}
    assert all(phoneme.ipa in sounds.segments(phoneme.example)[phoneme.example] for phoneme in AMERICAN)
    assert {entry[:2] for entry in sounds.export()} <= set(english.export())
    assert TWO_WAYS <= ENGLISH_SOUNDS.words.keys() <= ENGLISH.words.keys()
    assert "Carnegie Mellon" in sounds.show().credit
    assert "Carnegie" not in english.show().credit


@pytest.mark.parametrize(
    "typed", ["/ɡ ɹ i tʃ/", "/G R IY1 CH/", "/g r iy ch/", "/ˈgriːt͡ʃ/", " /G.R.IY.CH/ ", "/ɡɹiʧ/"]
)
def test_a_non_word_may_be_typed_in_many_ways(sounds, typed):
    assert sounds.solve(typed, "reach").words == ("/ɡ ɹ i tʃ/", "reach")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ["solve", "colld", "warm"],
            r"no known pronunciation.*near words: could, cold.*'/k æ t/' is for cat",
        ),
        (["neighbours", "blarg"], "no known pronunciation"),
        (["measure", "blarg"], "dict add blarg /SOUNDS/"),
        (["check", "blarg", "bag", "--start", "blarg"], "no known pronunciation"),
        (["solve", "/k x/", "warm"], r"has the sound 'x'.*ɪ IH \(ship\)"),
        (["solve", "/ /", "warm"], "is not a pronunciation"),
        (["solve", "cold", "warm", "--via", "/k æ θ/"], "a spelling is needed"),
        (["minimal-pairs", "x", "i"], r"has the sound 'x'.*ʒ ZH \(vision\)"),
        (["minimal-pairs", "ə", "AH"], "are one sound"),
        (["rack", "cats"], "a tile is a sound"),
        (["measure", "--all", "--range", "size=3"], "for any of length"),
        (["measure", "/Sip/"], "another in SAMPA"),
        (["measure", "/ship/"], "'sh', which may be one sound or two"),
        (["solve", "/k", "æ", "t/", "dog"], "Put quotes round a pronunciation: '/k æ t/'"),
        (["measure", "cat", "--all"], "either words"),
    ],
)
def test_errors_say_how_to_go_on(ladder, arguments, message):
    assert re.search(message, ladder(*arguments, *SOUNDS, status=2).stderr)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("/bɜrd/", "bird"),
        ("/ˈbʌtər/", "butter"),
        ("/m o r/", "more"),
        ("/əˈraʊnd/", "around"),
        ("/m ao r/", "more"),
        ("/ˈnʌtˌʃɛl/", "nutshell"),
    ],
)
def test_a_pronunciation_may_be_typed_as_dictionaries_print_it(sounds, typed, word):
    assert sounds.measure([typed])[0].segments == sounds.measure(word)[0].segments


def test_unbroken_sounds_are_cut_as_the_lexicon_usually_cuts_them(make):
    said = {"maus": "m a ʊ̯ s", "laus": "l a ʊ̯ s", "hau": "h a͡ʊ", "zahl": "t͡s a l"}
    lexicon = make(said, sounds=True)
    assert [row.word for row in lexicon.measure(["/haʊ̯s/", "/tsal/"])] == ["/h a ʊ̯ s/", "/t͡s a l/"]


@pytest.mark.parametrize(
    ("text", "options", "measured"),
    [
        ("word,ipa\nread,ɹ ɛ d\nblick,b l ɪ k\n", {}, ["read", "/b l ɪ k/"]),
        ("word,ipa\nread,ɹɛd\nblick,blɪk\n", {"column": "ipa"}, ["/ɹ ɛ d/", "/b l ɪ k/"]),
        ("word,ipa\nsheep,ʃip\nblick,blɪk\n/k æ θ/,\n", {}, ["sheep", "/b l ɪ k/", "/k æ θ/"]),
        ("word,sound\nsheep,/ʃ/\nblick,/b/\n", {}, ["sheep", "blick"]),
        ('word,ipa\nthe,"ðə, ði"\nfep,/fɛp/ (US)\n', {"column": "ipa"}, ["/ð ʌ/", "/f ɛ p/"]),
        ("word,IPA (US)\npeat,pit\n", {"column": "IPA (US)"}, ["/p i t/"]),
        ("sheep,ʃip\npeat,pit\npit,pɪt\n", {"column": 2}, ["/ʃ i p/", "/p i t/", "/p ɪ t/"]),
        ("word,ipa\nbeat,bit\n", {"column": 2}, ["/b i t/"]),
        ("trial,stimulus\n1,/k æ θ/\n2,/b l ɪ k/\n", {}, ["/k æ θ/", "/b l ɪ k/"]),
        (
            "cond,nonword\nhigh,/k æ θ/\nhigh,/b æ p/\nlow,/z ɔɪ ʒ/\n",
            {"column": "nonword"},
            ["/k æ θ/", "/b æ p/", "/z ɔɪ ʒ/"],
        ),
    ],
)
def test_stimuli_may_have_their_own_pronunciations(sounds, save, text, options, measured):
    assert [row.word for row in sounds.measure_file(save(text), **options).rows] == measured


def test_no_stimulus_is_taken_for_a_definition_and_no_condition_for_a_stimulus(sounds, save):
    with pytest.raises(solver.BadWordList, match="several entries in the line"):
        sounds.measure_file(save("/k æ θ/ /b l ɪ k/\n/z ɪ p/ /n ʌ p/\n"))
    with pytest.raises(solver.BadWordList, match="Which column"):
        sounds.measure_file(save("high,/k æ θ/\nhigh,/b æ p/\nlow,/z ɔɪ ʒ/\n"))


def test_cards_contrast_a_sound_with_none_and_never_differ_in_stress(sounds):
    assert ("stop", "top", 1) in sounds.minimal_pairs("s", "∅", at="start")
    assert ("my", "might", 3) in sounds.minimal_pairs("none", "t", at="end")
    assert "stop" not in {pair.a for pair in sounds.minimal_pairs("s", "none", avoid=["Top"])}
    html = sounds.cards("s", "none", at="start", limit=4)
    assert (html.count("<mark>s</mark>"), html.count("<mark>")) == (4, 4)
    cards = on_cards(sounds.cards("none", "AH", at="start"))
    assert {"away", "ago", "asleep"} <= {*cards}
    assert ("per", "upper", 1) in sounds.minimal_pairs("none", "AH")
    assert "upper" not in cards


def test_the_command_avoids_several_words(ladder):
    pairs = ladder.json("minimal-pairs", "R", "W", "--avoid", "right,one", "--limit", 1, *SOUNDS)
    assert pairs == [{"a": "rest", "b": "west", "position": 1}]


def test_an_unknown_word_is_its_own_kind_of_error(sounds):
    with pytest.raises(solver.NoPronunciation):
        sounds.neighbours("blarg")


def test_a_dictionary_of_letters_points_to_the_sounds(ladder):
    for arguments in (["minimal-pairs", "ɪ", "i"], ["solve", "/k æ t/", "dog"], ["match", "/k _ t/"]):
        assert "english-sounds" in ladder(*arguments, "-d", "english", status=2).stderr


def test_sql_refuses_what_it_cannot_pronounce(sql):
    for end, message in (("blarg", "no known pronunciation"), ("/K AE T/", "No word has the sound 'K'")):
        with pytest.raises(psycopg.errors.InvalidParameterValue, match=message):
            sql("SELECT ladder.distance(%s, 'cat', 'english-sounds')", end)


def test_homophones_have_no_ladder_but_one_finishes_a_ladder_to_the_other(sounds, ladder):
    for arguments in (["solve"], ["solve", "--longest"], ["hint"], ["graph"], ["play"]):
        assert "sound alike" in ladder(*arguments, "see", "sea", *SOUNDS, status=1).stderr
    with pytest.raises(solver.NoPuzzle, match="sound alike"):
        sounds.puzzle(start="see", goal="sea")
    assert "sounds like see" in sounds.check("see sea").problem.reason
    assert sounds.check("meat me sea", goal="see").finished
    assert ladder.json("play", "meat", "see", *SOUNDS, stdin="me\nsea\n")["solved"]
    assert [verdict.valid for verdict in sounds.check_batch(["blarg bag", "bag /x/", "bag back"])] == [
        False,
        False,
        True,
    ]


def test_minimal_pairs_can_be_narrowed_and_come_most_familiar_first(sounds, english, ladder):
    frequency = {entry.word: entry.frequency for entry in sounds.export(top=5000)}
    pairs = sounds.minimal_pairs("IH", "/iː/", top=5000)
    rarer = [min(frequency[a], frequency[b]) for a, b, _ in pairs]
    assert (("ship", "sheep", 2) in pairs, rarer) == (True, sorted(rarer, reverse=True))
    places = [set(sounds.minimal_pairs("k", "t", at=at)) for at in ("start", "middle", "end")]
    assert [sum(pair[:2] in {("key", "tea"), ("back", "bat")} for pair in at) for at in places] == [1, 0, 1]
    assert sorted(pair for at in places for pair in at) == sorted(sounds.minimal_pairs("k", "t"))
    assert (
        "bitch"
        not in {pair.a for pair in sounds.minimal_pairs("ɪ", "i", family=True)}
        < {pair.a for pair in sounds.minimal_pairs("ɪ", "i")}
    )
    assert ladder.json("minimal-pairs", "θ", "f", "--length", 3, "--limit", 1, *SOUNDS) == [
        {"a": "three", "b": "free", "position": 1}
    ]
    assert ("cat", "cot", 2) in english.minimal_pairs("A", "o")


def test_cards_are_fit_for_a_class(sounds, english, make):
    words = on_cards(sounds.cards("ɪ", "i"))
    assert {"ship", "sheep"} <= set(words)
    assert TWO_WAYS.union(ENGLISH.listed("family"), ENGLISH.listed("classroom")).isdisjoint(words)
    said = sounds.segments(words)
    assert len({(said[a], said[b]) for a, b in zip(words[::2], words[1::2], strict=True)}) == len(words) // 2
    assert on_cards(sounds.cards("ɪ", "i", limit=3)) == words[:6]
    assert "live" not in on_cards(sounds.cards("ɪ", "i", family=False))
    assert "c<mark>a</mark>t" in english.cards("a", "o", length=3)
    with pytest.raises(solver.NoPuzzle, match="fit for cards"):
        sounds.cards("h", "ŋ")
    assert "<b>" not in make({"cat": "k <b> t", "cot": "k Q t"}, sounds=True).cards("<b>", "Q")


def test_puzzles_and_chains_go_by_sound_and_avoid_words_that_are_said_in_two_ways(sounds):
    puzzles, chains = sounds.puzzle(number=60, seed=1, family=False), sounds.chain(number=30, seed=1)
    for words in [puzzle.solution for puzzle in puzzles] + [chain.words for chain in chains]:
        assert sounds.check(words).valid
        assert TWO_WAYS.isdisjoint(words)
        assert len(set(sounds.segments(words).values())) == len(words)
    (chain,) = sounds.chain(letters="s,AE,t,p,ɪ,n", seed=1)
    assert {sound for said in sounds.segments(chain.words).values() for sound in said} <= set("sætpɪn")
    sheet = sounds.worksheet(sounds.puzzle(start="thing", goal="sick"))
    assert re.search(r"one sound at a time.*>thing<.*<b>θ</b><b>ɪ</b><b>ŋ</b>", sheet, re.S)
    assert sounds.duel(words="cat bat").length == 3


def test_a_terminal_and_a_picture_show_the_sounds(sounds, monkeypatch, tmp_path):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", "1")
    assert output.ladder_line(["cold", "called", "call", "/t ɔ l/"], sounds) == (
        "cold /k oʊ l d/ → called /k [ɔ] l d/ → call /k ɔ l [∅]/ → /[t] ɔ l/"
    )
    sounds.graph("ship", "sheep", output=tmp_path / "pair.svg")
    texts = [text.text for text in ET.parse(tmp_path / "pair.svg").iter("{http://www.w3.org/2000/svg}text")]
    assert "ship/ʃɪp/sheep/ʃip/" in "".join(texts)
    assert (tmp_path / "pair.svg").read_text().count("#f0e442") == 1


def test_a_codes_signs_stay_text_in_a_graph(make, tmp_path):
    coded = make({"ab": "& $ $", "cd": "< $ $"}, sounds=True)
    coded.graph("/< &  $/", steps=2, output=tmp_path / "near.graphml")
    coded.graph("/< & $/", steps=2, output=tmp_path / "near.svg")
    nodes = ET.parse(tmp_path / "near.graphml").iter("{http://graphml.graphdrawing.org/xmlns}node")
    assert [(node.get("id"), node[-1].text) for node in nodes] == [
        ("/< & $/", "< & $"),
        ("cd", "< $ $"),
        ("ab", "& $ $"),
    ]


def test_merged_homophones_share_their_frequencies(make):
    lexicon = make(
        [("see", 90, "s i"), ("sea", 10, "s i"), ("seat", 95, "s i t"), ("tea", 5, "t i")], sounds=True
    )
    words, merged = (lexicon.measure("seat", merge_homophones=merge)[0] for merge in (False, True))
    assert (words.drops, words.summed_frequency, words.more_frequent, words.clustering) == (2, 100, 0, 0)
    assert (merged.neighbours, merged.mean_frequency, merged.more_frequent) == (("see",), 100, 1)
    assert [row.word for row in lexicon.measure(all=True, range="drops=1..,frequency=..95")] == ["seat"]


@pytest.mark.parametrize(
    "text",
    [
        "sheep\n/b l ɪ k/\n/kæθ/\n",
        "Stimulus\nsheep\n/b l ɪ k/\n/kæθ/\n",
        "trial\ttarget\tcondition\n1\tsheep\tword\n2\t/b l ɪ k/\tdense\n3\t/kæθ/\tsparse\n",
    ],
)
def test_a_file_of_stimuli_may_have_non_words(sounds, save, text):
    assert [row.word for row in sounds.measure_file(save(text)).rows] == ["sheep", "/b l ɪ k/", "/k æ θ/"]


def test_a_stimulus_with_no_pronunciation_costs_only_its_own_row(sounds, save, ladder):
    rows = sounds.measure_file(save("blarg\ncat\n")).rows
    assert ("between slashes" in rows[0].error, rows[1].length) == (True, 3)
    batch = ladder("solve", "--batch", "-", *SOUNDS, stdin="/k æ θ/ cat\nbath,/K AE TH/\n")
    assert batch.stdout == "/k æ θ/ cat\nbath /k æ θ/\n"


@pytest.mark.parametrize("form", [[], ["--frequencies"], ["--csv"], ["--json"]])
@pytest.mark.parametrize(
    "said", [["k æ t", "tʃ ɪ p", "t ʃ aɪ", "aɪ"], ["k { t", "@ b 6 t", "_ E t", "= # ~"]]
)
def test_every_form_of_export_is_read_back(make, shared_db, ladder, form, said):
    counts = [900, 40.5, None, 7] if form else [None] * 4
    original = make(list(zip(["word", "chip", "null", "sounds"], counts, said, strict=True)), sounds=True)
    text = ladder("dict", "export", *form, "-d", original.name).stdout
    ladder("ingest", "-", "--sounds", "-d", f"{original.name} copy", stdin=text)
    assert (
        shared_db.dictionary(f"{original.name} copy").export()
        == make(original.export()).export()
        == original.export()
    )


def test_a_word_is_added_with_its_pronunciation(db, url):
    ladder = Command(url)
    db.ingest({"cat": "K AE1 T", "bat": "B AE1 T"}, sounds=True)
    assert "Give its sounds after it" in ladder("dict", "add", "tab", status=2).stderr
    assert "follows no word" in ladder("dict", "add", "/T AE B/", status=2).stderr
    ladder("dict", "add", "tab", "/tæb/", "tack /t ae1 k/")
    assert db.dictionary().neighbours("tab") == (("tack", "change"),)
    assert "the sound 'IY'" in ladder("dict", "add", "bat", "/B IY T/").stderr
    assert (db.dictionary().history()[0].repronounced, db.dictionary().diff(2).repronounced) == (1, ("bat",))
    db.ingest(["cat"], dictionary="letters")
    assert "goes by letters" in ladder("dict", "add", "tab", "/t æ b/", "-d", "letters", status=2).stderr


def test_a_list_with_no_sounds_gives_frequencies_but_never_takes_pronunciations_away(db):
    db.ingest({"cat": "k æ t", "got": "g ɑ t", "gut": "ɡ ʌ t"}, sounds=True)
    assert db.dictionary().neighbours("got") == (("gut", "change"),)
    report = db.ingest({"cat": 900, "emu": 4})
    assert (report.words, report.notes) == (3, ("Left out 1 word with no known pronunciation: emu.",))
    assert db.dictionary().export()[0] == ("cat", 900, ("k", "æ", "t"))
    for options in ({"replace": True}, {"replace": True, "dry_run": True}):
        with pytest.raises(solver.BadInput, match="is one of sounds"):
            db.ingest(["cat", "emu"], **options)
    db.ingest(["cat", "got"], replace=True, alphabet="clusters")
    db.dictionary().add("emu")
    with pytest.raises(solver.BadInput, match=r"no pronunciation.*emu.*restore\(2\)"):
        db.undo(3)
    db.dictionary().remove("emu")
    db.undo(3)
    assert db.dictionary().segments("gut") == {"gut": ("g", "ʌ", "t")}


def test_the_api_takes_sounds(shared_url):
    def get(path, **query):
        return client.get(f"/api/{path}", params=query | {"dictionary": "english-sounds"})

    with serving(shared_url) as client:
        pairs = get("minimal-pairs", a="TH", b="f", limit=1)
        assert pairs.json() == [{"a": "three", "b": "free", "position": 1}]
        assert int(pairs.headers["X-Total-Count"]) > 20
        assert on_cards(get("cards", a="TH", b="f", limit=1).text) == ["three", "free"]
        assert [row["word"] for row in get("measure", words="cat,/k æ θ/").json()] == ["cat", "/k æ θ/"]
        assert get("segments", words="ship blarg").json() == {"ship": ["ʃ", "ɪ", "p"], "blarg": []}
        assert (get("measure").status_code, get("solve", start="blarg", goal="cat").status_code) == (400, 400)
