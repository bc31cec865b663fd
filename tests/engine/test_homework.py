"""Assignments, receipts and the gradebook."""

import csv
import json
import quopri
import re
import textwrap
from base64 import b32encode
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from bingo_engine.classroom.homework.assignment import (
    assignment_in,
    link_to,
    new_assignment,
    problems_for,
)
from bingo_engine.classroom.homework.gradebook import gradebook
from bingo_engine.classroom.homework.receipt import (
    Handed,
    file_name,
    handed_in_file,
    handed_in_paste,
    receipt_keys,
    write_receipt,
)
from bingo_engine.classroom.homework.shelves import read_folders
from bingo_engine.classroom.homework.tables import gradebook_csv
from bingo_engine.classroom.worksheets.selection import Selection
from bingo_engine.formats.links import packed
from bingo_engine.results.errors import InputError
from support.homework import HANDSHAKES, SELECTION, WEEK, handshakes, receipt, two_marks

HELD = json.loads((Path(__file__).parents[1] / "fixtures" / "homework-1.json").read_text(encoding="utf-8"))
ANA, MING = receipt("Ana Lima", "C(9,2)", "37,5 %", 1_790_000_000), receipt("李明", "¹⁰C₂")


def asks(name, assignment=WEEK):
    return {number: problem.ask for number, problem in problems_for(assignment, name).items()}


def right(name, changed=0):
    return receipt(name, handshakes(asks(name)[1]), two_marks(asks(name)[3]), changed)


def book_of(*receipts):
    return gradebook(WEEK, [Handed(f"file {at}", each) for at, each in enumerate(receipts)])


def test_format_1_opens_with_the_same_numbers_and_marks():
    assignment = assignment_in(HELD["link"])
    assert (assignment.title, assignment.instant, assignment.selection) == ("Week 3", False, SELECTION)
    for name, answers in HELD["answers"].items():
        assert [str(each.answer) for each in problems_for(assignment, name).values()] == answers
    (script,) = gradebook(assignment, handed_in_paste(HELD["receipt"])).scripts
    assert (script.receipt.name, script.total) == ("Ana Lima", 2)
    (folder,) = read_folders(HELD["folders"])
    book = gradebook(folder.assignment, folder.pile)
    assert (book.scripts, [each.kind for each in book.set_aside]) == ((script,), ["Unreadable"])


def test_numbers_follow_the_name_however_it_is_typed():
    for typed in ("  JOSÉ   lima ", "Jose\u0301 Lima", "Ｊｏｓé\xa0Ｌｉｍａ\u200b"):
        assert asks(typed) == asks("José Lima")
    dealt = [asks(f"Student {n}") for n in range(120)]
    assert len({each[1] for each in dealt}) > 40
    # The book solves this question for 10 balls.
    assert {int(re.search(r"first (\d+)", each[3])[1]) for each in dealt} == set(range(5, 14)) - {10}
    other = new_assignment("Week 4", False, SELECTION)
    assert [asks(f"Student {n}", other) for n in range(5)] != dealt[:5]


def test_homework_needs_a_title_and_something_to_mark():
    with pytest.raises(InputError, match="no title"):
        new_assignment(" ", True, SELECTION)
    with pytest.raises(InputError, match="can be marked"):
        new_assignment("Proofs", True, Selection(("splits/hockey-stick",)))


def test_a_link_is_found_wrapped_quoted_and_among_words_and_never_ends_in_punctuation():
    link = f"https://example.org/book/back/{link_to(WEEK)}"
    wrapped = "\n> ".join(re.findall(".{1,60}", link))
    for pasted in (
        link,
        f"See <{link}>.",
        f"{link} by Friday",
        f"> {wrapped}\nThanks",
        link.replace("#", "%23"),
    ):
        assert assignment_in(pasted) == WEEK
    for pasted, reason in (link[:-9], "damaged or cut short"), ("hello", "not a homework link"):
        with pytest.raises(InputError, match=reason):
            assignment_in(pasted)
    assert all(
        link_to(replace(WEEK, title="x" * n + str(m)))[-1].isalnum() for n in range(30) for m in range(9)
    )


@pytest.mark.parametrize(
    "sent",
    [
        str,
        str.lower,
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", "\r\n").replace(" ", "\xa0"),
        lambda text: textwrap.indent(textwrap.fill(text, 31), "> > "),
        lambda text: "\n| ".join(re.findall(".{1,5}", text)),
        lambda text: f"[09:14] Ana: bingo 1, at the end 0.5!\n```{text}```\nSent from my phone",
        lambda text: quopri.encodestring(text.replace("\n", " ").encode()).decode(),
    ],
)
def test_codes_survive_mail_and_chat(sent):
    handed = handed_in_paste(sent(write_receipt(ANA)) + "\nAnd mine:\n" + sent(write_receipt(MING)))
    assert [each.content for each in handed] == [ANA, MING]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_file_reads_in_any_encoding(encoding):
    assert handed_in_file("a.txt", write_receipt(MING).encode(encoding)) == [Handed("a.txt", MING)]


def test_a_file_is_named_for_its_student_with_nothing_that_a_system_forbids():
    assert file_name(receipt('../Ana: "李" *?')) == "homework-Ana-李-Week-3.txt"


def test_a_damaged_code_is_named_once_and_spoils_no_other():
    random, text, refused = Random(1), write_receipt(ANA), 0
    for _ in range(600):
        at = random.randrange(text.index("BINGO"), len(text))
        mangled = text[:at] + random.choice(["", "A", "0", "é"]) + text[at + random.choice([1, 1, 9]) :]
        first, last = handed_in_paste(f"{mangled}\n{write_receipt(MING)}")
        assert last.content == MING
        assert first.content == ANA or "damaged" in first.content or "newer" in first.content
        refused += first.content != ANA
    assert refused > 450
    assert handed_in_paste(f"Hello\n\n{text[:90]}")[0].source == "Pasted line 4, after 'Ana Lima: Week 3'"
    assert "newer edition" in handed_in_paste(text.replace("HW01", "HW02"))[0].content


@pytest.mark.parametrize(
    "change", [{"name": " "}, {"answers": [1]}, {"answers": "ab"}, {"changed": 10**20}, {"assignment": "<i>"}]
)
def test_a_code_with_odd_contents_is_damaged(change):
    letters = b32encode(packed(receipt_keys(ANA) | change)).decode()
    assert "damaged" in handed_in_paste(f"BINGOHW01 {letters} ENDHW0")[0].content


@pytest.mark.parametrize("data", [b"", b"my essay", b"PK\x03\x04", b"\x89PNG\0\1"])
def test_a_file_without_a_code_is_named(data):
    (aside,) = gradebook(WEEK, handed_in_file("essay", data)).set_aside
    assert (aside.handed.source, aside.kind) == ("essay", "Unreadable")


def test_the_later_answers_count_in_any_order_and_every_other_receipt_is_named():
    other = receipt("Ben", 1, assignment=new_assignment("Week 4", False, SELECTION))
    pile = (
        right("Ana", 200),
        right("ANA", 150),
        receipt("ana", 1, changed=100),
        other,
        replace(MING, answers=()),
    )
    for order in permutations(pile):
        book = book_of(*order)
        assert [(each.receipt.name, each.total) for each in book.scripts] == [("Ana", 2)]
        reasons = {each.kind: each.reason for each in book.set_aside}
        assert sorted(reasons) == ["Other homework", "Repeated", "Replaced", "Unreadable"]
    assert re.search(
        "These have 0 right.*count are the later, in 'file 4', with 2 right", reasons["Replaced"]
    )
    assert "'Ben', for 'Week 4'" in reasons["Other homework"]


def test_wrong_turns_are_gathered_across_versions_commonest_first():
    twice = [receipt(name, 2 * handshakes(asks(name)[1])) for name in ("Cy", "Di")]
    book = book_of(receipt("Al", 1), receipt("Bo", "lots"), *twice, right("Ed"), receipt("Flo"))
    assert book.wrong_turns(1) == [
        ("That counts each handshake twice.", ["Cy", "Di"]),
        ("Too small, by no known wrong turn.", ["Al"]),
        ("The answer cannot be read.", ["Bo"]),
    ]
    assert (book.right(1), book.right(3)) == (1, 1)


def test_a_teachers_wrong_turn_keeps_its_words_even_if_they_are_like_the_books():
    words = "No, that is too many. Try the hint."
    own = replace(HANDSHAKES, wrong_turns=((words, "n * n"),), numbers=(("n", (10,)),))
    week = new_assignment("Week 5", False, Selection((), (own,)))
    pile = [
        Handed(name, replace(receipt(name, assignment=week), answers=(typed,)))
        for name, typed in {"Al": "100", "Bo": "999"}.items()
    ]
    turns = gradebook(week, pile).wrong_turns(1)
    assert turns == [(words, ["Al"]), ("Too large, by no known wrong turn.", ["Bo"])]


def test_names_and_answers_stay_text_in_the_csv():
    book = book_of(receipt("=A1", "=1+1", "3/8"), right("Lima, Ana"))
    header, *rows = csv.reader(gradebook_csv(book, ["007"]).removeprefix("\ufeff").splitlines())
    assert header == ["Student", "Total", "Out of", "Q1", "Q3", "Q1 typed", "Q3 typed"]
    assert rows[0] == ["'=A1", "0", "2", "0", "0", "'=1+1", "'3/8"]
    assert rows[1][:5] == ["Lima, Ana", "2", "2", "1", "1"]
    assert rows[2] == ["'007", "", "2", "", "", "", ""]


@pytest.mark.parametrize("title", ["Bingo HW 12", "bingo hw 01", "Bingo-HW 10/3"])
def test_a_title_is_not_taken_for_a_damaged_code(title):
    handed = replace(receipt("Ana", 1), title=title)
    text = f"Subject: {title}\n{write_receipt(handed)}"
    assert handed_in_file(file_name(handed), text.encode()) == [Handed(file_name(handed), handed)]
    [cut] = handed_in_paste(text[:-20])
    assert "cut short" in cut.content


def test_a_register_may_put_the_surname_first():
    book = gradebook(WEEK, [Handed("", receipt(name)) for name in ("Sam Lee", "Pia Holt", "Wei Li", "Jo Wu")])
    register = "LEE, Sam", "Pia,Holt", "Li Wei", "Wei Li", "Wu, Jo", "Wu, Jo"
    assert book.unmatched(register) == (["Li Wei", "Wu, Jo", "Wu, Jo"], ["Jo Wu"])
