"""Getting a browser on a machine that has none. No installer really runs."""

import pytest

from bingo_publish import chromium


@pytest.mark.parametrize(
    ("root", "download_works", "commands", "installed"),
    [
        (False, True, ["playwright install"], True),
        (False, False, ["playwright install"], False),
        (True, True, ["playwright install", "playwright install-deps"], True),
        (True, False, ["playwright install", "apt-get update", "apt-get install"], True),
    ],
)
def test_only_root_turns_to_apt(monkeypatch, root, download_works, commands, installed):
    ran = []

    def call(command, **options):
        ran.append(" ".join(command[:2] if command[0] == "apt-get" else command[2:4]))
        return int(command[0] != "apt-get" and not download_works)

    monkeypatch.setattr(chromium, "_is_found", lambda: False)
    monkeypatch.setattr(chromium.shutil, "which", lambda program: program)
    monkeypatch.setattr(chromium.os, "geteuid", lambda: 0 if root else 1000)
    monkeypatch.setattr(chromium.subprocess, "call", call)
    assert chromium.install_chromium(use_apt=True) == installed
    assert ran == commands

    ran.clear()
    assert chromium.install_chromium() == download_works
    assert ran == ["playwright install"]
