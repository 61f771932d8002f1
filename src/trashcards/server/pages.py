"""The browser client's files, compressed once and revalidated on every load."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

PUBLIC_HOST: Final = "trashcards.public_host"  # a key of the ASGI scope
_WEB: Final = Path(__file__).parent.parent / "web"
_WORDS: Final = _WEB.parent / "words"
# Not `mimetypes`: on Windows it reads the registry, which often has the wrong type for scripts.
_TYPES: Final = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}
# Comments on lines of their own, types included, are a fifth of the first load. Their lines stay,
# so that an error's line number is the source's.
_COMMENT: Final = re.compile(rb"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/\r?)$", re.MULTILINE)
# A browser heeds the policy only on what it can show as a document.
_DOCUMENTS: Final = (".html", ".svg")
_POLICY: Final = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


@cache
def _files() -> dict[str, Path]:
    found = (path for path in _WEB.rglob("*") if path.suffix in _TYPES)
    files = {f"/{path.relative_to(_WEB).as_posix()}": path for path in found}
    for path in _WORDS.glob("*/*.json"):
        files[f"/words/{path.parent.name}/{path.name}"] = path
    return files | {"/": _WEB / "index.html"}


def is_page(path: str) -> bool:
    return path in _files()


@lru_cache(maxsize=512)
def _content(path: Path, modified: int) -> tuple[str, bytes, bytes]:
    plain = path.read_bytes()
    if path.suffix == ".js":
        plain = _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), plain)
    return f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"', plain, gzip.compress(plain, mtime=0)


def _policy(request: Request) -> str:
    """In Safari 15, ``'self'`` does not cover WebSockets, so their addresses are spelt out."""
    hosts = filter(None, (request.headers.get("host"), request.scope[PUBLIC_HOST]))
    # A policy has no way to write an IPv6 address.
    places = [f"//{host}" if re.fullmatch(r"[A-Za-z0-9.-]+(:\d+)?", host) else "" for host in hosts]
    sockets = " ".join(f"ws:{place} wss:{place}" for place in dict.fromkeys(places))
    return f"{_POLICY}; connect-src 'self' {sockets}"


async def page(request: Request) -> Response:
    path = _files().get(request.scope["path"])
    if path is None or not path.is_file():
        return PlainTextResponse("Not found", 404)
    tag, plain, packed = _content(path, path.stat().st_mtime_ns)
    headers = {"etag": tag, "cache-control": "no-cache", "vary": "accept-encoding"}
    if path.suffix in _DOCUMENTS:
        headers["content-security-policy"] = _policy(request)
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(packed) < len(plain):
        headers["content-encoding"], plain = "gzip", packed
    return Response(plain, headers=headers, media_type=_TYPES[path.suffix])
