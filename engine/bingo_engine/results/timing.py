"""What every answer to "on which call?" has, whether it is exact, calculated or simulated."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from functools import cached_property
from operator import sub
from typing import TYPE_CHECKING, Generic, TypeVar

from .amounts import Number, as_chance
from .drawn import Plotted

Chance = TypeVar("Chance", Fraction, float)


class Timing(Plotted, Generic[Chance]):
    """Everything here follows from `by_call`, whose entry n is the chance by call n."""

    if TYPE_CHECKING:

        @property
        def by_call(self) -> tuple[Chance, ...]: ...

    @cached_property
    def on_call(self) -> tuple[Chance, ...]:
        """Entry n is the chance of that very call."""
        return self.by_call[:1] + tuple(map(sub, self.by_call[1:], self.by_call))

    @cached_property
    def mean(self) -> Chance:
        """The mean number of calls."""
        return len(self.by_call) - sum(self.by_call) / self.by_call[-1]

    @property
    def median(self) -> int:
        """The quantile for one half."""
        return self.quantile(Fraction(1, 2))

    def quantile(self, p: Number) -> int:
        """The first call by which a share `p` of the waits are over; for 0, the first on which one can be."""
        wanted: Fraction | float = as_chance("The quantile", p) * self.by_call[-1]
        if wanted < self.by_call[-1]:
            wanted *= 1 - self._slack
        return max(bisect_right(self.by_call, 0), bisect_left(self.by_call, wanted))

    @property
    def _slack(self) -> float:
        """By what share a chance of exactly p may have been rounded to under it."""
        return 0
