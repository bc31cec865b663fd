"""The table of marks and lines as a map to click on, darker where the chance is greater."""

from fractions import Fraction
from functools import cache, lru_cache
from math import log10

from ..counting.joint import JointTable
from ..results.html import Html, tag
from ..results.notation import percent, plural

_DECADES = 10


def joint_map(joint: JointTable, marks: int, lines: int) -> Html:
    """The map, with one square chosen and its row and column picked out."""
    across = range(len(joint.markings))
    squares, plain = [], _plain_squares(joint)
    for k in reversed(range(len(joint.markings[0]))):
        squares.append(tag("span.bingo-map-label", k, aria_hidden="true"))
        for m in across:
            matches = (m == marks) + (k == lines)
            squares.append(_square(joint.probability(m, k), m, k, matches) if matches else plain[m][k])
    squares.append(tag("span"))
    squares += [tag("span.bingo-map-label", "" if m % 2 else m, aria_hidden="true") for m in across]
    return tag(
        "div.bingo-map",
        tag("div.bingo-map-title", "Lines"),
        tag("div.bingo-map-squares", *squares, style=f"--columns:{len(across)}"),
        tag("div.bingo-map-title.is-across", "Marks"),
        role="group",
        aria_label="Chances by marks and lines",
    )


@lru_cache(maxsize=1)
def _plain_squares(joint: JointTable) -> list[list[Html]]:
    """Remembered, because choosing another square leaves most of them as they are."""
    return [
        [_square(joint.probability(m, k), m, k, 0) if ways else _never(m, k) for k, ways in enumerate(row)]
        for m, row in enumerate(joint.markings)
    ]


@cache
def _never(marks: int, lines: int) -> Html:
    """Most squares are impossible, whatever the draws."""
    return _square(Fraction(0), marks, lines, 0)


def _square(probability: Fraction, marks: int, lines: int, matches: int) -> Html:
    state = ("", "is-in-line", "is-chosen")[matches]
    depth = max(0.08, 1 + log10(probability) / _DECADES) if probability else 0
    name = f"{plural(marks, 'mark')}, {plural(lines, 'line')}: {percent(probability)}"
    return tag(
        f"button.{state}.{'' if probability else 'is-impossible'}",
        type="button",
        data_cell=f"{lines},{marks}",
        style=f"--depth:{depth**1.6:.0%}",
        aria_label=name,
        title=name,
    )
