"""A round's seeds, and the promise that the house makes about its own."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from ..randomness.hmac_stream import MAX_NONCE
from ..randomness.seeding import Seed, seed_text
from ..results.errors import InputError, shown, whole_number

_HEX_DIGITS = 2 * sha256().digest_size
_KEY_BYTES = sha256().block_size
# These count as printable letters or marks, yet show nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")


def commitment(server_seed: Seed) -> str:
    """SHA-256 of the seed's text, in hex: what the house publishes before play.

    >>> commitment("abc")[:16]
    'ba7816bf8f01cfea'
    """
    return sha256(seed_text(server_seed, "The server seed").encode()).hexdigest()


@dataclass(frozen=True, init=False)
class Seeds:
    """Both seeds are hashed exactly as given. The nonce numbers the rounds that they play."""

    server: str
    client: str
    nonce: int

    def __init__(self, server: Seed, client: Seed, nonce: int) -> None:
        vars(self).update(
            server=seed_text(server, "The server seed"),
            client=seed_text(client, "The client seed"),
            nonce=whole_number("The nonce", nonce, 0, MAX_NONCE),
        )

    @property
    def warnings(self) -> tuple[str, ...]:
        """What may have crept in while the seeds were copied, and a seed that its commitment gives away."""
        found = [*_slips("The server seed", self.server), *_slips("The client seed", self.client)]
        if len(self.server.encode()) > _KEY_BYTES:
            found.append(
                f"The server seed is longer than {_KEY_BYTES} bytes. HMAC replaces such a key by its hash, "
                "which is the commitment, so anyone who saw that could work out the round in advance."
            )
        return tuple(found)

    def matches(self, hex_text: str) -> bool:
        """Is this the commitment to the server seed? Letter case, spaces and a leading 0x do not matter."""
        signs = unicodedata.normalize("NFKC", hex_text).lower()
        digits = "".join(sign for sign in signs if sign.isprintable() and sign != " ").removeprefix("0x")
        stray = re.search("[^0-9a-f]", digits)
        if stray or len(digits) != _HEX_DIGITS:
            fault = f"contains {stray[0]!r}" if stray else f"has a length of {len(digits):,}"
            raise InputError(
                f"The commitment {shown(hex_text)} {fault}, but a SHA-256 hash is {_HEX_DIGITS} "
                "of the digits 0–9 and a–f; copy it again, whole."
            )
        return digits == commitment(self.server)


def _slips(name: str, seed: str) -> Iterator[str]:
    if not seed:
        yield f"{name} is empty, and is used that way."
    ends = [end for end, sign in (("starts", seed[:1]), ("ends", seed[-1:])) if sign == " "]
    if ends:
        yield f"{name} {' and '.join(ends)} with a space, which is hashed too; remove it if it is a slip."
    if hidden := [sign for sign in seed if not sign.isprintable() or _BLANKS.match(sign)]:
        first = f"U+{ord(hidden[0]):04X} {unicodedata.name(hidden[0], '').lower()}".strip()
        others = f" and {len(hidden) - 1:,} more" if hidden[1:] else ""
        yield (
            f"{name} has an invisible character ({first}) at place {seed.index(hidden[0]) + 1:,}{others}, "
            "hashed like any other; remove it if it is a slip."
        )
