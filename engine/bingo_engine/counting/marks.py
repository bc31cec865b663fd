"""Chances that depend on how many cells are involved, and not on where they lie."""

from fractions import Fraction
from math import comb, perm

from ..results.distribution import Distribution
from ..results.errors import whole_number
from ..rules.game import Game, Line


def all_drawn_probability(game: Game, numbers: int) -> Fraction:
    """The chance that `numbers` particular balls are all among those drawn."""
    whole_number("The count of numbers", numbers, 0, game.balls)
    return Fraction(perm(game.draws, numbers), perm(game.balls, numbers))


def line_probability(game: Game, *lines: Line) -> Fraction:
    """The chance that a line is complete; or, given several, that all of them are.

    >>> game = Game(size=3, balls=9, draws=3)
    >>> line_probability(game, game.lines[0])  # The top row is one of the C(9, 3) draws.
    Fraction(1, 84)
    """
    return all_drawn_probability(game, len(game.needed(*lines)))


def draws_per_marking(game: Game, marks: int) -> int:
    """How many draws mark one particular set of `marks` cells and no other cell."""
    elsewhere = game.draws - whole_number("The number of marks", marks, 0, len(game.numbered))
    return comb(game.balls - len(game.numbered), elsewhere) if elsewhere >= 0 else 0


def marks_distribution(game: Game) -> Distribution[int]:
    """How many of the card's numbers are drawn: the hypergeometric distribution.

    >>> marks_distribution(Game(size=3, balls=12, draws=6)).mean
    Fraction(4, 1)
    """
    numbers = len(game.numbered)
    return Distribution(
        {m: comb(numbers, m) * draws_per_marking(game, m) for m in range(numbers + 1)}, of="marks"
    )


def binomial_marks(game: Game) -> Distribution[int]:
    """What the marks would be if each cell were marked by a coin of its own, as heavy as the draw."""
    numbers, hit, miss = len(game.numbered), game.draws, game.balls - game.draws
    return Distribution(
        {m: comb(numbers, m) * hit**m * miss ** (numbers - m) for m in range(numbers + 1)}, of="marks"
    )
