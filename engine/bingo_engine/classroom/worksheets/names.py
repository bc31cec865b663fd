"""A class list as people paste or save it. Two students may share a name, so nothing is merged."""

import re
from dataclasses import dataclass

from ...formats.lists import (
    LABEL,
    Kind,
    Listing,
    Noted,
    Places,
    cells_at,
    named,
    places_of,
    table_signs,
)
from ...formats.spelling import fold, quoted
from ...formats.table import BULLET, SIGNS
from ...results.errors import InputError
from .deal import MAX_STUDENTS

MAX_NAME = 80

_WHOLE = (
    *("full name", "student name", "pupil name", "name", "names", "student", "students", "pupil", "pupils"),
    *("姓名", "名字", "学生", "學生", "氏名", "名前", "nom", "nombre", "nome", "имя", "الاسم"),
)
_FIRST = ("first name", "firstname", "forename", "given name", "first", "prénom", "vorname")
_LAST = (
    "last name",
    "lastname",
    "surname",
    "family name",
    "apellido",
    "apellidos",
    "cognome",
    "last",
    "nachname",
)
_NO_STUDENT = re.compile(rf"{LABEL}:?|total\b[a-z ]*[:=]? ?[0-9]+|[0-9]+ (?:students|pupils)")


@dataclass(frozen=True)
class ClassList(Noted):
    """The names, in order."""

    names: tuple[str, ...]


def _class_list(listing: Listing) -> ClassList:
    # With no heading to tell the surname from the first name, "Lee,Ann" stays as it was typed.
    between = (
        " "
        if listing.header[1:] or listing.choices.columns
        else (listing.table.separator or " ").strip() or " "
    )
    names = [between.join(filter(None, cells)) for _, cells in listing.picked() if any(cells)]
    # A register's numbers may have gaps, but one name alone does not make a numbered list.
    bullets, notes = list(map(BULLET.match, names)), listing.notes()
    is_listed = 2 * sum(map(bool, bullets)) > len(names)
    names = [
        name[it.end() :] if it and (is_listed or not it["number"]) else name
        for name, it in zip(names, bullets, strict=True)
    ]
    labels = [name for name in names if _NO_STUDENT.fullmatch(fold(name))]
    if labels and 2 * len(labels) < len(names) and listing.choices.heading != 0:
        names = [name for name in names if name not in labels]
        notes.append(f"Left out, as no student's name: {named(labels)}.")
    if not 1 <= len(names) <= MAX_STUDENTS:
        raise InputError(f"It has {len(names):,} names; give 1 to {MAX_STUDENTS}, one on each line.")
    for name in names:
        if len(name) > MAX_NAME:
            raise InputError(f"{quoted(name)} is too long for a name; keep each to {MAX_NAME} characters.")
    if listing.table.separator and listing.table.width == 1:
        notes.append(
            "The one line is read as a list of names; if it is one name, choose the separator “none”."
        )
    notes += [
        f"Each line is one student, as {quoted(it)} is." for it in names if re.search(f"[{SIGNS}]", it)
    ][:1]
    return ClassList(tuple(names), notes=tuple(notes))


def _headed(titles: list[str]) -> Places:
    """Beside "Surname", "Name" is the first name; beside "First name", it is the surname."""
    if titles in (["first"], ["last"]):  # Alone, either may be somebody's name.
        return []
    return (
        places_of(titles, _FIRST, (*_LAST, "nom", "name"))
        or places_of(titles, ("name", "names", "student", "pupil", "nombre", "nome"), _LAST)
        or places_of(titles, (*_WHOLE, *_FIRST, *_LAST))
    )


def _bare(listing: Listing) -> Places:
    """A name, or its two halves, perhaps after a number. Anything more may be a mark or an address."""
    rows, width = [cells for _, cells in listing.body], listing.table.width
    places = range(width > 1 and all(cells[0].rstrip(".)").isdecimal() for cells in rows), width)
    plain = not any(re.search(r"[\d@]", cell) for cells in rows for cell in cells_at(cells, places[1:2]))
    return places if len(places) < 3 and plain else []


CLASS_LIST = Kind("those with the names", _class_list, _headed, _bare, table_signs, may_be_one_line=True)
