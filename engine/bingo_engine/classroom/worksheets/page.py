"""Worksheets and their key as one HTML page, which prints either but never both."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from ...display.style import stylesheet
from ...exercises import contents, proofs_for_credit
from ...exercises.markup import rounded_answer, typeset, typeset_paragraphs
from ...exercises.own import OWN
from ...exercises.question import FreeResponse, Problem, Program
from ...exercises.wording import NOTATION, conventions
from ...results import notation
from ...results.html import Html, join, tag
from ...results.table import DataTable
from ..pages import document, paper_named, printed_area
from .deal import VERSION, FixedItem, Item, Worksheets
from .record import PAGE_RECORD, write_sheets

_QUESTIONS_A_PAGE = 4
# Millimetres: a page's heading, a line of text, and all but the text of a question and of a proof.
_HEADING, _LINE, _QUESTION, _PROOF = 18, 6, 36, 85
_LINE_LENGTH = 90
# A longer fraction is of no use in marking.
_LONGEST_EXACT = 60
_KEY = "Answer key: not for students"
_Share = list[tuple[int, Item | FixedItem]]


@dataclass(frozen=True)
class Printing:
    paper: str = "A4"
    key: bool = True
    solutions: bool = False
    proofs: bool = False


def worksheet_page(sheets: Worksheets, printing: Printing, first: int | None = None) -> Html:
    """The whole page, or with `first` only so many students' part of it."""
    size, students = paper_named(printing.paper), range(len(sheets.students))[:first]
    height = int(printed_area(size)[1])
    style = f"@page {{ size: {size}; }} :root {{ --page-height: {height}mm; }}\n{stylesheet('worksheet')}"
    head = [
        Html(f'<meta name="generator" content="Exact Bingo worksheets, version {VERSION}">'),
        tag("title", "Worksheets"),
        tag("style", Html(style)),
    ]
    shares = _shares(sheets, height)
    body = [tag("div.sheets", *(page for student in students for page in _pages(sheets, shares, student)))]
    if printing.key:
        # Anyone can make the key from this record, so a copy for students has none.
        head.append(tag("script", Html(write_sheets(sheets)), type="application/json", id=PAGE_RECORD))
        body = [*_switch(), *body, _key(sheets, students, printing)]
    return document(head, [tag("main", *body)])


def _switch() -> list[Html]:
    """The buttons stand beside the parts that they show, so that the styles need no `:has()`."""

    def choice(name: str, label: str, checked: str | None) -> list[Html]:
        # Without autocomplete="off", a browser may reopen the page at the key.
        button = tag("input.switch", type="radio", name="part", id=name, autocomplete="off", checked=checked)
        return [button, tag("label.switch", label, **{"for": name})]

    return [
        tag("b.switch", "Show and print"),
        *choice("show-sheets", "Students’ sheets", ""),
        *choice("show-key", "Answer key", None),
        tag(
            "p.switch",
            "Only the part that shows is printed. This file holds the key, so hand out paper or a PDF.",
        ),
    ]


def _conventions(sheets: Worksheets) -> list[str]:
    return conventions([each.question for _, each in sheets.numbered])


def _shares(sheets: Worksheets, height: int) -> list[_Share]:
    """Pages are cut here and not by the browser, so that each carries its student's name."""
    numbered = sheets.numbered
    if sheets.chapters:
        # The first page has the conventions too, so it gets the smaller share.
        count, pages = len(numbered), ceil(len(numbered) / _QUESTIONS_A_PAGE)
        return [numbered[page * count // pages : (page + 1) * count // pages] for page in range(pages)]
    shares: list[_Share] = [[]]
    filled = _HEADING + _text_height(_conventions(sheets))
    for place, each in numbered:
        if isinstance(each, FixedItem):
            needed = _PROOF + _text_height([each.question.given, each.question.printed_ask])
        else:
            problems = (version.problem for version in each.question.versions)
            needed = _QUESTION + max(_text_height([it.given, it.printed_ask]) for it in problems)
        if shares[-1] and filled + needed > height:
            shares.append([])
            filled = _HEADING
        shares[-1].append((place, each))
        filled += needed
    return shares


def _text_height(texts: Iterable[str]) -> int:
    """A generous guess. A displayed formula takes two lines more than its source."""
    lines = (line for text in texts for line in text.splitlines())
    return _LINE * sum(ceil(len(line) / _LINE_LENGTH) + 2 * line.startswith("$$") for line in lines)


def _pages(sheets: Worksheets, shares: list[_Share], student: int) -> Iterator[Html]:
    pages, usual = len(shares), _conventions(sheets)
    for page, share in enumerate(shares):
        name = sheets.students[student]
        head = tag(
            "header",
            tag("h1", sheets.subject),
            tag("p.name", tag("bdi", name)) if name else tag("p.name.is-blank", "Name"),
            tag(
                "p.place",
                f"Exact Bingo · Sheet {student + 1}",
                f" · page {page + 1} of {pages}" * (pages > 1),
            ),
        )
        yield tag(
            "section.page",
            head,
            *(tag("p.usual", typeset(text)) for text in usual if page == 0),
            *(_question(place, item, student) for place, item in share),
            data_sheet=student + 1,
        )


def _question(place: int, item: Item | FixedItem, student: int) -> Html:
    heading = tag("h2", tag("b", place), " ", tag("span", item.question.level))
    if isinstance(item, FixedItem):
        given = tag("p.given", typeset(item.question.given)) if item.question.given else ""
        return tag(
            "div.question.is-proof" + ".is-program" * isinstance(item.question, Program),
            heading,
            given,
            typeset_paragraphs("p.ask", item.question.printed_ask),
            tag("div.room"),
        )
    problem = item.dealt[student].problem
    return tag(
        "div.question",
        heading,
        tag("p.given", typeset(problem.given)) if problem.given else "",
        tag("p.ask", typeset(problem.printed_ask)),
        tag("p.blank", "Answer"),
    )


def _exact(problem: Problem) -> str:
    exact = notation.ratio(problem.answer).replace("-", "−")
    return exact if len(exact) <= _LONGEST_EXACT else f"a fraction of {sum(map(str.isdigit, exact)):,} digits"


def _key(sheets: Worksheets, students: range, printing: Printing) -> Html:
    count = notation.plural(len(sheets.items), "question")
    chosen = ", ".join(each.name for _, each in sheets.numbered)
    made = f"Made with the seed “{sheets.seed}”: "
    made += f"{count} from {', '.join(sheets.chapters)}" if sheets.chapters else chosen
    made += f", up to edition {sheets.edition}." if sheets.edition > 1 else "."
    caveat = "Where a question quotes a rounded chance, a student’s last digit may differ from the key’s."
    parts = [
        tag("h1", sheets.subject),
        *(tag("p.usual", note) for note in (made, caveat, *sheets.notes)),
        *(_answers(sheets, student) for student in students if sheets.items),
    ]
    if sheets.fixed:
        programs = any(isinstance(each.question, Program) for each in sheets.fixed)
        parts += [tag("h2", "Proofs" + " and programs" * programs), tag("p.usual", typeset(NOTATION))]
        parts += [_worked(f"{each.place}. ", each.name, each.question) for each in sheets.fixed]
    if printing.solutions and sheets.items:
        parts += [tag("h2", "Worked solutions"), tag("p.usual", typeset(NOTATION))]
        parts += [_solutions(place, item, students) for place, item in _questions(sheets)]
    if printing.proofs and sheets.chapters:
        parts += [tag("h2", "Proofs for credit"), *_proofs(sheets)]
    # A table's head is the one thing that every browser repeats on each printed page.
    warning = tag("thead", tag("tr", tag("td", tag("p.warning", _KEY))))
    return tag(
        "table.key", warning, tag("tbody", tag("tr", tag("td", *parts))), role="presentation", hidden=""
    )


def _proofs(sheets: Worksheets) -> Iterator[Html]:
    """Those that the book sets in these chapters, and does not solve."""
    return (_worked("", name, proof) for name, proof in proofs_for_credit(sheets.chapters).items())


def _worked(number: str, name: str, one: FreeResponse) -> Html:
    hint = tag("p.given", tag("b", "Hint. "), typeset(one.hint))
    asked, solved = typeset_paragraphs("p.given", one.printed_ask), typeset_paragraphs("p", one.solution)
    worked = tag("div.solution", asked, hint, solved)
    return join([tag("h3", f"{number}{one.title}{_source(name)}"), worked])


def _source(name: str) -> str:
    return "" if name.startswith(OWN) else f" (from “{contents()[name.partition('/')[0]].title}”)"


def _questions(sheets: Worksheets) -> list[tuple[int, Item]]:
    return [(place, each) for place, each in sheets.numbered if isinstance(each, Item)]


def _answers(sheets: Worksheets, student: int) -> DataTable:
    problems = [item.dealt[student].problem for item in sheets.items]
    rows = (
        [f"{place}. {item.question.title}", rounded_answer(problem), _exact(problem)]
        for (place, item), problem in zip(_questions(sheets), problems, strict=True)
    )
    name = sheets.students[student]
    caption = f"Sheet {student + 1}" + f": {name}" * bool(name)
    return DataTable(caption, ["Question", "Answer", "Exactly"], rows)


def _solutions(place: int, item: Item, students: range) -> Html:
    """Each version once, under the numbers of the sheets that have it."""
    holders: dict[str, list[int]] = {}
    for student in students:
        holders.setdefault(item.dealt[student].problem.ask, []).append(student)
    worked = []
    for sharing in holders.values():
        problem = item.dealt[sharing[0]].problem
        label = f"Sheet{'s' * (len(sharing) > 1)} {', '.join(str(student + 1) for student in sharing)}. "
        worked.append(
            tag(
                "div.solution",
                tag("p.given", tag("b", label), typeset(problem.printed_ask)),
                tag("p", typeset(problem.solution)),
                tag("p.result", f"Answer: {rounded_answer(problem)}"),
            )
        )
    return join([tag("h3", f"{place}. {item.question.title}{_source(item.name)}"), *worked])
