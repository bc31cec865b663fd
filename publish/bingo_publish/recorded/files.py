"""Makes the files of a panel's recording, and keeps them in the cache. web/runtime/recorded.js reads them."""

import gzip
import json
import re
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from ..cache import cached, fingerprint
from ..sources import PUBLISH, package_folder
from .answers import Answer, Recorder
from .budget import PLAYED, PRESSES, RUNS, UNSEEDED, affordable

_as_json = partial(json.dumps, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
_TAG = re.compile("(?=<)")


def recording(name: str, source: str) -> list[Path]:
    """The files for a live cell that holds a panel, of which a page needs any one. There may be none."""
    folder = cached("recorded", fingerprint(_code(), name, source), partial(_record, name, source))
    return sorted(folder.iterdir())


@cache
def _code() -> str:
    recipe = Path(__file__).parent, PUBLISH / "browser" / "kernel.py"
    versions = map(version, ("anywidget", "ipywidgets", "latex2mathml", "numpy"))
    return fingerprint(package_folder("bingo_engine"), *recipe, *versions)


def _record(name: str, source: str, folder: Path) -> None:
    try:
        recorder = Recorder(name, source)
        panel, controls = recorder.live.panel, list(recorder.controls())
        unseeded = UNSEEDED.get(panel.key, ())
        moves = {control.model: list(recorder.moves(control, unseeded)) for control in affordable(controls)}
        button = recorder.button(PLAYED[panel.key]) if panel.key in PLAYED else None
        runs = [recorder.presses(button, PRESSES, seed) for seed in range(RUNS)] if button else [[]]
        frame = recorder.live.frame.model_id
    finally:
        Widget.close_all()
    for run in runs if moves or button else ():
        table = _Table()
        # A control with no answers is listed too, so that moving it back undoes the wait.
        answered = {
            each.model: {
                "trait": each.trait,
                "answers": [[sent, table.entered(answer)] for sent, answer in moves.get(each.model, ())],
            }
            for each in controls
        }
        pressed = button and {"model": button, "answers": [*map(table.entered, run)]}
        text = _as_json({"frame": frame, "controls": answered, "button": pressed, **table.contents()})
        # Not every host compresses, and some would unpack a file named .gz on the way.
        (folder / f"{fingerprint(text)}.bin").write_bytes(gzip.compress(text.encode(), 6, mtime=0))


class _Table:
    """Holds each value once, as JSON cut before every tag. Answers share most pieces, too far apart for gzip."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    def entered(self, answer: Answer) -> dict[str, Any]:
        """The answer, with the place of each value for the value."""
        opened = {model: self._place(state) for model, state in answer.opened.items()}
        changed = {
            model: {name: self._place(value) for name, value in traits.items()}
            for model, traits in answer.changed.items()
        }
        return {"resume": answer.resume, "opened": opened, "changed": changed}

    def _place(self, value: object) -> int:
        return self._places.setdefault(_as_json(value), len(self._places))

    def contents(self) -> dict[str, Any]:
        pieces: dict[str, int] = {}
        values = [
            [pieces.setdefault(each, len(pieces)) for each in _TAG.split(text)] for text in self._places
        ]
        return {"values": values, "pieces": list(pieces)}
