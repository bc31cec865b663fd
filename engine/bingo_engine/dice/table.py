"""A Sic Bo table: the bets on offer, their odds, and what any stakes on them come to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm

from ..money.wager import Wager
from ..results.amounts import Number, positive
from ..results.distribution import Distribution
from ..results.errors import InputError, shown
from ..results.notation import plain
from ..results.table import Tabular
from ..rules.paytable import ToOne
from .bets import BETS, ROLLS, UNORDERED, Roll, checked_bet, checked_roll, hits, kind, label

Odds = ToOne | Sequence[ToOne]
Stakes = str | Iterable[str] | Mapping[str, Number]


@dataclass(frozen=True, init=False, repr=False)
class Table(Tabular):
    """The bets on offer and their odds: `Table("Mine", {"big": ToOne(1)})`.

    A single number has three odds: for one, two and three dice.

    >>> Table("Mine", {"big": ToOne(1)}).wager("big").ev
    Fraction(-1, 36)
    """

    name: str
    bets: tuple[str, ...]
    triple_loses_totals: bool
    _odds: tuple[tuple[ToOne, ...], ...]

    def __init__(self, name: str, odds: Mapping[str, Odds], triple_loses_totals: bool = False) -> None:
        checked = _checked_odds(odds)
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"A table is called {shown(name)}; give it a name in words.")
        if not checked:
            raise InputError("The table has no bets; give odds such as {'big': ToOne(1)}.")
        if not isinstance(triple_loses_totals, bool):
            raise InputError(f"The triple rule is {shown(triple_loses_totals)}, but must be True or False.")
        bets = tuple(bet for bet in BETS if bet in checked)
        vars(self).update(
            name=name, bets=bets, triple_loses_totals=triple_loses_totals, _odds=tuple(map(checked.get, bets))
        )

    def odds(self, bet: str) -> tuple[ToOne, ...]:
        """Three for a single number, and one for any other bet."""
        if checked_bet(bet) not in self.bets:
            offered = ", ".join(dict.fromkeys(map(kind, self.bets)))
            raise InputError(f"This table does not offer {bet}; choose another table, or from: {offered}.")
        return self._odds[self.bets.index(bet)]

    def with_odds(self, odds: Mapping[str, Odds]) -> "Table":
        """A copy with these odds in place of its own. A bet that it lacks is added."""
        return Table(self.name, self._by_bet() | _checked_odds(odds), self.triple_loses_totals)

    def with_rule(self, triple_loses_totals: bool) -> "Table":
        """A copy on which a triple does, or does not, lose a bet on its total."""
        return Table(self.name, self._by_bet(), triple_loses_totals)

    def wager(self, stakes: Stakes) -> Wager:
        """The bets netted on each roll. Give a name, several names at one unit each, or a stake for each name.

        >>> TABLES["paper"].wager(["total:7", "total:14"]).r
        Fraction(55, 62)
        """
        placed = self._placed(stakes)
        unit, columns = whole_nets(self, placed)
        weights: Counter[int] = Counter()
        for (_, ways), *nets in zip(UNORDERED, *columns, strict=True):
            weights[sum(nets)] += ways
        net = Distribution({total * unit: ways for total, ways in weights.items()}, of="profit")
        return Wager(stake=sum(placed.values(), Fraction(0)), net=net)

    def settle(self, stakes: Stakes, roll: Roll) -> dict[str, Fraction]:
        """What each bet gains or loses on this roll."""
        dice = checked_roll(roll)
        return {
            bet: stake * _net(self.odds(bet), hits(bet, dice, self.triple_loses_totals))
            for bet, stake in self._placed(stakes).items()
        }

    def winning_face(self, bet: str) -> Fraction:
        """Probability × odds, summed over the ways to win. It leaves out the stakes that are lost."""
        nets = zip(UNORDERED, unit_nets(self, bet), strict=True)
        return Fraction(sum(ways * net for (_, ways), net in nets if net > 0), len(ROLLS))

    def _by_bet(self) -> dict[str, tuple[ToOne, ...]]:
        return dict(zip(self.bets, self._odds, strict=True))

    def _placed(self, stakes: Stakes) -> dict[str, Fraction]:
        if not isinstance(stakes, Iterable):
            raise InputError(
                f"The bets are {shown(stakes)}; write 'big', ['big', 'total:14'] or {{'big': 2}}."
            )
        if not isinstance(stakes, Mapping):
            stakes = Counter(map(checked_bet, [stakes] if isinstance(stakes, str) else stakes))
        if not stakes:
            raise InputError("No bet is placed; place at least one, such as big.")
        return {checked_bet(bet): positive(f"The stake on {bet}", stake) for bet, stake in stakes.items()}

    def __repr__(self) -> str:
        return f"Table({self.name!r}, {self._by_bet()!r}, triple_loses_totals={self.triple_loses_totals})"

    def _rows(self) -> list[tuple[str, ...]]:
        return [("Bet", "Odds"), *((label(bet), written(self.odds(bet))) for bet in self.bets)]


def written(odds: Sequence[ToOne]) -> str:
    """A bet's odds in one phrase: "6 to 1", or "1, 2 or 3 to 1"."""
    earlier = ", ".join(plain(each.profit) for each in odds[:-1])
    return f"{earlier} or {odds[-1]}" if earlier else str(odds[-1])


def unit_nets(table: Table, bet: str) -> tuple[Fraction, ...]:
    """The net of one unit on each of the unordered rolls."""
    odds = table.odds(bet)
    return _unit_nets(bet, odds, table.triple_loses_totals)


def whole_nets(table: Table, stakes: Mapping[str, Fraction]) -> tuple[Fraction, list[tuple[int, ...]]]:
    """A unit, and each stake's net on each of the unordered rolls as a whole number of those."""
    parts = lcm(*(odds.profit.denominator for bet in stakes for odds in table.odds(bet)))
    parts *= lcm(*(stake.denominator for stake in stakes.values()))
    counted = {bet: int(stake * parts) for bet, stake in stakes.items()}
    rule = table.triple_loses_totals
    return Fraction(1, parts), [_whole_nets(bet, table.odds(bet), rule, n) for bet, n in counted.items()]


@lru_cache(maxsize=512)
def _whole_nets(bet: str, odds: tuple[ToOne, ...], triple_loses_totals: bool, stake: int) -> tuple[int, ...]:
    return tuple(
        stake * net.numerator // net.denominator for net in _unit_nets(bet, odds, triple_loses_totals)
    )


@lru_cache(maxsize=512)
def _unit_nets(bet: str, odds: tuple[ToOne, ...], triple_loses_totals: bool) -> tuple[Fraction, ...]:
    return tuple(_net(odds, hits(bet, roll, triple_loses_totals)) for roll, _ in UNORDERED)


def _net(odds: tuple[ToOne, ...], hit: int) -> Fraction:
    return odds[hit - 1].profit if hit else Fraction(-1)


def _checked_odds(odds: Mapping[str, Odds]) -> dict[str, tuple[ToOne, ...]]:
    if not isinstance(odds, Mapping):
        raise InputError(f"The odds are {shown(odds)}, but must name their bets, as in {{'big': ToOne(1)}}.")
    checked = {}
    for bet, given in odds.items():
        single = kind(checked_bet(bet)) == "single"
        listed = tuple(given) if isinstance(given, tuple | list) else (given,)
        checked[bet] = tuple(_to_one(bet, each) for each in listed)
        if len(listed) != (3 if single else 1):
            wanted = "three odds, for one, two and three dice" if single else "one figure for its odds"
            raise InputError(f"The bet {bet} takes {wanted}, but was given {len(listed)}.")
    return checked


def _to_one(bet: str, odds: object) -> ToOne:
    if isinstance(odds, ToOne):
        return odds
    if not isinstance(odds, Number):
        raise InputError(f"The odds for {bet} are {shown(odds)}, but must be a ToOne, such as ToOne(6).")
    figure = positive(f"The figure for {bet}", odds)
    as_pay = f", or ToOne({plain(figure - 1)}) if it includes the stake" if figure > 1 else ""
    raise InputError(
        f"The odds for {bet} are the bare number {plain(figure)}; "
        f"write ToOne({plain(figure)}) for {ToOne(figure)}{as_pay}."
    )


def _table(name: str, low_totals: tuple[int, ...], by_kind: dict[str, int]) -> Table:
    """`low_totals` are the odds for 4 to 10, which 17 to 11 mirror."""
    by_kind = {"small": 1, "big": 1} | by_kind
    odds: dict[str, Odds] = {bet: ToOne(by_kind[kind(bet)]) for bet in BETS if kind(bet) in by_kind}
    odds |= {bet: (ToOne(1), ToOne(2), ToOne(3)) for bet in BETS if kind(bet) == "single"}
    for total, profit in enumerate(low_totals, start=4):
        odds[f"total:{total}"] = odds[f"total:{21 - total}"] = ToOne(profit)
    return Table(name, odds)


# The table of Gu, Lu and Chen's paper, and two casino tables as the Wizard of Odds reports them.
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
