-- The public functions. Their settings also hold for the private workers that they call:
--   search_path      no object of the caller's can stand in for a built-in one;
--   plan_cache_mode  a session plans each query once, which would otherwise cost more than running it;
--   enable_seqscan   a plan that was cached while a table was small still suits it when it is large;
--   jit              no query here runs long enough to repay compiling it.
-- Their words are declared COLLATE "C", which the workers inherit in place of the caller's collation.

CREATE OR REPLACE FUNCTION ladder.solve(
    start text, goal text, dictionary text DEFAULT NULL, classic boolean DEFAULT false, anagrams boolean DEFAULT false
) RETURNS TABLE (step integer, word text)
LANGUAGE plpgsql STABLE PARALLEL SAFE COST 10000 ROWS 10
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
AS $$
DECLARE
    id integer := ladder._dictionary_id(dictionary);
    first text COLLATE "C" := ladder._required_word(id, start);
    last text COLLATE "C" := ladder._required_word(id, goal);
    met record := ladder._meet(id, first, last, classic, anagrams);
    inner_words text COLLATE "C";
BEGIN
    IF met.steps > 1 THEN
        inner_words := ladder._best(id, met.from_start, met.from_goal, met.middle COLLATE "C", classic, anagrams);
    END IF;
    RETURN QUERY
    SELECT number::integer - 1, replace(rung, '.', ' ')
    FROM string_to_table(concat_ws(' ', first, inner_words, nullif(last, first)), ' ')
         WITH ORDINALITY AS rungs (rung, number)
    WHERE met.steps IS NOT NULL;
END $$;

COMMENT ON FUNCTION ladder.solve IS
    'A shortest ladder, a row for each word from step 0; no rows if there is none. Of several, the most familiar.';


CREATE OR REPLACE FUNCTION ladder.distance(
    start text, goal text, dictionary text DEFAULT NULL, classic boolean DEFAULT false, anagrams boolean DEFAULT false
) RETURNS integer
LANGUAGE plpgsql STABLE PARALLEL SAFE COST 10000
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
AS $$
DECLARE
    id integer := ladder._dictionary_id(dictionary);
    first text COLLATE "C" := ladder._required_word(id, start);
    last text COLLATE "C" := ladder._required_word(id, goal);
BEGIN
    RETURN (ladder._meet(id, first, last, classic, anagrams)).steps;
END $$;

COMMENT ON FUNCTION ladder.distance IS 'The steps of a shortest ladder, or null if there is none.';


CREATE OR REPLACE FUNCTION ladder.neighbours(
    start text, dictionary text DEFAULT NULL, classic boolean DEFAULT false, anagrams boolean DEFAULT false
) RETURNS TABLE (word text, move text)
LANGUAGE plpgsql STABLE PARALLEL SAFE COST 1000 ROWS 10
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
AS $$
DECLARE
    own_id integer := ladder._dictionary_id(dictionary);
    centre text COLLATE "C" := ladder._required_word(own_id, start);
    cut text[] COLLATE "C" := ladder._segments_of(own_id, centre);
BEGIN
    RETURN QUERY
    SELECT near, kind
    FROM string_to_table(ladder._around(own_id, centre, classic, anagrams), ' ') AS near,
         LATERAL (SELECT w.segments FROM ladder._word w WHERE w.dictionary_id = own_id AND w.word = near OFFSET 0) w,
         ladder._move(cut, ladder._segments(near, w.segments), classic, anagrams) AS kind
    ORDER BY array_position('{change,add,drop,anagram}', kind), near;
END $$;

COMMENT ON FUNCTION ladder.neighbours IS
    'The words one move from a word, which need not be in the dictionary: changes, adds, drops, then anagrams.';


CREATE OR REPLACE FUNCTION ladder.within(
    start text, max_steps integer,
    dictionary text DEFAULT NULL, classic boolean DEFAULT false, anagrams boolean DEFAULT false
) RETURNS TABLE (word text, steps integer)
LANGUAGE plpgsql STABLE PARALLEL SAFE COST 10000 ROWS 200
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
AS $$
DECLARE
    id integer := ladder._dictionary_id(dictionary);
    levels text[] COLLATE "C" := '{}';
BEGIN
    IF max_steps < 0 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'max_steps cannot be negative.', HINT = 'Give 0 or more.';
    END IF;
    levels[0] := ladder._required_word(id, start);
    steps := 0;
    WHILE steps <= max_steps AND levels[steps] <> '' LOOP
        RETURN QUERY
        SELECT replace(near, '.', ' '), steps FROM string_to_table(levels[steps], ' ') AS near ORDER BY near;
        levels[steps + 1] := CASE steps
            WHEN max_steps THEN ''
            WHEN 0 THEN ladder._around(id, levels[0], classic, anagrams)
            ELSE (ladder._beyond(id, levels[steps], levels[steps - 1], '', classic, anagrams)).words
        END;
        steps := steps + 1;
    END LOOP;
END $$;

COMMENT ON FUNCTION ladder.within IS
    'The words at most max_steps from a word, nearest first. The word itself is at 0 steps.';


CREATE OR REPLACE FUNCTION ladder.normalise(entry text, dictionary text DEFAULT NULL) RETURNS text
LANGUAGE plpgsql STABLE PARALLEL SAFE COST 500
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off
AS $$
DECLARE
    spelled record := ladder._spelled(ladder._dictionary_id(dictionary), entry COLLATE "C");
BEGIN
    RETURN CASE WHEN spelled.problem IS NULL THEN spelled.word END;
END $$;

COMMENT ON FUNCTION ladder.normalise IS
    'The text as the dictionary spells it (trimmed, lower-cased, in NFC, folded), or null if it is not a word.';
