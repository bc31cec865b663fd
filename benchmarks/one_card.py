"""One card's line distribution, timed beside icepool: `python benchmarks/one_card.py`.

Each measurement is a new process that imports first and then starts the clock, so nothing is computed
beforehand. The clock is CPU time, which other work on the machine disturbs least.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from fractions import Fraction
from statistics import median
from typing import Any, NamedTuple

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


def measure_here(side: str, case: str) -> None:
    solve = SIDES[side]()
    start = time.process_time()
    answers = solve(CASES[case])
    seconds = time.process_time() - start
    print(json.dumps([seconds, [{lines: str(p) for lines, p in answer.items() if p} for answer in answers]]))


def measure(side: str, case: str) -> tuple[float, object]:
    command = [sys.executable, __file__, "--measure", side, case]
    seconds, answers = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return seconds, answers


def compare(repeats: int) -> bool:
    jobs = dict.fromkeys(
        job for ours, theirs, _ in TARGETS for job in [("engine", ours), ("icepool", theirs)]
    )
    # The sides take turns, so that a busy spell slows both.
    rounds = [{job: measure(*job) for job in jobs} for _ in range(repeats)]
    seconds = {job: median(results[job][0] for results in rounds) for job in jobs}
    print(f"CPU time, the median of {repeats} new processes")
    passed = True
    for ours, theirs, target in TARGETS:
        ratio = seconds["icepool", theirs] / seconds["engine", ours]
        agree = ours != theirs or all(run["engine", ours][1] == run["icepool", theirs][1] for run in rounds)
        verdict = "THE ANSWERS DIFFER" if not agree else "met" if ratio >= target else "MISSED"
        passed &= verdict == "met"
        print(
            f"{ours}: {1000 * seconds['engine', ours]:,.2f} ms; icepool, {theirs}: "
            f"{1000 * seconds['icepool', theirs]:,.0f} ms; {ratio:,.1f} times as fast, target {target}: {verdict}"
        )
    return passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, choices=range(1, 100), metavar="N")
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        measure_here(*arguments.measure)
    else:
        sys.exit(0 if compare(arguments.repeats) else 1)
