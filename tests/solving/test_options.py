"""The method and the command name the fields of `SolveOptions`, so that a new option reaches both."""

import inspect
from dataclasses import asdict

import solver
from solver.cli import solve as command
from solver.solving.options import SolveOptions

DEFAULTS = asdict(SolveOptions())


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
