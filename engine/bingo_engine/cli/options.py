"""Options and the files that they name. Those of a game are declared once, for every command that takes one."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial, wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from ..formats.counts import parse_cells, parse_choice, parse_lines, parse_size, parse_whole
from ..formats.games import GameFile, parse_game_file
from ..formats.lists import Choices, Kind, Listed, UndecidedError, named, parse_list, parse_separator
from ..formats.patterns import parse_patterns, patterns_size
from ..formats.paytables import parse_pay_file, parse_pays
from ..formats.spelling import quoted
from ..formats.text import check_writable, read_bytes
from ..money.winnings import Pays, unreachable, winnable
from ..results.errors import InputError, literal
from ..results.notation import plural
from ..rules.adapting import PRESETS, Preset, adapted
from ..rules.game import LAYOUTS, Game, Line
from ..rules.goals import Goal, any_of
from ..rules.keno import checked_spots, is_keno, unit_of
from ..rules.library import PATTERN_NAMES, Named
from ..rules.library import named as named_on
from ..rules.paytable import Paytable
from ..rules.prizes import Prize, PrizeTable
from .wording import drawn


def option(
    name: str,
    metavar: str | None,
    text: str,
    noun: str = "",
    read: Callable[[str, str], object] = parse_whole,
    *,
    panel: str | None = None,
) -> object:
    """With a `noun` to begin its messages, what is typed is read by `read`, so that every spelling works."""

    def value(typed: str | None) -> object:
        return None if typed is None else read(typed, noun)

    reading: dict[str, Any] = {"parser": str, "callback": value} if noun else {}
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=panel, **reading)


_game, _pays, _goal = (partial(option, panel=name) for name in ("The game", "The pays", "What wins"))
_PATTERN_HELP = (
    f"Count as lines: {', '.join(PATTERN_NAMES)}, any K numbers. "
    "Put crazy before a name for its turns and flips, hardway to miss the free cell, or double for two."
)
_OWN_GOALS = "Each prize has its own goal, so your patterns change only the count of lines."
AsJson = Annotated[bool, option("--json", None, "Print one JSON object, with exact fractions.")]
Lines = Annotated[
    int | None, _goal("--lines", "L", "How many lines win; 1 by default.", "The number of lines", parse_lines)
]
PrizeName = Annotated[str | None, _goal("--prize", "NAME", "Play for this prize of the game file instead.")]

_list = partial(option, panel="The list")
Columns = Annotated[
    list[str] | None, _list("--column", "NAME", "By heading or number, or all. May be repeated.")
]
Separator = Annotated[
    str | None, _list("--separator", "TEXT", "What parts the columns: tab, comma, none, or any text.")
]
HeadingRow = Annotated[
    int | None, _list("--heading-row", "N", "The heading's line, or 0 for none.", "The heading row")
]
Sheet = Annotated[str | None, _list("--sheet", "NAME", "Of a workbook; the first by default.")]


def list_choices(
    file: str | None, columns: list[str] | None, separator: str | None, heading: int | None, sheet: str | None
) -> Choices:
    if file is None and (
        stray := flags_given(column=columns or None, separator=separator, heading_row=heading, sheet=sheet)
    ):
        raise InputError(
            f"{stray[0]} tells how to read a list, but none is given; name its file, or leave it out."
        )
    return Choices(parse_separator(separator or ""), heading, tuple(columns or ()), sheet or "")


def read_list(kind: Kind[Listed], file: str, encoding: str | None, choices: Choices) -> Listed:
    try:
        return parse_list(kind, *opened(file, encoding), choices)
    except UndecidedError as doubt:
        raise InputError(f"{doubt} Use --column NAME, which may be repeated, or --separator TEXT.") from None


def only_one(what: str, **given: object) -> None:
    """Refuse two options that set the same thing."""
    if len(flags := flags_given(**given)) > 1:
        raise InputError(f"{' and '.join(flags)} both set {what}; give only one of them.")


def flags_given(**values: object) -> list[str]:
    return [
        f"--{name.replace('_', '-')}"
        for name, value in values.items()
        if value is not None and value is not False
    ]


def _path(name: str) -> Path:
    if not name.strip():
        raise InputError(f"The file name {name!r} is empty; name a file, or leave the option out.")
    # A shell leaves the ~ in --out=~/cards.html, and Windows leaves them all.
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's own raises for an unknown user)


def opened(name: str, encoding: str | None, start: bool = False) -> tuple[bytes, str | None, str]:
    """A file as the readers take it: its contents, their encoding and its name for messages."""
    return read_bytes(_path(name), start), encoding, literal(name)


def destination(name: str, *sources: str | None) -> Path:
    """Where to save. It is checked before the work, which may be long, and is no input under any other name."""
    path = _path(name)
    for source in filter(None, sources):
        with suppress(OSError):
            if os.path.samefile(os.path.realpath(path), _path(source)):  # noqa: PTH121
                raise InputError(f"{literal(name)} is one of the files to be read; save under another name.")
    check_writable(path)
    return path


@dataclass(frozen=True)
class GameOptions:
    """The options as typed, and `notes` on those that a command inherits or passes over."""

    preset: Annotated[str | None, _game("--preset", "NAME", f"Start from: {', '.join(PRESETS)}.")] = None
    game_file: Annotated[str | None, _game("--game", "FILE", "Start from a game file, in TOML.")] = None
    size: Annotated[str | None, _game("--size", "N|RxC", "A side, or rows and columns.")] = None
    spots: Annotated[
        int | None, _game("--spots", "N", "For keno: how many numbers are picked.", "The number of spots")
    ] = None
    balls: Annotated[
        int | None, _game("--balls", "N", "How many balls there are.", "The number of balls")
    ] = None
    draws: Annotated[
        int | None, _game("--draws", "N", "How many of them are drawn.", "The number of draws")
    ] = None
    free: Annotated[
        list[str] | None,
        _game("--free", "ROW,COLUMN", "A free cell, in place of the centre; counted from 0."),
    ] = None
    no_free: Annotated[bool, _game("--no-free", None, "Put a number in the centre too.")] = False
    no_diagonals: Annotated[bool, _game("--no-diagonals", None, "Count only rows and columns.")] = False
    layout: Annotated[
        str | None,
        _game("--layout", "NAME", "columns (each has its own numbers), pool, or strips (90-ball)."),
    ] = None
    pattern: Annotated[list[str] | None, _game("--pattern", "NAME", _PATTERN_HELP)] = None
    patterns: Annotated[
        str | None, _game("--patterns", "FILE", "Count as lines these grids of X and ., or 1 and 0.")
    ] = None
    pay: Annotated[
        list[str] | None,
        _pays("--pay", "PAYS", "Total returned for a stake of 1, by lines or matches: 1=1.5,2=4,7+=500."),
    ] = None
    paytable: Annotated[
        str | None, _pays("--paytable", "FILE", "A CSV file of pays by lines, matches or pattern.")
    ] = None
    encoding: Annotated[
        str | None, _game("--encoding", "NAME", "The files' encoding, if it is guessed wrong.")
    ] = None
    notes: list[str] = field(default_factory=list, init=False, compare=False)

    @property
    def files(self) -> tuple[str | None, ...]:
        return self.game_file, self.patterns, self.paytable

    @property
    def is_keno(self) -> bool:
        return is_keno(self._start.game)

    def game(self, **changes: Any) -> Game:
        """The game to start from, changed by the options. `changes` stand in for any of them."""
        only_one("the free cells", free=self.free, no_free=self.no_free)
        size = None if self.size is None else parse_size(self.size)
        if self.is_keno:
            size = 1, self._spots()
        elif self.spots is not None:
            raise InputError("--spots is for a keno ticket; write --preset keno, or leave it out.")
        free = [cell for cells in self.free or () for cell in parse_cells(cells)]
        typed: dict[str, Any] = {
            "size": size or (self._grids and patterns_size(*self._grids)),
            "balls": self.balls,
            "draws": self.draws,
            "free": free or (False if self.no_free or self.is_keno else None),
            "no_diagonals": self.no_diagonals,
            "layout": None if self.layout is None else parse_choice(self.layout, "The layout", LAYOUTS),
        }
        card = adapted(self._start.game, **typed | changes)
        patterns = self._patterns_on(card)
        if (
            self.no_diagonals
            and patterns
            and patterns == self._patterns_on(replace(card, diagonals=card.rows == card.columns))
        ):
            self.unused("the patterns stand in place of the usual lines", no_diagonals=True)
        return replace(card, patterns=patterns)

    def pays(self, game: Game) -> Pays:
        only_one("the pays", pay=self.pay, paytable=self.paytable)
        if self.pay:
            return self._given(game, parse_pays(";".join(self.pay), unit_of(game)))
        if self.paytable is not None:
            return self.pays_in(self.paytable, game)
        if counted := self._counted(game):
            self.notes.append("No pay is given, so the goal is priced at ×1; set one with --pay 1=5.")
            return PrizeTable([Prize(*counted, 1)])
        pays, theirs = self._start.pays_on(game), self._start.game
        # A game answers for its pays on its own card. On another they are only inherited, and never refused.
        own_card = (game.size, game.free, game.lines) == (theirs.size, theirs.free, theirs.lines)
        if isinstance(pays, Paytable) and not pays.tiers:
            return pays
        if isinstance(pays, PrizeTable) and (self.pattern or self.patterns):
            self.notes.append(_OWN_GOALS)
        if not own_card or (game.balls, game.draws) != (theirs.balls, theirs.draws):
            owner = "the solo game" if self.game_file is None else literal(self.game_file)
            self.notes.append(
                f"These are the pays of {owner}, and were set for its own card and draw "
                f"({theirs.rows}×{theirs.columns}, {drawn(theirs)}); give this one its own with --pay."
            )
        if own_card or isinstance(pays, PrizeTable):
            return winnable(game, pays) if own_card else pays
        if never := unreachable(game, pays):
            labels = ", ".join(tier.label for tier in never)
            self.notes.append(f"The pays for counts that this card cannot show are left out: {labels}.")
        return Paytable({tier.label: tier.pays for tier in pays.tiers if tier not in never})

    def pays_in(self, file: str, game: Game) -> Pays:
        return self._given(game, parse_pay_file(game, *opened(file, self.encoding)))

    def _given(self, game: Game, pays: Pays) -> Pays:
        if not (counted := self._counted(game)):
            if isinstance(pays, PrizeTable) and self.pattern:
                self.notes.append(_OWN_GOALS)
            return winnable(game, pays)
        if isinstance(pays, PrizeTable) or [tier.lines for tier in pays.tiers] != [1]:
            raise InputError(
                f"{quoted(counted[0])} is met once or not at all; give it one pay, as in --pay 1=5."
            )
        return PrizeTable([Prize(*counted, pays.pay(1))])

    def need_lines(self, game: Game, why: str) -> None:
        """For a command that cannot play for a goal such as "any 5 numbers"."""
        if counted := self._counted(game):
            raise InputError(
                f"{quoted(counted[0])} is a count and no list of patterns, but {why}; name another."
            )

    def goal(self, game: Game, lines: int | None, prize: str | None) -> tuple[Goal | int, str | None]:
        """What a game is played for until somebody wins, and the prize's own name if it is one."""
        only_one("what wins", lines=lines, prize=prize)
        self.unused("a wait does not depend on what is paid", pay=self.pay, paytable=self.paytable)
        if prize is None:
            self.pass_over_prizes("are not played for; name one with --prize")
            if counted := self._counted(game):
                self.unused(f"{quoted(counted[0])} is the goal", lines=lines)
                return counted[1], counted[0]
            return 1 if lines is None else lines, None
        pays = self._start.pays_on(game)
        if not isinstance(pays, PrizeTable):
            raise InputError(
                f"There is no prize {quoted(prize)}; add --game with a file that has [[prizes]]."
            )
        self.unused("each prize has its own goal", pattern=self.pattern, patterns=self.patterns)
        goals = {each.name: each.goal for each in pays.prizes}
        name = parse_choice(prize, "The prize", goals)
        return goals[name], name

    def pass_over_prizes(self, how: str) -> None:
        if isinstance(self._start, GameFile) and "prizes" in self._start.table:
            pays = self._start.pays_on(self._start.game)
            names = [prize.name for prize in pays.prizes] if isinstance(pays, PrizeTable) else []
            self.notes.append(f"The prizes in {self._start.name} ({named(names, len(names))}) {how}.")

    def unused(self, why: str, **values: object) -> None:
        """Say which of these options were given in vain."""
        notes = (f"{flag} plays no part here, as {why}." for flag in flags_given(**values))
        self.notes.extend(note for note in notes if note not in self.notes)

    def all_notes(self, *files: str | None) -> list[str]:
        """`files` are any that the command reads besides those of the game."""
        if not any((*self.files, *files)):
            self.unused("no file is read", encoding=self.encoding)
        return self.notes

    @cached_property
    def _start(self) -> Preset | GameFile:
        only_one("the game to start from", preset=self.preset, game=self.game_file)
        if self.game_file is not None:
            return parse_game_file(*opened(self.game_file, self.encoding))
        if self.preset is None:
            return PRESETS["solo" if self.spots is None else "keno"]
        return PRESETS[parse_choice(self.preset, "The preset", PRESETS)]

    def _spots(self) -> int:
        if shaped := flags_given(
            size=self.size, free=self.free, pattern=self.pattern, patterns=self.patterns
        ):
            raise InputError(
                f"{shaped[0]} is for a bingo card, and a keno ticket has only its spots; use --spots instead."
            )
        self.unused("a keno ticket has no free cell", no_free=self.no_free)
        if self.spots is not None:
            return checked_spots(self.spots)
        spots = max(1, min(self._start.game.columns, self.balls or self._start.game.balls))
        if (
            self.game_file is None
            and (note := f"The ticket has {plural(spots, 'spot')}; change that with --spots.")
            not in self.notes
        ):
            self.notes.append(note)
        return spots

    @cached_property
    def _grids(self) -> tuple[bytes, str | None, str] | None:
        return None if self.patterns is None else opened(self.patterns, self.encoding)

    def _named(self, card: Game) -> list[Named]:
        if not self.pattern:
            return []
        # "Two lines" are two of the lines that the game started with.
        with suppress(InputError):
            card = replace(card, patterns=self._start.patterns_on(card))
        return [named_on(name, card) for name in self.pattern]

    def _counted(self, game: Game) -> tuple[str, Goal] | None:
        """If a pattern has too many ways to stand as lines, all the patterns together make one goal."""
        found = self._named(game)
        if all(each.is_listed for each in found):
            return None
        grids = self._drawn_on(game)
        name = " or ".join([*(each.name for each in found), *(line.name for line in grids)])
        return name, any_of(*(each.goal for each in found), *grids) if found[1:] or grids else found[0].goal

    def _drawn_on(self, card: Game) -> tuple[Line, ...]:
        return parse_patterns(self._grids[0], card, *self._grids[1:]) if self._grids else ()

    def _patterns_on(self, card: Game) -> tuple[Line, ...] | None:
        found = self._named(card)
        if not all(each.is_listed for each in found):
            return self._start.patterns_on(card)
        # "row" and "any line" share placements, which must not count twice.
        known = {line.cells: line for each in found for line in each.patterns}
        return (*known.values(), *self._drawn_on(card)) or self._start.patterns_on(card)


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
