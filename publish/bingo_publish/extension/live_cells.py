"""Replaces each code cell tagged `live` with its widget's default state and a still picture of it."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from dataclasses import asdict
from functools import partial
from io import StringIO
from pathlib import Path
from traceback import format_exc

from docutils import nodes
from ipywidgets import Widget
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.logging import getLogger

from bingo_engine.widgets.kit.live import LivePanel

from ..assets.python import LiveCell
from ..browser.kernel import Cell
from ..recorded.files import recording
from .embeds import Embed
from .memory import remembered

_LOG = getLogger(__name__)
_RECORDED = "recorded"  # Beside the built assets.

_MARKUP = """\
<div class="live-cell" id="{name}" data-state="starting"{embed}>
<div class="live-still">{still}</div>
<div class="live-status">
<span role="status">These are the default settings. The controls need JavaScript. If they do not start, reload.</span>
<button type="button" hidden>Retry</button>
<button type="button" hidden>Reload the page</button>
</div>
<script type="application/json">{data}</script>
</div>
"""


def connect(app: Sphinx) -> None:
    app.connect("doctree-read", _replace_cells)
    app.connect("env-updated", _copy_recordings, priority=510)  # Once the assets' folder has been made anew.


def cells_on(env: BuildEnvironment, page: str) -> list[LiveCell]:
    return list(env.metadata.get(page, {}).get("live_cells", ()))


def live_cell(source: str, numpy: bool) -> nodes.container:
    """A live cell for a directive to put in a page, in the form that myst-nb gives a tagged code cell."""
    code = nodes.container("", nodes.literal_block(source, source), nb_element="cell_code_source")
    return nodes.container("", code, classes=["tag_live", *["tag_numpy"] * numpy])


def _replace_cells(app: Sphinx, doctree: nodes.document) -> None:
    page = app.env.docname
    cells = app.env.metadata[page]["live_cells"] = []
    embeds = app.env.metadata[page]["embeds"] = []
    recorded = app.env.metadata[page]["recorded"] = []
    for node in list(doctree.findall(nodes.container)):
        if "tag_live" not in node["classes"]:
            continue
        try:
            cell = LiveCell(_source(node), numpy="tag_numpy" in node["classes"])
            name = f"live-{len(cells) + 1}"
            parts, panel = remembered(app.env, f"{name} {cell}", partial(_drawn, name, cell))
        except Exception:
            _LOG.warning("this live cell failed:\n%s", format_exc(), location=node)
        else:
            cells.append(cell)
            address = ""
            if panel:
                recorded.append((name, cell.source))
                key, title, embedded = panel
                if embedded:
                    index = sum(earlier.key == key for earlier in embeds)
                    alone = _MARKUP.format(**parts, embed="")
                    embeds.append(Embed(page, key, index, title, name, alone))
                    address = f' data-embed="{embeds[-1].address}"'
            markup = _MARKUP.format(**parts, embed=address)
            node.replace_self(nodes.raw("", markup, format="html"))


def _copy_recordings(app: Sphinx, env: BuildEnvironment) -> None:
    if app.builder.format != "html":
        return
    target = Path(app.outdir, "_static", "live", _RECORDED)
    for page in env.found_docs:
        for name, source in env.metadata.get(page, {}).get("recorded", ()):
            for file in recording(name, source):
                target.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target / file.name)


def _source(cell: nodes.container) -> str:
    for part in cell.findall(nodes.container):
        if part.get("nb_element") == "cell_code_source":
            return str(part.astext())
    raise ValueError("a live cell hides its own input: take away its remove-input tag")


def _drawn(name: str, cell: LiveCell) -> tuple[dict[str, str], tuple[str, str, bool] | None]:
    """The parts of its markup, and if it is a panel, its key, its title and whether it can be embedded."""
    from bingo_engine.widgets.kit.static import static_html  # Most rebuilds do without matplotlib.

    with _running(name, cell) as trial:
        expected = trial.default_state()
    with _running(name, cell) as running:
        state = running.default_state()
        still, widget = static_html(running.widget), running.widget
        is_panel = isinstance(widget, LivePanel)
        embedded = is_panel and "embed" in widget.footer.offers
    if state != expected:
        raise ValueError("a live cell must make the same widgets, all of them new, each time it runs")
    if files := recording(name, cell.source) if is_panel else ():
        state["recordings"] = [f"{_RECORDED}/{file.name}" for file in files]
    data = json.dumps({**asdict(cell), **state}, allow_nan=False, separators=(",", ":"))
    parts = {"name": name, "still": still, "data": data.replace("<", "\\u003c")}
    return parts, (widget.panel.key, widget.panel.title, embedded) if is_panel else None


@contextmanager
def _running(name: str, cell: LiveCell) -> Iterator[Cell]:
    try:
        with redirect_stderr(StringIO()) as errors:
            running = Cell(name, cell.source)
        if errors.getvalue():
            raise ValueError(f"a live cell wrote to its standard error: {errors.getvalue()}")
        yield running
    finally:
        Widget.close_all()  # The next page uses the same ids.
