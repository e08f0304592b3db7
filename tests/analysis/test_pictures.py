"""Pictures: what they show, that words never collide, and when they are refused."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from matplotlib import font_manager, image

import solver
from solver.analysis.pictures import graph as drawing

PICTURES = [
    (["cold"], {}),
    (["word"], {"steps": 2}),
    (["quiz"], {"steps": 4, "anagrams": True}),
    (["black", "white"], {}),
    (["cold", "cold"], {}),
    (["zzzzzz"], {}),
    ([], {"length": 2}),
]


def texts(file):
    return [element.text for element in ElementTree.parse(file).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(("words", "options"), PICTURES)
def test_every_word_is_drawn_clear_of_the_others(english, tmp_path, words, options):
    found = english.graph(*words, **options, output=tmp_path / "picture.svg")
    labels = {node.word + "*" * (not node.in_dictionary) for node in found.nodes}
    assert {found.title, *labels} <= set(texts(tmp_path / "picture.svg"))
    pills = [drawing._pill(word, place) for word, place in drawing._layout(found).items()]
    assert not any(a.intersects_path(b) for a, b in combinations(pills, 2))


def test_a_picture_is_the_same_each_time(make, tmp_path):
    dictionary = make(["cat", "cot", "cut", "at", "dog", "dig", "emu"])
    for name in ("a.svg", "b.svg"):
        dictionary.graph(output=tmp_path / name)
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()


def test_cyrillic_as_png(make, ladder, tmp_path):
    file = tmp_path / "муха.png"
    result = ladder("graph", "муха", "рука", "-o", file, "-d", make(["муха", "мука", "рука"]).name)
    assert result.stdout == f"Wrote {file}: 3 words, 2 edges.\n"
    assert image.imread(file).std() > 0.01


def test_a_script_with_no_font_needs_an_svg(make, tmp_path, monkeypatch):
    shipped = [font for font in font_manager.fontManager.ttflist if "mpl-data" in font.fname]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", shipped)
    dictionary = make(["中国", "中文"])
    with pytest.raises(solver.BadInput, match=r"No installed font has '中' \(CJK\).* Write an .svg"):
        dictionary.graph("中国", output=tmp_path / "words.png")
    dictionary.graph("中国", output=tmp_path / "words.svg")
    assert {"中国", "中文"} <= set(texts(tmp_path / "words.svg"))


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--length", 4], "too big to read; the limit is 300. Draw one word's neighbourhood"),
        (["cold", "--steps", 3], "fewer --steps"),
        (["--length", 60], "no such words"),
    ],
)
def test_an_unreadable_picture_is_refused(ladder, tmp_path, arguments, advice):
    file = tmp_path / "picture.png"
    file.write_text("precious")
    assert advice in ladder("graph", *arguments, "-o", file, status=2).stderr
    assert file.read_text() == "precious"


def test_the_heat_map_shows_each_count_on_both_sides(make, tmp_path):
    make(["ёж", "еж", "яж", "ёл", "ел"]).swaps(length=2, output=tmp_path / "map.svg")
    title, subtitle, *marks, _, _ = texts(tmp_path / "map.svg")
    assert (title, subtitle.split()[0]) == ("Letters exchanged in words of 2 letters", "6")
    assert "".join(marks) == "ееёёжжлляя" + "21" + "21" + "2" + "2" + "11"


def test_a_heat_map_has_the_busiest_letters_or_is_refused(make, tmp_path):
    make([chr(0x4E00 + n) for n in range(70)] + ["ab", "ac"]).swaps(output=tmp_path / "map.svg")
    picture = (tmp_path / "map.svg").read_text(encoding="utf-8")
    assert ("the busiest 64 of 72 letters" in picture, ">b<" in picture) == (True, False)
    with pytest.raises(solver.BadInput, match="there is no map"):
        make(["cat", "dog"]).swaps(output=tmp_path / "map.svg")
