"""Staking plans on an even-money bet, in units of the table minimum: one run of doubling, or play to a target."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from heapq import heapify, heappop, heappush
from math import gcd, prod
from random import Random

from ..results.amounts import Number, as_chance
from ..results.distribution import Distribution
from ..results.errors import InputError, shown, whole_number
from ..results.limits import MAX_PAY
from ..results.notation import amount, chance, percent
from ..results.table import Tabular

PLANS = ("flat", "doubling", "bold")
MAX_TARGET = 1_024
MAX_RUNS = 2_000
MAX_DENOMINATOR = 10_000


def checked_chance(p: Number) -> Fraction:
    exact = as_chance("The chance to win", p)
    if not 0 < exact < 1 or exact.denominator > MAX_DENOMINATOR:
        raise InputError(
            f"The chance to win is {shown(p)}, but must lie between 0 and 1 and have a denominator "
            f"of at most {MAX_DENOMINATOR:,}, such as 0.4861 or Fraction(105, 216)."
        )
    return exact


def doublings(limit: int, purse: int | None) -> int:
    """How many of the stakes 1, 2, 4, … can be placed in turn."""
    return limit.bit_length() if purse is None else min(limit.bit_length(), (purse + 1).bit_length() - 1)


@dataclass(frozen=True, init=False)
class Doubling(Tabular):
    """One run: stake 1 and double after each loss, until a win or a stake that `limit` or `purse` forbids.

    >>> run = Doubling(Fraction(1, 2), limit=10)
    >>> run.stakes, run.fatal
    ((1, 2, 4, 8), Fraction(1, 16))
    """

    p: Fraction
    limit: int
    purse: int | None

    def __init__(self, p: Number, limit: int, purse: int | None = None) -> None:
        vars(self).update(
            p=checked_chance(p),
            limit=whole_number("The table limit", limit, 1, MAX_PAY),
            purse=None if purse is None else whole_number("The purse", purse, 1, MAX_PAY),
        )

    @property
    def stakes(self) -> tuple[int, ...]:
        """The stakes of a run that loses every bet."""
        return tuple(1 << losses for losses in range(doublings(self.limit, self.purse)))

    @property
    def fatal(self) -> Fraction:
        """The chance of losing every stake."""
        return (1 - self.p) ** len(self.stakes)

    @property
    def loss(self) -> int:
        """What the fatal run costs."""
        return sum(self.stakes)

    @property
    def result(self) -> Distribution[int]:
        """The net of one run."""
        return Distribution({-self.loss: self.fatal, 1: 1 - self.fatal}, of="profit")

    @property
    def mean_staked(self) -> Fraction:
        """The mean total staked in one run."""
        return sum((stake * (1 - self.p) ** losses for losses, stake in enumerate(self.stakes)), Fraction(0))

    def survives(self, runs: int) -> Fraction:
        """The chance that none of so many runs is fatal."""
        return (1 - self.fatal) ** whole_number("The number of runs", runs, 0, MAX_RUNS)

    def repeated(self, runs: int) -> Distribution[int]:
        """The net after so many runs, each begun with a full purse."""
        runs = whole_number("The number of runs", runs, 0, MAX_RUNS)
        bad, step = self.fatal.numerator, self.loss + 1
        good = self.fatal.denominator - bad
        weights, weight = {}, good**runs
        for fatal_runs in range(runs + 1):
            weights[runs - fatal_runs * step] = weight
            weight = weight * ((runs - fatal_runs) * bad) // ((fatal_runs + 1) * good)
        return Distribution(weights, of="profit")

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            ("Bets in a run, at most", str(len(self.stakes))),
            ("Fatal run", chance(self.fatal)),
            ("Its cost", f"{self.loss:,}"),
            ("Mean staked", amount(self.mean_staked)),
            ("Mean result", amount(self.result.mean, 3)),
        ]


def until_first_loss(result: Distribution[int], generator: Random, most: int) -> list[int]:
    """The running profit, from 0, up to and including the first losing result or for `most` tries."""
    outcomes, edges = list(result), list(map(float, result.cumulative()))
    totals = [0]
    for _ in range(most):
        outcome = outcomes[bisect_right(edges, generator.random())]  # `choices` is ten times as slow.
        totals.append(totals[-1] + outcome)
        if outcome < 0:
            break
    return totals


@dataclass(frozen=True, kw_only=True, repr=False)
class Attempt(Tabular):
    """Playing on until the purse is empty or at the target. `chance` is that of the target."""

    chance: Fraction
    mean_staked: Fraction
    mean_rounds: Fraction
    mean_result: Fraction

    def __repr__(self) -> str:
        # The fractions can have more digits than Python will write out.
        return f"<Attempt: {', '.join(f'{name.lower()} {value}' for name, value in self._rows())}>"

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            ("Reaches the target", percent(self.chance)),
            ("Mean staked", amount(self.mean_staked)),
            ("Mean rounds", amount(self.mean_rounds)),
            ("Mean result", amount(self.mean_result, 3)),
        ]


def reach(plan: str, p: Number, purse: int, target: int, limit: int) -> Attempt:
    """Try to turn `purse` into `target`, never staking more than `limit`, the purse or what the target needs.

    "flat" stakes 1. "doubling" stakes 1 after a win and twice as much after a loss. "bold" stakes all it may.

    >>> reach("bold", 0.4, purse=1, target=4, limit=10).chance
    Fraction(4, 25)
    """
    if plan not in PLANS:
        raise InputError(f"The plan is {shown(plan)}, but must be one of {', '.join(PLANS)}.")
    p = checked_chance(p)
    target = whole_number("The target", target, 2, MAX_TARGET)
    purse = whole_number("The purse", purse, 1, target - 1, "less than the target")
    limit = whole_number("The table limit", limit, 1, MAX_PAY)
    if plan == "bold" and limit > 1:
        reached, staked, rounds = _bold(p, purse, target, limit)
    else:
        reached, staked, rounds = _climb(p, purse, target, limit if plan == "doubling" else 1)
    return Attempt(
        chance=reached, mean_staked=staked, mean_rounds=rounds, mean_result=reached * target - purse
    )


def _climb(p: Fraction, purse: int, target: int, limit: int) -> tuple[Fraction, Fraction, Fraction]:
    """Doubling, of which flat betting is the case with a limit of 1.

    No win lifts the purse more than 1 above where its run began, so the equation of each purse gives the value
    of the next. Two solutions found in that way are then blended to fit the target.
    """
    win, whole = p.numerator, p.denominator
    lose = whole - win
    lengths = {held: doublings(limit, held) for held in range(1, target)}
    # Every division below is exact in this unit, which spares reducing long fractions at each step.
    unit: int = whole ** (target + 1) * prod(whole**bets - lose**bets for bets in lengths.values())

    def solution(first: int, per_stake: int, per_round: int) -> list[int]:
        """The values of the purses from 0 up, given that of a purse of 1 and what each bet adds."""
        values: list[int] = [0, first * unit]

        @cache
        def capped(held: int) -> int:
            """The value once the stake can no longer double."""
            if held == 0:
                return 0
            stake = min(held, limit)
            onward = (win * values[held + stake] + lose * capped(held - stake)) // whole
            return (per_stake * stake + per_round) * unit + onward

        @cache
        def added(bets: int) -> int:
            each = (((per_stake << n) + per_round) * lose**n * whole ** (bets - n) for n in range(bets))
            return unit * int(sum(each))

        for held, bets in lengths.items():
            rest = whole**bets * values[held] - added(bets) - lose**bets * capped(held + 1 - (1 << bets))
            values.append(rest // (whole**bets - lose**bets))
        return values

    free, staked, rounds = solution(1, 0, 0), solution(0, 1, 0), solution(0, 0, 1)
    reached = Fraction(free[purse], free[target])
    return (
        reached,
        (staked[purse] - reached * staked[target]) / unit,
        (rounds[purse] - reached * rounds[target]) / unit,
    )


def _bold(p: Fraction, purse: int, target: int, limit: int) -> tuple[Fraction, Fraction, Fraction]:
    """Removes the other purses from the chain one at a time, the least connected first, to keep it sparse."""
    win, whole = p.numerator, p.denominator
    # A row weighs the purses that can come next. Under two spare keys it carries stakes and rounds.
    staked, rounds = -1, -2
    rows: dict[int, dict[int, int]] = {}
    waiting = [purse]
    while waiting:
        if 0 < (held := waiting.pop()) < target and held not in rows:
            stake = min(held, target - held, limit)
            rows[held] = {held + stake: win, held - stake: whole - win, staked: stake * whole, rounds: whole}
            waiting += [held + stake, held - stake]
    sources: dict[int, set[int]] = {held: set() for held in rows}
    for held, row in rows.items():
        for following in row.keys() & sources.keys():
            sources[following].add(held)

    def links(held: int) -> int:
        return len(sources[held]) * sum(following in rows for following in rows[held])

    queue = [(links(held), held) for held in rows]
    heapify(queue)
    while queue:
        cost, held = heappop(queue)
        if held == purse or held not in rows or cost != links(held):
            continue
        row, before = rows.pop(held), sources.pop(held)
        total = sum(weight for following, weight in row.items() if following >= 0)
        for source in before:
            through = rows[source].pop(held)
            merged = {following: weight * total for following, weight in rows[source].items()}
            for following, weight in row.items():
                merged[following] = merged.get(following, 0) + through * weight
            # Coming straight back only repeats the choice, so the other weights share it out.
            merged.pop(source, None)
            common = gcd(*merged.values())
            rows[source] = {following: weight // common for following, weight in merged.items()}
        after = row.keys() & rows.keys()
        for following in after:
            sources[following] = (sources[following] | before) - {held, following}
        for neighbour in before | after:
            heappush(queue, (links(neighbour), neighbour))
    row = rows[purse]
    total = row[0] + row[target]
    return Fraction(row[target], total), Fraction(row[staked], total), Fraction(row[rounds], total)
