"""Sets of cells as whole numbers, one bit for each numbered cell in reading order."""

from ..rules.game import Cell, Game


def line_masks(game: Game) -> list[int]:
    bits = {cell: 1 << place for place, cell in enumerate(game.numbered)}
    return [sum(bits.get(cell, 0) for cell in line.cells) for line in game.lines]


def cells_of(game: Game, mask: int) -> frozenset[Cell]:
    return frozenset(cell for place, cell in enumerate(game.numbered) if mask >> place & 1)
