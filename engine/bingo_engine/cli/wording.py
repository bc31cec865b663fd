"""Games as several commands describe them, in headings and in JSON."""

from ..counting.lines import line_distribution
from ..counting.marks import marks_distribution
from ..display.phrases import kinds_of_line
from ..formats.spelling import quoted
from ..money.price import Price
from ..money.winnings import Pays, needs_every_cell
from ..play.stored import game_keys
from ..results.notation import plural
from ..rules.game import Game
from ..rules.goals import Goal
from ..rules.keno import MATCHES, is_keno
from ..rules.prizes import PrizeTable


def attributes(result: object, *names: str) -> dict[str, object]:
    """Parts of a result, as JSON keys of the same names."""
    return {name: getattr(result, name) for name in names}


def card_keys(game: Game) -> dict[str, object]:
    """A game that has no set number of draws."""
    return {key: value for key, value in game_keys(game).items() if key != "draws"}


def odds_json(game: Game, pays: Pays, priced: Price) -> dict[str, object]:
    prizes = priced.shares if isinstance(pays, PrizeTable) else ()
    return {
        "game": game_keys(game),
        "pays": {} if prizes else {share.label: share.pays for share in priced.shares},
        "prizes": [
            {"name": share.label, "pays": share.pays, "probability": share.probability, "rtp": share.of_stake}
            for share in prizes
        ],
        "paid": pays.paid if isinstance(pays, PrizeTable) else None,
        "lines": list(line_distribution(game).values()),
        "marks": list(marks_distribution(game).values()),
        **attributes(priced, "rtp", "edge", "hit_rate", "variance", "sd"),
    }


def drawn(game: Game) -> str:
    return f"{game.draws:,} of {plural(game.balls, 'ball')} drawn"


def goal_heading(game: Game, goal: Goal | int, prize: str | None, away: int | None = None) -> str:
    waiting = f"Waiting to be within {plural(away, 'number')} of" if away else "Waiting for"
    if prize is not None or not isinstance(goal, int):
        return f"{waiting} the prize {quoted(str(prize))}"
    if is_keno(game):
        return f"{waiting} {MATCHES.counted(goal)} on {plural(game.line_count, 'spot')}"
    if needs_every_cell(game, goal):
        return f"{waiting} a full card"
    kinds = kinds_of_line(game)
    if kinds in ("row", "column"):
        return f"{waiting} {plural(goal, kinds)}"
    return f"{waiting} {plural(goal, 'line' if game.patterns is None else 'pattern')} ({kinds})"
