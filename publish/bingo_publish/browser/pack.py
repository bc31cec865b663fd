"""Runs in Pyodide at build time: tries every live cell, then packs what a browser needs to run them.

Compiling source is half of Python's start-up, so what the cells import is shipped as bytecode, and
only this interpreter can write bytecode for itself.
"""

import json
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from compression import zstd  # type: ignore[import-not-found]

from . import depth, spare_modules, stand_ins

_STANDARD_LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)
# A zip that is compressed whole is a third smaller than one compressed file by file. Higher levels slow the build.
_LEVEL = 16


def pack(work: Path) -> None:
    """From `cells.json`, `libraries/`, `book/` and any `numpy/` in `work`, write the archives there."""
    stand_ins.install()
    depth.guard_readers()
    from .kernel import Cell

    for cell in json.loads((work / "cells.json").read_text()):
        try:
            Cell("trial", cell["source"])
        except Exception as error:
            error.add_note(f"This live cell cannot run in a browser:\n{cell['source']}")
            raise
    sources = [*_standard_library(), *_files(work / "libraries")]
    imported = {spec.name for module in sys.modules.values() if (spec := getattr(module, "__spec__", None))}

    # A package that opens a data file cannot be imported from the start-up archive.
    with_data = spare_modules.packages_with_data(path for path, _ in sources)
    imported = {name for name in imported if name.partition(".")[0] not in with_data}

    # Pyodide itself reads the standard library, which must be a plain zip, and so must what is imported from one.
    zipped: dict[str, dict[str, bytes]] = {"library": {}}
    book = dict(_compiled(*file) if file[0].endswith(".py") else file for file in _files(work / "book"))
    spare = []
    for path, content in sources:
        module = _module_name(path)
        if module not in imported:
            zipped.setdefault(spare_modules.archive_of(module), {})[path] = content
            spare += [module] * path.endswith(".py")
        elif module.partition(".")[0] in sys.stdlib_module_names:
            zipped["library"].update([_compiled(path, content, optimize=2)])
        elif module.partition(".")[0] in ("pyodide", "_pyodide"):
            zipped["library"].update([_compiled(path, content)])  # It reads its own docstrings.
        else:
            book.update([_compiled(path, content)])
    book[spare_modules.__name__.replace(".", "/") + ".txt"] = "\n".join(sorted(spare)).encode()

    numpy = dict(
        _compiled(path, content)
        if path.endswith(".py") and _module_name(path) in imported
        else (path, content)
        for path, content in _files(work / "numpy")
    )
    for name, files in zipped.items():
        (work / f"{name}.zip").write_bytes(_archive(files, ZIP_DEFLATED))
    for name, files in {"book": book, "numpy": numpy}.items():
        if files:
            (work / f"{name}.bin").write_bytes(zstd.compress(_archive(files, ZIP_STORED), _LEVEL))


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compiled(path: str, source: bytes, optimize: int = 0) -> tuple[str, bytes]:
    header = MAGIC_NUMBER + bytes(12)  # No source is shipped, so there is no date or size to check.
    return f"{path}c", header + marshal.dumps(
        compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    )


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in folder.rglob("*"):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _standard_library() -> Iterator[tuple[str, bytes]]:
    with ZipFile(_STANDARD_LIBRARY) as archive:
        for path in archive.namelist():
            if path.endswith(".py"):
                yield path, archive.read(path)


def _archive(files: dict[str, bytes], method: int) -> bytes:
    with ZipFile(packed := BytesIO(), "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path], method)  # Undated, for a stable hash.
    return packed.getvalue()
