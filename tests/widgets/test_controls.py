"""Every widget, driven from Python to both ends of every control."""

import re

import ipywidgets
import plotly.graph_objects
import pytest

from bingo_engine import widgets
from bingo_engine.widgets.plot import Plot
from bingo_engine.widgets.static import static_html


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def settings(control):
    if isinstance(control, ipywidgets.IntSlider):
        return "value", [control.min, control.max]
    if isinstance(control, ipywidgets.Checkbox | ipywidgets.ToggleButton):
        return "value", [not control.value]
    if hasattr(control, "options"):
        return "index", [0, len(control.options) - 1]
    if isinstance(control, ipywidgets.Text):
        return "value", ["", "0", "nonsense", "1e400"]
    return None, []


def check(panel):
    for part in parts(panel):
        if isinstance(part, Plot):
            plotly.graph_objects.Figure(part.figure)
            assert part.summary
        elif isinstance(part, ipywidgets.HTML):
            assert not re.search(r"\b(nan|inf|None)\b|(?<![\d.,])0\.0+%", part.value)


@pytest.mark.parametrize("name", widgets.__all__)
def test_both_ends_of_every_control(name):
    panel = getattr(widgets, name)()
    check(panel)
    for control in parts(panel):
        trait, values = settings(control)
        for value in values:
            before = getattr(control, trait)
            setattr(control, trait, value)
            check(panel)
            setattr(control, trait, before)


@pytest.mark.parametrize("name", widgets.__all__)
def test_a_widget_starts_the_same_every_time(name):
    """The page embeds one construction and the browser runs another."""
    assert static_html(getattr(widgets, name)()) == static_html(getattr(widgets, name)())
