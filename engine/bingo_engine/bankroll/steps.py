"""A round as a step on the whole numbers, and how far many such steps can go."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, lcm, log
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .results import LEAST, TAIL

Floats = NDArray[np.float64]
Wholes = NDArray[np.int64]

_SHARES = np.linspace(0, 1, 200)


def log_moments(sizes: Floats, chances: Floats, rates: Floats) -> Floats:
    """log E[exp(rate × size)] at each rate, without overflow."""
    powers = np.outer(rates, sizes) + np.log(chances)
    peak = powers.max(axis=1)
    return np.asarray(peak + np.log(np.exp(powers - peak[:, None]).sum(axis=1)))


def trial_rates(sizes: Floats) -> Floats:
    """Chernoff's bound holds at any rate, so a coarse search over them is safe."""
    lengths = np.abs(sizes[sizes != 0])
    if not len(lengths):
        return np.ones(1)
    return np.exp(log(1e-5 / lengths.max()) * (1 - _SHARES) + log(60 / lengths.min()) * _SHARES)


def chernoff(sizes: Floats, chances: Floats, rounds: int, tail: float = TAIL, ever: bool = False) -> float:
    """A level that the sum passes with a chance under `tail`: at the end, or with `ever` on the way."""
    rates = trial_rates(sizes)
    growth, most = log_moments(sizes, chances, rates), float(sizes.max())
    if ever:
        growth, most = np.maximum(growth, 0), max(most, 0)
    return min(float(((rounds * growth - log(tail)) / rates).min()), rounds * most)


@dataclass(frozen=True)
class Steps:
    """Distinct sizes in rising order, and their chances."""

    sizes: tuple[int, ...]
    chances: Floats

    @classmethod
    def of(cls, weights: Iterable[tuple[int, Fraction | float]]) -> Self:
        ratios = [(size, *weight.as_integer_ratio()) for size, weight in weights]
        scale, merged = lcm(*(bottom for *_, bottom in ratios)), dict[int, int]()
        for size, top, bottom in ratios:  # Each sum of two fractions would be reduced.
            merged[size] = merged.get(size, 0) + top * (scale // bottom)
        sizes, total = tuple(sorted(merged)), sum(merged.values())
        return cls(sizes, np.array([max(merged[size] / total, LEAST) for size in sizes]))

    @property
    def pairs(self) -> list[tuple[int, float]]:
        return list(zip(self.sizes, self.chances.tolist(), strict=True))

    @property
    def floats(self) -> Floats:
        return np.array(self.sizes, dtype=np.float64)

    def rise(self, rounds: int, tail: float = TAIL, ever: bool = False) -> int:
        return ceil(chernoff(self.floats, self.chances, rounds, tail, ever))

    def fall(self, rounds: int, ever: bool = False) -> int:
        return ceil(chernoff(-self.floats, self.chances, rounds, ever=ever))
