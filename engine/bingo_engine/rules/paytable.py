"""Pays by number of lines, as the total returned for a stake of 1; and odds "to 1", which leave the stake out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from ..results.amounts import Number, positive, within
from ..results.errors import InputError, shown, whole_number
from ..results.limits import MAX_PATTERNS, MAX_PAY
from ..results.notation import plain
from ..results.table import Tabular


@dataclass(frozen=True, order=True, init=False, repr=False)
class ToOne:
    """`ToOne(6)` wins 6 for each unit staked, and the stake comes back too. It is not a number, on purpose."""

    profit: Fraction

    def __init__(self, profit: Number) -> None:
        object.__setattr__(self, "profit", positive("The profit on a stake of 1", profit))

    @property
    def total_return(self) -> Fraction:
        """The same prize as a bingo pay."""
        return self.profit + 1

    def __str__(self) -> str:
        return f"{plain(self.profit)} to 1"

    def __repr__(self) -> str:
        return f"ToOne({self.profit if self.profit.denominator == 1 else repr(self.profit)})"


LineCount = TypeVar("LineCount", bound=int | str)


def exact_pay(pay: Number) -> Fraction:
    """A pay as a fraction."""
    if isinstance(pay, ToOne):
        raise InputError(
            f"The pay {pay} is odds; a pay includes the stake, so write {plain(pay.total_return)}."
        )
    if (exact := within(pay, 0, MAX_PAY)) is None:
        raise InputError(f"The pay {shown(pay)} must be a number from 0 to {MAX_PAY:,}.")
    return exact


@dataclass(frozen=True, order=True)
class Tier:
    """One row of a paytable: exactly `lines` lines, or that many or more."""

    lines: int
    or_more: bool
    pays: Fraction

    @property
    def label(self) -> str:
        """Such as "3" or "7+"."""
        return f"{self.lines}+" if self.or_more else str(self.lines)

    def covers(self, lines: int) -> bool:
        """Whether this row pays for so many lines."""
        return lines >= self.lines if self.or_more else lines == self.lines


@dataclass(frozen=True, init=False)
class Paytable(Tabular):
    """Pays by number of lines: `Paytable({1: 1.5, 2: 4, "3+": 20})`. A count not named pays 0.

    >>> pays = Paytable({1: 1.5, "3+": 20})
    >>> [str(pays.pay(lines)) for lines in range(5)]
    ['0', '3/2', '0', '20', '20']
    """

    tiers: tuple[Tier, ...]

    def __init__(self, pays: Mapping[LineCount, Number]) -> None:
        tiers = tuple(sorted(_tier(lines, pay) for lines, pay in pays.items()))
        for lower, upper in pairwise(tiers):
            if lower.covers(upper.lines):
                raise InputError(
                    f"The rows {lower.label} and {upper.label} both pay for a count of {upper.lines}; keep one."
                )
        object.__setattr__(self, "tiers", tiers)

    def pay(self, lines: int) -> Fraction:
        """What a card with this many lines returns."""
        return next((tier.pays for tier in self.tiers if tier.covers(lines)), Fraction(0))

    def _rows(self) -> list[tuple[str, ...]]:
        return [("Lines", "Pays"), *((tier.label, f"×{plain(tier.pays)}") for tier in self.tiers)]


def _tier(lines: int | str, pay: Number) -> Tier:
    written = re.fullmatch(r"([0-9]{1,9})(\+?)", str(lines))
    if not written:
        raise InputError(
            f"{lines!r} is not a number of lines; write 2 for exactly two, or '7+' for seven or more."
        )
    count = whole_number("The number of lines", int(written[1]), 0, MAX_PATTERNS)
    return Tier(count, bool(written[2]), exact_pay(pay))
