from fractions import Fraction

from ..dice import TABLES
from ..display.tex import fraction, over
from ..money.utility import certainty_equivalent
from ..money.wager import Wager
from .question import Problem, question

_PAPER = TABLES["paper"]


def _r(wager: Wager) -> Fraction:
    return wager.mean_gain / wager.mean_loss


def _rolls(bet: str) -> int:
    return int(216 * _PAPER.wager(bet).win)


def _odds(bet: str) -> int:
    return int(_PAPER.odds(bet)[0].profit)


@question("Unequal stakes", "Quick check")
def mixed_edge(on_big: int = 9, on_triple: int = 1) -> Problem:
    big, triple = (fraction(_PAPER.wager(bet).edge) for bet in ("big", "triple:1"))
    return Problem(
        f"Big has an edge of ${big}$, and a named triple ${triple}$. What is the edge of {on_big} on Big with "
        f"{on_triple} on a triple?",
        "Weight each edge by its stake.",
        rf"It is $\left({on_big} \cdot {big} + {on_triple} \cdot {triple}\right) / {on_big + on_triple}$.",
        _PAPER.wager({"big": on_big, "triple:1": on_triple}).edge,
        "stake",
    )


@question("R for one bet", "Quick check")
def one_r(total: int = 8) -> Problem:
    bet = f"total:{total}"
    return Problem(
        f"Total {total} wins on {_rolls(bet)} rolls, at {_odds(bet)} to 1. What is its R?",
        "Play each roll once. Divide all that you win by all that you lose.",
        rf"You win ${_rolls(bet)} \cdot {_odds(bet)}$, and lose 1 on each of the other {216 - _rolls(bet)} rolls.",
        _r(_PAPER.wager(bet)),
        "number",
    )


@question("Two single numbers", "Warm-up")
def two_singles(faces: int = 2) -> Problem:
    return Problem(
        f"You put 1 on each of {faces} different single numbers. What is the chance of losing every stake?",
        "Each die must avoid all your numbers.",
        f"Each die has {6 - faces} faces that miss, so the chance is ${over((6 - faces) ** 3, 216)}$.",
        _PAPER.wager([f"single:{face}" for face in range(1, faces + 1)]).net[Fraction(-faces)],
    )


@question("Two totals", "Practice")
def pair_r(total: int = 10) -> Problem:
    bets = f"total:{total}", f"total:{21 - total}"
    rolls, odds = _rolls(bets[0]), _odds(bets[0])
    return Problem(
        f"The totals {total} and {21 - total} each win on {rolls} rolls, at {odds} to 1. What is R for 1 on each?",
        "When one wins, the other loses. Net them.",
        f"On {2 * rolls} rolls the profit is ${odds} - 1$, and on the other {216 - 2 * rolls} it is $-2$. So "
        rf"$R = ({2 * rolls} \cdot {odds - 1}) / ({216 - 2 * rolls} \cdot 2)$, which is less than either bet's own.",
        _r(_PAPER.wager(bets)),
        "number",
    )


@question("Nearly everything", "Practice")
def covering(on_big: int = 5) -> Problem:
    return Problem(
        f"You put {on_big} on Big, and 1 on each of the totals 7, 9 and 10. Those win on {_rolls('total:7')}, "
        f"{_rolls('total:9')} and {_rolls('total:10')} rolls, at {_odds('total:7')}, {_odds('total:9')} and "
        f"{_odds('total:10')} to 1. What is the chance that you come out ahead?",
        "No two of the four bets can win together. Work out the profit when each one does.",
        f"If Big wins, on {_rolls('big')} rolls, the profit is ${on_big} - 3$. If 7 wins it is "
        f"${_odds('total:7')} - {on_big} - 2$, and if 9 or 10 does it is ${_odds('total:9')} - {on_big} - 2$. Add "
        "up the rolls in the cases where the profit is above 0, and divide by 216.",
        _PAPER.wager({"big": on_big, "total:7": 1, "total:9": 1, "total:10": 1}).win,
    )


@question("Paying to stay out", "Challenge")
def loss_averse(aversion: int = 2) -> Problem:
    big = _PAPER.wager("big")
    utility = big.mean_gain - aversion * big.mean_loss
    return Problem(
        f"A player counts losses {aversion} times over. What is the certainty equivalent of 1 on Big?",
        "Find the mean utility. Remember that a sure loss is counted that many times over too.",
        rf"The mean utility is ${over(105, 216)} - {aversion} \cdot {over(111, 216)} = {fraction(utility)}$. That is "
        f"negative, so the sure amount $c$ is a loss, and its utility is ${aversion}c$. Divide by {aversion}.",
        Fraction(certainty_equivalent(big, "loss-averse", aversion=aversion)),
        "number",
    )
