from fractions import Fraction

from ... import Wager
from ...dice import TABLES
from ...display.tex import fraction, number, over
from ...formats.answers import AMOUNT, NUMBER, SHARE
from ...money.utility import certainty_equivalent
from ..question import Chapter, Problem
from ..wording import BIG, SINGLE_NUMBER, THREE_DICE, USUAL_STAKE

chapter = Chapter("Can a mix of bets?", part="Money", place=440, preamble=USUAL_STAKE, topic="expectation")

_RATIO = (
    f"{THREE_DICE} On each of the 216 rolls, net your bets to one profit or loss. "
    "*R* is the sum of the profits divided by the sum of the losses."
)

_PAPER = TABLES["paper"]


def _r(wager: Wager) -> Fraction:
    return wager.mean_gain / wager.mean_loss


def _rolls(bet: str) -> int:
    return int(216 * _PAPER.wager(bet).win)


def _odds(bet: str) -> int:
    return int(_PAPER.odds(bet)[0].profit)


@chapter.question("Unequal stakes", "Quick check", on_big=(4, 5, 7, 9, 19), on_triple=(1, 2, 3))
def mixed_edge(on_big: int = 9, on_triple: int = 1) -> Problem:
    edges = [_PAPER.wager(bet).edge for bet in ("big", "triple:1")]
    big, triple = map(fraction, edges)
    average = (edges[0] + edges[1]) / 2
    return Problem(
        f"Big has an edge of ${big}$, and a named triple ${triple}$. What is the edge of {on_big} on Big with "
        f"{on_triple} on a triple?",
        "Weight each edge by its stake.",
        rf"It is $\left({on_big} \cdot {big} + {on_triple} \cdot {triple}\right) / {on_big + on_triple}$.",
        _PAPER.wager({"big": on_big, "triple:1": on_triple}).edge,
        SHARE,
        given="*Big* and a *named triple* are two bets on the same roll of three dice.",
        slips={
            "That is the plain average of the two edges. The larger stake should count for more.": average,
            "That is the expected loss. The edge is that loss for each 1 staked.": on_big * edges[0]
            + on_triple * edges[1],
        },
    )


@chapter.question("R for one bet", "Quick check", total=range(7, 11))
def one_r(total: int = 8) -> Problem:
    bet = f"total:{total}"
    with_stake = Fraction(_rolls(bet) * (_odds(bet) + 1), 216 - _rolls(bet))
    over_all = Fraction(_rolls(bet) * _odds(bet), 216)
    return Problem(
        f"Total {total} wins on {_rolls(bet)} rolls, at {_odds(bet)} to 1. What is its R?",
        "Play each roll once. Divide all that you win by all that you lose.",
        rf"You win ${_rolls(bet)} \cdot {_odds(bet)}$, and lose 1 on each of the other {216 - _rolls(bet)} rolls.",
        _r(_PAPER.wager(bet)),
        NUMBER,
        given=_RATIO,
        slips={
            "That counts your returned stake as winnings. R uses only the profit.": with_stake,
            "That divides by all the rolls. You lose your stake only on those that miss.": over_all,
            "The ratio is upside down. R is what you win over what you lose.": 1 / _r(_PAPER.wager(bet)),
        },
    )


@chapter.question("Several single numbers", "Warm-up", topic="probability", faces=(2, 3, 4))
def two_singles(faces: int = 2) -> Problem:
    return Problem(
        f"You put 1 on each of {faces} different single numbers. What is the chance of losing every stake?",
        "Each die must avoid all your numbers.",
        f"Each die has {6 - faces} faces that miss, so the chance is ${over((6 - faces) ** 3, 216)}$.",
        _PAPER.wager([f"single:{face}" for face in range(1, faces + 1)]).net[Fraction(-faces)],
        given=SINGLE_NUMBER,
        slips={
            "That treats the bets as independent. They share the dice, and a die that misses one number is "
            "likelier to show another.": Fraction(125, 216) ** faces,
            "That is the chance that one die misses. All three must.": Fraction(6 - faces, 6),
        },
    )


# Not 8: the paper prints different odds for 8 and 13.
@chapter.question("Two totals", "Practice", total=(7, 9, 10))
def pair_r(total: int = 10) -> Problem:
    bets = f"total:{total}", f"total:{21 - total}"
    rolls, odds = _rolls(bets[0]), _odds(bets[0])
    alone = Fraction(rolls * odds, 216 - rolls)
    one_stake = Fraction(2 * rolls * (odds - 1), 216 - 2 * rolls)
    return Problem(
        f"The totals {total} and {21 - total} each win on {rolls} rolls, at {odds} to 1. What is R for 1 on each?",
        "When one wins, the other loses. Net them.",
        f"On {2 * rolls} rolls the profit is ${odds} - 1$, and on the other {216 - 2 * rolls} it is $-2$. So "
        rf"$R = ({2 * rolls} \cdot {odds - 1}) / ({216 - 2 * rolls} \cdot 2)$, which is less than either bet's own.",
        _r(_PAPER.wager(bets)),
        NUMBER,
        given=_RATIO,
        slips={
            "That is R for either bet alone. Together, each win is cut by the stake lost on the other total.": alone,
            "It looks as if you forgot to net the wins. When one total comes up, the stake on the "
            "other is lost.": Fraction(rolls * odds, 216 - 2 * rolls),
            "When neither total comes up you lose both stakes, and that counts only one.": one_stake,
        },
    )


@chapter.question("Nearly everything", "Practice", topic="probability", on_big=range(2, 13))
def covering(on_big: int = 5) -> Problem:
    big_wins = _PAPER.wager("big").win
    return Problem(
        f"You put {on_big} on Big, and 1 on each of the totals 7, 9 and 10. Those win on {_rolls('total:7')}, "
        f"{_rolls('total:9')} and {_rolls('total:10')} rolls, at {_odds('total:7')}, {_odds('total:9')} and "
        f"{_odds('total:10')} to 1. (Three 3s lose, being a triple.) What is the chance that you "
        "come out ahead?",
        "No two of the four bets can win together. Work out the profit when each one does.",
        f"If Big wins, on {_rolls('big')} rolls, the profit is ${on_big} - 3$. If 7 wins it is "
        f"${_odds('total:7')} - {on_big} - 2$, and if 9 or 10 does it is ${_odds('total:9')} - {on_big} - 2$. Add "
        "up the rolls in the cases where the profit is above 0, and divide by 216.",
        _PAPER.wager({"big": on_big, "total:7": 1, "total:9": 1, "total:10": 1}).win,
        given=BIG,
        slips={
            "That is the chance that one of the bets wins. A win may not cover the stakes lost on "
            "the others.": Fraction(sum(map(_rolls, ("big", "total:7", "total:9", "total:10"))), 216),
            "That is the chance that Big wins. Work out the profit when each of the totals wins, too.": big_wins,
        },
    )


@chapter.question("Paying to stay out", "Challenge", topic="utility", aversion=range(2, 6))
def loss_averse(aversion: int = 2) -> Problem:
    big = _PAPER.wager("big")
    utility = big.mean_gain - aversion * big.mean_loss
    return Problem(
        f"A player counts losses {aversion} times over. What is the certainty equivalent of 1 on Big?",
        "Find the expected utility. Remember that a sure loss is counted that many times over too.",
        rf"The expected utility is ${over(105, 216)} - {aversion} \cdot {over(111, 216)} = {fraction(utility)}$. "
        f"That is negative, so the sure amount $c$ is a loss, with utility ${aversion}c$. Divide by {aversion}.",
        Fraction(certainty_equivalent(big, "loss-averse", aversion=aversion)),
        AMOUNT,
        given=f"{BIG} The *certainty equivalent* of a bet is the sure profit or loss "
        "that the player values as highly.",
        slips={
            "That is the expected utility. Now find the sure amount with that utility. A sure loss is "
            "magnified too.": utility,
            "That is the expected profit, which counts a loss only once.": big.mean_gain - big.mean_loss,
            "That is what the player would pay to stay out. As a sure result it is a loss, so it needs a "
            "minus sign.": -utility / aversion,
        },
    )


@chapter.question(
    "The price of safety",
    "Practice",
    topic="utility",
    edition=2,
    leaves_bingo=True,
    whole=(30, 40, 50),
    left=(10, 20, 25),
)
def insurance(whole: int = 40, left: int = 20) -> Problem:
    wealth, after, sure = whole**2, left**2, whole * left
    return Problem(
        f"A farmer has crops worth {wealth:,}, and nothing else. With chance one half, a flood will cut their value to "
        f"{after:,}. The farmer's utility is the logarithm of wealth. What is the most that the farmer should pay for "
        "insurance that repays the whole loss?",
        "Which sure wealth has the same utility as the expected utility of the two results?",
        rf"The expected utility is the average of $\log {number(wealth)}$ and $\log {number(after)}$, which is the "
        rf"logarithm of $\sqrt{{{number(wealth)} \cdot {number(after)}}} = {number(sure)}$. Insurance at a price $c$ "
        f"leaves a sure ${number(wealth)} - c$, so the farmer should pay up to ${number(wealth)} - {number(sure)}$. "
        "That is more than the expected loss, so the insurer can have an edge and both can be content.",
        wealth - sure,
        AMOUNT,
        slips={
            "That is the expected loss, which a linear player would pay. This farmer would pay more.": Fraction(
                wealth - after, 2
            ),
            "That is the sure wealth that is as good as the risk. How far is it below the crops' value?": sure,
            "That is the whole loss, but the flood may not come.": wealth - after,
        },
    )


chapter.proof(
    "never-both",
    "Bets that never win together",
    ask=r"""Two bets on the same roll, each with a stake of 1, have odds of $a$ to 1 and $b$ to 1. They win with
        probabilities $p$ and $q$, and their wins are mutually exclusive. Prove that the variance of the total
        profit is less, by exactly $2pq\,(a + 1)(b + 1)$, than it would be if they were made on separate rolls.""",
    hint=r"""Work with the two pays, $X$ and $Y$, and not the profits. What is $XY$?""",
    solution=r"""The total profit is $X + Y - 2$, where $X$ and $Y$ are the pays, so it has the same variance as
        $X + Y$. That is $E[(X + Y)^2] - (E[X] + E[Y])^2$. Multiplying out gives the variance of $X$, plus that of
        $Y$, plus $2E[XY] - 2E[X]E[Y]$.

        On separate rolls the bets are independent, and the variance is just the sum of the two. On one roll at
        least one pay is 0, so $XY = 0$. The variance is then less by $2E[X]E[Y]$, where $E[X] = p\,(a + 1)$ and
        $E[Y] = q\,(b + 1)$.""",
    for_credit=True,
)

chapter.proof(
    "rich-player",
    "A rich player is nearly linear",
    leaves_bingo=True,
    topic="utility",
    ask=r"""A gamble is equally likely to gain $d$ or to lose $d$. A player has a purse $w > d > 0$, and values a profit
        $x$ at $\log(w + x)$. The certainty equivalent is the sure profit $c$ whose value equals the expected value
        of that logarithm. Prove that

        $$-\frac{d^2}{w} < c < -\frac{d^2}{2w}.$$

        What happens as the purse grows?""",
    hint=r"""Show that $(w + c)^2 = w^2 - d^2$, and factorise $w^2 - (w + c)^2$.""",
    solution=r"""We need $2\log(w + c)$ to equal $\log(w + d) + \log(w - d)$, so $(w + c)^2 = w^2 - d^2$. Since
        $w + c$ is positive, it lies strictly between 0 and $w$.

        Factorising the difference of two squares gives $d^2 = -c\,(2w + c)$. The bracket lies strictly between $w$ and
        $2w$, so $-c$ lies strictly between $d^2/(2w)$ and $d^2/w$. Thus the player always dislikes the gamble, but
        as $w$ grows $c$ tends to 0, which is the expected profit.""",
    for_credit=True,
)


chapter.proof(
    "no-sure-thing",
    "No certain profit",
    ask="""
        On a table where every bet has a positive edge, prove that every mix loses money on at least one
        roll.
    """,
    hint="""
        What would the expected profit be if it never did?
    """,
    solution="""
        If the profit were 0 or more on every roll, its expected value would be 0 or more. But the edge of
        the mix is at least the smallest separate edge, which is positive, so the expected profit is
        negative.
    """,
    given="A *mix* puts stakes on one or more bets, all settled by the same roll of the dice.",
)


chapter.proof(
    "cautious",
    "The cautious never gain",
    topic="utility",
    ask="""
        Suppose that $U(0) = 0$, and that the graph of $U$ never rises above some line $y = ax$ with
        $a > 0$. Prove that a player with this utility prefers not betting to any bet with a positive edge.
        Show that this covers the loss-averse player.
    """,
    hint=r"""
        Take the expected value of both sides of $U(X) \le aX$.
    """,
    solution=r"""
        We get $E[U(X)] \le a\,E[X] < 0 = U(0)$. For the loss-averse player take $a = 1$: a gain has
        $U(x) = x$, and a loss has $U(x) = \lambda x < x$.
    """,
    given="A player with *utility* $U$ prefers whichever choice has the larger expected value of "
    "$U(X)$, where $X$ is the profit. The *loss-averse* player has $U(x) = x$ for a gain and "
    r"$U(x) = \lambda x$ for a loss, where $\lambda > 1$.",
)


chapter.program(
    "win-most",
    "Three bets at once",
    ask="""
        Put 3 on Big, and 1 each on the totals 7 and 8. Finish `profit`. The odds are 12 to 1 for total 7 and
        8 to 1 for total 8, and a triple loses all three bets.
    """,
    given=f"{BIG} Three dice that match are a *triple*.",
    listing="""
        from fractions import Fraction
        from itertools import product
        from bingo_engine.dice import TABLES


        def profit(roll):
            total, triple = sum(roll), len(set(roll)) == 1
            on_big = 3 if total >= 11 and not triple else -3
    -       return on_big  # Add the other two bets.
    +       return on_big + (12 if total == 7 else -1) + (8 if total == 8 else -1)


        profits = [profit(roll) for roll in product(range(1, 7), repeat=3)]
        win = Fraction(sum(x > 0 for x in profits), 216)
        mean = Fraction(sum(profits), 216)
        print(f"Wins on {float(win):.1%} of rolls; mean profit {float(mean):.3f}")
        mix = TABLES["paper"].wager({"big": 3, "total:7": 1, "total:8": 1})
        print("The engine agrees:", (win, mean) == (mix.win, mix.net.mean))
    """,
    hint="""
        Work out each bet's result separately, and add them. No triple totals 7 or 8.
    """,
    remark="""
        It wins on nearly two rolls in three, and it loses money.
    """,
)
