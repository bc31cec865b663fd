"""A class's results as a teacher types or pastes them: whole numbers, with or without names."""

import re
from dataclasses import dataclass

from ..results.errors import InputError
from .counts import lines_label
from .lists import (
    LABEL,
    Kind,
    Listing,
    Noted,
    Places,
    cells_at,
    named,
    table_signs,
    title,
)
from .spelling import fold, quoted

MAX_RESULTS = 1_000

_GROUP = rf"\b(?:{LABEL}|(?:card|student|pupil|seat|table|group|team|row|set|period|no\.) ?#?[0-9]+)"
_LABEL = re.compile(rf"^[0-9]+[.)] |{_GROUP}|#[0-9]+|^[0-9]{{1,2}}[a-km-w](?=:|$)")
# "No" is a surname too.
_SURNAME = re.compile(
    r"\b(?:No|NO) (?!(?i:lines?|marks?|calls?|bingo)\b)(?=[A-Z])|(?<=[a-z,] )No\b(?=[ :]*[0-9])"
)
_UNIT = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b|(?<![a-z])(?:lines?|marks?|calls?)\b|(?<=[0-9]) ?[条條次]")
_TOKEN = re.compile(r"(?:(?<![^\s,;:|])-)?[0-9]+(?:\.[0-9]+)?(?:[+%]|(?:[/-]|e[+-]?)[0-9]+)?|[^\W\d][\w']*")
_CELL_ERROR = re.compile(r"#(?:div/0!|n/a|name\?|[a-z]+!)|err:[0-9]+")
_TALLY = re.compile(
    r"[0-9] ?[x×*] ?[0-9]|\|{3}|/{3}|^[0-9]+ i{3}"
    r"|^(?:[0-9]+(?: lines?)? ?[:=] ?[0-9]+[,; ]+)+[0-9]+(?: lines?)? ?[:=]|^[0-9]+ lines?\W+[0-9]+$"
)
_ABSENT = re.compile(r"\b(?:absent|away|ill|sick|missing|n/a)\b|(?<![^ ,;])[-?](?=[,;]|$)")
_BLANK = re.compile(r"[0-9] *[,;] *[,;][,; ]*[0-9]")
_HOW_MANY = re.compile(r"(?:number of )?(?:students|pupils|cards)|count|frequency|tally|how many")
_SUMMARY = re.compile(r"\W*(?:total|sum|mean|average|median)\b")
_HEADINGS = re.compile(r"\b(?:name|student|pupil|card|result|call)s?\b|\b(?:lines|marks)\b")
_COLUMN = re.compile(r"(?:number of )?(?:results?|lines|marks|calls?)")
_NOTHING = ("none", "never", "no")
_REMEDY = "give one result for each student"


@dataclass(frozen=True)
class ResultList(Noted):
    """A result for each student, None for one who wrote "none"."""

    values: tuple[int | None, ...]


def _headed(titles: list[str]) -> Places:
    """The columns headed as results, or else all of them. A row that holds a result is no heading."""
    if (
        not _HEADINGS.search(text := " ".join(titles))
        or _ABSENT.search(text)
        or any(map(_is_value, _tokens(text)))
    ):
        return []
    places = [at for at, name in enumerate(titles) if _COLUMN.fullmatch(name)]
    return places or range(len(titles))


def _result_list(listing: Listing) -> ResultList:
    header, body, columns = listing.header, listing.body, listing.columns
    if not listing.choices.columns:
        _refuse_tally(listing)
        if 1 < len(columns) < len(header):
            raise InputError(
                f"The columns {listing.named(columns)} both hold results; leave out all but one."
            )
        # A row may run on past the heading.
        columns = range(listing.table.width) if len(columns) >= len(header) else columns
    lines = [" ".join(cells_at(cells, columns)).strip() for _, cells in body]
    rows = [
        [] if _SUMMARY.match(fold(" ".join(cells))) else _row(line)
        for line, (_, cells) in zip(lines, body, strict=True)
    ]
    notes = listing.notes(blanks=False)
    counted = [row for row in rows if row]
    pairs = sum(len(row) == 2 for row in counted)
    is_numbered = [row[0] for row in counted] == list(range(1, len(counted) + 1)) and all(
        len(row) < 3 for row in counted
    )
    if counted[1:] and is_numbered and 2 * pairs > len(counted):
        rows = [row[1:] for row in rows]
        notes.append(
            "The first column is taken for card numbers. If it is a tally, list each student instead."
        )
    elif (
        counted[1:]
        and pairs
        == sum(
            len(row) > 1 or not _ABSENT.search(fold(line))
            for row, line in zip(rows, lines, strict=True)
            if row
        )
        > 0
        and not listing.choices.columns
    ):
        raise InputError(
            f"Every line has two numbers, as in a tally; {_REMEDY}, one on each line, or choose a column."
        )
    skipped, gaps = [], []
    for row, line, (_, cells) in zip(rows, lines, body, strict=True):
        if len(row) == 1 and re.fullmatch(rf"[0-9]+\W*(?:{_ABSENT.pattern}|students|pupils)", fold(line)):
            row.clear()
        if not row:
            skipped.append(
                " ".join(filter(None, [header[0] if header[1:] and cells[0].isdecimal() else "", *cells]))
            )
        elif _ABSENT.search(fold(line)) or _BLANK.search(",".join(cells_at(cells, columns))):
            gaps.append(line)
    notes += [f"Left out, as no student's result: {named(skipped, 30)}."] * bool(skipped)
    notes += [f"A student with no result is not counted in {named(gaps)}."] * bool(gaps)
    values = tuple(value for row in rows for value in row)
    if not 1 <= len(values) <= MAX_RESULTS:
        raise InputError(f"There are {len(values):,} numbers; {_REMEDY}, for up to {MAX_RESULTS:,} students.")
    return ResultList(values, notes=tuple(notes))


def _refuse_tally(listing: Listing) -> None:
    """A column that counts students, and does not merely number them."""
    rows = [cells for _, cells in listing.body if not _SUMMARY.match(fold(cells[0]))]
    columns = [[cells_at(cells, [at])[0] for cells in rows] for at in range(len(listing.header))]
    rising = [str(number) for number in range(len(rows) + 1)]
    each_once = (
        len(columns) == 2
        and len(rows) > 1
        and columns[0] in (rising[1:], rising[:-1])
        and listing.columns == [0]
    )
    for at, (name, cells) in enumerate(zip(listing.header, columns, strict=True)):
        counts = columns[1:] and all(map(str.isdecimal, cells)) and cells != rising[1:]
        if counts and (_HOW_MANY.fullmatch(title(name)) or (each_once and at)):
            raise InputError(f"The column {quoted(name)} makes it a tally; {_REMEDY}, as in 1 1 1.")


def _tokens(line: str) -> list[str]:
    line = _SURNAME.sub("name ", line)
    # Chinese puts no space between a name and its number.
    spaced = re.sub(r"(?<=[\u3040-\u9fff])(?=[0-9])", " ", _CELL_ERROR.sub(" error ", fold(line)))
    return _TOKEN.findall(_UNIT.sub(" ", _LABEL.sub("name ", spaced)))


def _is_value(token: str) -> bool:
    return token in _NOTHING or token[0] in "-0123456789" or lines_label(token) is not None


def _row(line: str) -> list[int | None]:
    if _TALLY.search(fold(line)):
        raise InputError(f"{quoted(line)} looks like a tally; {_REMEDY}, as in 1 1 1.")
    tokens = _tokens(line)
    kinds = "".join("v" if _is_value(token) else "w" for token in tokens)
    if "v" not in kinds or re.fullmatch("w+vw+", kinds):
        return []
    if not re.fullmatch("v+|(w+v)+|(vw+)+" + ("|w+v+" if ":" in fold(line) else ""), kinds):
        raise InputError(f"{quoted(line)} has several numbers to a name; {_REMEDY}, as in 'Ada: 2'.")
    return [_value(token) for token in tokens if _is_value(token)]


def _value(token: str) -> int | None:
    if token in _NOTHING:
        return None
    if not (label := lines_label(token) or "").isdigit():
        raise InputError(f"{quoted(token)} is not a count; write a whole number, such as 2.")
    return int(label)


RESULTS = Kind(
    "that of the results",
    _result_list,
    headed=_headed,
    bare=lambda listing: range(listing.table.width),
    signs=lambda text: table_signs(text, ""),
)
