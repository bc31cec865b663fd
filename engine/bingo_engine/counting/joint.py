"""Marks and lines together: by inclusion–exclusion, and the long way as a check on that."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from ..results.distribution import Distribution
from ..results.errors import InputError, whole_number
from ..results.limits import MAX_CENSUS_CELLS
from ..results.notation import percent, plural
from ..results.table import Tabular
from ..rules.game import Game
from .marks import draws_per_marking
from .masks import line_masks
from .terms import exactly
from .unions import union_counts

_BLOCK = 2**16


@dataclass(frozen=True)
class JointTable(Tabular):
    """`markings[m][k]` is the number of ways to mark m numbers and complete exactly k lines."""

    game: Game
    markings: tuple[tuple[int, ...], ...]

    def _draws(self, marks: int, lines: int) -> int:
        return self.markings[marks][lines] * draws_per_marking(self.game, marks)

    def _marks(self, marks: int) -> int:
        return whole_number("The number of marks", marks, 0, len(self.game.numbered))

    def _lines(self, lines: int) -> int:
        return whole_number("The number of lines", lines, 0, len(self.game.lines))

    def probability(self, marks: int, lines: int) -> Fraction:
        """The chance of exactly this many marks and exactly this many lines."""
        draws = self._draws(self._marks(marks), self._lines(lines))
        return Fraction(draws, comb(self.game.balls, self.game.draws))

    def lines_given_marks(self, marks: int) -> Distribution[int]:
        """The lines on a card with this many marks. The pool and the draws play no part."""
        return Distribution(dict(enumerate(self.markings[self._marks(marks)])), of="lines")

    def marks_given_lines(self, lines: int) -> Distribution[int]:
        """The marks on a card with exactly this many lines, by Bayes' rule."""
        draws = {marks: self._draws(marks, self._lines(lines)) for marks in range(len(self.markings))}
        if not any(draws.values()):
            raise InputError(
                f"Exactly {plural(lines, 'line')} cannot happen in {plural(self.game.draws, 'draw')}; "
                "choose a count that can."
            )
        return Distribution(draws, of="marks")

    @property
    def lines(self) -> Distribution[int]:
        """The line distribution, found by adding over the marks."""
        weights = [draws_per_marking(self.game, marks) for marks in range(len(self.markings))]
        columns = zip(*self.markings, strict=True)
        return Distribution(
            {k: sum(map(int.__mul__, column, weights)) for k, column in enumerate(columns)}, of="lines"
        )

    def _rows(self) -> list[tuple[str, ...]]:
        counts = range(len(self.game.lines) + 1)
        return [
            ("Marks", *(plural(k, "line") for k in counts)),
            *(
                (str(m), *(percent(self.probability(m, k)) for k in counts))
                for m in range(len(self.markings))
            ),
        ]


def joint_table(game: Game) -> JointTable:
    """The table of marks and lines, by inclusion–exclusion.

    >>> joint_table(Game(size=3, balls=12, draws=6)).markings[2][:2]
    (24, 4)
    """
    numbers = len(game.numbered)
    sets = [[0] * (numbers + 1) for _ in range(len(game.lines) + 1)]
    for (chosen, covered), count in union_counts(game).items():
        sets[chosen][covered] = count
    sums = zip(*map(_markings_containing, sets), strict=True)
    return JointTable(game, tuple(tuple(exactly(by_size)) for by_size in sums))


def _markings_containing(sets: list[int]) -> list[int]:
    """Entry m is Σ sets[u] · C(cells − u, m − u), built by Pascal's rule one cell at a time."""
    markings: list[int] = []
    for count in sets:
        markings = [left + right for left, right in zip([0, *markings], [*markings, count], strict=True)]
    return markings


def census(game: Game) -> JointTable:
    """The same table as `joint_table`, by looking at every marking: 2²⁴ of them on a 5×5 card.

    >>> small = Game(size=3, balls=15, draws=6)
    >>> census(small) == joint_table(small)
    True
    """
    numbers, masks = len(game.numbered), line_masks(game)
    if numbers > MAX_CENSUS_CELLS:
        raise InputError(
            f"This card has {numbers} numbers, and a census of its markings stops at {MAX_CENSUS_CELLS}; "
            "joint_table gives the same table for any card."
        )
    import numpy as np

    width = len(masks) + 1
    tally = np.zeros((numbers + 1) * width, dtype=np.int64)
    for start in range(0, 2**numbers, _BLOCK):
        markings = np.arange(start, min(start + _BLOCK, 2**numbers), dtype=np.uint32)
        lines = np.zeros(len(markings), dtype=np.uint8)
        for mask in masks:
            lines += markings & mask == mask
        marks = np.bitwise_count(markings).astype(np.intp)
        tally += np.bincount(marks * width + lines, minlength=len(tally))
    return JointTable(game, tuple(map(tuple, tally.reshape(-1, width).tolist())))
