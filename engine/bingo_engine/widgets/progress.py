"""A thin bar that fills while long work runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ipywidgets import IntProgress

from .panel import styled

_STEPS = 40


class ProgressBar:
    def __init__(self) -> None:
        self.bar = styled(IntProgress(max=_STEPS), "progress")

    @contextmanager
    def running(self) -> Iterator[Callable[[float], None]]:
        """Gives the function that the engine reports to, and empties the bar afterwards."""

        def report(done: float) -> None:
            self.bar.value = round(done * _STEPS)

        try:
            yield report
        finally:
            self.bar.value = 0
