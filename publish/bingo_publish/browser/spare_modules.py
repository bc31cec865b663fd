"""Library modules that no cell needs in order to start, downloaded if one is ever imported."""

import sys
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipimport import zipimporter

_ARCHIVE = Path("/lib/spare.zip")
_UNPACKED = Path("/lib/spare")


def packages_with_data(paths: Iterable[str]) -> set[str]:
    return {path.partition("/")[0] for path in paths if not path.endswith(".py")}


def _unpack_packages_with_data() -> None:
    """Such a package opens the files beside its own, which it cannot do inside an archive."""
    from zipfile import ZipFile

    with ZipFile(_ARCHIVE) as archive:
        packages = packages_with_data(archive.namelist())
        archive.extractall(
            _UNPACKED, [path for path in archive.namelist() if path.partition("/")[0] in packages]
        )


class _Finder:
    def __init__(self, names: Iterable[str], download: Callable[[str], object]) -> None:
        self._names = frozenset(names)
        self._download = download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not _ARCHIVE.exists():
            self._download(str(_ARCHIVE))
            _unpack_packages_with_data()
        if (_UNPACKED / name).is_dir():
            return PathFinder.find_spec(name, [str(_UNPACKED)])
        return zipimporter(str(_ARCHIVE.joinpath(*name.split(".")[:-1]))).find_spec(name)


def install(download: Callable[[str], object]) -> None:
    """`download(path)` must have saved the archive at that path by the time it returns."""
    names = Path(__file__).with_name("spare_modules.txt").read_text().split()
    sys.meta_path.append(_Finder(names, download))
