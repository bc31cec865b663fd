"""The tally of sets of lines for a card whose lines are its rows, columns and diagonals.

Any r rows and c columns cover the same number of cells, so only the *special* cells need care: a
chosen diagonal's cell counts one more if they miss it, and a free cell one less if they meet it.
Rows and columns are therefore decided one at a time, and a decision is remembered only while it
shares a special cell with one still to come. On an ordinary card that is never more than three.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product

from ..rules.errors import TooLargeError
from ..rules.game import Cell

_MAX_BYTES = 200_000_000


@lru_cache(maxsize=64)
def grid_unions(
    size: tuple[int, int], free: frozenset[Cell], in_play: frozenset[int]
) -> Mapping[tuple[int, int], int]:
    """`in_play` lists the lines that count, by their places among the rows, columns and two diagonals."""
    rows, columns = size
    falling = {(at, at) for at in range(rows)}
    rising = {(at, columns - 1 - at) for at in range(rows)}
    choices = [(0, set[Cell]())]
    for place, diagonal in enumerate((falling, rising), start=rows + columns):
        if place in in_play:
            choices += [(slanted + 1, cells | diagonal) for slanted, cells in choices]
    tally = Counter[tuple[int, int]]()
    for slanted, cells in choices:
        for r, c, missed, count in _by_missed_cells(size, cells | free, in_play):
            # Rows and columns cover r·columns + c·rows − r·c cells. Adding the special cells that
            # they miss, and taking away every free cell, leaves the numbered cells covered.
            tally[r + c + slanted, r * columns + c * rows - r * c + missed - len(free)] += count
    return dict(tally)


def _by_missed_cells(
    size: tuple[int, int], special: set[Cell], in_play: frozenset[int]
) -> Iterator[tuple[int, int, int, int]]:
    """Yield (r, c, missed, count): so many choices of r rows and c columns miss so many special cells."""
    rows, columns = size
    # Bit i stands for row i, and bit rows + i for column i.
    crossing = [0] * (rows + columns)
    for row, column in special:
        crossing[row] |= 1 << rows + column
        crossing[rows + column] |= 1 << row

    # All the counts for one remembered state share one long integer, a slot each, so that a single
    # shift moves every one of them on by a row, a column or a missed cell.
    slot = (rows + columns) // 8 + 1
    row_step = 8 * slot
    column_step = row_step * (rows + 1)
    miss_step = column_step * (columns + 1)
    length = miss_step // 8 * (len(special) + 1)
    steps = _order(crossing)
    if length << max(remembered.bit_count() for _, remembered in steps) > _MAX_BYTES:
        raise TooLargeError(
            f"The free cells of this {rows}×{columns} card tie too many rows and columns together "
            "to count; use fewer free cells, or a smaller card."
        )

    by_left_out = {0: 1}
    for line, remembered in steps:
        grown: dict[int, int] = {}
        for left_out, counts in by_left_out.items():
            if line in in_play:
                taken = left_out & remembered
                grown[taken] = grown.get(taken, 0) + (counts << (row_step if line < rows else column_step))
            passed = (left_out | 1 << line) & remembered
            missed = (left_out & crossing[line]).bit_count()
            grown[passed] = grown.get(passed, 0) + (counts << miss_step * missed)
        by_left_out = grown

    packed = by_left_out[0].to_bytes(length, "little")
    slots = product(range(len(special) + 1), range(columns + 1), range(rows + 1))
    for start, (missed, c, r) in zip(range(0, length, slot), slots, strict=True):
        if count := int.from_bytes(packed[start : start + slot], "little"):
            yield r, c, missed, count


def _order(crossing: list[int]) -> list[tuple[int, int]]:
    """An order for the rows and columns that keeps memory short, each with what is remembered after it."""
    lines = range(len(crossing))
    waiting = (1 << len(crossing)) - 1
    remembered: list[int] = []
    steps = []

    def after(line: int) -> list[int]:
        return [other for other in (*remembered, line) if crossing[other] & waiting & ~(1 << line)]

    while waiting:
        near = [line for line in lines if waiting >> line & 1 and crossing[line] & ~waiting]
        line = min(near, key=lambda line: len(after(line))) if near else waiting.bit_length() - 1
        remembered = after(line)
        waiting &= ~(1 << line)
        steps.append((line, sum(1 << other for other in remembered)))
    return steps
