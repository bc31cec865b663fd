"""What a panel keeps in the browser's storage, and how it reads that back. `memory.js` holds the text."""

from collections.abc import Mapping
from typing import Any

from ...classroom.records import read_record, write_record
from ...formats.links import VERSION, parse_link
from ...results.errors import InputError
from .settings import Settings, Shelved
from .subject import READER
from .view import Panel

_Values = dict[str, object]
_STORAGE = "exact-bingo/class/1/"
_OWN = ""  # The name of the entry that holds the panel's own settings.


class Memory:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self.shelves = {
            key: each
            for key, each in panel.settings.items()
            if isinstance(each, Shelved) and each is not READER
        }
        self.earlier: _Values | None = None  # What Reset or a link replaced.
        self._stored = self._texts(panel.start)

    @property
    def entries(self) -> dict[str, list[str]]:
        """By name: where each is stored, if beyond the tab, and what it holds."""
        shelf = self._panel.shelf
        shelved = {key: [_STORAGE + key, each.label] for key, each in self.shelves.items()}
        return shelved | {_OWN: [shelf and _STORAGE + shelf, "these settings"]}

    def changes(self, s: Settings) -> dict[str, str | None]:
        """The entries that must be written for storage to hold these settings."""
        before, self._stored = self._stored, self._texts(s)
        return {name: text for name, text in self._stored.items() if text != before[name]}

    def restored(self, s: Settings, stored: Mapping[str, str | None]) -> tuple[Settings, dict[str, str]]:
        """With what the browser holds; and why any entry cannot be read."""
        damaged = {}
        for name, text in stored.items():
            try:
                s = s if text is None else self._taken(s, name, text)
            except InputError as error:
                damaged[name] = str(error)
        # What this panel still holds takes the place of an entry that has been discarded.
        self._stored = self._texts(s) | {name: None for name, text in stored.items() if text is None}
        return s, damaged

    def linked(self, s: Settings, link: str) -> Settings:
        values = self._current(*parse_link(link, self._panel.key))
        self._panel.opened(s, values, "link")
        return self.replaced(s, values)

    def replaced(self, s: Settings, values: _Values) -> Settings:
        """These values in place of the panel's own, which can then be brought back."""
        panel = self._panel
        new, old = panel.opened(s, values, "link", "reload"), panel.carried(s, "link", "reload")
        old = {} if old == panel.start.values else old
        if old != values and (old or values == self.earlier):
            self.earlier = old or None
        return new

    def _taken(self, s: Settings, name: str, text: str) -> Settings:
        if name != _OWN:
            s |= {self.shelves[name]: text}
            s[self.shelves[name]]  # Refuses a damaged record.
        else:
            values, earlier = read_record(text, self._halves)
            self._panel.opened(s, earlier or {}, "link", "reload")
            s, self.earlier = self._panel.opened(s, values, "link", "reload"), earlier
        return s

    def _halves(self, body: Any) -> tuple[_Values, _Values | None]:
        version, earlier = body.get("keys", 1), body["earlier"]
        if version > VERSION:
            raise InputError("It needs a newer edition of the book.")
        values = self._current(version, dict(body["settings"]))
        return values, earlier and self._current(version, dict(earlier))

    def _current(self, version: int, values: _Values) -> _Values:
        if version == VERSION:
            return values
        from .first_format import upgraded

        return upgraded(self._panel.key, values)

    def _texts(self, s: Settings) -> dict[str, str | None]:
        own = {"keys": VERSION, "settings": self._panel.carried(s, "link", "reload"), "earlier": self.earlier}
        return {_OWN: write_record(own), **{key: s.values.get(key) for key in self.shelves}}
