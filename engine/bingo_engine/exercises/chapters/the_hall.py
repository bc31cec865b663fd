from fractions import Fraction
from itertools import count
from math import ceil, comb, perm

from ... import SOLO, Game, waiting_time
from ...display.tex import choose, fraction, number, over, pct
from ...formats.answers import AMOUNT, counted, measured
from ...halls import endless_race, no_win_given_columns
from ...ways import Polynomial
from ..question import Chapter, Problem
from ..wording import JUST_ADDING, OWN_COLUMNS, POCKET_CARD, POCKET_COLUMNS, USUAL_CARD

chapter = Chapter("The hall", part="Beyond one card", place=320, preamble=USUAL_CARD, topic="conditional")

_POOL = "A *pool card* may hold any numbers, so pool cards win independently of one another."
_TINY = (
    "In the *2×2 game* the drum holds balls 1 to 4. Each card, independently, has 1 and 2 in its left column "
    "and 3 and 4 in its right, each pair in a random order. A row or a column wins; a diagonal does not."
)


@chapter.question(
    "Pool cards", "Quick check", topic="independence", cards=(10, 15, 20, 30, 40), call=(18, 20, 22, 25)
)
def pool_cards(cards: int = 30, call: int = 25) -> Problem:
    one = waiting_time(SOLO).by_call[call]
    just_one = cards * one * (1 - one) ** (cards - 1)
    return Problem(
        f"One card has a line by call {call} with chance ${pct(one, 5)}$. What is the chance of a winner by then "
        f"among {cards} pool cards?",
        "For pool cards you may multiply.",
        f"All {cards} are still waiting with chance ${number(1 - one, 6)}^{{{cards}}}$. Take that from 1.",
        1 - (1 - one) ** cards,
        given=_POOL,
        slips={
            JUST_ADDING: cards * one,
            "That is the chance of exactly one winner. Several would do as well.": just_one,
        },
    )


@chapter.question(
    "Buying more",
    "Quick check",
    topic="expectation",
    others=(40, 60, 90, 140),
    mine=(5, 10, 20),
    prize=(150, 200, 500),
)
def more_cards(others: int = 90, mine: int = 10, prize: int = 200) -> Problem:
    return Problem(
        f"Other players hold {others} cards, and you buy {mine}. A prize of {prize} is split among the first "
        "winning cards. What are your cards worth, on average?",
        "Your own cards are part of the crowd.",
        f"You hold {mine} of {others + mine} cards, so they are worth ${over(mine, others + mine)}$ of {prize}.",
        Fraction(mine * prize, others + mine),
        AMOUNT,
        given="Every card is as likely to win as any other.",
        slips={
            "That leaves your own cards out of the crowd.": Fraction(mine * prize, others),
            "That is the worth of one card. You hold more than one.": Fraction(prize, others + mine),
        },
    )


@chapter.question("A larger tiny hall", "Warm-up", cards=range(4, 8))
def tiny_hall(cards: int = 4) -> Problem:
    waiting = no_win_given_columns(Game(2, 4, 2, diagonals=False), (1, 1))
    independent = (Fraction(4, 6) * waiting) ** cards
    return Problem(
        f"The 2×2 game is played with {cards} cards. What is the chance that nobody has won after two calls?",
        "Take the two kinds of draw separately.",
        rf"Only a draw with one ball from each column will do, and it has chance $\frac46$. Given such a draw, "
        rf"each card waits with chance ${fraction(waiting)}$, independently. The chance is "
        rf"$\frac46 \cdot \left({fraction(waiting)}\right)^{{{cards}}}$.",
        Fraction(4, 6) * waiting**cards,
        given=_TINY,
        slips={
            "That treats the cards as independent, but they all hear the same calls.": independent,
            "That takes it for granted that the two balls come from different columns.": waiting**cards,
        },
    )


@chapter.question("How big a crowd?", "Practice", topic="independence", call=range(16, 26))
def cards_needed(call: int = 20) -> Problem:
    one = waiting_time(SOLO).by_call[call]
    cards = next(k for k in count(1) if 2 * (1 - one) ** k <= 1)
    return Problem(
        f"One card has a line by call {call} with chance ${pct(one, 5)}$. How many pool cards does it take for "
        "at least an even chance of a winner by then?",
        "Find the first power of the chance of waiting that is at most a half.",
        f"We need ${number(1 - one, 6)}^K \\le \\frac12$. Trying powers, or taking logarithms, $K = {cards - 1}$ "
        f"gives ${number((1 - one) ** (cards - 1), 4)}$ and $K = {cards}$ gives ${number((1 - one) ** cards, 4)}$.",
        cards,
        counted("card"),
        given=_POOL,
        slips={
            JUST_ADDING: ceil(1 / (2 * one)),
            "That many cards fall just short of an even chance. Round the other way.": cards - 1,
        },
    )


@chapter.question("The earliest shout", "Practice", per_column=range(8, 21))
def earliest_win(per_column: int = 15) -> Problem:
    balls = 5 * per_column
    no_column = Fraction(per_column**4, comb(balls, 4))
    thrice = Fraction(3 * per_column**4 + comb(per_column, 4), comb(balls, 4))
    return Problem(
        f"Every possible 5×5 column card is in play, with its free centre, and each letter owns {per_column} "
        "balls. What is the chance that somebody wins on the fourth call?",
        "Four balls can complete only a line through the centre. Which letters must they have?",
        f"The middle row and the diagonals need one ball each from B, I, G and O, which gives ${per_column}^4$ "
        f"sets. The middle column needs four from N, which gives ${choose(per_column, 4)}$. Any such set wins on "
        f"some card. Add the two, and divide by ${choose(balls, 4)}$. However large the hall, the chance of so "
        "early a win never passes this.",
        Fraction(per_column**4 + comb(per_column, 4), comb(balls, 4)),
        given=(
            "The five columns are called B, I, N, G and O. On a *column card*, each holds only its own letter's "
            "balls. A line wins."
        ),
        slips={
            "That leaves out the middle column, which also passes through the centre.": no_column,
            "That counts the same four balls three times, for the middle row and for each diagonal.": thrice,
        },
    )


@chapter.question("A race with more balls", "Challenge", per_column=range(4, 11))
def small_race(per_column: int = 4) -> Problem:
    n, balls = per_column, 3 * per_column
    three = rf"{n} \cdot {n - 1} \cdot {n - 2}"
    bottom = rf"{balls} \cdot {balls - 1} \cdot {balls - 2}"
    at_once = Fraction(n**3, comb(balls, 3))
    return Problem(
        f"Every possible 3×3 card is in play, with no free cell and no diagonals, and each column owns {n} "
        "balls. What is the chance that a row wins?",
        "The ways for a column to win are the same three as in the chapter. Only their chances change.",
        rf"Let $a = \frac{{{three}}}{{{bottom}}}$, the chance of A A A. Each order with one B has chance "
        rf"$a \cdot {over(n, balls - 3)}$, and each with two has $a \cdot {over(n, balls - 3)} \cdot "
        rf"{over(n - 1, balls - 4)}$. There are 3, 18 and 36 sequences of the three kinds. Add them up to get "
        "the chance that a column wins, and take that from 1.",
        endless_race(Game(3, balls, 0, free=False, diagonals=False)),
        given=f"{OWN_COLUMNS} The first line on any card ends the game.",
        slips={
            "Rows and columns look alike on the card, but they need different things from the drum.": Fraction(
                1, 2
            ),
            "That lets a column win only on the third call. It can also win later.": 1
            - Fraction(3 * perm(n, 3), perm(balls, 3)),
            "That lets a row win only on the third call. It can also win later.": at_once,
        },
    )


@chapter.question("A tie in the tiny hall", "Quick check", edition=2, cards=range(4, 9))
def tiny_tie(cards: int = 4) -> Problem:
    alone = Fraction(cards, 2**cards)
    return Problem(
        f"The 2×2 game is played with {cards} cards, until somebody wins. What is the chance of a tie?",
        "It is quicker to find the chance that one card wins alone.",
        r"A card can win alone only on call 2, after one ball from each column, which has chance $\frac23$. Given "
        rf"such a draw, the number of winners has the distribution $B({cards}, \frac12)$, and is 1 with chance "
        rf"${over(cards, 2**cards)}$. So the chance of a tie is $1 - \frac23 \cdot {over(cards, 2**cards)}$.",
        1 - Fraction(2, 3) * alone,
        given=_TINY,
        slips={
            "That takes it for granted that the first two balls come from different columns.": 1 - alone,
            "That lets only one particular card win alone. Any of them might.": 1
            - Fraction(2, 3) * alone / cards,
            "That counts only the ties on call 2. If nobody has won by then, every card wins on call 3.": 1
            - Fraction(2, 3) * (alone + alone / cards),
        },
    )


@chapter.question(
    "Seeds and the weather", "Practice", edition=2, leaves_bingo=True, seeds=(3, 4, 5, 6), springs=(4, 5, 10)
)
def dry_spring(seeds: int = 4, springs: int = 5) -> Problem:
    dry, parched, watered = Fraction(1, springs), Fraction(9, 10), Fraction(1, 5)
    fails = dry * parched + (1 - dry) * watered
    none = dry * parched**seeds + (1 - dry) * watered**seeds
    return Problem(
        f"One spring in {springs} is dry. In a dry spring each seed fails with chance 0.9, and in any other with "
        f"chance 0.2. Given the weather, the seeds fail independently. A gardener sows {seeds} seeds on one day. "
        "What is the chance that at least one grows?",
        "The chance $q$ that a seed fails is a random variable. The weather takes the place of the draw.",
        f"All {seeds} fail with chance $E[q^{seeds}]$, which is "
        rf"${fraction(dry)} \cdot 0.9^{seeds} + {fraction(1 - dry)} \cdot 0.2^{seeds}$. Take that from 1.",
        1 - none,
        slips={
            "That treats the seeds as independent, but they all have the same weather.": 1 - fails**seeds,
            "That is the chance that they all fail.": none,
            "That is the chance that one given seed grows.": 1 - fails,
        },
    )


@chapter.question("Three top rows", "Starred", topic="waiting", edition=2, per_column=range(3, 9))
def three_top_rows(per_column: int = 4) -> Problem:
    n, balls = per_column, 3 * per_column
    # By how many different numbers they show, the ways to fill one cell on two cards and on three.
    cells = Polynomial([0, 1, n - 1]), Polynomial([0, 1, 3 * (n - 1), (n - 1) * (n - 2)])
    two, three = (cell**3 for cell in cells)
    one_wait = Fraction(3 * (balls + 1), 4)
    two_wait, three_wait = (
        sum(Fraction(rows[u] * u * (balls + 1), (u + 1) * rows(1)) for u in range(10))
        for rows in (two, three)
    )
    by_call = (Fraction(comb(call, 3), comb(balls, 3)) for call in range(balls))
    return Problem(
        f"Three 3×3 cards are dealt independently, and each column owns {n} balls. Only the top row counts. What "
        "is the expected value of the call on which the first of the three completes it?",
        "Condition on the cards instead of the draw. It is easy to find the expected wait until some given rows "
        "are all complete. How can the least of three numbers be written using only greatest ones?",
        "Let the three waits be $a$, $b$ and $c$. Their least is $a + b + c$, minus the greatest of each of the "
        "three pairs, plus the greatest of all three. To check that, suppose that $a \\le b \\le c$: it reads "
        "$a + b + c - (b + c + c) + c$. By linearity we need only the expected wait for one row, for both of two "
        "rows, and for all three.\n\n"
        f"Given the cards, each is the wait for the last of $u$ particular balls, whose expected value is "
        f"${balls + 1}u/(u+1)$. For one row $u = 3$, which gives ${fraction(one_wait)}$.\n\n"
        "For more rows $u$ is a random variable, and the columns add to it independently. Fix the first card. In "
        f"one column the second card repeats its number in 1 way, and brings a new one in {n - 1}. So the "
        f"coefficient of $x^u$ in $(x + {n - 1}x^2)^3$ counts the rows that give $u$. For $u$ from 3 to 6 the "
        f"counts are {', '.join(str(two[u]) for u in range(3, 7))}, out of {number(two(1))}. The weighted mean of "
        f"the waits is about ${number(two_wait, 4)}$.\n\n"
        f"With three cards, a column shows one, two or three different numbers in 1, {cells[1][2]} and "
        f"{cells[1][3]} ways. So expand $(x + {cells[1][2]}x^2 + {cells[1][3]}x^3)^3$. For $u$ from 3 to 9 the "
        f"counts are {', '.join(f'${number(three[u])}$' for u in range(3, 10))}, out of ${number(three(1))}$, and "
        f"the weighted mean is about ${number(three_wait, 4)}$.\n\n"
        "The answer is three times the first wait, minus three times the second, plus the third.",
        3 * one_wait - 3 * two_wait + three_wait,
        measured("call"),
        given=f"{OWN_COLUMNS} The three cards hear the same calls.",
        slips={
            "That is the wait for one card. The first of three comes sooner.": one_wait,
            "That is the wait until all three rows are complete.": three_wait,
            "That uses the independence formula, but the cards hear the same calls.": sum(
                (1 - chance) ** 3 for chance in by_call
            ),
        },
    )


chapter.proof(
    "more-bad-news",
    "The more who wait",
    ask=r"""
        Cards are dealt independently and in the same way, and all hear the same $t$ calls. Let $q$ be the share
        of all possible cards that those calls leave waiting, and suppose that $E[q] > 0$. You look at $K$ cards,
        and find them all waiting. Prove that the next is waiting with conditional probability
        $E[q^{K+1}] / E[q^K]$, and that this never falls as $K$ grows.
    """,
    hint=r"""
        The random variable $q^K (q - c)^2$ is never negative, whatever the number $c$. Choose $c$ well.
    """,
    solution=r"""
        Write $a_K = E[q^K]$, which is positive because $q$ is positive for some draw. Given the draw the cards
        are independent, so by total probability $K$ given cards are all waiting with chance $a_K$. The
        conditional probability is therefore $c = a_{K+1} / a_K$.

        Since $q^K (q - c)^2 \ge 0$, linearity gives $a_{K+2} - 2c\,a_{K+1} + c^2 a_K \ge 0$. But
        $c^2 a_K = c\,a_{K+1}$, so $a_{K+2} \ge c\,a_{K+1}$. That says that $a_{K+2} / a_{K+1} \ge c$, as claimed.
    """,
    for_credit=True,
)

chapter.proof(
    "variance-of-winners",
    "Winners come in bunches",
    topic="variance",
    ask=r"""
        A hall's $K$ cards are dealt independently and in the same way, and all hear the same $t$ calls. Let $q$ be
        the share of all possible cards that those calls leave waiting, and let $\mu = E[q]$. Prove that the number
        of cards that have won has the variance

        $$\begin{aligned} &K\mu(1 - \mu) \\ &\quad + K(K-1)\operatorname{Var}(q). \end{aligned}$$

        For $K \ge 2$, deduce that this number has a binomial distribution with $K$ trials only if $q$ is the same
        for every draw.
    """,
    hint=r"""
        Count the cards that are waiting instead. Write that count as a sum of indicators, and square it.
    """,
    solution=r"""
        Let $X$ be the number of cards that are waiting. The number of winners is $K - X$, which has the same
        variance. Write $X$ as a sum of $K$ indicators, each with expected value $\mu$, so that $E[X] = K\mu$.

        The square of that sum has $K$ squares of indicators, each with expected value $\mu$, and $K(K-1)$ products
        of two different ones. Such a product is 1 when two given cards are both waiting, so its expected value is
        $E[q^2] = \operatorname{Var}(q) + \mu^2$. Adding up and taking away $K^2\mu^2$ leaves
        $K\mu - K\mu^2 + K(K-1)\operatorname{Var}(q)$.

        A binomial distribution with $K$ trials and the right expected value is $B(K, 1 - \mu)$, whose variance is
        $K\mu(1 - \mu)$. So $\operatorname{Var}(q)$ must be 0, and then $q$ equals $\mu$ for every draw.
    """,
    for_credit=True,
)


_MIXED, _UNLUCKY = Fraction(4, 6), no_win_given_columns(Game(2, 4, 2, diagonals=False), (1, 1))
_ONE_WAITS, _BOTH_WAIT = _MIXED * _UNLUCKY, _MIXED * _UNLUCKY**2
_Q_VARIANCE = _MIXED * (_UNLUCKY - _ONE_WAITS) ** 2 + (1 - _MIXED) * _ONE_WAITS**2

chapter.proof(
    "variance",
    "Two cards and a variance",
    topic="variance",
    ask=r"""
        For two cards, prove that the independence formula overstates the chance of a winner by exactly
        $\operatorname{Var}(q)$. Check it on the 2×2 hall.
    """,
    hint="""
        Compare $E[q^2]$ with $E[q]^2$.
    """,
    solution=f"""
        The formula gives $1 - E[q]^2$, and the truth is $1 - E[q^2]$. The difference is $E[q^2] - E[q]^2$,
        which is the variance of $q$.

        In the 2×2 hall, $q$ is a half for four draws of the six, and 0 for the other two. Its expected
        value is ${fraction(_ONE_WAITS)}$. Averaging the squared distances from that gives a variance of
        ${fraction(_Q_VARIANCE)}$, and that is ${fraction(_BOTH_WAIT)} - {fraction(_ONE_WAITS**2)}$.
    """,
    given=f"{_TINY} The *2×2 hall* has two such cards, and two balls are called. In any hall, $q$ is the "
    "chance, given the draw, that a card dealt at random has not won. The *independence formula* "
    "treats the cards as if they won independently.",
)


chapter.proof(
    "shout",
    "Your chance of being a winner",
    topic="expectation",
    ask="""
        Let $W$ be the number of cards that share the first win. Prove that one given card is among them
        with chance $E[W]/K$.
    """,
    hint="""
        Write $W$ as a sum of indicators.
    """,
    solution="""
        Give each card an indicator that is 1 when it is among the first winners. Their sum is $W$. The
        cards are dealt alike, so all $K$ indicators have the same expected value, which is the chance that
        we want. By linearity, $K$ times that chance is $E[W]$.
    """,
    given="A hall has $K$ cards, all dealt in the same way, which hear the same calls.",
)


chapter.program(
    "mean-of-the-power",
    "The mean of the power",
    ask="""
        Ten column cards listen to the pocket game. For each way in which four calls can fall among the three
        columns, the program has the chance of that split and the share $q$ of cards still waiting. As it
        stands it uses the independence formula. Make it give the true chance of no winner.
    """,
    on_paper="""
        Ten pocket cards are dealt independently, and hear the same calls. For each way in which four calls
        can fall among the three columns, the program has the chance of that split and the share $q$ of all
        possible cards that have no line yet. As it stands it treats the ten cards as if they won
        independently. Make it give the true chance that none of them has a line.
    """,
    given=f"{POCKET_CARD} {POCKET_COLUMNS}",
    listing="""
        from fractions import Fraction
        from itertools import product
        from math import comb, prod
        from bingo_engine import Game
        from bingo_engine.halls import Hall, no_win_given_columns

        game, cards, calls = Game(3, balls=12, draws=6), 10, 4
        splits = [split for split in product(range(5), repeat=3) if sum(split) == calls]
        chance = {
            split: Fraction(prod(comb(4, c) for c in split), comb(12, calls))
            for split in splits
        }
        q = {split: no_win_given_columns(game, split) for split in splits}

    -   nobody = sum(chance[split] * q[split] for split in splits) ** cards
    +   nobody = sum(chance[split] * q[split] ** cards for split in splits)

        print(f"No winner by call {calls}: {float(nobody):.2%}")
        print(
            "The engine agrees:",
            abs(1 - nobody - Hall(game, cards).winner().by_call[calls]) < 1e-9,
        )
    """,
    hint="""
        Raise to the power first, and average afterwards.
    """,
    remark="""
        The true chance of no winner is the larger of the two, as the theorem on pool cards says that it must
        be.
    """,
)
