"""Three dice: their totals, every bet on a table, a table to play on, and the best mixes of bets."""

import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ipywidgets import VBox

from ...dice import ROLLS, TABLES, Table, best_mixes, total_counts
from ...dice.bets import label
from ...dice.table import written
from ...display.chart import Chart, Series
from ...display.money import profit_chart
from ...display.phrases import number, pct, stake
from ...display.sic_bo import (
    bets_table,
    dice,
    distinct_bets,
    layout,
    layout_rows,
    mix_name,
    mixes_table,
    r_value,
)
from ...display.tables import headline
from ...formats.bets import parse_table
from ...formats.text import prefaced
from ...money.utility import certainty_equivalent
from ...results.distribution import Distribution
from ...results.errors import InputError, whole_number
from ...results.html import join, tag
from ...results.notation import plain
from ...results.table import DataTable
from ...rules.game import Cell
from ...rules.paytable import ToOne
from ..kit.live import panel
from ..kit.parts import (
    CHART,
    GAME,
    NUMBERS,
    PROGRESS,
    RESULT,
    Board,
    Button,
    Group,
    Output,
    column,
    note,
    row,
)
from ..kit.settings import Choice, Field, Settings, Slider, Switch, choice, kept, resetting, stepped
from ..kit.view import Results, progress

_TABLE_NAMES = {"paper": "the paper's", "macau": "Macau", "atlantic-city": "Atlantic City"}
_AIMS = {"r": "the best R", "win": "the best chance to win", "lose": "the least chance to lose"}
_UTILITIES = "linear", "logarithmic", "loss-averse"
_MOST_CHIPS = 1_000_000


def table_choice(**more: Any) -> Choice[str]:
    return choice("table", "Table", _TABLE_NAMES, **more)


class _TablePicker:
    """A Sic Bo table, with any of its odds changed to the reader's own: the family of settings `odds`."""

    def __init__(self) -> None:
        self._name = table_choice(then=resetting("triple", "bet", "odds"))
        self._rule = Switch(
            "triple", "A triple loses a total", lambda s: self._printed(s).triple_loses_totals
        )
        bet = Choice(
            "bet", "Change", "total:13", lambda s: {bet: label(bet) for bet in self._printed(s).bets}
        )
        changing = Group("row", lambda s: (bet, self._odds(s, s[bet])))
        self.part = column(row(self._name, self._rule), changing)

    def _printed(self, s: Settings) -> Table:
        return TABLES[s[self._name]]

    def _odds(self, s: Settings, bet: str) -> Field[tuple[ToOne, ...]]:
        printed = self._printed(s)

        def parse(text: str) -> tuple[ToOne, ...]:
            with prefaced(f"{label(bet)}: "):
                return parse_table([f"{bet}={text}"], printed).odds(bet)

        return Field(f"odds.{bet}", "Its odds", written(printed.odds(bet)), parse)

    def _changed(self, s: Settings) -> list[str]:
        return [bet for bet in self._printed(s).bets if f"odds.{bet}" in s.values]

    def table(self, s: Settings) -> Table:
        own = {bet: s[self._odds(s, bet)] for bet in self._changed(s)}
        return self._printed(s).with_rule(s[self._rule]).with_odds(own)

    def cloth(self, s: Settings) -> Table:
        """The table as far as it makes sense, so that chips can be moved while some odds are half typed."""
        table = self._printed(s)
        for bet in self._changed(s):
            with suppress(InputError):
                table = table.with_odds({bet: s[self._odds(s, bet)]})
        return table.with_rule(s[self._rule])


def dice_totals() -> VBox:
    """Raise one die's polynomial to a power, and read off the totals."""
    count = Slider("dice", "Dice", 3, 1, 8)

    def view(s: Settings) -> Results:
        ways = {total: rolls for total, rolls in enumerate(total_counts(s[count])) if rolls}
        law = Distribution(ways)
        terms = (
            join([" + " * (total > s[count]), f"{rolls:,}" * (rolls > 1), tag("i", "x"), tag("sup", total)])
            for total, rolls in ways.items()
        )
        figures = {
            "Rolls": f"{sum(ways.values()):,}",
            "Likeliest total": law.mode,
            "Its chance": pct(law[law.mode]),
        }
        yield RESULT, headline(figures, "money")
        yield NUMBERS, tag("p.bingo-working", *terms)
        summary = f"Bar chart of the totals, highest at {law.mode} and falling away evenly on both sides."
        yield CHART, Chart(summary, "Total", "Chance", [Series("Chance", law, "bars", "money")])

    return panel(
        "dice-as-a-polynomial", "Dice as a polynomial", "fair dice", view, count, RESULT, NUMBERS, CHART
    )


def every_bet() -> VBox:
    """Every bet of a table, at its own odds or the reader's."""
    picker = _TablePicker()

    def view(s: Settings) -> Results:
        yield NUMBERS, bets_table(picker.table(s))

    return panel("every-bet", "Every bet", "Sic Bo", view, picker.part, RESULT, NUMBERS, family="odds")


def _signed(profit: Fraction) -> str:
    return "+" * (profit > 0) + plain(profit)


def sic_bo_table(*bets: str) -> VBox:
    """Put chips on the table, see the mix priced, and roll. It starts with a chip on each of `bets`."""
    picker, outcome = _TablePicker(), Output(announce=True)
    hand = choice("click", "A click", {"add": "adds a chip", "take": "takes one back"}, buttons=True)
    chips = kept("chips", dict(Counter(bets or ["big"])), {str: int})
    faces, profits = (
        kept("faces", list[int](), [int], "moment"),
        kept("profits", list[str](), [str], "reload"),
    )

    def staked(s: Settings) -> dict[str, int]:
        """Chips on a bet that this table lacks wait for one that has it."""
        offered = picker.cloth(s).bets
        placed = {bet: count for bet, count in s[chips].items() if count and bet in offered}
        return {
            bet: whole_number("A number of chips", count, 1, _MOST_CHIPS) for bet, count in placed.items()
        }

    def move_chip(s: Settings, place: Cell) -> Settings:
        bet = layout_rows(picker.cloth(s))[place[0]][place[1]]
        count = s[chips].get(bet, 0) + (1 if s[hand] == "add" else -1)
        return s | {chips: {name: n for name, n in {**s[chips], bet: count}.items() if n > 0}}

    def roll(s: Settings) -> Settings:
        rolled = random.choice(ROLLS)
        profit = sum(picker.table(s).settle(staked(s), rolled).values())
        return s | {faces: list(rolled), profits: [*s[profits], str(profit)]}

    cloth = Board(press=move_chip)

    def view(s: Settings) -> Results:
        yield cloth, layout(picker.cloth(s), staked(s), tuple(s[faces]))
        if s[faces]:
            results = list(map(Fraction, s[profits]))
            so_far = {f"After {len(results):,}": _signed(sum(results, Fraction(0)))}
            yield outcome, headline({"Dice": dice(s[faces]), "This roll": _signed(results[-1]), **so_far})
        if not staked(s):
            raise InputError("Put a chip on the table.")
        wager = picker.table(s).wager(staked(s))
        figures = {"House edge": stake(wager.edge), "Win": pct(wager.win), "Lose": pct(wager.lose)}
        yield RESULT, headline({**figures, "R": r_value(wager), "Staked": sum(staked(s).values())}, "money")
        yield CHART, profit_chart(wager.net)
        yield GAME, note("Chips: ", ", ".join(f"{n:,} on {label(bet)}" for bet, n in staked(s).items()), ".")

    buttons = row(
        Button("Roll", roll, primary=True, enabled=lambda s: bool(staked(s))),
        Button("Clear", lambda s: s | {chips: {}, profits: None}),
    )
    parts = hand, cloth, buttons, outcome, RESULT, CHART, picker.part, chips, faces, profits
    return panel("the-table", "The table", "", view, *parts, family="odds")


def mix_search() -> VBox:
    """Try every set of so many bets, and list the best."""
    name, aim = table_choice(), choice("aim", "Find", _AIMS)
    size, singles = Slider("bets", "Bets", 2, 1, 4), Switch("singles", "Allow single numbers", True)

    def view(s: Settings) -> Results:
        mixes = best_mixes(TABLES[s[name]], s[size], s[aim], singles=s[singles], count=6, progress=progress)
        yield RESULT, note("First place: ", tag("b", mix_name(mixes[0].bets)), ".")
        yield NUMBERS, mixes_table("The best six", {mix_name(mix.bets): mix.wager for mix in mixes})

    parts = row(name, aim, singles), size, PROGRESS, RESULT, NUMBERS
    return panel("search-the-mixes", "Search the mixes", "Sic Bo", view, *parts)


def utility_ranking() -> VBox:
    """What each bet is worth to three kinds of player."""
    name, order = (
        table_choice(),
        choice("order", "Rank by", {it: it for it in _UTILITIES}, default="logarithmic"),
    )
    purse = stepped("purse", "Purse", 20, (2, 5, 10, 20, 50, 100, 1000, 10_000))
    aversion = Slider("aversion", "A loss weighs", 2, 1, 5)

    def view(s: Settings) -> Results:
        sic_bo = TABLES[s[name]]
        wagers = {group: sic_bo.wager(bet) for group, bet in distinct_bets(sic_bo).items()}
        worth = {
            group: {
                it: certainty_equivalent(wager, it, purse=s[purse], aversion=s[aversion]) for it in _UTILITIES
            }
            for group, wager in wagers.items()
        }
        ranked = sorted(worth, key=lambda group: -worth[group][s[order]])
        yield RESULT, note("Least bad: ", tag("b", ranked[0]), ". Worst: ", tag("b", ranked[-1]), ".")
        rows = ([group, *(number(value, 3) for value in worth[group].values())] for group in ranked)
        header = ["Bet", *map(str.capitalize, _UTILITIES)]
        yield NUMBERS, DataTable("The sure amount that a bet of 1 is worth", header, rows)

    parts = row(name, order), purse, aversion, RESULT, NUMBERS
    return panel("what-is-a-bet-worth-to-you", "What is a bet worth to you?", "Sic Bo", view, *parts)
