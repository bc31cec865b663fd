"""The exercises that a teacher has chosen or written, in order. docs/formats.md fixes its keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...exercises import exercise_named
from ...exercises.own import OwnQuestion, as_question
from ...exercises.own_file import own_from, own_keys
from ...exercises.question import Exercise, Question
from ...results.errors import InputError
from ..records import read_record, write_record
from .deal import MAX_QUESTIONS, Worksheets, deal_exercises


@dataclass(frozen=True)
class Selection:
    """`names` are like "marks/slow-start". One of `own` is called "own/NAME", and comes last unless placed there."""

    names: tuple[str, ...] = ()
    own: tuple[OwnQuestion, ...] = ()

    def __post_init__(self) -> None:
        names = tuple(dict.fromkeys([*self.names, *(own.listed for own in self.own)]))
        if len(names) > MAX_QUESTIONS:
            raise InputError(f"That makes {len(names)} exercises, and a sheet holds at most {MAX_QUESTIONS}.")
        object.__setattr__(self, "names", names)

    @property
    def is_full(self) -> bool:
        return len(self.names) == MAX_QUESTIONS

    def exercises(self) -> dict[str, Exercise]:
        """In order. Only their own chapters' modules are loaded."""
        own = {each.listed: each for each in self.own}
        return {name: as_question(own[name]) if name in own else exercise_named(name) for name in self.names}

    def questions(self) -> dict[str, Question]:
        """Those that can be marked, which leaves out the proofs and programs."""
        return {name: one for name, one in self.exercises().items() if isinstance(one, Question)}

    def adding(self, *more: str | OwnQuestion) -> "Selection":
        """An own question takes the place of one with its name."""
        own = {each.listed: each for each in (*self.own, *more) if isinstance(each, OwnQuestion)}
        names = (each if isinstance(each, str) else each.listed for each in more)
        return Selection((*self.names, *names), tuple(own.values()))

    def without(self, name: str) -> "Selection":
        names = tuple(each for each in self.names if each != name)
        return Selection(names, tuple(each for each in self.own if each.listed != name))

    def moving(self, name: str, steps: int) -> "Selection":
        if name not in self.names:
            return self
        names = list(self.without(name).names)
        names.insert(max(0, self.names.index(name) + steps), name)
        return Selection(tuple(names), self.own)


def selection_keys(selection: Selection) -> dict[str, object]:
    return {"names": list(selection.names), "own": list(map(own_keys, selection.own))}


def selection_from(keys: Any) -> Selection:
    """Refuses a name that the book lacks, and an own question that fails."""
    selection = Selection(tuple(keys["names"]), own_from(keys["own"]))
    selection.exercises()
    return selection


def write_selection(selection: Selection) -> str:
    return write_record(selection_keys(selection))


def read_selection(text: str) -> Selection:
    return read_record(text, selection_from)


def deal_selection(selection: Selection, students: int | Sequence[str], seed: str) -> Worksheets:
    """A question's versions depend only on its name and the seed, and not on what else is chosen."""
    if not selection.names:
        raise InputError("No exercise is chosen; choose or write at least one.")
    return replace(deal_exercises(selection.exercises(), students, seed), own=selection.own)
