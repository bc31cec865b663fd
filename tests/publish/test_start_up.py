"""A live page before Python is running, and when it cannot run."""

import pytest
from playwright.sync_api import expect

from support.pages import settle, started


def test_early_input_is_marked_as_waiting_then_applied_in_order(visit, sample):
    reader = visit(sample)
    held = []
    reader.context.route("**/*.wasm", lambda route: held.append(route))
    page = reader.start("controls")
    cell = page.locator("#live-1")
    expect(cell.locator(".live-widgets")).to_contain_text("Area 9")
    expect(page.locator("html")).to_have_attribute("data-live", "starting")
    expect(cell.get_by_role("status")).to_have_text("Starting Python…")
    height = cell.bounding_box()["height"]

    for _ in range(2):
        page.get_by_role("slider").press("ArrowRight")
        page.get_by_role("slider").press("ArrowRight")
        page.get_by_role("button", name="Keep").click()
    expect(page.locator("[data-stale]").get_by_role("status")).to_have_text("Waiting for Python…")
    page.get_by_role("button", name="Count").click(click_count=3)
    assert "Area 9" in cell.inner_text()
    assert cell.bounding_box()["height"] == height

    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    assert started(page) == "ready"
    settle(page)
    for text in ("Area 49", "Seen 5 7", "Kept 5 7"):
        assert text in cell.inner_text()
    assert page.locator(".live-widgets output").inner_text() == "123"
    assert page.locator("[data-stale]").count() == 0
    assert cell.bounding_box()["height"] == height


@pytest.mark.parametrize("missing", ["*.wasm", "library-*.zip", "book-*.bin", "worker-*.js", "plotly-*.js"])
def test_retry_recovers_from_a_failed_download_and_applies_the_waiting_input(visit, sample, missing):
    reader = visit(sample)
    reader.context.route(f"**/{missing}", lambda route: route.abort())
    page = reader.start("controls")
    assert started(page) == "error"
    cell = page.locator("#live-1[data-state=error]")
    expect(cell.get_by_role("status")).to_contain_text("could not")
    page.get_by_role("slider").press("ArrowRight")

    reader.context.unroute(f"**/{missing}")
    reader.problems.clear()
    cell.get_by_role("button", name="Retry").click()
    assert started(page) == "ready"
    expect(page.locator("#live-1:not([data-stale]) .live-widgets")).to_contain_text("Area 16")


def test_after_a_crash_the_widgets_start_again_from_their_defaults(visit, sample):
    reader = visit(sample)
    page = reader.open("controls")
    cell = page.locator("#live-1")
    page.get_by_role("slider").press("ArrowRight")
    expect(cell.locator(".live-widgets")).to_contain_text("Area 16")
    page.get_by_role("button", name="Crash").click()
    expect(cell.get_by_role("status")).to_have_text("Python has stopped.")
    cell.get_by_role("button", name="Retry").click()
    assert started(page) == "ready"
    reader.problems.clear()
    expect(cell.locator(".live-widgets")).to_contain_text("Area 9")
    page.get_by_role("button", name="Keep").click()
    expect(cell.locator(".live-widgets")).to_contain_text("Kept 3")


def test_without_javascript_the_default_results_show(visit, sample):
    reader = visit(sample, java_script_enabled=False)
    cell = reader.start("controls").locator("#live-1")
    assert "Area 9" in cell.inner_text()
    assert "need JavaScript" in cell.inner_text()
    assert "import" not in cell.inner_text()


def test_a_page_opened_as_a_file_says_why_it_is_not_live(visit, sample):
    reader = visit(sample)
    page = reader.context.new_page()
    page.goto(sample.file("controls").as_uri())
    assert started(page) == "error"
    expect(page.locator("#live-1").get_by_role("status")).to_contain_text("opened as a file")
    assert "Area 9" in page.locator("#live-1").inner_text()
