import hashlib
import itertools
import tempfile

import psycopg
import pytest

import solver
from solver import BadInput, BadWordList, UnknownDictionary
from solver.alphabets import Alphabet
from solver.db.catalogue import Source
from solver.db.writes.rebuild import key_lines
from solver.words import Spelling


def spelled(letters, length):
    return ["".join(word) for word in itertools.product(letters, repeat=length)]


def test_ingest_adds_unless_told_to_replace(db):
    assert db.ingest(["cat", "cot", "mr."]).skipped == 1
    more = db.ingest(["COT", "cog"])
    assert (more.dictionary, more.words, more.added, more.created) == ("default", 3, 1, False)
    replaced = db.ingest(["cog", "dog"], replace=True)
    assert (replaced.words, replaced.added, replaced.removed) == (2, 1, 2)


def test_a_dry_run_forecasts_and_stores_nothing(empty_url):
    with solver.connect(empty_url) as db:
        assert db.ingest(["cat", "cot"], dry_run=True).added == 2
        assert db.status().schema_revision is None
        db.ingest(["cat", "cot"])
        forecast = db.ingest(["cot", "dog"], dry_run=True, replace=True)
        assert (forecast.words, forecast.added, forecast.removed) == (2, 1, 1)
        assert "dog" not in db.dictionary()


def test_one_bad_source_stores_none(db, tmp_path):
    with pytest.raises(BadWordList, match=r"absent\.txt"):
        db.ingest(["cat"], tmp_path / "absent.txt")
    assert db.dictionaries() == ()


def test_sources_are_recorded_until_a_replace(db, tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("cat\ncot\n")
    db.ingest(["dog"])
    db.ingest(file)
    assert db.dictionary().show().sources[1] == Source(
        "list.txt", hashlib.sha256(b"cat\ncot\n").hexdigest(), 2, 2
    )
    db.ingest(file, replace=True)
    assert [source.revision for source in db.dictionary().show().sources] == [3]


def test_a_fold_is_kept_for_queries_and_later_lists(db):
    db.ingest(["ёлка"], fold="ё=е")
    db.ingest(["тёлка"])
    assert db.dictionary().solve("ЁЛКА", "тёлка", strict=True).words == ("елка", "телка")
    with pytest.raises(BadInput, match="`replace`"):
        db.ingest(["ёж"], fold="accents")
    db.ingest(["ёж"], fold="none", replace=True)
    assert db.dictionary().export() == (("ёж", None),)


def test_readers_prefer_default_to_english_as_soon_as_it_exists(db):
    with pytest.raises(UnknownDictionary, match="bundled=True"):
        db.dictionary()
    db.ingest(["cat"], dictionary="english")
    reader = db.dictionary()
    db.ingest(["dog"], dictionary="default")
    assert reader.name == "default"
    db.drop("default")
    assert reader.name == "english"
    with pytest.raises(UnknownDictionary, match="'english'"):
        db.dictionary("nosuch")


@pytest.mark.parametrize(
    "name", ["o'neil", 'a"b', "100%", "%s", "%(id)s", "a_b", "a\\b", "x; DROP TABLE y", "слова"]
)
def test_a_name_stays_text(db, name):
    db.ingest(["dog"], dictionary="axb")
    db.ingest(["cat", "cot"], dictionary=name)
    assert [db.dictionary(name).solve("cat", "cot", trace=True).trace.queries for _ in range(2)] == [1, 0]
    db.drop(name)
    assert [info.name for info in db.dictionaries()] == ["axb"]


@pytest.mark.parametrize("name", ["", " ", "a\0", "a\nb", "\udcff", "x" * 101])
def test_a_name_that_cannot_be_shown_is_refused(db, name):
    with pytest.raises(BadInput, match="cannot name"):
        db.ingest(["cat"], dictionary=name)


def test_keys_come_sorted_and_whole_from_a_list_that_must_be_split():
    words = sorted(word for length in range(1, 8) for word in spelled("abc", length))
    expected = sorted(f"7\t{w[:i]}_{w[i + 1 :]}\t{w}\n" for w in words for i in range(len(w)))
    assert list(itertools.chain.from_iterable(key_lines(words, {}, "7\t"))) == expected


@pytest.mark.parametrize(
    ("name", "characters"), [("dz,dzs,sz", "dzs"), ("clusters", "का्"), ("jamo", "가간ㄱ")]
)
def test_a_list_that_must_be_split_has_a_key_for_each_letter(name, characters):
    alphabet = Alphabet(name)
    words = sorted(word for length in range(1, 8) for word in spelled(characters, length))
    expected = [
        f"{''.join(cut[:i])}_{''.join(cut[i + 1 :])}\t{word}"
        for word, cut in zip(words, map(alphabet.cut, words), strict=True)
        for i in range(len(cut))
    ]
    written = "".join(itertools.chain.from_iterable(key_lines(words, alphabet.cuts(words), "")))
    assert sorted(written.splitlines()) == sorted(expected)


@pytest.mark.parametrize("dry_run", [False, True])
def test_a_graph_too_dense_to_store_is_refused(db, monkeypatch, dry_run):
    monkeypatch.setattr("solver.db.writes.rebuild.MAX_CHANGES", 100)
    with pytest.raises(BadWordList, match="past the limit"):
        db.ingest(list("abcdefghijklmnopqrstuvwxyz"), dry_run=dry_run)
    assert db.dictionaries() == ()


@pytest.mark.parametrize("dry_run", [False, True])
def test_the_stored_words_count_towards_the_limit(db, monkeypatch, dry_run):
    monkeypatch.setattr("solver.db.writes.changes.MAX_WORDS", 3)
    db.ingest(["cat", "cot"])
    with pytest.raises(BadWordList, match="at most 3 words"):
        db.ingest(["dog", "dig"], dry_run=dry_run)
    assert db.ingest(["dog", "dig"], dry_run=dry_run, replace=True).words == 2


def test_lengths_apply_to_every_source(db):
    db.ingest(["qqq", "qq", "qqqq"], bundled=True, min_length=3, max_length=3)
    words = [entry.word for entry in db.dictionary().export()]
    assert {"qqq", "cat"} <= set(words)
    assert set(map(len, words)) == {3}


@pytest.mark.parametrize("command", [("check", "-"), ("play", "cold", "warm"), ("solve", "--batch", "-")])
def test_endless_input_is_refused(ladder, command):
    assert "the limit of" in ladder(*command, stdin="a" * 11_000_000, status=2).stderr


def test_replacing_twenty_times_does_not_keep_growing(migrated_home):
    lists = spelled("abcdefg", 4), spelled("hijklmn", 4)
    sizes = []
    url = migrated_home.start()  # its own, since others' transactions hold back what a vacuum may free
    with solver.connect(url) as db, psycopg.connect(url, autocommit=True) as connection:
        for turn in range(20):
            db.ingest(lists[turn % 2], replace=True)
            query = "SELECT sum(pg_total_relation_size(relid))::float FROM pg_stat_user_tables"
            sizes.append(connection.execute(query).fetchone()[0])
    assert sizes[19] < 1.25 * sizes[5] < 5 * sizes[0]


def test_drop_never_guesses_a_name(db):
    db.ingest(["cat"])
    with pytest.raises(BadInput, match="cannot name"):
        db.drop(None)
    assert len(db.dictionary()) == 1


def test_any_binary_file_and_any_export_is_taken(db):
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"cat 5\n")
        file.seek(0)
        db.ingest(file)
    db.ingest(["dog"], dictionary="other")
    db.dictionary("other").add(db.dictionary().export())
    assert db.dictionary("other").export() == (("cat", 5), ("dog", None))


EXPORTED = [
    {"cat": 0, "cot": 1, "dog": 1, "dot": 2},
    {"cat": 1, "cot": 2, "dog": 3},
    {"cat": None, "frequency": None, "word": 3},
    {"word": None},
    {"a": 1e-300, "b": 0.1 + 0.2, "c": 1e19, "null": 5},
    {f"{a}{b}": 1.234 if a == "a" else 5 for a in "abc" for b in "abcdefgh"},
]


@pytest.mark.parametrize("words", EXPORTED)
@pytest.mark.parametrize("form", ["--frequencies", "--csv", "--json"])
def test_every_form_of_export_comes_back_exactly(make, ladder, words, form):
    name = make(words).name
    ladder("ingest", "-", "-d", name, "--replace", stdin=ladder("dict", "export", form, "-d", name).stdout)
    assert {row["word"]: row["frequency"] for row in ladder.json("dict", "export", "-d", name)} == words


def test_a_language_has_its_own_rules_of_spelling(make):
    assert make(["cœur", "sœur"], language="fra", fold="accents").solve("soeur", "Cœur").words == (
        "soeur",
        "coeur",
    )
    for options in ({"language": "es"}, {"borrow": "spa"}):
        assert [entry.word for entry in make(["año", "más"], fold="accents", **options).export()] == [
            "año",
            "mas",
        ]
    assert make(["año"], language="es", fold="accents,ñ=n").export()[0].word == "ano"
    for options in ({"language": "tur"}, {"borrow": "tr"}):
        turkish = make(["IŞIK", "İYİ"], **options)
        assert ([entry.word for entry in turkish.export()], turkish.show().language) == (
            ["iyi", "ışık"],
            "tr",
        )


@pytest.mark.parametrize(
    ("language", "typed", "word"), [("es", "Año", "ano"), ("tur", "IRK", "irk"), ("deu", "Ä", "a")]
)
def test_a_stored_dictionary_keeps_the_spelling_that_it_was_made_with(db, url, language, typed, word):
    db.ingest(["ana"], fold="accents")
    with psycopg.connect(url) as sql:
        sql.execute("UPDATE ladder._dictionary SET language = %s", [language])
    for options in ({}, {"language": language, "fold": "accents"}):
        db.ingest([typed], **options)
        assert {entry.word for entry in db.dictionary().export()} == {"ana", word}
    assert db.dictionary().show().spelling == Spelling(language, "accents")
    with pytest.raises(BadInput, match="spelled one way"):
        db.ingest([typed], **{"language": "tr"} if language == "tur" else {"fold": "accents,ñ=ñ"})
