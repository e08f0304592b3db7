"""Questions about one word or a pair: `solve` and `neighbours`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from solver.api import solving
from solver.api.base import FilePath, Questions, allowed_words, letter_values, word_set, words_in_file
from solver.api.pair import outsider
from solver.api.request import Measure, Method, Request
from solver.api.results import Ladder, Outsider
from solver.db.snapshot import Snapshot
from solver.errors import BadInput, LetterWithoutValue, NotAWord, UnknownWord, Unsolved
from solver.tiles import Points
from solver.words import Move, Rules


class Neighbour(NamedTuple):
    word: str
    move: Move


class LadderQuestions(Questions):
    def solve(
        self,
        start: str,
        goal: str,
        *,
        classic: bool = False,
        anagrams: bool = False,
        strict: bool = False,
        avoid: str | Iterable[str] = (),
        avoid_file: FilePath | None = None,
        top: int | None = None,
        family: bool = False,
        by: Measure | None = None,
        points: Points | FilePath | None = None,
        all: bool = False,
        limit: int | None = None,
        count: bool = False,
        random: bool = False,
        seed: int | None = None,
        steps: int | None = None,
        longest: bool = False,
        seconds: float | None = None,
        method: Method = "bfs",
        trace: bool = False,
    ) -> Ladder:
        """A shortest ladder: of several, the one whose words' frequencies have the highest product.

        The options are those of `ladder solve`:

        - Moves: `classic` allows changes only, and `anagrams` allows rearrangements too.
        - Words: `strict` refuses ends outside the dictionary. `avoid`, `avoid_file`, `top` and `family`
          narrow the words between the ends.
        - `by` "tiles" (with other `points`, a table or a file) or "familiar" seeks the cheapest instead.
        - Of equally good ladders, `all` lists up to `limit` (1,000; 0 for no limit), `count` counts them,
          and `random` picks one, by `seed`.
        - Exactly so many `steps`, the `longest`, and `method="genetic"` search for up to `seconds`.
        - `trace` records the search's levels.

        Raises `NoLadder` where there is none, and `LadderNotFound` where a timed search gives up.
        """
        avoided = word_set(avoid) | self.words_in(avoid_file) if avoid_file else word_set(avoid)
        request = Request(
            Rules(classic, anagrams), strict, avoided, top, family, by, points,
            all, limit, count, random, seed, steps, longest, seconds, method, trace,
        )  # fmt: skip
        request.check()
        return self._read(lambda snapshot: solving.solve(snapshot, start, goal, request))

    def solve_batch(
        self, pairs: Iterable[tuple[str, str]], **options: Any
    ) -> Iterator[Ladder | Unsolved | BadInput]:
        """Solve each pair as it arrives. A pair's own failure is yielded in its place; any other is raised."""
        options["avoid"] = word_set(options.get("avoid", ()))
        if file := options.pop("avoid_file", None):
            options["avoid"] |= self.words_in(file)
        if options.get("points") is not None:
            options["points"] = letter_values(
                options["points"], self._read(lambda snapshot: snapshot.spelling)
            )
        self._read(lambda snapshot: allowed_words(snapshot, avoid=options["avoid"]))
        for start, goal in pairs:
            try:
                yield self.solve(start, goal, **options)
            except (Unsolved, NotAWord, UnknownWord, LetterWithoutValue) as error:
                yield error

    def neighbours(
        self, word: str, *, classic: bool = False, anagrams: bool = False, family: bool = False
    ) -> tuple[Neighbour, ...]:
        """The words one move away, by move and then alphabetically. The word need not be in the dictionary."""
        rules = Rules(classic, anagrams)

        def question(snapshot: Snapshot) -> tuple[Neighbour, ...]:
            centre = snapshot.spelling.word(word)
            near = sorted(
                filter(allowed_words(snapshot, family=family), snapshot.graph(rules).around(centre))
            )
            found = [Neighbour(other, move) for other in near if (move := rules.move(centre, other))]
            return tuple(sorted(found, key=lambda neighbour: get_args(Move).index(neighbour.move)))

        return self._read(question)

    neighbors = neighbours

    def outsider(self, word: str, *, family: bool = False) -> Outsider | None:
        """None for a word of the dictionary; otherwise the word as spelled here, with near words to suggest."""

        def question(snapshot: Snapshot) -> Outsider | None:
            for stranger in snapshot.graph(Rules()).outside([snapshot.spelling.word(word)]):
                return outsider(snapshot, stranger, allowed_words(snapshot, family=family))
            return None

        return self._read(question)

    def words_in(self, file: FilePath) -> frozenset[str]:
        """The words of a list, spelled as this dictionary would spell them, such as for `avoid`."""
        return words_in_file(file, self._read(lambda snapshot: snapshot.spelling))
