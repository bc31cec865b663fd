"""The round on which a walk is ruined or finished."""

from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from math import log2

import numpy as np

from ..results.progress import Progress
from .results import EPSILON, TAIL
from .steps import Floats, Steps
from .sums import fast_length
from .walks import Walk

# Long blocks take long to prepare, and short ones to play.
_BLOCKS = (16, 32, 64)
_BLOCK = _BLOCKS[-1]
# So many rounds are played before the purses that can no longer be ruined are let go.
_STAGE = 8 * _BLOCK
_DEEPEST_BLOCK_STEP = 24
_MAX_STATES = 2**21
# One call to numpy costs about as much as this many cells.
_CALL = 1_500


@dataclass(frozen=True)
class Passage:
    """A walk cut down to the states that matter: those that it may visit, and from which it may yet end."""

    steps: Steps
    start: int
    states: int
    rounds: int
    ruins: bool
    reaches: bool

    @property
    def depth(self) -> int:
        return max(-self.steps.sizes[0], 0)

    @cached_property
    def _rise(self) -> int:
        return self.steps.rise(_BLOCK, TAIL / (self.rounds + 1), ever=True)

    def _kernel_width(self, block: int, states: int) -> int:
        return block * self.depth + min(self._rise, states + block * self.depth) + 1

    @cached_property
    def _costs(self) -> dict[int, float]:
        """Of going by blocks of each length, where 1 is round by round."""
        sizes = len(self.steps.sizes)
        costs = {1: float(self.rounds * (sizes + 2) * (self.states + _CALL))}
        if not self.reaches and 0 < self.depth <= _DEEPEST_BLOCK_STEP:
            for block in (block for block in _BLOCKS if self.rounds >= 8 * block):
                width = self._kernel_width(block, self.states)
                a_round = self.depth * width / 4 + (32 * (self.states + width) + 20 * _CALL) / block
                costs[block] = self.rounds * a_round + 2 * block * sizes * _CALL
        return costs

    @property
    def cost(self) -> float:
        if not self.ruins and not self.reaches:
            return 0
        return min(self._costs.values()) if self.states <= _MAX_STATES else np.inf

    def run(self, report: Progress) -> tuple[Floats, Floats, float]:
        """The chances of ruin and of the target by each round, and their error."""
        ruin, reached, error = np.zeros(self.rounds + 1), np.zeros(self.rounds + 1), 0.0
        if self.ruins or self.reaches:
            block = min(self._costs, key=self._costs.__getitem__)
            error = self._by_blocks(block, ruin, report) if block > 1 else self._singly(ruin, reached, report)
        error += 5 * TAIL + EPSILON * self.rounds
        return np.cumsum(ruin * self.ruins), np.cumsum(reached * self.reaches), error

    def _singly(self, ruin: Floats, reached: Floats, report: Progress) -> float:
        """Nothing is subtracted, so every round adds only a few units in the last place."""
        depth, states, pairs = self.depth, self.states, self.steps.pairs
        passing = np.zeros(states)
        for size, chance in pairs:
            passing[max(states - size, 0) :] += chance
        now, after = np.zeros(states), np.zeros(depth + states)
        now[self.start] = 1
        # The slices are cut once, since that costs as much as the arithmetic of a small purse.
        moves = [
            (after[depth + size :][:count], now[:count], np.array(chance))
            for size, chance in pairs
            if (count := min(states, states - size)) > 0
        ]
        below, above = after[:depth], after[depth:]
        for played in range(1, self.rounds + 1):
            after.fill(0)
            for landing, leaving, share in moves:
                landing += share * leaving
            ruin[played], reached[played] = np.add.reduce(below), passing.dot(now)
            now[:] = above
            if played % _BLOCK == 0:
                report(played / self.rounds)
                now[now < 1e-200] = 0  # Subnormal numbers are very slow.
                if now.sum() < TAIL:
                    break
        return EPSILON * (self.rounds * (len(pairs) + 2) + states + depth)

    def _by_blocks(self, block: int, ruin: Floats, report: Progress) -> float:
        """Each block is played as if there were no ruin; then what became of the ruined is taken away."""
        depth, states, near = self.depth, self.states, block * self.depth
        kernels, landings = self._kernels(block), self._landings(block)
        now, error = np.zeros(max(states, near)), 0.0
        now[self.start] = 1
        for played in range(0, self.rounds, block):
            if played % _STAGE == 0:
                if played:
                    states = min(states, self.steps.fall(self.rounds - played, ever=True) + 1)
                now = now[: max(states, near)]
                # Only what ends on a state is kept, so longer rises are left out.
                width = min(self._kernel_width(block, states), near + depth + states)
                length = fast_length(len(now) + width)
                spectrum = np.fft.rfft(kernels[block, :width], length)
                remaining = np.ascontiguousarray(kernels[block - 1 :: -1, near:width])
                slip = 4 * EPSILON * (log2(length) + 2)
            ruined = (now[:near] @ landings).reshape(block, depth)
            ruin[played + 1 : played + 1 + block] = ruined.sum(axis=1)[: self.rounds - played]
            after = np.fft.irfft(np.fft.rfft(now, length) * spectrum, length)[near : near + states]
            for below, ghosts in enumerate(ruined.T @ remaining, start=1):
                returned = ghosts[below : below + states]
                after[: len(returned)] -= returned
            noise = 3 * slip * float(now @ now) ** 0.5
            error += noise * states**0.5 + EPSILON * (near + 2 * block * len(self.steps.sizes)) * now.sum()
            faint = after < noise
            error += float(np.abs(after[faint]).sum())
            now[:states], now[states:] = np.where(faint, 0, after), 0
            report(played / self.rounds)
            if now.sum() < TAIL:
                break
        return float(error)

    def _kernels(self, block: int) -> Floats:
        """Row t is the law of t free steps, from the middle of a block's reach."""
        width = self._kernel_width(block, self.states)
        kernels = np.zeros((block + 1, width))
        kernels[0, block * self.depth] = 1
        _step_on(kernels, self.steps.pairs, 0)
        return kernels

    def _landings(self, block: int) -> Floats:
        """From each state near ruin, the chance of ruin on each round of a block at each depth."""
        depth, near = self.depth, block * self.depth
        landings = np.zeros((block + 1, depth + near, depth))
        landings[0, :depth] = np.eye(depth)[::-1]
        _step_on(landings, [(-size, chance) for size, chance in self.steps.pairs], depth)
        return landings[1:, depth:].swapaxes(0, 1).reshape(near, -1)


def _step_on(laws: Floats, pairs: list[tuple[int, float]], least: int) -> None:
    """Fill each law after the first with the one before it, a step on. Nothing lands below the place `least`."""
    ends = ((max(size, least), laws.shape[1] + min(size, 0), size, chance) for size, chance in pairs)
    # The slices are cut once, since that costs as much as the arithmetic.
    moves = [
        zip(
            laws[1:, first:last],
            laws[:-1, first - size : last - size],
            repeat(np.array(chance)),
            strict=False,
        )
        for first, last, size, chance in ends
        if first < last
    ]
    for step in zip(*moves, strict=True):
        for landing, leaving, share in step:
            landing += share * leaving


def passage_of(walk: Walk, rounds: int) -> Passage:
    steps, top = walk.steps, walk.top
    fall = steps.fall(rounds, ever=True)
    start = min(walk.start, fall)
    # A pay that finishes the walk from anywhere needs no room.
    lesser = steps if top is None else Steps.of((size if size < top else 0, p) for size, p in steps.pairs)
    room = lesser.rise(rounds, ever=True) + 1
    reaches = top is not None and (top - walk.start <= room or steps.sizes[-1] >= top)
    # With no target in reach, a purse above the deepest fall is safe.
    states = min(start + room, start + top - walk.start if top is not None and reaches else fall + 1)
    # Without a target, the clipped pay must still clear all that a block can lose.
    clip = states + _BLOCK * max(-steps.sizes[0], 0) + 1
    clipped = Steps.of((max(min(size, clip), -states), chance) for size, chance in steps.pairs)
    return Passage(clipped, start, states, rounds, walk.start < fall, reaches)
