"""What every request passes on its way in and out: who may ask, HEAD, and the headers that guard the page."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

import idna
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solver.errors import BadInput
from solver.messages import quoted
from solver.web.replies import Reply, refusal

# Trusted types make the browser refuse any text that is set as markup.
_PAGE_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    b"frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    b"require-trusted-types-for 'script'"
)
# A worksheet or a page of cards is one file, so its styles are inside it. The page shows it in a frame.
_SHEET_POLICY = b"default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'self'"
_HEADERS = (
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-cache"),  # a dictionary can be edited, and the page upgraded, at any time
)
_HOST = re.compile(r"[a-z0-9_.-]+|\[[0-9a-f:.]+\]")
_USUAL_PORTS = {"http": 80, "https": 443}


def gate(app: ASGIApp, hosts: Collection[str], hint: str) -> ASGIApp:
    """It answers to localhost, to addresses and to the `hosts`, where * is any.

    Another site could point a name of its own at this server, and its pages could then read every word.
    """
    names = {"localhost", *hosts}
    sentences = f"This server does not answer to that host name. {hint}"
    wrong_host = refusal(HTTPStatus.BAD_REQUEST, "wrong_host", sentences)

    @lru_cache(64)
    def is_welcome(host: str) -> bool:
        name = re.sub(r"\.?(:\d*)?$", "", host).lower()
        with suppress(ValueError):
            ip_address(name.strip("[]"))
            return True
        return name in names or "*" in names

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _SHEET_POLICY if scope["path"].endswith(("/worksheet", "/cards")) else _PAGE_POLICY
                message["headers"] = [*message["headers"], (b"content-security-policy", policy), *_HEADERS]
            await send(message)

        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        if scope["method"] == "HEAD":
            scope = {**scope, "method": "GET"}  # Uvicorn keeps the original, and so drops the body
        host = Headers(scope=scope).get(
            "host", "localhost"
        )  # a browser always sends one; a health check may not
        await (app if is_welcome(host) else response(wrong_host))(scope, receive, send_with_headers)

    return guarded


def response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers, reply.media_type)


def allowed_host(text: str) -> str:
    return "*" if text.strip() == "*" else host_name(text).removesuffix(".")


def host_name(text: str) -> str:
    """As a browser writes it in `Host`, less the port. Raises `BadInput`."""
    try:
        # Python's own "idna" codec has the older rules, under which straße is strasse.
        given = idna.uts46_remap(text.strip(), std3_rules=False)
        is_bare_ipv6 = given.count(":") > 1 and "[" not in given and "/" not in given
        url = given if "//" in given else f"//[{given}]" if is_bare_ipv6 else f"//{given}"
        labels = (urlsplit(url).hostname or "").split(".")
        name = ".".join(label if label.isascii() else idna.alabel(label).decode() for label in labels)
    except ValueError:
        name = ""
    if not _HOST.fullmatch(name := f"[{name}]" if ":" in name else name):
        raise BadInput(
            f"{quoted(text)} is not a host name.", "Give one such as localhost or words.example.org."
        )
    return name


def origin(text: str) -> str:
    """As a browser writes it in `Origin`, or * for any. Raises `BadInput`."""
    if text.strip() == "*":
        return "*"
    try:
        parts = urlsplit(text.strip())
        if parts.scheme and parts.netloc and parts.path in ("", "/"):
            port = "" if parts.port in (None, _USUAL_PORTS.get(parts.scheme)) else f":{parts.port}"
            return f"{parts.scheme}://{host_name(text)}{port}"
    except (ValueError, BadInput):
        pass
    raise BadInput(
        f"{quoted(text)} is not an origin.",
        "Give a site with no path, such as https://games.example.org, or * for any.",
    )
