"""The table of Gu, Lu and Chen's paper, and two casino tables as the Wizard of Odds reports them."""

from ..rules.odds import ToOne
from .bets import BETS, kind
from .table import Odds, Table


def _table(name: str, low_totals: tuple[int, ...], by_kind: dict[str, int]) -> Table:
    """`low_totals` are the odds for 4 to 10, which 17 to 11 mirror."""
    by_kind = {"small": 1, "big": 1} | by_kind
    odds: dict[str, Odds] = {bet: ToOne(by_kind[kind(bet)]) for bet in BETS if kind(bet) in by_kind}
    odds |= {bet: (ToOne(1), ToOne(2), ToOne(3)) for bet in BETS if kind(bet) == "single"}
    for total, profit in enumerate(low_totals, start=4):
        odds[f"total:{total}"] = odds[f"total:{21 - total}"] = ToOne(profit)
    return Table(name, odds)


TABLES: dict[str, Table] = {
    # The paper prints 6 for a total of 13, though 8 for its mirror image. It is kept as printed.
    "paper": _table("The paper", (50, 18, 14, 12, 8, 6, 6), {"triple": 150})
    .with_odds({"total:13": ToOne(6)})
    .with_rule(triple_loses_totals=True),
    "macau": _table(
        "Macau",
        (50, 18, 14, 12, 8, 6, 6),
        {"odd": 1, "even": 1, "double": 8, "triple": 150, "any-triple": 24, "faces": 5},
    ),
    "atlantic-city": _table(
        "Atlantic City",
        (60, 30, 17, 12, 8, 6, 6),
        {"double": 10, "triple": 180, "any-triple": 30, "faces": 5},
    ),
}
