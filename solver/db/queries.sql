-- Every query that the client reads with. Code runs one by its name: snapshot.query("letter_counts").
--
-- %(id)s is the dictionary's id, and is always supplied. {name} stands for the text of an earlier entry.
-- Each query is planned with its values, so a CASE on %(classic)s or %(anagrams)s costs nothing for each row.
--
-- Two habits recur. Lists of words travel as one text with spaces between, which is quicker than an array.
-- And a LATERAL subquery with OFFSET 0 is planned alone, so it is one index probe however stale the statistics.


-- ==== Parts of queries, about a row `w` of ladder._word ====

-- name: length
ladder._length(w.word, w.segments)

-- name: of_length
-- The dictionary's words of one length, or all of them if that is NULL.
w.dictionary_id = %(id)s AND (%(length)s::int IS NULL OR {length} = %(length)s)

-- name: component
CASE WHEN %(classic)s THEN w.classic_component ELSE w.component END

-- name: stored_degree
-- Anagrams are not stored as neighbours, so they are not counted here.
cardinality(w.changes) + CASE WHEN %(classic)s THEN 0 ELSE cardinality(w.adds) + cardinality(w.drops) END

-- name: stored_neighbours
CASE WHEN %(classic)s THEN w.changes ELSE w.changes || w.adds || w.drops END

-- name: neighbours
array_to_string({stored_neighbours} || CASE WHEN %(anagrams)s THEN ARRAY(
    SELECT a.word FROM (SELECT dictionary_id, word, segments FROM ladder._word WHERE letters = w.letters OFFSET 0) AS a
    WHERE a.dictionary_id = %(id)s AND a.word <> w.word AND (w.segments = '' OR a.segments <> w.segments)) END, ' ')


-- ==== The catalogue ====

-- name: has_schema
SELECT to_regclass('ladder.alembic_version') IS NOT NULL;

-- name: schema_revision
SELECT version_num FROM ladder.alembic_version;

-- name: readers_default
-- The chosen dictionary, or else "default" and then "english", which is their alphabetical order.
chosen OR name IN ('default', 'english');

-- name: current_revision
SELECT id, name, stamp::text, words, revision, updated_at, language, fold, alphabet, letter_pattern
FROM ladder._dictionary
WHERE (name = %(name)s OR %(name)s::text IS NULL AND ({readers_default})) AND %(schema)s IN ({schema_revision})
ORDER BY chosen DESC, name LIMIT 1;

-- name: lock_dictionary
-- Writers queue here. It takes no default: if a wait changed that, PostgreSQL would lock the runner-up instead.
SELECT id, revision, words, next_component, language, fold, alphabet, letter_pattern
FROM ladder._dictionary WHERE name = %(name)s FOR UPDATE;

-- name: current_stamp
-- Is the cache still current? Every question asks this, so a reader with a name is spared the sort below.
SELECT stamp::text FROM ladder._dictionary WHERE name = %(name)s;

-- name: current_stamp_of_default
SELECT stamp::text FROM ladder._dictionary WHERE {readers_default} ORDER BY chosen DESC, name LIMIT 1;

-- name: dictionary_names
SELECT name FROM ladder._dictionary ORDER BY name;

-- name: dropped
-- Each name, and whether its dictionary can be brought back.
SELECT name, dictionary_id IS NOT NULL AND dropped_at > now() - %(kept)s FROM ladder._dropped;

-- name: default_dropped_since
-- One that readers got in place of this dictionary, until it was dropped after this one's latest write.
SELECT gone.name FROM (SELECT * FROM ladder._dropped WHERE {readers_default}) AS gone, ladder._dictionary d
WHERE d.id = %(id)s AND NOT d.chosen AND (gone.chosen OR gone.name < d.name)
  AND gone.dictionary_id IS NOT NULL AND gone.dropped_at > d.updated_at;

-- name: default_for_ingest
-- What readers get, whether that was chosen, and whether anything is stored.
SELECT (SELECT name FROM ladder._dictionary WHERE {readers_default} ORDER BY chosen DESC, name LIMIT 1),
       coalesce(bool_or(chosen), false), count(*) > 0
FROM ladder._dictionary;

-- name: dictionaries
-- One dictionary, or all of them if the id is NULL.
SELECT name, words, revision, updated_at, language, fold, alphabet,
       (SELECT json_agg(json_build_array(s.name, s.sha256, s.words, s.revision, s.kind, s.language) ORDER BY s.id)
        FROM ladder._source s WHERE s.dictionary_id = d.id)
FROM ladder._dictionary d WHERE %(id)s::int IS NULL OR id = %(id)s ORDER BY name;


-- ==== History ====

-- name: history
SELECT revision, made_at, made_by, added, removed, reweighted, words, action, repronounced FROM ladder._revision
WHERE dictionary_id = %(id)s AND revision <= %(newest)s ORDER BY revision DESC LIMIT %(limit)s;

-- name: session_user
SELECT session_user::text;

-- name: first_recent_revision
SELECT min(revision) FROM ladder._revision WHERE dictionary_id = %(id)s AND made_at > now() - %(kept)s;

-- name: kept_revisions
SELECT min(revision), max(revision) FROM ladder._revision WHERE dictionary_id = %(id)s;

-- name: changed_words
-- All that have changed since a revision. There is no row if they are too many, or if that revision is not in
-- the history. Its time is compared too, since its number comes round again after a drop, or from a backup.
-- Nor is there a row if the sources were changed, since they decide how frequencies rank the words.
SELECT (SELECT coalesce(string_agg(words, ' '), '') FROM ladder._change
        WHERE dictionary_id = %(id)s AND revision > %(since)s)
FROM ladder._revision WHERE dictionary_id = %(id)s AND revision = %(since)s AND made_at = %(at)s AND (
    SELECT sum(added + removed + reweighted) <= %(most)s AND count(old_sources) = 0 FROM ladder._revision
    WHERE dictionary_id = %(id)s AND revision > %(since)s);

-- name: words_as_they_were
-- Each word that has changed since a revision: whether it was there, its frequency and any sounds. The next
-- change knows.
SELECT DISTINCT ON (word) word, change <> 'added', frequency, sounds
FROM ladder._change, unnest(string_to_array(words, ' '), old_frequencies, string_to_array(old_sounds, '.'))
     AS changed (word, frequency, sounds)
WHERE dictionary_id = %(id)s AND revision > %(revision)s ORDER BY word, revision;

-- name: words_changed_by
SELECT DISTINCT word FROM ladder._change, string_to_table(words, ' ') AS word
WHERE dictionary_id = %(id)s AND revision = ANY(%(revisions)s);

-- name: spelling_and_sources_as_they_were
-- A write that does more than add to the sources keeps a copy of them.
SELECT language, fold, alphabet, (
    SELECT old_sources FROM ladder._revision
    WHERE dictionary_id = %(id)s AND revision > %(revision)s AND old_sources IS NOT NULL ORDER BY revision LIMIT 1)
FROM ladder._revision WHERE dictionary_id = %(id)s AND revision = %(revision)s;


-- ==== A few words: what a search reads ====

-- name: expand_words
-- One level of a search. A word that is not stored has no row.
SELECT found.* FROM unnest(string_to_array(%(words)s, ' ')) AS wanted, LATERAL (
    SELECT word, rarity, {component}, array_to_string({stored_neighbours}, ' ')
    FROM ladder._word w WHERE dictionary_id = %(id)s AND word = wanted OFFSET 0) AS found;

-- name: expand_words_with_anagrams
-- Kept apart, since merely parsing the anagrams' subquery at every level slows a cold search.
SELECT found.* FROM unnest(string_to_array(%(words)s, ' ')) AS wanted, LATERAL (
    SELECT word, rarity, {component}, {neighbours}
    FROM ladder._word w WHERE dictionary_id = %(id)s AND word = wanted OFFSET 0) AS found;

-- name: degree_of_words
-- How many neighbours `expand_words` would bring.
SELECT coalesce(sum(degree), 0) FROM unnest(string_to_array(%(words)s, ' ')) AS wanted, LATERAL (
    SELECT {stored_degree} AS degree FROM ladder._word w WHERE dictionary_id = %(id)s AND word = wanted OFFSET 0) AS found;

-- name: component_sizes
-- A word that is alone in its component has no row.
SELECT id, words FROM ladder._component WHERE dictionary_id = %(id)s AND id = ANY(%(components)s);

-- name: frequencies_of_words
SELECT found.* FROM unnest(string_to_array(%(words)s, ' ')) AS wanted, LATERAL (
    SELECT word, frequency FROM ladder._word WHERE dictionary_id = %(id)s AND word = wanted OFFSET 0) AS found;

-- name: rarities_of_words
SELECT found.* FROM unnest(string_to_array(%(words)s, ' ')) AS wanted, LATERAL (
    SELECT word, rarity FROM ladder._word WHERE dictionary_id = %(id)s AND word = wanted OFFSET 0) AS found;

-- name: words_with_keys
-- Each masked key, such as c_ld, with each word that has it.
SELECT wanted, found.word FROM unnest(string_to_array(%(keys)s, ' ')) AS wanted, LATERAL (
    SELECT word FROM ladder._key WHERE dictionary_id = %(id)s AND wildcard = wanted OFFSET 0) AS found;

-- name: words_with_letters
-- The words that have any of these anagram keys.
SELECT word FROM unnest(string_to_array(%(letters)s, ' ')) AS wanted, LATERAL (
    SELECT dictionary_id, word FROM ladder._word WHERE letters = wanted OFFSET 0) AS found
WHERE dictionary_id = %(id)s;

-- name: words_by_key_or_letters
-- Both at once. Those that were found by their letters have no key.
{words_with_keys} UNION ALL SELECT NULL, word FROM ({words_with_letters}) AS lettered;

-- name: words_with_characters_from
-- The words whose every character is one of those given for its place. The primary key is walked as a trie.
WITH RECURSIVE walk (prefix) AS (
    SELECT ''::text COLLATE "C"
  UNION ALL
    SELECT prefix || letter FROM walk, string_to_table(split_part(%(places)s, ' ', length(prefix) + 1), NULL) AS letter
    WHERE starts_with(
        (SELECT word FROM ladder._word WHERE dictionary_id = %(id)s AND word >= prefix || letter ORDER BY word LIMIT 1),
        prefix || letter))
SELECT found.word FROM walk, LATERAL (
    SELECT word FROM ladder._word WHERE dictionary_id = %(id)s AND word = prefix OFFSET 0) AS found
WHERE length(prefix) = %(length)s;

-- name: first_words
-- A sample that costs the same in a dictionary of any size.
SELECT word, frequency FROM ladder._word WHERE dictionary_id = %(id)s ORDER BY word LIMIT 500;

-- name: best_ladder
-- The whole search, made in the server. There are no rows unless the ends are stored, and have a ladder.
SELECT word FROM ladder.solve(
    split_part(%(words)s, ' ', 1), split_part(%(words)s, ' ', 2), %(name)s, %(classic)s, %(anagrams)s)
WHERE (SELECT count(*) FROM ({frequencies_of_words}) AS stored_ends) = 2 ORDER BY step;


-- ==== All the words ====

-- name: all_words
SELECT word, frequency FROM ladder._word w WHERE {of_length} ORDER BY word;

-- name: pronunciations
-- As two texts, which are quicker to read than a row for each word. No sound has a dot.
SELECT coalesce(string_agg(word, ' '), ''), coalesce(string_agg(segments, '.'), '')
FROM ladder._word WHERE dictionary_id = %(id)s;

-- name: commonest_words
SELECT word, rarity FROM ladder._word w WHERE {of_length} ORDER BY rarity, {length}, word LIMIT %(number)s;

-- name: rarity_range
SELECT min(rarity), max(rarity) FROM ladder._word WHERE dictionary_id = %(id)s AND rarity < %(unknown)s;

-- name: letter_counts
SELECT letter, count(*) FROM ladder._word, string_to_table(
    CASE WHEN %(characters)s OR segments = '' THEN word ELSE segments END,
    CASE WHEN %(characters)s OR segments = '' THEN NULL ELSE ' ' END) AS letter
WHERE dictionary_id = %(id)s GROUP BY 1 ORDER BY 2 DESC, 1;

-- name: example_of_each_letter
-- The commonest letters first, each with a short and common word that has it.
SELECT letter, (array_agg(word ORDER BY length(word) NOT BETWEEN 3 AND 5, rarity, length(word), word))[1]
FROM ladder._word, unnest(ladder._segments(word, segments)) AS letter
WHERE dictionary_id = %(id)s GROUP BY 1 ORDER BY count(*) DESC, 1;

-- name: adjacency
SELECT word, {neighbours} FROM ladder._word w WHERE {of_length} ORDER BY word;

-- name: linked_words
-- Leaves out the words that are sure to have no neighbours, which in a big list are many.
SELECT word, rarity, {neighbours} FROM ladder._word w
WHERE {of_length} AND (%(anagrams)s OR {stored_degree} > 0) ORDER BY word;


-- ==== Statistics, counted in the server so that millions of words need not travel ====

-- name: word_degrees
-- With %(by_length)s each length is a graph of its own. Otherwise there is one graph, numbered 0.
-- A word's anagrams are all that have its letters, less those that have them in its own order.
SELECT CASE WHEN %(by_length)s THEN {length} ELSE 0 END AS graph, word, {component} AS component,
       {stored_degree} + CASE WHEN %(anagrams)s THEN
           count(*) OVER (PARTITION BY letters) - CASE segments WHEN '' THEN 1 ELSE (
               SELECT count(*) FROM (SELECT dictionary_id, segments FROM ladder._word WHERE letters = w.letters OFFSET 0) AS a
               WHERE a.dictionary_id = %(id)s AND a.segments = w.segments) END
       ELSE 0 END AS degree
FROM ladder._word w WHERE {of_length};

-- name: degree_counts
SELECT graph, degree, count(*) FROM ({word_degrees}) AS d GROUP BY 1, 2 ORDER BY 1, 2;

-- name: linked_components
SELECT min(graph), component, count(*) FROM ({word_degrees}) AS d WHERE degree > 0 GROUP BY 2;

-- name: components_joined_by_anagrams
SELECT array_agg({component}) FROM ladder._word w WHERE {of_length}
GROUP BY letters HAVING min({component}) < max({component});

-- name: hubs
-- %(least)s has the lowest degree that can make each graph's list, which saves sorting all the words.
SELECT graph, word, degree FROM (
    SELECT *, row_number() OVER (PARTITION BY graph ORDER BY degree DESC, word) AS place
    FROM ({word_degrees}) AS d
    WHERE degree >= (%(least)s::int[])[graph + 1] AND word <> ALL(%(blocked)s::text[])) AS ranked
WHERE place <= %(number)s ORDER BY graph, place;


-- name: swaps
SELECT length, letter_a, letter_b, edges FROM ladder.swaps
WHERE dictionary = %(name)s AND (%(length)s::int IS NULL OR length = %(length)s) ORDER BY length;

-- name: minimal_pairs
-- The rarer word decides the order, since a pair is of use only to someone who knows both.
SELECT w.word, other.word, position, {length}
FROM ladder._word w, unnest(w.changes, w.positions) AS edge (neighbour, position), LATERAL (
    SELECT word, segments, rarity FROM ladder._word WHERE dictionary_id = %(id)s AND word = neighbour OFFSET 0) AS other
WHERE {of_length} AND w.changes <> '{{}}' AND strpos(CASE w.segments WHEN '' THEN w.word ELSE w.segments END, %(a)s) > 0
  AND neighbour IS NOT NULL AND (ladder._segments(w.word, w.segments))[position] = %(a)s
  AND (ladder._segments(other.word, other.segments))[position] = %(b)s
ORDER BY greatest(w.rarity, other.rarity), least(w.rarity, other.rarity), {length}, 1, 2;

-- name: pairs_by_dropping
SELECT w.word, other.word, position, {length}
FROM ladder._word w, unnest(w.drops, w.positions[cardinality(w.changes) + cardinality(w.adds) + 1:]) AS edge (neighbour, position), LATERAL (
    SELECT word, rarity FROM ladder._word WHERE dictionary_id = %(id)s AND word = neighbour OFFSET 0) AS other
WHERE {of_length} AND w.drops <> '{{}}' AND (ladder._segments(w.word, w.segments))[position] = %(a)s
ORDER BY greatest(w.rarity, other.rarity), least(w.rarity, other.rarity), {length}, 1, 2;


-- ==== Racks and patterns. The first four go by characters, and so serve only for plain words. ====

-- name: words_from_rack
-- The index of sorted letters is walked as a trie, so only beginnings that some word's letters have are tried.
-- The probes name no dictionary, which leaves the planner just that index however stale the statistics are.
-- The letters of %(free)s, which are sorted, need no tile.
WITH RECURSIVE walk (prefix, tiles, blanks) AS (
    SELECT ''::text COLLATE "C", %(tiles)s::text COLLATE "C", %(blanks)s::int
  UNION ALL
    SELECT prefix || letter, substr(tiles, place + 1), blanks - (place = 0 AND strpos(%(free)s, letter) = 0)::int
    FROM walk,
         LATERAL (
             -- With no blank left, try each tile.
             SELECT DISTINCT tile AS letter FROM string_to_table(tiles, NULL) AS tile
             WHERE blanks = 0 AND starts_with(
                 (SELECT letters FROM ladder._word WHERE letters >= prefix || tile ORDER BY 1 LIMIT 1),
                 prefix || tile)
           UNION ALL (
             -- With one, skip from each letter that can follow to the next. Free letters are found so too.
             WITH RECURSIVE following (letter, is_found) AS (
                 SELECT CASE WHEN blanks > 0 THEN ' ' ELSE chr(greatest(ascii(%(free)s) - 1, 1)) END COLLATE "C", false
                 WHERE blanks > 0 OR %(free)s <> ''
               UNION ALL
                 SELECT substr(next.letters, length(prefix) + 1, 1), true
                 FROM following, LATERAL (
                     SELECT letters FROM ladder._word WHERE letters >= prefix || chr(ascii(letter) + 1)
                     ORDER BY 1 LIMIT 1) AS next
                 WHERE starts_with(next.letters, prefix))
             SELECT letter FROM following WHERE is_found AND (blanks > 0 OR strpos(%(free)s, letter) > 0))
         ) AS onward,
         strpos(tiles, letter) AS place)
SELECT coalesce(string_agg(w.word, ' '), '')
FROM walk, LATERAL (SELECT dictionary_id, word, segments FROM ladder._word WHERE letters = prefix OFFSET 0) AS w
WHERE w.dictionary_id = %(id)s AND w.segments = '' AND length(prefix) >= %(shortest)s;

-- name: letters_by_length
-- For each length, longest first: every word followed by its sorted letters, all run together.
SELECT length(word), string_agg(word || letters, '') FROM ladder._word
WHERE dictionary_id = %(id)s AND segments = '' GROUP BY 1 ORDER BY 1 DESC;

-- name: words_like
-- LIKE serves a fixed beginning from the primary key, and never backtracks past its latest wild run.
SELECT coalesce(string_agg(word, ' '), '') FROM ladder._word WHERE dictionary_id = %(id)s AND word LIKE %(like)s;

-- name: words_fitting
SELECT coalesce(string_agg(word, ' '), '') FROM ladder._word WHERE dictionary_id = %(id)s AND word ~ %(regex)s;

-- name: cut_words_fitting
-- The others, by a pattern of their letters with a space after each. Where there are none, an index says so at once.
SELECT coalesce(string_agg(word, ' '), '') FROM ladder._word
WHERE dictionary_id = %(id)s AND segments <> '' AND segments || ' ' ~ %(regex)s;


-- ==== Upkeep ====

-- name: worth_vacuuming
-- The statistics do not yet count this session's own dead rows, so the writer says how many it left.
SELECT %(discarded)s > 0.1 * (SELECT coalesce(sum(words), 0) FROM ladder._dictionary)
    OR (SELECT sum(n_dead_tup) > 0.1 * sum(n_live_tup) FROM pg_stat_user_tables WHERE schemaname = 'ladder');

-- name: blockers
-- Who keeps a session waiting for a lock. Any role may see these columns of another's session.
SELECT pid, usename, application_name FROM pg_stat_activity
WHERE pid = ANY(pg_blocking_pids(%(pid)s)) ORDER BY pid;

-- name: become_owner
-- Until the transaction ends.
SELECT set_config('role', pg_get_userbyid(relowner), true) FROM pg_class
WHERE oid = 'ladder.alembic_version'::regclass AND pg_get_userbyid(relowner) <> current_user;

-- name: role_exists
SELECT FROM pg_roles WHERE rolname = %(role)s;

-- name: rights
-- Whether a role can read and whether it can write, however it came by the right.
SELECT usable AND has_table_privilege(%(role)s, 'ladder.words', 'SELECT'),
       usable AND has_table_privilege(%(role)s, 'ladder._word', 'INSERT, UPDATE, DELETE')
FROM has_schema_privilege(%(role)s, 'ladder', 'USAGE') AS usable;

-- name: owner_for_grant
-- Who owns the tables, and whether this session may grant in that name. No row means that there is no such role.
SELECT pg_get_userbyid(c.relowner), pg_has_role(c.relowner, 'USAGE'), r.oid = c.relowner
FROM pg_roles r, pg_class c WHERE r.rolname = %(role)s AND c.oid = 'ladder._word'::regclass;
