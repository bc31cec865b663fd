"""The states of a draw, given which the cards of a hall are independent.

For pool cards the number of calls is state enough. For column cards it takes the count in each column.
Nothing here depends on the number of cards, so it is worked out once and kept.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..counting.waiting import waiting_time
from ..results.progress import Progress
from ..rules.game import Game
from ..rules.goals import Goal
from .boards import Boards, board_count, symmetries
from .floats import BARELY, ROUNDING, Floats, Trials, log_of
from .markings import all_markings, can_tally, column_balls, column_cells, deciding_marks, losing_markings

MAX_BOARDS = 1_500_000


@dataclass(frozen=True, eq=False)
class States:
    """Each state's call, its chance given that call, and the chances that a card has and has not won.

    The next ball is of one of `kinds` kinds. `step(kind)` gives, for each state, the chance of that kind
    and the chance that it brings a card its win. The two errors are relative.
    """

    balls: int
    call: NDArray[np.intp]
    weight: Floats
    won: Floats
    waiting: Floats
    kinds: int
    step: Callable[[int], tuple[Floats, Floats]]
    chance_error: float
    weight_error: float
    _steps: list[tuple[Floats, Floats]] = field(default_factory=list)

    @cached_property
    def log_waiting(self) -> Floats:
        return log_of(self.waiting, self.won)

    @cached_property
    def ranked(self) -> tuple[NDArray[np.intp], Floats, Trials, Floats]:
        """The calls, weights and a card's chances, from the state in which it is least likely to have won.

        Those in which it must have are left out, and last comes their weight on each call.
        """
        with np.errstate(divide="ignore", over="ignore"):
            odds = self.won / self.waiting
        certain = np.isinf(odds)
        order = np.argsort(odds, kind="stable")[: np.count_nonzero(~certain)]
        chances = Trials(odds[order], log_of(self.won, self.waiting)[order], self.log_waiting[order])
        return self.call[order], self.weight[order], chances, self.by_call(certain.astype(np.float64))

    @cached_property
    def span(self) -> tuple[int, int]:
        """The first call on which a card can have won, and the first on which it must have."""
        return int(self.call[self.won > 0].min()), int(self.call[self.waiting > 0].max(initial=-1)) + 1

    @cached_property
    def in_step(self) -> bool:
        """Whether every card must win on the same call as every other."""
        return not np.any((self.won > 0) & (self.waiting > 0))

    @cached_property
    def most_on_a_call(self) -> int:
        return int(np.bincount(self.call).max())

    def by_call(self, chances: Floats) -> Floats:
        """The mean of a chance over the states of each call."""
        return np.bincount(self.call, self.weight * chances, self.balls + 1).astype(np.float64)

    def steps(self, progress: Progress) -> list[tuple[Floats, Floats]]:
        """For each kind of ball, its chance and the hazard: the chance that it ends a waiting card's wait."""
        for kind in range(len(self._steps), self.kinds):
            share, wins = self.step(kind)
            self._steps.append((share, self.hazard(wins)))
            progress((kind + 1) / self.kinds)
        return self._steps

    def hazard(self, wins: Floats) -> Floats:
        hazard = np.divide(wins, self.waiting, out=np.zeros_like(wins), where=self.waiting > 0)
        # A ball that must end the wait should not, by a rounding, leave some cards out.
        hazard[hazard > 1 - 3 * self.chance_error] = 1
        return hazard


@lru_cache(maxsize=64)  # A plan tries about thirty games.
def lone_states(game: Game, goal: Goal | int) -> States:
    """The states for pool cards, or for a single card of any kind."""
    exact = [chance.as_integer_ratio() for chance in waiting_time(game, goal).by_call]
    steps = (np.ones(len(exact)), np.array([*(_gap(*pair) for pair in pairwise(exact)), 0.0]))
    return States(
        balls=game.balls,
        call=np.arange(len(exact)),
        weight=np.ones(len(exact)),
        won=np.array([_gap((0, 1), chance) for chance in exact]),
        waiting=np.array([_gap(chance, (1, 1)) for chance in exact]),
        kinds=1,
        step=lambda _: steps,
        chance_error=ROUNDING,
        weight_error=0.0,
    )


def _gap(low: tuple[int, int], high: tuple[int, int]) -> float:
    """high − low with one rounding, and without the cost of reducing a fraction of thousands of digits."""
    top = high[0] * low[1] - low[0] * high[1]
    return max(top / (high[1] * low[1]), BARELY) if top else 0.0


def column_boards(game: Game, goal: Goal) -> Boards | None:
    """The boards for this goal, or None if there are too many to list."""
    if not can_tally(game, goal):
        return None
    balls = column_balls(game)
    families = symmetries(balls, losing_markings(game, goal))
    return Boards(balls, column_cells(game), families) if board_count(balls, families) <= MAX_BOARDS else None


def states_of(boards: Boards, game: Game, goal: Goal) -> States:
    losing = losing_markings(game, goal)
    return States(
        balls=game.balls,
        call=boards.call,
        weight=boards.weight,
        won=boards.chance(all_markings(game) - losing),
        waiting=boards.chance(losing),
        kinds=game.columns,
        step=lambda column: (
            boards.next_ball(column),
            boards.next_mark(deciding_marks(losing, column), column),
        ),
        chance_error=boards.chance_error,
        weight_error=boards.weight_error,
    )


_kept: dict[tuple[Game, Goal], States] = {}


def column_states(game: Game, goal: Goal) -> States | None:
    """The states for column cards, or None if there are too many."""
    states = _kept.pop((game, goal), None)
    if states is None:
        if (boards := column_boards(game, goal)) is None:
            return None
        # One game's states may take ten thousand times the room of another's, so they are kept by size.
        while _kept and len(boards.call) + sum(len(old.call) + 1000 for old in _kept.values()) > MAX_BOARDS:
            del _kept[next(iter(_kept))]
        states = states_of(boards, game, goal)
    _kept[game, goal] = states
    return states
