"""What the page `teaching` promises to a lecturer."""

import re

import pytest

from bingo_engine.exercises import contents, parts, proofs, questions
from support.following import SOURCES

COUNTING = [*parts()["One card"], *parts()["Ways to count"]]
WITHOUT_GAMBLING = [
    *(stem for stem in COUNTING if stem not in ("marks", "paytable", "review-one-card")),
    *("waiting", "two-cards", "randomness"),
]


def test_there_are_exercises_for_a_term():
    starred = [one for one in [*questions().values(), *proofs().values()] if "Starred" in one.level]
    assert len(questions()) >= 250
    assert len(starred) >= 25


def test_about_a_third_of_the_counting_leaves_bingo():
    leaving = [one.leaves_bingo for stem in COUNTING for one in contents()[stem].questions.values()]
    assert 0.28 < sum(leaving) / len(leaving) < 0.4


@pytest.mark.parametrize("stem", [stem for stems in parts().values() for stem in stems])
def test_every_chapter_has_proofs_for_credit(stem):
    assert sum(proof.for_credit for proof in contents()[stem].proofs.values()) >= 2


@pytest.mark.parametrize("stem", WITHOUT_GAMBLING)
def test_the_route_with_no_gambling_has_none(stem):
    chapter = contents()[stem]
    asked = [one.pose().ask for one in chapter.questions.values()]
    asked += [one.printed_ask for one in (chapter.proofs | chapter.programs).values()]
    text = " ".join([SOURCES[stem], *asked])
    assert re.findall(r"(?i)\b(?:stakes?|bets?|wagers?|gambl\w+|casinos?|house edge|for money)\b", text) == []
