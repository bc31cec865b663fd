"""A purse as a walk on the whole numbers, between ruin and a target."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from ..results.amounts import common_unit
from .steps import Steps

_GRIDS_TRIED = 300
_FINEST = 2**20


@dataclass(frozen=True, eq=False)
class Walk:
    """From `start`, ruined below 0, and finished at `top` or above."""

    steps: Steps
    start: int
    top: int | None


@dataclass(frozen=True)
class Course:
    """The same in money: `spare` can be lost before ruin, and `needed` must be won."""

    nets: dict[Fraction, Fraction]
    spare: Fraction
    needed: Fraction | None

    def walk(self, unit: Fraction, rounding: Callable[[Fraction], int] = floor) -> Walk:
        start = floor(self.spare / unit)
        top = None if self.needed is None else start + ceil(self.needed / unit)
        steps = ((rounding(net / unit), chance) for net, chance in self.nets.items())
        return Walk(Steps.of((size if top is None else min(size, top), p) for size, p in steps), start, top)

    def walks(
        self, cost: Callable[[Walk], float], brisk: float, most: float
    ) -> tuple[Fraction | None, list[Walk]]:
        """No grid and the exact walk; or a grid, with the pays rounded down and up; or no walk that is affordable.

        Round for round, the true purse stays between the two rounded ones, and so its chances do.
        """
        unit = common_unit(self.nets)
        if max(map(abs, self.nets)) / unit < 2**200 and cost(exact := self.walk(unit)) <= most:
            return None, [exact]
        anchor = abs(min(self.nets)) or max(self.nets)

        def price(parts: int) -> float:
            return max(cost(self.walk(anchor / parts, rounding)) for rounding in (floor, ceil))

        if not anchor or 2 * price(1) > most:
            return None, []
        parts, beyond = 1, _FINEST
        while beyond - parts > 1 + parts // 16:
            middle = max(parts + 1, round((parts * beyond) ** 0.5))
            parts, beyond = (middle, beyond) if price(middle) <= brisk else (parts, middle)
        shares = [(net / anchor, float(chance)) for net, chance in self.nets.items()]

        def gap(parts: int) -> float:
            return sum(chance for share, chance in shares if parts % share.denominator) / parts

        grid = anchor / min(range(max(parts - _GRIDS_TRIED, 0) + 1, parts + 1), key=gap)
        return grid, [self.walk(grid, floor), self.walk(grid, ceil)]
