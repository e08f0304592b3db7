"""Ingesting and editing

The peer writes ENABLE's keys with `generate_series` into a fresh table and indexes them, the words being
loaded already. Ladder also reads the file and stores words, neighbour sets and components. The digraphs are
Welsh's and four more, so that about a third of ENABLE's words have one. The dense lists are
of Chinese characters: 4,000 words of one, and all 16,900 pairs of 130.
"""

import itertools
import statistics
from collections.abc import Callable, Iterator

from benchmarks import peers
from benchmarks.harness import LADDER, Bench, Row, agree, costs, faster, medians, memory, timed, within
from solver import Dictionary, Ladder

_NEW_WORDS = ["blog", "vlog", "meh", "emoji", "selfie", "zen", "qi", "za", "wiki", "noob", "vape"]


def measure(bench: Bench) -> Iterator[Row]:
    words = peers.read_words(bench.file("enable"))
    runs, plain = [], []
    for turn in range(3):
        peers.load_plain_words(bench.sql, words)
        bench.settle()
        plain.append(timed(bench.sql.execute, peers.PLAIN_KEYS)[0])
        bench.settle()
        runs.append(bench.run(LADDER, "ingest", bench.file("enable"), "-d", f"ingested{turn}"))
    ours = bench.sql.execute("SELECT count(*) FROM ladder.patterns WHERE dictionary = 'ingested0'").fetchone()
    agree(ours, bench.sql.execute("SELECT count(*) FROM plain_key").fetchone())
    run = sorted(runs)[1]
    yield costs(
        "`ladder ingest` of ENABLE, whole process", run.seconds, "plain SQL", statistics.median(plain), 2
    )
    yield memory("Its peak memory", run.megabytes, 300)

    ingesting, _ = timed(bench.db.ingest, bench.file("enable"), dictionary="edited")
    edited = bench.db.dictionary("edited")
    adding = statistics.median(timed(edited.add, word)[0] for word in _NEW_WORDS)
    agree(len(edited), len(words) + len(_NEW_WORDS))
    yield faster("Adding one word, from Python", adding, "ingesting ENABLE", ingesting, 50)
    removing = statistics.median(timed(edited.remove, word)[0] for word in _NEW_WORDS)
    yield faster("Removing one word, from Python", removing, "ingesting ENABLE", ingesting)
    bench.db.ingest(bench.file("knuth"), dictionary="edited", replace=True)
    undoing, _ = timed(edited.undo)
    agree([entry.word for entry in edited.export()], sorted(words))
    yield costs("Undoing a replace of ENABLE, from Python", undoing, "ingesting ENABLE", ingesting, 1.5)
    yield from _digraphs(bench)
    yield from _dense(bench)
    for name in ("ingested0", "ingested1", "ingested2", "edited", "singles", "pairs"):
        bench.db.drop(name, purge=True)
    bench.settle()

    home = str(bench.folder / "first")
    try:
        yield within(
            "The first command ever", bench.run(LADDER, "solve", "cold", "warm", LADDER_HOME=home).seconds, 6
        )
    finally:
        bench.run(LADDER, "db", "stop", LADDER_HOME=home)


def _digraphs(bench: Bench) -> Iterator[Row]:
    alphabets = {"cut": "ch,ck,dd,ee,ff,ll,ng,oo,ph,rh,sh,th", "uncut": "characters"}
    ingests: dict[str, list[float]] = {name: [] for name in alphabets}
    for turn in range(3):
        for name, alphabet in alphabets.items():
            if turn:
                bench.db.drop(name, purge=True)
            bench.settle()
            ingests[name].append(
                bench.run(LADDER, "ingest", bench.file("enable"), "-d", name, "--alphabet", alphabet).seconds
            )
    cut, uncut = map(statistics.median, ingests.values())
    yield costs("`ladder ingest` of ENABLE with digraphs, whole process", cut, "as characters", uncut, 1.3)

    bench.settle()
    dictionaries = list(map(bench.db.dictionary, alphabets))
    found = dictionaries[0].solve_batch(bench.pairs(300))
    pairs = [(ladder.start, ladder.goal) for ladder in found if isinstance(ladder, Ladder)]

    def solver_in(dictionary: Dictionary) -> Callable[[str, str], str]:
        return lambda *pair: dictionary.solve(*pair).goal

    cut, uncut = medians(pairs, *map(solver_in, dictionaries), rounds=9)
    yield costs("A warm solve with those digraphs", cut, "as characters", uncut, 1.1)
    for name in alphabets:
        bench.db.drop(name, purge=True)


def _dense(bench: Bench) -> Iterator[Row]:
    characters = [chr(0x4E00 + number) for number in range(4000)]
    file = bench.folder / "singles.txt"
    file.write_text("\n".join(characters), encoding="utf-8")
    bench.db.ingest(file, dictionary="singles")
    rebuilding = bench.run(LADDER, "ingest", file, "--replace", "-d", "singles")
    removing = bench.run(LADDER, "dict", "remove", characters[0], "-d", "singles")
    agree(len(bench.db.dictionary("singles").neighbours(characters[1])), len(characters) - 2)
    work = "Removing one of the 4,000, whole process"
    yield costs(work, removing.seconds, "replacing them all", rebuilding.seconds, 1.1)
    yield memory("Its peak memory", removing.megabytes, 1000)

    pairs = ["".join(pair) for pair in itertools.product(characters[:130], repeat=2)]
    bench.db.ingest(pairs, dictionary="pairs")
    seconds, _ = timed(bench.db.dictionary("pairs").solve, pairs[0], pairs[-1], longest=True, seconds=1)
    yield costs("`--longest --seconds 1` among the pairs, from Python", seconds, "the time given", 1, 1.3)
