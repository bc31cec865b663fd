"""`bingo wait`: how many calls a card, or a hall of them, waits for a win."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Annotated

from ..counting.away import within
from ..counting.waiting import waiting_time
from ..results.errors import whole_number
from ..results.notation import amount, fixed, percent, plural, significant
from ..results.table import DataTable
from ..results.timing import Timing
from ..rules.game import Game
from ..rules.goals import Goal
from ..rules.layouts import layout_of
from .options import AsJson, GameOptions, Lines, PrizeName, option, with_game_options
from .terminal import print_json, progress_bar, show_heading, show_notes, show_summary, show_table
from .wording import attributes, card_keys, goal_heading

_QUANTILES = {"0.1": "1 game in 10", "0.5": "Half the games", "0.9": "9 games in 10", "0.99": "99 in 100"}
_MOST_ROWS = 24
_wait = partial(option, panel="The wait")


@dataclass
class _Answer:
    """The same answer for a script and for a reader, with what only one card or only a hall has."""

    timing: Timing[Fraction] | Timing[float]
    write: Callable[..., str]
    keys: dict[str, object]
    summary: list[tuple[str, str, str]]
    accuracy: str = "exact"
    mean_error: str = ""
    independent: Timing[float] | None = None


@with_game_options
def wait(
    options: GameOptions,
    cards: Annotated[int, _wait("--cards", "K", "How many cards share the draw.", "The number of cards")] = 1,
    lines: Lines = None,
    prize: PrizeName = None,
    winners: Annotated[
        int, _wait("--winners", "W", "Wait until this many cards have won.", "The number of winners")
    ] = 1,
    holding: Annotated[
        int | None, _wait("--holding", "M", "Say what M of the cards are worth.", "The number of cards held")
    ] = None,
    away: Annotated[
        int | None, _wait("--away", "A", "Wait until at most A numbers are lacking.", "The number away")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """How many calls it takes to win, for one card or a whole hall. --draws adds a row for that call."""
    game, draws = options.game(draws=None), options.draws
    goal, prize = options.goal(game, lines, prize)
    if draws is not None and not 0 <= draws <= game.balls:
        options.unused(f"the calls run from 0 to {game.balls:,}", draws=draws)
        draws = None
    aim = goal if away is None else within(game, away, goal)
    answer = (
        _one_card(game, aim, winners, holding) if cards == 1 else _hall(game, aim, cards, winners, holding)
    )
    alone = waiting_time(game, aim) if cards > 1 else None
    won = alone.won_by_call(cards) if alone else ()
    timing = answer.timing
    quantiles = {p: timing.quantile(Fraction(p)) for p in _QUANTILES}
    if as_json:
        print_json(
            {
                "game": card_keys(game),
                "cards": cards,
                "lines": None if prize else goal,
                "prize": prize,
                "away": away,
                "winners": winners,
                "draws": draws,
                **attributes(timing, "by_call", "mean"),
                "won_by_call": list(map(float, won)) or timing.by_call,
                "quantiles": quantiles,
                **answer.keys,
                "notes": options.all_notes(),
            }
        )
        return
    in_play = (
        f"{plural(cards, layout_of(game).noun)} ({game.rows}×{game.columns}), {plural(game.balls, 'ball')}"
    )
    show_heading(
        goal_heading(game, goal, prize, away) + (f" on {winners:,} of {cards:,} cards" if cards > 1 else ""),
        f"{in_play}; {answer.accuracy}",
    )
    show_table(_calls_table(answer, _worth_showing(timing.quantile, draws)), words=())
    show_summary(
        [
            ("Mean wait", fixed(timing.mean), f"{answer.mean_error}calls"),
            *((_QUANTILES[p], f"{call:,}", "calls or fewer") for p, call in quantiles.items()),
            *answer.summary,
        ]
    )
    if alone:
        rows = ([f"{call:,}", amount(won[call])] for call in _worth_showing(alone.quantile, draws))
        heading = f"Cards that have {'come so near' if away else 'won'}, on average"
        show_table(DataTable("", ["Call", heading], rows), words=())
    show_notes(options.all_notes())


def _one_card(game: Game, goal: Goal | int, k: int, mine: int | None) -> _Answer:
    why = "there is one card; add --cards for a hall"
    whole_number("The number of winners", k, 1, 1, why)
    waited = waiting_time(game, goal)
    answer = _Answer(waited, percent, {"ever": waited.ever, "method": "exact", "error": 0}, [])
    if waited.ever < 1:
        answer.summary.append(("Ever met", percent(waited.ever), "the waits above are of those games alone"))
    if mine is not None:
        whole_number("The number of cards held", mine, 1, 1, why)
        answer.keys["holding"] = {"cards": mine} | dict.fromkeys(("wins", "alone", "share"), waited.ever)
        answer.summary.append(("Holding 1", percent(waited.ever), "you win, as there is no other card"))
    return answer


def _hall(game: Game, goal: Goal | int, cards: int, k: int, mine: int | None) -> _Answer:
    # Only a hall needs numpy, which is slow to load.
    from ..halls import Hall

    hall = Hall(game, cards, goal)
    if mine is not None:
        whole_number("The number of cards held", mine, 1, cards, f"the hall has {cards:,}")
    formula = hall.independent(k)
    with progress_bar("Finding the winner") as progress:
        forecast = hall.winner(k, progress=progress)
    with progress_bar("Counting ties") as progress:
        sharing = hall.sharing(progress=progress)
    answer = _Answer(
        forecast,
        forecast.written,
        {
            "winners_mean": sharing.mean,
            "tie": sharing.tie,
            "sharing": sharing.winners,
            "independent": attributes(formula, "by_call", "mean"),
            "method": forecast.method,
            "error": max(forecast.error, sharing.error),
            "mean_error": forecast.mean_error,
            "winners_mean_error": sharing.mean_error,
        },
        [
            ("Winners", fixed(sharing.mean), "cards share the first win, on average"),
            ("Tie", sharing.written(sharing.tie), "two or more share it"),
        ],
        max(forecast, sharing, key=lambda result: result.error).accuracy,
        f"± {significant(forecast.mean_error, 2)} " if forecast.method == "simulated" else "",
    )
    # For pool cards the formula is the answer, and would only say it again.
    if not layout_of(game).independent:
        answer.independent = formula
        answer.summary.insert(
            0, ("If independent", fixed(formula.mean), "calls on average, by the usual formula")
        )
    if mine is not None:
        held = hall.holding(mine)
        answer.keys["holding"] = {"cards": mine, "wins": held.wins, "alone": held.alone, "share": held.share}
        answer.summary += [
            (f"Holding {mine:,}", held.written(held.wins), "you have or share the first win"),
            ("", held.written(held.alone), "nobody else shares it"),
            ("", f"{significant(100 * held.share, 4)}%", "of the prize is yours, on average"),
        ]
    return answer


def _worth_showing(quantile: Callable[[Fraction], int], asked: int | None) -> list[int]:
    """A screenful of calls that span nearly all the chance, and the one asked for."""
    first, last = quantile(Fraction(1, 1000)), quantile(Fraction(999, 1000))
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if last - first < _MOST_ROWS * step)
    return sorted({*range(-(-first // step) * step, last + 1, step), *([] if asked is None else [asked])})


def _calls_table(answer: _Answer, calls: list[int]) -> DataTable:
    columns = {
        "Call": [f"{call:,}" for call in calls],
        "On this call": [answer.write(answer.timing.on_call[call]) for call in calls],
        "By this call": [answer.write(answer.timing.by_call[call]) for call in calls],
    }
    if answer.independent is not None:
        columns["If cards were independent"] = [percent(answer.independent.by_call[call]) for call in calls]
    return DataTable("", list(columns), zip(*columns.values(), strict=True))
