"""Refuses other sites' requests, but for an app's, and keeps the page to itself."""

from collections.abc import Iterable
from typing import Final
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trashcards.hosting.refusal import Refusal
from trashcards.server.network import is_loopback, parse_ip
from trashcards.server.pages import PUBLIC_HOST, is_page

_HEADERS: Final = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_FROM_AN_APP: Final = "trashcards.from_an_app"  # a key of the ASGI scope


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def from_this_computer(scope: Scope) -> bool:
    """Whether a request comes straight from the server's own computer: by no proxy or app."""
    headers = Headers(scope=scope)
    return (
        is_loopback((scope.get("client") or ("",))[0])
        and is_loopback(_host_name(headers.get("host", "")))
        and not scope[_FROM_AN_APP]
        and not any(name in headers for name in ("forwarded", "x-forwarded-for", "x-real-ip"))
    )


class OriginCheck:
    def __init__(self, app: ASGIApp, public_url: str | None, app_urls: Iterable[str]) -> None:
        self._app = app
        public = urlsplit(public_url or "")
        self._public_name, self._public_host = public.hostname, public.netloc
        self._public_origin = _origin(public_url) if public_url else None
        self._prefix = unquote(public.path).rstrip("/")
        self._app_origins = set(map(_origin, app_urls))
        self._answer_an_app = CORSMiddleware(
            self._answer,
            allow_origins=self._app_origins,
            allow_methods=("GET", "POST", "DELETE"),
            allow_headers=("Authorization", "Content-Type"),
            allow_private_network=True,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[_FROM_AN_APP] = Headers(scope=scope).get("origin") in self._app_origins
        await (self._answer_an_app if scope[_FROM_AN_APP] else self._answer)(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        readers = b"cross-origin" if scope[_FROM_AN_APP] else b"same-origin"
        added = [*_HEADERS, (b"cross-origin-resource-policy", readers)]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        app, path = self._app, scope["path"]
        scope[PUBLIC_HOST] = self._public_host  # a proxy may have rewritten the Host header
        if refusal := self._refusal(scope):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
                return
            app = JSONResponse(refusal.body, refusal.status)
        elif self._prefix and path == self._prefix and scope["type"] == "http":
            app = RedirectResponse(f"{path}/")  # the page's addresses are all relative
        elif self._prefix and path.startswith(f"{self._prefix}/") and not is_page(path):
            scope["path"] = path.removeprefix(self._prefix)  # the proxy has left the prefix on
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _refusal(self, scope: Scope) -> Refusal | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_our_name(_host_name(host), scope):
            return Refusal("foreign_host")
        ours = (None, self._public_origin, f"http://{host}", f"https://{host}")
        if (origin and origin.lower()) not in ours and not scope[_FROM_AN_APP]:
            return Refusal("foreign_origin")
        return None

    def _is_our_name(self, name: str, scope: Scope) -> bool:
        """Another site can point its own name at this computer, but it cannot fake the name."""
        if is_loopback(name) or name == self._public_name:
            return True
        if is_loopback((scope.get("server") or ("",))[0]):
            return False
        return self._public_name is None or parse_ip(name) is not None
