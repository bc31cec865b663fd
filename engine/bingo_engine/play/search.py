"""A bounded search for cards that use the numbers evenly, or share few of them."""

from collections.abc import Callable

from ..counting.cards import number_groups
from ..rules.game import Game
from .card import Card, laid_out
from .impossible import NoSuchSet
from .overlaps import Overlaps
from .stream import Stream

# These decide which set a seed gives, so they are part of the version. Effort is counted, never timed.
_TRIES_FOR_A_CARD = 40
_MOST_WASTED_STEPS = 400_000


class Search:
    """Builds a card number by number, passing over any that would break the cap, and backs up when stuck."""

    def __init__(self, game: Game, seed: str, even: bool, cap: int | None) -> None:
        self._game, self._even = game, even
        self._cap = None if cap is None or cap >= len(game.numbered) else cap
        self._stream = Stream("search", seed)
        groups = [(pool, cells) for pool, cells in number_groups(game) if cells]
        self._pools = [pool for pool, _ in groups]
        self._cells = [cell for _, cells in groups for cell in cells]
        # The groups take turns, so that the last is not left with no choice.
        turns = sorted((turn, group) for group, (_, cells) in enumerate(groups) for turn in range(len(cells)))
        self._turns = [group for _, group in turns]
        self._uses = [0] * (game.balls + 1)
        self._holders = [0] * (game.balls + 1)
        self._hands: dict[tuple[int, ...], None] = {}

    def cards(self, count: int, report: Callable[[int], None]) -> tuple[Card, ...]:
        best = wasted = tries = 0
        while len(self._hands) < count:
            hand = self._hand(rare_first=self._even or tries > 0)
            tries += 1
            if hand is not None and hand not in self._hands:
                self._tally(hand, 1)
                self._hands[hand] = None
                tries = 0
                if len(self._hands) > best:
                    best += 1
                    report(best)
                    continue
            wasted += (len(self._cells) + self._game.balls // 16 + 4) * (1 + len(self._hands) // 4096)
            if wasted > _MOST_WASTED_STEPS:
                raise NoSuchSet(
                    f"Not found: the search reached {best:,} of the {count:,} cards and gave up, though such a "
                    "set may exist. Try another seed, fewer cards, more numbers or looser settings."
                )
            if tries == _TRIES_FOR_A_CARD:
                tries = 0
                for _ in range(1 + self._stream.below(min(len(self._hands), 16))):
                    self._tally(self._hands.popitem()[0], -1)
        return tuple(laid_out(self._game, self._cells, hand) for hand in self._hands)

    def _tally(self, hand: tuple[int, ...], change: int) -> None:
        bit = 0 if self._cap is None else 1 << len(self._hands)
        for number in hand:
            self._uses[number] += change
            self._holders[number] ^= bit

    def _hand(self, rare_first: bool) -> tuple[int, ...] | None:
        overlaps = None if self._cap is None else Overlaps(len(self._hands), self._cap)
        tiers = [self._tiers(pool) if rare_first else (list(pool), []) for pool in self._pools]
        picks: list[list[int]] = [[] for _ in tiers]
        for group in self._turns:
            rare, rest = tiers[group]
            full = 0 if overlaps is None else overlaps.reached
            number = self._pick(rare, full)
            if number is None and not (self._even and rare):
                number = self._pick(rest, full)
            if number is None:
                return None
            picks[group].append(number)
            if overlaps is not None:
                overlaps.add(self._holders[number])
        return tuple(number for numbers in picks for number in self._stream.shuffled(numbers))

    def _tiers(self, pool: range) -> tuple[list[int], list[int]]:
        """The numbers used least, and the others."""
        uses = self._uses
        least = min(uses[pool.start : pool.stop])
        return [at for at in pool if uses[at] == least], [at for at in pool if uses[at] > least]

    def _pick(self, numbers: list[int], full: int) -> int | None:
        """Take a number that none of the `full` cards holds. Any other is of no more use to this card."""
        if full:
            numbers[:] = [number for number in numbers if not self._holders[number] & full]
        return numbers.pop(self._stream.below(len(numbers))) if numbers else None
