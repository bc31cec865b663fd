"""Deals the same questions to a class, with other numbers for each student. See docs/classroom.md."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from ...exercises import contents, parts, question_named
from ...exercises.own import OwnQuestion
from ...exercises.question import Exercise, FreeResponse, Level, Problem, Program, Proof, Question, Version
from ...formats.spelling import fold, quoted
from ...play.stream import Stream
from ...results.errors import InputError, whole_number
from ...results.notation import Exact, plural

VERSION = 1
MAX_STUDENTS = 500
MAX_QUESTIONS = 40


@dataclass(frozen=True)
class Item:
    """One question of the worksheet. `dealt` has a version for each student, out of `versions` different ones."""

    name: str
    question: Question
    versions: int
    dealt: tuple[Version, ...]


@dataclass(frozen=True)
class FixedItem:
    """A proof or program, which is the same on every sheet. `place` counts the questions too, from 1."""

    name: str
    question: FreeResponse
    place: int
    versions: int = 1


@dataclass(frozen=True)
class Worksheets:
    """A student without a name is an empty string. Sheets whose exercises were chosen one by one have no `chapters`."""

    seed: str
    chapters: tuple[str, ...]
    edition: int
    students: tuple[str, ...]
    items: tuple[Item, ...]
    fixed: tuple[FixedItem, ...] = ()
    own: tuple[OwnQuestion, ...] = ()

    @property
    def numbered(self) -> list[tuple[int, Item | FixedItem]]:
        """The exercises, each with its number on the sheet."""
        exercises: list[Item | FixedItem] = list(self.items)
        for each in self.fixed:
            exercises.insert(each.place - 1, each)
        return list(enumerate(exercises, start=1))

    @property
    def summary(self) -> str:
        return f"{plural(len(self.students), 'sheet')} of {tally(each.question for _, each in self.numbered)}"

    @property
    def subject(self) -> str:
        if not self.chapters:
            return "Counting and chance"
        for part, stems in parts(self.edition).items():
            if self.chapters == tuple(stems):
                return part
        return contents()[self.chapters[0]].title if len(self.chapters) == 1 else "Counting and chance"

    @property
    def notes(self) -> list[str]:
        """What the teacher should know before printing."""
        notes, count = [], len(self.students)
        if self.seed != self.seed.strip():
            notes.append(
                f"The seed {quoted(self.seed)} begins or ends with a space, which changes the sheets."
            )
        short = [
            f"question {place} has {item.versions}"
            for place, item in self.numbered
            if isinstance(item, Item) and item.versions < count
        ]
        if short:
            sheets = Counter(tuple(item.dealt[at].problem.ask for item in self.items) for at in range(count))
            twins = sum(copies for copies in sheets.values() if copies > 1)
            notes.append(
                f"There are too few versions for {count} students, so some share numbers: {', '.join(short)}. "
                + (
                    f"{twins} students have a whole sheet that someone else has; more questions would help."
                    if twins
                    else "No two whole sheets are the same."
                )
            )
        if shared := [name for name, uses in Counter(self.students).items() if name and uses > 1]:
            notes.append(
                f"More than one student is called {', '.join(map(quoted, shared))}; "
                "their sheet numbers tell them apart."
            )
        return notes


def tally(exercises: Iterable[Exercise]) -> str:
    """Such as "3 questions and 1 proof"."""
    counts = Counter(map(type, exercises))
    nouns = {Question: "question", Proof: "proof", Program: "program"}
    return " and ".join(plural(counts[kind], noun) for kind, noun in nouns.items() if counts[kind])


def chapters_named(names: Iterable[str]) -> tuple[str, ...]:
    """Stems in the book's order, from stems, names of parts or "all", which may be parted by commas."""
    chosen = {stem for stems in _meanings(names) for stem in stems}
    return tuple(stem for stem in contents() if stem in chosen)


def _meanings(names: Iterable[str]) -> list[list[str]]:
    """The stems that each name stands for."""
    known = {stem: [stem] for stem in contents()} | {"all": list(contents())}
    known |= {_slug(part): stems for part, stems in parts().items()}
    chosen = [name.strip() for listed in names for name in re.split("[,;]", fold(listed)) if name.strip()]
    for name in chosen:
        if _slug(name) not in known:
            raise InputError(
                f"There is no chapter or part called {quoted(name)}; choose from: {', '.join(known)}."
            )
    if not chosen:
        raise InputError("No chapter is chosen; choose at least one.")
    return [known[_slug(name)] for name in chosen]


def checked_students(count: int) -> int:
    return whole_number("The number of students", count, 1, MAX_STUDENTS)


def latest_edition() -> int:
    return max(_editions(contents()))


def _editions(chapters: Iterable[str]) -> list[int]:
    """That of each of their questions, in order."""
    book = contents()
    return sorted(question.edition for stem in chapters for question in book[stem].questions.values())


def checked_questions(count: int, chapters: Sequence[str]) -> int:
    stock = len(_editions(chapters))
    why = "choose more chapters for more" if stock < MAX_QUESTIONS else ""
    return whole_number("The number of questions", count, 1, min(stock, MAX_QUESTIONS), why)


def deal_worksheets(
    chapters: Iterable[str], count: int, students: int | Sequence[str], seed: str, edition: int = 1
) -> Worksheets:
    """`count` questions for each student. Adding students at the end changes nobody else's sheet.

    The earliest edition from `edition` on that can meet the request deals it, so nothing new changes an old sheet.
    """
    names, book = list(chapters), contents()
    stems = chapters_named(names)
    count = checked_questions(count, stems)
    firsts = (min(book[stem].edition for stem in meant) for meant in _meanings(names))
    edition = max(
        whole_number("The edition", edition, 1, latest_edition()), _editions(stems)[count - 1], *firsts
    )
    stems = tuple(stem for stem in stems if book[stem].edition <= edition)
    picked = {name: question_named(name) for name in _picked(stems, edition, count, seed)}
    return replace(deal_exercises(picked, students, seed), chapters=stems, edition=edition)


def deal_exercises(exercises: Mapping[str, Exercise], students: int | Sequence[str], seed: str) -> Worksheets:
    """Exactly these, in this order."""
    size = checked_students(students if isinstance(students, int) else len(students))
    items, fixed = [], []
    for place, (name, one) in enumerate(exercises.items(), start=1):
        if isinstance(one, FreeResponse):
            fixed.append(FixedItem(name, one, place))
        else:
            items.append(Item(name, one, len(one.versions), _dealt(name, one, size, seed)))
    listed = ("",) * size if isinstance(students, int) else tuple(students)
    return Worksheets(seed, (), 1, listed, tuple(items), tuple(fixed))


def _slug(name: str) -> str:
    return re.sub("[ _]", "-", fold(name))


def _stream(purpose: str, seed: str) -> Stream:
    return Stream(f"worksheet {VERSION} {purpose}", seed)


def _picked(stems: Sequence[str], edition: int, count: int, seed: str) -> list[str]:
    """The chapters take turns to give a question. The sheet then runs from easy to hard."""
    book, turns = contents(), []
    for stem in _stream("chapters", seed).shuffled(stems):
        stock = book[stem].questions
        names = _stream(stem, seed).shuffled(sorted(name for name in stock if stock[name].edition <= edition))
        for turn, name in enumerate(names):
            turns.append(
                (turn, (get_args(Level).index(stock[name].level), book[stem].place, f"{stem}/{name}"))
            )
    picked = sorted(turns, key=lambda pair: pair[0])[:count]
    return [name for _, _, name in sorted(ranked for _, ranked in picked)]


def _dealt(name: str, question: Question, students: int, seed: str) -> tuple[Version, ...]:
    """Every version is used once before any is used again, and neighbours in the list never share one."""
    stream = _stream(name, seed)
    dealt = _best_first(stream.shuffled(question.versions), question.pose())
    while len(dealt) < students:
        # A new order each time round, or the same students would share numbers in every question.
        again = stream.shuffled(question.versions)
        dealt += reversed(again) if again[0] is dealt[-1] else again
    return tuple(dealt[:students])


def _best_first(versions: list[Version], printed: Problem) -> list[Version]:
    """New answers come first. The book's own version comes last, as anyone can look up its solution."""
    seen, rank = Counter[Exact](), {}
    for version in versions:
        if version.problem.ask != printed.ask:
            rank[version.problem.ask] = seen[version.problem.answer]
            seen[version.problem.answer] += 1
    return sorted(versions, key=lambda version: rank.get(version.problem.ask, len(versions)))
