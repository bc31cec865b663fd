"""A numeric exercise, written once: a function from its numbers to its text and its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..rules.notation import Exact

Level = Literal["Quick check", "Warm-up", "Practice", "Challenge"]


@dataclass(frozen=True)
class Problem:
    """A question with its numbers filled in. The texts are Markdown with TeX."""

    ask: str
    hint: str
    solution: str
    answer: Exact
    kind: Literal["chance", "number", "stake"] = "chance"


@dataclass(frozen=True)
class Question:
    """`pose()` gives the book's version, and `pose(draws=30)` another."""

    title: str
    level: Level
    pose: Callable[..., Problem]


def question(title: str, level: Level) -> Callable[[Callable[..., Problem]], Question]:
    return lambda pose: Question(title, level, pose)
