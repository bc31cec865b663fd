"""A panel at work: it holds the settings, hears the reader, and sees that the view is worked out and drawn."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ipywidgets import HTML, Layout, VBox

from ...formats.paytables import parse_pays, typed_pays
from ...results.errors import InputError
from ...results.html import tag
from ...rules.paytable import Paytable
from ...rules.presets import SOLO_PAYS
from . import work
from .copies import COPIES, DOWNLOADS, copy_of, downloads_of
from .drawing import Drawn, group_node
from .front import Footer, Frame
from .memory import Memory
from .parts import PROGRESS, Group, Part, Save, note
from .settings import Field, Settings
from .subject import READER, Subject
from .view import Panel, Results
from .work import Cut, Draft, Stint, packed, unpacked

# A second Python takes seconds to start. Work goes there if it is cut off twice or after so many seconds,
_MOST_LOST = 1.0
# or if after so many it has not come so far.
_TRIAL_SECONDS, _TRIAL_SHARE = 2.0, 0.25
_STOPPED = "Stopped before the end."
_FAILED = "This could not be finished. The browser may have run out of memory, or lost its connection."


def panel(
    key: str,
    title: str,
    about: str | Subject,
    view: Callable[[Settings], Results],
    *layout: Part,
    family: str = "",
    shelf: str = "",
    paying: Callable[[Settings], Paytable] | None = None,
    given: Subject | None = None,
    start: Settings | None = None,
) -> VBox:
    """A panel that never follows the reader's game has words for `about`, and passes its arguments as `given`.

    It is refused if it cannot show those.
    """
    subject = about if isinstance(about, Subject) else given
    named = [note(subject.opening)] if subject and subject.opening else []
    live = LivePanel(
        Panel(key, title, about, view, (*named, *layout), family, shelf, paying, start or Settings())
    )
    if given and named and live.view.refusal:
        raise InputError(f"“{title}” cannot show this game. {live.view.refusal}")
    return live


class LivePanel(VBox):  # type: ignore[misc]
    def __init__(self, panel: Panel) -> None:
        self.panel, self.view = panel, panel.view(panel.start)
        self._used: Part | None = None
        self._first = self.view  # So that Reset takes no work.
        # What is still to do, in order: the reader's acts, the view of the settings, and downloads of that view.
        self._acts: list[tuple[Part, Any]] = []
        self._draft: Draft | None = None
        self._asked: list[str] = []
        self._stopped = ""  # Why the view is unfinished, if no work is under way.
        self._ticket = 0  # The page's messages about work must bear the latest.
        self._is_slow = self._linked = False
        self._recorded: Settings | None = (
            None  # The page is showing their view, which is still to work out here.
        )
        self._memory = Memory(panel)
        self._whole, layout = Group("body", panel.layout), Layout()
        self._body = Drawn(group_node(self._whole, self.view, None), layout, self.use)
        self.frame = Frame(
            key=panel.key,
            follows=isinstance(panel.about, Subject),
            entries=self._memory.entries,
            layout=layout,
            _dom_classes=["bingo-frame"],
        )
        self.footer = Footer(offers=self._offers(), layout=layout, _dom_classes=["bingo-footer"])
        self.frame.on_msg(lambda _widget, found, _buffers: self._hear(found))
        self.frame.observe(lambda change: self._follow(change["new"]), names="game")
        self.footer.on_msg(lambda _widget, request, _buffers: self._reply(**request))
        title = HTML(tag("p.bingo-panel-title", panel.title, data_slug=panel.key), layout=layout)
        parts = [self.frame, title, self._body.widget, self.footer]
        super().__init__(parts, layout=layout, _dom_classes=["bingo-panel"])

    def use(self, part: Part, detail: Any = None) -> None:
        unsaved = [act for act in self._acts if isinstance(act[0], Save)]
        if any(save is not part for save, _ in unsaved):
            self.footer.send({"note": "The file was not finished, so nothing was saved."})
        self._acts = [*(act for act in self._acts if not isinstance(act[0], Save)), (part, detail)]
        self._asked.clear()
        if self._draft:
            self._draft.is_away = False
        self._work()

    def _acted(self, part: Part, detail: Any) -> tuple[Settings, dict[str, object] | None]:
        """The new settings, and any file to save. It changes nothing, so it can be cut off and begun again."""
        s, file = self.panel.lasting(self.view.settings), None
        if isinstance(part, Save):
            try:
                file = {"file": s.of(part.name), "text": part.text(s), "opens": part.opens}
            except InputError as error:
                return s.saying(error, problem=True), None
        return self.panel.after(s, part, detail), file

    def _follow(self, game: str) -> None:
        self._show(self.panel.lasting(self.view.settings) | {READER: game})
        try:
            if pays := game.partition("|")[2]:
                parse_pays(pays)
        except InputError as error:  # A chapter has its own cell to say so, but an embedded panel has not.
            self.frame.send({"unpaid": str(error)})

    def _show(self, s: Settings, linked: bool = False, again: bool = False) -> None:
        self._take(s, linked, again)
        self._work()

    def _take(self, s: Settings, linked: bool = False, again: bool = False) -> None:
        """The only way that the settings change. It abandons the work on those before."""
        self._linked = linked
        if s != self.view.settings or (again and self._stopped):
            self.view = replace(self.view, settings=s, problems={}, fresh=frozenset())
            self._draft, self._stopped = Draft(), ""

    def _work(self) -> None:
        """Do what is still to do. If that is cut off, the page sees that it is taken up again."""
        if self._draft and self._draft.is_away:
            self._keep()
            return
        stint = Stint(self._go_on)
        try:
            while self._acts:
                s, file = stint.run(self._acted, *self._acts[0])
                self._used, _ = self._acts.pop(0)
                if file:
                    self.footer.send(file)
                self._take(s, again=True)
            if self._draft and self.view.settings == self._first.settings:
                self.view = self._first
            elif self._draft:
                stint = Stint(self._go_on, self._is_slow)
                self.view = stint.run(self.panel.view, self.view.settings, stint.drafting(self._draft))
        except Cut:
            self._pause(stint.seconds)
        except Exception:
            self._acts, self._asked, self._stopped = [], [], _STOPPED if self._draft else self._stopped
            self._rest()
            raise
        else:
            self._finish()

    @property
    def _movable(self) -> Draft | None:
        """The view's draft, once its controls can be drawn with no more work, and only its results are to come."""
        return self._draft if self._draft and self._draft.done is not None and not self._acts else None

    def _go_on(self, stint: Stint) -> None:
        self._tell(state="running")
        self._show_work()
        if work.worker and (draft := self._movable):
            is_long = stint.seconds > _TRIAL_SECONDS and 0 < (draft.done or 0) < _TRIAL_SHARE
            if is_long or (stint.is_deaf and stint.seconds > _MOST_LOST):
                raise Cut

    def _pause(self, seconds: float) -> None:
        draft = self._movable
        if not (draft and draft.is_drawn):  # The reader is waiting for something else.
            self._show_work()
        if draft:
            draft.is_away, draft.was_cut = draft.was_cut or seconds > _MOST_LOST, True
        self._tell(state="paused", settings=packed(self.view.settings) if draft and draft.is_away else None)

    def _tell(self, **order: object) -> None:
        """For the site's `long-work.js`."""
        if work.worker:
            self._ticket += 1
            self.frame.send({"work": {"ticket": self._ticket, **order}})

    def _show_work(self) -> None:
        """Results are older than the settings only here, and are then greyed."""
        self._is_slow, draft = True, self._movable
        self._keep()
        if self.view.settings == self._recorded and not (self._acts or self._asked):
            return
        self.add_class("bingo-behind")
        if work.worker:  # A notebook's kernel would not hear Stop until the work was done.
            self.footer.work = {"done": round(draft.done or 0, 2) if draft else 0}
        if draft:
            results = {**self.view.results, **draft.results, PROGRESS: draft.done}
            self.view = replace(self.view, results=results, fresh=frozenset(draft.results))
            self._draw()
            draft.is_drawn = True

    def _finish(self) -> None:
        if not self._stopped:
            self._draw()
        self._keep()
        self._rest()
        while self._asked:
            self._reply(self._asked.pop(0))

    def _stop(self, reason: str) -> None:
        """An unfinished act changes nothing. A view keeps its settings, and the results that it has got to."""
        if self._acts and not self._draft:
            self.footer.send({"note": f"{_STOPPED} Nothing was changed or saved."})
        self._acts, self._asked = [], []
        if draft := self._draft:
            self.view = replace(self.view, results=draft.results, fresh=frozenset())
            self._stopped = reason
            if draft.done is None:  # Its controls are the slow part, so only its results can be drawn.
                self._body.clear()
            else:
                self._draw()
        self._finish()

    def _rest(self) -> None:
        if self._is_slow:
            self._tell(state="over")
            self.remove_class("bingo-behind")
        self._draft, self._is_slow = None, False
        self.footer.work = {"stopped": self._stopped} if self._stopped else {}
        self.footer.offers = self._offers()
        if self._recorded and (self._stopped or self._recorded != self.view.settings):
            # What the recording changed may have seemed to need no change.
            for widget in (self.footer, *(drawn.widget for drawn in self._body)):
                widget.send_state()
        self._recorded = None

    def _draw(self) -> None:
        self._body.draw(group_node(self._whole, self.view, self._used))

    def _keep(self) -> None:
        if changed := self._memory.changes(self.view.settings):
            self.frame.send({"store": changed, "linked": self._linked})

    def parts(self) -> dict[str, Part]:
        """What each widget now stands for, by the id of its model."""
        return {drawn.widget.model_id: drawn.node.part for drawn in self._body if drawn.node.part}

    def resume(self, values: dict[str, object], used: str) -> None:
        """Catch up with a view that the page is showing from a recording, and so with no progress or drafts."""
        self._used, self._recorded = self.parts()[used], Settings(values)
        self._take(self._recorded)
        self._draw()
        self._work()

    def _hear(self, found: dict[str, Any]) -> None:
        if "resume" in found:
            self.resume(**found["resume"])
        elif "work" not in found:
            self.restore(**found)
        elif work.worker and "settings" in found["work"]:
            self._work_for_another(unpacked(found["work"]["settings"]))
        elif work.worker and found["work"]["ticket"] == self._ticket:
            self._take_up(found["work"])

    def _take_up(self, report: dict[str, Any]) -> None:
        if "failed" in report:
            self._stop(_FAILED)
        elif "view" in report:
            self.view = unpacked(report["view"], self.panel.places(self.view.settings))
            self._finish()
        elif "draft" in report:
            self._draft = unpacked(report["draft"], self.panel.places(self.view.settings))
            self._show_work()
        else:
            self._work()

    def _work_for_another(self, s: Settings) -> None:
        """As the second Python. A view is a pure function, so the settings are all that it needs."""
        draft, places = Draft(done=0, is_away=True), self.panel.places(s)
        stint = Stint(lambda _: self.frame.send({"work": {"draft": packed(draft, places)}}))
        with suppress(Cut):
            view = stint.run(self.panel.view, s, stint.drafting(draft))
            self.frame.send({"work": {"view": packed(view, places)}})

    def _offers(self) -> list[str]:
        memory, settings = self._memory, self.panel.settings.values()
        offered = {
            "link": bool(self.panel.shelf) or not memory.shelves,
            "reset": True,
            "adopt": self.panel.own_game(self.view.settings) is not None,
            "earlier": memory.earlier is not None and any(isinstance(each, Field) for each in settings),
            **dict.fromkeys(downloads_of(self.view), not self._stopped),
            # What is kept on a shelf is a class's own: names, seeds of keys, receipts.
            "embed": not (self.panel.shelf or memory.shelves),
        }
        return [name for name, is_offered in offered.items() if is_offered]

    def _reply(self, ask: str, index: int = 0) -> None:
        if ask == "reset":
            self._acts, self._asked = [], []
        if ask == "stop":
            self._stop(_STOPPED)
        elif ask == "again":
            self._take(self.view.settings, again=True)
            self._work()
        elif ask in DOWNLOADS and (self._draft or self._acts):  # A download must agree with its caption.
            self._asked.append(ask)
        else:
            try:
                self.footer.send(self.answer(ask, index))
            except InputError as error:
                self.footer.send({"problem": str(error)})

    def answer(self, ask: str, index: int = 0) -> dict[str, object]:
        """What a button of the footer asks for. `index` counts the page's earlier panels with this key."""
        if ask in COPIES:
            return copy_of(self.panel, self.view, ask, index)
        if ask == "adopt" and (own := self.panel.own_game(self.view.settings)):
            draws, pays = own[0], "" if own[1] == SOLO_PAYS else typed_pays(own[1])
            self._show(self.view.settings.without(*self.panel.starting) | {READER: f"{draws}|{pays}"})
            return {
                "adopt": {"draws": draws, "pays": pays},
                "note": "This is your game now, and the book follows it.",
            }
        if ask == "adopt":
            return {"note": "This is your game already."}
        if ask == "earlier":
            self._show(self._memory.replaced(self.view.settings, self._memory.earlier or {}))
            return {"note": "These are the settings from before."}
        self._show(self._memory.replaced(self.view.settings, {}), again=True)
        kept = [each.label for key, each in self._memory.shelves.items() if key in self.view.settings.values]
        return {"note": "Back to the defaults." + f" This browser keeps {' and '.join(kept)}." * bool(kept)}

    def restore(self, stored: Mapping[str, str | None], link: str | None = None) -> None:
        """Take what the browser holds, at the start or when another panel or tab changes it; then any link."""
        s, damaged = self._memory.restored(self.panel.lasting(self.view.settings), stored)
        for name, reason in damaged.items():
            self.frame.send({"damaged": name, "reason": reason})
        if link is not None:
            try:
                s = self._memory.linked(s, link)
                self.footer.send({"note": "These settings came from a link.", "linked": True})
            except InputError as error:
                self.footer.send({"problem": f"The link could not be used, so nothing has changed. {error}"})
        try:
            self._show(s, linked=True)
        finally:  # The page stores nothing for this panel until it hears this.
            self.frame.send({"restored": link or ""})
