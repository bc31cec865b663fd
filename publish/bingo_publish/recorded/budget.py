"""Which answers the build records. Nothing is timed, so every machine records the same ones."""

from collections.abc import Iterable

from bingo_engine.results.limits import Budget

from .answers import Control

MOST_ANSWERS = 1000  # To the controls of one panel.

# By panel, the values whose answer is meant to differ each time, and so must come from Python.
UNSEEDED = {"test-a-generator": {"system entropy"}}

# By panel, a button that is recorded too. Each reader gets one of the runs of presses, at random.
PLAYED = {"one-round": "Play a round"}
RUNS, PRESSES = 16, 20


def affordable(controls: Iterable[Control]) -> list[Control]:
    """A control is recorded whole or not at all, and those with the fewest values come first."""
    budget = Budget("", MOST_ANSWERS)
    ordered = sorted(controls, key=lambda control: len(control.values))
    return [each for each in ordered if budget.affords(len(each.values))]
