"""A hall game's log as JSON. The format is in docs/play.md."""

import json
from dataclasses import asdict, dataclass, fields
from hashlib import sha256
from typing import Any, get_args

from ..rules.errors import InputError, shown
from ..rules.game import Game, Line
from ..rules.goals import AtLeast, ButNot, Goal
from .card import Card
from .moves import Kind, Move
from .stages import Award, Stage

FORMAT = 1

_REMEDY = "load it exactly as it was saved"


@dataclass(frozen=True)
class Log:
    game: Game
    stages: tuple[Stage, ...]
    seed: str
    moves: tuple[Move, ...]


def game_keys(game: Game) -> dict[str, object]:
    """The arguments that make this game again."""
    return {
        "size": game.size,
        "balls": game.balls,
        "draws": game.draws,
        "free": sorted(game.free),
        "diagonals": game.diagonals,
        "layout": game.layout,
        "patterns": None if game.patterns is None else [_goal_keys(line) for line in game.patterns],
    }


def write_log(log: Log) -> str:
    body = {
        "format": FORMAT,
        "seed": log.seed,
        "game": game_keys(log.game),
        "stages": [{"name": at.name, "goal": _goal_keys(at.goal), "cents": at.cents} for at in log.stages],
        "moves": [_move_keys(move) for move in log.moves],
    }
    return json.dumps(body | {"sha256": _digest(body)})


def read_log(text: str) -> Log:
    try:
        body = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, TypeError, RecursionError):
        raise InputError(f"The log is damaged: it is not whole JSON; {_REMEDY}.") from None
    if not isinstance(body, dict) or type(body.get("format")) is not int:
        raise InputError("This is not a hall game's log: it has no format number.")
    if body["format"] > FORMAT:
        raise InputError(
            f"The log has format {shown(body['format'])}, newer than this release's {FORMAT}; upgrade to read it."
        )
    if body["format"] < FORMAT or "moves" not in body:
        raise InputError(f"This is not a hall game's log: it lists no moves in format {FORMAT}.")
    try:
        if body.pop("sha256") != _digest(body):
            raise InputError(f"Its checksum does not match; {_REMEDY}.")
        patterns = body["game"]["patterns"]
        game = Game(**body["game"] | {"patterns": patterns and [Line(**line) for line in patterns]})
        stages = tuple(Stage(**stage | {"goal": _goal(stage["goal"])}) for stage in body["stages"])
        return Log(game, stages, body["seed"], tuple(map(_move, body["moves"])))
    except InputError as error:
        raise InputError(f"The log is damaged. {error}") from None
    except (KeyError, TypeError, ValueError, RecursionError):
        raise InputError(f"The log is damaged: a part is missing or of the wrong kind; {_REMEDY}.") from None


def _digest(body: object) -> str:
    return sha256(json.dumps(body, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _goal_keys(goal: Goal | int) -> object:
    if isinstance(goal, int):
        return goal
    if isinstance(goal, Line):
        return {"name": goal.name, "cells": sorted(goal.cells)}
    parts = [_goal_keys(part) for part in goal.parts]
    if isinstance(goal, ButNot):
        return {"goal": parts[0], "but_not": parts[1]}
    return {"at_least": goal.count, "of": parts}


def _goal(keys: Any) -> Any:
    if isinstance(keys, int):
        return keys
    if "cells" in keys:
        return Line(**keys)
    if "but_not" in keys:
        return ButNot((_goal(keys["goal"]), _goal(keys["but_not"])))
    return AtLeast(tuple(map(_goal, keys["of"])), keys["at_least"])


def _move_keys(move: Move) -> dict[str, object]:
    keys = {field.name: getattr(move, field.name) for field in fields(move)}
    keys |= {"awards": list(map(asdict, move.awards)), "brought": [card.rows for card in move.brought]}
    return {name: value for name, value in keys.items() if value}


def _move(keys: Any) -> Move:
    if keys["kind"] not in get_args(Kind):
        raise InputError(f"There is no move called {shown(keys['kind'])}.")
    lists = {
        "cards": tuple(keys.get("cards", ())),
        "awards": tuple(Award(**award) for award in keys.get("awards", ())),
        "brought": tuple(map(Card, keys.get("brought", ()))),
    }
    return Move(**keys | lists)
