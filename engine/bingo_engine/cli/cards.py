"""`bingo cards`: a numbered set of cards from a seed."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from math import isqrt
from pathlib import Path
from typing import Annotated

from rich.cells import cell_len

from ..classroom.pages import paper_named
from ..classroom.printable import Printable
from ..classroom.sets import ClassSet, check_free_text
from ..formats.lists import Choices
from ..formats.pairs import PAIRS
from ..formats.spelling import quoted
from ..formats.text import write_text
from ..formats.words import WORDS
from ..play import CardSet, deal_cards
from ..results.errors import InputError, TooLargeError, inert
from ..results.notation import plural
from ..results.table import Verbatim, csv_lines
from ..rules.game import Game
from ..rules.layouts import card_count
from .options import (
    AsJson,
    Columns,
    GameOptions,
    HeadingRow,
    Lines,
    Separator,
    Sheet,
    destination,
    flags_given,
    list_choices,
    only_one,
    option,
    read_list,
    with_game_options,
)
from .terminal import json_pieces, print_json, progress_bar, say, show_notes
from .wording import attributes, card_keys

FORMAT = 1
_PAGES = (".html", ".htm")

Face = Sequence[Sequence[int | str | None]]
"""A card's rows as they are printed: numbers or words, and None in a free cell."""

_width = cache(cell_len)
_cards, _page = partial(option, panel="The cards"), partial(option, panel="The printable page")
Even = Annotated[bool, _cards("--even", None, "Use the numbers equally often.")]
MaxShared = Annotated[
    int | None, _cards("--max-shared", "K", "The most two cards may share.", "The most numbers shared")
]


@with_game_options
def cards(
    options: GameOptions,
    count: Annotated[int, _cards("--count", "N", "How many cards to deal.", "The number of cards")],
    seed: Annotated[str, _cards("--seed", "S", "Any text. The same seed deals the same cards.")],
    even: Even = False,
    cap: MaxShared = None,
    words: Annotated[str | None, _cards("--words", "FILE", "Words in place of numbers, one a line.")] = None,
    pairs: Annotated[str | None, _cards("--pairs", "FILE", "Questions, with answers for the cards.")] = None,
    free_text: Annotated[str, _cards("--free-text", "TEXT", "Your own words for the free cell.")] = "",
    out: Annotated[str | None, _cards("--out", "FILE", "Save as .html to print, .json or .csv.")] = None,
    per_page: Annotated[
        int | None,
        _page(
            "--per-page",
            "N",
            "1, 2 (the default) or 4; 6 for a 90-ball strip.",
            "The number of cards to a page",
        ),
    ] = None,
    paper: Annotated[str | None, _page("--paper", "NAME", "A4 (the default) or Letter.")] = None,
    title: Annotated[str | None, _page("--title", "TEXT", "A heading for every card.")] = None,
    slips: Annotated[bool, _page("--caller-sheet", None, "Add slips to draw from a hat.")] = False,
    lines: Lines = None,
    pace: Annotated[
        int | None,
        _page("--seconds-per-call", "S", "For the forecast; 15 by default.", "The time for a call"),
    ] = None,
    columns: Columns = None,
    separator: Separator = None,
    heading: HeadingRow = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Deal a numbered set of different cards, the same on every machine."""
    suffix = None if out is None else Path(out).suffix.lower()
    if out is not None and suffix not in (".json", ".csv", *_PAGES):
        raise InputError(f"Cards cannot be saved as {quoted(out)}; end the name with .html, .json or .csv.")
    stray = flags_given(
        per_page=per_page, paper=paper, title=title, lines=lines, seconds_per_call=pace, caller_sheet=slips
    )
    if stray and suffix not in _PAGES:
        raise InputError(f"{stray[0]} is for the printable page; add --out FILE.html, or leave it out.")
    path = None if out is None else destination(out, words, pairs, *options.files)
    if options.is_keno:
        raise InputError(
            "A keno player picks the numbers, so there are no cards to deal; choose a bingo game."
        )
    choices = list_choices(pairs if words is None else words, columns, separator, heading, sheet)
    pool, questions = _list(words, pairs, options.encoding, choices)
    game = _word_game(options, len(pool), count) if pool else options.game(draws=None)
    options.need_lines(game, "printed cards are played for lines")
    options.unused(
        "a card is the same whatever is drawn or paid", **attributes(options, "draws", "pay", "paytable")
    )
    check_free_text(game, free_text := free_text.strip())
    page = None
    if suffix in _PAGES:
        options.pass_over_prizes("are not on the page, which is played for lines")
        goal = 1 if lines is None else lines
        page = Printable(
            ClassSet(game, count, seed, title or "", pool, questions, goal, even, cap, free_text),
            2 if per_page is None else per_page,
            paper_named("A4" if paper is None else paper),
            slips,
        )
    elif suffix != ".json" and not as_json:
        options.unused(
            "only the printable page says what wins", **attributes(options, "pattern", "no_diagonals")
        )
    with progress_bar("Dealing") as progress:
        dealt = deal_cards(game, count, seed, even=even, max_shared=cap, progress=progress)
    _advise(dealt, bool(pool), forecast=page is not None)
    keys = {
        "format": FORMAT,
        **attributes(dealt, "version", "seed", "even", "max_shared"),
        "count": count,
        "game": card_keys(game),
        "words": pool or None,
        **({"questions": questions} if questions else {}),
        **({"free_text": free_text} if free_text else {}),
        **({"warnings": page.warnings} if page else {}),
        "notes": options.all_notes(words, pairs),
    }
    saved = [f"Saved {plural(count, 'card')} to {out}."]
    if page and path:
        keys["forecast"], forecast = _forecast(page.cards, 15 if pace is None else pace)
        write_text(path, page.pieces(dealt))
        show_notes(page.warnings, stderr=True)
        saved = [f"Saved set {page.cards.code} to {out}: {page.extent}.", *forecast]
    elif path:
        write_text(
            path,
            _csv(dealt, pool, free_text)
            if suffix == ".csv"
            else json_pieces(keys | {"cards": _faces(dealt, pool)}),
        )
    if as_json:
        print_json(keys | {"cards": _faces(dealt, pool)})
        return
    show_notes(options.notes, stderr=True)
    if path:
        say(*saved, wrap=False)
        return
    for number, face in enumerate(_faces(dealt, list(map(inert, pool))), start=1):
        print(f"Card {number}\n{_grid(face, inert(free_text) or 'free')}\n")


def _list(
    words: str | None, pairs: str | None, encoding: str | None, choices: Choices
) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """What stands in place of numbers, and the questions that lead to it."""
    only_one("what fills the cards", words=words, pairs=pairs)
    if words is not None:
        listed = read_list(WORDS, words, encoding, choices)
        show_notes(listed.notes, stderr=True)
        return listed.words, ()
    if pairs is not None:
        asked = read_list(PAIRS, pairs, encoding, choices)
        show_notes(asked.notes, stderr=True)
        return asked.answers, asked.questions
    return (), ()


def _forecast(cards: ClassSet, seconds: int) -> tuple[dict[str, object] | None, list[str]]:
    """As JSON keys, and in words."""
    from ..classroom.forecast import outlook

    try:
        ahead = outlook(cards)
    except TooLargeError as error:
        return None, [f"There is no forecast. {error}"]
    figures = [f"{name}: {value}" for name, value in ahead.figures(seconds).items()]
    keys = {"typical_calls": ahead.typical, "long_calls": ahead.long, "seconds_per_call": seconds}
    return attributes(ahead, "tie", "method") | keys, [*figures, ahead.explanation(cards, seconds)]


def _word_game(options: GameOptions, words: int, count: int) -> Game:
    if options.balls not in (None, words):
        raise InputError(f"--balls is {options.balls:,}, but the list has {words:,} words; leave it out.")
    game = partial(options.game, draws=None, **({} if options.layout else {"layout": "pool"}))
    card = game(balls=None)
    if words >= len(card.numbered):
        return game(balls=words)
    # Each column of a column card has its own words, so a free cell may save none.
    needed = len(card.numbered if card.layout == "pool" else card.cells)
    advice = f"add {needed - words} more"
    for side in range(isqrt(words + 1), 0, -1):
        with suppress(InputError):
            if card_count(game(balls=words, size=(side, side))) >= count:
                advice += f", or use --size {side}"
                break
    raise InputError(f"The list has {plural(words, 'different word')}, but a card needs {needed}; {advice}.")


def _advise(dealt: CardSet, from_words: bool, forecast: bool) -> None:
    notes = []
    if dealt.seed != dealt.seed.strip():
        notes.append(f"The seed {quoted(dealt.seed)} begins or ends with a space, which changes the cards.")
    if (dealt.even or dealt.max_shared is not None) and not forecast:
        command = f"bingo simulate --cards {len(dealt.cards)} --seed {shlex.quote(dealt.seed)}"
        pool = f" (--balls {dealt.game.balls} --layout {dealt.game.layout} for --words)" if from_words else ""
        notes.append(
            "These cards are not independent, so the hall's calculated odds do not apply. "
            f"To forecast them, run `{command}` with the same options{pool}."
        )
    show_notes(notes, stderr=True)


def _faces(dealt: CardSet, words: Sequence[str]) -> Iterator[Face]:
    """One card at a time, as a large set of long words would not fit in memory."""
    for card in dealt.cards:
        yield [[words[ball - 1] if words and ball else ball for ball in row] for row in card.rows]


def _grid(face: Face, free: str) -> str:
    rows = [[free if entry is None else str(entry) for entry in row] for row in face]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "".join(" " * (2 + width - _width(text)) + text for text, width in zip(row, widths, strict=True))
        for row in rows
    )


def _csv(dealt: CardSet, words: Sequence[str], free_text: str) -> Iterator[str]:
    # Without the mark, Excel reads UTF-8 in the local code page.
    yield "" if all(map(str.isascii, [*words, free_text])) else "\ufeff"
    yield from csv_lines([["card", "row", *(f"column {at + 1}" for at in range(dealt.game.columns))]])
    for number, face in enumerate(_faces(dealt, list(map(Verbatim, words))), start=1):
        rows = ([Verbatim(free_text) if entry is None else entry for entry in row] for row in face)
        yield from csv_lines([number, at, *row] for at, row in enumerate(rows, start=1))
