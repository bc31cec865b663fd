"""`bingo compare`: two games side by side."""

from pathlib import Path
from typing import Annotated

import typer

from ..display.money import Priced, side_by_side
from ..formats.spelling import fold
from ..money.price import price
from ..results.errors import InputError
from .options import AsJson, GameOptions, with_game_options
from .terminal import print_json, say, show_notes, show_table
from .wording import odds_json

_HELP = "A game file (.toml), a CSV paytable on the game that the options give, or solo."
_FIGURES = ("rtp", "edge", "hit_rate", "variance", "sd")


@with_game_options
def compare(
    options: GameOptions,
    first: Annotated[str, typer.Argument(help=_HELP, metavar="A")],
    second: Annotated[str, typer.Argument(help="The same.", metavar="B")],
    as_json: AsJson = False,
) -> None:
    """Two games side by side: their pays, return, hit rate and standard deviation."""
    if options.pay or options.paytable is not None:
        raise InputError("A and B bring their own pays; leave out --pay and --paytable.")
    whole = [name for name in (first, second) if not _is_paytable(name)]
    if whole and options != GameOptions(encoding=options.encoding):
        if len(whole) == 2:
            raise InputError(
                "The game options apply to a CSV paytable, and both of these are whole games; leave them out."
            )
        options.notes.append(f"The game options apply to the CSV paytable alone, and not to {whole[0]}.")
    a, b = _priced(first, options), _priced(second, options)
    notes = options.all_notes(*(name for name in (first, second) if fold(name) != "solo"))
    if as_json:
        difference = {name: getattr(b[2], name) - getattr(a[2], name) for name in _FIGURES}
        print_json({"a": odds_json(*a), "b": odds_json(*b), "difference": difference, "notes": notes})
        return
    say(f"A: {first}", f"B: {second}")
    show_table(side_by_side("", {"A": a, "B": b}, cards=True, top_prize=True))
    show_notes(notes)


def _is_paytable(name: str) -> bool:
    return fold(name) != "solo" and Path(name).suffix.lower() != ".toml"


def _priced(name: str, options: GameOptions) -> Priced:
    if _is_paytable(name):
        game = options.game()
        pays = options.pays_in(name, game)
    else:
        own = GameOptions(game_file=None if fold(name) == "solo" else name, encoding=options.encoding)
        game = own.game()
        pays = own.pays(game)
    return game, pays, price(game, pays)
