"""An exercise, written once. A numeric one is a function from its numbers to its wording and its answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from inspect import cleandoc
from itertools import product
from textwrap import dedent
from typing import Literal

from ..formats.answers import CHANCE, Kind
from ..results.notation import Exact

Level = Literal["Quick check", "Warm-up", "Practice", "Challenge", "Starred"]
Number = int | str
"""A teacher's own question may also take a decimal or a fraction, which is kept as it was written."""
PYTHON = "```python"  # Opens a listing.


@dataclass(frozen=True)
class Problem:
    """A question with its numbers filled in. The texts are Markdown with TeX, unless they are `Verbatim`.

    `slips` are the usual wrong turns: what to tell a reader who took one, and the value that it leads to.
    A worksheet has no chapter around it, so it prints `given` first, and asks `on_paper` if there is one.
    """

    ask: str
    hint: str
    solution: str
    answer: Exact
    kind: Kind = CHANCE
    _: KW_ONLY
    slips: Mapping[str, Exact]
    given: str = ""
    on_paper: str = ""

    @property
    def printed_ask(self) -> str:
        return self.on_paper or self.ask


@dataclass(frozen=True)
class Version:
    """A question with one student's numbers."""

    numbers: dict[str, Number]
    problem: Problem


@dataclass(frozen=True)
class Question:
    """`pose()` gives the book's version, and `pose(draws=30)` another. `choices` are the numbers that suit it.

    `preamble` is what the head of a worksheet must say for it. For `edition`, see docs/classroom.md.
    Its `topic` is a key of `TOPICS`, unless it is a teacher's own.
    """

    title: str
    level: Level
    pose: Callable[..., Problem]
    choices: Mapping[str, Sequence[Number]]
    preamble: str
    edition: int
    leaves_bingo: bool = False
    topic: str = ""

    @property
    def variants(self) -> list[dict[str, Number]]:
        """Every combination of the choices, as arguments for `pose`."""
        return [dict(zip(self.choices, values, strict=True)) for values in product(*self.choices.values())]

    @cached_property
    def versions(self) -> tuple[Version, ...]:
        """Those that read differently."""
        posed = (Version(numbers, self.pose(**numbers)) for numbers in self.variants)
        return tuple({version.problem.ask: version for version in posed}.values())


@dataclass(frozen=True)
class FreeResponse(ABC):
    """An exercise that a person must mark. `given`, `preamble` and `topic` are as for a question."""

    title: str
    ask: str
    hint: str
    solution: str
    given: str
    preamble: str
    topic: str

    @property
    @abstractmethod
    def level(self) -> str: ...

    @property
    def printed_ask(self) -> str:
        return self.ask


@dataclass(frozen=True)
class Proof(FreeResponse):
    """The solution of one `for_credit` is only in the teacher's key."""

    starred: bool
    for_credit: bool

    @property
    def level(self) -> str:
        return "Starred proof" if self.starred else "Proof"


@dataclass(frozen=True)
class Program(FreeResponse):
    """A program to finish. In the book the `starter` is in a Python box, and on paper it is a listing.

    `on_paper` is as for a problem.
    """

    starter: str
    on_paper: str

    @property
    def level(self) -> str:
        return "Program"

    @property
    def printed_ask(self) -> str:
        return f"{self.on_paper or self.ask}\n\n{PYTHON}\n{self.starter}\n```"


Exercise = Question | FreeResponse


@dataclass(frozen=True)
class Chapter:
    """`place` sorts the chapters into the book's order. Its exercises inherit `preamble`, `edition` and `topic`."""

    title: str
    part: str
    place: int
    preamble: str = ""
    edition: int = 1
    topic: str = ""
    questions: dict[str, Question] = field(default_factory=dict, init=False)
    proofs: dict[str, Proof] = field(default_factory=dict, init=False)
    programs: dict[str, Program] = field(default_factory=dict, init=False)

    @property
    def exercises(self) -> dict[str, Exercise]:
        return {**self.questions, **self.proofs, **self.programs}

    def question(
        self,
        title: str,
        level: Level,
        *,
        preamble: str = "",
        edition: int = 0,
        leaves_bingo: bool = False,
        topic: str = "",
        **choices: Sequence[int],
    ) -> Callable[[Callable[..., Problem]], None]:
        """A decorator that adds a question, under its function's name. One that `leaves_bingo` has no preamble."""
        usual = preamble or ("" if leaves_bingo else self.preamble)

        def add(pose: Callable[..., Problem]) -> None:
            name = pose.__name__.replace("_", "-")
            self.questions[name] = Question(
                title, level, pose, choices, usual, edition or self.edition, leaves_bingo, topic or self.topic
            )

        return add

    def proof(
        self,
        name: str,
        title: str,
        *,
        ask: str,
        hint: str,
        solution: str,
        starred: bool = False,
        for_credit: bool = False,
        given: str = "",
        leaves_bingo: bool = False,
        topic: str = "",
    ) -> None:
        """The texts may be indented and wrapped, with an empty line between paragraphs."""
        self.proofs[name] = Proof(
            title,
            _unwrapped(ask),
            _unwrapped(hint),
            _unwrapped(solution),
            given,
            "" if leaves_bingo else self.preamble,
            topic or self.topic,
            starred,
            for_credit,
        )

    def program(
        self,
        name: str,
        title: str,
        *,
        ask: str,
        listing: str,
        hint: str,
        remark: str,
        given: str = "",
        on_paper: str = "",
        preamble: str = "",
        leaves_bingo: bool = False,
    ) -> None:
        """The `listing` has a margin of four columns, as in a diff: "-" there marks a line that only the
        starter has, and "+" one that only the solution has. The `remark` follows the solution.
        """
        lines = dedent(listing).strip("\n").splitlines()
        starter, finished = ("\n".join(line[4:] for line in lines if line[:1] != other) for other in "+-")
        self.programs[name] = Program(
            title,
            _unwrapped(ask),
            _unwrapped(hint),
            f"{PYTHON}\n{finished}\n```\n\n{_unwrapped(remark)}",
            given,
            preamble or ("" if leaves_bingo else self.preamble),
            self.topic,
            starter,
            _unwrapped(on_paper),
        )


def _unwrapped(text: str) -> str:
    return "\n\n".join(" ".join(block.split()) for block in cleandoc(text).split("\n\n"))
