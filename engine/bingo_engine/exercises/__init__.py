"""The numeric exercises, a module for each chapter."""

from importlib import import_module
from pkgutil import iter_modules

from .question import Question


def questions() -> dict[str, Question]:
    """Every question, by a name such as "the-game/small-cards"."""
    return {
        f"{module.name}/{name}".replace("_", "-"): value
        for module in iter_modules(__path__)
        for name, value in vars(import_module(f"{__name__}.{module.name}")).items()
        if isinstance(value, Question)
    }


def question_named(name: str) -> Question:
    """One question, loading only its own chapter's module."""
    chapter, _, function = name.replace("-", "_").partition("/")
    found: Question = getattr(import_module(f"{__name__}.{chapter}"), function)
    return found
