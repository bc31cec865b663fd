"""A chart that is moved in place must look just as if it had been drawn anew."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from support.pages import settle
from support.panels import Panel

FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
COUNT_CALLS = """async () => {
    const plotly = await loadPlotly();
    window.calls = { animate: 0, relayout: 0 };
    for (const name in calls) {
        const call = plotly[name];
        plotly[name] = (...given) => (calls[name]++, call(...given));
    }
}"""
LOOK = """(chart) => {
    const shapes = [...chart.querySelectorAll(":is(.cartesianlayer, .infolayer) :is(path, text)")].map((shape) => {
        const { fill, stroke, strokeWidth, opacity, display } = getComputedStyle(shape);
        const [{ x, y, width, height }, origin] = [shape, chart].map((it) => it.getBoundingClientRect());
        const place = width + height ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
        return [shape.textContent, shape.getAttribute("d"), place, fill, stroke, strokeWidth, opacity, display].join();
    });
    return [shapes.sort(), chart.calcdata.map((trace) => trace.map((point) => point.htx))];
}"""
CLEARANCE = """(chart) => Math.min(
    ...[...chart.querySelectorAll(".ytick text")].map((label) => label.getBoundingClientRect().left)
) - chart.querySelector(".ytitle").getBoundingClientRect().right"""
CLIPPED = """(chart) => [...chart.querySelectorAll(":is(.xtick, .ytick) text, .xtitle")].filter((label) => {
    const [box, room] = [label, chart].map((it) => it.getBoundingClientRect());
    return box.left < room.left || box.right > room.right || box.top < room.top || box.bottom > room.bottom;
}).map((label) => label.textContent)"""
# Other colours make another figure, which is drawn whole.
DRAW_ANEW = f"""async () => {{
    for (const theme of ["dark", "light"]) {{
        document.documentElement.dataset.theme = theme;
        await {FRAMES};
    }}
}}"""


@pytest.mark.parametrize(
    ("stem", "title"),
    [
        ("marks", "How many marks?"),
        ("at-least-one", "Term by term"),
        ("paytable", "Price your own game"),
        ("any-card", "Any card"),
        ("one-away", "How many have won?"),
        ("the-hall", "When does somebody win?"),
        ("bankroll", "Many rounds later"),
        ("bankroll", "How long does it last?"),
        ("martingale", "Doubling"),
        ("exact-lines", "Marks and lines together"),
    ],
)
def test_a_moved_chart_is_a_fresh_one(open_page, stem, title):
    page, random = open_page(stem), Random(stem)
    panel = Panel(page, title)
    chart, sliders = panel.box.locator(".js-plotly-plot"), panel.box.locator("input[type=range]:visible")
    page.evaluate(COUNT_CALLS)
    for _ in range(5):
        for _ in range(2):
            slider = sliders.nth(random.randrange(min(sliders.count(), 3)))
            slider.press(random.choice(["ArrowLeft", "ArrowRight", "ArrowRight", "PageUp"]))
            settle(page)
            page.evaluate(FRAMES)
        moved = chart.evaluate(LOOK)
        page.evaluate(DRAW_ANEW)
        assert moved == chart.evaluate(LOOK)
        assert chart.evaluate(CLEARANCE) >= 0
    assert page.evaluate("calls.animate >= calls.relayout && calls.relayout > 0")


@pytest.mark.parametrize("stem", ["bankroll", "martingale", "waiting", "any-card", "the-hall"])
def test_no_label_is_cut_off_at_either_end_of_a_slider(open_page, stem):
    page = open_page(stem)
    page.set_viewport_size({"width": 360, "height": 800})
    panels = page.locator(".live-widgets > .bingo-panel:has(.js-plotly-plot)").all()
    assert panels
    for panel in panels:
        for slider in panel.locator("input[type=range]:visible").all():
            for key in ("Home", "End"):
                slider.press(key)
                settle(page)
                page.evaluate(FRAMES)
                for chart in panel.locator(".js-plotly-plot:visible").all():
                    assert chart.evaluate(CLIPPED) == []
            panel.locator("button[name=reset]").click()
            settle(page)


def test_a_figure_that_comes_while_the_last_is_moving_is_drawn_whole(open_page):
    page = open_page("marks")
    panel = Panel(page, "How many marks?")
    chart = panel.box.locator(".js-plotly-plot")
    chart.evaluate("""(chart) => void chart.once("plotly_transitioning", () => {
        document.documentElement.dataset.theme = "dark";
    })""")
    panel.slide("Balls drawn", 39)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.evaluate(FRAMES)
    assert chart.evaluate("(chart) => chart.layout.xaxis.range") == [-0.5, 24.5]


def test_fast_moves_end_on_the_last_chart(open_page):
    page, random = open_page("marks"), Random(1)
    panel = Panel(page, "How many marks?")
    for draws in (70, 12, 45):
        panel.drag("Balls drawn", draws)
    for key in random.choices(["ArrowLeft", "ArrowRight", "PageUp", "PageDown"], k=60):
        page.keyboard.press(key)
    settle(page)
    page.evaluate(FRAMES)
    chart = panel.box.locator(".js-plotly-plot")
    moved = chart.evaluate(LOOK)
    page.evaluate(DRAW_ANEW)
    assert moved == chart.evaluate(LOOK)


def test_a_path_is_read_where_it_is_pointed_at(open_page):
    page = open_page("bankroll")
    chart = Panel(page, "How long does it last?").box.locator(".js-plotly-plot")
    chart.scroll_into_view_if_needed()
    start = chart.locator(".js-line").first.evaluate("""(line) => {
        const { x, y } = line.getPointAtLength(0).matrixTransform(line.getScreenCTM());
        return [x + 1, y];
    }""")
    page.mouse.move(*start, steps=3)
    expect(chart.locator(".hovertext")).to_have_text(re.compile(r"^[012]: \d\d(\.5)?$"))


def test_the_card_of_any_shape_leaves_the_chart_in_its_place(open_page):
    panel = Panel(open_page("any-card"), "Any card")
    room, heights = panel.box.locator(".bingo-fitted"), set()
    for rows, columns in [(5, 5), (25, 5), (25, 1), (1, 25), (6, 5), (25, 25)]:
        panel.type_reading("Rows", str(rows))
        panel.type_reading("Columns", str(columns))
        heights.add(room.bounding_box()["height"])
        assert room.locator(".bingo-card").bounding_box()["height"] <= min(heights)
    assert len(heights) == 1
