"""How long a purse lasts: the chances, and a few purses played out at random to draw beside them."""

from bisect import bisect_right
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate
from math import ceil, floor, lcm
from random import Random

import numpy as np

from ..money.wager import Wager
from ..randomness.seeding import Seed, seed_text
from ..results.amounts import Number
from ..results.errors import TooLargeError, whole_number
from ..results.notation import fixed, plain, plural
from ..results.progress import Progress, stage
from .inputs import checked_purse, checked_rounds, outcomes
from .passage import Passage, passage_of
from .results import LEAST, MOST, Bounded, uncertain
from .steps import Floats
from .walks import Course

MAX_PATHS = 1_000
MAX_POINTS = 5_000_000
# In cells updated, of which a billion take about a second.
_BRISK, _PATIENT, _MOST = 4e8, 4e9, 1.5e10
# A bracket wider than the first is tried again on a finer grid; one wider than the second says nothing.
_CLOSE, _USELESS = 0.05, 0.25


@dataclass(frozen=True, kw_only=True)
class Purse(Bounded):
    """Play stops at ruin (less than one stake left), at the target, or when the rounds run out.

    `median_rounds` is None if more than half are still playing. `mean_error` bounds `mean_rounds`.
    """

    ruin: float
    reached: float
    playing: float
    ruin_by_round: tuple[float, ...] = field(repr=False)
    reached_by_round: tuple[float, ...] = field(repr=False)
    mean_rounds: float
    mean_error: float
    median_rounds: int | None

    def _rows(self) -> list[tuple[str, ...]]:
        rounds = len(self.ruin_by_round) - 1
        return [
            ("Rounds", f"{rounds:,}"),
            ("Ruined", self.written(self.ruin)),
            *([("Reached the target", self.written(self.reached))] if self.reached else []),
            ("Still playing", self.written(self.playing)),
            ("Mean rounds played", fixed(self.mean_rounds, 1)),
            ("Median", f"over {rounds:,}" if self.median_rounds is None else f"{self.median_rounds:,}"),
        ]


def follow_purse(
    wager: Wager,
    purse: Number,
    rounds: int,
    target: Number | None = None,
    *,
    progress: Progress | None = None,
) -> Purse:
    """The chances of ruin, and of reaching the target first, by every round.

    >>> from bingo_engine import Distribution
    >>> coin = Wager(stake=1, net=Distribution({-1: 1, 1: 1}))
    >>> round(follow_purse(coin, purse=1, rounds=3).ruin, 9)
    0.625
    """
    nets, rounds = outcomes(wager), checked_rounds(rounds)
    start, goal = checked_purse(purse, target)
    course = Course(nets, start - wager.stake, None if goal is None else goal - start)
    if course.spare < 0:
        return _purse(np.ones(rounds + 1), np.zeros(rounds + 1), 0.0, LEAST, None)
    refusal = TooLargeError(
        f"Following a purse of {plain(start)} for {plural(rounds, 'round')} would take too long; "
        "try fewer rounds, a smaller purse or target, or rounder pays."
    )
    passage = cache(partial(passage_of, rounds=rounds))
    for budget in (_BRISK, _PATIENT):
        grid, walks = course.walks(lambda walk: passage(walk).cost, budget, _MOST)
        if not walks:
            raise refusal
        share = (0, 1) if grid is None else (0, 0.1) if budget == _BRISK else (0.1, 1)
        ruin, reached, error = _between(list(map(passage, walks)), stage(progress, *share))
        if error <= _CLOSE:
            break
    if error > _USELESS:
        raise refusal
    stage(progress)(1)
    ruin_from, reached_from, over_by = _milestones(course, rounds)
    ruin = _settled(ruin, ruin_from, over_by if reached_from > over_by else rounds + 1)
    reached = _settled(reached, reached_from, over_by if ruin_from > over_by else rounds + 1)
    playing = 1.0 if min(ruin_from, reached_from) > rounds else uncertain(1 - ruin[-1] - reached[-1])
    return _purse(ruin, reached, playing if over_by > rounds else 0.0, error, grid)


def _between(passages: list[Passage], report: Progress) -> tuple[Floats, Floats, float]:
    """Midway between the walks that bracket the purse, which are one and the same if nothing was rounded."""
    runs = [
        passage.run(stage(report, i / len(passages), (i + 1) / len(passages)))
        for i, passage in enumerate(passages)
    ]
    (ruin, reached, error), (ruin_up, reached_up, error_up) = runs[0], runs[-1]
    gap = float((np.abs(ruin - ruin_up) + np.abs(reached - reached_up)).max())
    return (ruin + ruin_up) / 2, (reached + reached_up) / 2, 2 * max(error, error_up) + gap / 2


def _milestones(course: Course, rounds: int) -> tuple[int, int, int]:
    """The first rounds by which ruin is possible, the target is possible, and play must be over."""
    never, worst, best = rounds + 1, min(course.nets), max(course.nets)

    def ruined(net: Fraction) -> int:
        return min(floor(course.spare / -net) + 1, never) if net < 0 else never

    def finished(net: Fraction) -> int:
        return min(ceil(course.needed / net), never) if net > 0 and course.needed else never

    over_by = min(ruined(best), finished(worst))
    if worst < 0 < best and course.needed is not None:
        over_by = _longest(course, never)
    return ruined(worst), finished(best), over_by


def _longest(course: Course, never: int) -> int:
    """In a corridor narrower than a win and a loss together, every path may be forced out."""
    assert course.needed is not None
    gentlest = min(net for net in course.nets if net >= 0) - max(net for net in course.nets if net < 0)
    if 0 in course.nets or gentlest <= course.spare + course.needed:
        return never
    places = {Fraction(0)}
    for played in range(1, min(never, 200)):
        moved = {place + net for place in places for net in course.nets}
        places = {place for place in moved if -course.spare <= place < course.needed}
        if not places:
            return played
        if len(places) > 200:
            break
    return never


def _settled(chances: Floats, possible_from: int, certain_from: int) -> Floats:
    chances = np.clip(chances, LEAST, MOST)
    chances[certain_from:] = 1
    chances[:possible_from] = 0
    return chances


def _purse(ruin: Floats, reached: Floats, playing: float, error: float, grid: Fraction | None) -> Purse:
    over = ruin + reached
    median = int(np.searchsorted(over, 0.5 - min(error, 1e-9)))
    return Purse(
        error=error,
        grid=grid,
        ruin=float(ruin[-1]),
        reached=float(reached[-1]),
        playing=playing,
        ruin_by_round=tuple(ruin.tolist()),
        reached_by_round=tuple(reached.tolist()),
        mean_rounds=float(np.maximum(1 - over[:-1], 0).sum()),
        mean_error=error * (len(over) - 1),
        median_rounds=median if median < len(over) else None,
    )


def sample_paths(
    wager: Wager, purse: Number, rounds: int, count: int, seed: Seed, target: Number | None = None
) -> tuple[tuple[float, ...], ...]:
    """The purse from round 0 until ruin, the target or the last round.

    Each path has its own generator, so more rounds or more paths extend the same picture.
    """
    nets, rounds = outcomes(wager), checked_rounds(rounds)
    start, goal = checked_purse(purse, target)
    count = whole_number("The number of paths", count, 0, MAX_PATHS)
    text = seed_text(seed)
    if count * rounds > MAX_POINTS:
        raise TooLargeError(
            f"{count:,} paths of {rounds:,} rounds are too many; ask for up to {MAX_POINTS:,} rounds in all."
        )
    # Whole numbers, so that the purse meets the stake and the target exactly.
    scale = lcm(*(amount.denominator for amount in (*nets, start, wager.stake, goal or start)))
    sizes, edges = [int(net * scale) for net in nets], list(map(float, accumulate(nets.values())))
    stake, first = int(wager.stake * scale), int(start * scale)
    top = first + rounds * max(0, *sizes) + 1 if goal is None else int(goal * scale)

    def path(number: int) -> tuple[float, ...]:
        random, amount, held = Random(f"{text}/{number}".encode()).random, first, [first / scale]
        for _ in range(rounds):
            if not stake <= amount < top:
                break
            amount += sizes[bisect_right(edges, random())]
            held.append(amount / scale)
        return tuple(held)

    return tuple(map(path, range(count)))
