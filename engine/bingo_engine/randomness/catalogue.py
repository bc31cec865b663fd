"""The generators by name, each made from a text seed."""

from collections.abc import Callable

from .congruential import Lcg, Randu
from .hmac_stream import HmacStream
from .source import Entropy, Source
from .twister import Twister

SOURCES: dict[str, Callable[[str], Source]] = {
    "good LCG": Lcg,
    "RANDU": Randu,
    "Mersenne Twister": Twister,
    "system entropy": lambda _seed: Entropy(),
    "HMAC stream": HmacStream,
}
