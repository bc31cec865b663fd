from fractions import Fraction
from math import prod

from ... import POCKET, Game, Line, any_of, waiting_time
from ...display.tex import all_drawn, choose, fraction, over, pct
from ...formats.answers import counted, measured
from ..question import Chapter, Problem
from ..wording import FREE_CELL, POCKET_CARD, REPLACEMENT, USUAL_CARD

chapter = Chapter("The wait", part="Beyond one card", place=300, preamble=USUAL_CARD, topic="waiting")

_CALLS = measured("call", "ball", "draw")
_SOLO_CARD = "The *solo card* is the usual card."


def _numbers(count: int, balls: int) -> tuple[Game, Line]:
    """A card that holds so many numbers, and the pattern made of them all."""
    game = Game((1, count), balls, 0, free=False)
    return game, game.line("row 1")


@chapter.question("On this very call", "Quick check", call=range(3, 12))
def on_call(call: int = 6) -> Problem:
    wait = waiting_time(POCKET, POCKET.line("row 2"))
    by_then = wait.by_call[call]
    return Problem(
        f"What is the chance that the pocket card's *middle* row is completed on exactly call {call}?",
        f"It needs two numbers. Find $F({call})$ and $F({call - 1})$.",
        f"The chance is $F({call}) - F({call - 1}) = {all_drawn(call, 12, 2)} - {all_drawn(call - 1, 12, 2)}$.",
        wait.calls[call],
        given=POCKET_CARD,
        slips={
            "That is the chance that it is complete by that call. It may have been completed earlier.": by_then,
            FREE_CELL: waiting_time(POCKET, POCKET.line("row 1")).calls[call],
        },
    )


@chapter.question("Adding tails", "Quick check", balls=range(4, 9))
def tail_sum(balls: int = 4) -> Problem:
    wait = waiting_time(*_numbers(2, balls))
    tails = " + ".join(fraction(1 - chance) for chance in wait.by_call[:-1])
    return Problem(
        f"A drum holds {balls} balls, and you need two particular ones. Use the tail sum to find your mean wait.",
        "After no calls, or one, you are certainly still waiting.",
        f"The tails $1 - F(t)$, for $t$ from 0 to {balls - 1}, add up to ${tails}$.",
        wait.mean,
        _CALLS,
        given="The *tail sum* adds up the chances of still waiting after 0, 1, 2, … calls.",
        slips={
            "That leaves out the first tail. The sum starts before any ball is called.": wait.mean - 1,
            "That is the mean wait for one particular ball. You need both.": Fraction(balls + 1, 2),
        },
    )


@chapter.question("A full house", "Warm-up", numbers=(9, 12, 15, 20, 24), balls=(60, 75, 80, 90))
def last_of(numbers: int = 15, balls: int = 90) -> Problem:
    scaled = Fraction(numbers * balls, numbers + 1)
    first = Fraction(balls + 1, numbers + 1)
    return Problem(
        f"A ticket holds {numbers} numbers out of {balls}. What is the mean wait until all of them are called?",
        "This is the last of some particular balls.",
        rf"With $u = {numbers}$ and $N = {balls}$, the mean is ${over(numbers, numbers + 1)} \cdot {balls + 1}$.",
        waiting_time(*_numbers(numbers, balls)).mean,
        _CALLS,
        slips={
            "That scales the number of balls. The formula uses one more than that.": scaled,
            "That is the mean wait for the first of your numbers. You need the last.": first,
        },
    )


@chapter.question("To the bitter end", "Practice", spare=range(2, 6), balls=(60, 75, 90))
def last_ball(spare: int = 2, balls: int = 75) -> Problem:
    game = Game(balls=balls, draws=0)
    misses = balls - len(game.numbered)
    wait = waiting_time(game, len(game.lines))
    just_then = wait.calls[balls - spare]
    return Problem(
        f"What is the chance that a solo card is full while at least {spare} of the {balls} balls are still in "
        "the drum?",
        "Look at the order from its far end.",
        f"The last {spare} balls must all be among the {misses} that are not on the card. Read backwards, the "
        f"order is just as random, so the chance is ${all_drawn(misses, balls, spare)}$.",
        wait.by_call[balls - spare],
        given=_SOLO_CARD,
        slips={
            REPLACEMENT: Fraction(misses, balls) ** spare,
            "That leaves exactly so many balls in the drum. The card may be full earlier still.": just_then,
            "That leaves one ball too few in the drum.": wait.by_call[balls - spare + 1],
        },
    )


@chapter.question("The first mark", "Practice", numbers=(8, 9, 15, 16, 24), balls=(60, 75, 80, 90))
def first_mark(numbers: int = 24, balls: int = 75) -> Problem:
    game, _ = _numbers(numbers, balls)
    misses = Fraction(balls - numbers, numbers + 1)
    last = Fraction(numbers * (balls + 1), numbers + 1)
    return Problem(
        f"A card holds {numbers} numbers out of {balls}. What is the mean wait for its *first* mark?",
        "Copy the proof for the last of $u$. When does another ball come before all your balls?",
        f"Each of the {balls - numbers} other balls comes before all {numbers} of yours with chance "
        f"${over(1, numbers + 1)}$. You wait through those that do, and then the mark itself, so the mean is "
        f"${over(balls - numbers, numbers + 1)} + 1$.",
        waiting_time(game, any_of(*game.lines[1:])).mean,
        _CALLS,
        slips={
            "That would be right if each miss went back in the drum. It stays out.": Fraction(balls, numbers),
            "That counts the misses. The call that makes the mark counts too.": misses,
            "That is the mean wait for the last mark. You need the first.": last,
        },
    )


@chapter.question("The quicker diagonal", "Challenge", balls=range(50, 101, 5))
def either_diagonal(balls: int = 75) -> Problem:
    game = Game(balls=balls, draws=0)
    return Problem(
        f"With {balls} balls, what is the mean wait for the first complete diagonal of a solo card?",
        "The wait for the quicker diagonal plus the wait for the slower equals the two diagonals' own waits "
        "added together. When is the slower one finished?",
        "The earlier diagonal's wait and the later one's add up to the two diagonals' own waits. Each of those "
        "is the last of 4 balls, and the later is the last of 8. By linearity the mean is "
        rf"$\left({over(4, 5)} + {over(4, 5)} - {over(8, 9)}\right) \cdot {balls + 1}$.",
        waiting_time(game, any_of(game.line("falling diagonal"), game.line("rising diagonal"))).mean,
        _CALLS,
        given=_SOLO_CARD,
        slips={
            "That is the wait for one particular diagonal. The other may beat it.": Fraction(4, 5)
            * (balls + 1),
            "That is the wait for both diagonals. You need only the earlier one.": Fraction(8, 9)
            * (balls + 1),
            FREE_CELL: (2 * Fraction(5, 6) - Fraction(9, 10)) * (balls + 1),
        },
    )


@chapter.question("Half of the time", "Quick check", edition=2, numbers=(2, 3, 4), balls=(20, 30, 40))
def median_call(numbers: int = 2, balls: int = 30) -> Problem:
    wait = waiting_time(*_numbers(numbers, balls))
    call = wait.median
    return Problem(
        f"A drum holds {balls} balls, and you need {numbers} particular ones. What is your median wait?",
        "Write down $F(t)$, and look for the first $t$ at which it is one half or more.",
        rf"Here $F(t) = {choose('t', numbers)} \big/ {choose(balls, numbers)}$. It gives "
        rf"$F({call - 1}) \approx {pct(wait.by_call[call - 1])}$ and $F({call}) \approx {pct(wait.by_call[call])}$, "
        f"so the median is call {call}.",
        call,
        counted("call", "ball", "draw"),
        slips={
            "By that call the chance is still under one half.": call - 1,
            "That is the median wait for one ball. You need them all.": balls // 2,
        },
    )


@chapter.question(
    "The highest die", "Practice", topic="expectation", edition=2, leaves_bingo=True, dice=range(2, 7)
)
def highest_die(dice: int = 3) -> Problem:
    below = sum(face**dice for face in range(6))
    mean = 6 - Fraction(below, 6**dice)
    return Problem(
        f"You roll {dice} fair dice. What is the expected value of the highest face that shows?",
        "The tail sum works for any whole number, and not only for a wait. When is the highest face at most $t$?",
        f"The highest face is at most $t$ when every die is, which has probability $(t/6)^{dice}$. The tails for "
        f"$t$ from 0 to 5 are $1 - (t/6)^{dice}$, and they add up to $6 - {over(below, 6**dice)}$.",
        mean,
        measured(),
        slips={
            "That leaves out the first tail. The sum starts at 0.": mean - 1,
            "That is the expected value of the lowest face.": 7 - mean,
            "That is the expected value of one die.": Fraction(7, 2),
        },
    )


@chapter.question("Turning up hearts", "Practice", edition=2, leaves_bingo=True, hearts=range(2, 9))
def turning_up(hearts: int = 3) -> Problem:
    return Problem(
        f"A pack of 52 cards, 13 of them hearts, is shuffled. You turn up cards one at a time until you have seen "
        f"{hearts} hearts. What is the expected number of cards that you turn up?",
        "The hearts cut the pack into 14 gaps. In which gap does any one other card fall?",
        "Each of the 39 other cards is equally likely to fall in any of the 14 gaps before, between and after the "
        f"hearts. You turn it up if it is in one of the first {hearts}. By linearity, the expected number of cards is "
        rf"${hearts} + 39 \cdot {over(hearts, 14)}$.",
        Fraction(53 * hearts, 14),
        measured("card"),
        slips={
            "That would be right if each card went back in the pack. It stays out.": 4 * hearts,
            "That counts the other cards. The hearts are turned up too.": Fraction(39 * hearts, 14),
        },
    )


@chapter.question("The first of many rows", "Starred", edition=2, rows=(6, 9, 12, 15), length=(3, 4, 5))
def first_row(rows: int = 12, length: int = 5) -> Problem:
    u = length
    mean = prod((Fraction(j * u, j * u + 1) for j in range(1, rows + 1)), start=Fraction(91))
    return Problem(
        f"A sheet has {rows} rows of {u} numbers, all different, out of 90 balls. Find the mean wait for its first "
        f"complete row. There is a formula that is a product of {rows} simple fractions and one whole number: find "
        "it, prove it, and work it out.",
        "First see what one more ball that misses the sheet does to the mean. Then take a drum with no such balls, "
        "and look at the very last call.",
        "Write $m_r(N)$ for the mean wait with $r$ rows and $N$ balls. Add a ball that misses the sheet. It is "
        "equally likely to fall in any of the $N + 1$ gaps in the order of the others, and it lengthens a wait of "
        "$T$ calls by one if it falls in one of the first $T$. So $m_r(N + 1) = m_r(N) + m_r(N)/(N + 1)$, and it "
        "follows that $m_r(N) = c_r (N + 1)$, where $c_r$ does not depend on $N$. Now take $r > 1$ rows and a drum "
        f"of just their ${u}r$ numbers. The row that holds the last ball cannot be the first to be complete, so its "
        "other numbers might as well be misses. Whichever ball is last, the others are in a random order. Hence "
        rf"$m_r({u}r) = m_{{r-1}}({u}r - 1)$, that is, $c_r ({u}r + 1) = c_{{r-1}} \cdot {u}r$. One row alone "
        f"takes all its {u} calls, so $c_1 = {over(u, u + 1)}$. The mean wait is therefore "
        rf"$91 \cdot {over(u, u + 1)} \cdot {over(2 * u, 2 * u + 1)} \cdots {over(rows * u, rows * u + 1)}$.",
        mean,
        _CALLS,
        slips={
            "That is the wait for one particular row. Another may be complete first.": Fraction(
                91 * u, u + 1
            ),
            "That gives every row the same factor. The later rows shorten the wait less.": 91
            * Fraction(u, u + 1) ** rows,
            "That scales the number of balls. The formula uses one more than that.": mean * 90 / 91,
        },
    )


chapter.proof(
    "long-waits",
    "Long waits are rare",
    given=r"The *tail sum* says that $E[T]$ is the sum of $P(T > t)$ over $t = 0, 1, 2, \ldots$.",
    leaves_bingo=True,
    ask=r"""A wait $T$ is a whole number from 0 to $N$, and $a$ is a positive whole number. Use the tail sum to
    prove that

    $$P(T \ge a) \le \frac{E[T]}{a}.$$

    Deduce that the median wait, the smallest $t$ for which $P(T \le t) \ge 1/2$, is at most $2E[T]$.""",
    hint=r"""The tails never rise. Keep only the first $a$ of them.""",
    solution=r"""The tail sum says that $E[T]$ is the sum of $P(T > t)$ over $t = 0, 1, 2, \ldots$. No term is
    negative, and each of the first $a$ is at least $P(T > a - 1)$, which is $P(T \ge a)$. So
    $E[T] \ge a\,P(T \ge a)$.

    Let $m$ be the median. If $m = 0$ there is nothing to prove. Otherwise $P(T \le m - 1) < 1/2$, so
    $P(T \ge m) > 1/2$. Putting $a = m$ gives $E[T] > m/2$.""",
    for_credit=True,
)

chapter.proof(
    "square-tails",
    "A tail sum for the square",
    leaves_bingo=True,
    ask=r"""A wait $T$ is a whole number from 0 to $N$. Prove that

    $$E[T^2] = \sum_{t=0}^{N-1} (2t + 1)\,P(T > t).$$

    Explain how this gives the standard deviation of $T$ from its tails alone.""",
    hint=r"""Pay for each call while you wait, but let the price rise. Which prices add up to $T^2$?""",
    solution=r"""Since $2t + 1 = (t + 1)^2 - t^2$, the sum of $2t + 1$ over $t = 0, \ldots, T - 1$ is $T^2$. Those
    are just the values of $t$ for which $T > t$. So $T^2$ is the sum, over $t$ from 0 to $N - 1$, of $2t + 1$ times
    the indicator of the event $T > t$. Take expected values, by linearity.

    The ordinary tail sum gives $E[T]$. The variance is $E[T^2] - E[T]^2$, and the standard deviation is its square
    root.""",
    for_credit=True,
)


chapter.proof(
    "hockey-stick",
    "The hockey stick",
    topic="identities",
    ask=r"""
        Show that the last of $u$ particular balls comes on call $t$ with chance
        $\binom{t-1}{u-1} \big/ \binom{N}{u}$. Deduce that

        $$\begin{aligned} &\binom{u-1}{u-1} + \binom{u}{u-1} + \cdots \\[4pt] &\quad {} + \binom{N-1}{u-1} =
        \binom{N}{u}. \end{aligned}$$
    """,
    hint="""
        Think about which *places* in the order your balls take up.
    """,
    solution=r"""
        Each set of $u$ places is taken up by your balls in $u!\,(N-u)!$ orders, so the $\binom{N}{u}$ sets
        are equally likely. The last place is $t$ when the other $u - 1$ are chosen from the $t - 1$ before
        it, which gives the chance. The chances for $t = u, \ldots, N$ must add up to 1. Multiply that sum
        by $\binom{N}{u}$.
    """,
    given="All $N$ balls are called, one by one, in a random order.",
)


chapter.proof(
    "bigger-drum",
    "A bigger drum",
    ask="""
        Keep the card and change the number of balls, $N$. Prove that the mean wait for a line is a fixed
        multiple of $N + 1$.
    """,
    hint="""
        Write each tail by inclusion–exclusion, and then add the tails up.
    """,
    solution=r"""
        By inclusion–exclusion, $F(t)$ is a sum of terms $\pm p_u(t)$, one for each set of lines, where $u$
        is the count of numbers that the set covers and $p_u(t)$ means $p_u$ with $t$ balls drawn. Putting
        $t = N$ shows that the signs add up to 1. So $1 - F(t)$ is the sum of the terms $\pm(1 - p_u(t))$.

        Add over $t$. By the tail sum, the left side gives $E[T]$, and each term on the right gives the mean
        wait for $u$ particular balls. So

        $$E[T] = (N+1) \sum \pm \frac{u}{u+1},$$

        and the sum depends only on the card.
    """,
    given="The balls are called one by one. The mean wait for $u$ particular balls is $(N + 1)u/(u + "
    "1)$ calls.",
)


chapter.program(
    "two-lines",
    "Waiting for two",
    ask="""
        Find the mean wait for a *second* line on the solo card, by the tail sum. Finish `still_waiting`, the
        chance of fewer than two lines after `t` calls.
    """,
    given=f"{_SOLO_CARD} The *tail sum* gives a mean wait: add up the chances that you are still waiting "
    "after 0 calls, 1 call, 2 calls and so on. `line_distribution(Game(draws=t))[k]` is the chance of "
    "exactly $k$ lines after $t$ calls.",
    listing="""
        from bingo_engine import SOLO, Game, line_distribution, waiting_time


        def still_waiting(t):
    -       return 1  # Your chance goes here.
    +       return line_distribution(Game(draws=t)).at_most(1)


        mean = sum(still_waiting(t) for t in range(75))
        print(f"Mean wait: {float(mean):.2f} calls")
        print("The engine agrees:", mean == waiting_time(SOLO, 2).mean)
    """,
    hint="""
        `line_distribution(Game(draws=t))` is the distribution of the lines with `t` balls drawn. It has the
        methods `at_least` and `at_most`.
    """,
    remark="""
        The second line takes far fewer further calls than the first did, because by then many lines are
        nearly complete.
    """,
)
