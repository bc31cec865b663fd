"""When a goal is met, and whether it is, for many cards at once."""

from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..results.errors import InputError
from ..rules.game import Cell, Game, Line, checked_game
from ..rules.goals import AtLeast, ButNot, Goal, as_goal, is_monotone
from ..rules.prizes import PrizeTable
from .dealing import Deal, Flags

MarkedAt = Mapping[Cell, NDArray[Any]]
"""For each numbered cell, the call on which each card has it marked."""
Complete = Callable[[Line], Flags]


def hall_goal(game: Game, goal: Goal | int) -> Goal:
    """The goal as patterns on this card, if a hall can play for it."""
    if not is_monotone(goal := as_goal(checked_game(game), goal)):
        raise InputError(
            "A further ball can undo a goal built with but_not, so a hall cannot wait for it; "
            "build the goal from any_of, all_of and at_least."
        )
    return goal


def met_at(goal: Goal, completed_at: Callable[[Line], NDArray[Any]]) -> NDArray[Any]:
    """The calls on which the goal is met, given those on which each pattern is completed.

    False comes before True, so this also turns "the pattern is incomplete" into "the goal is unmet".
    """
    if isinstance(goal, Line):
        return completed_at(goal)
    assert isinstance(goal, AtLeast)
    # The k-th earliest is also the (n + 1 − k)-th latest, and the shorter list is the one to keep.
    from_end = len(goal.parts) + 1 - goal.count
    keep, pass_on = (np.minimum, np.maximum) if goal.count <= from_end else (np.maximum, np.minimum)
    length = min(goal.count, from_end)
    kept: list[NDArray[Any]] = []
    for part in goal.parts:
        calls = met_at(part, completed_at)
        for place, held in enumerate(kept):
            kept[place] = keep(held, calls)
            if place + 1 < length:
                calls = pass_on(held, calls)
        if len(kept) < length:
            kept.append(calls)
    return kept[-1]


def winning_calls(goal: Goal, marked_at: MarkedAt) -> NDArray[Any]:
    """The call on which each card meets the goal: 0, if its free cells are enough."""

    def completed_at(line: Line) -> NDArray[Any]:
        calls = [marked_at[cell] for cell in line.cells if cell in marked_at]
        return reduce(np.maximum, calls or [np.zeros_like(next(iter(marked_at.values())))])

    return met_at(goal, completed_at)


def comparisons(goal: Goal, cost_of: Callable[[Line], int] = lambda line: len(line.cells)) -> int:
    """About how many array operations `met_at` takes, if each pattern takes `cost_of` it."""
    if isinstance(goal, Line):
        return cost_of(goal)
    assert isinstance(goal, AtLeast)
    length = min(goal.count, len(goal.parts) + 1 - goal.count)
    return sum(comparisons(part, cost_of) + 2 * length - 1 for part in goal.parts)


def mark(game: Game, dealt: Deal, drawn: Flags) -> Complete:
    """Says in which rounds a pattern is complete, given cards by cell and round, and draws by ball and round."""
    rounds = drawn.shape[1]
    each_round, flat = np.arange(rounds), drawn.ravel()
    marked: dict[Cell, Flags] = {
        cell: flat.take(numbers.astype(np.intp) * rounds + each_round)
        for cell, numbers in zip(game.numbered, dealt, strict=True)
    }

    @cache
    def complete(line: Line) -> Flags:
        needed = [marked[cell] for cell in line.cells - game.free]
        return reduce(lambda so_far, flags: so_far & flags, needed or [np.ones(rounds, dtype=np.bool_)])

    return complete


def count_lines(game: Game, complete: Complete) -> NDArray[np.uint8]:
    lines: NDArray[np.uint8] = np.sum([complete(line) for line in game.lines], axis=0, dtype=np.uint8)
    return lines


def prizes_paid(game: Game, table: PrizeTable, complete: Complete) -> Flags:
    """Whether each prize is paid, indexed by prize and round."""
    paid = np.array([_met(goal, complete) for goal in table.goals(game)])
    if table.paid == "best":
        settled = np.zeros_like(paid[0])
        for place in sorted(range(len(paid)), key=lambda place: -table.prizes[place].pays):
            paid[place] &= ~settled
            settled |= paid[place]
    return paid


def _met(goal: Goal, complete: Complete) -> Flags:
    if isinstance(goal, Line):
        return complete(goal)
    parts = [_met(part, complete) for part in goal.parts]
    if isinstance(goal, ButNot):
        return parts[0] & ~parts[1]
    parts_met: NDArray[np.uint16] = np.sum(parts, axis=0, dtype=np.uint16)
    return parts_met >= goal.count
