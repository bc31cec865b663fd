"""Independent cards with no arrangement twice."""

from collections.abc import Iterator

from ..counting.cards import card_count, number_groups
from ..rules.game import Game
from .card import Card, laid_out
from .stream import Stream
from .strips import tickets


def plain_cards(game: Game, seed: str) -> Iterator[Card]:
    """The game's cards in an order that the seed decides, each dealt only when it is asked for."""
    stream = Stream("cards", seed)
    if game.layout == "strips":
        yield from tickets(game, stream)
        return
    groups = number_groups(game)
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
