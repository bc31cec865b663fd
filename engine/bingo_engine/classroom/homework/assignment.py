"""What a teacher sets, the link that carries it, and each student's numbers. docs/formats.md fixes all three."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from ...exercises.own import OWN
from ...exercises.question import Exercise, FreeResponse, Problem, Question
from ...formats.links import DAMAGED, format_link, parse_link
from ...formats.spelling import fold, quoted
from ...formats.text import prefaced
from ...play.stored import RecordFormat
from ...play.stream import Stream
from ...results.errors import InputError
from ...results.notation import plural
from ..worksheets.deal import tally
from ..worksheets.names import MAX_NAME
from ..worksheets.selection import Selection, selection_from, selection_keys

VERSION = 1
MAX_TITLE = 80
# The page that a link opens, the key of its panel, and that of the panel's one linked setting.
PAGE, PANEL, SETTING = "homework.html", "homework", "assignment"
FOR_PRACTICE = (
    "This is for practice, and not for exams: the book is open source, "
    "so a determined student can work out the answers from it."
)

_RECORD = RecordFormat(VERSION)


class Task(NamedTuple):
    """An exercise, with its place in the assignment from 1."""

    number: int
    name: str
    exercise: Exercise


@dataclass(frozen=True)
class Assignment:
    """`code` names it in receipts. It is stored, so that no later way of writing the rest can change it."""

    code: str
    title: str
    instant: bool
    selection: Selection = field(hash=False)

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(Task(at, *named) for at, named in enumerate(self.selection.exercises().items(), start=1))

    @property
    def marked(self) -> list[Task]:
        """Proofs and programs are done on paper."""
        return [task for task in self.tasks if isinstance(task.exercise, Question)]

    @property
    def label(self) -> str:
        return f"{self.title} ({self.code})"


def new_assignment(title: str, instant: bool, selection: Selection) -> Assignment:
    if not selection.questions():
        raise InputError("Nothing that is chosen can be marked; choose or write at least one question.")
    title = checked_title(title)
    code = sha256(_RECORD.write([title, instant, selection_keys(selection)]).encode()).hexdigest()[:8]
    return Assignment(code, title, instant, selection)


def contents_of(selection: Selection) -> str:
    on_paper = tally(one for one in selection.exercises().values() if isinstance(one, FreeResponse))
    return plural(len(selection.questions()), "question") + f", and {on_paper} on paper" * bool(on_paper)


def checked_title(text: str) -> str:
    return _one_line(text, "title", MAX_TITLE)


def checked_name(text: str) -> str:
    return _one_line(text, "name", MAX_NAME)


def _one_line(text: str, what: str, most: int) -> str:
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not fold(line):
        raise InputError(f"There is no {what} yet; type one.")
    if len(line) > most:
        raise InputError(f"The {what} {quoted(line)} is too long; keep it to {most} characters.")
    return line


def student_key(name: str) -> str:
    """The same for every way of typing one name."""
    return fold(unicodedata.normalize("NFC", name))


@lru_cache(maxsize=256)
def problems_for(assignment: Assignment, name: str) -> dict[int, Problem]:
    """This student's version of each question, by its number. Nobody gets one that the book solves."""
    problems = {}
    for number, listed, question in assignment.tasks:
        if isinstance(question, Question):
            variants = question.variants
            solved = None if listed.startswith(OWN) else _posed(question.pose)
            stream = Stream(f"homework {VERSION} {number}", f"{assignment.code}:{student_key(name)}")
            first = stream.below(len(variants))
            posed = (_posed(question.pose, **numbers) for numbers in variants[first:] + variants[:first])
            problems[number] = next((each for each in posed if each != solved), _posed(question.pose))
    return problems


@lru_cache(maxsize=4096)
def _posed(pose: Callable[..., Problem], /, **numbers: object) -> Problem:
    """A class shares most of its versions."""
    return pose(**numbers)


def write_assignment(assignment: Assignment) -> str:
    keys = {"code": assignment.code, "title": assignment.title, "instant": assignment.instant}
    return _RECORD.write(keys | {"selection": selection_keys(assignment.selection)})


@lru_cache(maxsize=64)
def read_assignment(text: str) -> Assignment:
    with prefaced("The assignment cannot be opened. "):
        return _RECORD.read(text, _assignment)


def _assignment(keys: Any) -> Assignment:
    if not re.fullmatch("[0-9a-f]{8}", keys["code"]):
        raise InputError(DAMAGED)
    selection = selection_from(keys["selection"])
    return Assignment(keys["code"], checked_title(keys["title"]), keys["instant"] is True, selection)


@lru_cache(maxsize=8)
def link_to(assignment: Assignment) -> str:
    """Relative to the book's back pages."""
    text = write_assignment(assignment)
    # Mail and chat leave a last "-" or "_" out of a link. A space after the record changes the ending.
    while not (fragment := format_link(PANEL, 0, {SETTING: text}))[-1].isalnum():
        text += " "
    return f"{PAGE}#{fragment}"


def assignment_in(pasted: str) -> Assignment:
    """That of a link, which may have been wrapped or quoted, and may stand among other words."""
    found = re.search(rf"bingo[0-9]+_{PANEL}_[\w\s>-]*", pasted, re.ASCII)
    if not found:
        raise InputError(f"That is not a homework link; paste the whole of the one that has {PAGE} in it.")
    pieces = re.findall(r"[\w-]+", found[0])
    with prefaced("The link cannot be used. "):
        # Only its checksum tells where a wrapped link ends.
        for end in range(min(len(pieces), 300), 1, -1):
            with suppress(InputError):
                _, settings = parse_link("".join(pieces[:end]), PANEL)
                break
        else:
            _, settings = parse_link(pieces[0], PANEL)
    return read_assignment(str(settings.get(SETTING)))
