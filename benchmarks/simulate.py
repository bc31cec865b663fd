"""The simulator, beside a plain Python loop: `python benchmarks/simulate.py`.

Each side runs in a new process with one thread, and is timed in CPU seconds after its imports.
Both deal a card, draw the balls and count the lines of every round. The exit status is 1 if a target is missed.
"""

import random
from functools import partial
from math import sqrt

from bingo_engine import SOLO, line_distribution
from bingo_engine.simulation import simulate
from processes import enter, quickest
from verdicts import report

LOOP_ROUNDS = 100_000
FEW, MANY = 1_000_000, 10_000_000
REPEATS = 3
LEAST_SPEED = 30
MOST_GROWTH = 1.05


def vectorised(rounds: int) -> list[int]:
    return list(simulate(SOLO, rounds, "benchmark").counts)


def loop(rounds: int) -> list[int]:
    """A quick form: the marks are the bits of one number, and each line is a mask made beforehand."""
    random.seed(0)
    columns, balls = [range(start, start + 15) for start in range(1, 76, 15)], range(1, 76)
    masks = [sum(1 << 5 * column + row for row, column in SOLO.needed(line)) for line in SOLO.lines]
    bits = [1 << place for place in range(25)]
    counts = [0] * (len(masks) + 1)
    for _ in range(rounds):
        card = [number for column in columns for number in random.sample(column, 5)]
        drawn = set(random.sample(balls, SOLO.draws))
        marks = sum([bit for bit, number in zip(bits, card, strict=True) if number in drawn])
        counts[sum([marks & mask == mask for mask in masks])] += 1
    return counts


SIDES = {"vectorised": vectorised, "loop": loop}


def measured(side: str, rounds: int) -> dict[str, float]:
    run = quickest(REPEATS, side, rounds)
    best = {
        "rate": rounds / run["seconds"],
        "megabytes": run["megabytes"],
        "hits": 1 - run["answer"][0] / rounds,
    }
    print(
        f"{side:>10} {rounds:>10,} rounds  {best['rate']:>10,.0f} a second  {best['megabytes']:4.0f} MB  "
        f"hit rate {best['hits']:.4f}"
    )
    exact = float(1 - line_distribution(SOLO)[0])
    return best | {"gap": abs(best["hits"] - exact) / sqrt(exact * (1 - exact) / rounds)}


def main() -> int:
    rival, few, many = (
        measured("loop", LOOP_ROUNDS),
        measured("vectorised", FEW),
        measured("vectorised", MANY),
    )
    speed = min(few["rate"], many["rate"]) / rival["rate"]
    growth = many["megabytes"] / few["megabytes"]
    gap = max(run["gap"] for run in (rival, few, many))
    targets = {
        f"{speed:.0f} times as fast as the loop (target: at least {LEAST_SPEED})": speed >= LEAST_SPEED,
        f"ten times the rounds take {growth:.2f} times the memory (target: at most {MOST_GROWTH})": (
            growth <= MOST_GROWTH
        ),
        f"hit rates are within {gap:.1f} standard errors of the exact one (target: under 4)": gap < 4,
    }
    return report(targets)


if __name__ == "__main__":
    enter(main, lambda side, rounds: partial(SIDES[side], rounds))
