from fractions import Fraction
from math import ceil, comb, floor, isqrt, perm

from ... import Game, card_count
from ...display.tex import choose, number, over
from ...formats.answers import SHARE, counted, measured
from ...play.stages import split_cents
from ..question import Chapter, Problem
from ..wording import SOLO_GAME, USUAL_CARD, USUAL_STAKE

chapter = Chapter("Build a game", part="Chance by machine", place=510, topic="inference")


@chapter.question(
    "What two cards share", "Quick check", topic="expectation", size=(3, 5), balls=(45, 60, 75, 90)
)
def mean_shared(size: int = 5, balls: int = 75) -> Problem:
    numbers = len(Game(size, balls, 0).numbered)
    one = Fraction(numbers, balls)
    both = Fraction(numbers, balls) ** 2
    return Problem(
        f"Two pool cards of {numbers} numbers are dealt independently from {balls}. How many numbers do they share, "
        "on average?",
        "Give each number on the first card an indicator.",
        f"Each is on the second card with chance ${over(numbers, balls)}$, so the expected number is "
        rf"${numbers} \cdot {over(numbers, balls)}$.",
        Fraction(numbers**2, balls),
        measured("number"),
        given="A *pool card* is equally likely to hold any set of different numbers.",
        slips={
            "That is the chance that one number is shared. Add it up over all the numbers on the first card.": one,
            "That multiplies two chances, for one ball to be on both cards. Add it up over all the balls.": both,
        },
    )


@chapter.question(
    "One more digit", "Quick check", preamble=USUAL_STAKE, spread=range(2, 7), hundredths=(5, 10, 20, 25, 50)
)
def rounds_needed(spread: int = 3, hundredths: int = 10) -> Problem:
    error = Fraction(hundredths, 10_000)
    in_stakes = (2 * spread / (100 * error)) ** 2
    ask = (
        "How many rounds bring two standard errors of its estimated return down to "
        f"{number(100 * error, 2)} percentage points?"
    )
    return Problem(
        f"A game has a standard deviation of {spread}. {ask}",
        rf"Solve $2\sigma/\sqrt r = {number(error, 4)}$.",
        rf"$r = (2 \cdot {spread}/{number(error, 4)})^2$.",
        (2 * spread / error) ** 2,
        measured("round", "game"),
        given=r"Over $r$ rounds the *standard error* is the spread divided by $\sqrt r$.",
        on_paper=f"A game has a spread of {spread}. {ask}",
        slips={
            "That brings one standard error down to the target. The question asks for two.": (spread / error)
            ** 2,
            "That is the square root of the number of rounds. Square it.": 2 * spread / error,
            "A percentage point is one hundredth of the stake, and that treats it as a whole stake.": in_stakes,
        },
    )


@chapter.question(
    "Odd cents", "Warm-up", topic="modular", cents=(500, 1000, 2000, 2500, 5000), winners=(6, 7, 9, 11, 13)
)
def odd_cents(cents: int = 1000, winners: int = 7) -> Problem:
    shares = split_cents(cents, winners)
    return Problem(
        f"A prize of {cents:,} cents is split among {winners} winners as evenly as whole cents allow. How many of "
        "them get more than the smallest share?",
        "Divide, and look at the remainder.",
        rf"${number(cents)} = {winners} \cdot {min(shares)} + {cents % winners}$, and each spare cent goes to a "
        "different winner.",
        sum(share > min(shares) for share in shares),
        counted("winner", "player"),
        slips={
            "That is how many get the smallest share. The question asks about the others.": winners
            - cents % winners,
            "That is the smallest share itself. Look at what is left over.": min(shares),
        },
    )


@chapter.question("Twins", "Practice", topic="probability", cards=(20, 25, 30, 40, 50), balls=(12, 15))
def twins(cards: int = 30, balls: int = 12) -> Problem:
    kinds = card_count(Game(3, balls, 0))
    return Problem(
        f"There are {kinds:,} different 3×3 cards for a game of {balls} balls. If {cards} are dealt independently, "
        "with no check, what is the chance that at least two are the same?",
        "Deal them one at a time, and ask that each be new.",
        rf"All differ with chance $\frac{{{kinds - 1}}}{{{kinds}}} \cdot \frac{{{kinds - 2}}}{{{kinds}}} \cdots "
        rf"\frac{{{kinds - cards + 1}}}{{{kinds}}}$. Take that from 1. As a check, there are ${choose(cards, 2)} = "
        f"{comb(cards, 2)}$ pairs, and the union bound gives at most ${over(comb(cards, 2), kinds)}$.",
        1 - Fraction(perm(kinds, cards), kinds**cards),
        slips={
            "That is the union bound. It is a little too big, because it counts twice a deal with two "
            "matching pairs.": Fraction(comb(cards, 2), kinds),
            "That is the chance that one particular card has a twin. Any two of the cards may match.": 1
            - Fraction(kinds - 1, kinds) ** (cards - 1),
        },
    )


@chapter.question(
    "Too tight a cap",
    "Practice",
    topic="pigeonhole",
    cards=(10, 20, 30, 50),
    numbers=(15, 24),
    balls=(60, 75),
)
def least_cap(cards: int = 30, numbers: int = 24, balls: int = 75) -> Problem:
    uses = Fraction(cards * numbers, balls)
    bound = numbers * (uses - 1) / (cards - 1)
    dealt = f"A set has {cards} cards, each with {numbers} of {balls} numbers."
    return Problem(
        f"{dealt} What is the smallest cap on shared numbers that this chapter's theorem does not rule out?",
        "Find the average number of uses first.",
        rf"Here $a = {number(uses, 2)}$, so some pair shares at least ${numbers}\,(a - 1)/{cards - 1} \approx "
        f"{number(bound, 2)}$ numbers. A count is a whole number, so round up if you must.",
        ceil(bound),
        counted("number"),
        given=(
            "A theorem: among $K$ cards, each with $n$ of $N$ numbers, some two share at least $n\\,(a - 1)/(K - 1)$ "
            "numbers, where $a = Kn/N$."
        ),
        on_paper=f"{dealt} What is the smallest cap on shared numbers that this theorem does not rule out?",
        slips={
            "That rounds down. Some pair shares at least the bound, so a cap below it is ruled out.": floor(
                bound
            ),
            "That is the bound itself. A cap is a whole number.": bound,
            "That is the average number of uses. Put it into the theorem to find what a pair must share.": uses,
        },
    )


@chapter.question(
    "Never seen",
    "Challenge",
    preamble=USUAL_STAKE,
    rarity=(250, 400, 500, 1000),
    rounds=(300, 500, 750, 1000),
)
def never_seen(rarity: int = 500, rounds: int = 1000) -> Problem:
    return Problem(
        f"A game's top prize comes 1 time in {rarity:,}. What is the chance that {rounds:,} simulated rounds never "
        "pay it? Would the interval for the return then be too wide, or too narrow?",
        "The rounds are independent. The interval is worked out from the pays that were seen.",
        rf"The chance is $\left({over(rarity - 1, rarity)}\right)^{{{rounds}}}$. Such a run has missed its largest "
        "pay, so its standard deviation tends to be too small, and its interval too narrow "
        "and too low.",
        Fraction(rarity - 1, rarity) ** rounds,
        given="A simulation estimates the return, with an interval based on the spread that it saw.",
        slips={
            "That is the chance that one round misses the prize. Every round must miss it.": Fraction(
                rarity - 1, rarity
            ),
            "That adds up the chances of the prize, as if it had to come in time. Multiply the chances of "
            "missing it.": max(Fraction(0), 1 - Fraction(rounds, rarity)),
        },
    )


@chapter.question(
    "A survey", "Warm-up", edition=2, leaves_bingo=True, root=(20, 30, 50), percent=(10, 20, 36)
)
def survey(root: int = 20, percent: int = 36) -> Problem:
    asked, share = root**2, Fraction(percent, 100)
    deviation = Fraction(isqrt(percent * (100 - percent)), 100)
    error = deviation / root
    return Problem(
        f"A survey asks {asked:,} people, chosen independently at random from a city, and "
        f"{asked * percent // 100:,} say that they cycle to work. Find the upper end of the 95% confidence "
        "interval for the share of the city that does. Use two standard errors.",
        "Each answer is an indicator. An indicator with probability $p$ has variance $p(1 - p)$.",
        f"The estimate is $p = {number(share, 2)}$. So we estimate the standard deviation of one answer as "
        rf"$\sqrt{{p(1 - p)}} = {number(deviation, 2)}$, and the standard error as ${number(deviation, 2)}/{root}$. "
        f"The interval is from ${number(share - 2 * error, 4)}$ to ${number(share + 2 * error, 4)}$.",
        share + 2 * error,
        SHARE,
        given=r"The *standard error* of an average of $r$ results is their standard deviation divided by $\sqrt r$.",
        slips={
            "That adds one standard error. The interval reaches two.": share + error,
            "That divides by the number of people. Divide by its square root.": share + 2 * deviation / asked,
            "That uses the variance. Take its square root first.": share + 2 * deviation**2 / root,
            "That is two standard errors. Add it to the estimate.": 2 * error,
        },
    )


chapter.proof(
    "worst-case",
    "Enough rounds for any chance",
    ask=r"""An event has an unknown probability $p$. You estimate it by the share of $r$ independent rounds in which it
        happens. Prove that the standard deviation of your estimate is at most $1/(2\sqrt r)$, whatever $p$ is.
        Deduce from Chebyshev's inequality that with 50,000 rounds, the chance of being wrong by 0.01 or more is at
        most 5%.""",
    hint=r"""The count is $X \sim B(r, p)$. Complete the square in $p(1 - p)$.""",
    solution=r"""The count $X$ has expected value $rp$ and variance $rp(1 - p)$. So the estimate $X/r$ has
        expected value $p$ and variance $p(1 - p)/r$. Now $p(1 - p) = \frac14 - (p - \frac12)^2$, which is at most
        $\frac14$. So the variance is at most $1/(4r)$. Take the square root.

        By Chebyshev's inequality, an error of $c$ or more has probability at most $1/(4rc^2)$. With $c = 0.01$ and
        $r = 50{,}000$, that is $\frac1{20}$.""",
    for_credit=True,
)

chapter.proof(
    "too-calm",
    "Why divide by one less?",
    ask=r"""The pays $X_1, \ldots, X_r$ of $r \ge 2$ independent rounds each have expected value $\mu$ and variance
        $\sigma^2$. Their average is $M$. Let $S$ be the sum of the $r$ squares $(X_i - M)^2$. Prove that
        $E[S] = (r - 1)\,\sigma^2$. So to estimate $\sigma^2$ we should divide $S$ by $r - 1$, and not by $r$.""",
    hint=r"""Subtracting $\mu$ from every pay does not change $S$. You know the variance of $M$.""",
    solution=r"""Subtracting $\mu$ from every pay subtracts it from $M$ too, and does not change $S$. So suppose that
        $\mu = 0$. Multiply out the squares. The pays add up to $rM$, so

        $$S = X_1^2 + \cdots + X_r^2 - rM^2.$$

        Each $X_i^2$ has expected value $\sigma^2$. The average $M$ has expected value 0 and variance $\sigma^2/r$, so
        $E[M^2] = \sigma^2/r$. By linearity $E[S] = r\sigma^2 - \sigma^2$.""",
    for_credit=True,
)

chapter.proof(
    "equal-overlaps",
    "Every two cards equally alike",
    topic="pigeonhole",
    ask=r"""An organiser wants $K$ different cards, each with $n$ of the numbers 1 to $N$, so that every two cards share
        exactly $s$ numbers. Prove that $K \le N$. Show that $K = N$ is possible when $N = 7$, $n = 3$ and $s = 1$.""",
    hint=r"""Give each card a weight, positive or negative, and give each number the total weight of the cards that hold
        it. Add up the squares of those totals. You may use the fact that linear equations whose right sides are all
        0, with more unknowns than equations, have a solution that is not all zeros.""",
    solution=r"""Suppose that $K > N$. Then there are at least two cards, and they are different, so $s < n$. Give card
        $i$ a weight $w_i$. For each number $j$, let $t_j$ be the total weight of the cards that hold it. Asking that
        every $t_j$ be 0 gives $N$ linear equations in $K$ unknowns, so it can be done with weights that are not all 0.

        Now multiply out the sum of the squares $t_j^2$. The term $w_i^2$ appears once for each number on card $i$, so
        $n$ times. For two different cards, the term $2w_iw_k$ appears once for each number that they share, so $s$
        times. The sum is therefore

        $$(n - s)\sum w_i^2 + s\,\Big(\sum w_i\Big)^2.$$

        The first part is positive and the second is not negative. But every $t_j$ is 0, so the sum is 0. This
        contradiction shows that $K \le N$. The result is known as Fisher's inequality.

        For the example take the cards 124, 235, 346, 457, 561, 672 and 713, where each digit is a number. Each card is
        the one before, moved one step round a circle of seven. Round that circle the differences between 1, 2 and 4
        take each value from 1 to 6 exactly once, so every two cards share exactly one number.""",
    starred=True,
)


chapter.proof(
    "invariant",
    "Nothing is lost",
    topic="recurrences",
    ask=r"""
        A game starts with all its prize money unpaid. The only move that touches money takes a prize of $c$
        cents, writes $c = wq + s$ with $0 \le s < w$, and gives $q + 1$ cents to $s$ of the $w$ winners and
        $q$ to the rest. Prove that, after any sequence of moves, the money paid and the money unpaid add up
        to what they did at the start.
    """,
    hint="""
        It is true before the first move. Show that no move can make it false.
    """,
    solution=r"""
        The paying move hands out $s\,(q+1) + (w-s)\,q = wq + s = c$, exactly what it takes from the unpaid
        money. Other moves, and refused ones, change neither amount. So if the total is right before a move,
        it is right after it, and therefore it is right after every move. A fact that every move preserves
        is called an *invariant*.
    """,
)


chapter.proof(
    "chebyshev",
    "At least 75 times in 100",
    topic="inequalities",
    ask="""
        The figure of 95% relies on the normal curve. Prove that, for any game whose pay varies, and any
        number of rounds, the average is less than two true standard errors from the return with chance at
        least 75%.
    """,
    hint="""
        Which inequality needs only an expected value and a standard deviation?
    """,
    solution=r"""
        The average has standard deviation $s = \sigma/\sqrt r$, which is positive because the pay varies.
        By Chebyshev's inequality with $c = 2s$, it is $2s$ or more from its expected value with chance at
        most $s^2/(2s)^2 = \frac14$.
    """,
    given="A simulation averages the pays of $r$ independent rounds, each with standard deviation "
    r"$\sigma$. Its *standard error* is $\sigma/\sqrt r$, and it is usually said to come within "
    "two of those of the return 95% of the time.",
)


chapter.program(
    "detector",
    "Write a detector",
    ask="""
        Finish `has_line`, which says whether a card has a line. The program plays 2,000 rounds with it, and
        compares the hit rate with the exact one. It allows three standard errors, so that a sound detector
        hardly ever fails.
    """,
    given=f"{SOLO_GAME} Its *hit rate* is the share of rounds in which the card has a line. `lines` holds "
    "the numbers of each line, with `None` for the free cell.",
    preamble=USUAL_CARD,
    listing="""
        from random import Random
        from bingo_engine import SOLO, line_distribution
        from bingo_engine.play import deal_cards

        card = deal_cards(SOLO, 1, "my card").cards[0].rows
        lines = [[card[r][c] for r, c in line.cells] for line in SOLO.lines]


        def has_line(called):
            marked = {None, *called}
    -       return False  # Your detector goes here.
    +       return any(all(number in marked for number in line) for line in lines)


        drum, rounds = Random(1), 2000
        hits = sum(has_line(drum.sample(range(1, 76), 38)) for _ in range(rounds))
        rate = hits / rounds
        exact = float(line_distribution(SOLO).at_least(1))
        error = (exact * (1 - exact) / rounds) ** 0.5
        print(f"Estimate {rate:.1%}, exact {exact:.1%}, standard error {error:.1%}")
        print("They agree:", abs(rate - exact) < 3 * error)
    """,
    hint="""
        `lines` holds the numbers of each line, with `None` for the free cell. A line is complete when *all*
        its numbers are in `marked`.
    """,
    remark="""
        Now put in a fault: leave `None` out of `marked`, or the diagonals out of `lines`. Does the test
        notice?
    """,
)
