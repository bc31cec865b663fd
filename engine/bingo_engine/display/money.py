"""Charts and tables of profit and loss."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from typing import TYPE_CHECKING

from ..money.price import Price
from ..rules.distribution import Distribution
from ..rules.game import Game
from ..rules.notation import fixed, percent, plain, plural
from .chart import Chart, Colour, Series
from .html import Html
from .phrases import number, pct, stake
from .tables import table

if TYPE_CHECKING:
    from ..bankroll import Session

_PATH_COLOURS: tuple[Colour, ...] = ("money", "marks", "lines", "rival", "free")
_MOST_POINTS = 400


def profit_chart(net: Distribution[Fraction]) -> Chart:
    """A bar for each result of a round, side by side however far apart they are."""
    results = dict(enumerate(net.support))
    labels = {place: "+" * (x > 0) + plain(x) for place, x in results.items()}
    summary = "; ".join(f"{labels[place]}: {percent(net[x], 3)}" for place, x in results.items())
    bars = Series("Chance", {place: net[x] for place, x in results.items()}, "bars", "money")
    # Too many labels would run into each other.
    every = len(labels) // 10 + 1
    shown = {place: text if place % every == 0 else " " for place, text in labels.items()}
    return Chart(
        f"Bar chart of the profit. {summary}.", "Profit on one roll", "Chance", [bars], x_labels=shown
    )


def session_chart(session: "Session") -> Chart:
    bins = session.histogram()
    return Chart(
        f"The law of the profit, with median {fixed(session.median, 1)}, beside a normal curve centred on "
        f"{fixed(session.mean, 1)}.",
        "Profit",
        "Chance",
        [
            Series("The true law", dict(zip(bins.centres, bins.chances, strict=True)), "bars", "money"),
            Series("Normal curve", dict(zip(bins.centres, bins.normal, strict=True)), "curve", "rival"),
        ],
    )


def paths_chart(paths: Sequence[Sequence[float]], x_title: str, y_title: str) -> Chart:
    """Sample histories. A long one is thinned, but keeps its last two points."""
    series = []
    for path, colour in zip(paths, cycle(_PATH_COLOURS)):
        steps = {*range(0, len(path), len(path) // _MOST_POINTS + 1), max(len(path) - 2, 0), len(path) - 1}
        series.append(Series("Sample", {step: path[step] for step in sorted(steps)}, "path", colour))
    ends = "; ".join(f"{fixed(path[-1], 1)} after {len(path) - 1:,}" for path in paths)
    return Chart(
        f"{plural(len(paths), 'sample path')}, ending at: {ends}.", x_title, y_title, series, "plain"
    )


def side_by_side(caption: str, games: Mapping[str, tuple[Game, Price]]) -> Html:
    """Games in columns: their pays, then their figures."""
    pays = [{share.label: share.pays for share in priced.shares} for _, priced in games.values()]
    labels = dict.fromkeys(label for column in pays for label in column)
    by_lines = {label: int(label.rstrip("+")) for label in labels if label.rstrip("+").isdecimal()}
    rows: list[list[object]] = [
        ["Balls drawn", *(game.draws for game, _ in games.values())],
        *(
            [
                f"{label} line{'s' * (label != '1')}" if label in by_lines else label,
                *(f"×{plain(column[label])}" if column.get(label) else "–" for column in pays),
            ]
            for label in sorted(labels, key=lambda label: (label not in by_lines, by_lines.get(label, 0)))
        ),
        ["Hit rate", *(pct(priced.hit_rate) for _, priced in games.values())],
        ["Spread", *(number(priced.sd, 2) for _, priced in games.values())],
    ]
    return table(
        caption, ["Game", *games], rows, ["Return", *(stake(priced.rtp) for _, priced in games.values())]
    )
