"""Deals many cards at once. A deal has a row for each numbered cell, a column for each card, and balls from 0."""

import numpy as np
from numpy.typing import NDArray

from ..counting.cards import number_groups
from ..rules.game import Game
from ..rules.tickets import TICKETS
from .strips import deal_strips

Deal = NDArray[np.int16]


def deal(game: Game, halls: int, cards: int, random: np.random.Generator) -> Deal:
    """The cards of several halls, indexed by cell, hall and card."""
    if game.layout == "strips":
        tickets = deal_strips(halls * -(-cards // TICKETS), random)
        numbers = (tickets[tickets > 0] - 1).reshape(halls, -1, len(game.cells))[:, :cards]
        return numbers.transpose(2, 0, 1)[[game.cells.index(cell) for cell in game.numbered]]
    places = {cell: place for place, cell in enumerate(game.numbered)}
    dealt = np.empty((len(places), halls * cards), dtype=np.int16)
    for balls, cells in number_groups(game):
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
