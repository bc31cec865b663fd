"""The page on which a student does homework, and hands it in."""

from dataclasses import replace
from functools import cache, lru_cache
from time import time
from typing import NamedTuple

from ipywidgets import VBox

from ...classroom.homework.assignment import (
    PANEL,
    SETTING,
    Assignment,
    Task,
    assignment_in,
    checked_name,
    contents_of,
    problems_for,
    read_assignment,
    student_key,
    write_assignment,
)
from ...classroom.homework.gradebook import Script, marked_script
from ...classroom.homework.receipt import MAX_ANSWER, Handed, Receipt, file_name, write_receipt
from ...classroom.homework.shelves import Folder, filed, folder_for, read_folders, write_folders
from ...display.phrases import listed
from ...exercises.marking import Mark
from ...exercises.markup import inline, paragraphs
from ...exercises.question import FreeResponse, Problem
from ...exercises.wording import conventions
from ...formats.spelling import quoted
from ...results.errors import InputError
from ...results.html import Html, join, tag
from ...results.notation import plural
from ..kit.live import panel
from ..kit.parts import RESULT, Button, Group, Output, Save, column, note, problem, row, when
from ..kit.settings import Choice, Field, Settings, Shelved, kept
from ..kit.view import Results
from .copy_box import copy_box
from .wording import wording

WORK = Shelved("homework", "your answers", None, lru_cache(maxsize=1)(read_folders))
_ASSIGNMENT = kept(SETTING, "", str)
# Whose answers show. It stays with the tab, so the next student at this computer is asked for a name.
_STUDENT = kept("student", "", str, "reload")
# The question whose answer is being typed. Half an answer is not called wrong.
_TYPING = kept("typing", 0, int, "visit")
_NAME = Field("name", "Your full name", "", str, style="wide", reach="reload")
_LINK = Field("link", "Or paste the link here", "", str, style="wide", reach="reload")


def _folders(s: Settings) -> list[Folder]:
    return s[WORK] or []


def _assignment(s: Settings) -> Assignment:
    if not s[_ASSIGNMENT]:
        raise InputError("No homework is open; open the link from your teacher.")
    return read_assignment(s[_ASSIGNMENT])


def _is_open(s: Settings) -> bool:
    return bool(s[_ASSIGNMENT] and _assignment(s))


def _is_working(s: Settings) -> bool:
    return _is_open(s) and bool(s[_STUDENT])


def _receipt(s: Settings) -> Receipt:
    """This student's answers so far. They are filed by name, as the numbers are dealt, so the two always match."""
    assignment, name = _assignment(s), s[_STUDENT]
    # Restoring saved work may bring a second set under the same name.
    for receipt in sorted(folder_for(assignment, _folders(s)).receipts, key=lambda each: -each.changed):
        if student_key(receipt.name) == student_key(name):
            return replace(receipt, name=name)
    return Receipt(assignment.code, assignment.title, name, ("",) * len(assignment.tasks))


def _saved(s: Settings, receipt: Receipt) -> Settings:
    folder = folder_for(_assignment(s), _folders(s))
    others = (each for each in folder.receipts if student_key(each.name) != student_key(receipt.name))
    pile = tuple(Handed("", each) for each in (*others, receipt) if any(each.answers))
    return s | {WORK: write_folders(filed(replace(folder, pile=pile), _folders(s)))}


def _start(s: Settings) -> Settings:
    s |= {_STUDENT: checked_name(s[_NAME]), _NAME: None, _TYPING: None}
    return _saved(s, _receipt(s))


def _opened(s: Settings, record: str) -> Settings:
    read_assignment(record)
    return s | {_ASSIGNMENT: record, _STUDENT: None, _LINK: None}


class _Places(NamedTuple):
    ask: Output
    reply: Output
    group: Group


@cache
def _places(number: int) -> _Places:
    """The parts for the exercise with this number, whatever the assignment."""

    def is_marked(s: Settings) -> bool:
        return _is_working(s) and number in problems_for(_assignment(s), s[_STUDENT])

    def example(s: Settings) -> str:
        if not is_marked(s):
            return ""
        return f"Such as {problems_for(_assignment(s), s[_STUDENT])[number].kind.examples}"

    def stored(s: Settings) -> str:
        return _receipt(s).answers[number - 1] if is_marked(s) else ""

    def store(s: Settings) -> Settings:
        typed, s = s[box][:MAX_ANSWER], s | {box: None}
        if not is_marked(s):
            return s
        answers = list(_receipt(s).answers)
        answers[number - 1] = typed
        return _saved(
            s | {_TYPING: number}, replace(_receipt(s), answers=tuple(answers), changed=int(time()))
        )

    def check(s: Settings) -> Settings:
        if not stored(s).strip():
            raise InputError("There is no answer yet; type one first.")
        return s | {_TYPING: None}

    box = Field(f"answer.{number}", f"Answer {number}", stored, str, hint=example, style="wide", then=store)
    checking = when(lambda s: _is_working(s) and _assignment(s).instant, Button("Check", check))
    ask, reply = wording(), Output(announce=True)
    entry = when(is_marked, row(box, checking, style="entry"), reply)
    return _Places(ask, reply, column(ask, entry, style="task"))


def _tasks(s: Settings) -> tuple[Group, ...]:
    return tuple(_places(task.number).group for task in _assignment(s).tasks) if _is_working(s) else ()


def _asked(task: Task, posed: Problem | FreeResponse) -> dict[str, Html]:
    hint = tag("details.bingo-folded", tag("summary", "Hint"), paragraphs(posed.hint))
    parts = [
        tag("p.bingo-subtitle", f"Question {task.number} ", tag("small", task.exercise.level)),
        *(paragraphs(text) for text in (posed.given, posed.printed_ask) if text),
        *[hint] * bool(posed.hint),
    ]
    if isinstance(posed, FreeResponse):
        parts.append(note(tag("b", "On paper."), " Give this one to your teacher. It is not marked here."))
    return {"markup": join(parts)}


def _reply(marked: Mark, instant: bool, typing: bool) -> Html:
    if instant and typing:
        return note("Press Check when you are ready.")
    if marked.verdict == "unreadable":
        return (note if typing else problem)(marked.comment)
    if not instant:
        return note("This can be read. Your teacher will mark it.")
    return tag("p.bingo-marked", str(marked), data_verdict=marked.verdict)


def _progress(assignment: Assignment, script: Script) -> list[Html]:
    def questions(numbers: list[int]) -> str:
        return f"question{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"

    blank = [task.number for task in assignment.marked if task.number not in script.marks]
    unread = [number for number, marked in script.marks.items() if marked.verdict == "unreadable"]
    done = f"You have answered {len(script.marks)} of {plural(len(assignment.marked), 'question')}."
    return [
        tag("p.bingo-subtitle", "Hand it in"),
        tag("p", done, f" Still blank: {questions(blank)}." if blank and script.marks else ""),
        *([problem(f"What you typed for {questions(unread)} cannot be read.")] if unread else []),
        note("Send your teacher the file or the code. If you change an answer afterwards, send it again."),
    ]


def _welcome(s: Settings, assignment: Assignment) -> list[Html]:
    marking = "You can check each answer as you go." if assignment.instant else "Your teacher will mark it."
    parts = [
        tag("p.bingo-homework-title", tag("bdi", assignment.title)),
        tag("p", f"{contents_of(assignment.selection)}. {marking}"),
    ]
    if not s[_STUDENT]:
        parts.append(note("Your numbers follow from your name, so give the one that your teacher knows."))
    receipts = folder_for(assignment, _folders(s)).receipts
    names = {student_key(each.name): quoted(each.name) for each in receipts}
    others = [name for key, name in names.items() if key != student_key(s[_STUDENT])]
    if others and not (s[_STUDENT] and any(_receipt(s).answers)):
        held = listed(others) if len(others) <= 3 else f"{len(others)} names"
        again = "Another name gets other numbers, and starts with no answers."
        parts.append(
            note(f"This browser keeps the answers of {held}. Give the same name to carry on. {again}")
        )
    return parts


def homework_sheet() -> VBox:
    """The assignment of a teacher's link, with the student's own numbers, and a file or code to hand in."""
    who, usual, progress, code = Output(), Output(), Output(), copy_box()
    begun = Choice(
        "begun",
        "Begun here",
        lambda s: next((each.code for each in _folders(s)), ""),
        lambda s: {each.code: each.label for each in _folders(s)},
        reach="visit",
    )

    def view(s: Settings) -> Results:
        if not s[_ASSIGNMENT]:
            yield RESULT, tag("p", "Open your teacher’s link, and the homework will appear here in a moment.")
            return
        assignment = _assignment(s)
        yield RESULT, _welcome(s, assignment)
        if not s[_STUDENT]:
            return
        yield who, tag("p", "These are the numbers for ", tag("b", tag("bdi", s[_STUDENT])), ".")
        problems, script = problems_for(assignment, s[_STUDENT]), marked_script(assignment, _receipt(s))
        agreed = conventions([task.exercise for task in assignment.tasks])
        yield usual, [note(inline(text)) for text in agreed]
        for task in assignment.tasks:
            number, places = task.number, _places(task.number)
            posed = task.exercise if isinstance(task.exercise, FreeResponse) else problems[number]
            yield places.ask, _asked(task, posed)
            if marked := script.marks.get(number):
                yield places.reply, _reply(marked, assignment.instant, s[_TYPING] == number)
        yield progress, _progress(assignment, script)
        yield code, {"name": "code", "text": write_receipt(script.receipt)}

    def carry_on(s: Settings) -> Settings:
        return _opened(s, next(each.record for each in _folders(s) if each.code == s[begun]))

    pasted = Button("Open", lambda s: _opened(s, write_assignment(assignment_in(s[_LINK]))))
    save = Save("Save the file", lambda s: file_name(_receipt(s)), lambda s: write_receipt(_receipt(s)))
    leave = Button("Other homework", lambda s: s | {_ASSIGNMENT: None, _STUDENT: None, begun: None})
    layout = (
        RESULT,
        when(
            lambda s: not _is_open(s),
            when(lambda s: bool(_folders(s)), row(begun, Button("Carry on", carry_on, primary=True))),
            row(_LINK, pasted, style="entry"),
        ),
        when(
            lambda s: _is_open(s) and not s[_STUDENT],
            row(_NAME, Button("Start", _start, primary=True), style="entry"),
        ),
        when(
            _is_working,
            row(who, Button("Change student", lambda s: s | {_STUDENT: None}), leave, style="student"),
            usual,
            Group("when", _tasks),
            column(progress, save, code, style="task"),
        ),
    )
    return panel(PANEL, "Homework", "", view, *layout, WORK, _ASSIGNMENT, _STUDENT, _TYPING)
