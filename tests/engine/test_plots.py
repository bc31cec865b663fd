"""What `plot()` and `plotly()` draw, against the engine's own numbers."""

import io
import pickle
import subprocess
import sys
from fractions import Fraction
from math import comb

import pytest
from matplotlib import pyplot
from matplotlib.figure import Figure
from plotly import graph_objects

from bingo_engine import (
    POCKET,
    SEVEN_PRIZES,
    SEVEN_PRIZES_GAME,
    SOLO,
    SOLO_PAYS,
    Distribution,
    Game,
    InputError,
    binomial_marks,
    but_not,
    joint_table,
    line_distribution,
    marks_distribution,
    price,
    waiting_time,
)
from bingo_engine.bankroll import after_rounds
from bingo_engine.display import distribution_chart, wait_chart
from bingo_engine.display.chart import Chart, Series
from bingo_engine.display.live_chart import live_chart
from bingo_engine.display.style import palette
from bingo_engine.halls import Hall
from bingo_engine.play import deal_cards
from bingo_engine.simulation import simulate_hall

LINES, PRICED = line_distribution(SOLO), price(SOLO, SOLO_PAYS)


def drawn(result):
    return result.plot(Figure().subplots())


def bars(result):
    """Each bar's chance by its place, once both libraries are seen to agree."""
    patches, trace = drawn(result).patches, result.plotly().data[0]
    found = {round(bar.get_center()[0], 9): bar.get_height() / 100 for bar in patches}
    assert found == {round(x, 9): pytest.approx(y / 100) for x, y in zip(trace.x, trace.y, strict=True)}
    return found


def floats(chances):
    return pytest.approx({x: float(chance) for x, chance in chances.items()}, rel=1e-9, abs=0)


def ticks(axes):
    return [label.get_text() for label in axes.get_xticklabels()]


@pytest.mark.parametrize("law", [LINES, marks_distribution(SOLO), Distribution({7: 1})], ids=len)
def test_each_count_has_a_bar_as_tall_as_its_chance(law):
    assert bars(law) == floats(law)


def test_a_bar_too_short_to_see_is_put_in_words():
    notes = {text.get_position()[0]: text.get_text() for text in drawn(LINES).texts}
    assert (notes[11], notes[12], min(notes)) == ("impossible", "1 in 2.67 billion", 4)
    assert {note.x: note.text for note in LINES.plotly().layout.annotations} == notes


def test_axes_are_named_for_what_is_counted():
    table = joint_table(POCKET)
    named = {
        "Lines": [LINES, LINES.given(bool), table.lines, table.lines_given_marks(4)],
        "Marks": [marks_distribution(POCKET), binomial_marks(POCKET), table.marks_given_lines(1)],
        "Calls": [waiting_time(POCKET).calls],
        "Pay (not to scale)": [PRICED.payout, price(SEVEN_PRIZES_GAME, SEVEN_PRIZES).payout],
        "Profit (not to scale)": [PRICED.wager.net],
        "Value": [LINES.map(lambda lines: 2 * lines)],
        "Heads in $x^$": [Distribution({0: 1, 1: 1}, of="heads in $x^$")],
    }
    for name, laws in named.items():
        assert {distribution_chart(law).x_title for law in laws} == {name}
        axes = drawn(laws[0])
        axes.figure.savefig(io.BytesIO(), dpi=20)
        assert axes.get_xlabel() == laws[0].plotly().layout.xaxis.title.text == name


def test_a_name_changes_nothing_else():
    bare = Distribution(LINES)
    assert (bare, hash(bare), repr(bare), str(bare)) == (LINES, hash(LINES), repr(LINES), str(LINES))
    assert pickle.loads(pickle.dumps(LINES)).of == "lines"


def test_uneven_outcomes_stand_side_by_side_under_their_exact_values():
    law = Distribution({Fraction(-1): 3, Fraction(1, 3): 2, Fraction(3, 2): 2, Fraction(500): 1})
    assert ticks(drawn(law)) == ["−1", "1/3", "1.5", "500"]
    assert list(bars(law).values()) == [3 / 8, 2 / 8, 2 / 8, 1 / 8]
    assert len(set(ticks(drawn(Distribution({10**12: 1, 10**12 + 1: 1}))))) == 2


def test_a_lone_bar_does_not_fill_the_chart():
    law = Distribution({Fraction(1, 3): 1})
    axes = drawn(law)
    assert (ticks(axes), axes.get_xlim(), law.plotly().layout.xaxis.range) == (["1/3"], (-3, 3), (-3, 3))


@pytest.mark.parametrize("step", [1, 3, Fraction(1, 1000)])
def test_thousands_of_outcomes_are_added_up_in_equal_ranges(step):
    law = Distribution({(k - 700) * step: comb(2000, k) for k in range(2001)})
    found = bars(law)
    width = sorted(found)[1] - min(found)
    assert 30 < len(found) <= 101
    assert drawn(law).get_ylabel() == f"Chance, in ranges of {width:g}"
    chances = {float(x): float(chance) for x, chance in law.items()}
    for centre, chance in found.items():
        assert chance == pytest.approx(sum(p for x, p in chances.items() if abs(x - centre) < width / 2))
    assert sum(found.values()) > 0.9998


@pytest.mark.filterwarnings("error")
def test_a_scale_of_powers_of_ten_shows_tiny_chances():
    law = Distribution({0: 1, 1: Fraction(1, 10**400), 2: Fraction(1, 10**299), 3: 0})
    axes = drawn(distribution_chart(law, log=True))
    axes.figure.savefig(io.BytesIO(), dpi=20)
    assert [bar.get_height() for bar in axes.patches] == [1, 1e-299]
    assert 0 < axes.get_ylim()[0] < 1e-305
    assert [text.get_text() for text in axes.texts] == ["1 in 1.00 × 10⁴⁰⁰", "impossible"]


WAITS = {
    "exact": lambda: waiting_time(SOLO),
    "not always met": lambda: waiting_time(POCKET, but_not(POCKET.line("row 1"), POCKET.line("row 2"))),
    "calculated": lambda: Hall(POCKET, 5).winner(),
    "simulated": lambda: simulate_hall(deal_cards(POCKET, 5, "a"), 200, "b"),
}


@pytest.mark.parametrize("kind", WAITS)
def test_a_wait_is_drawn_on_each_call_or_by_it(kind):
    wait = WAITS[kind]()
    found = bars(wait)
    assert found == floats({call: wait.on_call[int(call)] for call in found})
    assert sum(found.values()) == pytest.approx(wait.by_call[-1], abs=2e-4)
    axes = drawn(wait_chart(wait, by_call=True))
    assert list(axes.lines[0].get_ydata()) == pytest.approx([100 * float(p) for p in wait.by_call])
    assert ("simulated" in axes.get_ylabel()) == (kind == "simulated")


def test_a_wait_with_no_likely_call_is_drawn():
    found = bars(waiting_time(Game(1, 10_000, 1, free=False)))
    assert list(found.values())[1:-1] == pytest.approx([0.01] * (len(found) - 2))


@pytest.mark.parametrize("rounds", [0, 1, 200])
def test_a_session_is_its_histogram_beside_the_normal_curve(rounds):
    session = after_rounds(PRICED.wager, rounds)
    bins, axes = session.histogram(), drawn(session)
    assert bars(session) == floats(dict(zip(bins.centres, bins.chances, strict=True)))
    assert list(axes.lines[0].get_ydata()) == pytest.approx([100 * p for p in bins.normal])
    assert axes.get_xlabel().startswith(f"Profit after {rounds} round")
    assert len(axes.get_legend().texts) == 2


def test_plot_makes_a_slide_or_uses_the_axes_given():
    pyplot.switch_backend("agg")
    slide = LINES.plot().figure
    assert (pyplot.gcf(), tuple(slide.bbox.size)) == (slide, (1280, 720))
    pyplot.close(slide)
    axes, figures = drawn(marks_distribution(SOLO)), pyplot.get_fignums()
    assert LINES.plot(axes) is axes
    assert axes.get_ylim()[1] > 100 * LINES[0]
    assert pyplot.get_fignums() == figures
    with pytest.raises(InputError, match="one matplotlib Axes"):
        LINES.plot(slide)


def test_a_live_charts_axis_holds_every_point_and_keeps_still_through_most_steps():
    def ends(heights):
        chart = Chart("", "", "", [Series("", dict(enumerate(heights)), "bars", "marks")], "plain")
        return live_chart(chart)["layout"]["yaxis"]["range"]

    tops = [1e-9 * 1.02**step for step in range(2000)]
    for top in tops:
        low, high = ends([-top / 3, top])
        assert 1.03 * top < high < 1.4 * top and 1.03 * top < -3 * low < 1.4 * top
    assert len({ends([top]) for top in tops}) < len(tops) / 10
    assert ends([0, 0]) == (0, 1) and ends([100]) == (0, 104)


def test_a_plotly_figure_needs_no_style_sheet():
    figure = LINES.plotly()
    assert isinstance(figure, graph_objects.Figure)
    assert figure.data[0].marker.color == palette()["lines"]
    assert "var(" not in figure.to_json()


def test_without_the_libraries_cards_are_drawn_and_charts_name_the_extra():
    program = """
import sys, bingo_engine as bingo
assert not {"matplotlib", "plotly", "bingo_engine.display"} & set(sys.modules)
sys.modules.update(matplotlib=None, plotly=None, numpy=None)
assert bingo.example_markings(bingo.POCKET).svg()
law = bingo.line_distribution(bingo.POCKET)
for draw in law.plot, law.plotly:
    try:
        draw()
    except ImportError as error:
        print(error)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    for line, package in zip(ran.stdout.splitlines(), ["matplotlib", "plotly"], strict=True):
        assert f"needs {package}" in line and "[widgets]" in line
