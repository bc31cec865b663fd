"""A game under way, with the worth of each missing number; and how many cards of a hall have won."""

from collections.abc import Collection
from fractions import Fraction
from random import Random

from ipywidgets import VBox

from ...counting.away import within
from ...counting.position import Position
from ...display.card import CardView
from ...display.chart import Chart, Series
from ...display.phrases import number, pct, stake
from ...display.tables import Folded, distribution_table, headline
from ...money.price import price
from ...money.worth import next_ball_worth
from ...results.errors import InputError
from ...results.html import Html, tag
from ...results.notation import amount, fixed, plural
from ...rules.game import Cell, Game
from ...rules.paytable import Paytable
from ..kit.live import panel
from ..kit.parts import CHART, NUMBERS, RESULT, Board, Button, Output, beside, note, problem, row
from ..kit.settings import Kept, Settings, Slider, cell_name, cells_named, choice, stepped
from ..kit.subject import Subject
from ..kit.view import Results
from .any_card import remembered_wait
from .common import SEED

# The marks to begin with, in order: on a 5×5 card the first four leave the top row one short.
_OPENING = (0, 0), (0, 1), (0, 3), (0, 4), (1, 1), (2, 4), (3, 0), (3, 1), (4, 2), (4, 3), (1, 2), (2, 0)
_ANY_LINE = Paytable({"1+": 1})
_PARTIES = (*range(1, 41), 45, 50, 60, 75, 100, 150, 200, 300, 500, 1000, 10_000, 100_000)


def _opening(game: Game) -> Position:
    """Three quarters of the way through, with an ordinary number of marks."""
    called = 3 * game.draws // 4
    cells = [cell for cell in dict.fromkeys((*_OPENING, *game.numbered)) if cell in game.numbered]
    return Position(game, cells[: round(called * len(cells) / game.balls)], called)


def _points(change: Fraction) -> str:
    """In hundredths, and short enough for a cell."""
    size = abs(100 * change)
    digits = fixed(size, 1 if size < 0.95 else 0) if size < 999 else f"{fixed(size / 1000, 0)}k"
    digits = "huge" if size >= 999_000 else "tiny" if size < 0.05 else digits
    return ("+" if change > 0 else "−") + digits if change else "0"


def _key(position: Position, measure: str) -> Html:
    rings = " A ringed number completes a line." * bool(position.winning)
    return note(
        f"Each empty cell shows the percentage points that it adds to the {measure} if it is next.", rings
    )


def _standing(now: Position, worth: dict[Cell | None, Fraction], measure: str) -> Html:
    to_come = (
        f"{plural(len(now.marked), 'mark')}, and {plural(now.game.draws - now.called, 'ball')} to come. "
    )
    near = f"The nearest line lacks {plural(now.away, 'number')}." if now.away else "The card has a line."
    missed = f" A miss would change the {measure} by {_points(worth[None])} points." if None in worth else ""
    return note(to_come, near, missed)


def game_under_way(*, game: Game | None = None, pays: Paytable | None = None) -> VBox:
    """Mark a card, say how many balls are gone, and see the chances and what each missing number is worth."""
    subject = Subject(game, pays)
    shape = subject.card
    calls = Slider(
        "called", "Calls made", lambda s: _opening(subject.start(s)).called, 0, lambda s: s[subject.draws]
    )
    marks = Kept[list[str]](
        "marked", "", lambda s: sorted(map(cell_name, _opening(subject.start(s)).marked)), [str]
    )
    measures = {"return": "return", "line": "chance of a line"}
    measure = choice("worth", "Change in", measures, buttons=True)

    def marked(s: Settings) -> frozenset[Cell]:
        return cells_named(s[marks], shape) - shape.free

    def moved(s: Settings, cells: Collection[Cell], called: int) -> Settings:
        return s | {marks: sorted(map(cell_name, cells)), calls: called}

    def press(s: Settings, cell: Cell) -> Settings:
        cells = (marked(s) ^ {cell}) - shape.free
        if len(cells) <= s[calls] or len(cells) > s[subject.draws]:
            return moved(s, cells, s[calls])
        return moved(s, cells, len(cells)).saying(
            f"Each mark takes a ball, so “{calls.label}” is now {len(cells)}."
        )

    def call(s: Settings) -> Settings:
        now = Position(subject.game(s), marked(s), s[calls])
        drum: list[Cell | None] = [*now.missing, *[None] * now.misses_left]
        cell = Random(s[SEED]).choice(drum)
        later = now.after(cell)
        news = (
            f"A mark, in row {cell[0] + 1} and column {cell[1] + 1}."
            if cell
            else "That ball is not on the card."
        )
        return (moved(s, later.marked, later.called) | {SEED: s[SEED] + 1}).saying(news)

    card, key = Board(press=press), Output()

    def drawn(picture: CardView) -> Html:
        return tag("div.bingo-worth", picture.buttons("Card. Press a cell to mark or unmark it"))

    def view(s: Settings) -> Results:
        try:
            now = Position(subject.game(s), marked(s), s[calls])
        except InputError as error:
            # The card stays, since a change of marks may be the way out.
            yield card, drawn(CardView(shape, marked(s)))
            yield RESULT, problem(str(error))
            return
        worth = next_ball_worth(now, subject.pays(s) if s[measure] == "return" else _ANY_LINE)
        labels = {cell: _points(change) for cell, change in worth.items() if cell}
        yield card, drawn(CardView(shape, now.marked, labels, ringed=now.winning))
        figures = {
            "At least one line": pct(now.lines.at_least(1)),
            "Return": stake(price(now.rest, subject.pays(s)).rtp),
        }
        yield RESULT, [headline(figures), _standing(now, worth, measures[s[measure]])]
        if worth:
            yield key, _key(now, measures[s[measure]])
        yield NUMBERS, Folded(distribution_table("The lines at the end of this game", "Lines", now.lines))

    onward = Button("Call a ball", call, primary=True, enabled=lambda s: s[calls] < s[subject.draws])
    table = beside(card, RESULT, row(onward, Button("Empty card", lambda s: moved(s, (), 0))), key)
    layout = table, row(measure), calls, subject.draws, NUMBERS, marks, SEED
    return panel("a-game-under-way", "A game under way", subject, view, *layout)


def winners_so_far(*, game: Game | None = None) -> VBox:
    """Set the number of cards, and see how many have won by each call, and how many are one away."""
    subject = Subject(game, slider=("call", "By call"))
    shape = subject.card
    cards = stepped("cards", "Cards", 36, _PARTIES)
    goals = {"line": "a line", "all": "every line" if shape.patterns else "the full card"}
    goal = choice("goal", "To win", goals, buttons=True)

    def view(s: Settings) -> Results:
        lines, call = 1 if s[goal] == "line" else shape.line_count, s[subject.draws]
        won, near = (remembered_wait(shape, within(shape, a, lines)).won_by_call(s[cards]) for a in (0, 1))
        short = [close - done for close, done in zip(near, won, strict=True)]
        shares = {"Have won": won[call], "One away": short[call], "Further away": s[cards] - near[call]}
        figures = {name: number(share, 2) for name, share in shares.items()}
        yield (
            RESULT,
            [headline(figures), note(f"The expected numbers of cards after {plural(call, 'call')}.")],
        )
        curves = [
            Series("Have won", dict(enumerate(won)), "curve", "lines"),
            Series("One away", dict(enumerate(short)), "dashes", "rival"),
            Series("Chosen call", {call: won[call]}, "dots", "ink"),
        ]
        summary = f"Of {plural(s[cards], 'card')}, on average {amount(won[call])} have won by call {call}."
        yield CHART, Chart(summary, "Call", "Expected number of cards", curves, "plain")

    layout = row(goal), cards, subject.draws, RESULT, CHART
    return panel("how-many-have-won", "How many have won?", subject, view, *layout)
