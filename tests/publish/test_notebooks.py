"""The chapters as notebooks."""

import ast
import json
import re
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from bs4 import BeautifulSoup
from ipywidgets import Widget

from bingo_engine import InputError
from bingo_engine.exercises import programs, proofs
from bingo_engine.widgets.notebook import answer_box
from bingo_publish.downloads.engine_wheel import WHEEL_NAME
from bingo_publish.downloads.notebooks import INSTALL_CELL, notebook
from support.books import PROJECT

CHAPTERS = {path.stem: path for path in sorted(PROJECT.glob("book/**/*.md")) if path.parent.name != "back"}
STORED = Path(__file__).parents[1] / "fixtures" / "notebook-1.ipynb"


def cells(path, kind):
    stored = nbformat.read(path, as_version=4)
    nbformat.validate(stored)
    return [cell.source for cell in stored.cells if cell.cell_type == kind]


def run(sources):
    """Run code cells in order, with nothing defined beforehand."""
    names = {"__name__": "__main__"}
    try:
        for source in sources:
            exec(source, names)
    finally:
        Widget.close_all()


def assert_public(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("bingo_engine"):
            public = getattr(__import__(node.module, fromlist=["*"]), "__all__", ())
            assert {name.name for name in node.names} <= set(public), source


@pytest.mark.parametrize("stem", CHAPTERS)
def test_both_notebooks_run_and_hold_the_whole_chapter(site, stem, capsys):
    page = BeautifulSoup(site.file(stem).read_text("utf-8"), "html.parser").article
    source = CHAPTERS[stem].read_text("utf-8")
    questions = len(page.select(".exercise, .quick-check"))
    numeric = len(set(re.findall(r"\{question\} (\S+)", source)) - {*proofs(), *programs()})
    for_credit = len(page.select(".for-credit"))
    drawn = len(page.select(".cell_output :is(.bingo-card, .bingo-still, .bingo-diagram)"))
    for solved in (False, True):
        path = site.root / "downloads" / f"{stem}{'-solved' * solved}.ipynb"
        code, text = cells(path, "code"), "\n\n".join(cells(path, "markdown"))
        run(code)
        printed = capsys.readouterr()
        assert not printed.err
        for output in page.select(".output.stream pre"):
            assert output.get_text().strip() in printed.out
        assert_public("\n".join(code))
        for live in re.findall(r":tags: \[live.*?\]\n(.*?)\n```", source, re.S):
            assert live.strip() in code
        for starter in page.select(".python-source"):
            assert (starter.get_text().strip() in code) != solved
        for program in page.select(".exercise details .highlight-python"):
            assert (program.get_text().strip() in code) == solved
        assert sum(cell.startswith("answer_box(") for cell in code) == numeric * (not solved)

        assert "pip install" in cells(path, "markdown")[0]
        assert code[0] == INSTALL_CELL
        assert not re.search(r"\{(eval|prf:|question|cite|\.level)|:::|```\{|\]\((?!data:|http)|\\\(", text)
        assert len(re.findall(r"^\| ---", text, re.M)) == len(page.select("table:not(.live-cell *)"))
        assert text.count("<summary>Hint</summary>") == questions
        assert text.count("**Solution**") == (questions - for_credit) * solved
        assert ("**Answer:**" in text) == solved
        pictures = re.findall(r"base64,([^)]+)\)", text)
        assert len([ElementTree.fromstring(b64decode(picture)) for picture in pictures]) == drawn
        if solved:
            for number in page.select("span.text_html :is(label, .bingo-number)"):
                assert number.get_text() in text
            # Sphinx puts a formula of several lines inside a split.
            unsplit = re.sub(r"(?<=\$\$)\\begin\{split\} ?| ?\\end\{split\}(?=\$\$)", "", text)
            for formula in re.findall(r"\$\$(.+?)\$\$", source, re.S):
                assert f"$${' '.join(formula.split())}$$" in unsplit


def test_the_same_page_makes_the_same_notebook(tmp_path):
    markup = '<article><h1>Née</h1><p>One.</p><div class="python-box"><pre>a = 1\nb = 2</pre></div></article>'
    first, second = (notebook(BeautifulSoup(markup, "html.parser").article, False) for _ in range(2))
    assert first == second
    (tmp_path / "page.ipynb").write_text(first, "utf-8")
    assert cells(tmp_path / "page.ipynb", "markdown")[1:] == ["# Née\n\nOne."]
    assert cells(tmp_path / "page.ipynb", "code") == [INSTALL_CELL, "a = 1\nb = 2"]


def test_the_install_cell_does_nothing_where_the_engine_is(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / WHEEL_NAME).write_text("pip would refuse this.")
    run([INSTALL_CELL])
    assert capsys.readouterr() == ("", "")


def test_the_install_cell_names_the_file_that_it_lacks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    with pytest.raises(FileNotFoundError, match=f"Put {WHEEL_NAME}, from the book's page Take it away"):
        run([INSTALL_CELL])


def test_a_notebook_saved_in_format_1_still_runs(capsys):
    assert json.loads(STORED.read_text("utf-8"))["metadata"]["exact_bingo"] == {"format": 1}
    run(cells(STORED, "code"))
    assert "19.46%" in capsys.readouterr().out


def test_the_box_marks_an_answer_and_refuses_an_unknown_question():
    row, reply = answer_box("marks/pocket-marks").children
    for typed, sign in [("C(8,3)*C(4,2)/C(12,5)", "✓"), ("1/2", "✗"), ("<b>", "?")]:
        row.children[0].value = typed
        assert BeautifulSoup(reply.value, "html.parser").get_text().startswith(sign)
    assert "<b>" not in reply.value
    with pytest.raises(InputError, match="no question called 'marks/none'"):
        answer_box("marks/none")
