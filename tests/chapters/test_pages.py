"""What every page of the built book must have."""

import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from bingo_engine import widgets
from bingo_engine.exercises import programs, proofs, questions

PATHS = sorted((Path(__file__).parents[2] / "book").rglob("*.md"))
SOURCES = {path.stem: path.read_text("utf-8") for path in PATHS}
CHAPTERS = [path.stem for path in PATHS if path.parent.name != "back"]


def article(site, stem):
    return BeautifulSoup(site.file(stem).read_text("utf-8"), "html.parser").select_one("article")


@pytest.mark.parametrize("stem", CHAPTERS)
def test_each_exercise_has_a_hint_and_unless_for_credit_a_solution(site, stem):
    page = article(site, stem)
    assert len(page.select(".exercise")) >= 6
    for exercise in page.select(".exercise, .quick-check"):
        folds = ["Hint"] if "for-credit" in exercise["class"] else ["Hint", "Solution"]
        assert [fold.get_text(strip=True) for fold in exercise.select("summary")] == folds


def test_every_question_is_set_once_in_its_own_chapter():
    asked = [
        (stem, name) for stem, text in SOURCES.items() for name in re.findall(r"\{question\} (\S+)", text)
    ]
    assert sorted(asked) == sorted(
        (name.partition("/")[0], name) for name in [*questions(), *proofs(), *programs()]
    )


def test_every_widget_is_in_the_book():
    assert set(re.findall(r"from bingo_engine.widgets import (\w+)", "".join(SOURCES.values()))) == set(
        widgets.__all__
    )


def test_without_javascript_the_defaults_show_and_a_fraction_opens(visit, site):
    page = visit(site, java_script_enabled=False).start("paytable")
    expect(page.locator("div.math mjx-container").first).to_be_visible()
    panel = page.locator(".live-cell")
    expect(panel.get_by_role("row", name="Any pay")).to_contain_text("96.66%")
    expect(panel.locator(".bingo-still .is-wide svg")).to_be_visible()
    fraction = panel.get_by_text("2871662235810853/2970818879419950").first
    expect(fraction).to_be_hidden()
    panel.locator("dd label").first.click()
    expect(fraction).to_be_visible()


def test_a_formula_keeps_its_comma_on_its_own_line(site):
    formulas = article(site, "exact-lines").select("span.math")
    stopped = [formula for formula in formulas if str(formula.next_sibling).startswith((",", "."))]
    assert stopped
    assert all(formula.parent["class"] == ["unbroken"] for formula in stopped)
