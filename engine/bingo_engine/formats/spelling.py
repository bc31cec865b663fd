"""Numbers as people type them. The browser loads this, so it needs the standard library alone."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

from ..results.errors import InputError, literal
from ..results.limits import MAX_PAY
from ..results.notation import plain

_MAX_LENGTH = 80
_MAX_EXPONENT = 30
_LOOKALIKES = str.maketrans("−–—‐‑⁄∕’‘✕✖⨯。、٫", "-----//''×××.,,")
NEGATIVE = re.compile(r"- ?[.,]?[0-9]|\([0-9.,]+\)$")
_TIMES = re.compile(r"^[×x*] ?(?=.)|(?<=.) ?(?:[×x倍]|times|for 1)$")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[,. '])(?:[0-9]{2,3}(?P=mark))*[0-9]{3}")
_PERCENT = re.compile(r" ?(?:[%٪]|per ?cent|pct)$|^% ?")
_SHARES = "write it like 96%, 0.96 or 1 in 3"
_DECIMAL = re.compile(r"(?P<whole>[0-9,. ']*?)(?:(?P<mark>[.,])(?P<part>[0-9]*))?")


def quoted(text: str) -> str:
    """The user's own text for a message: on one line, and cut short if it is long."""
    return literal(text if len(text) <= 40 else f"{text[:30]}…")


def fold(text: str) -> str:
    """Lower case, with single spaces, and with plain forms for full-width and look-alike signs."""
    if not text.isascii():
        text = "".join(map(_plain_form, text)).translate(_LOOKALIKES)
    return " ".join(text.casefold().split())


def _plain_form(sign: str) -> str:
    if sign.isdecimal():
        return str(int(sign))
    form, category = unicodedata.normalize("NFKC", sign), unicodedata.category(sign)
    if category == "No":
        # Normalising alone would turn 1½ into 11/2, and 10² into 102.
        return f" {form}" if "⁄" in form else sign
    return "" if category == "Cf" else form


def parse_pay(text: str, subject: str = "") -> Fraction:
    """A pay as it was typed: 1.5, ×1.5, 1,5, 3/2, 10,000.50. Nothing at all, or a dash, pays 0."""
    return _parsed(text, "The pay", _pay, subject)


def parse_amount(text: str, name: str) -> Fraction:
    """An amount above 0, spelt like a pay. `name` begins each message: "The purse"."""
    return _parsed(text, name, _amount)


def parse_share(text: str, name: str, *, chance: bool = False) -> Fraction:
    """A share above 0: 96%, 96, 0.96, 96,5 %, 1 in 3. A `chance` is 100% at most."""
    share = _parsed(text, name, lambda folded: _share(folded, chance))
    if chance and share > 1:
        raise InputError(f"{name} {quoted(text)} is more than every round; the most is 100%.")
    return share


def _parsed(text: str, name: str, read: Callable[[str], Fraction], subject: str = "") -> Fraction:
    """Read the folded text with `read`, whose complaints go on from the name and the value, or else `subject`."""
    typed = text.strip()
    try:
        if len(typed) > _MAX_LENGTH:
            raise InputError(f"is too long; write a number of up to {_MAX_LENGTH} characters, such as 1.5")
        number = read(fold(typed))
        if number > MAX_PAY:
            raise InputError(f"is too large; the most is {MAX_PAY:,}")
    except InputError as cause:
        subject = subject or f"{name} {quoted(typed)}"
        raise InputError(f"{subject} {cause}.") from None
    return number


def _bare(folded: str) -> str:
    bare = "".join(sign for sign in folded if unicodedata.category(sign) != "Sc").strip()
    return _TIMES.sub("", bare, count=1).removeprefix("+").strip() if bare.strip("-") else "0"


def _amount(folded: str) -> Fraction:
    bare = _bare(folded)
    if not folded:
        raise InputError("is empty; write a number above 0, such as 20 or 1.5")
    if bare.endswith("%"):
        raise InputError("is a percentage; write a plain number, such as 20 or 1.5")
    if NEGATIVE.match(bare) or not (amount := unsigned(bare)):
        raise InputError("must be more than 0; write a number such as 20 or 1.5")
    return amount


def _pay(folded: str) -> Fraction:
    bare = _bare(folded)
    if NEGATIVE.match(bare):
        raise InputError("is negative; a pay is the total returned, so a lost stake is 0")
    if odds := re.fullmatch(r"([0-9.,]+) ?(?:to|-to-|:) ?([0-9.,]+)", bare):
        total = plain(1 + _quotient(odds[1], odds[2]))
        raise InputError(f"is written as odds; a pay includes the stake, so write {total}")
    if bare.endswith("%"):
        multiple = plain(_number(bare[:-1].strip()) / 100)
        raise InputError(f"is a percentage; a pay is a multiple of the stake, so write {multiple}")
    return unsigned(bare)


def _share(folded: str, is_chance: bool) -> Fraction:
    written = folded.removeprefix("+").strip()
    if re.fullmatch(r"[0-9.,]+ ?(?:to|:) ?[0-9.,]+", written):
        raise InputError(f"is ambiguous, as it may be odds or a chance; {_SHARES}")
    if chance := re.fullmatch(r"(one|[0-9.,]+) ?(?:in|out of) ?([0-9.,]+)", written):
        rounds = _positive(chance[2])
        return (1 if chance[1] == "one" else _positive(chance[1])) / rounds
    if _PERCENT.search(written):
        return _positive(_PERCENT.sub("", written, count=1)) / 100
    number = _positive(written)
    if number < 1 or re.fullmatch(r"[0-9]+ ?/ ?[0-9]+", written):
        return number
    if number == 1 or (number < 2 and not is_chance):
        raise InputError(f"is ambiguous; write {plain(100 * number)}% or {plain(number)}%")
    return number / 100


def _positive(written: str) -> Fraction:
    if not re.fullmatch(r"[-+(). ,'/e]*[0-9][-+(). ,'/e0-9]*", written):
        raise InputError(f"is not a share; {_SHARES}")
    if NEGATIVE.match(written) or not (number := unsigned(written)):
        raise InputError(f"must be more than 0; {_SHARES}")
    return number


def unsigned(bare: str) -> Fraction:
    """A decimal or a fraction, folded and with nothing around it."""
    if mixed := re.fullmatch(r"(?:([0-9]+) )?([0-9.,]+) ?/ ?([0-9.,]+)", bare):
        return int(mixed[1] or 0) + _quotient(mixed[2], mixed[3])
    return _number(bare)


def _quotient(top: str, bottom: str) -> Fraction:
    if _number(bottom) == 0:
        raise InputError("divides by zero; write a number such as 1.5 or 3/2")
    return _number(top) / _number(bottom)


def _number(written: str) -> Fraction:
    if scientific := re.fullmatch(r"([0-9.,]+)e([+-]?[0-9]+)", written):
        power = int(scientific[2])
        if power > _MAX_EXPONENT:
            raise InputError(f"is too large; the most is {MAX_PAY:,}")
        if power < -_MAX_EXPONENT:
            raise InputError(f"is too small; write 0, or at most {_MAX_EXPONENT} decimal places")
        return _decimal(scientific[1]) * Fraction(10) ** power
    return _decimal(written)


def _decimal(written: str) -> Fraction:
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", written):
        whole, part = written.split(",")
        raise InputError(
            f"is ambiguous, as a comma can mark thousands or decimals; "
            f"write {whole}{part} or {plain(Fraction(f'{whole}.{part}'))}"
        )
    # One point is a decimal point, as everywhere in the book. Only two or more mark thousands.
    if _GROUPED.fullmatch(written) and written.count(".") != 1:
        return Fraction(re.sub(r"[^0-9]", "", written))
    if parts := _DECIMAL.fullmatch(written):
        whole, part = parts["whole"], parts["part"] or ""
        if (grouped := _GROUPED.fullmatch(whole)) and grouped["mark"] != parts["mark"]:
            whole = whole.replace(grouped["mark"], "")
        if (whole + part).isdigit():
            return Fraction(int(whole + part), 10 ** len(part))
    raise InputError("is not a number; write one such as 4, 1.5 or 3/2")
