"""90-ball tickets from a seed: strips of six that hold every number once."""

from collections.abc import Iterator

from ..rules.errors import InputError
from ..rules.game import Game
from .card import Card
from .stream import Stream

_TICKETS, _ROWS, _IN_A_ROW, _BALLS = 6, 3, 5, 90
_COLUMNS = [[ball for ball in range(1, _BALLS + 1) if min(ball // 10, 8) == tens] for tens in range(9)]


def check_ticket(game: Game) -> None:
    if game.size != (_ROWS, _IN_A_ROW) or game.balls != _BALLS or game.free:
        raise InputError(
            "Strips are 3×5 tickets for 90 balls with no free cell; use the columns or pool layout."
        )


def tickets(game: Game, stream: Stream) -> Iterator[Card]:
    """Tickets without end, each as three rising rows of five with the blanks closed up."""
    check_ticket(game)
    seen: set[Card] = set()
    while True:
        decks = [stream.shuffled(column) for column in _COLUMNS]
        strip = [_ticket(counts, decks, stream) for counts in _column_counts(stream)]
        if seen.isdisjoint(strip):
            seen.update(strip)
            yield from strip


def _column_counts(stream: Stream) -> list[list[int]]:
    """How many numbers each ticket takes from each column: one, and the spare ones that fall to it."""
    spare = [column for column, numbers in enumerate(_COLUMNS) for _ in numbers[_TICKETS:]]
    while True:
        order = stream.shuffled(spare)
        hands = [order[ticket::_TICKETS] for ticket in range(_TICKETS)]
        counts = [[1 + hand.count(column) for column in range(len(_COLUMNS))] for hand in hands]
        if max(map(max, counts)) <= _ROWS:
            return counts


def _ticket(counts: list[int], decks: list[list[int]], stream: Stream) -> Card:
    rows: list[list[int]] = [[] for _ in range(_ROWS)]
    for column in stream.shuffled(range(len(counts))):
        # Always filling the emptiest rows ends with five in each.
        emptiest = sorted(stream.shuffled(range(_ROWS)), key=lambda row: len(rows[row]))[: counts[column]]
        numbers = sorted(decks[column].pop() for _ in emptiest)
        for row, number in zip(sorted(emptiest), numbers, strict=True):
            rows[row].append(number)
    return Card(map(sorted, rows))
