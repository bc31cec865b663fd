"""A list of words or phrases for the cards."""

import re
from dataclasses import dataclass

from ..results.errors import InputError
from ..results.limits import MAX_BALLS
from .lists import Kind, Listing, Noted, named, places_of, table_signs, title
from .spelling import fold, quoted
from .table import SIGNS

MAX_WORD = 200

_HEADINGS = ("word", "words", "phrase", "phrases", "term", "terms", "vocabulary", "词语", "单词")


@dataclass(frozen=True)
class WordList(Noted):
    """The different words, in order."""

    words: tuple[str, ...]


def _word_list(listing: Listing) -> WordList:
    words: dict[str, str] = {}
    repeats, notes = [], listing.notes()
    for word in (cell for _, cells in listing.picked() for cell in cells):
        if len(word) > MAX_WORD:
            raise InputError(f"{quoted(word)} is too long for a cell; keep each to {MAX_WORD} characters.")
        if word.startswith('"') and word.count('"') % 2:
            raise InputError(
                f"The line {quoted(word)} leaves a quotation open; keep each phrase on one line."
            )
        if (key := fold(word)) in words:
            repeats.append(word)
        elif key:
            words[key] = word
    if not 1 <= len(words) <= MAX_BALLS:
        raise InputError(f"It has {len(words):,} words; give 1 to {MAX_BALLS:,}, one on each line.")
    if repeats:
        notes.append(f"Duplicates are used once: {named(repeats)}.")
    found = list(words.values())
    if not listing.heading and listing.choices.heading is None:
        notes += [
            f"{quoted(it)} is used as a word; if it is a heading, choose it as the heading row."
            for it in found[:5]
            if title(it) in _HEADINGS
        ]
    parted = [word for word in found if re.search(f"[{SIGNS}]", word)]
    if 2 * len(parted) > len(found) and listing.table.separator == "" and listing.choices.separator is None:
        notes.append(
            f"Each line fills one cell, as {quoted(parted[0])} does; to part them, name the separator."
        )
    return WordList(tuple(found), notes=tuple(notes))


def _is_word(entries: list[str], at: int) -> bool:
    """Directly below another line, "word" is one of the words, unless the two are written unlike the rest."""
    above, heading, *below = entries[at - 1 :]

    def unusual(kind: str, line: str) -> bool:
        return bool(re.search(kind, line)) and 2 * sum(bool(re.search(kind, it)) for it in below) < len(below)

    if heading.islower() and not heading.endswith(":"):
        return True
    return not (
        unusual(r"[\s\d]", above)
        or unusual(":$", heading)
        or (unusual("^[A-Z]", heading) and not above.islower())
    )


WORDS = Kind(
    "those with the words",
    _word_list,
    headed=lambda titles: places_of(titles, (*_HEADINGS, *["text"] * (len(titles) > 1))),
    bare=lambda listing: (
        [0]
        * (
            listing.table.width == 1
            or (listing.table.width == 2 and title("".join(listing.header)) in _HEADINGS)
        )
    ),
    signs=table_signs,
    may_be_one_line=True,
    is_entry=_is_word,
)
