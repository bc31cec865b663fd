from fractions import Fraction
from math import comb, factorial

from ... import POCKET, SOLO
from ...counting.polynomials import Polynomial
from ...display.tex import choose, number
from ...formats.answers import NUMBER, counted
from ...ways.generating import card_polynomial, polynomial_chance
from ...ways.integer_partitions import partition_series, partitions
from ..question import Chapter, Problem
from ..wording import MARKING, POCKET_CARD, USUAL_CARD

chapter = Chapter(
    "Counting by algebra",
    part="Ways to count",
    place=260,
    preamble=USUAL_CARD,
    edition=2,
    topic="generating-functions",
)

_X, _ONE = Polynomial([0, 1]), Polynomial([1])
_MARKINGS = counted("marking")
_SPLIT = "A *split* of the calls lists how many each of the letters B, I, N, G and O has had."
_SPLITS = counted("split", "way")
_FIVE_IN_THE_MIDDLE = "That gives the middle column five numbers. It has only four, and the free cell."


def _listed(series: Polynomial) -> str:
    return ", ".join(f"{coefficient:,}" for coefficient in series)


@chapter.question("A mark in every column", "Quick check", marks=range(4, 8))
def every_column(marks: int = 4) -> Problem:
    card = card_polynomial(POCKET, least=1)
    return Problem(
        f"How many markings of the pocket card have {marks} marks, with at least one in every column?",
        "Cross out the 1 in each column's polynomial.",
        f"The product is $(3x + 3x^2 + x^3)^2(2x + x^2)$, which is ${card.tex()}$. Read off the coefficient of "
        f"$x^{marks}$.",
        card[marks],
        _MARKINGS,
        given=f"{POCKET_CARD} {MARKING}",
        slips={
            "That allows a column with no marks.": comb(8, marks),
            "That gives the middle column three numbers. It has only two.": (((1 + _X) ** 3 - 1) ** 3)[marks],
        },
    )


@chapter.question("An odd number for every letter", "Quick check", calls=range(9, 20, 2))
def all_odd(calls: int = 15) -> Problem:
    pairs = (calls - 5) // 2
    return Problem(
        f"How many splits of {calls} calls give each of the five letters an odd number of calls?",
        r"One letter is $x + x^3 + x^5 + \cdots$. Write this as $x$ times a geometric series in $x^2$.",
        f"One letter is $x/(1 - x^2)$, so five are $x^5/(1 - x^2)^5$. We need the coefficient of $x^{{{calls - 5}}}$ "
        f"in $1/(1 - x^2)^5$. With $y = x^2$, that is the coefficient of $y^{pairs}$ in $1/(1 - y)^5$, which is "
        f"${choose(pairs + 4, 4)}$. The other four need a call each, so no letter goes beyond its fifteen balls.",
        (_X**5).over((1 - _X**2) ** 5, calls)[calls],
        _SPLITS,
        given=_SPLIT,
        slips={
            "That gives every letter a call, but allows even numbers too.": comb(calls - 1, 4),
            "That has only four factors. There is one for each of the five letters.": comb(pairs + 3, 3),
        },
    )


@chapter.question("Largest first", "Quick check", topic="partitions", marks=range(6, 10))
def largest_first(marks: int = 6) -> Problem:
    short = list(partitions(marks, range(1, 6)))
    found = [" + ".join(map(str, parts)) for parts in short if len(parts) <= 5]
    return Problem(
        f"A 5×5 card with a free centre has {marks} marks. You list how many marks each column has, from the "
        "largest number to the smallest. How many different lists are possible?",
        f"Each list is a partition of {marks}, once its zeros are left out. Which partitions do not fit on the card?",
        "There can be at most five parts, and no part above 5. The middle column can always take the smallest "
        f"number in the list. That leaves {', '.join(f'${each}$' for each in found)}.",
        len(found),
        counted("list", "partition"),
        given="A *partition* of a number writes it as a sum of positive whole numbers, in no particular order.",
        slips={
            "That counts every partition. Some do not fit on the card.": partition_series(marks)[marks],
            "That uses only one of two limits. There are five columns, and none has more than five marks.": len(
                short
            ),
        },
    )


@chapter.question("No complete row", "Warm-up", marks=range(2, 6))
def no_full_row(marks: int = 3) -> Problem:
    outer = (1 + _X) ** 3 - _X**3
    card = outer**2 * (1 + 2 * _X)
    return Problem(
        f"How many markings of the pocket card have {marks} marks and no complete row? Complete columns and "
        "diagonals are allowed.",
        "This rule links the columns, so write a factor for each row. Which term must each lose?",
        "Cross out the highest term of each row. The product is $(1 + 3x + 3x^2)^2(1 + 2x)$, which is "
        f"${card.tex()}$. Read off the coefficient of $x^{marks}$.",
        card[marks],
        _MARKINGS,
        given=f"{POCKET_CARD} {MARKING}",
        slips={
            "That allows the middle row to be complete. It needs only two marks.": (outer**2 * (1 + _X) ** 2)[
                marks
            ],
            "That gives the middle row three numbers. It has only two.": (outer**3)[marks],
        },
    )


@chapter.question("No column twice", "Warm-up", marks=range(2, 6))
def no_column_twice(marks: int = 3) -> Problem:
    return Problem(
        f"How many markings of a 5×5 card with a free centre have {marks} marks, all in different columns?",
        "A column has no mark or one mark. Write a factor for each column.",
        f"We want the coefficient of $x^{marks}$ in $(1 + 5x)^4(1 + 4x)$. It is "
        rf"${choose(4, marks)}5^{marks} + 4{choose(4, marks - 1)}5^{marks - 1}$.",
        card_polynomial(SOLO, most=1)[marks],
        _MARKINGS,
        given=MARKING,
        slips={
            _FIVE_IN_THE_MIDDLE: comb(5, marks) * 5**marks,
            "That chooses the columns, but not the cells in them.": comb(5, marks),
        },
    )


@chapter.question("A series from a fraction", "Warm-up", leaves_bingo=True, times=range(2, 7))
def from_a_fraction(times: int = 3) -> Problem:
    series = _ONE.over(1 - _X - times * _X**2, 6)
    return Problem(
        f"What is the coefficient of $x^6$ in $1/(1 - x - {times}x^2)$?",
        "Multiply the unknown series by the denominator. Every coefficient after the first must come to 0.",
        f"The coefficients satisfy $a_n = a_{{n-1}} + {times}a_{{n-2}}$, with $a_0 = a_1 = 1$. From $a_0$ on, "
        f"they are {_listed(series)}.",
        series[6],
        NUMBER,
        slips={
            "That is one place too early. The first coefficient belongs to the power 0.": series[5],
            "That multiplies the wrong one of the two earlier terms.": _ONE.over(1 - times * _X - _X**2, 6)[
                6
            ],
        },
    )


@chapter.question("Two or three in each", "Practice", marks=range(11, 15))
def two_or_three(marks: int = 12) -> Problem:
    return Problem(
        f"How many markings of a 5×5 card with a free centre have {marks} marks, with two or three in every column?",
        "Take out a common factor from each column's polynomial, and use the binomial theorem on what is left.",
        "The product is $(10x^2 + 10x^3)^4(6x^2 + 4x^3)$, or $10^4x^{10}(1 + x)^4(6 + 4x)$. The coefficient is "
        rf"$10^4\left[6{choose(4, marks - 10)} + 4{choose(4, marks - 11)}\right]$.",
        card_polynomial(SOLO, least=2, most=3)[marks],
        _MARKINGS,
        given=MARKING,
        slips={
            _FIVE_IN_THE_MIDDLE: 10**5 * comb(5, marks - 10),
            "That allows a column with four marks or five.": card_polynomial(SOLO, least=2)[marks],
        },
    )


@chapter.question("Small change", "Practice", leaves_bingo=True, total=range(14, 25))
def small_change(total: int = 17) -> Problem:
    small, left = partition_series(total, [1, 2]), range(total, -1, -5)
    return Problem(
        f"In how many ways can you pay {total} with coins worth 1, 2 and 5? Only the number of each coin matters.",
        "Find the coefficients for the first two coins. Then multiply by $1 + x^5 + x^{10} + \\cdots$.",
        "With coins worth 1 and 2, the ways to pay 0, 1, 2, 3, … are 1, 1, 2, 2, 3, 3, …, as you need only choose "
        f"how many 2s to use. The 5s leave one of {', '.join(map(str, left))} to pay, so the count is "
        f"${' + '.join(str(small[rest]) for rest in left)}$.",
        partition_series(total, [1, 2, 5])[total],
        counted("way"),
        slips={
            "That counts the same coins in different orders.": _ONE.over(1 - _X - _X**2 - _X**5, total)[
                total
            ],
            "That always uses a coin worth 5.": partition_series(total, [1, 2, 5])[total - 5],
        },
    )


@chapter.question("A rule for each letter", "Practice", calls=range(9, 16))
def a_rule_each(calls: int = 12) -> Problem:
    return Problem(
        f"How many splits of {calls} calls obey all these rules? The letter B has an even number of calls, the "
        "letter I has at most one, N has a multiple of three, G has at most two, and O has any number. Zero is "
        "even, and is a multiple of three.",
        "Write each factor as a fraction, and cancel.",
        r"The five factors are $\frac{1}{1-x^2}$, $\frac{1-x^2}{1-x}$, $\frac{1}{1-x^3}$, $\frac{1-x^3}{1-x}$ and "
        rf"$\frac{{1}}{{1-x}}$. Their product is $1/(1 - x)^3$, and the coefficient is ${choose(calls + 2, 2)}$.",
        comb(calls + 2, 2),
        _SPLITS,
        given=_SPLIT,
        slips={
            "That counts every split, whatever the rules say.": comb(calls + 4, 4),
            "That leaves out the factor for O.": calls + 1,
        },
    )


@chapter.question("Two geometric series", "Practice", leaves_bingo=True, power=range(4, 9))
def two_series(power: int = 6) -> Problem:
    return Problem(
        rf"What is the coefficient of $x^{power}$ in $\frac{{1}}{{(1 - 2x)(1 - 3x)}}$?",
        r"Find numbers $A$ and $B$ that make it $\frac{A}{1 - 3x} + \frac{B}{1 - 2x}$.",
        r"Over a common denominator we need $A(1 - 2x) + B(1 - 3x) = 1$, so $A + B = 1$ and $2A + 3B = 0$. "
        r"So the fraction equals $\frac{3}{1 - 3x} - \frac{2}{1 - 2x}$. Each of these is a geometric series, so the "
        rf"coefficient is $3 \cdot 3^{power} - 2 \cdot 2^{power}$.",
        _ONE.over((1 - 2 * _X) * (1 - 3 * _X), power)[power],
        NUMBER,
        slips={
            "That multiplies the two coefficients of this power. Other pairs of powers add up to it too.": 6
            ** power,
            "That adds the two series. They are multiplied.": 2**power + 3**power,
        },
    )


@chapter.question("A thin start", "Challenge", calls=range(7, 16))
def thin_start(calls: int = 10) -> Problem:
    game, card = SOLO.with_draws(calls), card_polynomial(SOLO, most=1)
    draws = " + ".join(f"{number(ways)}{choose(51, calls - marks)}" for marks, ways in card.terms.items())
    return Problem(
        f"After {calls} calls, what is the chance that no column of your card has two or more marks?",
        "Find the polynomial for the card, and multiply it by one for the balls that miss.",
        f"The markings are counted by $(1 + 5x)^4(1 + 4x)$, which is ${card.tex()}$. Multiply by "
        f"$(1 + x)^{{51}}$, and take the coefficient of $x^{{{calls}}}$: ${draws}$. Divide by ${choose(75, calls)}$.",
        polynomial_chance(game, card),
        slips={
            "That treats all markings as equally likely.": Fraction(card(1), 2**24),
            "That gives every column exactly one mark. A column may have none.": polynomial_chance(
                game, card - card.up_to(4)
            ),
        },
    )


@chapter.question("The total of a column", "Challenge", topic="partitions", total=range(21, 26))
def column_total(total: int = 24) -> Problem:
    rest = total - 15
    series = partition_series(rest, range(1, 6))
    return Problem(
        "The B column of a card holds five different numbers from 1 to 15. How many sets of five such numbers "
        f"add up to {total}?",
        "Put the five in increasing order, and subtract 1, 2, 3, 4 and 5 from them. Draw what is left as a "
        "Ferrers diagram, and read it by columns.",
        "Put them in increasing order, and subtract 1, 2, 3, 4 and 5. What is left never decreases, so it is a "
        f"partition of {rest} with at most five parts. Every such partition gives one set back, whose largest number "
        f"is at most ${rest} + 5$, and so is allowed. The conjugates are the partitions with no part above 5. "
        r"They are counted by the product of $1/(1 - x^k)$ for $k$ from 1 to 5. From the constant term up to "
        f"$x^{{{rest}}}$, its coefficients are {_listed(series)}.",
        series[rest],
        counted("way", "set"),
        slips={
            "That counts the same five numbers in different orders.": factorial(5) * series[rest],
            "That shares what is left among any number of parts. There are only five numbers.": partition_series(
                rest
            )[rest],
            "That asks for exactly five parts, which leaves out the sets that hold the number 1.": series[
                rest - 5
            ],
        },
    )


@chapter.question("An even number of red cards", "Challenge", leaves_bingo=True, pairs=range(3, 8))
def even_reds(pairs: int = 5) -> Problem:
    size, lead = 2 * pairs, (-1) ** pairs * comb(26, pairs)
    hands = comb(52, size)
    return Problem(
        f"A pack has 26 red cards and 26 black. Among the hands of {size} cards, $E$ have an even number of red "
        "cards and $D$ have an odd number. What is $E - D$?",
        "Give each red card the factor $1 - x$. What does a hand then add to the coefficient?",
        "In $(1 - x)^{26}(1 + x)^{26}$, a hand adds 1 if its number of red cards is even, and $-1$ if it is odd. "
        f"So $E - D$ is the coefficient of $x^{{{size}}}$. The product is $(1 - x^2)^{{26}}$, and by the binomial "
        f"theorem that coefficient is $(-1)^{pairs}{choose(26, pairs)}$.",
        lead,
        NUMBER,
        slips={
            "The two are nearly equal, but not quite.": 0,
            "That has the wrong sign.": -lead,
            "That is E alone.": (hands + lead) // 2,
        },
    )


@chapter.question("Never two steps", "Challenge", leaves_bingo=True, steps=range(8, 14))
def never_two(steps: int = 10) -> Problem:
    series = (1 - _X).over(1 - 2 * _X + _X**2 - _X**3, steps)
    return Problem(
        f"A frog climbs {steps} steps. Each jump takes it up any positive number of steps except two. In how many "
        "ways can it land exactly on the top? The order of the jumps matters.",
        "If $J$ counts single jumps, what do $J^2$ and $1 + J + J^2 + \\cdots$ count?",
        r"One jump is counted by $J = \frac{x}{1 - x} - x^2$, and $k$ jumps by $J^k$. So all climbs are counted "
        r"by $\frac{1}{1 - J} = \frac{1 - x}{1 - 2x + x^2 - x^3}$. The denominator gives $a_n = 2a_{n-1} - "
        f"a_{{n-2}} + a_{{n-3}}$ for $n \\ge 3$. From $a_0$ on, the counts are {_listed(series)}.",
        series[steps],
        counted("way"),
        slips={
            "That allows jumps of two steps.": 2 ** (steps - 1),
            "That ignores the order of the jumps.": partition_series(steps, {*range(1, steps + 1)} - {2})[
                steps
            ],
            "That is one step short.": series[steps - 1],
        },
    )


@chapter.question("A multiple of five", "Starred", leaves_bingo=True, fives=(2, 3, 4))
def multiple_of_five(fives: int = 3) -> Problem:
    top, sets = 5 * fives, 32**fives
    answer = 2**fives + (sets - 2**fives) // 5
    return Problem(
        f"How many sets of the numbers from 1 to {top} have a sum that is a multiple of 5? Count the empty set.",
        "Only the remainder of each power matters, so replace $x^5$ by 1 wherever it appears. What does "
        "multiplying by $x$ then do to $1 + x + x^2 + x^3 + x^4$?",
        rf"The sets are counted, by their sums, by $(1 + x)(1 + x^2) \cdots (1 + x^{{{top}}})$. Replace $x^5$ by 1 "
        "throughout. Each power becomes its remainder, so we want the constant term. Every five factors in a row "
        "become $2(1 + x)(1 + x^2)(1 + x^3)(1 + x^4)$, which multiplies out to $2 + 6J$, where "
        "$J = 1 + x + x^2 + x^3 + x^4$.\n\n"
        f"Now $xJ = J$, so $J^2 = 5J$. It follows that $(2 + 6J)^{fives} = 2^{fives} + cJ$ for some number $c$. "
        f"Putting $x = 1$ gives $32^{fives} = 2^{fives} + 5c$. The constant term is $2^{fives} + c$, which is "
        f"$2^{fives} + (32^{fives} - 2^{fives})/5$.",
        answer,
        counted("set"),
        slips={
            "That is a fifth of the sets, but the five remainders are not quite equally common.": Fraction(
                sets, 5
            ),
            "That counts the sets with one of the other remainders.": answer - 2**fives,
            "That makes the sum a multiple of 5 within each five numbers in a row. Only the whole sum must be.": 8
            ** fives,
        },
    )


chapter.proof(
    "base-two",
    "Counting in base 2",
    leaves_bingo=True,
    ask=r"""Use generating functions to prove that every whole number is a sum of different powers of 2 in exactly
    one way. The number 0 is the empty sum.""",
    hint=r"""Multiply $(1 + x)(1 + x^2)(1 + x^4) \cdots (1 + x^m)$ by $1 - x$, starting from the left.""",
    solution=r"""Let $m$ be a power of 2, and let $P = (1 + x)(1 + x^2)(1 + x^4) \cdots (1 + x^m)$. Its coefficient
    of $x^n$ counts the ways to write $n$ as a sum of different powers of 2, up to $m$.

    Now $(1 - x)(1 + x) = 1 - x^2$, and $(1 - x^2)(1 + x^2) = 1 - x^4$, and so on. Hence $(1 - x)P = 1 - x^{2m}$,
    and $P = 1 + x + x^2 + \cdots + x^{2m-1}$. For any $n$, take $m \ge n$, so that no larger power could be used.
    The coefficient of $x^n$ is 1.""",
)

chapter.proof(
    "binet",
    "A formula from a fraction",
    leaves_bingo=True,
    ask=r"""Let $F_0 = 0$, $F_1 = 1$ and $F_n = F_{n-1} + F_{n-2}$, and let $F(x)$ be their generating function.
    Put $r = (1 + \sqrt{5})/2$ and $s = (1 - \sqrt{5})/2$.

    (a) Prove that $F(x) = x/(1 - x - x^2)$.

    (b) Show that $1 - x - x^2 = (1 - rx)(1 - sx)$, and find a number $c$ for which $F(x)$ is $c/(1 - rx) - c/(1 - sx)$.

    (c) Deduce *Binet's formula*, $F_n = (r^n - s^n)/\sqrt{5}$.""",
    hint=r"""For (b), work out $r + s$, $rs$ and $r - s$. Then subtract $1/(1 - sx)$ from $1/(1 - rx)$.""",
    solution=r"""(a) In $(1 - x - x^2)F(x)$ the constant term is $F_0 = 0$, and the coefficient of $x$ is $F_1 -
    F_0 = 1$. Every later coefficient is $F_n - F_{n-1} - F_{n-2} = 0$. So the product is $x$.

    (b) Since $r + s = 1$ and $rs = -1$, the product $(1 - rx)(1 - sx)$ is $1 - x - x^2$. Over this common
    denominator, $1/(1 - rx) - 1/(1 - sx)$ has the numerator $(r - s)x = \sqrt{5}\,x$. So

    $$\sqrt{5}\,F(x) = \frac{1}{1 - rx} - \frac{1}{1 - sx},$$

    and $c = 1/\sqrt{5}$. Such a sum of simpler fractions is called a *partial fraction* expansion.

    (c) The two fractions are geometric series, in which $x^n$ has the coefficients $r^n$ and $s^n$. Compare the
    coefficients of $x^n$ on the two sides.""",
)

chapter.proof(
    "at-most-twice",
    "No part three times",
    leaves_bingo=True,
    topic="partitions",
    ask=r"""Prove that every $n$ has as many partitions in which no part appears more than twice as partitions in
    which no part is a multiple of 3.""",
    hint=r"""Write $1 + y + y^2$ as a fraction with the denominator $1 - y$.""",
    solution=r"""The first kind is counted by the product, over all $k \ge 1$, of

    $$1 + x^k + x^{2k} = \frac{1 - x^{3k}}{1 - x^k}.$$

    The numerators cancel exactly those denominators in which $k$ is a multiple of 3. What is left is the product
    of $1/(1 - x^k)$ over the other $k$, which counts the second kind. The cancelling is sound because the
    coefficient of $x^n$ depends only on the factors $1 - x^j$ with $j \le n$, and there are finitely many.""",
    for_credit=True,
)

chapter.proof(
    "upper-vandermonde",
    "An identity from a product",
    leaves_bingo=True,
    ask=r"""For a whole number $a$, find the generating function of $\binom{0}{a}, \binom{1}{a}, \binom{2}{a},
    \ldots$ as a fraction. Use it to prove that, for whole numbers $a$, $b$ and $n$,

    $$\sum_{k=0}^{n} \binom{k}{a}\binom{n-k}{b} = \binom{n+1}{a+b+1}.$$""",
    hint=r"""Shift the series for $1/(1 - x)^{a+1}$. The left side is a coefficient of a product.""",
    solution=r"""The coefficient of $x^j$ in $1/(1 - x)^{a+1}$ is $\binom{j+a}{a}$. So the coefficient of $x^k$ in
    $G_a = x^a/(1 - x)^{a+1}$ is $\binom{k}{a}$; for $k < a$ both are 0.

    The left side of the identity is the coefficient of $x^n$ in $G_aG_b = x^{a+b}/(1 - x)^{a+b+2}$. Multiplying
    this by $x$ gives $G_{a+b+1}$, so it is the coefficient of $x^{n+1}$ there, which is the right side.""",
    for_credit=True,
)

chapter.proof(
    "same-sums",
    "Two sets with the same sums",
    leaves_bingo=True,
    ask=r"""The sets $\{1, 4, 6, 7\}$ and $\{2, 3, 5, 8\}$ give the same list of six sums when their members are
    added in pairs. Suppose that two different sets, each of $n$ positive whole numbers, give the same list of
    sums of two different members, counting repeats. Prove that $n$ is a power of 2.""",
    hint=r"""Let $A(x)$ have a term $x^a$ for each member $a$ of the first set. What does $A(x)^2 - A(x^2)$ count?
    Take as many factors $x - 1$ out of $A(x) - B(x)$ as you can.""",
    solution=r"""Let $A(x)$ and $B(x)$ have a term $x^a$ for each member $a$ of the first set and of the second.
    Then $A(x)^2$ counts ordered pairs by their sum, and $A(x^2)$ counts the pairs that use one member twice. So
    $A(x)^2 - A(x^2) = B(x)^2 - B(x^2)$. With $D = A - B$, this says that

    $$D(x)\,(A(x) + B(x)) = D(x^2).$$

    The sets differ, so $D$ is not 0. By the factor theorem we can write $D(x) = (x - 1)^kQ(x)$, where $Q$ is a
    polynomial with $Q(1) \ne 0$. Then $D(x^2) = (x - 1)^k(x + 1)^kQ(x^2)$. Cancelling $(x - 1)^k$ leaves
    $Q(x)\,(A(x) + B(x)) = (x + 1)^kQ(x^2)$.

    Now put $x = 1$. As $A(1) = B(1) = n$ and $Q(1) \ne 0$, we get $2n = 2^k$. So $n = 2^{k-1}$.""",
    starred=True,
)


chapter.program(
    "a-hundred",
    "A hundred, in pieces",
    ask="""
        Keep a series as the list of its coefficients. Finish `allow`, which multiplies a series by $1/(1 -
        x^k)$, and so allows parts of size $k$. The program uses it to find $p(100)$.
    """,
    given="$p(n)$ counts the *partitions* of $n$: the ways to write it as a sum of positive whole numbers, "
    "called *parts*, whose order does not matter.",
    leaves_bingo=True,
    listing="""
        from bingo_engine.ways import partition_series


        def allow(series, k):
            new = list(series)
    -       # Your loop goes here.
    +       for n in range(k, len(new)):
    +           new[n] += new[n - k]
            return new


        series = [1] + [0] * 100
        for k in range(1, 101):
            series = allow(series, k)

        print("p(100) =", series[100])
        print("The engine agrees:", series == list(partition_series(100)))
    """,
    hint="""
        If the new series is $B = A/(1 - x^k)$, then $B = A + x^kB$. What does that say about the coefficient
        of $x^n$?
    """,
    remark="""
        The loop must go upwards, so that `new[n - k]` already allows parts of size $k$. Run it downwards, and
        it multiplies by $1 + x^k$, which counts partitions into distinct parts.
    """,
)
