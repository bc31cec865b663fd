"""90-ball tickets: three rows of nine with five numbers a row, in strips of six that hold every number once."""

import numpy as np
from numpy.typing import NDArray

from ..rules.errors import InputError
from ..rules.game import Game

TICKETS = 6
_ROWS = 3
_IN_A_ROW = 5
_COLUMNS = (range(1, 10), *(range(tens, tens + 10) for tens in range(10, 80, 10)), range(80, 91))


def check_strips(game: Game) -> None:
    if game.size != (_ROWS, _IN_A_ROW) or game.balls != _COLUMNS[-1][-1]:
        raise InputError(
            f"Strips are 3×5 tickets for 90 balls, not {game.rows}×{game.columns} for {game.balls:,}; "
            "use the columns or pool layout."
        )


def deal_strips(strips: int, random: np.random.Generator) -> NDArray[np.int16]:
    """The strips, indexed by strip, ticket, row and column, with 0 for a blank."""
    filled = _filled_cells(_column_counts(strips, random).reshape(-1, len(_COLUMNS)), random)
    tickets = np.zeros(filled.shape, dtype=np.int16)
    for column, numbers in enumerate(_COLUMNS):
        cells = filled[:, :, column]
        shuffled = random.permuted(np.tile(np.array(numbers), (strips, 1)), axis=1).ravel()
        # Sorting by ticket, then by number, makes each ticket's column rise from the top.
        tickets[:, :, column][cells] = np.sort(np.nonzero(cells)[0] * 100 + shuffled) % 100
    return tickets.reshape(strips, TICKETS, _ROWS, len(_COLUMNS))


def _column_counts(strips: int, random: np.random.Generator) -> NDArray[np.intp]:
    """Each ticket takes one number of every column. The rest are shuffled out until no column overflows."""
    spare = np.repeat(np.arange(len(_COLUMNS)), [len(numbers) - TICKETS for numbers in _COLUMNS])
    counts = np.empty((strips, TICKETS, len(_COLUMNS)), dtype=np.intp)
    wanted = np.arange(strips)
    while len(wanted):
        hands = random.permuted(np.tile(spare, (len(wanted), 1)), axis=1).reshape(len(wanted) * TICKETS, -1)
        slots = hands + np.arange(len(hands))[:, None] * len(_COLUMNS)
        taken = 1 + np.bincount(slots.ravel(), minlength=len(hands) * len(_COLUMNS))
        counts[wanted] = taken.reshape(len(wanted), TICKETS, -1)
        wanted = wanted[counts[wanted].max(axis=(1, 2)) > _ROWS]
    return counts


def _filled_cells(counts: NDArray[np.intp], random: np.random.Generator) -> NDArray[np.bool_]:
    """The columns, in a random order, each take the emptiest rows. That ends with five in every row."""
    tickets = np.arange(len(counts))
    filled = np.zeros((len(counts), _ROWS, len(_COLUMNS)), dtype=np.bool_)
    used = np.zeros((_ROWS, len(counts)))
    for columns in random.permuted(np.tile(np.arange(len(_COLUMNS)), (len(counts), 1)), axis=1).T:
        top, middle, bottom = used + random.random(used.shape) / 2
        a, b, c = (before.astype(np.int8) for before in (middle < top, bottom < top, bottom < middle))
        chosen = np.array([a + b, 1 - a + c, 2 - b - c]) < counts[tickets, columns]
        filled[tickets, :, columns] = chosen.T
        used += chosen
    return filled
