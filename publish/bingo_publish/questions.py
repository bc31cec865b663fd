"""The `question` directive: sets one of the engine's exercises. A numeric one has a box to answer it in."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from bingo_engine.exercises import programs, proofs, questions
from bingo_engine.exercises.markup import answer_line, on_screen
from bingo_engine.exercises.question import FreeResponse, Problem, Program, Proof, Question

from .extension.live_cells import live_cell
from .extension.memory import remembered


def _badge(level: str) -> str:
    return f"[★ {level}]{{.level .is-starred}} " if "Starred" in level else f"[{level}]{{.level}} "


def _response_markdown(name: str, one: FreeResponse) -> str:
    for_credit = isinstance(one, Proof) and one.for_credit
    solution = "" if for_credit else f":::{{dropdown}} Solution\n{one.solution}\n:::"
    box = f"\n\n```{{python-box}} {name}\n{one.starter}\n```" if isinstance(one, Program) else ""
    return f"""::::{{exercise}} {one.title}
:label: {name.replace("/", "-")}
:class: {"for-credit" if for_credit else "worked"}

{_badge(one.level)}{_badge("For credit") * for_credit}{one.ask}{box}

:::{{dropdown}} Hint
{one.hint}
:::

{solution}
::::
"""


def _markdown(name: str, question: Question, problem: Problem) -> str:
    if question.level == "Quick check":
        opening, level = "{admonition} Quick check\n:class: quick-check", ""
    else:
        opening = f"{{exercise}} {question.title}\n:label: {name.replace('/', '-')}"
        level = _badge(question.level)
    return f"""::::{opening}

{level}[ask]{{.ask}}

:::{{dropdown}} Hint
{problem.hint}
:::

:::{{dropdown}} Solution
{on_screen(problem.solution)}

{answer_line(problem)}
:::
::::
"""


class QuestionDirective(SphinxDirective):
    """With `:numpy:`, the question's module needs numpy in the browser."""

    required_arguments = 1
    option_spec = {"numpy": lambda _value: True}  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        name = self.arguments[0]
        markdown, wording = remembered(self.env, f"question {name}", self._posed)
        parsed = self.parse_text_to_nodes(markdown)
        if wording is None:
            return parsed
        ask = next(span for node in parsed for span in node.findall(nodes.inline) if "ask" in span["classes"])
        asked, _ = self.parse_inline(wording)
        ask[:] = asked
        source = f"from bingo_engine.widgets.answer import AnswerBox\nAnswerBox({name!r})"
        paragraph = ask.parent
        paragraph.parent.insert(
            paragraph.parent.index(paragraph) + 1, live_cell(source, "numpy" in self.options)
        )
        return parsed

    def _posed(self) -> tuple[str, str | None]:
        """Its Markdown, and what it asks if it has an answer box."""
        name = self.arguments[0]
        if response := proofs().get(name) or programs().get(name):
            return _response_markdown(name, response), None
        if not (question := questions().get(name)):
            raise self.error(f"There is no question called {name!r} in bingo_engine.exercises.")
        problem = question.pose()
        return _markdown(name, question, problem), problem.ask


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("question", QuestionDirective)
    return {"parallel_read_safe": True}
