"""Every way the caller's board can stand: how many balls of each column are out.

Boards that differ only by a symmetry of the card are listed once, with the weight of them all.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import comb, log, perm, prod

import numpy as np

from .floats import ROUNDING, Counts, Floats
from .markings import orders_marking

Families = list[list[list[int]]]
"""Columns in groups, and groups in families. Any two of a group may swap, as may any two of a family."""


def symmetries(balls: Sequence[int], tally: Counts) -> Families:
    """Which columns can change places without changing the tally."""

    def can_swap(these: list[int], those: list[int]) -> bool:
        if len(these) != len(those) or balls[these[0]] != balls[those[0]]:
            return False
        order = list(range(len(balls)))
        for this, that in zip(these, those, strict=True):
            order[this], order[that] = that, this
        return np.array_equal(tally, tally.transpose(order))

    def gathered(groups: Iterable[list[int]]) -> Families:
        families: Families = []
        for group in groups:
            family = next((family for family in families if can_swap(family[0], group)), None)
            if family is None:
                families.append([group])
            else:
                family.append(group)
        return families

    twins = gathered([column] for column in range(len(balls)))
    return gathered([column for (column,) in group] for group in twins)


def board_count(balls: Sequence[int], families: Families) -> int:
    """How many boards are left once the symmetric ones are merged."""
    groups = (
        (comb(balls[family[0][0]] + len(family[0]), len(family[0])), len(family)) for family in families
    )
    return prod(comb(kinds + size - 1, size) for kinds, size in groups)


class Boards:
    """`out[j]` holds each board's count for column j, and `weight` its chance, given its `call`."""

    def __init__(self, balls: Sequence[int], cells: Sequence[int], families: Families) -> None:
        self.balls = balls
        self.out: dict[int, np.typing.NDArray[np.int16]] = {}
        self._kept: dict[int, np.typing.NDArray[np.intp]] = {}
        self._copies: Floats = np.ones(1)
        for family in families:
            for place, group in enumerate(family):
                for depth in range(len(group)):
                    self._add_column(group[: depth + 1])
                self._merge(family[: place + 1])
        self._marking_chances = [_marking_chances(*column) for column in zip(balls, cells, strict=True)]

        self.call = sum((out.astype(np.intp) for out in self.out.values()), np.zeros(1, dtype=np.intp))
        ways = sum(_log_binomials(balls[column])[out] for column, out in self.out.items())
        self.weight: Floats = self._copies * np.exp(ways - _log_binomials(sum(balls))[self.call])
        # A chance is a sum of positive terms for each column; a weight's exponent is under `balls` in size.
        self.chance_error = ROUNDING * (sum(cells) + 3 * len(cells) + 2)
        self.weight_error = ROUNDING * ((len(cells) + 4) * sum(balls) + 4 * len(cells) + 4)

    def _add_column(self, group: list[int]) -> None:
        """Give each board every count for the group's last column that does not pass the one before."""
        *earlier, column = group
        counts = np.arange(self.balls[column] + 1)
        most = self.out[earlier[-1]] if earlier else np.full(len(self._copies), counts[-1])
        kept = np.flatnonzero(counts <= most[:, None])
        parents, out = np.divmod(kept, len(counts))
        self.out = {other: held[parents] for other, held in self.out.items()} | {column: out.astype(np.int16)}
        self._kept[column] = kept
        self._copies = self._copies[parents] * len(group) / sum(self.out[other] == out for other in group)

    def _merge(self, family: list[list[int]]) -> None:
        """Keep the boards on which the family's last group does not pass the one before."""
        if len(family) == 1:
            return
        column = family[-1][-1]
        shape = [self.balls[column] + 1] * len(family[0])
        codes = [np.ravel_multi_index([self.out[other] for other in group], shape) for group in family]
        kept = codes[-1] <= codes[-2]
        self.out = {other: held[kept] for other, held in self.out.items()}
        self._kept[column] = self._kept[column][kept]
        self._copies = (self._copies * len(family) / sum(code == codes[-1] for code in codes))[kept]

    def chance(self, tally: Counts) -> Floats:
        """For each board, the chance that a card's marking is one of those tallied."""
        table: Floats = tally.transpose(list(self._kept)).astype(np.float64).reshape(1, -1)
        for column, kept in self._kept.items():
            chances = self._marking_chances[column]
            table = table.reshape(len(table), chances.shape[1], -1)
            # One large product is much quicker than many products with a single column.
            grown = table[:, :, 0] @ chances.T if table.shape[2] == 1 else chances @ table
            table = grown.reshape(-1, table.shape[2])[kept]
        return table[:, 0]

    def next_ball(self, column: int) -> Floats:
        """For each board, the chance that the next ball is one of this column's."""
        return (self.balls[column] - self.out[column]) / np.maximum(sum(self.balls) - self.call, 1)

    def next_mark(self, tally: Counts, column: int) -> Floats:
        """The chance that a ball of this column fills a cell that the tally singles out."""
        return self.chance(tally) / np.maximum(self.balls[column] - self.out[column], 1)


def _marking_chances(balls: int, cells: int) -> Floats:
    """Entry (c, m) is the chance that c balls of a column mark one given set of m cells and no other."""
    fillings = perm(balls, cells)
    return np.array([[ways / fillings for ways in orders_marking(balls, cells, c)] for c in range(balls + 1)])


def _log_binomials(n: int) -> Floats:
    binomials = accumulate(range(n), lambda ways, k: ways * (n - k) // (k + 1), initial=1)
    return np.array([log(ways) for ways in binomials])
