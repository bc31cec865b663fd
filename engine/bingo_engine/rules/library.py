"""A pattern's name as a caller says it: a shape of the library, perhaps crazy, hardway, doubled or counted."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import combinations
from math import comb
from typing import NamedTuple

from ..results.errors import InputError, shown
from ..results.limits import MAX_PATTERNS
from ..results.notation import plural
from .game import Game, Line
from .goals import Goal, at_least
from .keno import spots_of
from .shapes import FIRST_NAMES, SHAPE_NAMES, misfit, numbered, placements, shapes_of

_LONGEST = 80
_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(_WORDS.split(), start=1)}
_ORDINALS = "first", "second", "third", "fourth", "fifth"
_TIMES = {"double": 2, "triple": 3}

_FIRST_ALIASES = {
    "any line": ("line",),
    "hardway line": ("hardway",),
    "four corners": ("corners",),
    "X": ("letter x",),
    "full card": ("blackout", "coverall", "full house"),
}
_ALIASES = {
    "any line": ("bingo", "regular", "regular bingo", "single bingo", "straight line"),
    "row": ("horizontal line",),
    "column": ("vertical line",),
    "diagonal": ("diagonal line",),
    "hardway line": ("hardway bingo",),
    "frame": ("large frame", "picture frame", "large picture frame", "outside frame", "outside square"),
    "small frame": ("small picture frame", "inside frame", "inside picture frame", "inside square"),
    "postage stamp": ("stamp",),
    **{f"{count} pack": (f"block of {count}",) for count in ("four", "six", "eight", "nine")},
    "plus": ("plus sign",),
    "full card": ("cover all", "housie", "full housie"),
    **{f"{place} row": (f"{place} line",) for place in ("top", "middle", "bottom")},
    **{f"{letter} column": (f"column {letter}",) for letter in "BINGO"},
    "line or four corners": ("regular or four corners",),
    "diamond": ("large diamond",),
    "small diamond": ("inside diamond", "diamond inside"),
    "filled diamond": ("diamond filled", "full diamond"),
    "inside corners": ("small four corners", "four corners small", "inside four corners"),
    "kite": ("large kite",),
    "checkerboard": ("chequerboard",),
    "airplane": ("aeroplane",),
    "railroad tracks": ("railroad", "railroad track", "railway tracks"),
    "field goal": ("goal post",),
    "number sign": ("hashtag", "tic tac toe"),
    "smile": ("smiley", "smiley face"),
    "tree": ("christmas tree",),
    "ING": ("ing game",),
    "triangle": ("triangle game",),
}

_MADE = (
    *(f"crazy {name}" for name in ("arrow", "arrowhead", "kite", "letter L", "letter T", "pyramid")),
    *(f"hardway {count} pack" for count in ("four", "six")),
    *(f"row {place}" for place in (2, 4)),
    "double postage stamp",
)
LINE_NAMES = (*FIRST_NAMES, *sorted({*SHAPE_NAMES, *_MADE} - set(FIRST_NAMES), key=str.casefold))
"""For a menu of patterns that count as lines."""
PATTERN_NAMES = (*LINE_NAMES, "two lines", "three lines", "early five")
"""For a menu of goals."""


class Named(NamedTuple):
    """A name on one card. It is met when `need` of the `parts` are."""

    name: str
    parts: tuple[Line, ...]
    need: int = 1

    @property
    def goal(self) -> Goal:
        return at_least(self.need, *self.parts)

    @property
    def way_count(self) -> int:
        return comb(len(self.parts), self.need)

    @property
    def is_listed(self) -> bool:
        """Whether its ways can stand as a game's lines."""
        return self.need == 1 or (
            self.way_count <= MAX_PATTERNS and not self.name.endswith((" numbers", " lines"))
        )

    @property
    def patterns(self) -> tuple[Line, ...]:
        if not self.is_listed:
            raise InputError(
                f"{self.name!r} is a count, with {plural(self.way_count, 'way')} to meet it, and no list of "
                "patterns; use it once, as a goal or a prize."
            )
        return self.parts if self.need == 1 else numbered(self.name, (way.cells for way in self.ways()))

    def ways(self) -> Iterator[Line]:
        """One at a time, since there may be millions."""
        for chosen in combinations(self.parts, self.need):
            yield Line(self.name, (cell for part in chosen for cell in part.cells))


_Maker = Callable[[Game], Named]


def _words(name: object) -> str:
    return " ".join(str(name).casefold().replace("-", " ").replace("_", " ").split())


def _plain(name: object) -> str:
    written = _words(unicodedata.normalize("NFKC", str(name))).replace("&", "and")
    words = re.sub(r"(?:the )?hard way", "hardway", written).split()
    return " ".join(_DIGITS.get(word, word) for word in words)


_SPELLINGS = {
    _plain(spelling).replace(" ", ""): name
    for name in SHAPE_NAMES
    for spelling in (name, *_FIRST_ALIASES.get(name, ()), *_ALIASES.get(name, ()))
}


def _shape(name: str, game: Game) -> Named:
    return Named(name, shapes_of(name, game))


def _numbers(need: int, game: Game) -> Named:
    name = f"any {plural(need, 'number')}"
    if need > len(game.numbered):
        raise misfit(name, game, f"{need} numbers, and the card holds {len(game.numbered)}")
    return Named(name, spots_of(game), need)


def _lines(need: int, game: Game) -> Named:
    if need > game.line_count:
        raise misfit(plural(need, "line"), game, f"{need} lines, and the card has {game.line_count}")
    return Named(plural(need, "line"), game.lines, need)


def _single(kind: str, place: int, game: Game) -> Named:
    if place > len(lines := shapes_of(kind, game)):
        raise misfit(f"{kind} {place}", game, f"at least {place} {kind}s")
    return Named(f"{kind} {place}", (lines[place - 1],))


def _changed(how: str, make: _Maker, game: Game) -> Named:
    base = make(game)
    name = f"{base.name} anywhere" if how == "anywhere" else f"{how} {base.name}"
    if base.need > 1 and how != "hardway":
        raise InputError(f"{base.name!r} can already be made in any place; leave out {how!r}.")
    if how == "hardway":
        shapes = [line.cells for line in base.parts if not line.cells & game.free]
    elif how in _TIMES:
        shapes = [line.cells for line in base.parts]
    else:
        # A shape that has many places has them all already, and sliding each of those would be slow.
        moving = base.parts[: 4 if how == "anywhere" else None]
        moved = (placements(line, game, slide=how == "anywhere", turn=how == "crazy") for line in moving)
        shapes = [*(line.cells for line in base.parts), *(line.cells for each in moved for line in each)]
    parts, need = numbered(name, shapes), _TIMES.get(how, base.need)
    if len(parts) < need:
        raise misfit(name, game, plural(need, "place") + " that miss the free cells" * (how == "hardway"))
    return Named(name, parts, need)


def _maker(plain: str) -> _Maker | None:
    joined = plain.replace(" ", "")
    if known := _SPELLINGS.get(joined) or _SPELLINGS.get(joined.removesuffix("s")):
        return partial(_shape, known)
    number = "([1-9][0-9]{0,3})"
    if found := re.fullmatch(rf"(?:early|jaldi|quick) ?{number}|(?:any|first) {number} numbers?", plain):
        return partial(_numbers, int(found[1] or found[2]))
    if found := re.fullmatch(rf"(?:any )?{number} lines?", plain):
        return partial(_lines, int(found[1]))
    if found := re.fullmatch(r"(double|triple) (?:bingo|line)", plain):
        return partial(_lines, _TIMES[found[1]])
    if found := re.fullmatch(rf"(row|column) ?{number}", plain):
        return partial(_single, found[1], int(found[2]))
    if found := re.fullmatch(rf"({'|'.join(_ORDINALS)}) (row|column)", plain):
        return partial(_single, found[2], _ORDINALS.index(found[1]) + 1)
    if plain.startswith("any "):
        return _maker(plain.removeprefix("any "))
    found = re.fullmatch(r"(?P<how>crazy|hardway|double|triple) (?P<rest>.+)", plain)
    if found := found or re.fullmatch(r"(?P<rest>.+) (?P<how>hardway|anywhere)", plain):
        rest = found["rest"]
        if make := _maker(f"letter {rest}" if len(rest) == 1 else rest):
            return partial(_changed, found["how"], make)
    return None


def _maker_of(name: object) -> _Maker | None:
    return _maker(_plain(name)) if len(_words(name)) <= _LONGEST else None


def is_pattern_name(name: object) -> bool:
    return _maker_of(name) is not None


def is_first_name(name: object) -> bool:
    """Whether the first release knew this spelling."""
    known = {_words(it) for first in FIRST_NAMES for it in (first, *_FIRST_ALIASES.get(first, ()))}
    return not known.isdisjoint((_words(name), _words(name).removesuffix("s")))


def suggestions(name: object) -> str:
    """The end of a refusal: the names that are most like this one, or else the commonest."""
    close = get_close_matches(_words(name)[:_LONGEST], PATTERN_NAMES, 4)
    usual = "any line", "top row", "four corners", "X", "crazy kite", "any 5 numbers", "full card"
    return f"choose from: {', '.join(close or usual)}, or the others that `bingo odds --help` lists"


def named(name: str, game: Game) -> Named:
    if (make := _maker_of(name)) is None:
        raise InputError(f"There is no pattern called {shown(name)}; {suggestions(name)}.")
    return make(game)


def named_goal(name: str, game: Game) -> Goal:
    """The goal that a caller means by a name, such as "crazy kite", "top row" or "any 5 numbers".

    >>> from bingo_engine import POCKET, goal_probability
    >>> goal_probability(POCKET, named_goal("any 5 numbers", POCKET))
    Fraction(3, 11)
    """
    return named(name, game).goal


def named_patterns(name: str, game: Game) -> tuple[Line, ...]:
    """Every placement of a named pattern on this card. Any one of them counts.

    "Any 5 numbers" and the like have too many to list, and are for `named_goal`.

    >>> len(named_patterns("postage stamp", Game()))  # A square of four cells, in any corner.
    4
    """
    return named(name, game).patterns
