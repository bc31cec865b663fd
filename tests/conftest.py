"""The built book, and a browser to read it in."""

import os
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from bingo_publish.chromium import find_chromium
from bingo_publish.site import build
from support.hosting import hosted
from support.pages import Visit


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real book, hosted under a sub-path. BINGO_SITE names a build to use in place of a new one."""
    if existing := os.environ.get("BINGO_SITE"):
        root = Path(existing).resolve()
    else:
        # Workers share one build: their own folders lie side by side.
        run = tmp_path_factory.getbasetemp()
        root = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site"
        with FileLock(root.with_suffix(".lock")):
            if not root.exists():
                build(root)
    with hosted(root) as site:
        yield site


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = find_chromium(playwright)
        assert program, "No Chromium found: `python3 run.py test` installs one."
        # A page that is served under this name is not a secure context, as on a classroom's network.
        naming = "--host-resolver-rules=MAP classroom.test 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=[naming])


@pytest.fixture
def visit(browser):
    """`visit(site, **context_options)` gives a `Visit`. Any problem left in it fails the test."""
    visits = []

    def begin(site, **context_options):
        visits.append(Visit(browser, site, **context_options))
        return visits[-1]

    yield begin
    problems = [problem for each in visits for problem in each.problems]
    for each in visits:
        each.context.close()
    assert not problems


@pytest.fixture
def open_page(visit, site):
    """`open_page(stem, **context_options)` gives a page of the real book, once it is live."""
    return lambda stem, **context_options: visit(site, **context_options).open(stem)
