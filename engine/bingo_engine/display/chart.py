"""A chart, described once. `live_chart` hands it to plotly and `still_chart` to matplotlib."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import floor, log10
from typing import TYPE_CHECKING, Any, Literal

from ..results.notation import Exact, percent, share

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from plotly.graph_objects import Figure

Colour = Literal["marks", "lines", "money", "free", "rival", "ink"]


@dataclass(frozen=True)
class Series:
    """One set of points of a chart, by their place on the x axis."""

    name: str
    points: Mapping[Any, Exact | float]
    kind: Literal["bars", "outline", "dots", "curve", "trail", "dashes", "path"]
    colour: Colour


@dataclass(frozen=True)
class Chart:
    """`summary` says in words what the chart shows, for those who cannot see it.

    The y values are chances, other shares, chances on a scale of powers of ten, or plain numbers.
    `x_labels` renames the places on the x axis, and `notes` stand above them.
    """

    summary: str
    x_title: str
    y_title: str
    series: Sequence[Series]
    scale: Literal["chance", "share", "log", "plain"] = "chance"
    y_range: tuple[float, float] | None = None
    x_labels: Mapping[int, str] = field(default_factory=dict)
    notes: Mapping[int, str] = field(default_factory=dict)
    x_log: bool = False

    @property
    def in_percent(self) -> bool:
        return self.scale in ("chance", "share")

    @property
    def keyed(self) -> bool:
        """Whether the chart needs a legend."""
        return len({series.name for series in self.series}) > 1

    @property
    def x_ticks(self) -> dict[int, str]:
        """A tick for each place, if there are few and they are evenly spaced; otherwise none are chosen."""
        places = sorted(set[Any]().union(*(series.points for series in self.series)))
        if self.x_log:
            powers = range(len(str(places[0] - 1)), len(str(places[-1])))
            return {10**power: f"{10**power:,}" if power < 4 else _power(power) for power in powers}
        if self.x_labels or (len(places) <= 13 and places[-1] - places[0] == len(places) - 1):
            return {x: self.x_labels.get(x, f"{x:g}") for x in places}
        return {}

    @property
    def description(self) -> str:
        """The chart's text alternative: its summary, then what is plotted against what."""
        names = ", ".join(dict.fromkeys(series.name for series in self.series))
        scale = ", on a scale of powers of ten" * (self.scale == "log")
        key = f" Series: {names}." * self.keyed
        return f"{self.summary} Across: {self.x_title}. Up: {self.y_title or names}{scale}.{key}"

    def variant(self, series: Series) -> int:
        """Which of three shapes or dashes a series takes, so that colour alone never tells two apart."""
        colours = list(dict.fromkeys(other.colour for other in self.series if other.kind == series.kind))
        return colours.index(series.colour) % 3

    def titled(self, x_title: str) -> "Chart":
        return replace(self, x_title=x_title)

    def heights(self, series: Series) -> list[float | None]:
        """The y values as drawn. A log scale has no place for zero."""
        if self.scale == "log":
            return [float(y) or None for y in series.points.values()]
        heights = map(float, series.points.values())
        return [100 * y for y in heights] if self.in_percent else [*heights]

    def reading(self, y: Exact | float) -> str:
        """A y value in words."""
        if self.scale == "plain":
            return f"{float(y):,.6g}"
        return percent(y) if self.scale in ("chance", "log") else share(y)

    @property
    def limits(self) -> tuple[float, float] | None:
        """The ends of the y axis as drawn, if they are fixed."""
        if self.scale == "log":
            least = min(y for series in self.series for y in self.heights(series) if y)
            power = min(floor(log10(least)), -1)
            return 10.0 ** (power + min(-0.5, power / 40)), 1.5
        if self.y_range and self.in_percent:
            return 100 * self.y_range[0], 100 * self.y_range[1]
        return self.y_range

    @property
    def log_ticks(self) -> dict[float, str]:
        """Places and names for the ticks of a log scale."""
        decades = -int(log10(self.limits[0])) if self.limits else 0
        step = 1 if decades < 5 else 3 * (decades // 18 + 1)
        names = {0: "certain", 6: "1 in a million", 9: "1 in a billion", 12: "1 in a trillion"}
        return {
            10.0**-power: names.get(power, f"1 in {10**power:,}" if power < 6 else f"1 in {_power(power)}")
            for power in range(0, decades + 1, step)
        }

    @property
    def x_limits(self) -> tuple[float, float] | None:
        """The ends of the x axis for a lone place, whose bar would otherwise fill the chart."""
        first, *others = {x for series in self.series for x in series.points}
        return None if others or self.x_log else (first - 3, first + 3)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw with matplotlib, on `ax` or on a new figure in the shape of a slide, and return the axes.

        >>> from matplotlib.figure import Figure
        >>> chart = Chart("A coin.", "Heads", "Chance", [Series("Coin", {0: 0.5, 1: 0.5}, "bars", "marks")])
        >>> chart.plot(Figure().subplots()).get_xlabel()
        'Heads'
        """
        with _needing("matplotlib"):
            from .still_chart import plot

        return plot(self, ax)

    def plotly(self) -> "Figure":
        """The chart as a plotly figure."""
        with _needing("plotly"):
            from plotly.graph_objects import Figure
        from .live_chart import lone_chart

        return Figure(lone_chart(self))

    def _repr_html_(self) -> str:
        with _needing("matplotlib"):
            from .still_chart import still_chart

        return str(still_chart(self))


@contextmanager
def _needing(package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"Drawing this needs {package}, which comes with the extra 'widgets'. Install it with "
            f'pip install "WHEEL_FILE[widgets]", or in a checkout with pip install ".[widgets]".',
            name=error.name,
        ) from error


def _power(power: int) -> str:
    return "10" + "".join("⁰¹²³⁴⁵⁶⁷⁸⁹"[int(digit)] for digit in str(power))
