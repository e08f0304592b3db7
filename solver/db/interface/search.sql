-- Bidirectional breadth-first search, as in solver/search/shortest.py, and the choice of the best ladder.
-- It runs between the neighbours of the two ends, so an end outside the dictionary needs no special care.

CREATE OR REPLACE FUNCTION ladder._meet(
    dictionary_id integer, start text, goal text, classic boolean, anagrams boolean,
    OUT steps integer, OUT from_start text[], OUT from_goal text[], OUT middle text
)
LANGUAGE plpgsql STABLE PARALLEL SAFE
AS $$
DECLARE
    -- The depth of each side. Its array has the words at each distance from its end, from 1.
    s integer := 1;
    g integer := 1;
    grown record;
    start_letters text[] := ladder._segments_of(dictionary_id, start);
    goal_letters text[] := ladder._segments_of(dictionary_id, goal);
BEGIN
    IF start = goal OR ladder._move(start_letters, goal_letters, classic, anagrams) IS NOT NULL THEN
        steps := (start <> goal)::integer;
        RETURN;
    ELSIF classic AND cardinality(start_letters) <> cardinality(goal_letters) THEN
        RETURN;
    ELSIF start_letters = goal_letters THEN
        IF EXISTS (SELECT FROM ladder._dictionary WHERE id = dictionary_id AND alphabet IN ('sounds', 'graphemes')) THEN
            RETURN;  -- homophones have no ladder
        END IF;
    END IF;
    from_start := ARRAY[ladder._around(dictionary_id, start, classic, anagrams)];
    from_goal := ARRAY[ladder._around(dictionary_id, goal, classic, anagrams)];

    -- The stored components take no account of anagram moves.
    IF anagrams IS NOT TRUE AND NOT EXISTS (
        SELECT component
        FROM string_to_table(from_start[1], ' ') AS word, ladder._node(dictionary_id, word, classic, false)
        INTERSECT
        SELECT component
        FROM string_to_table(from_goal[1], ' ') AS word, ladder._node(dictionary_id, word, classic, false)
    ) THEN
        RETURN;
    END IF;

    middle := array_to_string(ARRAY(
        SELECT string_to_table(from_start[1], ' ') INTERSECT SELECT string_to_table(from_goal[1], ' ')
    ), ' ');
    WHILE middle = '' LOOP
        IF from_start[s] = '' OR from_goal[g] = '' THEN
            RETURN;
        ELSIF octet_length(from_start[s]) <= octet_length(from_goal[g]) THEN
            grown := ladder._beyond(dictionary_id, from_start[s], from_start[s - 1], from_goal[g], classic, anagrams);
            s := s + 1;
            from_start[s] := grown.words;
        ELSE
            grown := ladder._beyond(dictionary_id, from_goal[g], from_goal[g - 1], from_start[s], classic, anagrams);
            g := g + 1;
            from_goal[g] := grown.words;
        END IF;
        middle := CASE WHEN grown.met THEN grown.words ELSE '' END;
    END LOOP;
    steps := s + g;
END $$;

COMMENT ON FUNCTION ladder._meet IS
    'Private. Grows levels from both ends, the smaller first, until they meet. Steps is null if they never do.';


CREATE OR REPLACE FUNCTION ladder._best(
    dictionary_id integer, from_start text[], from_goal text[], middle text, classic boolean, anagrams boolean
) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE
AS $$
DECLARE
    -- For each step from the start, words that include all those which a shortest ladder has there.
    rungs text[] := trim_array(from_start, 1) || middle;
    -- For each word of one rung, the best way on to the goal, and its cost without that word.
    ways text[];
    costs numeric[];
BEGIN
    FOR depth IN REVERSE cardinality(from_goal) - 1 .. 1 LOOP
        rungs := rungs || array_to_string(ARRAY(
            SELECT unnest(neighbours)
            FROM string_to_table(rungs[cardinality(rungs)], ' ') AS word,
                 ladder._node(dictionary_id, word, classic, anagrams)
            INTERSECT SELECT string_to_table(from_goal[depth], ' ')
        ), ' ');
    END LOOP;

    ways := string_to_array(rungs[cardinality(rungs)], ' ');
    costs := array_fill(0, ARRAY[cardinality(ways)]);
    FOR step IN REVERSE cardinality(rungs) - 1 .. 1 LOOP
        SELECT array_agg(way), array_agg(cost) INTO ways, costs
        FROM (
            SELECT DISTINCT ON (word) word || ' ' || onward.way AS way, onward.cost + rarity AS cost
            FROM unnest(ways, costs) AS onward (way, cost),
                 ladder._node(dictionary_id, split_part(onward.way, ' ', 1), classic, anagrams),
                 unnest(neighbours) AS word
            WHERE word IN (SELECT string_to_table(rungs[step], ' '))
            -- A space sorts before every letter, so ways compare word by word.
            ORDER BY word, onward.cost + rarity, onward.way COLLATE "C"
        ) AS best;
    END LOOP;

    RETURN (SELECT way
            FROM unnest(ways, costs) AS onward (way, cost),
                 ladder._node(dictionary_id, split_part(way, ' ', 1), classic, anagrams)
            ORDER BY cost + rarity, way COLLATE "C" LIMIT 1);
END $$;

COMMENT ON FUNCTION ladder._best IS
    'Private. The words between the ends of the shortest ladder of least rarity; of several, the first in order.';
