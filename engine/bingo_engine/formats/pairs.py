"""Questions with their answers, a pair on each line. The cards hold the answers."""

import re
from collections import Counter
from dataclasses import dataclass

from ..results.errors import InputError
from ..results.limits import MAX_BALLS
from .lists import Kind, Listing, Noted, named, places_of, unquoted_text
from .spelling import fold, quoted
from .table import read_table
from .words import MAX_WORD

MAX_QUESTION = 500

# A question may well hold the later ones, so the first wins between two that part as many lines in two.
_SEPARATORS = (*"\t|;；,，", "→", "->", "=", "＝", ": ", "：", " – ", " — ", " - ")
_QUESTIONS = ("question", "questions", "q", "clue", "clues", "prompt", "definition", "问题", "問題", "题目")
_ANSWERS = ("answer", "answers", "a", "solution", "word", "term", "答案")
_REMEDY = "write each line as: question | answer"


@dataclass(frozen=True)
class PairList(Noted):
    """The different answers in order, and the questions that lead to each."""

    answers: tuple[str, ...]
    questions: tuple[tuple[str, ...], ...]


def _pair_list(listing: Listing) -> PairList:
    if listing.table.width == 1:
        raise InputError(f"No line holds both a question and an answer; {_REMEDY}, or name the separator.")
    if listing.body and len(listing.columns) != 2:
        raise InputError("Choose two columns: first the questions, and then the answers.")
    for line, cells in listing.body:
        if len(cells) > max(len(listing.header), 2) and not listing.choices.columns:
            raise InputError(
                f"Line {line} falls into {len(cells)} parts ({named(cells)}); {_REMEDY}, or choose two columns."
            )
    rows, notes = [row for row in listing.picked() if any(row[1])], listing.notes()
    if rival := _rival_sign(listing):
        parted = f"Each line is parted at {quoted(listing.table.separator or '')}"
        notes.append(f"{parted}. If you meant {quoted(rival)}, name that as the separator.")
    if hashed := [question for _, (question, _) in rows if question.startswith("# ")]:
        notes.append(f"Used as questions, and not as comments: {named(hashed)}.")
    answers: dict[str, str] = {}
    asking: dict[str, list[str]] = {}
    repeats = []
    for line, (question, answer) in rows:
        if not question or not answer:
            raise InputError(f"Line {line} has only {quoted(question or answer)}; {_REMEDY}.")
        for cell, most in (question, MAX_QUESTION), (answer, MAX_WORD):
            if len(cell) > most:
                raise InputError(f"{quoted(cell)} on line {line} is too long; keep it to {most} characters.")
        if question not in answers:
            answers[question] = answer
            asking.setdefault(answer, []).append(question)
        elif answers[question] == answer:
            repeats.append(question)
        else:
            raise InputError(
                f"Line {line} answers {quoted(question)} with {quoted(answer)}, but an earlier line says "
                f"{quoted(answers[question])}; reword one of the questions."
            )
    if not 1 <= len(asking) <= MAX_BALLS:
        raise InputError(f"It has {len(asking):,} answers; give 1 to {MAX_BALLS:,}, and {_REMEDY}.")
    if repeats:
        notes.append(f"Duplicates are used once: {named(repeats)}.")
    if shared := [answer for answer, questions in asking.items() if questions[1:]]:
        notes.append(
            f"Several questions share an answer: {named(shared)}. "
            "Such an answer fills one cell, and a game asks one of its questions."
        )
    # Co is not CO, nor Aa aa, so these cannot be merged as words are.
    spellings = Counter(map(fold, asking))
    if alike := [answer for answer in asking if spellings[fold(answer)] > 1]:
        notes.append(f"These count as different answers: {named(alike)}. If they are one, spell them alike.")
    return PairList(tuple(asking), tuple(map(tuple, asking.values())), notes=tuple(notes))


def _rival_sign(listing: Listing) -> str:
    """Where a comma or semicolon was taken unasked, another sign that every line holds just once."""
    if listing.choices.separator is not None or listing.header or listing.table.separator not in (",", ";"):
        return ""
    lines = [" ".join(cells) for _, cells in listing.body]
    return next((sign for sign in _SEPARATORS if all(line.count(sign) == 1 for line in lines)), "").strip()


def _signs(text: str) -> list[str]:
    """The one that parts most lines in two. A comma in "Half of 1,000 = 500" may tie with another."""
    # The commas of C(n,k) and [0,1) part nothing.
    outside = re.sub(r"[([{][^][(){}\n]*[])}]", "", text)
    signs = (sign for sign in _SEPARATORS if sign in (outside if sign in ";；,，" else text))
    widths = {sign: [len(cells) for _, cells in read_table(text, sign).rows] for sign in signs}
    if (tabbed := widths.get("\t")) and 2 * tabbed.count(1) < len(tabbed):
        return ["\t"]
    if not (most := max((each.count(2) for each in widths.values()), default=0)):
        return sorted(widths, key=lambda sign: widths[sign].count(1))[:1]
    best = [sign for sign, each in widths.items() if each.count(2) == most]
    bare = unquoted_text(text)
    if best[1:] and "|" not in re.sub(r"\|[^|\s][^|\n]*(?<! )\|", "", bare):
        best = [sign for sign in best if sign != "|"]  # Those of |x|.
    if best[0] not in "\t|":
        runs = (re.search(r"([/\\:~#@&])\1+", line) for line in bare.split("\n") if line.strip())
        if len(own := {run and run[0] for run in runs}) == 1 and (sign := own.pop()):
            return [sign, best[0]]
    # A program writes a comma with no space after it. Between digits, it may belong to a number.
    if best[0] != "," or re.search(r"(?<!\d),\S|,[^\s\d]|(?:\d|^)[xyn]\b.*=.*,(?!\d{3})\d", bare):
        return best[:1]
    return best[1:2] if best[1:] and ",000" in bare and not re.search(r",(?!\d{3}\b)", bare) else best[:2]


def _bare(listing: Listing) -> list[int]:
    """A few lines with a third part are slips, which are named when they are read."""
    wide = sum(len(cells) > 2 for _, cells in listing.body)
    return [] if 2 * wide > len(listing.body) else [0, 1]


PAIRS = Kind(
    "first that of the questions and then that of the answers",
    _pair_list,
    headed=lambda titles: places_of(titles, _QUESTIONS, _ANSWERS),
    bare=_bare,
    signs=_signs,
    separators=_SEPARATORS,
)
