"""The `ladder` command. Only this package prints or exits."""

import gc


def main() -> None:
    # Importing makes many objects and no garbage, and collecting is a tenth of a short command's time.
    gc.disable()
    from solver.cli.app import run

    run()
