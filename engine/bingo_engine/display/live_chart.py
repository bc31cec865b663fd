"""A chart as a plotly figure. It is a plain dict, because importing plotly takes seconds in a browser."""

import json
import re
from html import escape
from math import floor, log10
from typing import Any

from .chart import Chart, Series
from .style import palette

Json = dict[str, Any]
_CLEAR = "rgba(0,0,0,0)"
# For an axis of numbers, whose margins have room for any label.
_UNMEASURED = {"automargin": False, "ticklabeloverflow": "allow"}
_ROUND_ENDS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)


def _colour(name: str) -> str:
    # The page swaps these for the light or the dark theme's colours.
    return f"var(--bingo-{name})"


def _hover(chart: Chart, series: Series) -> Json:
    if chart.scale == "plain" and series.kind != "bars" and not chart.x_labels:
        # Paths have thousands of points, and plotly can write a plain number when it is pointed at.
        return {"hovertemplate": "%{x:,.10~g}: %{y:,.6~g}<extra></extra>"}
    readings = (
        f"{chart.x_labels.get(x) or f'{x:,.10g}'}: {chart.reading(y)}" for x, y in series.points.items()
    )
    return {"hovertext": list(readings), "hoverinfo": "text"}


def _trace(chart: Chart, series: Series) -> Json:
    colour, variant = _colour(series.colour), chart.variant(series)
    symbol, dash = ("diamond", "circle", "x")[variant], ("dash", "dot", "dashdot")[variant]
    # What is impossible must leave no trace.
    edges = [1.5 if y else 0 for y in series.points.values()] if series.kind == "outline" else []
    looks: dict[str, Json] = {
        "bars": {"type": "bar", "marker": {"color": colour, "cornerradius": 3}},
        "outline": {"type": "bar", "marker": {"color": _CLEAR, "line": {"color": colour, "width": edges}}},
        "dots": {"mode": "markers", "marker": {"color": colour, "size": 9, "symbol": symbol}},
        "curve": {"mode": "lines", "line": {"color": colour, "width": 2.5}},
        "trail": {"mode": "lines+markers", "line": {"color": colour, "width": 2}, "marker": {"size": 8}},
        "path": {"mode": "lines", "line": {"color": colour, "width": 1.3}},
        "dashes": {"mode": "lines", "line": {"color": colour, "width": 1.5, "dash": dash}},
    }
    return {
        "type": "scatter",
        "name": escape(series.name, quote=False),
        "x": list(series.points),
        "y": chart.heights(series),
        **_hover(chart, series),
        **looks[series.kind],
    }


def _axis(title: str) -> Json:
    return {
        "title": {"text": escape(title, quote=False), "standoff": 8},
        "automargin": True,
        "fixedrange": True,
        "zeroline": False,
        "gridcolor": _colour("rule"),
        "linecolor": _colour("muted"),
    }


def _steady_limits(traces: list[Json]) -> tuple[float, float]:
    """Round ends stay put through a small change, so that the reader sees the bars move, and not the scale."""
    heights = [0, *(end(trace["y"], default=0) for trace in traces for end in (min, max))]
    bottom, top = -_past(-min(heights)), _past(max(heights))
    return bottom, top if top or bottom else 1


def _past(height: float) -> float:
    """Just past the next round number, with room for a dot that stands on it."""
    if height < 1e-300:
        return 0
    unit = 10.0 ** floor(log10(height))
    return 1.04 * unit * next(end for end in _ROUND_ENDS if height <= 1.001 * end * unit)


def _figure(chart: Chart) -> Json:
    x_axis = _axis(chart.x_title) | {"showgrid": False, "showline": True, "tickangle": 0}
    if chart.x_log:
        x_axis["type"] = "log"
    if ticks := chart.x_ticks:
        x_axis |= {"tickvals": [*ticks], "ticktext": [*ticks.values()]}
    y_axis = _axis(chart.y_title) | {
        "showline": False,
        "ticklabelstandoff": 4,
        "rangemode": "tozero",
        "ticksuffix": "%" * chart.in_percent,
    }
    if limits := chart.limits:
        y_axis["range"] = [log10(end) if chart.scale == "log" else end for end in limits]
    if chart.scale == "log":
        y_axis |= {"type": "log", "tickvals": [*chart.log_ticks], "ticktext": [*chart.log_ticks.values()]}
    note = {"y": 0.02, "yref": "paper", "yanchor": "bottom", "showarrow": False, "textangle": -90}
    return {
        "data": [_trace(chart, series) for series in chart.series],
        "layout": {
            "xaxis": x_axis,
            "yaxis": y_axis,
            "annotations": [{"x": x, "text": text, **note} for x, text in chart.notes.items()],
            "showlegend": chart.keyed,
            "legend": {"orientation": "h", "x": 0, "y": 1.01, "yanchor": "bottom"},
            "font": {"family": "Inter, system-ui, sans-serif", "size": 12, "color": _colour("muted")},
            "paper_bgcolor": _CLEAR,
            "plot_bgcolor": _CLEAR,
            "barmode": "overlay" if any(series.kind == "outline" for series in chart.series) else "group",
            "bargap": 0.2,
            "dragmode": False,
        },
    }


def live_chart(chart: Chart) -> Json:
    """For a page of the book. The frame holds still as a slider moves, which also lets the page redraw less."""
    figure = _figure(chart)
    layout = figure["layout"]
    layout["margin"] = {"l": 8, "r": 8 if chart.x_labels else 20, "t": 8, "b": 44}
    layout["xaxis"] |= {"automargin": "bottom"} if chart.x_labels else _UNMEASURED
    if chart.scale != "log":
        y_axis = layout["yaxis"]
        bottom, top = y_axis["range"] = chart.limits or _steady_limits(figure["data"])
        # A sum of money may pass a thousand at any step, and must not shift the frame when it does.
        layout["margin"]["l"] = 60 if chart.in_percent and bottom == 0 and 1 < top < 999 else 76
        # A title that would stand off the picture keeps to its edge, whatever the labels are.
        y_axis["title"]["standoff"] = 76
        y_axis |= _UNMEASURED
    return figure


def lone_chart(chart: Chart) -> Json:
    """For a figure outside the book, where no page supplies the colours, the size or the frame."""
    colours = palette()
    coloured = re.sub(
        r'"var\(--bingo-(\w+)\)"', lambda name: f'"{colours[name[1]]}"', json.dumps(_figure(chart))
    )
    figure: Json = json.loads(coloured)
    layout = figure["layout"]
    del layout["dragmode"], layout["xaxis"]["tickangle"]
    for axis in ("xaxis", "yaxis"):
        layout[axis]["fixedrange"] = False
    if chart.x_limits:
        layout["xaxis"]["range"] = chart.x_limits
    layout["font"]["size"] = 16
    layout["margin"] = {"l": 24, "r": 24, "t": 72, "b": 24}
    layout |= {"template": "none", "paper_bgcolor": "white", "plot_bgcolor": "white"}
    return figure
