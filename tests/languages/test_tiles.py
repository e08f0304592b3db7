import pytest

from solver.errors import BadWordList
from solver.languages.points_file import read_points, tile_values
from solver.options.reading import FileOptions
from solver.words import Spelling


@pytest.mark.parametrize(
    "content",
    [
        "a 1\ne 1\nq 10\n",
        "# tiles\nA\t1\r\nE\t1\r\nQ\t10 # rare\r\n?\t0\r\n",
        "letter,points\na,1\ne,1\nq,10.0\n",
        "Letter;Count;Value\nA;9;1\nE;12;1\nQ;1;10\nblank;2;0\nTotal;24;12\n",
        "Tiles of the 2030 club set\n\nletter;points\na;1,0\ne;1E+00\nq;1.00E+01\n",
        "POINTS = {'a': 1, 'e': 1, 'q': 10}",
        "2 blank tiles (scoring 0 points)\n1 point: A ×9, E ×12\n10 points: Q ×1\n",
        "Points Letters\n1 A E\n10 Q\n",
        "Letra;Cantidad;Puntos\nA;9;1\nE;9;1\nQ;1;10\nComodín;2;0\n",
        "1 a e\n10 q\n",
        "1 point: A, E\n10 points: Q\n",
        "ae=1\nq=10\n",
        "a=1, e=1, q=10",
        "A1 E1 Q10",
        "a - 1\ne-1\nq: 10\n",
        '{"a": 1, "E": 1, "q": 10, " ": 0}',
        '{"1": ["a", "e"], "10": "q"}',
        '{"a": {"points": 1, "tiles": 9}, "e": {"points": 1, "tiles": 12}, "q": {"points": 10, "tiles": 1}}',
        '[{"letter": "a", "points": 1}, {"letter": "e", "points": 1}, {"letter": "q", "points": 10}]',
        "a 1\ne 1\nq 10\n".encode("utf-16"),
    ],
)
def test_points_as_people_write_them(save, content):
    assert read_points(save(content), Spelling()) == {"a": 1, "e": 1, "q": 10}


@pytest.mark.parametrize(
    ("content", "word", "tiles", "score"),
    [
        ("a 1\nc 3\nch 5\nh 4\nl 1\nll 8\n", "challl", ["ch", "a", "ll", "l"], 15),
        ("1: a, d, dd, n\n2: g\n8: NG\n", "dangdd", ["d", "a", "ng", "dd"], 11),
        ("a 1\ng 2\ngy 4\nn 1\nny 5\n", "nagy", ["n", "a", "gy"], 6),
        ("a 1\nch 5\n", "cha", ["c", "h", "a"], 11),
    ],
    ids=["Spanish", "Welsh", "Hungarian, with no y", "no tile"],
)
def test_tiles_of_two_letters(save, content, word, tiles, score):
    values = read_points(save(content), Spelling())
    assert (values.cut(word), values.score(word)) == (tiles, score)


def test_a_first_line_of_runs_is_no_title(save):
    assert len(read_points(save("aeiou=1, bcm=3, fhv=4\nk=5\n"), Spelling())) == 12


@pytest.mark.parametrize("letter", ["b", "CH"])
def test_a_first_letter_without_a_value_is_no_title(save, letter):
    with pytest.raises(BadWordList, match="line 2"):
        read_points(save(f"letter,points\n{letter},\nc,3\n"), Spelling.parse("cy"))


def test_a_tile_may_hold_a_folded_mark(save):
    assert read_points(save("L 1\nL·L 10\n"), Spelling(fold="·=")) == {"l": 1, "ll": 10}


def test_a_table_follows_the_same_rule_as_a_file():
    assert tile_values({"C": 3, "h": 4, "ch": 5, "ae": 1}, Spelling()) == {
        "c": 3,
        "h": 4,
        "ch": 5,
        "a": 1,
        "e": 1,
    }
    assert tile_values({"s": 1, "ß": 8}, Spelling(fold="ß=ss")) == {"s": 1}


def test_letters_are_spelled_as_the_dictionary_spells_them(save):
    assert read_points(save("I 2\nİ 1\n"), Spelling("tr")) == {"ı": 2, "i": 1}
    assert read_points(save("е 1\nё 3\n"), Spelling(fold="ё=е")) == {"е": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a 1\nb -3\n", "line 2"),
        ("a 1.5\n", "line 1"),
        ("a 1,5\n", "line 1"),
        ("a 1\nb\n", "line 2"),
        ("a one\nb 2\n", "line 1"),
        ("a 9 1\n", "line 1"),
        ("a 1\nA 2\n", "both 1 and 2"),
        ("aeiou=1\nu 2\n", "both 1 and 2"),
        ('{"a": null}', "whole number"),
        ("letter,count\na,9\n", "gives no points"),
        ("", "no letter"),
    ],
)
def test_bad_points_are_refused(save, content, cause):
    with pytest.raises(BadWordList, match=cause):
        read_points(save(content), Spelling())


@pytest.mark.parametrize(
    "content",
    [
        "A a 1 9 1\nQ q 10 1 0\nblank 0 2\n",
        "?,2,0,0\nA,9,1,1\nQ,1,10,0\n",
        "Zeichen;Stück;Zahl\nA;9;1\nQ;1;10\n",
    ],
)
def test_further_columns_are_a_question(save, content):
    with pytest.raises(BadWordList) as caught:
        read_points(save(content), Spelling())
    answers = (FileOptions(**choice.options) for choice in caught.value.choices)
    assert {"a": 1, "q": 10} in [read_points(save(content), Spelling(), answer) for answer in answers]
