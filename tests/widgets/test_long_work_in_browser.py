"""A simulation of several seconds is stopped, abandoned, and moved to a second Python, in the built site."""

from playwright.sync_api import expect

from bingo_engine import SOLO, SOLO_PAYS
from bingo_engine.results.notation import stake_percent
from bingo_engine.simulation import simulate
from support.pages import settle
from support.panels import Panel


def estimate(rounds, seed):
    return stake_percent(simulate(SOLO, rounds, seed, SOLO_PAYS).rtp.value)


def test_slow_work_gives_way(open_page):
    page = open_page("build-a-game")
    closing, question = Panel(page, "Closing in"), page.locator(".quick-check").first
    stop, play, reset = (
        closing.box.get_by_role("button", name=name) for name in ("Stop", "Play again", "Reset")
    )

    def answer(text):
        question.get_by_role("textbox", name="Your answer").fill(text)
        question.get_by_role("button", name="Check").click()
        expect(question.locator("p[role=status]")).to_contain_text(text)

    answer("before")
    closing.slider("Rounds").press("End")
    expect(closing.box.get_by_role("progressbar", name="Work done")).to_be_visible()
    expect(closing.box.locator(".bingo-announce.bingo-output")).to_have_css("opacity", "0.35")
    closing.box.evaluate(
        "(panel) => (panel.scrollIntoView({block: 'end', behavior: 'instant'}), scrollBy(0, 200))"
    )
    expect(stop).to_be_in_viewport(ratio=0.99)  # It hangs below the panel, which must not cut it off.
    stop.click()
    expect(closing.box.get_by_role("button", name="Start again")).to_be_focused()
    settle(page)
    expect(closing.figure("Estimate")).to_have_count(0)
    expect(closing.reading("Rounds")).to_have_value("5,000,000")
    expect(question.locator("p[role=status]")).to_contain_text("before")

    # Only the last of three presses is played out. Once it has had a second, an answer sends it to another Python.
    play.click(click_count=3)
    closing.box.locator(".bingo-plot.bingo-fresh").wait_for()  # On a slow machine, a second Python draws it.
    expect(closing.box.locator(".bingo-plot")).to_have_css("opacity", "1")
    page.wait_for_timeout(1200)
    answer("during")
    expect(stop).to_be_visible()
    expect(closing.figure("Estimate")).to_have_count(0)
    settle(page)
    assert len(page.workers) == 2
    expect(closing.box).to_contain_text("Seed 4.")
    closing.shows("Estimate", estimate(5_000_000, "4"))

    play.click()
    expect(stop).to_be_visible()
    reset.click()
    settle(page)
    closing.shows("Estimate", estimate(100_000, "1"))
    expect(stop).to_be_hidden()
