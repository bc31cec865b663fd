"""One round of any game, as money: what is staked, and what the player gains or loses."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Self

from ..results.distribution import Distribution
from ..results.errors import InputError, shown
from ..results.notation import amount, percent, plain, stake_percent
from ..results.table import Tabular


@dataclass(frozen=True, kw_only=True)
class Wager(Tabular):
    """`net` is the profit of a round, of bingo or of dice, so a lost stake is negative."""

    stake: Fraction
    net: Distribution[Fraction]

    def __post_init__(self) -> None:
        if isinstance(self.stake, bool) or not isinstance(self.stake, int | Fraction) or self.stake <= 0:
            raise InputError(f"The stake is {shown(self.stake)}, but must be an int or Fraction above 0.")
        if not isinstance(self.net, Distribution):
            raise InputError(f"The net is {shown(self.net)}; write Distribution({{-1: 1, 1: 1}}).")
        if min(self.net.support) < -self.stake:
            raise InputError(
                f"A stake of {plain(self.stake)} cannot lose {plain(-min(self.net.support))}; raise the stake."
            )
        object.__setattr__(self, "stake", Fraction(self.stake))

    @classmethod
    def from_pays(cls, payout: Distribution[Fraction]) -> Self:
        """A stake of 1, from the distribution of the total handed back, such as `price(...).payout`."""
        return cls(stake=Fraction(1), net=payout.map(lambda pay: pay - 1, of="profit"))

    @property
    def ev(self) -> Fraction:
        """The mean profit for each unit staked."""
        return self.net.mean / self.stake

    @property
    def edge(self) -> Fraction:
        """The mean loss for each unit staked."""
        return -self.ev

    @property
    def sd(self) -> float:
        """The standard deviation, for each unit staked."""
        return self.net.sd / self.stake

    @property
    def win(self) -> Fraction:
        """The chance of ending the round ahead."""
        return self.net.probability(lambda net: net > 0)

    @property
    def lose(self) -> Fraction:
        """The chance of ending the round behind."""
        return self.net.probability(lambda net: net < 0)

    @cached_property
    def mean_gain(self) -> Fraction:
        """The mean of the profit, counting a losing round as 0."""
        return sum((net * self.net[net] for net in self.net if net > 0), Fraction(0))

    @property
    def mean_loss(self) -> Fraction:
        """The mean of the loss, counting a winning round as 0."""
        return self.mean_gain - self.net.mean

    @cached_property
    def r(self) -> Fraction | None:
        """Mean gain over mean loss, which is 1 in a fair game; None if the wager cannot lose."""
        return self.mean_gain / self.mean_loss if self.mean_loss else None

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            ("Stake", plain(self.stake)),
            ("House edge", stake_percent(self.edge)),
            ("Standard deviation", amount(self.sd)),
            ("Win", percent(self.win)),
            ("Lose", percent(self.lose)),
            ("R", "no losses" if self.r is None else amount(self.r, 4)),
        ]
