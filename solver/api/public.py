"""Every name that `import solver` offers."""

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
    NoLadder,
    NoPuzzle,
    NotAWord,
    SchemaMismatch,
    UnknownDictionary,
    UnknownWord,
    Unsolved,
)
from solver.wordlists import Skipped, SourceReport

__all__ = [
    "BadInput",
    "BadWordList",
    "Database",
    "DatabaseError",
    "Dictionary",
    "DictionaryInfo",
    "EditReport",
    "Entry",
    "GaveUp",
    "Impossible",
    "IngestReport",
    "Ladder",
    "LadderError",
    "LadderNotFound",
    "Level",
    "Listing",
    "Neighbour",
    "NoLadder",
    "NoPuzzle",
    "NotAWord",
    "Outsider",
    "SchemaMismatch",
    "Skipped",
    "Source",
    "SourceReport",
    "Status",
    "Trace",
    "UnknownDictionary",
    "UnknownWord",
    "Unsolved",
    "connect",
]
