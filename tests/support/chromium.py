"""Finds a Chromium for the browser tests. Run as a script, installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium(playwright):
    """The one that BINGO_CHROMIUM names, else one on PATH, else Playwright's own, else None."""
    if chosen := os.environ.get("BINGO_CHROMIUM"):
        return chosen
    candidates = [*map(shutil.which, PROGRAMS), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def install_chromium():
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    can_use_apt = shutil.which("apt-get") and os.geteuid() == 0
    if subprocess.call(download) == 0:
        if can_use_apt:  # A bare server lacks the libraries that the download needs.
            subprocess.check_call([sys.executable, "-m", "playwright", "install-deps", "chromium"])
    elif can_use_apt:
        subprocess.check_call(["apt-get", "update"])
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.check_call(
            ["apt-get", "install", "-y", "--no-install-recommends", "chromium"], env=environment
        )
    else:
        sys.exit("Could not download Chromium. Install it or Chrome, and set BINGO_CHROMIUM to its path.")


if __name__ == "__main__":
    install_chromium()
