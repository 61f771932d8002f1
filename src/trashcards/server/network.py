"""Addresses: where the server listens, and how another device can reach it."""

import errno
import ipaddress
import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

import ifaddr
from starlette.types import Scope

from trashcards.engine.errors import TrashError, quoted
from trashcards.files import why
from trashcards.hosting.refusal import Refusal

EVERYWHERE: Final = ("0.0.0.0", "::")
# Adapters of containers, virtual machines and VPNs, which a phone cannot usually reach.
_VIRTUAL: Final = (
    "docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware", "hyper-v", "bridge",
    "tun", "utun", "tap", "wg", "tailscale", "zt",
)  # fmt: skip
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
    """What limits count by. One household has a whole IPv6 /64, so that is one address."""
    host = (scope.get("client") or ("",))[0]
    address = parse_ip(host)
    if isinstance(address, ipaddress.IPv6Address):
        return f"{int(address) >> 64:x}::/64"
    return str(address or host)


def lan_address() -> str | None:
    """This computer's likeliest address on the home network, read from its adapters."""
    found = [
        (
            adapter.nice_name.lower().startswith(_VIRTUAL),
            not address.is_private,
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.IPv4Address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return min(found)[-1] if found else None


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
    # Accepted sockets inherit these. Two bound the memory and time that a peer who has stopped
    # reading can hold, on the systems that have them.
    options = {"TCP_NODELAY": 1, "TCP_NOTSENT_LOWAT": 65_536, "TCP_USER_TIMEOUT": 60_000}
    for name, value in options.items():
        with suppress(AttributeError, OSError):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener


class Network:
    def __init__(self, listener: socket.socket, public_url: str | None) -> None:
        self.host, self.port = listener.getsockname()[:2]
        self.public_url = public_url
        self.serve_too: Callable[[socket.socket], None] | None = None
        self._opened: set[str] = set()
        self._lan: tuple[float, str | None] | None = None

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
        # A laptop's address changes as it moves between networks.
        if self._lan is None or time.monotonic() > self._lan[0]:
            self._lan = time.monotonic() + _SECONDS_TO_REMEMBER, lan_address()
        address = self._lan[1]
        if address and (self.host in EVERYWHERE or address in self._opened):
            return url_for(address, self.port)
        return None

    def open_lan(self) -> None:
        """Listen on the home network as well."""
        self._lan = None
        if self.share_url:
            return
        address = lan_address()
        if address is None or self.serve_too is None:
            raise Refusal("no_network")
        try:
            self.serve_too(listen(address, self.port))
        except TrashError as error:
            raise Refusal("cannot_listen", cause=str(error)) from None
        self._opened.add(address)


def allow_many_connections() -> None:
    """Each connection is an open file, and the usual allowance is only 256 or 1,024."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                break
