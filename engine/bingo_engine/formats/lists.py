"""Which row of a table is its heading, and which columns hold the list. What is in doubt is asked, or told."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Generic, TypeVar

from ..results.errors import InputError
from .spelling import fold, quoted
from .table import SIGNS, TRAILING, Row, Table, read_table
from .text import IF_MISREAD, loaded_text, prefaced
from .workbook import is_workbook, sheet_texts

Value = TypeVar("Value")
Places = Sequence[int]

SEPARATORS = {"none": "", "tab": "\t", "comma": ",", "semicolon": ";", "space": " "}
_HEADING_WITHIN = 10
_SAMPLED = 500  # The lines that settle the separator.
# Such as "Year 8". It names a class or a lesson, and its number counts nothing.
LABEL = r"(?:year|class|grade|form|week|unit|lesson|term|chapter) ?[0-9]+[a-z]?\b"
# Two of these in a row make it a heading, though they do not say which column is wanted.
_TITLES = re.compile(
    r"(?:\w+ )?(?:name|title|id|uri|url|number)|artist|album|text|front|back|notes?|tags?|level|category|e-?mail"
    r"|term|word|meaning|definition|translation|english|spanish|french|german|chinese|first|last"
)


class UndecidedError(InputError):
    """The list can be read in more than one way, and a choice of columns or separator would settle it."""


@dataclass(frozen=True)
class Choices:
    """What the teacher has said; the rest is worked out. `heading` is a line, or 0 for none.

    A column is named by its heading, or by its number from 1.
    """

    separator: str | None = None
    heading: int | None = None
    columns: tuple[str, ...] = ()
    sheet: str = ""


@dataclass(frozen=True)
class Noted:
    """A list as it was read, with a sentence for each thing that was left out or is in doubt."""

    notes: tuple[str, ...] = field(default=(), kw_only=True)


Listed = TypeVar("Listed", bound=Noted)


@dataclass(frozen=True)
class Listing:
    """A table with its heading row, or 0, and the columns to read. With a `doubt`, nothing may be read yet."""

    table: Table
    heading: int
    columns: Places
    choices: Choices
    doubt: str = ""

    @cached_property
    def header(self) -> list[str]:
        return next((cells for line, cells in self.table.rows if line == self.heading), [])

    @cached_property
    def body(self) -> list[Row]:
        """A long table may repeat its heading."""
        repeated = header if len(header := self.header) > 1 else None
        return [(line, cells) for line, cells in self.table.rows if line > self.heading and cells != repeated]

    def picked(self) -> list[Row]:
        return [(line, cells_at(cells, self.columns)) for line, cells in self.body]

    def named(self, places: Iterable[int]) -> str:
        """Columns, by number and by what stands at their top."""
        top, places = (
            self.header if self.header[1:] else max((it for _, it in self.body[:5]), key=len, default=[]),
            list(places),
        )
        names = [
            f"{at + 1} ({quoted(cell)})" if cell else str(at + 1)
            for at, cell in zip(places, cells_at(top, places), strict=True)
        ]
        return ", ".join(names[:12]) + f" and {len(names) - 12:,} more" * (len(names) > 12)

    def notes(self, blanks: bool = True) -> list[str]:
        """What is left out. With `blanks`, that includes the rows with nothing in the columns used."""
        rows, notes = self.table.rows, []
        if above := [cell for line, cells in rows if line <= self.heading for cell in cells if cell]:
            # In one column, nothing but its wording sets a heading apart from the entries.
            is_guess = self.choices.heading is None and self.table.width == 1 and self.table.separator == ""
            undo = " To use every line, choose no heading row (row 0)." * is_guess
            notes.append(f"Left out as a heading: {named(above)}.{undo}")
        elif (
            self.choices.heading is None
            and rows[2:]
            and (self.choices.columns or rows[1][0] - rows[0][0] > rows[2][0] - rows[1][0])
        ):
            notes.append(
                f"Line {rows[0][0]} ({named(rows[0][1], 3)}) is used; if it is a heading, choose it as the heading row."
            )
        if self.table.aside:
            notes.append(f"Left out, as no part of the list: {named(list(self.table.aside))}.")
        if unused := sorted(set(range(self.table.width)) - set(self.columns)):
            notes.append(f"Not used: column{'s' * (len(unused) > 1)} {self.named(unused)}.")
        if spilt := [line for line, cells in self.body if len(cells) > len(self.header) > 1]:
            notes.append(f"Line {spilt[0]} has more cells than the heading; check that none was split.")
        if blanks and (
            empty := [
                " ".join(filter(None, cells))
                for _, cells in self.body
                if not any(cells_at(cells, self.columns))
            ]
        ):
            notes.append(f"Left out, with nothing in the columns used: {named(empty)}.")
        return notes


@dataclass(frozen=True)
class Kind(Generic[Value]):
    """What a list is of, and how to `read` it.

    `headed` gives the columns that a row of titles names, and `bare` those of a table whose heading names none.
    `signs` gives the separators that the lines suggest, where no heading tells: two of them are a doubt.
    """

    wanted: str
    read: Callable[[Listing], Value]
    headed: Callable[[list[str]], Places]
    bare: Callable[[Listing], Places]
    signs: Callable[[str], Sequence[str]]
    separators: Sequence[str] = SIGNS
    may_be_one_line: bool = False
    # Whether a lone title, among these entries and at this place, is one of them after all.
    is_entry: Callable[[list[str], int], bool] = lambda entries, at: False


def parse_list(
    kind: Kind[Listed],
    data: bytes | str,
    encoding: str | None = None,
    name: str = "The list",
    choices: Choices | None = None,
) -> Listed:
    """The list in a file. Its notes end with what there is to say of the file itself."""
    choices = choices or Choices()
    text, sheets, notes = list_text(data, encoding, name, choices.sheet)
    if choices.sheet and not sheets:
        notes.append("The choice of a sheet plays no part here, as the file is not a workbook.")
    saying = f"{name}: ", "".join(f" {note}" for note in notes)
    with prefaced(*saying):
        listing = lay_out(kind, text, choices)
    if listing.doubt:
        raise UndecidedError(listing.doubt.join(saying))
    with prefaced(*saying):
        listed = kind.read(listing)
    return replace(listed, notes=(*listed.notes, *notes))


def list_text(
    data: bytes | str, encoding: str | None, name: str, sheet: str = ""
) -> tuple[str, list[str], list[str]]:
    """What a file or one of its sheets says; the names of the sheets; and what is in doubt."""
    if isinstance(data, str) or not is_workbook(data):
        text, guessed = loaded_text(data, encoding, name)
        # Any letters make a list, so no reader would object to the wrong ones.
        doubtful = [it.strip() for it in re.split(r"[\n\t|;,]", text) if guessed and not it.isascii()]
        return text, [], [f"The encoding was guessed, and gives {named(doubtful)}. {IF_MISREAD}"] * guessed
    with prefaced(f"{name}: "):
        if not (sheets := list(texts := sheet_texts(data))):
            raise InputError("The workbook is empty; put the list on one of its sheets.")
        if not (found := [title for title in sheets if fold(sheet) in ("", fold(title))]):
            raise InputError(f"It has no sheet {quoted(sheet)}; choose among {named(sheets, 12)}.")
    notes = [f"The sheet {quoted(found[0])} is read; you can choose {named(found[1:])} instead."]
    return loaded_text(texts[found[0]], None, name)[0], sheets, notes * (len(found) > 1)


def lay_out(kind: Kind[Value], text: str, choices: Choices) -> Listing:
    """The text as a table, with everything settled that the choices or the text itself can settle."""
    text = "\n".join(text.splitlines())
    listing = _parted(kind, text, choices)
    if kind.may_be_one_line and not listing.doubt and not listing.columns[1:]:
        listing = _turned(listing, text)
    width, columns = listing.table.width, list(listing.columns)
    for name in choices.columns if width else ():
        if not (places := _places(name, listing.header, width)):
            return replace(
                listing,
                doubt=f"It has no column {quoted(name)}; choose among {listing.named(range(width))}.",
                columns=(),
            )
        columns += places
    if not (columns := list(dict.fromkeys(columns)) or list(kind.bare(listing))) and width:
        remedy = f"Choose {kind.wanted}, or the separator “none” to keep each line whole."
        doubt = f"It has the columns {listing.named(range(width))}. {remedy}"
        return replace(listing, doubt=doubt)
    return replace(listing, columns=columns)


def _parted(kind: Kind[Value], text: str, choices: Choices) -> Listing:
    """A separator that uncovers a heading is the right one. Failing that, the lines must suggest one."""

    def by(sign: str, part: str = text) -> Listing:
        return _headed(kind, read_table(part, sign), choices)

    if choices.separator is not None:
        return by(choices.separator)
    if (plain := by("")).table.separator is None:
        return plain
    top = "\n".join(text.split("\n")[:_SAMPLED])
    for sign in filter(top.__contains__, kind.separators):
        rows = (listing := by(sign, top)).table.rows
        is_table = 2 * sum(len(cells) > 1 for _, cells in rows) > len(rows) or listing.heading == (
            rows and rows[0][0]
        )
        is_named = listing.columns or any(_places(name, listing.header, 0) for name in choices.columns)
        if is_named and listing.header[1:] and (listing.body or listing.columns[1:]) and is_table:
            return by(sign)
    first, *others = kind.signs(top) or [""]
    if others:
        both = f"{quoted(first)} or at {quoted(others[0].strip())}"
        return replace(by(first), doubt=f"Its lines could be parted at {both}; name the separator.")
    return by(first) if first else plain


def _headed(kind: Kind[Value], table: Table, choices: Choices) -> Listing:
    """The heading is the row that was chosen, or names the columns, or is marked as one, or looks like one."""
    names = [
        name for name in choices.columns if not (name.isdecimal() and len(name) < 4) and fold(name) != "all"
    ]

    def columns(cells: list[str]) -> Places:
        if names:
            return [at for name in names for at in _places(name, cells, 0)]
        return kind.headed(list(map(title, cells)))

    def is_heading(at: int, line: int, cells: list[str]) -> bool:
        if names or table.heading:
            return bool(columns(cells)) and table.heading in (0, line)
        if table.width > 1:
            return bool(cells[1:] and (columns(cells) or _looks_like_titles(cells, table.rows[:at])))
        apart = not at or line > table.rows[at - 1][0] + 1
        return (
            at < 5
            and bool(columns(cells))
            and (apart or not kind.is_entry([it[0] for _, it in table.rows], at))
        )

    found = (row[0] for at, row in enumerate(table.rows[:_HEADING_WITHIN]) if is_heading(at, *row))
    heading = (
        next(found, table.heading or _title_line(table, columns))
        if choices.heading is None
        else choices.heading
    )
    listing = Listing(table, heading, (), choices)
    # A lone title above several columns does not say which of them is meant.
    if choices.columns or (table.width > 1 and not listing.header[1:]):
        return listing
    return replace(listing, columns=columns(listing.header))


def _looks_like_titles(cells: list[str], above: Sequence[Row]) -> bool:
    is_titled = sum(bool(_TITLES.fullmatch(title(cell))) for cell in cells) > 1 or "".join(cells) == "BINGO"
    return is_titled and not any(cells[1:] for _, cells in above)


def _title_line(table: Table, columns: Callable[[list[str]], Places]) -> int:
    """A first line with one cell, if it is the list's only label, or is a title above several columns."""
    if not table.rows[1:] or table.rows[0][1][1:]:
        return 0
    (line, [first]), (second, _) = table.rows[:2]
    if re.fullmatch(rf"{LABEL}\D*", fold(first)) and not re.search(r": ?\w", first):
        return line * (not any(re.match(LABEL, fold(cells[0])) for _, cells in table.rows[1:]))
    return line * (table.width > 1 and (second > line + 1 or bool(columns([first]))))


def _turned(listing: Listing, text: str) -> Listing:
    """A list that is all on one line, as a column. Below a heading, "Smith, Jo" is still one entry."""
    table, body, choices = listing.table, listing.body, listing.choices
    if len(table.rows) == 1 and table.width > 1:
        listing, body = replace(listing, heading=0), list(table.rows)
    if len(body) != 1 or listing.header[1:] or choices.separator == "":
        return listing
    [(line, cells)] = body
    if not cells[1:] and table.separator == "" and choices.separator is None:
        # Commas of several scripts may be mixed in one line. Those inside quotation marks stay.
        typed = re.sub(r'("[^"]*")|[，、،]', lambda found: found[1] or ",", text.split("\n")[line - 1])
        with suppress(StopIteration):
            sign = next(filter(unquoted_text(typed).__contains__, SIGNS))
            [(_, cells)] = read_table(typed, sign).rows or body
            table = replace(table, separator=sign)
    if len(cells) < 2 + bool(listing.heading):
        return listing
    rows = (
        *(row for row in table.rows if row[0] < line),
        *enumerate(([it] for it in cells if it), start=line),
    )
    return replace(listing, table=replace(table, rows=rows), columns=())


def table_signs(text: str, signs: str = SIGNS) -> list[str]:
    """The sign, if any, that parts these lines as a table's. In "yes, please" and "1,000" a comma does not."""
    lines = [line.strip() for line in re.sub(r"\([^()\t\n]*\)", "bracketed", unquoted_text(text)).split("\n")]
    lines = [line for line in (line.rstrip(TRAILING) for line in lines if line[:2] != "# ") if line]
    if not lines[1:]:
        return []
    if any("\t" in line for line in lines):
        return ["\t"]
    marks = {
        ",": r"(?<!\d),\S|,[^\s\d]|, .*, ",
        ";": r";\S|; .*; ",
        "|": r"^[^|]+\|[^|]+$| \| |\w\|\w.*\|\w",
    }
    return [
        sign
        for sign in signs
        if sign in marks and 2 * sum(bool(re.search(marks[sign], line[:500])) for line in lines) > len(lines)
    ][:1]


unquoted_text = partial(re.compile(r'"[^"\n]*"').sub, "quoted")


def parse_separator(typed: str, _name: str = "") -> str | None:
    """A separator by its name or as itself. Spaces count, so that " - " parts no hyphenated word."""
    if "\n" in typed or "\r" in typed:
        raise InputError("A separator cannot hold a line break; use “none” for one entry on each line.")
    return {**SEPARATORS, r"\t": "\t"}.get(fold(typed), typed) if typed else None


def title(cell: str) -> str:
    """A heading's cell, as it is compared: "First_Name (required):" is "first name"."""
    return re.sub(r" ?[(\[][^()\[\]]*[)\]]$", "", fold(cell[:80]).replace("_", " ").strip("#*:' "))


def places_of(titles: list[str], *columns: Sequence[str]) -> list[int]:
    """Where the columns stand, if all of them do. Each is given as the titles that it may have, best first."""
    found = [next(filter(titles.__contains__, names), None) for names in columns]
    return [titles.index(name) for name in found if name] if all(found) else []


def _places(name: str, header: list[str], width: int) -> Places:
    if name.isdecimal() and len(name) < 4 and 1 <= int(name) <= width:
        return [int(name) - 1]
    for spelt in fold, title:
        if places := places_of(list(map(spelt, header)), [spelt(name)]):
            return places
    return range(width) if fold(name) == "all" else []


def cells_at(cells: list[str], places: Places) -> list[str]:
    return [cells[place] if place < len(cells) else "" for place in places]


def named(entries: list[str], most: int = 5) -> str:
    """The first few, for a message."""
    more = f" and {len(entries) - most:,} more" if len(entries) > most else ""
    return f"{', '.join(map(quoted, entries[:most]))}{more}"
