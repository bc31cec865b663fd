"""The one way to take a seed: as text, or as a whole number that stands for its digits."""

from hashlib import sha256
from numbers import Integral
from random import Random

from ..results.errors import InputError, shown

Seed = str | int


def seed_text(seed: object, name: str = "The seed") -> str:
    """Text exactly as given, so that 42 and "42" are one seed.

    >>> seed_text(42), seed_text(" lucky")
    ('42', ' lucky')
    """
    if isinstance(seed, bool) or not isinstance(seed, str | Integral):
        raise InputError(
            f"{name} is {shown(seed)}, but must be text or a whole number, such as 'lucky' or 42."
        )
    try:
        text = seed if isinstance(seed, str) else str(int(seed))
        text.encode()
    except UnicodeEncodeError:
        raise InputError(f"{name} {shown(seed)} has a broken character; type or copy it again.") from None
    except ValueError:
        raise InputError(f"{name} has too many digits to write out; give it as text.") from None
    return text


def seed_number(seed: Seed) -> int:
    """The seed's SHA-256 as a big-endian number, so that similar seeds start far apart."""
    return int.from_bytes(sha256(seed_text(seed).encode()).digest())


def random_from(seed: Seed | Random) -> Random:
    """Python's generator, started from a seed, or one that is already under way."""
    return seed if isinstance(seed, Random) else Random(seed_number(seed))
