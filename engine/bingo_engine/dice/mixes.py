"""The best sets of equal bets, by trying every one."""

from dataclasses import dataclass
from fractions import Fraction
from heapq import heappush, heappushpop
from itertools import combinations
from math import comb, inf

from ..money.wager import Wager
from ..results.errors import InputError, TooLargeError, shown, whole_number
from ..results.progress import Progress, stage
from ..results.table import Tabular
from .bets import UNORDERED, kind, label
from .table import Table, whole_nets

CRITERIA = ("r", "win", "lose")
MAX_SETS = 400_000
MAX_COUNT = 100
_MAX_LANE_BITS = 256


@dataclass(frozen=True)
class Mix(Tabular):
    """One unit on each of `bets`."""

    bets: tuple[str, ...]
    wager: Wager

    def _rows(self) -> list[tuple[str, ...]]:
        return [("Bets", " + ".join(map(label, self.bets))), *self.wager._rows()]


def best_mixes(
    table: Table,
    size: int,
    by: str,
    *,
    singles: bool = True,
    count: int = 5,
    progress: Progress | None = None,
) -> tuple[Mix, ...]:
    """The sets of `size` different bets with the best "r", the most chance to "win" or the least to "lose".

    Ties go to the better R, and then to the order of the layout. `singles=False` leaves single numbers out.

    >>> from bingo_engine.dice import TABLES
    >>> best_mixes(TABLES["macau"], 1, "win")[0].wager.win  # Big wins on 105 of the 216 rolls.
    Fraction(35, 72)
    """
    if not isinstance(table, Table):
        raise InputError(f"The table is {shown(table)}, but must be a Table, such as TABLES['macau'].")
    if by not in CRITERIA:
        raise InputError(f"Mixes cannot be ranked by {shown(by)}; choose 'r', 'win' or 'lose'.")
    bets = [bet for bet in table.bets if singles or kind(bet) != "single"]
    if not bets:
        raise InputError("This table has only single numbers, so they cannot be left out.")
    most = next((n - 1 for n in range(1, len(bets)) if comb(len(bets), n) > MAX_SETS), len(bets))
    why = f"there are {len(bets)} bets, and at most {MAX_SETS:,} sets are tried"
    size = whole_number("The number of bets in a mix", size, 1, most, why)
    count = whole_number("The number of mixes", count, 1, MAX_COUNT)
    report = stage(progress)
    best = _search(table, bets, size, by, count, report)
    report(1.0)
    return tuple(Mix(chosen, table.wager(chosen)) for chosen in best)


class _Leaders:
    """The best sets so far. One that scores under `floor` cannot join them."""

    def __init__(self, count: int) -> None:
        self.floor, self._count = -inf, count
        self._heap: list[tuple[float, float, Fraction, int, tuple[int, ...]]] = []
        self._offers = 0

    def offer(self, score: float, r: float, gain: int, loss: int, chosen: tuple[int, ...]) -> None:
        # Rounding never reverses an order, so floats decide first and the exact R only settles their ties.
        if len(self._heap) == self._count and (score, r) < self._heap[0][:2]:
            return
        self._offers += 1
        entry = (score, r, Fraction(gain, loss) if loss else Fraction(0), -self._offers, chosen)
        if len(self._heap) < self._count:
            heappush(self._heap, entry)
        else:
            heappushpop(self._heap, entry)
            self.floor = self._heap[0][0]

    def ranked(self) -> list[tuple[int, ...]]:
        return [entry[-1] for entry in sorted(self._heap, reverse=True)]


def _search(
    table: Table, bets: list[str], size: int, by: str, count: int, report: Progress
) -> list[tuple[str, ...]]:
    """Each roll has a lane of bits in one long integer, so one addition adds a bet on every roll.

    Lanes start half full, so a lane's top bit says that its net is 0 or more, and the bits below are that net.
    """
    _, rows = whole_nets(table, dict.fromkeys(bets, Fraction(1)))
    nets = [[net * ways for net, (_, ways) in zip(row, UNORDERED, strict=True)] for row in rows]
    top = max(6, (size * max(sum(map(abs, row)) for row in nets)).bit_length() + 1)
    if top > _MAX_LANE_BITS:
        raise TooLargeError("These odds have too many digits to search; round them to a few decimal places.")

    def pack(lanes: list[int]) -> int:
        return sum(value << (top + 1) * lane for lane, value in enumerate(lanes))

    packed, means = [pack(row) for row in nets], [sum(row) for row in nets]
    ones = pack([1] * len(UNORDERED))
    tops = ones << top
    # One bit for each order of the dice, so that counting bits counts rolls.
    tallies = pack([(1 << ways) - 1 for _, ways in UNORDERED])
    # Like casting out nines: the remainder is the sum of the lanes.
    nines = (1 << top + 1) - 1

    def gain_of(lanes: int) -> int:
        signs = lanes & tops
        return (lanes & (signs - (signs >> top))) % nines

    gains = [gain_of(tops + each) for each in packed]
    leaders, sets, tried = _Leaders(count), comb(len(bets), size), 0
    for step, first in enumerate(combinations(range(len(bets) - 1), size - 1)):
        if step % 256 == 0:
            report(tried / sets)
        base, mean = sum(map(packed.__getitem__, first), tops), sum(map(means.__getitem__, first))
        lasts = range(first[-1] + 1 if first else 0, len(bets))
        tried += len(lasts)
        gained = gain_of(base)
        for last in lasts:
            # Bets together gain no more than they do apart, and a losing set's R rises with its gain.
            most, edge = gained + gains[last], -mean - means[last]
            if by == "r" and edge > 0 and most / (most + edge) < leaders.floor:
                continue
            lanes = base + packed[last]
            if by != "r":
                # To win is to have a net of 1 or more; not to lose, of 0 or more.
                signs = (lanes - ones if by == "win" else lanes) & tops
                if (rolls := ((signs - (signs >> top)) & tallies).bit_count()) < leaders.floor:
                    continue
            gain = gain_of(lanes)
            loss = gain + edge
            r = gain / loss if loss else inf
            if (score := r if by == "r" else rolls) >= leaders.floor:
                leaders.offer(score, r, gain, loss, (*first, last))
    return [tuple(bets[i] for i in chosen) for chosen in leaders.ranked()]
