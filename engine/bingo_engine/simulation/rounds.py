"""Many rounds of one card: each deals a fresh card, draws the balls and matches one against the other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ..randomness.seeding import Seed
from ..results.errors import InputError, TooLargeError, shown, whole_number
from ..results.estimates import estimate_mean, estimate_share
from ..results.progress import Progress, stage
from ..rules.game import Game, Line, checked_game
from ..rules.goals import Goal, patterns_in
from ..rules.layouts import layout_of
from ..rules.paytable import Paytable
from ..rules.prizes import PrizeTable
from ..sampling.dealing import Flags, deal, draw, generator
from ..sampling.judging import count_lines, mark, prizes_paid
from .results import Tally

Pays = Paytable | PrizeTable | None

_FIRST_CHECKPOINT, _CHECKPOINTS = 100, 30
# A block's rows fit the processor's cache, and the whole of it a small share of a browser's memory.
_BLOCK_ROUNDS, _BLOCK_BYTES = 2**15, 2**25
# Work is counted, roughly in nanoseconds, and never read from a clock.
_MOST_WORK, _MOST_TRIALS = 6 * 10**11, 10**12


def simulate(
    game: Game, rounds: int, seed: Seed, pays: Pays = None, *, progress: Progress | None = None
) -> Tally:
    """Play so many rounds. A longer run with the same seed begins with the same rounds.

    >>> simulate(Game(3, 12, 6), 1000, seed="a").counts
    (200, 427, 264, 98, 9, 2, 0, 0, 0)
    """
    game, rounds = _checked(game, rounds, pays)
    return next(_tallies(game, [rounds], generator(seed), pays, stage(progress)))


def checkpoints(game: Game, rounds: int, seed: Seed, pays: Pays = None) -> Iterator[Tally]:
    """The running tally at points evenly spaced on a logarithmic axis. The last is `simulate`'s answer."""
    game, rounds = _checked(game, rounds, pays)
    first = min(_FIRST_CHECKPOINT, rounds)
    stops = {round(first * (rounds / first) ** (step / (_CHECKPOINTS - 1))) for step in range(_CHECKPOINTS)}
    return _tallies(game, sorted(stops | {rounds}), generator(seed), pays, stage(None))


def _checked(game: Game, rounds: int, pays: Pays) -> tuple[Game, int]:
    checked_game(game)
    if not isinstance(pays, Pays):
        raise InputError(f"The pays are {shown(pays)}; give a Paytable, a PrizeTable or None.")
    try:
        dealing = dealing_work(game)
    except InputError:
        # One card's odds are the same in every layout, so a card that its layout cannot fill uses the pool.
        game = replace(game, layout="pool")
        dealing = dealing_work(game)
    patterns = {*game.lines, *(pattern for goal in _goals(game, pays) for pattern in patterns_in(goal))}
    parts = _parts(game, pays)
    # Each part costs a microsecond a visit, and the more there are, the fewer rounds a visit can judge.
    judging = sum(len(pattern.cells) for pattern in patterns) // 8 + parts + 3_000 * parts**2 // _BLOCK_BYTES
    matching = 3 * len(game.numbered) + game.balls * (1 if game.balls < 1000 else 5)
    return game, affordable("rounds", rounds, dealing + matching + judging + 10)


def dealing_work(game: Game) -> int:
    """The work of dealing one card. A layout that cannot be dealt is refused."""
    layout = layout_of(game)
    layout.check()
    return layout.dealing_nanoseconds


def affordable(noun: str, count: int, work_each: int) -> int:
    """Return `count` if so many rounds or games would finish."""
    most = _MOST_WORK // work_each
    if isinstance(count, int) and most < count <= _MOST_TRIALS:
        raise TooLargeError(
            f"{count:,} {noun} of this size would take too long to simulate; ask for {most:,} or fewer."
        )
    return whole_number(f"The number of {noun}", count, 1, most)


def _goals(game: Game, pays: Pays) -> tuple[Goal, ...]:
    return pays.goals(game) if isinstance(pays, PrizeTable) else ()


def _parts(game: Game, pays: Pays) -> int:
    return sum(1 if isinstance(goal, Line) else goal.leaves for goal in _goals(game, pays))


def _tallies(
    game: Game, stops: list[int], random: np.random.Generator, pays: Pays, progress: Progress
) -> Iterator[Tally]:
    ledger, blocks = _Ledger(game, pays), _blocks(game, random, pays)
    lines, paid = next(blocks)
    done = 0
    for stop in stops:
        while done < stop:
            if not len(lines):
                lines, paid = next(blocks)
            taken = min(len(lines), stop - done)
            ledger.add(lines[:taken], paid[:, :taken])
            lines, paid, done = lines[taken:], paid[:, taken:], done + taken
            progress(done / stops[-1])
        yield ledger.tally()


def _blocks(game: Game, random: np.random.Generator, pays: Pays) -> Iterator[tuple[NDArray[np.uint8], Flags]]:
    """Each round's lines and prizes. A block's size rests on the game alone, so the rounds do too."""
    rounds = min(_BLOCK_ROUNDS, _BLOCK_BYTES // (game.balls + 8 * len(game.numbered) + 2 * game.line_count))
    # Prizes that name very many patterns are judged a part of a block at a time.
    part = max(1, min(rounds, _BLOCK_BYTES // (1 + 3 * _parts(game, pays))))
    while True:
        dealt, drawn = deal(game, 1, rounds, random)[:, 0], draw(game, rounds, random)
        for start in range(0, rounds, part):
            complete = mark(game, dealt[:, start : start + part], drawn[:, start : start + part])
            lines = count_lines(game, complete)
            none = np.empty((0, len(lines)), dtype=np.bool_)
            yield lines, prizes_paid(game, pays, complete) if isinstance(pays, PrizeTable) else none


class _Ledger:
    """Running totals. They are whole numbers, so it does not matter how the rounds were grouped."""

    def __init__(self, game: Game, pays: Pays) -> None:
        self._pays = pays
        self._prizes = pays.prizes if isinstance(pays, PrizeTable) else ()
        self._counts = np.zeros(game.line_count + 1, dtype=np.int64)
        # How often each pair of prizes was paid together gives the variance of their sum.
        self._together = np.zeros((len(self._prizes),) * 2, dtype=np.int64)
        self._prize_hits = 0

    def add(self, lines: NDArray[np.uint8], paid: Flags) -> None:
        self._counts += np.bincount(lines, minlength=len(self._counts))
        if self._prizes:
            self._prize_hits += int(paid[[prize.pays > 0 for prize in self._prizes]].any(axis=0).sum())
            # A block is short enough for these floats to count exactly.
            winning = paid[:, paid.any(axis=0)].astype(np.float32)
            self._together += (winning @ winning.T).astype(np.int64)

    def tally(self) -> Tally:
        counts = tuple(self._counts.tolist())
        if self._pays is None:
            return Tally(counts, estimate_share(sum(counts[1:]), sum(counts)), None)
        if isinstance(self._pays, Paytable):
            return _by_lines(counts, self._pays)
        pays, together = [prize.pays for prize in self._prizes], self._together.tolist()
        won = tuple(self._together.diagonal().tolist())
        squares = sum(pay * _total(pays, row) for pay, row in zip(pays, together, strict=True))
        most = max(pays) if self._pays.paid == "best" else sum(pays)
        rtp = estimate_mean(_total(pays, won), squares, sum(counts), 0, most)
        return Tally(counts, estimate_share(self._prize_hits, sum(counts)), rtp, won)


def _by_lines(counts: tuple[int, ...], table: Paytable) -> Tally:
    pays, rounds = [table.pay(lines) for lines in range(len(counts))], sum(counts)
    hits = sum(count for pay, count in zip(pays, counts, strict=True) if pay)
    total, squares = _total(pays, counts), _total([pay**2 for pay in pays], counts)
    return Tally(counts, estimate_share(hits, rounds), estimate_mean(total, squares, rounds, 0, max(pays)))


def _total(amounts: list[Fraction], counts: Sequence[int]) -> Fraction:
    return sum((amount * count for amount, count in zip(amounts, counts, strict=True) if count), Fraction(0))
