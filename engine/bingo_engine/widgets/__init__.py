"""The book's widgets. Each function returns a fresh ipywidget, which also runs in JupyterLab."""

from collections.abc import Callable
from functools import partial, wraps
from importlib import import_module

from ipywidgets import VBox

# A widget's module is imported when it is asked for, so that a page starts only what it shows.
_MODULES = {
    "any_card": "card_shapes",
    "ball_by_ball": "rounds",
    "caller": "calling",
    "card_maker": "card_sets",
    "check_a_round": "verify",
    "class_cards": "printing",
    "class_results": "results",
    "closing_in": "simulation",
    "commit_and_play": "verify",
    "compare_games": "design",
    "crowd": "halls",
    "dice_totals": "sic_bo",
    "doubling_system": "staking",
    "every_bet": "sic_bo",
    "every_control": "sandbox",
    "every_seat": "simulation",
    "game_designer": "design",
    "game_planner": "planner",
    "generator_tests": "randomness",
    "lines_law": "lines",
    "many_rounds": "rounds",
    "many_rounds_later": "bankroll",
    "marks_and_lines": "lines",
    "marks_law": "marks",
    "mix_search": "mixes",
    "one_line": "free_cell",
    "one_more_ball": "paytable",
    "one_round": "rounds",
    "overlapping_lines": "overlap",
    "p_value_spread": "randomness",
    "pattern_painter": "painter",
    "paytable_editor": "paytable",
    "predict_twister": "randomness",
    "prize_builder": "prizes",
    "purse_paths": "bankroll",
    "rows_or_columns": "halls",
    "run_a_hall": "hall_game",
    "sharing_the_win": "halls",
    "sic_bo_table": "sic_bo",
    "term_by_term": "overlap",
    "three_plans": "staking",
    "try_for_eleven": "eleven",
    "utility_ranking": "mixes",
    "waiting_curve": "waiting",
    "worksheet_maker": "worksheets",
}

__all__ = list(_MODULES)


def __getattr__(name: str) -> Callable[..., VBox]:
    if name not in _MODULES:
        raise AttributeError(f"There is no widget called {name!r}; the widgets are {', '.join(_MODULES)}.")
    widget: Callable[..., VBox] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    @wraps(widget)
    def build(*arguments: object, **options: object) -> VBox:
        panel = widget(*arguments, **options)
        panel.children[-1].rebuild = partial(widget, *arguments, **options)
        return panel

    return build


def __dir__() -> list[str]:
    return list(_MODULES)
