"""Every route of the API: its question, its options and the shape of its reply."""

from typing import Any, NamedTuple

from solver.web import options, shapes


class Route(NamedTuple):
    path: str
    question: str
    options: type[options.RouteOptions]
    shape: Any
    summary: str


ROUTES = (
    Route("/api/solve", "solve", options.Solve, shapes.Solution, "Find a shortest ladder"),
    Route("/api/neighbours", "neighbours", options.Neighbours, list[shapes.Neighbour], "List adjacent words"),
    Route("/api/check", "check", options.Check, shapes.Verdict, "Check a ladder against par"),
    Route("/api/hint", "hint", options.Hint, shapes.Hint, "Give the next word"),
    Route("/api/graph", "graph", options.Graph, shapes.Graph, "Graph a neighbourhood, or a pair's ladders"),
    Route("/api/puzzle", "puzzle", options.Puzzle, list[shapes.Puzzle], "Set puzzles"),
    Route("/api/duel", "duel", options.Duel, shapes.Duel, "Open a duel, or move and get the bot's reply"),
    Route("/api/duel/hint", "duel_hint", options.DuelHint, shapes.Word, "Give the perfect bot's move"),
    Route("/api/rack", "rack", options.Rack, list[shapes.RackWord], "List the words that tiles can make"),
    Route("/api/match", "match", options.Match, list[shapes.Word], "List the words that fit a pattern"),
    Route("/api/stats", "stats", options.Stats, shapes.Stats, "Count words, edges and components"),
    Route("/api/swaps", "swaps", options.Swaps, list[shapes.Swap], "Count the letters that changes exchange"),
    Route("/api/alphabet", "alphabet", options.Costly, list[shapes.Letter], "List letters, commonest first"),
    Route(
        "/api/dictionaries",
        "dictionaries",
        options.RouteOptions,
        list[shapes.Dictionary],
        "List dictionaries",
    ),
    Route("/healthz", "health", options.RouteOptions, shapes.Health, "Say whether the database answers"),
)
