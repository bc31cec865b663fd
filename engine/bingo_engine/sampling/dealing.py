"""Deals cards and draws balls. A deal has a row for each numbered cell, and counts balls from 0.

Every random number has a stated width, so that a seed means the same on 32-bit and 64-bit machines.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..randomness.seeding import Seed, seed_number
from ..rules.game import Game
from ..rules.layouts import Strips, layout_of

Deal = NDArray[np.int16]
Flags = NDArray[np.bool_]

COLUMNS, ROWS, TICKETS = Strips.COLUMNS, Strips.ROWS, Strips.TICKETS


def generator(seed: Seed) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(seed_number(seed)))


def draw(game: Game, rounds: int, random: np.random.Generator) -> Flags:
    """Whether each ball is drawn, indexed by ball and round.

    Each ball in turn is taken with the chance (draws left) / (balls left), which makes every set of
    `game.draws` balls equally likely and needs no shuffle.
    """
    drawn = np.empty((game.balls, rounds), dtype=np.bool_)
    draws_left = np.full(rounds, game.draws, dtype=np.uint16)
    for ball, taken in enumerate(drawn):
        balls_left = game.balls - ball
        step = 0xFFFF // balls_left
        np.less(_below(step * balls_left, rounds, random), draws_left * np.uint16(step), out=taken)
        draws_left -= taken
    return drawn


def draw_orders(game: Game, halls: int, games: int, random: np.random.Generator) -> NDArray[Any]:
    """The call on which each ball comes out when all are drawn, indexed by hall, ball and game."""
    calls = np.arange(1, game.balls + 1, dtype=np.min_scalar_type(game.balls))
    orders = random.permuted(np.tile(calls, (halls, games, 1)), axis=2)
    return np.ascontiguousarray(orders.transpose(0, 2, 1))


def _below(limit: int, count: int, random: np.random.Generator) -> NDArray[np.uint16]:
    """Uniform numbers under a limit that is close to 2¹⁶. The few that pass it are drawn again."""
    words = np.asarray(random.bit_generator.random_raw(-(-count // 4)), dtype="<u8")
    numbers: NDArray[np.uint16] = words.view("<u2")[:count]
    (over,) = (numbers >= limit).nonzero()
    if len(over):
        numbers[over] = _below(limit, len(over), random)
    return numbers


def as_deal(cards: Sequence[Sequence[Sequence[int | None]]]) -> Deal:
    """Cards that were dealt elsewhere, as one hall's deal."""
    numbers = (number - 1 for card in cards for row in card for number in row if number is not None)
    return np.fromiter(numbers, dtype=np.int16).reshape(len(cards), -1).T[:, None]


def deal(game: Game, halls: int, cards: int, random: np.random.Generator) -> Deal:
    """The cards of several halls, indexed by cell, hall and card."""
    layout = layout_of(game)
    if layout.in_strips:
        tickets = deal_strips(halls * -(-cards // TICKETS), random)
        numbers = (tickets[tickets > 0] - 1).reshape(halls, -1, len(game.cells))[:, :cards]
        return numbers.transpose(2, 0, 1)[[game.cells.index(cell) for cell in game.numbered]]
    places = {cell: place for place, cell in enumerate(game.numbered)}
    dealt = np.empty((len(places), halls * cards), dtype=np.int16)
    for balls, cells in layout.groups():
        picks = _distinct(len(balls), len(cells), halls * cards, random)
        dealt[[places[cell] for cell in cells]] = picks + (balls.start - 1)
    return dealt.reshape(-1, halls, cards)


def _distinct(balls: int, cells: int, cards: int, random: np.random.Generator) -> Deal:
    """Picks without replacement. Each is a place among the balls left, then steps over the earlier picks."""
    picks = np.empty((cells, cards), dtype=np.int16)
    for cell in reversed(range(cells)):
        picks[cell] = random.integers(balls - cell, size=cards, dtype=np.int16)
        picks[cell + 1 :] += picks[cell + 1 :] >= picks[cell]
    return picks


def deal_strips(strips: int, random: np.random.Generator) -> NDArray[np.int16]:
    """The strips, indexed by strip, ticket, row and column, with 0 for a blank."""
    filled = _filled_cells(_column_counts(strips, random).reshape(-1, len(COLUMNS)), random)
    tickets = np.zeros(filled.shape, dtype=np.int16)
    for column, numbers in enumerate(COLUMNS):
        cells = filled[:, :, column]
        shuffled = random.permuted(np.tile(np.array(numbers), (strips, 1)), axis=1).ravel()
        # Sorting by ticket, then by number, makes each ticket's column rise from the top.
        tickets[:, :, column][cells] = np.sort(np.nonzero(cells)[0] * 100 + shuffled) % 100
    return tickets.reshape(strips, TICKETS, ROWS, len(COLUMNS))


def _column_counts(strips: int, random: np.random.Generator) -> NDArray[np.intp]:
    """Each ticket takes one number of every column. The rest are shuffled out until no column overflows."""
    spare = np.array(Strips.spare())
    counts = np.empty((strips, TICKETS, len(COLUMNS)), dtype=np.intp)
    wanted = np.arange(strips)
    while len(wanted):
        hands = random.permuted(np.tile(spare, (len(wanted), 1)), axis=1).reshape(len(wanted) * TICKETS, -1)
        slots = hands + np.arange(len(hands))[:, None] * len(COLUMNS)
        taken = 1 + np.bincount(slots.ravel(), minlength=len(hands) * len(COLUMNS))
        counts[wanted] = taken.reshape(len(wanted), TICKETS, -1)
        wanted = wanted[counts[wanted].max(axis=(1, 2)) > ROWS]
    return counts


def _filled_cells(counts: NDArray[np.intp], random: np.random.Generator) -> Flags:
    """The columns, in a random order, each take the emptiest rows. That ends with five in every row."""
    tickets = np.arange(len(counts))
    filled = np.zeros((len(counts), ROWS, len(COLUMNS)), dtype=np.bool_)
    used = np.zeros((ROWS, len(counts)))
    for columns in random.permuted(np.tile(np.arange(len(COLUMNS)), (len(counts), 1)), axis=1).T:
        top, middle, bottom = used + random.random(used.shape) / 2
        a, b, c = (before.astype(np.int8) for before in (middle < top, bottom < top, bottom < middle))
        chosen = np.array([a + b, 1 - a + c, 2 - b - c]) < counts[tickets, columns]
        filled[tickets, :, columns] = chosen.T
        used += chosen
    return filled
