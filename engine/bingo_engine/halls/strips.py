"""Deals many strips of 90-ball tickets at once."""

import numpy as np
from numpy.typing import NDArray

from ..rules.tickets import COLUMNS, ROWS, TICKETS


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
    spare = np.repeat(np.arange(len(COLUMNS)), [len(numbers) - TICKETS for numbers in COLUMNS])
    counts = np.empty((strips, TICKETS, len(COLUMNS)), dtype=np.intp)
    wanted = np.arange(strips)
    while len(wanted):
        hands = random.permuted(np.tile(spare, (len(wanted), 1)), axis=1).reshape(len(wanted) * TICKETS, -1)
        slots = hands + np.arange(len(hands))[:, None] * len(COLUMNS)
        taken = 1 + np.bincount(slots.ravel(), minlength=len(hands) * len(COLUMNS))
        counts[wanted] = taken.reshape(len(wanted), TICKETS, -1)
        wanted = wanted[counts[wanted].max(axis=(1, 2)) > ROWS]
    return counts


def _filled_cells(counts: NDArray[np.intp], random: np.random.Generator) -> NDArray[np.bool_]:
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
