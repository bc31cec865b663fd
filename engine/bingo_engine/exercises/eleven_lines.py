from math import comb

from ..counting.examples import markings_by_lines
from ..counting.lines import line_distribution
from ..display.tex import choose
from ..rules.game import Game
from ..rules.presets import SOLO
from .question import Problem, question


def _card(size: int) -> Game:
    return Game(size, size**2, 0)


def _off_diagonals(size: int) -> int:
    return markings_by_lines(_card(size))[2 * size]


@question("Two empty corners", "Quick check")
def empty_corners(size: int = 5) -> Problem:
    game = _card(size)
    lines = len(game.complete_lines(set(game.numbered) - {(0, 0), (size - 1, size - 1)}))
    return Problem(
        f"A {size}×{size} card is full but for its top left and bottom right corners. How many lines has it?",
        "Count the broken lines, and do not count any twice.",
        "Two rows and two columns are broken. Both corners lie on the same diagonal, so only one diagonal is. "
        f"That leaves ${len(game.lines)} - 5 = {lines}$ lines.",
        lines,
        "number",
    )


@question("The fewest balls", "Quick check")
def fewest_balls(size: int = 5) -> Problem:
    game = _card(size)
    balls = next(d for d in range(size**2) if line_distribution(game.with_draws(d))[2 * size])
    return Problem(
        f"What is the smallest number of balls that can give a {size}×{size} card exactly {2 * size} lines?",
        "How many numbers are marked on such a card?",
        f"All but one of its {len(game.numbered)} numbers must be marked, and every ball might be a mark.",
        balls,
        "number",
    )


@question("Two short on a bigger card", "Warm-up")
def one_empty_cell(size: int = 7) -> Problem:
    on_diagonals = 2 * size - size % 2
    return Problem(
        f"A {size}×{size} card has {2 * size + 2} lines. How many markings complete exactly {2 * size}?",
        "Exactly one cell is empty. Where may it be?",
        f"The empty cell must avoid both diagonals. They cover {on_diagonals} cells, "
        f"{'the centre being on both' if size % 2 else 'as they have no cell in common'}, which leaves "
        f"${size}^2 - {on_diagonals} = {_off_diagonals(size)}$.",
        _off_diagonals(size),
        "number",
    )


@question("Ten lines late in the game", "Practice")
def ten_lines(draws: int = 60) -> Problem:
    ways = _off_diagonals(5)
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance of exactly ten lines?",
        "Each way to ten is one particular marking with 23 marks.",
        f"There are {ways} such markings, and each needs the other {draws - 23} balls to miss the card. The "
        rf"chance is ${ways} \cdot {choose(51, draws - 23)} \big/ {choose(75, draws)}$.",
        line_distribution(SOLO.with_draws(draws))[10],
    )


@question("Ten against twelve", "Practice")
def ten_or_twelve(draws: int = 70) -> Problem:
    law, ways = line_distribution(SOLO.with_draws(draws)), _off_diagonals(5)
    return Problem(
        f"With {draws} of the 75 balls drawn, how many times as likely are ten lines as twelve?",
        "Write both chances with binomial coefficients, and cancel the factorials.",
        rf"The ratio is ${ways} \cdot {choose(51, draws - 23)} \big/ {choose(51, draws - 24)}$. Nearly "
        rf"everything cancels, leaving ${ways} \cdot {75 - draws} / {draws - 23}$.",
        law[10] / law[12],
        "number",
    )


@question("The ways to nine", "Challenge")
def three_broken(size: int = 5) -> Problem:
    single, pairs = 2 * size - 2, (size - 1) * comb(size - 2, 2) + comb(size - 1, 2)
    return Problem(
        f"How many markings of a {size}×{size} card with a free centre complete exactly {2 * size - 1} lines?",
        "Three lines are broken. At least one is a row, and at least one a column. What is the third?",
        f"If the third is a diagonal, there is one empty cell and it lies on that diagonal: {single} choices. "
        "If it is a second column, there are two empty cells in one row, both off the diagonals. The middle row "
        f"has {size - 1} such cells and every other row has {size - 2}, which gives "
        rf"${choose(size - 1, 2)} + {size - 1} \cdot {choose(size - 2, 2)} = {pairs}$ pairs. A second row gives "
        f"as many again. The total is ${single} + {pairs} + {pairs}$.",
        markings_by_lines(_card(size))[2 * size - 1],
        "number",
    )
