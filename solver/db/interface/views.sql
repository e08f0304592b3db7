-- The public views. Words are compared by code point (COLLATE "C"), whatever the database's locale.

CREATE OR REPLACE VIEW ladder.dictionaries AS
SELECT d.name, d.words, d.revision, d.updated_at,
       nullif(d.language, '') AS language,
       nullif(d.fold, '') AS fold,
       -- Of the two names that a reader tries if none is chosen, the preferred one also sorts first.
       d.name IS NOT DISTINCT FROM (
           SELECT name FROM ladder._dictionary WHERE chosen OR name IN ('default', 'english')
           ORDER BY chosen DESC, name LIMIT 1) AS is_default,
       ARRAY(SELECT s.name FROM ladder._source s WHERE s.dictionary_id = d.id ORDER BY s.id) AS sources,
       d.alphabet
FROM ladder._dictionary d;

COMMENT ON VIEW ladder.dictionaries IS 'A row for each dictionary.';
COMMENT ON COLUMN ladder.dictionaries.name IS 'What the other views and the functions call "dictionary".';
COMMENT ON COLUMN ladder.dictionaries.words IS 'How many words it has.';
COMMENT ON COLUMN ladder.dictionaries.revision IS 'Goes up by one with each ingest or edit that changes it.';
COMMENT ON COLUMN ladder.dictionaries.updated_at IS 'When this revision was made.';
COMMENT ON COLUMN ladder.dictionaries.language IS 'The language that it was made with, or null.';
COMMENT ON COLUMN ladder.dictionaries.fold IS 'The fold that it was made with, or null.';
COMMENT ON COLUMN ladder.dictionaries.is_default IS 'Whether the functions use it when none is named.';
COMMENT ON COLUMN ladder.dictionaries.sources IS 'The names of the lists that it was made from, oldest first.';
COMMENT ON COLUMN ladder.dictionaries.alphabet IS 'What a letter is: clusters, characters, jamo, sounds, or its digraphs.';


CREATE OR REPLACE VIEW ladder.history AS
SELECT d.name AS dictionary, r.revision, r.made_at, r.made_by, changed.word COLLATE "C" AS word, c.change
FROM ladder._dictionary d
JOIN ladder._revision r ON r.dictionary_id = d.id
JOIN ladder._change c ON (c.dictionary_id, c.revision) = (r.dictionary_id, r.revision)
CROSS JOIN LATERAL string_to_table(c.words, ' ') AS changed (word);

COMMENT ON VIEW ladder.history IS
    'A row for each word that a write changed, for the last 30 days or 1,000 revisions. A first revision has no rows.';
COMMENT ON COLUMN ladder.history.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN ladder.history.revision IS 'The revision that the write made.';
COMMENT ON COLUMN ladder.history.made_at IS 'When it was made.';
COMMENT ON COLUMN ladder.history.made_by IS 'The role that the writer logged in as.';
COMMENT ON COLUMN ladder.history.word IS 'The word.';
COMMENT ON COLUMN ladder.history.change IS 'added, removed, reweighted (given a new frequency) or repronounced.';


CREATE OR REPLACE VIEW ladder.words AS
SELECT d.name AS dictionary, w.word, ladder._length(w.word, w.segments) AS length, w.frequency, w.letters,
       ladder._segments(w.word, w.segments) AS segments
FROM ladder._dictionary d
JOIN ladder._word w ON w.dictionary_id = d.id;

COMMENT ON VIEW ladder.words IS 'A row for each word of each dictionary.';
COMMENT ON COLUMN ladder.words.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN ladder.words.word IS 'The word, as ladder.normalise spells it.';
COMMENT ON COLUMN ladder.words.length IS 'Its number of segments.';
COMMENT ON COLUMN ladder.words.frequency IS 'The count that its list gave, or null. Higher is more familiar.';
COMMENT ON COLUMN ladder.words.letters IS
    'Its letters in code point order, which its anagrams share. One of several characters is in brackets: a(ll)w.';
COMMENT ON COLUMN ladder.words.segments IS 'Its letters or sounds in turn, such as {ll,a,w} or {k,oʊ,l,d}.';


CREATE OR REPLACE VIEW ladder.patterns AS
SELECT d.name AS dictionary, w.word,
       CASE WHEN w.segments = '' THEN strpos(k.wildcard, '_')
            WHEN d.alphabet IN ('sounds', 'graphemes') THEN array_position(string_to_array(k.wildcard, '.'), '_')
            ELSE array_position(ladder._wildcards(w.word, w.segments), k.wildcard) END AS position,
       k.wildcard,
       CASE WHEN d.alphabet IN ('sounds', 'graphemes') THEN
            '/' || replace(array_to_string(array_remove(string_to_array(k.wildcard, '.'), '_'), ' '), '(_)', '_') || '/'
            WHEN d.alphabet = 'characters' OR d.alphabet = 'clusters' AND NOT ladder._may_cluster(w.word)
              OR ladder._cut(replace(k.wildcard, '_', ''), d.alphabet, d.letter_pattern)
                 = array_remove(ladder._cut(k.wildcard, d.alphabet, d.letter_pattern), '_')
            THEN replace(k.wildcard, '_', '') END AS deletion
FROM ladder._dictionary d
JOIN ladder._word w ON w.dictionary_id = d.id
JOIN ladder._key k
  -- With "+ 0", words and keys can meet only once a dictionary is chosen, never for all dictionaries first.
  ON k.dictionary_id = d.id + 0
 -- The keys are indexed by wildcard alone, so this is the way from a word to its keys.
 AND k.wildcard = ANY (CASE WHEN d.alphabet IN ('sounds', 'graphemes')
                            THEN ladder._sound_wildcards(string_to_array(w.segments, ' '))
                            ELSE ladder._wildcards(w.word, w.segments) END)
 -- And this, which means "=", is the way back. The planner would take an equality as independent of the
 -- line above, expect a handful of rows where there are millions, and rescan other tables for each.
 AND w.word BETWEEN k.word AND k.word;

COMMENT ON VIEW ladder.patterns IS 'The stored masked keys: a row for each position of each word.';
COMMENT ON COLUMN ladder.patterns.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN ladder.patterns.word IS 'The word, such as cold.';
COMMENT ON COLUMN ladder.patterns.position IS 'Which letter is masked, from 1.';
COMMENT ON COLUMN ladder.patterns.wildcard IS
    'The word with that letter masked, such as c_ld or k._.l.d. Words that share one are a change apart, '
    'or are homophones.';
COMMENT ON COLUMN ladder.patterns.deletion IS
    'The word without that letter, such as cld. If that is a word too, it is a drop away. '
    'Null where the letters left would read as others, as s and h do if sh is a letter. '
    'In a dictionary of sounds it is a pronunciation, such as /k l d/.';


CREATE OR REPLACE VIEW ladder._edges AS
SELECT d.name AS dictionary, w.word, ladder._length(w.word, w.segments) AS length, w.near[n] COLLATE "C" AS neighbour,
       CASE WHEN n <= last_change THEN 'change' WHEN n <= last_add THEN 'add' ELSE 'drop' END AS move,
       position::integer,
       CASE WHEN n <= last_change OR n > last_add THEN
           CASE w.segments WHEN '' THEN substr(w.word, position, 1) ELSE split_part(w.segments, ' ', position) END
       END AS old_letter,
       CASE WHEN n <= last_add THEN coalesce(w.new_letters[n], substr(w.near[n], position, 1)) END COLLATE "C" AS new_letter
FROM ladder._dictionary d
-- Below an outer join, the planner computes an expression that is not strict once for each word, and only if it is
-- used. Otherwise each edge would unpack its word's arrays again. Any other way to that forbids a parallel scan.
LEFT JOIN (
    SELECT dictionary_id, word, segments, positions, changes || adds || drops AS near,
           coalesce(cardinality(changes), 0) AS last_change,
           coalesce(cardinality(changes) + cardinality(adds), 0) AS last_add,
           CASE WHEN new_letters <> '' THEN string_to_array(new_letters, ' ', '') END AS new_letters
    FROM ladder._word
) w ON w.dictionary_id = d.id
CROSS JOIN LATERAL unnest(w.positions) WITH ORDINALITY AS edge (position, n)
WHERE w.positions <> '{}';

COMMENT ON VIEW ladder._edges IS 'Private. Use the view ladder.edges.';


CREATE OR REPLACE VIEW ladder.edges AS
SELECT dictionary, word, neighbour, move, position, old_letter, new_letter FROM ladder._edges;

COMMENT ON VIEW ladder.edges IS 'Each pair of words one change, add or drop apart, once in each direction.';
COMMENT ON COLUMN ladder.edges.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN ladder.edges.word IS 'The word before the move. Filter on this end, which is indexed.';
COMMENT ON COLUMN ladder.edges.neighbour IS 'The word after the move.';
COMMENT ON COLUMN ladder.edges.move IS 'change, add or drop.';
COMMENT ON COLUMN ladder.edges.position IS
    'The place of the letter in the longer word, from 1. Of a doubled letter, it is the first.';
COMMENT ON COLUMN ladder.edges.old_letter IS 'The letter that goes, or null for an add.';
COMMENT ON COLUMN ladder.edges.new_letter IS 'The letter that comes, or null for a drop.';


CREATE OR REPLACE VIEW ladder.degrees AS
SELECT d.name AS dictionary, w.word,
       cardinality(w.changes) AS changes, cardinality(w.adds) AS adds, cardinality(w.drops) AS drops,
       cardinality(w.changes) + cardinality(w.adds) + cardinality(w.drops) AS degree
FROM ladder._dictionary d
JOIN ladder._word w ON w.dictionary_id = d.id;

COMMENT ON VIEW ladder.degrees IS 'How many neighbours each word has, by move. Words with none are included.';
COMMENT ON COLUMN ladder.degrees.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN ladder.degrees.word IS 'The word.';
COMMENT ON COLUMN ladder.degrees.changes IS 'How many words differ from it in one letter (Coltheart''s N).';
COMMENT ON COLUMN ladder.degrees.adds IS 'How many words are this one with a letter added.';
COMMENT ON COLUMN ladder.degrees.drops IS 'How many words are this one with a letter dropped.';
COMMENT ON COLUMN ladder.degrees.degree IS 'The sum of changes, adds and drops.';


CREATE OR REPLACE VIEW ladder.components AS
SELECT d.name AS dictionary, w.word, w.component, w.classic_component,
       -- A word alone has a component's number but no row for it.
       coalesce(whole.words, 1) AS component_size,
       coalesce(classic.words, 1) AS classic_component_size
FROM ladder._dictionary d
JOIN ladder._word w ON w.dictionary_id = d.id
LEFT JOIN ladder._component whole ON (whole.dictionary_id, whole.id) = (d.id, w.component)
LEFT JOIN ladder._component classic ON (classic.dictionary_id, classic.id) = (d.id, w.classic_component);

COMMENT ON VIEW ladder.components IS
    'Each word''s group. Two words of a dictionary have a ladder exactly when they are in the same group.';
COMMENT ON COLUMN ladder.components.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN ladder.components.word IS 'The word.';
COMMENT ON COLUMN ladder.components.component IS
    'Its group under changes, adds and drops. The number may change with an edit.';
COMMENT ON COLUMN ladder.components.classic_component IS
    'Its group under changes alone. The number may change with an edit.';
COMMENT ON COLUMN ladder.components.component_size IS 'How many words are in its component.';
COMMENT ON COLUMN ladder.components.classic_component_size IS 'How many words are in its classic component.';


CREATE OR REPLACE VIEW ladder.swaps AS
SELECT dictionary, length, least(old_letter, new_letter) AS letter_a, greatest(old_letter, new_letter) AS letter_b,
       count(*)::integer AS edges
FROM ladder._edges
WHERE move = 'change' AND word < neighbour  -- one direction of each edge
GROUP BY 1, 2, 3, 4;

COMMENT ON VIEW ladder.swaps IS 'How often a change exchanges each pair of letters, for each word length.';
COMMENT ON COLUMN ladder.swaps.dictionary IS 'The name of the dictionary.';
COMMENT ON COLUMN ladder.swaps.length IS 'The length of the words.';
COMMENT ON COLUMN ladder.swaps.letter_a IS 'The letter of the pair that comes first in code point order.';
COMMENT ON COLUMN ladder.swaps.letter_b IS 'The other letter.';
COMMENT ON COLUMN ladder.swaps.edges IS 'How many pairs of words differ by just these letters. A pair counts once.';
