"""A text field that is read as the reader types, and says beside itself what is wrong."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ipywidgets import HTML, Text, VBox

from ..display.html import tag
from ..rules.errors import InputError
from .panel import styled

Value = TypeVar("Value")


class Field(Generic[Value]):
    def __init__(self, label: str, text: str, parse: Callable[[str], Value]) -> None:
        self.text = Text(text, description=label)
        self._parse = parse
        self._problem = styled(HTML(), "announce")
        self.box = styled(VBox([self.text, self._problem]), "field")

    def read(self) -> Value | None:
        """The value; or None, with the reason shown and the reader's text left as it is."""
        try:
            value = self._parse(self.text.value)
        except InputError as error:
            self._problem.value = tag("p.bingo-problem", error)
            self.text.add_class("bingo-invalid")
            return None
        self._problem.value = ""
        self.text.remove_class("bingo-invalid")
        return value
