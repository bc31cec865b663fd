"""Runs the chapters in the interpreter that runs the build, whatever kernels the user has installed."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config


def connect(app: Sphinx) -> None:
    app.connect("config-inited", _install_kernel)


def _install_kernel(app: Sphinx, config: Config) -> None:
    home = Path(app.doctreedir, "jupyter")
    spec = home / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True, exist_ok=True)
    kernel = {
        "argv": [sys.executable, "-m", "ipykernel_launcher", "--log-level=ERROR", "-f", "{connection_file}"],
        "display_name": "Python 3",
        "language": "python",
        "env": {"IPYTHONDIR": str(home)},  # Keeps the user's start-up scripts out of the book.
    }
    spec.write_text(json.dumps(kernel), encoding="utf-8")
    os.environ["JUPYTER_PATH"] = str(home)
    config.nb_kernel_rgx_aliases = {".*": "python3"}
    # On first use matplotlib may announce its font cache on stderr, which in a chapter fails the build.
    import_module("matplotlib.font_manager")
