"""The bingo paradox of Benjamin, Kisenwether and Weiss: in a crowd, rows win more often than columns."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb

import numpy as np

from ..counting.polynomials import Polynomial
from ..counting.terms import weights_by_call
from ..results.errors import InputError, TooLargeError
from ..results.inexact import Inexact
from ..results.progress import Progress, stage
from ..rules.game import Game
from ..rules.goals import any_of
from ..rules.layouts import layout_of
from ..sampling.judging import hall_goal
from .calculation import step_error, undecided
from .floats import Floats, uncertain
from .hall import checked_cards
from .markings import column_balls, deciding_marks, losing_markings
from .states import States, column_boards, lone_states, states_of

_MAX_POOL_TERMS = 2_000_000

Step = tuple[Floats, Floats, Floats, Floats]
"""For each state, the chance of a kind of ball, then its hazards for any line, a row and a column."""


@dataclass(frozen=True)
class Race(Inexact):
    """The chances that the first win is by rows only, by columns only, or by both kinds on one call."""

    row: float
    column: float
    both: float

    def _rows(self) -> list[tuple[str, ...]]:
        chances = {"Rows": self.row, "Columns": self.column, "Both at once": self.both}
        return [("First win by", "Chance"), *((kind, self.written(p)) for kind, p in chances.items())]


def rows_against_columns(game: Game, cards: int, *, progress: Progress | None = None) -> Race:
    """Which kind of line brings a hall its first win.

    >>> race = rows_against_columns(Game(3, 30, 15, free=False, diagonals=False), cards=100)
    >>> round(race.row, 2), round(race.column, 2)
    (0.54, 0.41)
    """
    pooled, cards, report = _is_pooled(game), checked_cards(cards), stage(progress)
    states, steps = (_pool_steps if pooled else _column_steps)(game.with_draws(0))
    likely, reach = undecided(states, cards)
    row = column = both = winners = 0.0
    for done, (share, *hazards) in enumerate(steps, start=1):
        weight = reach * share[likely]
        with np.errstate(divide="ignore"):
            line, a_row, a_column = (-np.expm1(cards * np.log1p(-hazard[likely])) for hazard in hazards)
        row += float(weight @ (line - a_column))
        column += float(weight @ (line - a_row))
        both += float(weight @ (a_row + a_column - line))
        winners += cards * float(weight @ hazards[0][likely])
        report(done / len(steps))
    # On a card of one row or one column, the first ball that lands decides the race.
    if 1 in game.size:
        chances = [float(game.rows > 1), float(game.columns > 1), float(game.size == (1, 1))]
    else:
        chances = [uncertain(chance) for chance in (row, column, both)]
    return Race("calculated", 3 * step_error(states, cards, winners), *chances)


def endless_race(game: Game) -> Fraction:
    """The limit of the chance that rows alone win. Endless cards win as soon as any card could.

    A row can be complete once every column has a ball out, and a column once it has as many as its cells.
    """
    if _is_pooled(game) or game.rows == 1:
        return Fraction(game.columns < game.rows)
    balls, chance = column_balls(game), Fraction(0)
    for size, alike in Counter(balls).items():
        others = list(balls)
        others.remove(size)
        # The ways for so many balls to reach each of the other columns, and be too few to fill any.
        ways = Polynomial([1])
        for other in others:
            ways *= Polynomial(comb(other, out) for out in range(game.rows)) - 1
        for calls, count in ways.terms.items():
            chance += Fraction(alike * count * size, comb(game.balls, calls) * (game.balls - calls))
    return chance


def _is_pooled(game: Game) -> bool:
    """Whether the race is on pool cards and not on column cards. Any other is refused."""
    hall_goal(game, 1)
    layout = layout_of(game)
    if game.free or game.diagonals or game.patterns is not None or layout.in_strips:
        raise InputError(
            "Rows race columns on a column or pool card with no free cell, diagonals or patterns; "
            "write Game(size, balls, draws, free=False, diagonals=False)."
        )
    return layout.independent


@lru_cache(maxsize=2)
def _column_steps(game: Game) -> tuple[States, list[Step]]:
    goal = hall_goal(game, 1)
    if (boards := column_boards(game, goal)) is None:
        raise TooLargeError(
            f"A race on {game.rows}×{game.columns} cards with {game.balls:,} balls is too big to calculate; "
            "use a smaller card or fewer balls. endless_race gives the limit for any card."
        )
    states, losing = states_of(boards, game, goal), losing_markings(game, goal)
    no_row = losing_markings(game, any_of(*game.lines[: game.rows]))
    marks = np.indices(losing.shape, dtype=np.int8)
    no_column = (marks < game.rows).all(axis=0)
    steps = []
    for column, (share, any_line) in enumerate(states.steps(stage(None))):
        tallies = deciding_marks(no_row, column) * no_column, losing * (marks[column] == game.rows - 1)
        a_row, a_column = (states.hazard(boards.next_mark(tally, column)) for tally in tallies)
        steps.append((share, any_line, a_row, a_column))
    return states, steps


@lru_cache(maxsize=8)
def _pool_steps(game: Game) -> tuple[States, list[Step]]:
    if len(game.cells) * game.balls > _MAX_POOL_TERMS:
        raise TooLargeError(
            f"A race on {game.rows}×{game.columns} cards with {game.balls:,} balls is too big to calculate; "
            f"use {_MAX_POOL_TERMS // len(game.cells):,} balls or fewer."
        )
    states = lone_states(game, 1)
    a_row, a_column = (states.hazard(_first_row(*size, game.balls)) for size in (game.size, game.size[::-1]))
    return states, [(share, any_line, a_row, a_column) for share, any_line in states.steps(stage(None))]


def _first_row(rows: int, columns: int, balls: int) -> Floats:
    """Entry n is the chance that a card has no line after n calls, and a row after one more."""
    # The last ball's row is otherwise marked; inclusion–exclusion rules out the lines that miss its cell.
    signs = Counter[int]()
    for r, c in product(range(rows), range(columns)):
        covered = columns - 1 + r * columns + c * (rows - 1) - r * c
        signs[covered] += (-1) ** (r + c) * comb(rows - 1, r) * comb(columns - 1, c)
    cells = rows * columns
    weights, total = weights_by_call([signs[covered] for covered in range(cells)], balls - 1)
    return np.array([*(cells * weight / (balls * total) for weight in weights), 0.0])
