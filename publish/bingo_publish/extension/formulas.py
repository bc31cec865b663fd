"""Typesets the formulas of the written pages, so that a reader's browser need not."""

import json
import re
from html import escape, unescape
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.osutil import relative_uri

from ..assets.tools import NPM_LOCK, WEB, run_script
from ..cache import cached, fingerprint
from .page_assets import FOLDER

_FORMULA = re.compile(
    r'(?P<tag><(?:span|div) class="(?:[^"]* )?math [^>]*)>\s*(?P<number><span class="eqno">.*?</span>)?'
    r"\\(?P<bracket>[(\[])(?P<tex>[^<]*)\\[)\]](?P<stop></span>[.,:;?!)’”]+)?"
)
# MathJax's letters are 0.442 em high. In a browser it would measure the text around it.
_STYLE = "mjx-container { font-size: calc(1ex / 0.442); } .unbroken { white-space: nowrap; }"

_Formula = tuple[str, bool]


def connect(app: Sphinx) -> None:
    app.connect("html-page-context", _leave_mathjax_out, priority=900)
    app.connect("build-finished", _typeset_pages, priority=800)  # Before the downloads are made from them.


def _leave_mathjax_out(
    app: Sphinx, page: str, template: str, context: dict[str, list[object]], _: object
) -> None:
    scripts = context["script_files"]
    scripts[:] = [script for script in scripts if not _is_mathjax(script)]


def _is_mathjax(script: object) -> bool:
    name, body = getattr(script, "filename", ""), getattr(script, "attributes", {}).get("body", "")
    return "mathjax" in str(name) or body.startswith("window.MathJax")


def _typeset_pages(app: Sphinx, failure: Exception | None) -> None:
    if failure or app.builder.format != "html":
        return
    site = Path(app.outdir)
    pages = {name: (site / f"{name}.html").read_text(encoding="utf-8") for name in app.env.found_docs}
    formulas = sorted({_formula(found) for page in pages.values() for found in _FORMULA.finditer(page)})
    markup, style = _typeset(formulas)
    sheet = f"_static/{FOLDER}/formulas-{fingerprint(style)}.css"
    (site / sheet).write_text(style, encoding="utf-8")

    def replaced(found: re.Match[str]) -> str:
        tex, _ = formula = _formula(found)
        typeset = f'{found["tag"]} data-tex="{escape(tex)}">{found["number"] or ""}{markup[formula]}'
        # A line may break after a formula, which would leave its comma to begin the next.
        return f'<span class="unbroken">{typeset}{found["stop"]}</span>' if found["stop"] else typeset

    for name, page in pages.items():
        link = f'<link rel="stylesheet" href="{relative_uri(name, sheet)}" />\n</head>'
        typeset = _FORMULA.sub(replaced, page).replace("</head>", link, 1)
        (site / f"{name}.html").write_text(typeset, encoding="utf-8")


def _formula(found: re.Match[str]) -> _Formula:
    return unescape(found["tex"]).strip(), found["bracket"] == "["


def _typeset(formulas: list[_Formula]) -> tuple[dict[_Formula, str], str]:
    """Each formula as HTML, and the style sheet that they need."""
    listed = json.dumps(formulas)

    def make(folder: Path) -> None:
        (folder / "formulas.json").write_text(listed, encoding="utf-8")
        run_script("typeset the formulas", "typeset.js", folder)

    folder = cached("formulas", fingerprint(listed, WEB, NPM_LOCK), make)
    made = json.loads((folder / "typeset.json").read_text(encoding="utf-8"))
    return dict(zip(formulas, made["markup"], strict=True)), f"{made['style']}\n{_STYLE}\n"
