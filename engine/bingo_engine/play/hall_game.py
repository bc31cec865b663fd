"""A hall game as a state machine. Every move makes all of its checks before it changes anything."""

from collections.abc import Iterable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Literal, Self

from ..counting.cards import card_count
from ..rules.errors import InputError, shown, whole_number
from ..rules.game import Game
from ..rules.limits import MAX_PRIZES
from ..rules.notation import plural
from .card import Card, checked_card, held
from .card_sets import most_cards
from .detector import Detector
from .floor import Floor
from .logs import Log, read_log, write_log
from .moves import Claim, IllegalMove, Move
from .plain import plain_cards
from .stages import MAX_NAME, Award, Stage, is_name, split_cents
from .stream import Stream
from .strips import check_ticket

Phase = Literal["lobby", "playing", "ended"]

_NOW = {"lobby": "has not started", "playing": "is under way", "ended": "has ended"}


class HallGame:
    """Players join, balls are called, and the stages are won in order. The game's `draws` plays no part."""

    def __init__(self, game: Game, stages: Iterable[Stage], seed: str) -> None:
        self.game, self.stages, self.seed = game, _checked_stages(stages), seed
        detector = Detector(game)
        self._judges = [detector.judge(stage.goal) for stage in self.stages]
        self._balls = Stream("balls", seed).shuffled(range(1, game.balls + 1))
        self._room = most_cards(game)
        if game.layout == "strips":
            check_ticket(game)
        else:
            self._room = min(self._room, card_count(game))
        self._dealer = plain_cards(game, seed)
        self._issued: set[Card] = set()
        self._floor = Floor()
        self._phase: Phase = "lobby"
        self._players: dict[str, tuple[int, ...]] = {}
        self._owners: dict[int, str] = {}
        self._marks: dict[int, frozenset[int]] = {}
        self._calls = 0
        self._closed = 0
        self._claimed: set[int] = set()
        self._awards: dict[tuple[str, int], Award] = {}
        self._log: list[Move] = []

    @property
    def phase(self) -> Phase:
        """One of "lobby", "playing" and "ended"."""
        return self._phase

    @property
    def players(self) -> Mapping[str, tuple[int, ...]]:
        """The card numbers of each player in the hall."""
        return MappingProxyType(self._players)

    @property
    def called(self) -> tuple[int, ...]:
        """The balls so far, in order."""
        return tuple(self._balls[: self._calls])

    @property
    def stage(self) -> Stage | None:
        """The stage being played for: None in the lobby and after the end."""
        return self.stages[self._closed] if self._phase == "playing" else None

    @property
    def claimed(self) -> tuple[int, ...]:
        """The cards with a true claim on this call, which are paid when the stage closes."""
        return tuple(sorted(self._claimed))

    @property
    def awards(self) -> tuple[Award, ...]:
        """The shares of prizes paid so far."""
        return tuple(self._awards.values())

    @property
    def unclaimed(self) -> int:
        """The cents not paid out so far."""
        return sum(stage.cents for stage in self.stages) - sum(award.cents for award in self.awards)

    @property
    def log(self) -> tuple[Move, ...]:
        """Every legal move so far."""
        return tuple(self._log)

    def card(self, number: int) -> Card:
        """The card with this number."""
        if type(number) is not int or number not in self._owners:
            raise InputError(f"There is no card {shown(number)}; {plural(len(self._owners), 'card')} dealt.")
        return self._floor.cards[number - 1]

    def owner(self, number: int) -> str:
        """Who joined with this card."""
        self.card(number)
        return self._owners[number]

    def marks(self, number: int) -> frozenset[int]:
        """The balls that its player has marked on this card."""
        self.card(number)
        return self._marks.get(number, frozenset())

    def winning_cards(self) -> tuple[int, ...]:
        """The cards that could make a true claim now, and have not yet."""
        return tuple(sorted(self._floor.winning - self._claimed))

    def join(self, player: str, cards: int | Card | Iterable[Card] = 1) -> tuple[int, ...]:
        """Seat a player with so many of the seed's cards, or with their own. Returns the card numbers."""
        self._require("Nobody can join", "lobby")
        if not is_name(player):
            raise IllegalMove(f"A player is called {shown(player)}; give text of 1 to {MAX_NAME} characters.")
        if player in self._players:
            raise IllegalMove(f"{shown(player)} has already joined; choose another name.")
        count, brought = self._checked_cards(cards)
        hand = brought or tuple(islice((card for card in self._dealer if card not in self._issued), count))
        self._issued.update(hand)
        numbers = self._players[player] = tuple(map(self._floor.add, hand))
        self._owners.update(dict.fromkeys(numbers, player))
        self._log.append(Move("join", player, numbers, brought=brought))
        return numbers

    def leave(self, player: str) -> None:
        """Take the player's cards out of play. A true claim already made is still paid."""
        self._require("Nobody can leave", "lobby", "playing")
        self._require_player(player)
        for card in self._players.pop(player):
            self._floor.withdraw(card)
        self._log.append(Move("leave", player))

    def start(self) -> None:
        """Close the lobby and begin to play."""
        self._require("The game cannot start", "lobby")
        if not self._players:
            raise IllegalMove("The game cannot start with nobody in the hall; let a player join first.")
        self._phase = "playing"
        self._floor.watch(self._judges[0])
        self._log.append(Move("start"))

    def draw(self) -> int:
        """Call the next ball. That closes a stage with a true claim, and after the last stage the game."""
        self._require("No ball can be drawn", "playing")
        if self._calls == len(self._balls):
            raise IllegalMove("Every ball has been called; claim, settle or end the game.")
        awards = self._close_stage()
        ball = self._balls[self._calls]
        self._calls += 1
        self._floor.call(ball)
        self._log.append(Move("draw", number=ball, awards=awards))
        return ball

    def mark(self, player: str, card: int, number: int) -> None:
        """Mark a called ball. Marks are the player's own record, and no claim depends on them."""
        self._require("Nothing can be marked", "playing")
        self._require_holder(player, card)
        if type(number) is not int or number not in held(self.card(card)):
            raise IllegalMove(f"{shown(number)} is not on card {card}; mark one of its numbers.")
        if number not in self.called:
            raise IllegalMove(f"{number} has not been called; wait until it is.")
        if number in self.marks(card):
            raise IllegalMove(f"{number} is already marked on card {card}.")
        self._marks[card] = self.marks(card) | {number}
        self._log.append(Move("mark", player, (card,), number))

    def claim(self, player: str, card: int, stage: str | None = None) -> Claim:
        """Judge a card on the balls called, for the stage named or else the one that it best fits."""
        self._require("Nothing can be claimed", "playing", "ended")
        self._require_holder(player, card)
        at = self._stage_claimed(card) if stage is None else self._stage_named(stage)
        name, calls = self.stages[at].name, plural(self._calls, "call")
        if (name, card) in self._awards or (at == self._closed and card in self._claimed):
            raise IllegalMove(f"Card {card} already has a true claim for “{name}”; once is enough.")
        if not self._judges[at](self._floor.covered[card]):
            claim = Claim("false", f"Card {card} does not have “{name}” after {calls}.")
        elif at < self._closed:
            claim = Claim("late", f"Card {card} has “{name}”, but that stage has closed.")
        else:
            tie = f", and ties with {plural(len(self._claimed), 'other card')}" if self._claimed else ""
            claim = Claim("true", f"Card {card} has “{name}” after {calls}{tie}.")
            self._claimed.add(card)
        self._log.append(Move("claim", player, (card,), stage=stage, verdict=claim.verdict))
        return claim

    def settle(self) -> tuple[Award, ...]:
        """Pay the true claims without calling a ball, so that the same call can win the next stage too."""
        self._require("Nothing can be settled", "playing")
        if not self._claimed:
            raise IllegalMove("There is no true claim to settle; draw a ball, or end the game.")
        awards = self._close_stage()
        self._log.append(Move("settle", awards=awards))
        return awards

    def end(self) -> None:
        """Pay any true claims and stop. The prizes of the stages left stay unclaimed."""
        self._require("The game cannot be ended", "lobby", "playing")
        awards = self._close_stage()
        self._advance(len(self.stages))
        self._log.append(Move("end", awards=awards))

    def to_json(self) -> str:
        """The whole game so far. It holds the seed, and so gives away the balls to come."""
        return write_log(Log(self.game, self.stages, self.seed, self.log))

    @classmethod
    def replay(cls, text: str) -> Self:
        """Make every move of a log again, and check that each comes out as it says."""
        log = read_log(text)
        hall = cls(log.game, log.stages, log.seed)
        for count, move in enumerate(log.moves, start=1):
            try:
                hall._repeat(move)
            except IllegalMove as error:
                raise InputError(f"The log is damaged: move {count:,} is illegal. {error}") from None
            if hall._log[-1] != move:
                raise InputError(
                    f"The log is damaged: move {count:,} ({move.kind}) does not come out as written."
                )
        return hall

    def _repeat(self, move: Move) -> None:
        player, card = move.player or "", move.cards[0] if move.cards else 0
        match move.kind:
            case "join":
                self.join(player, move.brought or len(move.cards))
            case "leave":
                self.leave(player)
            case "mark":
                self.mark(player, card, move.number or 0)
            case "claim":
                self.claim(player, card, move.stage)
            case kind:
                {"start": self.start, "draw": self.draw, "settle": self.settle, "end": self.end}[kind]()

    def _require(self, refusal: str, *phases: Phase) -> None:
        if self._phase not in phases:
            raise IllegalMove(f"{refusal}: the game {_NOW[self._phase]}.")

    def _require_player(self, player: str) -> None:
        if not is_name(player) or player not in self._players:
            raise IllegalMove(f"{shown(player)} is not in the hall; name a player who has joined.")

    def _require_holder(self, player: str, card: int) -> None:
        self._require_player(player)
        if type(card) is not int or card not in self._floor.covered or self._owners[card] != player:
            raise IllegalMove(f"{shown(player)} does not hold card {shown(card)}; name one of their own.")

    def _checked_cards(self, cards: int | Card | Iterable[Card]) -> tuple[int, tuple[Card, ...]]:
        room = self._room - len(self._owners)
        if not room:
            raise IllegalMove(f"All {self._room:,} of this game's cards are dealt; start another game.")
        try:
            given = (cards,) if isinstance(cards, Card) else cards
            if not isinstance(given, Iterable) or isinstance(given, str):
                return whole_number("The number of cards", given, 1, room), ()
            brought = tuple(checked_card(self.game, card) for card in islice(given, room + 1))
            whole_number("The number of cards", len(brought), 1, room)
        except InputError as error:
            raise IllegalMove(str(error)) from None
        if len(set(brought)) < len(brought) or not self._issued.isdisjoint(brought):
            raise IllegalMove("The same card would be in the hall twice; bring different ones.")
        return len(brought), brought

    def _stage_claimed(self, card: int) -> int:
        """The open stage, unless the card falls short of it and fits a closed one that it did not win."""
        if card not in self._floor.winning:
            for at in reversed(range(self._closed)):
                if (self.stages[at].name, card) not in self._awards and self._judges[at](
                    self._floor.covered[card]
                ):
                    return at
        return min(self._closed, len(self.stages) - 1)

    def _stage_named(self, name: str) -> int:
        for at, stage in enumerate(self.stages[: self._closed + 1]):
            if stage.name == name:
                return at
        raise IllegalMove(f"No stage called {shown(name)} has opened; claim for one that has.")

    def _close_stage(self) -> tuple[Award, ...]:
        if not self._claimed:
            return ()
        stage = self.stages[self._closed]
        shares = zip(self.claimed, split_cents(stage.cents, len(self._claimed)), strict=True)
        awards = tuple(Award(stage.name, self._owners[card], card, cents) for card, cents in shares)
        self._awards.update({(award.stage, award.card): award for award in awards})
        self._claimed.clear()
        self._advance(self._closed + 1)
        return awards

    def _advance(self, closed: int) -> None:
        self._closed = closed
        if closed == len(self.stages):
            self._phase = "ended"
        self._floor.watch(self._judges[closed] if closed < len(self.stages) else None)


def _checked_stages(stages: Iterable[Stage]) -> tuple[Stage, ...]:
    listed = tuple(stages) if isinstance(stages, Iterable) else (stages,)
    whole_number("The number of stages", len(listed), 1, MAX_PRIZES)
    names: set[str] = set()
    for stage in listed:
        if not isinstance(stage, Stage):
            raise InputError(f"{shown(stage)} is not a stage; write Stage(name, goal, cents).")
        if stage.name in names:
            raise InputError(f"Two stages are called {shown(stage.name)}; give each its own name.")
        names.add(stage.name)
    return listed
