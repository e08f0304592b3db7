"""`measure`, of words and of files."""

import csv
import io
import random
import re

import openpyxl
import pytest
from hypothesis import given, settings, strategies as st
from rapidfuzz.distance import Levenshtein

import solver
from solver.analysis import nearest
from tests import support


def old20(word, vocabulary):
    distances = sorted(Levenshtein.distance(word, other) for other in set(vocabulary) - {word})[:20]
    return sum(distances) / len(distances) if distances else None


@pytest.fixture(scope="module")
def pets(make):
    return make({"cat": 50, "cot": 10, "bat": 80, "at": 300, "cart": None, "act": 20, "dog": 40})


@settings(max_examples=30)
@given(support.vocabularies, st.lists(st.text("abéz", min_size=1, max_size=7), max_size=6), support.rules)
def test_measures_match_brute_force(make, vocabulary, words, rules):
    rows = make(vocabulary).measure(words, **rules)
    assert [row.word for row in rows] == words
    for row in rows:
        gains = [len(other) - len(row.word) for other in vocabulary if support.adjacent(row.word, other)]
        assert (row.changes, row.adds, row.drops) == (gains.count(0), gains.count(1), gains.count(-1))
        assert set(row.neighbours) == {w for w in vocabulary if support.adjacent(row.word, w, **rules)}
        assert row.old20 == old20(row.word, vocabulary)
        assert row.in_dictionary == (row.word in vocabulary)


@pytest.mark.parametrize("compiled_from", [1, 1000])
@pytest.mark.parametrize(("letters", "size"), [("abcde", 3000), ("a!¡\U00040000\U00040040", 500), ("ab", 8)])
def test_skipping_words_loses_no_near_one(monkeypatch, compiled_from, letters, size):
    monkeypatch.setattr(nearest, "_WORTH_PACKING", compiled_from)
    monkeypatch.setattr(nearest, "_STRINGS_AT_ONCE", 4)
    chance = random.Random(1)
    words = sorted(
        {"".join(chance.choices(letters, k=chance.randint(1, 9))) for _ in range(size)} | {"ab" * 40}
    )
    strings = {*chance.choices(words, k=60), "z", "z" * 64, "ab" * 32, "ab" * 40 + "a", "abcde" * 3}
    for string, near in nearest.nearest(strings, nearest.by_length(words)):
        assert near.old20 == old20(string, words)
        assert sorted(near.adjacent) == [word for word in words if Levenshtein.distance(string, word) == 1]


def test_frequencies_are_those_of_the_neighbours_that_the_rules_allow(pets):
    (row,) = pets.measure(" CAT ")
    assert row.neighbours == ("bat", "cot", "cart", "at")
    assert (row.frequency, row.mean_frequency, row.more_frequent, row.anagrams) == (50, 130, 2, None)
    (row,) = pets.measure("cat", classic=True, anagrams=True)
    assert row.neighbours == ("bat", "cot", "act")
    assert (row.adds, row.anagrams, row.mean_frequency) == (1, 1, pytest.approx(110 / 3))


def test_family_shortens_the_list_and_not_the_count(make):
    (row,) = make(["shit", "shin"]).measure("ship", family=True)
    assert (row.changes, row.neighbours) == (2, ("shin",))


def test_a_word_given_directly_must_be_one(pets):
    with pytest.raises(solver.NotAWord):
        pets.measure(["cat", "c4t"])


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("list.txt", "dog\ncat\nNULL\ncat\n", {}),
        ("list.txt", "dog\r\ncat\r\nnull\r\ncat".encode("utf-16"), {}),
        ("list.txt", "target\ndog\ncat\nnull\ncat\n", {"column": "target"}),
        ("one.csv", "stimulus\ndog\ncat\nnull\ncat\n", {}),
        ("trials.csv", "trial,stimulus,rt\n1,dog,512\n2,cat,498\n3,null,640\n4,cat,\n", {}),
        ("trials.csv", "stimulus,condition\ndog,word\ncat,word\nnull,nonword\ncat,word\n", {}),
        ("trials.csv", "condition,stimulus\nword,dog\nword,cat\nnonword,null\nword,cat\n", {}),
        ("trials.csv", "prime;target\nlog;dog\nmat;cat\ndull;null\nhat;cat\n", {"column": "target"}),
        ("trials.tsv", "log\tdog\nmat\tcat\ndull\tnull\nhat\tcat\n", {"column": 2}),
        ("trials.csv", "dog,word\ncat,word\nnull,nonword\ncat,word\n", {}),
        (
            "trials.csv",
            "Experiment 2\nstim;type\ndog;word\ncat;word\nnull;nonword\ncat;word\n",
            {"column": 1},
        ),
        ("trials.csv", "a,b\nn,stimulus\n1,dog\n2,cat\n3,null\n4,cat\n", {}),
        ("trials.json", '["dog", "cat", "null", "cat"]', {}),
    ],
)
def test_files_keep_their_order_and_repeats(pets, tmp_path, name, content, options):
    file = tmp_path / name
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    assert pets.measure_file(file, **options).rows == pets.measure(["dog", "cat", "null", "cat"])


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"trial,stimulus\n", "has no entries"), (b"n,type\n1,word\n2,nonword\n", "has no column")],
)
def test_a_table_without_stimuli_is_refused(pets, content, message):
    with pytest.raises(solver.BadWordList, match=message):
        pets.measure_file(io.BytesIO(content))


def test_primes_or_targets_are_a_question(pets):
    with pytest.raises(solver.BadWordList) as caught:
        pets.measure_file(io.BytesIO(b"prime,target\nlog,dog\nmat,cat\n"))
    assert caught.value.choices[1][:2] == ({"column": "target"}, ("dog", "cat"))


def test_a_workbook(pets, tmp_path):
    book = openpyxl.Workbook()
    for row in [("Item", "Word"), (1, "dog"), (2, True), (3, None), (4, "dog")]:
        book.active.append(row)
    book.save(tmp_path / "stimuli.xlsx")
    rows = pets.measure_file(tmp_path / "stimuli.xlsx").rows
    assert [row.error is None and row.word for row in rows] == ["dog", "true", False, "dog"]


def test_an_entry_that_is_no_word_keeps_its_row(pets, ladder):
    result = ladder("measure", "--file", "-", "--csv", "-d", pets.name, stdin="cat\n=1+1\ndog\n", status=2)
    rows = list(csv.DictReader(io.StringIO(result.stdout)))
    assert [(row["word"], row["changes"]) for row in rows] == [("cat", "2"), ("'=1+1", ""), ("dog", "0")]
    assert "1 row is left blank. Entry 2: '=1+1' is not a word" in result.stderr
    assert "only 7 words" in result.stderr


def test_lines_that_give_no_row_are_reported(pets):
    found = pets.measure_file(io.BytesIO(b"# stimuli\ncat\n\n#N/A\ndog\n\n"))
    assert [row.word for row in found.rows] == ["cat", "dog"]
    assert found.notes[-1].startswith("2 blank or comment lines have no row, starting at line 3.")


def test_a_first_line_that_may_be_a_heading_is_kept_with_a_note(pets):
    found = pets.measure_file(io.BytesIO(b"target\ncat\ndog\n"))
    assert [row.word for row in found.rows] == ["target", "cat", "dog"]
    assert "If it is a heading" in found.notes[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either words, --file or --all"),
        (["cat", "--file", "-"], "either words, --file or --all"),
        (["cat", "--column", "1"], "Give --file too"),
        (["--file", "-"], "standard input "),
        (["--file", "missing.csv"], "does not exist"),
    ],
)
def test_bad_usage(ladder, arguments, message):
    assert message in ladder("measure", *arguments, status=2).stderr


def test_transpositions_count_other_words(make, ladder):
    dictionary = make(["salt", "slat", "satl", "last", "noon"])
    rows = dictionary.measure(["salt", "aslt", "noon"])
    assert [row.transpositions for row in rows] == [2, 1, 0]
    assert ladder.json("measure", "salt", "-d", dictionary.name)[0]["transpositions"] == 2
    assert (
        ladder("measure", "salt", "-d", dictionary.name, "--csv")
        .stdout.split()[0]
        .endswith(",error,transpositions,segments,homophones,summed_frequency,clustering,density")
    )


def test_keep_puts_the_files_own_columns_first_and_loses_nothing(ladder, save):
    file = save(
        'Trials\n\nitem;word;length;z;=note;z\n1;Cold;short;-0.5;"=a\nb";x\n2;;;;;\n3;cold;long;+1,5\n',
        "t.csv",
    )
    command = "measure", "--file", file, "--keep"
    first, blank, last = ladder.json(*command, status=2)
    assert list(first.items())[:8] == [
        ("item", "1"), ("word", "Cold"), ("length", "short"), ("z", "-0.5"), ("=note", "=a\nb"), ("z_6", "x"),
        ("ladder_word", "cold"), ("ladder_length", 4),
    ]  # fmt: skip
    assert (blank["item"], bool(blank["error"]), last["length"], last["old20"]) == (
        "2",
        True,
        "long",
        first["old20"],
    )
    header, *rows = csv.reader(ladder(*command, "--csv", status=2).stdout.splitlines(keepends=True))
    assert header[:7] == ["item", "word", "length", "z", "'=note", "z_6", "ladder_word"]
    assert [row[3:5] for row in rows] == [["-0.5", "'=a\nb"], ["", ""], ["+1,5", ""]]
    assert len(ladder(*command, status=2).stdout.splitlines()) == 3


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Cold\nwarm\n", {"column_1": "Cold"}),
        ("cold,512\nwarm,498\n", {"column_1": "cold", "column_2": "512"}),
        ("| word | rt |\n|---|---|\n| cold | 512 |\n", {"word": "cold", "rt": "512"}),
        ('[{"word": "cold", "rt": 512}, {"word": "warm", "rt": 498}]', {"word": "cold", "rt": "512"}),
    ],
)
def test_keep_in_other_layouts(english, save, text, kept):
    assert english.measure_file(save(text), keep=True).rows[0].kept == kept


@pytest.mark.parametrize("form", [(), ("--csv",)])
def test_no_cell_is_a_formula_whatever_separator_a_spreadsheet_expects(ladder, save, form):
    harmless, formulas = ["+", "-", "-5", "+1,5", "a-b; c"], ["=1+1", "x;=1+1;", 'x;"@A1"', "a\n-b", "a,+b"]
    file = io.StringIO()
    csv.writer(file).writerows([("word", "=note"), *(("cold", text) for text in harmless + formulas)])
    printed = ladder("measure", "--file", save(file.getvalue()), "--keep", *form).stdout

    def rows(separator):
        return list(csv.reader(io.StringIO(printed), delimiter=separator))

    for separator in ",;\t":
        cells = (cell.lstrip(' "') for row in rows(separator) for cell in row)
        assert [cell for cell in cells if re.match("[-+=@][a-zA-Z]|=1", cell)] == []
    assert [row[1] for row in rows("," if form else "\t") if row[0] == "cold"][: len(harmless)] == harmless


def test_keep_leaves_a_workbook_s_whole_numbers_whole(english, tmp_path):
    book = openpyxl.Workbook()
    for row in (("id", "word"), (12345678901234, "cold")):
        book.active.append(row)
    book.save(tmp_path / "trials.xlsx")
    assert english.measure_file(tmp_path / "trials.xlsx", keep=True).rows[0].kept["id"] == "12345678901234"
