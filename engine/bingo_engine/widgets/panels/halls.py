"""A hall of cards. These panels need numpy, so they import the hall only when they are shown."""

from dataclasses import replace
from functools import lru_cache

from ipywidgets import VBox

from ...display.chart import Chart, Series
from ...display.charts import on_call_chart
from ...display.phrases import game_text, number, pct, stake
from ...display.tables import accuracy_note, headline
from ...results.notation import fixed, percent, significant
from ...results.table import DataTable
from ...rules.game import Game
from ...rules.presets import PRESET_GAMES, SOLO
from ..kit.live import panel
from ..kit.parts import CHART, NUMBERS, PROGRESS, RESULT, note, row
from ..kit.settings import Settings, Slider, choice, stepped
from ..kit.subject import Subject
from ..kit.view import Results, progress
from .common import layout_choice

_CROWDS = (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000)
_PLAYERS = (*range(2, 41), 45, 50, 60, 75, 100, 150, 200, 300, 500, 1000)
_GAMES = {
    "solo": "75 balls, column cards",
    "pool": "75 balls, pool cards",
    "30-ball": "30 balls",
    "80-ball": "80 balls",
    "90-ball": "90 balls, in strips",
}
_SIDES_BY_BALLS = {75: 5, 80: 4, 30: 3, 9: 3}
_MOST_WINNERS_SHOWN = 12


def crowd(*, game: Game | None = None) -> VBox:
    """Set the crowd, and see when the winners come."""
    given, name = Subject(game), choice("game", "Game", _GAMES)
    goals = {1: "one line", 2: "two lines", 0: "every line" if given.card.patterns else "the full card"}
    goal = choice("goal", "Goal", {n: words for n, words in goals.items() if n <= given.card.line_count})
    cards, place = stepped("cards", "Cards", 100, _CROWDS), Slider("winner", "Winner no.", 1, 1, 10)

    def view(s: Settings) -> Results:
        from ...halls import Hall

        card = game or (replace(SOLO, layout="pool") if s[name] == "pool" else PRESET_GAMES[s[name]])
        hall = Hall(card, s[cards], s[goal] or card.line_count)
        forecast = hall.winner(s[place], progress=progress)
        rivals = {"Independence formula": hall.independent()} if s[place] == 1 else {}
        simulated = forecast.method == "simulated"
        figures = {
            "Expected calls": fixed(forecast.mean) + f" ± {significant(forecast.mean_error, 1)}" * simulated
        }
        figures |= {label: fixed(rival.mean) for label, rival in rivals.items()}
        figures |= {"Median": str(forecast.median), "Nine in ten by": str(forecast.quantile(0.9))}
        yield RESULT, [headline(figures), accuracy_note(forecast.accuracy)]
        dots = {label: rival.on_call for label, rival in rivals.items()}
        yield CHART, on_call_chart("Simulated" if simulated else "The truth", forecast.on_call, dots)

    layout = row(goal) if game else row(name, goal), cards, place, PROGRESS, RESULT, CHART
    about = game_text(game, draws=False) if game else ""
    return panel("when-does-somebody-win", "When does somebody win?", about, view, *layout, given=given)


def _winners_chart(winners: tuple[float, ...]) -> Chart:
    last = min(_MOST_WINNERS_SHOWN, len(winners) - 1)
    chances = {count: winners[count] for count in range(1, last)} | {last: sum(winners[last:])}
    labels = {count: str(count) + "+" * (count == last < len(winners) - 1) for count in chances}
    summary = ", ".join(f"{labels[count]}: {percent(chance, 2)}" for count, chance in chances.items())
    return Chart(
        f"Bar chart of the chance of each number of winners. {summary}.",
        "Cards that share the first win",
        "Chance",
        [Series("Chance", chances, "bars", "lines")],
        x_labels=labels,
    )


def sharing_the_win(*, game: Game | None = None) -> VBox:
    """How many share the first win, and what holding some of the cards is worth."""
    given, cards = Subject(game), stepped("cards", "Cards", 100, _CROWDS)
    mine = Slider("yours", "Yours", 1, 1, lambda s: min(s[cards], 50))
    shared = lru_cache(maxsize=1)(lambda hall: hall.sharing(progress=progress))

    def view(s: Settings) -> Results:
        from ...halls import Hall

        hall, held = Hall(given.card, s[cards]), s[mine]
        sharing, holding = shared(hall), hall.holding(held, progress=progress)
        written = sharing.written if sharing.method == "simulated" else pct
        figures = {"Chance of a tie": written(sharing.tie), "Expected winners": number(sharing.mean, 2)}
        figures |= {"You win or tie": written(holding.wins), "You win alone": written(holding.alone)}
        figures |= {"Your expected share": stake(holding.share)}
        yield RESULT, [headline(figures), accuracy_note(sharing.accuracy)]
        yield CHART, _winners_chart(sharing.winners)

    about, layout = game_text(given.card, draws=False), (cards, mine, PROGRESS, RESULT, CHART)
    return panel("sharing-the-win", "Sharing the win", about, view, *layout, given=given)


def rows_or_columns(*, game: Game | None = None) -> VBox:
    """The bingo paradox: which kind of line wins, as the crowd grows."""
    given = Subject(game)
    shapes = {balls: f"{side}×{side}, {balls} balls" for balls, side in _SIDES_BY_BALLS.items()}
    balls, cards = choice("balls", "Card", shapes), stepped("cards", "Cards", 1, _CROWDS)

    def view(s: Settings) -> Results:
        from ...halls import endless_race, rows_against_columns

        card = game or Game(_SIDES_BY_BALLS[s[balls]], s[balls], 0, free=False, diagonals=False)
        race, limit = rows_against_columns(card, s[cards], progress=progress), endless_race(card)
        figures = {"A row wins": race.row, "A column wins": race.column, "Both at once": race.both}
        endless = note("With every possible card in play, a row wins ", pct(limit), " of games.")
        chances = headline({label: pct(chance) for label, chance in figures.items()})
        yield RESULT, [chances, endless, accuracy_note(race.accuracy)]
        series = [
            Series("This hall", dict(enumerate(figures.values())), "bars", "lines"),
            Series("Every possible card", {0: limit, 1: 1 - limit, 2: 0}, "dots", "ink"),
        ]
        summary = f"A row wins {percent(race.row)} of games and a column {percent(race.column)}."
        labels = dict(enumerate(("A row", "A column", "Both")))
        top = 0.85 if max(race.row, race.column, race.both, float(limit), float(1 - limit)) < 0.85 else 1.04
        yield CHART, Chart(summary, "The first win", "Chance", series, y_range=(0, top), x_labels=labels)

    about = game_text(game, draws=False) if game else "column cards with no free cell and no diagonals"
    layout = *(() if game else (balls,)), cards, PROGRESS, RESULT, CHART
    return panel("rows-against-columns", "Rows against columns", about, view, *layout, given=given)


def game_planner() -> VBox:
    """From the players, prizes and minutes, find the card and the number of words or balls."""
    players, prizes = stepped("players", "Players", 30, _PLAYERS), Slider("prizes", "Prizes", 3, 1, 10)
    minutes, pace = Slider("minutes", "Minutes", 10, 2, 60), Slider("seconds", "Seconds a call", 20, 5, 60)
    dealt = layout_choice("pool")

    def view(s: Settings) -> Results:
        from ...halls import plan

        plans = plan(
            s[players], s[prizes], s[minutes], seconds_per_call=s[pace], layout=s[dealt], progress=progress
        )
        best = plans[0]
        figures = {"Card": f"{best.game.rows}×{best.game.columns}", "Words or balls": best.game.balls}
        length = f"The last prize is won after {fixed(best.mean_minutes, 1)} minutes, on average."
        yield RESULT, [headline({**figures, "Play for": best.goal_name}), note(length)]
        rows = (
            [
                f"{each.game.rows}×{each.game.columns}, {each.goal_name}",
                each.game.balls,
                number(each.mean_minutes, 1),
                "over 99.9%" if 0.999 < each.in_time < 1 else pct(each.in_time, 3),
                pct(each.tie, 2),
            ]
            for each in plans
        )
        header = ["Game", "Words or balls", "Expected minutes", "In time", "Chance of a tie"]
        yield NUMBERS, [DataTable("Games that fit", header, rows), accuracy_note(best.accuracy)]

    layout = players, prizes, minutes, pace, dealt, PROGRESS, RESULT, NUMBERS
    return panel("plan-a-game", "Plan a game", "one card for each player", view, *layout)
