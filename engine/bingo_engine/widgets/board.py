"""A grid of buttons, such as a card, that the reader clicks or walks with the arrow keys."""

from collections.abc import Callable
from typing import Any

import anywidget
from traitlets import Bool, Unicode

from ..rules.game import Cell
from .panel import script


class Board(anywidget.AnyWidget):
    """Shows `markup`, and reports each button pressed by its `data-cell`.

    With `daubs`, a cell shows its mark at once, without waiting for Python's answer.
    """

    _esm = script("board.js")
    markup = Unicode().tag(sync=True)
    daubs = Bool(False).tag(sync=True)

    def __init__(self, pick: Callable[[Cell], None], daubs: bool = False) -> None:
        super().__init__(daubs=daubs)
        self.add_class("bingo-board")

        def receive(_widget: object, message: dict[str, Any], _buffers: object) -> None:
            row, column = message["cell"]
            pick((row, column))

        self.on_msg(receive)
