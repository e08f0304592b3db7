"""The `ladder` command. Only this package prints or exits."""

import gc


def main() -> None:
    # Importing makes many objects and no garbage, and collecting is a tenth of a short command's time.
    gc.disable()
    try:
        from solver.cli.app import run

        run()
    except KeyboardInterrupt:  # before the command has begun, so there is nothing to say
        raise SystemExit(130) from None
