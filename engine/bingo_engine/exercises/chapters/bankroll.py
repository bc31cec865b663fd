from fractions import Fraction
from math import comb

from ... import SOLO, line_distribution, reach
from ...display.tex import choose, fraction, number, over, pct
from ...formats.answers import measured
from ..question import Chapter, Problem
from ..wording import USUAL_STAKE

chapter = Chapter(
    "How long does the money last?", part="Money", place=410, preamble=USUAL_STAKE, topic="walks"
)

_RUIN = "You are *ruined* when you cannot pay for another round."

# The chapter's small game pays ×3 one time in four.
_WIN = Fraction(1, 4)
_SMALL_GAME = "A game pays ×3 one time in four, and otherwise nothing."


def _wins(rounds: int, wins: int) -> Fraction:
    return comb(rounds, wins) * _WIN**wins * (1 - _WIN) ** (rounds - wins)


def _fewer(rounds: int, wins: int) -> Fraction:
    return sum((_wins(rounds, k) for k in range(wins)), Fraction(0))


def _term(rounds: int, wins: int) -> str:
    return rf"{choose(rounds, wins)} \left(\frac14\right)^{{{wins}}} \left(\frac34\right)^{{{rounds - wins}}}"


@chapter.question("Breaking even", "Quick check", topic="distributions", wins=range(1, 5))
def three_rounds(wins: int = 1) -> Problem:
    return Problem(
        f"In this game, what is the chance of a profit of exactly 0 after {3 * wins} rounds?",
        "How many of the rounds must you win?",
        f"One win makes up for two losses, so you must win exactly {wins}. Adding up the routes gives "
        f"${_term(3 * wins, wins)}$.",
        _wins(3 * wins, wins),
        given="A small game pays ×3 one time in four, and otherwise nothing.",
        slips={
            "That is the chance of one route. The wins and losses can come in other orders too.": _WIN**wins
            * (1 - _WIN) ** (2 * wins),
            "That is the chance of breaking even or better. The question asks for a profit of exactly 0.": 1
            - _fewer(3 * wins, wins),
        },
    )


@chapter.question(
    "A guarantee",
    "Quick check",
    topic="inequalities",
    edge=(2, 4, 5, 10),
    spread=(2, 3, 4),
    chance=(5, 10, 20),
)
def chebyshev(edge: int = 5, spread: int = 2, chance: int = 10) -> Problem:
    rounds = Fraction(spread**2) / (Fraction(chance, 100) * Fraction(edge, 100) ** 2)
    ask = f"After how many rounds does Chebyshev's bound on the chance of being ahead come down to {chance}%?"
    return Problem(
        f"A game has an edge of {edge}% and a standard deviation of {spread}. {ask}",
        r"Solve $\sigma^2/(re^2)$ equal to that chance.",
        rf"$r = {spread}^2 \big/ \left({over(chance, 100)} \cdot \left({over(edge, 100)}\right)^2\right)$.",
        rounds,
        measured("round", "game"),
        given=(
            r"*Chebyshev's bound*: a result with spread $\sigma$ lands $c$ or more from its mean with chance at most "
            r"$\sigma^2/c^2$."
        ),
        on_paper=f"A game has an edge of {edge}% and a spread of {spread}. {ask}",
        slips={
            "It looks as if you forgot to square the standard deviation.": rounds / spread,
            "It looks as if you forgot to square the edge.": rounds * Fraction(edge, 100),
            "That is where the bound comes down to 1. It has further to fall.": rounds
            * Fraction(chance, 100),
        },
    )


@chapter.question("Ahead after a few", "Warm-up", topic="distributions", rounds=range(4, 9))
def ahead(rounds: int = 5) -> Problem:
    needed = rounds // 3 + 1
    return Problem(
        f"{_SMALL_GAME} What is the chance of being ahead after {rounds} rounds?",
        "Find the fewest wins that put you ahead, and count the ways to have too few.",
        f"With $k$ wins the profit is $3k - {rounds}$, so you need at least {needed}. The chance is "
        f"$1 - {' - '.join(_term(rounds, wins) for wins in range(needed))}$.",
        1 - _fewer(rounds, needed),
        slips={
            "That counts only the fewest wins that put you ahead. More wins do too.": _wins(rounds, needed),
            "That allows one win too few. Every round costs a stake, even one you win, and 0 is not ahead.": 1
            - _fewer(rounds, needed - 1),
        },
    )


@chapter.question("Straight down", "Practice", purse=range(5, 13))
def straight_down(purse: int = 10) -> Problem:
    miss = line_distribution(SOLO)[0]
    return Problem(
        f"A round of the solo game pays nothing with chance ${pct(miss, 5)}$. With a purse of {purse}, what is the "
        f"chance of being ruined within {purse} rounds?",
        "Could you afford even one win?",
        "Every pay is more than the stake, so after any win you would still have more than one stake left at "
        f"the end. All {purse} rounds must lose, with chance ${number(miss, 5)}^{{{purse}}}$.",
        miss**purse,
        given=f"{_RUIN} Every pay in the *solo game* is more than the stake.",
        slips={
            "That is one round short. With one stake left you can still play.": miss ** (purse - 1),
            "That is the chance that every round pays. Ruin needs the rounds that pay nothing.": (1 - miss)
            ** purse,
        },
    )


@chapter.question("A short climb", "Practice", purse=(2, 3, 4), target=range(5, 9))
def reach_target(purse: int = 3, target: int = 5) -> Problem:
    inverted = (1 - Fraction(2, 3) ** purse) / (1 - Fraction(2, 3) ** target)
    return Problem(
        rf"Each round you win 1 with chance $\frac25$, or else lose 1. You start with {purse}. What is the chance "
        f"of reaching {target} before ruin?",
        "Find $s = q/p$, and use the gambler's ruin.",
        rf"Here $s = \frac32$, so the chance is $\big((\frac32)^{{{purse}}} - 1\big) \big/ "
        rf"\big((\frac32)^{{{target}}} - 1\big)$.",
        reach("flat", Fraction(2, 5), purse, target, 1).chance,
        given=_RUIN,
        slips={
            "That would be right in a fair game. Here a loss is likelier than a win.": Fraction(
                purse, target
            ),
            "The ratio is upside down. It is the chance of losing a round over the chance of winning it.": inverted,
            "That is the chance of going straight up. You may also lose some rounds and recover.": Fraction(
                2, 5
            )
            ** (target - purse),
        },
    )


@chapter.question("The path matters", "Challenge", purse=range(2, 6))
def early_ruin(purse: int = 2) -> Problem:
    rounds, lose = purse + 3, 1 - _WIN
    late = purse * _WIN * lose ** (rounds - 1)
    ever = lose**purse + _wins(rounds, 1)
    return Problem(
        f"{_SMALL_GAME} You start with {purse}. What is the chance of being ruined within {rounds} rounds?",
        "Ruin comes with no win, or with exactly one. If there is one, it must come in time.",
        rf"With no win you are ruined after {purse} rounds, with chance ${fraction(lose**purse)}$. A win adds 2, so "
        f"with one win you are ruined on round {rounds} exactly. That win must be in one of the first {purse} "
        rf"rounds, or you would be ruined already. This has chance ${purse} \cdot \frac14 \cdot "
        rf"\left(\frac34\right)^{{{rounds - 1}}}$. Two wins would keep you going. Add the two chances.",
        lose**purse + late,
        given=_RUIN,
        slips={
            "That is the chance of going straight down. You can also win once and still be ruined in time.": lose
            ** purse,
            "That lets the one win come in any round. If it comes too late, you are already ruined and counted.": ever,
            "That looks only at the end of the last round. Ruin can come sooner, and then no later "
            "win saves you.": _fewer(rounds, 2),
        },
    )


@chapter.question(
    "Two shops",
    "Warm-up",
    topic="independence",
    edition=2,
    leaves_bingo=True,
    total=(2, 3, 4),
    quiet=(1, 2, 4),
)
def two_shops(total: int = 3, quiet: int = 2) -> Problem:
    first, second = [quiet, 5 - quiet, 3, 2], [1, 2, 4, 3]
    routes = [(first[sold], second[total - sold]) for sold in range(4) if 0 <= total - sold < 4]
    one, other = (", ".join(f"0.{tenths}" for tenths in shop) for shop in (first, second))
    hundredths = [a * b for a, b in routes]
    return Problem(
        f"In a day, one shop sells 0, 1, 2 or 3 bicycles, with probabilities {one}. For another shop, independently, "
        f"the probabilities are {other}. What is the chance that they sell exactly {total} between them?",
        "Split into cases by the number that the first shop sells.",
        "The cases are mutually exclusive, and within each the shops are independent. Convolution gives "
        + " + ".join(rf"$0.{a} \cdot 0.{b}$" for a, b in routes)
        + ".",
        Fraction(sum(hundredths), 100),
        slips={
            "That is only one of the cases. The total can be shared in other ways.": Fraction(
                max(hundredths), 100
            ),
            "That leaves out the cases in which one shop sells all, or as many as it can.": Fraction(
                sum(hundredths[1:-1]), 100
            ),
        },
    )


@chapter.question("Ruined with the edge on your side", "Starred", edition=2, purse=(3, 4, 5), top=(1, 2, 3))
def ever_ruined(purse: int = 4, top: int = 1) -> Problem:
    fall = Fraction(top, top + 1)
    win = 1 / (1 + fall + fall**2)
    return Problem(
        f"A generous game pays ×3 with chance ${fraction(win)}$, and otherwise nothing. You start with {purse}, "
        "stake 1 a round, and never choose to stop. What is the chance that you are ever ruined? Justify every step.",
        "The purse falls by only 1 at a time. How is ruin from a purse of $b$ related to ruin from a purse of 1? "
        "You will get an equation with several roots, and must prove which one is right.",
        f"Write $p = {fraction(win)}$ and $q = 1 - p$. Let $r$ be the chance of ever falling 1 below where you are "
        "now. The purse falls by only 1 at a time, so ruin from $b$ needs $b$ such falls, one after another. After "
        "each, the rounds to come are independent of the past. So ruin from $b$ has chance $r^b$.\n\n"
        "Play one round from a purse of 1. Either you are ruined, or you have 3, so $r = q + pr^3$. One root is 1. "
        f"Dividing by $r - 1$ leaves $r^2 + r = {fraction((1 - win) / win)}$, whose roots are $s = {fraction(fall)}$ "
        "and a negative number. So $r$ is either $s$ or 1.\n\n"
        "To decide, we show that ruin from $b$ within $n$ rounds has chance at most $s^b$, for every $b$. That is true "
        "when $n = 0$, and when $b = 0$. If it is true for $n$, play one round: for $n + 1$ the chance is at most "
        "$qs^{b-1} + ps^{b+2}$, which equals $s^b$ because $q + ps^3 = s$. So it is true for every $n$. Any ruin "
        r"happens in some round, so $r \le s$. Therefore $r = s$, and the answer is "
        rf"$\left({fraction(fall)}\right)^{{{purse}}}$.",
        fall**purse,
        given=_RUIN,
        slips={
            "That is the chance of going straight down. You can also win for a while, and be ruined later.": (
                1 - win
            )
            ** purse,
            "That is for a game in which a win gains 1. Here it gains 2.": min(Fraction(1), (1 - win) / win)
            ** purse,
            "That is the chance from a purse of 1. You must fall further than that.": fall,
        },
    )


chapter.proof(
    "larger-stakes",
    "Fewer, larger steps",
    ask=r"""A bet at 1 to 1 wins with probability $p$ and loses with probability $q$, where $0 < p < q$. Let $s = q/p$.
        A player who stakes 1 a round turns $b$ into $t$ before being ruined with probability
        $(s^b - 1)/(s^t - 1)$. Suppose that $b$ and $t$ are even, with $0 < b < t$. Prove that staking 2 a round gives
        a better chance. What happens if $p > q > 0$?""",
    hint=r"""Count the money in twos. Then factorise a difference of two squares.""",
    solution=r"""Write $b = 2m$ and $t = 2n$. Counted in twos, the second player stakes 1 and must turn $m$ into $n$,
        which has probability $(s^m - 1)/(s^n - 1)$. The first player's probability factorises as

        $$\frac{s^m - 1}{s^n - 1} \cdot \frac{s^m + 1}{s^n + 1}.$$

        Since $s > 1$ and $m < n$, the second fraction is less than 1, so stakes of 1 do worse. If $p > q$ then
        $s < 1$, the second fraction is more than 1, and the smaller stakes do better.""",
    for_credit=True,
)

chapter.proof(
    "one-sided",
    "Chebyshev on one side",
    leaves_bingo=True,
    topic="inequalities",
    ask=r"""A random variable $X$ has expected value $\mu$ and standard deviation $\sigma > 0$. Prove that, for any
        $c > 0$,

        $$P(X \ge \mu + c) \le \frac{\sigma^2}{\sigma^2 + c^2}.$$

        Unlike Chebyshev's bound, this is always less than 1.""",
    hint=r"""For any $a \ge 0$, the event makes $(X - \mu + a)^2$ at least $(c + a)^2$. Choose the best $a$.""",
    solution=r"""Let $a \ge 0$ and $Y = (X - \mu + a)^2$. Since $X - \mu$ has expected value 0, multiplying out gives
        $E[Y] = \sigma^2 + a^2$. Now $Y$ is never negative, and it is at least $(c + a)^2$ whenever
        $X \ge \mu + c$. So the probability of that event is at most $(\sigma^2 + a^2)/(c + a)^2$.

        Take $a = \sigma^2/c$. The top becomes $\sigma^2(\sigma^2 + c^2)/c^2$, and the bottom becomes
        $(\sigma^2 + c^2)^2/c^2$. Cancelling gives the bound.""",
    for_credit=True,
)


chapter.proof(
    "duration",
    "How long a fair game lasts",
    leaves_bingo=True,
    ask=r"""
        In the gambler's ruin with $p = \frac12$, let $D(b)$ be the expected number of rounds until play
        stops. Taking it as known that this is finite, prove that $D(b) = b\,(t - b)$.
    """,
    hint=r"""
        Play one round to get an equation for $D$. Then look at the difference between $D(b)$ and
        $b\,(t-b)$.
    """,
    solution=r"""
        One round is played, and then you start again, so

        $$\begin{aligned} D(b) = 1 &+ \tfrac12 D(b+1) \\ &+ \tfrac12 D(b-1), \end{aligned}$$

        with $D(0) = D(t) = 0$. Multiplying out shows that $b\,(t-b)$ obeys the same equations.

        So their difference $g$ has $g(b) = \frac12 g(b+1) + \frac12 g(b-1)$, which says that all its steps
        are equal. It starts at 0 and ends at 0, so every step is 0, and $g$ is 0 throughout.
    """,
    given="In the *gambler's ruin* you start with $b$, and each round wins 1 with chance $p$ or else "
    "loses 1. Play stops when you have 0 or $t$.",
)


chapter.proof(
    "endless",
    "Playing with no target",
    leaves_bingo=True,
    ask="""
        You play the fair game with a purse of $b$ and no target at all. Prove that you are ruined with
        probability 1.
    """,
    hint="""
        Compare with a player who has the same luck, but stops at a target $t$. With a target, play ends
        sooner or later.
    """,
    solution="""
        The other player ends either at the target or in ruin, and so is ruined with chance $1 - b/t$.
        Whenever that player is ruined, so are you. So your chance of ruin is at least $1 - b/t$, for every
        $t$ however large. The only probability that is that large is 1.
    """,
    given="In the *fair game* each round wins 1 or loses 1, with equal chances. You are *ruined* when "
    "your purse is empty. A player who stops at a target $t$ reaches it with chance $b/t$.",
)


chapter.program(
    "ruin",
    "Follow the purse",
    ask="""
        The small game pays ×3 one time in four. You start with 5, and play up to 20 rounds. The program
        convolves round after round, but it lets you play with borrowed money. Make it set aside the chance
        that is ruined.
    """,
    on_paper="""
        You start with 5, and play up to 20 rounds. The program finds the chance of each purse, round after
        round, but it lets you play with borrowed money. Make it stop the play when you are ruined, and add up
        the chance of that in `ruin`.
    """,
    given=f"Your *purse* is the money that you have. {_RUIN} {_SMALL_GAME}",
    listing="""
        from collections import Counter
        from fractions import Fraction
        from bingo_engine import Distribution, Wager
        from bingo_engine.bankroll import follow_purse

        step = {-1: Fraction(3, 4), 2: Fraction(1, 4)}
        purses, ruin = {5: 1}, 0
        for _ in range(20):
            after = Counter()
            for purse, p in purses.items():
                for profit, q in step.items():
                    after[purse + profit] += p * q
            purses = after
    -       # Your line goes here.
    +       ruin += purses.pop(0, 0)

        print(f"Ruin: {float(ruin):.2%}")
        exact = follow_purse(Wager(stake=1, net=Distribution(step)), 5, 20)
        print("The engine agrees:", abs(ruin - exact.ruin) < 1e-9)
    """,
    hint="""
        After each round, take the entry for a purse of 0 out of `purses`. `purses.pop(0, 0)` removes it and
        gives its chance.
    """,
    remark="""
        A purse falls by only 1 at a time, so it cannot go below 0 without landing on it.
    """,
)
