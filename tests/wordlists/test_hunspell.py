import pytest

from solver.wordlists import limits
from solver.words import Spelling

AFFIXES = """SET UTF-8
NEEDAFFIX !
FORBIDDENWORD *
ONLYINCOMPOUND _
CIRCUMFIX ^

PFX U Y 1
PFX U 0 un .

PFX G Y 1
PFX G 0 ge/^ .

SFX T Y 1
SFX T en t/G^ en

SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]

SFX R N 1
SFX R 0 er/S .
"""


def test_without_affixes_the_stems_are_read(read):
    found = read("4\n\tA comment\ncat/SM\ndog\nhen/S po:noun\nand\\/or\n", "en.dic")
    assert list(found.frequencies) == ["cat", "dog", "hen"]
    assert "stems" in found.report.notes[0]


def test_affixes_give_every_form(read, save):
    save(AFFIXES, "en.aff")
    found = read("6\nfly/S\nlock/USR\nscissor/!S\nlockers/*\nfuge/_S\nsagen/T\n", "en.dic")
    assert set(found.frequencies) == {
        *("fly", "flies", "lock", "locks", "unlock", "unlocks", "locker"),
        *("scissors", "sagen", "gesagt"),
    }


def test_the_affix_file_names_the_encoding(read, save):
    save("SET KOI8-R\nSFX A Y 1\nSFX A а и а\n".encode("koi8-r"), "ru.aff")
    assert list(read("1\nмуха/A\n".encode("koi8-r"), "ru.dic").frequencies) == ["муха", "мухи"]


def test_a_broken_affix_file_is_named(refusal, save):
    save("SFX S Y many\n", "en.aff")
    assert ".aff" in refusal("1\ncat/S\n", "en.dic")


def test_a_slash_does_not_make_a_dictionary(read):
    assert list(read("cat\nand/or\ndog\n").frequencies) == ["cat", "dog"]


@pytest.mark.parametrize("most", range(3, 9))
def test_a_length_leaves_exactly_the_shorter_forms(read, save, most):
    save(AFFIXES + "PFX K Y 1\nPFX K loc s loc\nPFX L Y 1\nPFX L 0 l' .\n", "en.aff")
    content, spelling = "3\nfly/SL\nlock/USRK\nsagen/T\n", Spelling(fold="'=")
    every = read(content, "en.dic", spelling).frequencies
    assert {"sks", "lflies"} <= set(every)
    assert list(read(content, "en.dic", spelling, max_length=most).frequencies) == [
        w for w in every if len(w) <= most
    ]


def test_too_many_forms_are_refused_before_they_are_built(read, refusal, save, many, monkeypatch):
    monkeypatch.setattr(limits.FORMS, "most", 10_000)
    save(AFFIXES, "en.aff")
    content = "4000\n" + "".join(f"{word}/US\n" for word in many)
    assert "limit of 10,000 forms" in refusal(content, "en.dic")
    assert "`max_length`" in refusal(content, "en.dic")
    assert len(read(content, "en.dic", max_length=6).frequencies) == 8000


def test_the_forms_of_a_forbidden_word_are_forbidden(read, save):
    save(AFFIXES, "en.aff")
    found = read("3\nlock/RS\nlocker/*S\nlocks\n", "en.dic")
    assert set(found.frequencies) == {"lock", "locks"}


def test_two_prefixes(read, save):
    rules = "PFX A Y 1\nPFX A 0 re/B .\nPFX B Y 1\nPFX B 0 un .\nSFX S Y 1\nSFX S 0 s .\n"
    save(f"COMPLEXPREFIXES\n{rules}", "en.aff")
    assert set(read("1\ntie/AS\n", "en.dic").frequencies) == {
        "tie",
        "ties",
        "retie",
        "reties",
        "unretie",
        "unreties",
    }
    save(rules, "en.aff")
    assert "unretie" not in read("1\ntie/AS\n", "en.dic").frequencies


def test_with_no_set_line_the_encoding_is_latin_1(read, save):
    save("SFX S Y 1\nSFX S 0 s .\n", "is.aff")
    assert list(read("2\nþýð/S\nøð\n".encode("latin-1"), "is.dic").frequencies) == ["þýð", "þýðs", "øð"]


def test_flags_are_bytes_even_among_utf_8(read, save):
    save(
        b"SET UTF-8\nSFX \xca Y 1\nSFX \xca 0 s .\nSFX \xae Y 1\nSFX \xae 0 t .\nSFX \xe7 Y 1\nSFX \xe7 0 k .\n",
        "hu.aff",
    )
    found = read("2\nló/".encode() + b"\xca\xae\n" + "fű/".encode() + b"\xe7\n", "hu.dic")
    assert set(found.frequencies) == {"ló", "lós", "lót", "fű", "fűk"}


def test_a_length_counts_letters_after_they_are_composed(read, save):
    save(
        "SET UTF-8\nOCONV 1\nOCONV \u1100\u1161 가\nSFX A Y 2\nSFX A 0 \u11ab .\nSFX A 0 \u1102\u1161 .\n",
        "ko.aff",
    )
    assert list(read("1\n\u1100\u1161/A\n", "ko.dic", max_length=1).frequencies) == ["가", "간"]


def test_a_numbered_flag_below_the_aliases_is_no_alias(db, save):
    """As in Debian's Korean."""
    save("FLAG num\nAF 2\nAF 7\nAF 1\nFORBIDDENWORD 1\nSFX 7 Y 1\nSFX 7 0 s .\n", "numbered.aff")
    db.ingest(save("2\ncat/1\ncta/2\n", "numbered.dic"))
    assert [word for word, _ in db.dictionary().export()] == ["cat", "cats"]
