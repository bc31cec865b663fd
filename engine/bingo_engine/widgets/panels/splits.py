"""A row of balls with bars to drag between them, and the split of the calls that it stands for."""

from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random

from ipywidgets import VBox

from ...display.phrases import number, pct
from ...display.tables import headline
from ...results.errors import whole_number
from ...results.html import Html, tag
from ...results.notation import plural
from ...rules.game import Cell, Game
from ...rules.layouts import layout_of
from ...rules.presets import POCKET, SOLO
from ...ways.splits import (
    Split,
    all_splits,
    bars_of,
    drawn_split,
    split_by,
    split_chance,
    split_count,
    split_draws,
)
from ..kit.live import panel
from ..kit.parts import RESULT, Board, Button, Output, note, row, when
from ..kit.settings import Settings, Slider, choice, kept, resetting
from ..kit.subject import Subject
from ..kit.view import Results

_GAMES = {"solo": SOLO.with_draws(20), "pocket": POCKET.with_draws(3)}
_MOST_CALLS = 75
# So few splits can all be found by hand, and are ticked off as they are.
_FEW = 45
_BARS, _FOUND = kept("bars", list[int](), [int]), kept("found", list[str](), [str])
_CHOSEN, _SEED = kept("chosen", 0, int), kept("seed", 0, int)


def _written(split: Split) -> str:
    return ", ".join(map(str, split))


def _places(split: Split, chosen: int) -> Html:
    names: Sequence[object] = "BINGO" if len(split) <= 5 else range(1, len(split) + 1)
    bars, count = bars_of(split), sum(split) + len(split) - 1

    def button(place: int) -> Html:
        name, is_bar = names[sum(bar < place for bar in bars)], place in bars
        return tag(
            "button.bingo-place" + ".is-bar" * is_bar,
            tag("span", "" if is_bar else name),
            type="button",
            data_cell=f"0,{place}",
            aria_label=f"Place {place + 1}: " + (f"the bar after {name}" if is_bar else f"a ball in {name}"),
            aria_pressed=str(place == chosen).lower() if is_bar else None,
        )

    label = "Balls and bars. Press a bar to choose it, and a ball to move it there"
    return tag(
        "div.bingo-places",
        *map(button, range(count)),
        role="group",
        aria_label=label,
        style=f"--places:{count}",
    )


def _collection(splits: Iterable[Split], found: Collection[str]) -> list[Html]:
    names = list(map(_written, splits))
    balls = (
        tag("li.bingo-ball.is-marked", name)
        if name in found
        else tag("li.bingo-ball", "?", aria_hidden="true")
        for name in names
    )
    made = sum(name in found for name in names)
    return [
        note(f"You have made {made} of {plural(len(names), 'split')}."),
        tag("ul.bingo-tray.is-splits", *balls),
    ]


def drag_the_bars(*, game: Game | None = None) -> VBox:
    """Drag the bars between the balls, and read off the split of the calls among the columns."""
    given, options = Subject(game), {"solo": "Solo: five letters", "pocket": "Pocket: three letters"}
    which = choice("game", "Game", options, then=resetting("calls", "bars", "found"))

    def start(s: Settings) -> Game:
        return game or _GAMES[s[which]]

    calls = Slider(
        "calls",
        "Calls",
        lambda s: start(s).draws,
        0,
        lambda s: min(start(s).balls, _MOST_CALLS),
        then=resetting("bars", "found"),
    )

    def places(s: Settings) -> range:
        return range(s[calls] + start(s).columns - 1)

    def bars(s: Settings) -> set[int]:
        letters = whole_number("The number of columns", start(s).columns, 2, 25, "a bar stands between two")
        if len(held := set(s[_BARS]).intersection(places(s))) == letters - 1:
            return held
        return set(bars_of([(s[calls] + letter) // letters for letter in range(letters)]))

    def split(s: Settings) -> Split:
        return split_by(sorted(bars(s)), s[calls])

    def chosen(s: Settings) -> int:
        return s[_CHOSEN] if s[_CHOSEN] in bars(s) else min(bars(s))

    def found(s: Settings) -> set[str]:
        return {*s[_FOUND], _written(split(s))} if split_count(s[calls], start(s).columns) <= _FEW else set()

    def placed(s: Settings, at: Iterable[int]) -> Settings:
        return s | {_BARS: sorted(at), _FOUND: sorted(found(s))}

    def drag(s: Settings, old: Cell, new: Cell) -> Settings:
        if old[1] in bars(s) and new[1] in places(s) and new[1] not in bars(s):
            s = placed(s, bars(s) ^ {old[1], new[1]})
        return s | {_CHOSEN: new[1]}

    def at_random(label: str, pick: Callable[[Settings, Random], Iterable[int]]) -> Button:
        return Button(label, lambda s: placed(s, pick(s, Random(s[_SEED]))) | {_SEED: s[_SEED] + 1})

    board = Board(press=lambda s, at: drag(s, (0, chosen(s)), at), drag=drag, piece="is-bar")
    working, collection = Output(), Output()

    def view(s: Settings) -> Results:
        card, parts, sizes = start(s), split(s), list(map(len, layout_of(start(s)).column_ranges()))
        probability = split_chance(card, parts)
        yield board, _places(parts, chosen(s))
        yield RESULT, headline({"Split": _written(parts), "Its chance": pct(probability)}, "marks")
        where = _written(tuple(bar + 1 for bar in sorted(bars(s))))
        told = [note("Places with a bar: ", tag("b", where), f", out of {len(places(s))}.")]
        if probability:
            told.append(note("Draws with this split: ", number(split_draws(card, parts)), "."))
        else:
            size, part = next(pair for pair in zip(sizes, parts, strict=True) if pair[0] < pair[1])
            told.append(note(f"A letter with {plural(size, 'ball')} cannot be called {part} times."))
        yield working, told
        if found(s):
            yield collection, _collection(all_splits(s[calls], card.columns), found(s))

    buttons = row(
        at_random(
            "Draw from the drum",
            lambda s, random: bars_of(drawn_split(start(s).with_draws(s[calls]), random)),
        ),
        at_random("Scatter the bars", lambda s, random: random.sample(places(s), len(bars(s)))),
    )
    layout = when(lambda _: not game, row(which)), calls, board, buttons, RESULT, working, collection
    about = "splits of the calls"
    return panel(
        "drag-the-bars", "Drag the bars", about, view, *layout, _BARS, _FOUND, _CHOSEN, _SEED, given=given
    )
