"""Worksheets: the deal, the page, the class list and the command."""

import json
import re
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from html import unescape
from itertools import pairwise
from math import comb
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from bingo_engine import InputError
from bingo_engine.classroom.worksheets.deal import deal_worksheets
from bingo_engine.classroom.worksheets.page import Printing, worksheet_page
from bingo_engine.exercises import contents, question_named, questions
from bingo_engine.exercises.markup import typeset
from bingo_engine.exercises.wording import USUAL_CARD, USUAL_STAKE, conventions
from support.commands import run_bingo
from support.readers import parse_names
from support.release import released
from support.tab import Tab

PROJECT = Path(__file__).parents[2]
QUESTIONS = questions()


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("No;Name\r\n1;Zoë\r\n2;<b>李明\r\n3;Zoë\r\n", encoding="utf-16")
    return lambda options: run_bingo(f"worksheet {options}")


def test_sheets_that_teachers_hold_are_dealt_again():
    held = json.loads((PROJECT / "tests/fixtures/worksheets-version-1.json").read_text(encoding="utf-8"))
    for case in held:
        sheets = deal_worksheets(case["chapters"], len(case["numbers"]), case["students"], case["seed"])
        dealt = {item.name: [list(each.numbers.values()) for each in item.dealt] for item in sheets.items}
        assert list(dealt.items()) == list(case["numbers"].items())


def test_a_later_question_is_dealt_once_a_sheet_needs_it():
    def dealt(count):
        return {item.name for item in deal_worksheets(["at-least-one"], count, 2, "s").items}

    assert {QUESTIONS[name].edition for name in dealt(6)} == {1}
    assert {QUESTIONS[name].edition for name in dealt(7)} == {1, 2}


NEW_CHAPTER = """
from bingo_engine.exercises.question import Chapter, Problem

chapter = Chapter("Tossing", part="Money", place=405, edition=99)


@chapter.question("Heads", "Warm-up", coins=(1, 2, 3))
def heads(coins=1):
    return Problem(f"All {coins} heads?", "Halve.", "Halve.", Fraction(1, 2**coins), slips={})
"""


def test_a_new_chapter_is_one_module_and_changes_no_sheet(monkeypatch, tmp_path):
    def pages():
        asked = (["money"], ["all"], ["marks", "sic-bo"])
        return [worksheet_page(deal_worksheets(names, 12, 2, "s"), Printing()) for names in asked]

    before, package = pages(), sys.modules["bingo_engine.exercises.chapters"]
    (tmp_path / "tossing.py").write_text(f"from fractions import Fraction\n{NEW_CHAPTER}")
    monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])
    assert pages() == before
    sheets = deal_worksheets(["money", "tossing"], 6, 2, "s")
    assert sheets.chapters[:3] == ("design-a-game", "tossing", "bankroll")
    assert "tossing/heads" in [item.name for item in sheets.items]


def test_numbers_are_shared_only_when_they_run_out_and_that_is_said():
    random = Random(1)
    for trial in range(40):
        chapters, size = random.sample(list(contents()), 3), random.randint(2, 45)
        sheets = deal_worksheets(chapters, 6, size, str(trial))
        assert Counter(item.name.partition("/")[0] for item in sheets.items) == dict.fromkeys(chapters, 2)
        for place, item in enumerate(sheets.items, start=1):
            asks, stock = [each.problem.ask for each in item.dealt], len(item.question.variants)
            assert len(set(asks)) == min(size, stock)
            assert max(Counter(asks).values()) == -(-size // stock)
            assert all(one != other for one, other in pairwise(asks))
            assert item.question.pose().ask not in asks[: stock - 1]
            assert (f"question {place} has {stock}" in " ".join(sheets.notes)) == (size > stock)
        later = deal_worksheets(chapters, 6, size + 3, str(trial))
        assert [item.dealt[:size] for item in later.items] == [item.dealt for item in sheets.items]


def test_whole_sheets_that_repeat_are_counted():
    sheets = deal_worksheets(["marks"], 1, 100, "s")
    assert "100 students have a whole sheet that someone else has" in sheets.notes[0]


def text_of(markup):
    return unescape(re.sub("<[^>]*>", "", markup)).strip()


def hits(marks, numbers, balls, draws):
    return Fraction(comb(draws, marks) * comb(balls - draws, numbers - marks), comb(balls, numbers))


# Each takes the numbers in the order in which the sheet prints them.
BY_HAND = {
    "Suppose only": lambda draws, balls, marks: hits(marks, 8, balls, draws),
    "A ticket": lambda balls, numbers, calls: Fraction(numbers * calls, balls),
    "With": lambda draws, balls, marks: hits(marks, 5, balls, draws),
    "What is the chance that a 5×5 card has": lambda _r, _c, draws, balls: sum(
        hits(marks, 24, balls, draws) for marks in range(2, 25)
    ),
    "You and": lambda numbers, pool, shared: hits(shared, numbers, pool, numbers),
    "What is the chance that a 5×5 card goes": lambda _r, _c, _before, marks, call, balls: (
        hits(marks, 24, balls, call) * Fraction(marks, call)
    ),
}


def test_the_key_answers_what_each_sheet_prints():
    names = [f"Student {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
    page = worksheet_page(deal_worksheets(["marks"], 6, names, "key"), Printing())
    asked = {name: [] for name in names}
    for section in re.findall("<section.*?</section>", page):
        name = text_of(re.search("<bdi>.*?</bdi>", section)[0])
        asked[name] += map(text_of, re.findall('<p class="ask">.*?</p>', section))
    keys = dict(re.findall(r"<caption>Sheet \d+: (.*?)</caption>(.*?)</table>", page))
    for name in names:
        answers = re.findall("<td>(.*?)</td><td>(.*?)</td>", keys[name])
        assert len(answers) == 6
        for ask, (rounded, exact) in zip(asked[name], answers, strict=True):
            solve = next(solve for start, solve in BY_HAND.items() if ask.startswith(start))
            answer = solve(*map(int, re.findall(r"\d+", ask)))
            assert Fraction(exact) == answer, ask
            figure, percent = re.match(r"([\d.]+)(%?)", rounded).groups()
            assert float(figure) == pytest.approx(answer * (100 if percent else 1), rel=6e-4)


def test_every_question_stands_alone_on_paper():
    terms = (
        "pocket|solo|Big|stamp|six pack|30-ball|pool card|column card|cursor|swap-last|naive|plain score|ruin"
    )
    terms += (
        "|bold play|certainty equivalent|commitment|server seed|period|chi-square|tail sum|standard error"
    )
    terms += (
        r"|spread|edge|return|marking|p-value|2×2 game|\bR\b|(?<!\$)\bX\b|\brun\b(?= of| have)|\bD\(x\)|\bS_"
    )
    untold = set()
    for name, question in QUESTIONS.items():
        told = " ".join([question.preamble, question.pose().given]).lower()
        for numbers in question.variants:
            ask = question.pose(**numbers).printed_ask
            untold |= {(name, word) for word in re.findall("chapter|above|same small", ask)}
            untold |= {(name, term) for term in re.findall(terms, ask) if term.lower() not in told}
    assert untold == set()


def test_all_the_tex_becomes_mathml_with_its_digits():
    for name, question in QUESTIONS.items():
        for numbers in (question.variants[0], question.variants[-1]):
            problem = question.pose(**numbers)
            for text in (problem.given, problem.ask, problem.solution):
                shown = "".join(ElementTree.fromstring(f"<p>{typeset(text)}</p>").itertext())
                assert not set(shown) & set("\\${}*^_"), name
                assert re.findall(r"\d", shown) == re.findall(r"\d", text), name


@pytest.mark.parametrize(
    ("data", "names"),
    [
        ("Ann\r\n\r\n ann \nAnn", ["Ann", "ann", "Ann"]),
        ("Ann, Bo，李明", ["Ann", "Bo", "李明"]),
        ("Smith, Jo; Li, Na", ["Smith, Jo", "Li, Na"]),
        ('"Smith, Jo"', ["Smith, Jo"]),
        ('Smith, Jo\n"Li, Na",', ["Smith, Jo", "Li, Na"]),
        ("Class 7\n\nName\n1. Ann\n2) Bo", ["Ann", "Bo"]),
        ("Surname,First name,Mark\nLi,Sum,3\nO'Neil,Jo,4", ["Sum Li", "Jo O'Neil"]),
        ("Ann\tLee\nعلي\tحسن", ["Ann Lee", "علي حسن"]),
        ("Zoë Müller\nRenée\nJosé".encode("cp1252"), ["Zoë Müller", "Renée", "José"]),
        ("学号,姓名\n1,王小明\n2,李华".encode("gb18030"), ["王小明", "李华"]),
    ],
)
def test_class_lists_as_people_save_them(data, names):
    assert list(parse_names(data).names) == names


def test_the_command_saves_a_page_and_agrees_with_its_json(run):
    options = "--seed s --chapter 'One card,sic-bo' --names class.csv --paper letter --solutions"
    status, out, _ = run(f"{options} --out a.html")
    assert status == 0
    assert "3 sheets of 4 questions" in out
    assert "More than one student is called 'Zoë'" in out
    page = Path("a.html").read_text(encoding="utf-8")
    assert "size: Letter" in page
    assert "&lt;b&gt;李明" in page
    assert not re.search("<script(?! type=.application/json)|http|<link|url\\(", page)
    keys = json.loads(run(f"{options} --json")[1])
    assert [sheet["name"] for sheet in keys["sheets"]] == ["Zoë", "<b>李明", "Zoë"]
    rounded = [problem["rounded"] for sheet in keys["sheets"] for problem in sheet["problems"]]
    assert rounded == re.findall("</th><td>(.*?)</td>", page)


def test_without_the_key_nothing_gives_the_answers_away(run):
    status, out, _ = run("--seed sesame --no-key --out a.html --json")
    assert status == 0
    assert '"answer"' not in out
    assert not re.search("sesame|<table|Answer key", Path("a.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--chapter mark", "no chapter or part called 'mark'"),
        ("--chapter ,", "No chapter"),
        ("--chapter welcome --questions 6", "from 1 to 5"),
        ("--chapter all --questions 41", "from 1 to 40"),
        ("--students 501", "from 1 to 500"),
        ("--students many", "whole number"),
        ("--students 2 --names class.csv", "only one"),
        ("--names absent.txt", "no file"),
        ("--paper A3", "A4 or Letter"),
        ("--solutions --no-key", "only one"),
        ("--out a.pdf", ".html"),
        ("--out absent/a.html", "cannot be written"),
    ],
)
def test_bad_input_is_one_message_and_no_file(run, options, reason):
    status, out, error = run(f"--seed s --out a.html {options}")
    assert (status, out) == (2, "")
    assert reason in error
    assert [path.name for path in Path().iterdir()] == ["class.csv"]


def test_a_later_edition_is_dealt_only_when_it_is_asked_for():
    def editions(*asked):
        deals = (deal_worksheets(["eleven-lines"], 5, 1, str(seed), *asked) for seed in range(9))
        return {item.question.edition for sheets in deals for item in sheets.items}

    assert (editions(), editions(2)) == ({1}, {1, 2})
    with pytest.raises(InputError, match="The edition"):
        editions(3)


def test_the_panel_starts_at_the_latest_edition_and_a_released_link_at_the_first():
    assert Tab("worksheet_maker")["Questions up to"].value == 2
    for held in released("links"):
        if held["widget"] == "worksheet_maker":
            assert Tab("worksheet_maker", link=held["link"])["Questions up to"].value == 1


def test_a_proof_for_credit_is_solved_only_in_a_key_that_asks_for_it():
    sheets, words = deal_worksheets(["eleven-lines"], 2, 1, "s"), "That envelope belongs to another letter"
    assert words not in worksheet_page(sheets, Printing(solutions=True))
    students, _, key = worksheet_page(sheets, Printing(proofs=True)).partition('<table class="key"')
    assert (words in students, words in key) == (False, True)


def test_an_aligned_formula_prints_on_one_line():
    markup = typeset(r"$$\begin{aligned} &a \\ &= b \end{aligned}$$")
    assert markup == typeset("$$a = b$$")


def test_a_convention_is_said_once():
    both = f"{USUAL_CARD} {USUAL_STAKE}"

    def said(*preambles):
        return conventions([replace(question_named("marks/slow-start"), preamble=text) for text in preambles])

    assert said(USUAL_CARD, "", USUAL_STAKE, USUAL_CARD) == [USUAL_CARD, USUAL_STAKE]
    assert said(USUAL_CARD, both, USUAL_STAKE) == [both]
