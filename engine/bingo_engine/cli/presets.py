"""Named games, and how one gives way to the options. What is only inherited is never refused."""

from dataclasses import dataclass
from fractions import Fraction

from ..counting.examples import markings_by_lines
from ..files.spelling import fold, quoted
from ..rules.errors import InputError
from ..rules.game import Game, Layout
from ..rules.limits import MAX_BALLS
from ..rules.paytable import Paytable, Tier
from ..rules.presets import SOLO, SOLO_PAYS

_BALLS_PER_CELL = 3


@dataclass(frozen=True)
class Preset:
    game: Game
    paytable: Paytable

    def adapted(
        self,
        *,
        size: tuple[int, int] | None,
        balls: int | None,
        draws: int | None,
        no_free: bool,
        no_diagonals: bool,
        layout: Layout | None,
    ) -> Game:
        """The preset's game with these changes, and with whatever else must change to fit them."""
        base = self.game
        size = size or base.size
        # None leaves it to the card's shape. A card of one cell cannot spare that cell.
        free = False if no_free or not base.free or size == (1, 1) else None
        diagonals = False if no_diagonals or not base.diagonals else None
        card = Game(size, MAX_BALLS, 0, free=free)
        if balls is None:
            balls = base.balls if base.balls >= len(card.numbered) else _BALLS_PER_CELL * len(card.cells)
        if draws is None:
            draws = base.draws if base.draws <= balls else round(Fraction(balls * base.draws, base.balls))
        return Game(size, balls, draws, free=free, diagonals=diagonals, layout=layout or base.layout)

    def pays_on(self, game: Game) -> Paytable:
        """The preset's pays, less those that this card can never win."""
        never = _unreachable(game, self.paytable)
        return Paytable({tier.label: tier.pays for tier in self.paytable.tiers if tier not in never})


PRESETS = {"solo": Preset(SOLO, SOLO_PAYS)}


def preset_named(name: str) -> Preset:
    if fold(name) not in PRESETS:
        raise InputError(f"There is no preset called {quoted(name)}; choose from: {', '.join(PRESETS)}.")
    return PRESETS[fold(name)]


def winnable(game: Game, paytable: Paytable) -> Paytable:
    """Return the user's own pays, if the card can show every count that they reward."""
    for tier in _unreachable(game, paytable):
        if tier.pays:
            counts = _possible_counts(game)
            gaps = [str(count) for count in range(counts[0], counts[-1]) if count not in counts]
            raise InputError(
                f"The pay for the line count {tier.label} can never be won: this {game.rows}×{game.columns} "
                f"card shows from {counts[0]} to {counts[-1]} lines"
                f"{', but never exactly ' + ' or '.join(gaps) if gaps else ''}. Remove that pay."
            )
    return paytable


def _possible_counts(game: Game) -> list[int]:
    return [count for count, markings in enumerate(markings_by_lines(game)) if markings]


def _unreachable(game: Game, paytable: Paytable) -> list[Tier]:
    counts = _possible_counts(game)
    return [tier for tier in paytable.tiers if not any(map(tier.covers, counts))]
