"""Lets a result show itself as a table, in a terminal and in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape


class Tabular(ABC):
    @abstractmethod
    def _rows(self) -> Sequence[Sequence[str]]:
        """The header, then the body."""

    def __str__(self) -> str:
        rows = self._rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.rjust, row, widths)).rstrip() for row in rows)

    def _repr_html_(self) -> str:
        header, *body = self._rows()
        head = "".join(f'<th scope="col">{escape(text)}</th>' for text in header)
        rows = "".join(f"<tr>{''.join(f'<td>{escape(text)}</td>' for text in row)}</tr>" for row in body)
        return f'<table class="bingo-table"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
