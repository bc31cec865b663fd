"""How many lines a card completes, by inclusion–exclusion."""

from fractions import Fraction
from itertools import accumulate
from math import comb

from ..results.distribution import Distribution
from ..rules.game import Game
from .terms import exactly
from .unions import union_counts


def _draws_containing(game: Game, most: int) -> list[int]:
    """Entry u is the number of draws that include u particular balls: C(N − u, d − u)."""
    balls, draws = game.balls, game.draws
    count = comb(balls, draws)
    counts = [count]
    for numbers in range(most):
        count = count * (draws - numbers) // (balls - numbers)
        counts.append(count)
    return counts


def _draws_by_set_size(game: Game) -> list[int]:
    """Entry j adds up, over every set of j lines, the draws that complete the whole set."""
    rows, columns = game.size
    containing = _draws_containing(game, rows * columns - len(game.free))
    sums = [0] * (game.line_count + 1)
    for (chosen, covered), sets in union_counts(game).items():
        sums[chosen] += sets * containing[covered]
    return sums


def line_distribution(game: Game) -> Distribution[int]:
    """The chance of exactly 0, 1, 2, … complete lines.

    >>> line_distribution(Game(size=3, balls=12, draws=6))[2]
    Fraction(59, 231)
    """
    return Distribution(dict(enumerate(exactly(_draws_by_set_size(game)))), of="lines")


def overlap_sums(game: Game) -> tuple[Fraction, ...]:
    """S_0, S_1, …, where S_j adds up the chance of each set of j lines being complete together."""
    sums = _draws_by_set_size(game)
    return tuple(Fraction(draws, sums[0]) for draws in sums)


def bonferroni_bounds(game: Game) -> tuple[Fraction, ...]:
    """S_1, S_1 − S_2, S_1 − S_2 + S_3, …: by turns above and below the chance of a line, then equal.

    >>> first, second, *_, last = bonferroni_bounds(Game())
    >>> first > last > second, last == 1 - line_distribution(Game())[0]
    (True, True)
    """
    terms = overlap_sums(game)[1:]
    return tuple(accumulate(-term if place % 2 else term for place, term in enumerate(terms)))
