"""Stand-ins for what ipywidgets and anywidget import but have no use for in the browser.

Importing the real IPython alone would take longer than starting Python.
"""

import sys
from types import ModuleType
from typing import Protocol, TypedDict


class _Signal:
    """anywidget listens for edits to its source files; in the browser there are none."""

    def __init__(self, *types: type) -> None: ...

    def connect(self, listener: object) -> None: ...


def _needs_jupyter(*args: object, **kwargs: object) -> None:
    raise NotImplementedError("a live cell cannot display output; return a widget instead")


_MODULES: dict[str, dict[str, object]] = {
    "IPython": {"get_ipython": lambda: None},
    "IPython.core": {},
    "IPython.core.interactiveshell": {"InteractiveShell": object},
    "IPython.display": {"display": _needs_jupyter, "clear_output": _needs_jupyter},
    "psygnal": {"Signal": _Signal},
    "typing_extensions": {"Protocol": Protocol, "TypedDict": TypedDict},
    # The real one reads package metadata, which loads much of the standard library.
    "anywidget._version": {"__version__": "", "_ANYWIDGET_SEMVER_VERSION": "*"},
}


def install() -> None:
    for name, members in _MODULES.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(members)
