"""Chances in floating point, and the binomial law. Only positive terms are added, so small sums keep their digits."""

import sys
from functools import lru_cache
from math import comb, log, ulp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..results.progress import Progress

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

# The relative error of one rounding.
ROUNDING = sys.float_info.epsilon / 2
# Stand-ins for chances that would round to 0 or 1, which are kept for the impossible and the certain.
BARELY = ulp(0.0)
NEARLY = 1 - ROUNDING
# exp() of less than this is too near underflow to start a recurrence from.
_LEAST_EXPONENT = -600


def log_of(chance: Floats, complement: Floats) -> Floats:
    """The logarithm of a chance, taken from whichever of it and its complement holds more digits."""
    with np.errstate(divide="ignore"):
        return np.where(chance < 0.5, np.log(chance), np.log1p(-np.minimum(complement, 1)))


def uncertain(chance: float) -> float:
    """The chance of something that may or may not happen."""
    return min(max(chance, BARELY), NEARLY)


class Trials(NamedTuple):
    """Chances of a hit, in order of their odds, so that those which need more work lie together."""

    odds: Floats
    log_hit: Floats
    log_miss: Floats

    def part(self, places: slice) -> "Trials":
        return Trials(*(each[places] for each in self))


def tails(trials: int, least: int, chances: Trials) -> tuple[Floats, Floats]:
    """The chances of `least` hits or more, and of fewer. The odds rise, and are finite."""
    past_mode = np.searchsorted(chances.odds, least / (trials + 1 - least))
    odds, log_hit, log_miss = (each[:past_mode][::-1] for each in chances)
    upper = _far_tail(trials, least, Trials(odds, log_hit, log_miss))[::-1]
    odds, log_hit, log_miss = chances.part(slice(past_mode, None))
    lower = _far_tail(trials, trials + 1 - least, Trials(1 / odds, log_miss, log_hit))
    return np.concatenate([upper, 1 - lower]), np.concatenate([1 - upper, lower])


def _far_tail(trials: int, least: int, chances: Trials) -> Floats:
    """The chance of `least` hits or more, where that is past the mode. The odds fall, and so do the terms."""
    odds, log_hit, log_miss = chances
    term, series = np.ones_like(odds), np.ones_like(odds)
    for hits in range(least, trials):
        if not len(term):
            break
        term *= odds[: len(term)]
        term *= (trials - hits) / (hits + 1)
        series[: len(term)] += term
        if hits % 4 == 0:
            term = term[: np.count_nonzero(term > ROUNDING)]
    return series * np.exp(_log_ways(trials, least) + least * log_hit + (trials - least) * log_miss)


@lru_cache(maxsize=8)
def _log_ways(trials: int, hits: int) -> float:
    return log(comb(trials, hits))


def mixture(trials: int, weight: Floats, hit: Floats, slack: float, progress: Progress) -> Floats:
    """Entry w is Σ weight · P(w hits). At most `slack` is left out of each law's tails."""
    total = np.zeros(trials + 1)
    with np.errstate(divide="ignore"):
        exponent = trials * np.log1p(-hit)
    far = exponent < _LEAST_EXPONENT
    chances, which = np.unique(hit[far], return_inverse=True)
    for chance, mass in zip(chances.tolist(), np.bincount(which, weight[far]).tolist(), strict=True):
        start, law = _around_mode(trials, chance)
        total[start : start + len(law)] += mass * law

    term, odds = (weight * np.exp(exponent))[~far], hit[~far] / (1 - hit[~far])
    laws = len(term)
    for hits in range(trials + 1):
        if not len(term):
            break
        total[hits] += term.sum()
        ratio = odds * ((trials - hits) / (hits + 1))
        term *= ratio
        if hits % 4 == 3:
            # The ratio only falls, so once it is under 1 the rest is less than a geometric series.
            matters = term > slack * (1 - ratio)
            term, odds = term[matters], odds[matters]
            progress(1 - len(term) / laws)
    return total


def _around_mode(trials: int, hit: float) -> tuple[int, Floats]:
    """Where the law's mass starts, and the mass. By Bernstein's inequality, under 10⁻²¹ lies outside."""
    if hit == 1:
        return trials, np.ones(1)
    mode, odds = min(int((trials + 1) * hit), trials), hit / (1 - hit)
    reach = int(10 * (trials * hit * (1 - hit)) ** 0.5) + 36
    up, down = np.arange(mode, min(mode + reach, trials)), np.arange(mode, max(mode - reach, 0), -1)
    above = np.cumprod((trials - up) / (up + 1) * odds)
    below = np.cumprod(down / (trials + 1 - down) / odds)
    law = np.concatenate([below[::-1], [1.0], above])
    return mode - len(below), law / law.sum()
