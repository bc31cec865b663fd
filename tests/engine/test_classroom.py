"""A class's lists, sets, games and results."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from hashlib import sha256
from itertools import accumulate, combinations, product
from pathlib import Path
from random import Random

import pytest
from bs4 import BeautifulSoup

from bingo_engine import SOLO, Game, InputError
from bingo_engine.classroom import records, screen
from bingo_engine.classroom.comparison import compare, exact_law, play_classes
from bingo_engine.classroom.draw import Draw
from bingo_engine.classroom.forecast import outlook
from bingo_engine.classroom.printable import Printable
from bingo_engine.classroom.sets import ClassSet
from bingo_engine.formats.text import loaded_text
from bingo_engine.play import HallGame, Stage
from bingo_engine.rules.presets import PRESET_GAMES
from support.readers import parse_pairs, parse_results, parse_words

HELD = json.loads((Path(__file__).parents[1] / "fixtures" / "class-1.json").read_text(encoding="utf-8"))
ANSWERS = tuple(f"answer {n}</script>" for n in range(9))
QUESTIONS = tuple((f"ask {n}", f"ask {n} again") for n in range(9))
QUIZ = ClassSet(Game(3, 9, 0, layout="pool"), 4, "quiz", "<b>", ANSWERS, QUESTIONS)


@pytest.mark.parametrize(
    "saved",
    [
        "Sum of 2, 3\t5\n猫 = ?\tthé\n",
        "1. Sum of 2, 3 | 5\n2. 猫 = ? | thé",
        'Week 3,,\n,,\nAnswer,Question,Level\n5,"Sum of 2, 3",1\n,,\nthe\u0301,猫 = ?,2\n',
        "sep=;\r\nSum of 2, 3;5;\r\n猫 = ?;thé;\r\n".encode("utf-16"),
        "| Question | Answer |\n|---|---|\n| Sum of 2, 3 | 5 |\n| 猫 = ? | thé |",
        "Week 3\n\nSum of 2, 3 → 5\n猫 = ? → thé",
    ],
)
def test_pairs_read_alike_however_they_are_saved(saved):
    pairs = parse_pairs(saved)
    assert (pairs.questions, pairs.answers) == ((("Sum of 2, 3",), ("猫 = ?",)), ("5", "thé"))


def test_a_shared_answer_fills_one_cell_and_letter_case_matters():
    pairs = parse_pairs("3 × 8 = 24\n4 × 6 = 24\ncobalt = Co\ncarbon monoxide = CO")
    assert (pairs.answers, pairs.questions[0]) == (("24", "Co", "CO"), ("3 × 8", "4 × 6"))
    assert len(pairs.notes) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x|1\nx|2", "earlier line"),
        ("x|1\ny", "Line 2 has only"),
        ("x,1\ny,1,5", "3 parts"),
        ("x", "No line"),
    ],
)
def test_doubtful_pairs_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_pairs(text)


def test_a_word_in_a_table_is_never_taken_for_a_total():
    assert parse_words("Word,Level\nsum,1\ntotal,2").words == ("sum", "total")


def test_bullets_go_and_signs_stay():
    assert parse_words("• cat\n•\tdog").words == parse_words("1. cat\n2) dog").words == ("cat", "dog")
    assert parse_words("-3\n-1.5").words == ("-3", "-1.5")
    assert parse_words("3. Mai\n1. Juni").words == ("3. Mai", "1. Juni")


@pytest.mark.parametrize(
    ("text", "encoding"), [("café\nGröße", "cp1252"), ("概率\n光合作用", "gbk"), ("機率\n光合作用", "big5")]
)
def test_a_code_page_is_guessed_and_said_to_be(text, encoding):
    assert loaded_text(text.encode(encoding), None, "It") == (text, True)
    assert loaded_text("мир".encode("cp1251"), "cp1251", "It") == ("мир", False)


@pytest.mark.parametrize(
    "typed",
    [
        "2 0 1",
        "2,0,1,",
        "２、０、１",
        "two\nzero\none line",
        "Ada: 2, Ben: 0 lines, 小明1",
        "Week 3\nName;Lines\nAda;2\nS2;0.0\nDee;absent\nCy;1\nTotal;3",
        "Card 7 - 2\ncard 8: 0\n#9 1",
        "1\t2\n2\t0\n3\t1",
        "1. Ada 2\n2. Ben 0\n3. Cy 1",
    ],
)
def test_results_read_alike_however_they_are_typed(typed):
    assert parse_results(typed).values == (2, 0, 1)


@pytest.mark.parametrize(
    "typed", ["", "1 1.5", "2 -1", "3+", "0 x 12", "0: 12\n1: 7", "Ada,7,2", "1 " * 1001]
)
def test_doubtful_results_are_refused(typed):
    with pytest.raises(InputError):
        parse_results(typed)


def test_what_browsers_hold_still_opens():
    draw = records.read_draw(HELD["game"])
    assert records.read_sets(HELD["sets"]) == [draw.cards]
    assert (draw.cards.code, list(draw.called)) == (HELD["code"], HELD["called"])
    assert [draw.spoken(ball) for ball in draw.called] == HELD["spoken"]
    assert [list(row) for row in draw.cards.card(1).rows] == HELD["card 1"]


def test_a_mangled_record_is_refused_or_means_the_same():
    random, text = Random(1), HELD["game"]
    draw, refused = records.read_draw(text), 0
    for _ in range(500):
        at = random.randrange(len(text))
        try:
            assert records.read_draw(text[:at] + random.choice('1a"[{ ') + text[at + 1 :]) == draw
        except InputError:
            refused += 1
    assert refused > 400


@pytest.mark.parametrize("cards", [QUIZ, ClassSet(PRESET_GAMES["90-ball"].with_draws(0), 7, "s")])
def test_a_page_holds_its_cards_and_gives_its_set_back(cards):
    html = Printable(cards, 4, caller_sheet=True).html()
    page = BeautifulSoup(html, "html.parser")
    printed = [[text.string for text in face.select("span[dir]")] for face in page.select(".bingo-face")]
    assert printed == [[cards.label(ball) for ball in card.numbers.values()] for card in cards.dealt.cards]
    assert len(page.select(".slips li")) == cards.game.balls
    assert records.set_in_page(html.encode(), "It") == cards


def test_printing_fewer_keeps_the_earlier_cards():
    other = replace(QUIZ, seed="other")
    assert records.shelved(replace(QUIZ, count=2), [other, QUIZ]) == [QUIZ, other]


def test_verdicts_agree_with_a_hall_game():
    draw, hall = Draw(ClassSet(SOLO, 12, "s", lines=2), "s"), HallGame(SOLO, [Stage("two", 2, 100)], seed="s")
    hall.join("Ada", cards=12)
    hall.start()
    first = {}
    for call in range(1, 56):
        hall.draw()
        draw = draw.next()
        first = dict.fromkeys(hall.winning_cards(), call) | first
    assert len(first) > 3
    assert [draw.check(n).since for n in range(1, 13)] == [first.get(n) for n in range(1, 13)]
    assert draw.undone().next() == draw


def test_the_secret_is_fresh_and_neither_it_nor_an_answer_shows_early():
    draw = Draw.fresh(QUIZ).next().next()
    assert draw.secret != Draw.fresh(QUIZ).secret
    assert draw.commitment == sha256(draw.secret.encode()).hexdigest()

    def shown(draw):
        return screen.current_call(draw) + screen.board(draw) + screen.promise(draw)

    assert "answer" not in shown(draw)
    assert draw.secret not in shown(draw)
    assert {n for n in range(9) if f"answer {n}" in shown(draw.with_answer())} == {draw.called[-1] - 1}
    assert "answer" not in shown(draw.with_answer().undone().next())
    with pytest.raises(InputError, match="game is over"):
        replace(draw, revealed=True).next()


@pytest.mark.parametrize("layout", ["columns", "pool"])
def test_the_forecast_agrees_with_games_played(layout):
    game, waits, ties = Game(3, 21, 0, layout=layout), [], 0
    for seed in map(str, range(400)):
        draw = Draw(ClassSet(game, 6, seed), seed, made=21)
        first, second, *_ = sorted(draw.check(n).since for n in range(1, 7))
        waits.append(first)
        ties += first == second
    ahead = outlook(ClassSet(game, 6, "any"))
    assert ahead.tie == pytest.approx(ties / 400, abs=0.07)
    assert (ahead.typical, ahead.long) == pytest.approx((sorted(waits)[200], sorted(waits)[360]), abs=1)


@pytest.mark.parametrize("measure", ["lines", "marks", "first line"])
def test_simulated_students_follow_the_exact_law(measure):
    counts = Counter(play_classes(SOLO, measure, 5, 8000, "s").ravel().tolist())
    for value, chance in exact_law(SOLO, measure).items():
        assert counts[value] / 40_000 == pytest.approx(float(chance), abs=0.012)


def test_the_surprise_is_that_of_a_shared_draw():
    """Every draw and every card of a tiny game. Independent students would give a far smaller chance."""
    game, students = Game(2, 6, 3, diagonals=False), 8
    columns = [list(product(balls, repeat=2)) for balls in ((1, 2, 3), (4, 5, 6))]
    cards = [(a, b, c, d) for (a, b), (c, d) in product(*columns) if a != b and c != d]
    law, found, exact = exact_law(game, "lines"), compare(game, "lines", [1] * students), 0
    for drawn in map(set, combinations(range(1, 7), 3)):
        lines = Counter(
            sum({*line} <= drawn for line in ((a, b), (c, d), (a, c), (b, d))) for a, b, c, d in cards
        )
        classes = Counter({(0, 0, 0): Fraction(1, 20)})
        for _ in range(students):
            grown = Counter()
            for (counts, chance), (k, ways) in product(classes.items(), lines.items()):
                grown[tuple(n + (at == k) for at, n in enumerate(counts))] += chance * ways / len(cards)
            classes = grown
        for counts, chance in classes.items():
            gaps = accumulate(Fraction(n, students) - law[k] for k, n in enumerate(counts))
            exact += chance * (max(map(abs, gaps)) >= found.gap)
    assert found.as_far.value == pytest.approx(float(exact), abs=0.03)


@pytest.mark.parametrize(
    ("measure", "result"), [("lines", 11), ("marks", 25), ("first line", 3), ("first line", 39)]
)
def test_an_impossible_result_is_named(measure, result):
    with pytest.raises(InputError, match=str(result)):
        compare(SOLO, measure, [result])


@pytest.mark.parametrize(
    ("measure", "results", "as_far", "means"),
    [
        ("lines", [0, 1, 2] * 10, 0.0035, (7 / 30, 23 / 30)),
        ("marks", [11, 12, 14] * 20, 0.0015, (11.6, 763 / 60)),
        ("first line", [30, None, None, 35] * 3, 0.201, (32.83125, 116 / 3)),
    ],
)
def test_simulated_classes_are_those_of_release_0487763(measure, results, as_far, means):
    found = compare(SOLO, measure, results)
    assert (found.as_far.value, *found.usual_means) == pytest.approx((as_far, *means))
