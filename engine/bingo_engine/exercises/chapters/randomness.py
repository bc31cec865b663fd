from fractions import Fraction
from math import factorial, isqrt

from ...display.tex import fraction, number, over
from ...formats.answers import NUMBER, counted
from ...randomness import chi_square_critical, naive_shuffle_counts
from ..question import Chapter, Problem
from ..wording import EXACTLY, JUST_ADDING

chapter = Chapter("Is this generator any good?", part="Chance by machine", place=500, topic="inference")


@chapter.question(
    "Round in a circle", "Quick check", topic="modular", multiplier=(3, 5, 7), modulus=(11, 13, 16)
)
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
        counted("step", "state"),
        given="The *period* is the number of steps after which the states repeat.",
        slips={
            "That counts the state 1 at both ends. Its second visit starts the next lap.": len(states) + 1,
            "That is one short. The state 1 is part of the circle too.": len(states) - 1,
            "That is the number of possible remainders. The generator comes round before it has "
            "visited them all.": modulus,
        },
    )


@chapter.question("A die's score", "Quick check", extra=range(2, 7), usual=(10, 20, 25, 50))
def die_score(extra: int = 5, usual: int = 10) -> Problem:
    counts = [usual + extra, usual - extra, *[usual] * 4]
    one_face = Fraction(extra**2, usual)
    rolled = f"In {sum(counts)} rolls a die's six faces come up {', '.join(map(str, counts))} times."
    return Problem(
        f"{rolled} What is its chi-square statistic?",
        f"Each face is expected {usual} times.",
        rf"Only two faces differ from that, each by {extra}. The statistic is $2 \cdot {extra}^2/{usual}$. For a "
        "fair die its expected value is 5.",
        sum(Fraction((seen - usual) ** 2, usual) for seen in counts),
        NUMBER,
        given="The *chi-square score* adds up $(O - E)^2/E$ over the observed and expected counts.",
        on_paper=f"{rolled} What is its chi-square score?",
        slips={
            "It looks as if you forgot to square the differences.": Fraction(2 * extra, usual),
            "That adds the squared differences. Each must be divided by the expected count.": 2 * extra**2,
            "That counts one face. The face with too few adds to the statistic as well.": one_face,
        },
    )


@chapter.question("A ball from a byte", "Warm-up", topic="modular", balls=(30, 50, 60, 75, 80, 90, 100))
def modulo_bias(balls: int = 90, values: int = 256) -> Problem:
    whole, spare = divmod(values, balls)
    no_lap = Fraction(spare * whole, values)
    return Problem(
        f"A program takes one of {values} equally likely numbers, from 0 up, and keeps its remainder on dividing by "
        f"{balls}. What is the chance that the remainder is below {spare}?",
        f"Divide {values} by {balls}. Which remainders get an extra turn?",
        rf"Since ${values} = {whole} \cdot {balls} + {spare}$, each of those remainders comes from {whole + 1} "
        f"numbers. The chance is ${over(spare * (whole + 1), values)}$, where it should be ${over(spare, balls)}$.",
        Fraction(sum(value % balls < spare for value in range(values)), values),
        slips={
            "That would be right if all the remainders were equally likely. The small ones get an "
            "extra turn.": Fraction(spare, balls),
            "That leaves out the last, unfinished lap, which gives each of these remainders one more turn.": no_lap,
            "That is the chance of one such remainder. Any of them will do.": Fraction(whole + 1, values),
        },
    )


@chapter.question("False alarms", "Practice", tests=(8, 10, 15, 20), rarity=(20, 50, 100))
def false_alarms(tests: int = 20, rarity: int = 20) -> Problem:
    one_test = Fraction(1, rarity)
    return Problem(
        f"You run {tests} independent tests on a perfect generator, and worry about any p-value below "
        f"${over(1, rarity)}$. What is the chance that at least one worries you?",
        "For a perfect generator, p-values are evenly distributed between 0 and 1.",
        rf"Each test raises no alarm with chance ${over(rarity - 1, rarity)}$, so the chance is "
        rf"$1 - \left({over(rarity - 1, rarity)}\right)^{{{tests}}}$.",
        1 - Fraction(rarity - 1, rarity) ** tests,
        given="For a perfect generator, a *p-value* is below $x$ with chance $x$.",
        slips={
            JUST_ADDING: Fraction(tests, rarity),
            EXACTLY: Fraction(tests, rarity) * Fraction(rarity - 1, rarity) ** (tests - 1),
            "That is the chance for one test. Each of the others is another chance of a false alarm.": one_test,
        },
    )


@chapter.question("Another drum", "Practice", balls=(75, 80, 90), draws=(20, 30, 38, 45, 60))
def correction(balls: int = 90, draws: int = 60) -> Problem:
    inverted = Fraction(balls - draws, balls - 1)
    by_drawn = Fraction(balls - 1, draws)
    drawn = f"Each round draws {draws} of {balls} balls."
    return Problem(
        f"{drawn} By what must you multiply the plain statistic of the ball counts?",
        "What is its mean, and what mean does the standard curve assume?",
        f"Its mean is $N - d = {balls - draws}$, and the curve assumes $N - 1 = {balls - 1}$. Multiply by "
        f"${fraction(Fraction(balls - 1, balls - draws))}$.",
        Fraction(balls - 1, balls - draws),
        NUMBER,
        given=(
            "Over many rounds, count how often each of $N$ balls comes out. The *plain score* adds up $(O - E)^2/E$ "
            "over the observed and expected counts. The chi-square tables need a score whose mean is $N - 1$."
        ),
        on_paper=f"{drawn} By what must you multiply the plain score of the ball counts?",
        slips={
            "The ratio is upside down. The plain statistic is too small, so it must be made larger.": inverted,
            "That uses the balls drawn. The mean of the plain statistic is the number left in the drum.": by_drawn,
        },
    )


@chapter.question("Back where it began", "Challenge", topic="probability", cards=(3, 4, 5))
def unshuffled(cards: int = 4) -> Problem:
    counts = naive_shuffle_counts(cards)
    ways = counts[min(counts)]
    check = "check" if cards <= 3 else "computer check"
    fair = Fraction(1, factorial(cards))
    unmoved = Fraction(1, cards**cards)
    return Problem(
        f"The naive shuffle is applied to {cards} balls. What is the chance that they end as they began?",
        "Suppose that place 1 swaps with place $j$. What must place $j$ do when its turn comes? "
        "You may assume that the order survives only when swaps undo each other in pairs.",
        "The order survives if each place either swaps with itself, or pairs off with a place that later swaps "
        f"back. One route has no such pair, and {ways - 1} have some. A {check} of the rest finds no others, so "
        f"{ways} of the ${cards}^{cards} = {cards**cards}$ routes work.",
        Fraction(ways, sum(counts.values())),
        given=(
            "The *naive shuffle* goes along the row, and swaps the ball in each place with one chosen at random from "
            "the whole row, itself included."
        ),
        slips={
            "That would be right for a fair shuffle. The naive one favours some orders, so count its routes.": fair,
            "That counts only the route on which nothing moves. A later swap can also undo an earlier one.": unmoved,
        },
    )


_STATISTIC = "The *chi-square statistic* adds up $(O - E)^2/E$ over the observed and expected counts."


@chapter.question(
    "Which curve?", "Quick check", edition=2, leaves_bingo=True, faces=(4, 6, 8), rolls=(400, 500, 600)
)
def degrees(faces: int = 6, rolls: int = 400) -> Problem:
    totals = 2 * faces - 1
    return Problem(
        f"Two dice, each numbered 1 to {faces}, are rolled {rolls} times. You count how often each total comes up, "
        "and make a chi-square test of the null hypothesis that the dice are fair. How many degrees of freedom "
        "does the test have?",
        "How many counts are there? How many of them are free to vary?",
        f"The totals run from 2 to {2 * faces}, so there are {totals} counts. They must add up to {rolls}, so the "
        "last is fixed by the others.",
        totals - 1,
        counted("degree"),
        given="A *chi-square test* compares observed counts with expected ones.",
        slips={
            "That is the number of counts. Their sum is fixed, so one of them is not free.": totals,
            "That comes from the number of rolls. What matters is the number of kinds of result.": rolls - 1,
            "That is for the faces of one die. Here the totals are counted.": faces - 1,
        },
    )


@chapter.question(
    "Testing a spinner", "Warm-up", edition=2, leaves_bingo=True, spins=(100, 200), extra=range(4, 11)
)
def spinner(spins: int = 100, extra: int = 8) -> Problem:
    expected = [spins * tenths // 10 for tenths in (5, 3, 2)]
    gaps = [-extra - 2, 2, extra]
    observed = [usual + gap for usual, gap in zip(expected, gaps, strict=True)]
    terms = [(gap**2, usual) for gap, usual in zip(gaps, expected, strict=True)]
    statistic, critical = sum(Fraction(*term) for term in terms), chi_square_critical(0.05, 2)
    decision = "larger, so reject" if statistic > critical else "smaller, so do not reject"
    return Problem(
        f"A spinner should stop on red, blue and green with probabilities 0.5, 0.3 and 0.2. In {spins} spins it "
        f"stops on them {observed[0]}, {observed[1]} and {observed[2]} times. Test it at the 5% significance level, "
        f"where the critical value is {number(critical, 2)}. Give the chi-square statistic as your answer.",
        "State the null hypothesis. The three expected counts are not equal.",
        "The null hypothesis is that the spins are independent, with the stated probabilities. The expected counts "
        f"are {expected[0]}, {expected[1]} and {expected[2]}. The statistic is "
        rf"${' + '.join(over(*term) for term in terms)} \approx {number(statistic, 2)}$. With three colours there "
        f"are 2 degrees of freedom, and the critical value is {number(critical, 2)}. The statistic is {decision} "
        "the null hypothesis.",
        statistic,
        NUMBER,
        given=_STATISTIC,
        slips={
            "That divides by the observed counts. Divide by the expected ones.": sum(
                Fraction(gap**2, seen) for gap, seen in zip(gaps, observed, strict=True)
            ),
            "That expects the three colours equally often. Use the stated probabilities.": sum(
                Fraction((3 * seen - spins) ** 2, 3 * spins) for seen in observed
            ),
            "Each squared difference must be divided by its expected count.": sum(gap**2 for gap in gaps),
        },
    )


@chapter.question(
    "A suspect coin", "Practice", edition=2, leaves_bingo=True, tosses=(50, 100, 200, 500, 1000)
)
def suspect_coin(tosses: int = 200) -> Problem:
    half, critical = tosses // 2, Fraction(round(100 * chi_square_critical(0.05, 1)), 100)
    gap = isqrt(int(critical * tosses / 4)) + 1
    return Problem(
        f"A coin is tossed {tosses:,} times, and shows more heads than tails. What is the smallest number of heads "
        "at which a chi-square test rejects the null hypothesis that it is fair? Use the 5% significance level, "
        f"where the critical value is {number(critical, 2)}.",
        f"Suppose that there are ${half} + x$ heads. There are two terms.",
        f"With ${half} + x$ heads there are ${half} - x$ tails, so the statistic is $2x^2/{half}$. That is above "
        f"{number(critical, 2)} when $x^2 > {number(critical * tosses / 4, 1)}$. The smallest such whole number is "
        f"$x = {gap}$.",
        half + gap,
        counted("head"),
        given=_STATISTIC,
        slips={
            "That has a term for the heads only. The tails add as much again.": half
            + isqrt(int(critical * half))
            + 1,
            "With that many the statistic is still just below the critical value.": half + gap - 1,
            "That is the number of extra heads. Add the expected count.": gap,
        },
    )


chapter.proof(
    "two-kinds",
    "Only two kinds of result",
    ask=r"""In $n$ independent trials, each a success with probability $p$, there are $X$ successes. Here $0 < p < 1$.
        Let $Z$ be the number of standard deviations by which $X$ is above its expected value. The chi-square
        statistic adds up $(O - E)^2/E$ over the successes and the failures. Prove that it equals $Z^2$, and that
        its expected value is exactly 1.""",
    hint=r"""$X \sim B(n, p)$. How far is the number of failures from its expected count?""",
    solution=r"""Let $q = 1 - p$ and $D = X - np$. The failures differ from their expected count by
        $(n - X) - nq = -D$. So the statistic is

        $$\frac{D^2}{np} + \frac{D^2}{nq} = \frac{D^2}{npq},$$

        because $p + q = 1$. The variance of $X$ is $npq$, so $Z = D/\sqrt{npq}$, and the statistic is $Z^2$. The
        expected value of $D^2$ is that same variance, so the expected value of the statistic is 1.""",
    for_credit=True,
)

chapter.proof(
    "always-moved",
    "A shuffle that tries too hard",
    topic="probability",
    ask=r"""A row holds $n \ge 2$ balls. A program goes through the places 1 to $n - 1$ in turn, and swaps the ball in
        each with one chosen from the places strictly after it. Prove that no ball ends in the place where it
        began, and that exactly $(n-1)!$ different orders can result.""",
    hint=r"""A place never changes after its own turn. Where can ball $i$ be when the turn of place $i$ comes?""",
    solution=r"""Call the ball that begins in place $i$ ball $i$. A place never changes after its own turn. Before
        turn $i$, ball $i$ can move only by being chosen for an earlier place, where it then stays. So at turn $i$
        it is not in a later place. For $i < n$, place $i$ is filled from a later place, and so not by ball $i$.
        Place $n$ is filled, at the last turn, from place $n - 1$. Ball $n$ cannot be there, since it is either
        still in place $n$ or in a place whose turn is over.

        There are $(n-1)(n-2) \cdots 1$ sequences of choices. If two of them first differ at turn $i$, they put
        different balls in place $i$, and those balls stay there. So all $(n-1)!$ orders are different.""",
    for_credit=True,
)

chapter.proof(
    "full-period",
    "Visiting every state",
    topic="modular",
    ask=r"""A generator replaces its state $x$ by the remainder of $ax + c$ on dividing by $2^k$, where $a$ and $c$ are
        positive whole numbers and $k \ge 2$. Prove that it goes through all $2^k$ states in one loop if and only
        if $c$ is odd and $a$ leaves a remainder of 1 on dividing by 4.""",
    hint=r"""After $n$ steps from 0 the state is the remainder of $c\,S_n$, where $S_n = 1 + a + \cdots + a^{n-1}$.
        How many factors of 2 has $S_n$? Compare $S_{2n}$ with $S_n$.""",
    solution=r"""Start from 0. By induction, the state after $n$ steps is the remainder of $c\,S_n$, where
        $S_n = 1 + a + \cdots + a^{n-1}$. There is one loop through all the states exactly when the first return to
        0 is at step $2^k$: a state that was repeated before then would trap the generator in a loop without 0.

        *The conditions are enough.* Let $c$ be odd, and let $a$ leave 1 on dividing by 4. If $n$ is odd, $S_n$ is a
        sum of an odd number of odd terms, so it is odd. Also $S_{2n} = S_n\,(1 + a^n)$, and $1 + a^n$ leaves 2 on
        dividing by 4, so it has exactly one factor of 2. Doubling $n$ therefore adds exactly one factor of 2 to
        $S_n$. It follows that $c\,S_n$ has exactly as many factors of 2 as $n$ has. So it is first a multiple of
        $2^k$ at $n = 2^k$.

        *The conditions are needed.* Since 4 divides $2^k$, a state's remainder on dividing by 4 fixes that of the
        next state. All four remainders must come round in one loop. If $c$ is even, every state after 0 is even.
        If $a$ is even, every state after 0 is odd or even as $c$ is, so the loop misses half of the states. If $a$
        leaves 3, two steps take $x$ to $a^2x + (a + 1)c$, which has the same remainder as $x$, so only two
        remainders appear. That leaves only $c$ odd and $a$ with remainder 1.""",
    starred=True,
)


chapter.proof(
    "never-fair",
    "Never fair",
    topic="modular",
    ask=r"""
        Prove that the naive shuffle of $n$ balls is unfair for every $n \ge 3$.
    """,
    hint="""
        If it were fair, $n!$ would divide $n^n$. Think about $n - 1$.
    """,
    solution=r"""
        There are $n^n$ equally likely routes. If all $n!$ orders got equally many, then $n!$ would divide
        $n^n$, and so would its factor $n - 1$. But $n$ leaves a remainder of 1 on dividing by $n - 1$, and
        so does every power of $n$. Since $n - 1 \ge 2$, that remainder is not 0.
    """,
    given="The *naive shuffle* takes each of the $n$ places in turn, and swaps its ball with the one in "
    "a place chosen at random from all $n$. A shuffle is *fair* if every order is equally likely.",
)


chapter.proof(
    "rejection",
    "Throwing some away",
    topic="probability",
    ask="""
        Here is a way to remove modulo bias. If the byte is 225 or more, throw it away and take another.
        Otherwise keep its remainder on dividing by 75. Prove that all 75 results are equally likely.
    """,
    hint="""
        Fix the number of bytes that are thrown away, and compare two results.
    """,
    solution=r"""
        The bytes from 0 to 224 give each remainder exactly three times. So the chance of throwing away $k$
        bytes and then getting one particular remainder is $(31/256)^k \cdot 3/256$, the same for every
        remainder. Adding over $k$ gives the same total for each.
    """,
    given="A *byte* is equally likely to be any whole number from 0 to 255, whatever came before. Its "
    "remainder on dividing by 75 favours the small results, which is called *modulo bias*.",
)


chapter.program(
    "mend-the-shuffle",
    "Mend the shuffle",
    ask="""
        The program follows every route of the naive shuffle of four balls, and counts the routes that end in
        each order. Change `places` so that the shuffle is fair.
    """,
    given="The *naive shuffle* takes the places of a row in turn, and swaps the ball in each with one "
    "chosen at random from any place, perhaps itself. A *route* lists the places chosen. A shuffle is "
    "*fair* if every order is equally likely.",
    listing="""
        from collections import Counter
        from itertools import product


        def places(i):  # Where the ball in place i may be swapped to.
    -       return range(4)
    +       return range(i, 4)


        ends = Counter()
        for route in product(*map(places, range(4))):
            row = list("ABCD")
            for i, j in enumerate(route):
                row[i], row[j] = row[j], row[i]
            ends["".join(row)] += 1

        fewest, most = min(ends.values()), max(ends.values())
        print(f"{len(ends)} orders, with from {fewest} to {most} routes each")
        print("It is fair:", len(ends) == 24 and len(set(ends.values())) == 1)
    """,
    hint="""
        At each place, choose only from that place and those after it.
    """,
    remark="""
        This is known as the Fisher–Yates shuffle. It has one route for each order.
    """,
)
