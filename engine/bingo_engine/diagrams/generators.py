"""Pictures for the testing of generators, and for the way that a random fraction picks a thing."""

from collections.abc import Sequence
from math import ceil, sqrt

from ..randomness.chi_square import chi_square_tail
from ..randomness.source import index_of
from ..results.amounts import Number, as_chance
from ..results.errors import InputError, shown, whole_number
from ..results.html import Html
from ..results.notation import fixed, plural, significant
from .shapes import Point, box, diagram, disc, label, outlined, stroke

_WIDTH, _LEFT, _RIGHT = 380, 16, 364
_SLICES = 174


def _heights(degrees: int, end: float) -> list[Point]:
    """The curve from 0 to `end`. Its height over a thin slice is the slice's area divided by its width."""
    step = end / _SLICES
    tails = [chi_square_tail(step * cut, degrees) for cut in range(_SLICES + 1)]
    return [(step * (cut + 0.5), (tails[cut] - tails[cut + 1]) / step) for cut in range(_SLICES)]


def chi_square_curve(statistic: float, degrees: int) -> Html:
    """The chi-square curve, shaded to the right of a statistic. The shaded area is the p-value."""
    p_value = chi_square_tail(statistic, whole_number("The number of degrees of freedom", degrees, 1, 1000))
    usual = degrees + 4.5 * sqrt(2 * degrees)
    if statistic > 4 * usual:
        raise InputError(
            f"The statistic is {shown(statistic)}, which is too far from the curve to draw with it; "
            f"use at most {int(4 * usual):,}, or call chi_square_tail for the p-value."
        )
    reach = max(usual, 1.15 * statistic)
    tick = next(size for size in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if reach <= 7 * size)
    end, base = tick * ceil(reach / tick), 160

    def across(value: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * value / end

    heights = _heights(degrees, end)
    peak = max(height for _, height in heights)
    curve = [(across(x), base - 112 * height / peak) for x, height in heights]
    cut = across(statistic)
    tail = [point for point in curve if point[0] >= cut]
    edge = " ".join(f"L{x:.1f},{y:.1f}" for x, y in [(cut, tail[0][1]), *tail, (_RIGHT, base)])
    seen, area = (
        f"χ² = {fixed(statistic, 1)}",
        f"shaded area {significant(p_value, 4 if p_value > 0.99 else 2)}",
    )
    name = f"The chi-square curve with {plural(degrees, 'degree')} of freedom"
    beside, anchor = (cut + 7, "start") if cut < 220 else (cut - 7, "end")
    ticks = range(0, end + 1, tick)
    return diagram(
        f"{name}. To the right of {seen} is the p-value: {area}.",
        _WIDTH,
        206,
        outlined(f"M{cut:.1f},{base} {edge} Z", fill="lines", strength=0.45),
        stroke(curve, "marks", 2.5),
        stroke([(_LEFT, base), (_RIGHT, base)], "muted", 1),
        *(stroke([(across(x), base), (across(x), base + 4)], "muted", 1) for x in ticks),
        *(label(across(x), base + 14, x, "muted", 13) for x in ticks),
        stroke([(cut, 5), (cut, base)], dashed=True),
        label(beside, 12, seen, anchor=anchor, bold=True),
        label(beside, 31, area, anchor=anchor),
        label(_WIDTH / 2, base + 35, "Value of the statistic", "muted", 13),
        caption=f"{name}.",
    )


def pick_strip(u: Number, things: Sequence[object]) -> Html:
    """The numbers from 0 to 1, cut into an equal part for each thing, with the part that `u` falls in."""
    count = whole_number("The number of things", len(things), 1, 15)
    u = float(as_chance("The fraction u", u))
    place, part = index_of(u, count), (_RIGHT - _LEFT) / count
    point, reading = _LEFT + (_RIGHT - _LEFT) * u, f"u = {fixed(u, 3)}"
    shapes = []
    for index, thing in enumerate(things):
        left, picked = _LEFT + part * index, index == place
        shapes += [
            box(left + 1, 46, part - 2, 32, "marks" if picked else "", "marks" if picked else "muted", 0.25),
            label(left + part / 2, 62, thing, bold=picked),
            label(left + part / 2, 91, index, "muted", 12),
        ]
    return diagram(
        f"A line from 0 to 1 in {plural(count, 'equal part')}. {reading} falls in place {place}, "
        f"which holds {things[place]}.",
        _WIDTH,
        102,
        stroke([(_LEFT, 32), (_RIGHT, 32)], "muted"),
        label(_LEFT - 9, 32, 0, "muted", 13),
        label(_RIGHT + 9, 32, 1, "muted", 13),
        *shapes,
        stroke([(point, 32), (point, 46)], "marks", 2),
        disc(point, 32, 4.5, "marks"),
        label(min(max(point, 40), _WIDTH - 40), 13, reading, bold=True),
        caption="The small numbers are the places, counted from 0.",
    )
