"""A column card's markings, tallied by how many marks each column holds.

Entry (m₁, m₂, …) of a tally counts the markings with m₁ marks in the first column, m₂ in the second
and so on. All of them are equally likely, whatever balls are out.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from math import comb, perm, prod

import numpy as np

from ..counting.masks import line_masks
from ..results.errors import InputError, TooLargeError, shown, whole_number
from ..rules.game import Game
from ..rules.goals import Goal, patterns_in
from ..rules.layouts import layout_of
from ..sampling.judging import comparisons, hall_goal, met_at
from .floats import Counts

# A tally must fit 64-bit integers, even when multiplied by the cells of a column.
_MAX_CELLS = 56
_MAX_ENTRIES = 2**21
_MAX_COMPARISONS = 2**33
_MAX_PATTERNS = 20
_BLOCK = 2**16


def column_cells(game: Game) -> tuple[int, ...]:
    """How many numbered cells each column has."""
    return tuple(len(cells) for _, cells in layout_of(game).groups())


def column_balls(game: Game) -> tuple[int, ...]:
    """How many balls belong to each column."""
    return tuple(map(len, layout_of(game).column_ranges()))


def can_tally(game: Game, goal: Goal) -> bool:
    cells, patterns = len(game.numbered), len(patterns_in(goal))
    cases = 2**patterns if patterns <= _MAX_PATTERNS else 2**cells
    return (
        cells <= _MAX_CELLS
        and prod(height + 1 for height in column_cells(game)) <= _MAX_ENTRIES
        and cases * comparisons(goal, lambda _: 3) <= _MAX_COMPARISONS
    )


@lru_cache(maxsize=8)
def losing_markings(game: Game, goal: Goal) -> Counts:
    """The tally of the markings that do not meet the goal."""
    few = len(patterns_in(goal)) <= _MAX_PATTERNS
    return _by_overlaps(game, goal) if few else _by_census(game, goal)


def all_markings(game: Game) -> Counts:
    ways = [np.array([comb(k, m) for m in range(k + 1)], dtype=np.int64) for k in column_cells(game)]
    return reduce(np.multiply.outer, ways)


def deciding_marks(losing: Counts, column: int) -> Counts:
    """The tally of the losing markings, each once for every cell of this column that would make it win."""
    tally = np.moveaxis(losing, column, -1)
    marks = np.arange(tally.shape[-1], dtype=np.int64)
    # Of all the ways to add a mark, those that still lose are a losing marking with one mark singled out.
    deciding = tally * marks[::-1]
    deciding[..., :-1] -= (tally * marks)[..., 1:]
    return np.moveaxis(deciding, -1, column)


def _by_overlaps(game: Game, goal: Goal) -> Counts:
    """Inclusion–exclusion over the sets of patterns."""
    patterns, heights = patterns_in(goal), column_cells(game)
    sets = np.arange(2 ** len(patterns))
    bits = {pattern: 1 << place for place, pattern in enumerate(patterns)}
    signs = met_at(goal, lambda pattern: sets & bits[pattern] == 0).astype(np.int64)
    for bit in bits.values():
        halves = signs.reshape(-1, 2, bit)
        halves[:, 1] -= halves[:, 0]

    covered = np.zeros(len(sets), dtype=np.intp)
    for column, height in enumerate(heights):
        unions = np.zeros(1, dtype=np.uint32)
        for pattern in patterns:
            rows = sum(1 << row for row, at in game.needed(pattern) if at == column)
            unions = np.concatenate([unions, unions | rows])
        covered = covered * (height + 1) + np.bitwise_count(unions)
    tally = np.zeros([height + 1 for height in heights], dtype=np.int64)
    np.add.at(tally.reshape(-1), covered, signs)

    # Integers wrap round exactly, so an overflow on the way does no harm to totals that fit.
    for k in heights:
        containing = [[comb(k - u, m - u) if m >= u else 0 for m in range(k + 1)] for u in range(k + 1)]
        tally = np.tensordot(tally, np.array(containing, dtype=np.int64), axes=(0, 0))
    return tally


def _by_census(game: Game, goal: Goal) -> Counts:
    """Look at every marking, for a small card with too many patterns to take their sets."""
    shape = [height + 1 for height in column_cells(game)]
    cells, patterns = game.numbered, patterns_in(goal)
    strides = [prod(shape[column + 1 :]) for _, column in cells]
    masks = dict(zip(patterns, line_masks(game, patterns), strict=True))
    low = np.arange(min(_BLOCK, 2 ** len(cells)), dtype=np.uint32)
    offsets = [(low >> bit & 1) * stride for bit, stride in enumerate(strides)]
    entries = np.sum(offsets, axis=0).astype(np.intp)
    tally = np.zeros(prod(shape), dtype=np.int64)

    def add_block(high: int) -> None:
        markings = low + high
        losing = met_at(goal, lambda line: markings & masks[line] != masks[line])
        counts = np.bincount(entries[losing])
        start = sum(stride for bit, stride in enumerate(strides) if high >> bit & 1)
        tally[start : start + len(counts)] += counts

    for high in range(0, 2 ** len(cells), _BLOCK):
        add_block(high)
    return tally.reshape(shape)


def orders_marking(balls: int, cells: int, out: int) -> list[int]:
    """Entry m is how many of a column's perm(balls, cells) fillings mark one given set of m cells."""
    return [perm(out, marks) * perm(balls - out, cells - marks) for marks in range(cells + 1)]


def no_win_given_columns(game: Game, counts: Sequence[int], goal: Goal | int = 1) -> Fraction:
    """The chance that one column card has not won when counts[j] balls of column j are out."""
    target = hall_goal(game, goal)
    sizes = column_balls(game)
    if not hasattr(counts, "__len__") or len(counts) != game.columns:
        raise InputError(f"The counts are {shown(counts)}; give {game.columns}, one for each column.")
    if not can_tally(game, target):
        raise TooLargeError(
            f"This {game.rows}×{game.columns} card has too many markings to tally by column; "
            "use a card of up to 7×7, or fewer patterns."
        )
    tally, fillings = losing_markings(game, target).astype(object), 1
    for column, (balls, cells) in enumerate(zip(sizes, column_cells(game), strict=True)):
        out = whole_number(f"The count for column {column + 1}", counts[column], 0, balls)
        tally = np.tensordot(np.array(orders_marking(balls, cells, out), dtype=object), tally, axes=1)
        fillings *= perm(balls, cells)
    return Fraction(int(tally), fillings)
