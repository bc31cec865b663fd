"""Serves the copy of Exact Bingo that is in the same folder as this file."""

# The site's zip carries this file as serve.py, so it uses only the standard library of Python 3.8.
from __future__ import annotations

import argparse
import os
import socket
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these, and the system's own table can be wrong, notably on Windows.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".ipynb": "application/x-ipynb+json",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".pdf": "application/pdf",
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


def _own_addresses() -> list[str]:
    with suppress(OSError):
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
        return [address for address in addresses if not address.startswith("127.")]
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--room", action="store_true", help="let other devices on this network read it too")
    parser.add_argument("--port", type=int, default=8000, help="the port to use, in place of 8000")
    options = parser.parse_args()
    handler = partial(SiteHandler, directory=str(Path(__file__).resolve().parent))
    try:
        server = SiteServer(("" if options.room else "127.0.0.1", options.port), handler)
    except (OSError, OverflowError) as error:
        parser.error(f"could not use port {options.port} ({error}). Choose another, as in --port 8080.")
    with server, suppress(KeyboardInterrupt):
        print(f"On this computer, open http://127.0.0.1:{server.server_port}/")
        if options.room:
            for address in _own_addresses() or ["ADDRESS"]:
                print(f"On other devices, open http://{address}:{server.server_port}/")
            print("This computer's address is shown in its network settings.")
        print("Press Ctrl+C to stop.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
