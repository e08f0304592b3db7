"""Puts the routes, the lanes and the page together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, get_type_hints

from fastapi import FastAPI, Query, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from solver.errors import BadInput
from solver.web import limits
from solver.web.answers import ServedDatabase
from solver.web.gate import allowed_host, gate, origin, response
from solver.web.lanes import Lane
from solver.web.limits import Capacity
from solver.web.openapi import Schemas
from solver.web.options import RouteOptions
from solver.web.replies import (
    FAULT,
    MUST_INSTALL,
    NOTE,
    RETRY,
    TOTAL,
    UNAVAILABLE,
    UNKNOWN,
    Refusal,
    gave_up,
    refusal,
    reply_to,
    success,
)
from solver.web.results import Health
from solver.web.routes import ROUTES, Route

STATIC = Path(__file__).parent / "static"

_DESCRIPTION = "Read-only. Routes take the commands' option names, and return the same JSON."
_REFUSALS = {
    400: "Bad input.",
    404: "No dictionary has that name.",
    414: "The query is too long.",
    422: "What was asked for does not exist, or was not found within the time limit.",
    429: "The queue is full. See Retry-After.",
    431: "The whole request is too long.",
    503: "The database cannot be used. See Retry-After.",
}
_TOO_LONG = refusal(
    HTTPStatus.REQUEST_URI_TOO_LONG,
    "bad_input",
    f"The query has more than {limits.QUERY_BYTES:,} bytes. Give fewer words.",
)
_PONG = success(Health())
_METHODS = ("GET", "HEAD")


def create_app(
    served: ServedDatabase,
    quick: Capacity = limits.QUICK,
    costly: Capacity = limits.COSTLY,
    *,
    origins: Iterable[str] = (),
    hosts: Iterable[str] = (),
    wrong_host_hint: str = "Use its address.",
) -> FastAPI:
    """Pages of the `origins` may call it. It answers to the names of `hosts`, besides localhost. Raises `BadInput`."""
    # A quick question that runs out of time was most likely kept waiting by the database.
    quick_lane = Lane(served, quick, overtime=UNAVAILABLE)
    too_slow = gave_up(
        f"That takes more than this server's {costly.seconds:g} seconds. Ask something smaller."
    )
    costly_lane = Lane(served, costly, overtime=too_slow, is_costly=True)
    # A language takes as long as it takes, and there is nothing smaller to ask for.
    installing_lane = Lane(served, limits.INSTALLING, overtime=UNAVAILABLE, is_costly=True)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(quick_lane), closing(costly_lane), closing(installing_lane):
            quick_lane.open()
            costly_lane.open()
            yield

    app = FastAPI(
        title="Ladder", version=version("ladder"), description=_DESCRIPTION, lifespan=lifespan,
        docs_url=None, redoc_url=None,  # both load their scripts from another host
        # A proxy may put a prefix before every path, so each address that the server gives out is relative.
        servers=[{"url": "./"}], redirect_slashes=False,
    )  # fmt: skip
    if allowed := list(map(origin, origins)):
        app.add_middleware(
            CORSMiddleware, allow_origins=allowed, allow_methods=_METHODS, allow_headers=["*"],
            expose_headers=[NOTE, UNKNOWN, TOTAL, RETRY],
        )  # fmt: skip
    app.add_middleware(gate, hosts=frozenset(map(allowed_host, hosts)), hint=wrong_host_hint)
    app.add_exception_handler(HTTPException, _no_such_route)
    app.add_exception_handler(Exception, lambda *_: response(FAULT))
    schemas = Schemas()
    app.get("/api/ping", operation_id="ping", summary="Do nothing", responses=_responses(Health, schemas))(
        _ping
    )
    for route in ROUTES:
        _add_route(app, route, quick_lane, costly_lane, installing_lane, schemas)
    without_components = app.openapi
    app.openapi = lambda: without_components() | {"components": {"schemas": schemas.components}}  # type: ignore[method-assign]
    _add_page(app)
    return app


def _add_route(
    app: FastAPI, route: Route, quick: Lane, costly: Lane, installing: Lane, schemas: Schemas
) -> None:
    question = route.question

    async def endpoint(options: RouteOptions, request: Request) -> Response:
        async def departure() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass

        arguments = options.arguments()
        lane = costly if route.is_costly(arguments) else quick
        try:
            while (reply := await lane.ask(question, arguments, departure)).status == MUST_INSTALL:
                reply = await installing.ask("install", {"name": reply.body.decode()}, departure)
                if reply.status != HTTPStatus.OK:
                    break
        except asyncio.CancelledError:  # the server is stopping, and has waited long enough
            reply = UNAVAILABLE
        return response(reply)

    endpoint.__annotations__["options"] = Annotated[route.options, Query()]
    app.router.add_api_route(
        route.path, endpoint, operation_id=question, summary=route.summary,
        responses=_responses(route.shape, schemas), route_class_override=_QueryModelRoute,
    )  # fmt: skip


def _responses(shape: Any, schemas: Schemas) -> dict[int | str, dict[str, Any]]:
    def described(meaning: str, result: Any, media_type: str = "application/json") -> dict[str, Any]:
        return {"description": meaning, "content": {media_type: {"schema": schemas.of(result)}}}

    responses: dict[int | str, Any] = {status: described(text, Refusal) for status, text in _REFUSALS.items()}
    responses[400]["content"]["text/plain"] = {}  # Uvicorn's own, for a request that it cannot parse
    responses[200] = (
        described("The answer.", str, shape) if isinstance(shape, str) else described("The answer.", shape)
    )
    return responses


class _QueryModelRoute(APIRoute):
    """FastAPI describes the endpoint's query model, but the model reads the query itself.

    FastAPI's own reading costs more than a search does, and lets the last of a repeated option win unseen.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        model = get_type_hints(self.endpoint)["options"]

        async def handle(request: Request) -> Any:
            if len(query := request.scope["query_string"]) > limits.QUERY_BYTES:
                return response(_TOO_LONG)
            try:
                return await self.endpoint(model.from_query(query), request)
            except BadInput as error:
                return response(reply_to(error))

        return handle


def _add_page(app: FastAPI) -> None:
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may call it plain text
    app.add_api_route("/", page, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))


async def _ping() -> Response:
    return response(_PONG)


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    path = request.scope["path"]
    if path.endswith("/") and path[:-1] in {route.path for route in request.app.routes}:
        query = request.scope["query_string"].decode("latin-1")
        return RedirectResponse(f"../{path.split('/')[-2]}?{query}".removesuffix("?"))
    sentence = f"{error.detail.capitalize()}. Every route takes GET, and /openapi.json lists them."
    allowed = {"Allow": ", ".join(_METHODS)} if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED else None
    return response(refusal(error.status_code, "no_such_route", sentence)._replace(headers=allowed))
