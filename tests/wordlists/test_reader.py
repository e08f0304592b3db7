"""The public functions: sources, Python collections, refusals and limits."""

import contextlib
import gzip
import io
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings, strategies as st

from solver.errors import BadWordList
from solver.wordlists import FORMATS, ReadOptions, limits, read_list, read_words
from solver.words import Spelling, is_word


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


def test_a_few_words_among_junk_are_a_misread(read, refusal):
    content = "cat\n" + "".join(f"x{number}\n" for number in range(100))
    assert "only 1 word among 100 entries" in refusal(content)
    assert "Most of the list was skipped" in read(content, format="lines").report.notes[0]


def test_an_unknown_format_lists_the_known():
    with pytest.raises(BadWordList, match="lines, words"):
        ReadOptions(format="pdf")


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("MAX_BYTES", gzip.compress(b"cat\n" * 1000)),
        ("MAX_BYTES", "cat\n" * 1000),
        ("MAX_LINES", "cat\n" * 101),
        ("MAX_WORDS", "\n".join(a + b for a in "abcdefghijk" for b in "abcdefghijk")),
        ("MAX_LINE_LENGTH", "cat\n" + "a" * 101),
    ],
    ids=range(5),
)
def test_limits_are_named(refusal, monkeypatch, limit, content):
    monkeypatch.setattr(limits, limit, 100)
    assert "the limit of 100" in refusal(content)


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
    ]
)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(PIECES, max_size=25), st.none() | st.sampled_from(FORMATS), st.sampled_from([None, None, 2]))
def test_any_text_gives_words_or_a_refusal(pieces, format, column):
    with contextlib.suppress(BadWordList):
        found = read_list(
            io.BytesIO("".join(pieces).encode()), Spelling(), ReadOptions(format, column=column)
        )
        assert all(map(is_word, found.frequencies))


def test_plain_lists_need_no_heavy_library(save):
    script = (
        "import sys; from solver.wordlists import read_list, pairs; from solver.words import Spelling;"
        "read_list(sys.argv[1], Spelling()); list(pairs.read_pairs(sys.argv[1]));"
        "print(*{'chardet', 'pyjson5', 'python_calamine', 'spylls'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, save("ёж\n")]).strip() == b""
