"""What holds of every question. Each is solved again in its chapter's file in `questions/`.

There `SOLVERS` gives a question's solver, and then other values for its parameters, in order.
"""

import json
import re
import subprocess
import sys
from fractions import Fraction
from hashlib import sha256
from pathlib import Path

import pytest
import yaml

from bingo_engine.exercises import contents, exercise_named, programs, proofs, question_named, questions
from bingo_engine.exercises.marking import mark
from bingo_engine.exercises.markup import typeset
from bingo_engine.exercises.topics import TOPICS
from bingo_engine.formats.answers import CHANCE, SHARE
from bingo_engine.results import notation
from support.release import released
from support.solving import versions

PROJECT = Path(__file__).parents[2]


def test_the_modules_agree_with_the_table_of_contents():
    toc = yaml.safe_load((PROJECT / "_toc.yml").read_text(encoding="utf-8"))
    pages = [(toc["root"], "")]
    pages += [(page["file"], part["caption"]) for part in toc["parts"] for page in part["chapters"]]
    in_book = []
    for file, part in pages:
        text = (PROJECT / f"{file}.md").read_text(encoding="utf-8")
        if "{question}" in text:
            title = re.search("^# (.*)", text, re.MULTILINE)[1] if part else "Welcome"
            in_book.append((Path(file).name, part, title))
    assert [(stem, chapter.part, chapter.title) for stem, chapter in contents().items()] == in_book


def test_every_exercise_has_a_topic_and_every_topic_has_exercises():
    topics = {name: one.topic for name, one in (questions() | proofs() | programs()).items()}
    assert [name for name, topic in topics.items() if topic not in TOPICS] == []
    assert set(topics.values()) == set(TOPICS)


def test_no_exercise_is_written_in_a_page_where_a_teacher_could_not_choose_it():
    pages = {path.stem: path.read_text("utf-8") for path in (PROJECT / "book").rglob("*.md")}
    assert [stem for stem, text in pages.items() if "{exercise}" in text] == []


def test_every_chapter_is_solved_again():
    tested = {path.stem for path in (Path(__file__).parent / "questions").glob("test_*.py")}
    assert tested == {f"test_{stem.replace('-', '_')}" for stem in contents()}


def test_a_question_loads_only_its_own_chapter():
    program = (
        "import sys; from bingo_engine.exercises import question_named; question_named('marks/slow-start');"
        "print(*(name for name in sys.modules if '.chapters.' in name or name == 'numpy'))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert loaded.split() == ["bingo_engine.exercises.chapters.marks"]


def test_the_first_edition_is_the_release_with_its_names_numbers_and_printed_wording():
    """A question that fails here changes sheets that teachers hold. A new one needs a later `edition`."""

    def digest(name, question):
        rows = [[question.title, question.level, *filter(None, [question.preamble]), question.pose().given]]
        rows += [
            [numbers, problem.printed_ask, hex(problem.answer.numerator), hex(problem.answer.denominator)]
            for numbers, problem in versions(name)
        ]
        return sha256(json.dumps(rows).encode()).hexdigest()[:12]

    first = {name: digest(name, question) for name, question in questions().items() if question.edition == 1}
    assert first == released("questions")


@pytest.mark.parametrize("name", questions())
def test_every_version_is_well_formed(name):
    assert len(versions(name)) <= 61
    assert len({problem.answer for _, problem in versions(name)[1:]}) >= 3
    assert len({(problem.kind, problem.given) for _, problem in versions(name)}) == 1
    for numbers, problem in versions(name):
        assert (problem.kind == CHANCE) == bool(re.search("is (the|your) chance|upper bound", problem.ask))
        assert problem.kind != CHANCE or 0 <= problem.answer <= 1, numbers
        assert problem.kind.name != "count" or problem.answer.denominator == 1, numbers
        for text in (problem.ask, problem.hint, problem.solution):
            assert text.count("$$") % 2 == text.replace(r"\$", "").count("$") % 2 == 0, numbers
        assert all(isinstance(value, int | Fraction) for value in problem.slips.values()), numbers
        assert not set("".join(problem.slips)) & set("$\\"), numbers


@pytest.mark.parametrize("name", proofs() | programs())
def test_a_proof_or_program_can_be_printed_alone(name):
    one = exercise_named(name)
    assert name not in questions()
    for text in (one.given, one.printed_ask, one.hint, one.solution):
        assert text.count("$$") % 2 == text.count("$") % 2 == 0
        assert not re.search(
            r"\\[a-zA-Z]|`|\]\(|\*|&(?![#lg])|pt\]", re.sub("(?s)<code.*?</code>|<[^>]*>", "", typeset(text))
        )


@pytest.mark.parametrize("name", questions())
def test_the_books_own_ways_of_writing_an_answer_are_right(name):
    for numbers, problem in versions(name):
        answer, small_count = problem.answer, problem.kind.name == "count" and problem.answer < 10_000
        ways = [notation.significant(answer, 12), notation.significant(answer, 4 if small_count else 3)]
        if problem.kind in (CHANCE, SHARE):
            ways.append(notation.share(answer))
        if problem.kind == CHANCE and answer < 0.99:
            ways.append(f"1 in {notation.significant(1 / answer, 5)}")
        for text in ways:
            assert mark(problem, text).verdict == "right", (numbers, text)


@pytest.mark.parametrize("name", questions())
def test_a_wrong_turn_is_named_whether_it_is_exact_or_rounded(name):
    problem = question_named(name).pose()
    clear = [
        value for value in problem.slips.values() if 50 * abs(value - problem.answer) > abs(problem.answer)
    ]
    assert clear
    for value in clear:
        for digits in (12, 4):
            assert (
                mark(problem, notation.significant(value, digits).replace(",", "")).comment in problem.slips
            )
