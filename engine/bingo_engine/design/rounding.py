"""Round pays near a smooth curve, chosen tier by tier, keeping the most promising starts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from math import log, sqrt
from typing import NamedTuple

from .curves import miss
from .frames import Frame, Windows
from .ladder import LADDER

_RUNGS = tuple(map(float, LADDER))
_EXACT = dict(zip(_RUNGS, LADDER, strict=True))


class Rounded(NamedTuple):
    """The lowest pays of a table. `outlook` adds to their cost a guess at that of the rest."""

    outlook: float
    cost: float
    pays: tuple[float, ...]
    mean: float
    square: float
    drift: float


def exact_pays(frame: Frame, pays: tuple[float, ...]) -> list[Fraction]:
    return [frame.fixed.get(tier) or _EXACT[pay] for tier, pay in enumerate(pays)]


def round_pays(frame: Frame, curve: list[float], windows: Windows, width: int, reach: int) -> list[Rounded]:
    """Tables within the windows. Each of `width` starts tries `reach` rungs either side of the curve."""
    starts = [Rounded(0, 0, (), 0, 0, 0)]
    for tier in range(len(curve)):
        starts = sorted(_extended(starts[:width], tier, frame, curve, windows, reach))
    low, high = windows.sd
    return [table for table in starts if low <= sqrt(max(table.square - table.mean**2, 0)) <= high]


def _extended(
    starts: list[Rounded], tier: int, frame: Frame, curve: list[float], windows: Windows, reach: int
) -> Iterator[Rounded]:
    low, high = windows.rtp
    square_low, square_high = windows.sd[0] ** 2 + low**2, windows.sd[1] ** 2 + high**2
    chance, ideal, rest = frame.chances[tier], curve[tier], range(tier + 1, len(curve))
    free = [later for later in rest if later not in frame.fixed]
    held = [later for later in rest if later in frame.fixed]

    def total(pays: list[float], tiers: range | list[int], power: int = 1) -> float:
        return sum(frame.chances[later] * pays[later] ** power for later in tiers)

    held_mean, held_square = total(curve, held), total(curve, held, 2)
    free_mean, free_square, free_chance = total(curve, free), total(curve, free, 2), total(curve, free, 0)
    rest_most, rest_square_most = total(frame.most, rest), total(frame.most, rest, 2)
    for _, cost, pays, mean, square, drift in starts:
        # The pays to come are larger than this one, and no larger than their bounds.
        most = min(
            (high - mean - held_mean) / (chance + free_chance),
            sqrt(max(square_high - square - held_square, 0) / (chance + free_chance)),
        )
        least = max(
            (low - mean - rest_most) / chance, sqrt(max(square_low - square - rest_square_most, 0) / chance)
        )
        if tier in frame.fixed:
            options: tuple[float, ...] = (ideal,) if least <= ideal <= most else ()
        else:
            first = max(bisect_left(_RUNGS, least), bisect_right(_RUNGS, pays[-1]) if pays else 0)
            room = sum(frame.most[later] == frame.most[tier] for later in free)
            below = bisect_left(_RUNGS, frame.most[tier]) if held else len(_RUNGS)
            end = min(bisect_right(_RUNGS, most), below - room)
            centre = min(max(bisect_left(_RUNGS, ideal), first), end)
            options = _RUNGS[max(first, centre - reach) : max(min(end, centre + reach), 0)]
        for pay in options:
            off = log(pay / ideal)
            so_far = cost + 0.3 * off**2 + (off - drift) ** 2
            new_mean, new_square = mean + chance * pay, square + chance * pay * pay
            outlook = so_far
            if free:
                paid, squared = new_mean + held_mean, new_square + held_square
                outlook += 3 * miss(free_mean, low - paid, high - paid) ** 2
                outlook += miss(free_square, square_low - squared, square_high - squared) ** 2
            yield Rounded(outlook, so_far, (*pays, pay), new_mean, new_square, off)
