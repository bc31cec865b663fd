"""The rolls of the dice, and the bets of Sic Bo: their names, and the rolls that win them."""

from collections import Counter
from itertools import combinations, product

from ..counting.polynomials import Polynomial
from ..results.errors import InputError, shown, whole_number

Roll = tuple[int, ...]

MAX_DICE = 100
MAX_FACES = 100
FACES = range(1, 7)
ROLLS: tuple[Roll, ...] = tuple(product(FACES, repeat=3))
# No bet depends on the order of the dice, so 56 sorted rolls, each with its count, stand for all 216.
UNORDERED: tuple[tuple[Roll, int], ...] = tuple(Counter(tuple(sorted(roll)) for roll in ROLLS).items())

BETS: tuple[str, ...] = (
    *("small", "big", "odd", "even"),
    *(f"total:{total}" for total in range(4, 18)),
    *(f"{kind}:{face}" for kind in ("single", "double", "triple") for face in FACES),
    "any-triple",
    *(f"faces:{low}-{high}" for low, high in combinations(FACES, 2)),
)
EXAMPLES = "small, big, odd, even, total:14, single:6, double:2, triple:1, any-triple or faces:1-2"


def checked_roll(roll: object) -> Roll:
    if not isinstance(roll, tuple | list) or len(roll) != 3:
        raise InputError(f"The roll is {shown(roll)}, but must be three faces, such as (2, 6, 6).")
    return tuple(whole_number("A face", face, 1, 6) for face in roll)


def total_counts(dice: int = 3, faces: int = 6) -> tuple[int, ...]:
    """How many rolls give each total from 0 up: the coefficients of (x + x² + … + x^faces)^dice.

    >>> total_counts(2)
    (0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
    """
    dice = whole_number("The number of dice", dice, 0, MAX_DICE)
    faces = whole_number("The number of faces", faces, 1, MAX_FACES)
    # One die is x(1 − x^faces) / (1 − x), whose top and bottom have only two terms each.
    x = Polynomial([0, 1])
    return ((x - x ** (faces + 1)) ** dice).over((1 - x) ** dice, dice * faces).coefficients


def checked_bet(bet: object) -> str:
    if not isinstance(bet, str) or bet not in BETS:
        raise InputError(f"{shown(bet)} is not a bet; write one such as {EXAMPLES}.")
    return bet


def kind(bet: str) -> str:
    """The name without its numbers: "total" for "total:14"."""
    return bet.partition(":")[0]


def numbers(bet: str) -> tuple[int, ...]:
    return tuple(int(number) for number in bet.partition(":")[2].split("-") if number)


def label(bet: str) -> str:
    """The name for a reader: "Total 14", "Faces 1 and 2"."""
    words = kind(checked_bet(bet)).replace("-", " ").capitalize()
    return f"{words} {' and '.join(map(str, numbers(bet)))}".strip()


def hits(bet: str, roll: Roll, triple_loses_totals: bool) -> int:
    """0 if the bet loses, or else which of its odds is paid. Only a single number goes past 1."""
    total, triple, named = sum(roll), len(set(roll)) == 1, numbers(bet)
    match kind(bet):
        case "small":
            won = total <= 10 and not triple
        case "big":
            won = total >= 11 and not triple
        case "odd":
            won = total % 2 == 1 and not triple
        case "even":
            won = total % 2 == 0 and not triple
        case "total":
            won = total == named[0] and not (triple and triple_loses_totals)
        case "single":
            return roll.count(named[0])
        case "double":
            won = roll.count(named[0]) >= 2
        case "faces":
            won = all(face in roll for face in named)
        case _:
            won = triple and all(face in roll for face in named)
    return int(won)
