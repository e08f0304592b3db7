"""The bundled languages' files."""

import unicodedata
from pathlib import Path

import pytest

import solver
from solver.languages import frequencies
from solver.languages.packs import BY_LANGUAGE, ENGLISH, PACKS, listed_for
from solver.languages.tiles import language_values
from solver.puzzles.vocabulary import dull_end_rule
from solver.words import Spelling

DATA = Path(solver.__file__).with_name("languages") / "data"

each_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)


def is_normal_word(text):
    return text.isalpha() and text == unicodedata.normalize("NFC", text.lower())


@each_pack
def test_the_words_are_sorted_distinct_and_spelled_as_stored(pack):
    spelling = Spelling.parse(pack.language, pack.fold)
    assert spelling == Spelling(pack.language, pack.fold)
    assert list(pack.words) == sorted(map(spelling.word, pack.words))
    assert (4_000 if pack.name == "english-phonics" else 30_000) < pack.size == len(pack.words)
    first, *_, last = pack.words
    assert (first in pack, last in pack, last[1:] + "q" in pack) == (True, True, False)


@pytest.mark.parametrize("pack", BY_LANGUAGE.values(), ids=BY_LANGUAGE)
@pytest.mark.parametrize("name", ["family", "classroom", "capped"])
def test_a_list_is_distinct_words_and_says_who_chose_them(pack, name):
    words = pack.listed(name)
    assert 300 < len(words) == len(set(words))
    assert all(map(is_normal_word, words))
    heading = (DATA / pack.name / f"{name}.txt").read_text(encoding="utf-8").partition("\n\n")[0]
    assert "model-labelled" in heading.lower()


@each_pack
def test_every_letter_has_a_tile_value(pack):
    values = language_values(pack.spelling)
    assert set(values.plain("".join(pack.words))) <= values.keys()


@pytest.mark.parametrize(
    ("name", "credit", "word", "score"),
    [
        ("english", "Kevin Atkinson", "café", 3 + 1 + 4 + 1),
        ("russian", "OpenCorpora", "ежик", 1 + 5 + 1 + 2),
        ("spanish", "Santiago Bosio", "chillón", 5 + 1 + 8 + 1 + 1),
        ("french", "Dicollecte", "wagon", 10 + 1 + 2 + 1 + 1),
        ("german", "Björn Jacke", "größe", 2 + 1 + 8 + 2 + 1),
        ("portuguese", "Raimundo Santos Moura", "praça", 2 + 1 + 1 + 3 + 1),
        ("italian", "LibreItalia", "ghiro", 8 + 8 + 1 + 2 + 1),
    ],
)
def test_each_has_its_credit_and_its_tiles(name, credit, word, score):
    assert credit in (DATA / name / "COPYRIGHT").read_text(encoding="utf-8")
    assert language_values(PACKS[name].spelling).score(word) == score


@pytest.mark.parametrize(
    ("name", "words", "strays"),
    [
        ("english", "a i app bot cafe café intro ok teddy color colour", "mkay yest hes xiv mr london charlie dont"),
        ("russian", "муха слон лед вода еж деньги люди дети", "лёд мухи делать москва иван ссср"),
        ("spanish", "y gato gatos niño perro canción", "nino madrid km xiv the"),
        ("french", "à jour nuit été coeur", "ete qu km xiv the"),
        ("german", "kalt warm haus häuser straße", "strasse berlin km the"),
        ("portuguese", "é gato não coração ônibus", "nao lisboa km xiv the"),
        ("italian", "è gatto città perché", "citta dell km xiv xxiv"),
    ],
)  # fmt: skip
def test_real_words_only(name, words, strays):
    assert set(words.split()) - PACKS[name].words.keys() == set()
    assert set(strays.split()) & PACKS[name].words.keys() == set()


@pytest.mark.parametrize(
    ("name", "blocked", "unfit", "innocent"),
    [
        ("english", "shit shat crappiest titties wankers", "slave slaves heil gun beer", "assess class title gay"),
        ("russian", "хуй хуем сука суками блядь", "раб рабами водка убийца", "сук рубль мандарин"),
        ("spanish", "puta putas mierda joder jodido", "esclavo matar droga", "computadora disputa pollo"),
        ("french", "merde putes salopes enculé", "esclave tuer drogue", "dispute concert"),
        ("german", "scheiße scheisse ficken gefickt huren", "sklave mord bier", "marsch barsch war"),
        ("portuguese", "puta putas merda foder caralho", "escravo matar droga", "disputa baralho"),
        ("italian", "cazzo cazzi merda puttane stronzo", "schiavo uccidere droga", "pazzo scopa"),
    ],
)  # fmt: skip
def test_the_two_lists_have_inflections_and_leave_the_innocent(name, blocked, unfit, innocent):
    family, classroom = (set(PACKS[name].listed(kind)) for kind in ("family", "classroom"))
    assert set(blocked.split()) - family == set(unfit.split()) - classroom == set()
    assert set(innocent.split()) & (family | classroom) == set()


@pytest.mark.parametrize("root", ["fuck", "shit", "cunt", "bitch", "whore", "slut", "piss", "porn"])
def test_no_english_word_with_an_unmistakable_root_is_missed(root):
    assert {word for word in ENGLISH.words if root in word} - set(ENGLISH.listed("family")) == set()


@pytest.mark.parametrize(
    ("language", "fold", "lively", "dull"),
    [
        ("", "", "cat glass speed zarf", "cats walked went with zarfs"),
        ("pl", "", "kot", "kots"),
        ("ru", "ё=е", "слон лед часы", "слоны слонами делать красный"),
        ("es", "", "gato niño comer", "gatos comió para zurrapientos"),
        ("es", "accents", "nino cancion", "ninos comio"),
        ("fr", "", "chat nuit finir", "chats finissent avec"),
        ("de", "", "haus kalt laufen", "häuser kalte läuft"),
        ("pt", "", "gato comer", "gatos comeu para"),
        ("it", "", "gatto bere", "gatti beve della"),
    ],
)
def test_dull_ends_are_known_by_the_pack_or_by_their_ending(language, fold, lively, dull):
    is_dull = dull_end_rule(Spelling(language, fold))
    assert list(filter(is_dull, [*lively.split(), *dull.split()])) == dull.split()


@pytest.mark.parametrize(
    ("language", "blocked", "unfit", "innocent"),
    [
        ("ru", "фак секс анус пенис оргия сперма бордель негр дебил стерва", "кровь смерть кнут джин гетто",
         "факт рак телок херувим сектор секстет черта самбо"),
        ("es", "pene penes vagina ano semen coito sexo incesto prostituta bastardo fuck", "muerte sangre espada",
         "negro negra pena pone rape fagot labia viola año"),
        ("fr", "sexe sexy testicule érotique violer gigolo préservatif péter fuck", "mort sang haine cidre",
         "tard douche retard fagot fart violon chiot salopette pissenlit"),
        ("de", "penis vagina sex anus kondom orgasmus bordell furz inzest fuck", "tod blut dumm gift",
         "hell dick schmuck ass gips kraut vögel sextett analyse"),
        ("pt", "pênis vagina ânus coito sexo bordel estupro camisinha fuck", "sangue espada urina ódio",
         "negro negra pena mofo cágado viola"),
        ("it", "pene vagina ano scroto sesso erotico pappone negro fuck", "morte sangue spada odio",
         "ho bimbo rape arse pena stronzio tettonica"),
        ("pl", "kurwa kurwę dupa dupy chuja jebie", "", "sukienka duplikat sukces ciotka dick"),
        ("nb", "faen fitte", "", "fart hell"),
        ("hi", "चूतिया", "", "पानी"),
    ],
)  # fmt: skip
def test_a_language_covers_the_english_senses_and_none_of_its_false_friends(
    language, blocked, unfit, innocent
):
    family, classroom = (set(listed_for(language, kind)) for kind in ("family", "classroom"))
    assert set(blocked.split()) - family == set(unfit.split()) - classroom == set()
    assert set(innocent.split()) & (family | classroom) == set()


def test_the_public_blocklists_have_their_credit_and_only_words():
    assert "Attribution 4.0" in (DATA / "blocklists" / "COPYRIGHT").read_text(encoding="utf-8")
    languages = {file.name.partition(".")[0] for file in (DATA / "blocklists").glob("*.txt")}
    assert len(languages) == 20
    for language in languages:
        words = listed_for(language, "family")
        assert words == list(map(Spelling(language).word, words))


def test_english_frequencies_are_wordfreq_s_own():
    import wordfreq

    found = frequencies.of_pack(ENGLISH)
    for word in ("the", "dad", "zoo", "datum", "café", "lee", "ken", "xylophonists"):
        assert (found[word] or 0) == pytest.approx(wordfreq.word_frequency(word, "en") * 1e6)
    assert found["xylophonists"] is None


def test_the_packs_are_a_few_megabytes():
    assert sum(file.stat().st_size for file in DATA.rglob("*.*")) < 3_000_000
