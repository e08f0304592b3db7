"""Puts the routes, the lanes and the page together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from solver.errors import BadInput
from solver.web import limits, shapes
from solver.web.headers import Headers
from solver.web.lanes import Lane
from solver.web.limits import Capacity
from solver.web.queries import Query
from solver.web.replies import UNAVAILABLE, Reply, bad_input, gave_up, refusal, success
from solver.web.routes import ROUTES, Route
from solver.web.worker import Source

STATIC = Path(__file__).parent / "static"

_DESCRIPTION = "Read-only. Routes take the commands' option names, and return what `--json` prints."
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"description": meaning, "model": shapes.Refusal}
    for status, meaning in {
        400: "Bad input.",
        404: "No dictionary has that name.",
        414: "The query is too long.",
        422: "What was asked for does not exist, or was not found within the time limit.",
        429: "The queue is full. See Retry-After.",
        503: "The database cannot be used. See Retry-After.",
    }.items()
}
_TOO_LONG = refusal(
    HTTPStatus.REQUEST_URI_TOO_LONG,
    "bad_input",
    f"The query has more than {limits.QUERY_BYTES:,} bytes. Give fewer words.",
)
_PONG = success({"status": "ok"})
_RETRY_SOON = {"Retry-After": "2"}


def create_app(source: Source, quick: Capacity = limits.QUICK, costly: Capacity = limits.COSTLY) -> FastAPI:
    # A quick question that runs out of time was most likely kept waiting by the database.
    quick_lane = Lane(source, quick, overtime=UNAVAILABLE)
    too_slow = gave_up(
        f"That takes more than this server's {costly.seconds:g} seconds. Ask something smaller."
    )
    costly_lane = Lane(source, costly, overtime=too_slow, niceness=5)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(quick_lane), closing(costly_lane):
            quick_lane.open()
            costly_lane.open()
            yield

    app = FastAPI(
        title="Ladder", version=version("ladder"), description=_DESCRIPTION, lifespan=lifespan,
        docs_url=None, redoc_url=None,  # both load their scripts from another host
    )  # fmt: skip
    app.add_middleware(Headers)
    app.add_exception_handler(HTTPException, _no_such_route)
    app.get("/api/ping", operation_id="ping", summary="Do nothing", response_model=shapes.Health)(_ping)
    for route in ROUTES:
        _add_route(app, route, quick_lane, costly_lane)
    _add_page(app)
    return app


def _add_route(app: FastAPI, route: Route, quick: Lane, costly: Lane) -> None:
    query = Query(route.options)

    async def endpoint(request: Request) -> Response:
        if len(text := request.scope["query_string"]) > limits.QUERY_BYTES:
            return _response(_TOO_LONG)
        try:
            options = query.read(text)
        except BadInput as error:
            return _response(bad_input(str(error)))
        lane = costly if options.costly() else quick
        return _response(await lane.ask(route.question, options.arguments()))

    app.add_api_route(
        route.path, endpoint, operation_id=route.question, summary=route.summary,
        response_model=route.shape, responses=_REFUSALS, openapi_extra={"parameters": query.parameters()},
    )  # fmt: skip


def _add_page(app: FastAPI) -> None:
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may call it plain text
    app.add_api_route("/", page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))


async def _ping() -> Response:
    return _response(_PONG)


async def _no_such_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    sentence = f"{error.detail.capitalize()}. Every route takes GET, and /openapi.json lists them."
    response = _response(refusal(error.status_code, "no_such_route", sentence))
    response.headers.update(error.headers or {})
    return response


def _response(reply: Reply) -> Response:
    headers = _RETRY_SOON if reply.status in (429, 503) else None
    return Response(reply.body, reply.status, headers, "application/json")
