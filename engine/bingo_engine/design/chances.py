"""The chance of each number of lines at each number of draws, as floats to search with."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..counting.lines import line_distribution
from ..rules.game import Game

MAX_BALLS_IN_FULL = 400
_STEP = 0.02
_RARE = 1e-4
# A count that can happen keeps a logarithm, however rare it is.
_FLOOR = 1e-200


class Chances(NamedTuple):
    """The counts that can happen with so many draws."""

    draws: int
    counts: tuple[int, ...]
    exactly: tuple[float, ...]
    or_more: tuple[float, ...]

    def at_least(self, lines: int) -> float:
        return next((p for count, p in zip(self.counts, self.or_more, strict=True) if count >= lines), 0.0)


def tries_every_draw(game: Game, draws: int | None) -> bool:
    return draws is not None or game.balls <= MAX_BALLS_IN_FULL


def chances_to_try(game: Game, draws: int | None) -> tuple[Chances, ...]:
    return _by_draws(game.with_draws(0)) if draws is None else (_chances(game, draws),)


def _chances(game: Game, draws: int) -> Chances:
    lines = line_distribution(game.with_draws(draws))
    counts = lines.support
    exactly = tuple(max(float(lines[count]), _FLOOR) for count in counts)
    return Chances(draws, counts, exactly, tuple(accumulate(reversed(exactly)))[::-1])


@lru_cache(maxsize=8)
def _by_draws(game: Game) -> tuple[Chances, ...]:
    if tries_every_draw(game, None):
        return tuple(_chances(game, draws) for draws in range(game.balls + 1))
    # In a large pool one more draw changes little, so gaps are halved only until their ends are alike.
    done, waiting = [_chances(game, 0)], [_chances(game, game.balls)]
    while waiting:
        fewer, more = done[-1], waiting[-1]
        if more.draws - fewer.draws == 1 or _alike(fewer, more):
            done.append(waiting.pop())
        else:
            waiting.append(_chances(game, (fewer.draws + more.draws) // 2))
    return tuple(done)


def _alike(fewer: Chances, more: Chances) -> bool:
    return more.at_least(1) <= max(1.25 * fewer.at_least(1), _RARE) and all(
        chance - fewer.at_least(count) <= _STEP
        for count, chance in zip(more.counts, more.or_more, strict=True)
    )
