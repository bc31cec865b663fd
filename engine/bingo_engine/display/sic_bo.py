"""Dice, the Sic Bo layout, and tables of its bets."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from ..dice import Table
from ..dice.bets import label
from ..dice.table import written
from ..money.wager import Wager
from ..results.html import Html, join, tag
from ..results.notation import plural
from ..results.table import DataTable
from .phrases import number, pct, stake

# Pips by their place on a 3×3 grid, in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_ROW_LENGTH = {"total": 7, "faces": 5}
_FACES_SHOWN = {"single": 1, "double": 2, "triple": 3, "faces": 1}


def dice(faces: Iterable[int]) -> Html:
    """A picture of these dice."""
    shown = tuple(faces)
    return tag("span.bingo-dice", *map(_die, shown), role="img", aria_label=", ".join(map(str, shown)))


def _die(face: int) -> Html:
    pips = (tag("circle", cx=3 + 3 * (int(at) % 3), cy=3 + 3 * (int(at) // 3), r=1.2) for at in _PIPS[face])
    return tag(
        "svg.bingo-die",
        tag("rect", x=0.2, y=0.2, width=11.6, height=11.6, rx=2.4),
        *pips,
        viewBox="0 0 12 12",
        aria_hidden="true",
    )


def layout_rows(sic_bo: Table) -> list[list[str]]:
    """The table's bets as they lie on the cloth."""
    rows = [[bet for bet in sic_bo.bets if ":" not in bet]]
    for kind, members in groupby(
        (bet for bet in sic_bo.bets if ":" in bet), lambda bet: bet.partition(":")[0]
    ):
        bets, length = list(members), _ROW_LENGTH.get(kind, 6)
        rows += [bets[start : start + length] for start in range(0, len(bets), length)]
    return rows


def layout(sic_bo: Table, chips: Mapping[str, int], roll: tuple[int, ...] | None) -> Html:
    """The cloth, with the chips on it. After a roll the winning places light up."""
    results = sic_bo.settle(sic_bo.bets, roll) if roll else {}
    rows = (
        tag(
            "div",
            *(
                _place(sic_bo, bet, f"{r},{c}", chips.get(bet, 0), results.get(bet, 0) > 0)
                for c, bet in enumerate(bets)
            ),
        )
        for r, bets in enumerate(layout_rows(sic_bo))
    )
    return tag("div.bingo-layout", *rows, role="group", aria_label="Sic Bo table. Press a bet to move a chip")


def _place(sic_bo: Table, bet: str, cell: str, chips: int, won: bool) -> Html:
    kind, _, detail = bet.partition(":")
    face = (
        dice([*map(int, detail.split("-"))] * _FACES_SHOWN[kind])
        if kind in _FACES_SHOWN
        else detail or label(bet)
    )
    odds = written(sic_bo.odds(bet))
    return tag(
        "button." + "is-won" * won,
        tag("span", face),
        " ",
        tag("small", odds),
        " ",
        tag("span.bingo-chip", chips) if chips else "",
        type="button",
        data_cell=cell,
        aria_label=f"{label(bet)}, {odds}, {plural(chips, 'chip')}" + ", won" * won,
    )


def r_value(wager: Wager) -> Html:
    return join(["no losses"]) if wager.r is None else number(wager.r, 4)


def mix_name(bets: Iterable[str]) -> str:
    """Such as "Big + Total 14"."""
    return " + ".join(map(label, bets))


@lru_cache(maxsize=4)
def distinct_bets(sic_bo: Table) -> Mapping[str, str]:
    """One bet for each group that is of a kind and pays alike, by the group's name."""
    groups: dict[object, list[str]] = {}
    for bet in sic_bo.bets:
        kind = {"big": "small", "even": "odd"}.get(bet, bet.partition(":")[0])
        groups.setdefault((kind, sic_bo.wager(bet).net), []).append(bet)
    return {_group_name(bets): bets[0] for bets in groups.values()}


def _group_name(bets: Sequence[str]) -> str:
    first = label(bets[0])
    if len(bets) > 4:
        return f"{first} to {label(bets[-1]).partition(' ')[2]}"
    return " or ".join([first, *(bet.partition(":")[2] or label(bet) for bet in bets[1:])])


def bets_table(sic_bo: Table) -> DataTable:
    wagers = {name: (bet, sic_bo.wager(bet)) for name, bet in distinct_bets(sic_bo).items()}
    rows = (
        [
            name,
            written(sic_bo.odds(bet)),
            pct(wager.win),
            stake(wager.edge),
            number(wager.ev, 4),
            number(sic_bo.winning_face(bet), 3),
            number(wager.sd, 2),
            r_value(wager),
        ]
        for name, (bet, wager) in sorted(wagers.items(), key=lambda item: item[1][1].edge)
    )
    header = ["Bet", "Odds", "Wins", "Edge", "Mean profit", "Winning face", "Standard deviation", "R"]
    return DataTable("Every bet, from the smallest edge to the largest", header, rows)


def mixes_table(caption: str, wagers: Mapping[str, Wager]) -> DataTable:
    """A row for each named mix of bets."""
    rows = (
        [name, r_value(wager), pct(wager.win), pct(wager.lose), stake(wager.edge)]
        for name, wager in wagers.items()
    )
    return DataTable(caption, ["Bets", "R", "Win", "Lose", "Edge"], rows)
