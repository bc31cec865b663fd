"""The book's widgets. Each function returns a fresh ipywidget, which also runs in JupyterLab."""

from .card_shapes import any_card
from .eleven import try_for_eleven
from .free_cell import one_line
from .halls import crowd, rows_or_columns, sharing_the_win
from .lines import lines_law, marks_and_lines
from .marks import marks_law
from .overlap import overlapping_lines, term_by_term
from .painter import pattern_painter
from .paytable import one_more_ball, paytable_editor
from .planner import game_planner
from .prizes import prize_builder
from .rounds import ball_by_ball, many_rounds, one_round
from .waiting import waiting_curve

__all__ = [
    "any_card",
    "ball_by_ball",
    "crowd",
    "game_planner",
    "lines_law",
    "many_rounds",
    "marks_and_lines",
    "marks_law",
    "one_line",
    "one_more_ball",
    "one_round",
    "overlapping_lines",
    "pattern_painter",
    "paytable_editor",
    "prize_builder",
    "rows_or_columns",
    "sharing_the_win",
    "term_by_term",
    "try_for_eleven",
    "waiting_curve",
]
