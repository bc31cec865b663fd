"""A hall: it checks the question, and chooses between calculation and simulation."""

from dataclasses import dataclass

from ..results.errors import TooLargeError, whole_number
from ..results.limits import MAX_CARDS
from ..results.progress import Progress, stage
from ..rules.game import Game
from ..rules.goals import Goal
from ..rules.layouts import layout_of
from ..sampling.judging import hall_goal
from . import calculation, simulation
from .results import Forecast, Holding, Sharing
from .states import States, column_states, lone_states


def checked_cards(cards: object) -> int:
    return whole_number("The number of cards", cards, 1, MAX_CARDS)


@dataclass(frozen=True)
class Hall:
    """Cards that are dealt independently and share one draw, which goes on until every ball is out.

    `goal` is a number of the game's lines, or a goal. A method's `progress` is told the share of work done.

    >>> wait = Hall(Game(3, 30, 15), cards=20).winner()
    >>> wait.method, round(wait.mean, 2), wait.median
    ('calculated', 4.08, 4)
    """

    game: Game
    cards: int
    goal: Goal | int = 1

    def __post_init__(self) -> None:
        hall_goal(self.game, self.goal)
        object.__setattr__(self, "cards", checked_cards(self.cards))
        if not isinstance(self.goal, Goal):
            object.__setattr__(self, "goal", int(self.goal))
        # One card's odds are the same however it was dealt.
        if self.cards > 1:
            layout_of(self.game).check()

    def winner(self, k: int = 1, *, progress: Progress | None = None) -> Forecast:
        """The call by which k cards or more have won."""
        k = whole_number("The number of winners", k, 1, self.cards, f"the hall has {self.cards:,} cards")
        report = stage(progress)
        if states := self._states():
            forecast = calculation.winner(states, self.cards, k, report)
        else:
            forecast = simulation.winner(self._sample(k, report), self.game.balls)
        report(1)
        return forecast

    def sharing(self, *, progress: Progress | None = None) -> Sharing:
        """How many cards win on the call that brings the first win."""
        report = stage(progress)
        if states := self._states():
            sharing = calculation.sharing(states, self.cards, report)
        else:
            sharing = simulation.sharing(self._sample(1, report))
        report(1)
        return sharing

    def holding(self, m: int, *, progress: Progress | None = None) -> Holding:
        """What m of the cards, picked at random, are worth at the first win."""
        m = whole_number("The number of cards held", m, 1, self.cards, f"the hall has {self.cards:,}")
        report = stage(progress)
        if states := self._states():
            holding = calculation.holding(states, self.cards, m, report)
        else:
            holding = simulation.holding(self._sample(1, report), self.cards, m)
        report(1)
        return holding

    def independent(self, k: int = 1, *, progress: Progress | None = None) -> Forecast:
        """The winner as if the cards won independently: 1 − (1 − p)^K for the first. True of pool cards."""
        k = whole_number("The number of winners", k, 1, self.cards, f"the hall has {self.cards:,} cards")
        report = stage(progress)
        forecast = calculation.winner(lone_states(self._undrawn, self.goal), self.cards, k, report)
        report(1)
        return forecast

    @property
    def _undrawn(self) -> Game:
        """The game without its draws, so that halls which differ only in those share their work."""
        return self.game.with_draws(0)

    def _states(self) -> States | None:
        """The states to average over, or None if the hall must be simulated."""
        layout = layout_of(self.game)
        if self.cards == 1 or layout.independent:
            try:
                return lone_states(self._undrawn, self.goal)
            except TooLargeError:
                return None
        return None if layout.in_strips else column_states(self._undrawn, hall_goal(self.game, self.goal))

    def _sample(self, k: int, progress: Progress) -> simulation.Sample:
        return simulation.sample(self._undrawn, hall_goal(self.game, self.goal), self.cards, k, progress)
