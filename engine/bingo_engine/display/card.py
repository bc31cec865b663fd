"""The bingo card, as a picture or as a grid of buttons, and the balls that have been called."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ..play.card import Card
from ..results.drawn import Pictured
from ..results.html import Html, tag, text_of
from ..results.notation import plural
from ..rules.game import Cell, Game, Line
from ..rules.layouts import layout_of
from .card_svg import CardDrawing, Spot, Stroke
from .phrases import listed

_BLANK = tag("span.bingo-cell", tag("span"))


@dataclass(frozen=True)
class CardView(Pictured):
    """What a card shows. Complete lines light up by themselves, unless `lit` says which.

    A notebook shows it as it is. `svg()` gives that picture, and `save_svg(path)` saves it.

    >>> ">Q&amp;A</text>" in CardView(Game(2, 4, 2), marked=[(0, 0)], labels={(0, 0): "Q&A"}).svg()
    True
    """

    game: Game
    marked: Collection[Cell] = frozenset()
    labels: Mapping[Cell, object] = field(default_factory=dict)
    lit: Sequence[Line] | None = None
    broken: Sequence[Line] = ()
    ringed: Collection[Cell] = frozenset()

    @property
    def lines(self) -> Sequence[Line]:
        return self.game.complete_lines(self.marked) if self.lit is None else self.lit

    def picture(self, caption: str | None = None) -> Html:
        """The card to look at. With a caption it is drawn small, to stand in a gallery."""
        card = self._frame(self._cells(clickable=False), caption is None, role="img", aria_label=self._label)
        if caption is None:
            return card
        return tag("figure.bingo-small", card, tag("figcaption", caption) if caption else "")

    def buttons(self, label: str) -> Html:
        """The card to click on."""
        return self._frame(self._cells(clickable=True), True, role="group", aria_label=label)

    def drawing(self) -> CardDrawing:
        rows: list[list[Spot]] = [[] for _ in range(self.game.rows)]
        for cell, states in self._states():
            rows[cell[0]].append(Spot(text_of(self.labels.get(cell, "")), states))
        return CardDrawing(self._label, rows, self._strokes(), self._lettered)

    @property
    def _label(self) -> str:
        lit = f"; lit: {listed(line.name for line in self.lines)}" if self.lines else ""
        return f"A {self.game.rows}×{self.game.columns} card with {plural(len(self.marked), 'mark')}{lit}"

    @property
    def _lettered(self) -> bool:
        return self.game.size == (5, 5) and layout_of(self.game).lettered

    def _strokes(self) -> list[Stroke]:
        return [*_strokes(self.lines, lit=True), *_strokes(self.broken, lit=False)]

    def _states(self) -> Iterable[tuple[Cell, list[str]]]:
        on_line = {cell for line in self.lines for cell in line.cells}
        unstruck = {cell for line in self.lines if not _is_straight(line) for cell in line.cells}
        holders = {"free": self.game.free, "marked": self.marked, "lit": on_line}
        holders |= {"ringed": self.ringed, "squared": unstruck}
        for cell in self.game.cells:
            yield cell, [state for state, cells in holders.items() if cell in cells]

    def _cells(self, clickable: bool) -> Iterable[Html]:
        for cell, states in self._states():
            if not (clickable or states or cell in self.labels):
                yield _BLANK
                continue
            free, classes = "free" in states, ".is-".join(["bingo-cell", *states])
            face = tag("span", "" if free else self.labels.get(cell, ""))
            if not clickable:
                yield tag(f"span.{classes}", face)
                continue
            name = f"Row {cell[0] + 1}, column {cell[1] + 1}"
            name += ", free" if free else f", {self.labels[cell]}" if cell in self.labels else ""
            yield tag(
                f"button.{classes}",
                face,
                type="button",
                data_cell=f"{cell[0]},{cell[1]}",
                aria_label=name + (", on a lit line" if "lit" in states else ""),
                aria_pressed=str(free or cell in self.marked).lower(),
            )

    def _frame(self, cells: Iterable[Html], lettered: bool, **attributes: object) -> Html:
        rows, columns = self.game.size
        strokes = [
            tag("line.is-lit" if lit else "line.is-broken", x1=x1, y1=y1, x2=x2, y2=y2)
            for lit, x1, y1, x2, y2 in self._strokes()
        ]
        drawing = tag("svg", *strokes, viewBox=f"0 0 {columns} {rows}", aria_hidden="true")
        parts = [tag("div.bingo-grid", drawing, *cells)]
        if lettered and self._lettered:
            parts.insert(
                0, tag("div.bingo-letters", *(tag("span", letter) for letter in "BINGO"), aria_hidden="true")
            )
        return tag("div.bingo-card", *parts, style=f"--columns:{columns}", **attributes)


def _is_straight(line: Line) -> bool:
    (top, left), (bottom, right) = min(line.cells), max(line.cells)
    return max(bottom - top, abs(right - left)) == len(line.cells) - 1 and all(
        (row - top) * (right - left) == (column - left) * (bottom - top) for row, column in line.cells
    )


def _strokes(lines: Iterable[Line], lit: bool) -> Iterable[Stroke]:
    """A stroke through each straight line. Other patterns show by their square cells."""
    for line in filter(_is_straight, lines):
        (top, left), (bottom, right) = min(line.cells), max(line.cells)
        yield Stroke(lit, left + 0.5, top + 0.5, right + 0.5, bottom + 0.5)


def bare_drawing(card: Card) -> CardDrawing:
    """A card knows no game, so it is headed B I N G O only if its numbers keep to the usual columns."""
    rows = [[Spot("", ["free"]) if ball is None else Spot(str(ball), []) for ball in row] for row in card]
    usual = (ball in range(15 * column + 1, 15 * column + 16) for (_, column), ball in card.numbers.items())
    spoken = "; ".join(", ".join(spot.label or "free" for spot in row) for row in rows)
    return CardDrawing(f"A card: {spoken}", rows, lettered=list(map(len, card)) == [5] * 5 and all(usual))


def with_gaps(game: Game, empty: Collection[Cell]) -> CardView:
    """A card that is full but for some cells, showing the lines that they break."""
    marked = set(game.numbered) - set(empty)
    broken = [line for line in game.lines if not line.cells.isdisjoint(empty)]
    return CardView(game, marked, lit=(), broken=broken, ringed=empty)


def pattern_picture(game: Game, patterns: Sequence[Line], caption: str = "") -> Html:
    """A small card with these patterns, and nothing else, marked."""
    return CardView(game, game.needed(*patterns), lit=patterns).picture(caption)


def gallery(pictures: Iterable[Html], size: str = "medium") -> Html:
    """Small cards side by side; `size` is small, medium or large."""
    return tag(f"div.bingo-gallery.is-{size}", *pictures)


def ball_tray(called: Sequence[int], on_card: Collection[int], places: int) -> Html:
    """The balls in the order they came out, with an empty place for each still to come."""
    balls = [
        tag("li.bingo-ball.is-marked", ball, tag("span.bingo-unseen", " (on the card)"))
        if ball in on_card
        else tag("li.bingo-ball", ball)
        for ball in called
    ]
    empty = [tag("li.bingo-ball.is-empty", aria_hidden="true")] * (places - len(called))
    return tag("ol.bingo-tray", *balls, *empty, aria_label="Balls called, in order")
