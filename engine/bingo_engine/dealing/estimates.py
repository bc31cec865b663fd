"""What a sample says about a chance, and how sure it is."""

from dataclasses import dataclass
from math import sqrt

# 95% of the normal curve lies within this many standard deviations of its middle.
_Z = 1.959963984540054


@dataclass(frozen=True)
class Estimate:
    """An estimate, with the ends of its 95% interval."""

    value: float
    low: float
    high: float


def estimate_share(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays sensible for few trials and for rare events."""
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return Estimate(hits / trials, max(0.0, middle - reach), min(1.0, middle + reach))
