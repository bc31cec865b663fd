"""A chart that plotly redraws as the controls move."""

from importlib.resources import files

import anywidget
from traitlets import Dict, Unicode

from ..display.chart import Chart
from ..display.live_chart import live_chart
from .panel import script


class Plot(anywidget.AnyWidget):
    _esm = script("plot.js")
    figure = Dict().tag(sync=True)
    summary = Unicode().tag(sync=True)
    chart: Chart

    def __init__(self) -> None:
        super().__init__()
        self.add_class("bingo-plot")
        self.add_class("bingo-output")
        self.on_msg(self._send_plotly)

    def show(self, chart: Chart) -> None:
        self.chart = chart
        with self.hold_sync():
            self.figure = live_chart(chart)
            self.summary = chart.description

    def _send_plotly(self, *_message: object) -> None:
        # The site has a plotly.js of its own. JupyterLab has none, so its first chart asks for this one.
        self.send({}, buffers=[files("plotly").joinpath("package_data/plotly.min.js").read_bytes()])
