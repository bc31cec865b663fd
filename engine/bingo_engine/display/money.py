"""Charts and tables of profit and loss."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from itertools import chain, cycle
from typing import TYPE_CHECKING

from ..money.price import Price
from ..money.winnings import Pays
from ..results.distribution import Distribution
from ..results.notation import fixed, one_in, percent, plain, plural
from ..results.table import DataTable, Row
from ..rules.game import Game
from ..rules.keno import is_keno, unit_of
from ..rules.paytable import Paytable
from ..rules.prizes import PrizeTable
from .chart import Chart, Colour, Series
from .phrases import number, pct, stake

if TYPE_CHECKING:
    from ..bankroll import Session

Priced = tuple[Game, Pays, Price]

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
    """The profit after many rounds, beside the normal curve."""
    bins = session.histogram()
    return Chart(
        f"The distribution of the profit, with median {fixed(session.median, 1)}, beside a normal curve centred on "
        f"{fixed(session.mean, 1)}.",
        "Profit",
        "Chance",
        [
            Series(
                "The true distribution", dict(zip(bins.centres, bins.chances, strict=True)), "bars", "money"
            ),
            Series("Normal curve", dict(zip(bins.centres, bins.normal, strict=True)), "curve", "rival"),
        ],
    )


def paths_chart(paths: Sequence[Sequence[float]], x_title: str, y_title: str) -> Chart:
    """Sample histories. A long one is thinned, but keeps its last two points."""
    series = []
    for path, colour in zip(paths, cycle(_PATH_COLOURS)):
        ending = max(len(path) - 2, 0)
        steps = chain(range(0, ending, len(path) // _MOST_POINTS + 1), range(ending, len(path)))
        series.append(Series("Sample", {step: path[step] for step in steps}, "path", colour))
    ends = "; ".join(f"{fixed(path[-1], 1)} after {len(path) - 1:,}" for path in paths)
    return Chart(
        f"{plural(len(paths), 'sample path')}, ending at: {ends}.", x_title, y_title, series, "plain"
    )


def _pay_rows(games: Collection[Priced]) -> dict[str, list[Fraction]]:
    """Each game's pay for each result. Rows such as 4+ are spread over the counts that another game names."""
    tiers = [tier for _, pays, _ in games if isinstance(pays, Paytable) for tier in pays.tiers]
    last = max((tier.lines + (not tier.or_more) for tier in tiers), default=0)
    rows = defaultdict[str, list[Fraction]](lambda: [Fraction(0)] * len(games))
    for lines in range(last + 1):
        for at, (game, pays, _) in enumerate(games):
            if isinstance(pays, Paytable):
                rows[unit_of(game).counted(f"{lines}+" if lines == last else lines)][at] = pays.pay(lines)
    for at, (_, pays, _) in enumerate(games):
        for prize in pays.prizes if isinstance(pays, PrizeTable) else ():
            rows[prize.name][at] = prize.pays
    return {name: pays for name, pays in rows.items() if any(pays)}


def _card_rows(games: Collection[Priced]) -> list[Row]:
    columns = [
        {"Spots": game.line_count}
        if is_keno(game)
        else {"Card": f"{game.rows}×{game.columns}", "Lines": game.line_count}
        for game, _, _ in games
    ]
    names = dict.fromkeys(name for column in columns for name in column)
    rows: list[Row] = [(name, *(column.get(name, "") for column in columns)) for name in names]
    return [*rows, ("Balls", *(f"{game.balls:,}" for game, _, _ in games))]


def _top_prize_chance(priced: Price) -> str:
    top = max(priced.payout.support)
    return one_in(priced.payout[top] if top else 0)


def side_by_side(
    caption: str, games: Mapping[str, Priced], *, cards: bool = False, top_prize: bool = False
) -> DataTable:
    """Games in columns: their pays, then their figures. It may add their `cards`, and the `top_prize`'s chance."""
    prices = [priced for _, _, priced in games.values()]
    rows = _card_rows(games.values()) if cards else []
    rows.append(("Balls drawn", *(f"{game.draws:,}" for game, _, _ in games.values())))
    for name, pays in _pay_rows(games.values()).items():
        rows.append((name, *(f"×{plain(pay)}" if pay else "–" for pay in pays)))
    rows.append(("Hit rate", *(pct(priced.hit_rate) for priced in prices)))
    rows.append(("Standard deviation", *(number(priced.sd, 2) for priced in prices)))
    if top_prize:
        rows.append(("Top prize", *map(_top_prize_chance, prices)))
    return DataTable(caption, ["Game", *games], rows, ["Return", *(stake(priced.rtp) for priced in prices)])
