"""The cards of one class: all that is needed to print them, to call them, and to deal them again."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from math import isqrt

from ..formats.spelling import quoted
from ..play import Card, CardSet, deal_cards
from ..play.stored import game_keys
from ..results.errors import InputError, whole_number
from ..results.notation import plural
from ..rules.game import Game
from ..rules.goals import checked_lines
from ..rules.layouts import layout_of

MAX_PRINTED_CARDS = 10_000
MAX_PRINTED_CELLS = 250_000
MAX_TITLE = 100
MAX_SEED = 200
MAX_FREE_TEXT = 100


@dataclass(frozen=True)
class ClassSet:
    """Ball n stands for `words[n - 1]`, and is called by one of `questions[n - 1]`. `lines` make a win.

    Like the title, `free_text` is only printed: it changes neither the cards nor their code.
    """

    game: Game
    count: int
    seed: str
    title: str = ""
    words: tuple[str, ...] = ()
    questions: tuple[tuple[str, ...], ...] = ()
    lines: int = 1
    even: bool = False
    max_shared: int | None = None
    free_text: str = ""

    def __post_init__(self) -> None:
        most = min(MAX_PRINTED_CARDS, MAX_PRINTED_CELLS // len(self.game.cells))
        whole_number("The number of cards", self.count, 1, most, "no more can be printed at once")
        checked_lines(self.game, self.lines)
        checked_text(self.title, "The title", MAX_TITLE)
        checked_text(self.seed, "The seed", MAX_SEED)
        check_free_text(self.game, self.free_text)
        if len(self.words) not in (0, self.game.balls) or len(self.questions) not in (0, len(self.words)):
            raise InputError("The list does not match the balls; give one entry for each.")

    @property
    def shaped(self) -> bool:
        """Whether the cards were searched for as a set, and so are not independent."""
        return self.even or self.max_shared is not None

    @cached_property
    def dealt(self) -> CardSet:
        return deal_cards(self.game, self.count, self.seed, even=self.even, max_shared=self.max_shared)

    def card(self, number: int) -> Card:
        whole_number("The card number", number, 1, self.count, f"the set has {plural(self.count, 'card')}")
        return self.dealt.cards[number - 1]

    def label(self, ball: int) -> str:
        return self.words[ball - 1] if self.words else str(ball)

    @cached_property
    def longest(self) -> int:
        """The length of the longest word."""
        return max(map(len, self.words), default=0)

    @property
    def lettered(self) -> bool:
        return not self.words and layout_of(self.game).lettered

    @property
    def in_strips(self) -> bool:
        return layout_of(self.game).in_strips

    @cached_property
    def code(self) -> str:
        """Six signs that change with whatever changes the cards, so that paper and screen can be matched."""
        game = game_keys(self.game)
        shaping = [self.count, self.even, self.max_shared] if self.shaped else None
        basis = [game["size"], game["balls"], game["free"], game["layout"], self.seed, self.words, shaping]
        return sha256(json.dumps(basis).encode()).hexdigest()[:6].upper()

    @property
    def kind(self) -> str:
        """Such as "5×5, 75 numbers"."""
        noun = "answer" if self.questions else "word" if self.words else "number"
        return f"{self.game.rows}×{self.game.columns}, {plural(self.game.balls, noun)}"

    @property
    def name(self) -> str:
        return f"{self.title or 'Bingo'} · set {self.code} · {plural(self.count, 'card')}, {self.kind}"


def checked_text(text: str, name: str, most: int) -> str:
    if len(text) > most:
        raise InputError(f"{name} has {len(text):,} characters; keep it to {most}, to fit on a card.")
    return text


def check_free_text(game: Game, text: str) -> None:
    if checked_text(text, "The free cell’s text", MAX_FREE_TEXT) and not game.free:
        raise InputError(
            f"This card has no free cell to hold {quoted(text)}; leave that out, or choose a card that has one."
        )


def goal_name(game: Game, lines: int) -> str:
    if game.patterns is not None and not layout_of(game).in_strips:
        return plural(lines, "pattern")
    return "a full card" if lines == game.line_count else plural(lines, "line")


def check_enough(entries: int, cells: int, noun: str) -> None:
    if entries < cells:
        smaller = f", or choose a {isqrt(entries)}×{isqrt(entries)} card" if entries >= 9 else ""
        raise InputError(
            f"The list has {plural(entries, f'different {noun}')}, but a card holds {cells}; "
            f"add {cells - entries} more{smaller}."
        )
