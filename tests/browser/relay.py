"""A TCP relay on loopback whose connections can go silent, as a sleeping phone's do."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self._frozen = False
        self._live, self._silent = set(), set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._hang_up({self._listener} | self._live | self._silent)

    def freeze(self):
        """Nothing passes any more, and neither end is told."""
        self._frozen = True
        self._silent |= self._live

    def thaw(self):
        """New connections work. The old ones stay silent."""
        self._frozen = False

    def close_silent(self):
        self._hang_up(set(self._silent))

    @staticmethod
    def _hang_up(ends):
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(self._target)
                (self._silent if self._frozen else self._live).update((near, far))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65536)) and source not in self._silent:
                sink.sendall(data)
            if source not in self._silent:
                sink.shutdown(socket.SHUT_WR)
