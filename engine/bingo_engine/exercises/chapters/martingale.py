from fractions import Fraction

from ... import Doubling, reach
from ...dice import TABLES
from ...display.tex import fraction, number, pct
from ...formats.answers import AMOUNT, counted
from ..question import Chapter, Problem
from ..wording import BIG, USUAL_STAKE

chapter = Chapter("Can doubling beat it?", part="Money", place=430, preamble=USUAL_STAKE, topic="walks")

_RUN = (
    "In a *run* you double your stake after each loss, and stop at the first win or when you can bet no more."
)
_RUN_FROM_ONE = f"{_RUN} The first stake is 1, and a bet wins at 1 to 1."

_BIG = TABLES["paper"].wager("big").win
_LOSE = fraction(1 - _BIG)


def _with_bets(bets: int, chance: Fraction = _BIG) -> Doubling:
    return Doubling(chance, limit=2 ** (bets - 1))


@chapter.question("How many bets?", "Quick check", purse=(20, 50, 100, 200, 400, 1000), limit=(50, 100, 500))
def how_many_bets(purse: int = 100, limit: int = 500) -> Problem:
    plan = Doubling(_BIG, limit, purse)
    last = min(purse, limit).bit_length()
    return Problem(
        f"Your purse is {purse} and the table limit is {limit}. Starting at 1, how many bets can a run have?",
        "The purse must cover all the stakes together, and not only the last.",
        f"The stakes {', '.join(map(str, plan.stakes))} come to {plan.loss}. The next would be "
        f"{2 * plan.stakes[-1]}, with {purse - plan.loss} left in the purse and a limit of {limit}.",
        len(plan.stakes),
        counted("bet"),
        given=f"{_RUN} No stake may pass the *table limit*, or what is left in your purse.",
        slips={
            "That asks the purse to cover only the last stake. The earlier ones have been lost from it already.": last,
            "The purse would allow that many, but the table limit stops you sooner.": (purse + 1).bit_length()
            - 1,
            "That counts the doublings. The first stake is a bet too.": len(plan.stakes) - 1,
        },
    )


@chapter.question("A worse bet", "Quick check", bets=range(2, 7))
def run_mean(bets: int = 3) -> Problem:
    bet = r"A bet at 1 to 1 loses with chance $\frac35$."
    return Problem(
        f"{bet} What is the expected profit of a run of at most {bets} bets?",
        "Find $2q$.",
        rf"It is $1 - \left(\frac65\right)^{{{bets}}}$.",
        _with_bets(bets, Fraction(2, 5)).result.mean,
        AMOUNT,
        given=_RUN_FROM_ONE,
        on_paper=f"{bet} What is the mean profit of a run of at most {bets} bets?",
        slips={
            "That is the chance that the run succeeds. You must also count what a failed run loses.": 1
            - Fraction(3, 5) ** bets,
            "That counts the profit of 1 as certain. A run that fails does not win it.": 1
            - Fraction(3, 5) ** bets * (2**bets - 1),
            "That is the expected loss. As a profit, it needs a minus sign.": Fraction(6, 5) ** bets - 1,
        },
    )


@chapter.question("Deep pockets", "Warm-up", bets=range(8, 16), first=(2, 5, 10))
def purse_needed(bets: int = 15, first: int = 5) -> Problem:
    return Problem(
        f"You start at a stake of {first}, and double after each loss. What purse lets you make {bets} bets in a row?",
        "Sum a geometric series.",
        rf"The stakes come to ${first}\,(1 + 2 + \cdots + 2^{{{bets - 1}}}) = {first}\,(2^{{{bets}}} - 1)$, all "
        f"to win {first}.",
        first * _with_bets(bets).loss,
        counted(*AMOUNT.units),
        slips={
            "That is the last stake alone. The purse must cover all the earlier ones too.": first
            * 2 ** (bets - 1),
            "That is one bet too many. The first stake has not been doubled yet.": first
            * (2 ** (bets + 1) - 1),
            "That is the next stake. Those before it add up to a little less.": first * 2**bets,
            "That is the purse for a first stake of 1. Every stake here is larger.": 2**bets - 1,
        },
    )


@chapter.question("A good evening", "Practice", topic="independence", bets=(6, 7, 8), runs=(20, 30, 40, 50))
def a_good_evening(bets: int = 6, runs: int = 30) -> Problem:
    plan = _with_bets(bets)
    fair = (1 - Fraction(1, 2**bets)) ** runs
    return Problem(
        f"Big loses with chance ${_LOSE}$. Your purse allows {bets} bets a run. What is the chance that {runs} "
        "runs all succeed?",
        "Find the chance that one run fails.",
        rf"A run fails with chance $\left({_LOSE}\right)^{{{bets}}} \approx {pct(plan.fatal)}$. The runs are "
        f"independent, so all succeed with chance about ${number(1 - plan.fatal, 5)}^{{{runs}}}$.",
        plan.survives(runs),
        given=f"*Big* is a bet on dice. {_RUN} It *succeeds* if it ends in a win.",
        slips={
            "That is the chance that one run succeeds. All of them must.": 1 - plan.fatal,
            "That adds up the chances of failing, so it counts an evening with two failures twice.": 1
            - runs * plan.fatal,
            "That treats Big as a fair coin. It loses a little more than half the time.": fair,
        },
    )


@chapter.question("Across the table", "Practice", bets=range(4, 9))
def mean_staked(bets: int = 4) -> Problem:
    most, bet = 2**bets - 1, f"Big loses with chance $q = {_LOSE}$."
    return Problem(
        f"{bet} What is the expected total staked in a run of at most {bets} bets?",
        "The stake $2^k$ is placed only if the first $k$ bets all lose.",
        rf"By linearity it is $1 + 2q + \cdots + (2q)^{{{bets - 1}}}$, a geometric series. It equals "
        rf"$\big((2q)^{{{bets}}} - 1\big)/(2q - 1)$. The edge is $2q - 1$, so this agrees with both theorems.",
        _with_bets(bets).mean_staked,
        AMOUNT,
        given=f"*Big* is a bet on dice. {_RUN_FROM_ONE}",
        on_paper=f"{bet} What is the mean total staked in a run of at most {bets} bets?",
        slips={
            "That is the most that a run can stake. Most runs stop sooner, so weight each stake by its chance.": most,
            "That would be right for a fair coin. Big loses a little more than half the time.": bets,
            "That is one term too many. The powers start from 0.": _with_bets(bets + 1).mean_staked,
        },
    )


@chapter.question(
    "Bold play goes round in a circle", "Challenge", unit=(5, 10, 20, 25), percent=(30, 35, 40, 45)
)
def bold_circle(unit: int = 10, percent: int = 40) -> Problem:
    p = Fraction(percent, 100)
    return Problem(
        f"You have {unit} and need {3 * unit}. A bet at 1 to 1 wins with chance {percent}%, and there is no table "
        "limit. What is the chance that bold play succeeds?",
        f"Call the chances from {unit} and from {2 * unit} $f$ and $g$, and play one round from each.",
        f"From {unit} you stake everything, so $f = pg$. From {2 * unit} you stake only {unit}, so $g = p + qf$. "
        f"Together these give $f = p^2/(1 - pq)$, with $p = {fraction(p)}$ and $q = {fraction(1 - p)}$.",
        reach("bold", p, unit, 3 * unit, 3 * unit).chance,
        given="*Bold play* stakes all that it can, but never more than it needs to reach the target.",
        slips={
            "That is the chance of winning the first two bets. A win and then a loss lets you try again.": p
            ** 2,
            "That would be right if the bet were fair. This one favours the house.": Fraction(1, 3),
            "That is the chance once you have doubled your money. You must get there first.": p
            / (1 - p * (1 - p)),
        },
    )


@chapter.question("Trebling", "Practice", edition=2, bets=range(3, 7), percent=(40, 45))
def trebling(bets: int = 4, percent: int = 45) -> Problem:
    lose = 1 - Fraction(percent, 100)
    staked, edge = sum((3 * lose) ** k for k in range(bets)), 2 * lose - 1
    return Problem(
        f"A bet at 1 to 1 wins with chance {percent}%. You stake 1, multiply your stake by 3 after each loss, and "
        f"stop at the first win or after {bets} bets. What is your expected profit?",
        "Find the expected total staked. The edge applies to every unit of it.",
        f"The stake $3^k$ is placed only if the first $k$ bets lose, each with chance $q = {number(lose, 2)}$. "
        rf"The expected total staked is $1 + 3q + \cdots + (3q)^{{{bets - 1}}} \approx {number(staked, 3)}$. The edge "
        f"is $2q - 1 = {number(edge, 2)}$, and the expected loss is the product of the two.",
        -edge * staked,
        AMOUNT,
        slips={
            "That is the expected profit of doubling. These stakes grow faster.": 1 - (2 * lose) ** bets,
            "That supposes that every stake is placed. Most runs stop sooner.": -edge * (3**bets - 1) / 2,
            "That is the expected total staked. Only the edge on it is lost.": staked,
        },
    )


@chapter.question(
    "Waiting for a pattern",
    "Starred",
    topic="waiting",
    edition=2,
    leaves_bingo=True,
    faces=(4, 6, 8),
    length=(5, 7),
)
def waiting_for_a_pattern(faces: int = 6, length: int = 5) -> Problem:
    pattern = ", ".join("12"[place % 2] for place in range(length))
    overlaps = range(length, 0, -2)
    return Problem(
        f"A fair die with {faces} faces is rolled until the last {length} rolls read {pattern}. What is the expected "
        "number of rolls? Find it by inventing a staking plan for a fair game, and not by solving equations.",
        "Before each roll a new player arrives with 1, and bets that the pattern starts now. A player who wins "
        "stakes everything on its next number. Who has money when the pattern appears?",
        f"Offer a fair bet on each face, paying ×{faces}. Before each roll a new player arrives with 1, and stakes it "
        "on the first number of the pattern. A player who wins stakes everything on the next number, and one who "
        "loses goes home. All play stops when the pattern appears, after $T$ rolls. The players have then brought $T$ "
        "in all.\n\n"
        "Who still has money? A player who has bet $k$ times has it only if the last $k$ numbers of the pattern are "
        f"also its first $k$. That is so for $k = {', '.join(map(str, overlaps))}$. So together the players always "
        f"end with $W = {' + '.join(f'{faces}^{k}' for k in overlaps)}$.\n\n"
        "The team is following a staking plan in a fair game. So if we also stop after at most $r$ rolls, its expected "
        "profit is 0: the expected number of rolls equals the expected amount that it holds. That amount is $W$ if "
        f"the pattern has come, and is never more than ${length} \\cdot {faces}^{length}$. Each separate block of "
        f"{length} rolls has the same positive chance of being the pattern, so the chance that it has not yet come "
        "tends to 0 as $r$ grows. In the limit, $E[T] = W$.",
        sum(faces**k for k in overlaps),
        counted("roll"),
        slips={
            "That would be right for a pattern that cannot overlap itself. This one can.": faces**length,
            "That counts only the longest overlap. The players who came later have money too.": faces**length
            + faces ** (length - 2),
            "That would be right if every number in the pattern were the same.": sum(
                faces**k for k in range(1, length + 1)
            ),
        },
    )


chapter.proof(
    "longer-odds",
    "The system at other odds",
    ask=r"""A bet at odds of $b$ to 1 loses with probability $q$. You choose each stake so that a win would leave you
        exactly 1 ahead in all, and you stop at the first win or after $n$ bets. Let $s = 1 + 1/b$. Prove that $k$
        losses cost $s^k - 1$, and that your expected profit is $1 - (qs)^n$. Show that this is negative exactly
        when the bet favours the house.""",
    hint=r"""If you have lost $L$ so far, what must you stake? Follow $L + 1$ from one bet to the next.""",
    solution=r"""If you have lost $L$, you must stake $(L + 1)/b$. Losing that makes the new $L + 1$ equal to the old
        one times $s$. It starts at 1, so after $k$ losses $L = s^k - 1$.

        All $n$ bets lose with probability $q^n$, and otherwise you gain 1. The expected profit is
        $(1 - q^n) - q^n(s^n - 1)$, which is $1 - (qs)^n$. This is negative exactly when $qs > 1$, that is, when
        $q\,(b + 1) > b$. That rearranges to $(1 - q)\,b - q < 0$, and the left side is the expected profit of a
        single stake of 1.""",
    for_credit=True,
)

chapter.proof(
    "last-stake",
    "Short runs, large stakes",
    ask=r"""You stake 1 on a fair coin, double the stake after each loss, and stop at the first win or after $n$ bets.
        Prove that the expected number of bets is less than 2, however large $n$ is, but that the expected size of
        your last stake is $(n + 1)/2$.""",
    hint=r"""With what probability is bet $k$ made? With what probability is it the last? Treat $k = n$ separately.""",
    solution=r"""Bet $k$ is made when the first $k - 1$ bets lose, which has probability $1/2^{k-1}$. The number of bets
        is the sum of the indicators of these events. So its expected value is the geometric series
        $1 + \frac12 + \cdots + 1/2^{n-1}$, which is $2 - 1/2^{n-1}$.

        Bet $k$ has stake $2^{k-1}$. For $k < n$ it is the last with probability $1/2^k$, so it adds $\frac12$ to the
        expected last stake. Bet $n$ is the last whenever it is made, so it adds 1. The total is
        $(n - 1)/2 + 1 = (n + 1)/2$.""",
    for_credit=True,
)


chapter.proof(
    "reverse",
    "Doubling after a win",
    ask="""
        Turn the system round. Stake 1, double after each *win*, and stop at the first loss or after $n$
        wins. Find the two possible profits, and prove that the expected profit is $(2p)^n - 1$. What does
        this plan resemble?
    """,
    hint="""
        After $k$ wins you are $2^k - 1$ ahead, and you stake $2^k$.
    """,
    solution=r"""
        A loss at any point leaves you at $(2^k - 1) - 2^k = -1$. Winning all $n$ bets, with chance $p^n$,
        leaves you at $2^n - 1$. The expected profit is $p^n(2^n - 1) - (1 - p^n) = (2p)^n - 1$, which is
        negative when $p < \frac12$. For a large $n$ it is a lottery ticket: a nearly certain small loss,
        with a small chance of a large prize. The martingale is like *selling* such tickets.
    """,
    given="Each bet wins at 1 to 1 with chance $p$, independently. The usual doubling system, the "
    "*martingale*, doubles the stake after each loss.",
)


chapter.proof(
    "ceiling",
    "An upper bound for every plan",
    topic="inequalities",
    ask="""
        You start with $b$ and cannot borrow. No available bet favours the player. Prove that no staking
        plan, over any fixed number of rounds, ends with $t$ or more with a chance above $b/t$.
    """,
    hint="""
        What does the theorem say about the expected value of your final purse?
    """,
    solution="""
        By the theorem with $e = 0$, the final purse has expected value at most $b$. It is never negative,
        and it is at least $t$ when you succeed. So its expected value is at least $t$ times the chance of
        success, and that chance is at most $b/t$.
    """,
    given="You may use this theorem: if every bet has an edge of at least $e$, then under any staking "
    "plan the expected loss is at least $e$ times the expected total staked.",
)


chapter.program(
    "any-plan",
    "Try your own system",
    ask="""
        `stake` is a staking plan for eight rounds of Big. It sees the results so far, and returns the next
        stake. The program follows it through every possible evening. Write the martingale there, and then any
        system that you can think of. Can you change what you lose on each unit staked?
    """,
    given=f"{BIG} The *martingale* stakes 1 at first and after each win, and doubles its stake after each "
    "loss. An *evening* is the list of all the wins and losses.",
    listing="""
        from fractions import Fraction
        from itertools import product
        from math import prod
        from bingo_engine.dice import TABLES


        def stake(past):  # Such as "WLL": a win, then two losses.
    -       return 0  # This plan never bets.
    +       return 2 ** (len(past) - len(past.rstrip("L")))


        big = TABLES["paper"].wager("big")
        profit = staked = Fraction(0)
        for evening in map("".join, product("WL", repeat=8)):
            chance = prod(big.win if result == "W" else big.lose for result in evening)
            for i, result in enumerate(evening):
                bet = stake(evening[:i])
                staked += chance * bet
                profit += chance * bet * (1 if result == "W" else -1)

        print(f"Expected: {float(staked):.3f} staked, {float(profit):.3f} profit")
        print(
            "You bet, and lost just the edge on each unit:",
            staked > 0 and -profit == big.edge * staked,
        )
    """,
    hint="""
        The martingale stakes $2^k$, where $k$ counts the losses since the last win.
    """,
    remark="""
        No plan changes it. The plan chooses how much is staked, and the edge takes the same share of whatever
        that is.
    """,
)
