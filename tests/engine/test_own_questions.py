"""A teacher's own questions, chosen exercises, and sheets that record what they hold."""

import json
import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from bingo_engine import InputError
from bingo_engine.classroom.records import write_record
from bingo_engine.classroom.worksheets.deal import deal_worksheets
from bingo_engine.classroom.worksheets.page import Printing, worksheet_page
from bingo_engine.classroom.worksheets.record import read_sheets, sheets_in_page, write_sheets
from bingo_engine.classroom.worksheets.selection import Selection, deal_selection
from bingo_engine.exercises import programs, proofs, questions
from bingo_engine.exercises.marking import mark
from bingo_engine.exercises.own import OwnQuestion, as_question
from bingo_engine.exercises.own_file import format_own, parse_own
from bingo_engine.exercises.own_typed import parse_numbers
from bingo_engine.formats.answers import parse_formula
from support.commands import run_bingo

PROJECT = Path(__file__).parents[2]
FILE = PROJECT / "tests/fixtures/own-questions-1.toml"
HANDSHAKES, COIN = parse_own(FILE.read_bytes())
MIXED = Selection(("marks/slow-start", "own/café", "splits/hockey-stick"), (HANDSHAKES, COIN))


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.toml").write_bytes(FILE.read_bytes())
    return lambda options: run_bingo(f"worksheet {options}")


@pytest.mark.parametrize(
    ("formula", "value"),
    {
        "C(c, 2)": 21,
        "c(c, 2)": 21,
        "c(c - 1)/2": 21,
        "P(c, a)": 210,
        "a(c, a) + a(c)": 231,
        "p(1 - p)": Fraction(3, 16),
        "C(c, a) p^a (1 - p)^(c - a)": Fraction(35 * 81, 4**7),
        "x*x + 2x": 0,
        "x^2 - x³": 12,
        "a - x": 5,
        "cC2 + 5Ca + c choose a": 66,
        "N/n + n_1": 7,
        "{a}! + 1e2 + e": 107,
        "1 in c": Fraction(1, 7),
    }.items(),
)
def test_a_letter_means_its_number_whatever_else_it_could_mean(formula, value):
    numbers = {"c": 7, "a": 3, "p": Fraction(1, 4), "x": -2, "N": 10, "n": 5, "n_1": 5, "e": 1}
    assert parse_formula(formula, numbers, "It") == value


def test_own_answers_agree_with_listing():
    for version in as_question(HANDSHAKES).versions:
        assert version.problem.answer == len(list(combinations(range(version.numbers["n"]), 2)))
    for version in as_question(COIN).versions:
        tosses = list(product(range(Fraction(version.numbers["p"]).denominator), repeat=version.numbers["x"]))
        assert version.problem.answer == Fraction(sum(0 in each for each in tosses), len(tosses))


def test_an_own_question_is_marked_like_the_books():
    count, chance = as_question(HANDSHAKES).pose(n=12), as_question(COIN).pose(p="1/3", x=2)
    verdicts = [mark(count, text).verdict for text in ("66 handshakes", "12C2", "66.1")]
    assert verdicts == ["right", "right", "wrong"]
    assert mark(count, "132").comment == "That counts each handshake twice."
    assert mark(count, "1").comment == "No, that is too small."
    assert mark(chance, "55.6%").verdict == "right"
    assert "does not happen" in mark(chance, "4/9").comment
    # With three people the wrong turn n lands on the answer, and must not be blamed.
    lucky = replace(HANDSHAKES, numbers=(("n", (3, 4)),), wrong_turns=(("One each?", "n"),))
    assert [version.problem.slips for version in as_question(lucky).versions] == [{}, {"One each?": 4}]


def test_a_teachers_text_stays_text():
    page = BeautifulSoup(
        worksheet_page(deal_selection(MIXED, 4, "s"), Printing(solutions=True)), "html.parser"
    )
    asked = "A $5 coin, or a $6 one, shows <b> with chance 1/3. What is the chance of a*b*c in 2 tosses?"
    assert asked in [each.get_text() for each in page.select(".sheets .ask")]
    assert "Each toss fails with chance 2/3." in page.select_one(".key").get_text()
    braces = OwnQuestion("q", "{n}: {{n}} {1, n} {{1},{2}} {C(n, 2)} {", "n", (("n", (4,)),))
    assert as_question(braces).pose().ask == "4: {n} {1, n} {{1},{2}} 6 {"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"answer": "1/(n - 9)"}, "fails for n = 9. The answer “1/(n - 9)” divides by zero"),
        ({"answer": "C(m, 2)"}, "uses “m”, which has no numbers; use n"),
        ({"answer": "__import__('os')"}, "which has no numbers"),
        ({"answer": "n^n^n"}, "fails for n = 8. The answer “n^n^n” has too large a power"),
        ({"answer": "(10n)!"}, "has too many digits"),
        ({"answer": "n/9", "kind": "chance"}, "fails for n = 12. Its answer is 4/3, but a chance"),
        ({"answer": "n/2", "kind": "count"}, "fails for n = 9. Its answer is 4.5, but a count"),
        ({"ask": "Among {m} people?"}, "uses “m”"),
        ({"ask": "Among some people?"}, "fails for n = 9. Another version reads the same"),
        ({"wrong_turns": (("No.", "1/(n - 12)"),)}, "fails for n = 12. The wrong turn"),
        ({"numbers": (("n", tuple(range(40))), ("k", tuple(range(40))))}, "has 1,600 versions"),
        ({"level": "Hard"}, "has the level 'Hard'; choose from"),
    ],
)
def test_a_failing_question_is_named_with_its_numbers(changes, reason):
    with pytest.raises(InputError, match=f"The question 'handshakes' .*{re.escape(reason)}"):
        parse_own(format_own([COIN, replace(HANDSHAKES, **changes)]))


def test_a_file_is_saved_as_it_was_read_and_in_any_ordinary_way():
    awkward = replace(HANDSHAKES, name="👩\u200d🔧", ask='Say "{n}"\\n,\nor \\U0000000A')
    assert parse_own(format_own([awkward, COIN])) == (awkward, COIN)
    text = FILE.read_text(encoding="utf-8")
    for saved in (
        text.replace("\n", "\r\n").encode("utf-16"),
        text.replace("é", "e\u0301"),
        text.replace("Warm-up", "warm up"),
    ):
        assert parse_own(saved) == (HANDSHAKES, COIN)
    with pytest.raises(InputError, match="format 2, and needs a newer edition"):
        parse_own(text.replace("format = 1", "format = 2\nnew = 1"))


def test_numbers_are_typed_as_lists_or_runs_and_a_doubtful_comma_is_refused():
    assert parse_numbers("p = 0.5; 1/3\n\n{k}: 2 to 4, ９\nn = [8,9]") == (
        ("k", (2, 3, 4, 9)),
        ("n", (8, 9)),
        ("p", ("0.5", "1/3")),
    )
    for doubtful in ("n = 1,500", "n = 1,000, 2,000", "p = 0,5", "p = 1,5; 2,5"):
        with pytest.raises(InputError, match="ambiguous"):
            parse_numbers(doubtful)


def test_the_file_printed_in_the_book_works():
    source = (PROJECT / "book/back/own-course.md").read_text(encoding="utf-8")
    (sixes,) = parse_own(re.search("(?s)```toml\n(.*?)```", source)[1])
    assert as_question(sixes).pose(n=2).answer == Fraction(11, 36)


def test_the_command_lists_every_exercise_and_sets_exactly_those_named(run):
    listed = json.loads(run("--list --json").out)["questions"]
    assert {each["name"]: each["level"] for each in listed} == {
        name: one.level for name, one in (questions() | proofs() | programs()).items()
    }
    narrowed = json.loads(run("--list --chapter fullest-loser --topic Pigeonhole --level warm-up --json").out)
    assert [each["name"] for each in narrowed["questions"]] == [
        "fullest-loser/socks",
        "fullest-loser/latest-call",
    ]

    chosen = "--question Marks/slow_start --question own/café --question splits/hockey-stick --own own.toml"
    made = json.loads(run(f"{chosen} --students 3 --seed s --json").out)
    assert tuple(each["name"] for each in made["questions"]) == MIXED.names
    assert sorted(sheet["problems"][3]["answer"] for sheet in made["sheets"]) == ["28", "36", "66"]
    assert made["sheets"][0]["problems"][2]["solution"] == proofs()["splits/hockey-stick"].solution


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--question slow-start --seed s", "Did you mean marks/slow-start?"),
        ("--question marks/swap --question marks/swap --seed s", "named twice"),
        ("--own own.toml --chapter marks --seed s", "leave out --chapter"),
        ("--own own.toml", "--seed is missing"),
        ("--key-from own.toml --seed s", "leave out --seed"),
        ("--key-from own.toml", "does not record its questions"),
        ("--topic variance --seed s", "leave out --topic"),
    ],
)
def test_the_command_says_what_is_wrong(run, options, reason):
    outcome = run(options)
    assert outcome.status == 2
    assert reason in " ".join(outcome.err.split())


def test_a_chosen_proof_has_room_on_the_sheet_and_its_solution_in_the_key():
    page = BeautifulSoup(worksheet_page(deal_selection(MIXED, 1, "s"), Printing()), "html.parser")
    assert [bool(each.select(".room")) for each in page.select(".question")] == [False, False, True, False]
    assert [each.get_text()[0] for each in page.select(".key .bingo-table > tbody th")] == ["1", "2", "4"]
    assert page.select_one(".key h3").get_text().startswith("3. Down a column of the triangle")


@pytest.mark.parametrize(
    "chosen", ["--own own.toml --question marks/swap", "--chapter all --questions 30 --edition 2"]
)
def test_a_saved_page_makes_its_key_again_but_a_students_copy_does_not(run, chosen):
    run(f"{chosen} --students 40 --seed 'kept</script>' --solutions --out sheets.html")
    run("--key-from sheets.html --solutions --out again.html")
    assert Path("again.html").read_bytes() == Path("sheets.html").read_bytes()
    assert "all" not in chosen or Path("sheets.html").stat().st_size > 2**20

    run("--key-from sheets.html --no-key --out students.html")
    copy = BeautifulSoup(Path("students.html").read_text(encoding="utf-8"), "html.parser")
    assert not copy.select("script, .key, .solution")
    assert not re.search(r"kept(<|&lt|\\u)|C\(n, 2\)|toss fails", str(copy))
    assert "A copy for students has no record" in " ".join(run("--key-from students.html").err.split())


def test_a_saved_page_of_format_1_opens_with_the_numbers_that_it_records():
    sheets = sheets_in_page(FILE.with_name("sheets-1.html").read_bytes(), "It")
    assert tuple(each.name for _, each in sheets.numbered) == MIXED.names
    assert sheets.students == ("Zoë", "李明")
    assert [version.problem.answer for version in sheets.items[2].dealt] == [36, 66]

    body = json.loads(write_sheets(deal_worksheets(["marks"], 1, 3, "s")))["body"]
    (versions,) = body["versions"].values()
    versions["dealt"] = [1, 1, 0]
    dealt = read_sheets(write_record(body)).items[0].dealt
    assert [list(version.numbers.values()) for version in dealt] == [
        versions["numbers"][at] for at in (1, 1, 0)
    ]
    versions["numbers"][0][0] = 10**9
    with pytest.raises(InputError, match="that this edition of the book lacks"):
        read_sheets(write_record(body))
