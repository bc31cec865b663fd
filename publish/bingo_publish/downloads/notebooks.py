"""A built chapter as a notebook, blank or solved."""

import json
import re
from collections.abc import Iterator
from textwrap import indent
from typing import Literal, NamedTuple

from bs4 import Tag

from .engine_wheel import WHEEL_NAME
from .prose import markdown

_FORMAT = 1

_OPENING = f"""\
*From* Exact Bingo, *by the Exact Bingo authors. The text is under CC BY 4.0, and the code under the MIT licence.*

**Before you start.** This notebook needs Python 3.11 or later, and the book's engine. Download that from \
the book's page *Take it away*; the zip of all the notebooks has it too. In the folder where it is, run \
`pip install "./{WHEEL_NAME}[widgets]" jupyterlab`, and then start `jupyter lab`. Choose \
*Run → Run All Cells* to bring the panels to life. Rest the pointer on a number with a dotted underline to see \
its exact fraction."""

_ANSWER_BOX = "from bingo_engine.widgets.notebook import answer_box"


class _Cell(NamedTuple):
    kind: Literal["prose", "markdown", "code"]  # Prose joins the prose before it; the others stand alone.
    source: str


def notebook(article: Tag, solved: bool) -> str:
    cells = [_Cell("markdown", _OPENING)]
    if not solved and article.select(".ask"):
        cells.append(_Cell("code", _ANSWER_BOX))
    for cell in (*_cells(article, solved), *_sources(article)):
        if cell.kind == cells[-1].kind == "prose" and not cell.source.startswith(
            ("#", "**Exercise", "**Quick check")
        ):
            cells[-1] = _Cell("prose", f"{cells[-1].source}\n\n{cell.source}")
        else:
            cells.append(cell)
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
        "exact_bingo": {"format": _FORMAT},
    }
    stored = [_stored(cell, place) for place, cell in enumerate(cells)]
    whole = {"cells": stored, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def _stored(cell: _Cell, place: int) -> dict[str, object]:
    common = {"id": f"cell-{place}", "metadata": {}, "source": cell.source.splitlines(keepends=True)}
    if cell.kind == "code":
        return {"cell_type": "code", **common, "execution_count": None, "outputs": []}
    return {"cell_type": "markdown", **common}


def _cells(parent: Tag, solved: bool) -> Iterator[_Cell]:
    for element in parent.find_all(recursive=False):
        classes = element.get_attribute_list("class")
        if "live-cell" in classes:
            yield from _live(element, solved)
        elif "python-box" in classes:
            if not (solved and element.find_parent(class_="exercise")):
                yield _code(element)
        elif "cell" in classes and (source := element.select_one(".cell_input")):
            yield _code(source)
        elif element.name == "details":
            yield from _fold(element, solved)
        elif "exercise" in classes or "quick-check" in classes:
            yield from _cells(element, solved)
            if not solved and not element.select(".live-cell, .python-box"):
                yield _Cell("markdown", "*Double-click here to write your answer.*")
        elif element.name == "section" or element.select(".live-cell, .python-box, details"):
            yield from _cells(element, solved)
        elif text := markdown(element):
            if "admonition" in classes:
                text = indent(
                    re.sub(r"^Proof\.(.*)", r"*Proof.*\1 ∎", text, flags=re.S), "> ", lambda _: True
                )
            yield _Cell("markdown" if "](data:" in text else "prose", text)


def _live(cell: Tag, solved: bool) -> Iterator[_Cell]:
    source = json.loads(cell.select("script")[-1].get_text())["source"]
    question = re.search(r"AnswerBox\('(.+)'\)", source)
    if not question:
        yield _Cell("code", source)
    elif not solved:
        yield _Cell("code", f'answer_box("{question[1]}")')


def _code(holder: Tag) -> _Cell:
    return _Cell("code", holder.select("pre")[0].get_text().strip())


def _fold(fold: Tag, solved: bool) -> Iterator[_Cell]:
    summary, content = fold.find_all(recursive=False)
    name = summary.get_text(strip=True)
    if name != "Solution":
        yield _Cell("markdown", f"<details>\n<summary>{name}</summary>\n\n{markdown(content)}\n\n</details>")
    elif solved:
        yield _Cell("prose", "**Solution**")
        for part in content.find_all(recursive=False):
            is_program = "highlight-python" in part.get_attribute_list("class")
            yield _code(part) if is_program else _Cell("prose", markdown(part))


def _sources(article: Tag) -> Iterator[_Cell]:
    """The works that the chapter cites, since the bibliography does not come with it."""
    cited = {link.get_text(): link["title"] for link in article.select(".bibtex-citation a[title]")}
    if cited:
        yield _Cell("prose", "## Sources")
        yield from (_Cell("prose", f"[{number}] {work}") for number, work in cited.items())
