"""The exercises, and the marking of answers."""

from collections.abc import Container
from importlib import import_module
from math import inf
from pkgutil import iter_modules

from ..results.errors import InputError
from . import chapters
from .question import Chapter, Exercise, Program, Proof, Question


def _stems() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(chapters.__path__)]


def _chapter(stem: str) -> Chapter:
    found: Chapter = import_module(f"{chapters.__name__}.{stem.replace('-', '_')}").chapter
    return found


def contents(edition: float = inf) -> dict[str, Chapter]:
    """The chapters that have questions, by page stem and in the book's order. This imports them all."""
    ordered = sorted(_stems(), key=lambda stem: _chapter(stem).place)
    return {stem: _chapter(stem) for stem in ordered if _chapter(stem).edition <= edition}


def parts(edition: float = inf) -> dict[str, list[str]]:
    """The stems in each part of the book. The opening page is in none."""
    found: dict[str, list[str]] = {}
    for stem, chapter in contents(edition).items():
        if chapter.part:
            found.setdefault(chapter.part, []).append(stem)
    return found


def questions() -> dict[str, Question]:
    """Every question, by a name such as "the-game/small-cards"."""
    return {f"{stem}/{name}": one for stem in contents() for name, one in _chapter(stem).questions.items()}


def proofs() -> dict[str, Proof]:
    """Every proof that the engine holds, by a name such as "marks/hockey-stick"."""
    return {f"{stem}/{name}": one for stem in contents() for name, one in _chapter(stem).proofs.items()}


def programs() -> dict[str, Program]:
    """Every program to finish, by a name such as "marks/ball-by-ball"."""
    return {f"{stem}/{name}": one for stem in contents() for name, one in _chapter(stem).programs.items()}


def proofs_for_credit(stems: Container[str]) -> dict[str, Proof]:
    return {name: one for name, one in proofs().items() if one.for_credit and name.partition("/")[0] in stems}


def question_named(name: str) -> Question:
    """One question, loading only its own chapter's module."""
    stem, _, own = name.replace("_", "-").partition("/")
    if stem not in _stems() or own not in _chapter(stem).questions:
        raise InputError(f"There is no question called {name!r}; a name is like 'marks/slow-start'.")
    return _chapter(stem).questions[own]


def exercise_named(name: str) -> Exercise:
    """One of any kind, loading only its own chapter's module."""
    stem, _, own = name.replace("_", "-").partition("/")
    found = _chapter(stem).exercises if stem in _stems() else {}
    return found.get(own) or question_named(name)
