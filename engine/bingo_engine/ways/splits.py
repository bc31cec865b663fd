"""Splits of a number into ordered parts, such as the calls among the letters of a card."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations, pairwise
from math import comb, prod
from random import Random

from ..results.errors import InputError, shown, whole_number
from ..results.limits import MAX_BALLS, Budget
from ..rules.game import Game
from ..rules.layouts import layout_of

Split = tuple[int, ...]

MAX_PARTS = 1_000


def multinomial(*parts: int) -> int:
    """How many words have their first letter so many times, their second so many, and so on.

    >>> multinomial(3, 2, 1)  # BANANA
    60
    """
    parts = _checked(parts)
    return prod(map(comb, accumulate(parts), parts))


def split_count(total: int, parts: int, *, least: int = 0, most: int | None = None) -> int:
    """How many lists of so many whole numbers, each from `least` to `most`, add up to `total`.

    >>> split_count(20, 5), split_count(20, 5, most=15)
    (10626, 10276)
    """
    total, parts = _sizes(total, parts)
    least = whole_number("The smallest part allowed", least, 0, MAX_BALLS)
    most = MAX_BALLS if most is None else whole_number("The largest part allowed", most, least, MAX_BALLS)
    # What is left to share out when no part, one part, two parts… have been pushed over the cap.
    spare = range(total - parts * least, -1, least - most - 1)[: parts + 1]
    return sum((-1) ** j * comb(parts, j) * comb(left + parts - 1, parts - 1) for j, left in enumerate(spare))


def all_splits(total: int, parts: int) -> Iterator[Split]:
    """Every list of so many whole numbers, from 0 up, that add up to `total`.

    >>> list(all_splits(2, 2))
    [(0, 2), (1, 1), (2, 0)]
    """
    total, parts = _sizes(total, parts)
    refusal = f"{total:,} has too many splits into {parts:,} parts to list; `split_count` counts them."
    Budget(refusal).spend(split_count(total, parts) * parts)
    return (split_by(bars, total) for bars in combinations(range(total + parts - 1), parts - 1))


def bars_of(split: Sequence[int]) -> tuple[int, ...]:
    """The places of the bars, counted from 0, in a split's row of stars and bars."""
    return tuple(end - 1 for end in accumulate(part + 1 for part in split[:-1]))


def split_by(bars: Sequence[int], stars: int) -> Split:
    """The inverse of `bars_of`."""
    return tuple(b - a - 1 for a, b in pairwise([-1, *sorted(bars), stars + len(bars)]))


def split_chance(game: Game, split: Sequence[int]) -> Fraction:
    """The chance that the first calls, as many as `split` adds up to, fall so among the card's columns.

    >>> split_chance(Game(3, 12, 6), (1, 1, 1))
    Fraction(16, 55)
    """
    return Fraction(split_draws(game, split), comb(game.balls, sum(split)))


def split_draws(game: Game, split: Sequence[int]) -> int:
    """How many sets of balls have so many from each column."""
    columns, parts = layout_of(game).column_ranges(), _checked(split)
    if len(parts) != len(columns):
        raise InputError(
            f"The split is {shown(split)}, but must have {len(columns)} parts, one for each column."
        )
    whole_number("The number of calls", sum(parts), 0, game.balls)
    return prod(comb(len(numbers), part) for numbers, part in zip(columns, parts, strict=True))


def drawn_split(game: Game, random: Random) -> Split:
    """The split of one random draw."""
    balls = random.sample(range(1, game.balls + 1), game.draws)
    return tuple(sum(ball in numbers for ball in balls) for numbers in layout_of(game).column_ranges())


def _sizes(total: int, parts: int) -> tuple[int, int]:
    return whole_number("The total", total, 0, MAX_BALLS), whole_number(
        "The number of parts", parts, 1, MAX_PARTS
    )


def _checked(parts: Sequence[int]) -> Split:
    whole = tuple(whole_number("A part", part, 0, MAX_BALLS) for part in parts)
    whole_number("The sum of the parts", sum(whole), 0, MAX_BALLS)
    return whole
