"""The net result of a fixed number of rounds, with the normal curve beside it."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import erfc, inf, lcm, sqrt

import numpy as np

from ..money.wager import Wager
from ..results.amounts import Number, as_chance
from ..results.drawn import Plotted
from ..results.errors import whole_number
from ..results.notation import amount, bound, fixed, percent
from ..results.progress import Progress, stage
from ..results.table import Tabular
from .inputs import checked_rounds, exact, outcomes
from .results import Bounded, uncertain
from .steps import Floats
from .sums import best_split
from .totals import Totals, edge_of, far_tail, own_lattice, totals_of

_UNSHOWN = 0.0025
_MAX_BINS = 10_000


@dataclass(frozen=True)
class Histogram(Tabular):
    """The chance of each bin, and what the normal curve gives it. Every bin spans as many lattice points."""

    centres: tuple[float, ...]
    width: float
    chances: tuple[float, ...]
    normal: tuple[float, ...]

    def _rows(self) -> list[tuple[str, ...]]:
        bins = zip(self.centres, self.chances, self.normal, strict=True)
        return [
            ("Around", "Chance", "Normal curve"),
            *((amount(centre), *(f"{fixed(100 * p, 3)}%" for p in both)) for centre, *both in bins),
        ]


@dataclass(frozen=True, kw_only=True, eq=False)
class Session(Bounded, Plotted):
    """The net result, with no limit on the purse. Each amount is within `value_error` of the true one."""

    wager: Wager = field(repr=False)
    rounds: int
    mean: Fraction
    sd: float
    value_error: float
    _lattice: Totals = field(repr=False)

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    def accuracy(self) -> str:
        """The error, in words."""
        return super().accuracy + (f" and amounts to {bound(self.value_error)}" if self.grid else "")

    @cached_property
    def values(self) -> tuple[float, ...]:
        """The results in rising order, without those whose chance is too small to tell from noise."""
        sums = self._lattice.law.sums
        middle = int(sums[self._lattice.law.chances.argmax()])
        return tuple((self._value(middle) + (sums - middle) * float(self._lattice.unit)).tolist())

    @cached_property
    def chances(self) -> tuple[float, ...]:
        """The chance of each of `values`."""
        return tuple(map(uncertain, self._lattice.law.chances.tolist())) if self._varies else (1.0,)

    @cached_property
    def ahead(self) -> float:
        """The chance of ending with a profit. Breaking even does not count."""
        return self._beyond(0, 1, strictly=True)

    def at_least(self, x: Number) -> float:
        """The chance of a profit of `x` or more."""
        return self._beyond(x, 1)

    def at_most(self, x: Number) -> float:
        """The chance of a profit of `x` or less."""
        return self._beyond(x, -1)

    def quantile(self, p: Number) -> float:
        """The smallest result with a chance of `p` or more of not being passed."""
        p = as_chance("The quantile", p)
        worst, best = self._extremes
        if p in (0, 1):
            return float(best if p else worst)
        return min(max(self._value(self._sum_at(float(p))), float(worst)), float(best))

    @property
    def median(self) -> float:
        """The quantile for one half."""
        return self.quantile(0.5)

    @property
    def normal_ahead(self) -> float:
        """What the normal curve gives for `ahead`."""
        return self._normal(-self.mean, 1) if self.sd else float(self.mean > 0)

    def normal_at_least(self, x: Number) -> float:
        """By the normal curve with the same mean and sd, with no correction for continuity."""
        return self._normal(exact("The amount", x) - self.mean, 1)

    def normal_at_most(self, x: Number) -> float:
        """What the normal curve gives for `at_most`."""
        return self._normal(exact("The amount", x) - self.mean, -1)

    def histogram(self, bins: int = 60) -> Histogram:
        """At most `bins` bins, over the central 99.5% or a little more."""
        bins = whole_number("The number of bins", bins, 1, _MAX_BINS)
        totals, sums = self._lattice, self._lattice.law.sums
        first, last = self._sum_at(_UNSHOWN), self._sum_at(1 - _UNSHOWN)
        # A rare pay may set a finer unit than the results that can be seen, which would then alias.
        seen = (sums >= first) & (sums <= last)
        seen &= totals.law.chances >= 1e-3 * totals.law.chances[seen].max()
        stride = int(np.gcd.reduce(sums[seen] - sums[seen][0])) or 1
        first -= (first - int(sums[seen][0])) % stride
        span = stride * ((-(-(last - first) // stride)) // bins + 1)
        starts = range(first - stride // 2, last + 1, span)
        places = np.searchsorted(sums, np.array([*starts, starts[-1] + span], dtype=np.int64))
        centre = totals.origin + totals.unit * (first + Fraction(span - stride, 2))
        width = totals.unit * span
        edges = _spaced(centre - width / 2 - self.mean, width, len(places))
        chances = [float(totals.law.chances[a:b].sum()) for a, b in pairwise(places)]
        return Histogram(
            _spaced(centre, width, len(starts)),
            float(width),
            tuple(uncertain(chance) if chance and self._varies else chance for chance in chances),
            tuple(high - low for low, high in pairwise(self._normal(edge, -1) for edge in edges)),
        )

    @cached_property
    def _extremes(self) -> tuple[Fraction, Fraction]:
        support = self.wager.net.support
        return self.rounds * support[0], self.rounds * support[-1]

    @property
    def _varies(self) -> bool:
        return self._extremes[0] != self._extremes[1]

    @cached_property
    def _below(self) -> Floats:
        return np.cumsum(self._lattice.law.chances)

    def _value(self, total: int) -> float:
        return float(self._lattice.origin + self._lattice.unit * total)

    def _sum_at(self, p: float) -> int:
        # A chance of exactly p may have been rounded to just under it.
        place = int(np.searchsorted(self._below, p - min(self._lattice.law.error, 1e-9 * p)))
        return int(self._lattice.law.sums[min(place, len(self._below) - 1)])

    def _normal(self, above_mean: Fraction | float, sign: int) -> float:
        if not self.sd:
            return float(sign * above_mean <= 0)
        return uncertain(erfc(sign * float(above_mean) / self.sd / sqrt(2)) / 2)

    def _beyond(self, x: Number, sign: int, strictly: bool = False) -> float:
        totals, law, limit = self._lattice, self._lattice.law, exact("The amount", x)
        # A quantile such as 1/3 comes back as a float, and must mean the same point.
        nearest = totals.origin + totals.unit * round((limit - totals.origin) / totals.unit)
        if isinstance(x, float) and float(nearest) == x:
            limit = nearest
        gaps = [sign * (end - limit) for end in self._extremes]
        passes = [gap > 0 if strictly else gap >= 0 for gap in gaps]
        if passes[0] == passes[1]:
            return float(passes[0])
        edge = edge_of(totals, limit, sign, strictly)
        chance = float(law.chances[law.sums >= edge if sign > 0 else law.sums <= edge].sum())
        if chance < 1_000 * law.error and self.grid is None:
            chance = min(far_tail(totals.steps, self.rounds, edge, sign), chance + law.error)
        return uncertain(chance)

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            ("Rounds", f"{self.rounds:,}"),
            ("Mean", amount(self.mean)),
            ("Standard deviation", amount(self.sd)),
            ("Median", amount(self.median)),
            ("Middle 90%", f"{amount(self.quantile(0.05))} to {amount(self.quantile(0.95))}"),
            ("Ahead", self.written(self.ahead)),
            ("By the normal curve", percent(self.normal_ahead)),
        ]


def _spaced(first: Fraction, step: Fraction, count: int) -> tuple[float, ...]:
    """Evenly spaced amounts, each rounded once."""
    scale = lcm(first.denominator, step.denominator)
    start, stride = int(first * scale), int(step * scale)
    return tuple((start + place * stride) / scale for place in range(count))


def totals_needed(wager: Wager, rounds: int) -> float:
    """How many totals `after_rounds` would work through, as a guide to its time; `inf` if it must round the pays.

    >>> from bingo_engine import Distribution
    >>> totals_needed(Wager(stake=1, net=Distribution({-1: 1, 1: 1})), 4)
    5
    """
    split = best_split(own_lattice(outcomes(wager))[1], checked_rounds(rounds))
    return inf if split is None else split.cells


def after_rounds(wager: Wager, rounds: int, *, progress: Progress | None = None) -> Session:
    """The whole distribution of the net result of so many rounds.

    >>> from bingo_engine import Distribution
    >>> coin = Wager(stake=1, net=Distribution({-1: 1, 1: 1}))
    >>> round(after_rounds(coin, 4).ahead, 9)
    0.3125
    """
    nets, rounds = outcomes(wager), checked_rounds(rounds)
    totals = totals_of(nets if rounds else {Fraction(0): Fraction(1)}, rounds, progress)
    stage(progress)(1)
    return Session(
        error=totals.error,
        grid=totals.unit if totals.slack else None,
        wager=wager,
        rounds=rounds,
        mean=rounds * wager.net.mean,
        sd=sqrt(rounds) * wager.net.sd,
        value_error=totals.slack,
        _lattice=totals,
    )
