"""Every result of a hall, against every card and every order of the balls on tiny games."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import comb

import pytest

from bingo_engine import Game, Line
from bingo_engine.halls import Hall, endless_race, no_win_given_columns, rows_against_columns
from bingo_engine.rules.goals import all_of, any_of, at_least, is_met

CORNER = Line("corner", [(0, 0), (0, 1), (1, 0)])
FOOT = Line("foot", [(1, 1), (1, 2)])
DOT = Line("dot", [(0, 2)])
# More than twenty patterns, so that the markings are listed and not the sets of patterns.
MANY = [Line(str(cells), cells) for k in (3, 4) for cells in combinations(Game((2, 3), 6, 0).cells, k)][:-9]

CASES = {
    "columns": (Game(2, 6, 0, diagonals=False), 1),
    "uneven columns, two lines": (Game(2, 5, 0), 2),
    "pool": (Game(2, 5, 0, diagonals=False, layout="pool"), 1),
    "pool, a free corner": (Game(2, 5, 0, free=[(0, 0)], layout="pool"), 4),
    "a column with no numbers": (Game((2, 3), 6, 0, free=[(0, 1), (1, 1)]), 2),
    "a nested goal": (Game((2, 3), 6, 0, free=[(1, 0)]), any_of(CORNER, all_of(FOOT, DOT))),
    "many patterns": (Game((2, 3), 6, 0, patterns=MANY), 2),
    "won before a ball is drawn": (Game(2, 4, 0, free=[(0, 0), (0, 1)]), 1),
    "all win together": (Game(2, 4, 0), Line("left", [(0, 0), (1, 0)])),
}


def every_card(game):
    if game.layout == "pool":
        return [
            dict(zip(balls, game.numbered, strict=True))
            for balls in permutations(range(game.balls), len(game.numbered))
        ]
    columns = [[cell for cell in game.numbered if cell[1] == column] for column in range(game.columns)]
    fillings = [permutations(balls, len(cells)) for balls, cells in zip(ranges(game), columns, strict=True)]
    cells = [cell for column in columns for cell in column]
    return [dict(zip(sum(filling, ()), cells, strict=True)) for filling in product(*fillings)]


def ranges(game):
    sizes = [len(range(column, game.balls, game.columns)) for column in range(game.columns)]
    return [range(sum(sizes[:column]), sum(sizes[: column + 1])) for column in range(game.columns)]


def covered(game, card, balls):
    return game.free | {card[ball] for ball in balls if ball in card}


def as_goal(game, goal):
    return at_least(goal, *game.lines) if isinstance(goal, int) else goal


@cache
def every_hall(game, goals, cards):
    """The chance of each list of the calls on which the cards meet each goal."""
    deck = every_card(game)

    @cache
    def met(balls):
        return [[is_met(goal, covered(game, card, balls)) for goal in goals] for card in deck]

    draws = Counter()
    for order in permutations(range(game.balls)):
        steps = [met(frozenset(order[:calls])) for calls in range(game.balls + 1)]
        calls = [
            tuple(sum(not step[card][at] for step in steps) for at in range(len(goals)))
            for card in range(len(deck))
        ]
        draws[frozenset(Counter(calls).items())] += 1
    halls = Counter()
    for kinds, orders in draws.items():
        for hall in product(kinds, repeat=cards):
            ways = orders
            for _, count in hall:
                ways *= count
            halls[tuple(calls for calls, _ in hall)] += ways
    return {hall: Fraction(ways, halls.total()) for hall, ways in halls.items()}


def chance(halls, event):
    return sum(p for hall, p in halls.items() if event(hall))


def agrees(value, exact, error):
    return abs(Fraction(value) - exact) <= error and (value == 0, value == 1) == (exact == 0, exact == 1)


@pytest.fixture(params=[(name, cards) for name in CASES for cards in (1, 4)], ids=str)
def case(request):
    name, cards = request.param
    game, goal = CASES[name]
    halls = every_hall(game, (as_goal(game, goal),), cards)
    return Hall(game, cards, goal), {tuple(call for (call,) in hall): p for hall, p in halls.items()}


def test_each_winner(case):
    hall, halls = case
    for k in range(1, hall.cards + 1):
        forecast, exact = hall.winner(k), Counter()
        for calls, p in halls.items():
            exact[sorted(calls)[k - 1]] += p
        assert forecast.method == "calculated"
        assert len(forecast.by_call) == len(forecast.on_call) == hall.game.balls + 1
        by_call = [sum(exact[call] for call in range(n + 1)) for n in range(hall.game.balls + 1)]
        for n, so_far in enumerate(by_call):
            assert agrees(forecast.by_call[n], so_far, forecast.error)
            assert agrees(forecast.on_call[n], exact[n], forecast.error)
        assert abs(forecast.mean - sum(n * p for n, p in exact.items())) <= forecast.mean_error
        assert (forecast.quantile(0), forecast.quantile(1)) == (min(exact), max(exact))
        assert all(forecast.quantile(by_call[n]) == n for n in exact)


def test_sharing(case):
    hall, halls = case
    sharing, exact = hall.sharing(), Counter()
    for calls, p in halls.items():
        exact[calls.count(min(calls))] += p
    assert len(sharing.winners) == hall.cards + 1
    assert all(agrees(p, exact[count], sharing.error) for count, p in enumerate(sharing.winners))
    assert agrees(sharing.tie, 1 - exact[1], sharing.error)
    assert abs(sharing.mean - sum(count * p for count, p in exact.items())) <= sharing.mean_error


def test_holding(case):
    hall, halls = case
    for mine in range(1, hall.cards + 1):
        wins = alone = share = 0
        for calls, p in halls.items():
            my_winners, winners = calls[:mine].count(min(calls)), calls.count(min(calls))
            wins += p * (my_winners > 0)
            alone += p * (my_winners == winners)
            share += p * Fraction(my_winners, winners)
        held = hall.holding(mine)
        assert agrees(held.wins, wins, held.error)
        assert agrees(held.alone, alone, held.error)
        assert held.share == share


def test_the_independence_formula(case):
    hall, halls = case
    formula = hall.independent()
    for n, value in enumerate(formula.by_call):
        p = sum(p for calls, p in halls.items() if calls[0] <= n)
        assert agrees(value, 1 - (1 - p) ** hall.cards, formula.error)


@pytest.mark.parametrize("name", [name for name, (game, _) in CASES.items() if game.layout == "columns"])
def test_no_win_given_columns(name):
    game, goal = CASES[name]
    deck, columns = every_card(game), ranges(game)
    for counts in product(*(range(len(balls) + 1) for balls in columns)):
        out = [ball for balls, count in zip(columns, counts, strict=True) for ball in balls[:count]]
        losers = sum(not is_met(as_goal(game, goal), covered(game, card, out)) for card in deck)
        assert no_win_given_columns(game, counts, goal) == Fraction(losers, len(deck))


def plain_game(size, balls, layout="columns"):
    return Game(size, balls, 0, free=False, diagonals=False, layout=layout)


RACES = [
    (2, 6),
    (2, 5),
    ((2, 3), 6),
    ((3, 2), 6),
    ((1, 2), 4),
    ((2, 1), 3),
    (1, 2),
    (2, 5, "pool"),
    ((3, 1), 4, "pool"),
]


@pytest.mark.parametrize("shape", RACES, ids=str)
@pytest.mark.parametrize("cards", [1, 3])
def test_rows_against_columns(shape, cards):
    game = plain_game(*shape)
    halls = every_hall(game, (any_of(*game.lines[: game.rows]), any_of(*game.lines[game.rows :])), cards)

    def lead(hall):
        return min(column for _, column in hall) - min(row for row, _ in hall)

    race = rows_against_columns(game, cards)
    assert agrees(race.row, chance(halls, lambda hall: lead(hall) > 0), race.error)
    assert agrees(race.column, chance(halls, lambda hall: lead(hall) < 0), race.error)
    assert agrees(race.both, chance(halls, lambda hall: lead(hall) == 0), race.error)


@pytest.mark.parametrize("shape", RACES, ids=str)
def test_an_endless_hall_is_one_that_holds_every_card(shape):
    game = plain_game(*shape)
    deck, orders = every_card(game), list(permutations(range(game.balls)))

    @cache
    def kinds(balls):
        return {
            line.name.split()[0] for card in deck for line in game.complete_lines(covered(game, card, balls))
        }

    firsts = [
        next(filter(None, (kinds(frozenset(order[:n])) for n in range(game.balls + 1)))) for order in orders
    ]
    assert endless_race(game) == Fraction(firsts.count({"row"}), len(orders))


@pytest.mark.parametrize(("game", "cards"), [(Game(3, 18, 0), 60), (Game(4, 20, 0), 25)], ids=["3×3", "4×4"])
def test_the_stated_errors_hold_against_fractions(game, cards):
    size = game.balls // game.columns
    q = {
        counts: no_win_given_columns(game, counts) for counts in product(range(size + 1), repeat=game.columns)
    }
    first, third = [0] * (game.balls + 1), [0] * (game.balls + 1)
    single = 0
    for counts, waiting in q.items():
        calls, weight = sum(counts), Fraction(1, comb(game.balls, sum(counts)))
        for count in counts:
            weight *= comb(size, count)
        first[calls] += weight * (1 - waiting**cards)
        third[calls] += weight * (
            1 - sum(comb(cards, w) * (1 - waiting) ** w * waiting ** (cards - w) for w in range(3))
        )
        for column, count in enumerate(counts):
            if count < size:
                after = q[*counts[:column], count + 1, *counts[column + 1 :]]
                share = Fraction(size - count, game.balls - calls)
                single += weight * share * cards * (waiting - after) * after ** (cards - 1)
    hall = Hall(game, cards)
    for forecast, exact in (hall.winner(), first), (hall.winner(3), third):
        assert forecast.error < 1e-10
        # The bound is met even as a share of each chance, however small that is.
        assert all(
            agrees(*pair, forecast.error * pair[1]) for pair in zip(forecast.by_call, exact, strict=True)
        )
    assert agrees(hall.sharing().tie, 1 - single, hall.sharing().error)
