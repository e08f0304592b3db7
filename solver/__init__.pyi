# Every name that `import solver` offers. Type checkers read this file, and so does `__init__.py`.

from .analysis.results import (
    Degree as Degree,
    Edge as Edge,
    Farthest as Farthest,
    Hub as Hub,
    Letter as Letter,
    Measures as Measures,
    MinimalPair as MinimalPair,
    Node as Node,
    Stats as Stats,
    Stimuli as Stimuli,
    Swap as Swap,
    SwapsAtLength as SwapsAtLength,
    Widest as Widest,
    WordGraph as WordGraph,
)
from .checking.hints import Hint as Hint
from .checking.verdicts import Problem as Problem, Verdict as Verdict
from .database import Database as Database, connect as connect
from .db.access import Listener as Listener, Rights as Rights
from .db.admin import Status as Status
from .db.catalogue import Available as Available, DictionaryInfo as DictionaryInfo, Source as Source
from .dictionary import Dictionary as Dictionary
from .duel.board import Scores as Scores, Turn as Turn
from .duel.game import Duel as Duel
from .editing.edits import EditReport as EditReport
from .editing.history import Diff as Diff, HistoryEntry as HistoryEntry, RestoreReport as RestoreReport
from .editing.storing import IngestReport as IngestReport
from .errors import (
    BadInput as BadInput,
    BadWordList as BadWordList,
    DatabaseError as DatabaseError,
    GaveUp as GaveUp,
    Impossible as Impossible,
    LadderError as LadderError,
    LadderNotFound as LadderNotFound,
    LadderWarning as LadderWarning,
    LetterWithoutValue as LetterWithoutValue,
    NoBlocklistWarning as NoBlocklistWarning,
    NoLadder as NoLadder,
    NoPronunciation as NoPronunciation,
    NoPuzzle as NoPuzzle,
    NotAWord as NotAWord,
    SchemaMismatch as SchemaMismatch,
    UnknownDictionary as UnknownDictionary,
    UnknownWord as UnknownWord,
    UnknownWordsWarning as UnknownWordsWarning,
    Unsolved as Unsolved,
)
from .languages.phonics import Grapheme as Grapheme
from .lookup.patterns import Match as Match
from .lookup.racks import RackWord as RackWord
from .messages import Remedy as Remedy
from .puzzles.chains import Chain as Chain
from .puzzles.ends import Theme as Theme
from .puzzles.puzzle import Puzzle as Puzzle
from .solving.neighbours import Neighbour as Neighbour, Outsider as Outsider
from .solving.results import (
    Advice as Advice,
    Ladder as Ladder,
    Level as Level,
    Listing as Listing,
    Trace as Trace,
)
from .wordlists import Skipped as Skipped, SourceReport as SourceReport
from .words import Entry as Entry, SpokenEntry as SpokenEntry
