"""Balls in boxes, the coupon collector and the birthday problem, against lists of every case."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from random import Random

import pytest

from bingo_engine import SOLO, Game, InputError
from bingo_engine.diagrams import in_boxes
from bingo_engine.ways import (
    BallsInBoxes,
    Collector,
    bell_number,
    birthday_chance,
    birthday_crowd,
    rounds_to_see_all,
    stirling_number,
    surjections,
)
from support.solving import mean

RULES = {"any": lambda load: True, "injective": lambda load: load <= 1, "surjective": lambda load: load >= 1}


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("plain", "unnamed"), list(product([False, True], repeat=2)))
def test_each_of_the_twelve_counts_what_can_be_told_apart(rule, plain, unnamed):
    for n, k in product(range(6), range(5)):
        sights = set()
        for chosen in product(range(k), repeat=n):
            boxes = [tuple(0 if plain else b for b in range(n) if chosen[b] == box) for box in range(k)]
            if all(RULES[rule](len(box)) for box in boxes):
                sights.add(tuple(sorted(boxes) if unnamed else boxes))
        task = BallsInBoxes(n, k, rule, balls_alike=plain, boxes_alike=unnamed)
        assert task.count == len(sights) == len(set(task.listed())) == len(task.listed()), (n, k)


def test_the_two_ways_to_count_surjections_agree_far_beyond_a_list():
    assert surjections(200, 5) == 120 * stirling_number(200, 5)
    assert [bell_number(n) for n in (0, 1, 5, 10)] == [1, 1, 52, 115_975]


@pytest.mark.parametrize("kinds", [(1,), (2, 2, 2), (1, 2, 3), (1, 1, 1, 3)])
def test_a_wait_agrees_with_every_order_of_the_balls(kinds):
    drum = [kind for kind, size in enumerate(kinds) for _ in range(size)]
    waits = [1 + max(map(order.index, range(len(kinds)))) for order in permutations(drum)]
    kept_out, put_back = Collector(kinds), Collector(kinds, put_back=True)
    assert kept_out.mean == mean(waits)
    for call in range(9):
        assert kept_out.on(call) == mean(wait == call for wait in waits)
    for calls in range(6):
        assert put_back.by(calls) == mean(set(each) == set(drum) for each in product(drum, repeat=calls))
    assert float(put_back.mean) == pytest.approx(sum(float(1 - put_back.by(t)) for t in range(200)))


@pytest.mark.parametrize("kinds", [(1,), (2, 2, 2), (1, 2, 3), (1, 1, 1, 3)])
def test_a_quantile_is_that_of_the_sorted_waits(kinds):
    drum = [kind for kind, size in enumerate(kinds) for _ in range(size)]
    waits = sorted(1 + max(map(order.index, range(len(kinds)))) for order in permutations(drum))
    for tenths in range(11):
        assert Collector(kinds).quantile(tenths / 10) == waits[max(0, -(-tenths * len(waits) // 10) - 1)]


def test_with_balls_put_back_the_quantiles_have_no_end():
    coin = Collector([1, 1], put_back=True)  # Both sides have shown by toss n with chance 1 - 2 / 2**n.
    assert [coin.median, *map(coin.quantile, (0, 0.51, 1 - Fraction(1, 2**30)))] == [2, 2, 3, 31]
    for p in (1, 1 - Fraction(1, 2**10_001)):
        with pytest.raises(InputError, match="lower quantile"):
            coin.quantile(p)


@pytest.mark.parametrize("put_back", [False, True])
def test_played_waits_end_on_the_last_kind_and_have_the_exact_mean(put_back):
    collector, random = Collector.of_letters(SOLO, put_back), Random(1)
    games = [collector.play(random) for _ in range(2000)]
    for calls in games:
        assert all(kind == (ball - 1) // 15 for kind, ball in calls)
        heard = Counter(kind for kind, _ in calls)
        assert (len(heard), heard[calls[-1][0]]) == (5, 1)
    assert any(len(set(calls)) < len(calls) for calls in games) == put_back
    assert float(mean(map(len, games))) == pytest.approx(float(collector.mean), abs=0.35)


@pytest.mark.parametrize(("balls", "draws"), [(4, 1), (6, 2), (7, 4), (5, 5)])
def test_rounds_to_see_all_agrees_with_following_the_unseen_balls(balls, draws):
    rounds = [0]
    for unseen in range(1, balls + 1):
        fresh = Counter(sum(ball < unseen for ball in draw) for draw in combinations(range(balls), draws))
        onward = sum(ways * rounds[unseen - new] for new, ways in fresh.items() if new)
        rounds.append(Fraction(fresh.total() + onward, fresh.total() - fresh[0]))
    assert rounds_to_see_all(Game(2, balls, draws)) == rounds[-1]


def test_birthdays_agree_with_a_list():
    for days in range(1, 6):
        chances = [mean(len(set(each)) < n for each in product(range(days), repeat=n)) for n in range(7)]
        assert chances == [birthday_chance(n, days) for n in range(7)]
        assert chances[birthday_crowd(days) - 1] <= Fraction(1, 2) < chances[birthday_crowd(days)]


def test_the_figures_of_the_real_game():
    assert round(float(Collector.of_letters(SOLO).mean), 3) == 10.526
    assert round(float(rounds_to_see_all(SOLO)), 2) == 7.49
    assert birthday_crowd(3003) == 65


@pytest.mark.parametrize(
    ("ask", "told"),
    [
        (lambda: surjections(-1, 2), "balls is -1"),
        (lambda: stirling_number(3, 10**9), "from 0 to 1,000"),
        (lambda: BallsInBoxes(3, 2, "onto"), "'surjective'"),
        (lambda: BallsInBoxes(30, 5).listed(), "too many to list"),
        (lambda: BallsInBoxes(2, 2).contents([0, 2]), "A box is 2"),
        (lambda: Collector([]), "kinds is 0"),
        (lambda: Collector([3, 0]), "of a kind is 0"),
        (lambda: Collector(range(1, 100)).by(10_000), "too many"),
        (lambda: Collector.of_letters(Game(layout="pool")), "no letters"),
        (lambda: rounds_to_see_all(SOLO.with_draws(0)), "no ball is ever seen"),
        (lambda: birthday_chance(2, 0), "days is 0"),
        (lambda: in_boxes([[1], [2]], "B"), "name every box"),
    ],
)
def test_what_cannot_be_counted_is_refused(ask, told):
    with pytest.raises(InputError, match=told):
        ask()
