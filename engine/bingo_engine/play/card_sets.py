"""A numbered set of cards that follows from its seed and settings alone."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from ..randomness.seeding import Seed, seed_text
from ..results.errors import InputError, TooLargeError, whole_number
from ..results.limits import MAX_CARDS
from ..results.progress import Progress, stage
from ..rules.game import Game
from ..rules.layouts import layout_of
from .card import Card, held
from .packs import pack
from .search import Search, most_shared, refuse_if_impossible
from .stream import VERSION

MAX_NUMBERS = 10_000_000
MAX_CAPPED_CARDS = 20_000
_MAX_SEARCH_STEPS = 100_000_000
_REPORT_EVERY = 500


@dataclass(frozen=True)
class CardSet:
    """The cards, with all that is needed to deal them again."""

    game: Game
    cards: tuple[Card, ...] = field(repr=False)
    seed: str
    even: bool = False
    max_shared: int | None = None
    version: int = VERSION

    @cached_property
    def usage(self) -> dict[int, int]:
        """How many cards hold each number."""
        uses = Counter(number for card in self.cards for number in held(card))
        return {number: uses[number] for number in range(1, self.game.balls + 1)}

    @cached_property
    def most_shared(self) -> int:
        """The most numbers that any two cards share. Its cost grows as the square of the cards."""
        return most_shared([held(card) for card in self.cards], self.game.balls)


def most_cards(game: Game) -> int:
    """How many cards of this size a set or a hall game may hold."""
    return min(MAX_CARDS, MAX_NUMBERS // len(game.numbered))


def deal_cards(
    game: Game,
    count: int,
    seed: Seed,
    *,
    even: bool = False,
    max_shared: int | None = None,
    progress: Progress | None = None,
) -> CardSet:
    """Deal `count` different cards. Without `even` or `max_shared`, a set is the start of any larger one.

    `even` keeps the uses of a group's numbers within one of each other, and `max_shared` caps the numbers
    that two cards have in common. `progress` hears the share done, from 0 to 1.

    >>> deal_cards(Game(3, 12, 6), 20, "friday").cards[0]
    Card(rows=((2, 6, 11), (4, None, 9), (3, 8, 12)))
    """
    count, seed = whole_number("The number of cards", count, 1, most_cards(game)), seed_text(seed)
    if max_shared is not None:
        max_shared = whole_number("The most numbers shared", max_shared, 0, game.balls)
    independent = not even and max_shared is None
    if not layout_of(game).in_strips:
        refuse_if_impossible(game, count, max_shared)
    elif not independent:
        raise InputError(
            "A strip already uses every number once, and takes no other setting; "
            "for even use or a cap on sharing, use the columns or pool layout."
        )

    def report(done: int) -> None:
        if done % _REPORT_EVERY == 0 or done == count:
            stage(progress)(done / count)

    if independent:
        cards = []
        for card in islice(pack(game, seed), count):
            cards.append(card)
            report(len(cards))
        return CardSet(game, tuple(cards), seed)
    most = _MAX_SEARCH_STEPS // game.balls
    if max_shared is not None:
        most = min(most, MAX_CAPPED_CARDS, _MAX_SEARCH_STEPS // (game.balls * len(game.numbered)))
    if count > most:
        raise TooLargeError(
            f"{count:,} cards are too many to search for with these settings; "
            f"ask for up to {most:,}, or for a plain set."
        )
    return CardSet(game, Search(game, seed, even, max_shared).cards(count, report), seed, even, max_shared)
