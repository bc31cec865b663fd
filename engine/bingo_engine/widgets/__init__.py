"""The book's widgets. Each function returns a fresh ipywidget, which also runs in JupyterLab."""

from .eleven import try_for_eleven
from .free_cell import one_line
from .lines import lines_law, marks_and_lines
from .marks import marks_law
from .overlap import overlapping_lines, term_by_term
from .paytable import one_more_ball, paytable_editor
from .rounds import ball_by_ball, many_rounds, one_round

__all__ = [
    "ball_by_ball",
    "lines_law",
    "many_rounds",
    "marks_and_lines",
    "marks_law",
    "one_line",
    "one_more_ball",
    "one_round",
    "overlapping_lines",
    "paytable_editor",
    "term_by_term",
    "try_for_eleven",
]
