"""What a write means for a dictionary, and whether an edit or a rebuild is the cheaper way to it."""

from collections.abc import Collection
from itertools import filterfalse

from solver.alphabets import Alphabet
from solver.db import schema
from solver.db.catalogue import weighing
from solver.db.graph import frequencies_of
from solver.db.history import Change, Past, difference, past
from solver.db.writes import dropped, edit
from solver.db.writes.draft import Draft
from solver.db.writes.rebuild import check_density, rebuild, stored_words
from solver.errors import BadInput, BadWordList
from solver.messages import Call, phrase, some_of
from solver.wordlists import MAX_WORDS
from solver.words import Frequencies, Spelling, is_word

# One edited word costs about as much as this many rebuilt ones, unless it has very many neighbours.
_EDIT_COST = 300
_ALWAYS_FEW = 20


def merge(draft: Draft, given: Frequencies) -> Change:
    """Add the words. A frequency that is given takes the place of the stored one."""
    stored = _stored_among(draft, given)
    return _make(draft, _merging(stored, given, draft.words), given, stored)


def replace(draft: Draft, given: Frequencies) -> Change:
    """Hold exactly these words and frequencies."""
    stored = stored_words(draft)
    change = _with_repronounced(draft, difference(stored, given, stored.keys() - given.keys()), stored)
    del stored  # the rebuild needs the memory
    rebuild(draft, given, change)
    return change


def remove(draft: Draft, given: Frequencies) -> Change:
    """Remove those of the words that the dictionary has."""
    stored = _stored_among(draft, given)
    return _make(draft, difference(stored, {}, given), {}, stored)


def drop(draft: Draft) -> None:
    """Publish a revision with no words, and set the dictionary aside."""
    change = Change({}, stored_words(draft), {}, {})
    draft.clear(schema.word, schema.key, schema.component)
    draft.words, draft.sources, draft.rewritten = 0, (), True
    draft.publish("drop", change)
    dropped.set_aside(draft.connection, draft.id)


def restore(draft: Draft, revision: int) -> Change:
    """Hold the words, frequencies, spelling and sources of an earlier revision."""
    then = past(draft.query, draft.name, revision)
    spelling, draft.sources = draft.as_it_was(revision)
    if spelling != draft.spelling:
        draft.respell(spelling)
    return _go_back(draft, then)


def undo(draft: Draft, revision: int, in_force: Collection[int]) -> tuple[Change, int]:
    """Take back one write, except for the words that a later one, `in_force`, changed too. Also count those."""
    own, later = (
        {word for (word,) in draft.query("words_changed_by", revisions=list(revisions))}
        for revisions in ([revision], in_force)
    )
    before, standing, own = past(draft.query, draft.name, revision - 1), len(own & later), own - later
    wanted = Past(
        {word: count for word, count in before.present.items() if word in own},
        [word for word in before.absent if word in own],
        {word: sounds for word, sounds in before.pronunciations.items() if word in own},
    )
    (old_spelling, old_sources), (new_spelling, new_sources) = map(draft.as_it_was, (revision - 1, revision))
    scale_then, scale_now = weighing(old_sources, old_spelling), draft.weighing
    sources = [source for source in old_sources if source not in (*new_sources, *draft.sources)]
    sources += [source for source in draft.sources if source in old_sources or source not in new_sources]
    draft.sources = tuple(sorted(sources, key=lambda source: source.revision))
    if old_spelling == draft.spelling and scale_then == scale_now == draft.weighing:
        return _go_back(draft, wanted), standing

    # The words that come back and those that came since differ in their spelling or their scale.
    if new_spelling == draft.spelling:
        draft.respell(old_spelling)
    words = stored_words(draft)
    for word in wanted.absent:
        words.pop(word, None)
    since = {word: words[word] for word in later & words.keys()}
    for group, scale in ((wanted.present, scale_then), (since, scale_now)):
        words |= draft.weighing.rescaled(group, scale)
    said = {**before.pronunciations, **draft.sounds.pronunciations, **wanted.pronunciations}
    draft.pronounce({draft.spelling.normal(word): sounds for word, sounds in said.items()} | said)
    words = _respelled(words, draft.spelling)
    if unsaid := sorted(filterfalse(draft.alphabet.knows, words)):
        raise BadInput(
            f"That would leave words with no pronunciation in a dictionary of sounds: {some_of(unsaid)}.",
            phrase("Go back with {} instead.", Call("dict restore", revision - 1, on=draft.name)),
        )
    return replace(draft, words), standing


def _go_back(draft: Draft, then: Past) -> Change:
    stored = _stored_among(draft, [*then.present, *then.absent])
    draft.pronounce(then.pronunciations)
    return _make(draft, difference(stored, then.present, then.absent), then.present, stored)


def _with_repronounced(draft: Draft, change: Change, stored: Frequencies) -> Change:
    """They include the words that gain or lose a pronunciation with a change of alphabet."""
    old, new = draft.old_alphabet.pronunciations, draft.alphabet.pronunciations
    differing = (word for word in (stored if old or new else ()) if old.get(word) != new.get(word))
    return change._replace(
        repronounced={word: stored[word] for word in differing if word not in change.removed}
    )


def _respelled(words: Frequencies, spelling: Spelling) -> Frequencies:
    """Words that become one keep the highest frequency, as in a list."""
    rising = sorted(words, key=lambda word: -1 if words[word] is None else words[word] or 0)
    return {spelled: words[word] for word in rising if is_word(spelled := spelling.normal(word))}


def rehearse(stored: Frequencies, given: Frequencies, alphabet: Alphabet) -> None:
    """Refuse what `merge` could, with nothing written. To rehearse `replace`, give no stored words."""
    if new := _merging(stored, given, len(stored)).added:
        check_density([*stored, *new], alphabet)


def _merging(stored: Frequencies, given: Frequencies, size: int) -> Change:
    if stored:
        given = {word: count for word, count in given.items() if count is not None or word not in stored}
    change = difference(stored, given, ())
    if size + len(change.added) > MAX_WORDS:
        raise BadWordList(
            f"A dictionary holds at most {MAX_WORDS:,} words.",
            phrase("Put this list in another, with {dictionary}."),
        )
    return change


def _make(draft: Draft, change: Change, wanted: Frequencies, stored: Frequencies) -> Change:
    """Make the change, which gives the reweighted words their `wanted` frequencies. It uses up `stored`."""
    change = _with_repronounced(draft, change, stored)
    reweighted = {word: wanted[word] for word in change.reweighted}
    is_small = _are_few(sum(map(len, change)), draft) and not (draft.weighs_anew or draft.cuts_anew)
    moved = change.repronounced  # each leaves its old place in the graph, and takes a new one
    if is_small and edit.attempt(draft, change.added | moved, change.removed | moved, reweighted):
        return change
    words = stored if len(stored) == draft.words else stored_words(draft)
    for word in change.removed:
        del words[word]
    if words:
        words |= change.added
        words |= reweighted
    rebuild(draft, words or change.added, change)
    return change


def _stored_among(draft: Draft, words: Collection[str]) -> Frequencies:
    """At least those of the words that the dictionary has."""
    return frequencies_of(words, draft.query) if _are_few(len(words), draft) else stored_words(draft)


def _are_few(words: int, draft: Draft) -> bool:
    return words <= max(_ALWAYS_FEW, draft.words // _EDIT_COST)
