"""Marks an answer, and says which wrong turn was taken if it can tell."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from ..formats.answers import CHANCE, SHARE, parse_answer
from ..results.errors import InputError
from ..results.notation import Exact
from .question import Problem

# Any number that is correct to three significant digits is at least this near.
_NEAR = Fraction(1, 200)
_ROUGHLY = Fraction(1, 20)
_LARGE = 10_000
_SIGNS = {"right": "✓", "close": "≈", "wrong": "✗", "unreadable": "?"}


@dataclass(frozen=True)
class Mark:
    """`too` says which way a wrong answer is out, when nothing more can be said of it."""

    verdict: Literal["right", "close", "wrong", "unreadable"]
    comment: str
    too: Literal["large", "small"] | None = None

    def __str__(self) -> str:
        return f"{_SIGNS[self.verdict]} {self.comment}"


def _miss(value: Fraction, target: Exact) -> Fraction:
    """How far out a value is, as a share of the target."""
    return abs((value - target) / (target or 1))


def _is_rounded(value: Fraction, target: Exact) -> bool:
    """Whether the value is the target to three or more significant digits, however it was written."""
    first = (Decimal(target.numerator) / target.denominator).adjusted()
    steps = (Fraction(10) ** (first - digits) for digits in range(2, 30))
    return any(value % step == 0 and 2 * abs(value - target) <= step for step in steps)


def _fits(value: Fraction, target: Exact, counted: bool) -> bool:
    """A count must be exact, unless it is large. The rest may be rounded."""
    if counted and target.denominator == 1:
        return value == target or (target >= _LARGE and _is_rounded(value, target))
    return _miss(value, target) <= _NEAR


def _slips(problem: Problem) -> dict[str, Exact]:
    slips = dict(problem.slips)
    if problem.kind == CHANCE:
        slips["That is the chance that it does not happen."] = 1 - problem.answer
    if problem.kind in (CHANCE, SHARE):
        slips["That looks like a percentage. Put % after it."] = 100 * problem.answer
    slips["The size is right, but not the sign."] = -problem.answer
    return slips


def mark(problem: Problem, text: str) -> Mark:
    answer, counted = Fraction(problem.answer), problem.kind.name == "count"
    try:
        # Nobody means 1.5 by 1,500 when the answer is whole, or in the hundreds, or 1 in hundreds.
        thousands = answer.denominator == 1 or not Fraction(1, 100) < abs(answer) < 100
        value = parse_answer(text, problem.kind, thousands)
    except InputError as error:
        return Mark("unreadable", str(error))
    if value == answer:
        return Mark("right", "Right, exactly.")
    miss, right = _miss(value, answer), _fits(value, answer, counted)
    # A wrong turn can land very near the answer. The nearer decides, but a true rounding is never blamed.
    doubted = not (right and _is_rounded(value, answer))
    for comment, slip in sorted(_slips(problem).items(), key=lambda slip: _miss(value, slip[1])):
        if value == slip or (doubted and _fits(value, slip, counted) and _miss(value, slip) < miss):
            return Mark("wrong", comment)
    if right:
        return Mark("right", "Right, allowing for rounding.")
    if problem.kind == CHANCE and not 0 <= value <= 1:
        return Mark("wrong", "A chance lies between 0 and 1. If you meant a percentage, put % after it.")
    if counted and answer < _LARGE and value.denominator != 1:
        return Mark("wrong", "The answer to this question is a whole number.")
    if miss <= _ROUGHLY and (not counted or (answer >= _LARGE and value % 100 == 0)):
        return Mark("close", "That is close. Give three significant digits, and do not round until the end.")
    too: Literal["large", "small"] = "large" if value > answer else "small"
    return Mark("wrong", f"No, that is too {too}." + " Try the hint." * bool(problem.hint), too)
