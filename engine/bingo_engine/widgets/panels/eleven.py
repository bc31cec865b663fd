"""A card to daub in search of eleven lines, and the proof, on that card, that the search must fail."""

from collections.abc import Iterable, Mapping
from random import Random

from ipywidgets import VBox

from ...counting.examples import broken_lines
from ...counting.lines import line_distribution
from ...display.card import CardView
from ...display.one_short import STEPS, one_short_proof
from ...display.phrases import chance, listed
from ...display.tables import headline
from ...play.rounds import deal_card
from ...results.html import Html, tag
from ...results.notation import plural
from ...rules.game import Cell, Game
from ..kit.live import panel
from ..kit.parts import RESULT, Board, Button, Group, Output, beside, note, row, when
from ..kit.settings import Kept, Settings, cell_name, cells_named, choice, kept, resetting
from ..kit.subject import Subject
from ..kit.view import Results

# With more empty cells than this, dashes for the broken lines would bury the card.
_FEW_EMPTY = 3
_STEP = kept("step", 0, int)  # Of the proof, from 1; or 0 while it is not on show.


def _numbers(game: Game) -> Mapping[Cell, int]:
    """They only name the cells."""
    return deal_card(game, Random(11)).numbers


def _collection(game: Game, found: set[int]) -> list[Html]:
    balls = (
        tag("li.bingo-ball.is-lit", count, tag("span.bingo-unseen", " (made)"))
        if count in found
        else tag("li.bingo-ball", count)
        for count in range(len(game.lines) + 1)
    )
    return [note("Counts you have made"), tag("ul.bingo-tray", *balls)]


def _step(s: Settings) -> int:
    return min(s[_STEP], STEPS)


def _stepper() -> Group:
    def onward(s: Settings) -> Settings:
        return s | {_STEP: (_step(s) + 1) % (STEPS + 1) or None}

    back = Button("Back", lambda s: s | {_STEP: _step(s) - 1 or None}, enabled=lambda s: _step(s) > 0)
    labels = "Step through the proof", *["Next step"] * (STEPS - 1), "Finish"
    # The first is quiet, because the reader should search before giving up.
    buttons = [Button(label, onward, primary=step > 0) for step, label in enumerate(labels)]
    return Group("row", lambda s: (back, buttons[_step(s)], _STEP))


def try_for_eleven(*, game: Game | None = None) -> VBox:
    """Daub a card, see which lines each empty cell breaks, and step through the proof on it."""
    subject, sides = Subject(game), {side: f"{side}×{side}" for side in range(2, 8)}
    size = choice("size", "Card", sides, default=5, then=resetting("marked", "found"))
    provable = subject.card.patterns is None  # The proof is about rows and columns.

    def shape_of(s: Settings) -> Game:
        return game or Game(s[size], balls=15 * s[size], draws=0)

    def nearly_full(s: Settings) -> list[str]:
        return [cell_name(cell) for cell in shape_of(s).numbered if cell not in ((0, 0), (3, 2))]

    marks = Kept[list[str]]("marked", "", nearly_full, [str])
    earlier = kept("found", list[int](), [int])

    def marked(s: Settings) -> frozenset[Cell]:
        return cells_named(s[marks], shape_of(s)) - shape_of(s).free

    def found(s: Settings) -> set[int]:
        return {*s[earlier], len(shape_of(s).complete_lines(marked(s)))}

    def mark(s: Settings, cells: Iterable[Cell]) -> Settings:
        return s | {marks: sorted(map(cell_name, cells)), earlier: sorted(found(s))}

    card = Board(press=lambda s, at: mark(s, marked(s) ^ {at}), daubs=True)
    argument, collection, blame = Output(announce=True), Output(), Output()

    def view(s: Settings) -> Results:
        shape, cells, step = shape_of(s), marked(s), _step(s) * provable
        numbers, empty = _numbers(shape), broken_lines(shape, cells)
        lines = shape.complete_lines(cells)
        broken = [line for line in shape.lines if line not in lines]
        picture = CardView(shape, cells, numbers, broken=broken if len(empty) <= _FEW_EMPTY else ())
        if step:
            words, picture = one_short_proof(shape, cells, numbers)[step - 1]
            yield argument, tag("p.bingo-proof-step", tag("b", f"Step {step} of {STEPS}."), " ", words)
        buttons = picture.buttons("Card. Press a cell to mark or unmark it")
        yield card, tag("div.is-proving" if step else "div", buttons)
        yield RESULT, headline({"Lines": len(lines), "Broken": len(broken), "Empty cells": len(empty)})
        yield collection, _collection(shape, found(s))
        items = (
            tag(
                "li",
                tag("b", numbers[cell]),
                f" breaks {listed([it.name for it in through] or ['nothing'])}.",
            )
            for cell, through in empty.items()
        )
        damage = [tag("ul.bingo-blame", *items) if empty else note("Nothing is broken.")]
        if (played := subject.start(s)).size == shape.size:
            asked = f"With {plural(played.draws, 'ball')} drawn, exactly {plural(len(lines), 'line')}: "
            damage.append(note(asked, chance(line_distribution(played)[len(lines)]), "."))
        yield blame, damage

    everything = Button("Mark all", lambda s: mark(s, shape_of(s).numbered))
    tools = row(when(lambda _: not game, size), everything, Button("Clear", lambda s: mark(s, ())))
    table = beside(card, RESULT, when(lambda _: provable, _stepper(), argument), collection, tools, blame)
    return panel("try-for-eleven", "Try for eleven", subject, view, table, marks, earlier)
