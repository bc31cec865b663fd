"""A host on loopback that behaves like a real one: gzip, caching, and if asked, a line of limited speed."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

_TYPES = {".wasm": "application/wasm", ".mjs": "text/javascript", ".js": "text/javascript"}
_CHUNK = 32_768


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Host(ThreadingHTTPServer):
    """`sent` holds the gzipped size of each file that has been asked for."""

    request_queue_size = 64

    def __init__(self, root: Path, megabits: float | None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root, self.megabits = root, megabits
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: dict[str, int] = {}
        self.line = threading.Lock()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def do_GET(self) -> None:
        host, name = self.server, unquote(urlsplit(self.path).path)[1:]
        if not (path := host.root / name).is_file():
            return self.send_error(404)
        body = _compressed(path)
        host.sent[name] = len(body)
        self.send_response(200)
        self.send_header("Content-Type", _TYPES.get(path.suffix) or mimetypes.guess_type(name)[0] or "")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        with suppress(ConnectionError):
            for start in range(0, len(body), _CHUNK):
                chunk = body[start : start + _CHUNK]
                if host.megabits:
                    with host.line:  # All connections share the one line.
                        time.sleep(8 * len(chunk) / host.megabits / 1e6)
                self.wfile.write(chunk)
        return None

    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def static_host(root: Path, megabits: float | None = None) -> Iterator[Host]:
    with Host(root, megabits) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
