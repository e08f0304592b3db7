import io
import os

import pytest

from solver.errors import BadWordList
from solver.options.reading import FileOptions
from solver.solving.pairs import PairLine, read_pairs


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
        '[\n {\n  "start": "Cold",\n  "end": "warm"\n }\n]\n',
        '[{"to": "warm", "id": 1, "from": "Cold"}]',
        '[["Cold", "warm"]]',
        '[{"source": "Carroll", "start": "Cold", "end": "warm"}]',
        '[{"start": {"word": "Cold"}, "goal": {"word": "warm"}}]',
        '{"puzzles": [{"s": "Cold", "e": "warm", "par": 4, "paths": [["cold", "cord"]]}]}',
        '{\n"easy": {"4": [{"start": "Cold", "goal": "warm"}]}}',
        '[{"name": "Monday", "level": "easy", "pairs": [["Cold", "warm"]]}]',
        "Cold,warm,4\n",
        "start,goal\nCold,warm\n",
        "From To\nCold warm\n",
        "Start word;End word\nCold;warm\n",
        "start,goal,note\nCold,warm,easy; or not\n",
        "goal,start\nwarm,Cold\n",
        "id,target,source,note\n1,warm,Cold,easy one\n",
        'note,start,goal\n"easy, they say: try it",Cold,warm\n',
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


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251"])
def test_a_file_may_have_any_encoding(encoding):
    content = "берёза дорога\nзима лето\n".encode(encoding)
    assert list(read_pairs(io.BytesIO(content), FileOptions(encoding="cp1251"))) == [
        PairLine(1, "берёза", "дорога"),
        PairLine(2, "зима", "лето"),
    ]


def test_a_quoted_cell_may_span_lines_of_a_file():
    content = b'start,goal,note\ncold,warm,"try\nthis one"\ncat,dog,\n'
    assert list(read_pairs(io.BytesIO(content))) == [PairLine(2, "cold", "warm"), PairLine(4, "cat", "dog")]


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


@pytest.mark.parametrize(
    "top",
    [
        "Pairs for week 3,,\ngoal,start,id",
        "Spring puzzles\ngoal,start",
        "author,Smith\ngoal,start,note",
        "Puzzles, spring\n\ngoal,start",
        "Puzzles\nSet by the club: 2030\n\ngoal;start",
        "Puzzles for the spring\ngoal\tstart",
    ],
)
def test_a_title_above_the_header_is_left_out(top):
    content = f"{top}\nwarm,cold\n".encode()
    reading, writing = os.pipe()
    os.write(writing, content)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        for source in (io.BytesIO(content), pipe):
            assert list(read_pairs(source)) == [PairLine(content.count(b"\n"), "cold", "warm")]


def test_a_title_that_arrives_alone_is_answered_at_once():
    first, second = read_pairs(Pipe(b"Pairs for week 3\ngoal,start\nwarm,cold\n"))
    assert (first.line, bool(first.error), second) == (1, True, PairLine(3, "cold", "warm"))


def test_a_pair_is_no_title(pairs):
    assert pairs("cold warm 4\nfirst last 6\n") == [("cold", "warm"), ("first", "last")]
    assert pairs("cold,warm\n\nstart,end\n") == [("cold", "warm"), ("start", "end")]
    assert pairs("cold warm\nsource,target\n") == [("cold", "warm"), ("source", "target")]
    assert pairs("cold,warm\nsource,target\n") == [("cold", "warm"), ("source", "target")]


def test_columns_that_no_heading_explains_are_a_question():
    content = b"easy,cold,warm\nhard,head,tail\n"
    with pytest.raises(BadWordList, match="line 1, 'easy, cold, warm'") as caught:
        list(read_pairs(io.BytesIO(content)))
    choice = caught.value.choices[-1]
    assert (choice.options, choice.begins) == ({"column": "2,3"}, ("cold warm", "head tail"))
    for source in (io.BytesIO, Pipe):
        assert next(read_pairs(source(content), FileOptions(column="2,3"))) == PairLine(1, "cold", "warm")


def test_a_pipe_may_be_in_a_code_page():
    pipe = Pipe("зима лето\n".encode("cp1251"))
    assert list(read_pairs(pipe, FileOptions(encoding="cp1251"))) == [PairLine(1, "зима", "лето")]


def test_pairs_in_yaml_and_in_each_literal_of_a_program(save):
    def ends(content, name):
        return [(pair.start, pair.goal) for pair in read_pairs(save(content, name))]

    assert ends("- start: cold\n  goal: warm\n", "a.yml") == [("cold", "warm")]
    program = (
        "A = [('cold', 'warm'), ('ape', 'man')]\nSIZES = [3, 4]\ndef more():\n    return [('cat', 'dog')]\n"
    )
    assert ends(program, "a.py") == [("cold", "warm"), ("ape", "man"), ("cat", "dog")]


@pytest.mark.parametrize("mark", [". ", ") ", ")\t"])
@pytest.mark.parametrize("between", [" ", " -> ", ", ", "\t"])
@pytest.mark.parametrize("gap", [" ", "   ", "\t"])
def test_two_numbered_pairs_on_a_line_never_pass_for_one(pairs, mark, between, gap):
    line = f"1{mark}cold{between}warm{gap}2{mark}fish{between}bird\n"
    assert pairs(line) == [1]
    assert pairs(f"{line}3{mark}cat{between}dog  # as in 2. above\n") == [1, ("cat", "dog")]
