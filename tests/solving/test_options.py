"""Each face names the fields of `SolveOptions`, so that a new option reaches all three."""

import inspect
from dataclasses import asdict

import solver
from solver.cli import solve as command
from solver.solving.options import SolveOptions
from solver.web import routes

DEFAULTS = asdict(SolveOptions())
NOT_OVER_HTTP = {"avoid_file", "points", "trace"}  # they name a file, or write to the terminal


def defaults_of(function):
    return {name: parameter.default for name, parameter in inspect.signature(function).parameters.items()}


def test_the_method_has_every_option_with_its_default():
    keywords = defaults_of(solver.Dictionary.solve)
    assert keywords.keys() - {"self", "start", "goal"} == DEFAULTS.keys(), "See solver/dictionary.py"
    assert SolveOptions.picked_from(keywords) == SolveOptions()


def test_the_command_has_every_option_with_its_default():
    options = defaults_of(command.solve)
    its_own = {"start", "goal", "batch", "as_json", "name", "db"}
    assert options.keys() - its_own == DEFAULTS.keys(), "See solver/cli/solve.py"
    assert SolveOptions.picked_from(options) == SolveOptions()


def test_the_route_has_every_option_that_a_request_may_give():
    fields = routes.Solve.model_fields.keys() - {"start", "goal", "dictionary"}
    assert fields == DEFAULTS.keys() - NOT_OVER_HTTP, "See solver/web/routes.py"
