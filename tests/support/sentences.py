"""Ties a test to the words of the book that it guards, so that neither changes without the other."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from bingo_engine.exercises import programs, proofs

BOOK = Path(__file__).parents[2] / "book"


def says(stem, *quotations):
    """Assert that the page has each quotation, as a reader sees it. “…” stands for a computed figure."""
    for quotation in quotations:
        found = quotation in _words(stem)
        assert found, f"{stem} no longer says: {quotation}"


def rises(values):
    return all(a < b for a, b in pairwise(values))


def falls(values):
    return all(a > b for a, b in pairwise(values))


@cache
def _words(stem):
    """The page's source and its proofs and programs, on one line, without emphasis or the markup of links."""
    (page,) = BOOK.rglob(f"{stem}.md")
    text = re.sub(r"\{eval\}`[^`]*`", "…", page.read_text(encoding="utf-8"))
    set_here = (one for name, one in (proofs() | programs()).items() if name.startswith(f"{stem}/"))
    text = " ".join([text, *(f"{one.ask} {one.hint} {one.solution}" for one in set_here)])
    text = re.sub(r"\{prf:ref\}`([^`]*) <[^`]*>`", r"\1", text)
    text = re.sub(r"\[([^][]+)\](?:\([^)]*\)|\{\.[^}]*\})", r"\1", text)
    return " ".join(text.replace("*", "").split())
