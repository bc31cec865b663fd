"""A loaded list as text, for a page on which the reader sees the result and can name another encoding."""

from .text import readings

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


def loaded_text(data: bytes, encoding: str | None, name: str) -> tuple[str, bool]:
    """The text, and whether its code page was only guessed."""
    unicode = b"\0" in data or data.decode(errors="ignore").encode() == data
    return readings(data, encoding, name)[0], encoding is None and not unicode
