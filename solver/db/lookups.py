"""Finding words by their letters, for racks and patterns."""

from solver.db.neighbours import frequencies_of, words_with_keys
from solver.db.snapshot import Snapshot
from solver.games.patterns import RUN
from solver.games.racks import MAX_TILES, Rack
from solver.words import MASK

# A blank makes about a dozen probes of one. Walk for a few probes, or where reading every key costs more.
_PROBES_A_BLANK = 12
_FEW_PROBES = 1000
_KEYS_A_PROBE = 50

# The index of sorted letters is walked as a trie, so only beginnings that some key has are tried. The
# probes name no dictionary, which leaves the planner just that index however stale the statistics are.
_WALK = """
    WITH RECURSIVE walk (prefix, tiles, blanks) AS (
        SELECT ''::text COLLATE "C", %(tiles)s::text COLLATE "C", %(blanks)s::int
      UNION ALL
        SELECT prefix || letter, substr(tiles, place + 1), blanks - (place = 0)::int
        FROM walk,
             LATERAL (
                 -- With no blank left, try each tile.
                 SELECT DISTINCT tile AS letter FROM string_to_table(tiles, NULL) AS tile
                 WHERE blanks = 0 AND starts_with(
                     (SELECT letters FROM ladder._word WHERE letters >= prefix || tile ORDER BY 1 LIMIT 1),
                     prefix || tile)
               UNION ALL (
                 -- With one, skip from each letter that can follow to the next.
                 WITH RECURSIVE following (letter) AS (
                     SELECT ' '::text COLLATE "C" WHERE blanks > 0
                   UNION ALL
                     SELECT substr(next.letters, length(prefix) + 1, 1)
                     FROM following, LATERAL (
                         SELECT letters FROM ladder._word WHERE letters >= prefix || chr(ascii(letter) + 1)
                         ORDER BY 1 LIMIT 1) AS next
                     WHERE starts_with(next.letters, prefix))
                 SELECT letter FROM following WHERE letter <> ' ')
             ) AS onward,
             strpos(tiles, letter) AS place)
    SELECT string_agg(w.word, ' ')
    FROM walk, LATERAL (SELECT dictionary_id, word FROM ladder._word WHERE letters = prefix OFFSET 0) AS w
    WHERE w.dictionary_id = %(id)s AND length(prefix) >= %(shortest)s"""


def is_short_walk(snapshot: Snapshot, rack: Rack) -> bool:
    probes: int = rack.selections * _PROBES_A_BLANK**rack.blanks
    return probes <= max(_FEW_PROBES, snapshot.header.words // _KEYS_A_PROBE)


def words_from(snapshot: Snapshot, rack: Rack, shortest: int) -> list[str]:
    """The words of at least `shortest` letters that the rack can make."""
    return _words(snapshot, _WALK, {"tiles": rack.letters, "blanks": rack.blanks, "shortest": shortest})


def keys_by_length(snapshot: Snapshot) -> list[tuple[int, str]]:
    """For each length that a rack can reach, longest first: every word followed by its key, run together."""
    sql = """SELECT length(word), string_agg(word || letters, '') FROM ladder._word
             WHERE dictionary_id = %(id)s AND length(word) <= %(most)s GROUP BY 1 ORDER BY 1 DESC"""
    return snapshot.query(sql, {"most": MAX_TILES})


def words_matching(snapshot: Snapshot, pattern: str) -> list[str]:
    """The words that fit a parsed pattern, in no order."""
    if RUN not in pattern and MASK not in pattern:
        return list(frequencies_of([pattern], snapshot.query))
    if RUN not in pattern and pattern.count(MASK) == 1:
        return [word for _, word in words_with_keys([pattern], snapshot.query)]
    # LIKE serves a fixed beginning from the primary key, and never backtracks past its latest run.
    sql = "SELECT string_agg(word, ' ') FROM ladder._word WHERE dictionary_id = %(id)s AND word LIKE %(like)s"
    return _words(snapshot, sql, {"like": pattern.replace(RUN, "%")})


def _words(snapshot: Snapshot, sql: str, values: dict[str, object]) -> list[str]:
    text: str | None = snapshot.query(sql, values)[0][0]
    return text.split() if text else []
