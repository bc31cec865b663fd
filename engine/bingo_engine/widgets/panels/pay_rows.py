"""A paytable as settings: a field and a bar for each row, and a lock on the return that makes them give way."""

import re
from bisect import bisect
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from math import log1p

from ...counting.lines import line_distribution
from ...formats.spelling import parse_pay
from ...money.locking import Held, hold_return
from ...money.price import price
from ...results.errors import InputError
from ...results.notation import plain
from ...rules.paytable import Paytable
from ..kit.parts import Part
from ..kit.pin import pinned
from ..kit.settings import Bar, Field, Settings, Switch, kept
from ..kit.subject import Subject

# The places that a bar stops at. From 1 up, each tenfold rise takes the same length.
_TENTHS = (10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 25, 28, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90)
STOPS = (
    *(Fraction(tenths, 10) for tenths in range(10)),
    *(Fraction(tenths * 10**power, 10) for power in range(4) for tenths in _TENTHS),
    Fraction(10_000),
)
_HALFWAYS = [(log1p(low) + log1p(high)) / 2 for low, high in pairwise(STOPS)]
_USUAL_TOP = 7
# The `return`, what was last `moved`, and each row's text from before that began to move.
_LOCK = kept("pay.lock", dict[str, str](), {str: str})
# A step changes one row, and the rest are read again.
_parse_pay = lru_cache(maxsize=64)(parse_pay)

Labels = tuple[str, ...]


def _nearest_stop(pay: Fraction) -> int:
    return bisect(_HALFWAYS, log1p(pay))


def _count(label: str) -> int:
    return int(label.rstrip("+"))


def row_name(label: str) -> str:
    return f"{label} line{'s' * (label != '1')}"


class PayRows:
    """Until something is changed the rows are those of the subject's pays. From then on, the keys say which."""

    def __init__(self, subject: Subject) -> None:
        self._subject, self._most = subject, subject.card.line_count
        # One object for each control, since the kit tells by identity which was used.
        self._field, self._parts = cache(self._new_field), cache(self._new_parts)
        self.draws = replace(subject.draws, then=partial(self._giving_way, moved="draws"))
        self.lock = Switch(
            "lock",
            "Lock the return",
            lambda s: bool(s[_LOCK]),
            fixed=lambda s: None if s[_LOCK] or self._make_sense(s) else False,
            then=self._locking,
            reach="moment",
        )
        self.split = Switch(
            "split",
            "A pay for every count",
            lambda s: len(self.labels(s)) > self._most,
            then=self._splitting,
            reach="moment",
        )
        self.memory = _LOCK

    def _labels(self, zero: bool, top: int) -> Labels:
        return *map(str, range(0 if zero else 1, top)), f"{top}{'+' * (top < self._most)}"

    def labels_for(self, *tables: Paytable) -> Labels:
        """Rows that can hold any of these tables: one for each count, up to a last that takes all the rest."""
        tops = (tier.lines + (not tier.or_more) for table in tables for tier in table.tiers)
        return self._labels(any(table.pay(0) for table in tables), min(max([1, *tops]), self._most))

    def labels(self, s: Settings) -> Labels:
        for top in range(1, self._most + 1):
            if f"pay.{top}{'+' * (top < self._most)}" in s.values:
                return self._labels("pay.0" in s.values, top)
        return self.labels_for(self._subject.pays(s))

    @cached_property
    def _possible(self) -> set[int]:
        """The counts that some marking shows. With enough balls, one number of draws allows every marking."""
        card = self._subject.card
        cells = len(card.cells) - len(card.free)
        draws = [cells] if card.balls >= 2 * cells else range(card.balls + 1)
        return {count for each in draws for count in line_distribution(card.with_draws(each)).support}

    def _is_possible(self, label: str) -> bool:
        return label.endswith("+") or int(label) in self._possible

    def _new_field(self, label: str, labels: Labels) -> Field[Fraction]:
        key, name = f"pay.{label}", row_name(label)
        if not self._is_possible(label):
            return Field(key, name, "0", lambda _: Fraction(0), fixed=lambda _: "impossible")
        return Field(
            key,
            name,
            lambda s: plain(self._subject.pays(s).pay(_count(label))),
            _parse_pay,
            then=lambda s: self._giving_way(self._written(s, self._texts(s, labels)), label),
        )

    def _new_parts(self, labels: Labels) -> tuple[Part, ...]:
        return tuple(part for label in labels for part in self._row(label, labels))

    def _row(self, label: str, labels: Labels) -> tuple[Part, Part]:
        field = self._field(label, labels)

        def place(s: Settings) -> int:
            with suppress(InputError):
                return _nearest_stop(s[field])
            return 0

        def before(s: Settings) -> int | None:
            with suppress(InputError):
                pin = pinned(self._subject, s)
                return _nearest_stop(pin.pays.pay(_count(label))) if pin else None
            return None

        def dragged(s: Settings) -> Settings:
            texts = self._texts(s, labels) | {label: plain(STOPS[s[bar]])}
            return self._giving_way(self._written(s | {bar: None}, texts), label)

        bar: Bar = Bar(
            f"bar.{label}",
            f"Pay for {row_name(label)}",
            place,
            0,
            len(STOPS) - 1 if self._is_possible(label) else 0,
            then=dragged,
            reach="moment",
            field=field,
            pinned=before,
        )
        return field, bar

    def parts(self, s: Settings) -> tuple[Part, ...]:
        return self._parts(self.labels(s))

    def _texts(self, s: Settings, labels: Labels) -> dict[str, str]:
        return {label: s.entered(self._field(label, labels)) for label in labels}

    def _written(self, s: Settings, texts: Mapping[str, str]) -> Settings:
        """These rows, in place of all that there were."""
        rows = {f"pay.{label}": text for label, text in texts.items()}
        return Settings({**s.without("pay").values, **rows}) | {_LOCK: s[_LOCK] or None}

    def table(self, s: Settings) -> Paytable:
        labels = self.labels(s)
        return Paytable({label: s[self._field(label, labels)] for label in labels})

    def paying(self, s: Settings) -> Paytable:
        """The subject's own table, if these rows are only another way to write it."""
        start, table = self._subject.pays(s), self.table(s)
        return start if all(start.pay(count) == table.pay(count) for count in self._possible) else table

    def _make_sense(self, s: Settings) -> bool:
        with suppress(InputError):
            return bool(self._subject.game(s) and self.table(s))
        return False

    def _splitting(self, s: Settings) -> Settings:
        """A row that is split hands its text to each count, and rows that are joined take the first's."""
        texts, wanted = self._texts(s, self.labels(s)), s[self.split]
        by_count = {_count(label): text for label, text in texts.items() if self._is_possible(label)}
        zero = by_count.get(0, "0").strip() not in ("", "0")
        labels = self._labels(True, self._most) if wanted else self._labels(zero, min(_USUAL_TOP, self._most))
        if not wanted and len(labels) > self._most:  # On a small card there is no row to spare.
            labels = self._labels(zero, max(self._most - 1, 1))
        nearest = {label: max((k for k in by_count if k <= _count(label)), default=-1) for label in labels}
        rows = {label: by_count.get(count, "0") for label, count in nearest.items()}
        return self._giving_way(self._written(s | {self.split: None}, rows), "rows", afresh=True)

    def _locking(self, s: Settings) -> Settings:
        wanted, s = s[self.lock], s | {self.lock: None, _LOCK: None}
        if not wanted or not self._make_sense(s):
            return s
        game = self._subject.game(s)
        # The draws and pays are written down, so that a change to the reader's game cannot undo the lock.
        s = self._written(s, self._texts(s, self.labels(s))) | {self.draws: game.draws}
        return s | {_LOCK: {"return": str(price(game, self.table(s)).rtp)}}

    def target(self, s: Settings) -> Fraction | None:
        if not s[_LOCK]:
            return None
        if not re.fullmatch(r"[0-9]{1,2000}(/[1-9][0-9]{0,2000})?", written := s[_LOCK].get("return", "")):
            raise InputError("The lock has no return to keep; untick “Lock the return”, and tick it again.")
        return Fraction(written)

    def moved(self, s: Settings) -> str:
        return s[_LOCK].get("moved", "")

    def held(self, s: Settings) -> Held | None:
        """What the lock makes of the pays as they were before the latest move began."""
        if (target := self.target(s)) is None:
            return None
        pays = {label: parse_pay(text) for label, text in self._before(s).items() if self._is_possible(label)}
        return hold_return(self._subject.game(s), Paytable(pays), target, [self.moved(s)])

    def _before(self, s: Settings) -> dict[str, str]:
        now = self._texts(s, self.labels(s))
        return {
            label: text if label == self.moved(s) else s[_LOCK].get(label, text)
            for label, text in now.items()
        }

    def _giving_way(self, s: Settings, moved: str, afresh: bool = False) -> Settings:
        """Each step of one move starts from the same pays, so no step leaves a trace in the next."""
        if not s[_LOCK]:
            return s
        if afresh or moved != self.moved(s):
            now = self._texts(s, self.labels(s))
            s |= {_LOCK: {**now, "return": s[_LOCK].get("return", ""), "moved": moved}}
        texts = self._before(s)
        with suppress(InputError):
            for tier in held.pays.tiers if (held := self.held(s)) else ():
                if tier.pays != parse_pay(texts[tier.label]):
                    texts[tier.label] = plain(tier.pays)
        return self._written(s, texts)
