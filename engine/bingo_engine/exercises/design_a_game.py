from fractions import Fraction
from math import comb

from .. import SOLO, Paytable, line_distribution, price
from ..display.tex import fraction, number, over, pct
from ..rules.presets import POCKET
from .question import Problem, question


@question("The second prize", "Quick check")
def second_prize(first: int = 2, target: int = 100) -> Problem:
    law, draws = line_distribution(POCKET), comb(POCKET.balls, POCKET.draws)
    spent = price(POCKET, Paytable({2: first})).rtp
    return Problem(
        f"In the pocket game two lines pay ×{first}. What must three or more pay for a return of {target}%?",
        "Use the same equation, with a new right side.",
        rf"Solve ${law[2] * draws} \cdot {first} + {law.at_least(3) * draws}\,b = "
        f"{fraction(Fraction(target * draws, 100))}$.",
        (Fraction(target, 100) - spent) / law.at_least(3),
        "number",
    )


@question("From budget to pay", "Quick check")
def budget(points: int = 6, rounds: int = 500) -> Problem:
    return Problem(
        f"A prize comes 1 time in {rounds:,}, and you give it {points} points of the return. What does it pay?",
        f"It should cost {points} for each 100 staked.",
        rf"The pay is its part of the budget over its chance: ${over(points, 100)} \cdot {number(rounds)}$.",
        Fraction(points * rounds, 100),
        "number",
    )


@question("A prize for the poster", "Warm-up")
def affordable(prize: int = 10_000, lines: int = 8) -> Problem:
    cost = price(SOLO, Paytable({f"{lines}+": prize}))
    return Problem(
        f"With 38 balls, {lines} or more lines have a chance of ${pct(cost.hit_rate)}$. What does a prize "
        f"of ×{prize:,} for them cost, as a percentage of the stake?",
        "A prize costs its pay times its chance.",
        rf"It costs ${number(prize)} \cdot {pct(cost.hit_rate)}$ of the stake.",
        cost.rtp,
        "stake",
    )


@question("Enough room", "Practice")
def least_top_prize(spread: int = 6, returned: int = 90) -> Problem:
    mean = Fraction(returned, 100)
    return Problem(
        f"A game must return {returned}% and have a spread of {spread}. According to this chapter's bound, how "
        "large must its top prize be, at the least?",
        r"Solve $\sigma^2 \le \mu(M - \mu)$ for $M$.",
        rf"We need $M \ge \mu + \sigma^2/\mu = {number(mean, 2)} + {spread**2}/{number(mean, 2)}$. That is enough "
        "only if every win is the top prize. A game with small prizes too needs more.",
        mean + spread**2 / mean,
        "number",
    )


@question("Trimming", "Practice")
def rounding(cut: int = 1, lines: int = 4) -> Problem:
    law = line_distribution(SOLO)
    return Problem(
        f"With 38 balls, two lines have a chance of ${pct(law[2], 5)}$ and {lines} lines have ${pct(law[lines], 5)}$. "
        f"You take {cut} off the pay for two lines. How much must you add to the pay for {lines} to keep the return?",
        "What one row saves, the other must spend.",
        rf"The saving is ${cut} \cdot {pct(law[2], 5)}$. Divide that by ${pct(law[lines], 5)}$.",
        cut * law[2] / law[lines],
        "number",
    )


@question("Two targets, two unknowns", "Challenge")
def two_targets(variance: int = 4, hit: int = 4) -> Problem:
    # Two equally likely prizes are m − x and m + x, and x² is what the variance leaves to choose.
    squared = (variance + 1) * hit - hit**2
    return Problem(
        f"A fair game wins 1 time in {hit}, and a win is equally likely to pay $a$ or $b$. Its variance must be "
        f"{variance}. Find $(b - a)^2$.",
        "Write the pays as $m - x$ and $m + x$. The return gives $m$, and the variance gives $x^2$.",
        f"The return is $m/{hit} = 1$, so $m = {hit}$. The mean of the square of the pay is $(m^2 + x^2)/{hit}$, "
        f"and it must be ${variance} + 1^2$. So $x^2 = {squared}$, and $(b - a)^2 = 4x^2$. A negative $x^2$ "
        "would have meant that the targets conflict.",
        4 * squared,
        "number",
    )
