import pytest

from solver.errors import BadWordList
from solver.wordlists.points import read_points
from solver.words import Spelling


@pytest.mark.parametrize(
    "content",
    [
        "a 1\ne 1\nq 10\n",
        "# tiles\nA\t1\r\nE\t1\r\nQ\t10 # rare\r\n?\t0\r\n",
        "letter,points\na,1\ne,1\nq,10.0\n",
        "Letter;Count;Value\nA;9;1\nE;12;1\nQ;1;10\nblank;2;0\n",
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
        ('{"a": null}', "whole number"),
        ("", "no letter"),
    ],
)
def test_bad_points_are_refused(save, content, cause):
    with pytest.raises(BadWordList, match=cause):
        read_points(save(content), Spelling())
