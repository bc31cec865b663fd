"""Finds named columns in a table as a spreadsheet saves it: any separator, titles, totals and gaps."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from ..results.errors import InputError
from .lists import cells_at, places_of, title
from .spelling import fold
from .table import Row, csv_rows

_SEPARATORS = ",;\t|，；"
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?\b|sum\b|[合总總小][计計]")
# No text that reaches here holds a control character, so this can only be the row that we add.
_END = "\x03"


class NoHeaderError(InputError):
    """The table may yet be of another kind."""


def read_sheet(text: str, headings: Mapping[str, Sequence[str]]) -> tuple[str, list[Row]]:
    """The separator, and the wanted cells of each row below the header, leaving out gaps, comments and totals.

    `headings` gives the titles that each wanted column may have, best first.
    """

    def columns(cells: list[str]) -> list[int]:
        return places_of(list(map(title, cells)), *headings.values())

    for separator in filter(text.__contains__, _SEPARATORS):
        records = _records(text, separator)
        if header := next((row for row in records if columns(row[1])), None):
            return separator, list(_body(chain([header], records), columns(header[1]), separator))
    raise NoHeaderError(
        f"No row names the columns {' and '.join(headings)}; "
        f"begin the table with the header {','.join(headings)!r}."
    )


def _records(text: str, separator: str) -> Iterator[Row]:
    """Each row that is neither empty nor a comment."""
    for line, record in csv_rows(f"{text}\n{_END}", separator, strict=False):
        if record == [_END]:
            return
        if _END in record[-1]:
            raise InputError(
                f"Line {line} opens a quotation that is never closed; close it, or remove the mark."
            )
        cells = [_unwrapped(cell) for cell in record]
        if any(cells) and not cells[0].startswith(("# ", "//")):
            yield line, cells


def _unwrapped(cell: str) -> str:
    """A spreadsheet keeps 7+ as text by writing ="7+" or '7+."""
    cell = cell.strip()
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell.strip("'")


def _body(records: Iterator[Row], places: list[int], separator: str) -> Iterator[Row]:
    """The records begin with the header."""
    line, header = next(records)
    titles = list(map(title, header))
    for name in cells_at(titles, places):
        if titles.count(name) > 1:
            raise InputError(f"Line {line} has more than one column called {name!r}; keep one.")
    named = max(place for place, cell in enumerate(header) if cell) + 1
    for line, cells in records:
        wanted = cells_at(cells, places)
        if cells == header or not any(wanted) or _is_total(cells, wanted[0]):
            continue
        spilt = any(cells[len(header) :]) or any(cell.isdigit() for cell in cells[named : named + 1])
        if separator == "," and spilt and any(cell[:1].isdigit() for cell in wanted):
            raise InputError(
                f"Line {line} has more cells than the header names, perhaps from a comma inside a number; "
                'write 1.5 or "1,5", or give every column a heading.'
            )
        yield line, wanted


def _is_total(cells: list[str], key: str) -> bool:
    """The first wanted column names a row, so a remark elsewhere cannot turn a named row into a total."""
    return any(_TOTAL.match(fold(cell[:80])) for cell in ([key] if key else cells))
