-- From a caller's arguments to a dictionary and its words. This mirrors Spelling in solver/words.py.

CREATE OR REPLACE FUNCTION ladder._dictionary_id(wanted text) RETURNS integer
LANGUAGE plpgsql STABLE PARALLEL SAFE
AS $$
DECLARE
    -- Their alphabetical order is also the order of preference.
    names text[] COLLATE "C" := CASE WHEN wanted IS NULL THEN '{default,english}' ELSE ARRAY[wanted] END;
    found_id integer := (SELECT id FROM ladder._dictionary WHERE name = ANY(names) ORDER BY name LIMIT 1);
BEGIN
    IF wanted IS NULL THEN
        found_id := coalesce((SELECT id FROM ladder._dictionary WHERE chosen ORDER BY name LIMIT 1), found_id);
    END IF;
    IF found_id IS NULL THEN
        RAISE undefined_object USING
            MESSAGE = format('There is no dictionary named %s.',
                             (SELECT string_agg(quote_literal(name), ' or ') FROM unnest(names) AS name)),
            HINT = coalesce(
                (SELECT 'Choose one with dictionary => NAME: ' || string_agg(quote_literal(name), ', ') || '.'
                 FROM (SELECT name FROM ladder._dictionary ORDER BY name LIMIT 20) AS first_few),
                'Make one with `ladder ingest FILE` or `ladder dict install english`.');
    END IF;
    RETURN found_id;
END $$;

COMMENT ON FUNCTION ladder._dictionary_id IS 'Private. The named dictionary, or for null a reader''s default.';


CREATE OR REPLACE FUNCTION ladder._mapped(entry text, stored_map jsonb) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
AS $$
DECLARE
    -- A stored map is compressed. This unpacks it once, instead of once for each letter.
    map jsonb := stored_map || '{}';
BEGIN
    RETURN (SELECT normalize(coalesce(string_agg(coalesce(map ->> letter, letter), '' ORDER BY place), ''), NFC)
            FROM string_to_table(entry, NULL) WITH ORDINALITY AS letters (letter, place));
END $$;

COMMENT ON FUNCTION ladder._mapped IS 'Private. The text with each letter replaced as the map says, in NFC.';


CREATE OR REPLACE FUNCTION ladder._with_final_sigma(entry text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
AS $$
DECLARE
    -- Unicode's "cased" and "case-ignorable" letters, as far as Latin, Greek and Cyrillic have them.
    cased CONSTANT text := E'[A-Za-z\u00AA-\u01BA\u01BC-\u01BF\u01C4-\u0293\u0295-\u02AF\u0370-\u0373\u0376\u0377'
                            '\u037B-\u0481\u048A-\u052F\u1E00-\u1FFF]';
    marks CONSTANT text := E'[\u02B0-\u036F\u0374\u037A\u0483-\u0489\u1AB0-\u1AFF\u1DC0-\u1DFF]*';
BEGIN
    RETURN regexp_replace(entry, format('(?<=%1$s%2$s)Σ(?!%2$s%1$s)', cased, marks), 'ς', 'g');
END $$;

COMMENT ON FUNCTION ladder._with_final_sigma IS
    'Private. A capital sigma that ends a word becomes ς, which no map of single letters can say.';


CREATE OR REPLACE FUNCTION ladder._spelled(dictionary_id integer, entry text, OUT word text, OUT problem text)
LANGUAGE plpgsql STABLE PARALLEL SAFE
AS $$
DECLARE
    -- What Python's str.strip removes.
    spaces CONSTANT text := E' \t\n\x0B\f\r\x1C\x1D\x1E\x1F\u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004'
                             '\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000';
    plain boolean;
    lower_case jsonb;
    folds jsonb;
    code_points int4multirange;
BEGIN
    SELECT d.language = '' AND d.fold = '', d.lower_case, d.folds, d.code_points
    INTO plain, lower_case, folds, code_points
    FROM ladder._dictionary d WHERE d.id = dictionary_id;

    -- The usual case needs none of the maps, which are unpacked only when they are used.
    IF plain AND entry ~ '^[A-Za-z]+$' THEN
        word := lower(entry);
    ELSE
        word := normalize(btrim(entry, spaces), NFC);
        word := ladder._mapped(ladder._mapped(ladder._with_final_sigma(word), lower_case), folds);
        problem := (SELECT format('%L is not a letter', letter)
                    FROM string_to_table(left(word, 64), NULL) AS letter
                    WHERE NOT code_points @> ascii(letter) LIMIT 1);
    END IF;
    IF length(word) NOT BETWEEN 1 AND 64 THEN
        problem := 'a word has 1 to 64 letters';
    END IF;
END $$;

COMMENT ON FUNCTION ladder._spelled IS
    'Private. The text as the dictionary spells it, and why that is not a word, if it is not. Call it in "C".';


CREATE OR REPLACE FUNCTION ladder._required_word(dictionary_id integer, entry text) RETURNS text
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE
AS $$
DECLARE
    spelled record := ladder._spelled(dictionary_id, entry COLLATE "C");
BEGIN
    IF spelled.problem IS NOT NULL THEN
        IF btrim(entry) ~ '^/.*[^\s.].*/$'
           AND EXISTS (SELECT FROM ladder._dictionary WHERE id = dictionary_id AND alphabet IN ('sounds', 'graphemes')) THEN
            -- With dots between its sounds, since spaces part the words of a search.
            RETURN '/' || btrim(regexp_replace(substr(left(btrim(entry), -1), 2), '[\s.]+', '.', 'g'), '.') || '/';
        END IF;
        RAISE invalid_parameter_value USING
            MESSAGE = format('%L is not a word: %s.',
                             CASE WHEN length(entry) > 70 THEN left(entry, 67) || '...' ELSE entry END,
                             spelled.problem),
            HINT = 'To pass over such text, wrap it in ladder.normalise(), which gives null for it.';
    END IF;
    RETURN spelled.word;
END $$;

COMMENT ON FUNCTION ladder._required_word IS 'Private. The word or pronunciation that the text is, or else an error.';


CREATE OR REPLACE FUNCTION ladder._segments_of(dictionary_id integer, word text) RETURNS text[]
LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE
AS $$
DECLARE
    cut text[] := (SELECT ladder._cut(word, alphabet, letter_pattern) FROM ladder._dictionary
                   WHERE id = dictionary_id AND alphabet NOT IN ('sounds', 'graphemes'));
    sound text;
BEGIN
    IF cut IS NOT NULL THEN
        RETURN cut;
    ELSIF word NOT LIKE '/%' THEN
        cut := (SELECT string_to_array(w.segments, ' ') FROM ladder._word w
                WHERE w.dictionary_id = _segments_of.dictionary_id AND w.word = _segments_of.word);
        IF cut IS NULL THEN
            RAISE invalid_parameter_value USING MESSAGE = format('%L has no known pronunciation.', word),
                HINT = 'Give its sounds between slashes, with spaces between them.';
        END IF;
        RETURN cut;
    END IF;
    cut := string_to_array(substr(left(word, -1), 2), '.');
    IF cardinality(cut) > 64 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'A pronunciation has at most 64 sounds.';
    END IF;
    FOREACH sound IN ARRAY cut LOOP
        IF NOT EXISTS (SELECT FROM ladder._word w WHERE w.dictionary_id = _segments_of.dictionary_id
                                                    AND sound = ANY (string_to_array(w.segments, ' '))) THEN
            RAISE invalid_parameter_value USING MESSAGE = format('No word has the sound %L.', left(sound, 70)),
                HINT = 'Write the sounds as ladder.words.segments has them, with spaces between.';
        END IF;
    END LOOP;
    RETURN cut;
END $$;

COMMENT ON FUNCTION ladder._segments_of IS 'Private. The letters or sounds of what _required_word gave, or an error.';

-- So that roles which were granted the earlier functions can still call them. It reads with their own rights.
GRANT EXECUTE ON FUNCTION ladder._segments_of TO PUBLIC;
