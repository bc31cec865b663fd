"""A live page once Python is running."""

import pytest
from playwright.sync_api import expect

from support.pages import settle


@pytest.fixture
def reader(visit, sample):
    return visit(sample)


def shown(page, start):
    return page.locator(".live-widgets .widget-html-content").filter(has_text=start)


def test_widgets_and_tabs_are_independent(reader):
    first, second = reader.open("controls"), reader.open("controls")
    first.get_by_role("slider").press("ArrowRight")
    second.get_by_role("button", name="Count").click()
    for page, area, count in [(first, "Area 16", ""), (second, "Area 9", "1")]:
        settle(page)
        assert shown(page, "Area").inner_text() == area
        assert page.locator(".live-widgets output").inner_text() == count
        assert page.locator("[data-stale]").count() == 0
    expect(first.get_by_text("plotly 4.")).to_be_visible()


def test_a_fast_drag_skips_stale_work_and_ends_on_the_right_answer(reader):
    page = reader.open("controls")
    # All in one task, so that Python cannot answer in between.
    page.locator(".noUi-target").evaluate(
        "track => { for (let side = 100; side >= 50; side--) track.noUiSlider.set(side) }"
    )
    expect(page.locator("#live-1[data-stale]").get_by_role("status")).to_have_text("Waiting for Python…")
    settle(page)
    assert shown(page, "Seen").inner_text() == "Seen 100 50"
    assert shown(page, "Area").inner_text() == "Area 2500"
    assert page.get_by_role("slider").get_attribute("aria-valuenow") == "50.0"
    assert page.locator("[data-stale]").count() == 0


def test_a_late_correction_does_not_undo_what_was_typed_since(reader):
    page = reader.open("controls")
    field = page.get_by_label("Name")
    field.evaluate(
        """field => {
            for (field.value of ["two ", "two words"]) {
                field.dispatchEvent(new Event("input", {bubbles: true}));
            }
        }"""
    )
    settle(page)
    assert field.input_value() == "two words"
    field.fill(" trimmed ")
    expect(field).to_have_value("trimmed")


def test_an_exception_shows_until_the_next_good_answer(reader):
    page = reader.open("controls")
    page.get_by_role("slider").press("ArrowLeft")
    status = page.locator("#live-1[data-state=error][data-stale]").get_by_role("status")
    expect(status).to_contain_text("ValueError: no <b>twos</b>")
    assert "Traceback" in reader.problems.pop()
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator("#live-1[data-state=ready]:not([data-stale])")).to_contain_text("Area 1")


def test_rarely_used_modules_are_downloaded_only_when_imported(reader):
    page = reader.open("controls")
    assert not [url for url in reader.requests if "/spare-" in url]
    page.get_by_role("button", name="Encode").click()
    expect(shown(page, "Big5")).to_have_text(f"Big5 {'賓果'.encode('big5').hex()}")


def test_a_numpy_cell_reports_progress_in_the_middle_of_its_work(reader):
    page = reader.open("bulk")
    page.get_by_role("button", name="Sum").click()
    expect(shown(page, "So far")).to_have_text("So far 500500")
    expect(page.locator(".live-cell[data-stale]")).to_be_visible()


def test_a_page_without_live_cells_loads_no_python(reader):
    page = reader.open("prose")
    expect(page.locator("mjx-container")).to_be_visible()
    assert not [
        url
        for url in reader.requests
        if "pyodide" in url or "worker" in url or url.endswith((".zip", ".bin"))
    ]
    assert not [url for url in reader.requests if "tex-chtml" in url]
    expect(page.locator(".search-button-field:visible")).to_have_count(1)
    licences = page.request.get(page.get_by_role("link", name="work by others").evaluate("link => link.href"))
    for name in (
        "pyodide",
        "mathjax",
        "plotly.js",
        "nouislider",
        "fraunces",
        "anywidget",
        "traitlets",
        "numpy",
    ):
        assert name in licences.text()
