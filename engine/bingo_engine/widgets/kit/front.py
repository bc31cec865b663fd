"""The widgets that have a script of their own. The scripts show and report; they calculate nothing."""

import json
import re
from importlib.resources import files
from pathlib import Path

from anywidget import AnyWidget
from traitlets import Any, Bool, Dict, Int, List, Unicode, observe

from ...display.live_chart import live_chart
from ...display.style import STYLE
from ...results.html import Html, tag
from ...results.limits import MAX_FILE_BYTES

_IMPORT = re.compile(r'^import \{.*\} from "(\..*)";$', re.MULTILINE)


def script(name: str, folder: Path = Path(__file__).parent) -> str:
    """A widget is sent as one module, so the files that it imports are written into it, each once."""
    written = set[Path]()

    def source(path: Path) -> str:
        if path in written:
            return ""
        written.add(path)
        return _IMPORT.sub(lambda found: source((path.parent / found[1]).resolve()), path.read_text("utf-8"))

    return source(folder / name)


class Frame(AnyWidget):
    """Brings the style sheet along, names the stock controls, and reports what storage and the address hold."""

    _esm = script("frame.js")
    _css = STYLE
    key = Unicode().tag(sync=True)
    # By name: where it is stored, if beyond the tab, and what it holds.
    entries = Dict().tag(sync=True)
    # Whether the panel starts from the reader's game, and that game once the page has told of it.
    follows = Bool().tag(sync=True)
    game = Unicode().tag(sync=True)


class Footer(AnyWidget):
    _esm = script("footer.js")
    offers = List(Unicode()).tag(sync=True)
    # The share that is `done` of slow work, or 0 if there is no telling; or the words that say it has `stopped`.
    work = Dict().tag(sync=True)


class Range(AnyWidget):
    """A slider, with its number in a box that can be typed in. `value` is text while that makes no sense."""

    _esm = script("range.js")
    description = Unicode().tag(sync=True)
    value = Any().tag(sync=True)
    min = Int().tag(sync=True)
    max = Int().tag(sync=True)
    stops = List(Int()).tag(sync=True)
    invalid = Bool().tag(sync=True)


class Stretch(AnyWidget):
    """A bar that is dragged to a place from 0 to `max`. `pinned` is the place of a mark on it, or -1."""

    _esm = script("bar.js")
    description = Unicode().tag(sync=True)
    value = Int().tag(sync=True)
    max = Int().tag(sync=True)
    reading = Unicode().tag(sync=True)
    pinned = Int(-1).tag(sync=True)

    def still(self) -> Html:
        return tag("span", style=f"--filled: {self.value / self.max:.3f}") if self.max else Html("")


class Chooser(AnyWidget):
    _esm = script("load.js")
    description = Unicode().tag(sync=True)
    many = Bool().tag(sync=True)
    # One byte over the limit is enough for a reader to refuse the file.
    most = Int(MAX_FILE_BYTES + 1).tag(sync=True)


class Grid(AnyWidget):
    """Shows `markup`, and reports each button pressed by its `data-cell`."""

    _esm = script("board.js")
    markup = Unicode().tag(sync=True)
    daubs = Bool().tag(sync=True)
    piece = Unicode().tag(sync=True)


class Canvas(AnyWidget):
    _esm = script("plot.js")
    chart = Any(None)
    # Sent as text, or ipywidgets would search each of its thousands of numbers for buffers.
    figure = Dict().tag(sync=True, to_json=lambda figure, _widget: json.dumps(figure, allow_nan=False))
    summary = Unicode().tag(sync=True)
    # With a description, its bars can be pointed at, and `value` is the place of the one that is.
    description = Unicode().tag(sync=True)
    value = Int().tag(sync=True)

    def __init__(self, **traits: object) -> None:
        super().__init__(**traits)
        self.on_msg(self._send_plotly)

    @observe("chart")
    def _draw(self, _change: object) -> None:
        self.figure, self.summary = (
            (live_chart(self.chart), self.chart.description) if self.chart else ({}, "")
        )

    def _send_plotly(self, *_message: object) -> None:
        # The site has a plotly.js of its own. JupyterLab has none, so its first chart asks for this one.
        self.send({}, buffers=[files("plotly").joinpath("package_data/plotly.min.js").read_bytes()])
