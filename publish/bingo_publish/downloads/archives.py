"""The zips: every notebook, and the whole site for a room with no internet."""

import re
import time
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ..extension.keeping import WORKER, worker_for
from ..sources import PUBLISH, files_in
from .contents import FOLDER, NOTEBOOKS, SITE
from .engine_wheel import WHEEL

_COMPRESSED = (".zip", ".bin", ".whl", ".woff", ".woff2")
_LINK_TO_ITSELF = re.compile(rb'<p class="take-away is-site">.*?</p>')


def pack_notebooks(site: Path) -> None:
    notebooks = [*sorted((site / FOLDER).glob("*.ipynb")), site / WHEEL]
    _pack(site / NOTEBOOKS, ((path.name, path.read_bytes()) for path in notebooks))


def pack_site(site: Path) -> None:
    paths = {path.relative_to(site).as_posix(): path for path in files_in(site)}
    files = {name: _as_packed(path) for name, path in paths.items() if name != SITE}
    if WORKER in files:
        files[WORKER] = worker_for(files)  # A page that has lost its link has another checksum.
    extras = {"README.txt": Path(__file__).with_name("README.txt"), "serve.py": PUBLISH / "server.py"}
    _pack(site / SITE, (files | {name: path.read_bytes() for name, path in extras.items()}).items())


def _as_packed(path: Path) -> bytes:
    if path.suffix != ".html":
        return path.read_bytes()
    return _LINK_TO_ITSELF.sub(b"<p><em>You are reading the unpacked zip now.</em></p>", path.read_bytes())


def _pack(target: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """The files go in one folder, dated now: by that, a stock server tells a browser that its copy is old."""
    now = time.gmtime()[:6]
    with ZipFile(target, "w") as archive:
        for name, content in files:
            entry = ZipInfo(f"{target.stem}/{name}", now)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, ZIP_STORED if name.endswith(_COMPRESSED) else ZIP_DEFLATED)
