"""Which numbers may stand where on a card. `Game.layout` names one of the three layouts here."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import perm, prod
from typing import ClassVar

from ..results.errors import InputError
from .game import Cell, Game

Group = tuple[range, list[Cell]]
"""A range of balls, and the cells that are filled from it."""


@dataclass(frozen=True)
class CardLayout(ABC):
    game: Game

    noun: ClassVar[str]
    independent: ClassVar[bool] = False
    """Whether cards that share a draw still win independently."""
    in_strips: ClassVar[bool] = False
    """Whether cards are dealt a strip at a time, and not one by one from the `groups`."""

    @abstractmethod
    def groups(self) -> list[Group]:
        """The groups that a card is filled from, each without repeats."""

    @property
    @abstractmethod
    def dealing_work(self) -> int:
        """About how many array operations deal a card. It sizes simulated halls, so their results rest on it."""

    @property
    def dealing_nanoseconds(self) -> int:
        return self.dealing_work // 17

    def column_ranges(self) -> list[range]:
        """The balls that belong to each column."""
        raise InputError(
            f"In the {self.game.layout} layout the balls have no letters, as a column has none of its own; "
            "use the columns layout."
        )

    def check(self) -> None:
        """Refuse a game whose cards cannot be dealt this way."""
        self.groups()

    @property
    def lettered(self) -> bool:
        """Whether the columns are headed B I N G O."""
        return False

    @property
    def printed_columns(self) -> int:
        return self.game.columns

    def printed_column(self, cell: Cell, ball: int | None) -> int:
        return cell[1]


class Columns(CardLayout):
    """Columns share out the balls in order, the first ones taking one more if they do not divide evenly."""

    noun = "column card"

    def groups(self) -> list[Group]:
        game = self.game
        share, spare = divmod(game.balls, game.columns)
        starts = accumulate((share + (column < spare) for column in range(game.columns)), initial=1)
        groups = [
            (range(start, stop), [cell for cell in game.numbered if cell[1] == column])
            for column, (start, stop) in enumerate(pairwise(starts))
        ]
        for column, (numbers, cells) in enumerate(groups, start=1):
            if len(numbers) < len(cells):
                raise InputError(
                    f"{game.balls} balls leave column {column} only {len(numbers)} numbers for its {len(cells)} "
                    f"cells; use {game.rows * game.columns} balls or more, or the pool layout."
                )
        return groups

    @property
    def dealing_work(self) -> int:
        return len(self.game.numbered) * (50 + 2 * self.game.rows)

    def column_ranges(self) -> list[range]:
        return [numbers for numbers, _ in self.groups()]

    @property
    def lettered(self) -> bool:
        return self.game.columns == len("BINGO")


class Pool(CardLayout):
    """Any cell takes any number."""

    noun = "pool card"
    independent = True

    def groups(self) -> list[Group]:
        return [(range(1, self.game.balls + 1), list(self.game.numbered))]

    @property
    def dealing_work(self) -> int:
        return len(self.game.numbered) * (50 + 2 * len(self.game.numbered))


class Strips(CardLayout):
    """90-ball tickets, three rows of nine with five numbers a row. A strip of six holds every number once."""

    noun = "ticket"
    in_strips = True

    TICKETS, ROWS, IN_A_ROW, BALLS = 6, 3, 5, 90
    COLUMNS = (range(1, 10), *(range(tens, tens + 10) for tens in range(10, 80, 10)), range(80, BALLS + 1))

    @classmethod
    def spare(cls) -> list[int]:
        """The column of each number that is left once every ticket has one from every column."""
        return [column for column, numbers in enumerate(cls.COLUMNS) for _ in numbers[cls.TICKETS :]]

    def groups(self) -> list[Group]:
        raise InputError(
            "Tickets sold in strips share out the numbers between them, so no cell has a range of its own; "
            "use the columns or pool layout."
        )

    @property
    def dealing_work(self) -> int:
        return len(self.game.numbered) * 500

    @property
    def dealing_nanoseconds(self) -> int:
        """The operations that deal a strip sort and shuffle, and so are slower."""
        return self.dealing_work // 5

    def check(self) -> None:
        game = self.game
        if game.size != (self.ROWS, self.IN_A_ROW) or game.balls != self.BALLS:
            raise InputError(
                f"Strips are {self.ROWS}×{self.IN_A_ROW} tickets for {self.BALLS} balls, not "
                f"{game.rows}×{game.columns} for {game.balls:,}; use the columns or pool layout."
            )

    @property
    def printed_columns(self) -> int:
        return len(self.COLUMNS)

    def printed_column(self, cell: Cell, ball: int | None) -> int:
        """A ticket is held without its blanks, and gets them back in print."""
        return next(column for column, numbers in enumerate(self.COLUMNS) if ball in numbers)


_BY_NAME: dict[str, type[CardLayout]] = {"columns": Columns, "pool": Pool, "strips": Strips}


def layout_of(game: Game) -> CardLayout:
    return _BY_NAME[game.layout](game)


def card_count(game: Game) -> int:
    """How many different cards the game can deal.

    >>> card_count(Game(3, 12, 6))
    6912
    """
    return prod(perm(len(numbers), len(cells)) for numbers, cells in layout_of(game).groups())
