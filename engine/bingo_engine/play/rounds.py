"""One round, played for real: deal a card, draw the balls, look for lines."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from ..randomness.seeding import Seed, random_from
from ..results.drawn import Pictured
from ..rules.game import Cell, Game, Line
from ..rules.layouts import layout_of
from .card import Card, checked_card, laid_out


@dataclass(frozen=True, init=False)
class Round(Pictured):
    """A card, or its numbers by cell, and the balls in the order that they come out.

    >>> played = Round(Game(2, 6, 3), Card([[1, 4], [2, 6]]), (6, 3, 1))
    >>> [line.name for line in played.lines()]
    ['falling diagonal']
    """

    game: Game
    numbers: Mapping[Cell, int]
    balls: tuple[int, ...]

    def __init__(self, game: Game, numbers: Card | Mapping[Cell, int], balls: tuple[int, ...]) -> None:
        by_cell = numbers if isinstance(numbers, Mapping) else dict(checked_card(game, numbers).numbers)
        vars(self).update(game=game, numbers=by_cell, balls=balls)

    @property
    def card(self) -> Card:
        """The card that is played."""
        return laid_out(self.game, self.numbers, self.numbers.values())

    def marked(self, calls: int | None = None) -> frozenset[Cell]:
        """The cells marked after so many calls, or at the end."""
        called = set(self.balls[:calls])
        return frozenset(cell for cell, number in self.numbers.items() if number in called)

    def lines(self, calls: int | None = None) -> tuple[Line, ...]:
        """The lines complete after so many calls, or at the end."""
        return self.game.complete_lines(self.marked(calls))


def deal_card(game: Game, generator: Random) -> Card:
    """One card by itself. A ticket that is sold in strips has no range for each cell, so it takes any numbers."""
    layout = "pool" if layout_of(game).in_strips else game.layout
    return play_round(replace(game, draws=0, layout=layout), generator).card


def play_round(game: Game, seed: Seed | Random) -> Round:
    """Deal a card and draw the balls, from a seed or with a generator that is under way.

    >>> play_round(Game(3, 12, 6), "lucky").balls
    (11, 3, 2, 10, 8, 5)
    """
    generator = random_from(seed)
    numbers = {
        cell: number
        for pool, cells in layout_of(game).groups()
        for cell, number in zip(cells, generator.sample(pool, len(cells)), strict=True)
    }
    return Round(game, numbers, tuple(generator.sample(range(1, game.balls + 1), game.draws)))
