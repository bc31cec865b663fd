"""Times `bingo book` to its first served page: release 0487763, this checkout, and then after a one-word edit.

Both are copies, and start with nothing built, but with their downloads (npm's packages and numpy) in place.
"""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import urlopen

from verdicts import report

PROJECT = Path(__file__).parents[1]
RELEASE = "0487763"
DOWNLOAD = "from bingo_publish.assets import python, tools; tools._npm_packages(); python.{}()"


def git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=PROJECT)


def copy_release(folder: Path) -> None:
    subprocess.run(["tar", "x"], input=git("archive", RELEASE), cwd=folder, check=True)


def copy_checkout(folder: Path) -> None:
    for name in git("ls-files", "-z", "--cached", "--others", "--exclude-standard").decode().split("\0"):
        if (PROJECT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(PROJECT / name, folder / name)


def environment(folder: Path) -> dict[str, str]:
    code = os.pathsep.join(str(folder / part) for part in ("engine", "publish"))
    own = {"PYTHONPATH": code, "BINGO_CACHE": f"{folder}-cache", "PYTHONDONTWRITEBYTECODE": ""}
    return {**os.environ, **own}


def served(folder: Path, page: str) -> tuple[float, str]:
    """The seconds until the page has been served, and its text. The downloads are not waited for."""
    command = [sys.executable, "-uc", "from bingo_engine.cli import main; main()", "book", "--port", "0"]
    log, start = folder.with_suffix(".log"), perf_counter()
    with (
        log.open("w") as messages,
        subprocess.Popen(
            command,
            cwd=folder,
            env=environment(folder),
            stdout=subprocess.PIPE,
            stderr=messages,
            text=True,
            start_new_session=True,
        ) as process,
    ):
        for line in process.stdout or ():
            if address := re.search(r"http://127\.0\.0\.1:\d+/", line):
                try:
                    with urlopen(address[0] + page) as response:
                        text = response.read().decode()
                    return perf_counter() - start, text
                finally:
                    os.killpg(process.pid, signal.SIGTERM)
    sys.exit(log.read_text())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--page", default="marks", help="the chapter to edit, in place of %(default)s")
    stem = parser.parse_args().page
    with TemporaryDirectory() as scratch:
        release, checkout = Path(scratch, "release"), Path(scratch, "checkout")
        for folder, copy, numpy in (
            (release, copy_release, "_numpy_wheel"),
            (checkout, copy_checkout, "numpy_wheel"),
        ):
            folder.mkdir()
            copy(folder)
            subprocess.run(
                [sys.executable, "-c", DOWNLOAD.format(numpy)], env=environment(folder), check=True
            )
        (source,) = checkout.glob(f"book/**/{stem}.md")
        page = source.relative_to(checkout).with_suffix(".html").as_posix()

        before, _ = served(release, "index.html")
        print(f"Release {RELEASE}   {before:6.1f} s", flush=True)
        clean, _ = served(checkout, page)
        print(f"This checkout     {clean:6.1f} s   {clean / before:.2f} of the release", flush=True)
        prose = source.read_text("utf-8")
        source.write_text(re.sub(r"(?m)^The ", "The edited ", prose, count=1), "utf-8")
        again, text = served(checkout, page)
        print(f"One word edited   {again:6.1f} s   {again / clean:.3f} of the clean build")
    return report(
        {
            "A clean build serves a page no later than the release does": clean <= before,
            "A rebuild takes at most a tenth of a clean build": again <= clean / 10,
            "The rebuilt page has the edit": "The edited " in text,
        }
    )


if __name__ == "__main__":
    sys.exit(main())
