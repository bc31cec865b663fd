"""The programming exercises, and the Python that runs a reader's program."""

import re
from pathlib import Path

import pytest

from bingo_engine.classroom.worksheets.page import Printing, worksheet_page
from bingo_engine.classroom.worksheets.selection import Selection, deal_selection
from bingo_engine.exercises import programs, proofs
from bingo_engine.exercises.wording import conventions
from bingo_publish.browser.programs import MAX_OUTPUT, run

TESTS = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in sorted((TESTS.parent / "book").rglob("*.md"))}
CHAPTERS = {path.stem: text for path, text in PAGES.items() if path.parent.name not in ("book", "back")}
PROGRAMS = programs()
ON_THE_PAGE = r"press Run|this book|[Tt]he (?:chapter|panel|first road|arrow|theorem on)|We counted|gave us"
TERMS = (
    "pocket|solo|Big|martingale|naive shuffle|scattered|marking|orbit|duel|engine|hit rate|small game|"
    "column card|independence formula|tail sum|Stirling|Bonferroni|Burnside|ballot theorem"
)


def outcome(source):
    printed = []
    error = run(source, printed.append)
    return "".join(printed), error


@pytest.mark.parametrize("stem", [stem for stem in CHAPTERS if not stem.startswith("review-")])
def test_the_starter_runs_and_only_the_solution_passes_its_check(stem):
    (program,) = (one for name, one in PROGRAMS.items() if name.startswith(f"{stem}/"))
    listings = re.findall(r"(?s)```python\n(.*?)```", program.printed_ask + program.solution)
    for source, verdict in zip(listings, ("False", "True"), strict=True):
        printed, error = outcome(source)
        assert (printed.split()[-1], error) == (verdict, None)


def test_a_chosen_program_is_printed_with_its_listing_and_solved_only_in_the_key():
    sheets = deal_selection(Selection(("marks/ball-by-ball",)), 1, "s")
    start, solution = "def hit(m, drawn):\n    return Fraction(24, 75)", "Fraction(24 - m, 75 - drawn)"
    assert start in worksheet_page(sheets, Printing(key=False))
    assert solution not in worksheet_page(sheets, Printing(key=False))
    assert solution in worksheet_page(sheets, Printing())


@pytest.mark.parametrize("name", PROGRAMS | proofs())
def test_on_paper_nothing_points_to_the_page_and_the_books_own_terms_are_explained(name):
    one = (PROGRAMS | proofs())[name]
    asked = one.printed_ask.partition("```")[0]
    assert re.findall(ON_THE_PAGE, f"{asked} {one.hint}") == []
    explained = " ".join(re.findall(r"\*(.+?)\*", " ".join([*conventions([one]), one.given, asked])))
    assert [term for term in re.findall(TERMS, asked) if term not in explained] == []


def test_a_sheet_says_how_to_do_programs_once_and_only_if_it_has_one():
    def printed(*names):
        return worksheet_page(deal_selection(Selection(names), 1, "s"), Printing(key=False))

    sheet = printed("the-game/every-card", "paytable/spread")
    assert sheet.count("Programs are in Python") == sheet.count("The <em>pocket card</em> is 3×3") == 1
    assert "press Run" not in sheet
    assert "Programs are in Python" not in printed("splits/hockey-stick")


def test_boxes_keep_the_names_that_readers_programs_are_stored_under():
    names = re.findall(r"```\{python-box\} (\S+)", "".join(PAGES.values())) + list(PROGRAMS)
    assert len(names) == len(set(names))
    assert set(names) >= set((TESTS / "fixtures" / "box-names.txt").read_text("utf-8").split())


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("x = 1\nx / 0", ["Line 2", "x / 0", "ZeroDivisionError"]),
        ("def f(:\n  pass", ["Line 1", "def f(:", "SyntaxError"]),
        ("if True:\nprint(1)", ["Line 2", "IndentationError"]),
        ("Game(size=3)", ["NameError", "from bingo_engine import Game"]),
        ("from bingo_engine import Game\nGame(draws=99)", ["Line 2", "\nInputError: ", "99"]),
        ("import no_such_thing", ["ModuleNotFoundError", "standard library"]),
        ("input('Name?')", ["input() does not work here"]),
        ("def f():\n    f()\nf()", ["Line 2, in f", "RecursionError"]),
        ("raise SystemExit('Too many')", ["Too many"]),
    ],
)
def test_an_error_shows_only_the_readers_own_lines(source, wanted):
    _, error = outcome(source)
    assert [text for text in wanted if text not in error] == []
    assert ".py" not in error
    assert len(error.splitlines()) < 15


def test_a_last_value_is_shown_and_nothing_is_left_for_the_next_run():
    assert outcome("x = 'a'\nprint(x)\nx * 2") == ("a\n'aa'\n", None)
    assert "NameError" in outcome("x")[1]
    assert outcome("") == outcome("raise SystemExit") == ("", None)


def test_a_flood_of_output_is_cut_short():
    printed, error = outcome("for i in range(100_000):\n    print(i)")
    assert error is None
    assert printed.count("Only the first") == 1
    assert MAX_OUTPUT < len(printed) < MAX_OUTPUT + 100
