"""Builds the book into a folder that any static host can serve."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock
from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from .cache import cache_folder, fingerprint
from .chromium import install_chromium
from .downloads.contents import PDF, PRINTABLE
from .downloads.pdf import NO_PDF
from .errors import BuildError
from .output import check_room, replace_site
from .sources import IN_CHECKOUT, PROJECT

__all__ = ["BuildError", "build", "default_out"]

# When Sphinx stops it says why, and the traceback that Jupyter Book would add says nothing more.
_JUPYTER_BOOK = """
from jupyter_book.cli.main import main
from sphinx.util.console import nocolor
nocolor()
try:
    main()
except RuntimeError:
    raise SystemExit(1)
"""

# How Sphinx announces each stage, what we call it, and the part of the bar that it fills.
_STAGES = {
    "reading sources": ("Running the chapters", 0, 60),
    "bundling JavaScript": ("Bundling JavaScript", 60, 65),
    "preparing Python": ("Preparing Python for the browser", 65, 70),
    "writing output... [": ("Writing the pages", 70, 80),
    "writing the notebooks": ("Writing the notebooks", 80, 85),
    "printing the PDF": ("Printing the PDF", 85, 97),
    "packing the site": ("Packing the site into a zip", 97, 100),
}


def default_out() -> Path:
    return PROJECT / "_build" / "site" if IN_CHECKOUT else cache_folder() / "site"


def build(out: Path) -> None:
    """Build the book, and only if that succeeds put it in `out`, beside whatever else is there."""
    try:
        check_room(out, ["index.html"])
        install_chromium()
        work = cache_folder() / "builds" / fingerprint(str(PROJECT), sys.prefix)
        work.mkdir(parents=True, exist_ok=True)
        with FileLock(work / "lock"):
            # Every page is written each time, so this only clears out pages and figures that are gone.
            pages = work / "_build" / "html"
            shutil.rmtree(pages, ignore_errors=True)
            _run_jupyter_book(work)
            replace_site(pages, out)
    except OSError as error:
        raise BuildError(f"Could not write the site to {out}: {error}") from error
    if (out / PRINTABLE).exists() and not (out / PDF).exists():
        print(NO_PDF, file=sys.stderr)
    print(f"Built the book in {out}", file=sys.stderr)


def _run_jupyter_book(work: Path) -> None:
    command = [sys.executable, "-uc", _JUPYTER_BOOK, "build", str(PROJECT), "--path-output", str(work)]
    environment = {**os.environ, "PYTHONUTF8": "1"}
    log = work / "problems.log"
    with (
        log.open("wb") as problems,
        subprocess.Popen(
            command, cwd=work, env=environment, stdout=subprocess.PIPE, stderr=problems, encoding="utf-8"
        ) as process,
    ):
        _show_progress(process.stdout or ())
    if process.returncode:
        report = log.read_text(encoding="utf-8", errors="replace")
        raise BuildError(f"The book did not build.\n{report.strip()}")


def _show_progress(lines: Iterable[str]) -> None:
    columns = (SpinnerColumn(), BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}"))
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True) as progress:
        task = progress.add_task("Starting Jupyter Book")
        for line in lines:
            for sign, (stage, start, end) in _STAGES.items():
                if sign in line:
                    step = re.search(r"\[ *(\d+)%\] (\S+)", line)
                    share, text = (int(step[1]) / 100, f"{stage}: {step[2]}") if step else (0, stage)
                    progress.update(task, description=text, completed=start + share * (end - start))
                    if not console.is_terminal:
                        console.print(text)
