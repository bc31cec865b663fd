"""Floats find the tables and rank them. Exact prices decide whether they stand."""

from dataclasses import dataclass
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from ..money.price import Price, price
from ..rules.game import Game
from ..rules.paytable import Paytable
from .curves import miss, smooth_pays
from .frames import Frame, Windows, frames
from .rounding import exact_pays, round_pays
from .targets import Targets
from .taste import frame_cost, pays_cost, usual_steps

_FITTED = 200
_ROUNDED = 24
_ROUNDED_HARDER = 60
_SAME_DRAWS = 0.35
_DIFFERENT = log(1.25)


@dataclass(frozen=True)
class Candidate:
    """A game that meets the targets, with its exact price."""

    game: Game
    paytable: Paytable
    price: Price


class _Draft(NamedTuple):
    cost: float
    frame: Frame
    pays: tuple[float, ...]

    def pay(self, lines: int) -> float:
        return self.pays[max(sum(count <= lines for count in self.frame.counts) - 1, 0)]

    def resembles(self, other: "_Draft") -> bool:
        """The same draws and first tier, and pays that differ on average by less than a quarter."""
        if (self.frame.draws, self.frame.counts[0]) != (other.frame.draws, other.frame.counts[0]):
            return False
        counts = max(self.frame.counts, other.frame.counts, key=len)
        return sum(abs(log(self.pay(n) / other.pay(n))) for n in counts) < _DIFFERENT * len(counts)


def search(game: Game, targets: Targets, count: int) -> tuple[Candidate, ...]:
    """Up to `count` candidates, best first. The effort is bounded, so finding none proves nothing."""
    drafts = _drafts(game, targets, count)
    found: list[Candidate] = []
    while drafts and len(found) < count:
        used = [candidate.game.draws for candidate in found]
        best = min(drafts, key=lambda draft: draft.cost + _SAME_DRAWS * used.count(draft.frame.draws))
        candidate = _priced(game, best)
        rising = all(lower.pays < higher.pays for lower, higher in pairwise(candidate.paytable.tiers))
        if rising and targets.near_enough(candidate.price):
            found.append(candidate)
            drafts = [draft for draft in drafts if not draft.resembles(best)]
        else:
            drafts.remove(best)
    return tuple(found)


def _drafts(game: Game, targets: Targets, count: int) -> list[_Draft]:
    windows, rtp = Windows.of(targets), float(targets.rtp)
    ranked = sorted(((frame_cost(frame, targets), frame) for frame in frames(game, targets)), key=_cost)
    aim = None if targets.sd is None else float(targets.sd)

    def attempt(batch: list[tuple[float, Frame]], enough: int, width: int, reach: int) -> list[_Draft]:
        fitted = [(cost, frame, smooth_pays(frame, windows, rtp)) for cost, frame in batch]
        drafts, fruitful = [], 0
        for cost, frame, curve in sorted(fitted, key=lambda fit: fit[0] + fit[2].cost)[: 3 * enough]:
            tables, usual = round_pays(frame, curve.pays, windows, width, reach), usual_steps(frame)
            for table in tables[: 2 * width]:
                off = 40 * abs(table.mean - rtp) / max(rtp, 0.1)
                if aim is not None:
                    off += 2 * miss(sqrt(max(table.square - table.mean**2, 0)), aim, aim)
                drafts.append(_Draft(cost + pays_cost(table.pays, usual) + off, frame, table.pays))
            fruitful += bool(tables)
            if fruitful == enough:
                break
        return drafts

    # A few frames leave time to look closely at each. Failing that, frames of every kind get a turn.
    width = 40 if len(ranked) <= _ROUNDED else 10
    return attempt(ranked[:_FITTED], max(_ROUNDED, count), width, 3) or attempt(
        ranked[:: len(ranked) // (5 * _FITTED) + 1], _ROUNDED_HARDER, 3 * width, 8
    )


def _cost(costed: tuple[float, Frame]) -> float:
    return costed[0]


def _priced(game: Game, draft: _Draft) -> Candidate:
    *lower, last = draft.frame.counts
    labels = [*map(str, lower), f"{last}+"]
    paytable = Paytable(dict(zip(labels, exact_pays(draft.frame, draft.pays), strict=True)))
    drawn = game.with_draws(draft.frame.draws)
    return Candidate(drawn, paytable, price(drawn, paytable))
