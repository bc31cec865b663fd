"""Balls called into a box for each letter, and balls that the reader places in boxes by hand."""

from collections import Counter
from functools import cache
from random import Random, getrandbits

from ipywidgets import VBox

from ...diagrams.boxes import in_boxes
from ...display.card import gallery
from ...display.chart import Chart, Series
from ...display.phrases import number, pct
from ...display.tables import headline
from ...results.html import Html, tag
from ...results.notation import fixed, plural
from ...rules.game import Game
from ...ways.boxes import BallsInBoxes, Contents, Rule
from ...ways.collecting import Collector
from ..kit.live import panel
from ..kit.parts import CARD, CHART, NUMBERS, RESULT, Board, Button, Output, Part, beside, column, note, row
from ..kit.settings import Choice, Settings, Slider, Switch, choice, kept
from ..kit.subject import Subject
from ..kit.view import Results

_SEED, _CALLS = kept("seed", 98, int), kept("calls", 6, int)
_PUT_BACK = Switch("back", "Put each ball back", False)
# How many games took each number of calls, with the balls kept out and with them put back.
_WAITS = [kept(key, list[int](), [int], "reload") for key in ("waits", "waits-back")]
_BATCH = 100
_CHARTED = 0.995


def _waits(s: Settings) -> Counter[int]:
    return +Counter(dict(enumerate(s[_WAITS[s[_PUT_BACK]]])))


def every_letter(*, game: Game | None = None) -> VBox:
    """Call balls into a box for each letter until none is empty, and compare the waits with the exact chances."""
    subject = Subject(game)
    columns = subject.card.columns
    names = list("BINGO") if columns == len("BINGO") else [str(n + 1) for n in range(columns)]

    @cache
    def collector(put_back: bool) -> Collector:
        return Collector.of_letters(subject.card, put_back)

    @cache
    def exact(put_back: bool) -> Series:
        wait = collector(put_back)
        last = wait.quantile(_CHARTED)
        return Series("Exact", {call: wait.on(call) for call in range(columns, last + 1)}, "dots", "lines")

    def dealt(s: Settings) -> list[tuple[int, int]]:
        return collector(s[_PUT_BACK]).play(Random(s[_SEED]))

    def call(s: Settings, to_the_end: bool = False) -> Settings:
        if s[_CALLS] >= len(dealt(s)):
            s |= {_SEED: getrandbits(48), _CALLS: 0}
        wait = len(dealt(s))
        s |= {_CALLS: wait if to_the_end else s[_CALLS] + 1}
        tally = _waits(s) + Counter([wait])
        counted = s | {_WAITS[s[_PUT_BACK]]: [tally[n] for n in range(max(tally) + 1)]}
        return counted if s[_CALLS] == wait else s

    def many(s: Settings) -> Settings:
        for _ in range(_BATCH):
            s = call(s, to_the_end=True)
        return s

    def view(s: Settings) -> Results:
        wait, calls = collector(s[_PUT_BACK]), dealt(s)[: s[_CALLS]]
        boxes = [[ball for kind, ball in calls if kind == box] for box in range(columns)]
        latest = [ball for _, ball in calls[-1:]]
        yield CARD, in_boxes(boxes, names, lit=latest, size=29, depth=4, abreast=2)
        empty = boxes.count([])
        onward = pct(wait.chance_of_new(boxes), 3) if empty else "all heard"
        yield RESULT, headline({"Calls": len(calls), "Empty boxes": empty, "Next is new": onward})
        tally, series = _waits(s), [exact(s[_PUT_BACK])]
        figures = {
            "Games": number(games := tally.total()),
            "Your mean": "–",
            "Exact mean": number(wait.mean, 2),
        }
        if games:
            figures["Your mean"] = fixed(sum(length * times for length, times in tally.items()) / games)
            shares = {length: tally[length] / games for length in sorted(tally)}
            series.insert(0, Series("Your games", shares, "bars", "marks"))
        yield NUMBERS, headline(figures, "marks")
        summary = (
            f"The call that fills the last box. Its mean is {fixed(wait.mean)}; you have played {games}."
        )
        yield CHART, Chart(summary, "Call that fills the last box", "Share of games", series, "share")

    buttons = row(
        Button("Call a ball", call, primary=True),
        Button("Call to the end", lambda s: call(s, to_the_end=True)),
        Button(f"Play {_BATCH} games", many),
        _PUT_BACK,
    )
    layout: tuple[Part, ...] = buttons, beside(CARD, RESULT, NUMBERS), CHART, _SEED, _CALLS, *_WAITS
    about = "Balls are called until every letter has come."
    return panel("every-letter", "Every letter", about, view, *layout, given=subject)


_LABELS = "BING"
_MOST_SHOWN = 40
_RULES: dict[Rule, str] = {"any": "any number", "injective": "at most one", "surjective": "at least one"}
_BROKEN = {"injective": "A box has more than one ball", "surjective": "A box is empty"}
_BALLS = Slider("balls", "Balls", 4, 1, 5)
_BOXES = Slider("boxes", "Boxes", 3, 2, len(_LABELS))
_RULE: Choice[Rule] = choice("rule", "Balls in each box", _RULES, default="surjective")
_BALLS_ALIKE, _BOXES_ALIKE = Switch("plain", "Balls alike", False), Switch("alike", "Boxes alike", True)
# Each is the box that was chosen for each ball in turn, so that no control loses the reader's work.
_CHOSEN = kept("chosen", [0, 1], [int])
_MADE = kept("made", [[0, 1, 0, 2], [0, 1, 2, 2]], [[int]])


def _afresh(s: Settings) -> Settings:
    return s | {_CHOSEN: [], _MADE: []}


def _task(s: Settings) -> BallsInBoxes:
    return BallsInBoxes(
        s[_BALLS], s[_BOXES], s[_RULE], balls_alike=s[_BALLS_ALIKE], boxes_alike=s[_BOXES_ALIKE]
    )


def _chosen(s: Settings) -> list[int]:
    return [box for box in s[_CHOSEN] if box < s[_BOXES]][: s[_BALLS]]


def _found(s: Settings) -> list[Contents]:
    """The different placements among those made, with repeats left where they first came."""
    task = _task(s)
    made = (chosen for chosen in s[_MADE] if task.allows(chosen) and max(chosen) < task.boxes)
    return list(dict.fromkeys(map(task.contents, made)))


def _place(s: Settings, box: int) -> Settings:
    chosen = [*(_chosen(s) if len(_chosen(s)) < s[_BALLS] else []), box]
    is_new = len(chosen) == s[_BALLS] and chosen not in s[_MADE]
    return s | {_CHOSEN: chosen, _MADE: [*s[_MADE], chosen] if is_new else s[_MADE]}


def _show_all(s: Settings) -> Settings:
    others = [chosen for chosen in map(list, _task(s).choices()) if chosen not in s[_MADE]]
    return s | {_CHOSEN: [], _MADE: s[_MADE] + others}


def _boxes(s: Settings) -> Html:
    """They stay where they are when their labels go, so that a ball lands under the reader's finger."""
    held = BallsInBoxes(s[_BALLS], s[_BOXES], balls_alike=s[_BALLS_ALIKE]).contents(_chosen(s))
    buttons = []
    for place, balls in enumerate(held):
        name = "" if s[_BOXES_ALIKE] else _LABELS[place]
        inside = tag("span.bingo-tray", *(tag("span.bingo-ball.is-marked", ball or "") for ball in balls))
        told = tag("span.bingo-unseen", f"Box {place + 1}, with {plural(len(balls), 'ball')} ")
        buttons.append(tag("button", told, inside, tag("b", name), type="button", data_cell=f"0,{place}"))
    return tag(
        "div.bingo-boxes", *buttons, role="group", aria_label="Boxes. Press one to put the next ball in it"
    )


def _news(s: Settings) -> str:
    task, chosen, found = _task(s), _chosen(s), _found(s)
    if not task.count:
        return f"It cannot be done: there are too {'many' if task.balls > task.boxes else 'few'} balls."
    if 0 < len(chosen) < task.balls:
        return f"Press a box for ball {len(chosen) + 1} of {task.balls}."
    if chosen and not task.allows(chosen):
        return f"{_BROKEN[task.rule]}, so that does not count. Press a box to try again."
    if len(found) == task.count:
        return "That is all of them."
    if chosen and task.contents(chosen) in found:
        return f"That is number {found.index(task.contents(chosen)) + 1}. Press a box to start another."
    return "Press a box to put the first ball in it."


def balls_in_boxes() -> VBox:
    """Place balls in boxes, and collect every different placement in any cell of the twelvefold way."""
    board, collection = Board(press=lambda s, at: _place(s, at[1])), Output()

    def view(s: Settings) -> Results:
        task, found = _task(s), _found(s)
        yield board, _boxes(s)
        yield RESULT, [headline({"Found": len(found), "In all": number(task.count)}), note(_news(s))]
        names = "" if task.boxes_alike else _LABELS[: task.boxes]
        depth = max((len(box) for contents in found for box in contents), default=1)
        pictures = [
            in_boxes(each, names, f"No. {n}", size=20, depth=depth) for n, each in enumerate(found, 1)
        ]
        if pictures:
            yield collection, gallery(pictures[-_MOST_SHOWN:])

    everything = Button("Show them all", _show_all, enabled=lambda s: 0 < _task(s).count <= _MOST_SHOWN)
    hands = beside(board, RESULT, row(everything, Button("Clear", _afresh)))
    rules = column(row(_BALLS_ALIKE, _BOXES_ALIKE, _RULE), _BALLS, _BOXES)
    about = "Every way to put a few balls into boxes."
    return panel("balls-in-boxes", "Balls in boxes", about, view, hands, rules, collection, _CHOSEN, _MADE)
