"""Which line counts a card can show at all, and a marking that shows each."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Self

from ..results.drawn import Pictured
from ..results.limits import MAX_STEPS, Budget
from ..rules.game import Cell, Game, Line
from .masks import cells_of, line_masks, places_in
from .terms import exactly
from .unions import union_counts

_STEPS_FOR_ONE = MAX_STEPS / 20  # A reader is waiting, with a finger on the chart.


class Marking(frozenset[Cell], Pictured):
    """Marked cells, which know their game only in order to be drawn."""

    game: Game

    def on(self, game: Game) -> Self:
        self.game = game
        return self

    def __repr__(self) -> str:
        return repr(frozenset(self))


class Examples(dict[int, Marking], Pictured):
    """Markings by their number of lines, which are drawn side by side."""


def markings_by_lines(game: Game) -> tuple[int, ...]:
    """Entry k is the number of markings, with any number of marks, that complete exactly k lines.

    >>> markings_by_lines(Game())[11:]  # Eleven lines never happen, and twelve need every cell.
    (0, 1)
    """
    sums = [0] * (len(game.lines) + 1)
    for (chosen, covered), sets in union_counts(game).items():
        sums[chosen] += sets << len(game.numbered) - covered
    return tuple(exactly(sums))


def missing_counts(game: Game) -> list[int]:
    """The line counts that no marking gives."""
    return [lines for lines, markings in enumerate(markings_by_lines(game)) if not markings]


def _refusal(masks: Sequence[int]) -> str:
    return f"These {len(masks)} patterns combine in too many ways to find examples; use fewer."


def _unions(masks: Sequence[int], lines: int, most: int, budget: Budget) -> Iterator[int]:
    """Each union of lines that has at most `most` cells, and in which exactly `lines` are complete."""
    waiting: list[tuple[int, int, tuple[int, ...]]] = [(0, 0, ())]
    while waiting:
        marked, place, refused = waiting.pop()
        budget.spend(1 + len(masks) / 20)
        if marked.bit_count() > most or len(masks) - len(refused) < lines:
            continue
        if any(marked & mask == mask for mask in refused):
            continue
        complete = sum(marked & mask == mask for mask in masks)
        if complete == lines:
            yield marked
        elif complete < lines:
            # The next line is taken, and failing that refused.
            waiting.append((marked, place + 1, (*refused, masks[place])))
            waiting.append((marked | masks[place], place + 1, refused))


def _breaking(masks: Sequence[int], most: int, generator: Random, budget: Budget) -> int | None:
    """At most `most` cells that between them meet every one of these masks, if there are such."""
    waiting = [0]
    while waiting:
        empty = waiting.pop()
        whole = sorted((mask for mask in masks if not mask & empty), key=int.bit_count)
        budget.spend(1 + len(masks) / 4)
        if not whole:
            return empty
        apart = met = 0  # Masks that share no cell need a cell each.
        for mask in whole:
            if not mask & met:
                apart, met = apart + 1, met | mask
        if empty.bit_count() + apart <= most:
            cells = [1 << place for place in places_in(whole[0])]
            generator.shuffle(cells)
            cells.sort(key=lambda cell: sum(bool(mask & cell) for mask in whole))
            waiting += [empty | cell for cell in cells]
    return None


def example_markings(game: Game) -> Examples:
    """A dict with a set of marked cells for each line count that the card can show, whatever the draws.

    A notebook shows the dict, or any one marking, as a picture, and `save_svg(path)` saves it.

    >>> example_markings(Game(size=2, balls=4, draws=2))[1] == {(0, 0), (0, 1)}
    True
    """
    masks = line_masks(game)
    budget = Budget(_refusal(masks))
    counts = (lines for lines, ways in enumerate(markings_by_lines(game)) if ways)
    found = {lines: next(_unions(masks, lines, len(game.numbered), budget)) for lines in counts}
    return Examples({lines: Marking(cells_of(game, marked)).on(game) for lines, marked in found.items()})


def marking_with(game: Game, marks: int, lines: int, generator: Random) -> frozenset[Cell] | None:
    """Some marking with exactly so many marks and lines, or None if there is none. Draws play no part."""
    masks, numbers = line_masks(game), len(game.numbered)
    generator.shuffle(masks)
    budget = Budget(_refusal(masks), _STEPS_FOR_ONE)
    for marked in _unions(masks, lines, marks, budget):
        others = [mask & ~marked for mask in masks if mask & ~marked]
        if (empty := _breaking(others, numbers - marks, generator, budget)) is not None:
            spare = [1 << place for place in range(numbers) if not (marked | empty) >> place & 1]
            return cells_of(game, marked + sum(generator.sample(spare, marks - marked.bit_count())))
    return None


def broken_lines(game: Game, marked: Iterable[Cell]) -> dict[Cell, tuple[Line, ...]]:
    """For each empty cell, the lines that it breaks."""
    covered = set(marked)
    return {
        cell: tuple(line for line in game.lines if cell in line.cells)
        for cell in game.numbered
        if cell not in covered
    }
