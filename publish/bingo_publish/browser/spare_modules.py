"""Library modules that no cell needs in order to start, downloaded if one is ever imported."""

import sys
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

_ARCHIVE = Path("/lib/spare.zip")


class _Finder:
    def __init__(self, names: Iterable[str], download: Callable[[str], object]) -> None:
        self._names = frozenset(names)
        self._download = download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not _ARCHIVE.exists():
            self._download(str(_ARCHIVE))
        return zipimporter(str(_ARCHIVE.joinpath(*name.split(".")[:-1]))).find_spec(name)


def install(download: Callable[[str], object]) -> None:
    """`download(path)` must have saved the archive at that path by the time it returns."""
    names = Path(__file__).with_name("spare_modules.txt").read_text().split()
    sys.meta_path.append(_Finder(names, download))
