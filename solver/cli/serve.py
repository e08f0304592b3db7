"""`ladder serve`."""

import sys
from typing import Annotated

from typer import Option, Typer

from solver.cli.options import Db, Name, open_dictionary
from solver.cli.output import note, say
from solver.cli.wording import worded
from solver.messages import counted
from solver.web.limits import COSTLY, QUICK

app = Typer()


@app.command(rich_help_panel="Play")
def serve(
    host: Annotated[
        str, Option("--host", metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="The port; 0 for any free one.")
    ] = 8000,
    allow_origin: Annotated[
        list[str] | None,
        Option(metavar="ORIGIN", help="Let this site's pages call the API; * for any. Repeat it."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        Option(
            metavar="NAME", help="Answer to this name, besides localhost and addresses; * for any. Repeat it."
        ),
    ] = None,
    workers: Annotated[
        int, Option(metavar="N", min=1, max=256, help="Processes that answer quick questions.")
    ] = QUICK.workers,
    seconds: Annotated[
        int, Option(metavar="S", min=1, max=3600, help="The time allowed for a costly question.")
    ] = int(COSTLY.seconds),
    log: Annotated[bool, Option("--log", help="Print a line for each request.")] = False,
    name: Name = None,
    db: Db = None,
) -> None:
    """Serve a web page to solve, play and explore on, and an HTTP API.

    Example: ladder serve --port 8080
    """
    from solver.web import server
    from solver.web.answers import ServedDatabase
    from solver.web.app import create_app

    site = create_app(
        ServedDatabase(db, name, worded), QUICK._replace(workers=workers), COSTLY._replace(seconds=seconds),
        origins=allow_origin or (), hosts=allow_host or (),
        wrong_host_hint="Use its address, or start it with --allow-host NAME.",
    )  # fmt: skip
    with server.listen(host, port) as listener:
        with open_dictionary(db, name) as dictionary:
            description = f"{dictionary.name!r} ({counted(len(dictionary), 'word')})"
        note(f"Serving {description}. Open this address, and stop with Ctrl-C.")
        say(server.address(listener))
        sys.stdout.flush()
        server.run(site, listener, log=log)
