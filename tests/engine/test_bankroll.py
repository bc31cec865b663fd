"""The bankroll engine against exact fractions, textbook formulas and simulation."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from math import inf, sqrt

import numpy as np
import pytest
from scipy import stats

from bingo_engine import SOLO, SOLO_PAYS, Distribution, InputError, Wager, price
from bingo_engine.bankroll import after_rounds, follow_purse, reach_first, sample_paths, sums, totals
from bingo_engine.bankroll import purse as purses


def paying(weights):
    return Wager.from_pays(Distribution({F(pay): weight for pay, weight in weights.items()}))


BINGO = price(SOLO, SOLO_PAYS).wager
EVEN = paying({0: 37, 2: 35})
AWKWARD = paying({0: 50, "1/3": 10, "1.37": 15, "3.14159": 25})
HUGE = paying({0: 6 * 10**8, "1.5": 3 * 10**8, 4: 10**8, 10**4: 6_000, 10**9: 1})
MIX = Wager(stake=F(3), net=Distribution({F(-3): 5, F(-1): 3, F(0): 1, F(4): 4}))
WAGERS = pytest.mark.parametrize("wager", [BINGO, EVEN, AWKWARD, HUGE, MIX])


def played(law, wager):
    after, nets = Counter(), [(net, wager.net[net]) for net in wager.net.support]
    for total, chance in law.items():
        for net, p in nets:
            after[total + net] += chance * p
    return after


def exact_sum(wager, rounds):
    law = {F(0): F(1)}
    for _ in range(rounds):
        law = played(law, wager)
    return Distribution(law)


def exact_purse(wager, purse, rounds, target):
    law, ruin, reached = {F(purse): F(1)}, [F(0)], [F(0)]
    for _ in range(rounds):
        law = played(law, wager)
        ruin.append(ruin[-1] + sum(law.pop(x) for x in list(law) if x < wager.stake))
        reached.append(reached[-1] + sum(law.pop(x) for x in list(law) if x >= (target or inf)))
    return ruin, reached


def agrees(found, true, error):
    return abs(F(found) - true) <= error and (found == 0) == (true == 0) and (found == 1) == (true == 1)


def test_a_hundred_rounds_of_the_solo_game():
    session = after_rounds(BINGO, 100)
    chances = session.at_least(30), session.at_most(-30), session.ahead
    assert [round(100 * chance, 1) for chance in chances] == [8.8, 13.0, 34.4]
    assert (session.median, session.mean, round(session.sd)) == (-9, 100 * BINGO.net.mean, 33)
    assert session.normal_ahead == pytest.approx(stats.norm.sf(0, float(session.mean), session.sd))
    assert "34.43%" in str(session) and "<caption>Calculated" in session._repr_html_()


@WAGERS
def test_a_session_matches_exact_convolution(wager):
    session, true = after_rounds(wager, 6), exact_sum(wager, 6)
    assert session.error < 1e-9 and session.value_error == 0
    assert agrees(session.ahead, true.probability(lambda net: net > 0), session.error)
    for x in (*true.support[:: len(true) // 12 + 1], true.support[-1], true.support[-1] + 1):
        assert agrees(session.at_least(x), true.at_least(x), session.error)
        assert agrees(session.at_most(x), true.at_most(x), session.error)
    for p in (0, 0.05, 0.5, 0.99, 1):
        assert session.quantile(p) == float(true.quantile(p))
    assert len(session.values) <= len(true) and sum(session.chances) == pytest.approx(1)


def test_rounded_pays_stay_within_the_stated_bounds(monkeypatch):
    monkeypatch.setattr(sums, "MAX_CELLS", 0)
    monkeypatch.setattr(totals, "_ROUNDED_CELLS", 2_000)
    session, true = after_rounds(AWKWARD, 14), exact_sum(AWKWARD, 14)
    assert 0 < session.value_error < 0.1 and session.error < 0.1 and "rounded" in session.accuracy
    for x, below in zip(true, true.cumulative(), strict=True):
        assert abs(session.at_most(x) - below) <= session.error
    for p in (0.01, 0.3, 0.5, 0.9):
        assert abs(session.quantile(p) - true.quantile(p)) <= session.value_error


@pytest.mark.parametrize("rounds", [1, 101, 10_000, 1_000_000])
def test_an_even_money_bet_is_binomial_far_into_the_tail(rounds):
    session, wins = after_rounds(EVEN, rounds), stats.binom(rounds, 35 / 72)
    assert abs(session.ahead - wins.sf(rounds // 2)) <= session.error < 1e-6
    assert session.ahead == pytest.approx(wins.sf(rounds // 2), rel=1e-4, abs=0)
    assert session.median == 2 * wins.median() - rounds


def test_a_huge_rare_pay_is_the_only_way_to_get_far_ahead():
    session = after_rounds(HUGE, 10_000)
    true = stats.binom.sf(0, 10_000, float(HUGE.net[F(10**9 - 1)]))
    assert abs(session.at_least(10**8) - true) <= session.error < 1e-8


def test_histogram_bins_hold_equally_many_results():
    session = after_rounds(EVEN, 10_000)
    bars = session.histogram(45)
    assert len(bars.centres) <= 45 and bars.width % 2 == 0 and 0.995 <= sum(bars.chances) < 1
    assert bars.chances == pytest.approx(bars.normal, rel=0.01)
    for centre, chance in zip(bars.centres, bars.chances, strict=True):
        ends = session.at_most(centre + bars.width / 2) - session.at_most(centre - bars.width / 2)
        assert chance == pytest.approx(ends)


@WAGERS
@pytest.mark.parametrize("target", [None, F(19, 2), 4_000])
def test_a_purse_matches_every_path(wager, target):
    purse, (ruin, reached) = follow_purse(wager, 4.25, 7, target), exact_purse(wager, 4.25, 7, target)
    for found, true in zip(purse.ruin_by_round + purse.reached_by_round, ruin + reached, strict=True):
        assert agrees(found, true, purse.error)
    alive = [1 - a - b for a, b in zip(ruin, reached, strict=True)]
    assert abs(purse.mean_rounds - sum(alive[:-1])) <= purse.mean_error
    assert purse.median_rounds == next((n for n, chance in enumerate(alive) if chance <= 0.5), None)


def test_a_purse_on_a_coarse_grid_stays_within_its_bound(monkeypatch):
    monkeypatch.setattr(purses, "_BRISK", 150_000)
    monkeypatch.setattr(purses, "_MOST", 1e6)
    purse, (ruin, reached) = follow_purse(AWKWARD, 3, 14, 7), exact_purse(AWKWARD, 3, 14, 7)
    assert purse.grid is not None and purse.error < 0.05
    for found, true in zip(purse.ruin_by_round + purse.reached_by_round, ruin + reached, strict=True):
        assert agrees(found, true, purse.error)


def test_ruin_follows_the_hitting_time_theorem():
    purse, rounds = follow_purse(EVEN, 50, 10_000), np.arange(50, 10_001, 2)
    true = np.cumsum(50 / rounds * stats.binom.pmf((rounds - 50) // 2, rounds, 35 / 72))
    assert np.abs(np.array(purse.ruin_by_round)[rounds] - true).max() <= purse.error < 1e-9
    assert purse.ruin_by_round[49] == 0 < purse.ruin_by_round[50]


@pytest.mark.parametrize("wager", [BINGO, MIX, HUGE])
@pytest.mark.parametrize(
    "rounds", [130, 500, 513, 700, 1025, 2600]
)  # Blocks of each length, in several stages.
def test_long_play_matches_a_plain_backward_recursion(wager, rounds):
    nets = {int(2 * net): float(wager.net[net]) for net in wager.net.support}
    depth = -min(nets)
    places = np.arange(depth, 100 + depth * rounds)
    risk = np.concatenate([np.ones(depth), np.zeros(len(places) + 1)])
    moves = [(np.minimum(places + min(net, 10**6), len(risk) - 1), p) for net, p in nets.items()]
    for _ in range(rounds):
        risk[places] = sum(p * risk[to] for to, p in moves)
    purse = follow_purse(wager, 30, rounds)
    assert abs(purse.ruin - risk[60]) <= purse.error


@pytest.mark.parametrize(("purse", "target"), [(1, 2), (10, 20), (100, 1_000)])
def test_the_gamblers_ruin_formula(purse, target):
    reach, odds = reach_first(EVEN, purse, target), F(37, 35)
    chance = (odds**purse - 1) / (odds**target - 1)
    assert reach.chance == pytest.approx(float(chance), rel=1e-9, abs=0) and reach.error < 1e-9
    assert abs(reach.mean_rounds - 36 * (purse - target * chance)) <= reach.mean_error


@WAGERS
def test_the_target_matches_long_play_and_simulation(wager):
    reach = reach_first(wager, 5, 12)
    if reach.grid is None:
        purse = follow_purse(wager, 5, 2_000, 12)
        assert abs(reach.chance - purse.reached) <= reach.error + purse.error
        assert reach.mean_rounds == pytest.approx(purse.mean_rounds)
    paths = sample_paths(wager, 5, 2_000, 1_000, "a seed", 12)
    assert all(wager.stake <= held < 12 for path in paths for held in path[:-1])
    assert abs(np.mean([path[-1] >= 12 for path in paths]) - reach.chance) < 2 / sqrt(1_000) + reach.error


def test_paths_repeat_and_extend():
    short, long = sample_paths(BINGO, 100, 20, 2, 7), sample_paths(BINGO, 100, 40, 3, 7)
    assert short == tuple(path[:21] for path in long[:2]) != sample_paths(BINGO, 100, 20, 2, 8)


def test_wagers_with_no_suspense():
    lose, push, safe = paying({0: 1}), paying({1: 1}), paying({1: 1, 2: 1})
    session = after_rounds(lose, 9)
    assert (session.ahead, session.values, session.chances, session.normal_ahead) == (0, (-9,), (1,), 0)
    assert session.histogram().chances == session.histogram().normal == (1,)
    assert after_rounds(push, 9).at_least(0) == after_rounds(AWKWARD, 0).at_most(0) == 1
    assert after_rounds(safe, 5_000).ahead < 1 == after_rounds(safe, 5_000).at_least(0)
    assert follow_purse(lose, 3, 4).ruin_by_round == (0, 0, 0, 1, 1)
    assert (follow_purse(push, 3, 9, 5).playing, follow_purse(safe, 3, 9, 5).ruin) == (1, 0)
    assert (follow_purse(EVEN, 0.5, 9).ruin, follow_purse(EVEN, 1, 9, 2).playing) == (1, 0)
    assert (reach_first(lose, 3, 5).chance, reach_first(lose, 3, 5).mean_rounds) == (0, 3)
    assert (reach_first(safe, 3, 5).chance, reach_first(safe, 3, 5).mean_rounds) == (1, 4)
    assert "endless" in str(reach_first(push, 3, 5))


def test_a_remote_chance_is_neither_impossible_nor_written_as_a_figure():
    purse = follow_purse(BINGO, 5_000, 10_000)
    assert 0 < purse.ruin < purse.error and purse.playing < 1
    assert purse.written(purse.ruin).startswith("under") and purse.written(purse.playing).startswith("over")


@pytest.mark.parametrize(
    ("error", "words"),
    [(0.012, "over 97%"), (0.1875, "over 62%"), (0.0011, "over 99.7%"), (1e-14, "over 99.9999999%")],
)
def test_a_lower_bound_is_never_rounded_up(error, words):
    assert replace(follow_purse(BINGO, 5, 1), error=error).written(1 - error / 2) == words


def test_progress_rises_to_one():
    done = []
    follow_purse(BINGO, 100, 1_000, progress=done.append)
    assert len(done) > 5 and done == sorted(done) and done[-1] == 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: after_rounds(BINGO, 1_000_001), "1,000,000"),
        (lambda: after_rounds(SOLO, 5), "must be a Wager"),
        (lambda: after_rounds(BINGO, 5).quantile(2), "from 0 to 1"),
        (lambda: follow_purse(BINGO, float("nan"), 5), "must be a number"),
        (lambda: follow_purse(BINGO, -1, 5), "0 or more"),
        (lambda: follow_purse(BINGO, 10, 5, 10), "more than the purse"),
        (lambda: follow_purse(BINGO, 10_000, 1_000_000, 20_000), "too long"),
        (lambda: reach_first(BINGO, 10, 10**9), "too many steps"),
        (lambda: sample_paths(BINGO, 10, 1_000_000, 100, 0), "too many"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_bracket_that_says_nothing_is_refused(monkeypatch):
    for budget in ("_BRISK", "_PATIENT"):
        monkeypatch.setattr(purses, budget, 0)
    with pytest.raises(InputError, match="rounder pays"):
        follow_purse(AWKWARD, 20, 300)
