"""The one reader of lists: delimited text, JSON or Markdown becomes a `Table`, whatever it is a list of."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from html import unescape
from io import StringIO
from itertools import zip_longest
from typing import Any

from ..results.errors import InputError
from ..results.table import unguarded
from .spelling import quoted

# The line that a row starts on, and its cells.
Row = tuple[int, list[str]]

MAX_KEYS, MAX_CELLS = 200, 600_000
# Markdown is far slower to read than the rest.
MAX_LINES, MAX_LINE = 20_000, 150_000
# Commas come late, as a phrase may hold one where the list is parted by something else.
SIGNS = "\t|;；,，、،"
# A spreadsheet ends a line with a sign for each empty cell. The bar in |x| stays.
TRAILING = " \xa0" + SIGNS.replace("|", "")
# A dash or a number is a bullet only with a space after it, so −3 and 1.5 stay whole.
BULLET = re.compile(r"\s*(?:[•◦▪·\uf0b7]\s*|[-*]\s+|(?P<number>\d+)[.)]\s+)(?=\S)")
_ANKI = "#(?:separator|html|tags|columns|notetype|deck|(?:tags|guid|notetype|deck) column):"
_DIRECTIVE = re.compile(f'"?(?:```|sep=|{_ANKI})')
_OTHER_FORMATS = {"#EXTM3U": "an M3U playlist", "<?XML": "XML", "<!DOCTYPE": "a web page"}
_JSON = re.compile(r'\s*(?:\[\s*["{[]|\{\s*"|\[[^][]*,[^][]*\]\s*$)')
_MARKDOWN_LIST = re.compile(
    r"^#{1,6} |^ *(?:[-*+]|\d+\.) +(?:\[|\*\*|`)|^ +[-*+] |^\+ [^\W\d]{2}", re.MULTILINE
)
_MARKDOWN_TABLE = re.compile(r"^(?=.*\|)(?=.*-)[-|: ]+$", re.MULTILINE)


@dataclass(frozen=True)
class Table:
    """The rows that are not empty. `heading` is the line of one that the format itself marks as a heading.

    `aside` is text that belongs to no row, such as a comment. JSON and Markdown tables have no `separator`.
    """

    rows: tuple[Row, ...]
    separator: str | None = None
    heading: int = 0
    aside: tuple[str, ...] = ()

    @cached_property
    def width(self) -> int:
        return max((len(cells) for _, cells in self.rows), default=0)


def _tidied(cell: str, separator: str | None) -> str:
    """In a plain list, the apostrophes of '05 and '-ing' are meant, and guard nothing."""
    cell = unicodedata.normalize("NFC", " ".join(cell.split()))
    is_meant = not separator and re.fullmatch("'[0-9]{2}|'.+'", cell)
    return re.sub(r'^="(.*)"$', r"\1", cell if is_meant else unguarded(cell))


def read_table(text: str, separator: str) -> Table:
    """With the separator "", each line is one cell."""
    for start, kind in _OTHER_FORMATS.items():
        if text.lstrip()[: len(start)].upper() == start:
            raise InputError(
                f"It is {kind}, which cannot be read; export it as CSV, or type an entry on each line."
            )
    lines = ["" if _DIRECTIVE.match(line) else line for line in text.split("\n")]
    body, aside, heading = "\n".join(lines), list[str](), 0
    if table := _json_table(re.sub(r"(?m)^ *//.*", "", body)):
        return table
    if _MARKDOWN_TABLE.search(body) or (_MARKDOWN_LIST.search(body) and _mostly_items(lines)):
        lines, rows, aside = _markdown(body)
        if rows:
            return _table(rows, None, rows[0][0], [*filter(None, lines), *aside])
    else:
        signed = all(re.match(r"\s*-\s+\d", line) for line in lines if line.strip())
        typed, (lines, heading) = lines, _unbulleted(lines)
        aside += ["the dash before each number"] * (signed and lines != typed)
    rows = []
    for at, cells in _records(lines, separator):
        # "# of sides | 4" is a row. A comment has nothing beside it.
        is_marked = re.match('"?(?:# |// )' if separator else "# (?!of )", lines[at - 1])
        if is_marked and not "".join(cells[1:]).strip():
            aside.append(cells[0])
        elif not separator and re.fullmatch(f"[{TRAILING}]", sign := lines[at - 1].strip()):
            aside.append(sign)  # A spreadsheet's empty row, or an entry in a list of punctuation.
        else:
            rows.append((at, cells))
    if re.search("^#html:true", text, re.MULTILINE):
        rows = [(at, list(map(_without_html, cells))) for at, cells in rows]
    if extra := re.findall(r"^#(\w+) column:(\d{1,3})\b", text, re.MULTILINE):
        places = {int(place) - 1 for _, place in extra}
        rows = [(at, [cell for place, cell in enumerate(cells) if place not in places]) for at, cells in rows]
        aside += [f"the column of {name}" for name, _ in extra]
    return _table(rows, separator, heading, aside)


def _table(records: list[Row], separator: str | None, heading: int, aside: list[str]) -> Table:
    """Without empty rows, and without the empty cells to the left and right."""
    rows = [(at, [_tidied(cell, separator) for cell in cells]) for at, cells in records]
    rows = [(at, cells) for at, cells in rows if any(cells)]
    margin = min((next(at for at, cell in enumerate(cells) if cell) for _, cells in rows), default=0)
    for _, cells in rows:
        while not cells[-1]:
            cells.pop()
    if len(rows) * max((len(cells) for _, cells in rows), default=0) > MAX_CELLS:
        raise InputError(f"As a table it has over {MAX_CELLS:,} cells; keep only the columns that you need.")
    return Table(tuple((at, cells[margin:]) for at, cells in rows), separator, heading, tuple(aside))


def _records(lines: list[str], sign: str) -> list[Row]:
    if not sign:
        return [(at, [_unquoted(line.rstrip(TRAILING).strip())]) for at, line in enumerate(lines, 1) if line]
    if len(sign) == 1 and sign != '"':
        # Typed quotation marks need not follow a spreadsheet's rules. Then they are part of the text.
        with suppress(InputError):
            text = re.sub(rf'" +(?={re.escape(sign)}|$)', '"', "\n".join(lines), flags=re.MULTILINE)
            return list(csv_rows(text, sign, strict=True))
    return [(at, line.split(sign)) for at, line in enumerate(lines, start=1) if line]


def csv_rows(text: str, separator: str, strict: bool) -> Iterator[Row]:
    """Without blank lines. Unless `strict`, a quotation that is never closed runs to the end."""
    reader, line = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict), 1
    try:
        for cells in reader:
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"Line {line} has a cell that cannot be read; check its quotation marks.") from None


def _unquoted(line: str) -> str:
    """A spreadsheet puts quotation marks round a phrase that holds a comma."""
    wrapped = re.fullmatch(r'=?"((?:[^"]|"")*)"', line)
    return wrapped[1].replace('""', '"') if wrapped else line


def _without_html(cell: str) -> str:
    return unescape(re.sub("<[^<>]*>", "", re.sub(r"<(?:br|div|p|li)\b", r" \g<0>", cell)))


def _unbulleted(lines: list[str]) -> tuple[list[str], int]:
    """Bullets, or numbering from 1, come along when a list is copied. The line above the first heads them."""
    filled = [(at, BULLET.match(line)) for at, line in enumerate(lines, start=1) if line.strip()]
    above = next((place for place, (_, bullet) in enumerate(filled) if bullet), len(filled))
    bullets = enumerate((bullet for _, bullet in filled[above:]), start=1)
    if len(filled) > max(2 * above, 1) and all(
        it and int((it["number"] or str(n))[:9]) == n for n, it in bullets
    ):
        return [
            line[found.end() :] if (found := BULLET.match(line)) else line for line in lines
        ], above and filled[above - 1][0]
    return lines, 0


def _mostly_items(lines: list[str]) -> bool:
    items = [
        bool(re.match(r" *(?:[-*] |\d+[.)] |\+ \D{2})", line))
        for line in lines
        if line.strip() and line[0] != "#"
    ]
    return 2 * sum(items) > len(items)


def _markdown(text: str) -> tuple[list[str], list[Row], list[str]]:
    """The items of its lists, each on its own line; the rows of its tables; and its other text."""
    from markdown_it import MarkdownIt

    source = text.split("\n")
    if sum(map(bool, source)) > MAX_LINES or max(map(len, source)) > MAX_LINE:
        raise InputError(
            f"It is too long for Markdown; keep it to {MAX_LINES:,} lines of {MAX_LINE:,} characters, "
            "or save it as CSV."
        )
    reader, inline = (MarkdownIt("commonmark", {"html": False}) for _ in range(2))
    reader.enable("table").disable("inline")

    def bare(source: str) -> str:
        # Markup counts only if it begins or ends the entry, so that 2*3*4 stays as it is. So does __init__.
        source = re.sub(r"^\[[ xX]\] +", "", source.strip())
        if (
            len(source) > 1_000
            or re.fullmatch("__[a-z]+__", source)
            or not re.search(r"^[*_`[]|[*_)]$", source)
        ):
            return source
        parts = [
            part for part in inline.parseInline(source)[0].children or () if part.content or part.nesting
        ]
        whole = parts and (parts[0].nesting or parts[-1].nesting or parts[0].markup == "`")
        return "".join(part.content for part in parts) if whole else source

    lines, rows, inside = [""] * len(source), list[Row](), list[str]()
    for token in reader.parse(text):
        at = token.map[0] if token.map else 0
        inside = [*inside, token.tag] if token.nesting == 1 else inside[: len(inside) + token.nesting]
        if token.type == "tr_open":
            rows.append((at + 1, []))
        elif token.type == "inline" and "tr" in inside:
            rows[-1][1].append(bare(token.content))
            source[rows[-1][0] - 1] = ""
        elif token.type == "inline" and "li" in inside:
            # A list that opens on its parent's line is text: "- 3. Mai" is a date.
            inner = re.match(r"\s*(?:[-*+]|\d+[.)]) +((?:[-*+]|\d+[.)]) .*)", source[at])
            for place, line in enumerate([inner[1]] if inner else token.content.split("\n"), start=at):
                lines[place], source[place] = bare(line), ""
    return lines, rows, [line for line in source if line.strip("-|:*= ")]


def _json_table(text: str) -> Table | None:
    if not _JSON.match(text):
        return None
    try:
        return _tabled(json.loads(text, parse_int=str, parse_float=str, parse_constant=str))
    except RecursionError:
        raise InputError("Its JSON is nested too deeply; save a plain list.") from None
    except json.JSONDecodeError as error:
        if not re.match(r'[\s[{]*"', text):
            return None
        raise InputError(
            f"It looks like JSON, but is broken on line {error.lineno} ({error.msg}); mend it there."
        ) from None


def _tabled(value: Any) -> Table:
    """A list, of entries, rows or records; lists by name, as columns; or keys with their values, as pairs."""
    keys: list[str] = []
    if isinstance(value, dict):
        inner = {key: each for key, each in value.items() if isinstance(each, list | dict)}
        aside = tuple(key for key in value if key not in inner)
        if len(inner) == 1:
            table = _tabled(*inner.values())
            return replace(table, aside=aside + table.aside)
        if inner and all(isinstance(each, list) for each in inner.values()):
            columns = [dict(zip(inner, row, strict=True)) for row in zip_longest(*inner.values())]
            return replace(_tabled(columns), aside=aside)
        value = list(map(list, value.items()))
    elif all(isinstance(each, dict) for each in value):
        keys = list(dict.fromkeys(key for record in value for key in record))
        if len(keys) > MAX_KEYS or len(keys) * len(value) > MAX_CELLS:
            raise InputError(
                f"It has {len(value):,} records with {len(keys):,} keys; keep only those that you need."
            )
        value = [keys, *([record.get(key) for key in keys] for record in value)]
    rows = [list(map(_json_cell, row if isinstance(row, list) else [row])) for row in value]
    return _table(list(enumerate(rows, start=1)), None, int(bool(keys)), [])


def _json_cell(value: Any) -> str:
    if isinstance(value, list | dict):
        return ", ".join(map(_json_cell, value.values() if isinstance(value, dict) else value))
    if isinstance(value, str) and re.search("[\0-\x08\x0e-\x1f\ud800-\udfff]", value):
        raise InputError(f"{quoted(value)} holds a character that cannot be printed; type it again.")
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
