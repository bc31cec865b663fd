"""The same widgets, in real JupyterLab with a real kernel."""

import json
import os
import secrets
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from bingo_engine import SOLO, SOLO_PAYS, price
from support.panels import Panel


@pytest.fixture
def lab(tmp_path):
    """The address of a notebook, in a JupyterLab that uses none of this user's settings."""
    cells = [
        f"from bingo_engine.widgets import {name}\n{name}()" for name in ("paytable_editor", "try_for_eleven")
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "bingo.ipynb")
    folders = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    token = secrets.token_hex()
    options = [
        "--no-browser",
        "--allow-root",
        "--log-level=ERROR",
        "--ip=127.0.0.1",
        "--port=0",
        f"--IdentityProvider.token={token}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options], cwd=tmp_path, env=os.environ | folders
    ) as server:
        try:
            yield f"{address_of(server, tmp_path / 'RUNTIME')}lab/tree/bingo.ipynb?token={token}"
        finally:
            server.terminate()


def address_of(server, runtime):
    for _ in range(600):
        assert server.poll() is None, "JupyterLab stopped."
        time.sleep(0.2)
        for note in runtime.glob("jpserver-*.json"):
            if text := note.read_text():
                return json.loads(text)["url"]
    raise AssertionError("JupyterLab did not start.")


def test_widgets_answer_in_jupyterlab(browser, lab):
    with browser.new_context(viewport={"width": 1300, "height": 2000}) as context:
        context.set_default_timeout(90_000)
        context.route(
            lambda url: url.startswith("http") and "//127.0.0.1:" not in url, lambda route: route.abort()
        )
        page = context.new_page()
        page.goto(lab)
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()

        editor = Panel(page, "Price your own game")
        editor.shows("Return", "96.66%")
        expect(editor.box.locator(".bars .point")).to_have_count(7)
        editor.drag("Balls drawn", 39)
        editor.shows("Return", "115.24%")
        shares = price(SOLO.with_draws(39), SOLO_PAYS).shares
        expect(editor.box.locator("tfoot")).to_contain_text("115.24%")
        assert editor.plotted() == pytest.approx([100 * float(share.of_stake) for share in shares])

        card = Panel(page, "Try for eleven")
        card.click_cell(0, 0)
        card.shows("Lines", 10)
