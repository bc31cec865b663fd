"""Packs the engine, the widget libraries and the standard library for Pyodide."""

import json
import shutil
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from ..cache import cached, fingerprint
from ..sources import PUBLISH, files_in, package_folder
from .bundle import Bundle
from .tools import NPM_LOCK, WEB, run_python, run_script

LIBRARIES = (
    *("anywidget", "charset_normalizer", "comm", "ipywidgets", "latex2mathml", "traitlets"),
    *("et_xmlfile", "markdown_it", "mdurl", "openpyxl"),
)
DISTRIBUTIONS = tuple(name.replace("markdown_it", "markdown-it-py") for name in LIBRARIES)
_NUMPY = Path(__file__).with_name("numpy-wasm.txt")


@dataclass(frozen=True, order=True)
class LiveCell:
    source: str
    numpy: bool


def python_bundle(cells: Iterable[LiveCell]) -> Bundle:
    """What a browser needs to run these cells. Fails if one of them would not run there."""
    trials = sorted(set(cells))

    def make(folder: Path) -> None:
        (folder / "files").mkdir()
        with TemporaryDirectory() as scratch:
            names = _pack(trials, Path(scratch), folder / "files")
        (folder / "names.json").write_text(json.dumps(names), encoding="utf-8")

    recipe = (Path(__file__), _NUMPY, NPM_LOCK, WEB / "tools", PUBLISH / "browser")
    versions = map(version, DISTRIBUTIONS)
    key = fingerprint(package_folder("bingo_engine"), repr(trials), *recipe, *versions)
    return Bundle(cached("python", key, make))


def _pack(cells: list[LiveCell], work: Path, target: Path) -> dict[str, str]:
    for library in LIBRARIES:
        _copy(package_folder(library), work / "libraries" / library, suffix=".py", without="tests")
    typesetter = work / "libraries" / "latex2mathml"
    _copy(package_folder("latex2mathml"), typesetter, suffix=".txt")
    # The real one only reads its version from package metadata, which the browser does not have.
    (typesetter / "__init__.py").write_text(f"__version__ = {version('latex2mathml')!r}\n", encoding="utf-8")
    _copy(package_folder("bingo_engine"), work / "book" / "bingo_engine", without="cli")
    _copy(PUBLISH / "browser", work / "book" / "bingo_browser")
    (work / "cells.json").write_text(json.dumps([asdict(cell) for cell in cells]), encoding="utf-8")

    if any(cell.numpy for cell in cells):
        _unpack_numpy(work / "numpy")
    run_script("prepare Python for the browser", "pack.js", work)
    names = {}
    for archive in sorted([*work.glob("*.zip"), *work.glob("*.bin")]):
        names[archive.stem] = f"{archive.stem}-{fingerprint(archive)}{archive.suffix}"
        shutil.copyfile(archive, target / names[archive.stem])
    return names


def _copy(package: Path, target: Path, *, suffix: str = "", without: str = "") -> None:
    for path in files_in(package):
        relative = path.relative_to(package)
        if path.name.endswith(suffix) and without not in relative.parts:
            (target / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target / relative)


def _unpack_numpy(target: Path) -> None:
    """Without its own tests and type stubs, which are a third of it."""
    with ZipFile(numpy_wheel()) as wheel:
        wheel.extractall(
            target, [it for it in wheel.namelist() if "/tests/" not in it and not it.endswith(".pyi")]
        )


def numpy_wheel() -> Path:
    def download(folder: Path) -> None:
        target = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"]
        options = ["--no-deps", "--require-hashes", "--requirement", str(_NUMPY), "--dest", str(folder)]
        run_python("download numpy for the browser", "-m", "pip", "download", *target, *options)

    return next(cached("numpy", fingerprint(_NUMPY), download).glob("*.whl"))
