"""The `question` directive: sets one of the engine's numeric exercises, with its hint and solution."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from bingo_engine.display import phrases
from bingo_engine.display.html import Html
from bingo_engine.exercises import questions
from bingo_engine.exercises.question import Problem, Question


def _answer(problem: Problem) -> Html:
    if problem.kind == "chance":
        return phrases.chance(problem.answer)
    if problem.kind == "stake":
        return phrases.stake(problem.answer)
    return phrases.number(problem.answer, 0 if problem.answer.denominator == 1 else 3)


def _markdown(name: str, question: Question) -> str:
    problem = question.pose()
    if question.level == "Quick check":
        opening = f"::::{{admonition}} Quick check\n:class: quick-check\n\n{problem.ask}"
    else:
        label = name.replace("/", "-")
        opening = f"::::{{exercise}} {question.title}\n:label: {label}\n\n[{question.level}]{{.level}} {problem.ask}"
    return f"""{opening}

:::{{dropdown}} Hint
{problem.hint}
:::

:::{{dropdown}} Solution
{problem.solution}

<p class="answer"><strong>Answer:</strong> {_answer(problem)}</p>
:::
::::
"""


class QuestionDirective(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name, known = self.arguments[0], questions()
        if name not in known:
            raise self.error(f"There is no question called {name!r} in bingo_engine.exercises.")
        return self.parse_text_to_nodes(_markdown(name, known[name]))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("question", QuestionDirective)
    return {"parallel_read_safe": True}
