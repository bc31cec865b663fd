"""Serves a built site to this computer only."""

import os
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path

from .errors import BuildError
from .server import SiteHandler, SiteServer

_HOST = "127.0.0.1"
_USUAL_PORT = 8000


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
