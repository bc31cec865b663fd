"""Two cards that hear the same calls: the reader's against the book's reply, and any two."""

from collections import Counter
from functools import lru_cache, partial
from random import Random

from ipywidgets import VBox

from ...display.card import CardView, ball_tray
from ...display.phrases import game_text, pct, percentage
from ...display.tables import headline
from ...formats.seen import parse_seen_card
from ...play.card import Card, held, laid_out
from ...play.duels import Duel, duel, reply_to, winning_call
from ...play.rounds import Round, deal_card
from ...results.html import Html, tag
from ...results.notation import plural
from ...results.table import DataTable
from ...rules.game import Cell, Game
from ...rules.layouts import layout_of
from ...rules.presets import POCKET
from ..kit.live import panel
from ..kit.parts import NUMBERS, RESULT, Board, Button, Output, beside, column, note, row, verdict
from ..kit.settings import Field, Kept, Settings, kept
from ..kit.subject import Subject
from ..kit.view import Results
from .common import SEED

_MOST_GAMES = 10_000
_duel = lru_cache(maxsize=8)(duel)


def _dealt(game: Game, seed: object) -> Card:
    return deal_card(game, Random(str(seed)))


def _name(text: str) -> Html:
    return tag("p.bingo-duellist", text)


def _figures(result: Duel, first: str, second: str) -> Html:
    return headline({first: pct(result.first), second: pct(result.second), "Tie": pct(result.tie)}, "marks")


def _next_number(game: Game, card: Card, cell: Cell) -> Card:
    """The cell takes the next number of its range. If the card has that one already, the two change places."""
    if cell not in card.numbers:
        return card
    balls = next(balls for balls, cells in layout_of(game).groups() if cell in cells)
    old = card.numbers[cell]
    new = balls[(old - balls.start + 1) % len(balls)]
    return laid_out(game, game.numbered, ({old: new, new: old}.get(ball, ball) for ball in held(card)))


def _order(game: Game, played: int) -> tuple[int, ...]:
    return tuple(Random(played).sample(range(1, game.balls + 1), game.balls))


@lru_cache(maxsize=128)
def _score(game: Game, cards: tuple[Card, Card], games: int) -> Counter[int]:
    """How many of so many games the first card won (−1), tied (0) and lost (1). Each hundred is played once."""
    start = max(games - 1, 0) // 100 * 100
    orders = (_order(game, played) for played in range(start + 1, games + 1))
    calls = ([winning_call(game, card, order) for card in cards] for order in orders)
    score = Counter((mine > theirs) - (mine < theirs) for mine, theirs in calls)
    return score + _score(game, cards, start) if start else score


def beat_the_book(*, game: Game | None = None) -> VBox:
    """Build a small card, see the card that the book answers with, and play the two against each other."""
    given, small = Subject(game), game or POCKET
    numbers = Kept[list[int]]("card", "", lambda s: held(_dealt(small, s[SEED])), [int])
    games = kept("games", 0, int)

    def yours(s: Settings) -> Card:
        return parse_seen_card(" ".join(map(str, s[numbers])), small)

    def holding(s: Settings, card: Card) -> Settings:
        return s | {numbers: held(card), games: None}

    def play(label: str, more: int) -> Button:
        def onward(s: Settings) -> Settings:
            return s | {games: s[games] + more}

        return Button(label, onward, primary=more == 1, enabled=lambda s: s[games] + more <= _MOST_GAMES)

    mine, theirs = Board(press=lambda s, at: holding(s, _next_number(small, yours(s), at))), Output()
    last = Output(announce=True)

    def view(s: Settings) -> Results:
        cards, played = (yours(s), reply_to(small, yours(s))), min(s[games], _MOST_GAMES)
        result, order = _duel(small, *cards), _order(small, played)
        calls = [winning_call(small, card, order) for card in cards]
        called = order[: min(calls)] if played else ()
        left, right = (CardView(small, Round(small, card, called).marked(), card.numbers) for card in cards)
        yield mine, left.buttons("Your card. Press a cell to change its number")
        yield theirs, right.picture()
        yield RESULT, _figures(result, "You win", "The book wins")
        if not played:
            yield last, note("Press a cell of your card to change its number. The book then chooses again.")
            return
        end = "A tie" if calls[0] == calls[1] else "You win" if calls[0] < calls[1] else "The book wins"
        told = verdict(f"Game {played:,}. {end} on call {len(called)}.")
        yield last, [told, ball_tray(called, held(cards[0]), len(called))]
        score = _score(small, cards, played)
        ends = zip(
            ("You", "Tie", "The book"), (-1, 0, 1), (result.first, result.tie, result.second), strict=True
        )
        rows = ([name, score[at], percentage(score[at] / played, 3), pct(exact)] for name, at, exact in ends)
        yield (
            NUMBERS,
            DataTable(f"After {plural(played, 'game')}", ["Winner", "Games", "Share", "Exact"], rows),
        )

    choices = row(
        Button("Deal me another", lambda s: s | {SEED: s[SEED] + 1, numbers: None, games: None}),
        Button("Take the book’s card", lambda s: holding(s, reply_to(small, yours(s)))),
    )
    cards = column(_name("Your card"), mine), column(_name("The book’s reply"), theirs)
    pair = row(*cards, choices, style="duel")
    table = beside(pair, RESULT, row(play("Play a game", 1), play("Play 100", 100)), last)
    about = game_text(small, draws=False)
    return panel(
        "beat-the-book", "Beat the book", about, view, table, NUMBERS, SEED, numbers, games, given=given
    )


def _typed(card: Card) -> str:
    return "\n".join(" ".join("★" if ball is None else str(ball) for ball in line) for line in card)


def any_duel(*, game: Game | None = None) -> VBox:
    """Deal two cards, or type them in, and see the exact chance that each has a line first."""
    given = Subject(game)
    shape, read = given.card, partial(parse_seen_card, game=given.card)

    def field(key: str) -> Field[Card]:
        def dealt(s: Settings) -> str:
            return _typed(_dealt(shape, f"{key} {s[SEED]}"))

        return Field(key, f"{key.capitalize()} card", dealt, read, lines=max(shape.rows, 2))

    fields, pictures = (field("first"), field("second")), (Output(), Output())

    def view(s: Settings) -> Results:
        cards = [s[each] for each in fields]
        shared = set(held(cards[0])) & set(held(cards[1]))
        for place, card in zip(pictures, cards, strict=True):
            ringed = [cell for cell, ball in card.numbers.items() if ball in shared]
            yield place, CardView(shape, labels=card.numbers, ringed=ringed).picture()
        result = _duel(shape, *cards)
        lead = result.first - result.second
        ahead = (
            f"The {'first' if lead > 0 else 'second'} card has the better chance." if lead else "It is even."
        )
        rings = f" The cards share {plural(len(shared), 'number')}{', shown with a ring' * bool(shared)}."
        yield RESULT, [_figures(result, "First card wins", "Second card wins"), note(tag("b", ahead), rings)]

    buttons = row(
        Button("Deal two cards", lambda s: s.without("first", "second") | {SEED: s[SEED] + 1}, primary=True),
        Button("Copy the first card", lambda s: s | {fields[1]: _typed(s[fields[0]])}),
    )
    pair = row(*map(column, pictures), style="duel"), row(*fields, style="duel")
    about = game_text(shape, draws=False)
    return panel("any-duel", "Any two cards", about, view, *pair, buttons, RESULT, SEED, given=given)
