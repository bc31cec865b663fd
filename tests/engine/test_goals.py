"""Goals, waits and prizes against brute force, a census and published figures."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, permutations
from math import comb, factorial
from random import Random

import numpy as np
import pytest

from bingo_engine import (
    SOLO,
    Distribution,
    Game,
    InputError,
    Line,
    Prize,
    PrizeTable,
    all_of,
    any_of,
    at_least,
    but_not,
    card_count,
    census,
    goal_probability,
    line_distribution,
    marks_distribution,
    named_patterns,
    price,
    waiting_time,
)
from bingo_engine.counting import patterns, waiting
from bingo_engine.counting.conditions import scoring_of
from bingo_engine.counting.lattice import by_unions
from bingo_engine.counting.markings import by_markings
from bingo_engine.counting.masks import line_masks, transposed
from bingo_engine.counting.sweep import by_sweep
from bingo_engine.counting.terms import chance_of
from bingo_engine.counting.waiting import mean_wait_for_line
from bingo_engine.formats.patterns import format_grid
from bingo_engine.results.limits import Budget
from bingo_engine.results.notation import fixed
from bingo_engine.rules.goals import is_met, is_monotone, patterns_in
from bingo_engine.rules.library import LINE_NAMES
from bingo_engine.rules.presets import PRESET_GAMES, SEVEN_PRIZES, SEVEN_PRIZES_GAME
from bingo_engine.rules.shapes import placements


def named(name, game=SOLO):
    return any_of(*named_patterns(name, game))


def scattered(game, count, cells, seed=1):
    random = Random(seed)
    return [Line(f"pattern {place}", random.sample(game.cells, cells)) for place in range(count)]


def random_goal(random, game, depth=3):
    if depth == 0 or random.random() < 0.2:
        painted = Line("painted", random.sample(game.cells, random.randint(1, 3)))
        return random.choice([painted, random.choice(game.lines)])
    parts = [random_goal(random, game, depth - 1) for _ in range(random.randint(2, 3))]
    return but_not(*parts[:2]) if random.random() < 0.4 else at_least(random.randint(1, len(parts)), *parts)


def every_draw(game):
    """The cells covered by each draw, on a card that holds the lowest numbers."""
    for balls in combinations(range(game.balls), game.draws):
        yield game.free | {game.numbered[ball] for ball in balls if ball < len(game.numbered)}


@pytest.mark.parametrize("seed", range(30))
def test_prizes_on_every_draw_and_by_every_method(seed):
    random = Random(seed)
    game = Game(3, 10, random.randint(2, 8), free=random.sample(Game(3).cells, seed % 3))
    prizes = [Prize(name, random_goal(random, game), random.choice([0, 0.5, 2, 2, 7])) for name in "abcd"]
    wins = [[prize for prize in prizes if is_met(prize.goal, covered)] for covered in every_draw(game)]
    best = [[max(won, key=lambda prize: prize.pays)] if won else [] for won in wins]
    for paid, rounds in [("sum", wins), ("best", best)]:
        priced = price(game, PrizeTable(prizes, paid))
        assert priced.payout == Distribution(Counter(sum(prize.pays for prize in won) for won in rounds))
        assert [(share.label, share.probability * len(rounds)) for share in priced.shares] == [
            (prize.name, sum(prize in won for won in rounds)) for prize in prizes
        ]
        scoring = scoring_of(game, [(prize.goal, int(2 * prize.pays)) for prize in prizes], paid == "best")
        for method in (by_markings, by_unions, by_sweep):
            chances = {
                Fraction(score, 2): chance_of(terms, game)
                for score, terms in method(scoring, Budget("")).items()
            }
            assert priced.payout == chances


@pytest.mark.parametrize("seed", range(40))
def test_the_wait_over_every_order_of_the_balls(seed):
    random = Random(seed)
    game = Game((2, 3), 6, 0, free=[(0, 1)] * (seed % 2))
    goal = random_goal(random, game)

    @cache
    def holds(balls):
        return is_met(goal, game.free | {cell for ball, cell in enumerate(game.numbered) if ball in balls})

    first = Counter(
        next((call for call in range(7) if holds(frozenset(order[:call]))), None)
        for order in permutations(range(6))
    )
    if first.pop(None, 0) == factorial(6):
        with pytest.raises(InputError, match="never"):
            waiting_time(game, goal)
        return
    wait = waiting_time(game, goal)
    assert wait.by_call == tuple(accumulate(Fraction(first[call], factorial(6)) for call in range(7)))
    assert (wait.ever, wait.calls) == (wait.by_call[-1], Distribution(first))


def test_a_goal_that_can_be_met_twice_counts_the_first_time():
    a, b, c = (Line(name, [(0, place)]) for place, name in enumerate("abc"))
    wait = waiting_time(Game((1, 3), 3, 0), any_of(but_not(a, b), all_of(a, b, c)))
    assert wait.by_call == (0, Fraction(1, 3), Fraction(1, 2), 1)


@pytest.mark.parametrize("game", [Game(4), Game(3, free=[(0, 0), (0, 1), (0, 2)])])
def test_both_methods_for_a_goal_that_can_be_lost(game):
    goal = but_not(named("any line", game), named("postage stamp", game))
    masks, ((condition, _),), _ = scoring_of(game, [(goal, 1)])
    terms, scale = waiting._by_entries(masks, condition, Budget(""))
    by_call = tuple(chance_of(terms, game.with_draws(call)) / scale for call in range(76))
    assert waiting_time(game, goal).by_call == by_call


def test_a_row_comes_before_a_column_as_often_as_after():
    row, column = named("row"), named("column")
    assert waiting_time(SOLO, but_not(row, column)) == waiting_time(SOLO, but_not(column, row))


@pytest.mark.parametrize("seed", range(12))
def test_every_way_to_tally_patterns(seed):
    game = Game(4, free=[(0, 0)])
    masks = line_masks(game, scattered(game, 9, 1 + seed % 6, seed))
    expected = Counter()
    for size in range(10):
        for chosen in combinations(masks, size):
            expected[size, len(transposed(chosen))] += 1
    through = transposed(masks)
    assert patterns._merged(patterns._plan(masks, 10**6, Budget(""))) == expected
    assert patterns._listed(masks) == expected
    assert patterns._from_blanks(patterns._listed(through), len(masks), len(through)) == expected


def test_the_best_prize_table_of_the_wizard_of_odds_and_a_census():
    game = SEVEN_PRIZES_GAME
    shares = price(game, SEVEN_PRIZES).shares
    assert (shares[2].label, fixed(shares[2].probability, 6)) == ("A row and a column", "0.019467")
    masks = line_masks(game)
    frame = masks[0] | masks[4] | masks[5] | masks[9]
    corners = (masks[0] | masks[4]) & (masks[5] | masks[9])
    tally = np.zeros(8 * 25, dtype=np.int64)
    for start in range(0, 2**24, 2**16):
        marked = np.arange(start, start + 2**16, dtype=np.uint32)
        *lines, falling, rising, full, framed, cornered = (
            marked & mask == mask for mask in [*masks, 2**24 - 1, frame, corners]
        )
        row, column = np.any(lines[:5], axis=0), np.any(lines[5:], axis=0)
        won = [full, framed, row & column, falling & rising, row | column, falling | rising, cornered]
        tally += np.bincount(np.select(won, range(7), 7) * 25 + np.bitwise_count(marked), minlength=8 * 25)
    for share, markings in zip(shares, tally.reshape(8, 25)[:7].tolist(), strict=True):
        draws = sum(count * comb(51, 35 - marks) for marks, count in enumerate(markings))
        assert share.probability == Fraction(draws, comb(75, 35))


def test_thirty_scattered_patterns_against_a_census():
    game = Game(patterns=scattered(SOLO, 30, 3))
    lines = census(game).lines
    assert line_distribution(game) == lines
    assert goal_probability(game, at_least(4, *game.lines)) == lines.at_least(4)


def test_twenty_four_single_cells_are_the_marks():
    singles = [Line(str(cell), [cell]) for cell in SOLO.numbered]
    marks = marks_distribution(SOLO)
    assert line_distribution(Game(patterns=singles)) == marks
    assert goal_probability(SOLO, but_not(at_least(12, *singles), at_least(13, *singles))) == marks[12]


def test_ordinary_lines_on_the_largest_card():
    game = Game(25, 1875, 1700)
    assert goal_probability(game, at_least(3, *game.lines)) == line_distribution(game).at_least(3)


def test_some_of_the_ordinary_lines():
    game = Game(4, free=[(0, 0), (2, 3)])
    chosen = replace(game, patterns=named_patterns("hardway line", game))
    assert line_distribution(chosen) == census(chosen).lines


def test_three_dozen_blocks_on_a_larger_card_by_two_methods():
    card = Game(8, 192, 120)
    game = replace(card, patterns=named_patterns("nine pack", card))
    swept = by_sweep(scoring_of(game, [(any_of(*game.lines), 1)]), Budget(""))
    assert chance_of(swept[0], game) == line_distribution(game)[0]


def test_what_cannot_finish_is_refused():
    card = Game(25, 1875, 900)
    with pytest.raises(InputError, match="too many ways"):
        line_distribution(replace(card, patterns=scattered(card, 60, 40)))
    with pytest.raises(InputError, match="too many orders"):
        waiting_time(card, but_not(named("row", card), named("column", card)))


def test_published_waits():
    wait = waiting_time(SOLO)
    # Durango Bill.
    assert [fixed(wait.by_call[call], 6) for call in (19, 20, 25)] == ["0.017993", "0.022874", "0.063961"]
    assert (fixed(wait.mean), fixed(waiting_time(Game(free=False)).mean)) == ("41.37", "43.55")
    # The Wizard of Odds.
    on_17 = [fixed(waiting_time(SOLO, lines).calls[17], places) for lines, places in [(1, 8), (2, 8), (3, 7)]]
    assert on_17 == ["0.00266367", "0.00002278", "0.0000001"]
    assert fixed(waiting_time(SOLO, named("six pack")).calls[10], 8) == "0.00009342"


def test_published_presets():
    # The Wizard of Odds.
    rows = line_distribution(PRESET_GAMES["90-ball"]).values()
    assert [fixed(chance, 6) for chance in rows] == ["0.918268", "0.080075", "0.001650", "0.000008"]
    speed = PRESET_GAMES["30-ball"]
    assert fixed(goal_probability(speed, named("full card", speed)), 6) == "0.011740"
    with pytest.raises(InputError, match="strips"):
        card_count(PRESET_GAMES["90-ball"])


def test_the_wait_for_a_full_card_is_that_for_the_last_of_its_numbers():
    wait = waiting_time(SOLO, named("full card"))
    assert wait.mean == Fraction(24 * 76, 25)
    assert (wait.quantile(0), wait.quantile(1), wait.ever) == (24, 75, 1)
    assert "72.96" in str(wait) and "72.96" in repr(wait)


def test_quantiles():
    tenths = Distribution({0: 0, 1: 1, 2: 4, 3: 0, 4: 5, 5: 0})
    assert [tenths.quantile(p) for p in (0, 0.1, 0.11, 0.5, 0.51, 1)] == [1, 1, 2, 2, 4, 4]
    assert tenths.median == 2


@pytest.mark.parametrize(
    ("name", "grid"),
    [
        ("letter t", "XXXXX ..X.. ..X.. ..X.. ..X.."),
        ("Letter-L", "X.... X.... X.... X.... XXXXX"),
        ("letter H", "X...X X...X XXXXX X...X X...X"),
        ("letter U", "X...X X...X X...X X...X XXXXX"),
        ("letter Z", "XXXXX ...X. ..X.. .X... XXXXX"),
        ("letter N", "X...X XX..X X.X.X X..XX X...X"),
        ("letter E", "XXXXX X.... XXXXX X.... XXXXX"),
        ("letter C", "XXXXX X.... X.... X.... XXXXX"),
        (" PLUS ", "..X.. ..X.. XXXXX ..X.. ..X.."),
    ],
)
def test_the_letters(name, grid):
    (line,) = named_patterns(name, SOLO)
    assert format_grid(line, SOLO).split() == grid.split()


def test_placements():
    counts = {"postage stamp": 4, "six pack": 24, "nine pack": 9, "hardway line": 8, "any line": 12}
    assert {name: len(named_patterns(name, SOLO)) for name in counts} == counts
    hook = Line("hook", [(0, 0), (1, 0), (2, 0), (2, 1)])
    found = [
        placements(hook, SOLO, slide=slide, turn=turn) for slide in (False, True) for turn in (False, True)
    ]
    assert list(map(len, found)) == [1, 8, 12, 96]
    assert len(placements(hook, Game((3, 4)), slide=False, turn=True)) == 4


@pytest.mark.parametrize("size", [1, 2, (1, 6), (2, 3), (3, 9), 4, (6, 3), 7])
def test_a_named_pattern_fits_the_card_or_says_what_it_needs(size):
    game = Game(size, free=False)
    for name in LINE_NAMES:
        try:
            lines = named_patterns(name, game)
        except InputError as refusal:
            assert "it needs" in str(refusal)
        else:
            assert lines and all(line.cells <= set(game.cells) for line in lines)


def test_what_a_goal_is_made_of():
    a, b = SOLO.lines[:2]
    assert patterns_in(all_of(a, any_of(b, a))) == (a, b)
    assert is_monotone(all_of(a, any_of(b))) and not is_monotone(any_of(but_not(a, b)))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: any_of(), "nothing to combine"),
        (lambda: any_of(SOLO.lines), r"put \* before"),
        (lambda: at_least(13, *SOLO.lines), "from 1 to 12"),
        (lambda: waiting_time(SOLO, 13), "from 1 to 12"),
        (lambda: waiting_time(SOLO, but_not(named("X"), named("diagonal"))), "never"),
        (lambda: goal_probability(Game(3), SOLO.lines[4]), "off a 3×3"),
        (lambda: named_patterns("kyte", SOLO), "choose from"),
        (lambda: PrizeTable([Prize("a", named("X"), 1)] * 2), "Two prizes"),
        (lambda: PrizeTable([Prize("a", named("X"), 1)], "all"), "'best' or 'sum'"),
        (lambda: waiting_time(SOLO).quantile(90), "from 0 to 1"),
    ],
)
def test_bad_input(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()


@pytest.mark.parametrize("size", [(1, 1), (1, 3), (3, 3), (4, 2), (5, 5), (7, 9)])
@pytest.mark.parametrize("spare", [0, 40])
def test_the_short_cut_to_a_mean_wait_agrees_with_the_whole_distribution(size, spare):
    cells = size[0] * size[1]
    for free in {False, cells % 2 == 1 and cells > 1}:
        card = Game(size, cells + spare, 0, free=free)
        for game in (card, replace(card, patterns=card.lines[: size[0]])):
            assert mean_wait_for_line(game) == waiting_time(game).mean
