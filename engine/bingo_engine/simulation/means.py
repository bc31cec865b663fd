"""What a sample says about a mean, and how sure it is."""

from fractions import Fraction
from math import sqrt
from statistics import NormalDist

from ..dealing.estimates import Estimate, estimate_share
from ..rules.notation import Exact

_Z = NormalDist().inv_cdf(0.975)


def estimate_mean(total: Exact, squares: Exact, trials: int, least: Exact, most: Exact) -> Estimate:
    """The normal interval, from the sum and the sum of squares of values between `least` and `most`."""
    mean = Fraction(total, trials)
    if spread := squares - total * mean:
        down = up = _Z * sqrt(spread / (trials * (trials - 1)))
    else:
        # Values that are all alike prove no certainty: a share too small to have shown may lie at either end.
        unseen = estimate_share(0, trials).high
        down, up = unseen * (mean - least), unseen * (most - mean)
    return Estimate(float(mean), float(max(least, mean - down)), float(min(most, mean + up)))
