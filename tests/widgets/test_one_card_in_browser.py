"""Every widget of the first part, moved in the built site and compared with the engine."""

from dataclasses import replace
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from bingo_engine import (
    SOLO,
    SOLO_PAYS,
    Game,
    Paytable,
    joint_table,
    line_distribution,
    line_probability,
    marks_distribution,
    overlap_sums,
    price,
)
from bingo_engine.counting.marks import binomial_marks
from bingo_engine.results.notation import fixed, percent, plain
from bingo_engine.widgets.panels.pay_rows import STOPS
from support.pages import settle
from support.panels import Panel, heights


def check_round(panel, calls):
    """The marks and lines on show are the ones that the card and the balls on show make."""
    faces = panel.box.locator(".bingo-cell").all_text_contents()
    balls = [
        int(text.split()[0]) for text in panel.box.locator(".bingo-ball:not(.is-empty)").all_text_contents()
    ]
    assert len(set(balls)) == calls
    marked = [cell for cell, face in zip(SOLO.cells, faces, strict=True) if face and int(face) in balls]
    lines = len(SOLO.complete_lines(marked))
    panel.shows("Marks", len(marked))
    panel.shows("Lines", lines)
    expect(panel.box.locator(".bingo-cell.is-marked")).to_have_count(len(marked))
    expect(panel.box.locator("line.is-lit")).to_have_count(lines)
    return faces, lines


# Each ball in the air, taken to the end of its flight: its number, and that of the place where it comes down.
LANDINGS = """(panel) => [...panel.querySelectorAll(".bingo-air > span")].map((ball) => {
    const [flight] = ball.getAnimations();
    flight.currentTime = flight.effect.getComputedTiming().endTime - 0.01;
    const middle = (el) => ((box) => [box.x + box.width / 2, box.y + box.height / 2])(el.getBoundingClientRect());
    const isUnder = (el) => middle(el).every((at, axis) => Math.abs(at - middle(ball)[axis]) < 2);
    const place = [...panel.querySelectorAll(".bingo-cell, .bingo-ball:not(.is-marked)")].find(isUnder);
    return [ball.textContent, place?.textContent];
})"""


def test_a_newcomer_plays_a_round_and_drags_to_39(open_page):
    page = open_page("welcome")
    expect(page.get_by_role("button", name="Play a round")).to_be_in_viewport()
    game = Panel(page, "One round")
    first, _ = check_round(game, 38)
    # With time stopped, the second press comes while the first round is in the air.
    clock = page.context.new_cdp_session(page)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    game.press("Play a round")
    game.press("Play a round")
    check_round(game, 38)
    landings = game.box.evaluate(LANDINGS)
    assert len(landings) == 38
    assert all(ball == place for ball, place in landings)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 1})
    page.emulate_media(reduced_motion="reduce")
    game.press("Play a round")
    assert (
        game.box.locator(".bingo-round-card").evaluate("(el) => el.getAnimations({subtree: true}).length")
        == 0
    )
    expect(game.box.locator(".bingo-air")).to_have_count(0)
    second, lines = check_round(game, 38)
    assert second != first
    game.shows("Pays", f"×{plain(SOLO_PAYS.pay(lines))}" if lines else "nothing")

    dial = Panel(page, "One more ball")
    dial.shows("Return", "96.66%")
    dial.drag("Balls drawn", 39)
    dial.shows("Return", "115.24%")
    assert dial.exact("Return") == price(SOLO.with_draws(39), SOLO_PAYS).rtp


def test_dealing_drawing_and_a_thousand_rounds(open_page):
    page = open_page("the-game")
    game = Panel(page, "Ball by ball")
    for calls in (1, 2, 3):
        game.press("Draw a ball")
        first, _ = check_round(game, calls)
    game.press("Draw the rest")
    check_round(game, 38)
    game.press("New card")
    assert check_round(game, 0)[0] != first

    many = Panel(page, "Many rounds")
    many.press("Play 1,000")
    wins, played = many.figure("Rounds with a line").inner_text().split(" of ")
    assert played == "1,000"
    # The page seeds itself, so allow seven standard deviations.
    assert abs(int(wins) - 1000 * line_distribution(SOLO).at_least(1)) < 7 * 15.3
    assert many.plotted(0)[0] == pytest.approx(100 - int(wins) / 10)
    assert many.plotted(1)[:6] == heights(line_distribution(SOLO)[k] for k in range(6))
    many.press("marks")
    assert many.plotted(1)[:18] == heights(marks_distribution(SOLO)[k] for k in range(18))
    many.press("lines")
    page.get_by_role("slider", name="Your draws").press("End")
    settle(page)
    many.shows("Rounds with a line", "0 of 0")
    many.press("Play 10")
    many.shows("Rounds with a line", "10 of 10")
    many.press("Start again")
    many.shows("Rounds with a line", "0 of 0")


def test_moving_and_removing_the_free_cell(open_page):
    panel = Panel(open_page("free-cell"), "One line and the free cell")
    panel.shows("This line", "2.908%")
    expect(panel.cell(0, 5)).to_contain_text("2.9%")
    panel.cell(2, 2).hover()
    panel.page.mouse.down()
    for row, column in ((1, 3), (0, 0)):
        box = panel.cell(row, column).bounding_box()
        panel.page.mouse.move(box["x"] + 20, box["y"] + 20, steps=4)
        expect(panel.cell(row, 5)).to_contain_text("6.1%")
    panel.page.mouse.up()
    settle(panel.page)
    expect(panel.page.locator(".is-held")).to_have_count(0)
    expect(panel.box.locator(".is-free")).to_have_attribute("data-cell", "0,0")
    panel.click_cell(0, 1)
    panel.shows("This line", "6.073%")
    expect(panel.box).to_contain_text(fixed(line_distribution(Game(free=[(0, 1)])).mean, 3))
    panel.choose("Line", "column 2")
    panel.tick("Free cell")
    panel.slide("Balls drawn", 41)
    game = Game(draws=41, free=False)
    assert panel.exact("This line") == line_probability(game, game.line("column 2"))
    panel.drag("Balls drawn", 4)
    panel.shows("This line", "impossible")


def test_the_two_laws_of_marks(open_page):
    page = open_page("marks")
    first, second = Panel(page, "How many marks?"), Panel(page, "How many marks?", 1)
    first.drag("Balls drawn", 20)
    first.tick("Compare with coins")
    game = SOLO.with_draws(20)
    assert first.column(2) == list(marks_distribution(game).values())
    assert first.plotted(0) == heights(marks_distribution(game).values())
    assert first.plotted(1) == heights(binomial_marks(game).values())
    second.shows("Mean marks", "12.16")
    second.slide("Balls drawn", 40)
    assert second.exact("Mean marks") == marks_distribution(SOLO.with_draws(40)).mean
    first.shows("Mean marks", "6.40")
    first.press("Pin this game")
    first.drag("Balls drawn", 55)
    assert first.plotted(2) == heights(marks_distribution(game).values())
    expect(first.box.locator(".bingo-pinned").first).to_have_text("pinned: 6.40", use_inner_text=True)


def test_overlaps_and_terms(open_page):
    page = open_page("at-least-one")
    picker = Panel(page, "Lines that overlap")
    picker.press("rising diagonal")
    picker.slide("Balls drawn", 40)
    game = replace(SOLO, draws=40, patterns=tuple(map(SOLO.line, ["row 1", "column 1", "rising diagonal"])))
    assert picker.exact("At least one") == line_distribution(game).at_least(1)
    expect(picker.box.locator(".is-ringed")).to_have_count(3)
    expect(picker.box.get_by_role("button", name="rising diagonal")).to_have_attribute("aria-pressed", "true")

    terms = Panel(page, "Term by term")
    terms.slide("Terms", 3)
    terms.drag("Balls drawn", 60)
    _, first, second, third, *_ = overlap_sums(SOLO.with_draws(60))
    assert terms.exact("Running total") == first - second + third
    assert terms.plotted() == heights([first, first - second, first - second + third])


def test_the_line_law_and_the_joint_table(open_page):
    page = open_page("exact-lines")
    law = Panel(page, "How many lines?")
    law.drag("Balls drawn", 50)
    exact = line_distribution(SOLO.with_draws(50))
    assert law.column(2) == list(exact.values())
    assert law.plotted() == heights(exact.values())
    law.tick("Magnify the rare counts")
    expect(law.box.locator(".annotation")).to_have_text(["impossible"])
    heading, height = law.box.locator(".bingo-examples-heading"), law.box.bounding_box()["height"]
    chart = law.box.locator(".bingo-plot")
    bar = chart.locator(".bars .point").nth(10).bounding_box()
    chart.hover(position={"x": bar["x"] + bar["width"] / 2 - chart.bounding_box()["x"], "y": 100})
    expect(heading).to_have_text("Some cards with exactly 10 lines")
    expect(law.box.locator(".bingo-small").first.locator("line.is-lit")).to_have_count(10)
    law.slider("Bar to see cards for").press("ArrowRight")
    expect(heading).to_contain_text("No card has exactly 11 lines An empty cell breaks at least two")
    expect(law.slider("Bar to see cards for")).to_have_attribute("aria-valuetext", "11: impossible")
    assert law.box.bounding_box()["height"] == height

    both = Panel(page, "Marks and lines together")
    both.click_cell(2, 14)
    both.slide("Balls drawn", 36)
    both.press("the lines")
    joint = joint_table(SOLO.with_draws(36))
    assert both.exact("14 marks and 2 lines") == joint.probability(14, 2)
    assert both.exact("2 lines, given 14 marks") == joint.lines_given_marks(14)[2]
    assert both.plotted() == heights(joint.marks_given_lines(2).values())
    both.slide("Lines", 11)
    both.shows("14 marks and 11 lines", "impossible")


def test_trying_for_eleven_by_mouse_and_keyboard(open_page):
    page = open_page("eleven-lines")
    panel = Panel(page, "Try for eleven")
    panel.press("Mark all")
    panel.shows("Lines", 12)
    panel.click_cell(0, 0)
    panel.shows("Lines", 9)
    expect(panel.box.locator(".bingo-blame li")).to_contain_text(["row 1, column 1 and falling diagonal"])
    for key in ("Space", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    settle(page)
    panel.shows("Lines", 10)
    expect(panel.cell(0, 1)).to_be_focused()
    expect(panel.cell(0, 1)).to_have_attribute("aria-pressed", "false")
    expect(panel.box.locator("line.is-lit")).to_have_count(10)
    expect(panel.box.locator("line.is-broken")).to_have_count(2)
    panel.press("Step through the proof")
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    expect(panel.box.locator(".bingo-proof-step")).to_contain_text("Step 3 of 6. It lies in row 1")
    expect(panel.box.locator("line.is-broken")).to_have_count(1)
    panel.choose("Card", "2×2")
    panel.shows("Lines", 3)


def test_editing_the_draws_and_every_pay(open_page):
    panel = Panel(open_page("paytable"), "Price your own game")
    panel.shows("Return", "96.66%")
    panel.drag("Balls drawn", 39)
    panel.shows("Return", "115.24%")
    typed = {
        "1 line": "×1,2",
        "2 lines": "３",
        "3 lines": " 10 ",
        "4 lines": "",
        "5 lines": "50",
        "6 lines": "5/2",
    }
    for name, text in {**typed, "7+ lines": "10000"}.items():
        panel.type(name, text)
    pays = Paytable({1: 1.2, 2: 3, 3: 10, 4: 0, 5: 50, 6: Fraction(5, 2), "7+": 10_000})
    priced = price(SOLO.with_draws(39), pays)
    assert panel.exact("Return") == priced.rtp
    panel.shows("Hit rate", percent(priced.hit_rate))
    panel.shows("Standard deviation", fixed(priced.sd))
    assert panel.column(5) == [share.of_stake for share in priced.shares]
    assert panel.plotted() == heights(share.of_stake for share in priced.shares)

    panel.type("2 lines", "<b>four</b>")
    expect(panel.box.locator(".bingo-messages .bingo-problem")).to_contain_text("<b>four</b>")
    expect(panel.field("2 lines")).to_have_value("<b>four</b>")
    expect(panel.figure("Return")).to_have_count(0)
    expect(panel.box.locator(".js-plotly-plot")).to_be_hidden()
    panel.type("2 lines", "4")
    expect(panel.box.locator(".js-plotly-plot")).to_be_visible()
    panel.press("Reset")
    panel.shows("Return", "96.66%")
    expect(panel.box.locator(".js-plotly-plot")).to_be_visible()

    panel.press("Pin this game")
    panel.tick("Lock the return")
    panel.drag("Pay for 1 line", STOPS.index(2))
    expect(panel.field("1 line")).to_have_value("2")
    panel.slider("Pay for 1 line").press("ArrowLeft")
    expect(panel.slider("Pay for 1 line")).to_have_attribute("aria-valuetext", "×1.9")
    expect(panel.field("2 lines")).not_to_have_value("4")
    panel.shows("Return", "96.66%")
    panel.slider("Pay for 1 line").press("End")
    expect(panel.box).to_contain_text("the other pays cannot give way any further")
    panel.type("1 line", "1.5")
    expect(panel.field("7+ lines")).to_have_value("500")
    panel.tick("A pay for every count")
    expect(panel.field("11 lines")).to_have_value("impossible")
    expect(panel.field("12 lines")).to_have_value("500")


def test_a_finger_drags_the_slider(open_page):
    page = open_page("paytable", viewport={"width": 375, "height": 700}, has_touch=True, is_mobile=True)
    panel = Panel(page, "Price your own game")
    touch = page.context.new_cdp_session(page)

    def swipe(name, *places):
        panel.slider(name).scroll_into_view_if_needed()
        for kind, place in zip(("Start", "Move", "Move", "End"), (*places, None), strict=True):
            points = [dict(zip("xy", panel.place_of(name, place), strict=True))] if place else []
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    swipe("Balls drawn", 38, 45, 55)
    expect(panel.slider("Balls drawn")).to_have_attribute("aria-valuenow", "55")
    settle(page)
    assert panel.exact("Return") == price(SOLO.with_draws(55), SOLO_PAYS).rtp
    swipe("Pay for 2 lines", *map(STOPS.index, (4, 20, 100)))
    expect(panel.field("2 lines")).to_have_value("100")


def test_a_chart_follows_the_theme(open_page):
    page = open_page("paytable", color_scheme="light")
    bar = Panel(page, "Price your own game").box.locator(".bars .point path").first
    expect(bar).to_have_css("fill", "rgb(31, 114, 73)")
    page.emulate_media(color_scheme="dark")
    expect(bar).to_have_css("fill", "rgb(114, 211, 160)")


def test_a_table_keeps_the_focus_and_its_fold_while_its_figures_change(open_page):
    page = open_page("marks")
    panel = Panel(page, "How many marks?")
    panel.box.get_by_text("The numbers").click()
    table = panel.box.get_by_role("group", name="The chance of each number of marks")
    table.focus()
    panel.slider("Balls drawn").evaluate("(it) => (it.stepUp(2), it.dispatchEvent(new Event('input')))")
    expect(table).to_contain_text(percent(marks_distribution(replace(SOLO, draws=40))[12]))
    expect(table).to_be_visible()
    expect(table).to_be_focused()
