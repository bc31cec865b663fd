"""Browse the book's exercises, tick those wanted, and put them in order."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from ipywidgets import VBox
from traitlets import Dict

from ...classroom.records import read_record, write_record
from ...classroom.worksheets.selection import Selection, read_selection, write_selection
from ...exercises import contents
from ...exercises.catalogue import LEVELS, as_printed, catalogue
from ...exercises.markup import typeset, typeset_paragraphs
from ...exercises.own import OWN, OwnQuestion, as_question
from ...exercises.own_file import own_from, own_keys
from ...exercises.question import Exercise, Proof
from ...exercises.topics import TOPICS
from ...results.errors import InputError
from ...results.html import Html, tag
from ...results.notation import plural
from ..kit.front import script
from ..kit.live import panel
from ..kit.parts import RESULT, Button, Output, Surface, note, problem, row, verdict, when
from ..kit.settings import NEWS, Field, Settings, Shelved, choice, kept, resetting
from ..kit.view import Results

CHOSEN = Shelved("chosen", "the chosen exercises", None, lru_cache(maxsize=1)(read_selection))
WRITTEN = Shelved(
    "written", "your own questions", None, lru_cache(maxsize=1)(lambda text: read_record(text, own_from))
)
_AT_A_TIME = 20
_SHOWN = kept("shown", _AT_A_TIME, int, "reload")
_BEFORE_CLEARING = kept("cleared", "", str, "visit")
LIST_NEWS = kept("list-news", ("", False), None, "moment")
_YOURS = "Your own"


class ExerciseList(AnyWidget):
    """One widget for a whole list.

    Its `view` has the `markup`, what it is a list `of`, the names `ticked`, and whether those fill a sheet.
    """

    _esm = script("exercise_list.js", Path(__file__).parent)
    view = Dict().tag(sync=True)

    def still(self) -> Html:
        markup = self.view.get("markup", "")
        return Html(markup.replace("<button ", "<button disabled ").replace("<input ", "<input disabled "))


def chosen(s: Settings) -> Selection:
    """For a panel that has `CHOSEN` in its layout."""
    return s[CHOSEN] or Selection()


def written(s: Settings) -> dict[str, OwnQuestion]:
    """Ticked or not, by their names in a selection. The panel has `CHOSEN` and `WRITTEN` in its layout."""
    return {own.listed: own for own in (*(s[WRITTEN] or ()), *chosen(s).own)}


def with_chosen(s: Settings, selection: Selection) -> Settings:
    return s | {CHOSEN: write_selection(selection)}


def with_written(s: Settings, questions: dict[str, OwnQuestion]) -> Settings:
    keys = list(map(own_keys, questions.values()))
    own_from(keys)  # Refuses too many.
    return s | {WRITTEN: write_record(keys)}


def list_button(label: str, action: str, name: str, spoken: str | None = None, off: bool = False) -> Html:
    """One that is `off` keeps the focus, as a disabled button would not."""
    states = {"aria_label": spoken, "aria_disabled": "true" if off else None}
    return tag("button.jupyter-button", label, type="button", data_action=action, data_name=name, **states)


def exercise_list(act: Callable[[Settings, dict[str, Any]], Settings]) -> Surface:
    """A list has no row for what its actions say, so that goes to `LIST_NEWS`, which `list_news` shows."""

    def told(s: Settings, done: dict[str, Any]) -> Settings:
        try:
            s = act(s, done)
        except InputError as error:
            s = s.saying(error, problem=True)
        return s | {NEWS: None, LIST_NEWS: s[NEWS] if s[NEWS][0] else None}

    return Surface(widget=ExerciseList, act=told)


def list_news(s: Settings) -> Html:
    news, is_problem = s[LIST_NEWS]
    return (problem if is_problem else note)(news) if news else Html("")


@lru_cache(maxsize=1024)
def _whence(name: str) -> str:
    return _YOURS if name.startswith(OWN) else contents()[name.partition("/")[0]].title


def _offered(name: str, exercise: Exercise) -> Html:
    given, ask = as_printed(exercise)
    credit = "for credit" * (isinstance(exercise, Proof) and exercise.for_credit)
    facts = filter(None, [exercise.level, credit, TOPICS.get(exercise.topic), _whence(name)])
    tick = tag("input", type="checkbox", data_action="tick", data_name=name)
    return tag(
        "li",
        tag("label", tick, tag("b", exercise.title)),
        tag("p.bingo-facts", " · ".join(facts)),
        tag("p.bingo-wording.is-given", typeset(given)) if given else "",
        typeset_paragraphs("p.bingo-wording", ask),
    )


def _in_order(selection: Selection) -> Html:
    rows, last = [], len(selection.names) - 1
    for place, (name, one) in enumerate(selection.exercises().items()):
        buttons = (
            list_button("↑", "up", name, f"Move “{one.title}” up", place == 0),
            list_button("↓", "down", name, f"Move “{one.title}” down", place == last),
            list_button("✕", "remove", name, f"Remove “{one.title}”"),
        )
        facts = tag("span.bingo-facts", f"{one.level} · {_whence(name)}")
        rows.append(tag("li", tag("span", tag("b", f"{place + 1}. {one.title}"), " ", facts), *buttons))
    return tag("ol.bingo-lineup", *rows, aria_label="Chosen, in order") if rows else Html("")


def _act(s: Settings, done: dict[str, Any]) -> Settings:
    name, selection = done["name"], chosen(s)
    match done["action"]:
        case "more":
            return s | {_SHOWN: s[_SHOWN] + _AT_A_TIME}
        case "up" | "down":
            return with_chosen(s, selection.moving(name, -1 if done["action"] == "up" else 1))
        case "tick" if done["ticked"]:
            return with_chosen(s, selection.adding(written(s).get(name, name)))
    return with_chosen(s, selection.without(name))


def _clear(s: Settings) -> Settings:
    return with_chosen(s, Selection()) | {_BEFORE_CLEARING: write_selection(chosen(s))}


def question_picker() -> VBox:
    """Every exercise of the book by chapter, topic and level, to tick for a worksheet or for homework."""
    top = resetting(_SHOWN.key)
    chapters = {"": "all", OWN: _YOURS.lower(), **{stem: it.title for stem, it in contents().items()}}
    chapter = choice("chapter", "Chapter", chapters, then=top)
    topic = choice("topic", "Topic", {"": "all", **TOPICS}, then=top)
    level = choice("level", "Level", {"": "all", **{name: name for name in LEVELS}}, then=top)
    words = Field("words", "Search for words", "", str, style="wide", then=top)
    offers, order = exercise_list(_act), exercise_list(_act)
    tally = Output(announce=True)

    def matching(s: Settings) -> dict[str, Exercise]:
        own = {name: as_question(each) for name, each in written(s).items()}
        return catalogue([s[chapter]] if s[chapter] else (), s[topic], s[level], s[words], own)

    def view(s: Settings) -> Results:
        found, selection = matching(s), chosen(s)
        yield (
            RESULT,
            note(f"{plural(len(found), 'exercise')} to choose from." if found else "Nothing matches."),
        )
        rows = [_offered(name, one) for name, one in islice(found.items(), s[_SHOWN])]
        if left := len(found) - len(rows):
            rows.append(tag("li", list_button(f"Show {min(left, _AT_A_TIME)} more", "more", "")))
        markup = tag("ul.bingo-offers", *rows, aria_label="Exercises") if rows else ""
        filters = repr([s[each] for each in (chapter, topic, level, words)])
        yield (
            offers,
            {"markup": markup, "ticked": list(selection.names), "of": filters, "full": selection.is_full},
        )
        count = (
            f"{plural(len(selection.names), 'exercise')} chosen."
            if selection.names
            else "Nothing is chosen yet."
        )
        yield tally, [verdict(count), list_news(s)]
        yield order, {"markup": _in_order(selection)}

    clear = Button("Untick all", _clear)
    undo = Button("Tick them again", lambda s: s | {CHOSEN: s[_BEFORE_CLEARING]})
    return panel(
        "choose-questions",
        "Choose questions",
        "",
        view,
        *(CHOSEN, WRITTEN, _SHOWN, _BEFORE_CLEARING, LIST_NEWS),
        *(row(chapter, topic, level, words), RESULT, offers, tally, order),
        row(
            when(lambda s: bool(chosen(s).names), clear),
            when(lambda s: bool(s[_BEFORE_CLEARING]) and not chosen(s).names, undo),
        ),
    )
