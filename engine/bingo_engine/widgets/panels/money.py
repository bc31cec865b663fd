"""Design a game, compare two, and play one for many rounds. The last needs numpy, imported when it is shown."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from ipywidgets import VBox

from ...design import Candidate, Targets, design
from ...dice import TABLES
from ...display.money import Priced, paths_chart, session_chart, side_by_side
from ...display.phrases import game_text, number, pct, stake
from ...display.tables import accuracy_note, headline
from ...formats.bets import parse_stakes
from ...formats.games import format_game, parse_game
from ...formats.paytables import format_paytable, parse_pay_file, parse_pays, typed_pays
from ...formats.spelling import parse_amount, parse_share
from ...money.price import price
from ...money.wager import Wager
from ...results.errors import InputError
from ...results.notation import fixed
from ...results.table import csv_lines
from ...rules.game import Game
from ...rules.paytable import Paytable
from ...rules.presets import GENTLE_PAYS, SOLO, SOLO_PAYS, WILD_PAYS
from ...rules.prizes import PrizeTable
from ..kit.live import panel
from ..kit.parts import (
    CHART,
    NUMBERS,
    PROGRESS,
    RESULT,
    File,
    Load,
    Output,
    Part,
    Save,
    column,
    note,
    row,
    when,
)
from ..kit.settings import Choice, Field, Kept, Settings, blaming, choice, kept, optional, resetting, stepped
from ..kit.subject import Subject
from ..kit.view import Results, progress
from .common import CARDS, SEED, card_choice, draws_slider, next_seed
from .dice import table_choice

if TYPE_CHECKING:
    from ...bankroll import Purse

PATHS = 5
_LETTERS = "ABCD"
_BOOK_GAMES = {"solo": SOLO_PAYS, "gentle": GENTLE_PAYS, "wild": WILD_PAYS}
_ROUNDS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)
_PURSES = (1, 2, 5, 10, 20, 30, 50, 100, 200, 500)

_Yours = Callable[[Settings], tuple[Game, Paytable] | None]
_opened = lru_cache(maxsize=4)(parse_game)
_parsed = lru_cache(maxsize=4)(parse_pays)


def _target(key: str, label: str, parse: Callable[[str, str], Fraction]) -> Field[Fraction | None]:
    def checked(text: str) -> Fraction:
        wanted: dict[str, Any] = {key: parse(text, f"The {label.lower()}")}
        return Fraction(getattr(Targets(1, **wanted), key))

    return Field(key, label, "", optional(checked))


@lru_cache(maxsize=2)
def _candidates(card: Game, locks: Paytable | None, **targets: Any) -> dict[str, Candidate]:
    locked = {tier.label: tier.pays for tier in locks.tiers} if locks else {}
    return dict(
        zip(_LETTERS, design(card, Targets(locked=locked, **targets), count=len(_LETTERS)), strict=False)
    )


def _pays_file(candidate: Candidate) -> str:
    """Under a title, since pays alone do not say which game they were designed for."""
    return "".join([*csv_lines([[f"For {game_text(candidate.game)}"]]), format_paytable(candidate.paytable)])


def game_designer(*, game: Game | None = None, pays: Paytable | None = None) -> VBox:
    """Set targets, and get paytables that meet them. `game` gives the card, and `pays` are locked at first."""
    given = Subject(game, pays)
    targets: tuple[Field[Any], ...] = (
        Field("rtp", "Return", "95%", partial(parse_share, name="The return")),
        _target("hit_rate", "Hit rate", partial(parse_share, chance=True)),
        _target("top_prize", "Top prize", parse_amount),
        _target("sd", "Standard deviation", parse_amount),
    )
    locked = typed_pays(pays) if pays else ""
    locks = Field("locked", "Locked pays, such as: 1=2; 7+=1000", locked, optional(parse_pays), style="wide")
    card, pick = card_choice(), choice("keep", "Keep", {letter: letter for letter in _LETTERS})

    def found(s: Settings) -> dict[str, Candidate]:
        return _candidates(game or CARDS[s[card]], s[locks], **{target.key: s[target] for target in targets})

    def picked(s: Settings) -> Candidate:
        if s[pick] not in found(s):
            raise InputError(f"There is no candidate {s[pick]}; choose one from the table.")
        return found(s)[s[pick]]

    def view(s: Settings) -> Results:
        best = found(s)["A"]
        figures = {"A returns": stake(best.price.rtp), "Balls drawn": best.game.draws}
        figures |= {"Hit rate": pct(best.price.hit_rate), "Standard deviation": number(best.price.sd, 2)}
        yield RESULT, headline(figures, "money")
        yield (
            NUMBERS,
            side_by_side(
                "Candidates, best first", {k: (it.game, it.paytable, it.price) for k, it in found(s).items()}
            ),
        )

    files = row(
        pick,
        Save("Save game", "game.toml", lambda s: format_game(picked(s).game, picked(s).paytable)),
        Save("Save CSV", "pays.csv", lambda s: _pays_file(picked(s))),
    )
    layout = (
        note("Leave a target blank if anything will do."),
        row(*targets),
        row(locks) if game else row(card, locks),
        RESULT,
        NUMBERS,
    )
    # Targets that cannot be met are for the reader to change, and are no reason to refuse the game.
    named = [note(given.opening)] if given.opening else []
    return panel("design-a-game", "Design a game", "", view, *named, *layout, files)


class _GamePicker:
    """One of the book's bingo games, or the reader's own from a game file or a CSV paytable.

    `yours` gives one more game, if there is one just now, and the picker then starts from that.
    """

    def __init__(
        self, key: str, label: str, start: str = "solo", yours: _Yours = lambda _: None, **others: str
    ) -> None:
        self._loaded, self._about = kept(f"{key}.loaded", dict[str, str](), {str: str}), Output(names=True)
        self._yours = yours

        def options(s: Settings) -> dict[str, str]:
            first = {"yours": "your game"} if yours(s) or s.values.get(key) == "yours" else {}
            own = {"own": s[self._loaded].get("name", "your file")[:28]} if s[self._loaded] else {}
            return {**first, **{name: name for name in _BOOK_GAMES}, **own, **others}

        self.choice: Choice[str] = Choice(
            key, label, lambda s: "yours" if yours(s) else start, options, then=resetting(f"{key}.draws")
        )
        self._draws = draws_slider(lambda s: self._game(s)[0], f"{key}.draws")
        bingo = when(lambda s: s.entered(self.choice) not in others, self._draws)
        self.part = column(
            row(self.choice, Load("Load a file", self._load)), bingo, self._about, self._loaded
        )

    def _game(self, s: Settings) -> tuple[Game, Paytable | PrizeTable]:
        if s[self.choice] == "own":
            return _opened(s[self._loaded].get("file", ""))
        if s[self.choice] == "yours" and (yours := self._yours(s)):
            return yours
        return SOLO, _BOOK_GAMES.get(s[self.choice], SOLO_PAYS)

    def _load(self, s: Settings, file: File) -> Settings:
        if file.name.lower().endswith(".toml"):
            opened = parse_game(file.data, name=repr(file.name))
        else:  # A paytable holds only pays, so they go on the card and the draws that are showing.
            game = self.priced(s)[0]
            opened = game, parse_pay_file(game, file.data, name=repr(file.name))
        price(*opened)
        own = {"name": file.name, "file": format_game(*opened)}
        return s | {self._loaded: own, self.choice: "own", self._draws: None}

    def chosen(self, s: Settings) -> tuple[Game, Paytable | PrizeTable]:
        card, pays = self._game(s)
        return card.with_draws(s[self._draws]), pays

    def priced(self, s: Settings) -> Priced:
        game, pays = self.chosen(s)
        return game, pays, price(game, pays)

    def named(self, s: Settings) -> Results:
        yield self._about, note(self._name(s))

    def _name(self, s: Settings) -> str:
        return f"{self.choice.in_words(s)}: {game_text(self._game(s)[0], draws=False)}."


def compare_games(*, game: Game | None = None, pays: Paytable | None = None) -> VBox:
    """Two games side by side: the book's, or the reader's own files. A game that is given comes first."""
    subject = Subject(game, pays)
    given = (subject.card, pays or SOLO_PAYS) if game or pays else None
    pickers = {
        "First": _GamePicker("first", "First", "gentle", lambda _: given),
        "Second": _GamePicker("second", "Second", "wild"),
    }

    def view(s: Settings) -> Results:
        for picker in pickers.values():
            yield from picker.named(s)
        games = {name: picker.priced(s) for name, picker in pickers.items()}
        yield (
            RESULT,
            headline({f"{name} returns": stake(it.rtp) for name, (*_, it) in games.items()}, "money"),
        )
        yield NUMBERS, side_by_side("The two games", games)

    return panel(
        "side-by-side", "Side by side", "", view, *(it.part for it in pickers.values()), RESULT, NUMBERS
    )


@dataclass(frozen=True, kw_only=True)
class _Picked(Subject):
    """The reader may take the game that is picked for their own, if it is on their card and pays by lines."""

    picker: _GamePicker

    def game(self, s: Settings) -> Game:
        return self._adoptable(s)[0]

    def paying(self, s: Settings) -> Paytable:
        return self._adoptable(s)[1]

    def _adoptable(self, s: Settings) -> tuple[Game, Paytable]:
        game, pays = self.picker.chosen(s)
        on_their_card = s[self.picker.choice] != "dice" and game.with_draws(0) == SOLO.with_draws(0)
        if not on_their_card or not isinstance(pays, Paytable):
            raise InputError("The book can follow only pays by lines on the solo card.")
        return game, pays


class _WagerPicker(_GamePicker):
    """Any bingo game, or any set of Sic Bo bets. It starts from the game that it is given, or the reader's."""

    def __init__(self, game: Game | None, pays: Paytable | None) -> None:
        self.subject = subject = _Picked(game, pays, picker=self)
        # Links carry these two, so that they open on the same game for any reader.
        draws: Kept[int] = Kept("draws", "", lambda s: subject.start(s).draws, int)
        typed: Kept[str] = Kept("pay.all", "", lambda s: typed_pays(subject.pays(s)), str)

        def yours(s: Settings) -> tuple[Game, Paytable] | None:
            found = subject.card.with_draws(s[draws]), _parsed(s[typed]) if s[typed] else Paytable({})
            return None if found == (SOLO, SOLO_PAYS) else found

        super().__init__("game", "Game", yours=yours, dice="Sic Bo bets")
        self._table = table_choice()
        self._bets = Field("bets", "Bets, such as: big; total:14=2", "big", str, style="wide")
        dice = when(lambda s: s.entered(self.choice) == "dice", row(self._table, self._bets))
        self.part = column(self.part, dice, draws, typed)

    def wager(self, s: Settings) -> Wager:
        if s[self.choice] != "dice":
            return self.priced(s)[2].wager
        sic_bo = TABLES[s[self._table]]
        bets = [bet for bet in re.split(r"[;；+]|[,，](?!\d)", s[self._bets]) if bet.strip()]
        with blaming(self._bets):
            return sic_bo.wager(parse_stakes(bets, sic_bo))

    def _name(self, s: Settings) -> str:
        if s[self.choice] == "dice":
            return "Sic Bo: three dice, with the same bets on every roll."
        pays = self._game(s)[1]
        paying = f" Pays: {typed_pays(pays) or 'none'}." if isinstance(pays, Paytable) else ""
        return super()._name(s) + paying

    def panel(self, key: str, title: str, view: Callable[[Settings], Results], *layout: Part) -> VBox:
        return panel(key, title, self.subject, view, self.part, *layout, paying=self.subject.paying)


def many_rounds_later(*, game: Game | None = None, pays: Paytable | None = None) -> VBox:
    """The whole distribution of the profit after many rounds, beside the normal curve."""
    picker, rounds = _WagerPicker(game, pays), stepped("rounds", "Rounds", 100, (*_ROUNDS, 100_000))

    def view(s: Settings) -> Results:
        from ...bankroll import after_rounds

        yield from picker.named(s)
        session = after_rounds(picker.wager(s), s[rounds], progress=progress)
        figures = {
            "Ahead": session.written(session.ahead),
            "Normal curve says": session.written(session.normal_ahead),
            "Mean": number(session.mean, 1),
            "Median": fixed(session.median, 1),
        }
        low, high = (fixed(session.quantile(share), 1) for share in (0.05, 0.95))
        middle = note(f"The 5% quantile is {low}, and the 95% quantile is {high}.")
        yield RESULT, [headline(figures, "money"), middle, accuracy_note(session.accuracy)]
        yield CHART, session_chart(session)

    return picker.panel("many-rounds-later", "Many rounds later", view, rounds, PROGRESS, RESULT, CHART)


def purse_figures(fate: "Purse", rounds: int, target: Fraction | None = None) -> dict[str, object]:
    return {
        "Ruined": fate.written(fate.ruin),
        **({f"Reach {float(target):,g} first": fate.written(fate.reached)} if target else {}),
        "Still playing": fate.written(fate.playing),
        "Median rounds": f"over {rounds:,}" if fate.median_rounds is None else f"{fate.median_rounds:,}",
    }


def purse_paths(*, game: Game | None = None, pays: Paytable | None = None) -> VBox:
    """The risk of ruin, the chance of reaching a target first, and some sample evenings."""
    picker = _WagerPicker(game, pays)
    purse, rounds = stepped("purse", "Purse", 20, _PURSES), stepped("rounds", "Rounds", 500, _ROUNDS)
    growth = choice(
        "target", "Target", {"0": "none", **{n: f"×{n}" for n in ("1.5", "2", "3", "5")}}, buttons=True
    )

    def view(s: Settings) -> Results:
        from ...bankroll import follow_purse, sample_paths

        yield from picker.named(s)
        wager, target = picker.wager(s), s[purse] * Fraction(s[growth]) or None
        fate = follow_purse(wager, s[purse], s[rounds], target, progress=progress)
        yield (
            RESULT,
            [headline(purse_figures(fate, s[rounds], target), "money"), accuracy_note(fate.accuracy)],
        )
        yield (
            CHART,
            paths_chart(sample_paths(wager, s[purse], s[rounds], PATHS, s[SEED], target), "Rounds", "Purse"),
        )

    layout = purse, growth, rounds, PROGRESS, RESULT, CHART, next_seed("Five more players"), SEED
    return picker.panel("how-long-does-it-last", "How long does it last?", view, *layout)
