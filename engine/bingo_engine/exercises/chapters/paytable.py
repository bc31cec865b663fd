from fractions import Fraction
from math import isqrt

from ... import (
    POCKET,
    SOLO,
    SOLO_PAYS,
    Distribution,
    Paytable,
    all_drawn_probability,
    keno,
    line_distribution,
    marks_distribution,
    price,
)
from ...display.tex import fraction, number, over, pct
from ...formats.answers import AMOUNT, NUMBER, SHARE, measured
from ...results.notation import plain
from ..question import Chapter, Problem
from ..wording import RETURN_FOR_EDGE, SOLO_GAME, USUAL_CARD, USUAL_STAKE

chapter = Chapter(
    "What the house keeps", part="One card", place=160, preamble=USUAL_STAKE, topic="expectation"
)


def _solo_pays() -> str:
    priced = price(SOLO, SOLO_PAYS)
    one, top = priced.shares[0], priced.shares[-1]
    return (
        f"The *solo game* returns ${pct(priced.rtp, 6)}$. Exactly one line pays ×{plain(one.pays)}, and has chance "
        f"${pct(one.probability, 6)}$. The top pay has chance ${pct(top.probability, 6)}$."
    )


def _one_prize(rounds: int, pay: int) -> Distribution[int]:
    return Distribution({0: rounds - 1, pay: 1})


@chapter.question("One prize", "Quick check", rounds=(10, 12, 16, 20), pay=range(6, 10))
def one_prize(rounds: int = 8, pay: int = 7) -> Problem:
    return Problem(
        f"A game wins 1 time in {rounds} and then pays ×{pay}. What is the house edge?",
        "Find the return first. The pay includes the stake.",
        rf"The return is ${pay} \cdot {over(1, rounds)}$, and the edge is 1 minus that.",
        1 - _one_prize(rounds, pay).mean,
        SHARE,
        slips={
            RETURN_FOR_EDGE: _one_prize(rounds, pay).mean,
            "That hands the stake back twice. A pay already includes it.": 1
            - _one_prize(rounds, pay + 1).mean,
        },
    )


@chapter.question("Its variance", "Quick check", topic="variance", rounds=(5, 10, 20), pay=(3, 4, 8, 9))
def prize_variance(rounds: int = 10, pay: int = 9) -> Problem:
    payout = _one_prize(rounds, pay)
    mean_square = Fraction(pay**2, rounds)
    return Problem(
        f"A game pays ×{pay} with chance 1 in {rounds}, and otherwise nothing. What is the pay's variance?",
        r"Use $\operatorname{Var}(X) = E[X^2] - \mu^2$, where $\mu$ is the expected value.",
        f"The mean is ${fraction(payout.mean)}$ and the mean of the square is ${over(pay**2, rounds)}$. The "
        rf"variance is ${over(pay**2, rounds)} - \left({fraction(payout.mean)}\right)^2$.",
        payout.variance,
        NUMBER,
        slips={
            "That is the expected value of the square. The square of the expected value must come off it.": mean_square
        },
    )


@chapter.question("A flat prize", "Warm-up", draws=range(3, 7))
def fair_prize(draws: int = 6) -> Problem:
    hit = line_distribution(POCKET.with_draws(draws)).at_least(1)
    return Problem(
        f"With {draws} balls drawn, the pocket card makes at least one line with chance ${fraction(hit)}$. If "
        "every winning card gets the same pay, what pay makes the game fair?",
        "A fair game has a return of exactly 1.",
        rf"A pay of $x$ returns $x \cdot {fraction(hit)}$, which is 1 when $x = {fraction(1 / hit)}$.",
        1 / hit,
        AMOUNT,
        given="A game is *fair* if its return is 100%. The *pocket card* is a small bingo card.",
        slips={"That is the profit on a win. A pay includes the stake.": 1 / hit - 1},
    )


@chapter.question("A bigger top prize", "Practice", top=(5000, 10_000, 20_000, 25_000, 50_000))
def bigger_top_prize(top: int = 5000) -> Problem:
    priced = price(SOLO, SOLO_PAYS)
    old = priced.shares[-1]
    raised = Paytable({**{tier.label: tier.pays for tier in SOLO_PAYS.tiers}, old.label: top})
    return Problem(
        f"The solo game's top pay is raised from ×{plain(old.pays)} to ×{top:,}. What is the new return?",
        "Only one term of the sum changes.",
        f"Seven or more lines have chance ${pct(old.probability)}$. The return rises by that times "
        f"${number(top - old.pays)}$, from ${pct(priced.rtp, 6)}$.",
        price(SOLO, raised).rtp,
        SHARE,
        given=_solo_pays(),
        slips={"That is only the rise. Add it to the old return.": price(SOLO, raised).rtp - priced.rtp},
    )


@chapter.question("Hitting a target", "Practice", target=(85, 88, 90, 92, 94, 98, 100))
def hit_target(target: int = 90) -> Problem:
    priced = price(SOLO, SOLO_PAYS)
    one = priced.shares[0]
    rest = priced.rtp - one.of_stake
    return Problem(
        f"Change only the solo game's pay for one line. What pay makes the return exactly {target}%?",
        "Find what the other rows add up to. One line must supply the rest.",
        f"The other rows return ${pct(rest, 5)}$, and one line has chance "
        rf"${pct(one.probability, 5)}$. Solve ${pct(rest, 5)} + x \cdot {pct(one.probability, 5)} = "
        rf"{target}\%$.",
        (Fraction(target, 100) - rest) / one.probability,
        AMOUNT,
        given=_solo_pays(),
        slips={
            "That makes one line supply the whole return. The other rows still pay their part.": (
                Fraction(target, 100) / one.probability
            ),
            "That scales the pay in proportion, which works only if every pay is scaled.": (
                one.pays * Fraction(target, 100) / priced.rtp
            ),
        },
    )


@chapter.question("When the edge shows", "Challenge", topic="variance", rounds=(10, 12), pay=(6, 8, 9))
def edge_shows(rounds: int = 10, pay: int = 9) -> Problem:
    payout = _one_prize(rounds, pay)
    edge = 1 - payout.mean
    return Problem(
        f"A game pays ×{pay} with chance 1 in {rounds}. After how many rounds does a player's mean loss equal "
        "the standard deviation of the total?",
        r"After $r$ rounds the expected loss is $r$ times the edge, and the standard deviation is $\sigma\sqrt r$.",
        rf"The edge is $e = {fraction(edge)}$ and the variance is $\sigma^2 = {fraction(payout.variance)}$. "
        r"Squaring $re = \sigma\sqrt r$ gives $r = \sigma^2 / e^2$. For the solo game the same formula gives "
        f"about ${number(price(SOLO, SOLO_PAYS).variance / price(SOLO, SOLO_PAYS).edge ** 2)}$ rounds.",
        payout.variance / edge**2,
        measured("round", "game"),
        slips={"When you square the equation, the edge is squared too.": payout.variance / edge},
    )


@chapter.question(
    "Counting sixes",
    "Quick check",
    topic="variance",
    edition=2,
    leaves_bingo=True,
    rolls=(20, 45, 80, 180, 500),
)
def sixes_deviation(rolls: int = 180) -> Problem:
    variance = rolls * Fraction(5, 36)
    return Problem(
        f"A fair die is rolled {rolls} times, and $X$ is the number of sixes. What is the standard deviation of $X$?",
        r"Here $X \sim B(n, p)$. Find the variance first.",
        rf"Since $X \sim B({rolls}, {over(1, 6)})$, its variance is ${rolls} \cdot {over(1, 6)} \cdot {over(5, 6)} = "
        rf"{fraction(variance)}$. Take the square root.",
        Fraction(isqrt(5 * rolls), 6),
        NUMBER,
        slips={
            "That is the variance. The standard deviation is its square root.": variance,
            "That is the expected value.": Fraction(rolls, 6),
        },
    )


@chapter.question(
    "Two spinners",
    "Practice",
    topic="variance",
    edition=2,
    leaves_bingo=True,
    sides=(4, 5, 6, 8),
    times=(2, 3, 4),
)
def two_spinners(sides: int = 5, times: int = 3) -> Problem:
    spin = Distribution(dict.fromkeys(range(1, sides + 1), 1))
    each = spin.variance
    return Problem(
        f"A spinner shows each of the numbers 1 to {sides} with the same chance. It is spun twice, "
        f"independently, and shows $X$ and then $Y$. What is the variance of ${times}X - Y$?",
        "Multiplying a random variable by $c$ multiplies its distances from the mean by $c$. What about their squares?",
        rf"One spin has $E[X] = {fraction(spin.mean)}$ and $E[X^2] = {fraction(each + spin.mean**2)}$, so its "
        f"variance is ${fraction(each)}$. Multiplying by $c$ multiplies the variance by $c^2$, so ${times}X$ "
        f"has {times**2} times that variance, and $-Y$ has the same as $Y$. They are independent, so the "
        rf"variances add, giving ${times**2 + 1} \cdot {fraction(each)}$.",
        (times**2 + 1) * each,
        NUMBER,
        slips={
            "That subtracts a variance. Taking away an uncertain amount adds to the uncertainty.": (
                times**2 - 1
            )
            * each,
            "That multiplies the variance by the number. It must be multiplied by the square.": (times + 1)
            * each,
        },
    )


@chapter.question(
    "A pay for nothing", "Practice", edition=2, leaves_bingo=True, target=(60, 70, 75, 80), top=(250, 500)
)
def catch_none(target: int = 75, top: int = 250) -> Problem:
    chances = marks_distribution(keno(7))
    rest = top * chances.at_least(6) + 10 * chances[5]
    return Problem(
        f"A keno ticket has 7 spots, and 20 of the 80 balls are drawn. It pays ×10 for five matches, and "
        f"×{top} for six or seven. The only other prize is for no matches at all. What must that pay, for a "
        f"return of {target}%?",
        "Price the prizes that you know. The new one must supply the rest of the return.",
        rf"The matches are hypergeometric. Five have chance ${pct(chances[5], 5)}$, and six or seven have "
        rf"${pct(chances.at_least(6), 5)}$, so those prizes return ${pct(rest, 5)}$. No matches has chance "
        rf"${pct(chances[0], 5)}$. Solve ${pct(rest, 5)} + x \cdot {pct(chances[0], 5)} = {target}\%$.",
        (Fraction(target, 100) - rest) / chances[0],
        AMOUNT,
        given="A *spot* is a number that you pick, and it is a *match* if it is drawn. Balls are not put back. "
        "The *return* is the expected pay for a stake of 1.",
        slips={
            "That makes the new prize supply the whole return. The others still pay their part.": (
                Fraction(target, 100) / chances[0]
            ),
        },
    )


@chapter.question(
    "The hidden pays", "Challenge", topic="variance", edition=2, small=(1, 2), large=(6, 7, 8, 9)
)
def hidden_pays(small: int = 2, large: int = 8) -> Problem:
    payout = Distribution({0: 15, small: 4, large: 1})
    total, squares = 4 * small + large, 4 * small**2 + large**2
    other = Fraction(2 * total, 5) - large
    return Problem(
        f"A game pays a small prize 1 time in 5, a larger one 1 time in 20, and otherwise nothing. Its return is "
        f"{100 * payout.mean}%, and the variance of its pay is {plain(payout.variance)}. What does the larger "
        f"prize pay?",
        "Call the pays $a$ and $b$. The return gives one equation, and $E[X^2]$ gives another.",
        f"Call the pays $a < b$. The return is $(4a + b)/20$, so $4a + b = {total}$. Also $E[X^2]$ is the "
        f"variance plus the square of the return, which is ${plain(Fraction(squares, 20))}$, so $4a^2 + b^2 = "
        f"{squares}$. Put $a = ({total} - b)/4$ into that, to get $5b^2 - {2 * total}b "
        f"{total**2 - 4 * squares:+} = 0$. The roots are ${large}$ and ${fraction(other)}$. The second would "
        f"make $b$ less than $a$, so $b = {large}$, and $a = {small}$.",
        large,
        AMOUNT,
        slips={
            "That is the smaller prize.": small,
            "That makes the larger prize supply the whole return.": total,
        },
    )


@chapter.question(
    "Touching numbers",
    "Starred",
    topic="variance",
    edition=2,
    leaves_bingo=True,
    rows=(6, 7, 8),
    draws=(10, 15, 20, 25),
)
def touching_pairs(rows: int = 8, columns: int = 10, draws: int = 20) -> Problem:
    board = keno(1, rows * columns, draws)
    p2, p3, p4 = (all_drawn_probability(board, u) for u in (2, 3, 4))
    pairs = rows * (columns - 1) + columns * (rows - 1)
    edge, inner = 2 * (rows + columns - 4), (rows - 2) * (columns - 2)
    meeting = 4 * 2 + edge * 6 + inner * 12
    apart = pairs * (pairs - 1) - meeting
    square = pairs * p2 + meeting * p3 + apart * p4
    return Problem(
        f"A keno board shows {rows * columns} numbers in {rows} rows of {columns}, and {draws} different "
        "numbers are drawn. A side bet pays 1 for each pair of drawn numbers that touch, side by side or one "
        "over the other. A number may be in several pairs. What is the variance of the pay?",
        "Write the pay as a sum of indicators, and square it. They are not independent, but the expected "
        "value of a product of two depends only on how many numbers they cover.",
        rf"There are ${rows} \cdot {columns - 1} + {columns} \cdot {rows - 1} = {pairs}$ touching pairs. Give each an "
        f"indicator, so that the pay $X$ is their sum. Write $p_u$ for the chance that $u$ particular numbers "
        f"are all drawn. Then $E[X] = {pairs}p_2$.\n\n"
        "Multiplying out $X^2$ gives a term for each ordered choice of two pairs, which is 1 when all their "
        f"numbers are drawn. In {pairs} terms the two pairs are the same, and cover 2 numbers. Two different "
        "pairs cover 3 numbers if they share one. A number with $k$ neighbours is shared in $k(k - 1)$ "
        f"terms. The 4 corners have 2 neighbours, the {edge} other numbers on the border have 3, and the "
        f"{inner} inside have 4, which makes {meeting} terms. The other ${number(apart)}$ of the ${pairs}^2$ "
        f"terms cover 4 numbers.\n\n"
        f"By linearity, $E[X^2]$ is ${pairs}p_2 + {meeting}p_3 + {number(apart)}p_4$. Here $p_2 = {fraction(p2)}$, "
        rf"$p_3 = {fraction(p3)}$ and $p_4 = {fraction(p4)}$, so $E[X^2] \approx {number(square, 4)}$. Take away "
        rf"$E[X]^2 \approx {number((pairs * p2) ** 2, 4)}$.",
        square - (pairs * p2) ** 2,
        NUMBER,
        slips={
            "That adds the indicators' variances, but they are not independent.": pairs * p2 * (1 - p2),
            "That is the expected value of the square. The square of the expected value must come off it.": square,
            "That is the expected value of the pay.": pairs * p2,
        },
    )


chapter.proof(
    "wildest",
    "The wildest paytable",
    topic="variance",
    ask=r"""
        A game has return $\mu$, and every pay is from 0 to $T$, where $T > 0$. Prove that the variance of the pay is at
        most $\mu(T - \mu)$, with equality exactly when every pay that can happen is 0 or $T$. Deduce that the standard
        deviation is never more than $T/2$.
    """,
    hint="What can you say about the sign of $X(T - X)$?",
    solution=r"""
        The pay $X$ is from 0 to $T$, so $X(T - X) \ge 0$ for every outcome. Taking expected values gives
        $T\mu - E[X^2] \ge 0$. So $\operatorname{Var}(X) = E[X^2] - \mu^2$ is at most $T\mu - \mu^2 = \mu(T - \mu)$.

        A sum of terms that are not negative is 0 only if each term is. So equality holds exactly when $x(T -
        x) = 0$ for every pay $x$ that can happen, which means that $x$ is 0 or $T$.

        Last, $\mu(T - \mu) = T^2/4 - (\mu - T/2)^2$, which is at most $T^2/4$. Take the square root.
    """,
    for_credit=True,
)

chapter.proof(
    "variance-of-marks",
    "Why balls vary less than coins",
    topic="variance",
    ask=r"""
        A card has $n$ numbers, and $d$ of $N$ balls are drawn, where $N \ge 2$. Write $p = d/N$. Prove that
        the number of marks $M$ has variance

        $$np(1-p) \cdot \frac{N-n}{N-1}.$$

        Compare this with the variance of $X \sim B(n, p)$. What happens when $n = N$, and why?
    """,
    hint="The product $M(M - 1)$ counts the ordered pairs of different marked numbers. Find its expected value.",
    solution=r"""
        There are $n(n - 1)$ ordered pairs of different numbers on the card, and both numbers of a pair are drawn with
        chance $p(d - 1)/(N - 1)$. So by linearity $E[M(M - 1)] = np(n - 1)(d - 1)/(N - 1)$. Add $E[M] = np$ to get
        $E[M^2]$, and take away $(np)^2$. The variance is $np$ times

        $$\frac{(n-1)(d-1)}{N-1} + 1 - \frac{nd}{N}.$$

        Over the denominator $N(N - 1)$, the numerator is $N^2 - Nn - Nd + nd$, which is $(N - d)(N - n)$. Since
        $(N - d)/N = 1 - p$, this is the formula.

        The binomial variance is $np(1 - p)$, and the extra factor is less than 1 once $n \ge 2$. When $n = N$ it is 0:
        every ball is on the card, so there are always exactly $d$ marks.
    """,
    for_credit=True,
)


chapter.proof(
    "scaling",
    "Changing the stake",
    topic="variance",
    ask=r"""
        You stake $s$ in place of 1, so that your profit is $sX - s$. Prove that its expected value is $-s$
        times the edge, and that its standard deviation is $s\sigma$. Which is riskier: one round at a stake
        of 100, or a hundred rounds at a stake of 1?
    """,
    hint="""
        Find the expected value by linearity. Then write down the profit's difference from that.
    """,
    solution=r"""
        The expected value is $s\mu - s = -s(1 - \mu)$. The profit differs from it by $s(X - \mu)$, so the
        variance is $E[s^2(X-\mu)^2] = s^2\sigma^2$ and the standard deviation is $s\sigma$.

        Both plans lose a hundred times the edge on average. The single round has standard deviation
        $100\sigma$, and the hundred rounds have $\sigma\sqrt{100} = 10\sigma$. The single round is ten
        times as risky.
    """,
    given=r"For a stake of 1, a round pays $X$, with expected value $\mu$ and standard deviation "
    r"$\sigma$. Rounds are independent.",
)


chapter.proof(
    "calmest",
    "The calmest paytable",
    topic="variance",
    ask=r"""
        Fix the return $\mu$ and the hit rate $h > 0$. Prove that the variance is at least $\mu^2(1-h)/h$,
        with equality only when every win pays the same.
    """,
    hint=r"""
        Let $c = \mu/h$, and let $I$ be the indicator of a win. The expected value of $(X - cI)^2$ cannot be
        negative.
    """,
    solution=r"""
        Since $X$ is 0 whenever $I$ is, $XI = X$. Also $I^2 = I$, and $E[I] = h$. So

        $$\begin{aligned} 0 &\le E[(X - cI)^2] \\ &= E[X^2] - 2c\mu + c^2h \\ &= E[X^2] - \mu^2/h.
        \end{aligned}$$

        Hence $\operatorname{Var}(X) = E[X^2] - \mu^2$ is at least $\mu^2/h - \mu^2$, as claimed. Equality
        needs $X = cI$ in every draw, which says that every win pays $c$. So no paytable with the solo
        game's return and hit rate is calmer than one that pays the same for any line, like the first of our
        three games.
    """,
    given="The *hit rate* is the chance that a round's pay, $X$, is more than 0.",
)


chapter.program(
    "spread",
    "Price it yourself",
    ask="""
        The program finds the solo game's return. Make it find the variance too. Then double one pay at a
        time, and see which moves the standard deviation most.
    """,
    given=f"{SOLO_GAME} `pays[k]` is the pay for exactly $k$ lines, and `chances[k]` is their chance.",
    preamble=f"{USUAL_CARD} {USUAL_STAKE}",
    listing="""
        from bingo_engine import SOLO, Paytable, line_distribution, price

        pays = [0, 1.5, 4, 12, 30, 100, 200, 500, 500, 500, 500, 500, 500]
        chances = line_distribution(SOLO)

        mean = sum(pays[k] * chances[k] for k in range(13))
    -   variance = 0  # Your formula goes here.
    +   variance = sum(pays[k] ** 2 * chances[k] for k in range(13)) - mean**2

        print(f"Return {mean:.2%}, standard deviation {variance**0.5:.2f}")
        exact = price(SOLO, Paytable(dict(enumerate(pays))))
        print("The engine agrees:", abs(variance - exact.variance) < 1e-9)
    """,
    hint=r"""
        The variance is $E[X^2] - \mu^2$.
    """,
    remark="""
        Doubling a pay multiplies its term of $E[X^2]$ by four. The pay for five lines has the largest term,
        so it moves the standard deviation most.
    """,
)
