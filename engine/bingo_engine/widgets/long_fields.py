"""A field of several lines, for lists and grids that are pasted in."""

from collections.abc import Callable

from ipywidgets import Textarea

from .fields import Field, Value
from .panel import styled


class LongField(Field[Value]):
    def __init__(self, label: str, text: str, parse: Callable[[str], Value]) -> None:
        super().__init__(label, "", parse)
        self.text.close()
        self.text = Textarea(text, description=label, rows=5)
        self.box.children = self.text, *self.box.children[1:]
        styled(self.box, "long-field")
