"""A game's cards in the order that a seed decides, with none twice. Printed cards rest on every step."""

from collections.abc import Iterator

from ..results.errors import InputError
from ..rules.game import Game
from ..rules.layouts import Strips, card_count, layout_of
from .card import Card, laid_out
from .stream import Stream


def pack(game: Game, seed: str) -> Iterator[Card]:
    """Each card is dealt only when it is asked for."""
    layout, stream = layout_of(game), Stream("cards", seed)
    layout.check()
    if not layout.in_strips:
        return _independent_cards(game, stream)
    if game.free:
        raise InputError("A ticket in a strip has no free cell; use the columns or pool layout.")
    return _tickets(stream)


def _independent_cards(game: Game, stream: Stream) -> Iterator[Card]:
    groups = layout_of(game).groups()
    cells = [cell for _, group in groups for cell in group]
    # A shuffle of every card's rank that stores only its swaps: no retries, even for the last card of all.
    moved: dict[int, int] = {}
    for left in range(card_count(game), 0, -1):
        rank = _take(moved, stream.below(left), left)
        numbers = []
        for pool, group in groups:
            taken: dict[int, int] = {}
            for choices in range(len(pool), len(pool) - len(group), -1):
                rank, place = divmod(rank, choices)
                numbers.append(pool[_take(taken, place, choices)])
        yield laid_out(game, cells, numbers)


def _take(moved: dict[int, int], place: int, length: int) -> int:
    """Take an entry from a list that began as 0, 1, 2, …, and put its last entry in the gap."""
    entry = moved.get(place, place)
    moved[place] = moved.get(length - 1, length - 1)
    return entry


def _tickets(stream: Stream) -> Iterator[Card]:
    """Tickets without end, each as three rising rows of five with the blanks closed up."""
    seen: set[Card] = set()
    while True:
        decks = [stream.shuffled(column) for column in Strips.COLUMNS]
        strip = [_ticket(counts, decks, stream) for counts in _column_counts(stream)]
        if seen.isdisjoint(strip):
            seen.update(strip)
            yield from strip


def _column_counts(stream: Stream) -> list[list[int]]:
    """How many numbers each ticket takes from each column: one, and the spare ones that fall to it."""
    while True:
        order = stream.shuffled(Strips.spare())
        hands = [order[ticket :: Strips.TICKETS] for ticket in range(Strips.TICKETS)]
        counts = [[1 + hand.count(column) for column in range(len(Strips.COLUMNS))] for hand in hands]
        if max(map(max, counts)) <= Strips.ROWS:
            return counts


def _ticket(counts: list[int], decks: list[list[int]], stream: Stream) -> Card:
    rows: list[list[int]] = [[] for _ in range(Strips.ROWS)]
    for column in stream.shuffled(range(len(counts))):
        # Always filling the emptiest rows ends with five in each.
        emptiest = sorted(stream.shuffled(range(Strips.ROWS)), key=lambda row: len(rows[row]))[
            : counts[column]
        ]
        numbers = sorted(decks[column].pop() for _ in emptiest)
        for row, number in zip(sorted(emptiest), numbers, strict=True):
            rows[row].append(number)
    return Card(map(sorted, rows))
