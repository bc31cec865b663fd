"""How long one card waits for a goal."""

from ipywidgets import Dropdown, ToggleButtons, VBox

from .. import any_of, named_patterns, waiting_time
from ..display.phrases import number, pct
from ..display.tables import headline
from ..display.waits import by_call_chart, on_call_chart
from ..rules.game import Game
from ..rules.presets import SOLO
from .panel import checkbox, follow, output, panel, row, slider
from .plot import Plot

_LINE_GOALS = {"one line": 1, "two lines": 2, "three lines": 3}
_PATTERN_GOALS = ("row", "diagonal", "four corners", "postage stamp", "six pack", "X", "frame", "full card")


def waiting_curve() -> VBox:
    """Pick a goal, and read how long it takes."""
    goal = Dropdown(options=[*_LINE_GOALS, *_PATTERN_GOALS], description="Goal")
    free, call = checkbox("Free cell", True), slider("By call", SOLO.draws, 0, SOLO.balls)
    view = ToggleButtons(options=["by each call", "on each call"], description="Chart")
    plot, result = Plot(), output(announce=True)

    def refresh() -> None:
        game = Game(free=free.value)
        wait = waiting_time(game, _LINE_GOALS.get(goal.value) or any_of(*named_patterns(goal.value, game)))
        figures = {
            f"By call {call.value}": pct(wait.by_call[call.value]),
            "Mean wait": number(wait.mean, 2),
            "Median": wait.calls.median,
            "Nine in ten by": wait.quantile(0.9),
        }
        result.value = headline(figures)
        if view.index == 0:
            plot.show(by_call_chart({goal.value: wait.by_call}, call.value))
        else:
            plot.show(on_call_chart(goal.value, [wait.calls[t] for t in range(game.balls + 1)]))

    follow(refresh, goal, free, call, view)
    return panel("The wait", row(goal, free), call, result, view, plot)
