"""Counts over a whole graph, made inside the server so that millions of words need not travel."""

from collections.abc import Mapping

from solver.db.neighbours import component_column, neighbours_sql
from solver.db.reads import OF_LENGTH
from solver.db.snapshot import Snapshot
from solver.words import Rules


class Census:
    """The graph under some rules, perhaps of one length alone.

    With `apart`, each length is a graph of its own. Rows begin with the graph that they belong to: its
    length, or 0 for the one graph of all lengths.
    """

    def __init__(self, snapshot: Snapshot, rules: Rules, *, apart: bool, length: int | None = None) -> None:
        self._query, self._values = snapshot.query, {"length": length}
        rules = Rules(rules.classic or apart, rules.anagrams)
        self._anagrams, self._component = rules.anagrams, component_column(rules)
        degree = _stored_degree(rules)
        if rules.anagrams:
            degree += " + count(*) OVER (PARTITION BY letters) - 1"
        self._words = f"""(
            SELECT {"length(word)" if apart else "0"} AS graph, word, {degree} AS degree,
                   {self._component} AS component
            FROM ladder._word WHERE {OF_LENGTH}) AS w"""

    def degrees(self) -> list[tuple[int, int, int]]:
        """Each graph, each degree, and how many words have it."""
        sql = f"SELECT graph, degree, count(*) FROM {self._words} GROUP BY 1, 2 ORDER BY 1, 2"
        return self._query(sql, self._values)

    def components(self) -> list[tuple[int, int, int]]:
        """Each graph, each stored component whose words have neighbours, and its size."""
        sql = f"SELECT min(graph), component, count(*) FROM {self._words} WHERE degree > 0 GROUP BY 2"
        return self._query(sql, self._values)

    def bridges(self) -> list[list[int]]:
        """The sets of stored components that anagram moves join."""
        sql = f"""SELECT array_agg({self._component}) FROM ladder._word WHERE {OF_LENGTH}
                  GROUP BY letters HAVING min({self._component}) < max({self._component})"""
        return [row[0] for row in self._query(sql, self._values)] if self._anagrams else []

    def hubs(
        self, least: Mapping[int, int], number: int, banned: frozenset[str]
    ) -> list[tuple[int, str, int]]:
        """Each graph's words of highest degree. Knowing the `least` that can count saves sorting them all."""
        sql = f"""SELECT graph, word, degree FROM (
                      SELECT *, row_number() OVER (PARTITION BY graph ORDER BY degree DESC, word) AS place
                      FROM {self._words}
                      WHERE degree >= (%(least)s::int[])[graph + 1] AND word <> ALL(%(banned)s::text[])
                  ) AS ranked WHERE place <= %(number)s ORDER BY graph, place"""
        floors = [least.get(graph, 1) for graph in range(max(least, default=0) + 1)]
        return self._query(sql, self._values | {"least": floors, "number": number, "banned": list(banned)})


def linked_words(snapshot: Snapshot, rules: Rules, length: int | None) -> list[tuple[str, int, str]]:
    """The words that may have neighbours, in order, with their rarity and their neighbours between spaces."""
    rules = rules.at_length(length)
    linked = "true" if rules.anagrams else f"{_stored_degree(rules)} > 0"
    sql = f"""SELECT word, rarity, {neighbours_sql(rules)} FROM ladder._word w
              WHERE {OF_LENGTH} AND {linked} ORDER BY word"""
    return snapshot.query(sql, {"length": length})


def _stored_degree(rules: Rules) -> str:
    sets = ["changes"] if rules.classic else ["changes", "adds", "drops"]
    return " + ".join(f"cardinality({name})" for name in sets)
