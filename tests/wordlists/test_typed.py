"""Short lists as people type them."""

import pytest

WORDS = ["rain", "pain", "main", "paid", "maid"]


@pytest.mark.parametrize("label", ["", "Spelling words: ", "Week 3\n\n"])
@pytest.mark.parametrize("last", [", maid.", " and maid", " and maid.", ", and maid.", " & maid"])
def test_a_list_written_as_a_sentence(read, label, last):
    assert list(read(f"{label}rain, pain, main, paid{last}\n").frequencies) == WORDS


def test_and_is_a_word_where_it_joins_none(read):
    assert list(read("the, of, to, and, in").frequencies) == ["the", "of", "to", "and", "in"]
    assert list(read("Ham, eggs, and beans.", format="text").frequencies) == ["ham", "eggs", "and", "beans"]


def test_a_gloss_with_and_stays_a_gloss(read):
    glossary = "cat, small and furry\nhen, brown and noisy\nowl, old and wise\ndog, big and loud\n"
    assert list(read(glossary).frequencies) == ["cat", "hen", "owl", "dog"]


@pytest.mark.parametrize("gap", ["  ", "      ", "\t"])
@pytest.mark.parametrize("after", [". ", ") ", ".\t"])
def test_a_numbered_list_in_two_columns(read, gap, after):
    rows = [f"1{after}rain{gap}4{after}paid", f"2{after}pain{gap}5{after}maid", f"3{after}main"]
    assert read("\n".join(rows)).frequencies == dict.fromkeys(WORDS)


@pytest.mark.parametrize("label", ["Challenge words", "Bonus", "Tricky spellings"])
def test_more_words_after_a_label(read, label):
    assert list(read(f"rain\npain\nmain\n\n{label}: paid, maid\n").frequencies) == WORDS


def test_but_not_those_that_are_banned(read):
    assert list(read("rain\npain\nmain\nBanned words: paid, maid\n").frequencies) == WORDS[:3]
