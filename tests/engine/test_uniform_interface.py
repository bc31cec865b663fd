"""Goals, chances and waits are taken and given the same way everywhere."""

import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import pytest

import bingo_engine
from bingo_engine import (
    POCKET,
    SOLO,
    Doubling,
    Game,
    InputError,
    Paytable,
    Prize,
    PrizeTable,
    all_of,
    but_not,
    goal_probability,
    line_distribution,
    load_game,
    price,
    reach,
    save_game,
    union_counts,
    waiting_time,
)
from bingo_engine.bankroll import after_rounds
from bingo_engine.diagrams import pick_strip
from bingo_engine.halls import Hall
from bingo_engine.randomness import chi_square_critical
from bingo_engine.simulation import simulate
from bingo_engine.ways import Collector

ROW = POCKET.line("row 1")


def test_packages_resolve_after_a_bare_import_which_needs_no_numpy():
    program = """
import sys, bingo_engine as bingo
assert "numpy" not in sys.modules
for name in "bankroll design dice display fairness halls play randomness simulation".split():
    assert getattr(bingo, name).__name__ == f"bingo_engine.{name}"
assert not hasattr(bingo, "hall")
print(bingo.__version__)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == bingo_engine.__version__


@pytest.mark.parametrize(
    ("goal", "met"),
    [
        (2, lambda lines: len(lines) >= 2),
        (but_not(2, 3), lambda lines: len(lines) == 2),
        (all_of(2, ROW), lambda lines: len(lines) >= 2 and ROW in lines),
    ],
)
def test_a_number_is_a_goal_at_any_depth(goal, met, tmp_path):
    # The balls from 8 up are not on the card.
    draws = [[POCKET.numbered[ball] for ball in draw if ball < 8] for draw in combinations(range(12), 6)]
    chance = Fraction(sum(met(POCKET.complete_lines(marked)) for marked in draws), len(draws))
    prizes = PrizeTable([Prize("Prize", goal, 5)])
    save_game(tmp_path / "game.toml", POCKET, prizes)
    assert goal_probability(POCKET, goal) == chance
    assert price(POCKET, prizes).rtp == price(*load_game(tmp_path / "game.toml")).rtp == 5 * chance
    sampled = simulate(POCKET, 4_000, "goals", prizes).hit_rate
    assert abs(sampled.value - chance) < 2 * sampled.error


@pytest.mark.parametrize(("paid", "pays"), [("best", {1: 2, 2: 2, "3+": 9}), ("sum", {1: 2, 2: 2, "3+": 11})])
def test_prizes_for_numbers_of_lines_are_a_paytable(paid, pays):
    game, prizes = Game(15, 675, 600), PrizeTable([Prize("One", 1, 2), Prize("Three", 3, 9)], paid)
    assert price(game, prizes).payout == price(game, Paytable(pays)).payout


@pytest.mark.parametrize("goal", [0, 13, True, 1.5, "2", None])
def test_what_is_no_goal_on_this_card_is_refused(goal):
    for ask in (goal_probability, waiting_time, lambda game, goal: waiting_time(game, all_of(goal, 1))):
        with pytest.raises(InputError, match="number of lines"):
            ask(SOLO, goal)


def takers():
    law = line_distribution(POCKET)
    session = after_rounds(price(POCKET, Paytable({"2+": 3})).wager, 10)
    return [
        *(result.quantile for result in (law, waiting_time(POCKET), Hall(POCKET, 3).winner(), session)),
        Collector([2, 3]).quantile,
        lambda p: Doubling(p, 8),
        lambda p: chi_square_critical(p, 5),
        lambda p: pick_strip(p, "BINGO"),
        lambda p: reach("bold", p, 3, 8, 4),
    ]


def test_a_chance_is_any_kind_of_number_as_it_is_written():
    for take in takers():
        assert take(0.4) == take(Decimal("0.4")) == take(Fraction(2, 5))
        for bad in (1.5, -1, True, "0.4", float("nan"), Decimal("NaN"), Decimal("1E-999999999")):
            with pytest.raises(InputError, match="from 0 to 1"):
                take(bad)


def test_a_collector_plays_from_a_seed_like_any_other():
    play = Collector([1] * 20, put_back=True).play
    assert play(42) == play("42") != play("lucky")


def test_an_exact_and_a_calculated_wait_have_the_same_methods():
    exact, calculated = waiting_time(SOLO, 2), Hall(SOLO, 1, 2).winner()
    assert exact.on_call == tuple(exact.calls.values())
    assert calculated.on_call == pytest.approx(exact.on_call, abs=1e-12)
    assert calculated.mean == pytest.approx(exact.mean)
    assert calculated.median == exact.median == exact.calls.median


def test_a_collector_has_the_methods_of_any_wait():
    # Of the ten places for two balls among five calls, these many have shown both kinds first on each call.
    assert Collector([2, 3]).on_call == tuple(Fraction(places, 10) for places in (0, 0, 6, 3, 1, 0))
    coin = Collector([1, 1], put_back=True)
    assert coin.by_call[1:] == tuple(1 - Fraction(2, 2**tosses) for tosses in range(1, 22))
    assert (coin.median, coin.mean) == (2, 3)
    assert coin.plotly().data[0].y[0] == 50
    for long in (Collector([5_000, 5_000]), Collector([1, 900], put_back=True)):
        with pytest.raises(InputError, match="too many calls to list"):
            long.plotly()


def test_a_wait_that_may_never_end_is_counted_among_those_that_do():
    wait = waiting_time(POCKET, but_not(ROW, 2))
    assert sum(wait.on_call) == wait.ever < 1
    for tenths in range(11):
        assert wait.quantile(tenths / 10) == wait.calls.quantile(tenths / 10)


def test_changing_a_tally_of_unions_changes_no_later_answer():
    before = line_distribution(SOLO)
    union_counts(SOLO).clear()
    assert line_distribution(SOLO) == before
