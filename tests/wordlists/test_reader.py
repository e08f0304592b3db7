"""The public functions: sources, Python collections, refusals and limits."""

import contextlib
import gzip
import io
import json
import os
import re
import shlex
import subprocess
import sys
from dataclasses import astuple

import pytest
from hypothesis import given, settings, strategies as st

from solver.cli.wording import worded
from solver.errors import BadInput, BadWordList
from solver.wordlists import FORMATS, ReadOptions, limits, read_list, read_words
from solver.words import Spelling, is_word

TWO_LETTERS = [a + b for a in "abcdefghijk" for b in "abcdefghijk"]


def test_a_pipe_is_read():
    reading, writing = os.pipe()
    os.write(writing, gzip.compress(b"cat\t2\ndog\n"))
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        found = read_list(pipe, Spelling())
    assert found.report.sample == (("cat", 2), ("dog", None))
    assert (found.report.name, found.report.with_frequency) == ("standard input", 1)


def test_progress_reaches_the_end(save):
    calls = []
    read_list(save("cat\ndog\n"), Spelling(), progress=lambda *call: calls.append(call))
    assert calls[-1] == ("Reading", 8, 8)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadWordList, match=r"gone\.txt does not exist"):
        read_list(tmp_path / "gone.txt", Spelling())
    with pytest.raises(BadWordList, match="is a folder"):
        read_list(tmp_path, Spelling())


@pytest.mark.parametrize("content", ["", "\n \n", "# nothing\n", "1\n2\n3\n", "1,2\n3,4\n", "mr.\n"])
def test_a_list_needs_words(refusal, content):
    assert "has no words" in refusal(content)


def test_a_few_words_among_junk_are_a_question(read, choices):
    content = "cat\n" + "".join(f"{number}\n" for number in range(100))
    assert choices(content) == {("take", "first"): {"cat": None}}
    assert list(read(content, format="lines").frequencies) == ["cat"]


def test_a_very_long_name_is_cut_short():
    with pytest.raises(BadWordList, match=r"^a{30}\.\.\.a{56}\.txt cannot be read"):
        read_list("a" * 5000 + ".txt", Spelling())


def test_an_unknown_format_lists_the_known():
    with pytest.raises(BadWordList, match="lines, words"):
        ReadOptions(format="pdf")


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        (limits.BYTES, gzip.compress(b"cat\n" * 1000)),
        (limits.BYTES, "cat\n" * 1000),
        (limits.ENTRIES, "cat\n" * 101),
        (limits.WORDS, "\n".join(TWO_LETTERS)),
        (limits.LINE_LENGTH, "cat\n" + "a" * 101),
        (limits.JSON_VALUES, json.dumps(["cat"] * 102)),
        (limits.JSON_VALUES, "{}\n" * 101),
        (limits.CODE_LENGTH, f"WORDS = {TWO_LETTERS}"),
        (limits.MARKDOWN_LENGTH, "# Words\n" + "- cat\n" * 20),
    ],
    ids=range(9),
)
def test_limits_are_named(refusal, monkeypatch, limit, content):
    monkeypatch.setattr(limit, "most", 100)
    assert "the limit of 100" in refusal(content)


def test_lengths_apply_before_the_limit_on_words(read, refusal, monkeypatch):
    monkeypatch.setattr(limits.WORDS, "most", 100)
    content = "\n".join(["e\u0301te\u0301", *TWO_LETTERS, "cold", "colder"])
    assert "`max_length`" in refusal(content)
    found = read(content, min_length=3, max_length=4)
    assert (list(found.frequencies), found.report.notes) == (["été", "cold"], ())
    assert [skip[:2] for skip in map(astuple, found.report.skipped)] == [
        ("shorter than 3 letters", 121),
        ("longer than 4 letters", 1),
    ]
    assert "`min_length`" in refusal(content, min_length=7)


@pytest.mark.parametrize(
    "lengths", [{"min_length": 0}, {"max_length": 2.5}, {"min_length": 5, "max_length": 4}]
)
def test_lengths_must_make_sense(lengths):
    with pytest.raises(BadInput, match="_length` cannot be"):
        ReadOptions(**lengths)


@pytest.mark.parametrize(
    "form", ["{}/x", "{}_noun", "{},gato", "{}(1)", "{}2", "*{}", "{}.", "•{}", '"{}', "12. {}"]
)
def test_more_than_a_few_words_in_skipped_entries_are_a_question(read, choices, many, form):
    def content(skipped):
        return "\n".join([*many[:500], *map(form.format, many[500 : 500 + skipped])])

    assert list(read(content(10)).frequencies) == many[:500]
    found = choices(content(30))
    assert (list(found["take", "first"]), list(found["take", "none"])) == (many[:530], many[:500])


@pytest.mark.parametrize("form", ["{} of", "St. {}", "once in a blue {}", "{}(1)"])
def test_phrases_and_variants_of_listed_words_are_no_question(read, many, form):
    assert list(read("\n".join([*many[:500], *map(form.format, many[:90])])).frequencies) == many[:500]


def test_possessives_and_hyphens_are_no_sign_of_a_misreading(read, many):
    assert (
        read(
            "\n".join([*many[:90], "o'clock", *(f"{w}'s" for w in many[:40]), *(f"x-{w}" for w in many[:30])])
        ).report.notes
        == ()
    )


@pytest.mark.parametrize(
    ("word", "kept"),
    [("col·legi", "collegi"), ("می\u200cروم", "میروم"), ("м'яч", "мяч"), ("м’яч", "мяч")],
)
@pytest.mark.parametrize("fold", ["", "ё=е"])
def test_the_suggested_fold_keeps_words_with_a_mark(read, word, kept, fold):
    content = f"cat\ndog\n{word}\n"
    (note,) = read(content, spelling=Spelling(fold=fold)).report.notes
    suggested = note.remedies[0].value
    assert shlex.split(re.search(r"--fold \S+", worded(note))[0])[1] == suggested
    assert suggested.isprintable()
    assert suggested.startswith(fold)
    assert kept != "мяч" or Spelling.parse(fold=suggested).word("мʼя'ч’") == "мяч"
    assert list(read(content, spelling=Spelling.parse(fold=suggested)).frequencies) == ["cat", "dog", kept]


def test_endless_packing_is_refused(refusal):
    content = b"cat\n"
    for _ in range(5):
        content = gzip.compress(content)
    assert "packed more than" in refusal(content)


@pytest.mark.parametrize(
    ("items", "frequencies"),
    [
        (["Word", " cat\t", "", "mr."], {"word": None, "cat": None}),
        (["ice cream", "hot dog", "cat"], {"cat": None}),
        (iter([("cat", 2), "dog", ("CAT", 5), ("cat", None)]), {"cat": 5, "dog": None}),
        ({"cat": 0, "dog": float("nan")}, {"cat": 0, "dog": None}),
        (io.StringIO("\ufeffword,count\ncat,2\n"), {"cat": 2}),
        (["cat\t2", "dog"], {"cat": 2, "dog": None}),
        (["cat 2", "dog 1"], {"cat": 2, "dog": 1}),
    ],
)
def test_python_collections(items, frequencies):
    assert list(read_words(items, Spelling()).frequencies.items()) == list(frequencies.items())


@pytest.mark.parametrize("items", [[], [5], [b"cat"], b"cat", None, {"cat": -1}, {"cat": "often"}])
def test_bad_collections(items):
    with pytest.raises(BadWordList):
        read_words(items, Spelling())


PIECES = st.sampled_from(
    [
        *"\n\n\n\t ,;:|\"'[]{}()#-=/.1\xa0\x0c\u0301",
        "cat",
        "Dog",
        "word",
        "count",
        "12",
        "1.",
        "- ",
        "<p>",
        "sep=",
        *("x = ", "->", "**", "# ", "word=", ",f=1", "</b>", "```"),
    ]
)


@settings(derandomize=True, deadline=None, max_examples=1000)
@given(st.lists(PIECES, max_size=25), st.none() | st.sampled_from(FORMATS), st.sampled_from([None, None, 2]))
def test_any_text_gives_words_or_a_refusal(pieces, format, column):
    with contextlib.suppress(BadWordList):
        found = read_list(
            io.BytesIO("".join(pieces).encode()), Spelling(), ReadOptions(format=format, column=column)
        )
        assert all(map(is_word, found.frequencies))


def test_plain_lists_need_no_heavy_library(save):
    script = (
        "import sys; from solver.wordlists import read_list; from solver.words import Spelling;"
        "read_list(sys.argv[1], Spelling());"
        "print(*{'markdown_it', 'pygments', 'python_calamine', 'spylls'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, save("ёж\n")]).strip() == b""
