-- The view of the edges, which now reads stored positions, and a function that must name its columns to do without.

CREATE OR REPLACE VIEW ladder.edges AS
SELECT d.name AS dictionary, w.word, near.*
FROM ladder._dictionary d
JOIN ladder._word w ON w.dictionary_id = d.id AND cardinality(w.positions) > 0
-- A part for each move, so that a filter on the move skips the others. In a select list the two unnests run in
-- step, and unlike those in FROM they fill no store for each word.
CROSS JOIN LATERAL (
    SELECT neighbour, 'change' AS move, position::integer,
           substr(w.word, position, 1) AS old_letter, substr(neighbour, position, 1) AS new_letter
    FROM (SELECT unnest(w.changes) COLLATE "C" AS neighbour,
                 unnest(w.positions[:cardinality(w.changes)]) AS position
          WHERE cardinality(w.changes) > 0) AS changes
    UNION ALL
    SELECT neighbour, 'add', position::integer, NULL, substr(neighbour, position, 1)
    FROM (SELECT unnest(w.adds) COLLATE "C" AS neighbour,
                 unnest(w.positions[cardinality(w.changes) + 1:cardinality(w.changes) + cardinality(w.adds)]) AS position
          WHERE cardinality(w.adds) > 0) AS adds
    UNION ALL
    SELECT neighbour, 'drop', position::integer, substr(w.word, position, 1), NULL
    FROM (SELECT unnest(w.drops) COLLATE "C" AS neighbour,
                 unnest(w.positions[cardinality(w.changes) + cardinality(w.adds) + 1:]) AS position
          WHERE cardinality(w.drops) > 0) AS drops
) AS near;


CREATE OR REPLACE FUNCTION ladder._node(dictionary_id integer, word text, classic boolean, anagrams boolean)
RETURNS TABLE (rarity bigint, component bigint, neighbours text[])
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT w.rarity,
           CASE WHEN classic THEN w.classic_component ELSE w.component END,
           CASE WHEN classic THEN w.changes ELSE w.changes || w.adds || w.drops END
           || CASE WHEN anagrams THEN ARRAY(
                  SELECT a.word
                  FROM (SELECT a.dictionary_id, a.word FROM ladder._word a WHERE a.letters = w.letters OFFSET 0) a
                  -- An anagram is never a change too, so no neighbour comes twice.
                  WHERE a.dictionary_id = w.dictionary_id AND a.word <> w.word
              ) END
    FROM (SELECT dictionary_id, word, letters, rarity, component, classic_component, changes, adds, drops
          FROM ladder._word w
          WHERE w.dictionary_id = _node.dictionary_id AND w.word = _node.word OFFSET 0) w;
END;
