"""What a card is playing for: a pattern, or patterns combined."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from ..results.errors import InputError, shown, whole_number
from ..results.limits import MAX_GOAL_DEPTH, MAX_GOAL_PARTS, MAX_PATTERNS
from .game import Cell, Game, Line


@dataclass(frozen=True)
class _Combination:
    parts: tuple["Goal", ...]

    def __post_init__(self) -> None:
        if not self.parts:
            raise InputError("There is nothing to combine; give at least one pattern or goal.")
        if self.depth > MAX_GOAL_DEPTH:
            raise InputError(f"This goal is nested too deeply; the most is {MAX_GOAL_DEPTH} levels.")
        if self.leaves > MAX_GOAL_PARTS:
            raise InputError(f"This goal names {self.leaves:,} patterns; the most is {MAX_GOAL_PARTS:,}.")

    @cached_property
    def depth(self) -> int:
        return 1 + max(part.depth if isinstance(part, _Combination) else 0 for part in self.parts)

    @cached_property
    def leaves(self) -> int:
        return sum(part.leaves if isinstance(part, _Combination) else 1 for part in self.parts)

    @cached_property
    def cells(self) -> frozenset[Cell] | None:
        """All that its patterns use; None while it names a number of lines."""
        each = [getattr(part, "cells", None) for part in self.parts]
        return None if None in each else frozenset().union(*filter(None, each))


@dataclass(frozen=True)
class AtLeast(_Combination):
    """Met when `count` or more of its parts are. "Any" and "all" are its two ends."""

    count: int

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("The number to be met", self.count, 1, len(self.parts), "it cannot pass those listed")


@dataclass(frozen=True)
class ButNot(_Combination):
    """Met while the first of its two parts is and the second is not."""


Goal = Line | AtLeast | ButNot


def checked_goal(goal: object) -> Goal | int:
    """A goal, or a number of lines, before any card is known."""
    if isinstance(goal, Goal):
        return goal
    if hasattr(goal, "__float__"):
        return whole_number("The number of lines", goal, 1, MAX_PATTERNS)
    hint = "put * before a list of them" if isinstance(goal, tuple | list) else "write Line(name, cells)"
    raise InputError(f"{shown(goal)} is not a pattern, a goal or a number of lines; {hint}.")


def checked_lines(game: Game, lines: object) -> int:
    """A goal that is given as at least so many of the game's lines."""
    return whole_number("The number of lines", lines, 1, game.line_count, f"the card has {game.line_count}")


def as_goal(game: Game, goal: Goal | int) -> Goal:
    """The goal as patterns on this card. A whole number, at any depth, is at least so many of its lines."""
    if not isinstance(goal, Goal):
        lines = goal if hasattr(goal, "__float__") else checked_goal(goal)
        return at_least(checked_lines(game, lines), *game.lines)
    if isinstance(goal, Line):
        game.needed(goal)  # Refuses a pattern that is off the card.
        return goal
    if goal.cells is not None and goal.cells.issubset(game.cells):
        return goal
    return replace(goal, parts=tuple(as_goal(game, part) for part in goal.parts))


def any_of(*goals: Goal | int) -> Goal:
    """Met when one or more of the goals are."""
    return at_least(1, *goals)


def all_of(*goals: Goal | int) -> Goal:
    """Met when every one of the goals is.

    >>> from bingo_engine import Game, goal_probability
    >>> game = Game(size=3, balls=9, draws=6)
    >>> top, _, bottom = game.lines[:3]
    >>> goal_probability(game, all_of(top, bottom))  # These six numbers, of the C(9, 6) draws.
    Fraction(1, 84)
    """
    return at_least(len(goals), *goals)


def at_least(k: int, *goals: Goal | int) -> Goal:
    """Met when k or more of the goals are.

    >>> from bingo_engine import POCKET, goal_probability
    >>> goal_probability(POCKET, at_least(2, *POCKET.lines)) == goal_probability(POCKET, 2)
    True
    """
    return AtLeast(_parts(goals), k)


def but_not(goal: Goal | int, other: Goal | int) -> Goal:
    """Met while `goal` is and `other` is not, so a further ball can undo it.

    >>> from bingo_engine import POCKET, goal_probability, line_distribution
    >>> goal_probability(POCKET, but_not(2, 3)) == line_distribution(POCKET)[2]
    True
    """
    return ButNot(_parts((goal, other)))


def _parts(goals: Iterable[object]) -> tuple[Goal, ...]:
    # A number stays among the parts only until `as_goal`, which comes before anything else looks at them.
    return cast("tuple[Goal, ...]", tuple(map(checked_goal, goals)))


def is_met(goal: Goal, covered_cells: Iterable[Cell]) -> bool:
    """Whether these cells meet the goal. The caller includes the free cells among them."""
    covered = covered_cells if isinstance(covered_cells, Set) else frozenset(covered_cells)
    if isinstance(goal, Line):
        return goal.cells <= covered
    if isinstance(goal, ButNot):
        return is_met(goal.parts[0], covered) and not is_met(goal.parts[1], covered)
    return sum(is_met(part, covered) for part in goal.parts) >= goal.count


def patterns_in(goal: Goal) -> tuple[Line, ...]:
    """Each pattern that the goal names, once, in order of appearance."""
    if isinstance(goal, Line):
        return (goal,)
    return tuple(dict.fromkeys(pattern for part in goal.parts for pattern in patterns_in(part)))


def is_monotone(goal: Goal) -> bool:
    """Whether the goal is built without `but_not`, and so stays met once it is met."""
    return isinstance(goal, Line) or (isinstance(goal, AtLeast) and all(map(is_monotone, goal.parts)))
