-- A word's letters. This mirrors solver/alphabets.py and solver/sounds.py, and the anagram key of solver/words.py.
-- The views call these with their reader's rights, so none reads a table, and anyone may execute them.

-- These three are plain SQL with no settings of their own, so that the planner inlines them.
CREATE OR REPLACE FUNCTION ladder._segments(word text, segments text) RETURNS text[]
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE segments WHEN '' THEN string_to_array(word, NULL) ELSE string_to_array(segments, ' ') END;

COMMENT ON FUNCTION ladder._segments IS 'Private. The letters of a stored word, from these two of its columns.';


CREATE OR REPLACE FUNCTION ladder._length(word text, segments text) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE segments WHEN '' THEN length(word) ELSE cardinality(string_to_array(segments, ' ')) END;

COMMENT ON FUNCTION ladder._length IS 'Private. How many letters a stored word has.';


CREATE OR REPLACE FUNCTION ladder._may_cluster(word text) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN word ~ E'[^\u0001-\u02FF\u0370-\u0482]';

COMMENT ON FUNCTION ladder._may_cluster IS 'Private. Latin, Greek and Cyrillic characters join none beside them.';


CREATE OR REPLACE FUNCTION ladder._cut(word text, alphabet text, pattern text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 200
SET search_path = pg_catalog, pg_temp
AS $$
DECLARE
    -- The parts of Korean syllables, and each as it is written alone.
    parts CONSTANT text := E'\u1100\u1101\u1102\u1103\u1104\u1105\u1106\u1107\u1108\u1109\u110A\u110B\u110C\u110D'
        '\u110E\u110F\u1110\u1111\u1112\u1161\u1162\u1163\u1164\u1165\u1166\u1167\u1168\u1169\u116A\u116B\u116C\u116D'
        '\u116E\u116F\u1170\u1171\u1172\u1173\u1174\u1175\u11A8\u11A9\u11AA\u11AB\u11AC\u11AD\u11AE\u11AF\u11B0\u11B1'
        '\u11B2\u11B3\u11B4\u11B5\u11B6\u11B7\u11B8\u11B9\u11BA\u11BB\u11BC\u11BD\u11BE\u11BF\u11C0\u11C1\u11C2';
    jamo CONSTANT text := 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'
        'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
BEGIN
    -- The whole pattern is slow to compile and to run, and most words need none of it, or only its digraphs.
    IF alphabet = 'characters' OR alphabet = 'clusters' AND NOT ladder._may_cluster(word) THEN
        RETURN string_to_array(word, NULL);
    ELSIF alphabet = 'jamo' THEN
        word := normalize(translate(normalize(word, NFD), parts, jamo), NFC);
    ELSIF NOT ladder._may_cluster(word) THEN
        pattern := replace(alphabet, ',', '|') || '|.';  -- of which PostgreSQL takes the longest
    END IF;
    RETURN ARRAY(SELECT letter[1] FROM regexp_matches(word, pattern, 'g') AS letter);
END $$;

COMMENT ON FUNCTION ladder._cut IS 'Private. The letters of any word, by a dictionary''s alphabet and letter_pattern.';


CREATE OR REPLACE FUNCTION ladder._wildcards(word text, segments text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 20
SET search_path = pg_catalog, pg_temp
AS $$
DECLARE
    wildcards text[];
    letters text[];
BEGIN
    IF segments = '' THEN
        FOR place IN 1 .. length(word) LOOP
            wildcards[place] := overlay(word PLACING '_' FROM place);
        END LOOP;
    ELSE
        letters := string_to_array(segments, ' ');
        FOR place IN 1 .. cardinality(letters) LOOP
            wildcards[place] := array_to_string(letters[:place - 1] || '{_}' || letters[place + 1:], '');
        END LOOP;
    END IF;
    RETURN wildcards;
END $$;

COMMENT ON FUNCTION ladder._wildcards IS 'Private. A stored word''s masked keys.';


CREATE OR REPLACE FUNCTION ladder._masked(before text[], after text[], alphabet text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN CASE
    -- With dots between, since t and ʃ are not tʃ. In DISC the mask's own character is a sound.
    WHEN alphabet IN ('sounds', 'graphemes') THEN
        array_to_string(array_replace(before, '_', '(_)') || '{_}' || array_replace(after, '_', '(_)'), '.')
    ELSE array_to_string(before || '{_}' || after, '') END;

COMMENT ON FUNCTION ladder._masked IS 'Private. The key that has the mask between these segments.';


CREATE OR REPLACE FUNCTION ladder._sound_wildcards(sounds text[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 20
SET search_path = pg_catalog, pg_temp
AS $$
DECLARE
    wildcards text[];
BEGIN
    FOR place IN 1 .. cardinality(sounds) LOOP
        wildcards[place] := ladder._masked(sounds[:place - 1], sounds[place + 1:], 'sounds');
    END LOOP;
    RETURN wildcards;
END $$;

COMMENT ON FUNCTION ladder._sound_wildcards IS 'Private. A pronunciation''s masked keys.';


CREATE OR REPLACE FUNCTION ladder._letters(word text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
AS $$
BEGIN
    RETURN (SELECT string_agg(CASE length(letter) WHEN 1 THEN letter ELSE '(' || letter || ')' END,
                              '' ORDER BY letter COLLATE "C")
            FROM unnest(word) AS letter);
END $$;

COMMENT ON FUNCTION ladder._letters IS 'Private. The letters in code point order: the anagram key.';


CREATE OR REPLACE FUNCTION ladder._move(word text[], other text[], classic boolean, anagrams boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
AS $$
DECLARE
    growth integer := cardinality(other) - cardinality(word);
    place integer := 1;
BEGIN
    IF word = other OR abs(growth) > 1 OR (classic AND growth <> 0) THEN
        RETURN NULL;
    END IF;
    WHILE word[place] = other[place] LOOP
        place := place + 1;
    END LOOP;
    -- They are alike before this place, so one letter separates them if they are alike after it too.
    IF word[place + (growth <= 0)::integer:] = other[place + (growth >= 0)::integer:] THEN
        RETURN CASE growth WHEN 0 THEN 'change' WHEN 1 THEN 'add' ELSE 'drop' END;
    ELSIF anagrams AND ladder._letters(word) = ladder._letters(other) THEN
        RETURN 'anagram';
    END IF;
    RETURN NULL;
END $$;

COMMENT ON FUNCTION ladder._move IS 'Private. The move that turns one word''s letters into the other''s, or null.';


GRANT EXECUTE ON FUNCTION
    ladder._segments, ladder._length, ladder._may_cluster, ladder._cut, ladder._wildcards, ladder._masked,
    ladder._sound_wildcards, ladder._letters, ladder._move
TO PUBLIC;
