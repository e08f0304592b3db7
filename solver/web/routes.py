"""Every route of the API, with its options: the command's own, within limits, less any that name a file."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, Self
from urllib.parse import parse_qsl

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from solver.errors import BadInput
from solver.games.board import BotLevel, DuelKind
from solver.solving.options import Measure, Method
from solver.web import limits, shapes
from solver.words import MAX_LETTERS, quoted

_LARGEST = 2**53 - 1  # JavaScript rounds anything above


def _text(description: str, example: str) -> Any:
    return Field(description=description, examples=[example], min_length=1, max_length=limits.TEXT_LENGTH)


def _words(description: str, *examples: str) -> Any:
    description += " Repeat the option, or put commas between."
    return Field(description=description, examples=[list(examples)], max_length=limits.LISTED_WORDS)


def _number(description: str, most: int = _LARGEST, least: int = 1) -> Any:
    return Field(description=description, ge=least, le=most)


Start = Annotated[str, _text("The first word.", "cold")]
Goal = Annotated[str, _text("The last word.", "warm")]
Classic = Annotated[bool, Field(description="Only change letters; never add or drop.")]
Anagrams = Annotated[bool, Field(description="Rearranging the letters is a move too.")]
Family = Annotated[bool, Field(description="Leave out profanity and slurs.")]
Strict = Annotated[bool, Field(description="Refuse ends that are not in the dictionary.")]
Seed = Annotated[int | None, _number("Make the same random choices again.", least=-_LARGEST)]
Length = Annotated[int | None, _number("Only words of so many letters.", MAX_LETTERS)]
Limit = Annotated[int, _number("List only the first so many.", limits.RESULTS)]


class RouteOptions(BaseModel):
    """The base of every route's options, and itself the options of a route that has none."""

    model_config = ConfigDict(extra="forbid")

    @classmethod
    def from_query(cls, query: bytes) -> Self:
        """As in a command, a bare flag is on, and a list takes commas or repeats. Raises `BadInput`."""
        fields = cls.model_fields
        given: dict[str, Any] = {}
        for name, value in parse_qsl(query.decode(errors="replace"), keep_blank_values=True):
            kind = fields[name].annotation if name in fields else None
            if kind == list[str]:
                given.setdefault(name, []).extend(value.replace(",", " ").split())
            elif name in given:
                raise BadInput(f"{quoted(name)} is given twice. Give it once.")
            else:
                given[name] = True if kind is bool and not value else value
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise BadInput(cls._complaint(error.errors()[0])) from None

    @classmethod
    def _complaint(cls, problem: Mapping[str, Any]) -> str:
        name = str(problem["loc"][0])
        if name not in cls.model_fields:
            return f"There is no option {quoted(name)} here. Give {', '.join(cls.model_fields) or 'none'}."
        meaning = cls.model_fields[name].description or ""
        if problem["type"] in ("missing", "string_too_short"):
            return f"{name!r} is missing. Give it a value: {meaning[:1].lower()}{meaning[1:]}"
        wanted = problem["msg"].partition(" ")[2].partition(", unable")[0].partition(" after validation")[0]
        return f"{name!r} {wanted}. Give another value."

    def costly(self) -> bool:
        """Whether the work may grow with the whole dictionary, or run against the clock."""
        return False

    def arguments(self) -> dict[str, Any]:
        """What the Python method is called with."""
        return {name: getattr(self, name) for name in self.model_fields_set}


class AboutDictionary(RouteOptions):
    dictionary: Annotated[str | None, _text("Otherwise the server's default.", "english")] = None


class Costly(AboutDictionary):
    def costly(self) -> bool:
        return True


class Moves(AboutDictionary):
    classic: Classic = False
    anagrams: Anagrams = False
    family: Family = False


class Solve(Moves):
    start: Start
    goal: Goal
    strict: Strict = False
    avoid: Annotated[list[str], _words("Words to leave out.", "cord")] = Field(default_factory=list)
    via: Annotated[list[str], _words("Words to pass through, in order.", "card")] = Field(
        default_factory=list
    )
    top: Annotated[int | None, _number("Use only so many of the commonest words.")] = None
    all: Annotated[bool, Field(description="List the equally good ladders, most familiar first.")] = False
    limit: Limit = limits.RESULTS
    count: Annotated[bool, Field(description="Count the equally good ladders exactly.")] = False
    random: Annotated[bool, Field(description="Pick one of them, each as likely as another.")] = False
    seed: Seed = None
    by: Annotated[Measure | None, Field(description="Fewest steps, fewest points or friendliest words.")] = (
        None
    )
    steps: Annotated[int | None, _number("Take exactly so many steps.", least=0)] = None
    longest: Annotated[bool, Field(description="Take as many steps as can be found.")] = False
    method: Annotated[Method, Field(description="Search exactly, or by a genetic heuristic.")] = "bfs"
    seconds: Annotated[
        float,
        Field(
            description="The time for `via`, `steps`, `longest` or `genetic`.", gt=0, le=limits.SEARCH_SECONDS
        ),
    ] = limits.SEARCH_SECONDS

    def costly(self) -> bool:
        timed = bool(self.via) or self.longest or self.steps is not None or self.method == "genetic"
        return timed or self.top is not None or self.by in ("tiles", "familiar")


class Neighbours(Moves):
    word: Annotated[str, _text("Any word, in the dictionary or not.", "cold")]


class Check(Moves):
    words: Annotated[list[str], _words("The ladder, with both its ends.", "cold", "cord", "card")]
    goal: Annotated[str | None, _text("Where an unfinished ladder is going.", "warm")] = None
    strict: Strict = False


class Hint(Moves):
    word: Annotated[str, _text("Where the player stands.", "cold")]
    goal: Goal
    used: Annotated[list[str], _words("Words already used.", "cord")] = Field(default_factory=list)
    strict: Strict = False


class Graph(Moves):
    start: Start
    goal: Annotated[str | None, _text("For the graph of every shortest ladder to this word.", "warm")] = None
    steps: Annotated[int | None, _number("With no goal, the neighbourhood's reach. Otherwise 1.")] = None


class Puzzle(Costly, Moves):
    family: Family = True
    length: Annotated[int | None, _number("The letters in each end. Otherwise 4 or 5.", MAX_LETTERS)] = None
    steps: Annotated[int | None, _number("The par. Otherwise 4 to 6.")] = None
    number: Annotated[int, _number("How many puzzles.", limits.PUZZLES)] = 1
    unique: Annotated[bool, Field(description="With exactly one shortest ladder.")] = False
    date: Annotated[str | None, _text("The daily puzzle of a date, or of `today`.", "2030-01-31")] = None
    seed: Seed = None


class DuelHint(Costly):
    words: Annotated[list[str], _words("The opening word, then each side's in turn.", "cold")]
    kind: Annotated[DuelKind, Field(description="How the duel is won.")] = "last-move"
    target: Annotated[int | None, _number("The points that end a points duel. Otherwise 5,000.")] = None
    anagrams: Anagrams = False
    family: Family = True


class Duel(DuelHint):
    words: Annotated[
        list[str], _words("The words so far, then the player's entry. None for a new duel.", "cold", "cord")
    ] = Field(default_factory=list)
    length: Annotated[int | None, _number("The letters in each word. Otherwise 4.", MAX_LETTERS)] = None
    level: Annotated[BotLevel, Field(description="How well the bot plays.")] = "greedy"
    seed: Seed = None


class Lookup(Costly):
    limit: Limit = limits.RESULTS
    family: Family = False

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"limit": self.limit}  # the method's own default is no limit


class Rack(Lookup):
    letters: Annotated[str, _text("Up to 30 tiles; ? or _ is a blank.", "retains")]
    longest: Annotated[bool, Field(description="Only the longest words.")] = False
    exact: Annotated[bool, Field(description="Only words that use every tile.")] = False


class Match(Lookup):
    pattern: Annotated[str, _text("_ or ? is one letter, and * any run.", "c_ld")]


class Stats(Costly, Moves):
    length: Length = None


class Swaps(Costly):
    length: Length = None


class Route(NamedTuple):
    path: str
    question: str
    options: type[RouteOptions]
    shape: Any
    summary: str


ROUTES = (
    Route("/api/solve", "solve", Solve, shapes.Solution, "Find a shortest ladder"),
    Route("/api/neighbours", "neighbours", Neighbours, list[shapes.Neighbour], "List adjacent words"),
    Route("/api/check", "check", Check, shapes.Verdict, "Check a ladder against par"),
    Route("/api/hint", "hint", Hint, shapes.Hint, "Give the next word"),
    Route("/api/graph", "graph", Graph, shapes.Graph, "Graph a neighbourhood, or a pair's ladders"),
    Route("/api/puzzle", "puzzle", Puzzle, list[shapes.Puzzle], "Set puzzles"),
    Route("/api/duel", "duel", Duel, shapes.Duel, "Open a duel, or move and get the bot's reply"),
    Route("/api/duel/hint", "duel_hint", DuelHint, shapes.Word, "Give the perfect bot's move"),
    Route("/api/rack", "rack", Rack, list[shapes.RackWord], "List the words that tiles can make"),
    Route("/api/match", "match", Match, list[shapes.Word], "List the words that fit a pattern"),
    Route("/api/stats", "stats", Stats, shapes.Stats, "Count words, edges and components"),
    Route("/api/swaps", "swaps", Swaps, list[shapes.Swap], "Count the letters that changes exchange"),
    Route("/api/alphabet", "alphabet", Costly, list[shapes.Letter], "List letters, commonest first"),
    Route("/api/dictionaries", "dictionaries", RouteOptions, list[shapes.Dictionary], "List dictionaries"),
    Route("/healthz", "health", RouteOptions, shapes.Health, "Say whether the database answers"),
)
