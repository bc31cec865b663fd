"""Smooth pays, not yet round, that come near the targets on one frame."""

from itertools import accumulate
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from .frames import Frame, Windows
from .taste import pays_cost, usual_steps

_STEEPNESS = (0.15, 0.4, 0.65, 0.85, 1.0, 1.2, 1.45, 1.8, 2.4)
_PASSES = 3


class Curve(NamedTuple):
    cost: float
    pays: list[float]


def smooth_pays(frame: Frame, windows: Windows, rtp: float) -> Curve:
    """The best of several steepnesses, each scaled to the return."""
    usual = usual_steps(frame)
    heights = list(accumulate(usual, initial=0.0))
    curves = []
    for steepness in _STEEPNESS:
        pays = _scaled(frame, [exp(steepness * height) for height in heights], rtp)
        paid = list(map(mul, frame.chances, pays))
        mean = sum(paid)
        sd = sqrt(max(sum(map(mul, paid, pays)) - mean**2, 0))
        misses = 30 * miss(mean, *windows.rtp) ** 2 + 8 * miss(sd, *windows.sd) ** 2
        curves.append(Curve(pays_cost(pays, usual) + misses, pays))
    return min(curves)


def miss(value: float, low: float, high: float) -> float:
    """How far outside its bounds a value is, as a logarithm."""
    if low <= value <= high:
        return 0.0
    return log(max(low, 1e-12) / max(value, 1e-12)) if value < low else log(value / max(high, 1e-12))


def _scaled(frame: Frame, shape: list[float], rtp: float) -> list[float]:
    tiers = list(zip(shape, frame.least, frame.most, strict=True))
    scale = rtp / sum(map(mul, frame.chances, shape))
    for _ in range(_PASSES):
        pays, free, held = [], 0.0, 0.0
        for chance, (height, low, high) in zip(frame.chances, tiers, strict=True):
            pay = scale * height
            if low < pay < high:
                free += chance * height
            else:
                pay = low if pay <= low else high
                held += chance * pay
            pays.append(pay)
        if not held or not free:
            break
        scale = (rtp - held) / free
    return pays
