"""`bingo odds`: the chance of each number of lines on one card, and what the pays are worth."""

from rich import box
from rich.console import Console
from rich.table import Table

from ..counting.lines import line_distribution
from ..counting.marks import marks_distribution
from ..money.price import Price, Share, price
from ..rules.game import Game
from ..rules.notation import amount, one_in, percent, plain, plural, stake_percent
from ..rules.paytable import Paytable
from .options import AsJson, GameOptions, with_game_options
from .terminal import console, legible, print_json

_HEADINGS = ("Lines", "Chance", "About", "Pays", "Adds to\nreturn", "Share of\nreturn")
# These say again what other columns say, so they are the ones to go when the screen is too narrow.
_RESTATED = ("Share of\nreturn", "About")


@with_game_options
def odds(options: GameOptions, as_json: AsJson = False) -> None:
    """The exact chance of each number of lines, and what the pays return."""
    game = options.game()
    paytable = options.pays(game)
    priced = price(game, paytable)
    if as_json:
        print_json(_result(game, paytable, priced))
        return
    screen = console()
    screen.print(legible(_card(game), screen), style="bold")
    screen.print(f"{game.draws:,} of {plural(game.balls, 'ball')} drawn; pays are for a stake of 1")
    screen.print()
    screen.print(_lines_table(game, paytable, priced, screen))
    screen.print()
    screen.print(_summary(priced, screen))


def _result(game: Game, paytable: Paytable, priced: Price) -> dict[str, object]:
    return {
        "game": {
            "size": game.size,
            "balls": game.balls,
            "draws": game.draws,
            "free": sorted(game.free),
            "diagonals": game.diagonals,
            "layout": game.layout,
        },
        "pays": {tier.label: tier.pays for tier in paytable.tiers},
        "lines": list(line_distribution(game).values()),
        "marks": list(marks_distribution(game).values()),
        "rtp": priced.rtp,
        "edge": priced.edge,
        "hit_rate": priced.hit_rate,
        "variance": priced.variance,
        "sd": priced.sd,
    }


def _card(game: Game) -> str:
    free = "free centre" if game.free else "no free cell"
    kinds = "rows, columns and diagonals" if game.diagonals else "rows and columns"
    return f"{game.rows}×{game.columns} card, {free}, {plural(len(game.lines), 'line')} ({kinds})"


def _lines_table(game: Game, paytable: Paytable, priced: Price, screen: Console) -> Table:
    chances = line_distribution(game)
    rows = [_row(Share(str(lines), paytable.pay(lines), chance), priced) for lines, chance in chances.items()]
    columns = {heading: [legible(row.get(heading, ""), screen) for row in rows] for heading in _HEADINGS}
    for heading in _RESTATED:
        if _width(columns) > screen.width:
            del columns[heading]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in columns:
        # Cutting a number short would change it, so a long one runs on to the next line.
        table.add_column(heading, justify="right", overflow="fold")
    for chance, *cells in zip(chances.values(), *columns.values(), strict=True):
        table.add_row(*cells, style=None if chance else "dim")
    return table


def _row(share: Share, priced: Price) -> dict[str, str]:
    cells = [share.label, percent(share.probability), one_in(share.probability)]
    if share.of_stake:
        cells += [
            f"×{plain(share.pays)}",
            stake_percent(share.of_stake),
            stake_percent(priced.of_return(share)),
        ]
    return dict(zip(_HEADINGS, cells, strict=False))


def _width(columns: dict[str, list[str]]) -> int:
    return sum(2 + max(map(len, [*heading.splitlines(), *cells])) for heading, cells in columns.items())


def _summary(priced: Price, screen: Console) -> Table:
    # The spread is a float, and the rarest pays make one smaller than any float can hold.
    spread = amount(priced.sd) if priced.sd or not priced.variance else "almost 0"
    rows = [
        ("Return", stake_percent(priced.rtp), "of each stake comes back, on average"),
        ("House edge", stake_percent(priced.edge), "the player has the advantage" if priced.edge < 0 else ""),
        ("Hit rate", percent(priced.hit_rate), f"a round pays: {one_in(priced.hit_rate)}"),
        ("Spread", spread, "stakes, the standard deviation of one round"),
    ]
    table = Table.grid(padding=(0, 2))
    table.add_column()
    table.add_column(justify="right", style="bold", overflow="fold")
    table.add_column(style="dim")
    for row in rows:
        table.add_row(*(legible(cell, screen) for cell in row))
    return table
