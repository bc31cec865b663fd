"""What halls need to know about floating point."""

import sys
from math import ulp

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

# The relative error of one rounding.
ROUNDING = sys.float_info.epsilon / 2
# Stand-ins for chances that would round to 0 or 1, which are kept for the impossible and the certain.
BARELY = ulp(0.0)
NEARLY = 1 - ROUNDING


def log_of(chance: Floats, complement: Floats) -> Floats:
    """The logarithm of a chance, taken from whichever of it and its complement holds more digits."""
    with np.errstate(divide="ignore"):
        return np.where(chance < 0.5, np.log(chance), np.log1p(-np.minimum(complement, 1)))


def uncertain(chance: float) -> float:
    """The chance of something that may or may not happen."""
    return min(max(chance, BARELY), NEARLY)
