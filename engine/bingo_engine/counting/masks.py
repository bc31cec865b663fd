"""Sets of cells as whole numbers, one bit for each numbered cell in reading order."""

from collections.abc import Iterable, Iterator, Sequence

from ..rules.game import Cell, Game, Line


def line_masks(game: Game, lines: Iterable[Line] | None = None) -> list[int]:
    """The masks of the game's lines, or of any others."""
    bits = {cell: 1 << place for place, cell in enumerate(game.numbered)}
    return [
        sum(bits.get(cell, 0) for cell in line.cells) for line in (game.lines if lines is None else lines)
    ]


def cells_of(game: Game, mask: int) -> frozenset[Cell]:
    return frozenset(cell for place, cell in enumerate(game.numbered) if mask >> place & 1)


def places_in(mask: int) -> Iterator[int]:
    """The places of the bits that are set, lowest first."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def transposed(masks: Sequence[int]) -> list[int]:
    """For each cell that some pattern uses, the mask of the patterns that use it."""
    through: dict[int, int] = {}
    for pattern, mask in enumerate(masks):
        for cell in places_in(mask):
            through[cell] = through.get(cell, 0) | 1 << pattern
    return [through[cell] for cell in sorted(through)]


def in_narrow_order(masks: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Yield each mask, with the bits that are then half done: met already, and still to come in another.

    The order is greedy, and keeps those bits few, since a count must remember them.
    """
    waiting, met = list(masks), 0
    while waiting:
        once = twice = 0
        for mask in waiting:
            once, twice = once | mask, twice | once & mask
        mask = min(waiting, key=lambda mask: (met & once & ~mask | mask & twice).bit_count())
        waiting.remove(mask)
        met |= mask
        yield mask, met & once & ~mask | mask & twice
