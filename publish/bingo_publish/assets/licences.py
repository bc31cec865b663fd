"""The notices of other people's work that the site includes."""

from importlib.metadata import Distribution, distribution, distributions

from .bundle import Bundle
from .python import DISTRIBUTIONS, numpy_wheel

_HEADING = """\
This site includes the following work by others, each under its own licence.
The theme's copies of Bootstrap and Font Awesome carry their notices beside them, under _static.

"""

# Python packages whose own scripts and styles are served with every page.
_THEME = (
    "myst-nb",
    "pydata-sphinx-theme",
    "sphinx",
    "sphinx-book-theme",
    "sphinx-copybutton",
    "sphinx-design",
    "sphinx-exercise",
    "sphinx-proof",
    "sphinx-togglebutton",
)


def notices(javascript: Bundle, numpy: bool) -> str:
    npm = (javascript.folder / "licences.txt").read_text(encoding="utf-8")
    packages = [
        *map(distribution, DISTRIBUTIONS + _THEME),
        *distributions(path=[str(numpy_wheel())] if numpy else []),
    ]
    return _HEADING + npm + "".join(map(_licence, packages))


def _licence(package: Distribution) -> str:
    texts = [
        file.read_text(encoding="utf-8")
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith(("LICEN", "COPYING"))
    ]
    return "\n\n".join([f"==== {package.name} {package.version}", *texts, ""])
