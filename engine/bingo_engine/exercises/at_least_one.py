from dataclasses import replace
from fractions import Fraction
from math import comb

from ..counting.lines import bonferroni_bounds, line_distribution
from ..display.tex import chances_of, choose, pct
from ..rules.game import Game
from .question import Problem, question


def _any_of(game: Game, *names: str) -> Fraction:
    return line_distribution(replace(game, patterns=tuple(map(game.line, names)))).at_least(1)


@question("Top or bottom", "Quick check")
def two_rows(draws: int = 38) -> Problem:
    game = Game(draws=draws)
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that the top row or the bottom row is complete?",
        "The rows share no cell, but they can still both be complete.",
        f"Together the rows cover ten numbers, so the chance is $2p_5 - p_{{10}}$, where {chances_of(game, 5, 10)}.",
        _any_of(game, "row 1", "row 5"),
    )


@question("How many terms?", "Quick check")
def sets_of_lines(size: int = 4) -> Problem:
    return Problem(
        f"How many chances are added together to make $S_{{{size}}}$ for the 5×5 card?",
        "There is one for each set of lines of that size.",
        f"One for each way to choose {size} of the 12 lines: ${choose(12, size)}$.",
        comb(len(Game().lines), size),
        "number",
    )


@question("Either diagonal", "Warm-up")
def diagonals(draws: int = 38) -> Problem:
    game = Game(draws=draws)
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance of at least one complete diagonal?",
        "The diagonals meet only at the centre, which needs no ball.",
        "Each diagonal needs four numbers, and together they need eight. The chance is $2p_4 - p_8$, where "
        f"{chances_of(game, 4, 8)}.",
        _any_of(game, "falling diagonal", "rising diagonal"),
    )


@question("A 90-ball ticket", "Practice")
def three_rows(draws: int = 45) -> Problem:
    game = Game((3, 5), 90, draws)
    return Problem(
        f"A ticket has three rows of five numbers. With {draws} of 90 balls drawn, what is the chance of at "
        "least one complete row?",
        "Any two rows cover ten numbers, and all three cover fifteen.",
        "There are three single rows, three pairs and one triple, so the chance is "
        f"$3p_5 - 3p_{{10}} + p_{{15}}$. Here {chances_of(game, 5, 10, 15)}.",
        _any_of(game, "row 1", "row 2", "row 3"),
    )


@question("An early line", "Practice")
def early_bound(draws: int = 15) -> Problem:
    game = Game(draws=draws)
    bounds = bonferroni_bounds(game)
    return Problem(
        f"Find $S_1$, the first upper bound on the chance of a line, when {draws} of the 75 balls are drawn.",
        "It is the mean number of lines.",
        f"$S_1 = 4p_4 + 8p_5$, where {chances_of(game, 4, 5)}. The true chance is ${pct(bounds[-1])}$. The "
        "fewer the balls, the rarer it is for two lines to come together, and the better the bound.",
        bounds[0],
    )


@question("Every letter called", "Challenge")
def every_letter(calls: int = 10) -> Problem:
    missed = [(-1) ** j * comb(5, j) * comb(75 - 15 * j, calls) for j in range(5)]
    terms = "".join(f"{'-' if j % 2 else '+'} {comb(5, j)} {choose(75 - 15 * j, calls)}" for j in range(1, 5))
    return Problem(
        f"Each of the letters B, I, N, G, O owns 15 balls. What is the chance that every letter has been "
        f"called within the first {calls} balls?",
        "Use inclusion–exclusion on the five events “this letter is missed”.",
        f"The draws that miss $j$ particular letters come from the other $75 - 15j$ balls, and the $j$ letters "
        f"can be chosen in ${choose(5, 'j')}$ ways. Taking the draws that miss some letter away from all "
        f"draws leaves\n\n$${choose(75, calls)} {terms}.$$\n\nDivide by ${choose(75, calls)}$.",
        Fraction(sum(missed), comb(75, calls)),
    )
