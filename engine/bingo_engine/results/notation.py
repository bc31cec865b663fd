"""How exact numbers are written for people."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Context, Decimal
from fractions import Fraction
from functools import cache

Exact = int | Fraction

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LARGE_NAMES = {6: "million", 9: "billion", 12: "trillion"}


@cache
def _context(digits: int, rounding: str = ROUND_HALF_UP) -> Context:
    return Context(prec=digits, rounding=rounding)


def _parts(value: Exact | float) -> tuple[int, int]:
    """The numerator and the denominator. A chart rounds hundreds of numbers, and fractions are slow to make."""
    top, bottom = (value if type(value) in (int, float, Fraction) else Fraction(value)).as_integer_ratio()
    return int(top), int(bottom)  # numpy's own whole numbers overflow.


def _rounded(value: Exact | float, digits: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    """`value` to exactly `digits` significant digits, however large or small it is."""
    context = _context(digits, rounding)
    rounded = context.divide(*_parts(value))
    return context.quantize(rounded, Decimal(1).scaleb(rounded.adjusted() - digits + 1))


def _scientific(rounded: Decimal) -> str:
    power = rounded.adjusted()
    return f"{rounded.scaleb(-power):f} × 10{str(power).translate(_SUPERSCRIPTS)}"


def _signed(text: str) -> str:
    return text.replace("-", "−")


def _written(rounded: Decimal) -> str:
    return _signed(f"{rounded:,f}" if -6 <= rounded.adjusted() < 15 else _scientific(rounded))


def fixed(value: Exact | float, places: int = 2) -> str:
    """To so many decimal places, halves away from zero: 12.16, −3.3."""
    top, bottom = _parts(value)
    whole, part = divmod((2 * abs(top) * 10**places + bottom) // (2 * bottom), 10**places)
    sign = "−" if top < 0 and (whole or part) else ""
    return f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}"


def significant(value: Exact | float, digits: int = 3) -> str:
    """To so many significant digits: 0.476, 179,000, 3.75 × 10⁻⁸."""
    if value == 0:
        return "0"
    return _written(_rounded(value, digits))


def bound(value: Exact | float, digits: int = 2, *, up: bool = True) -> str:
    """A bound of 0 or more, rounded outwards so that it stays true."""
    return _written(_rounded(value, digits, ROUND_UP if up else ROUND_DOWN)) if value else "0"


def amount(value: Exact | float, places: int = 2) -> str:
    """To so many decimal places, except that something small is never written as nothing."""
    top, bottom = _parts(value)
    return significant(value, 2) if 0 < abs(top) * 10**places < bottom else fixed(value, places)


def about(value: Exact | float) -> str:
    """Three significant digits, with a name for a large number: 34.4, 2.67 billion."""
    rounded = _rounded(value, 3)
    power = rounded.adjusted() // 3 * 3
    if power in _LARGE_NAMES:
        return f"{_signed(f'{rounded.scaleb(-power):f}')} {_LARGE_NAMES[power]}"
    return _written(rounded) if value else "0"


def percent(probability: Exact | float, digits: int = 4) -> str:
    """A chance as a percentage. Only the impossible and the certain are called so."""
    if probability == 0:
        return "impossible"
    if probability == 1:
        return "certain"
    if (rounded := _rounded(probability, digits)) != 1:
        return f"{_written(rounded.scaleb(2, _context(digits)))}%"
    exact = Fraction(probability)
    places = 1 - _rounded(100 * (1 - exact), 2).adjusted()
    return f"{fixed(100 * exact, places)}%" if places <= 8 else "over 99.9999999%"


def stake_percent(share: Exact | float) -> str:
    """A share of the stake, such as a return or an edge, to two decimals."""
    if share == 0:
        return "0%"
    # A game that is nearly fair must not look exactly fair.
    top, bottom = _parts(share)
    is_near = 0 < 20_000 * abs(bottom - top) < bottom
    places = 1 - _rounded(100 * abs(1 - Fraction(share)), 2).adjusted() if is_near else 2
    if places > 8:
        return "just under 100%" if share < 1 else "just over 100%"
    return f"{amount(100 * share, places)}%"


def one_in(probability: Exact | float) -> str:
    """A chance as "1 in 34.4"."""
    if probability == 0:
        return "never"
    if probability == 1:
        return "always"
    rounds = Fraction(*reversed(_parts(probability)))
    if rounds.denominator == 1 and rounds < 1000:
        return f"1 in {rounds}"
    return "nearly always" if _rounded(rounds, 3) == 1 else f"1 in {about(rounds)}"


def ratio(value: Exact) -> str:
    """The exact value, as "3/8" or "2"."""
    # Decimal writes out whole numbers that are too long for str().
    top, bottom = Decimal(value.numerator), Decimal(value.denominator)
    return f"{top:f}" if bottom == 1 else f"{top:f}/{bottom:f}"


def plain(value: Exact) -> str:
    """The exact value as a decimal if it has one (1.5), or else as a fraction (1/3)."""
    places = next((n for n in range(40) if 10**n % value.denominator == 0), None)
    return ratio(value) if places is None else fixed(value, places).replace(",", "")


def plural(count: int, noun: str) -> str:
    """A count with its noun: "1 line", "2 lines"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def chance(probability: Exact | float) -> str:
    """A chance both ways: "37.18% (1 in 2.69)"."""
    return percent(probability) + ("" if probability in (0, 1) else f" ({one_in(probability)})")


def share(value: Exact | float, digits: int = 4) -> str:
    """A percentage that need not be a chance, such as a sum of chances. It may pass 100% or be negative."""
    return percent(value, digits) if 0 < value < 1 else f"{significant(100 * value, digits)}%"
