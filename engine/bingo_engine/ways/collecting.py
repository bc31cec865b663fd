"""The coupon collector's wait for one of every kind, and the birthday problem's wait for two of one kind."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb, perm
from random import Random

from ..randomness.seeding import Seed, random_from
from ..results.amounts import Number, as_chance
from ..results.errors import InputError, TooLargeError, whole_number
from ..results.limits import MAX_BALLS, Budget
from ..results.timing import Timing
from ..rules.game import Game
from ..rules.layouts import layout_of

_MOST_KINDS, _MOST_DAYS = 400, 10**6


@dataclass(frozen=True)
class Collector(Timing[Fraction]):
    """The wait until a ball of every kind has been called. `kinds` says how many balls each kind has.

    With balls put back there is no last call, so `by` and `on` go on where `by_call` and `on_call` end.

    >>> Collector([1] * 6, put_back=True).mean
    Fraction(147, 10)
    >>> from bingo_engine import SOLO
    >>> round(float(Collector.of_letters(SOLO).mean), 3)
    10.526
    """

    kinds: Sequence[int]
    put_back: bool = False

    def __post_init__(self) -> None:
        whole_number("The number of kinds", len(self.kinds), 1, _MOST_KINDS)
        kinds = tuple(whole_number("The number of balls of a kind", n, 1, MAX_BALLS) for n in self.kinds)
        whole_number("The number of balls", sum(kinds), 1, MAX_BALLS)
        vars(self).update(kinds=kinds)

    @classmethod
    def of_letters(cls, game: Game, put_back: bool = False) -> "Collector":
        """The kinds are the game's columns."""
        return cls(list(map(len, layout_of(game).column_ranges())), put_back)

    @cached_property
    def _terms(self) -> dict[int, int]:
        """Inclusion–exclusion over the sets of kinds that are missed, gathered by how many balls they own."""
        terms = Counter({0: 1})
        for size in self.kinds:
            terms.subtract({owned + size: sign for owned, sign in terms.items()})
        return {owned: sign for owned, sign in terms.items() if sign}

    def by(self, calls: int) -> Fraction:
        """The chance that every kind has come within so many calls."""
        calls, balls = whole_number("The number of calls", calls, 0, MAX_BALLS), sum(self.kinds)
        refusal = f"{calls:,} calls are too many for kinds of so many sizes; use fewer of either."
        Budget(refusal).spend(len(self._terms) * calls**2 / 10_000)
        ways, calls = (pow, calls) if self.put_back else (perm, min(calls, balls))
        good = sum(sign * ways(balls - owned, calls) for owned, sign in self._terms.items())
        return Fraction(good, ways(balls, calls))

    @cached_property
    def by_call(self) -> tuple[Fraction, ...]:
        """Entry n is the chance by call n. With balls put back, it ends once all but one wait in a million is over."""
        budget = Budget("This wait has too many calls to list; ask `by` for those that you need.")
        try:
            last = self.quantile(1 - Fraction(1, 10**6)) if self.put_back else sum(self.kinds)
        except InputError:
            raise TooLargeError(budget.refusal) from None
        budget.spend(len(self._terms) * last * (1 + last**2 / 30_000))
        return tuple(map(self.by, range(last + 1)))

    def on(self, call: int) -> Fraction:
        """The chance that this very call brings the last kind."""
        return self.by(call) - (self.by(call - 1) if call else 0)

    @cached_property
    def mean(self) -> Fraction:
        """The expected number of calls."""
        balls, shift = sum(self.kinds), not self.put_back
        waits = (
            sign * Fraction(balls + shift, owned + shift) for owned, sign in self._terms.items() if owned
        )
        return -sum(waits, Fraction())

    def quantile(self, p: Number) -> int:
        """The first call by which a share `p` of the waits are over; for 0, the first on which one can be."""
        wanted, first = as_chance("The quantile", p), len(self.kinds)
        last = first
        while self.by(last) < wanted:
            if last == MAX_BALLS or (wanted == 1 and self.put_back):
                raise InputError(
                    f"Not so many waits are over within {MAX_BALLS:,} calls; ask for a lower quantile."
                )
            last = min(2 * last, MAX_BALLS)
        return bisect_left(range(last), wanted, lo=first, key=self.by)

    def chance_of_new(self, called: Sequence[Sequence[int]]) -> Fraction:
        """The chance that the next call brings a new kind, given the balls called so far of each."""
        wanted = sum(size for size, balls in zip(self.kinds, called, strict=True) if not balls)
        gone = 0 if self.put_back else sum(map(len, called))
        return Fraction(wanted, sum(self.kinds) - gone) if wanted else Fraction()

    def play(self, seed: Seed | Random) -> list[tuple[int, int]]:
        """One wait, as each call's kind and ball. Balls count from 1, in order of kind, and kinds from 0."""
        drum = [kind for kind, size in enumerate(self.kinds) for _ in range(size)]
        balls, missing = list(range(len(drum))), set(drum)
        calls, random = [], random_from(seed)
        while missing:
            place = random.randrange(len(balls))
            ball = balls[place] if self.put_back else balls.pop(place)
            missing.discard(drum[ball])
            calls.append((drum[ball], ball + 1))
        return calls


def rounds_to_see_all(game: Game) -> Fraction:
    """The expected number of rounds until every ball has been drawn in some round."""
    balls = whole_number("The number of balls", game.balls, 1, _MOST_KINDS)
    draws = whole_number("The number of draws", game.draws, 1, balls, "or no ball is ever seen")
    every = comb(balls, draws)
    waits = (Fraction(every, every - comb(balls - j, draws)) for j in range(1, balls + 1))
    return sum(((-1) ** (j + 1) * comb(balls, j) * wait for j, wait in enumerate(waits, start=1)), Fraction())


def birthday_chance(people: int, days: int) -> Fraction:
    """The chance that some two people share a day, when each has any of the days with equal chance.

    >>> birthday_chance(3, 4)
    Fraction(5, 8)
    """
    people = whole_number("The number of people", people, 0, MAX_BALLS)
    days = whole_number("The number of days", days, 1, _MOST_DAYS)
    return 1 - Fraction(perm(days, people), days**people)


def birthday_crowd(days: int) -> int:
    """The fewest people among whom a shared day is more likely than not.

    >>> birthday_crowd(365)
    23
    """
    days = whole_number("The number of days", days, 1, _MOST_DAYS)
    people, apart, every = 0, 1, 1
    while 2 * apart >= every:
        people, apart, every = people + 1, apart * (days - people), every * days
    return people
