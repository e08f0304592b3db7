"""One dictionary, with every question that can be put to it.

Each method hands over to its feature. Games and analysis are imported by the method that needs them, so
that a command loads only its own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import TYPE_CHECKING, BinaryIO

from solver.alphabets import Segments
from solver.analysis.options import (
    AlphabetOptions,
    Contrasted,
    ContrastedWith,
    FarthestOptions,
    GraphOptions,
    MeasureFileOptions,
    MeasureWordsOptions,
    PairOptions,
    RecordOptions,
    StatsOptions,
    Strings,
    SwapsOptions,
)
from solver.checking.options import CheckOptions, Here, HintOptions, LadderWords
from solver.db.catalogue import DictionaryInfo, NotInstalled, checked_name
from solver.db.client import Client
from solver.db.reader import RevisionReader
from solver.db.snapshot import Snapshot
from solver.duel.options import DuelOptions, DuelRules, WordsPlayed
from solver.editing.edits import EditReport, WordsToEdit, add, drop, exported, remove
from solver.editing.options import ExportOptions, HistoryOptions
from solver.errors import BadInput, UnknownDictionary, Unsolved
from solver.forks import importing
from solver.languages.packs import ENGLISH_PHONICS
from solver.languages.tiles import TileValues
from solver.lookup.options import MatchOptions, Pattern, RackOptions, Tiles
from solver.messages import Call, phrase
from solver.options.declaring import ask, taking
from solver.options.reading import ListOptions
from solver.options.shared import FilePath, Goal, Start, word_list
from solver.puzzles.options import ChainOptions, PuzzleOptions, SheetOptions
from solver.solving.advice import solve_or_advise
from solver.solving.blocklists import words_in_file
from solver.solving.neighbours import Neighbour, Outsider, is_stored, neighbours, outsider_if_not_stored
from solver.solving.options import AnyWord, NeighbourOptions, SolveOptions
from solver.solving.results import Ladder
from solver.solving.solve import solve_batch
from solver.words import Entry, SpokenEntry

if TYPE_CHECKING:
    from solver.analysis.results import (
        Farthest,
        Letter,
        Measures,
        MinimalPair,
        Stats,
        Stimuli,
        Swap,
        Widest,
        WordGraph,
    )
    from solver.checking.hints import Hint
    from solver.checking.marking import Answer
    from solver.checking.verdicts import Verdict
    from solver.duel.game import Duel
    from solver.editing.history import Diff, HistoryEntry, RestoreReport
    from solver.editing.storing import IngestReport
    from solver.lookup.patterns import Match
    from solver.lookup.racks import RackWord
    from solver.puzzles.chains import Chain
    from solver.puzzles.ends import Theme
    from solver.puzzles.puzzle import Puzzle
    from solver.puzzles.worksheet import Exercises


class Dictionary:
    """Get one from `Database.dictionary`. Each call sees the latest revision, and threads may share it."""

    def __init__(self, client: Client, name: str | None) -> None:
        self._client, self._name = client, None if name is None else checked_name(name)
        self._reader = RevisionReader(client, name)
        self._phonics_reader = RevisionReader(client, ENGLISH_PHONICS.name)

    # Solving

    @taking(SolveOptions)
    def solve(self, options: SolveOptions, start: Start, goal: Goal) -> Ladder:
        """A shortest ladder: of several, the one whose words' frequencies have the highest product.

        Raises `NoLadder`, with `advice`, where there is none, and `LadderNotFound` where a timed search gives up.
        """
        return self._reader.read(solve_or_advise, start, goal, self._with_files_read(options))

    @taking(SolveOptions)
    def solve_batch(
        self, options: SolveOptions, pairs: Iterable[tuple[str, str]]
    ) -> Iterator[Ladder | Unsolved | BadInput]:
        """Solve each pair as it arrives. A pair's own failure is yielded in its place; any other is raised.

        A list or tuple is quicker than an iterator, since many of its pairs share one check of the revision.
        """
        return solve_batch(self._reader, pairs, self._with_files_read(options))

    @taking(NeighbourOptions)
    def neighbours(self, options: NeighbourOptions, word: AnyWord) -> tuple[Neighbour, ...]:
        """The words one move away, by move and then alphabetically."""
        return self._reader.read(neighbours, word, options)

    neighbors = neighbours

    def outsider(self, word: str, *, family: bool = False) -> Outsider | None:
        """None for a word of the dictionary; otherwise the word as spelled here, with near words to suggest."""
        return self._reader.read(outsider_if_not_stored, word, family)

    @taking(ListOptions)
    def words_in(self, options: ListOptions, file: FilePath) -> frozenset[str]:
        """The words of a list, spelled as this dictionary would spell them, such as for `avoid`."""
        return words_in_file(file, self._reader.spelling(), options)

    # Games

    @taking(PuzzleOptions)
    def puzzle(self, options: PuzzleOptions) -> tuple["Puzzle", ...]:
        """Different pairs of familiar words, each with its par on the whole dictionary and a solution.

        `pairs`, `words` and `theme` take a file or a collection. Raises `NoPuzzle` where too few exist, and
        `GaveUp` where a long search found too few. A `NoPuzzle` has those that could be set in `found`.
        """
        with importing:
            from solver.puzzles.series import set_puzzles
        return set_puzzles(self._reader, options)

    def themes(self) -> tuple["Theme", ...]:
        """The bundled themes, each with those of its words that this dictionary has."""
        with importing:
            from solver.puzzles.ends import themes
        return self._reader.read(themes)

    @taking(ChainOptions)
    def chain(self, options: ChainOptions) -> tuple["Chain", ...]:
        """Spelling practice: different chains of moves, which vary the position that changes.

        With `letters`, `stage` or `focus`, the bundled English hands over to `english-phonics`. Raises `NoPuzzle`
        where too few exist, and `GaveUp` where that is likely.
        """
        with importing:
            from solver.puzzles.chains import make_chains
            from solver.puzzles.lessons import hands_over, removed_from_english
        if not (options.is_for_phonics and self._reader.read(hands_over)):
            return make_chains(self._reader, options)
        avoid = {*options.avoid, *self._reader.read(removed_from_english)}
        return make_chains(self._phonics(), replace(options, avoid=avoid))

    @taking(SheetOptions)
    def worksheet(self, options: SheetOptions, exercises: "Exercises") -> str:
        """Puzzles or chains as a page of HTML to print, with any clues, an answer key and the rules given here.

        To fill `pages`, give a function that sets any number of them, such as `lambda n: words.puzzle(number=n)`.
        """
        with importing:
            from solver.puzzles.worksheet import worksheet
        return worksheet(exercises, options, *self._reader.read(attrgetter("spelling", "alphabet")))

    @taking(CheckOptions)
    def check(self, options: CheckOptions, words: LadderWords) -> "Verdict":
        """Whether the words make a ladder, and its steps against par. One string is split into its words.

        Every word must be in the dictionary, but for an end named as the `start` or the `goal`.
        """
        with importing:
            from solver.checking.verdicts import check
        return self._reader.read(check, word_list(words), options)

    @taking(CheckOptions)
    def check_batch(
        self, options: CheckOptions, answers: Iterable["Answer"]
    ) -> Iterator["Verdict | BadInput"]:
        """Check each ladder, or each mapping with an `answer` and any `start` and `goal`.

        An answer that is empty or garbage is invalid. A bad start or goal is yielded in its verdict's place.
        """
        with importing:
            from solver.checking.marking import check_batch
        return check_batch(self._reader, answers, options)

    @taking(HintOptions)
    def hint(self, options: HintOptions, word: Here, goal: Goal) -> "Hint":
        """The next word of the best ladder to the goal that repeats none of the `used`. Raises `NoLadder`."""
        with importing:
            from solver.checking.hints import hint
            from solver.puzzles.clues import own_clues
        own = (
            None
            if options.clue_file is None
            else own_clues(options.clue_file, self._reader.spelling(), options)
        )
        return self._reader.read(hint, word, goal, options, own)

    @taking(DuelOptions)
    def duel(self, options: DuelOptions) -> "Duel":
        """The duel after these words and the bot's reply. Nothing is kept between calls.

        To move, call again with the result's `words` plus the player's entry, the result's `seed`, and the same
        other options. A wrong entry comes back as `problem`; a wrong word earlier on raises `BadInput`.
        """
        with importing:
            from solver.duel.game import duel
        return duel(self._reader, options)

    @taking(DuelRules)
    def duel_hint(self, options: DuelRules, words: WordsPlayed) -> str:
        """The word that the perfect bot would play next."""
        with importing:
            from solver.duel.game import duel_hint
        return duel_hint(self._reader, word_list(words), options)

    @taking(RackOptions)
    def rack(self, options: RackOptions, letters: Tiles) -> tuple["RackWord", ...]:
        """The words that the tiles can make, best score first. A blank is worth 0.

        The usual `points` are the language's own Scrabble's or else English ones, and 1 for any other letter.
        """
        with importing:
            from solver.lookup.racks import rack
        return rack(self._reader, letters, self._own_values(options), options)

    @taking(MatchOptions)
    def match(self, options: MatchOptions, pattern: Pattern) -> tuple["Match", ...]:
        """The words that fit, in alphabetical order."""
        with importing:
            from solver.lookup.patterns import match
        return self._reader.read(match, pattern, options)

    # Analysis. Wherever `length` is given, the graph is that of the words of that length alone.

    @taking(StatsOptions)
    def stats(self, options: StatsOptions) -> "Stats":
        """Words, edges, components, hubs and degrees, in all and per length. `family` only screens the hubs."""
        with importing:
            from solver.analysis.statistics import stats
        return self._reader.read(stats, options)

    @taking(FarthestOptions)
    def farthest(self, options: FarthestOptions) -> "Farthest":
        """The pairs whose shortest ladder is the longest of all, in alphabetical order."""
        with importing:
            from solver.analysis.records import farthest
        return farthest(self._reader, options)

    @taking(RecordOptions)
    def widest(self, options: RecordOptions) -> "Widest":
        """The pairs with the most shortest ladders."""
        with importing:
            from solver.analysis.records import widest
        return widest(self._reader, options)

    @taking(SwapsOptions)
    def swaps(self, options: SwapsOptions) -> tuple["Swap", ...]:
        """How often changes exchange each pair of letters, commonest first."""
        with importing:
            from solver.analysis.statistics import swaps
        return swaps(self._reader, options)

    @taking(PairOptions)
    def minimal_pairs(
        self, options: PairOptions, a: Contrasted, b: ContrastedWith
    ) -> tuple["MinimalPair", ...]:
        """Every pair of words that differ only in that one has `a` where the other has `b`, most familiar first."""
        with importing:
            from solver.analysis.minimal_pairs import minimal_pairs
        return self._reader.read(minimal_pairs, a, b, options)

    @taking(PairOptions)
    def cards(self, options: PairOptions, a: Contrasted, b: ContrastedWith) -> str:
        """The minimal pairs that are fit for a class, as a page of HTML to cut up. Raises `NoPuzzle` for none."""
        with importing:
            from solver.puzzles.cards import cards
        return self._reader.read(cards, a, b, options)

    @taking(MeasureWordsOptions)
    def measure(self, options: MeasureWordsOptions) -> tuple["Measures", ...]:
        """A row for each word or non-word, in order: Coltheart's N, OLD20 and the rest.

        The rules choose which neighbours are listed and averaged.
        """
        with importing:
            from solver.analysis.measures import measure
        return measure(self._reader, options)

    @taking(MeasureFileOptions)
    def measure_file(self, options: MeasureFileOptions, file: FilePath | BinaryIO) -> "Stimuli":
        """As `measure`, for each entry of a list or table. One that is not a word gets a row with an `error`."""
        with importing:
            from solver.analysis.measures import measure_file
        return measure_file(self._reader, file, options)

    @taking(GraphOptions)
    def graph(self, options: GraphOptions) -> "WordGraph":
        """The words around one word, all the shortest ladders of two, or given none, all the words.

        Raises `NoLadder` where two words have none.
        """
        with importing:
            from solver.analysis.graphs import graph
        return graph(self._reader, options)

    @taking(AlphabetOptions)
    def alphabet(self, options: AlphabetOptions) -> tuple["Letter", ...]:
        """Every letter of the words, commonest first."""
        with importing:
            from solver.analysis.statistics import alphabet
        return self._reader.read(alphabet, options)

    def segments(self, words: Strings) -> dict[str, Segments]:
        """The letters or sounds of each text, which need not be a word. One with no known pronunciation has none."""
        texts = word_list(words)
        return self._reader.read(lambda snapshot: {text: snapshot.segments(text) for text in texts})

    # The words themselves

    def add(self, *words: WordsToEdit, frequency: float | None = None) -> EditReport:
        """Add words: strings, collections of them or of (word, frequency) pairs, or mappings.

        A frequency given for a word already there takes the place of its old one. One non-word refuses all.
        In a dictionary of sounds, a new word is followed by its pronunciation: `add("blick", "/b l ɪ k/")`.
        """
        return add(self._client, self._name, words, frequency)

    def remove(self, *words: WordsToEdit) -> EditReport:
        """Remove words. Those that are not there are reported as unchanged."""
        return remove(self._client, self._name, words)

    def borrow(self, language: str) -> "IngestReport":
        """Give the words a language's frequencies, by its code. Raises `BadInput` if they have their own."""
        with importing:
            from solver.editing.storing import borrow
        return borrow(self._client, self._name, language)

    @taking(ExportOptions)
    def export(self, options: ExportOptions) -> tuple[Entry | SpokenEntry, ...]:
        """The words with their frequencies and any sounds, in code point order. `Database.ingest` takes it back."""
        return self._reader.read(exported, options)

    def drop(self, *, purge: bool = False) -> EditReport:
        """Delete the dictionary. `undo` can bring it back for 30 days, unless it is a `purge`."""
        return drop(self._client, self._name, purge)

    @taking(HistoryOptions)
    def history(self, options: HistoryOptions) -> tuple["HistoryEntry", ...]:
        """Who made each recent revision, when, and how many words it changed. Newest first."""
        with importing:
            from solver.editing.history import history
        return self._reader.read(history, options.limit)

    def diff(self, first: int, second: int | None = None) -> "Diff":
        """The words that changed from the first revision to the second, which is otherwise the current one."""
        with importing:
            from solver.editing.history import diff
        return self._reader.read(diff, first, second)

    def restore(self, revision: int) -> "RestoreReport":
        """Make a new revision with the words, frequencies and spelling of an earlier one."""
        with importing:
            from solver.editing.history import restore
        return restore(self._client, self._name, revision)

    def undo(self, revision: int | None = None) -> "RestoreReport":
        """Take back the write that made a revision. Later writes stand, even where they changed the same words.

        With no revision it is the latest write, unless that is another role's. A second undo undoes the first.
        """
        with importing:
            from solver.editing.history import undo
        return undo(self._client, self._name, revision)

    def show(self) -> DictionaryInfo:
        """The dictionary's size, revision, spelling and sources."""
        return self._reader.read(Snapshot.info)

    def clear_cache(self) -> None:
        """Free the memory that has been filled by questions. Answers stay the same."""
        self._reader.clear_cache()

    @property
    def name(self) -> str:
        return self._reader.read(lambda snapshot: snapshot.revision.name)

    def __len__(self) -> int:
        return self._reader.read(lambda snapshot: snapshot.revision.words)

    def __contains__(self, text: str) -> bool:
        return self._reader.read(is_stored, text)

    def __repr__(self) -> str:
        return f"<Dictionary {self._name or '(the default)'}>"

    def _phonics(self) -> RevisionReader:
        """The embedded server installs it here, when it is first needed."""
        reader = self._phonics_reader
        try:
            reader.spelling()
        except NotInstalled as missing:
            if not self._client.server.embedded:
                lack = f"Phonics chains need {ENGLISH_PHONICS.name}, and this server's owner has yet to install it."
                raise UnknownDictionary(lack, *missing.hints) from None
            with importing:
                from solver.editing.installing import install_if_missing
            install_if_missing(self._client, ENGLISH_PHONICS)
        if not reader.spelling().alphabet.is_phonics:
            raise BadInput(
                f"Phonics chains need {ENGLISH_PHONICS.source}, but another dictionary has its name.",
                phrase("Replace that with {}.", Call("dict install", ENGLISH_PHONICS.name, replace=True)),
            )
        return reader

    def _with_files_read(self, options: SolveOptions) -> SolveOptions:
        """Files are read ahead of a question, since that may be asked twice and a pipe can be read only once."""
        if not options.avoid_file and options.points is None:
            return options
        avoided = options.avoided.union(
            ask(self.words_in, options, options.avoid_file) if options.avoid_file else ()
        )
        return replace(options, avoid=avoided, avoid_file=None, points=self._own_values(options))

    def _own_values(self, options: SolveOptions | RackOptions) -> TileValues | None:
        if options.points is None:
            return None
        with importing:
            from solver.languages.points_file import tile_values
        return tile_values(options.points, self._reader.spelling(), options)
