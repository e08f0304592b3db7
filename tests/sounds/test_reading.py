"""Pronouncing dictionaries and tables, in the shapes in which they are published."""

import io
import json

import pytest

from solver import BadWordList
from solver.wordlists import ReadOptions, read_list, read_words
from solver.words import Spelling

CMUDICT = (
    "a AH0\na(2) EY1\nchip CH IH1 P\nit's IH1 T S\noslo AA1 Z L OW0 # place, norway\noy OY1\nread R EH1 D\n"
)
IN_ARPABET = {"a": "AH", "chip": "CH IH P", "oslo": "AA Z L OW", "oy": "OY", "read": "R EH D"}
IN_IPA = {"chip": "tʃ ɪ p", "eye": "aɪ", "word": "w ɝ d", "nutshell": "n ʌ t ʃ ɛ l"}
UNBROKEN = {"word": "ˈwɝd", "chip": "tʃɪp", "eye": "aɪ", "nutshell": "ˈnʌtˌʃɛl"}


def read(text, **options):
    asked = ReadOptions(**options)
    data = text.encode() if isinstance(text, str) else text
    return read_list(io.BytesIO(data), Spelling.parse(alphabet="sounds" if asked.sounds else None), asked)


def lines(form, entries):
    return "".join(form.format(word, said) + "\n" for word, said in entries.items())


PUBLISHED = {
    "cmudict.dict": (CMUDICT, IN_ARPABET),
    "cmudict-0.7b": (
        ";;; # CMUdict\n;;;\n;;; Copyright\n" * 20
        + ";SEMI-COLON  S EH1 M IY0\nA  AH0\nA(1)  EY1\nDÉJÀ  D EY2 JH AA1\n",
        {"a": "AH", "déjà": "D EY JH AA"},
    ),
    "WikiPron": (lines("{}\t{}", IN_IPA), IN_IPA),
    "ipa-dict": (lines("{}\t/{}/", UNBROKEN), IN_IPA),
    "with commas": (lines("{}, {}", IN_IPA), IN_IPA),
    "under a title": ("My own lexicon\n\n" + lines("{}\t/{}/", UNBROKEN), IN_IPA),
    "under a heading in slashes": ("word,/IPA/\n" + lines("{},/{}/", UNBROKEN), IN_IPA),
    "after an id": ("id,word,ipa\n" + lines("7,{},/{}/", UNBROKEN), IN_IPA),
    "under a heading": ("word;IPA\n" + lines("{};[{}]", UNBROKEN | {"eye": "ˈaɪ"}), IN_IPA),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_pronouncing_dictionary_gives_its_sounds_or_else_mentions_them(name):
    text, expected = PUBLISHED[name]
    data = text.encode("latin-1" if name == "cmudict-0.7b" else "utf-8")
    assert read(data, sounds=True).pronunciations == expected
    plain = read(data)
    assert (set(plain.frequencies), plain.pronunciations) == (set(expected), {})
    assert any("`sounds=True`" in note for note in plain.report.notes)


@pytest.mark.parametrize(
    ("written", "sounds"),
    [
        (["K.AE1.T", "AY1", "TH.IH1.NG"], ["K AE T", "AY", "TH IH NG"]),
        (["k ae t", "sh iy p", "oy"], ["k ae t", "sh iy p", "oy"]),
        (["k.æ.t", "tʃ.iː.z", "aɪ"], ["k æ t", "tʃ iː z", "aɪ"]),
        (["ˈk æ . t i", "ɛi", "z ɛi n"], ["k æ t i", "ɛi", "z ɛi n"]),
        (["k æ t", "tʃ ɪ p", "tʃæt"], ["k æ t", "tʃ ɪ p", "tʃ æ t"]),
        (["ˈka.sa", "ˈmu.tʃo", "a.ˈɣwa"], ["k a s a", "m u tʃ o", "a ɣ w a"]),
        (["t͡ʃɨ", "tʃɨ", "t͡saɪ̯t"], ["t͡ʃ ɨ", "t ʃ ɨ", "t͡s aɪ̯ t"]),
        (["tɕʰy˥˩", "bɔ̃", "ha:k˥"], ["tɕʰ y ˥˩", "b ɔ̃", "h a: k ˥"]),
        (["bˈe\u200dɪd", "ˈbɒt(ə)l", "²'ɛftɛr"], ["b eɪ d", "b ɒ t ə l", "ɛ f t ɛ r"]),
        (["'k{t", "'_Et", "\"s#-'EN1"], ["k { t", "_ E t", "s # E N 1"]),
        (["/dɒɡ/ (UK)", "/ʃɪp/ n.", "ðə (weak)"], ["d ɒ ɡ", "ʃ ɪ p", "ð ə"]),
        (["ðə/ði", "iːðə,aɪðə", "ɒft or ɔːft"], ["ð ə", "iː ð ə", "ɒ f t"]),
        (["(UK) kɑː", "lɪv(verb)", "wɪnd (n)"], ["k ɑː", "l ɪ v", "w ɪ n d"]),
        (["D AO1 G,D AA1 G", "IY1 T / EY1 T", "B EH1 D (US)"], ["D AO G", "IY T", "B EH D"]),
        (["ˈka sa", "ˈme sa", "sol"], ["k a s a", "m e s a", "s o l"]),
        (["ba¹nɑːn", "²ɛftɛr", "ja"], ["b a n ɑː n", "ɛ f t ɛ r", "j a"]),
        (["m ao1", "m an1", "h ao3"], ["m ao1", "m an1", "h ao3"]),
        (["z ɔ n", "zu", "z a k"], ["z ɔ n", "z u", "z a k"]),
        (["r\\ E d", "tS I p", "k { t"], ["r\\ E d", "tS I p", "k { t"]),
    ],
)
def test_each_way_to_write_sounds(written, sounds):
    rows = (
        f"{word}\t{said}\t{count}" for word, said, count in zip("abc", written, (900, 40, 7), strict=True)
    )
    found = read("\n".join(["word\tform2\tfreq", *rows]), sounds_column="form2")
    assert list(found.pronunciations.values()) == sounds
    assert list(found.frequencies.values()) == [900, 40, 7]


@pytest.mark.parametrize(
    "form", ["{},900,{}", "{},{},900", "{},noun,{}", "{};{};n", "{}\t0.99\t{}", "{}|{}|noun"]
)
def test_other_columns_are_never_taken_for_sounds(form):
    said = {"chip": "tʃ ɪ p", "word": "w ɝ d", "nut": "n ʌ t"}
    assert read(lines(form, said), sounds=True).pronunciations == said


@pytest.mark.parametrize(
    "form", ["{} /{}/", "1. {} /{}/", "{} n. /{}/", "{} - /{}/", "{} 120 /{}/", "{}: [{}] a gloss"]
)
def test_a_word_and_its_pronunciation_may_be_typed_on_a_line(form):
    text = "My words\n" + lines(form, UNBROKEN)
    assert read(text, sounds=True).pronunciations == IN_IPA


def test_a_line_that_is_no_entry_is_reported_and_never_cut_into_one():
    found = read(
        "hat\nbed [bed]\nunit one\nice cream /aɪs kɹim/\n" + lines("{} /{}/", UNBROKEN) * 2, sounds=True
    )
    assert found.pronunciations == {"bed": "b e d"} | IN_IPA
    assert sum(group.count for group in found.report.skipped) == 3


@pytest.mark.parametrize(
    "text",
    [
        "cat\tB1\ndog\tS1\n",
        "run\tv. n.\nset\tv. n.\n",
        "Hund\tm -e\nTag\tm -e\n",
        "cat\t[кошка]\ndog\t[пёс]\n",
    ],
)
def test_levels_and_tags_are_no_pronunciations(text):
    assert not any("pronunciations" in note for note in read(text).report.notes)


def test_more_sounds_can_be_joined_or_none():
    assert read("zeit\t/tsaɪt/\n", join="ts").pronunciations == {"zeit": "ts aɪ t"}
    assert read("zeit\t/tsaɪt/\n", join="none").pronunciations == {"zeit": "t s a ɪ t"}
    assert read("zeit\tt͡s a ɪ̯ t\n", join="aɪ").pronunciations == {"zeit": "t͡s aɪ̯ t"}


def test_further_pronunciations_are_counted_and_those_that_differ_in_stress_are_not():
    report = read("the\t/ðə/, /ˈðə/, /ði/\ncat\t/kæt/\nthe\t/ðɪ/\nthe\t/ði/\n", sounds=True).report
    assert [(group.reason, group.count) for group in report.skipped] == [("a further pronunciation", 2)]
    assert (report.entries, report.words, report.duplicates) == (6, 2, 2)


def test_a_word_keeps_its_commonest_pronunciation_and_not_a_names():
    assert read("Polish\tp oʊ l ɪ ʃ\npolish\tp ɑ l ɪ ʃ\n", sounds=True).pronunciations == {
        "polish": "p ɑ l ɪ ʃ"
    }
    table = "ortho,phon,freq\nest,Est,80\nest,E,19000\nfils,fis,480\nfils,fil,20\n"
    assert read(table, sounds=True).pronunciations == {"est": "E", "fils": "f i s"}


def test_a_row_with_no_usable_pronunciation_is_reported_and_lengths_count_sounds():
    table = f"word,ipa\ncat,kæt\ndog,\nemu,N/A\nkit,k?t\nlong,{'æ' * 65}\nthough,ðoʊ\n"
    found = read(table, sounds=True, max_length=2)
    assert found.pronunciations == {"though": "ð oʊ"}
    assert {group.reason: group.count for group in found.report.skipped} == {
        "no pronunciation": 2,
        "a pronunciation that is damaged or too long": 2,
        "longer than 2 sounds": 1,
    }


def test_json_may_list_the_sounds():
    records = [{"word": word, "segments": said.split()} for word, said in IN_IPA.items()]
    assert read(json.dumps(records), sounds=True).pronunciations == IN_IPA
    records = [{"word": "zhang", "segments": ["zh", "ang1"]}, {"word": "ang", "segments": ["ang2"]}]
    assert read(json.dumps(records), sounds=True).pronunciations == {"zhang": "zh ang1", "ang": "ang2"}


def test_a_column_called_segments_may_still_be_unbroken_or_have_variants():
    assert (
        read("word,segments\ncat,kæt\nship,ʃɪp\nicecream,aɪs krim\n", sounds=True).pronunciations["cat"]
        == "k æ t"
    )
    assert read('word,segments\ncat,k æ t\nthe,"ð ə, ð i"\n', sounds=True).pronunciations["the"] == "ð ə"


def test_an_empty_entry_among_listed_sounds_is_passed_over():
    entries = [("cat", ["k", "æ", "t"]), ""]
    found = read_words(entries, Spelling.parse(alphabet="sounds"), ReadOptions(sounds=True))
    assert found.pronunciations == {"cat": "k æ t"}


def test_a_column_that_may_be_a_translation_is_asked_about():
    with pytest.raises(BadWordList) as caught:
        read("word,other\ncat,chat\ndog,chien\n", sounds=True)
    assert caught.value.choices[0].options == {"sounds_column": "other"}


@pytest.mark.parametrize(
    "text", ["cat\ndog\n", "cat 900\ndog 20\n", '["cat", "dog"]', "word,ipa\ncat,\ndog,\n"]
)
def test_a_list_with_no_pronunciations_says_so(text):
    with pytest.raises(BadWordList, match="has no pronunciations"):
        read(text, sounds=True)
