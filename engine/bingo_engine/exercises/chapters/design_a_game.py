from fractions import Fraction
from math import comb

from ... import POCKET, SOLO, Paytable, line_distribution, price
from ...display.tex import fraction, number, over, pct
from ...formats.answers import AMOUNT, NUMBER, SHARE
from ..question import Chapter, Problem
from ..wording import SOLO_GAME, USUAL_CARD, USUAL_STAKE

chapter = Chapter("Design a game", part="Money", place=400, preamble=USUAL_STAKE, topic="expectation")


def _pocket_counts() -> str:
    law, draws = line_distribution(POCKET), comb(POCKET.balls, POCKET.draws)
    return (
        f"Of the {draws} equally likely draws of the *pocket game*, {law[2] * draws} give exactly two lines and "
        f"{law.at_least(3) * draws} give three or more. Fewer than two lines pay nothing."
    )


@chapter.question("The second prize", "Quick check", first=(1, 2), target=(80, 85, 90, 95, 100))
def second_prize(first: int = 2, target: int = 100) -> Problem:
    law, draws = line_distribution(POCKET), comb(POCKET.balls, POCKET.draws)
    spent = price(POCKET, Paytable({2: first})).rtp
    just_three = (Fraction(target, 100) - spent) / law[3]
    return Problem(
        f"In the pocket game two lines pay ×{first}. What must three or more pay for a return of {target}%?",
        "Use the same equation, with a new right side.",
        rf"Solve ${law[2] * draws} \cdot {first} + {law.at_least(3) * draws}\,b = "
        f"{fraction(Fraction(target * draws, 100))}$.",
        (Fraction(target, 100) - spent) / law.at_least(3),
        AMOUNT,
        given=_pocket_counts(),
        slips={
            "That gives the whole return to the second prize. The pay for two lines has already "
            "spent some of it.": Fraction(target, 100) / law.at_least(3),
            "That counts only the draws with exactly three lines. "
            "The prize is paid for more than three as well.": just_three,
        },
    )


@chapter.question(
    "From budget to pay", "Quick check", points=(3, 4, 5, 6, 8), rounds=(200, 300, 500, 1000, 2000)
)
def budget(points: int = 6, rounds: int = 500) -> Problem:
    return Problem(
        f"A prize comes 1 time in {rounds:,}, and you give it {points} points of the return. What does it pay?",
        f"It should cost {points} for each 100 staked.",
        rf"The pay is its part of the budget over its chance: ${over(points, 100)} \cdot {number(rounds)}$.",
        Fraction(points * rounds, 100),
        AMOUNT,
        given="A *point* of the return is 1% of the stake.",
        slips={
            "A point is one hundredth of the stake, and that treats it as a whole stake.": points * rounds,
            "That pay would use up the whole stake. This prize gets only its own points of the return.": rounds,
        },
    )


@chapter.question("A prize for the poster", "Warm-up", prize=(1000, 2000, 5000, 10_000), lines=(7, 8, 9))
def affordable(prize: int = 10_000, lines: int = 8) -> Problem:
    cost = price(SOLO, Paytable({f"{lines}+": prize}))
    return Problem(
        f"With 38 balls, {lines} or more lines have a chance of ${pct(cost.hit_rate)}$. What does a prize "
        f"of ×{prize:,} for them cost, as a percentage of the stake?",
        "A prize costs its pay times its chance.",
        rf"It costs ${number(prize)} \cdot {pct(cost.hit_rate)}$ of the stake.",
        cost.rtp,
        SHARE,
        slips={
            "That is the chance of the prize. Its cost depends on how much it pays, too.": cost.hit_rate,
            "That is a hundred times too much. The chance is already a percentage, and so is the product.": 100
            * cost.rtp,
        },
    )


@chapter.question("Enough room", "Practice", topic="variance", spread=range(3, 9), returned=(80, 85, 90, 95))
def least_top_prize(spread: int = 6, returned: int = 90) -> Problem:
    mean = Fraction(returned, 100)
    game, ask = f"A game must return {returned}% and have a", "how large must its top prize be, at the least?"
    return Problem(
        f"{game} standard deviation of {spread}. According to this chapter's bound, {ask}",
        r"Solve $\sigma^2 \le \mu(J - \mu)$ for $J$.",
        rf"The top prize must be $J \ge \mu + \sigma^2/\mu = {number(mean, 2)} + {spread**2}/{number(mean, 2)}$. "
        "That is enough only if every win is the top prize. A game with small prizes too needs more.",
        mean + spread**2 / mean,
        AMOUNT,
        given=r"A game with return $\mu$, spread $\sigma$ and top prize $M$ "
        r"obeys the bound $\sigma^2 \le \mu\,(M - \mu)$.",
        on_paper=f"{game} spread of {spread}. According to this bound, {ask}",
        slips={
            "It looks as if you forgot to square the standard deviation. The bound is about the variance.": mean
            + spread / mean,
            "That is how far the top prize must be above the return. Add the return back.": spread**2 / mean,
        },
    )


@chapter.question("Trimming", "Practice", cut=(1, 2, 3), lines=(3, 4, 5))
def rounding(cut: int = 1, lines: int = 4) -> Problem:
    law = line_distribution(SOLO)
    inverted = cut * law[lines] / law[2]
    return Problem(
        f"With 38 balls, two lines have a chance of ${pct(law[2], 5)}$ and {lines} lines have ${pct(law[lines], 5)}$. "
        f"You take {cut} off the pay for two lines. How much must you add to the pay for {lines} to keep the return?",
        "What one row saves, the other must spend.",
        rf"The saving is ${cut} \cdot {pct(law[2], 5)}$. Divide that by ${pct(law[lines], 5)}$.",
        cut * law[2] / law[lines],
        AMOUNT,
        slips={
            "The ratio is upside down. The rarer prize must move further to spend the same amount.": inverted,
            "That would do if the two prizes were equally likely. Weight each change by its chance.": cut,
        },
    )


@chapter.question(
    "Two targets, two unknowns", "Challenge", topic="variance", variance=(8, 9, 10), hit=(6, 7, 8)
)
def two_targets(variance: int = 4, hit: int = 4) -> Problem:
    # Two equally likely prizes are m − x and m + x, and x² is what the variance leaves to choose.
    squared = (variance + 1) * hit - hit**2
    return Problem(
        f"A fair game wins 1 time in {hit}, and a win is equally likely to pay $a$ or $b$. Its variance must be "
        f"{variance}. Find $(b - a)^2$.",
        "Write the pays as $m - x$ and $m + x$. The return gives $m$, and the variance gives $x^2$.",
        f"The return is $m/{hit} = 1$, so $m = {hit}$. The expected square of the pay is $(m^2 + x^2)/{hit}$, "
        f"and it must be ${variance} + 1^2$. So $x^2 = {squared}$, and $(b - a)^2 = 4x^2$. A negative $x^2$ "
        "would have meant that the targets conflict.",
        4 * squared,
        NUMBER,
        given="A game is *fair* if its return is 100%.",
        slips={
            "That is the square of the gap from the middle to one pay. The two pays are twice as far apart.": squared,
            "Doubling a gap does more than double its square. Square the 2 as well.": 2 * squared,
            "That confuses the variance with the expected square. They differ by the return squared.": 4
            * (squared - hit),
        },
    )


@chapter.question(
    "How rare may a win be?",
    "Practice",
    topic="variance",
    edition=2,
    returned=(80, 90, 95),
    deviation=(1, 2, 3),
)
def least_hit_rate(returned: int = 90, deviation: int = 2) -> Problem:
    mean = Fraction(returned, 100)
    least = mean**2 / (mean**2 + deviation**2)
    return Problem(
        f"A game must return {returned}%, with a standard deviation of at most {deviation}. You may choose any "
        "chances and any pays. What is the lowest possible hit rate?",
        r"Solve $\mu^2(1 - h)/h \le \sigma^2$ for $h$. Then find a game that reaches the bound.",
        rf"The bound rearranges to $h \ge \mu^2/(\mu^2 + \sigma^2)$, with $\mu = {number(mean, 2)}$ and "
        rf"$\sigma = {deviation}$. A game with the single prize $\mu/h$ has variance $\mu^2/h - \mu^2$, so it "
        "reaches the bound.",
        least,
        SHARE,
        given=r"A game with return $\mu$ and hit rate $h$ has variance at least $\mu^2(1 - h)/h$.",
        slips={
            "That treats the top of the fraction as if it did not depend on the hit rate.": (mean / deviation)
            ** 2,
            "It looks as if you forgot to square the return.": mean / (mean + deviation**2),
            "That is the chance of losing. The hit rate is the chance of a prize.": 1 - least,
        },
    )


chapter.proof(
    "tighter-bound",
    "When every prize is at least the stake",
    topic="variance",
    ask=r"""A game pays either nothing, or a prize from 1 to $J$. Its return is $\mu$, and it pays a prize with
        probability $h$. Prove that its variance is at most $(J + 1)\mu - Jh - \mu^2$. Which games reach this bound?""",
    hint=r"""In a winning round the pay $X$ is between 1 and $J$. What is the sign of $(X - 1)(J - X)$?""",
    solution=r"""Let $I$ be the indicator of a win. In a winning round $(X - 1)(J - X) \ge 0$, which says that
        $X^2 \le (J + 1)X - JI$. In a losing round both sides of that are 0. Taking expected values gives
        $E[X^2] \le (J + 1)\mu - Jh$. Subtract $\mu^2$ to get the variance.

        The two expected values are equal exactly when the two sides are equal in every round that can happen. So the
        bound is reached by the games in which every prize that can be won is 1 or $J$.""",
    for_credit=True,
)

chapter.proof(
    "moving-the-budget",
    "Moving the budget upwards",
    topic="variance",
    ask=r"""A game has a prize $a$ with probability $p > 0$, and a prize $b \ge a$ with probability $q > 0$. They are
        never won together. A designer lowers $a$ a little, and raises $b$ so that the return stays the same.
        Nothing else changes. Prove that the variance goes up.""",
    hint=r"""Let $d$ be the part of the return that moves. Find the two new prizes, and the change in $E[X^2]$.""",
    solution=r"""If a part $d > 0$ of the return moves, the prizes become $a - d/p$ and $b + d/q$. The expected pay is
        unchanged, so the variance changes by as much as $E[X^2]$ does. The first prize changes that by
        $p\,(a - d/p)^2 - pa^2$, which is $-2ad + d^2/p$. In the same way the second changes it by $2bd + d^2/q$.
        The total change is

        $$2d\,(b - a) + \frac{d^2}{p} + \frac{d^2}{q}.$$

        The first term is not negative, and the other two are positive.""",
    for_credit=True,
)


chapter.proof(
    "blend",
    "Blending two paytables",
    topic="variance",
    ask="""
        Two rising paytables for the same game have the same return. Make a third by averaging their pays,
        row by row. Prove that it rises, that it has the same return, and that its variance is at most the
        average of theirs.
    """,
    hint="""
        For any two numbers, the square of their average is at most the average of their squares.
    """,
    solution=r"""
        If both pays grow from one row to the next, so does their average. Call the two pays $X$ and $Y$, so
        that the new one is $Z = (X+Y)/2$. By linearity its expected value is the common return $\mu$.

        In every round, $(X^2 + Y^2)/2 - Z^2$ equals $(X - Y)^2/4$, which is never negative. Take expected
        values, and subtract $\mu^2$ from both sides of $E[Z^2] \le (E[X^2] + E[Y^2])/2$.
    """,
    given="A *paytable* has a row for each number of lines, which gives its pay. It *rises* if the pay "
    "grows from each row to the next.",
)


chapter.proof(
    "markov",
    "How often can it be won?",
    topic="inequalities",
    ask=r"""
        Prove that in a game with return $\mu$, the chance of being paid $c$ or more is at most $\mu/c$, for
        any $c > 0$. A poster claims a 95% return and says that one player in fifty wins ×100. What do you
        conclude?
    """,
    hint=r"""
        Compare $X$ with $c$ times the indicator of $X \ge c$.
    """,
    solution=r"""
        Pays are never negative, so in every round $X$ is at least $c$ times that indicator. Taking expected
        values, $\mu \ge c\,P(X \ge c)$. This is called *Markov's inequality*. The poster's top prize alone
        would return $100/50$, twice the stake, so one of its claims is false.
    """,
)


chapter.program(
    "search-ladders",
    "Search the ladders",
    ask="""
        Find every paytable for the solo card that has three rising prizes from `ladder`, for one line, two,
        and three or more, and returns between 94% and 97%. Finish `fits`.
    """,
    given=f"{SOLO_GAME} A *paytable* lists the pay for each number of lines. `lines[k]` is the chance of "
    "exactly $k$ lines, and `lines.at_least(k)` that of $k$ or more.",
    preamble=f"{USUAL_CARD} {USUAL_STAKE}",
    listing="""
        from itertools import combinations
        from bingo_engine import SOLO, Paytable, line_distribution, price

        ladder = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30]
        lines = line_distribution(SOLO)


        def fits(one, two, more):
    -       return False  # Your test goes here.
    +       return (
    +           0.94 <= one * lines[1] + two * lines[2] + more * lines.at_least(3) <= 0.97
    +       )


        # Combinations keep the ladder's order, so the pays rise.
        games = {
            pays: price(SOLO, Paytable(dict(zip([1, 2, "3+"], pays))))
            for pays in combinations(ladder, 3)
        }
        found = [pays for pays in games if fits(*pays)]
        for pays in found:
            print(pays, f"has standard deviation {games[pays].sd:.2f}")
        print(
            "The engine agrees:",
            found == [pays for pays in games if 0.94 <= games[pays].rtp <= 0.97],
        )
    """,
    hint="""
        The return is each pay times its chance, added up.
    """,
    remark="""
        Few ladders have a return in so narrow a range. They cost the house nearly the same, yet their
        standard deviations differ a good deal.
    """,
)
