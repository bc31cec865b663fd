"""The organiser's question, checked with scipy's binomial law and by asking the hall directly."""

import re
from dataclasses import replace

import pytest
from scipy.stats import binom

from bingo_engine import InputError, line_distribution
from bingo_engine.halls import Hall, plan

LARGEST_POOLS = {3: 45, 4: 64, 5: 75}


def in_time(game, lines, cards, prizes):
    return binom.sf(prizes - 1, cards, float(line_distribution(game).at_least(lines)))


@pytest.mark.parametrize(
    ("players", "prizes", "minutes"), [(30, 3, 6), (8, 1, 10), (200, 10, 20), (1, 1, 7.5)]
)
def test_each_plan_has_the_largest_pool_that_fits(players, prizes, minutes):
    plans = plan(players, prizes, minutes)
    assert {found.game.rows for found in plans} >= {3, 4}
    assert [found.mean_minutes for found in plans] == sorted(
        (found.mean_minutes for found in plans), reverse=True
    )
    for found in plans:
        game = found.game
        assert game.draws == min(int(minutes * 3), game.balls)
        assert found.in_time == pytest.approx(in_time(game, found.goal, players, prizes))
        assert found.in_time >= 0.9
        assert found.mean_minutes == pytest.approx(found.forecast.mean / 3)
        assert found.tie == Hall(game, players, found.goal).sharing().tie
        larger = replace(game, balls=game.balls + 1, draws=min(int(minutes * 3), game.balls + 1))
        assert game.balls == LARGEST_POOLS[game.rows] or in_time(larger, found.goal, players, prizes) < 0.9


def test_a_long_event_gets_a_longer_goal():
    assert {found.goal_name for found in plan(30, 3, 3)} == {"one line"}
    best = plan(30, 3, 60)[0]
    assert (best.goal_name, best.game.size, best.in_time) == ("full card", (5, 5), 1)
    assert "full card" in str(best)


def test_column_cards_get_even_columns_and_the_true_chance():
    reports = []
    plans = plan(10, 2, 5, seconds_per_call=15, cards_each=3, layout="columns", progress=reports.append)
    assert len(plans) >= 3
    for found in plans:
        assert found.game.balls % found.game.columns == 0
        assert found.in_time == Hall(found.game, 30, found.goal).winner(2).by_call[found.game.draws] >= 0.9
    assert reports == sorted(reports)
    assert reports[-1] == 1


def test_when_nothing_fits_the_advice_does():
    with pytest.raises(InputError) as refusal:
        plan(30, 20, 1)
    minutes, seconds = re.search(
        r"Allow (\d+) minutes, or call every ([\d.]+) s", str(refusal.value)
    ).groups()
    assert plan(30, 20, int(minutes))
    assert plan(30, 20, 1, seconds_per_call=float(seconds))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"players": 0}, "players"),
        ({"prizes": 31}, "wins only once"),
        ({"minutes": float("nan")}, "minutes"),
        ({"minutes": "ten"}, "minutes"),
        ({"seconds_per_call": 0}, "seconds"),
        ({"cards_each": 4000}, "100,000 cards"),
        ({"layout": "strips"}, "layout"),
    ],
)
def test_bad_input_is_refused(change, words):
    with pytest.raises(InputError, match=words):
        plan(**{"players": 30, "prizes": 3, "minutes": 10} | change)
