"""How unlike a published paytable a design looks. Lower is better, and no target depends on it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import log

from .frames import MAX_TIERS, Frame
from .targets import Targets

# A pay ten times as rare is about four times as large.
_SLOPE = 0.6
_STEPS = (log(1.4), log(5))
_JUMP = log(6)
_FIRST_PAY = 1.5
_HITS_PER_RETURN = 0.38
_REMOTE = 1e-6


def usual_steps(frame: Frame) -> list[float]:
    """The logarithm of each pay over the one before, in a table that follows the odds."""
    tails = list(accumulate(reversed(frame.chances)))[::-1]
    return [min(max(_SLOPE * log(often / rare), _STEPS[0]), _STEPS[1]) for often, rare in pairwise(tails)]


def frame_cost(frame: Frame, targets: Targets) -> float:
    """Many tiers, from the first line up, often paid, and a top prize that somebody will see."""
    cost = 0.22 * (MAX_TIERS - len(frame.counts)) + 0.8 * log(max(frame.counts[0], 1))
    cost += 0.03 * max(log(_REMOTE / frame.chances[-1]), 0) ** 2
    if targets.hit_rate is not None:
        return cost + 3 * abs(log(frame.hit_rate / float(targets.hit_rate)))
    usual = min(_HITS_PER_RETURN * float(targets.rtp), 0.5)
    return cost + (2.0 if targets.sd is None else 0.2) * log(frame.hit_rate / usual) ** 2


def pays_cost(pays: Sequence[float], usual: Sequence[float]) -> float:
    """Even steps of a usual size, from a modest first pay."""
    cost, before = 0.3 * log(pays[0] / _FIRST_PAY) ** 2, None
    for (lower, higher), expected in zip(pairwise(pays), usual, strict=True):
        step = log(higher / lower)
        cost += 0.3 * (step - expected) ** 2
        if step > _JUMP:
            cost += (step - _JUMP) ** 2
        if before is not None:
            cost += 0.6 * (step - before) ** 2
        before = step
    return cost
