"""Puts the routes, the lanes and the page together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, get_type_hints

from fastapi import FastAPI, Query, Request, Response
from fastapi.responses import FileResponse
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solver.errors import BadInput
from solver.packs import ENGLISH, PACKS
from solver.web import limits, shapes
from solver.web.answers import ServedDatabase
from solver.web.lanes import Lane
from solver.web.limits import Capacity
from solver.web.replies import FAULT, UNAVAILABLE, Reply, bad_input, gave_up, refusal, success
from solver.web.routes import ROUTES, Route, RouteOptions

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

# Trusted types make the browser refuse any text that is set as markup.
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = (
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-cache"),  # a dictionary can be edited, and the page upgraded, at any time
)


def create_app(
    served: ServedDatabase, quick: Capacity = limits.QUICK, costly: Capacity = limits.COSTLY
) -> FastAPI:
    # A quick question that runs out of time was most likely kept waiting by the database.
    quick_lane = Lane(served, quick, overtime=UNAVAILABLE)
    too_slow = gave_up(
        f"That takes more than this server's {costly.seconds:g} seconds. Ask something smaller."
    )
    costly_lane = Lane(served, costly, overtime=too_slow, niceness=5)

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
    app.add_middleware(_with_security_headers)
    app.add_exception_handler(HTTPException, _no_such_route)
    app.add_exception_handler(Exception, lambda *_: _response(FAULT))
    app.get("/api/ping", operation_id="ping", summary="Do nothing", response_model=shapes.Health)(_ping)
    maybe_not_installed = PACKS.keys() - {ENGLISH.name}
    for route in ROUTES:
        _add_route(app, route, quick_lane, costly_lane, maybe_not_installed)
    _add_page(app)
    return app


def _add_route(app: FastAPI, route: Route, quick: Lane, costly: Lane, maybe_not_installed: set[str]) -> None:
    async def endpoint(options: RouteOptions) -> Response:
        arguments = options.arguments()
        name = arguments.get("dictionary", "")
        lane = costly if options.costly() or name in maybe_not_installed else quick
        try:
            reply = await lane.ask(route.question, arguments)
        except asyncio.CancelledError:  # the server is stopping, and has waited long enough
            reply = UNAVAILABLE
        if reply.status == 200:
            maybe_not_installed.discard(name)
        return _response(reply)

    endpoint.__annotations__["options"] = Annotated[route.options, Query()]
    app.router.add_api_route(
        route.path, endpoint, operation_id=route.question, summary=route.summary,
        response_model=route.shape, responses=_REFUSALS, route_class_override=_QueryModelRoute,
    )  # fmt: skip


class _QueryModelRoute(APIRoute):
    """FastAPI describes the endpoint's query model, but the model reads the query itself.

    FastAPI's own reading costs more than a search does, and lets the last of a repeated option win unseen.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        model = get_type_hints(self.endpoint)["options"]

        async def handle(request: Request) -> Any:
            if len(query := request.scope["query_string"]) > limits.QUERY_BYTES:
                return _response(_TOO_LONG)
            try:
                options = model.from_query(query)
            except BadInput as error:
                return _response(bad_input(str(error)))
            return await self.endpoint(options)

        return handle


def _with_security_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped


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
    headers = (
        {"X-Ladder-Note": reply.note} if reply.note else _RETRY_SOON if reply.status in (429, 503) else None
    )
    return Response(reply.body, reply.status, headers, "application/json")
