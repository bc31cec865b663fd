"""Marks a class's receipts afresh, and accounts for every one that does not count."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from ...exercises.marking import Mark, mark
from ...formats.spelling import quoted
from .assignment import Assignment, problems_for, student_key
from .receipt import Handed, Receipt


@dataclass(frozen=True)
class Script:
    """One student's marks by question number. A question that was left blank has none."""

    receipt: Receipt
    marks: dict[int, Mark]

    @property
    def total(self) -> int:
        return sum(each.verdict == "right" for each in self.marks.values())

    def typed(self, number: int) -> str:
        return self.receipt.answers[number - 1].strip()


class SetAside(NamedTuple):
    handed: Handed
    kind: str
    reason: str


@dataclass(frozen=True)
class Gradebook:
    """All that was handed in is either one of the `scripts`, in order of name, or `set_aside`."""

    assignment: Assignment
    scripts: tuple[Script, ...]
    set_aside: tuple[SetAside, ...]

    def right(self, number: int) -> int:
        return sum(number in each.marks and each.marks[number].verdict == "right" for each in self.scripts)

    def wrong_turns(self, number: int) -> list[tuple[str, list[str]]]:
        """What went wrong in this question and for whom, the commonest first."""
        turns: dict[str, list[str]] = {}
        for script in self.scripts:
            if (marked := script.marks.get(number)) and marked.verdict != "right":
                turns.setdefault(_turn(marked), []).append(script.receipt.name)
        return sorted(turns.items(), key=lambda turn: -len(turn[1]))

    def unmatched(self, names: Sequence[str]) -> tuple[list[str], list[str]]:
        """Those of the class who have handed in nothing, and those who have but are not of the class.

        A register's "Lee, Sam" is Sam Lee, unless somebody else on either side has the same words.
        """
        handed = {student_key(each.receipt.name): each.receipt.name for each in self.scripts}
        missing = [name for name in names if handed.pop(student_key(name), None) is None]
        strangers = list(handed.values()) if names else []
        listed, typed = Counter(map(_words, missing)), Counter(map(_words, strangers))
        paired = {words for words in listed if listed[words] == typed[words] == 1}
        return (
            [name for name in missing if _words(name) not in paired],
            [name for name in strangers if _words(name) not in paired],
        )


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"[^\s,;|]+", student_key(name))))


def _turn(marked: Mark) -> str:
    """A student's comment, unless that quotes their answer or sends them to the hint."""
    if marked.verdict == "unreadable":
        return "The answer cannot be read."
    return f"Too {marked.too}, by no known wrong turn." if marked.too else marked.comment


@lru_cache(maxsize=2048)
def marked_script(assignment: Assignment, receipt: Receipt) -> Script:
    problems = problems_for(assignment, receipt.name)
    typed = {number: receipt.answers[number - 1] for number in problems}
    return Script(receipt, {at: mark(problems[at], text) for at, text in typed.items() if text.strip()})


def gradebook(assignment: Assignment, pile: Sequence[Handed]) -> Gradebook:
    """Of one name's receipts, that which was changed last counts, in whatever order they arrived."""
    aside, by_student = [], dict[str, list[tuple[Receipt, Handed]]]()
    for handed in pile:
        if isinstance(receipt := handed.content, str):
            aside.append(SetAside(handed, "Unreadable", receipt))
        elif receipt.assignment != assignment.code:
            whose = f"It is from {quoted(receipt.name)}, for {quoted(receipt.title)} ({receipt.assignment})."
            aside.append(SetAside(handed, "Other homework", f"{whose} Add it to that assignment."))
        elif len(receipt.answers) != len(assignment.tasks):
            reason = f"It is from {quoted(receipt.name)}, but does not fit the questions; ask for it again."
            aside.append(SetAside(handed, "Unreadable", reason))
        else:
            by_student.setdefault(student_key(receipt.name), []).append((receipt, handed))
    scripts = []
    for _, receipts in sorted(by_student.items()):
        (latest, counted), *others = sorted(receipts, key=lambda pair: -pair[0].changed)
        scripts.append(script := marked_script(assignment, latest))
        for receipt, handed in others:
            aside.append(_outdone(handed, marked_script(assignment, receipt), counted.source, script))
    return Gradebook(assignment, tuple(scripts), tuple(aside))


def _outdone(handed: Handed, script: Script, source: str, counted: Script) -> SetAside:
    name = quoted(counted.receipt.name)
    if script.receipt.answers == counted.receipt.answers:
        return SetAside(handed, "Repeated", f"The same answers from {name} are counted once already.")
    which = "the later" if counted.receipt.changed > script.receipt.changed else "the first to be added"
    return SetAside(
        handed,
        "Replaced",
        f"There are different answers from {name}. These have {_summary(script)}. "
        f"Those that count are {which}, in {quoted(source)}, with {_summary(counted)}.",
    )


def _summary(script: Script) -> str:
    when = datetime.fromtimestamp(script.receipt.changed, UTC)
    return f"{script.total} right" + f" (last changed {when:%Y-%m-%d %H:%M} UTC)" * bool(
        script.receipt.changed
    )
