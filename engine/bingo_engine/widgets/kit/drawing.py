"""Turns a view into ipywidgets. They are made once, and then changed only where they differ from the view."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import ipywidgets as stock

from ...results.html import Html, join
from . import front
from .parts import (
    PROGRESS,
    Bars,
    Board,
    Button,
    File,
    Group,
    Load,
    LoadMany,
    Output,
    Part,
    Plot,
    Save,
    Surface,
    note,
    problem,
)
from .settings import NEWS, Bar, Choice, Field, Kept, Setting, Shelved, Slider, Switch
from .view import View, pieces

_PROGRESS_STEPS = 40


@dataclass(frozen=True)
class Node:
    """One widget as it should be."""

    kind: type
    style: str = ""
    traits: Mapping[str, object] = field(default_factory=dict)
    children: Sequence["Node"] = ()
    part: Part | None = None


def group_node(group: Group, view: View, used: Part | None, in_row: bool = False) -> Node:
    """`used` is the part that the view's news, if any, is about."""
    s, is_row = view.settings, group.style.startswith("row")
    parts = [part for part in s.of(group.parts) if not isinstance(part, Kept | Shelved)]
    children, in_row = [], is_row or (in_row and group.style == "when")
    for part in parts:
        if not in_row and isinstance(part, Setting | Button | Load | Save) and not isinstance(part, Switch):
            part = Group("row", (part,))
        children.append(
            group_node(part, view, used, in_row) if isinstance(part, Group) else leaf_node(part, view)
        )
    if is_row:
        children.append(_text_node(_messages(parts, view, used), "messages announce"))
    kind = stock.Box if is_row or group.style == "beside" else stock.VBox
    return Node(kind, group.style + " hidden" * (not s.of(group.shown)), children=children)


def _messages(parts: Sequence[Part], view: View, used: Part | None) -> Html:
    messages = []
    for part in parts:
        for each in view.settings.of(part.parts) if isinstance(part, Group) else [part]:
            if isinstance(each, Setting) and (reason := view.problems.get(each.key)):
                named = len(parts) == 1 or each.label.lower() in reason.lower()
                messages.append(problem(reason if named else f"“{each.label}”: {reason}"))
            news, is_problem = view.settings[NEWS]
            if news and each is used:
                messages.append((problem if is_problem else note)(news))
    return join(messages)


def _text_node(markup: Html, style: str, part: Part | None = None) -> Node:
    return Node(stock.HTML, style + " empty" * (not markup), {"value": str(markup)}, part=part)


def leaf_node(part: Part, view: View) -> Node:
    s = view.settings
    match part:
        case Setting():
            return _control_node(part, view)
        case Output():
            node = result_node(part, view.results.get(part))
            return replace(node, style=f"{node.style} fresh") if part in view.fresh else node
        case Load():
            traits = {"description": part.label, "many": isinstance(part, LoadMany)}
            return Node(front.Chooser, "", traits, part=part)
        case Button():
            traits = {"disabled": not s.of(part.enabled), "tooltip": part.tooltip}
            return _button_node(part, part.primary, traits)
        case Save():
            return _button_node(part, part.opens, {})
    return _text_node(join([part]), "text")


def _button_node(part: Button | Save, primary: bool, traits: Mapping[str, object]) -> Node:
    looks = {"description": part.label, "button_style": "primary" * primary}
    return Node(stock.Button, "", {**looks, **traits}, part=part)


def result_node(place: Output, content: Any) -> Node:
    if place is PROGRESS:
        done = {"max": _PROGRESS_STEPS, "value": round((content or 0) * _PROGRESS_STEPS)}
        return Node(stock.IntProgress, "progress", done, part=place)
    match place:
        case Bars():
            chart, bar = content or (None, 0)
            traits = {"chart": chart, "value": bar, "description": place.label}
            return Node(front.Canvas, "plot output", traits, part=place)
        case Plot():
            return Node(front.Canvas, "plot output", {"chart": content}, part=place)
        case Board():
            traits = {"markup": content or "", "daubs": place.daubs, "piece": place.piece * bool(place.drag)}
            return Node(front.Grid, "board output", traits, part=place)
        case Surface():
            return Node(place.widget, "", {"view": content or {}}, part=place)
    return _text_node(join(pieces(content or "")), "output" + " announce" * place.announce, place)


def _control_node(setting: Setting[Any], view: View) -> Node:
    s, invalid = view.settings, setting.key in view.problems
    traits = {"description": setting.label, "value": s.entered(setting)}
    if isinstance(setting, Bar):
        mark = setting.pinned(s)
        shape = {
            "max": s.of(setting.most),
            "reading": f"×{s.entered(setting.field)}",
            "pinned": -1 if mark is None else mark,
        }
        return Node(front.Stretch, "bar", traits | shape, part=setting)
    if isinstance(setting, Slider):
        ends = {"min": setting.least, "max": s.of(setting.most), "stops": list(setting.stops)}
        return Node(front.Range, "slider", {**traits, **ends, "invalid": invalid}, part=setting)
    traits["disabled"] = s.forced(setting) is not None
    if isinstance(setting, Choice):
        options = s.of(setting.options)
        if traits["value"] not in options:
            traits["value"] = None
        traits = {"options": tuple((label, key) for key, label in options.items()), **traits}
        return Node(stock.ToggleButtons if setting.buttons else stock.Dropdown, "", traits, part=setting)
    if isinstance(setting, Field):
        style, long = f"field {setting.style}" + " invalid" * invalid, setting.lines > 1
        traits |= {"placeholder": s.of(setting.hint) or "\u200b", **({"rows": setting.lines} if long else {})}
        return Node(stock.Textarea if long else stock.Text, style, traits, part=setting)
    if isinstance(setting, Switch) and setting.chip:
        return Node(stock.ToggleButton, "", traits, part=setting)
    return Node(stock.Checkbox, "", {**traits, "indent": False}, part=setting)


class Drawn:
    """A widget, with the node that it now shows. `use` hears what the reader does to it."""

    def __init__(self, node: Node, layout: stock.Layout, use: Callable[[Part, Any], None]) -> None:
        self.node, self._layout, self._use, self._drawing = node, layout, use, False
        self.children = [Drawn(child, layout, use) for child in node.children]
        inside = {"children": self._widgets()} if issubclass(node.kind, stock.Box) else {}
        self.widget = node.kind(**node.traits, **inside, layout=layout, _dom_classes=_classes(node.style))
        if isinstance(node.part, Setting | Bars):
            self.widget.observe(lambda change: self._report(change["new"]), names="value")
        elif isinstance(node.part, Button | Save):
            self.widget.on_click(lambda _: self._report(None))
        elif isinstance(node.part, Load | Board | Surface):
            self.widget.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
        if not isinstance(self.node.part, Load):
            return self._report(message)
        # No file's name has a slash in it, so slashes part the names of several.
        files = list(map(File, message["name"].split("/"), map(bytes, buffers)))
        return self._report(files if isinstance(self.node.part, LoadMany) else files[0])

    def _report(self, detail: object) -> None:
        if not self._drawing and self.node.part:
            self._use(self.node.part, detail)

    def _widgets(self) -> tuple[stock.Widget, ...]:
        return tuple(child.widget for child in self.children)

    def draw(self, node: Node) -> None:
        """The parts at one place in a layout are always of one kind, but a group may grow or shrink."""
        self.node, gone = node, self.children[len(node.children) :]
        for child, wanted in zip(self.children, node.children, strict=False):
            child.draw(wanted)
        traits = {**node.traits, "_dom_classes": _classes(node.style)}
        if len(self.children) != len(node.children):
            more = (Drawn(child, self._layout, self._use) for child in node.children[len(self.children) :])
            self.children = [*self.children[: len(node.children)], *more]
            traits["children"] = self._widgets()
        if [getattr(self.widget, name) for name in traits] != [*traits.values()]:
            self._drawing = True
            try:
                with self.widget.hold_sync():
                    for name, value in traits.items():
                        if getattr(self.widget, name) != value:
                            setattr(self.widget, name, value)
            finally:
                self._drawing = False
        for each in (each for child in gone for each in child):
            each._close()

    def clear(self) -> None:
        """Empty every place for results."""
        for each in self:
            if isinstance(each.node.part, Output) and not isinstance(each.node.part, Surface):
                each.draw(result_node(each.node.part, None))

    def __iter__(self) -> Iterator["Drawn"]:
        yield self
        for child in self.children:
            yield from child

    def _close(self) -> None:
        """An open widget is never freed, in Python or in the page."""
        self._drawing = True  # Input that is still on its way must not count.
        for widget in (self.widget, getattr(self.widget, "style", None)):
            if widget is not None:
                widget.close()


@cache
def _classes(style: str) -> tuple[str, ...]:
    return tuple(f"bingo-{name}" for name in style.split())
