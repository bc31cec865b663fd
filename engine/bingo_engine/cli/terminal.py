"""Writing to a terminal that may be narrow, colourless or unable to show Unicode."""

import json
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from fractions import Fraction
from time import monotonic
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from ..results.errors import inert
from ..results.html import text_of
from ..results.notation import ratio
from ..results.table import DataTable

FAILED = 1
BAD_INPUT = 2

_SUPERSCRIPTS = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_ASCII = str.maketrans(f"×−–{_SUPERSCRIPTS}", "x---0123456789") | {
    ord("…"): "...",
    ord("≥"): ">=",
    ord("±"): "+/-",
}
# A line may not break at a space inside a number, so a sign that `inert` never lets through stands in for it.
_INSIDE_NUMBER = re.compile(r"(?<=\b1) in (?=\d)|(?<=\d) [×x] (?=10)|(?<=\d) (?=[mbtr]+illion)|(?<=±) ")
_GLUE = "\ue000"
_GAP = 2
_LONGEST_WHOLE_WORD = 14
_PATIENCE_SECONDS = 1.0
# A log file cannot redraw a bar, so it gets a line now and then.
_SECONDS_BETWEEN_LINES = 3.0


def say(*lines: str, style: str = "", stderr: bool = False, wrap: bool = True) -> None:
    """Print text as it is: nothing that a user typed is taken for markup, or commands the terminal."""
    screen = _console(stderr=stderr)
    for line in lines:
        text = Text(_legible(line, screen), style)
        # A message or a command stays on one line for a program that reads it.
        if screen.is_terminal or (wrap and not stderr):
            _print(text, screen)
        else:
            screen.print(text.plain.replace(_GLUE, " "), soft_wrap=True)


def show_heading(title: str, *terms: str) -> None:
    say(title, style="bold")
    say(*terms)


def show_notes(notes: Sequence[str], stderr: bool = False) -> None:
    if notes and not stderr:
        print()
    say(*(f"Note: {note}" for note in notes), stderr=stderr)


def complain(message: str) -> None:
    say(*f"Error: {message}".split("\n"), style="red", stderr=True)


def show_table(table: DataTable, words: Container[int] = (0,), spare: Iterable[str] = ()) -> None:
    """Print a table after a blank line, never breaking a number. The columns `words` are text, which may wrap.

    On a narrow screen the `spare` columns are left out in turn, and then the others are shown a few at a time.
    """
    screen, top = _console(), bool(table.header)
    lines = [[_legible(text_of(cell), screen) for cell in line] for line in table.lines]
    columns = {at: cells for at, cells in enumerate(zip(*lines, strict=True)) if any(cells)}
    least = {
        at: max(_least_width(cell, at in words or row < top) for row, cell in enumerate(cells))
        for at, cells in columns.items()
    }

    def excess(widths: Mapping[int, int]) -> int:
        return sum(widths.values()) + _GAP * (len(widths) - 1) - screen.width

    for heading in spare:
        if excess(least) > 0 and heading in table.header:
            del least[table.header.index(heading)]
    first = {0: min(least.pop(0), screen.width // 2)}
    parts = [first]
    for at, width in least.items():
        if len(parts[-1]) > 1 and excess(parts[-1] | {at: width}) > 0:
            parts.append(first)
        parts[-1] = parts[-1] | {at: max(1, min(width, -excess(first | {at: 0})))}
    for part in parts:
        widths = {at: max(map(cell_len, columns[at])) for at in part}
        while excess(widths) > 0 and widths != part:
            # Headings wrap before text does, and the widest first.
            slack = {at: widths[at] - part[at] for at in part if widths[at] > part[at]}
            widths[max(slack, key=lambda at: (at not in words, slack[at]))] -= 1
        rule = box.SIMPLE_HEAD if top else None
        grid = Table(
            box=rule, show_header=top, show_edge=False, pad_edge=False, padding=(0, _GAP - top, 0, 0)
        )
        for at, width in widths.items():
            grid.add_column(
                lines[0][at], width=width, justify="left" if at in words else "right", overflow="fold"
            )
        for line in lines[top:]:
            grid.add_row(*(line[at] for at in part))
        print()
        _print(grid, screen)


def show_summary(rows: Iterable[tuple[str, str, str]]) -> None:
    """Each figure between its name and a remark."""
    show_table(DataTable("", (), rows), words=(0, 2))


def _least_width(cell: str, wraps: bool) -> int:
    """A long word or a hash may run on to the next line, but a number may not."""
    if not wraps:
        return cell_len(cell)
    return max(
        cell_len(word) if re.match(r"\W*\d[^a-f]*$", word) else min(cell_len(word), _LONGEST_WHOLE_WORD)
        for word in cell.split(" ")
    )


def _console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _legible(text: str, screen: Console) -> str:
    """The text made harmless, with its mathematical signs in ASCII unless the screen speaks Unicode."""
    text = _INSIDE_NUMBER.sub(lambda found: found[0].replace(" ", _GLUE), inert(text))
    if screen.encoding.startswith("utf"):
        return text
    return re.sub(f"[{_SUPERSCRIPTS}]+", r"^\g<0>", text).translate(_ASCII)


def _print(thing: RenderableType, screen: Console) -> None:
    parts = screen.render(thing)
    screen.print(Segments(Segment(part.text.replace(_GLUE, " "), part.style) for part in parts))


def print_json(result: Mapping[str, object]) -> None:
    for piece in json_pieces(result):
        print(piece, end="")


def json_pieces(result: Mapping[str, object]) -> Iterator[str]:
    """One object, with each Fraction as a string such as "3/8". An iterator is a list that is never held whole."""
    encode = json.JSONEncoder(default=_json_form, allow_nan=False).encode
    for place, (key, value) in enumerate(result.items()):
        yield f"{', ' if place else '{'}{encode(key)}: "
        if isinstance(value, Iterator):
            yield "["
            yield from (f"{', ' if at else ''}{encode(item)}" for at, item in enumerate(value))
            yield "]"
        else:
            yield encode(value)
    yield "}\n"


def _json_form(value: Any) -> object:
    return ratio(value) if isinstance(value, Fraction) else asdict(value)


@contextmanager
def progress_bar(task: str) -> Iterator[Callable[[float], None]]:
    """A bar on standard error, if the work turns out long. Yields a function to be told the share done."""
    from rich.progress import Progress

    screen = _console(stderr=True)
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
