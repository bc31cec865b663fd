"""How many marks, how many lines, and the two together."""

from collections.abc import Mapping
from functools import lru_cache

from ipywidgets import VBox

from ...counting.joint import JointTable, joint_table
from ...counting.lines import line_distribution
from ...counting.marks import binomial_marks, marks_distribution
from ...display.charts import count_chart, marks_chart
from ...display.examples import cards_with_lines, cards_with_marks
from ...display.joint_map import joint_map
from ...display.phrases import number, pct
from ...display.tables import Folded, headline
from ...results.distribution import Distribution
from ...results.errors import InputError
from ...results.html import Html
from ...results.notation import one_in, plural
from ...results.table import DataTable
from ...rules.game import Game
from ..kit.live import panel
from ..kit.parts import CHART, NUMBERS, RESULT, Bars, Board, Output, column, note, row
from ..kit.pin import compared_chart, compared_figures, pin_button, pinned
from ..kit.settings import Kept, Settings, Slider, Switch, choice
from ..kit.subject import Subject
from ..kit.view import Results
from .common import lines_figures, marks_figures

_MOST_SQUARES = 2_500
_BAR = Kept[int | None]("bar", "", None, int)
_BARS = Bars(label="Bar to see cards for", point=lambda s, count: s | {_BAR: count})
_HEADING, _CARDS = Output(announce=True), Output()
_POINTING = column(_BARS, _HEADING, _CARDS, _BAR, style="examples")


def _pointed(s: Settings, law: Distribution[int], at_first: int) -> int:
    return at_first if (bar := s[_BAR]) is None or bar >= len(law) else bar


def _table(noun: str, law: Distribution[int], others: Mapping[str, Distribution[int]]) -> DataTable:
    rows = ([x, pct(p), one_in(p), *(pct(other[x]) for other in others.values())] for x, p in law.items())
    header = [noun.capitalize(), "Chance", "About", *others]
    return DataTable(f"The chance of each number of {noun}", header, rows)


def marks_law(binomial: bool = False, *, game: Game | None = None) -> VBox:
    """Move the draws, point at a bar to see its cards, and lay the binomial distribution over the hypergeometric."""
    subject, overlay = Subject(game), Switch("coins", "Compare with coins", binomial)

    def figures(game: Game, law: Distribution[int], coins: bool) -> dict[str, object]:
        return marks_figures(law) | (
            {"Standard deviation with coins": number(binomial_marks(game).sd, 2)} if coins else {}
        )

    def view(s: Settings) -> Results:
        now, was = subject.game(s), dict[str, object]()
        law, others = marks_distribution(now), {"Coins (binomial)": binomial_marks(now)} if s[overlay] else {}
        chart, bar = marks_chart("Balls (hypergeometric)", law, others), _pointed(s, law, law.mode)
        if before := pinned(subject, s):
            others[before.name] = old = marks_distribution(before.game)
            chart = compared_chart(chart, count_chart(old, "mark", "marks"), before.name)
            was = figures(before.game, old, s[overlay])
        yield RESULT, compared_figures(figures(now, law, s[overlay]), was, "marks")
        yield _BARS, (chart, bar)
        yield from zip((_HEADING, _CARDS), cards_with_marks(now, bar), strict=True)
        yield NUMBERS, Folded(_table("marks", law, others))

    layout = subject.draws, row(overlay, pin_button(subject), style="pinning"), RESULT, _POINTING, NUMBERS
    return panel("how-many-marks", "How many marks?", subject, view, *layout)


def lines_law(*, game: Game | None = None) -> VBox:
    """Move the draws, see the chance of every line count, and point at a bar to see its cards."""
    subject, log = Subject(game), Switch("magnify", "Magnify the rare counts", False)

    def view(s: Settings) -> Results:
        law, others, was = line_distribution(subject.game(s)), {}, dict[str, object]()
        chart, bar = count_chart(law, "line", "lines", s[log]), _pointed(s, law, max(1, law.mode))
        if before := pinned(subject, s):
            others[before.name] = old = line_distribution(before.game)
            chart = compared_chart(chart, count_chart(old, "line", "lines"), before.name)
            was = lines_figures(old)
        yield RESULT, compared_figures(lines_figures(law), was)
        yield _BARS, (chart, bar)
        yield from zip((_HEADING, _CARDS), cards_with_lines(subject.game(s), bar), strict=True)
        yield NUMBERS, _table("lines", law, others)

    layout = subject.draws, row(log, pin_button(subject), style="pinning"), RESULT, _POINTING, NUMBERS
    return panel("how-many-lines", "How many lines?", subject, view, *layout)


def _readings(joint: JointTable, marks: int, lines: int) -> list[Html]:
    """One square of the table, read in the three ways."""
    these_marks, these_lines = plural(marks, "mark"), plural(lines, "line")
    backwards = pct(joint.marks_given_lines(lines)[marks]) if joint.lines[lines] else "no such card"
    figures = {
        f"{these_marks} and {these_lines}": pct(joint.probability(marks, lines)),
        f"{these_lines}, given {these_marks}": pct(joint.lines_given_marks(marks)[lines]),
        f"{these_marks}, given {these_lines}": backwards,
    }
    counted = f"Of the {sum(joint.markings[marks]):,} ways to place {these_marks}, "
    return [headline(figures), note(counted, f"{joint.markings[marks][lines]:,} make exactly {these_lines}.")]


def marks_and_lines(*, game: Game | None = None) -> VBox:
    """Explore the table of marks and lines, and condition on either."""
    subject = Subject(game)
    numbers, most = len(subject.card.numbered), subject.card.line_count
    if (numbers + 1) * (most + 1) > _MOST_SQUARES:
        raise InputError(
            f"A map of {plural(numbers, 'number')} by {plural(most, 'line')} has more than "
            f"{_MOST_SQUARES:,} squares; use a smaller card, or joint_table for the figures."
        )
    draws, marks = subject.draws, Slider("marks", "Marks", 2 * numbers // 3, 0, numbers)
    lines = Slider("lines", "Lines", most // 4, 0, most)
    given = choice("given", "Chart, given", {"marks": "the marks", "lines": "the lines"}, buttons=True)
    squares, no_chart = Board(press=lambda s, at: s | {lines: at[0], marks: at[1]}), Output(announce=True)
    caption = Output()
    table = lru_cache(maxsize=1)(joint_table)

    def view(s: Settings) -> Results:
        joint = table(subject.game(s))
        yield squares, joint_map(joint, s[marks], s[lines])
        yield RESULT, _readings(joint, s[marks], s[lines])
        if s[given] == "marks":
            chart = count_chart(joint.lines_given_marks(s[marks]), "line", "lines")
            yield caption, note(f"The chance of each number of lines, given {plural(s[marks], 'mark')}.")
            yield CHART, chart.titled("Lines, given the marks")
        elif joint.lines[s[lines]]:
            chart = count_chart(joint.marks_given_lines(s[lines]), "mark", "marks")
            yield caption, note(f"The chance of each number of marks, given {plural(s[lines], 'line')}.")
            yield CHART, chart.titled("Marks, given the lines")
        else:
            never = f"With {plural(s[draws], 'ball')} drawn, no card has exactly {plural(s[lines], 'line')}"
            yield no_chart, note(never, ", so there are no marks to chart.")

    layout = marks, lines, draws, squares, RESULT, given, caption, no_chart, CHART
    return panel("marks-and-lines-together", "Marks and lines together", subject, view, *layout)
