"""Other goals and other cards: the wait, a card of any shape, and a pattern to paint."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from ipywidgets import VBox

from ...counting.goals import goal_probability
from ...counting.lines import line_distribution
from ...counting.waiting import Wait, mean_wait_for_line, waiting_time
from ...display.card import CardView, gallery, pattern_picture
from ...display.charts import by_call_chart, count_chart, on_call_chart
from ...display.phrases import game_text, number, pct
from ...display.tables import Folded, distribution_table, headline
from ...formats.patterns import format_patterns, parse_patterns
from ...results.errors import InputError
from ...results.limits import MAX_BALLS, MAX_SIDE
from ...results.notation import one_in, plural, significant
from ...rules.game import Cell, Game, Line
from ...rules.goals import any_of
from ...rules.library import Named, named, named_patterns
from ...rules.presets import PRESET_GAMES
from ...rules.shapes import placements
from ..kit.live import panel
from ..kit.parts import (
    CARD,
    CHART,
    GAME,
    NUMBERS,
    RESULT,
    Board,
    Button,
    File,
    Load,
    Output,
    Save,
    beside,
    note,
    row,
    when,
)
from ..kit.settings import (
    Field,
    Settings,
    Slider,
    Switch,
    blaming,
    cell_name,
    cells_named,
    choice,
    counting,
    kept,
    resetting,
)
from ..kit.subject import Subject
from ..kit.view import Results
from .common import CARDS, PatternPicker, card_choice, draws_slider, first_line_lit

_GOALS = "row", "diagonal", "four corners", "postage stamp", "six pack", "X", "frame", "full card"
_KINDS = {
    "all": "all straight lines",
    "grid": "rows and columns",
    "row": "rows only",
    "full card": "the full card",
}
_KIND_OF_PRESET = {"30-ball": "full card", "solo": "all", "80-ball": "all", "90-ball": "row"}
_MOST_SHOWN = 24

# Remembered, because it is slow on a large card and moving the draws does not change it.
remembered_wait = lru_cache(maxsize=8)(waiting_time)


def wait_figures(wait: Wait, call: int) -> dict[str, object]:
    return {
        f"By call {call:,}": pct(wait.by_call[call]),
        "Mean wait": number(wait.mean, 2),
        "Median": f"{wait.median:,}",
        "Nine in ten by": f"{wait.quantile(0.9):,}",
    }


def _fits(name: str, card: Game) -> bool:
    with suppress(InputError):
        return bool(named_patterns(name, card))
    return False


def waiting_curve(*, game: Game | None = None) -> VBox:
    """Pick a goal, and read how long it takes."""
    subject = Subject(game, slider=("call", "By call"))
    card, call = subject.card.with_draws(0), subject.draws
    counts = ["one line", "two lines", "three lines"][: card.line_count]
    goals = dict[int | str, str](enumerate(counts, start=1))
    goal = choice("goal", "Goal", goals | {name: name for name in _GOALS if _fits(name, card)})
    free = Switch("free", "Free cell", True, fixed=lambda _: None if card.free else False)
    chart = choice("chart", "Chart", {"by": "by each call", "on": "on each call"}, buttons=True)

    def view(s: Settings) -> Results:
        with blaming(free):
            game = card if s[free] else replace(card, free=frozenset())
        yield GAME, f"For {game_text(game, draws=False)}."  # For the downloads alone.
        wanted, name = s[goal], goal.in_words(s)
        wait = remembered_wait(
            game, wanted if isinstance(wanted, int) else any_of(*named_patterns(wanted, game))
        )
        yield RESULT, headline(wait_figures(wait, s[call]))
        rising = s[chart] == "by"
        yield (
            CHART,
            by_call_chart({name: wait.by_call}, s[call]) if rising else on_call_chart(name, wait.on_call),
        )

    layout = row(goal, free), call, RESULT, chart, CHART
    return panel("the-wait", "The wait", subject, view, *layout, given=subject)


def has_centre(rows: int, columns: int) -> bool:
    return rows * columns % 2 == 1 and rows * columns > 1


def _with_lines(card: Game, kind: str) -> Game:
    if kind in ("all", "grid"):
        return replace(card, diagonals=card.diagonals and kind == "all")
    return replace(card, patterns=named_patterns(kind, card))


def _kind_of(game: Game) -> str:
    """Which choice of lines makes this game."""
    card = Game(game.size, MAX_BALLS, 0, free=bool(game.free) and has_centre(*game.size))
    for kind in _KINDS if card.free == game.free else ():
        if [line.cells for line in _with_lines(card, kind).lines] == [line.cells for line in game.lines]:
            return kind
    raise InputError(
        "“Any card” has no control for this game’s free cells or patterns; use every_control(game=…)."
    )


def any_card(*, game: Game | None = None) -> VBox:
    """Set the card, the pool and the draws, or start from a well-known game."""
    rows, columns = (
        Slider(name.lower(), name, 5, 1, MAX_SIDE, then=resetting("balls", "draws"))
        for name in ("Rows", "Columns")
    )
    pool = counting("The number of balls", 1, MAX_BALLS)
    balls = Field("balls", "Balls in the drum", lambda s: str(3 * s[rows] * s[columns]), pool)
    draws = Slider(
        "draws", "Balls drawn", lambda s: (3 * s[rows] * s[columns] + 1) // 2, 0, lambda s: s[balls]
    )
    free = Switch(
        "free", "Free centre", True, fixed=lambda s: None if has_centre(s[rows], s[columns]) else False
    )
    kind = choice("lines", "Lines", _KINDS)

    def view(s: Settings) -> Results:
        with blaming(balls):
            card = Game((s[rows], s[columns]), s[balls], 0, free=s[free])
        card = _with_lines(card, s[kind])
        yield CARD, first_line_lit(card)
        law = line_distribution(card.with_draws(s[draws]))
        figures = {"At least one": pct(law.at_least(1)), "Mean wait": number(mean_wait_for_line(card), 2)}
        extent = f"{plural(len(card.numbered), 'number')} and {plural(len(card.lines), 'line')}."
        yield RESULT, [headline(figures), note(extent)]
        yield CHART, count_chart(law, "line", "lines")
        yield NUMBERS, Folded(distribution_table("Each number of lines", "Lines", law))

    def showing(s: Settings, game: Game, lines: str) -> Settings:
        s |= {rows: game.rows, columns: game.columns, free: bool(game.free), kind: lines}
        return s | {balls: str(game.balls), draws: game.draws}

    def preset(name: str) -> Button:
        game = PRESET_GAMES[name]
        return Button(f"{game.balls} balls", lambda s: showing(s, game, _KIND_OF_PRESET[name]))

    table = beside(CARD, row(kind, free), balls, RESULT)
    layout = row(*map(preset, _KIND_OF_PRESET)), rows, columns, draws, table, CHART, NUMBERS
    given = Subject(game)
    start = showing(Settings(), game, _kind_of(game)) if game else None
    return panel("any-card", "Any card", "", view, *layout, given=given, start=start)


def pattern_painter(*, game: Game | None = None) -> VBox:
    """Paint a pattern, or take one from the library or a file."""
    given, cards, shape, ways = Subject(game), CARDS, card_choice(), Output()
    if game:
        cards = {"given": game, **CARDS}
        shape = replace(
            shape, default="given", options={"given": "the one given", **Settings().of(shape.options)}
        )
    first = sorted(map(cell_name, game.lines[0].cells)) if game else ["0,0", "1,0", "2,0", "2,1"]
    painted, loaded = kept("painted", first, [str]), kept("loaded", "", str)
    draws = draws_slider(lambda s: cards[s[shape]])
    free = Switch("free", "Free cell", True, fixed=lambda s: None if cards[s[shape]].free else False)
    slide, turn = Switch("anywhere", "Anywhere", False), Switch("turned", "Any way round", False)

    def card(s: Settings) -> Game:
        return replace(cards[s[shape]], free=cards[s[shape]].free if s[free] else frozenset())

    picker = PatternPicker("pattern", "Pattern", card, "own", own="my own")
    library = picker.menu

    def is_painted(s: Settings) -> bool:
        return s.entered(library) == "own" and not s[loaded]

    def wanted(s: Settings) -> Named:
        return Named("My pattern", own(s)) if s[library] == "own" else named(picker.name(s), card(s))

    def own(s: Settings) -> tuple[Line, ...]:
        if s[loaded]:
            return parse_patterns(s[loaded], card(s), name="The loaded pattern")
        if not (cells := cells_named(s[painted], card(s))):
            raise InputError("Paint at least one cell.")
        return placements(Line("My pattern", cells), card(s), slide=s[slide], turn=s[turn])

    def showing(s: Settings) -> frozenset[Cell]:
        try:
            return next(wanted(s).ways()).cells
        except InputError:
            return frozenset()

    def paint(s: Settings, cells: Iterable[Cell]) -> Settings:
        return s | {painted: sorted(map(cell_name, cells)), loaded: None, library: None}

    def load(s: Settings, file: File) -> Settings:
        found = parse_patterns(file.data, card(s), name=repr(file.name))
        return s | {loaded: format_patterns(found, card(s)), library: None}

    board = Board(press=lambda s, cell: paint(s, showing(s) ^ {cell}), daubs=True)

    def view(s: Settings) -> Results:
        game, cells = card(s), showing(s)
        picture = CardView(game, cells - game.free, lit=(), ringed=cells & game.free)
        yield board, picture.buttons("Card. Press a cell to paint or clear it")
        found = wanted(s)
        chance = goal_probability(game.with_draws(s[draws]), found.goal)
        figures = {
            "Chance": pct(chance),
            "Fair pay": f"×{significant(1 / chance)}" if chance else "none",
            "Mean wait": number(remembered_wait(game, found.goal).mean, 2),
        }
        odds = f"{one_in(chance).capitalize()}, with {plural(found.way_count, 'way')} to win."
        yield RESULT, [headline(figures), note(odds)]
        if found.way_count > 1:
            more = [note(f"And {found.way_count - _MOST_SHOWN:,} more.")] * (found.way_count > _MOST_SHOWN)
            yield (
                ways,
                [
                    gallery(
                        (pattern_picture(game, [way]) for way in islice(found.ways(), _MOST_SHOWN)), "small"
                    ),
                    *more,
                ],
            )

    files = row(
        Button("Clear", lambda s: paint(s, ())),
        Save("Save", "patterns.txt", lambda s: format_patterns(wanted(s).patterns, card(s))),
        Load("Load", load),
    )
    table = beside(
        board, row(shape, free), library, picker.slider, when(is_painted, row(slide, turn)), RESULT, files
    )
    return panel(
        "paint-a-pattern", "Paint a pattern", "", view, draws, table, ways, painted, loaded, given=given
    )
