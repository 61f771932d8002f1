import pytest

from tests.server.clients import Device, seats


class Devices:
    """Makes connections, and closes them after the test."""

    def __init__(self):
        self.opened = []

    def open(self, server, place, **options):
        self.opened.append(Device(server, place, **options))
        return self.opened[-1]

    def host(self, server, *names, lobby=False, pace="instant", **rules):
        place = server.post("tables", seats=seats(*names), rules=rules, pace=pace, lobby=lobby)
        host = self.open(server, place)
        return host if lobby else host.until(lambda: host.phase != "deal")

    def join(self, host, *names, **keys):
        if not host.table["code"]:
            host.do("invite")
        place = host.server.post("join", code=host.table["code"], seats=seats(*names), **keys)
        guest = self.open(host.server, place)
        host.catch_up()
        return guest

    def again(self, device):
        return self.open(device.server, device.place)

    def pair(self, server, **rules):
        """Ada and Gran on two devices, with the cards dealt and Ada to move."""
        ada = self.host(server, "Ada", lobby=True, **rules)
        gran = self.join(ada, "Gran")
        ada.advance("start")
        return ada.until(lambda: ada.phase == "draw"), gran.until(lambda: gran.phase == "draw")


@pytest.fixture
def devices():
    made = Devices()
    yield made
    for device in made.opened:
        device.socket.close_socket()
