"""Unbiased choices that follow from a seed alone. Printed cards rest on every byte: see docs/play.md."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from ..rules.errors import InputError, shown

Item = TypeVar("Item")

VERSION = 1


class Stream:
    """SHA-256 of a key and a counter. Each purpose has its own key, so the cards say nothing of the balls."""

    def __init__(self, purpose: str, seed: str) -> None:
        try:
            self._key = sha256(f"exact-bingo:{VERSION}:{purpose}:".encode() + str.encode(seed)).digest()
        except (TypeError, UnicodeError):
            raise InputError(f"The seed is {shown(seed)}, but must be text, such as 'class 7'.") from None
        self._blocks = 0
        self._unread = b""

    def below(self, bound: int) -> int:
        """One of 0 to `bound` − 1, each as likely as the next."""
        # The spare byte makes a rejection rarer than 1 in 256.
        size = (bound.bit_length() + 7) // 8 + 1
        fair = (1 << 8 * size) // bound * bound
        while True:
            while len(self._unread) < size:
                self._unread += sha256(self._key + self._blocks.to_bytes(8)).digest()
                self._blocks += 1
            value, self._unread = int.from_bytes(self._unread[:size]), self._unread[size:]
            if value < fair:
                return value % bound

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
