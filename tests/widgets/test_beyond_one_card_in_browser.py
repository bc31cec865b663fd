"""Every widget of the second part, moved in the built site and compared with the engine."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bingo_engine import (
    SOLO,
    Game,
    Line,
    Prize,
    PrizeTable,
    any_of,
    but_not,
    goal_probability,
    line_distribution,
    load_game,
    named_patterns,
    price,
    waiting_time,
)
from bingo_engine.halls import Hall, plan, rows_against_columns
from bingo_engine.results.notation import fixed, percent
from bingo_engine.rules.presets import PRESET_GAMES, SEVEN_PRIZES, SEVEN_PRIZES_GAME
from support.panels import Panel, heights


def any_named(name, game):
    return any_of(*named_patterns(name, game))


def test_numpy_is_fetched_a_chapter_early_and_once(visit, site):
    reader = visit(site)
    with reader.context.expect_event("requestfinished", lambda request: "/numpy-" in request.url):
        page = reader.open("two-cards")
    page.locator("a.right-next").click()
    crowd = Panel(page, "When does somebody win?")
    crowd.reading("Cards").fill("31")
    crowd.shows("Expected calls", f"{Hall(SOLO, 31).winner().mean:.2f}")
    assert sum("/numpy-" in address for address in reader.requests) == 1


def test_numpy_is_fetched_sooner_for_a_reader_who_is_turning_pages(visit, site):
    reader = visit(site)
    page = reader.open("one-away")
    assert not [address for address in reader.requests if "numpy" in address]
    with reader.context.expect_event("requestfinished", lambda request: "/numpy-" in request.url):
        page.locator("a.right-next").click()
    assert page.url.endswith("waiting.html")


def test_the_waiting_curve_needs_no_numpy(visit, site):
    reader = visit(site)
    page = reader.open("waiting")
    panel, yours = Panel(page, "The wait"), page.get_by_role("slider", name="Your draws")
    panel.slide("By call", 45)
    panel.press("Make this my game")
    expect(yours).to_have_value("45")
    yours.fill("38")
    panel.shows("Mean wait", "41.37")
    panel.tick("Free cell")
    panel.shows("Mean wait", "43.55")
    panel.choose("Goal", "six pack")
    panel.slide("By call", 41)
    wait = waiting_time(Game(free=False), any_named("six pack", Game(free=False)))
    assert panel.exact("By call 41") == wait.by_call[41]
    assert panel.plotted() == heights(wait.by_call)
    panel.shows("Nine in ten by", wait.quantile(0.9))
    assert not [address for address in reader.requests if "numpy" in address]


def test_painting_saving_and_loading_a_pattern(open_page):
    panel = Panel(open_page("any-card"), "Paint a pattern")
    panel.press("Clear")
    expect(panel.box).to_contain_text("Paint at least one cell")
    block = [(row, column) for row in range(2) for column in range(3)]
    for cell in block:
        panel.click_cell(*cell)
    assert panel.exact("Chance") == goal_probability(SOLO, Line("block", block))
    panel.tick("Anywhere")
    panel.tick("Any way round")
    six_pack = goal_probability(SOLO, any_named("six pack", SOLO))
    assert panel.exact("Chance") == six_pack

    saved = panel.save("Save")
    panel.choose("Pattern", "frame")
    assert panel.exact("Chance") == goal_probability(SOLO, any_named("frame", SOLO))
    panel.load("Load", b"XX?..\n")
    expect(panel.box.locator(".bingo-problem")).to_be_visible()
    panel.load("Load", saved.read_bytes())
    expect(panel.box).to_contain_text("24 ways to win")
    assert panel.exact("Chance") == six_pack
    panel.choose("Card", "3×3, 30 balls")
    expect(panel.box).to_contain_text("“Balls drawn” is now 20")
    panel.choose("Pattern", "full card")
    panel.shows("Chance", "1.174%")


def test_cards_of_every_shape(open_page):
    panel = Panel(open_page("any-card"), "Any card")
    panel.press("90 balls")
    assert panel.column(2) == list(line_distribution(PRESET_GAMES["90-ball"]).values())
    panel.press("30 balls")
    panel.shows("At least one", "1.174%")
    panel.press("75 balls")
    panel.type_reading("Rows", "25")
    panel.type_reading("Columns", "25")
    panel.type_reading("Balls drawn", "1700")
    assert panel.exact("At least one") == line_distribution(Game(25, 1875, 1700)).at_least(1)
    panel.type("Balls in the drum", "12")
    expect(panel.box.locator(".bingo-messages .bingo-problem").last).to_contain_text("624")


def test_building_saving_and_loading_prizes(open_page):
    panel = Panel(open_page("any-card"), "Build the prizes")
    assert panel.exact("Return") == price(SEVEN_PRIZES_GAME, SEVEN_PRIZES).rtp
    panel.choose("Rule", "but not")
    panel.choose("Other", "row")
    panel.press("Add")
    panel.type("postage stamp but not row", "2,5")
    panel.press("added up")
    panel.box.get_by_role("button", name="Remove").first.click()
    panel.slide("Balls drawn", 36)
    game = SOLO.with_draws(36)
    stamp = Prize("stamp", but_not(any_named("postage stamp", game), any_named("row", game)), 2.5)
    expected = price(game, PrizeTable([*SEVEN_PRIZES.prizes[1:], stamp], "sum")).rtp
    assert panel.exact("Return") == expected

    saved = panel.save("Save game")
    assert price(*load_game(saved)).rtp == expected
    panel.press("best only")
    panel.load("Load game", saved.read_bytes().replace(b"Frame", b"<i>Frame</i>"))
    expect(panel.field("<i>Frame</i>")).to_have_value("5000")
    expect(panel.box.get_by_role("rowheader", name="<i>Frame</i>")).to_be_visible()
    assert panel.exact("Return") == expected


def test_the_hall(open_page):
    page = open_page("the-hall")
    crowd = Panel(page, "When does somebody win?")
    crowd.shows("Expected calls", "16.15")
    crowd.type_reading("Cards", "33")
    crowd.shows("Expected calls", fixed(Hall(SOLO, 33).winner().mean))
    crowd.step("Cards", "1,000")
    crowd.shows("Expected calls", fixed(Hall(SOLO, 1000).winner().mean))
    crowd.choose("Game", "75 balls, pool cards")
    assert crowd.plotted(0) == pytest.approx(crowd.plotted(1))
    crowd.slide("Winner no.", 3)
    crowd.shows("Expected calls", fixed(Hall(replace(SOLO, layout="pool"), 1000).winner(3).mean))

    sharing = Panel(page, "Sharing the win")
    sharing.step("Cards", "50")
    sharing.slide("Yours", 3)
    sharing.shows("Chance of a tie", percent(Hall(SOLO, 50).sharing().tie))
    sharing.shows("You win or tie", percent(Hall(SOLO, 50).holding(3).wins))

    race = Panel(page, "Rows against columns")
    race.step("Cards", "10")
    race.shows("A row wins", percent(rows_against_columns(Game(free=False, diagonals=False), 10).row))

    planner = Panel(page, "Plan a game")
    planner.slide("Minutes", 8)
    planner.shows("Words or balls", plan(30, 3, 8)[0].game.balls)


def test_a_simulation_shows_progress_is_labelled_and_leaves_the_page_free(open_page):
    page = open_page("the-hall")
    crowd = Panel(page, "When does somebody win?")
    crowd.box.get_by_role("combobox", name="Game").select_option(label="90 balls, in strips")
    # The page can watch the bar fill only if the work is not holding it up.
    bar = crowd.box.locator(".progress-bar").element_handle()
    page.wait_for_function(
        "bar => parseFloat(bar.style.width) > 0 && parseFloat(bar.style.width) < 100", arg=bar
    )
    expect(crowd.box).to_contain_text("Simulated, ±")
    shown, margin = map(float, crowd.figure("Expected calls").inner_text().split(" ± "))
    assert shown == pytest.approx(Hall(PRESET_GAMES["90-ball"], 100).winner().mean, abs=3 * margin)
