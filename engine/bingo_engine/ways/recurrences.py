"""Linear recurrences, and the markings in which no two marks share a side. A free cell counts as a mark."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb

from ..counting.marks import draws_per_marking
from ..results.errors import InputError, shown, whole_number
from ..results.limits import MAX_SIDE, Budget
from ..rules.game import Game

Row = tuple[int, ...]
"""The marked columns of one row, counted from 0."""

_MAX_TERMS = 10_000
_MAX_COLUMNS = 14


def recurrence_terms(multipliers: Sequence[int], first: Sequence[int], count: int) -> list[int]:
    """So many terms of a sequence. `multipliers` apply to the last term, the one before it, and so on.

    >>> recurrence_terms([2, 1], [1, 3], 6)
    [1, 3, 7, 17, 41, 99]
    """
    count = whole_number("The number of terms", count, 0, _MAX_TERMS + 1)
    if len(first) < len(multipliers) or not all(type(each) is int for each in (*multipliers, *first)):
        raise InputError(
            f"The multipliers {shown(multipliers)} and first terms {shown(first)} make no recurrence; "
            "give whole numbers, with a first term for each multiplier."
        )
    growth = sum(map(abs, multipliers)).bit_length()
    refusal = f"{count:,} terms of this recurrence are too much work; ask for fewer."
    Budget(refusal).spend(count * len(multipliers) * (1 + count * growth // 1000))
    terms = list(first)
    while len(terms) < count:
        terms.append(sum(times * term for times, term in zip(multipliers, reversed(terms), strict=False)))
    return terms[:count]


def fibonacci(n: int) -> int:
    """The Fibonacci number, counting so that the first and second are 1.

    >>> [fibonacci(n) for n in range(8)]
    [0, 1, 1, 2, 3, 5, 8, 13]
    """
    return recurrence_terms([1, 1], [0, 1], whole_number("n", n, 0, _MAX_TERMS) + 1)[-1]


def scattered_rows(width: int) -> list[Row]:
    """Every row with no two marks side by side, as its marked columns. Those with the last cell empty come first.

    >>> scattered_rows(3)
    [(), (0,), (1,), (2,), (0, 2)]
    """
    shorter: list[Row] = [()]
    rows: list[Row] = [()]
    for last in range(whole_number("The width", width, 0, MAX_SIDE)):
        shorter, rows = rows, rows + [(*row, last) for row in shorter]
    return rows


@lru_cache(maxsize=4)
def _followers(width: int) -> dict[Row, list[Row]]:
    marks = {row: frozenset(row) for row in scattered_rows(width)}
    return {row: [other for other in marks if these.isdisjoint(other)] for row, these in marks.items()}


def _narrow(width: int) -> int:
    return whole_number(
        "The number of columns", width, 1, _MAX_COLUMNS, "a wider card has too many kinds of row"
    )


def transfer_matrix(width: int) -> list[list[int]]:
    """1 where two of the `scattered_rows` may lie one above the other, and 0 where they would touch.

    >>> transfer_matrix(2)
    [[1, 1, 1], [1, 0, 1], [1, 1, 0]]
    """
    followers = _followers(_narrow(width))
    return [[int(row in allowed) for row in followers] for allowed in map(set, followers.values())]


def _completions(game: Game, weight: int) -> list[dict[Row, int]]:
    """Each marking counts for `weight` to the power of its marks."""
    followers = _followers(_narrow(game.columns))
    tables: list[dict[Row, int]] = []
    for place in reversed(range(game.rows)):
        free = {column for row, column in game.free if row == place}
        table = dict.fromkeys(followers, 0)
        for row in filter(free.issubset, followers):
            below = sum(map(tables[-1].__getitem__, followers[row])) if tables else 1
            table[row] = below * weight ** (len(row) - len(free))
        tables.append(table)
    return tables[::-1]


def row_completions(game: Game) -> list[dict[Row, int]]:
    """For each row of the card from the top, and each way to mark it, the ways to mark all the rows below.

    >>> row_completions(Game(2, 4, 0))[0]
    {(): 3, (0,): 2, (1,): 2}
    """
    return _completions(game, 1)


def _total(game: Game, weight: int) -> int:
    if game.columns > game.rows:  # On its side, it has fewer kinds of row.
        game = Game((game.columns, game.rows), game.balls, 0, free=[(c, r) for r, c in game.free])
    return sum(_completions(game, weight)[0].values())


def scattered_markings(game: Game) -> int:
    """How many markings have no two marks side by side or one above the other. A free cell is a mark.

    >>> scattered_markings(Game(free=False))
    55447
    """
    return _total(game, 1)


def scattered_chance(game: Game) -> Fraction:
    """The chance that no two marks share a side when the game's balls are drawn. A free cell is a mark."""
    numbers = len(game.numbered)
    # No count reaches this base, so the digits of the total are the counts for each number of marks.
    base = 2 ** (numbers + 1)
    total, draws = _total(game, base), 0
    for marks in range(min(numbers, game.draws) + 1):
        total, markings = divmod(total, base)
        draws += markings * draws_per_marking(game, marks)
    return Fraction(draws, comb(game.balls, game.draws))
