"""A hall's answers as means over the states of the draw.

Every sum has positive terms only, so a sum of n terms adds at most n roundings to their relative error.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..results.progress import Progress, stage
from .floats import BARELY, NEARLY, ROUNDING, Floats, mixture, tails, uncertain
from .results import Forecast, Holding, Sharing
from .states import States

# The most chance that is given up at each of three places: unlikely states, each law's tail, the last tail.
_NEGLIGIBLE = 1e-13
_BLOCK = 2**16


def winner(states: States, cards: int, k: int, progress: Progress) -> Forecast:
    error = states.weight_error + ROUNDING * (states.most_on_a_call + 8) + 2 * states.chance_error
    if k == 1:
        # The relative error of 1 − exp(K log q) is no more than that of log q, whatever K is.
        exponent = cards * states.log_waiting
        done, waiting = states.by_call(-np.expm1(exponent)), states.by_call(np.exp(exponent))
    else:
        calls, weights, chances, certain = states.ranked
        done, waiting = certain.copy(), np.zeros(states.balls + 1)
        for start in range(0, len(calls), _BLOCK):
            block = slice(start, start + _BLOCK)
            for total, tail in zip((done, waiting), tails(cards, k, chances.part(block)), strict=True):
                total += np.bincount(calls[block], weights[block] * tail, len(total))
            progress(start / len(calls))
        # A term is a product of K chances, and its logarithm has parts of size up to K + 750.
        error += 4 * cards * states.chance_error + 32 * ROUNDING * (cards + 750)
    return _forecast(done, waiting, states.span, error)


def _forecast(done: Floats, waiting: Floats, span: tuple[int, int], error: float) -> Forecast:
    first, last = span
    early = done < 0.5
    by_call = np.maximum.accumulate(np.where(early, done, 1 - waiting).clip(BARELY, NEARLY))
    by_call[:first], by_call[last:] = 0, 1
    # Differences are taken in the smaller tail, which has the digits.
    on_call = np.where(early, np.diff(done, prepend=0), -np.diff(waiting, prepend=1))
    on_call = on_call.clip(BARELY, NEARLY) if first < last else np.ones_like(done)
    on_call[:first], on_call[last + 1 :] = 0, 0
    return Forecast(
        method="calculated",
        error=2 * error,
        by_call=tuple(by_call.tolist()),
        on_call=tuple(on_call.tolist()),
        mean=first + float(waiting[first:last].sum()),
        mean_error=(error + ROUNDING * last) * last,
    )


@lru_cache(maxsize=1)
def undecided(states: States, cards: int) -> tuple[NDArray[np.intp], Floats]:
    """The states that a hall has a chance worth counting of reaching with no winner, and those chances."""
    reach = states.weight * np.exp(cards * states.log_waiting)
    likely = np.flatnonzero(reach > _NEGLIGIBLE / len(reach))
    return likely, reach[likely]


def step_error(states: States, cards: int, winners: float) -> float:
    """A bound for a chance that is added up over the balls that may bring the first win.

    A state that counts has K·|log q| under 50. A relative error δ in the hazards changes the fate of at most
    δ × the mean number of winners. A binomial recurrence takes at most 8(K + 200) roundings.
    """
    terms = len(states.call) * states.kinds
    rounding = ROUNDING * (terms + 8 * (cards + 200))
    return 3 * _NEGLIGIBLE + states.weight_error + states.chance_error * (150 + 12 * winners) + rounding


def _last_balls(states: States, cards: int, progress: Progress) -> Iterator[tuple[Floats, Floats, Progress]]:
    """The chances that a kind of ball is drawn with no winner yet, its hazards, and a reporter for the work on it."""
    if states.span[1] == 0:  # The free cells alone meet the goal.
        yield np.ones(1), np.ones(1), progress
        return
    likely, reach = undecided(states, cards)
    steps = states.steps(stage(progress, 0, 0.5))
    together = max(_BLOCK // len(likely), 1)  # A call to numpy costs more than a short array does.
    for first in range(0, len(steps), together):
        kinds = steps[first : first + together]
        drawn = np.concatenate([reach * share[likely] for share, _ in kinds])
        hazard = np.concatenate([hazard[likely] for _, hazard in kinds])
        part = stage(stage(progress, 0.5, 1), first / len(steps), (first + len(kinds)) / len(steps))
        yield drawn[hazard > 0], hazard[hazard > 0], part


def sharing(states: States, cards: int, progress: Progress) -> Sharing:
    winners, mean = np.zeros(cards + 1), 0.0
    slack = _NEGLIGIBLE / (len(states.call) * states.kinds)
    for reach, hazard, part in _last_balls(states, cards, progress):
        winners += mixture(cards, reach, hazard, slack, part)
        mean += cards * float(reach @ hazard)
    winners[0] = 0
    error = step_error(states, cards, mean)
    kept = winners[: np.count_nonzero(np.cumsum(winners[::-1]) >= _NEGLIGIBLE)]
    if cards == 1 or states.in_step:
        return Sharing("calculated", error, (*[0.0] * cards, 1.0), float(cards), 0.0, float(cards > 1))
    chances = (0.0, *kept[1:].clip(BARELY, NEARLY).tolist())
    tie = uncertain(float(winners[2:].sum()))
    return Sharing("calculated", error, chances, mean, error * mean + cards * _NEGLIGIBLE, tie)


def holding(states: States, cards: int, mine: int, progress: Progress) -> Holding:
    wins = alone = winners = 0.0
    for reach, hazard, _ in _last_balls(states, cards, progress):
        with np.errstate(divide="ignore"):
            log_miss = np.log1p(-hazard)
        some = reach * -np.expm1(mine * log_miss)
        wins += float(some.sum())
        alone += float(some @ np.exp((cards - mine) * log_miss)) if mine < cards else 0
        winners += cards * float(reach @ hazard)
    if mine == cards or states.in_step:
        wins, alone = 1.0, float(mine == cards)
    else:
        wins, alone = uncertain(wins), uncertain(alone)
    return Holding("calculated", step_error(states, cards, winners), wins, alone, Fraction(mine, cards))
