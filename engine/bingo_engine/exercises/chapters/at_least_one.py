from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import comb, factorial, perm

from ... import POCKET, Game, all_drawn_probability, bonferroni_bounds, line_distribution
from ...display.tex import chances_of, choose, fraction, pct
from ...formats.answers import NUMBER, counted
from ..question import Chapter, Problem
from ..wording import (
    ALL_CENTRAL,
    ALL_DRAWN,
    FREE_CELL,
    JUST_ADDING,
    ORDER,
    POCKET_CARD,
    PUT_BACK,
    SOLO_GAME,
    USUAL_CARD,
)

chapter = Chapter(
    "At least one line", part="One card", place=130, preamble=USUAL_CARD, topic="inclusion-exclusion"
)


def _any_of(game: Game, *names: str) -> Fraction:
    return line_distribution(replace(game, patterns=tuple(map(game.line, names)))).at_least(1)


@chapter.question("Top or bottom", "Quick check", draws=range(35, 61))
def two_rows(draws: int = 38) -> Problem:
    game = Game(draws=draws)
    p = partial(all_drawn_probability, game)
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that the top row or the bottom row is complete?",
        "The rows share no cell, but they are not mutually exclusive: both can be complete.",
        f"Together the rows cover ten numbers, so the chance is $2p_5 - p_{{10}}$, where {chances_of(game, 5, 10)}.",
        _any_of(game, "row 1", "row 5"),
        slips={
            JUST_ADDING: 2 * p(5),
            "That is the chance of both rows. Either one will do.": p(10),
            "That is the chance of just one of the rows. Having both counts too.": 2 * p(5) - 2 * p(10),
        },
    )


@chapter.question("How many terms?", "Quick check", size=range(2, 7))
def sets_of_lines(size: int = 4) -> Problem:
    return Problem(
        f"How many chances are added together to make $S_{{{size}}}$ for the 5×5 card?",
        "There is one for each set of lines of that size.",
        f"One for each way to choose {size} of the 12 lines: ${choose(12, size)}$.",
        comb(len(Game().lines), size),
        counted("term", "chance", "set"),
        given="$S_j$ adds up, over every set of $j$ lines, the chance that all $j$ are complete.",
        slips={
            ORDER: perm(12, size),
            "That uses only the rows and columns. The diagonals are lines too.": comb(10, size),
        },
    )


@chapter.question("Either diagonal", "Warm-up", draws=range(30, 56))
def diagonals(draws: int = 38) -> Problem:
    game = Game(draws=draws)
    p = partial(all_drawn_probability, game)
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance of at least one complete diagonal?",
        "The diagonals meet only at the centre, which needs no ball.",
        "Each diagonal needs four numbers, and together they need eight. The chance is $2p_4 - p_8$, where "
        f"{chances_of(game, 4, 8)}.",
        _any_of(game, "falling diagonal", "rising diagonal"),
        slips={
            JUST_ADDING: 2 * p(4),
            FREE_CELL: 2 * p(5) - p(9),
            "That is the chance of both diagonals. Either one will do.": p(8),
        },
    )


@chapter.question("A 90-ball ticket", "Practice", draws=range(40, 66))
def three_rows(draws: int = 45) -> Problem:
    game = Game((3, 5), 90, draws)
    p = partial(all_drawn_probability, game)
    return Problem(
        f"A ticket has three rows of five numbers. With {draws} of 90 balls drawn, what is the chance of at "
        "least one complete row?",
        "Any two rows cover ten numbers, and all three cover fifteen.",
        "There are three single rows, three pairs and one triple, so the chance is "
        f"$3p_5 - 3p_{{10}} + p_{{15}}$. Here {chances_of(game, 5, 10, 15)}.",
        _any_of(game, "row 1", "row 2", "row 3"),
        slips={
            JUST_ADDING: 3 * p(5),
            "That is the chance of exactly one row. Two or three count as well.": 3 * p(5)
            - 6 * p(10)
            + 3 * p(15),
        },
    )


@chapter.question("An early line", "Practice", draws=range(10, 23))
def early_bound(draws: int = 15) -> Problem:
    game = Game(draws=draws)
    p = partial(all_drawn_probability, game)
    bounds = bonferroni_bounds(game)
    return Problem(
        f"Find $S_1$, the first upper bound on the chance of a line, when {draws} of the 75 balls are drawn.",
        "It is the mean number of lines.",
        f"$S_1 = 4p_4 + 8p_5$, where {chances_of(game, 4, 5)}. The true chance is ${pct(bounds[-1])}$. The "
        "fewer the balls, the rarer it is for two lines to come together, and the better the bound.",
        bounds[0],
        given="$S_1$ adds up the chances of the card's lines, taken one at a time.",
        slips={
            FREE_CELL: 12 * p(5),
            ALL_CENTRAL: 12 * p(4),
        },
    )


@chapter.question("Help or hindrance?", "Practice", topic="independence", edition=2, draws=range(5, 11))
def reversal(draws: int = 6) -> Problem:
    one, both, apart = (all_drawn_probability(POCKET.with_draws(draws), u) for u in (3, 5, 6))
    ratio = both / one**2
    return Problem(
        f"The pocket card's top row and left column share a corner. With {draws} of the 12 balls drawn, divide "
        "the chance that both are complete by the product of their two chances. (Above 1, the lines help each "
        "other. Below 1, they hinder each other.)",
        "Each line needs three numbers. How many do they need together?",
        f"Each line has chance $p_3 = {fraction(one)}$, so the product is ${fraction(one**2)}$. Together they "
        f"cover five numbers, and $p_5 = {fraction(both)}$. The ratio is ${fraction(ratio)}$, so here they "
        f"{'help' if ratio > 1 else 'hinder'} each other. A complete row gives the column one of its numbers, "
        f"but it also uses up three of the {draws} balls drawn. Either effect can be the stronger.",
        ratio,
        NUMBER,
        given=POCKET_CARD,
        slips={
            "That would be right if the lines were independent. Work out the chance of both.": 1,
            "That counts the shared corner twice. It needs only one ball.": apart / one**2,
            "That is the chance of both. Now divide it by the product of the two chances.": both,
            "The ratio is upside down. The chance of both goes on top.": 1 / ratio,
        },
    )


@chapter.question("Every letter called", "Challenge", calls=range(7, 15))
def every_letter(calls: int = 10) -> Problem:
    missed = [(-1) ** j * comb(5, j) * comb(75 - 15 * j, calls) for j in range(5)]
    terms = "".join(f"{'-' if j % 2 else '+'} {comb(5, j)} {choose(75 - 15 * j, calls)}" for j in range(1, 5))
    too_few = Fraction(sum(missed[:2]), comb(75, calls))
    replaced = sum((-1) ** j * comb(5, j) * Fraction(5 - j, 5) ** calls for j in range(5))
    independent = (1 - Fraction(comb(60, calls), comb(75, calls))) ** 5
    return Problem(
        f"Each of the letters B, I, N, G, O owns 15 balls. What is the chance that every letter has been "
        f"called within the first {calls} balls?",
        "Use inclusion–exclusion on the five events “this letter is missed”.",
        f"The draws that miss $j$ particular letters come from the other $75 - 15j$ balls, and the $j$ letters "
        f"can be chosen in ${choose(5, 'j')}$ ways. Taking the draws that miss some letter away from all "
        f"draws leaves\n\n$${choose(75, calls)} {terms}.$$\n\nDivide by ${choose(75, calls)}$.",
        Fraction(sum(missed), comb(75, calls)),
        slips={
            "That stops after the first subtraction, so a draw that misses two letters is taken away twice.": too_few,
            PUT_BACK: replaced,
            "That treats the letters as independent, but a call of one is not a call of another.": independent,
        },
    )


_new = partial(chapter.question, edition=2)
_away = partial(_new, leaves_bingo=True)
_NO_TRIPLE = "That stops after the pairs. What lies in all three sets still needs its own term."


@_new("Neither line", "Warm-up", draws=range(45, 66))
def neither_line(draws: int = 55) -> Problem:
    game = Game(draws=draws)
    p, either = partial(all_drawn_probability, game), _any_of(game, "row 1", "column 1")
    return Problem(
        f"With {draws} of the 75 balls drawn, what is the chance that neither the top row nor the left column is "
        "complete?",
        "This is the complement of a union. The two lines share a corner.",
        r"Together the lines cover nine numbers, so $P(A \cup B) = 2p_5 - p_9$. The complement has probability "
        f"$1 - 2p_5 + p_9$, where {chances_of(game, 5, 9)}.",
        1 - either,
        slips={
            "That is the chance of at least one of the lines. Now take its complement.": either,
            "That treats the lines as mutually exclusive, but both can be complete.": 1 - 2 * p(5),
            "That is the chance that they are not both complete. Neither may be.": 1 - p(9),
        },
    )


@_new("Three ways to win", "Practice", draws=range(40, 61))
def corners_or_edges(draws: int = 50) -> Problem:
    game = Game(draws=draws)
    p = partial(all_drawn_probability, game)
    singles, pairs = p(4) + 2 * p(5), 2 * p(7) + p(10)
    return Problem(
        f"A prize goes to a card that has its top row, its bottom row or its four corners marked. With {draws} of "
        "the 75 balls drawn, what is the chance of the prize?",
        "Count the numbers that each pair of patterns covers, and then all three. Two of the terms cancel.",
        "The single patterns give $2p_5 + p_4$. Either row with the corners covers seven numbers, and the two rows "
        "cover ten, so take away $2p_7 + p_{10}$. The two rows already hold the corners, so all three patterns "
        f"cover ten too, and we put back $p_{{10}}$. That leaves $2p_5 + p_4 - 2p_7$, where "
        f"{chances_of(game, 4, 5, 7)}.",
        singles - pairs + p(10),
        slips={
            JUST_ADDING: singles,
            _NO_TRIPLE: singles - pairs,
            "That gives each pattern its own cells, but each row holds two of the corners.": singles
            - 2 * p(9)
            - p(10)
            + p(14),
        },
    )


@_away("Two languages", "Warm-up", french=range(15, 21), neither=range(4, 8))
def two_languages(french: int = 18, neither: int = 5) -> Problem:
    students, spanish = 30, 14
    union = students - neither
    return Problem(
        f"In a class of {students}, there are {french} who study French, {spanish} who study Spanish, and "
        f"{neither} who study neither. How many study both?",
        "Draw a Venn diagram. How many are in the union?",
        f"The union has ${students} - {neither} = {union}$ students. Adding the two classes gives "
        f"{french + spanish}, which counts the intersection twice. So the intersection has "
        f"${french + spanish} - {union}$.",
        french + spanish - union,
        counted("student"),
        slips={
            "That puts every student in the union. Some study neither language.": french + spanish - students,
            "That is the union: those who study at least one. The question asks for both.": union,
        },
    )


@_away("Three clubs", "Practice", chess=range(28, 37, 2), every=(2, 3, 4, 5))
def three_clubs(chess: int = 32, every: int = 3) -> Problem:
    singles, pairs = chess + 25 + 30, (10, 8, 12)
    union = singles - sum(pairs) + every
    return Problem(
        f"A school has {chess} students in its chess club, 25 in its choir and 30 in its drama club. Chess and "
        f"choir share {pairs[0]} members, chess and drama share {pairs[1]}, and choir and drama share {pairs[2]}. "
        f"These figures include the {every} who are in all three. How many students are in exactly one club?",
        "Fill in a Venn diagram, starting from the middle.",
        f"The middle region has {every}. The regions for exactly two clubs have "
        f"{', '.join(str(pair - every) for pair in pairs[:2])} and {pairs[2] - every}. By inclusion–exclusion the "
        f"union has ${singles} - {sum(pairs)} + {every} = {union}$. Take away the four regions that lie in more "
        "than one circle.",
        union - sum(pairs) + 2 * every,
        counted("student"),
        slips={
            "That is the number in at least one club.": union,
            "That takes each club's shared members away, but removes those in all three twice from each club.": singles
            - 2 * sum(pairs),
        },
    )


@_away("A sieve", "Practice", last=range(200, 1001, 100))
def sieve(last: int = 500) -> Problem:
    singles, pairs, triple = [last // n for n in (2, 3, 7)], [last // n for n in (6, 14, 21)], last // 42
    union = sum(singles) - sum(pairs) + triple
    return Problem(
        f"How many of the whole numbers from 1 to {last:,} are divisible by none of 2, 3 and 7?",
        "A number is a multiple of both 2 and 3 just when it is a multiple of 6. Round each division down.",
        f"The multiples of 2, of 3 and of 7 number ${' + '.join(map(str, singles))}$. Take away those of 6, 14 and "
        f"21, which number ${' + '.join(map(str, pairs))}$. Put back the {triple} multiples of 42. So the union "
        f"has {union} members, and its complement has ${last} - {union}$.",
        last - union,
        counted("number"),
        slips={
            "That counts the numbers that are divisible by at least one of them.": union,
            _NO_TRIPLE: last - union + triple,
            "That treats the three sets as mutually exclusive.": last - sum(singles),
        },
    )


@_away("One of each kind", "Challenge", length=range(4, 8))
def passwords(length: int = 4) -> Problem:
    n = length
    every, singles, pairs = 40**n, 14**n + 30**n + 36**n, 26**n + 10**n + 4**n
    return Problem(
        f"A password has {n} characters, each of which is one of 26 letters, 10 digits or 4 signs. Characters may "
        "be repeated. How many passwords have at least one letter, at least one digit and at least one sign?",
        "Count the complement. It is the union of “no letter”, “no digit” and “no sign”.",
        f"There are $40^{n}$ passwords in all. Those with no letter, no digit and no sign number $14^{n}$, "
        f"$30^{n}$ and $36^{n}$. A password that lacks two kinds uses only the third, so the three intersections "
        f"have $26^{n}$, $10^{n}$ and $4^{n}$. None lacks all three. The complement of the union has\n\n"
        f"$$40^{n} - 14^{n} - 30^{n} - 36^{n} + 26^{n} + 10^{n} + 4^{n}.$$",
        every - singles + pairs,
        counted("password"),
        slips={
            "That takes away twice each password that lacks two kinds.": every - singles,
            "That places one of each kind first, so it counts the same password more than once.": perm(n, 3)
            * 26
            * 10
            * 4
            * 40 ** (n - 3),
        },
    )


@_away("Couples apart", "Challenge", others=range(5))
def three_couples(others: int = 1) -> Problem:
    people = 6 + others
    terms = [comb(3, j) * 2**j * factorial(people - j) for j in range(4)]
    apart = terms[0] - terms[1] + terms[2] - terms[3]
    return Problem(
        f"A row of {people} people includes three couples. In how many orders can they stand, if nobody is next "
        "to their own partner?",
        "Use the three events “this couple is together”. To count them, tie a couple into one bundle.",
        f"If $j$ particular couples are together, there are ${people} - j$ things to put in order, and each "
        f"bundle has 2 orders inside it. That gives $2^j\\,({people} - j)!$ rows. By inclusion–exclusion, the "
        rf"complement of the union has ${people}! - 3 \cdot 2 \cdot {people - 1}! + 3 \cdot 4 \cdot {people - 2}! "
        rf"- 8 \cdot {people - 3}!$.",
        apart,
        counted("order", "row"),
        slips={
            "That counts the rows in which at least one couple is together.": terms[0] - apart,
            _NO_TRIPLE: apart + terms[3],
            "That keeps each couple in one order, but partners can change places.": sum(
                (-1) ** j * comb(3, j) * factorial(people - j) for j in range(4)
            ),
        },
    )


chapter.proof(
    "all-at-once",
    "All at once",
    leaves_bingo=True,
    ask=r"""
        Each of $n$ events has probability at least $1 - c$. Prove that the probability that they all happen is at
        least $1 - nc$. When every event has probability exactly $1 - c$, what must be true of their complements
        for this bound to be exact?
    """,
    hint="What is the complement of an intersection?",
    solution=r"""
        The events fail to happen all together exactly when at least one of them fails. So the complement of
        $A_1 \cap \cdots \cap A_n$ is $A_1' \cup \cdots \cup A_n'$. Each $A_i'$ has probability at most $c$, so by
        the union bound their union has probability at most $nc$. Take this from 1.

        The sum of the $P(A_i')$ counts an outcome once for each complement that holds it. So it equals the
        probability of the union just when no outcome is in two of them. The bound is exact if, and only if, every
        two of the complements are mutually exclusive.
    """,
    for_credit=True,
)

chapter.proof(
    "no-common-factor",
    "No common factor",
    leaves_bingo=True,
    ask=r"""
        The primes that divide $n$ are $q_1, \ldots, q_r$, all different. Prove that the number of whole numbers from
        1 to $n$ that are divisible by none of them is

        $$n\left(1 - \frac{1}{q_1}\right) \cdots \left(1 - \frac{1}{q_r}\right).$$
    """,
    hint="How many of the numbers are divisible by each of several of the primes? Then multiply out the brackets.",
    solution=r"""
        A number is divisible by each of several different primes just when it is divisible by their product $d$.
        Since $d$ divides $n$, exactly $n/d$ of the numbers are. By inclusion–exclusion, the number divisible by none
        is a sum with one term $\pm n/d$ for each set of the primes. The sign is plus for a set of even size, and
        the empty set gives $n$.

        Now multiply out the brackets. Each term takes $-1/q_i$ from some set of them, and 1 from the rest. With the
        factor $n$, that gives the same term $\pm n/d$, with the same sign, once for each set.
    """,
    for_credit=True,
)

chapter.proof(
    "best-from-two-terms",
    "More from two terms",
    leaves_bingo=True,
    ask=r"""
        For some events, $S_1$ adds up their probabilities, and $S_2$ adds up those of their intersections, two at a
        time. The lower bound $S_1 - S_2$ is useless when it is negative. Prove that, for every whole number
        $m \ge 1$, the probability of the union is at least

        $$\frac{2S_1}{m+1} - \frac{2S_2}{m(m+1)}.$$

        When is this exact? Show that if $S_1 > 0$, some $m$ gives a bound of at least $S_1^2/(S_1 + 2S_2)$, which
        is always positive.
    """,
    hint=r"""
        How many times does the bound count an outcome in which $\ell$ events happen? Subtract that from 1, and
        factorise.
    """,
    solution=r"""
        An outcome in which $\ell$ events happen is counted $\ell$ times in $S_1$, and $\ell(\ell-1)/2$ times in
        $S_2$. So the bound counts it

        $$c = \frac{2m\ell - \ell(\ell-1)}{m(m+1)}$$

        times. This is 0 when $\ell = 0$, as it should be. For the other outcomes,

        $$1 - c = \frac{(\ell - m)(\ell - m - 1)}{m(m+1)}.$$

        The top is a product of two consecutive whole numbers, so it is never negative. Each outcome of the union is
        therefore counted at most once, which proves the bound. It is exact just when every outcome of the union has
        $\ell = m$ or $\ell = m + 1$.

        For the last part, let $x = 1 + 2S_2/S_1$, which is at least 1. The aim is then $S_1/x$. Putting
        $2S_2 = (x - 1)S_1$ in the bound makes it

        $$S_1 \cdot \frac{2m + 1 - x}{m(m+1)}.$$

        This is at least $S_1/x$ when $x(2m + 1 - x) \ge m(m+1)$, which is the same as $(x - m)(m + 1 - x) \ge 0$. So
        take $m$ to be $x$ rounded down.
    """,
    starred=True,
)


chapter.proof(
    "adding",
    "When adding is right",
    ask="""
        Prove that if every two lines are mutually exclusive, then $S_1$ equals the chance of at least one
        line, and that otherwise it is larger. On the solo card, what is the largest number of balls drawn
        for which they are equal?
    """,
    hint=r"""
        A draw with $\ell$ lines is counted $\ell$ times in $S_1$. How many times too many is that?
    """,
    solution=r"""
        A draw with $\ell \ge 1$ lines is counted $\ell - 1$ times too often, and none is counted too
        seldom. So the error is zero exactly when no draw has $\ell \ge 2$. On the solo card every pair of
        lines covers at least eight numbers, and some cover exactly eight. Adding is therefore exact up to
        seven balls, and at no larger number.
    """,
    given="$S_1$ adds up the chances of the card's lines, taken one at a time. The *solo card* is the "
    "usual 5×5 card.",
)


chapter.proof(
    "rivals",
    "Rivals",
    topic="independence",
    ask=r"""
        Prove that the top and bottom rows hinder each other: when $5 \le d < N$, the chance that both are
        complete is less than the product of their chances.
    """,
    hint="""
        Write $p_{10}$ as $p_5$ times five more fractions, and compare those with the five in $p_5$.
    """,
    solution="""
        We must show that $p_{10} < p_5^2$. If $d < 10$, then $p_{10} = 0$ and $p_5 > 0$, so this is true.
        Otherwise look at the factors $(d-i)/(N-i)$, which can be written $1 - (N-d)/(N-i)$. They are
        positive, and fall as $i$ grows. The first five multiply to $p_5$. Each of the next five is smaller
        than all of those, so they multiply to less than $p_5$.
    """,
    given="Of the $N$ balls, $d$ are drawn.",
)


chapter.proof(
    "turning-point",
    "The turning point",
    topic="independence",
    ask=r"""
        A row and a column need $n \ge 2$ numbers each, and share one of them. There are $N > n^2$ balls.
        With $d \ge n$ drawn, let $r(d)$ be the chance of both lines divided by the product of their
        chances. Prove that $r(d) > 1$ when $n^2 \le d < N$. Prove too that, as $d$ grows, the lines change
        from hindering to helping just once.
    """,
    hint=r"""
        First show that going from $d$ balls to $d + 1$ multiplies $p_u$ by $(d+1)/(d+1-u)$, if $u \le d$.
        When does $r$ rise, and when does it fall? What is $r(N)$?
    """,
    solution=r"""
        The two lines cover $2n - 1$ numbers, so $r = p_{2n-1}/p_n^2$. This is 0 while $d < 2n - 1$. After
        that, write $x = d + 1$. One more ball changes the top of $p_u$ from $d(d-1)\cdots(x-u)$ to
        $xd\cdots(x-u+1)$, and so multiplies it by $x/(x-u)$. Therefore

        $$\frac{r(d+1)}{r(d)} = \frac{(x-n)^2}{x\,(x-2n+1)}.$$

        The top minus the bottom is $n^2 - x$. So $r$ rises until $d = n^2 - 1$, stays level for one step,
        and falls from $d = n^2$ on. It ends at $r(N) = 1$, since with every ball drawn both lines are
        certain. All through its fall it must therefore be above 1. It began at 0, and so it passes 1 just
        once, on the way up.
    """,
    given="Two lines *help* each other if $r(d) > 1$, and *hinder* each other if $r(d) < 1$.",
)


chapter.program(
    "running-totals",
    "The running totals",
    ask="""
        Finish `S`, so that it returns the sum $S_j$ for the solo game. The program then prints Bonferroni's
        bounds, one after another.
    """,
    given=f"{SOLO_GAME} $S_j$ adds up, over every set of $j$ lines, the chance that all of them are "
    "complete. *Bonferroni's bounds* on the chance of a line are $S_1$, $S_1 - S_2$, and so on. "
    "`SOLO.lines` lists the lines, and `SOLO.needed(*chosen)` is the set of numbered cells in the lines "
    f"`chosen`. {ALL_DRAWN}",
    listing="""
        from fractions import Fraction
        from itertools import combinations
        from math import perm
        from bingo_engine import SOLO, line_distribution


        def p(u):
            return Fraction(perm(38, u), perm(75, u))


        def S(j):
    -       return 0  # Your sum goes here.
    +       return sum(
    +           p(len(SOLO.needed(*chosen))) for chosen in combinations(SOLO.lines, j)
    +       )


        total = 0
        for j in range(1, 13):
            total += (-1) ** (j + 1) * S(j)
            print(f"After S{j}: {float(total):.7%}")
        print("The engine agrees:", total == line_distribution(SOLO).at_least(1))
    """,
    hint="""
        `combinations(SOLO.lines, j)` gives each set of $j$ lines, and `len(SOLO.needed(*chosen))` is how many
        numbers the set `chosen` covers.
    """,
    remark="""
        The totals step above and below the answer in turn, as the theorem promised.
    """,
)
