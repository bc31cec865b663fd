"""Choosing, writing and printing exercises, without a browser and then in one."""

import json
import re
from pathlib import Path

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from bingo_engine.classroom.worksheets.page import Printing, worksheet_page
from bingo_engine.classroom.worksheets.selection import Selection, deal_selection, read_selection
from bingo_engine.exercises import programs, proofs, questions
from bingo_engine.exercises.own_file import parse_own
from bingo_engine.widgets.kit.settings import Settings
from bingo_engine.widgets.panels.choosing import ExerciseList
from support.pages import reload, settle
from support.panels import Panel
from support.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"
FILE = (FIXTURES / "own-questions-1.toml").read_bytes()


def act(tab, action, name="", ticked=True):
    tab.parts(ExerciseList)[0]._handle_custom_msg({"action": action, "name": name, "ticked": ticked}, [])


def listed(tab):
    markup = BeautifulSoup(tab.parts(ExerciseList)[0].view["markup"], "html.parser")
    return list(
        dict.fromkeys(each["data-name"] for each in markup.select("[data-name]") if each["data-name"])
    )


def names(tab):
    return read_selection(tab.storage["chosen"]).names


def test_every_exercise_can_be_reached_with_no_widget_of_its_own():
    tab = Tab("question_picker")
    widgets, every = len(tab.parts()), [*questions(), *proofs(), *programs()]
    act(tab, "more")
    assert len(listed(tab)) == 40
    tab.panel._show(Settings({"shown": len(every)}))
    assert sorted(listed(tab)) == sorted(every)
    assert len(tab.parts()) == widgets
    tab.set("Search for words", "Socks drawer")
    assert listed(tab) == ["fullest-loser/socks"]
    for name in every[:41]:
        act(tab, "tick", name)
    assert names(tab) == tuple(every[:40])
    assert "a sheet holds at most 40" in tab.text
    tab.press("Untick all")
    assert names(tab) == ()
    tab.press("Tick them again")
    assert names(tab) == tuple(every[:40])


def test_what_was_chosen_and_written_in_format_1_opens():
    tab = Tab("question_picker", json.loads((FIXTURES / "chosen-1.json").read_text(encoding="utf-8")))
    assert tab.parts(ExerciseList)[0].view["ticked"] == ["marks/swap", "own/café"]
    tab.set("Chapter", "your own")
    assert listed(tab) == ["own/handshakes", "own/café"]
    act(tab, "tick", "own/handshakes")
    assert read_selection(tab.storage["chosen"]).own == parse_own(FILE)[::-1]


def test_a_question_typed_over_the_example_keeps_nothing_of_it():
    tab = Tab("question_writer")
    tab.set("Name", "Coins")
    tab.set("Question, with each letter in braces", "How many ways can {k} coins fall?")
    tab.set("Numbers, a line for each letter", "k = 2 to 5")
    tab.set("Answer, as a formula", "2^k")
    assert "All 4 versions work." in tab.text
    tab.press("Keep this question")
    assert "handshake" not in tab.save("Save questions")


def test_writing_loses_nothing():
    tab = Tab("question_writer")
    tab.load("Load questions", "own.toml", FILE)
    tab.set("Name", "café")
    tab.press("Keep this question")
    assert "already have a question called 'café'" in tab.text
    act(tab, "edit", "own/handshakes")
    assert "not kept" in tab.text
    tab.press("Empty the form")
    act(tab, "delete", "own/café")
    assert listed(tab) == list(names(tab)) == ["own/handshakes"]
    tab.reload()
    tab.press("Keep this question")
    assert parse_own(tab.save("Save questions")) == parse_own(FILE)
    act(tab, "edit", "own/handshakes")
    tab.set("Numbers, a line for each letter", "n = 3 to 9")
    tab.press("Keep this question")
    assert len(read_selection(tab.storage["chosen"]).questions()["own/handshakes"].versions) == 7


def test_a_teacher_chooses_writes_prints_and_makes_the_key_again(visit, site):
    page = visit(site).open("own-course")
    picker = Panel(page, "Choose questions")
    picker.choose("Topic", "Pigeonhole and averaging")
    picker.tick("Socks in the dark")
    picker.choose("Level", "Proof")
    picker.tick("The fullest losing card")

    writer = Panel(page, "Write a question")
    writer.type("Question, with each letter in braces", "Share $5 and $7, a*b*c and <b>, among {n}.")
    writer.type("Answer, as a formula", "12/(n - 9)")
    expect(writer.box).to_contain_text("The question 'Handshakes' fails for n = 9.")
    writer.type("Answer, as a formula", "12/n")
    expect(writer.box).to_contain_text("Share $5 and $7, a*b*c and <b>, among 15.")
    writer.press("New numbers")
    writer.field("Your answer").press_sequentially("1.33")
    expect(writer.box).to_contain_text("Right, allowing for rounding.")
    writer.press("Keep this question")
    own = parse_own(writer.save("Save questions").read_bytes())

    # The focus follows the exercise, so a second Enter moves it again.
    picker.box.get_by_role("button", name="Move “Handshakes” up").press("Enter")
    settle(page)
    page.keyboard.press("Enter")
    expect(picker.box.locator(".bingo-lineup b").first).to_have_text("1. Handshakes")
    reload(page)
    expect(picker.box.get_by_role("checkbox", name="The fullest losing card")).to_be_checked()

    saved = Panel(page, "Print the chosen exercises").save("Save worksheets")
    selection = Selection(("own/Handshakes", "fullest-loser/socks", "eleven-lines/fullest-loser"), own)
    assert saved.read_text(encoding="utf-8") == worksheet_page(
        deal_selection(selection, 12, "first term"), Printing()
    )
    again = Panel(page, "Make a key again")
    again.load("Load worksheets", saved.read_bytes())
    assert again.save("Save worksheets").read_bytes() == saved.read_bytes()

    # No proof is so long that its page runs over onto one with no name.
    every = proofs() | programs()
    longest = sorted(every, key=lambda name: -len(every[name].printed_ask + every[name].given))[:40]
    # Nor is a program that shares the first page with all the conventions.
    tallest = sorted(
        programs(), key=lambda name: -80 * every[name].starter.count("\n") - len(every[name].given)
    )
    page.goto("about:blank")
    for names in (longest, *([name, "paytable/spread"] for name in tallest[:4])):
        sheets = deal_selection(Selection(tuple(names)), 1, "s")
        page.set_content(worksheet_page(sheets, Printing("Letter", key=False)))
        printed = re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))
        assert len(printed) == page.locator(".page").count(), names[0]
