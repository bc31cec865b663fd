"""The one place where a saved file becomes text, and text a saved file."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..results.errors import InputError, literal
from ..results.limits import MAX_FILE_BYTES
from .spelling import fold, quoted

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

Value = TypeVar("Value")

# The encodings that a panel offers by name.
CODE_PAGES = {
    "Unicode (UTF-8)": "utf-8",
    "Western (Windows-1252)": "cp1252",
    "Western (Mac Roman)": "mac-roman",
    "Central European (Windows-1250)": "cp1250",
    "Cyrillic (Windows-1251)": "cp1251",
    "Greek (Windows-1253)": "cp1253",
    "Turkish (Windows-1254)": "cp1254",
    "Hebrew (Windows-1255)": "cp1255",
    "Arabic (Windows-1256)": "cp1256",
    "Baltic (Windows-1257)": "cp1257",
    "Vietnamese (Windows-1258)": "cp1258",
    "Thai (Windows-874)": "cp874",
    "Simplified Chinese (GB18030)": "gb18030",
    "Traditional Chinese (Big5)": "big5",
    "Japanese (Shift JIS)": "cp932",
    "Korean (EUC-KR)": "cp949",
}
# Offered every code page, charset-normalizer takes a short Western text for a Central European one.
_GUESSED = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252", "gb18030", "big5"]
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or zip archive (such as .xlsx or .ods)",
    b"\xd0\xcf\x11\xe0": "an Excel or Word document (such as .xls)",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x1f\x8b": "a gzip archive",
}
# A row of a grid or of a paytable. No library can tell the code page of text that has no words.
_OUR_ROW = re.compile(r"(?:[\t -@Xx_|×·•●○■□≥–—½¼¾€£，；＋０-９倍条條线線及或以上]|[¥￥](?=[0-9]))+")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_REMEDY = "save it as CSV or plain text, in UTF-8"
IF_MISREAD = (
    "If that is wrong, save it in UTF-8, or name its encoding, such as cp1252 (Western) or cp932 (Japanese)."
)


def read_bytes(path: Path, start: bool = False) -> bytes:
    """A file's contents, if it is within the limit, or with `start` as much of them as is."""
    name = literal(str(path))
    try:
        if path.is_dir():
            raise InputError(f"{name} is a folder; name a file inside it.")
        _check_size(0 if start else path.stat().st_size, name)
        with path.open("rb") as file:
            # A pipe reports no size, so the read is bounded too.
            data = file.read(MAX_FILE_BYTES + (not start))
    except FileNotFoundError:
        raise InputError(f"There is no file {name}; check its name and folder.") from None
    except OSError as error:
        raise InputError(f"{name} cannot be read ({error.strerror}); name a file that can.") from None
    _check_size(len(data), name)
    return data


def loaded_text(data: bytes | str, encoding: str | None = None, name: str = "The file") -> tuple[str, bool]:
    """What a file says, and whether that rests on a guess at its encoding."""
    _check_size(len(data), name)
    text, guessed = (data, False) if isinstance(data, str) else _decoded(data, encoding, name)
    # DOS ends a file with Ctrl-Z, and joined files carry byte-order marks in the middle.
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "").rstrip("\x1a\0")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(
            f"{name} is not plain text (line {line} holds the control character {control[0]!r}); {_REMEDY}."
        )
    return text, guessed and not text.isascii()


def parsed(parse: Callable[[str], Value], data: bytes | str, encoding: str | None, name: str) -> Value:
    """What `parse` makes of a file. Its complaints begin with the file's name."""
    text, guessed = loaded_text(data, encoding, name)
    with prefaced(f"{name}: ", then=f" Its encoding was guessed. {IF_MISREAD}" if guessed else ""):
        return parse(text)


@contextmanager
def prefaced(place: str, then: str = "") -> Iterator[None]:
    """Begin any complaint with the place that it is about."""
    try:
        yield
    except InputError as fault:
        raise InputError(f"{place}{fault}{then}") from None


def check_writable(path: Path) -> None:
    with _writing(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise InputError(f"{literal(str(path))} is a folder or a device; name a file.")
        if not target.parent.is_dir():
            raise InputError(
                f"{literal(str(path))} cannot be written, as its folder does not exist; make it first."
            )
        # The swap would replace a read-only file without complaint.
        if not all(os.access(place, os.W_OK) for place in (target, target.parent) if place.exists()):
            raise InputError(
                f"{literal(str(path))} cannot be written (it is read-only); name a file that can."
            )


def write_text(path: Path, text: str | Iterable[str]) -> None:
    """Write the text, or its pieces, beside the file and then swap, so that it is never left half written."""
    check_writable(path)
    with _writing(path):
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{os.urandom(8).hex()}.part")
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.writelines([text] if isinstance(text, str) else text)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError as error:
        broken = error.object[error.start]
        raise InputError(
            f"{literal(str(path))} cannot be written, as {broken!r} is a broken character; type that text again."
        ) from None
    except OSError as error:
        raise InputError(
            f"{literal(str(path))} cannot be written ({error.strerror}); name a file that can."
        ) from None


def _check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{name} is too large; a file may hold up to {MAX_FILE_BYTES:,} bytes.")


def _decoded(data: bytes, encoding: str | None, name: str) -> tuple[str, bool]:
    from charset_normalizer import from_bytes

    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(f"{name} is {kind}, not plain text; {_REMEDY}.")
    # A short table looks messy in any encoding, so mess ranks the readings but rules none out.
    best = max(from_bytes(data, cp_isolation=_GUESSED, threshold=10), key=_preference, default=None)
    # One encoding is named for all of a command's files, so a file that states its own is believed.
    if encoding and not (best and best.bom):
        try:
            return data.decode(_codec(encoding)), False
        except UnicodeError:
            raise InputError(
                f"{name} is not valid {encoding}; {_REMEDY}, or name another encoding."
            ) from None
    if best is None:
        raise InputError(f"{name} is in no encoding that can be guessed; {_REMEDY}, or name its encoding.")
    return str(best), not best.bom and best.encoding != "utf_8"


def _preference(read: "CharsetMatch") -> tuple[bool, ...]:
    """Mess alone would put Chinese above UTF-8 for a few words of Russian, and letters above a grid's signs."""
    text = str(read)
    rows = [bool(_OUR_ROW.fullmatch(line)) for line in text.splitlines() if not line.isascii()]
    is_ours, is_wide = 3 * sum(rows) >= len(rows), "utf_16" in read.encoding
    return read.bom, "\n" in text, "\0" not in text, read.encoding == "utf_8", not is_wide, is_ours


def _codec(encoding: str) -> str:
    codec = fold(encoding)
    with suppress(LookupError, ValueError):
        # Encoding fails for a codec such as hex, which is not for text.
        if "a".encode(codec) and not re.search("escape|idna|punycode", codec):
            return codec
    raise InputError(
        f"The encoding {quoted(encoding)} is unknown; name one such as utf-8, cp1252, gb18030 or big5."
    )
