"""A probability distribution over finitely many numbers, kept exactly."""

from collections.abc import Callable, Iterator, KeysView, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import lcm, ldexp, sqrt
from typing import Generic, TypeVar, cast

from .amounts import Number, as_chance
from .drawn import Plotted
from .errors import InputError
from .notation import Exact, one_in, percent, plain
from .table import Tabular

Outcome = TypeVar("Outcome", int, Fraction)
Image = TypeVar("Image", int, Fraction)


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Distribution(Tabular, Plotted, Mapping[Outcome, Fraction], Generic[Outcome]):
    """Maps each outcome, in rising order, to its probability. Any other outcome has probability 0.

    It is built from weights, which need not add up to 1. `of` says what the outcomes are, such as
    "lines", for the axis of `plot()` and `plotly()`. It plays no part in comparisons.

    >>> heads = Distribution({0: 1, 1: 2, 2: 1})
    >>> heads[1], heads.at_least(1), heads.median
    (Fraction(1, 2), Fraction(3, 4), 1)
    """

    _weights: dict[Outcome, int]
    _total: int
    of: str = ""

    def __init__(self, weights: Mapping[Outcome, Exact], *, of: str = "") -> None:
        whole = cast("dict[Outcome, int]", dict(sorted(weights.items())))
        # Counts, the usual case, need neither a closer look nor scaling.
        if set(map(type, whole.values())) != {int} or min(whole.values()) < 0:
            for outcome, weight in whole.items():
                if not isinstance(weight, Exact) or weight < 0:
                    raise InputError(
                        f"The weight of {outcome} is {weight!r}, but must be an int or Fraction, 0 or more."
                    )
            scale = lcm(*(weight.denominator for weight in whole.values()))
            whole = {outcome: int(weight * scale) for outcome, weight in whole.items()}
        vars(self).update(_weights=whole, _total=sum(whole.values()), of=str(of))
        if self._total == 0:
            raise InputError("No outcome has any weight; a distribution needs one that can happen.")

    def __getitem__(self, outcome: Outcome) -> Fraction:
        return Fraction(self._weights.get(outcome, 0), self._total)

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._weights)

    def keys(self) -> KeysView[Outcome]:
        """The outcomes, in rising order."""
        return self._weights.keys()

    def __len__(self) -> int:
        return len(self._weights)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mapping) and self._possible() == {x: p for x, p in other.items() if p}

    def __hash__(self) -> int:
        return hash(frozenset(self._possible().items()))

    def __repr__(self) -> str:
        return f"Distribution({dict(self)!r})"

    def _possible(self) -> dict[Outcome, Fraction]:
        return {outcome: self[outcome] for outcome in self.support}

    @property
    def support(self) -> tuple[Outcome, ...]:
        """The outcomes that can happen."""
        return tuple(outcome for outcome, weight in self._weights.items() if weight)

    def probability(self, event: Callable[[Outcome], bool]) -> Fraction:
        """The chance that the outcome passes the test `event`."""
        return Fraction(sum(weight for x, weight in self._weights.items() if event(x)), self._total)

    def at_least(self, bound: Exact) -> Fraction:
        """The chance of `bound` or more."""
        return self.probability(lambda outcome: outcome >= bound)

    def at_most(self, bound: Exact) -> Fraction:
        """The chance of `bound` or less."""
        return self.probability(lambda outcome: outcome <= bound)

    def given(self, event: Callable[[Outcome], bool]) -> "Distribution[Outcome]":
        """The distribution once `event` is known to have happened."""
        if self.probability(event) == 0:
            raise InputError("That event cannot happen, so nothing can be conditioned on it.")
        return Distribution({x: weight if event(x) else 0 for x, weight in self._weights.items()}, of=self.of)

    def map(self, function: Callable[[Outcome], Image], *, of: str = "") -> "Distribution[Image]":
        """The distribution of `function(outcome)`."""
        weights: dict[Image, int] = {}
        for outcome, weight in self._weights.items():
            image = function(outcome)
            weights[image] = weights.get(image, 0) + weight
        return Distribution(weights, of=of)

    def _moment(self, power: int) -> Fraction:
        scale = lcm(*(x.denominator for x in self._weights))  # Each sum of two fractions would be reduced.
        terms = ((x.numerator * (scale // x.denominator)) ** power * n for x, n in self._weights.items())
        return Fraction(sum(terms), self._total * scale**power)

    @cached_property
    def mean(self) -> Fraction:
        """The exact mean."""
        return self._moment(1)

    @cached_property
    def variance(self) -> Fraction:
        """The exact variance."""
        return self._moment(2) - self.mean**2

    @property
    def sd(self) -> float:
        """The standard deviation: a square root, and so not exact."""
        variance = self.variance
        # The variance may be too small for a float when its root is not, so it is scaled up first.
        shift = (variance.denominator.bit_length() - variance.numerator.bit_length()) // 2
        return ldexp(sqrt(variance * Fraction(4) ** shift), -shift)

    @property
    def mode(self) -> Outcome:
        """The likeliest outcome; the smallest, if several tie."""
        return max(self._weights, key=self._weights.__getitem__)

    def cumulative(self) -> tuple[Fraction, ...]:
        """The chance of each outcome or less, in the order of the outcomes."""
        return tuple(Fraction(weight, self._total) for weight in accumulate(self._weights.values()))

    def quantile(self, p: Number) -> Outcome:
        """The smallest possible outcome with a chance of `p` or more of not being passed.

        A float is read as it is written, so 0.1 is one tenth.
        """
        wanted = as_chance("The quantile", p) * self._total
        reached = zip(self._weights, accumulate(self._weights.values()), strict=True)
        return next(outcome for outcome, weight in reached if weight and weight >= wanted)

    @property
    def median(self) -> Outcome:
        """The quantile for one half."""
        return self.quantile(Fraction(1, 2))

    def _rows(self) -> list[tuple[str, ...]]:
        return [("Value", "Chance", "About"), *((plain(x), percent(p), one_in(p)) for x, p in self.items())]
