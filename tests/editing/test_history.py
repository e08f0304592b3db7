"""History, diff, restore and undo."""

import itertools
import sys
from collections import Counter

import psycopg
import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

import solver
from solver.db.history import KEPT_REVISIONS
from tests import support
from tests.support import Command

frequencies = st.sampled_from([None, 0, 0.1 + 0.2, 7, 1e-300, sys.float_info.max])
spelled = support.words | st.just("null")
lists = st.dictionaries(spelled, frequencies, min_size=1, max_size=3) | st.dictionaries(
    spelled, frequencies, min_size=25, max_size=60
)
PAIRS = list(itertools.combinations(["a", "é", "bb", "abé", "baba"], 2))


def state(dictionary):
    """All that a user can tell of the current revision, but its number."""
    info = dictionary.show()
    ladders = [
        found.reason if isinstance(found, solver.NoLadder) else list(found.ladders)
        for classic in (False, True)
        for found in dictionary.solve_batch(PAIRS, all=True, limit=20, classic=classic)
    ]
    return dict(dictionary.export()), ladders, (info.words, info.language, info.fold, info.sources)


def differences(before, after):
    return {
        "added": tuple(sorted(after.keys() - before.keys())),
        "removed": tuple(sorted(before.keys() - after.keys())),
        "reweighted": tuple(sorted(word for word in before.keys() & after if before[word] != after[word])),
        "repronounced": (),
    }


def test_any_revision_is_restored_as_it_was(db, url):
    names, actions = map(str, itertools.count()), Counter()

    class Writes(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.name = next(names)
            db.ingest({"a": None, "ab": 3}, dictionary=self.name)
            self.dictionary = db.dictionary(self.name)
            self.states = {1: state(self.dictionary)}

        def record(self):
            self.states[self.dictionary.show().revision] = state(self.dictionary)

        @rule(words=lists)
        def add(self, words):
            self.dictionary.add(words)
            self.record()

        @rule(words=lists)
        def remove(self, words):
            self.dictionary.remove(words)
            self.record()

        @rule(words=lists, fold=st.sampled_from([None, "none", "accents"]))
        def ingest_or_replace(self, words, fold):
            db.ingest(words, dictionary=self.name, replace=fold is not None, fold=fold)
            self.record()

        @rule(data=st.data())
        def restore(self, data):
            latest, wanted = max(self.states), data.draw(st.sampled_from(list(self.states)))
            report = self.dictionary.undo() if wanted == latest - 1 else self.dictionary.restore(wanted)
            self.record()
            assert (report.revision, report.words) == (latest + 1, len(self.states[wanted][0]))
            assert self.states[latest + 1] == self.states[wanted]

        def plain_writes(self):
            """Those that no undo or restore follows."""
            entries = self.dictionary.history()[:-1]
            plain = itertools.takewhile(lambda entry: " " not in entry.action, entries)
            return [entry.revision for entry in plain]

        @precondition(lambda self: self.plain_writes())
        @rule(data=st.data())
        def undo(self, data):
            latest, undone = max(self.states), data.draw(st.sampled_from(self.plain_writes()))
            words = {revision: found[0] for revision, found in self.states.items()}
            later = {
                word for r in range(undone, latest) for word, _ in words[r].items() ^ words[r + 1].items()
            }
            expected = {word: count for word, count in words[undone - 1].items() if word not in later}
            expected |= {word: count for word, count in words[latest].items() if word in later}
            standing = later & dict(words[undone - 1].items() ^ words[undone].items()).keys()
            assert self.dictionary.undo(undone).standing == len(standing)
            self.record()
            spelling = self.dictionary.show().spelling
            assert self.states[latest + 1][0].keys() == set(map(spelling.word, expected))
            assert spelling.fold or self.states[latest + 1][0] == expected

        def teardown(self):
            words = {revision: found[0] for revision, found in self.states.items()}
            for first, second in itertools.product(words, repeat=2):
                assert vars(self.dictionary.diff(first, second)) == differences(words[first], words[second])
            entries, logged = self.dictionary.history(), set()
            assert [entry.revision for entry in entries] == sorted(words, reverse=True)
            for entry in entries:
                actions[entry.action.split()[0]] += 1
                changed = differences(words.get(entry.revision - 1, {}), words[entry.revision])
                assert [entry.added, entry.removed, entry.reweighted, entry.repronounced] == [
                    *map(len, changed.values())
                ]
                logged |= {(entry.revision, word, kind) for kind in changed for word in changed[kind]}
            query = "SELECT revision, word, change FROM ladder.history WHERE dictionary = %s"
            assert sorted(sql.execute(query, [self.name])) == sorted(row for row in logged if row[0] > 1)

    with psycopg.connect(url, autocommit=True) as sql:
        run_state_machine_as_test(Writes, settings=settings(max_examples=12, stateful_step_count=12))
    assert actions.keys() == {"ingest", "replace", "add", "remove", "restore", "undo"}


def test_a_change_of_many_words_is_restored_and_stored_in_little_space(db, url):
    many = {
        "".join(letters): count % 3 or None
        for count, letters in enumerate(itertools.product("abcdefgh", repeat=5))
    }
    db.ingest(many)
    with psycopg.connect(url, autocommit=True) as sql:
        assert sql.execute("SELECT count(*) FROM ladder._change").fetchone() == (0,)
        db.ingest(["cat"], replace=True)
        assert sql.execute("SELECT pg_total_relation_size('ladder._change')").fetchone()[0] < 10 * len(many)
    assert db.dictionary().undo().added == len(many)
    assert dict(db.dictionary().export()) == many


def test_a_write_is_kept_for_a_thousand_revisions_and_for_thirty_days(url):
    def age(revisions, days):
        query = "UPDATE ladder._revision SET made_at = now() - make_interval(days => %s) WHERE revision <= %s"
        sql.execute(query, [days, revisions])
        words.add("cat", frequency=next(counts))
        return words.history()[-1].revision

    fast = f"{url} options='-c synchronous_commit=off'"
    with solver.connect(fast) as db, psycopg.connect(url, autocommit=True) as sql:
        db.ingest({"cat": 1})
        words, counts = db.dictionary(), itertools.count(2)
        for _ in range(KEPT_REVISIONS + 2):
            words.add("cat", frequency=next(counts))
        assert age(1003, 29) == 1
        assert age(2, 31) == 2  # which the third needs, to be taken back
        assert age(1005, 31) == 7
        assert sql.execute("SELECT min(revision), count(*) FROM ladder._change").fetchone() == (7, 1000)
        with pytest.raises(
            solver.BadInput, match=r"revisions 7 to 1006\. Ladder keeps the last 1,000, and all"
        ):
            words.restore(6)
        words.restore(7)
        assert words.export() == (("cat", 7),)


@pytest.mark.parametrize("revision", [0, -1, 3, 2**70, "1", 1.5, None])
def test_a_revision_that_is_not_there_is_refused(make, revision):
    words = make(["cat"])
    words.add("cot")
    for work in (words.restore, words.diff, *([] if revision is None else [words.undo])):
        with pytest.raises(solver.BadInput, match=r"has revisions 1 to 2|is not a revision"):
            work(revision)
    assert words.show().revision == 2


def test_the_printed_undo_takes_back_the_mistake_and_keeps_a_colleague_s_word(team):
    owner, editor = Command(team.owner.url), Command(team.editor.url)
    owner("ingest", "-", "-d", "club", "--language", "fr", "--fold", "accents", stdin="cat 9\ncot 8\ndog 6\n")
    owner("db", "grant", team.editor.name, "--write")
    before = owner.json("dict", "show", "club")
    wrong = editor("ingest", "-", "-d", "club", "--replace", "--fold", "none", stdin="cat 1\ndog 2\nemu 3\n")
    owner("dict", "add", "café", "dog", "--frequency", 7, "-d", "club")

    refusal = editor("dict", "undo", "-d", "club", status=2).stderr.splitlines()
    assert [line.split()[:2] for line in refusal[1:]] == [
        ["3:", "add,"],
        ["2:", "replace,"],
        ["1:", "ingest,"],
    ]
    undone = editor(*wrong.stderr.partition("run: ladder ")[2].split())
    assert "Later writes changed 1 of the same words" in undone.stderr
    assert owner("dict", "export", "-d", "club", "--csv").stdout.split()[1:] == [
        "cafe,7",
        "cat,9",
        "cot,8",
        "dog,7",
    ]
    after = owner.json("dict", "show", "club")
    assert (after["fold"], after["sources"]) == (before["fold"], before["sources"])


@pytest.mark.parametrize(
    "steps", [["undo 3"], ["restore 2"], ["undo 3", "undo 4", "undo 5"], ["undo 3", "drop", "undo"]]
)
def test_a_write_that_was_taken_back_does_not_stand_in_the_way(url, steps):
    ladder = Command(url)
    for words in ("cat\ncot\n", "bad\nbed\n", "cat\nworse\n"):
        ladder("ingest", "-", "--replace", stdin=words)
    for step in steps:
        ladder("dict", *step.split(), *(["default", "--yes"] if step == "drop" else ["-d", "default"]))
    ladder("dict", "undo", 2)
    assert ladder("dict", "export").stdout.split() == ["cat", "cot"]


def test_a_word_that_was_added_again_on_purpose_stands(db):
    db.ingest(["cat"])
    words = db.dictionary()
    for edit in (words.add, words.remove, words.add):
        edit("emu")
    assert (words.undo(2).standing, "emu" in words) == (1, True)


def test_undoing_an_earlier_ingest_keeps_the_later_one_s_source(db, save):
    for name in ("cat", "cot", "dog"):
        db.ingest(save(name, f"{name}.txt"))
    words = db.dictionary()
    assert words.undo(2).restored is None
    assert [source.name for source in words.show().sources] == ["cat.txt", "dog.txt"]
    assert words.undo().restored == 3
    assert [source.name for source in words.show().sources] == ["cat.txt", "cot.txt", "dog.txt"]
    words.restore(4)
    assert [source.name for source in words.show().sources] == ["cat.txt", "dog.txt"]


def test_the_commands_recover_from_a_wrong_file(url):
    ladder, club = Command(url), ("-d", "ann's club")
    ladder("ingest", "-", *club, stdin="cat 9\ncot 8\ncog 7\ndog 6\n")
    assert "undo" not in ladder("dict", "remove", "cog", *club).stderr
    wrong = ladder("ingest", "-", "--replace", *club, stdin="cat 2\nemu 5\n")
    assert wrong.stderr.endswith("""run: ladder dict undo 3 -d 'ann'"'"'s club'\n""")
    assert (
        ladder("dict", "diff", 2, *club).stdout == "emu\tadded\ncot\tremoved\ndog\tremoved\ncat\treweighted\n"
    )
    assert ladder.json("dict", "diff", 2, 1, *club) == {"added": ["cog"], "removed": [], "reweighted": []}
    undone = ladder("dict", "undo", *club)
    assert "Undid revision 3 (replace, by" in undone.stdout
    assert ladder.json("dict", "restore", 1, *club).items() >= {"revision": 5, "words": 4}.items()
    header, newest, *older = ladder("dict", "history", "--csv", *club).stdout.splitlines()
    assert header == "revision,made_at,made_by,added,removed,reweighted,words,action,repronounced"
    assert (newest.endswith(",1,0,0,4,restore 1,0"), len(older)) == (True, 4)
    assert "To go further back" in ladder("dict", "restore", 5, *club).stderr
    assert [entry["revision"] for entry in ladder.json("dict", "history", "--limit", 2, *club)] == [6, 5]
