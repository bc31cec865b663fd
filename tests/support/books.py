"""Builds small books with the real configuration, and real `jupyter-book`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

PROJECT = Path(__file__).parents[2]

NOTEBOOK = """\
---
file_format: mystnb
kernelspec: {name: python3, display_name: Python 3}
---
"""


def write_book(folder, pages):
    """Make a book of {stem: MyST text}, whose first page is its root."""
    shutil.copytree(PROJECT / "book" / "_static", folder / "book" / "_static")
    shutil.copy(PROJECT / "book" / "references.bib", folder / "book")
    shutil.copy(PROJECT / "_config.yml", folder)
    for stem, text in pages.items():
        (folder / "book" / f"{stem}.md").write_text(text, encoding="utf-8")
    root, *chapters = pages
    toc = f"root: book/{root}\n"
    if chapters:
        toc += "format: jb-book\nchapters:\n" + "".join(f"- file: book/{stem}\n" for stem in chapters)
    (folder / "_toc.yml").write_text(toc)


def jupyter_book(folder, **environment):
    """Run a bare `jupyter-book build .`, which writes to _build/html."""
    program = shutil.which("jupyter-book", path=Path(sys.executable).parent)
    return subprocess.run(
        [program, "build", "."],
        cwd=folder,
        env={**os.environ, "PYTHONUTF8": "1", **environment},
        capture_output=True,
        encoding="utf-8",
    )


def built_once(tmp_path_factory, name, build):
    """The folder that `build` fills, shared by the workers of a run: their own folders lie side by side."""
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / name
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build(folder)
    return folder
