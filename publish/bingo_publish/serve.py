"""Serves a built site to this computer only."""

import os
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .errors import BuildError

_HOST = "127.0.0.1"
_USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these, and the system's own table can be wrong, notably on Windows.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".woff2": "font/woff2",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A rebuilt page shows on the next visit.
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # The reader moved on in the middle of a download.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps the address in view, where a line for each request would bury it."""


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let us share a port that is in use.
    request_queue_size = 64


def serve(root: Path, port: int | None = None) -> None:
    """Serve until interrupted. With no port named, take the usual one, or any if that is busy."""
    with _listen(root, port) as server, suppress(KeyboardInterrupt):
        address = f"http://{_HOST}:{server.server_port}/"
        print(f"The book is at {address} (press Ctrl+C to stop)", flush=True)
        if _has_reader():
            webbrowser.open(address)
        server.serve_forever()


def _listen(root: Path, port: int | None) -> SiteServer:
    handler = partial(SiteHandler, directory=str(root))
    try:
        return SiteServer((_HOST, _USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is None:
            return SiteServer((_HOST, 0), handler)
        raise BuildError(
            f"Could not serve on port {port} ({error}). Choose another, or name none."
        ) from error


def _has_reader() -> bool:
    """Without a desktop, `webbrowser` would start a text browser, which blocks the server."""
    desktop = sys.platform in ("darwin", "win32") or bool({"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ))
    return desktop and sys.stdout.isatty()
