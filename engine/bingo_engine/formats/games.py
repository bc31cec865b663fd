"""A whole game and its pays, as a TOML file."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any, cast

from ..results.errors import InputError, literal, shown, whole_number
from ..results.limits import MAX_FILE_BYTES, MAX_PATTERNS, MAX_PRIZES
from ..results.notation import plain
from ..rules.game import Game, Layout, Line
from ..rules.paytable import Paytable, exact_pay
from ..rules.prizes import Paid, Prize, PrizeTable
from .counts import lines_label, parse_size, parse_whole
from .goals import GoalReader, GoalWriter
from .spelling import fold, parse_pay, quoted
from .text import parsed, prefaced, read_bytes, write_text
from .toml import Table, keyed, list_of, parse_toml, string, table_of, text_of

FORMAT = 1
_NEEDED = ("format", "size", "balls", "draws")
_OPTIONAL = ("free", "diagonals", "layout", "patterns", "paid", "shapes", "pays", "prizes")
_MAX_DIGITS = 4_000


@dataclass(frozen=True)
class GameFile:
    """A game file as it was written, so that its named patterns can be fitted to another card."""

    name: str
    table: Table

    @property
    def game(self) -> Game:
        with prefaced(f"{self.name}: "):
            card = _card(self.table)
        patterns = self.patterns_on(card)
        with prefaced(f"{self.name}: "):
            return replace(card, patterns=patterns)

    def patterns_on(self, game: Game) -> tuple[Line, ...] | None:
        if "patterns" not in self.table:
            return None
        with prefaced(f"{self.name}: "):
            written, reader = self.table["patterns"], self._reader(game)
            listed = written if isinstance(written, list) else [written]
            whole_number("The number of patterns", len(listed), 1, MAX_PATTERNS)
            return tuple(line for entry in listed for line in reader.patterns(entry))

    def pays_on(self, game: Game) -> Paytable | PrizeTable:
        with prefaced(f"{self.name}: "):
            if "prizes" not in self.table:
                if "paid" in self.table:
                    raise InputError(
                        "The key 'paid' is for prizes, and there are none; remove it, or add [[prizes]]."
                    )
                return _paytable(table_of(self.table.get("pays", {}), "pays"))
            if "pays" in self.table:
                raise InputError("It has both [pays] and [[prizes]]; keep one.")
            listed, reader = list_of(self.table["prizes"], "prizes, written [[prizes]],"), self._reader(game)
            whole_number("The number of prizes", len(listed), 1, MAX_PRIZES)
            prizes = [_prize(entry, place, reader) for place, entry in enumerate(listed, start=1)]
            return PrizeTable(prizes, cast(Paid, fold(text_of(self.table.get("paid", "best"), "paid"))))

    def _reader(self, game: Game) -> GoalReader:
        return GoalReader(game, table_of(self.table.get("shapes", {}), "shapes"))


def parse_game_file(data: str | bytes, encoding: str | None = None, name: str = "The file") -> GameFile:
    return GameFile(name, parsed(_document, data, encoding, name))


def parse_game(
    data: str | bytes, encoding: str | None = None, name: str = "The file"
) -> tuple[Game, Paytable | PrizeTable]:
    file = parse_game_file(data, encoding, name)
    game = file.game
    return game, file.pays_on(game)


def load_game(path: str | PathLike[str], encoding: str | None = None) -> tuple[Game, Paytable | PrizeTable]:
    """The game in a game file, and its pays."""
    return parse_game(read_bytes(Path(path)), encoding, literal(str(path)))


def save_game(path: str | PathLike[str], game: Game, pays: Paytable | PrizeTable) -> None:
    """Write a game file. If that fails, what was there before is left as it was.

    >>> from tempfile import TemporaryDirectory
    >>> from bingo_engine import SOLO, SOLO_PAYS
    >>> with TemporaryDirectory() as folder:
    ...     save_game(f"{folder}/solo.toml", SOLO, SOLO_PAYS)
    ...     load_game(f"{folder}/solo.toml") == (SOLO, SOLO_PAYS)
    True
    """
    write_text(Path(path), format_game(game, pays))


def format_game(game: Game, pays: Paytable | PrizeTable) -> str:
    writer = GoalWriter(game)
    top = [
        f"format = {FORMAT}",
        f"size = {list(game.size)}",
        f"balls = {game.balls}",
        f"draws = {game.draws}",
        f"free = {sorted(map(list, game.free))}  # [row, column], counted from 0",
        f"diagonals = {str(game.diagonals).lower()}",
        f"layout = {string(game.layout)}",
    ]
    if game.patterns is not None:
        top.append(f"patterns = {writer.parts(game.patterns)}")
    if isinstance(pays, PrizeTable):
        top.append(f"paid = {string(pays.paid)}")
        sections = [
            [
                "[[prizes]]",
                f"name = {string(prize.name)}",
                f"pays = {_written(prize.pays)}",
                f"goal = {writer.goal(goal)}",
            ]
            for prize, goal in zip(pays.prizes, pays.goals(game), strict=True)
        ]
    else:
        sections = [["[pays]", *(f"{string(tier.label)} = {_written(tier.pays)}" for tier in pays.tiers)]]
    if writer.shapes:
        sections.append(
            ["[shapes]", *(f"{string(name)} = {writer.grid(line)}" for name, line in writer.shapes.items())]
        )
    text = "\n\n".join(map("\n".join, [top, *sections])) + "\n"
    if len(text.encode()) > MAX_FILE_BYTES:
        raise InputError(f"This game needs a file of more than {MAX_FILE_BYTES:,} bytes; use fewer patterns.")
    return text


def _written(pay: Fraction) -> str:
    if max(pay.numerator, pay.denominator) >= 10**_MAX_DIGITS:
        raise InputError(f"A pay has more than {_MAX_DIGITS:,} digits, too many to save; round it.")
    return string(plain(pay)) if "/" in plain(pay) else plain(pay)


def _document(text: str) -> Table:
    document = parse_toml(text)
    # The version comes first, because a newer format may well have keys that this one lacks.
    version = next((value for key, value in document.items() if fold(key) == "format"), None)
    if version is None:
        raise InputError(
            f"It does not say which format it is in; begin it with the line 'format = {FORMAT}'."
        )
    if isinstance(version, str):
        version = parse_whole(version, "Its format")
    if type(version) is int and version > FORMAT:
        raise InputError(
            f"It is in format {shown(version)}, newer than this program's {FORMAT}; upgrade exact-bingo."
        )
    if type(version) is not int or version != FORMAT:
        raise InputError(f"Its format is {shown(version)}; write 'format = {FORMAT}'.")
    return keyed(document, "The game", _NEEDED, _OPTIONAL)


def _card(table: Table) -> Game:
    # Game checks the types of these itself.
    size, balls, draws, free = (cast(Any, table.get(key)) for key in ("size", "balls", "draws", "free"))
    diagonals = table.get("diagonals")
    if not isinstance(diagonals, bool | None):
        raise InputError(f"diagonals must be true or false, without quotes, not {shown(diagonals)}.")
    if not isinstance(free, bool | list | None):
        raise InputError(f"free must be true, false or a list such as [[0, 0], [2, 2]], not {shown(free)}.")
    return Game(
        parse_size(size) if isinstance(size, str) else size,
        parse_whole(balls, "The number of balls") if isinstance(balls, str) else balls,
        parse_whole(draws, "The number of draws") if isinstance(draws, str) else draws,
        free=free,
        diagonals=diagonals,
        layout=cast(Layout, fold(text_of(table.get("layout", "columns"), "layout"))),
    )


def _paytable(table: Table) -> Paytable:
    pays: dict[str, Fraction] = {}
    for lines, pay in table.items():
        label = lines_label(lines)
        if label is None:
            raise InputError(
                f'{quoted(lines)}, under [pays], is not a number of lines; write 2 or "7+", '
                "and put the game's own keys above [pays]."
            )
        if label in pays:
            raise InputError(f"The line count {label} is given a pay twice; keep one.")
        pays[label] = _pay(pay)
    return Paytable(pays)


def _prize(entry: object, place: int, reader: GoalReader) -> Prize:
    table = keyed(entry, f"Prize {place}", ("name", "pays", "goal"))
    with prefaced(f"Prize {place}: "):
        return Prize(text_of(table["name"], "Its name"), reader.goal(table["goal"]), _pay(table["pays"]))


def _pay(value: object) -> Fraction:
    if isinstance(value, str):
        # A fraction that was saved may be longer than anyone would type.
        saved = re.fullmatch(rf"[0-9]{{1,{_MAX_DIGITS}}}/[1-9][0-9]{{0,{_MAX_DIGITS}}}", value)
        return exact_pay(Fraction(value)) if saved else parse_pay(value)
    if isinstance(value, Decimal) and (abs(value.adjusted()) > 80 or len(str(value)) > 80):
        raise InputError(f"The pay {quoted(str(value))} has too many digits; round it.")
    return exact_pay(cast(Decimal, value))
