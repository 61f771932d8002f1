"""This computer's addresses on its networks, and which of them a phone is likeliest to reach."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Interface
from typing import Final, NamedTuple

import ifaddr

# Linux and macOS give an adapter's short name, and Windows gives its driver's description.
_VPN: Final = re.compile(
    r"^(tun|utun|tap|wg|ppp|ipsec|zt)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|anyconnect|pangp|forti|hamachi",
    re.IGNORECASE,
)
_VIRTUAL: Final = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|ap\d)|virtual|vmware|hyper-v",
    re.IGNORECASE,
)
# Reserved for documentation (RFC 5737), so only the default route leads to it.
_FAR_AWAY: Final = "192.0.2.1"


class Address(NamedTuple):
    address: str
    adapter: str


def lan_addresses() -> list[Address]:
    """The IPv4 addresses of the connected adapters, the likeliest to be the home network's first.

    That is the one with the default route, unless a VPN has taken the route over.
    """
    routed = _source_for(_FAR_AWAY)

    def doubts(own: IPv4Interface, adapter: str) -> tuple[bool, ...]:
        return (
            bool(_VPN.search(adapter)) or own.network.num_addresses == 1,
            str(own.ip) != routed,
            bool(_VIRTUAL.search(adapter)),
            not own.ip.is_private,
            not str(own.ip).startswith("192.168."),
        )

    try:
        listed = [
            (IPv4Interface((ip.ip, ip.network_prefix)), adapter.nice_name)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
    except OSError:  # a sandbox may refuse to list them
        listed = [(IPv4Interface(routed), "")] if routed else []
    return [
        Address(str(own.ip), adapter)
        for own, adapter in sorted(listed, key=lambda one: (doubts(*one), one))
        if not (own.ip.is_loopback or own.ip.is_link_local or own.ip.is_unspecified)
        and (str(own.ip) == routed or _is_connected(own))
    ]


def _is_connected(own: IPv4Interface) -> bool:
    """An unplugged adapter may keep its address, but it loses the route to its neighbours."""
    neighbour = next((host for host in own.network.hosts() if host != own.ip), None)
    return neighbour is None or _source_for(str(neighbour)) == str(own.ip)


def _source_for(destination: str) -> str | None:
    """The address that a packet would be sent from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((destination, 9))
        return str(probe.getsockname()[0])
    return None
