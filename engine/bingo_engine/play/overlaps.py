"""How many numbers one card shares with each of many, counted for all of them at once."""


class Overlaps:
    """A binary counter for each card, sliced so that one integer holds the same bit of them all."""

    def __init__(self, cards: int, level: int) -> None:
        everyone, width = (1 << cards) - 1, level.bit_length()
        # Each counter starts `level` short of overflowing.
        start = (1 << width) - level
        self._planes = [everyone if start >> bit & 1 else 0 for bit in range(width)]
        self.reached = 0 if level else everyone
        """A bit for each card that has been counted `level` times or more."""

    def add(self, holders: int) -> None:
        """Count one more for each card whose bit is set."""
        planes = self._planes
        for bit, plane in enumerate(planes):
            planes[bit] = plane ^ holders
            holders &= plane
        self.reached |= holders


def most_shared(hands: list[list[int]], balls: int) -> int:
    """The most numbers that any two of the hands have in common."""
    holders, most = [0] * (balls + 1), 0
    for index, hand in enumerate(hands):
        while _shares(hand, holders, index, most + 1):
            most += 1
        if most == len(hand):
            break
        bit = 1 << index
        for number in hand:
            holders[number] |= bit
    return most


def _shares(hand: list[int], holders: list[int], cards: int, level: int) -> bool:
    overlaps = Overlaps(cards, level)
    for number in hand:
        overlaps.add(holders[number])
    return bool(overlaps.reached)
