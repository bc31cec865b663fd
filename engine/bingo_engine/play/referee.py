"""What a hall game is run with: a dealer, the cards in play, and a referee of claims."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from ..results.errors import InputError, shown, whole_number
from ..results.notation import plural
from ..rules.game import Game
from ..rules.layouts import card_count, layout_of
from .card import Card, checked_card, held
from .card_sets import most_cards
from .detector import Detector
from .moves import Claim, IllegalMove
from .packs import pack
from .stages import Award, Stage, split_cents


class Dealer:
    """Hands out the cards, so that none is in the hall twice."""

    def __init__(self, game: Game, seed: str) -> None:
        self._game, self._most, self._pack = game, most_cards(game), pack(game, seed)
        if not layout_of(game).in_strips:
            self._most = min(self._most, card_count(game))
        self._issued: set[Card] = set()

    def issue(self, cards: int | Card | Iterable[Card]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """A player's hand, and the cards that they brought: all of it, or none."""
        count, brought = self._checked(cards)
        hand = brought or tuple(islice((card for card in self._pack if card not in self._issued), count))
        self._issued.update(hand)
        return hand, brought

    def _checked(self, cards: int | Card | Iterable[Card]) -> tuple[int, tuple[Card, ...]]:
        room = self._most - len(self._issued)
        if not room:
            raise IllegalMove(f"All {self._most:,} of this game's cards are dealt; start another game.")
        try:
            given = (cards,) if isinstance(cards, Card) else cards
            if not isinstance(given, Iterable) or isinstance(given, str):
                return whole_number("The number of cards", given, 1, room), ()
            brought = tuple(checked_card(self._game, card) for card in islice(given, room + 1))
            whole_number("The number of cards", len(brought), 1, room)
        except InputError as error:
            raise IllegalMove(str(error)) from None
        if len(set(brought)) < len(brought) or not self._issued.isdisjoint(brought):
            raise IllegalMove("The same card would be in the hall twice; bring different ones.")
        return len(brought), brought


class CardsInPlay:
    """Numbered from 1, and kept up to date by visiting only those that hold each ball."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.covered: dict[int, int] = {}
        """The detector's bits, for each card still in play."""
        self.winning: set[int] = set()
        self._judge: Callable[[int], bool] | None = None
        # For each ball, the cards that hold it and its place on each.
        self._holders = defaultdict[int, "tuple[array[int], array[int]]"](lambda: (array("I"), array("H")))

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


class Referee:
    """`closed` counts the stages that are over, and `claimed` holds the true claims on the open one."""

    def __init__(self, game: Game, stages: tuple[Stage, ...], in_play: CardsInPlay) -> None:
        self._stages, self._in_play = stages, in_play
        detector = Detector(game)
        self._judges = [detector.judge(stage.goal) for stage in stages]
        self.closed = 0
        self.claimed: set[int] = set()
        self.awards: dict[tuple[str, int], Award] = {}

    @property
    def finished(self) -> bool:
        return self.closed == len(self._stages)

    def open(self, at: int) -> None:
        """Play for this stage from now on; or, just past the last, for none."""
        self.closed = at
        self._in_play.watch(None if self.finished else self._judges[at])

    def rule(self, card: int, stage: str | None, calls: int) -> Claim:
        at = self._stage_fitting(card) if stage is None else self._stage_named(stage)
        name, after = self._stages[at].name, f"after {plural(calls, 'call')}"
        if (name, card) in self.awards or (at == self.closed and card in self.claimed):
            raise IllegalMove(f"Card {card} already has a true claim for “{name}”; once is enough.")
        if not self._meets(card, at):
            return Claim("false", f"Card {card} does not have “{name}” {after}.")
        if at < self.closed:
            return Claim("late", f"Card {card} has “{name}”, but that stage has closed.")
        tie = f", and ties with {plural(len(self.claimed), 'other card')}" if self.claimed else ""
        self.claimed.add(card)
        return Claim("true", f"Card {card} has “{name}” {after}{tie}.")

    def pay(self, owners: Mapping[int, str]) -> tuple[Award, ...]:
        """Close the open stage, if it has a true claim."""
        if not self.claimed:
            return ()
        stage = self._stages[self.closed]
        shares = zip(sorted(self.claimed), split_cents(stage.cents, len(self.claimed)), strict=True)
        awards = tuple(Award(stage.name, owners[card], card, cents) for card, cents in shares)
        self.awards.update({(award.stage, award.card): award for award in awards})
        self.claimed.clear()
        self.open(self.closed + 1)
        return awards

    def _meets(self, card: int, at: int) -> bool:
        return self._judges[at](self._in_play.covered[card])

    def _stage_fitting(self, card: int) -> int:
        """The open stage, unless the card falls short of it and fits a closed one that it did not win."""
        if card not in self._in_play.winning:
            for at in reversed(range(self.closed)):
                if (self._stages[at].name, card) not in self.awards and self._meets(card, at):
                    return at
        return min(self.closed, len(self._stages) - 1)

    def _stage_named(self, name: str) -> int:
        for at, stage in enumerate(self._stages[: self.closed + 1]):
            if stage.name == name:
                return at
        raise IllegalMove(f"No stage called {shown(name)} has opened; claim for one that has.")
