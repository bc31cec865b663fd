"""Where the things that go into the site are, in a checkout and in an installed wheel."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

PUBLISH = Path(__file__).resolve().parent
_PACKAGED = PUBLISH / "source"

IN_CHECKOUT = not _PACKAGED.is_dir()

# The folder with _config.yml, _toc.yml, package.json and book/.
PROJECT = PUBLISH.parents[1] if IN_CHECKOUT else _PACKAGED


def package_folder(name: str) -> Path:
    """The folder of an installed package, found without importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return Path(spec.origin).parent


def files_in(folder: Path) -> Iterator[Path]:
    """The files under a folder in a fixed order, without bytecode caches and hidden files."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(part == "__pycache__" or part.startswith(".") for part in parts):
            yield path
