from fractions import Fraction
from math import comb

from ... import ToOne
from ...dice import TABLES, total_counts
from ...display.tex import choose, over
from ...formats.answers import ODDS, SHARE, counted
from ..question import Chapter, Problem
from ..wording import NO_ORDER, ODDS_AS_PAY, RETURN_FOR_EDGE, SINGLE_NUMBER, THREE_DICE, USUAL_STAKE

chapter = Chapter("Three dice", part="Money", place=420, preamble=USUAL_STAKE, topic="generating-functions")


_CASINO = TABLES["atlantic-city"]


def _edge_slips(odds: int, rolls: int) -> dict[str, Fraction]:
    chance = Fraction(rolls, 216)
    return {ODDS_AS_PAY: 1 - odds * chance, RETURN_FOR_EDGE: (odds + 1) * chance}


@chapter.question("Reading a coefficient", "Quick check", total=range(4, 11))
def two_dice(total: int = 9) -> Problem:
    terms = [f"x^{{{a}}} x^{{{total - a}}}" for a in range(1, 7) if 1 <= total - a <= 6]
    return Problem(
        f"What is the coefficient of $x^{{{total}}}$ in $D(x)^2$?",
        "Which pairs of terms multiply to that power?",
        f"It comes from ${' + '.join(terms)}$, one term for each roll of two dice with that total.",
        total_counts(2)[total],
        counted("roll"),
        given="Let $D(x) = x + x^2 + x^3 + x^4 + x^5 + x^6$.",
        slips={
            NO_ORDER: (len(terms) + 1) // 2,
            "That lets a die show more than 6. Each factor stops at the sixth power.": total - 1,
            "That is the chance of the total. The coefficient counts the rolls.": Fraction(len(terms), 36),
        },
    )


@chapter.question("A total's edge", "Quick check", topic="expectation", total=range(8, 14), odds=(5, 6))
def total_edge(total: int = 10, odds: int = 6) -> Problem:
    rolls, bet = total_counts()[total], f"total:{total}"
    return Problem(
        f"A bet wins on all {rolls} rolls that total {total}, at odds of {odds} to 1. What is the house edge?",
        "Turn the odds into a pay first.",
        rf"The pay is ×{odds + 1}, so the return is ${odds + 1} \cdot {over(rolls, 216)}$. Take that from 1.",
        _CASINO.with_odds({bet: ToOne(odds)}).wager(bet).edge,
        SHARE,
        given=THREE_DICE,
        slips=_edge_slips(odds, rolls),
    )


@chapter.question("Fair odds", "Warm-up", topic="expectation", total=range(4, 18))
def fair_odds(total: int = 5) -> Problem:
    rolls = total_counts()[total]
    pay = Fraction(216, rolls)
    return Problem(
        f"A bet wins whenever three dice total {total}. Odds of how many to 1 would make it fair?",
        "Compare the losing rolls with the winning ones.",
        f"It wins on {rolls} rolls and loses on {216 - rolls}. The winnings must balance the losses, so the odds "
        f"are ${over(216 - rolls, rolls)}$ to 1.",
        Fraction(216 - rolls, rolls),
        ODDS,
        slips={
            "That is the fair pay, which includes your stake. Odds “to 1” count only the profit.": pay,
            "The ratio is upside down. A bet that seldom wins needs high odds.": Fraction(rolls, 216 - rolls),
        },
    )


@chapter.question("A double", "Practice", topic="expectation", odds=range(7, 13))
def double(odds: int = 10) -> Problem:
    return Problem(
        f"A bet on double 6 wins if at least two of the three dice show 6. What is its edge at {odds} to 1?",
        "Count the rolls with exactly two sixes, and then the one with three.",
        r"For exactly two sixes, choose the other die and its face: $3 \cdot 5$ rolls. With the triple that "
        rf"makes 16. The edge is $1 - {odds + 1} \cdot {over(16, 216)}$.",
        _CASINO.with_odds({"double:6": ToOne(odds)}).wager("double:6").edge,
        SHARE,
        slips={
            **_edge_slips(odds, 16),
            "It looks as if you left out the triple, which has at least two sixes too.": 1
            - Fraction(15 * (odds + 1), 216),
        },
    )


@chapter.question("Two faces", "Practice", topic="expectation", odds=range(3, 7))
def two_faces(odds: int = 5) -> Problem:
    return Problem(
        f"A bet wins if the three dice show at least one 1 and at least one 2. What is its edge at {odds} to 1?",
        "Use inclusion–exclusion on “no 1” and “no 2”.",
        r"There are $5^3$ rolls with no 1, as many with no 2, and $4^3$ with neither. So $6^3 - 2 \cdot 5^3 + 4^3 "
        rf"= 30$ rolls win, and the edge is $1 - {odds + 1} \cdot {over(30, 216)}$.",
        _CASINO.with_odds({"faces:1-2": ToOne(odds)}).wager("faces:1-2").edge,
        SHARE,
        slips={
            **_edge_slips(odds, 30),
            "Placing a 1 and a 2 and leaving the third die free counts some rolls twice, such as 1, 1, 2.": 1
            - Fraction(36 * (odds + 1), 216),
        },
    )


@chapter.question("Mending the single number", "Challenge", topic="expectation", two=(1, 2, 3))
def fair_single(two: int = 2) -> Problem:
    unpaid = _CASINO.with_odds({"single:6": (ToOne(1), ToOne(two), ToOne(two))}).wager("single:6")
    pay = 125 - 75 - 15 * two + 1
    return Problem(
        f"A single number has odds of 1 to 1 if one die shows it, and {two} to 1 if two do. Odds of how many to 1 "
        "for all three would make the bet fair?",
        "Play each of the 216 rolls once. What is lost, and what is won?",
        rf"You lose 1 on $5^3 = 125$ rolls. You win 1 on 75 rolls, {two} on 15, and $b$ on the last. So "
        rf"$75 + 15 \cdot {two} + b = 125$.",
        two - 216 * unpaid.net.mean,
        ODDS,
        given=SINGLE_NUMBER,
        slips={
            "That is the fair pay, which includes your stake. Odds “to 1” count only the profit.": pay,
            "It looks as if you forgot to choose which dice show the number. One die, or two, can be chosen"
            " in three ways.": 125 - 25 - 5 * two,
        },
    )


@chapter.question(
    "More dice", "Challenge", topic="inclusion-exclusion", edition=2, dice=(5, 6), total=range(18, 23)
)
def more_dice(dice: int = 5, total: int = 18) -> Problem:
    tops = range(total - 1, dice - 2, -6)
    terms = [(-1) ** large * comb(dice, large) * comb(top, dice - 1) for large, top in enumerate(tops)]
    written = " ".join(
        rf"{'+-'[large % 2]} {comb(dice, large)} {choose(top, dice - 1)}" if large else choose(top, dice - 1)
        for large, top in enumerate(tops)
    )
    return Problem(
        f"Of the $6^{dice}$ rolls of {dice} dice, how many total {total}? Do it by hand.",
        "First let a die show any number from 1 up. Then use inclusion–exclusion on the dice that show more than 6.",
        f"With no upper limit, put {dice - 1} bars in the {total - 1} gaps between {total} stars. If $j$ named dice "
        f"show more than 6, take 6 from each, and what remains is any split of ${total} - 6j$. The $j$ dice can be "
        f"named in ${choose(dice, 'j')}$ ways. Inclusion–exclusion gives ${written}$.",
        total_counts(dice)[total],
        counted("roll"),
        slips={
            "That lets a die show more than 6.": terms[0],
            "That takes away twice the rolls in which two dice show more than 6. Add them back.": sum(
                terms[:2]
            ),
            "That allows for only one named die being too large. Any of them may be.": terms[0]
            + terms[1] // dice,
        },
    )


chapter.proof(
    "single-with-more-dice",
    "A single number, with more dice",
    topic="expectation",
    ask=r"""You stake 1 on the number 6, and $n$ fair dice are rolled. You gain 1 for each die that shows 6, and lose
        your stake if none does. Find the expected profit. Prove that the bet favours the house for $n \le 3$, and
        favours you for every $n \ge 4$.""",
    hint=r"""Write the profit as a count minus an indicator. What does one more die do to each?""",
    solution=r"""The profit is the number of sixes, minus the indicator of the event that there are none. The number of
        sixes has the distribution $B(n, \frac16)$. By linearity the expected profit is $\frac n6 - (\frac56)^n$.

        As $n$ grows the first term rises and the second falls, so the expected profit rises. For $n = 3$ it is
        $(108 - 125)/216$, which is negative. For $n = 4$ it is $(864 - 625)/1296$, which is positive.""",
    for_credit=True,
)

chapter.proof(
    "multiple-of-seven",
    "Very nearly one in seven",
    leaves_bingo=True,
    ask=r"""Prove that the total of $n$ fair dice is a multiple of 7 in exactly $\big(6^n + 6\,(-1)^n\big)/7$ of the
        $6^n$ rolls, for every $n \ge 1$.""",
    hint=r"""Given the first $n$ dice, how many faces of one more die make the total a multiple of 7?""",
    solution=r"""Call the number of such rolls $a_n$. If the first $n$ dice total a multiple of 7, no face of the next
        die keeps it so. Otherwise exactly one face makes it so. Hence $a_{n+1} = 6^n - a_n$.

        The formula gives $a_1 = 0$, which is right. If it is right for $n$, then
        $7a_{n+1} = 7 \cdot 6^n - 6^n - 6\,(-1)^n$, which is $6^{n+1} + 6\,(-1)^{n+1}$. So it is right for $n + 1$,
        and therefore for every $n$.""",
    for_credit=True,
)

chapter.proof(
    "loaded-pair",
    "No way to load them",
    leaves_bingo=True,
    ask=r"""You may give the faces 1 to 6 of a die any probabilities, and those of a second die any others. The dice are
        rolled independently. Prove that you cannot make the eleven totals from 2 to 12 equally likely. Then prove that
        if every total has the same probability as with two fair dice, both your dice are fair.""",
    hint=r"""Write each die as a polynomial whose coefficients are its probabilities. What do you know about the graph
        of a polynomial of odd degree? For the second part, you may use the fact that a polynomial splits in only one
        way into real factors that split no further, apart from their order and constant multiples.""",
    solution=r"""Suppose that you could. Let $A(x) = a_1 + a_2x + \cdots + a_6x^5$, where $a_i$ is the probability of
        face $i$ on the first die, and make $B(x)$ from the second die in the same way. The coefficient of $x^{s-2}$
        in $A(x)B(x)$ is the probability of the total $s$. So

        $$11\,A(x)B(x) = 1 + x + \cdots + x^{10}.$$

        The total 12 is possible, so $a_6 > 0$, and $A$ has degree 5. It is therefore negative far to the left and
        positive far to the right, and its graph crosses the axis at some real number $r$. Then
        $1 + r + \cdots + r^{10} = 0$. Multiplying by $r - 1$ gives $r^{11} = 1$, whose only real solution is
        $r = 1$. But for $r = 1$ the sum is 11, and not 0. So no such dice exist.

        For the second part, write $P = 1 + x + x^2$ and $Q = 1 - x + x^2$. Neither has a real root, so neither splits.
        A fair die has the polynomial $(1 + x)PQ/6$, so now

        $$36\,A(x)B(x) = (1 + x)^2 P^2 Q^2.$$

        Again $A$ and $B$ have degree 5, which is odd. So each takes one factor $1 + x$ and two of the four quadratics.
        If one of them took both $Q$s, it would be a constant multiple of

        $$1 - x + x^2 + x^3 - x^4 + x^5,$$

        and some face would have a negative probability. So each is a constant multiple of $(1 + x)PQ$, whose six
        coefficients are equal. Both dice are fair.""",
    starred=True,
)


chapter.proof(
    "formula",
    "A formula for the totals",
    leaves_bingo=True,
    topic="inclusion-exclusion",
    ask=r"""
        Prove that three dice total $s$ in

        $$\binom{s-1}{2} - 3\binom{s-7}{2} + 3\binom{s-13}{2}$$

        ways, for $s$ from 3 to 18. A term whose top number is below 2 counts as 0.
    """,
    hint="""
        First let the dice have any number of faces from 1 up. Then use inclusion–exclusion on the events
        “this die shows more than 6”.
    """,
    solution=r"""
        To split $s$ into three positive parts, lay out $s$ stars and put bars in two of the $s - 1$ gaps,
        in $\binom{s-1}{2}$ ways. (This is stars and bars.) If one named part is more than 6, take 6 from
        it: what is left is any split of $s - 6$, so there are $\binom{s-7}{2}$. If two named parts are,
        there are $\binom{s-13}{2}$. All three cannot be, as $s \le 18$. There are three single parts and
        three pairs, and inclusion–exclusion gives the formula.

        In terms of generating functions, the signs and the 3s are those of
        $(1 - x^6)^3 = 1 - 3x^6 + 3x^{12} - x^{18}$.
    """,
)


chapter.proof(
    "stranger-dice",
    "Stranger dice",
    leaves_bingo=True,
    ask="""
        One die has the faces 1, 2, 2, 3, 3, 4 and another has 1, 3, 4, 5, 6, 8. Prove that their total has
        the same distribution as that of two ordinary dice, without listing the 36 rolls.
    """,
    hint="""
        Check that $D(x)$ is the product of $x$, $1+x$, $1+x+x^2$ and $1-x+x^2$. Then share out the factors
        of $D(x)^2$ differently.
    """,
    solution=r"""
        Multiplying out $x\,(1+x)(1+x+x^2)$ gives $x + 2x^2 + 2x^3 + x^4$, which is the first die.
        Multiplying that by $(1-x+x^2)^2$ gives $x + x^3 + x^4 + x^5 + x^6 + x^8$, which is the second.
        Between them the two dice have each factor of $D(x)$ exactly twice, so the product of their
        generating functions is $D(x)^2$.
    """,
    given="An ordinary die has the generating function $D(x) = x + x^2 + x^3 + x^4 + x^5 + x^6$.",
)


chapter.program(
    "twenty-dice",
    "Twenty dice",
    ask="""
        Keep a polynomial as the list of its coefficients, starting from the constant term. Finish `times`,
        which multiplies two of them, and use it to count the rolls of twenty dice that total 70.
    """,
    leaves_bingo=True,
    listing="""
        from bingo_engine.dice import total_counts


        def times(a, b):
            product = [0] * (len(a) + len(b) - 1)
    -       # Your loops go here.
    +       for i, x in enumerate(a):
    +           for j, y in enumerate(b):
    +               product[i + j] += x * y
            return product


        die, counts = [0, 1, 1, 1, 1, 1, 1], [1]
        for _ in range(20):
            counts = times(counts, die)

        print(f"{counts[70]:,} of {6**20:,} rolls")
        print("The engine agrees:", counts == list(total_counts(20)))
    """,
    hint="""
        The terms $a_ix^i$ and $b_jx^j$ add $a_ib_j$ to the coefficient of $x^{i+j}$. `enumerate(a)` gives
        each `i` with its `a[i]`.
    """,
    remark="""
        Fewer than ten thousand multiplications have done the work of listing every roll.
    """,
)
