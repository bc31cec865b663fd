"""Settings and figures that several panels share."""

from collections.abc import Callable

from ...display.card import CardView
from ...display.phrases import game_text, number, pct, stake
from ...formats.paytables import typed_pays
from ...money.price import Price
from ...results.distribution import Distribution
from ...results.html import Html, tag
from ...results.notation import plural
from ...rules.game import Game, Layout
from ...rules.library import PATTERN_NAMES
from ...rules.presets import PRESET_GAMES, SOLO
from ..kit.parts import Button, when
from ..kit.settings import Choice, Settings, Slider, choice, kept, resetting
from ..kit.subject import Subject

CARDS = {
    "30-ball": PRESET_GAMES["30-ball"],
    "80-ball": PRESET_GAMES["80-ball"],
    "solo": SOLO,
    "90-ball": PRESET_GAMES["90-ball"],
    "105-ball": Game(7, 105, 70),
}
SEED = kept("seed", 1, int)


def draws_slider(game: Callable[[Settings], Game], key: str = "draws") -> Slider:
    return Slider(key, "Balls drawn", lambda s: game(s).draws, 0, lambda s: game(s).balls)


def game_and_pays(given: Subject) -> str:
    pays = f"the pays {typed_pays(given.given_pays)}" if given.given_pays else "the solo game’s pays"
    return f"{game_text(given.card)}, with {pays}"


class PatternPicker:
    """A menu of the named patterns, and a slider that shows only for "any k numbers"."""

    _ANY = "any k numbers"

    def __init__(
        self,
        key: str,
        label: str,
        card: Callable[[Settings], Game],
        start: str,
        counted: str = "Numbers, k",
        **first: str,
    ) -> None:
        names = {name: name for name in (*PATTERN_NAMES, self._ANY)}
        self.menu = choice(key, label, first | names, default=start)
        self._k = Slider(
            f"{key}-k",
            counted,
            lambda s: min(5, len(card(s).numbered)),
            1,
            lambda s: len(card(s).numbered),
        )
        self.slider = when(lambda s: s.entered(self.menu) == self._ANY, self._k)

    def name(self, s: Settings) -> str:
        return f"any {plural(s[self._k], 'number')}" if s[self.menu] == self._ANY else s[self.menu]


def card_choice() -> Choice[str]:
    labels = {key: f"{game.rows}×{game.columns}, {game.balls} balls" for key, game in CARDS.items()}
    return choice("card", "Card", labels, default="solo", then=resetting("draws"))


def layout_choice(default: Layout = "columns", tickets: bool = False) -> Choice[Layout]:
    labels: dict[Layout, str] = {"columns": "column cards", "pool": "pool cards"}
    if tickets:
        labels["strips"] = "90-ball tickets"
    return choice("layout", "Dealt as", {default: labels.get(default, default), **labels}, buttons=True)


def next_seed(label: str, primary: bool = False) -> Button:
    return Button(label, lambda s: s | {SEED: s[SEED] + 1}, primary)


def first_line_lit(game: Game) -> Html:
    """Any shape of card takes the same room, so that what is below stays put as the shape is changed."""
    picture = CardView(game, game.needed(game.lines[0]), lit=game.lines[:1]).picture()
    return tag("div.bingo-fitted", picture, style=f"--rows:{game.rows}")


def lines_figures(law: Distribution[int]) -> dict[str, object]:
    return {"At least one": pct(law.at_least(1)), "Mean lines": number(law.mean, 3), "Likeliest": law.mode}


def marks_figures(law: Distribution[int]) -> dict[str, object]:
    return {"Mean marks": number(law.mean, 2), "Likeliest": law.mode, "Standard deviation": number(law.sd, 2)}


def price_figures(priced: Price) -> dict[str, object]:
    return {
        "Return": stake(priced.rtp),
        "Hit rate": pct(priced.hit_rate),
        "Standard deviation": number(priced.sd, 2),
    }
