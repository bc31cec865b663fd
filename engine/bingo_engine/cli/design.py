"""`bingo design`: the draws and round pays that meet a return, and any other targets."""

from functools import partial
from pathlib import Path
from typing import Annotated

from ..design import Targets
from ..design import design as find_designs
from ..design.designer import MAX_CANDIDATES
from ..display.money import side_by_side
from ..display.phrases import card_heading
from ..formats.counts import parse_whole
from ..formats.games import format_game
from ..formats.paytables import format_paytable, parse_pays
from ..formats.spelling import parse_amount, parse_share
from ..formats.text import write_text
from ..results.errors import InputError, literal, whole_number
from ..results.notation import plural
from ..rules.keno import unit_of
from .options import AsJson, GameOptions, destination, option, with_game_options
from .terminal import print_json, say, show_heading, show_notes, show_table
from .wording import odds_json

_target = partial(option, panel="The targets")


@with_game_options
def design(
    options: GameOptions,
    rtp: Annotated[str, _target("--return", "SHARE", "The return to the player, within 0.25 points: 96%.")],
    hit_rate: Annotated[
        str | None, _target("--hit-rate", "SHARE", "How often a round pays, within 2 points: 30%, 1 in 3.")
    ] = None,
    top_prize: Annotated[str | None, _target("--top-prize", "PAY", "The largest pay, exactly.")] = None,
    spread: Annotated[
        str | None, _target("--spread", "N", "One round's standard deviation in stakes, within 10%.")
    ] = None,
    lock: Annotated[list[str] | None, _target("--lock", "PAYS", "Pays to keep: 1=1.5,7+=500.")] = None,
    count: Annotated[str, option("--count", "N", "The most candidates to show.")] = "5",
    pick: Annotated[str | None, option("--pick", "N", "Which candidate to save; 1 by default.")] = None,
    save: Annotated[
        list[str] | None, option("--save", "FILE", "Write a game file (.toml) or a paytable (.csv).")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the draws and a rising table of round pays. Giving --draws fixes the draws."""
    if options.pay or options.paytable is not None:
        raise InputError("A design chooses the pays; to keep some, write --lock 1=1.5 in place of --pay.")
    game, paths = options.game(), [_destination(name, options) for name in save or ()]
    options.need_lines(game, "a design pays by lines")
    targets = Targets(
        parse_share(rtp, "The return"),
        None if hit_rate is None else parse_share(hit_rate, "The hit rate", chance=True),
        None if top_prize is None else parse_amount(top_prize, "The top prize"),
        None if spread is None else parse_amount(spread, "The standard deviation"),
        {tier.label: tier.pays for tier in parse_pays(";".join(lock), unit_of(game)).tiers} if lock else {},
        None if options.draws is None else game.draws,
    )
    wanted, picked = (
        _place(count, "The number of candidates"),
        _place("1" if pick is None else pick, "The candidate to pick"),
    )
    candidates = find_designs(game, targets, count=max(wanted, picked))
    whole_number("The candidate to pick", picked, 1, len(candidates), "no more were found")
    chosen = candidates[picked - 1]
    for path in paths:
        write_text(
            path,
            format_paytable(chosen.paytable, unit_of(game))
            if _is_csv(path)
            else format_game(chosen.game, chosen.paytable),
        )
    options.pass_over_prizes("are not kept, as a design pays by lines")
    if not paths:
        options.unused("nothing is saved without --save", pick=pick)
    if as_json:
        print_json(
            {
                "targets": vars(targets) | {"locked": dict(targets.locked)},
                "candidates": [odds_json(each.game, each.paytable, each.price) for each in candidates],
                "picked": picked,
                "saved": list(map(str, paths)),
                "notes": options.all_notes(),
            }
        )
        return
    show_heading(
        f"{card_heading(game)}, {plural(game.balls, 'ball')}",
        f"{plural(len(candidates), 'candidate')}, best first; pays are for a stake of 1",
    )
    games = {str(at): (each.game, each.paytable, each.price) for at, each in enumerate(candidates, 1)}
    show_table(side_by_side("", games, top_prize=True))
    for path in paths:
        load = f"--draws {chosen.game.draws} --paytable" if _is_csv(path) else "--game"
        say("", f"Saved candidate {picked}. Load it with: bingo odds {load} {literal(str(path))}", wrap=False)
    if any(map(_is_csv, paths)):
        say("A CSV holds only the pays, so give the draws and any card options again.")
    show_notes(options.all_notes())


def _place(text: str, name: str) -> int:
    return whole_number(name, parse_whole(text, name), 1, MAX_CANDIDATES)


def _destination(name: str, options: GameOptions) -> Path:
    if Path(name).suffix.lower() not in (".toml", ".csv"):
        raise InputError(
            f"{literal(name)} does not say what to save; end it with .toml (the game) or .csv (the pays)."
        )
    return destination(name, *options.files)


def _is_csv(path: Path) -> bool:
    return path.suffix.lower() == ".csv"
