"""The book's widgets. Each function returns a fresh ipywidget, which also runs in JupyterLab."""

from .bankroll import many_rounds_later, purse_paths
from .card_sets import card_maker
from .card_shapes import any_card
from .design import compare_games, game_designer
from .eleven import try_for_eleven
from .free_cell import one_line
from .hall_game import run_a_hall
from .halls import crowd, rows_or_columns, sharing_the_win
from .lines import lines_law, marks_and_lines
from .marks import marks_law
from .mixes import mix_search, utility_ranking
from .overlap import overlapping_lines, term_by_term
from .painter import pattern_painter
from .paytable import one_more_ball, paytable_editor
from .planner import game_planner
from .prizes import prize_builder
from .randomness import generator_tests, p_value_spread, predict_twister
from .rounds import ball_by_ball, many_rounds, one_round
from .sic_bo import dice_totals, every_bet, sic_bo_table
from .simulation import closing_in, every_seat
from .staking import doubling_system, three_plans
from .verify import check_a_round, commit_and_play
from .waiting import waiting_curve

__all__ = [
    "any_card",
    "ball_by_ball",
    "card_maker",
    "check_a_round",
    "closing_in",
    "commit_and_play",
    "compare_games",
    "crowd",
    "dice_totals",
    "doubling_system",
    "every_bet",
    "every_seat",
    "game_designer",
    "game_planner",
    "generator_tests",
    "lines_law",
    "many_rounds",
    "many_rounds_later",
    "marks_and_lines",
    "marks_law",
    "mix_search",
    "one_line",
    "one_more_ball",
    "one_round",
    "overlapping_lines",
    "p_value_spread",
    "pattern_painter",
    "paytable_editor",
    "predict_twister",
    "prize_builder",
    "purse_paths",
    "rows_or_columns",
    "run_a_hall",
    "sharing_the_win",
    "sic_bo_table",
    "term_by_term",
    "three_plans",
    "try_for_eleven",
    "utility_ranking",
    "waiting_curve",
]
