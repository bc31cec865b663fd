"""A card to daub, in search of eleven lines."""

from ipywidgets import VBox

from ..counting.examples import broken_lines
from ..dealing.rounds import sample_round
from ..display.card import CardView
from ..display.html import Html, join, tag
from ..display.phrases import listed
from ..display.tables import headline
from ..rules.game import Cell
from ..rules.presets import SOLO
from .board import Board
from .panel import beside, button, output, panel, row

# With more empty cells than this, dashes for the broken lines would bury the card.
_FEW_EMPTY = 3


def _found(counts: set[int]) -> Html:
    balls = (
        tag("li.bingo-ball.is-lit", count, tag("span.bingo-unseen", " (made)"))
        if count in counts
        else tag("li.bingo-ball", count)
        for count in range(len(SOLO.lines) + 1)
    )
    return join([tag("p.bingo-note", "Counts you have made"), tag("ul.bingo-tray", *balls)])


def try_for_eleven() -> VBox:
    """Daub the card, and see which lines each empty cell breaks."""
    numbers = sample_round(SOLO, lines=1).numbers
    marked, found = set(SOLO.numbered) - {(0, 0), (3, 2)}, set[int]()
    result, progress, blame = output(announce=True), output(), output()

    def refresh() -> None:
        lines, empty = SOLO.complete_lines(marked), broken_lines(SOLO, marked)
        broken = [line for line in SOLO.lines if line not in lines]
        found.add(len(lines))
        view = CardView(SOLO, marked, numbers, broken=broken if len(empty) <= _FEW_EMPTY else ())
        card.markup = view.buttons("Card. Press a cell to mark or unmark it")
        result.value = headline({"Lines": len(lines), "Broken": len(broken), "Empty cells": len(empty)})
        progress.value = _found(found)
        items = (
            tag("li", tag("b", numbers[cell]), f" breaks {listed(line.name for line in through)}.")
            for cell, through in empty.items()
        )
        blame.value = tag("ul.bingo-blame", *items) if empty else tag("p.bingo-note", "Nothing is broken.")

    def daub(cell: Cell) -> None:
        marked.symmetric_difference_update({cell} - SOLO.free)
        refresh()

    def set_all(cells: tuple[Cell, ...]) -> None:
        marked.clear()
        marked.update(cells)
        refresh()

    card = Board(daub, daubs=True)
    refresh()
    buttons = row(
        button("Mark every cell", lambda: set_all(SOLO.numbered)), button("Clear", lambda: set_all(()))
    )
    return panel("Try for eleven", beside(card, result, progress, buttons, blame))
