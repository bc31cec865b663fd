"""Sic Bo bets, stakes and odds as people type them. The browser loads this."""

import re
from collections.abc import Iterable
from fractions import Fraction

from ..dice.bets import BETS, EXAMPLES, kind
from ..dice.table import Table
from ..results.errors import InputError
from ..results.limits import MAX_PAY
from ..results.notation import plain
from ..rules.paytable import ToOne
from .spelling import fold, parse_pay, quoted

_MAX_LENGTH = 80
_FIGURE = r"[0-9.,][0-9.,/ ']*"
_SPELLINGS = {
    "small": ("small", "low", "小"),
    "big": ("big", "large", "high", "大"),
    "odd": ("odd", "单", "單"),
    "even": ("even", "双", "雙"),
    "total": ("total", "totals", "sum", "点", "點", "点数", "總和", "总和"),
    "single": ("single", "singles", "singlenumber", "三军", "三軍"),
    "double": ("double", "doubles", "pair", "对子", "對子"),
    "triple": ("triple", "triples", "围骰", "圍骰"),
    "any-triple": ("anytriple", "anytriples", "全围", "全圍"),
    "faces": ("faces", "face", "twofaces", "combination", "combo", "domino"),
}
_KINDS = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings}
_NEEDS = {
    "total": "a total from 4 to 17, as in total:14",
    "faces": "two different faces from 1 to 6, as in faces:1-2",
} | {name: f"one face from 1 to 6, as in {name}:6" for name in ("single", "double", "triple")}


def parse_odds(text: str) -> ToOne:
    """Odds as they were typed: 6, 6 to 1, 6:1, 13 to 2, 1赔6. A pay, such as ×7, is refused."""
    subject = f"The figure {quoted(text.strip())}"
    folded = _short(text, subject)
    if folded in ("even", "evens", "even money"):
        return ToOne(1)
    for pattern in (
        rf"[×x*] ?({_FIGURE})",
        rf"({_FIGURE})(?:[×x倍]|times)",
        rf"({_FIGURE})-?for[ -]?({_FIGURE})",
    ):
        if pay := re.fullmatch(pattern, folded):
            total = _quotient(subject, *pay.groups())
            advice = (
                f"write {plain(total - 1)} to 1" if total > 1 else "this wins nothing; write, say, 6 to 1"
            )
            raise InputError(f"{subject} is a pay, which includes the stake; odds leave it out, so {advice}.")
    if odds := re.fullmatch(rf"({_FIGURE})[赔賠] ?({_FIGURE})", folded):
        return ToOne(_quotient(subject, odds[2], odds[1]))
    if odds := re.fullmatch(rf"({_FIGURE})(?:(?:-?to-?|:|-|比) ?({_FIGURE}))?", folded):
        return ToOne(_quotient(subject, odds[1], odds[2] or "1"))
    raise InputError(f"{subject} cannot be read as odds; write odds above 0, such as 6, 6 to 1 or 13 to 2.")


def parse_bet(text: str, table: Table) -> str:
    """The name of a bet that the table offers, from "Total 14", "14", "faces 2 and 1" or "大"."""
    bet = _any_bet(text)
    table.odds(bet)
    return bet


def parse_stakes(texts: Iterable[str], table: Table) -> dict[str, Fraction]:
    """Stakes from "big", which is one unit, or "total:14=2.5". Repeats add up."""
    stakes: dict[str, Fraction] = {}
    for text in [texts] if isinstance(texts, str) else texts:
        name, equals, figure = fold(text).partition("=")
        bet = parse_bet(name if equals else text, table)
        stake = _quotient(f"The stake {quoted(figure.strip())} on {bet}", figure) if equals else Fraction(1)
        stakes[bet] = stakes.get(bet, 0) + stake
    return stakes


def parse_table(texts: Iterable[str], table: Table) -> Table:
    """The table with new odds, from "total:13=8" or "single:6=1,2,12". A bet that it lacks is added."""
    for text in texts:
        name, equals, figures = fold(text).partition("=")
        if not equals:
            raise InputError(f"{quoted(text.strip())} needs a bet and its odds; write, say, total:13=8.")
        bet = _any_bet(name)
        parts = re.split(r"[,;]| or ", figures) if kind(bet) == "single" else [figures]
        if figures.count(";") == 2:
            # Semicolons leave the comma free to mark decimals.
            parts = figures.split(";")
        table = table.with_odds({bet: [parse_odds(part) for part in parts]})
    return table


def _any_bet(text: str) -> str:
    subject = f"The bet {quoted(text.strip())}"
    folded = _short(text, subject)
    word = re.sub(r"\b(?:and|of)\b|[0-9 :_&+,-]", "", folded)
    numbers = sorted(int(digits) for digits in re.findall(r"[0-9]+", folded))
    name = "total" if folded.isdigit() else _KINDS.get(word)
    if name is None:
        raise InputError(f"{subject} is not known; write one such as {EXAMPLES}.")
    bet = f"{name}:{'-'.join(map(str, numbers))}" if numbers else name
    if bet not in BETS:
        raise InputError(f"{subject} needs {_NEEDS.get(name, f'no number; for a stake, write {name}=2')}.")
    return bet


def _short(text: str, subject: str) -> str:
    folded = fold(text)
    if len(folded) > _MAX_LENGTH:
        raise InputError(f"{subject} is too long; write at most {_MAX_LENGTH} characters.")
    return folded


def _quotient(subject: str, top: str, bottom: str = "1") -> Fraction:
    above, below = _figure(subject, top), _figure(subject, bottom)
    if above > MAX_PAY * below:
        raise InputError(f"{subject} is too large; the most is {MAX_PAY:,}.")
    return above / below


def _figure(subject: str, text: str) -> Fraction:
    written = text.strip().lstrip("$£€¥").strip()
    figure = parse_pay(written, subject) if re.fullmatch(_FIGURE, written) else Fraction(0)
    if figure == 0:
        raise InputError(f"{subject} needs a number above 0, such as 2 or 2.5.")
    return figure
