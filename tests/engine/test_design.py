"""Designs meet their targets, and a conflict is called impossible only when it is."""

import random
from fractions import Fraction
from itertools import combinations, pairwise

import pytest

from bingo_engine import SOLO, SOLO_PAYS, Game, InputError, Paytable, line_distribution, price
from bingo_engine.design import LADDER, ConflictError, Targets, design
from bingo_engine.rules.presets import POCKET, PRESET_GAMES


def check(candidate, targets):
    tiers, priced = candidate.paytable.tiers, price(candidate.game, candidate.paytable)
    pays, lines = [tier.pays for tier in tiers], line_distribution(candidate.game)
    assert candidate.price == priced
    assert abs(priced.rtp - targets.rtp) <= targets.rtp_tolerance
    assert targets.hit_rate is None or abs(priced.hit_rate - targets.hit_rate) <= Fraction(2, 100)
    assert targets.sd is None or Fraction(81, 100) <= priced.variance / targets.sd**2 <= Fraction(121, 100)
    assert targets.top_prize in (None, pays[-1])
    assert targets.draws in (None, candidate.game.draws)
    for label, pay in targets.locked.items():
        assert candidate.paytable.pay(int(label.rstrip("+"))) == pay
        assert not label.endswith("+") or tiers[-1].label == label
    assert pays[0] >= 1
    assert all(lower < higher for lower, higher in pairwise(pays))
    assert set(pays) <= {*LADDER, *targets.locked.values(), targets.top_prize}
    assert len(tiers) <= 7
    assert [tier.or_more for tier in tiers] == [False] * (len(tiers) - 1) + [True]
    assert all(lines[tier.lines] for tier in tiers)


def test_every_candidate_meets_every_target():
    rng, found = random.Random(4), 0
    cards = [*PRESET_GAMES.values(), POCKET, Game((2, 4), 20, 0), Game(1, 9, 0, free=False)]
    for _ in range(40):
        game = rng.choice(cards)
        extras = {
            "hit_rate": Fraction(rng.randint(5, 60), 100),
            "top_prize": rng.choice([25, 77, 500]),
            "sd": rng.choice([1, 2.5, 6]),
            "locked": rng.choice([{"1": 1.7}, {"1": 0}, {"2": 5, "3+": 33}]),
            "draws": rng.randint(game.balls // 3, 2 * game.balls // 3),
        }
        chosen = dict(rng.sample(sorted(extras.items()), rng.randint(0, 2)))
        targets = Targets(Fraction(rng.randint(60, 110), 100), **chosen)
        try:
            candidates = design(game, targets)
        except ConflictError as error:
            named = set(error.targets)
        else:
            named, found = set(), found + 1
            assert len({(each.game, each.paytable) for each in candidates}) == len(candidates)
            for candidate in candidates:
                check(candidate, targets)
        assert named <= set(targets.names)
    assert found >= 20


def test_the_solo_games_figures_find_the_solo_game():
    priced = price(SOLO, SOLO_PAYS)
    best = design(SOLO.with_draws(3), Targets(priced.rtp, priced.hit_rate, 500, priced.sd))[0]
    assert (best.game, best.paytable) == (SOLO, SOLO_PAYS)


def test_a_return_alone_gives_smooth_tables_and_always_the_same():
    candidates = design(SOLO, Targets(0.96))
    assert candidates == design(SOLO, Targets(0.96))
    assert len({candidate.game.draws for candidate in candidates}) >= 3
    for candidate in candidates:
        tiers = candidate.paytable.tiers
        assert tiers[0].lines == 1
        assert all(higher.pays <= 6 * lower.pays for lower, higher in pairwise(tiers))


def test_a_large_pool_is_designed_for():
    targets = Targets(0.9, hit_rate=0.25)
    check(design(Game(5, 2_000), targets)[0], targets)


def test_no_table_of_a_small_card_is_called_impossible():
    card, rng, tables = Game(2, 8, 0), random.Random(1), []
    for draws in range(2, 9):
        counts = [count for count in line_distribution(card.with_draws(draws)).support if count]
        for first, end in combinations(range(len(counts) + 1), 2):
            labels = [*map(str, counts[first : end - 1]), f"{counts[end - 1]}+"]
            for pays in combinations([1, Fraction(13, 10), 2, 7, 40, 900], len(labels)):
                tables.append((draws, dict(zip(labels, pays, strict=True))))
    assert len(tables) > 200
    for draws, pays in tables:
        priced = price(card.with_draws(draws), Paytable(pays))
        locked = dict(rng.sample(sorted(pays.items()), rng.randint(0, 1)))
        top = rng.choice([None, max(pays.values())])
        targets = Targets(priced.rtp, priced.hit_rate, top, priced.sd or None, locked, sd_tolerance=0.001)
        try:
            design(card, targets, count=1)
        except ConflictError as error:
            verdict = str(error)
        else:
            verdict = "Found"
        assert verdict.startswith(("Found", "Not found")), (draws, pays)
        assert verdict == "Found" or not set(pays.values()) <= set(LADDER), (draws, pays)


@pytest.mark.parametrize(
    ("wanted", "names", "words"),
    [
        ({"hit_rate": 0.99, "top_prize": 50}, ("rtp", "hit_rate"), "cannot pass the return"),
        ({"hit_rate": 0.3, "draws": 38}, ("hit_rate", "draws"), "A hit rate of 37.18% would do"),
        ({"top_prize": 10, "sd": 20, "draws": 40}, ("top_prize", "sd"), "a spread of at most"),
        ({"hit_rate": 0.3, "sd": 0.5}, ("rtp", "hit_rate", "sd"), "a spread of at least"),
        ({"locked": {"1": 5}, "draws": 45}, ("rtp", "locked", "draws"), "a return of at least"),
        ({"locked": {"1": 5, "2": 3}}, ("locked",), "Pays must rise"),
        ({"locked": {"1": 0.5}}, ("locked",), "below ×1"),
        ({"locked": {"11": 5}}, ("locked",), "never shows exactly 11"),
        ({"locked": {"13": 5}}, ("locked",), "has 12 lines"),
        ({"locked": {"1": 1, "9+": 50}}, ("locked",), "up to 7"),
        ({"locked": {"7+": 500}, "top_prize": 100}, ("top_prize", "locked"), "largest pay"),
        ({"draws": 2}, ("draws",), "No line"),
    ],
)
def test_a_conflict_names_only_the_targets_in_it(wanted, names, words):
    with pytest.raises(ConflictError, match=r"^Impossible") as caught:
        design(SOLO, Targets(0.96, **wanted))
    assert (caught.value.targets, caught.value.proved) == (names, True)
    assert words in str(caught.value)


def test_roundness_alone_is_not_called_impossible():
    # Half the rounds pay, so the one pay would have to be ×1.8.
    with pytest.raises(ConflictError, match=r"^Not found") as caught:
        design(Game(1, 2, 0, free=False), Targets(0.9))
    assert (caught.value.targets, caught.value.proved) == (("rtp",), False)


def test_targets_are_exact_and_cannot_change():
    locks = {"1": 1.1}
    targets = Targets(0.96, locked=locks)
    locks["2"] = 4
    assert (targets.rtp, targets.locked) == (Fraction(24, 25), {"1": Fraction(11, 10)})
    assert {targets} == {Targets(Fraction(24, 25), locked={"1": Fraction(11, 10)})}
    with pytest.raises(TypeError):
        targets.locked["2"] = 4


@pytest.mark.parametrize(
    "wanted",
    [{"rtp": 0}, {"rtp": float("nan")}, {"rtp": "96%"}, {"hit_rate": 30}, {"sd": -1}, {"draws": 1.5}],
)
def test_bad_targets_are_refused(wanted):
    with pytest.raises(InputError, match="must be"):
        Targets(**{"rtp": 1} | wanted)
