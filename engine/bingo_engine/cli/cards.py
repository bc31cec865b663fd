"""`bingo cards`: a numbered set of cards from a seed."""

import csv
import json
import shlex
from collections.abc import Sequence
from dataclasses import replace
from io import StringIO
from math import isqrt
from pathlib import Path
from typing import Annotated

import typer
from rich.cells import cell_len

from ..files.counts import parse_whole
from ..files.spelling import fold, quoted
from ..files.text import write_text
from ..files.words import read_words
from ..play import CardSet, deal_cards
from ..play.logs import game_keys
from ..rules.errors import InputError
from ..rules.game import Game
from ..rules.notation import plural
from .options import AsJson, GameOptions, with_game_options
from .progress import progress_bar
from .terminal import console, inert, legible, print_json

FORMAT = 1

Face = Sequence[Sequence[int | str | None]]
"""A card's rows as they are printed: numbers or words, and None in a free cell."""


def _option(name: str, metavar: str | None, text: str) -> object:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel="The cards")


@with_game_options
def cards(
    options: GameOptions,
    count: Annotated[str, _option("--count", "N", "How many cards to deal.")],
    seed: Annotated[str, _option("--seed", "S", "Any text. The same seed deals the same cards.")],
    even: Annotated[bool, _option("--even", None, "Use the numbers equally often.")] = False,
    max_shared: Annotated[str | None, _option("--max-shared", "K", "The most two cards may share.")] = None,
    words: Annotated[str | None, _option("--words", "FILE", "Words in place of numbers, one a line.")] = None,
    out: Annotated[str | None, _option("--out", "FILE", "Save the cards as .json or .csv.")] = None,
    as_json: AsJson = False,
) -> None:
    """Deal a numbered set of different cards, the same on every machine."""
    if out is not None and Path(out).suffix.lower() not in (".json", ".csv"):
        raise InputError(f"Cards cannot be saved as {quoted(out)}; end the name with .json or .csv.")
    if out is not None and words is not None and Path(out).resolve() == Path(words).resolve():
        raise InputError(f"{quoted(out)} is the list of words; save the cards under another name.")
    pool = None if words is None else _words(Path(words), options.encoding)
    game = options.game(ignore_draws=True) if pool is None else _word_game(options, len(pool))
    cap = None if max_shared is None else parse_whole(max_shared, "The most numbers shared")
    wanted = parse_whole(count, "The number of cards")
    with progress_bar("Dealing") as progress:
        dealt = deal_cards(game, wanted, seed, even=even, max_shared=cap, progress=progress)
    _advise(dealt, pool is not None)
    faces: list[Face] = [card.rows for card in dealt.cards]
    if pool is not None:
        faces = [
            [[None if ball is None else pool[ball - 1] for ball in row] for row in card.rows]
            for card in dealt.cards
        ]
    keys = {
        "format": FORMAT,
        "version": dealt.version,
        "seed": seed,
        "count": wanted,
        "even": even,
        "max_shared": cap,
        "game": {name: value for name, value in game_keys(game).items() if name != "draws"},
        "words": pool,
        "cards": faces,
    }
    if out is not None:
        write_text(Path(out), _csv(faces) if Path(out).suffix.lower() == ".csv" else f"{json.dumps(keys)}\n")
    if as_json:
        print_json(keys)
    elif out is not None:
        print(f"Saved {plural(wanted, 'card')} to {inert(out)}.")
    else:
        for number, face in enumerate(faces, start=1):
            print(f"Card {number}\n{_grid(face)}\n")


def _note(text: str) -> None:
    screen = console(stderr=True)
    screen.print(legible(f"Note: {text}", screen), soft_wrap=True)


def _words(path: Path, encoding: str | None) -> tuple[str, ...]:
    listed = read_words(path, encoding)
    for note in listed.notes:
        _note(note)
    return listed.words


def _word_game(options: GameOptions, words: int) -> Game:
    if options.balls is not None and parse_whole(options.balls, "The number of balls") != words:
        raise InputError(
            f"--balls is {quoted(options.balls)}, but the list has {words:,} words; leave it out."
        )
    options = replace(options, balls=None, layout=options.layout or "pool")
    if words < (cells := len(options.game(ignore_draws=True).numbered)):
        raise InputError(
            f"The list has {plural(words, 'different word')}, but a card holds {cells}; "
            f"add {cells - words} more, or use --size {isqrt(words)}."
        )
    return replace(options, balls=str(words)).game(ignore_draws=True)


def _advise(dealt: CardSet, from_words: bool) -> None:
    if dealt.seed != dealt.seed.strip():
        _note(f"The seed {quoted(dealt.seed)} begins or ends with a space, which changes the cards.")
    if dealt.even or dealt.max_shared is not None:
        seed = inert(shlex.quote(dealt.seed))
        pool = f" (--balls {dealt.game.balls} --layout {dealt.game.layout} for --words)" if from_words else ""
        _note(
            "These cards are not independent, so the hall's calculated odds do not apply. To forecast them, run "
            f"`bingo simulate --cards {len(dealt.cards)} --seed {seed}` with the same options{pool}."
        )


def _grid(face: Face) -> str:
    rows = [["free" if entry is None else inert(str(entry)) for entry in row] for row in face]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "".join(" " * (2 + width - cell_len(text)) + text for text, width in zip(row, widths, strict=True))
        for row in rows
    )


def _csv(faces: list[Face]) -> str:
    sheet = StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["card", "row", *(f"column {at + 1}" for at in range(len(faces[0][0])))])
    for number, face in enumerate(faces, start=1):
        writer.writerows([number, at, *map(_no_formula, row)] for at, row in enumerate(face, start=1))
    text = sheet.getvalue()
    # Without the mark, Excel reads UTF-8 in the local code page.
    return text if text.isascii() else f"\ufeff{text}"


def _no_formula(entry: int | str | None) -> int | str | None:
    return f"'{entry}" if isinstance(entry, str) and fold(entry).startswith(tuple("=+-@")) else entry
