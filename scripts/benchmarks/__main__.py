"""Runs the sections and prints their figures and targets. --write puts the figures on the performance page."""

import argparse
import compileall
import os
import platform
import re
from datetime import date
from importlib import import_module
from pathlib import Path

import psutil

from benchmarks.harness import LISTS, Bench, Row

SECTIONS = (
    "solving",
    "using",
    "ingesting",
    "dense",
    "scaling",
    "sharing",
    "sql",
    "analytics",
    "sounds",
    "games",
    "web",
)
COLUMNS = ("Work", "Ladder", "Beside", "Ratio")
CHECKOUT = Path(__file__).parents[2]
PAGE = CHECKOUT / "docs" / "performance.md"


def main() -> None:
    arguments = _arguments()
    compileall.compile_dir(CHECKOUT / "solver", quiet=1)
    for name in arguments.sections or SECTIONS:
        section = import_module(f"benchmarks.{name}")
        title, _, method = (section.__doc__ or "").partition("\n\n")
        heading = f"## {title}\n\n{method.strip()}\n"
        print("", heading, _line(*COLUMNS, "Target"), "|---" * 5 + "|", sep="\n", flush=True)
        figures = [_line(*COLUMNS), "|---" * 4 + "|"]
        with Bench(arguments.lists, arguments.polish) as bench:
            for row in section.measure(bench):
                print(_line(*row[:4], _verdict(row)), flush=True)
                figures.append(_line(*row[:4]))
            machine = _machine(bench)
        if arguments.write:
            _write(name, "\n".join([heading, *figures]))
            _write("machine", machine)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("scripts/benchmark", description=__doc__)
    parser.add_argument("lists", type=Path, help=f"a folder with {', '.join(LISTS.values())}")
    parser.add_argument("sections", nargs="*", help=f"some of {', '.join(SECTIONS)}; by default all")
    parser.add_argument(
        "--polish", type=Path, default=Path("/usr/share/dict/polish"), help="Debian's wpolish"
    )
    parser.add_argument("--write", action="store_true", help="update docs/performance.md")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}")
    needed = [arguments.lists / name for name in LISTS.values()]
    for file in needed + [arguments.polish] * ("scaling" in (arguments.sections or SECTIONS)):
        if not file.is_file():
            parser.error(f"{file} is missing; docs/performance.md says where to get it")
    return arguments


def _line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _verdict(row: Row) -> str:
    return "" if row.met is None else f"{row.target}: {'met' if row.met else '**missed**'}"


def _machine(bench: Bench) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return (
        f"Measured on {date.today()} with {os.cpu_count()} cores ({model[1] if model else platform.machine()}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, Python {platform.python_version()} "
        f"and PostgreSQL {(bench.db.status().postgresql or '').split()[0]} on a local socket."
    )


def _write(name: str, text: str) -> None:
    opening, closing = f"<!-- {name} -->\n", f"<!-- /{name} -->"
    before, _, rest = PAGE.read_text(encoding="utf-8").partition(opening)
    PAGE.write_text(f"{before}{opening}{text}\n{rest[rest.index(closing) :]}", encoding="utf-8")


main()
