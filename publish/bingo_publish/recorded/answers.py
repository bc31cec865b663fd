"""Works a panel as a reader would, and notes how each answer differs from the default state."""

import json
import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from ipywidgets import Widget

from bingo_engine.widgets.kit.live import LivePanel
from bingo_engine.widgets.kit.parts import Button, Part
from bingo_engine.widgets.kit.settings import Choice, Setting, Settings, Slider, Switch

from ..browser.kernel import Cell

Traits = dict[str, dict[str, Any]]  # By model.


@dataclass(frozen=True)
class Control:
    """`values` gives what the setting becomes for each value of the widget's `trait` but the default."""

    model: str
    setting: Setting[Any]
    trait: str
    values: dict[object, object]


@dataclass(frozen=True)
class Answer:
    """Python reaches it by `resume`. `opened` holds the first state of the widgets that the default lacks."""

    resume: dict[str, Any]
    opened: Traits
    changed: Traits


class Recorder:
    """It closes every widget of the process whenever it starts its cell again, and so must whoever is done with it."""

    def __init__(self, name: str, source: str) -> None:
        self._name, self._source = name, source
        self._start()
        self._default = self._cell.default_state()["models"]
        self._parts, self._settings = self.live.parts(), self.live.view.settings

    def _start(self) -> None:
        Widget.close_all()
        self._opened: Traits = {}
        self._changed: Traits = {}
        self._reshaped = False
        self._cell = Cell(self._name, self._source, self._hear)
        self.live: LivePanel = self._cell.widget

    def _hear(self, text: str) -> None:
        message = json.loads(text)
        model, data = message["model"], message["data"]
        self._reshaped |= message["type"] != "comm_msg"
        if message["type"] == "comm_open":
            self._opened[model] = data["state"]
        elif data.get("method") == "update":
            self._changed.setdefault(model, {}).update(data["state"])

    def controls(self) -> Iterator[Control]:
        """The sliders, toggles and menus that can be moved at the start."""
        s = self._settings
        movable = {each.key for each in self.live.panel.controls(s) if s.forced(each) is None}
        for model, part in self._parts.items():
            if isinstance(part, Slider | Switch | Choice) and part.key in movable:
                trait = "index" if isinstance(part, Choice) else "value"
                values = _values(part, s)
                values.pop(self._default[model]["state"][trait], None)
                yield Control(model, part, trait, values)

    def moves(self, control: Control, but: Collection[object] = ()) -> Iterator[tuple[object, Answer]]:
        for sent, value in control.values.items():
            if value not in but:
                s = self.live.panel.after(self._settings, control.setting, value)
                yield sent, self._answer(s, control.model)

    def button(self, label: str) -> str:
        return next(model for model, part in self._parts.items() if _is_button(part, label))

    def presses(self, model: str, count: int, seed: int) -> list[Answer]:
        """The answers to so many presses of a button, one after another."""
        s, answers, outer = self._settings, [], random.getstate()
        random.seed(seed)  # The panels take their chance from this generator.
        try:
            for _ in range(count):
                s = self.live.panel.after(s, self._parts[model])
                answers.append(self._answer(s, model))
        finally:
            random.setstate(outer)
        return answers

    def _answer(self, s: Settings, used: str) -> Answer:
        if self._reshaped:  # Widgets are numbered as they are made, and the reader's Python will be new.
            self._start()
        resume = {"values": s.values, "used": used}
        data = {"method": "custom", "content": {"resume": resume}}
        self._cell.receive(json.dumps({"model": self.live.frame.model_id, "data": data, "buffers": []}))
        changed = {model: self._unlike_default(model, traits) for model, traits in self._changed.items()}
        return Answer(resume, self._opened.copy(), {model: new for model, new in changed.items() if new})

    def _unlike_default(self, model: str, traits: dict[str, Any]) -> dict[str, Any]:
        default = self._opened.get(model) or self._default[model]["state"]
        return {name: value for name, value in traits.items() if value != _as_sent(default[name])}


def _as_sent(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _is_button(part: Part, label: str) -> bool:
    return isinstance(part, Button) and part.label == label


def _values(setting: Slider | Switch | Choice[Any], s: Settings) -> dict[object, object]:
    if isinstance(setting, Choice):
        return dict(enumerate(s.of(setting.options)))
    if isinstance(setting, Switch):
        return {False: False, True: True}
    return {value: value for value in setting.stops or range(setting.least, s.of(setting.most) + 1)}
