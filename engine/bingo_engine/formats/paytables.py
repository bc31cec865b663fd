"""Paytables, from one typed line or from a saved table."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..results.errors import InputError, whole_number
from ..results.limits import MAX_PATTERNS, MAX_PRIZES
from ..results.notation import plain, plural, ratio
from ..results.table import csv_lines
from ..rules.game import Game
from ..rules.goals import Goal, any_of
from ..rules.keno import LINES, MATCHES, Unit, is_keno, unit_of
from ..rules.library import named
from ..rules.paytable import Paytable, Tier
from ..rules.prizes import Prize, PrizeTable
from .counts import lines_label, parse_whole
from .sheet import NoHeaderError, read_sheet
from .spelling import fold, parse_pay, quoted
from .table import Row
from .text import parsed, prefaced

_PAYS = ("pays", "pay", "payout", "multiplier")
_HEADINGS = {
    "lines": ("lines", "line", "number of lines", "line count"),
    "pays": _PAYS,
}
_CATCHES = ("matches", "match", "matched", "catch", "catches", "caught", "hits", "hit", "correct")
_MATCHES = [what + how for what in ("", "numbers ", "spots ", "balls ", "number of ") for how in _CATCHES]
_SPOTS = ("spots", "spot", "picks", "pick", "spots played", "spots picked", "numbers picked")
_PATTERNS = ("pattern", "patterns", "pattern name", "winning pattern", "goal", "shape")
# In a table by matches or by pattern, these can only be the pay.
_WINS = (*_PAYS, "payouts", "prize", "win", "wins", "pay out")
_EXAMPLE = "write {0.many}=pay for each, as in 1=1.5,2=4,7+=500"
_MAX_LIST = 20_000
_MAX_LABEL = 40
_POINT_BEFORE_THREE = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2})\.([0-9]{3})(?![0-9.,])")


class _Entry(NamedTuple):
    lines: str
    pays: str
    place: str = ""


def parse_pays(text: str, unit: Unit = LINES) -> Paytable:
    """A paytable typed on one line: 1=1.5,2=4,7+=500."""
    if len(text) > _MAX_LIST:
        raise InputError(f"The pays {quoted(text)} are too long; the most is {_MAX_LIST:,} characters.")
    written = fold(text.replace("\n", ";")).replace(">=", "≥").strip(",; ")
    written = _bare_matches(written) if unit == MATCHES else written
    # A comma may be a decimal one, so the list is cut at its equals signs, which cannot be mistaken.
    lines, *rest = written.split("=" if "=" in written else ":")
    if not rest:
        raise InputError(
            f"The pays {quoted(text)} do not say which {unit.many} they are for; {_EXAMPLE.format(unit)}."
        )
    entries = []
    for between in rest[:-1]:
        pays, following = _pay_then_lines(between, unit)
        entries.append(_Entry(lines, pays))
        lines = following
    return _paytable([*entries, _Entry(lines, rest[-1])], unit)


def _bare_matches(folded: str) -> str:
    """Without the words in "catch 3" and "3 matches"."""
    return re.sub(r"(?<![a-z])(?:[cm]atch(?:es|ed)?|caught|hits?|numbers?)(?![a-z])", "", folded).strip()


def _typed(tier: Tier) -> str:
    """A decimal that could be misread, such as 1.125, is typed as a fraction."""
    with suppress(InputError):
        if parse_pays(decimal := f"{tier.label}={plain(tier.pays)}").tiers == (tier,):
            return decimal
    return f"{tier.label}={ratio(tier.pays)}"


@lru_cache(maxsize=8)
def typed_pays(pays: Paytable) -> str:
    """On one line, as `parse_pays` reads it back."""
    return "; ".join(map(_typed, pays.tiers))


def _pay_then_lines(between: str, unit: Unit) -> tuple[str, str]:
    """Cut "1,5,2", found between two equals signs, into the pay "1,5" and the next count "2"."""
    between = between.strip()
    cut = max(between.rfind(","), between.rfind(";"))
    if cut >= 0 and lines_label(between[cut + 1 :]):
        return between[:cut].rstrip(",; "), between[cut + 1 :]
    for place in range(max(cut + 2, len(between) - _MAX_LABEL), len(between)):
        if between[place] == " " and lines_label(between[place:]):
            return between[:place], between[place:]
    if cut >= 0:
        return between[:cut].rstrip(",; "), between[cut + 1 :]
    raise InputError(
        f"{quoted(between)} stands between two equals signs with no comma; {_EXAMPLE.format(unit)}."
    )


def parse_pay_file(
    game: Game, data: bytes | str, encoding: str | None = None, name: str = "The file"
) -> Paytable | PrizeTable:
    """The pays for this game in a table by lines, by matches, or by pattern, of which the best one is paid."""

    def read(text: str) -> Paytable | PrizeTable:
        ticket, card = (_by_spots, _by_matches, _by_lines), (_by_lines, _by_pattern, _by_matches)
        for kind in ticket if is_keno(game) else card:
            with suppress(NoHeaderError):
                return kind(text, game)
        counted = unit_of(game).many
        raise InputError(
            f"No row names the columns {counted} and pays; begin the table with the header "
            f"'{counted},pays'{'' if is_keno(game) else ', or for named patterns with ' + repr('pattern,pays')}."
        )

    return parsed(read, data, encoding, name)


def format_paytable(paytable: Paytable, unit: Unit = LINES) -> str:
    """The paytable as CSV, which `parse_pay_file` reads back exactly."""
    if not paytable.tiers:
        raise InputError("There are no pays to save; give at least one, such as 1=1.5.")
    return "".join(csv_lines([(unit.many, "pays"), *((tier.label, _cell(tier)) for tier in paytable.tiers)]))


def _cell(tier: Tier) -> str:
    written = plain(tier.pays)
    try:
        parse_pay(written)
    except InputError:
        raise InputError(f"The pay for {tier.label} has too many digits for CSV; round it.") from None
    return written


def _by_lines(text: str, game: Game) -> Paytable:
    unit = unit_of(game)
    if not text.strip():
        raise InputError(f"It is empty; write the header '{unit.many},pays', then a row such as '1,1.5'.")
    separator, rows = read_sheet(text, _HEADINGS)
    return _paytable(_filled(_entries(rows)), unit, separator == ";")


def _entries(rows: Iterable[Row]) -> list[_Entry]:
    return [_Entry(cells[-2], cells[-1], f"Line {line}: ") for line, cells in rows]


def _filled(entries: Iterable[_Entry], example: str = "count that pays, such as '1,1.5'") -> list[_Entry]:
    kept = [entry for entry in entries if not _is_remark(entry)]
    if not any(entry.pays for entry in kept):
        raise InputError(f"No pays follow the header; fill in a row for each {example}.")
    return kept


def _by_matches(text: str, game: Game) -> Paytable:
    separator, rows = read_sheet(text, {"matches": _MATCHES, "pays": _WINS})
    if not is_keno(game):
        raise InputError(
            "It pays by matches, and this game by lines; use it for a keno ticket, as in --preset keno --spots 3."
        )
    return _for_ticket([(None, entry) for entry in _entries(rows)], game, separator)


def _by_spots(text: str, game: Game) -> Paytable:
    """A casino lists every size of ticket in one table, and may write the spots only where they change."""
    separator, rows = read_sheet(text, {"spots": _SPOTS, "matches": _MATCHES, "pays": _WINS})
    spots, listed = None, []
    for (_, (written, *_)), entry in zip(rows, _entries(rows), strict=True):
        if not _is_remark(entry):
            with prefaced(entry.place):
                bare = re.sub(r"[ -]?(?:spots?|picks?) ?", "", fold(written))
                spots = parse_whole(lines_label(bare) or written, "The number of spots") if written else spots
                if spots is None:
                    raise InputError("The first row does not say how many spots it is for; fill that in.")
            listed.append((spots, entry))
    return _for_ticket(listed, game, separator)


def _for_ticket(listed: Sequence[tuple[int | None, _Entry]], game: Game, separator: str) -> Paytable:
    """The rows for the game's number of spots, which a row may also give as in "2 of 3"."""
    entries, others = [], set[int]()
    for spots, entry in listed:
        matches = _bare_matches(fold(entry.lines))
        if out_of := re.fullmatch(r"(.{1,40}?) ?(?:out of|of|/) ?([0-9]{1,9})(?: spots?)?", matches):
            matches, spots = out_of[1], int(out_of[2])
        if spots is None or spots == game.line_count:
            entries.append(entry._replace(lines=matches) if lines_label(matches) else entry)
        else:
            others.add(spots)
    if others and all(map(_is_remark, entries)):
        raise InputError(
            f"It has no pays for {plural(game.line_count, 'spot')}; "
            f"choose from: {', '.join(map(str, sorted(others)[:40]))}."
        )
    return _paytable(_filled(entries), MATCHES, separator == ";")


def _by_pattern(text: str, game: Game) -> PrizeTable:
    separator, rows = read_sheet(text, {"pattern": _PATTERNS, "pays": _WINS})
    entries = _filled(_entries(rows), "pattern that pays, such as 'four corners,5'")
    whole_number("The number of prizes", len(entries), 1, MAX_PRIZES)
    prizes: dict[Goal, Prize] = {}
    for entry in entries:
        with prefaced(entry.place):
            if not entry.lines:
                raise InputError(f"The pay {quoted(entry.pays)} has no pattern; name one, or remove it.")
            name, goal = _prize_named(entry.lines, game)
            if goal in prizes:
                raise InputError(f"The pattern {quoted(name)} is given a pay twice; keep one.")
            prizes[goal] = Prize(name, goal, parse_pay(entry.pays))
    _refuse_doubtful_points(entries, separator == ";")
    return PrizeTable(prizes.values())


def _prize_named(name: str, game: Game) -> tuple[str, Goal]:
    """The game's own patterns come before the library's."""
    if own := [line for line in game.patterns or () if fold(line.name) == fold(name)]:
        return own[0].name, any_of(*own)
    found = named(name, game)
    # A 90-ball ticket's lines are its rows alone.
    if found.name == "any line" and set(game.lines) < set(found.parts):
        return found.name, any_of(*game.lines)
    return found.name, found.goal


def _is_remark(entry: _Entry) -> bool:
    """A footnote or a ruled line fills one of the two cells at most, and not with a number."""
    filled = [cell for cell in (entry.lines, entry.pays) if cell.strip("-=:_ ")]
    return len(filled) < 2 and not any(re.match(r"[×x≥>=$. ]*[0-9]", fold(cell[:80])) for cell in filled)


def _paytable(entries: Sequence[_Entry], unit: Unit, decimal_comma_likely: bool = False) -> Paytable:
    pays: dict[str, Fraction] = {}
    for entry in entries:
        with prefaced(entry.place):
            label = _label(entry, unit)
            if label in pays:
                raise InputError(f"The {unit.one} count {label} is given a pay twice; keep one.")
            pays[label] = parse_pay(entry.pays)
    _refuse_doubtful_points(entries, decimal_comma_likely)
    return Paytable(pays)


def _label(entry: _Entry, unit: Unit) -> str:
    if not entry.lines.strip():
        raise InputError(
            f"The pay {quoted(entry.pays)} has no number of {unit.many}; give it one, or remove it."
        )
    label = lines_label(entry.lines)
    if label is None:
        raise InputError(
            f"{quoted(entry.lines.strip())} is not a number of {unit.many}; "
            "write 2 for exactly two, or 7+ for seven or more."
        )
    if int(label.rstrip("+")) > MAX_PATTERNS:
        raise InputError(f"No card has {label} {unit.many}; name a number that the card can show.")
    return label


def _refuse_doubtful_points(entries: Sequence[_Entry], decimal_comma_likely: bool) -> None:
    """Where commas mark decimals, 1.000 may well be a thousand."""
    others = " ".join(_POINT_BEFORE_THREE.sub("", fold(entry.pays)) for entry in entries)
    if re.search(r",[0-9]{1,2}(?![0-9,])", others) or (decimal_comma_likely and "." not in others):
        for entry in entries:
            if doubtful := _POINT_BEFORE_THREE.search(fold(entry.pays)):
                decimal = plain(Fraction(doubtful[0]))
                raise InputError(
                    f"{entry.place}The pay {quoted(entry.pays.strip())} is ambiguous, as the point may mark "
                    f"thousands in this table; write {doubtful[1]}{doubtful[2]} "
                    f"or {f'{decimal}0' if decimal == doubtful[0] else decimal}."
                )
