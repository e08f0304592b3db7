"""Every name that `import solver` offers."""

from solver.analysis.results import (
    Degree,
    Edge,
    Farthest,
    Hub,
    Letter,
    Measures,
    Node,
    Stats,
    Stimuli,
    Swap,
    SwapsAtLength,
    Widest,
    WordGraph,
)
from solver.api.checking import Hint, Verdict
from solver.api.database import Database, Status, connect
from solver.api.dictionary import Dictionary
from solver.api.editing import EditReport, Entry
from solver.api.ingesting import IngestReport
from solver.api.ladders import Neighbour
from solver.api.results import Ladder, Level, Listing, Outsider, Trace
from solver.db.catalogue import DictionaryInfo, Source
from solver.errors import (
    BadInput,
    BadWordList,
    DatabaseError,
    GaveUp,
    Impossible,
    LadderError,
    LadderNotFound,
    LetterWithoutValue,
    NoLadder,
    NoPuzzle,
    NotAWord,
    SchemaMismatch,
    UnknownDictionary,
    UnknownWord,
    Unsolved,
)
from solver.games.duel import Duel, Scores, Turn
from solver.games.patterns import Match
from solver.games.puzzles import Puzzle
from solver.games.racks import RackWord
from solver.games.referee import Problem
from solver.wordlists import Skipped, SourceReport

__all__ = [
    "BadInput",
    "BadWordList",
    "Database",
    "DatabaseError",
    "Degree",
    "Dictionary",
    "DictionaryInfo",
    "Duel",
    "Edge",
    "EditReport",
    "Entry",
    "Farthest",
    "GaveUp",
    "Hint",
    "Hub",
    "Impossible",
    "IngestReport",
    "Ladder",
    "LadderError",
    "LadderNotFound",
    "Letter",
    "LetterWithoutValue",
    "Level",
    "Listing",
    "Match",
    "Measures",
    "Neighbour",
    "NoLadder",
    "NoPuzzle",
    "Node",
    "NotAWord",
    "Outsider",
    "Problem",
    "Puzzle",
    "RackWord",
    "SchemaMismatch",
    "Scores",
    "Skipped",
    "Source",
    "SourceReport",
    "Stats",
    "Status",
    "Stimuli",
    "Swap",
    "SwapsAtLength",
    "Trace",
    "Turn",
    "UnknownDictionary",
    "UnknownWord",
    "Unsolved",
    "Verdict",
    "Widest",
    "WordGraph",
    "connect",
]
