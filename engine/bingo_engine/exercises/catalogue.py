"""Every exercise of the book, to look through."""

from collections.abc import Container, Mapping
from functools import cache
from typing import get_args

from . import contents
from .own import OWN
from .question import Exercise, Level, Question
from .topics import TOPICS

LEVELS = (*get_args(Level), "Proof", "Starred proof", "Program")


def as_printed(exercise: Exercise) -> tuple[str, str]:
    """What is given on paper, and what is asked, with the book's numbers."""
    posed = exercise.pose() if isinstance(exercise, Question) else exercise
    return posed.given, posed.printed_ask


def catalogue(
    stems: Container[str] = (),
    topic: str = "",
    level: str = "",
    words: str = "",
    own: Mapping[str, Question] = {},
) -> dict[str, Exercise]:
    """A teacher's `own` first, whose stem is `OWN`; then by chapter, from easy to hard. An empty filter passes all."""
    shelves: dict[str, Mapping[str, Exercise]] = {OWN: own}
    shelves |= {stem: _graded(stem) for stem in contents()}
    sought = words.casefold().replace("’", "'").replace("-", " ").split()
    return {
        name: one
        for stem, shelf in shelves.items()
        if not stems or stem in stems
        for name, one in shelf.items()
        if topic in ("", one.topic) and level in ("", one.level)
        if all(word in (_text(name, one) if stem == OWN else _book_text(stem, name)) for word in sought)
    }


@cache
def _graded(stem: str) -> Mapping[str, Exercise]:
    every = contents()[stem].exercises
    return {
        f"{stem}/{name}": every[name]
        for name in sorted(every, key=lambda name: LEVELS.index(every[name].level))
    }


def _text(name: str, exercise: Exercise) -> str:
    text = " ".join([name, exercise.title, TOPICS.get(exercise.topic, ""), *as_printed(exercise)])
    return text.casefold().replace("’", "'")


@cache
def _book_text(stem: str, name: str) -> str:
    return _text(name, _graded(stem)[name])
