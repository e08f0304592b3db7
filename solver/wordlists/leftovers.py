"""Entries that are more than a word: whether skipping them would lose words, and how to take those."""

import re
from collections import Counter
from collections.abc import Callable

from solver.messages import quoted
from solver.wordlists.evidence import A_FEW, MOST, after_article, is_wordlike
from solver.wordlists.model import Ambiguous, Answer, EmptyCell
from solver.wordlists.pages import letter_runs
from solver.words import INNER_MARKS, MAX_LETTERS, is_word

_IN_A_PHRASE = str.maketrans("", "", f"{INNER_MARKS} .&")
_NO_LOSS = re.compile(r".{1,3}\.|(?:\w{1,3}\.)+\w?|.*:|\d\w*")
"""An abbreviation, a label, or such as "2nd"."""


class Leftovers:
    """A phrase is simply no word. "cold/MS", "*cold" and "der Igel" may each be a word that was missed."""

    def __init__(self) -> None:
        self._kinds: Counter[str] = Counter()
        self._examples: dict[str, str] = {}
        self._stranded: set[str] = set()

    def add(self, text: str, normal: str) -> None:
        if not _may_have_words(text):
            return
        has_article = bool(after_article(normal))
        if not (runs := [] if _NO_LOSS.fullmatch(normal) else letter_runs(normal)):
            kind = "wordless"
        elif has_article and not (text.istitle() or normal.startswith(("a ", "an ", "the "))):
            kind = "article"
        else:
            is_phrase = " " in normal and is_word(normal.translate(_IN_A_PHRASE)[:MAX_LETTERS])
            kind = "phrase" if is_phrase or len(runs[0]) == 1 else "stranded"
        self._stranded.update(runs[:1] if kind == "stranded" else ())
        self._kinds[kind] += 1
        self._kinds["words in long ones"] += len(runs) * (len(runs) > 3)
        self._kinds["begun by an article"] += has_article
        self._examples.setdefault(kind, text)

    def question(self, entries: int, is_lost: Callable[[str], bool], are_lines: bool) -> Ambiguous | None:
        """One if more than a few words would be lost, or if most entries would."""
        kinds, a_few = self._kinds, max(A_FEW * entries, 2)
        worded = kinds["stranded"] + kinds["article"] + kinds["phrase"]
        has_articles = kinds["article"] > max(a_few, MOST * worded)
        unread = worded + kinds["wordless"]
        is_mostly_unread = unread > MOST * entries > 0 and kinds["wordless"] < entries
        is_prose = kinds["words in long ones"] > 2 * entries
        if not (has_articles or is_mostly_unread or is_prose or sum(map(is_lost, self._stranded)) > a_few):
            return None
        likeliest = "second" if kinds["begun by an article"] > MOST * worded else "first"
        likeliest = "none" if likeliest == "first" and kinds["phrase"] > kinds["stranded"] else likeliest
        answers: list[Answer] = [
            {"take": take} for take in dict.fromkeys([likeliest, "first", "none", "all", "second"])
        ]
        if are_lines:
            answers = [*[{"format": "text"}] * is_prose, *answers, {"column": 2}]
        kind = (
            "article"
            if has_articles
            else next(filter(kinds.get, ("stranded", "phrase", "article", "wordless")))
        )
        cause = f"has {unread:,} of {entries:,} entries that are not one word, such as {quoted(self._examples[kind])}."
        return Ambiguous(
            cause,
            "Which words should be taken from them?",
            answers,
            insists=True,
            is_prose=is_prose and is_mostly_unread,
        )


def taken(text: str, take: str | None) -> list[str]:
    """The words that `take` asks for in an entry. One that has no such word stays, to be skipped."""
    if take == "second" and (noun := after_article(text)):
        return [noun]
    if not _may_have_words(text) or is_wordlike(text) or not (runs := letter_runs(text)):
        return [text]
    if take == "second":
        return runs[-1:] if len(runs) < 3 else [text]
    return runs if take == "all" else runs[:1]


def _may_have_words(text: str) -> bool:
    """A row without its word has one only if that stands alone in another column."""
    return not isinstance(text, EmptyCell) or is_word(text.strip(","))
