"""Puts the built assets into the site, and links each page to the ones it needs."""

import json
import shutil
from pathlib import Path, PurePosixPath
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util.display import progress_message

from bingo_engine import SOLO, SOLO_PAYS
from bingo_engine.display.style import STYLE
from bingo_engine.formats.paytables import typed_pays

from ..assets.javascript import javascript_bundle
from ..assets.licences import notices
from ..assets.python import LiveCell, python_bundle
from ..cache import fingerprint
from ..programs import boxes_on
from .embeds import write_embeds
from .following import page_follows
from .keeping import keeps_book
from .live_cells import cells_on
from .saved_work import saving_page

FOLDER = "live"  # Under _static.
# Stands for readers' programs when Python is packed: they may import numpy.
_ANY_PROGRAM = LiveCell("import bingo_browser.programs, ipywidgets\nipywidgets.HTML()", numpy=True)


def connect(app: Sphinx) -> None:
    assets = _Assets()
    app.connect("config-inited", _adapt_theme)
    app.connect("env-updated", assets.install)
    app.connect("html-page-context", assets.link, priority=400)


def _adapt_theme(app: Sphinx, config: Config) -> None:
    config.templates_path = [*config.templates_path, str(Path(__file__).with_name("templates"))]
    config.html_static_path = [*config.html_static_path, str(Path(__file__).with_name("static"))]


def _pages_to_numpy(env: BuildEnvironment, page: str) -> int | None:
    following = {name: after or "" for name, (_, _, after) in env.collect_relations().items()}
    for pages in range(1, len(following)):
        page = following.get(page, "")
        if any(cell.numpy for cell in cells_on(env, page)):
            return pages
    return None


class _Assets:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def install(self, app: Sphinx, env: BuildEnvironment) -> None:
        if app.builder.format != "html":
            return
        target = Path(app.outdir, "_static", FOLDER)
        shutil.rmtree(target, ignore_errors=True)

        with progress_message("bundling JavaScript"):
            javascript = javascript_bundle()
            self._names |= javascript.copy_to(target)
        cells = [cell for page in env.found_docs for cell in cells_on(env, page)]
        if any(boxes_on(env, page) for page in env.found_docs):
            cells.append(_ANY_PROGRAM)
        if cells:
            with progress_message("preparing Python for the browser"):
                self._names |= python_bundle(cells).copy_to(target)

        self._names["engine.css"] = f"engine-{fingerprint(STYLE)}.css"
        (target / self._names["engine.css"]).write_text(STYLE, encoding="utf-8")
        (target / "licences.txt").write_text(notices(javascript, "numpy" in self._names), encoding="utf-8")
        write_embeds(app, f"_static/{FOLDER}", self._names)

    def link(self, app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
        app.add_css_file(self._path("fonts.css"))
        app.add_css_file(self._path("engine.css"), priority=700)  # After the widgets', before the book's.
        names: dict[str, Any] = {"data-assets": json.dumps(self._names)}
        if saving := saving_page(app.env):
            context["saved_work"] = app.builder.get_relative_uri(page, saving) + "#saved-work"
        if page == saving or keeps_book(app.env, page):
            app.add_css_file(self._path("saved-work.css"))
        if keeps_book(app.env, page):
            app.add_js_file(self._path("keep-book.js"), loading_method="defer")
        if page == saving:
            app.add_js_file(self._path("saved-work.js"), loading_method="defer")
        if any(page_follows(app.env, other) for other in app.env.found_docs):
            own = {"draws": SOLO.draws, "balls": SOLO.balls, "pays": typed_pays(SOLO_PAYS)}
            book: dict[str, Any] = {"data-book": json.dumps(own | {"follows": page_follows(app.env, page)})}
            app.add_css_file(self._path("reader.css"))
            # It blocks, so that the book's numbers are never painted as though they were the reader's.
            app.add_js_file(self._path("reader.js"), priority=90, **book)
        context["presentable"] = page in app.env.found_docs and PurePosixPath(page).parent.name != "back"
        if context["presentable"]:
            app.add_js_file(self._path("present.js"), loading_method="defer", **names)
        if page in app.env.found_docs:
            app.add_js_file(self._path("navigation.js"), priority=800, loading_method="defer", **names)
        if boxes_on(app.env, page):
            app.add_css_file(self._path("boxes.css"))
            app.add_js_file(self._path("boxes.js"), loading_method="defer", **names)
        if pages := _pages_to_numpy(app.env, page):
            context["body"] += f'<template data-pages-to-numpy="{pages}"></template>'
        if cells_on(app.env, page):
            app.add_css_file(self._path("cells.css"))
            script = self._path("page.js")
            app.add_js_file(script, priority=100, loading_method="async", fetchpriority="high", **names)
        else:
            app.add_js_file(None, body='document.documentElement.dataset.live = "ready";')

    def _path(self, part: str) -> str:
        return f"{FOLDER}/{self._names[part]}"
