"""Sets of lines, tallied by how many lines they hold and how many numbered cells they cover.

The tally is all that inclusion–exclusion needs to know about a card, whatever the pool and the draws.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from ..rules.errors import InputError
from ..rules.game import Game
from .grid import grid_unions
from .masks import line_masks

Unions = Mapping[tuple[int, int], int]
"""(lines in the set, numbered cells covered) → how many such sets there are."""

_MAX_UNIONS = 2_000_000


def union_counts(game: Game) -> Unions:
    if game.patterns is None:
        return grid_unions(game.size, game.free, game.diagonals)
    return pattern_unions(tuple(line_masks(game)))


@lru_cache(maxsize=64)
def pattern_unions(masks: tuple[int, ...]) -> Unions:
    """The tally for any patterns. Sets that cover the same cells are merged as they arise."""
    sets = Counter({(0, 0): 1})
    for mask in masks:
        if len(sets) > _MAX_UNIONS:
            raise InputError(f"These {len(masks)} patterns overlap in too many ways to count; use fewer.")
        for (chosen, covered), count in list(sets.items()):
            sets[chosen + 1, covered | mask] += count
    tally = Counter[tuple[int, int]]()
    for (chosen, covered), count in sets.items():
        tally[chosen, covered.bit_count()] += count
    return dict(tally)
