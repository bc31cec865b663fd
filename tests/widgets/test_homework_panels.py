"""The three panels of homework, without a browser."""

import re

from bingo_engine.classroom.homework.assignment import assignment_in, link_to, new_assignment
from bingo_engine.classroom.homework.receipt import write_receipt
from bingo_engine.classroom.worksheets.selection import Selection, write_selection
from bingo_engine.widgets.panels.copy_box import CopyBox
from bingo_engine.widgets.panels.wording import Wording
from support.homework import SELECTION, WEEK, handshakes, receipt
from support.tab import Tab

INSTANT = new_assignment("Week 4", True, SELECTION)


def sheet(assignment, name, storage=None):
    tab = Tab("homework_sheet", storage, link_to(assignment).partition("#")[2])
    start(tab, name)
    return tab


def start(tab, name):
    tab.set("Your full name", name)
    tab.press("Start")


def asked(tab):
    return "".join(part.view["markup"] for part in tab.parts(Wording))


def collector(*assignments):
    tab = Tab("collect_homework")
    for assignment in assignments:
        tab.set("Set on another computer? Paste its link", link_to(assignment))
        tab.press("Open the link")
    return tab


def add(tab, *receipts):
    tab.set("Or paste codes, with whatever text is around them", "".join(map(write_receipt, receipts)))
    tab.press("Add the codes")


def test_a_link_shows_only_for_what_has_been_made_and_remembered():
    tab = Tab("set_homework", {"chosen": write_selection(SELECTION)})
    (box,) = tab.parts(CopyBox)
    tab.set("Title", "Week 4")
    assert box.view == {}
    tab.press("Make the link")
    assert assignment_in(box.view["address"]) == INSTANT
    assert "not for exams" in tab.text
    tab.set("Mark each answer at once", False)
    assert box.view == {}
    assert (
        Tab("collect_homework", {"assignments": tab.storage["assignments"]})["Assignment"].label
        == INSTANT.label
    )


def test_without_marking_only_an_unreadable_answer_looks_different():
    tab = sheet(WEEK, "Ana")
    assert "On paper" in asked(tab)
    assert "&lt;b&gt;people" in asked(tab)
    tab.type("Answer 1", str(handshakes(asked(tab))))
    when_right = tab.text
    tab.type("Answer 1", "1")
    assert tab.text == when_right
    assert not re.search("Choose two|Take both away", when_right + asked(tab))
    tab.type("Answer 1", "lots")
    assert "question 1 cannot be read" in tab.text


def test_a_proof_or_program_brings_its_conventions_and_what_it_is_given():
    names = ("paytable/spread", "the-game/every-card", "exact-lines/second-sum")
    tab = sheet(new_assignment("Week 5", True, Selection(("own/handshakes", *names), SELECTION.own)), "Ana")
    assert "1 question, and 1 proof and 2 programs on paper" in tab.text
    for convention in ("a card is 5×5", "The stake is 1", "Programs are in Python"):
        assert tab.text.count(convention) == 1
    assert "is the number of complete lines" in asked(tab)
    assert "The <em>pocket card</em> is 3×3" in asked(tab)
    assert "cards = []  # Your list goes here." in asked(tab)
    assert not re.search("press Run|first, middle, last", asked(tab))
    proof_alone = Selection(("own/handshakes", "exact-lines/second-sum"), SELECTION.own)
    assert "a card is 5×5" in sheet(new_assignment("Week 6", True, proof_alone), "Ana").text


def test_instant_marking_waits_until_it_is_asked():
    tab = sheet(INSTANT, "Ana")
    tab.type("Answer 1", str(2 * handshakes(asked(tab))))
    assert "twice" not in tab.text
    tab.press("Check")
    assert "✗ That counts each handshake twice." in tab.text
    tab.type("Answer 1", "1")
    tab.press("Check")
    assert tab.page.select_one(".bingo-marked").text == "✗ No, that is too small."


def test_each_name_and_each_assignment_keeps_its_own_answers():
    tab = sheet(WEEK, "Ana Lima")
    tab.type("Answer 1", "11")
    tab.press("Change student")
    start(tab, "Ana Lime")
    assert tab["Answer 1"].value == ""
    assert "keeps the answers of 'Ana Lima'" in tab.text
    tab.type("Answer 1", "22")
    sheet(INSTANT, "Ana Lima", tab.storage).type("Answer 1", "33")
    back = Tab("homework_sheet", {"homework": tab.storage["homework"]})
    for assignment, name, typed in (
        (WEEK, " ANA  lima", "11"),
        (WEEK, "ana lime", "22"),
        (INSTANT, "Ana Lima", "33"),
    ):
        back.set("Begun here", assignment.label)
        back.press("Carry on")
        start(back, name)
        assert back["Answer 1"].value == typed
        back.press("Other homework")


def test_clearing_the_list_keeps_what_counts_and_forgetting_asks_first():
    tab = collector(INSTANT, WEEK)
    add(tab, receipt("Ana", 1, changed=1), receipt("Ana", 2, changed=2), receipt("Ben", assignment=INSTANT))
    tab.reload()
    assert (tab.figures["Students"], tab.figures["Not counted"]) == ("1", "2")
    before = tab.save("Save the gradebook")
    tab.press("Clear this list")
    assert ("Not counted" in tab.figures, tab.save("Save the gradebook")) == (False, before)
    add(tab, receipt("A trial", 1))
    tab.set("One student’s answers", "A trial")
    assert "The answers of A trial" in tab.text
    tab.press("Remove this student")
    assert tab.save("Save the gradebook") == before
    tab.press("Forget this assignment")
    assert tab.figures["Students"] == "1"
    tab.press("Yes, forget")
    assert tab["Assignment"]._options_labels == (INSTANT.label,)


def test_a_class_list_shows_who_is_missing_and_who_is_not_on_it():
    tab = collector(WEEK)
    tab.set("Show its link", True)
    assert [box.view["address"] for box in tab.parts(CopyBox)] == [link_to(WEEK)]
    add(tab, receipt("ana lima", 1), receipt("Benn"))
    tab.set("Compare with a class list", True)
    tab.set("The class, a name on each line", "Ana Lima\nBen")
    assert "Nothing yet from: Ben." in tab.text
    assert "not on the list as typed: Benn." in tab.text
    assert tab.save("Save the gradebook").endswith("Ben,,2,,,,\r\n")
