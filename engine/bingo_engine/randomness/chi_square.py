"""The chi-square law's upper tail, without scipy."""

import sys
from dataclasses import dataclass
from itertools import count
from math import exp, inf, lgamma, log, nextafter

from ..results.amounts import Number, as_chance
from ..results.errors import InputError, shown, whole_number

MAX_DEGREES = 10**8
SMALLEST_P = sys.float_info.min
LARGEST_P = nextafter(1.0, 0.0)
_SETTLED = 1e-15


@dataclass(frozen=True)
class Verdict:
    """A test's statistic, which follows the chi-square distribution if all is fair."""

    name: str
    statistic: float
    degrees: int
    p_value: float

    @classmethod
    def of(cls, name: str, statistic: float, degrees: int) -> "Verdict":
        """The verdict on a statistic, with its p-value worked out."""
        return cls(name, statistic, degrees, chi_square_tail(statistic, degrees))


def chi_square_tail(statistic: float, degrees: int) -> float:
    """The chance of a statistic at least this large.

    It is 1 only for a statistic of 0, and never 0: a chance too small for a float comes back as
    about 2.2 × 10⁻³⁰⁸, which means "this or less".
    """
    degrees = whole_number("The number of degrees of freedom", degrees, 1, MAX_DEGREES)
    if not 0 <= statistic < inf:
        raise InputError(f"The statistic is {shown(statistic)}, but must be a finite number, 0 or more.")
    if statistic == 0:
        return 1.0
    shape, x = degrees / 2, statistic / 2
    log_scale = shape * (log(statistic) - log(2)) - x - lgamma(shape)
    if x < shape + 1:
        return min(1 - exp(log_scale) * _lower_series(shape, x), LARGEST_P)
    if log_scale < log(SMALLEST_P):
        return SMALLEST_P
    return max(exp(log_scale) * _upper_fraction(shape, x), SMALLEST_P)


def chi_square_critical(level: Number, degrees: int) -> float:
    """The critical value: the statistic whose p-value is the significance level.

    >>> round(chi_square_critical(0.05, 5), 2)
    11.07
    """
    tail = float(as_chance("The significance level", level))
    if not SMALLEST_P < tail < 1:
        raise InputError(
            f"The significance level is {shown(level)}, but must be between 0 and 1, such as 0.05."
        )
    low, high = 0.0, 1.0
    while chi_square_tail(high, degrees) > tail:
        low, high = high, 2 * high
    while low < (middle := (low + high) / 2) < high:
        low, high = (middle, high) if chi_square_tail(middle, degrees) > tail else (low, middle)
    return high


def _lower_series(shape: float, x: float) -> float:
    """The lower incomplete gamma function, over x^shape · e^−x."""
    total = term = 1 / shape
    while term > total * _SETTLED:
        shape += 1
        term *= x / shape
        total += term
    return total


def _upper_fraction(shape: float, x: float) -> float:
    """The upper one likewise, as Legendre's continued fraction, summed by Lentz's method."""
    base = x + 1 - shape
    tops, bottoms = inf, 1 / base
    value = bottoms
    for depth in count(1):
        part, base = depth * (shape - depth), base + 2
        tops, bottoms = base + part / tops, 1 / (base + part * bottoms)
        value *= tops * bottoms
        if abs(tops * bottoms - 1) < _SETTLED:
            break
    return value
