"""A hall calculated, beside the same hall simulated with numpy: `python benchmarks/hall.py`.

Each side runs in a new process with one thread, and is timed in CPU seconds after its imports.
Both find the call of the first win and how many cards share it. The exit status is 1 if a target is missed.
"""

from functools import partial, reduce
from math import sqrt

import numpy as np

from bingo_engine import SOLO
from bingo_engine.halls import Hall
from processes import NOISE, enter, quickest
from verdicts import report

CARDS = 1_000
GAMES = 10_000
CROWDS = (10, CARDS, 100_000)
REPEATS = 5
MOST_MEGABYTES = 500


def calculated(cards: int) -> dict[str, float]:
    hall = Hall(SOLO, cards)
    return {"mean": hall.winner().mean, "tie": hall.sharing().tie}


def simulated(cards: int) -> dict[str, float]:
    """A quick form: a byte for each call, whole rows gathered at once, and a deal that lasts 250 games."""
    random, batch = np.random.default_rng(0), 250
    calls, ties = [], []
    for _ in range(GAMES // batch):
        picks = random.random((5, cards, 15)).argsort(axis=2)[:, :, :5] + 15 * np.arange(5)[:, None, None]
        drawn_at = random.permuted(np.tile(np.arange(1, 76, dtype=np.uint8)[:, None], batch), axis=0)
        marked_at = {(row, column): drawn_at[picks[column, :, row]] for row, column in SOLO.numbered}
        lines = (reduce(np.maximum, [marked_at[cell] for cell in SOLO.needed(line)]) for line in SOLO.lines)
        won_at = reduce(np.minimum, lines)
        calls.append(won_at.min(axis=0))
        ties.append((won_at == calls[-1]).sum(axis=0) > 1)
    return {"mean": float(np.mean(calls)), "tie": float(np.mean(ties)), "sd": float(np.std(calls))}


SIDES = {"calculated": calculated, "simulated": simulated}


def measured(side: str, cards: int) -> dict[str, float]:
    run = quickest(REPEATS, side, cards)
    best: dict[str, float] = run.pop("answer") | run
    print(
        f"{side:>10} {cards:>7,} cards  {best['seconds']:6.3f} s  {best['megabytes']:4.0f} MB  "
        f"mean {best['mean']:7.4f} calls  tie {best['tie']:.4f}"
    )
    return best


def main() -> int:
    halls = {cards: measured("calculated", cards) for cards in CROWDS}
    rival, ours = measured("simulated", CARDS), halls[CARDS]
    speed = rival["seconds"] / ours["seconds"]
    growth = max(halls[cards]["seconds"] for cards in CROWDS[1:]) / halls[CROWDS[0]]["seconds"]
    memory = max(hall["megabytes"] for hall in halls.values())
    gap = abs(rival["mean"] - ours["mean"]) / (rival["sd"] / sqrt(GAMES))
    targets = {
        f"{speed:.1f} times as fast as simulating {GAMES:,} games (target: over 1)": speed > 1,
        f"{memory:.0f} MB at most (target: under {MOST_MEGABYTES})": memory < MOST_MEGABYTES,
        f"larger halls cost {growth:.2f} times the smallest (target: at most {NOISE})": growth <= NOISE,
        f"the two means are {gap:.1f} standard errors apart (target: under 4)": gap < 4,
    }
    return report(targets)


if __name__ == "__main__":
    enter(main, lambda side, cards: partial(SIDES[side], cards))
