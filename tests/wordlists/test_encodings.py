import random

import pytest

RUSSIAN = "автобус берёза ветер город дорога ёж жизнь зима книга лошадь муха ночь окно слон язык"
POLISH = "ciąża część dąb gęś jeść książka łódź mąka miłość pięć słońce śnieg świat źródło żaba"
LISTS = [
    *((RUSSIAN, encoding) for encoding in ("cp1251", "koi8-r", "cp866")),
    *((POLISH, encoding) for encoding in ("cp1250", "iso8859-2")),
    *(("Bär Brücke Fuß Größe Haus Käse Löwe Mädchen müde schön Tür", code) for code in ("latin-1", "cp850")),
    ("año árbol canción corazón día mañana niño país señor también", "latin-1"),
    ("âge cœur déjà école élève été fenêtre forêt garçon goût maïs où père", "cp1252"),
    ("cat café dog naïve hen piñata", "latin-1"),
    ("ağaç balık çiçek dağ göz güneş kapı kuş öğrenci şeker yağmur", "cp1254"),
    ("αγάπη άνθρωπος βιβλίο γάτα δρόμος ήλιος θάλασσα νερό παιδί σπίτι", "cp1253"),
    ("אהבה ארץ בית חתול ילד ירח כלב לחם מים ספר עולם שלום", "cp1255"),
    ("ねこ いぬ さくら やま かわ 学校 先生 ともだち みず そら", "cp932"),
]


@pytest.mark.parametrize("case", [str, str.upper], ids=["as written", "capitals"])
@pytest.mark.parametrize(("words", "encoding"), LISTS, ids=[f"{i}-{e}" for i, (_, e) in enumerate(LISTS)])
def test_code_pages(read, words, encoding, case):
    text = case(words.replace(" ", "\r\n"))
    found = read(text.encode(encoding))
    assert list(found.frequencies) == text.lower().split()
    assert "--encoding" in found.report.notes[0]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("words", ["cat dog", RUSSIAN, "हिंदी पानी घर", "学校 先生 一月"])
def test_unicode_with_or_without_a_mark(read, words, encoding, mark):
    found = read((mark + words.replace(" ", "\n") + "\n").encode(encoding))
    assert (list(found.frequencies), found.report.encoding) == (words.split(), encoding)


def test_one_accent_at_the_end_of_a_long_list(read, many):
    assert "café" in read("\n".join([*many * 10, "café"]).encode("latin-1")).frequencies


def test_a_damaged_byte_costs_only_its_word(read):
    found = read("муха\nслон\n".encode() + b"caf\xe9\n")
    assert list(found.frequencies) == ["муха", "слон"]
    assert found.report.skipped[0].reason == "damaged encoding"


def test_twice_encoded_text_is_pointed_out(read):
    assert "another encoding" in read("cat\ndog\nforêt\n".encode().decode("latin-1")).report.notes[0]


def test_the_encoding_can_be_named(read, refusal):
    assert list(read("да\n".encode("koi8-r"), encoding="KOI8-R").frequencies) == ["да"]
    assert list(read("cat\n".encode("utf-16-be"), encoding="utf-16").frequencies) == ["cat"]
    assert "line 2" in refusal(b"cat\ncaf\xe9\n", encoding="utf-8")
    assert "not an encoding" in refusal("cat", encoding="klingon")
    assert "not an encoding" in refusal("cat", encoding="hex")


@pytest.mark.parametrize(
    "content",
    [b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8, bytes(1000), random.Random(1).randbytes(5000)],
    ids=len,
)
def test_binary_is_refused(refusal, content):
    assert "is not text" in refusal(content)
