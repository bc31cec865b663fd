from fractions import Fraction

from ..display.tex import fraction, over
from ..randomness import naive_shuffle_counts
from .question import Problem, question


@question("Round in a circle", "Quick check")
def period(multiplier: int = 3, modulus: int = 16) -> Problem:
    states = [1]
    while (following := states[-1] * multiplier % modulus) != 1:
        states.append(following)
    return Problem(
        f"A generator multiplies its state by {multiplier} and takes the remainder on dividing by {modulus}. "
        "Starting from 1, what is its period?",
        "Keep going until you see 1 again.",
        f"The states are {', '.join(map(str, states))}, and then 1 again.",
        len(states),
        "number",
    )


@question("A die's score", "Quick check")
def die_score(extra: int = 5, usual: int = 10) -> Problem:
    counts = [usual + extra, usual - extra, *[usual] * 4]
    return Problem(
        f"In {sum(counts)} rolls a die's six faces come up {', '.join(map(str, counts))} times. What is its "
        "chi-square score?",
        f"Each face is expected {usual} times.",
        rf"Only two faces differ from that, each by {extra}. The score is $2 \cdot {extra}^2/{usual}$. A fair die "
        "scores 5 on average.",
        sum(Fraction((seen - usual) ** 2, usual) for seen in counts),
        "number",
    )


@question("A byte and 90 balls", "Warm-up")
def modulo_bias(balls: int = 90, values: int = 256) -> Problem:
    whole, spare = divmod(values, balls)
    return Problem(
        f"A program takes one of {values} equally likely numbers, from 0 up, and keeps its remainder on dividing by "
        f"{balls}. What is the chance that the remainder is below {spare}?",
        f"Divide {values} by {balls}. Which remainders get an extra turn?",
        rf"Since ${values} = {whole} \cdot {balls} + {spare}$, each of those remainders comes from {whole + 1} "
        f"numbers. The chance is ${over(spare * (whole + 1), values)}$, where it should be ${over(spare, balls)}$.",
        Fraction(sum(value % balls < spare for value in range(values)), values),
    )


@question("False alarms", "Practice")
def false_alarms(tests: int = 20, level: int = 20) -> Problem:
    return Problem(
        f"You run {tests} independent tests on a perfect generator, and worry about any p-value below "
        f"${over(1, level)}$. What is the chance that at least one worries you?",
        "For a perfect generator, p-values are spread evenly between 0 and 1.",
        rf"Each test stays quiet with chance ${over(level - 1, level)}$, so the chance is "
        rf"$1 - \left({over(level - 1, level)}\right)^{{{tests}}}$.",
        1 - Fraction(level - 1, level) ** tests,
    )


@question("Another drum", "Practice")
def correction(balls: int = 90, draws: int = 60) -> Problem:
    return Problem(
        f"Each round draws {draws} of {balls} balls. By what must you multiply the plain score of the ball counts?",
        "What is its mean, and what mean do the tables assume?",
        f"Its mean is $N - d = {balls - draws}$, and the tables assume $N - 1 = {balls - 1}$. Multiply by "
        f"${fraction(Fraction(balls - 1, balls - draws))}$.",
        Fraction(balls - 1, balls - draws),
        "number",
    )


@question("Back where it began", "Challenge")
def unshuffled(cards: int = 3) -> Problem:
    counts = naive_shuffle_counts(cards)
    ways = counts[min(counts)]
    return Problem(
        f"The naive shuffle is applied to {cards} balls. What is the chance that they end in their first order?",
        "Suppose that place 1 swaps with place $j$. What must place $j$ do when its turn comes?",
        "The order survives if each place either swaps with itself, or pairs off with a place that later swaps "
        f"back. One route has no such pair, and {ways - 1} have some. A check of the rest finds no others, so "
        f"{ways} of the ${cards}^{cards} = {cards**cards}$ routes work.",
        Fraction(ways, sum(counts.values())),
    )
