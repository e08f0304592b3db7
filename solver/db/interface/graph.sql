-- The stored words as a graph. A set of words is one text with spaces between, since an array cannot hold
-- arrays of different sizes. A subquery with OFFSET 0 is planned alone, so each word is one index probe
-- however stale the statistics are.

-- Plain SQL with no settings of its own, so that the planner inlines it.
CREATE OR REPLACE FUNCTION ladder._node(dictionary_id integer, word text, classic boolean, anagrams boolean)
RETURNS TABLE (rarity bigint, component bigint, neighbours text[])
LANGUAGE sql STABLE PARALLEL SAFE
BEGIN ATOMIC
    SELECT w.rarity,
           CASE WHEN classic THEN w.classic_component ELSE w.component END,
           CASE WHEN classic THEN w.changes ELSE w.changes || w.adds || w.drops END
           || CASE WHEN anagrams THEN ARRAY(
                  SELECT a.word
                  FROM (SELECT a.dictionary_id, a.word, a.segments FROM ladder._word a
                        WHERE a.letters = w.letters OFFSET 0) a
                  -- An anagram is never a change too, so no neighbour comes twice.
                  WHERE a.dictionary_id = w.dictionary_id AND a.word <> w.word
                    -- A word with the very same letters is none.
                    AND (w.segments = '' OR a.segments <> w.segments)
              ) END
    FROM (SELECT dictionary_id, word, segments, letters, rarity, component, classic_component, changes, adds, drops
          FROM ladder._word w
          WHERE w.dictionary_id = _node.dictionary_id AND w.word = _node.word OFFSET 0) w;
END;

COMMENT ON FUNCTION ladder._node IS 'Private. What a search needs of a word; no row if the dictionary lacks it.';


CREATE OR REPLACE FUNCTION ladder._around(dictionary_id integer, centre text, classic boolean, anagrams boolean)
RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE
AS $$
DECLARE
    near text[] := (SELECT neighbours FROM ladder._node(dictionary_id, centre, classic, anagrams));
    cut text[];
    own_alphabet text;
BEGIN
    -- A word outside the dictionary has no stored neighbours. Keys and sorted letters find the words to try.
    IF near IS NULL THEN
        cut := ladder._segments_of(dictionary_id, centre);
        own_alphabet := (SELECT alphabet FROM ladder._dictionary WHERE id = dictionary_id);
        near := ARRAY(
            SELECT w.word
            FROM (
                -- The mask covers a letter for a change, and stands between two for an add.
                SELECT k.word
                FROM generate_series(1, cardinality(cut) + 1) AS place, (VALUES (1), (0)) AS mask (covered),
                     ladder._masked(cut[:place - 1], cut[place + covered:], own_alphabet) AS sought,
                     LATERAL (SELECT k.word FROM ladder._key k
                              WHERE k.dictionary_id = _around.dictionary_id AND k.wildcard = sought OFFSET 0) k
                UNION
                -- Without the letter at a place they are a drop's. The place past the end leaves an anagram's.
                SELECT a.word
                FROM generate_series(1, cardinality(cut) + 1) AS place,
                     ladder._letters(cut[:place - 1] || cut[place + 1:]) AS sought,
                     LATERAL (SELECT a.dictionary_id, a.word FROM ladder._word a WHERE a.letters = sought OFFSET 0) a
                WHERE a.dictionary_id = _around.dictionary_id
            ) AS tried,
            LATERAL (SELECT w.word, w.segments FROM ladder._word w
                     WHERE w.dictionary_id = _around.dictionary_id AND w.word = tried.word OFFSET 0) w
            WHERE ladder._move(cut, ladder._segments(w.word, w.segments), classic, anagrams) IS NOT NULL
        );
    END IF;
    RETURN array_to_string(near, ' ');
END $$;

COMMENT ON FUNCTION ladder._around IS 'Private. The stored words one move from any word.';


CREATE OR REPLACE FUNCTION ladder._beyond(
    dictionary_id integer, level text, previous text, sought text, classic boolean, anagrams boolean,
    OUT met boolean, OUT words text
)
LANGUAGE plpgsql STABLE PARALLEL SAFE
AS $$
DECLARE
    reached text[] COLLATE "C" := ARRAY(
        SELECT unnest(neighbours)
        FROM string_to_table(level, ' ') AS word, ladder._node(dictionary_id, word, classic, anagrams)
    );
BEGIN
    -- A search's last level is its largest, so this comes before the work of sorting out what is new.
    words := array_to_string(ARRAY(
        SELECT DISTINCT word FROM (SELECT unnest(reached)) AS near (word)
        -- IS TRUE keeps this a lookup in a hash of the sought words; a join would hash all that were reached.
        WHERE (word IN (SELECT string_to_table(sought, ' '))) IS TRUE
    ), ' ');
    met := words <> '';
    IF NOT met THEN
        words := array_to_string(ARRAY(
            -- Moves are reversible, so a neighbour that is not new lies in one of the last two levels.
            SELECT unnest(reached) EXCEPT SELECT string_to_table(concat_ws(' ', level, previous), ' ')
        ), ' ');
    END IF;
END $$;

COMMENT ON FUNCTION ladder._beyond IS
    'Private. The next level of a breadth-first search, given the last two; or only its sought words, if it has any.';
