"""How many calls one card waits for a goal."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from itertools import pairwise
from math import factorial, lcm
from operator import or_

from ..results.distribution import Distribution
from ..results.errors import InputError, TooLargeError, whole_number
from ..results.limits import MAX_CARDS, MAX_CENSUS_CELLS, Budget
from ..results.notation import fixed, percent
from ..results.table import Tabular
from ..results.timing import Timing
from ..rules.game import Game, Line
from ..rules.goals import ButNot, Goal, as_goal, is_monotone
from .conditions import Condition, Scoring, holds, negation, scoring_of, settled
from .goals import goal_terms
from .lattice import ever_met
from .markings import by_markings
from .masks import places_in, transposed
from .terms import Terms, weights_by_call

_SHOWN = {"1 in 10": Fraction(1, 10), "Half": Fraction(1, 2), "9 in 10": Fraction(9, 10), "All": Fraction(1)}


@dataclass(frozen=True, repr=False)
class Wait(Tabular, Timing[Fraction]):
    """The first call at which a goal holds."""

    calls: Distribution[int]
    """The chance of each call from 0 to the last, given that the goal is met at all."""
    ever: Fraction
    """The chance that it is met at all, which only `but_not` can bring below 1."""

    @cached_property
    def by_call(self) -> tuple[Fraction, ...]:
        """Entry n is the chance that the goal has been met by call n."""
        chances = self.calls.cumulative()
        return chances if self.ever == 1 else tuple(self.ever * chance for chance in chances)

    @cached_property
    def mean(self) -> Fraction:
        """The exact mean number of calls."""
        return self.calls.mean

    def won_by_call(self, cards: int) -> tuple[Fraction, ...]:
        """Entry n is the expected number of so many cards that have met the goal by call n, however they were dealt."""
        cards = whole_number("The number of cards", cards, 1, MAX_CARDS)
        return tuple(cards * chance for chance in self.by_call)

    def __repr__(self) -> str:
        return f"<Wait: mean {fixed(self.mean)} calls, median {self.median}, met: {percent(self.ever)}>"

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            ("Wait" if self.ever == 1 else f"Wait, for the {percent(self.ever)} that get there", "Calls"),
            ("Mean", fixed(self.mean)),
            ("Soonest", f"{self.quantile(0):,}"),
            *((f"{share} are done by", f"{self.quantile(p):,}") for share, p in _SHOWN.items()),
        ]


def waiting_time(game: Game, goal: Goal | int = 1) -> Wait:
    """The wait for a goal, or for at least so many of the game's lines. The game's draws play no part.

    >>> wait = waiting_time(Game(size=5, balls=75), 1)
    >>> wait.median, round(float(wait.mean), 2)
    (42, 41.37)
    """
    placed = as_goal(game, goal)
    if is_monotone(placed):
        terms, scale = goal_terms(game, goal), 1
    else:
        terms, scale = _first_met(scoring_of(game, [(placed, 1)]), _is_one_spell(placed))
    if not any(terms):
        raise InputError("This goal can never be met on this card; rule out less with its 'but not'.")
    weights, total = weights_by_call(terms, game.balls)
    on_call = {call: now - before for call, (before, now) in enumerate(pairwise([0, *weights]))}
    return Wait(Distribution(on_call, of="calls"), Fraction(weights[-1], total * scale))


def mean_wait_for_line(game: Game) -> Fraction:
    """A short cut: k cells are all marked after a mean share 1/(k + 1) of the calls from 0 to the last."""
    terms = goal_terms(game, 1)
    scale = lcm(*range(1, len(terms) + 1))
    met = sum(term * (scale // (cells + 1)) for cells, term in enumerate(terms))
    return Fraction((game.balls + 1) * (scale - met), scale)


def _is_one_spell(goal: Goal) -> bool:
    """Whether the goal, once it is lost, is sure never to come back."""
    if isinstance(goal, Line) or is_monotone(goal):
        return True
    if isinstance(goal, ButNot):
        return _is_one_spell(goal.parts[0]) and is_monotone(goal.parts[1])
    return goal.count == len(goal.parts) and all(map(_is_one_spell, goal.parts))


@lru_cache(maxsize=64)
def _first_met(scoring: Scoring, one_spell: bool) -> tuple[Terms, int]:
    """Terms for the chance that a goal which can be lost has been met so far, and what to divide them by."""
    masks, ((condition, _),), _ = scoring
    budget = Budget(
        f"With 'but not', the wait depends on the order in which patterns are completed, and these "
        f"{len(masks):,} have too many orders to count; use fewer patterns."
    )
    if found := ever_met(masks, condition, budget) or (one_spell and _by_entries(masks, condition, budget)):
        return found
    raise TooLargeError(budget.refusal)


def _by_entries(masks: tuple[int, ...], condition: Condition, budget: Budget) -> tuple[Terms, int] | None:
    """For a goal that is entered once at most, add up the chance that each cell is the one to bring it about."""
    cells = len(transposed(masks))
    if cells > MAX_CENSUS_CELLS:
        return None
    scale = factorial(cells)
    all_free = sum(1 << at for at, mask in enumerate(masks) if not mask)
    terms = [scale * holds(condition, all_free)] + [0] * cells
    for cell in places_in(reduce(or_, masks)):
        # The other cells must meet the goal with this one marked, and miss it with this one blank.
        through = sum(1 << place for place, mask in enumerate(masks) if mask >> cell & 1)
        before = settled(condition, 0, through)
        if before is True:
            continue
        parts = (condition,) if before is False else (condition, negation(before))
        others = tuple(mask & ~(1 << cell) for mask in masks)
        entering = by_markings(Scoring(others, ((Condition(len(parts), 0, parts), 1),), True), budget)
        if entering is None:
            return None
        # The cell comes last of u + 1 given cells one time in u + 1.
        for given, term in enumerate(entering.get(1, ()), start=1):
            terms[given] += term * scale // given
    return terms, scale
