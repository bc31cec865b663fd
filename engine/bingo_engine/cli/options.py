"""The options that describe a game, declared once for every command that takes one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from ..files.counts import parse_size, parse_whole
from ..files.paytables import parse_pays, read_paytable
from ..files.spelling import fold, quoted
from ..rules.errors import InputError
from ..rules.game import Game, Layout
from ..rules.paytable import Paytable
from .presets import PRESETS, preset_named, winnable

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, with exact fractions.")]


def _option(name: str, text: str, metavar: str | None = None, panel: str = "The game") -> object:
    return typer.Option(name, help=text, metavar=metavar, rich_help_panel=panel, show_default=False)


@dataclass(frozen=True)
class GameOptions:
    """The options as typed. Numbers stay text until `files` reads them, so every spelling works."""

    preset: Annotated[str, _option("--preset", f"Start from: {', '.join(PRESETS)}.", "NAME")] = "solo"
    size: Annotated[str | None, _option("--size", "A side, or rows and columns.", "N|RxC")] = None
    balls: Annotated[str | None, _option("--balls", "How many balls there are.", "N")] = None
    draws: Annotated[str | None, _option("--draws", "How many of them are drawn.", "N")] = None
    no_free: Annotated[bool, _option("--no-free", "Put a number in the centre too.")] = False
    no_diagonals: Annotated[bool, _option("--no-diagonals", "Count only rows and columns.")] = False
    layout: Annotated[
        str | None, _option("--layout", "columns (each has its own numbers) or pool.", "NAME")
    ] = None
    pay: Annotated[
        list[str] | None,
        _option("--pay", "Total returned for a stake of 1, by lines: 1=1.5,2=4,7+=500.", "PAYS", "The pays"),
    ] = None
    paytable: Annotated[
        str | None, _option("--paytable", "A CSV file with the columns lines and pays.", "FILE", "The pays")
    ] = None
    encoding: Annotated[
        str | None, _option("--encoding", "The file's encoding, if it is guessed wrong.", "NAME", "The pays")
    ] = None

    def game(self) -> Game:
        return preset_named(self.preset).adapted(
            size=None if self.size is None else parse_size(self.size),
            balls=None if self.balls is None else parse_whole(self.balls, "The number of balls"),
            draws=None if self.draws is None else parse_whole(self.draws, "The number of draws"),
            no_free=self.no_free,
            no_diagonals=self.no_diagonals,
            layout=None if self.layout is None else _layout(self.layout),
        )

    def pays(self, game: Game) -> Paytable:
        if self.pay and self.paytable is not None:
            raise InputError("--pay and --paytable both set the pays; give only one of them.")
        if self.pay:
            return winnable(game, parse_pays(";".join(self.pay)))
        if self.paytable is not None:
            return winnable(game, read_paytable(Path(self.paytable), self.encoding))
        return preset_named(self.preset).pays_on(game)


def _layout(text: str) -> Layout:
    layouts: tuple[Layout, ...] = get_args(Layout)
    for layout in layouts:
        if fold(text) == layout:
            return layout
    raise InputError(f"The layout is {quoted(text)}, but must be {' or '.join(layouts)}.")


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer every field of GameOptions, and hand them to the command as its first argument."""
    shared = signature(GameOptions).parameters
    _, *own = signature(command).parameters.values()

    @wraps(command)
    def gathered(**values: Any) -> None:
        options = GameOptions(**{name: values.pop(name) for name in shared})
        command(options, **values)

    parameters = [parameter.replace(kind=Parameter.KEYWORD_ONLY) for parameter in (*shared.values(), *own)]
    vars(gathered)["__signature__"] = Signature(parameters)
    gathered.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return gathered
