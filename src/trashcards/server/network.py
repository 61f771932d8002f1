"""Addresses: where the server listens, and how another device can reach it."""

import errno
import ipaddress
import math
import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

from starlette.types import Scope

from trashcards.engine.errors import TrashError, quoted
from trashcards.files import why
from trashcards.hosting.refusal import Refusal
from trashcards.server.adapters import Address, lan_addresses

EVERYWHERE: Final = ("0.0.0.0", "::")
_SECONDS_TO_REMEMBER: Final = 5


def parse_ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        return getattr(address, "ipv4_mapped", None) or address
    return None


def is_loopback(host: str) -> bool:
    if address := parse_ip(host):
        return address.is_loopback or address.is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def client_address(scope: Scope) -> str:
    """The address that limits are counted against. A household has a whole IPv6 /64."""
    host = (scope.get("client") or ("",))[0]
    address = parse_ip(host)
    if isinstance(address, ipaddress.IPv6Address):
        return f"{int(address) >> 64:x}::/64"
    return str(address or host)


def url_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def check_public_url(url: str, flag: str = "--public-url") -> str:
    """The address as a browser would write it, ending in a slash."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not host or parts.scheme not in ("http", "https") or any(c in url.strip() for c in "?#@ "):
        raise TrashError(f"{flag} must be like https://example.org/trash/, not {quoted(url)}")
    authority = f"[{host}]" if ":" in host else host
    if port not in (None, 443 if parts.scheme == "https" else 80):
        authority += f":{port}"
    return f"{parts.scheme}://{authority}{parts.path.rstrip('/')}/"


def check_proxy(proxy: str) -> str:
    try:
        return str(ipaddress.ip_network(proxy.strip(), strict=False))
    except ValueError:
        raise TrashError(
            f"--trusted-proxy must be an IP address or a network, not {quoted(proxy)}"
        ) from None


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda option: option[0] != socket.AF_INET)
        listener = socket.create_server(
            address, family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise TrashError(
                f"port {port} is busy. Choose another, as in: trashcards serve --port {port + 1}"
            ) from None
        reason = why(error) if isinstance(error, OSError) else "it is not a host name"
        raise TrashError(f"cannot listen on {quoted(host)}, port {port}: {reason}") from None
    # Accepted sockets inherit these options, where the system has them.
    options = {
        "TCP_NODELAY": 1,  # send each move at once
        "TCP_NOTSENT_LOWAT": 65_536,  # buffer at most this many bytes for a client
        "TCP_USER_TIMEOUT": 60_000,  # drop one that takes nothing for this many milliseconds
    }
    for name, value in options.items():
        with suppress(AttributeError, OSError):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener


class Network:
    """The addresses that this server answers on, and the one that its links carry."""

    def __init__(self, listener: socket.socket, public_url: str | None) -> None:
        self.host, self.port = listener.getsockname()[:2]
        self.public_url = public_url
        self.serve_too: Callable[[socket.socket], None] | None = None
        self._opened: set[str] = set()  # by the button, when ``host`` is a loopback address
        self._chosen: str | None = None  # by the user, in place of the likeliest
        self._found: list[Address] = []
        self._found_until = -math.inf

    @property
    def local_url(self) -> str:
        return url_for("127.0.0.1" if self.host in EVERYWHERE else self.host, self.port)

    @property
    def share_url(self) -> str | None:
        """The address for other devices: never a loopback one."""
        if self.public_url:
            return (
                None if is_loopback(urlsplit(self.public_url).hostname or "") else self.public_url
            )
        if not is_loopback(self.host):
            return self.local_url
        if self.host not in EVERYWHERE and not self._opened:
            return None
        found = self._addresses()
        if found and self._answers_on(found[0].address):
            return url_for(found[0].address, self.port)
        return None

    @property
    def other_addresses(self) -> list[Address]:
        """What to try if a phone cannot reach ``share_url``. None where a flag has fixed that."""
        if self.public_url or not is_loopback(self.host) or not self.share_url:
            return []
        return self._addresses()[1:]

    def open_lan(self, address: str | None = None) -> None:
        """Listen on the home network as well, at this address of ours or else the likeliest."""
        self._found_until = -math.inf
        if not is_loopback(self.host) or (address is None and self.share_url):
            return
        ours = [found.address for found in self._addresses() if address in (None, found.address)]
        if not ours or self.serve_too is None:
            raise Refusal("no_network")
        if not self._answers_on(ours[0]):
            try:
                self.serve_too(listen(ours[0], self.port))
            except TrashError as error:
                raise Refusal("cannot_listen", cause=str(error)) from None
            self._opened.add(ours[0])
        self._chosen = address or self._chosen

    def _answers_on(self, address: str) -> bool:
        return self.host in EVERYWHERE or address in self._opened

    def _addresses(self) -> list[Address]:
        """The one for links first. They are looked up again, since a laptop changes networks."""
        if time.monotonic() > self._found_until:
            self._found = lan_addresses()
            self._found_until = time.monotonic() + _SECONDS_TO_REMEMBER
        return sorted(self._found, key=lambda found: found.address != self._chosen)


def allow_many_connections() -> None:
    """Raise the limit on open files, usually 256 or 1,024: each connection counts as one."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # The first that the system accepts. macOS may allow no more than 10,240.
        for wanted in (65_536, hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                break
