"""Choosing the address for the QR code, with made-up adapters and routes."""

import socket
from ipaddress import ip_address, ip_interface
from unittest.mock import MagicMock, Mock

import ifaddr
import pytest

from trashcards.server import adapters

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7/24")
UNPLUGGED = ("Realtek PCIe GbE Family Controller", "192.168.1.20/24")
HOTSPOT = ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24")
SWITCH = ("Hyper-V Virtual Ethernet Adapter", "192.168.0.9/24")
VPNS = [
    ("TAP-Windows Adapter V9", "192.168.5.2/24"),
    ("WireGuard Tunnel", "10.8.0.2/24"),
    ("Cisco AnyConnect Virtual Miniport Adapter for Windows x64", "192.168.200.4/22"),
    ("utun4", "10.8.0.2/24"),
    ("office", "10.8.0.2/32"),
]
USELESS = [("lo", "127.0.0.1/8"), ("Bluetooth Device", "169.254.3.4/16")]


def route(monkeypatch, source_for):
    """Have the system answer that a packet to each destination leaves from this address."""

    def connect(address):
        if not (source := source_for(address[0])):
            raise OSError("Network is unreachable")
        probe.getsockname.return_value = (source, 50_000)

    probe = MagicMock(connect=connect)
    probe.__enter__.return_value = probe
    monkeypatch.setattr(socket, "socket", lambda *kind: probe)


@pytest.fixture
def offered(monkeypatch):
    def offered(*present, default):
        found = {name: ip_interface(address) for name, address in (*present, *USELESS)}

        def source_for(destination):
            for name, own in found.items():
                if ip_address(destination) in own.network and name != UNPLUGGED[0]:
                    return str(own.ip)
            return default and str(found[default[0]].ip)

        listed = [
            ifaddr.Adapter(name, name, [ifaddr.IP(str(own.ip), own.network.prefixlen, name)])
            for name, own in found.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
        route(monkeypatch, source_for)
        return [next(p for p in present if p[0] == a.adapter) for a in adapters.lan_addresses()]

    return offered


@pytest.mark.parametrize("default", [WIFI, None])
def test_an_unplugged_adapter_is_left_out_and_a_hotspot_comes_second(offered, default):
    assert offered(UNPLUGGED, HOTSPOT, WIFI, default=default) == [WIFI, HOTSPOT]


@pytest.mark.parametrize("vpn", VPNS)
def test_a_vpn_comes_last_even_with_the_default_route(offered, vpn):
    assert offered(vpn, HOTSPOT, WIFI, default=vpn) == [WIFI, HOTSPOT, vpn]


def test_the_route_counts_for_more_than_a_virtual_name(offered):
    assert offered(WIFI, SWITCH, default=SWITCH) == [SWITCH, WIFI]


def test_a_computer_on_no_network_has_no_address(offered):
    assert offered(UNPLUGGED, default=None) == []


def test_where_adapters_cannot_be_listed_the_route_alone_decides(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", Mock(side_effect=PermissionError))
    route(monkeypatch, lambda destination: "10.0.0.7")
    assert adapters.lan_addresses() == [("10.0.0.7", "")]
