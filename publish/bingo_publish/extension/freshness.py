"""Makes an incremental build give the same pages, and the same verdict, as a clean one.

Any warning fails the build, with or without -W.
"""

from importlib.metadata import distributions
from typing import Any

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ..cache import fingerprint
from ..sources import PUBLISH, package_folder


def connect(app: Sphinx) -> None:
    app.keep_going = True  # Sphinx then reports every warning, and exits with 1 if there was any.
    app.connect("env-get-outdated", _chapters_to_read)
    app.connect("env-get-updated", _pages_to_write)


def _chapters_to_read(app: Sphinx, env: BuildEnvironment, *changes: set[str]) -> set[str]:
    """All of them, unless the same code read them last time, without a warning."""
    installed = sorted(f"{package.name} {package.version}" for package in distributions())
    code = fingerprint(package_folder("bingo_engine"), *sorted(PUBLISH.rglob("*.py")), *installed)
    previous, _memory(env)["code"] = _memory(env).get("code"), code
    return set() if previous == code else env.found_docs


def _pages_to_write(app: Sphinx, env: BuildEnvironment) -> set[str]:
    """All of them: a change elsewhere can break a page's links or rename its scripts."""
    if app._warncount:
        _memory(env).clear()
    return env.found_docs


def _memory(env: BuildEnvironment) -> dict[str, Any]:
    """Saved between builds together with the chapters that were read."""
    memory: dict[str, Any] = vars(env).setdefault("bingo_freshness", {})
    return memory
