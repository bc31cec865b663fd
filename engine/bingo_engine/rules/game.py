"""A game: the shape of the card, its lines, the pool of balls and how many are drawn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal, Self, get_args

from ..results.errors import InputError, shown, whole_number
from ..results.limits import MAX_BALLS, MAX_PATTERNS, MAX_SIDE

Cell = tuple[int, int]
"""A place on the card as (row, column), counted from 0 at the top left."""

Layout = Literal["columns", "pool", "strips"]
"""How cards are dealt: each column from its own numbers, any cell any number, or as 90-ball strips of six."""
LAYOUTS: tuple[Layout, ...] = get_args(Layout)


@dataclass(frozen=True, init=False)
class Line:
    """A named set of cells, complete when every one of them is marked or free."""

    name: str
    cells: frozenset[Cell]

    def __init__(self, name: str, cells: Iterable[Cell]) -> None:
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "cells", frozenset(map(_as_cell, cells)))
        if not self.cells:
            raise InputError(f"The pattern {name!r} has no cells; give it at least one.")


@dataclass(frozen=True, init=False)
class Game:
    """One card and one draw.

    `size` is a side or (rows, columns). Unless told otherwise, a square card has both diagonals and
    an odd square one has a free centre. `free` may also list cells. `patterns` replace the usual lines.

    >>> game = Game(size=3, balls=12, draws=6)
    >>> len(game.numbered), len(game.lines)
    (8, 8)
    """

    size: tuple[int, int]
    balls: int
    draws: int
    free: frozenset[Cell]
    diagonals: bool
    layout: Layout
    patterns: tuple[Line, ...] | None

    def __init__(
        self,
        size: int | tuple[int, int] = 5,
        balls: int = 75,
        draws: int = 38,
        *,
        free: bool | Iterable[Cell] | None = None,
        diagonals: bool | None = None,
        layout: Layout = "columns",
        patterns: Iterable[Line] | None = None,
    ) -> None:
        shape = _shape(size)
        free_cells = _free_cells(shape, free)
        numbers = shape[0] * shape[1] - len(free_cells)
        if numbers == 0:
            raise InputError("Every cell of this card is free; leave at least one to hold a number.")
        balls = whole_number("The number of balls", balls, numbers, MAX_BALLS, f"the card holds {numbers}")
        draws = whole_number("The number of draws", draws, 0, balls, f"there are {balls:,} balls")
        if diagonals and shape[0] != shape[1]:
            raise InputError(f"A {shape[0]}×{shape[1]} card has no diagonals; only a square card does.")
        if layout not in LAYOUTS:
            raise InputError(f"The layout is {layout!r}, but must be 'columns', 'pool' or 'strips'.")
        vars(self).update(
            size=shape,
            balls=balls,
            draws=draws,
            free=free_cells,
            diagonals=shape[0] == shape[1] if diagonals is None else bool(diagonals),
            layout=layout,
            patterns=None if patterns is None else _patterns(shape, patterns),
        )

    @property
    def rows(self) -> int:
        """How many rows the card has."""
        return self.size[0]

    @property
    def columns(self) -> int:
        """How many columns it has."""
        return self.size[1]

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, in reading order."""
        return tuple((row, column) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def numbered(self) -> tuple[Cell, ...]:
        """The cells that hold a number, in reading order."""
        return tuple(cell for cell in self.cells if cell not in self.free)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The rows, then the columns, then the diagonals; or the patterns, if there are any."""
        return _usual_lines(self.size, self.diagonals) if self.patterns is None else self.patterns

    @property
    def line_count(self) -> int:
        """How many lines there are, without the cost of listing them."""
        return self.rows + self.columns + 2 * self.diagonals if self.patterns is None else len(self.patterns)

    def line(self, name: str) -> Line:
        """The line with this name, such as "row 1" or "rising diagonal"."""
        for line in self.lines:
            if line.name == name:
                return line
        names = ", ".join(line.name for line in self.lines)
        raise InputError(f"This card has no line called {name!r}; it has {names}.")

    def needed(self, *lines: Line) -> frozenset[Cell]:
        """The numbered cells that must be marked for all of these lines to be complete."""
        cells = frozenset[Cell]().union(*(line.cells for line in lines))
        return _on_card(self.size, cells) - self.free

    def complete_lines(self, marked: Iterable[Cell]) -> tuple[Line, ...]:
        """The lines that these marks complete. Free cells count as marked."""
        covered = self.free | _on_card(self.size, frozenset(map(_as_cell, marked)))
        return tuple(line for line in self.lines if line.cells <= covered)

    def with_draws(self, draws: int) -> Self:
        """The same card and pool, with another number of balls drawn."""
        return self if type(draws) is int and draws == self.draws else replace(self, draws=draws)


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise InputError(f"{shown(game)} is not a game; write Game(size, balls, draws).")
    return game


@lru_cache(maxsize=16)
def _usual_lines(shape: tuple[int, int], diagonals: bool) -> tuple[Line, ...]:
    down, across = map(range, shape)
    lines = [Line(f"row {row + 1}", ((row, column) for column in across)) for row in down]
    lines += [Line(f"column {column + 1}", ((row, column) for row in down)) for column in across]
    if diagonals:
        lines.append(Line("falling diagonal", zip(down, across, strict=True)))
        lines.append(Line("rising diagonal", zip(down, reversed(across), strict=True)))
    return tuple(lines)


def _as_cell(cell: object) -> Cell:
    if not isinstance(cell, tuple | list) or len(cell) != 2 or not all(type(at) is int for at in cell):
        raise InputError(f"{cell!r} is not a cell; write (row, column), counting from 0.")
    return cell[0], cell[1]


def _shape(size: object) -> tuple[int, int]:
    if isinstance(size, tuple | list) and len(size) == 2:
        return (
            whole_number("The number of rows", size[0], 1, MAX_SIDE),
            whole_number("The number of columns", size[1], 1, MAX_SIDE),
        )
    side = whole_number("The size", size, 1, MAX_SIDE)
    return side, side


def _on_card(shape: tuple[int, int], cells: frozenset[Cell]) -> frozenset[Cell]:
    rows, columns = shape
    for row, column in cells:
        if not (0 <= row < rows and 0 <= column < columns):
            raise InputError(
                f"The cell ({row}, {column}) is off a {rows}×{columns} card, "
                f"whose cells run from (0, 0) to ({rows - 1}, {columns - 1})."
            )
    return cells


def _free_cells(shape: tuple[int, int], free: bool | Iterable[Cell] | None) -> frozenset[Cell]:
    rows, columns = shape
    if free is None:
        free = rows == columns and rows % 2 == 1
    if free is False:
        return frozenset()
    if free is True:
        if rows % 2 == 0 or columns % 2 == 0:
            raise InputError(f"A {rows}×{columns} card has no centre; list the free cells instead.")
        return frozenset({(rows // 2, columns // 2)})
    if not isinstance(free, Iterable):
        raise InputError(f"The free cells are {free!r}; give True, False or a list of (row, column).")
    return _on_card(shape, frozenset(map(_as_cell, free)))


def _patterns(shape: tuple[int, int], patterns: Iterable[Line]) -> tuple[Line, ...]:
    listed = tuple(patterns)
    whole_number("The number of patterns", len(listed), 1, MAX_PATTERNS)
    for pattern in listed:
        if not isinstance(pattern, Line):
            raise InputError(f"{pattern!r} is not a pattern; write Line(name, cells).")
        _on_card(shape, pattern.cells)
    return listed
