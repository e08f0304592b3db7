"""Plain lists: a word a line, runs of words, definitions and running text."""

import random
import textwrap

import pytest

from solver.words import Spelling

PETS = ["cat", "dog", "hen"]
PROSE = """It was late when the ferry came in, and the harbour was dark. Nobody
waited on the quay but an old man with a dog. He took the rope, made it
fast, and said that the inn was full. We walked up the hill in the rain,
and the dog came with us as far as the church.
"""


@pytest.mark.parametrize(
    "content",
    [
        "cat\ndog\nhen",
        "\ufeffCAT\r\nDog\r\n\r\n  hen \r\n\x1a",
        "cat\rdog\rhen\r",
        "\tcat\t\n\xa0dog\nhen\n\ufeffcat\n",
        "# pets, of a kind\n// more\ncat\ndog # a good one\nhen\n",
        "```text\ncat\ndog\nhen\n```\n",
        "My Pets\n\ncat\ndog\nhen\n",
        "Pets\n====\ncat\ndog\nhen\n",
        "Custom list, made by a tool.\n\nCopyright 2020 by Somebody\nAll rights reserved\n---\n"
        + "cat\ndog\nhen\n" * 3,
        "Word\ncat\ndog\nhen\n",
        "WORDS\ncat\ndog\nhen\n",
        "pets:\n  - cat\n  - dog\n  - hen\n",
        "• cat\n• dog\n• hen\n",
        "* cat\n* dog\n* hen\n",
        '"cat"\n"dog"\n"hen"\n',
        "'cat',\n'dog',\n'hen'\n",
        "cat,\ndog,\nhen\n",
        "cat;\ndog;\nhen;\n",
        "cat%\ndog#\nhen^+\n",
        "cat dog hen",
        "cat,dog,hen\n",
        "cat, dog, ice cream, hen",
        '"cat","dog","hen"',
        "'cat', 'dog', 'hen'",
        "cat\tdog\then",
        "cat|dog|hen",
        "1. cat\n2. dog\n3. hen\n",
        "1) cat\n2) dog\n3) ice cream\n4) hen\n",
        "cat\nice cream\nhot dog\ndog\nNew York\nhen\n",
        "cat\nc++\nmr.\nAA's\nwow!\ndog\nhen\nx-ray\n",
        "CAT a small animal [n -S]\nDOG to follow, trail, hound [v]\nHEN a bird, female\n",
        "Club Words (2019)\nCAT a small pet\nDOG a loyal pet\nHEN a farm bird\nHEN to peck\nCAT to hoist\n",
        "cat - a small pet\ndog - a loyal pet\nice cream - a dessert\nhen - a bird\n",
        "cat: a small pet\ndog: a loyal pet, mostly\nhen: a bird\n",
        "cat (n)\ndog (n, v)\nice cream (n)\nhen (n)\n",
        "cat n. A1\ndog n., v. A1\nice cream n. A1\nhen n. B2\n",
        "cat /kæt/\ndog /dɒg/\nhen /hɛn/\n",
        "cat a small pet\ndog a loyal pet\nhen a farm bird\n",
        "cat - a small pet that\n    purrs\ndog - a loyal pet\n\nhen - a bird\n",
        ";;; sounds\nCAT  K AE1 T\nCAT(1)  K AA1 T\nDOG  D AO1 G\nHEN  HH EH1 N\n",
        "cat K AE1 T\ndog D AO1 G\nhen HH EH1 N\n",
        "CAT a small pet [n -S]\nDOG\nHEN\n",
        "CAT a small pet [n -S]\nDOG <cat=n> [n]\nHEN {cat=n} [n]\n",
        "CAT a small pet, 12\nDOG a pet\t[n]\nHEN DOG, a bird [n]\n",
        "cat - a small pet\n dog - a loyal pet\nhen - a bird\n",
        "cat\ndog,a loyal pet\nhen\n",
        "cat\ndog (n)\nhen\n",
        "cat\n# skip these later\ndog\nhen\n",
        "cat [kat] n.猫\ndog[dog] n.狗\nhen n.母鸡\n",
        "1. cat - a small pet\n2. dog - a pet\n3. hen - a bird\n",
        "Week 1: cat, dog\nWeek 2: hen\n",
        "cat kat [kaet] /a pet/\ndog dogg [dog] /a friend/\nhen henn [hen] /a bird/\n",
    ],
)
def test_each_layout_gives_the_same_words(read, content):
    assert list(read(content).frequencies) == PETS


@pytest.mark.parametrize("first", ["word", "words", "null", "nan", "true", "text"])
def test_a_first_line_that_could_be_a_heading_is_a_word(read, first):
    assert list(read(f"{first}\ncat\n").frequencies) == [first, "cat"]
    assert list(read(first).frequencies) == [first]


def test_skipped_entries_are_counted_by_reason(read):
    report = read("cat\nCat\nmr.\nAA's\nAB's\nice cream\nx-ray\nb2b\n" + "a" * 65 + "\ndog\n").report
    assert (report.entries, report.words, report.duplicates) == (10, 2, 1)
    assert {skip.reason: skip.examples for skip in report.skipped} == {
        "has an apostrophe": ("AA's", "AB's"),
        "has a character that is not a letter": ("mr.",),
        "more than one word": ("ice cream",),
        "has a hyphen": ("x-ray",),
        "has a digit": ("b2b",),
        "longer than 64 letters": ("a" * 37 + "...",),
    }


def test_examples_are_safe_to_print(read):
    assert read("cat\ndog\n\x1b[1mhen\x00\n", encoding="utf-8").report.skipped[0].examples == (
        r"\x1b[1mhen\x00",
    )


def test_words_of_any_script_are_composed_and_lower_cased(read):
    assert list(read("a\u0301baco\nहिंदी\nน้ำ\nΟΔΟΣ\nMaße\nİz\n").frequencies) == [
        "ábaco", "हिंदी", "น้ำ", "οδος", "maße", "iz",
    ]  # fmt: skip


def test_the_spelling_applies(read):
    assert list(read("IŞIK\nİZ\n", spelling=Spelling("tr")).frequencies) == ["ışık", "iz"]
    assert list(read("ёж\nеж\n", spelling=Spelling(fold="ё=е")).frequencies) == ["еж"]
    assert "`language='tr'`" in read("IŞIK\nİZ\n").report.notes[0]


def test_names_can_be_left_out(read, refusal):
    content = "Aachen\nPolish\npolish\ncat\n"
    assert "`skip_capitalized`" in read(content).report.notes[0]
    assert list(read(content, skip_capitalized=True).frequencies) == ["polish", "cat"]
    assert read("CAT\nDOG\n").report.notes == ()
    assert "Drop `skip_capitalized`" in refusal("CAT\nDOG\n", skip_capitalized=True)


def test_a_file_is_not_judged_by_its_head(read, many):
    head = [f"{number} {word} street" for number, word in enumerate(many[:800])]
    assert list(read("\n".join(head + many * 5)).frequencies) == many


@pytest.mark.parametrize("separator", [" ", ", ", "  "])
@pytest.mark.parametrize("width", [24, 70, 10**6])
@pytest.mark.parametrize("shuffled", [False, True])
def test_wrapped_words_are_all_read(read, many, separator, width, shuffled):
    words = random.Random(1).sample(many, len(many)) if shuffled else many
    assert list(read(textwrap.fill(separator.join(words), width)).frequencies) == words


def test_labels_among_wrapped_words_are_left_out(read, many):
    content = f"Five letters:\n{textwrap.fill(' '.join(many[:200]))}\nMore: {' '.join(many[200:220])}\n"
    assert list(read(content).frequencies) == many[:220]


def test_a_long_single_line_is_read_in_pieces(read, many):
    assert list(read(" ".join(many * 60), format="words").frequencies) == many
    assert list(read(",".join(many[:50] * 5000)).frequencies) == many[:50]


def test_lower_case_definitions_in_any_order(read, many):
    words = random.Random(1).sample(many, 300)
    glosses = ["a kind of fish", "to walk slowly, as a cow does", "the sound of a bell."]
    assert (
        list(read("\n".join(f"{word} {glosses[i % 3]}" for i, word in enumerate(words))).frequencies) == words
    )


@pytest.mark.parametrize("line", ["cat\ta small pet", "cat - small pet", "cat: a pet", "CAT a small pet"])
def test_a_single_definition_is_one_word(read, line):
    assert list(read(line).frequencies) == ["cat"]


@pytest.mark.parametrize("share", [0.05, 0.4, 0.9])
@pytest.mark.parametrize(
    ("defined", "other"),
    [
        ("{WORD} to walk like a {other} [v -ED, -ING]", "{WORD}"),
        ("{WORD} to walk like a {other} [v -ED, -ING]", "{WORD} <{other}=v> [v]"),
        ("{WORD} to walk like a {other}", "{WORD} {WORD}S"),
        ("{word} to walk like a {other}", "{word}"),
        ("{word} to walk like a {other}", "{word} see {other}"),
        ("{word}: like a {other}", "{word}"),
        ("{word};like a {other}", "{word}"),
    ],
)
def test_only_some_words_are_defined(read, many, defined, other, share):
    chance = random.Random(1)
    words = chance.sample(many[:2000], 400)
    lines = (
        (defined if chance.random() < share else other).format(
            word=word, WORD=word.upper(), other=chance.choice(many[2000:])
        )
        for word in words
    )
    assert list(read("\n".join(lines)).frequencies) == words


@pytest.mark.parametrize("case", [str, str.upper])
def test_phrases_among_words_are_not_definitions(read, many, case):
    lines = [*many[:100], *(f"{a} {b}" for a, b in zip(many[100:150], many[150:200], strict=True))]
    assert list(read(case("\n".join(sorted(lines)))).frequencies) == many[:100]


def test_a_few_phrases_with_capitals_are_not_definitions(read, many):
    assert list(read("\n".join([*many[:50], "TV set", "DVD player", "USB stick"])).frequencies) == many[:50]


@pytest.mark.parametrize("ending", ["%", " a kind of thing"])
def test_a_list_may_change_late(read, many, ending):
    words = [first + word for first in "abcd" for word in many]
    assert (
        list(read("\n".join([*words[:12_000], *(word + ending for word in words[12_000:])])).frequencies)
        == words
    )


def test_rows_above_a_blank_line_are_no_title(read):
    assert list(read("CAT 9\nDOG 8\n\nHEN 7\nPIG 6\nOWL 5\n").frequencies) == [*PETS, "pig", "owl"]


@pytest.mark.parametrize(
    "title", ["Week 3", "LIST 12", "Name: ______", "Name ____ Date ____", "Spellings", "Nonword"]
)
@pytest.mark.parametrize("size", [2, 9, 30])
def test_a_label_straight_above_a_list_is_none_of_its_words(read, many, title, size):
    assert read("\n".join([title, *many[:size]])).frequencies == dict.fromkeys(many[:size])


def test_a_first_word_with_a_count_is_no_label(read):
    assert read("cat 9\ndog\nhen").frequencies == {"cat": 9, "dog": None, "hen": None}
    assert read("Cat 9\nDog\nHen 2").frequencies == {"cat": 9, "dog": None, "hen": 2}


def test_naming_a_lone_column_cuts_no_phrase(read):
    assert list(read("word\ncat\nice cream\ndog\nhen", column="word").frequencies) == PETS


def test_numbered_columns_are_all_read(read):
    assert set(read("1. the   3. a    5. is\n2. of    4. to   6. you\n").frequencies) == {
        "the",
        "of",
        "a",
        "to",
        "is",
        "you",
    }


def test_a_doubtful_run_is_a_question(choices):
    found = choices("cat dog hen\npig cat owl\nyak pig emu\n")
    assert (len(found["take", "all"]), list(found["take", "first"])) == (7, ["cat", "pig", "yak"])


@pytest.mark.parametrize("heading", ["Word", "words", "Spelling words", "SPRING"])
@pytest.mark.parametrize("gap", [" ", ",", "\t"])
def test_a_heading_above_a_grid(read, heading, gap):
    rows = ["puddle ox whistle", "rhythm castle inn", "plough biscuit yacht"]
    content = "\n".join([heading + gap.strip(" ") * 2, *(row.replace(" ", gap) for row in rows)])
    assert list(read(content).frequencies) == " ".join(rows).split()


@pytest.mark.parametrize(
    "line", ["{} = {}", "{} - {}", "{} {}", "{},{}", "{}\t{}", "1. {} – {}", "- {} → {}", "{}: {}", "{} / {}"]
)
@pytest.mark.parametrize("words", [("lepel", "wolk", "paard"), ("ложка", "туча", "конь")])
def test_a_gloss_may_stand_before_its_word(choices, line, words):
    glosses = ("spoon", "cloud", "horse")
    found = list(map(tuple, choices("\n".join(map(line.format, glosses, words))).values()))
    assert {glosses, words} <= set(found)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (
            "der Hund\ndie Maus, -e\ndas Haus\nlaufen\nschnell\ngut\nneu\n",
            "hund maus haus laufen schnell gut neu",
        ),
        (
            "der Hund\ndie Maus\ndas Haus\nguten Morgen\nrot\nblau\nalt\nneu\n",
            "hund maus haus morgen rot blau alt neu",
        ),
        ("le chat\nla lune\nl'eau\nun lit\nvite\n", "chat lune eau lit vite"),
        ("to run\nto hop\nto go\na cat\nblue\nred\nold\nnew\n", "run hop go cat blue red old new"),
        ("Wort;Niveau\nder Hund;A1\ndie Maus;A2\ndas Haus;A1\n", "hund maus haus"),
        ('["el gato", "la luna", "el sol", "azul"]', "gato luna sol azul"),
    ],
)
def test_nouns_with_their_articles(choices, content, words):
    assert next(iter(choices(content).values())) == dict.fromkeys(words.split())


def test_nouns_with_articles_are_not_passed_over_for_their_glosses(choices):
    found = choices("dog,der Hund\nmouse,die Maus\nhouse,das Haus\n")
    assert list(found["column", 2]) == ["hund", "maus", "haus"]


def test_labels_among_words_are_no_question(read, many):
    weeks = (
        f"{label}\n" + "\n".join(many[8 * week :][:8]) for week in range(9) for label in [f"Week {week}"]
    )
    assert list(read("\n".join(weeks)).frequencies) == many[:72]


def test_lines_that_all_begin_alike_are_a_question(choices, many):
    found = choices("".join(f"Q - what is {word} here\nA - it is not known\n" for word in many[:30]))
    assert many[0] in found["format", "text"]


def test_names_sorted_first_are_not_a_title(read):
    content = "Aachen - a city\ncat - a pet\ndog - a pet\nhen - a bird\nowl - a bird\npig - a beast\n"
    assert "aachen" in read(content).frequencies


def test_two_words_a_line_need_a_choice(read, choices):
    content = "ice cream\nhot dog\nsea lion\n"
    assert list(choices(content)) == [("take", "first"), ("take", "all"), ("take", "second")]
    assert list(read(content, format="words").frequencies) == ["ice", "cream", "hot", "dog", "sea", "lion"]
    assert list(read(content, column=2).frequencies) == ["cream", "dog", "lion"]
    assert list(read(content, format="definitions").frequencies) == ["ice", "hot", "sea"]


@pytest.mark.parametrize("content", [PROSE, PROSE.replace("\n", " "), PROSE * 50, "The Ferry\n\n" + PROSE])
def test_running_text_is_read_only_when_asked_for(read, refusal, content):
    assert "`format='text'`" in refusal(content)
    assert read(content, format="text").frequencies["dog"] == content.count("dog")


def test_running_text_is_counted(read):
    found = read("The cat--the 'cat'—don't see www.cat.example, 2nd. हिंदी।", format="text")
    assert found.frequencies == {"the": 2, "cat": 2, "see": 1, "हिंदी": 1}


def test_a_page_gives_its_visible_text(read, refusal):
    page = (
        "<!DOCTYPE html><html><head><style>p {color: red}</style><script>var x = ['no']</script></head>"
        "<ul><li><b>c</b>at</li><li>caf&eacute;</li></ul><a>dog</a><a>cat</a><!-- hidden --></html>"
    )
    assert "`format='text'`" in refusal(page)
    assert read(page, format="text").frequencies == {"cat": 2, "café": 1, "dog": 1}


@pytest.mark.parametrize("label", ["Banned words:", "[blocklist]"])
def test_a_section_of_banned_words_is_a_question(choices, label):
    assert (
        list(choices(f"# Pets\ncat\ndog\n\n{label}\ndarn\nheck\n\nBirds:\nhen\n")["member", "words"]) == PETS
    )


def test_aligned_columns_are_no_definitions(read, many):
    words = random.Random(1).sample(many, 60)
    assert list(read("SPELLING WORDS\n" + textwrap.fill("   ".join(words), 48)).frequencies) == words


def test_tags_before_the_words_are_not_taken_for_them(choices, many):
    content = "".join(f"{('NN', 'VB')[place % 2]} {word}\n" for place, word in enumerate(many[:30]))
    assert list(choices(content)["column", 2]) == many[:30]


def test_names_and_phrases_that_begin_with_articles_are_no_question(read, many):
    phrases = ["Los Angeles", "Las Vegas", "El Paso", "a lot", "a bit", "the end", "at once", "ice cream"]
    assert list(read("\n".join([*many[:40], *phrases])).frequencies) == many[:40]


def test_many_words_in_a_few_long_entries_are_a_question(choices, many):
    lines = [*many[:10], *(" ".join(many[start : start + 9]) for start in range(10, 55, 9))]
    assert (
        list(
            choices("".join(f"{line}\t{place}x\n" for place, line in enumerate(lines)), column=1)[
                "take", "all"
            ]
        )
        == many[:55]
    )


@pytest.mark.parametrize("gloss", ["", " n.东西"])
def test_a_title_in_another_script(read, many, gloss):
    assert list(read("\n".join(["单词表", *(word + gloss for word in many[:30])])).frequencies) == many[:30]
