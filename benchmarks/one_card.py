"""One card's line distribution, timed beside icepool: `python benchmarks/one_card.py`.

Each measurement is a new process that imports first and then starts the clock, so nothing is computed
beforehand. The clock is CPU time, which other work on the machine disturbs least.
"""

import argparse
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from processes import enter, measure
from verdicts import report

Answers = list[dict[int, Fraction]]


class Case(NamedTuple):
    side: int
    balls: int
    draws: Sequence[int]


CASES = {
    "5x5": Case(5, 75, [38]),
    "all 76 draw counts": Case(5, 75, range(76)),
    "25x25": Case(25, 1875, [1700]),
}
# The engine's case, icepool's, and the least that icepool's time divided by the engine's may be.
TARGETS = [("5x5", "5x5", 100), ("all 76 draw counts", "all 76 draw counts", 150), ("25x25", "5x5", 0.5)]


def engine() -> Callable[[Case], Answers]:
    from bingo_engine import Game, line_distribution

    return lambda case: [dict(line_distribution(Game(case.side, case.balls, draws))) for draws in case.draws]


def icepool() -> Callable[[Case], Answers]:
    from icepool import Deck, MultisetEvaluator

    class LinesAlive(MultisetEvaluator):
        """The state is the mask of lines with no undrawn number so far."""

        def __init__(self, side: int) -> None:
            self.every = (1 << 2 * side + 2) - 1
            self.spared = [
                ~(
                    1 << row
                    | 1 << side + column
                    | (row == column) << 2 * side
                    | (row + column == side - 1) << 2 * side + 1
                )
                for row in range(side)
                for column in range(side)
                if not row == column == side // 2
            ]

        def initial_state(self, *_: Any) -> int:
            return self.every

        def next_state(self, state: int, order: Any, outcome: int, count: int) -> int:
            return state if count or outcome == len(self.spared) else state & self.spared[outcome]

        def final_outcome(self, final_state: int, *_: Any) -> int:
            return final_state.bit_count()

        @property
        def next_state_key(self) -> int:
            """Lets icepool keep its working between draw counts."""
            return self.every

    def solve(case: Case) -> Answers:
        evaluator = LinesAlive(case.side)
        cells = len(evaluator.spared)
        deck = Deck(dict.fromkeys(range(cells), 1) | {cells: case.balls - cells})
        dice = [evaluator.evaluate(deck.deal(draws)) for draws in case.draws]
        return [dict(zip(die.outcomes(), die.probabilities(), strict=True)) for die in dice]

    return solve


SIDES = {"engine": engine, "icepool": icepool}


def possible(run: dict[str, Any]) -> list[dict[str, str]]:
    """The answers without the impossible counts, which only the engine lists."""
    return [{lines: p for lines, p in answer.items() if p != "0"} for answer in run["answer"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, choices=range(1, 100), metavar="N")
    repeats = parser.parse_args().repeats
    jobs = dict.fromkeys(
        job for ours, theirs, _ in TARGETS for job in [("engine", ours), ("icepool", theirs)]
    )
    # The sides take turns, so that a busy spell slows both.
    rounds = [{job: measure(*job) for job in jobs} for _ in range(repeats)]
    seconds = {job: median(runs[job]["seconds"] for runs in rounds) for job in jobs}
    print(f"CPU time, the median of {repeats} new processes")
    for (side, case), time in seconds.items():
        print(f"{side:>7}  {case:<18}  {1000 * time:8,.2f} ms")
    targets = {}
    for ours, theirs, least in TARGETS:
        speed = seconds["icepool", theirs] / seconds["engine", ours]
        targets[f"{ours}: {speed:,.1f} times as fast as icepool's {theirs} (target: {least})"] = (
            speed >= least
        )
        if ours == theirs:
            targets[f"{ours}: the answers are the same"] = all(
                possible(runs["engine", ours]) == possible(runs["icepool", ours]) for runs in rounds
            )
    return report(targets)


if __name__ == "__main__":
    enter(main, lambda side, case: partial(SIDES[side](), CASES[case]))
