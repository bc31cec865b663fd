"""A progress bar on standard error, for work that turns out to be long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from .terminal import console

_PATIENCE_SECONDS = 1.0
# A log file cannot redraw a bar, so it gets a line now and then.
_SECONDS_BETWEEN_LINES = 3.0


@contextmanager
def progress_bar(task: str) -> Iterator[Callable[[float], None]]:
    """Yields a function to be told the share of the work that is done."""
    from rich.progress import Progress

    screen = console(stderr=True)
    bar = Progress(console=screen, transient=True, redirect_stdout=False, redirect_stderr=False)
    job = bar.add_task(task, total=1)
    due = monotonic() + (_PATIENCE_SECONDS if screen.is_terminal else _SECONDS_BETWEEN_LINES)

    def report(done: float) -> None:
        nonlocal due
        bar.update(job, completed=done)
        if monotonic() < due or done >= 1:
            return
        if screen.is_terminal:
            bar.start()
        else:
            screen.print(f"{task}: {done:.0%}")
            due = monotonic() + _SECONDS_BETWEEN_LINES

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
