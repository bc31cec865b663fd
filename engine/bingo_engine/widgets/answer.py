"""The box under a question, in which the reader answers it. It is part of the book's pages, and not public."""

from dataclasses import asdict
from random import Random

import anywidget
from traitlets import Unicode

from ..exercises import question_named
from ..exercises.marking import mark
from ..exercises.question import Problem
from ..exercises.wording import answer_line, inline, paragraphs
from .panel import script

_EXAMPLES = {"chance": "3/8, 37.5% or 1 in 2.67", "stake": "2.5% or 1/40", "number": "12, 7/2 or C(10,3)"}


class AnswerBox(anywidget.AnyWidget):
    _esm = script("answer.js")
    name = Unicode().tag(sync=True)
    example = Unicode().tag(sync=True)

    def __init__(self, name: str) -> None:
        self._question = question_named(name)
        self._problem, self._unseen = self._question.pose(), list[dict[str, int]]()
        super().__init__(name=name, example=_EXAMPLES[self._problem.kind])
        self.add_class("answer-box")
        self.on_msg(self._receive)

    def _receive(self, _widget: object, request: dict[str, str], _buffers: object) -> None:
        if "answer" in request:
            self.send({"mark": asdict(mark(self._problem, request["answer"]))})
            return
        problem = self._problem = self._another()
        solution = paragraphs(problem.solution) + answer_line(problem)
        self.send(
            {"texts": {"ask": inline(problem.ask), "hint": paragraphs(problem.hint), "solution": solution}}
        )

    def _another(self) -> Problem:
        """New numbers with a new answer. None comes twice until all have been used."""
        while True:
            if not self._unseen:
                variants = self._question.variants
                self._unseen = Random().sample(variants, len(variants))
            problem = self._question.pose(**self._unseen.pop())
            if problem.answer != self._problem.answer:
                return problem
