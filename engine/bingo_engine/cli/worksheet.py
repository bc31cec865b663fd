"""`bingo worksheet`: a sheet for each student, with their own numbers, and the key."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

from ..classroom.pages import paper_named
from ..classroom.worksheets.deal import VERSION, FixedItem, Item, Worksheets, deal_worksheets, latest_edition
from ..classroom.worksheets.names import CLASS_LIST
from ..classroom.worksheets.page import Printing, worksheet_page
from ..classroom.worksheets.selection import deal_selection
from ..exercises import proofs_for_credit
from ..exercises.catalogue import as_printed
from ..exercises.markup import rounded_answer
from ..formats.spelling import quoted
from ..formats.text import write_text
from ..results.errors import InputError
from ..results.notation import ratio
from ..results.table import DataTable
from .exercises import list_exercises, own_questions, saved_sheets, selection_named
from .options import (
    AsJson,
    Columns,
    HeadingRow,
    Separator,
    Sheet,
    destination,
    flags_given,
    list_choices,
    only_one,
    option,
    read_list,
)
from .terminal import print_json, say, show_heading, show_notes, show_table

FORMAT = 1
_USUAL_CLASS, _USUAL_COUNT = 30, 4
_sheets, _page = partial(option, panel="The sheets"), partial(option, panel="The page")
_chosen = partial(option, panel="Exercises of your choice")


def worksheet(
    seed: Annotated[
        str | None, _sheets("--seed", "S", "Any text. The same seed makes the same sheets.")
    ] = None,
    chapters: Annotated[
        list[str] | None,
        _sheets("--chapter", "NAME", "A page, as marks; a part, as one-card (the default); or all."),
    ] = None,
    count: Annotated[
        int | None,
        _sheets(
            "--questions", "N", "How many questions a sheet has; 4 unless told.", "The number of questions"
        ),
    ] = None,
    edition: Annotated[
        int | None,
        _sheets("--edition", "N", "Take questions from later editions too, up to this one.", "The edition"),
    ] = None,
    named: Annotated[
        list[str] | None, _chosen("--question", "NAME", "Set this exercise. May be repeated.")
    ] = None,
    own: Annotated[
        str | None, _chosen("--own", "FILE", "Set all your own questions in this TOML file.")
    ] = None,
    listing: Annotated[bool, _chosen("--list", None, "List the exercises, or those of a --chapter.")] = False,
    topic: Annotated[str | None, _chosen("--topic", "NAME", "List only this topic, as pigeonhole.")] = None,
    level: Annotated[str | None, _chosen("--level", "NAME", "List only this level, as warm-up.")] = None,
    key_from: Annotated[
        str | None, _chosen("--key-from", "FILE", "Make the sheets and key of a saved page again.")
    ] = None,
    students: Annotated[
        int | None, _sheets("--students", "N", "How many sheets; 30 unless told.", "The number of students")
    ] = None,
    names: Annotated[str | None, _sheets("--names", "FILE", "The students' names, one a line.")] = None,
    encoding: Annotated[str | None, _sheets("--encoding", "NAME", "That file's, if guessed wrong.")] = None,
    paper: Annotated[str, _page("--paper", "NAME", "A4 or Letter.")] = "A4",
    solutions: Annotated[bool, _page("--solutions", None, "Add worked solutions to the key.")] = False,
    proofs: Annotated[
        bool, _page("--proofs", None, "Add the chapters' proofs for credit to the key.")
    ] = False,
    no_key: Annotated[bool, _page("--no-key", None, "Leave the key out.")] = False,
    out: Annotated[str | None, _page("--out", "FILE", "Save the page as .html.")] = None,
    columns: Columns = None,
    separator: Separator = None,
    heading_row: HeadingRow = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Worksheets with different numbers for each student, and an answer key."""
    dealing: dict[str, object] = {"questions": count, "edition": edition}
    making = dealing | {"seed": seed, "question": named, "students": students, "names": names}
    if listing:
        _refuse("--list only lists the exercises", **making, key_from=key_from, out=out)
        list_exercises(chapters or (), topic, level, own_questions(own, encoding)[0], as_json)
        return
    _refuse("Without --list there is no list to narrow", topic=topic, level=level)
    if key_from is not None:
        _refuse(
            "--key-from takes the questions and the class from its file", **making, chapter=chapters, own=own
        )
    elif seed is None:
        raise InputError(
            "--seed is missing; give any text, such as --seed spring, and keep it from the class."
        )
    elif named or own is not None:
        _refuse("--question and --own set exactly those exercises", **dealing, chapter=chapters)
    only_one("the class", students=students, names=names)
    if no_key and (part := "--solutions" if solutions else "--proofs" if proofs else ""):
        raise InputError(f"{part} are part of the key, which --no-key leaves out; give only one of them.")
    if out is not None and Path(out).suffix.lower() not in (".html", ".htm"):
        raise InputError(
            f"Worksheets cannot be saved as {quoted(out)}; end the name with .html, and print that."
        )
    path = None if out is None else destination(out, names, own, key_from)
    printing = Printing(paper_named(paper), not no_key, solutions, proofs)
    listed, notes = None, []
    choices = list_choices(names, columns, separator, heading_row, sheet)
    if names is not None:
        listed = read_list(CLASS_LIST, names, encoding, choices)
        notes = list(listed.notes)
    elif encoding is not None and own is None:
        notes = ["--encoding plays no part here, as no file is read."]
    size = _USUAL_CLASS if students is None else students
    who = listed.names if listed else size
    if seed is None:
        sheets = saved_sheets(key_from or "")
    elif named or own is not None:
        written, guessed = own_questions(own, encoding)
        sheets, notes = deal_selection(selection_named(named or (), written), who, seed), notes + guessed
    else:
        asked = _USUAL_COUNT if count is None else count
        sheets = deal_worksheets(
            chapters or ["one-card"], asked, who, seed, 1 if edition is None else edition
        )
    if proofs and not sheets.chapters:
        notes.append("--proofs plays no part here: a chosen proof's solution is always in the key.")
    if path:
        write_text(path, worksheet_page(sheets, printing))
    notes += sheets.notes
    if as_json:
        credit = {name: asdict(proof) for name, proof in proofs_for_credit(sheets.chapters).items()}
        more = {"paper": printing.paper, "notes": notes, **({"proofs": credit} if proofs else {})}
        print_json(_keys(sheets, printing.key) | more)
        return
    show_heading(f"{sheets.summary}, from the seed {quoted(sheets.seed)}")
    rows = [
        (place, item.question.title, item.name.partition("/")[0], item.question.level, item.versions)
        for place, item in sheets.numbered
    ]
    show_table(DataTable("", ("", "Question", "Chapter", "Level", "Versions"), rows), words=(1, 2, 3))
    if sheets.chapters and key_from is None and sheets.edition < (latest := latest_edition()):
        notes.append(f"These are the questions of edition {sheets.edition}; --edition {latest} has more.")
    show_notes(notes)
    saved = f"Saved {'with' if printing.key else 'without'} the key to {out}; print it from a browser."
    say(
        "",
        saved if path else "Nothing is saved yet; add --out sheets.html for the page to print.",
        wrap=False,
    )


def _refuse(reason: str, **given: object) -> None:
    if flags := flags_given(**given):
        raise InputError(f"{reason}; leave out {' and '.join(flags)}.")


def _keys(sheets: Worksheets, with_key: bool) -> dict[str, object]:
    def problem(item: Item | FixedItem, student: int) -> dict[str, object]:
        if isinstance(item, FixedItem):
            solved = {"answer": None, "rounded": None, "solution": item.question.solution}
            return {"numbers": {}, "ask": item.question.printed_ask, **(solved if with_key else {})}
        version = item.dealt[student]
        posed = version.problem
        key = {"answer": ratio(posed.answer), "rounded": rounded_answer(posed), "solution": posed.solution}
        return {"numbers": version.numbers, "ask": posed.printed_ask, **(key if with_key else {})}

    return {
        "format": FORMAT,
        "version": VERSION,
        "seed": sheets.seed,
        "edition": sheets.edition,
        "chapters": sheets.chapters,
        "questions": [
            {
                "name": item.name,
                "title": item.question.title,
                "level": item.question.level,
                "versions": item.versions,
                "given": f"{item.question.preamble} {as_printed(item.question)[0]}".strip(),
            }
            for _, item in sheets.numbered
        ],
        "sheets": [
            {
                "number": at + 1,
                "name": name or None,
                "problems": [problem(item, at) for _, item in sheets.numbered],
            }
            for at, name in enumerate(sheets.students)
        ],
    }
