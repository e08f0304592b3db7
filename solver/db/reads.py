"""Questions about all of a dictionary's words. The answers are remembered for the revision."""

from collections.abc import Mapping

from solver.db.neighbours import neighbours_sql
from solver.db.snapshot import Snapshot
from solver.search.frontier import Words
from solver.words import Frequencies, Rules

OF_LENGTH = "dictionary_id = %(id)s AND (%(length)s::int IS NULL OR length(word) = %(length)s)"


def all_words(snapshot: Snapshot, length: int | None = None) -> Frequencies:
    """The words, or those of one length, in code point order. This one is not remembered."""
    sql = f"SELECT word, frequency FROM ladder._word WHERE {OF_LENGTH} ORDER BY word"
    return dict(snapshot.query(sql, {"length": length}))


def frequencies(snapshot: Snapshot, length: int | None = None) -> Mapping[str, float | None]:
    return snapshot.remember(("frequencies", length), lambda: all_words(snapshot, length))


def adjacency(snapshot: Snapshot, rules: Rules, length: int | None = None) -> Mapping[str, Words]:
    """The whole graph, or that of the words of one length alone, with words and neighbours in order."""
    rules = rules.at_length(length)

    def read() -> dict[str, Words]:
        sql = f"SELECT word, {neighbours_sql(rules)} FROM ladder._word w WHERE {OF_LENGTH} ORDER BY word"
        rows = snapshot.query(sql, {"length": length})
        shared = {word: word for word, _ in rows}.__getitem__
        return {word: tuple(map(shared, sorted(text.split()))) for word, text in rows}

    return snapshot.remember(("adjacency", rules, length), read)


def leading_words(snapshot: Snapshot, number: int) -> Frequencies:
    """That many words by frequency. Of equals the shorter come first, then the alphabetically earlier."""
    sql = "SELECT word, frequency FROM ladder._word WHERE dictionary_id = %(id)s"
    if snapshot.header.words > number:
        sql += " ORDER BY frequency DESC NULLS LAST, length(word), word LIMIT %(number)s"
    return dict(snapshot.query(sql, {"number": number}))


def commonest(snapshot: Snapshot, number: int) -> frozenset[str]:
    return snapshot.remember(("top", number), lambda: frozenset(leading_words(snapshot, number)))


def rarity_range(snapshot: Snapshot) -> tuple[int, int] | None:
    """The rarity of the commonest and the rarest counted word, if any word has a frequency."""
    sql = "SELECT min(rarity), max(rarity) FROM ladder._word WHERE dictionary_id = %(id)s AND frequency > 0"
    least, most = snapshot.remember("rarity range", lambda: snapshot.query(sql, {})[0])
    return None if least is None else (least, most)


def letter_counts(snapshot: Snapshot) -> Mapping[str, int]:
    """How often each letter occurs in the words, commonest first."""
    sql = """SELECT letter, count(*) FROM ladder._word, string_to_table(word, NULL) AS letter
             WHERE dictionary_id = %(id)s GROUP BY 1 ORDER BY 2 DESC, 1"""
    return snapshot.remember("letter counts", lambda: dict(snapshot.query(sql, {})))
