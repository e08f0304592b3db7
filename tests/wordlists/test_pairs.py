import io
import os

import pytest

from solver.errors import BadWordList
from solver.wordlists.pairs import PairLine, read_pairs


class Pipe(io.BytesIO):
    """Cannot seek, and gives a few bytes at a time."""

    def seekable(self):
        return False

    def read1(self, size=-1):
        return super().read1(3)


@pytest.fixture(params=[io.BytesIO, Pipe])
def pairs(request):
    def pairs(content):
        source = request.param(content.encode() if isinstance(content, str) else content)
        return [(pair.start, pair.goal) if not pair.error else pair.line for pair in read_pairs(source)]

    return pairs


@pytest.mark.parametrize(
    "content",
    [
        "Cold warm",
        "\ufeff# pairs\r\n\r\nCold\twarm\r\n",
        '"Cold", "warm"\r',
        "Cold;warm;\n;;\n",
        "Cold -> warm  # easy\n",
        "Cold→warm\n",
        "1. Cold to warm\n",
        "Cold - warm\n",
        '["Cold", "warm"]\n',
        '{"start": "Cold", "goal": "warm"}\n',
        "Cold,warm,4\n",
        "start,goal\nCold,warm\n",
        "From To\nCold warm\n",
        "Start word;End word\nCold;warm\n",
        "goal,start\nwarm,Cold\n",
        "id,target,source,note\n1,warm,Cold,easy one\n",
        "Cold warm\n".encode("utf-16"),
        "Cold warm\n".encode("utf-16-be"),
    ],
)
def test_pairs_as_people_save_them(pairs, content):
    assert pairs(content) == [("Cold", "warm")]


def test_real_pairs_are_not_headers(pairs):
    assert pairs("first last\nstart goal\n") == [("first", "last"), ("start", "goal")]
    assert pairs("start end\n") == [("start", "end")]
    assert pairs("start goal\n") == [("start", "goal")]


def test_a_bad_line_is_reported_in_place(pairs):
    assert pairs("cat dog\n\nalone\none two three\nc4t dog\n") == [("cat", "dog"), 3, 4, ("c4t", "dog")]


def test_a_code_page(pairs):
    assert pairs("берёза дорога\n".encode("cp1251")) == [("берёза", "дорога")]


def test_each_line_is_given_as_it_arrives():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb", buffering=0) as writer:
        lines = read_pairs(pipe)
        writer.write(b"a b\n")
        assert next(lines) == PairLine(1, "a", "b")
        writer.write("муха слон\r\n".encode())
        assert next(lines) == PairLine(2, "муха", "слон")


def test_a_missing_file(tmp_path):
    with pytest.raises(BadWordList, match="does not exist"):
        list(read_pairs(tmp_path / "pairs.txt"))


def test_a_header_may_stand_below_a_title(pairs):
    assert pairs("Pairs for week 3,,\nid,goal,start\n1,warm,cold\n") == [1, ("cold", "warm")]
    assert pairs("cold,warm\nsource,target\n") == [("cold", "warm"), ("source", "target")]
