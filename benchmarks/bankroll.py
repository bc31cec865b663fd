"""The bankroll engine beside a plain round-by-round convolution: `python benchmarks/bankroll.py`.

Everything is timed in CPU seconds with one thread. The exit status is 1 if a target is missed.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from time import process_time

from processes import NOISE, ONE_THREAD
from verdicts import report

os.environ.update(ONE_THREAD)

import numpy as np

from bingo_engine import SOLO, SOLO_PAYS, price
from bingo_engine.bankroll import after_rounds, follow_purse

WAGER = price(SOLO, SOLO_PAYS).wager
ROUNDS = (1_000, 10_000, 100_000)
PURSE = 100
REPEATS = 3


def plain(rounds: int, purse: int | None = None) -> float:
    """The chance of being ahead, or with a purse of ruin. It counts what has been paid, in half stakes.

    Totals that can no longer change the answer are left out, so it does no needless work.
    """
    pays = [(int(2 * (net + 1)), float(WAGER.net[net])) for net in WAGER.net.support]
    paid, ruin = np.zeros(2 * rounds + 1), 0.0
    paid[0] = 1
    for played in range(1, rounds + 1):
        after = np.zeros_like(paid)
        for pay, chance in pays:
            after[pay:] += chance * paid[: len(paid) - pay]
        paid = after
        paid[paid < 1e-200] = 0  # Subnormal numbers would slow it unfairly.
        if purse is not None and played >= purse:
            broke = paid[: 2 * (played - purse + 1)]
            ruin += broke.sum()
            broke[:] = 0
    return float(1 - paid.sum() if purse is None else ruin)


def ahead(rounds: int) -> float:
    return after_rounds(WAGER, rounds).ahead


def ruin(rounds: int) -> float:
    return follow_purse(WAGER, PURSE, rounds).ruin


def measured(name: str, work: Callable[[int], float], rounds: int) -> tuple[float, float]:
    """The quickest of a few runs, and the answer."""
    runs = []
    for _ in range(REPEATS):
        start, answer = process_time(), work(rounds)
        runs.append((process_time() - start, answer))
    print(f"{name:>12} {rounds:>8,} rounds  {min(runs)[0]:7.4f} s  {answer:.10f}")
    return min(runs)


def main() -> int:
    targets = {}
    # A window grows like √N, and a purse needs that window for each block of rounds.
    for work, rival, least_speed, most_growth in (
        (ahead, plain, 50, 10**0.5 * NOISE),
        (ruin, partial(plain, purse=PURSE), 3, 10**1.5),
    ):
        name = work.__name__
        runs = [measured(name, work, rounds) for rounds in ROUNDS]
        (ours, answer), (theirs, check) = runs[1], measured(f"plain {name}", rival, ROUNDS[1])
        speed, gap = theirs / ours, abs(answer - check)
        growth = max(runs[1][0] / runs[0][0], runs[2][0] / runs[1][0])
        targets |= {
            f"{name}: {speed:.0f} times as fast as plain (target: over {least_speed})": speed > least_speed,
            f"{name}: ten times the rounds costs {growth:.1f} times (target: at most {most_growth:.1f})": (
                growth <= most_growth
            ),
            f"{name}: the two answers are {gap:.0e} apart (target: under 1e-9)": gap < 1e-9,
        }
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
