"""A paytable, priced on a game."""

from dataclasses import dataclass
from fractions import Fraction

from ..counting.lines import line_distribution
from ..rules.distribution import Distribution
from ..rules.game import Game
from ..rules.notation import percent, plain, stake_percent
from ..rules.paytable import Paytable
from ..rules.tabular import Tabular


@dataclass(frozen=True)
class Share:
    """What one row of a paytable adds to the return."""

    label: str
    pays: Fraction
    probability: Fraction

    @property
    def of_stake(self) -> Fraction:
        """Pay × chance. These add up to the return."""
        return self.pays * self.probability


@dataclass(frozen=True)
class Price(Tabular):
    """What a stake of 1 brings back."""

    shares: tuple[Share, ...]
    payout: Distribution[Fraction]

    @property
    def rtp(self) -> Fraction:
        """The return to the player: the mean payout."""
        return self.payout.mean

    @property
    def edge(self) -> Fraction:
        """What the house keeps, on average. It is negative when the game favours the player."""
        return 1 - self.rtp

    @property
    def hit_rate(self) -> Fraction:
        """The chance of being paid anything."""
        return self.payout.probability(lambda pay: pay > 0)

    @property
    def variance(self) -> Fraction:
        return self.payout.variance

    @property
    def sd(self) -> float:
        return self.payout.sd

    def of_return(self, share: Share) -> Fraction:
        """A row's part of all that is paid out; 0 in a game that never pays."""
        return share.of_stake / self.rtp if self.rtp else Fraction(0)

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            ("Result", "Chance", "Pays", "Return"),
            *(
                (
                    share.label,
                    percent(share.probability),
                    f"×{plain(share.pays)}",
                    stake_percent(share.of_stake),
                )
                for share in self.shares
            ),
            ("Any pay", percent(self.hit_rate), "", stake_percent(self.rtp)),
        ]


def price(game: Game, paytable: Paytable) -> Price:
    """The return, edge, hit rate and variance of a paytable, and each pay's share."""
    lines = line_distribution(game)
    shares = tuple(Share(tier.label, tier.pays, lines.probability(tier.covers)) for tier in paytable.tiers)
    return Price(shares, lines.map(paytable.pay))
