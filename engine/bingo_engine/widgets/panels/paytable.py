"""The paytable editor: drag or type each pay, lock the return, and compare with a pinned game."""

from fractions import Fraction

from ipywidgets import VBox

from ...display.charts import shares_chart
from ...display.money import side_by_side
from ...display.phrases import stake
from ...money.price import Price, price
from ...results.html import Html, tag
from ...results.notation import bound, fixed
from ...rules.game import Game
from ...rules.paytable import Paytable
from ..kit.live import panel
from ..kit.parts import CHART, NUMBERS, RESULT, Group, Output, note, problem, row
from ..kit.pin import compared_chart, compared_figures, pin_button, pinned
from ..kit.settings import Settings
from ..kit.subject import Subject
from ..kit.view import Results
from .common import price_figures
from .pay_rows import STOPS, PayRows, row_name
from .pays import who_gains

# Results stand under the bars, which must not shift while one is being dragged.
_LOCKED = Output(announce=True)


def _scale() -> Html:
    places = {pay: STOPS.index(Fraction(pay)) / (len(STOPS) - 1) for pay in (1, 10, 100, 1000)}
    ticks = (tag("span", f"×{pay:,}", style=f"--at: {place:.3f}") for pay, place in places.items())
    return tag("p.bingo-bar-scale", *ticks, aria_hidden="true")


def _lock_report(rows: PayRows, s: Settings, priced: Price) -> Html | None:
    if (target := rows.target(s)) is None or not (held := rows.held(s)):
        return None
    locked, gap = ("The return is locked at ", stake(target)), priced.rtp - target
    moved = next((share for share in priced.shares if share.label == rows.moved(s)), None)
    if held.stuck == "down" and moved:
        most = f"“{row_name(moved.label)}” alone returns more. It can pay at most"
        limit = bound(target / moved.probability, 4, up=False)
        return problem(*locked, f", but the other pays cannot give way any further: {most} ×{limit}.")
    if held.stuck:
        others = "other pays" if moved else "pays"
        why = "each is 0, cannot be won, or is as large as a pay can be"
        return problem(*locked, f", but the {others} cannot give way any further: {why}.")
    if not gap:
        return note(*locked, ", exactly. Move a pay or the draws, and the rest give way.")
    side = "above" if gap > 0 else "below"
    miss = f"{bound(100 * abs(gap))} of a percentage point {side}"
    return note(*locked, f". Pays that give way are rounded to hundredths, which leaves it at most {miss}.")


def paytable_editor(*, game: Game | None = None, pays: Paytable | None = None) -> VBox:
    """Change the draws and every pay, and see the game priced. Lock the return, and the other pays give way."""
    subject = Subject(game, pays)
    rows = PayRows(subject)

    def view(s: Settings) -> Results:
        now, table, before = subject.game(s), rows.table(s), pinned(subject, s)
        priced = price(now, table)
        then = price(before.game, before.pays) if before else None
        figures = compared_figures(price_figures(priced), price_figures(then) if then else {}, "money")
        # The rarest counts are worth too little to move the headline.
        finely = note(f"To eight places, the return is {fixed(100 * priced.rtp, 8)}%.")
        yield RESULT, [figures, who_gains(priced), *[finely] * s[rows.split]]
        yield _LOCKED, _lock_report(rows, s, priced)
        if before and then:
            labels = rows.labels_for(table, before.pays)
            ours, theirs = (
                shares_chart(price(card, Paytable({it: paid.pay(int(it.rstrip("+"))) for it in labels})))
                for card, paid in ((now, table), before)
            )
            yield CHART, compared_chart(ours, theirs, before.name)
            both = side_by_side(
                "Before and after", {"Pinned": (before.game, before.pays, then), "Now": (now, table, priced)}
            )
            yield NUMBERS, [both, priced.table()]
        else:
            yield CHART, shares_chart(priced)
            yield NUMBERS, priced.table()

    tools = row(rows.lock, rows.split, pin_button(subject, rows.table), rows.memory, style="pay-tools")
    bars = row(_scale(), Group("when", rows.parts), style="pay-bars")
    layout = rows.draws, tools, bars, RESULT, _LOCKED, CHART, NUMBERS
    return panel(
        "price-your-own-game", "Price your own game", subject, view, *layout, family="pay", paying=rows.paying
    )
