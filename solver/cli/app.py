"""Puts the commands together, and turns every foreseen ending into an exit status."""

import errno
import gc
import io
import os
import re
import signal
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from solver.cli import end_with, exit_now, follows
from solver.cli.output import note, warnings_as_notes
from solver.errors import BadInput, DatabaseError, GaveUp, Impossible, LadderError
from solver.words import is_word

# Each command's module, in the order of --help. Only the one that is called for is imported.
MODULES = {
    "solve": "solve",
    "neighbours": "checking",
    "neighbors": "checking",
    "check": "checking",
    "hint": "checking",
    "play": "play",
    "duel": "duel",
    "puzzle": "puzzle",
    "themes": "puzzle",
    "chain": "puzzle",
    "graphemes": "puzzle",
    "rack": "racks",
    "match": "racks",
    "serve": "serve",
    "stats": "analytics",
    "farthest": "analytics",
    "widest": "analytics",
    "swaps": "analytics",
    "minimal-pairs": "analytics",
    "measure": "measure",
    "graph": "analytics",
    "ingest": "ingest",
    "dict": "dictionaries",
    "db": "database",
}

_STATUS = {Impossible: 1, BadInput: 2, DatabaseError: 3, GaveUp: 4}
_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_PARTED_SOUNDS = re.compile(r"(?<=\0)/(?:[^\0/-]{1,4}\0)+[^\0/]{1,4}/(?![^\0])")


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _untype_flags(self, ctx)
        if not ctx.resilient_parsing and (advice := _advice(args)):
            ctx.fail(advice)
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: Any) -> list[str]:
        return [name for name in MODULES if name in self.commands]

    def invoke(self, ctx: Any) -> Any:
        try:
            with warnings_as_notes():
                super().invoke(ctx)
            sys.stdout.flush()
        except LadderError as error:
            if follows(error, KeyboardInterrupt):
                end_with(error)
            note(error.message, problem=True)
            raise typer.Exit(exit_status(error)) from None
        except BrokenPipeError:
            exit_now(0)  # the reader has all that it wants
        except OSError as error:
            if not error.filename and error.errno not in _CANNOT_WRITE:
                raise
            note(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.", problem=True)
            exit_now(2)
        except (KeyboardInterrupt, EOFError) as error:  # Typer would end the latter with 1
            end_with(error)


def exit_status(error: LadderError) -> int:
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 2)


def build(commands: Iterable[str] = MODULES) -> typer.Typer:
    app = typer.Typer(cls=_Commands, no_args_is_help=True, pretty_exceptions_enable=False, name="ladder")
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(_ladder)
    for module in dict.fromkeys(MODULES[command] for command in commands):
        app.add_typer(import_module(f"solver.cli.{module}").app)
    return app


def run() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    sys.set_int_max_str_digits(0)  # a count of ladders can be any size
    app = build([word for word in sys.argv[1:2] if word in MODULES] or MODULES)
    gc.freeze()
    gc.enable()
    try:
        app(prog_name="ladder")
    except SystemExit as end:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # there is nothing left to interrupt
        if end.code == 1 and follows(end, BrokenPipeError):
            exit_now(0)  # Typer and Rich give 1 where help or a table is not read, but that means "no ladder"
        if sys.argv[1:2] == ["solve"] and end.code in (0, 1):
            exit_now(int(end.code))  # taking the interpreter apart would take longer than the solve did
        raise


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from solver.search import IS_COMPILED

        print(f"ladder {version('ladder')} ({'compiled search' if IS_COMPILED else 'search in Python'})")
        raise typer.Exit


def _ladder(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Solve, set, play and study word ladders, in any language.

    Example: ladder solve cold warm
    """


def _advice(args: list[str]) -> str | None:
    """For three slips that everyone makes once."""
    if args and args[0].partition("=")[0] in ("-d", "--dictionary", "--db", "--json", "--classic"):
        return f"Options follow the command, as in: ladder solve cold warm {args[0].partition('=')[0]} ..."
    if len(args) == 2 and all(map(is_word, args)) and not get_close_matches(args[0], MODULES, cutoff=0.7):
        return f"No such command {args[0]!r}. For a ladder, give: ladder solve {' '.join(args)}"
    if args[:1] != ["ingest"] and (parted := _PARTED_SOUNDS.search("\0".join(args))):
        return f"Put quotes round a pronunciation: '{parted[0].replace(chr(0), ' ')}'"
    return None


def _untype_flags(command: Any, ctx: Any) -> None:
    """Typer's help puts <bool> after a flag, as if it took a value."""
    for parameter in command.get_params(ctx):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _untype_flags(subcommand, ctx)
