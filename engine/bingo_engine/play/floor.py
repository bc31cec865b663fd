"""The cards in a hall, kept up to date by visiting only those that hold each ball."""

from array import array
from collections import defaultdict
from collections.abc import Callable

from .card import Card, held


class Floor:
    """Cards are numbered from 1, and a number is never given out twice."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.covered: dict[int, int] = {}
        """The detector's bits, for each card still in play."""
        self.winning: set[int] = set()
        self._judge: Callable[[int], bool] | None = None
        # For each ball, the cards that hold it and its place on each.
        self._holders: defaultdict[int, tuple[array[int], array[int]]] = defaultdict(_no_holders)

    def add(self, card: Card) -> int:
        self.cards.append(card)
        number = len(self.cards)
        self.covered[number] = 0
        for place, ball in enumerate(held(card)):
            cards, places = self._holders[ball]
            cards.append(number)
            places.append(place)
        return number

    def withdraw(self, card: int) -> None:
        del self.covered[card]
        self.winning.discard(card)

    def watch(self, judge: Callable[[int], bool] | None) -> None:
        """Look for another goal from now on, or for none."""
        self._judge = judge
        self.winning = {card for card, bits in self.covered.items() if judge(bits)} if judge else set()

    def call(self, ball: int) -> None:
        covered, judge = self.covered, self._judge
        for card, place in zip(*self._holders[ball], strict=True):
            if card in covered:
                covered[card] |= 1 << place
                if judge and judge(covered[card]):
                    self.winning.add(card)
                else:  # A further ball can undo a goal with `but_not`.
                    self.winning.discard(card)


def _no_holders() -> "tuple[array[int], array[int]]":
    return array("I"), array("H")
