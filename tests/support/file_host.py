"""A plain file host, as unhelpful as real ones: no gzip, no caching headers, few MIME types."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SUB_PATH = "/games/trash/"
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


class FileHost:
    """Serves `folder` under a sub-path, on loopback. `folder` may be changed while it runs.

    `meddle(name, body)` may return other bytes to send. Fewer than `body` make a cut download.
    None makes the file missing. With `index_for_missing` that is answered with the index page,
    which the browser is told to keep for an hour.
    """

    def __init__(self, folder, ranges=False, index_for_missing=False):
        self.folder, self.ranges = Path(folder), ranges
        self.index_for_missing = index_for_missing
        self.meddle = lambda name, body: body
        self.requests = []  # each one's path, and the offset that it asked for
        self._port, self._server = 0, None

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}{SUB_PATH}"

    def start(self):
        """Start, or start again at the same address."""
        self._server = _Server(("127.0.0.1", self._port), _Handler)
        self._server.host, self._port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, urlsplit(self.path).path
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").split("-")[0])
        host.requests.append((path, start))
        name = path.removeprefix(SUB_PATH) or "index.html"
        file = host.folder / name
        # Like Jekyll, it leaves out names that begin with an underscore or a dot.
        if not path.startswith(SUB_PATH) or "/_" in path or "/." in path or not file.is_file():
            self._missing()
            return
        whole = file.read_bytes()
        partial = start and host.ranges
        body = whole[start:] if partial else whole
        if (sent := host.meddle(name, body)) is None:
            self._missing()
            return
        self.send_response(206 if partial else 200)
        if partial:
            self.send_header("Content-Range", f"bytes {start}-{len(whole) - 1}/{len(whole)}")
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(max(len(body), len(sent))))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(sent)

    def _missing(self):
        if not self.server.host.index_for_missing:
            self.send_error(404)
            return
        page = (self.server.host.folder / "index.html").read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(page)))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(page)

    def log_message(self, *_):
        pass
