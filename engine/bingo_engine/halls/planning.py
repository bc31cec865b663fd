"""The organiser's question: which card, and how large a pool, will fill the time without overrunning it?"""

from bisect import bisect_right
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from math import ceil

from ..results.amounts import Number, within
from ..results.errors import InputError, shown, whole_number
from ..results.inexact import Inexact
from ..results.limits import MAX_CARDS
from ..results.notation import fixed, plain, plural
from ..results.progress import Progress, stage
from ..rules.game import Game, Layout
from ..rules.layouts import layout_of
from .hall import Hall
from .results import Forecast

CONFIDENCE = 0.9
# By the side of the card. The smallest pools keep cards unlike; the largest are what a teacher will write.
_POOLS = {3: range(12, 46), 4: range(20, 65), 5: range(30, 76)}
_MAX_MINUTES = 24 * 60
_MAX_SECONDS = 3600


@dataclass(frozen=True)
class Plan(Inexact):
    """A game for an event. `forecast` is for the last prize, `in_time` the chance that it is won in time.

    `goal` is the number of lines to play for, and `tie` the chance that the first win is shared.
    """

    game: Game = field(repr=False)
    goal: int
    goal_name: str
    forecast: Forecast = field(repr=False)
    mean_minutes: float
    in_time: float
    tie: float

    def _rows(self) -> list[tuple[str, ...]]:
        card = f"{self.game.rows}×{self.game.columns}"
        chances = self.written(self.in_time), self.written(self.tie)
        return [
            ("Card", "Pool", "Play for", "Mean minutes", "In time", "Tie"),
            (card, str(self.game.balls), self.goal_name, fixed(self.mean_minutes, 1), *chances),
        ]


def plan(
    players: int,
    prizes: int,
    minutes: Number,
    *,
    seconds_per_call: Number = 20,
    cards_each: int = 1,
    layout: Layout = "pool",
    progress: Progress | None = None,
) -> tuple[Plan, ...]:
    """The games whose last prize is won in time nine times in ten, the longest first.

    Each prize goes to another card, and play goes on until all of them are won.

    >>> longest = plan(players=30, prizes=3, minutes=10)[0]
    >>> longest.game.size, longest.game.balls, longest.goal_name
    ((3, 3), 36, 'full card')
    """
    players = whole_number("The number of players", players, 1, MAX_CARDS)
    limit = f"a hall holds {MAX_CARDS:,} cards"
    cards = players * whole_number("The number of cards each", cards_each, 1, MAX_CARDS // players, limit)
    prizes = whole_number("The number of prizes", prizes, 1, cards, "a card wins only once")
    time = _duration("The number of minutes", minutes, _MAX_MINUTES)
    pace = _duration("The number of seconds a call", seconds_per_call, _MAX_SECONDS) / 60
    if layout not in ("pool", "columns"):
        raise InputError(f"The layout is {shown(layout)}, but a plan needs 'pool' or 'columns'.")
    event = _Event(cards, prizes, time // pace, pace, layout)
    plans: list[Plan] = []
    for done, side in enumerate(_POOLS):
        plans += event.plans(side, stage(progress, done / len(_POOLS), (done + 1) / len(_POOLS)))
    if not plans:
        calls = min(event.forecast(side, pools[0], 1).quantile(CONFIDENCE) for side, pools in _POOLS.items())
        # Typed back, 1,200 minutes could be 1.2, so these have no commas.
        longer, faster = ceil(calls * pace), Fraction(time * 6000 // calls, 100)
        ways = [f"allow {plural(longer, 'minute').replace(',', '')}"] if longer <= _MAX_MINUTES else []
        ways += [f"call every {plain(faster)} seconds"] if faster else []
        raise InputError(
            f"No game gives out {plural(prizes, 'prize')} among {plural(cards, 'card')} in {float(time):g} min: "
            f"the quickest needs {plural(calls, 'call')}. {', or '.join([*ways, 'give fewer prizes']).capitalize()}."
        )
    return tuple(sorted(plans, key=lambda found: -found.mean_minutes))


def _duration(name: str, value: object, most: int) -> Fraction:
    if not (length := within(value, 0, most)):
        written = f"{float(value):g}" if isinstance(value, Fraction) else shown(value)
        raise InputError(f"{name} is {written}, but must be more than 0 and at most {most:,}.")
    return length


@lru_cache(maxsize=256)
def _last_prize(side: int, balls: int, lines: int, layout: Layout, cards: int, prizes: int) -> Forecast:
    """The time allowed plays no part, so plans that differ only in that share their work."""
    return Hall(Game(side, balls, 0, layout=layout), cards, lines).winner(prizes)


@dataclass(frozen=True)
class _Event:
    cards: int
    prizes: int
    calls: int
    minutes_a_call: Fraction
    layout: Layout

    def hall(self, side: int, balls: int, lines: int) -> Hall:
        return Hall(Game(side, balls, min(self.calls, balls), layout=self.layout), self.cards, lines)

    def forecast(self, side: int, balls: int, lines: int) -> Forecast:
        return _last_prize(side, balls, lines, self.layout, self.cards, self.prizes)

    def plans(self, side: int, progress: Progress) -> list[Plan]:
        """One line; and a longer goal only while the largest pool leaves the last one time to spare."""
        groups = len(layout_of(Game(side, layout=self.layout)).groups())
        pools = [balls for balls in _POOLS[side] if balls % groups == 0]
        goals = {"one line": 1, "two lines": 2, "full card": len(Game(side).lines)}
        plans: list[Plan] = []
        for done, (name, lines) in enumerate(goals.items(), start=1):
            balls = self._largest_pool(side, lines, pools)
            if balls is None:
                break
            found = self._plan(self.hall(side, balls, lines), lines, name)
            if not plans or found.mean_minutes > plans[-1].mean_minutes:
                plans.append(found)
            progress(done / len(goals))
            if balls < pools[-1]:
                break
        progress(1)
        return plans

    def _largest_pool(self, side: int, lines: int, pools: list[int]) -> int | None:
        def needed(balls: int) -> int:
            return self.forecast(side, balls, lines).quantile(CONFIDENCE)

        def overruns(balls: int) -> bool:
            return balls > self.calls and needed(balls) > self.calls

        if not overruns(pools[-1]):
            return pools[-1]
        # A wait grows nearly in step with the pool, so this is seldom more than one out.
        fitting = bisect_right(pools, pools[-1] * self.calls / needed(pools[-1]))
        while not overruns(pools[fitting]):
            fitting += 1
        while fitting and overruns(pools[fitting - 1]):
            fitting -= 1
        return pools[fitting - 1] if fitting else None

    def _plan(self, hall: Hall, lines: int, name: str) -> Plan:
        forecast, sharing = self.forecast(hall.game.rows, hall.game.balls, lines), hall.sharing()
        return Plan(
            method=forecast.method,
            error=max(forecast.error, sharing.error),
            game=hall.game,
            goal=lines,
            goal_name=name,
            forecast=forecast,
            mean_minutes=forecast.mean * self.minutes_a_call,
            in_time=forecast.by_call[hall.game.draws],
            tie=sharing.tie,
        )
