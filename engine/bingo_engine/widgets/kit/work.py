"""Long work, which is shown as it goes, and on the site gives way to whatever else the reader does.

There the worker offers the module `bingo_worker`, and signals Python many times a second. So work can be cut off
between any two steps, and what it leaves in a cache must be whole at every step. A notebook's work runs to its end.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from inspect import currentframe
from signal import signal
from time import monotonic
from traceback import walk_stack
from typing import Any, TypeVar

from ...results.limits import IN_TAB
from .parts import PROGRESS, Output

Value = TypeVar("Value")

worker: Any = import_module("bingo_worker") if find_spec("bingo_worker") else None

# In seconds. Quicker work than the first needs no sign. Quicker than the second is not cut off, so that a dragged
# slider still paints as it goes.
_INSTANT, _QUICK = 0.1, 0.2
_BETWEEN_LOOKS = 0.02


class Cut(BaseException):
    """The work must give way. It is not an `Exception`, so that no view catches it."""


@dataclass
class Draft:
    """What a view has yielded so far. `done` is None until its controls have been worked out."""

    results: dict[Output, object] = field(default_factory=dict)
    done: float | None = None
    was_cut: bool = False
    is_drawn: bool = False
    is_away: bool = False


class Stint:
    """One go at some work. Once that has proved slow, `tell` is called a few times a second."""

    def __init__(self, tell: Callable[["Stint"], None], known_slow: bool = False) -> None:
        self._tell, self._running = tell, False
        self._began = self._looked = monotonic()
        self._tell_at = self._began + _INSTANT
        self._give_way_at = self._began if known_slow else self._began + _QUICK
        self._look_at = min(self._tell_at, self._give_way_at)
        self.is_deaf = False  # Whether the page has no way to call Python back.

    @property
    def seconds(self) -> float:
        """But for imports, which are done once."""
        return monotonic() - self._began

    def run(self, work: Callable[..., Value], *arguments: object) -> Value:
        in_tab = IN_TAB.set(bool(worker))
        try:
            if worker:
                signal(worker.alarm, self.look)
                worker.ring(True)
            self._running = True
            return work(*arguments)
        finally:
            self._running = False
            IN_TAB.reset(in_tab)
            if worker:
                worker.ring(False)

    def drafting(self, draft: Draft) -> Callable[[Output, Any], None]:
        """A watcher for a view."""

        def watch(place: Output, content: Any) -> None:
            if place is PROGRESS:
                draft.done = float(content)
            else:
                draft.results[place] = content
            self.look()

        return watch

    def look(self, *_signal: object) -> None:
        if not self._running or (now := monotonic()) < self._look_at:
            return
        self._running = False  # Signals go on arriving.
        try:
            if _is_importing():  # Half a module is no use to anybody.
                self._began += now - self._looked
            elif worker and (wanted := worker.wanted()) is True and now >= self._give_way_at:
                raise Cut
            elif now >= self._tell_at:
                self.is_deaf = bool(worker) and wanted is None
                self._tell(self)
                self._tell_at = monotonic() + _QUICK
        finally:
            self._looked = monotonic()
            self._look_at, self._running = self._looked + _BETWEEN_LOOKS, True


def _is_importing() -> bool:
    return any(frame.f_code.co_name == "_find_and_load" for frame, _ in walk_stack(currentframe()))


def packed(value: object, places: Sequence[Output] = ()) -> str:
    """For another Python that has run the same cell. Its own places stand for these."""
    from io import BytesIO
    from pickle import Pickler

    numbers = {id(place): number for number, place in enumerate(places)}

    class Packer(Pickler):
        def persistent_id(self, part: object) -> int | None:
            return numbers.get(id(part))

    Packer(file := BytesIO()).dump(value)
    return b64encode(file.getvalue()).decode()


def unpacked(text: str, places: Sequence[Output] = ()) -> Any:
    """Only for what `packed` made in this tab: never for a link, a file or storage."""
    from io import BytesIO
    from pickle import Unpickler

    class Unpacker(Unpickler):
        def persistent_load(self, number: int) -> Output:
            return places[number]

    return Unpacker(BytesIO(b64decode(text))).load()
